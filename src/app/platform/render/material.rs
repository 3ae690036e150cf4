use macroquad::material::{Material, MaterialParams, load_material};
use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, Equation, PipelineParams, ShaderSource,
};

const VERTEX: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
varying highp vec2 uv;
varying lowp vec4 color;
uniform mat4 Model;
uniform mat4 Projection;
void main() {
    gl_Position = Projection * Model * vec4(position, 1);
    color = color0 / 255.0;
    uv = texcoord;
}";

const FRAGMENT: &str = "#version 100
varying highp vec2 uv;
varying lowp vec4 color;
uniform sampler2D Texture;
void main() {
    gl_FragColor = color * texture2D(Texture, uv);
}";

/// The engine's own material has texture coordinates too coarse for a phone, and its blending
/// makes a web page's canvas see-through. It still serves if this one does not compile.
pub fn load() -> Option<Material> {
    let alpha = BlendFactor::Value(BlendValue::SourceAlpha);
    let rest = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
    let pipeline_params = PipelineParams {
        color_blend: Some(BlendState::new(Equation::Add, alpha, rest)),
        alpha_blend: Some(BlendState::new(Equation::Add, BlendFactor::One, rest)),
        ..PipelineParams::default()
    };
    let source = ShaderSource::Glsl {
        vertex: VERTEX,
        fragment: FRAGMENT,
    };
    load_material(
        source,
        MaterialParams {
            pipeline_params,
            ..MaterialParams::default()
        },
    )
    .ok()
}
