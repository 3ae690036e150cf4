//! Choosing what to export of a search.

use sudoku_lab::search::{Search, Snapshot, View};

use crate::input::{Action, PictureKind, Slider};
use crate::picture::MOST_FRAMES;
use crate::screens::{Reply, Screen};
use crate::session::Session;
use crate::ui::{Button, CONTROL, Ui};

const USUAL_FRAMES: usize = 40;

pub struct PictureDialog {
    /// The step of each frame that a GIF from the playhead could have.
    steps: Vec<u64>,
    frames: usize,
}

impl PictureDialog {
    pub fn new(snapshot: Snapshot, view: View) -> Self {
        let first = snapshot.counters().steps;
        let mut search = Search::resume(snapshot);
        let next = |_: &u64| (search.advance(view, 1) > 0).then(|| search.counters().steps);
        let steps: Vec<_> = std::iter::successors(Some(first), next)
            .take(MOST_FRAMES)
            .collect();
        Self {
            frames: USUAL_FRAMES.min(steps.len()),
            steps,
        }
    }

    fn range(&self) -> String {
        let (first, last) = (self.steps[0], self.steps[self.frames - 1]);
        match self.steps.len() {
            1 => say!("lab-search-has-ended").to_owned(),
            _ => say!("lab-gif-range", first, last, frames = self.frames),
        }
    }

    /// The slider gives more of its length to short films.
    fn share(&self, frames: usize) -> f32 {
        ((frames - 1) as f32 / (self.steps.len() - 1).max(1) as f32).sqrt()
    }
}

impl Screen for PictureDialog {
    fn act(&mut self, action: Action, _session: &mut Session) -> Reply {
        match action {
            Action::Slide(Slider::Frames, share) => {
                let frames = 1 + (share * share * (self.steps.len() - 1) as f32).round() as usize;
                self.frames = frames.max(2).min(self.steps.len());
                Reply::Done
            }
            Action::SavePicture(_)
            | Action::SaveGif(_)
            | Action::Print
            | Action::CopyLink
            | Action::CopyEmbedding => Reply::CloseAnd(action),
            _ => Reply::NotMine,
        }
    }

    fn view(&self, _session: &Session, ui: &mut Ui) {
        let goes_on = self.steps.len() > 1;
        ui.dialog(say!("lab-export"), 520.0, |ui, column| {
            ui.paragraph(column, say!("lab-export-shows"), ui.body(), 0.0);
            ui.subheading(column, &say!("lab-step", step = self.steps[0]));
            let stills = [
                Button::new(say!("lab-save-svg"), Action::SavePicture(PictureKind::Svg)),
                Button::new(say!("lab-save-png"), Action::SavePicture(PictureKind::Png)),
            ];
            ui.button_grid(column, 2, &stills);
            ui.subheading(column, &self.range());
            if goes_on {
                let (share, mut row) = (self.share(self.frames), column.cut_top(CONTROL, 0.0));
                ui.buttons_right(
                    &mut row,
                    &[Button::new(
                        say!("lab-save-gif"),
                        Action::SaveGif(self.frames),
                    )],
                );
                let notch = (share - self.share(self.frames - 1)).max(0.02);
                ui.slider(row, Slider::Frames, share, notch);
            }
            ui.subheading(column, say!("lab-for-a-class"));
            let mut others = vec![
                Button::new(say!("lab-worksheet"), Action::Print).enabled(goes_on),
                Button::new(say!("menu-copy-link"), Action::CopyLink),
            ];
            // Only a web page has an address to embed.
            others.extend(
                cfg!(target_arch = "wasm32")
                    .then(|| Button::new(say!("lab-copy-embedding"), Action::CopyEmbedding)),
            );
            ui.button_grid(column, 2, &others);
        });
    }

    fn narration(&self, _session: &Session) -> String {
        format!("{}. {}", say!("lab-export"), self.range())
    }

    fn is_dialog(&self) -> bool {
        true
    }
}
