//! What a teacher takes from the solver's screen: programs, pictures, a worksheet and a quiz.

use std::time::Duration;

use sudoku_lab::format::{Worksheet, WorksheetOptions};
use sudoku_lab::search::Language;

use super::Watch;
use super::examples::Examples;
use super::picture_dialog::PictureDialog;
use super::quiz::Quiz;
use super::stepping::Goal;
use crate::input::{Action, Page};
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

impl Watch {
    pub(super) fn teach(&mut self, action: Action, session: &mut Session) -> Reply {
        if action == Action::Examples {
            return Reply::open(Examples);
        }
        let Some(snapshot) = self.track.lab().map(Lab::snapshot) else {
            return Reply::NotMine;
        };
        let (puzzle, step) = (&self.givens.start, self.track.step());
        match action {
            Action::CopyProgram => {
                let language =
                    Some(self.setup(session).language).filter(|&it| it != Language::Words);
                let language = language.unwrap_or(Language::Python);
                if let Some(program) = snapshot.strategy().program(puzzle, language) {
                    session.request(Effect::Copy(program));
                    let text = say!("lab-program-copied", language = language.name());
                    session.tell(Notice::info(say!("notice-copied"), text));
                }
            }
            Action::Print => {
                match Worksheet::new(puzzle, &snapshot, &WorksheetOptions::default(), catalogue()) {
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
            Action::Predict => {
                self.halt();
                return Reply::open(Quiz::new(self.givens.clone(), snapshot));
            }
            Action::Open(Page::Export) => {
                self.halt();
                return Reply::open(PictureDialog::new(snapshot, self.view));
            }
            Action::SavePicture(kind) => {
                let easel = self.easel(session);
                let name = format!("step-{step}.{}", kind.extension());
                if let Some(lab) = self.track.lab_mut() {
                    save_picture(session, name, easel.still(lab, kind));
                }
            }
            Action::SaveGif(frames) => {
                self.halt();
                match Film::new(
                    self.easel(session),
                    session.delay().time().max(QUICKEST_FRAME),
                ) {
                    Ok(film) => {
                        self.filming = Some(Filming {
                            film: Box::new(film),
                            start: step,
                            made: 0,
                            frames,
                        })
                    }
                    Err(error) => save_picture(session, String::new(), Err(error)),
                }
            }
            _ => return Reply::NotMine,
        }
        Reply::Done
    }

    fn easel(&self, session: &Session) -> Easel {
        Easel::new(
            self.panels(session),
            self.look(session),
            Theme::named(session.theme()),
        )
    }

    /// While a GIF is being made, Back cancels it and nothing else is done.
    pub(super) fn stop_filming(&mut self, action: Action) -> bool {
        let was_filming = self.filming.is_some();
        if let Some(filming) = self
            .filming
            .take_if(|_| matches!(action, Action::Back | Action::Pause))
        {
            self.leap(Goal::Step(filming.start));
        }
        was_filming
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
