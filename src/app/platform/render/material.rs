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

const MASKED: &str = "#version 100
varying highp vec2 uv;
varying lowp vec4 color;
uniform sampler2D Texture;
void main() {
    gl_FragColor = color * texture2D(Texture, uv);
}";

const OPAQUE: &str = "#version 100
varying lowp vec4 color;
void main() {
    gl_FragColor = color;
}";

/// The engine's own material has texture coordinates too coarse for a phone, and its blending
/// makes a web page's canvas see-through. It still serves if this one does not compile.
pub fn masked() -> Option<Material> {
    let alpha = BlendFactor::Value(BlendValue::SourceAlpha);
    let rest = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
    let blending = PipelineParams {
        color_blend: Some(BlendState::new(Equation::Add, alpha, rest)),
        alpha_blend: Some(BlendState::new(Equation::Add, BlendFactor::One, rest)),
        ..PipelineParams::default()
    };
    load(MASKED, blending)
}

/// Where there is no graphics card, filling the board the other way is much of a frame's work.
pub fn opaque() -> Option<Material> {
    load(OPAQUE, PipelineParams::default())
}

fn load(fragment: &str, pipeline_params: PipelineParams) -> Option<Material> {
    let source = ShaderSource::Glsl {
        vertex: VERTEX,
        fragment,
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
