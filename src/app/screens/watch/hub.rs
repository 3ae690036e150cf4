//! The Lab: the way in to the solver, the guide, the race, your own solver and the small examples.

use sudoku_lab::search::{Search, Snapshot, Strategy, View as Shown};

use super::challenges::beaten;
use crate::game::Record;
use crate::input::{Page, Place, PlayMessage, SolverMessage};
use crate::lab::{EXAMPLES, Example, Givens, search_board};
use crate::screens::Plain;
use crate::session::Session;
use crate::ui::board::Board;
use crate::ui::prelude::*;
use crate::ui::{CARD_RADIUS, Theme};
use crate::wording::fixed;

/// A step of the worked example's search with plenty of both green and red.
const SHOWN_STEP: u64 = 2_217;

/// `example` is the puzzle that its main action solves, so that it spoils no game.
pub fn hub(example: Givens) -> Plain {
    let mut search = Search::of(&example.start, Strategy::Plain);
    search.advance(Shown::EveryTry, SHOWN_STEP);
    let snapshot = search.snapshot();
    let content = move |session: &Session, form| {
        let ways = [
            Item::new(say!("menu-guide-to-backtracking"), Page::Guide)
                .remark(say!("lab-guide-remark"))
                .badge(Icon::Book, Hue::Violet),
            Item::new(say!("lab-this-puzzle"), PlayMessage::Watch)
                .remark(cost_of_watching(session))
                .badge(Icon::Grid, Hue::Blue),
            Item::new(say!("watch-race"), Page::Race)
                .remark(say!("race-remark"))
                .badge(Icon::Flag, Hue::Amber),
        ];
        let own = [
            Item::new(say!("build-title"), SolverMessage::Build)
                .remark(say!("build-remark"))
                .badge(Icon::Tools, Hue::Green),
            Item::new(say!("replay-title"), Page::Replay)
                .remark(say!("replay-remark"))
                .badge(Icon::Code, Hue::Teal),
            Item::new(say!("challenge-title"), Page::Challenges)
                .remark(beaten(session))
                .badge(Icon::Trophy, Hue::Rose),
        ];
        let row = |items| grid(3, each(items)).each_at_least(250.0).gap(Space::Medium);
        let page = column![
            hero(example.clone(), snapshot.clone(), form),
            row(ways),
            section(say!("lab-own-solver"), row(own)),
            section(say!("lab-examples"), examples()),
        ];
        Frame::page(say!("place-lab")).scrolling(page.gap(Space::Large))
    };
    Plain::page(Page::Place(Place::Lab), move |session, form| {
        content(session, form)
    })
    .main(Page::Solver)
}

fn cost_of_watching(session: &Session) -> &'static str {
    let round = session.round();
    match !round.is_over() && Record::of(round).is_unaided() {
        true => say!("lab-this-puzzle-costs"),
        false => say!("lab-this-puzzle-is-free"),
    }
}

fn hero<'a>(example: Givens, snapshot: Snapshot, form: Form) -> View<'a> {
    let board = thumbnail(move |theme: &Theme| search_board(&example, &snapshot, false, theme));
    let (title, words) = (heading(say!("lab-hero")), text(say!("lab-hero-remark")));
    let watch = Button::new(say!("lab-hero-watch"), Page::Solver)
        .icon(Icon::Play)
        .main_in(Hue::Green);
    let face = match form {
        Form::Upright => column![
            row![title.grow(), board.square(168.0)].gap(Space::Medium),
            words,
            watch
        ]
        .gap(Space::Medium),
        Form::Low => row![
            column![title, words, flow(watch)].grow(),
            board.square(168.0)
        ]
        .gap(Space::Large),
        Form::Wide => {
            let words = column![title.size(Type::Title), words, flow(watch)].gap(Space::Large);
            row![
                words.pad(Space::Large, Space::None).grow(),
                board.square(248.0)
            ]
            .gap(Space::Wide)
        }
    };
    face.pad(Space::Large, Space::Large)
        .fill(Paint::Wash(Hue::Green), CARD_RADIUS)
}

/// A card for each, with its board and its point.
pub fn examples<'a>() -> View<'a> {
    let item = |(index, example): (usize, &'static Example)| {
        let board = thumbnail(|theme| Board::new(&example.puzzle(), theme));
        Item::new(fixed(&example.title), Page::Example(index))
            .remark(fixed(&example.point))
            .lead(board.square(64.0))
            .card()
    };
    grid(3, each(EXAMPLES.iter().enumerate().map(item)))
        .each_at_least(290.0)
        .gap(Space::Medium)
        .view()
}
