//! Choosing what to export of a search.

use sudoku_lab::search::{Search, Snapshot, View};

use crate::input::{FilmMessage, Intent, PictureKind, SolverMessage};
use crate::picture::MOST_FRAMES;
use crate::screens::{Reply, Screen, Update};
use crate::session::Session;
use crate::ui::prelude::*;

const USUAL_FRAMES: usize = 40;

pub struct PictureDialog {
    /// The step of each frame that a GIF from the playhead could have.
    steps: Vec<u64>,
    frames: usize,
    /// A replay has no worksheet and no link.
    is_replay: bool,
}

impl PictureDialog {
    pub fn new(snapshot: Snapshot, view: View) -> Self {
        let (first, is_replay) = (snapshot.counters().steps, snapshot.replay().is_some());
        let mut search = Search::resume(snapshot);
        let next = |_: &u64| (search.advance(view, 1) > 0).then(|| search.counters().steps);
        let steps: Vec<_> = std::iter::successors(Some(first), next)
            .take(MOST_FRAMES)
            .collect();
        Self {
            frames: USUAL_FRAMES.min(steps.len()),
            steps,
            is_replay,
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

impl Update for PictureDialog {
    type Message = FilmMessage;

    fn update(&mut self, FilmMessage::Length(share): FilmMessage, _session: &mut Session) -> Reply {
        let frames = 1 + (share * share * (self.steps.len() - 1) as f32).round() as usize;
        self.frames = frames.max(2).min(self.steps.len());
        Reply::Done
    }
}

impl Screen for PictureDialog {
    fn view<'a>(&'a self, _session: &'a Session, _form: Form) -> Frame<'a> {
        let goes_on = self.steps.len() > 1;
        let still = |name, kind| Button::new(name, SolverMessage::SavePicture(kind));
        let stills = even(vec![
            still(say!("lab-save-svg"), PictureKind::Svg),
            still(say!("lab-save-png"), PictureKind::Png).main_in(Hue::Green),
        ]);
        let film = goes_on.then(|| {
            let value = self.share(self.frames);
            let notch = (value - self.share(self.frames - 1)).max(0.02);
            let length = Slider {
                name: say!("lab-frames"),
                value,
                notch,
                send: |it| FilmMessage::Length(it).into(),
            };
            even(each([
                length.view(),
                Button::new(say!("lab-save-gif"), SolverMessage::SaveGif(self.frames)).view(),
            ]))
        });
        let mut others = vec![
            Item::entry(Icon::Print, say!("lab-worksheet"), Intent::Print).enabled(goes_on),
            Item::entry(Icon::Link, say!("menu-copy-link"), Intent::CopyLink),
        ];
        // Only a web page has an address to embed.
        if cfg!(target_arch = "wasm32") {
            others.push(Item::entry(
                Icon::Code,
                say!("lab-copy-embedding"),
                SolverMessage::CopyEmbedding,
            ));
        }
        let parts = column![
            column![text(say!("lab-step", step = self.steps[0])).bold(), stills],
            column![text(self.range()).bold(), film],
            (!self.is_replay)
                .then(|| column![text(say!("lab-for-a-class")).bold(), grid(2, each(others))]),
        ];
        Frame::sheet(say!("lab-export"), 520.0).scrolling(
            column![
                text(say!("lab-export-shows")).muted(),
                parts.gap(Space::Large)
            ]
            .gap(Space::Large),
        )
    }

    fn respond(&mut self, intent: Intent, _session: &mut Session) -> Reply {
        match intent {
            Intent::Print | Intent::CopyLink => Reply::CloseAnd(intent.into()),
            Intent::Confirm => Reply::CloseAnd(SolverMessage::SavePicture(PictureKind::Png).into()),
            _ => Reply::NotMine,
        }
    }

    fn narration(&self, _session: &Session) -> Option<String> {
        Some(format!("{}. {}", say!("lab-export"), self.range()))
    }

    fn is_sheet(&self) -> bool {
        true
    }
}
