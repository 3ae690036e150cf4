//! What a teacher takes from the solver's screen: programs, pictures, a worksheet and a quiz.

use std::time::Duration;

use sudoku_lab::format::{Worksheet, WorksheetOptions};
use sudoku_lab::search::{Language, Strategy};

use super::Watch;
use super::picture_dialog::PictureDialog;
use super::quiz::Quiz;
use super::stepping::Goal;
use crate::input::PictureKind;
use crate::lab::Lab;
use crate::language::catalogue;
use crate::picture::{Easel, Film};
use crate::screens::Reply;
use crate::screens::export::save_picture;
use crate::session::{Budget, Effect, Notice, Session};
use crate::ui::Theme;

/// Quicker frames could not be followed.
const QUICKEST_FRAME: Duration = Duration::from_millis(125);

/// A GIF that is being made, by moving the playhead through its steps.
pub struct Filming {
    film: Box<Film>,
    start: u64,
    pub made: usize,
    pub frames: usize,
}

/// A program's reasons are not known, so nothing can be asked about its next move.
pub fn no_questions() -> Notice {
    Notice::trouble(say!("replay-not-for-this"), say!("replay-no-questions"))
}

impl Watch {
    pub(super) fn copy_program(&self, session: &mut Session) {
        let language = match self.setup(session).language {
            Language::Words => Language::Python,
            code => code,
        };
        // A replay has no code, so the simplest stands in as a starting point.
        let program = |lab: &Lab| {
            let of = |it: Strategy| it.program(&self.givens.start, language);
            of(lab.strategy()).or_else(|| of(Strategy::Plain))
        };
        if let Some(program) = self.track.lab().and_then(program) {
            session.request(Effect::Copy(program));
            let text = say!("lab-program-copied", language = language.name());
            session.tell(Notice::info(say!("notice-copied"), text));
        }
    }

    pub(super) fn save_worksheet(&self, session: &mut Session) {
        let Some(snapshot) = self.track.lab().map(Lab::snapshot) else {
            return;
        };
        match Worksheet::new(
            &self.givens.start,
            &snapshot,
            &WorksheetOptions::default(),
            catalogue(),
        ) {
            Some(sheet) => session.request(Effect::SaveFile {
                name: "worksheet.pdf".to_owned(),
                bytes: sheet.pdf(),
            }),
            None => session.tell(Notice::trouble(
                say!("lab-no-worksheet"),
                say!("lab-search-has-ended"),
            )),
        }
    }

    pub(super) fn open_quiz(&mut self) -> Reply {
        let Some(snapshot) = self.track.lab().map(Lab::snapshot) else {
            return Reply::Done;
        };
        self.halt();
        Reply::open(Quiz::new(self.givens.clone(), snapshot))
    }

    pub(super) fn open_export(&mut self) -> Reply {
        let Some(snapshot) = self.track.lab().map(Lab::snapshot) else {
            return Reply::Done;
        };
        self.halt();
        Reply::open(PictureDialog::new(snapshot, self.view))
    }

    pub(super) fn save_still(&mut self, kind: PictureKind, session: &mut Session) {
        let easel = self.easel(session);
        if let Some(lab) = self.track.lab_mut() {
            let name = format!("step-{}.{}", lab.step(), kind.extension());
            save_picture(session, name, easel.still(lab, kind));
        }
    }

    pub(super) fn start_filming(&mut self, frames: usize, session: &mut Session) {
        self.halt();
        let (start, delay) = (self.track.step(), session.prefs.delay().time());
        match Film::new(self.easel(session), delay.max(QUICKEST_FRAME)) {
            Ok(film) => {
                self.filming = Some(Filming {
                    film: Box::new(film),
                    start,
                    made: 0,
                    frames,
                })
            }
            Err(error) => save_picture(session, String::new(), Err(error)),
        }
    }

    fn easel(&self, session: &Session) -> Easel {
        Easel::new(
            self.panels(session),
            self.look(session),
            Theme::named(session.prefs.theme()),
        )
    }

    /// While a GIF is being made, nothing is done but what `cancels` it.
    pub(super) fn while_filming(&mut self, cancels: bool) -> Reply {
        if let Some(filming) = self.filming.take_if(|_| cancels) {
            self.leap(Goal::Step(filming.start));
        }
        Reply::Done
    }

    pub(super) fn film(&mut self, session: &mut Session, has_time: Budget) {
        while let Some((mut filming, lab)) = self.filming.take().zip(self.track.lab_mut()) {
            let shot = filming.film.shoot(lab);
            filming.made += 1;
            if shot.is_err()
                || filming.made >= filming.frames
                || lab.timeline.advance(self.view, 1) == 0
            {
                let name = format!("steps-{}-{}.gif", filming.start, lab.step());
                save_picture(session, name, shot.and_then(|()| filming.film.finish()));
                return self.leap(Goal::Step(filming.start));
            }
            self.filming = Some(filming);
            if !has_time() {
                break;
            }
        }
    }
}
