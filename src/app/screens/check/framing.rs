//! Pointing out the grid's corners in the whole picture.

use std::sync::Arc;

use sudoku_lab::scan::{Corners, Picture, ScanError};

use crate::game::Direction;
use crate::input::{CheckMessage, EditorMessage, Intent, Place, Scope, Touch};
use crate::screens::{Reply, Screen, Update};
use crate::session::{Notice, Session};
use crate::ui::prelude::*;
use crate::ui::{Point, point};
use crate::wording::sentence;

/// How far an arrow key moves a corner, as a share of the picture.
const NUDGE: f32 = 0.01;

#[derive(Clone)]
pub struct Framing {
    file: Arc<[u8]>,
    overview: Option<Arc<Picture>>,
    corners: [Point; 4],
    held: usize,
    /// Why nothing was read, if that is what led here.
    failure: Option<ScanError>,
}

impl Framing {
    pub fn new(file: Arc<[u8]>, overview: Option<Picture>, corners: Corners) -> Self {
        Self {
            file,
            overview: overview.map(Arc::new),
            corners: corners
                .0
                .map(|it| Point::from(it).clamp(Point::ZERO, Point::ONE)),
            held: 0,
            failure: None,
        }
    }

    pub fn after(self, failure: ScanError) -> Self {
        let failure = Some(failure);
        Self { failure, ..self }
    }
}

impl Update for Framing {
    type Message = CheckMessage;

    fn update(&mut self, message: CheckMessage, _session: &mut Session) -> Reply {
        match message {
            CheckMessage::Corner(corner) => self.held = corner,
            CheckMessage::ToggleOwn => self.held = (self.held + 1) % self.corners.len(),
            CheckMessage::Erase
            | CheckMessage::Undo
            | CheckMessage::Leave
            | CheckMessage::Own(_)
            | CheckMessage::Stuck
            | CheckMessage::Frame => {}
        }
        Reply::Done
    }
}

impl Screen for Framing {
    fn view<'a>(&'a self, _session: &'a Session, form: Form) -> Frame<'a> {
        let picture = canvas(move |ui, area| {
            let Some(overview) = &self.overview else {
                return;
            };
            let track = ui.photo(area.inset(CONTROL / 2.0), overview);
            ui.quadrilateral(track, self.corners);
            for (index, &corner) in self.corners.iter().enumerate() {
                let (name, action) = (
                    say!("check-corner", number = index + 1),
                    CheckMessage::Corner(index),
                );
                ui.handle(track, corner, index == self.held, name, action.into());
            }
        });
        let failure = self
            .failure
            .map(|it| Notice::trouble(say!("check-not-read"), sentence(it.message())));
        let type_it = self
            .failure
            .map(|_| Button::new(say!("new-game-type-it-in"), EditorMessage::TypeIn));
        let read = Button::new(say!("check-read-again"), Intent::Confirm).main();
        // A phone's photo is as tall as its screen.
        let frame = match form {
            Form::Upright => Frame::whole(say!("check-frame")).body(picture.grow()),
            _ => Frame::stage(say!("check-frame"), picture),
        };
        frame
            .news(failure)
            .remarks(vec![Notice::info("", say!("check-frame-how"))])
            .foot(even(each([type_it, Some(read)])))
    }

    fn respond(&mut self, intent: Intent, session: &mut Session) -> Reply {
        if intent != Intent::Confirm {
            return Reply::NotMine;
        }
        session.scan(
            Arc::clone(&self.file),
            Some(Corners(self.corners.map(Into::into))),
        );
        Reply::Close
    }

    fn touch(&mut self, touch: Touch, _session: &mut Session) -> Reply {
        let corner = &mut self.corners[self.held];
        let place = match touch {
            Touch::Drag(place) if place.is_finite() => place,
            Touch::Move(Direction::Left) => *corner - point(NUDGE, 0.0),
            Touch::Move(Direction::Right) => *corner + point(NUDGE, 0.0),
            Touch::Move(Direction::Up) => *corner - point(0.0, NUDGE),
            Touch::Move(Direction::Down) => *corner + point(0.0, NUDGE),
            _ => return Reply::NotMine,
        };
        *corner = place.clamp(Point::ZERO, Point::ONE);
        Reply::Done
    }

    fn scope(&self) -> Scope {
        Scope::Check
    }

    fn place(&self) -> Option<Place> {
        Some(Place::Puzzles)
    }
}
