//! Where any choice of panels goes in a wide area.

use crate::game::{Panel, Panels};
use crate::ui::Rect;

/// Above and left of the board, for its row and column numbers.
const NUMBERS: f32 = 18.0;

#[derive(Debug)]
pub struct Plan {
    /// The step in words.
    pub caption: Rect,
    pub panels: Vec<(Panel, Rect)>,
}

impl Plan {
    pub fn new(mut area: Rect, panels: Panels, gap: f32) -> Self {
        let has = |panel| panels.has(panel);
        let charts: Vec<_> = [Panel::Tree, Panel::Flame]
            .into_iter()
            .filter(|&it| has(it))
            .collect();
        let others = panels.iter().filter(|it| !it.is_chart()).count();
        let caption_height = if area.h < 520.0 { 72.0 } else { 92.0 };
        // Beside the matrix, three panels are too narrow for one row.
        let is_narrow = others == 3 && has(Panel::Matrix) && charts.is_empty();
        let is_over_code = has(Panel::Code) && has(Panel::Board) && !is_narrow;
        let mut plan = Self {
            caption: Rect::default(),
            panels: Vec::new(),
        };
        if !is_over_code && !is_narrow {
            plan.caption = area.cut_top(if area.w > 740.0 { 48.0 } else { caption_height }, gap);
        }
        if has(Panel::Matrix) {
            let share = [1.0, 0.6, 0.46][(others + charts.len()).min(2)];
            plan.panels
                .push((Panel::Matrix, area.cut_right(area.w * share, gap)));
        }
        if !charts.is_empty() {
            let rect = match others {
                0 => area,
                1 if !has(Panel::Matrix) => {
                    area.cut_right(area.w - (area.w * 0.42).min(area.h) - gap, gap)
                }
                _ => area.cut_bottom(area.h * if charts.len() == 1 { 0.39 } else { 0.52 }, gap),
            };
            plan.panels
                .extend(charts.iter().copied().zip(rect.grid(1, charts.len(), gap)));
        }
        if is_narrow {
            plan.caption = area.cut_top(72.0, gap);
            plan.panels
                .push((Panel::Code, area.cut_bottom(area.h * 0.48, gap)));
        }
        if has(Panel::Board) {
            let share = [1.0, 0.52, 0.36][others - 1 - usize::from(is_narrow)];
            let side = (area.w * share).min(area.h);
            let mut board = if others == 1 {
                area
            } else {
                area.cut_left(side, gap)
            }
            .centred(side, side);
            board.cut_top(0.0, NUMBERS);
            board.cut_left(0.0, NUMBERS);
            plan.panels.push((Panel::Board, board));
        }
        let has_code = has(Panel::Code) && !is_narrow;
        if has(Panel::Stack) {
            let share = if has_code { 0.42 } else { 1.0 };
            plan.panels
                .push((Panel::Stack, area.cut_right(area.w * share, gap)));
        }
        if is_over_code {
            plan.caption = area.cut_top(caption_height, gap);
        }
        plan.panels.extend(has_code.then_some((Panel::Code, area)));
        plan
    }
}
