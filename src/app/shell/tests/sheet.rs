//! Every screen on one picture, to look at beside the design.
//!
//! `SUDOKU_SHEET` may name a language, `dark`, sizes such as `360x640`, and a scale such as `0.5`.
//! `SUDOKU_ROUTES` may list routes, with `;` between them, in place of the whole tour.

use std::collections::HashMap;
use std::env::var;
use std::fs;

use super::tour::{ROUTES, follow};
use crate::game::ThemeName;
use crate::language::LANGUAGES;
use crate::picture::{Image, paint};
use crate::testing::LOCALE;
use crate::ui::{Fonts, Viewport};

const GAP: usize = 12;

/// In rows, about as wide in all as one and a half times their height.
fn arrange(pictures: &[Image]) -> Image {
    let area: usize = pictures
        .iter()
        .map(|it| (it.width + GAP) * (it.height() + GAP))
        .sum();
    let widest = pictures.iter().map(|it| it.width + GAP).max().unwrap();
    let width = (area * 2).isqrt().next_multiple_of(widest) + GAP;
    let (mut pixels, mut x, mut y) = (Vec::new(), GAP, GAP);
    for picture in pictures {
        if x + picture.width > width {
            (x, y) = (GAP, pixels.len() / width);
        }
        pixels.resize(
            pixels.len().max((y + picture.height() + GAP) * width),
            [0x88; 3],
        );
        for (row, line) in picture.pixels.chunks(picture.width).enumerate() {
            pixels[(y + row) * width + x..][..line.len()].copy_from_slice(line);
        }
        x += picture.width + GAP;
    }
    Image { width, pixels }
}

#[test]
#[ignore = "draws target/screens.png"]
fn every_route_leads_to_its_own_picture_on_the_sheet() {
    let options = var("SUDOKU_SHEET").unwrap_or("1120x760 0.4".to_owned());
    let options = Vec::from_iter(options.split([' ', ',']));
    let size = |it: &&str| {
        it.split_once('x')
            .and_then(|(w, h)| Some((w.parse().ok()?, h.parse().ok()?)))
    };
    let scale: f32 = options.iter().find_map(|it| it.parse().ok()).unwrap_or(1.0);
    LOCALE.set(
        LANGUAGES
            .iter()
            .map(|it| it.code)
            .find(|it| options.contains(it))
            .unwrap_or("en"),
    );
    let routes = var("SUDOKU_ROUTES").unwrap_or(ROUTES.join(";"));
    let (mut pictures, mut seen, mut twins) = (Vec::new(), HashMap::new(), Vec::new());
    for route in routes.split(';') {
        let mut player = follow(route);
        player
            .app
            .session
            .prefs
            .choose_theme(options.contains(&"dark").then_some(ThemeName::Dark));
        // Until the dailies' pictures are dealt, and a win's stars are out.
        (0..13).for_each(|_| player.wait(100));
        for (width, height) in options.iter().filter_map(size) {
            player.resize(width, height);
            let viewport = player.app.viewport();
            let picture = paint(
                player.app.scene(),
                Viewport {
                    scale: viewport.scale * scale,
                    ..viewport
                },
                Fonts::load(),
            );
            twins.extend(
                seen.insert(picture.pixels.clone(), route)
                    .map(|other| (other, route)),
            );
            pictures.push(picture);
        }
    }
    let path = var("SUDOKU_SHEET_FILE")
        .unwrap_or(concat!(env!("CARGO_MANIFEST_DIR"), "/target/screens.png").to_owned());
    fs::write(path, arrange(&pictures).png().unwrap()).unwrap();
    assert_eq!(twins, []);
}
