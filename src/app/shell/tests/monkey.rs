//! Random actions, on whatever screen each one leads to.

use std::cell::Cell as Counter;
use std::time::Duration;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use sudoku_lab::puzzle::{Candidate, Digit, Size};

use crate::game::{Direction, Notes, Panel, Rng, Round, Switch};
use crate::input::{
    Action, Command, Event, ExportMessage, Gesture, Intent, Page, SECTIONS, SolverMessage, Touch,
};
use crate::lab::CHALLENGES;
use crate::shell::App;
use crate::testing::{
    DRAWN, EVERY_RULE, FOGGY, KILLER, Player, SIX_SOLUTIONS, WORKED_EXAMPLE, chord, is_thorough,
    tap,
};
use crate::ui::{Control, Kind, point};

const MONKEYS: usize = 8;

/// Like the router, it points only at cells that the board has. Any digit can come from a key.
fn random_touch(rng: &mut Rng, size: Size, is_common: bool) -> Touch {
    use Touch::*;
    let cell = size.nth_cell(rng.random_range(0..size.area())).unwrap();
    let digit = self::Digit::new(rng.random_range(1..=size.get().clamp(9, 16) as u8)).unwrap();
    let way = *[
        Direction::Up,
        Direction::Down,
        Direction::Left,
        Direction::Right,
    ]
    .choose(rng)
    .unwrap();
    let notes = *[Notes::Corner, Notes::Centre].choose(rng).unwrap();
    if is_common {
        return *[
            Select(cell),
            Select(cell),
            Move(way),
            Digit(digit),
            Digit(digit),
            Note(notes, digit),
        ]
        .choose(rng)
        .unwrap();
    }
    let (panel, candidate) = (
        *Panel::ALL.choose(rng).unwrap(),
        Candidate::new(cell, digit.min(size.last_digit())),
    );
    let mut anywhere = || {
        point(
            rng.random_range(-500.0..500.0),
            rng.random_range(-500.0..500.0),
        )
    };
    let (panel_size, at, shift) = (anywhere().abs() + 40.0, anywhere().abs(), anywhere());
    let gesture = Gesture {
        size: panel_size,
        at,
        shift,
        factor: (shift.x / 50.0).exp2(),
    };
    let on_panels = [
        GoTo(rng.random_range(0..5_000)),
        Tap(panel, point(rng.random(), rng.random())),
        Steer(panel, gesture),
    ];
    let on_board = [
        AddCell(cell),
        ToggleCell(cell),
        Extend(way),
        Lift,
        Strike(candidate),
        Pick(candidate),
        SelectLike(Some(cell)),
    ];
    *[&on_panels[..], &on_board].concat().choose(rng).unwrap()
}

/// Any key of the top screen, or any control that it has shown, so a new one is tried with no
/// change here. The scene may be out of date, as a double tap's is.
fn random_action(rng: &mut Rng, app: &App, size: Size) -> Option<Action> {
    let keymap = app.top().keymap(&app.session);
    let action = match rng.random_range(0..64) {
        ..36 => random_touch(rng, size, true).into(),
        36..39 => random_touch(rng, size, false).into(),
        39..56 => keymap.action(chord(["Backspace", "Ctrl+z", "Esc", "Right"].choose(rng)?))?,
        56..61 => {
            let sections = SECTIONS.iter().filter(|it| it.applies(keymap.scope));
            Vec::from_iter(sections.flat_map(|it| it.bindings))
                .choose(rng)?
                .action()?
        }
        61 => Command::Toggle(*Switch::ALL.choose(rng)?).into(),
        _ => match *app.scene().controls.choose(rng)? {
            Control {
                kind: Kind::Slider { send, .. },
                ..
            } => send(rng.random()),
            control => control.action,
        },
    };
    // What opens a page, or makes a puzzle or a file, takes as long as thousands of moves.
    let is_slow = match action {
        Action::Command(Command::Speak(_)) | Action::Solver(SolverMessage::SaveGif(_)) => {
            return None;
        }
        Action::Solver(SolverMessage::SavePicture(_))
        | Action::Export(ExportMessage::Picture(_)) => return None,
        Action::Command(command) => !matches!(command, Command::Toggle(_)),
        other => other == Intent::Print.into(),
    };
    (!is_slow || rng.random_ratio(1, 8)).then_some(action)
}

/// No key leads to a replay, and few to a challenge.
fn bring_own_solver(rng: &mut Rng, player: &mut Player) {
    if rng.random_ratio(1, 3) {
        return player.ask(Page::Challenge(rng.random_range(0..CHALLENGES.len())));
    }
    let mut write = |_| {
        format!(
            "\n{} {} {}",
            rng.random_range(1..=9),
            rng.random_range(1..=9),
            rng.random_range(0..=9)
        )
    };
    player.paste(&(WORKED_EXAMPLE.to_owned() + &String::from_iter((0..300).map(&mut write))));
}

fn check(round: &Round) {
    let givens = *round.givens();
    let is_clear =
        |cell| round.square(cell).digit.is_none() || !round.puzzle().rules().lit().contains(cell);
    assert!(
        givens
            .iter()
            .all(|(cell, digit)| round.grid()[cell] == Some(digit) && is_clear(cell))
    );
    assert!(round.is_sound());
    assert_eq!(
        serde_json::from_str::<Round>(&serde_json::to_string(round).unwrap()).unwrap(),
        *round
    );
    let mut undone = round.clone();
    while undone.can_undo() {
        undone.undo();
    }
    let blank = Round::new(round.id, round.playable.clone());
    assert!(
        round.is_over()
            || round
                .size()
                .cells()
                .iter()
                .all(|cell| undone.square(cell) == blank.square(cell))
    );
}

fn monkey(seed: u64) {
    let mut rng = Rng::seed_from_u64(seed);
    let unchecked = DRAWN.replace("solution", "source");
    let puzzles = [
        WORKED_EXAMPLE,
        SIX_SOLUTIONS,
        KILLER,
        EVERY_RULE,
        FOGGY,
        DRAWN,
        &unchecked,
    ];
    let mut player = Player::on(puzzles[seed as usize % puzzles.len()]);
    let actions = if is_thorough() { 1_000_000 } else { 16_000 };
    for count in 0..actions / MONKEYS {
        let round = player.round();
        let before = (
            round.id,
            *round.puzzle().givens(),
            round.wrong_attempts(),
            round.hints(),
        );
        let on_show = player
            .app
            .over
            .iter()
            .rev()
            .chain([&player.app.home])
            .find_map(|it| it.screen.size(&player.app.session))
            .unwrap_or_default();
        if count % 500 == 100 {
            bring_own_solver(&mut rng, &mut player);
        }
        let depth = (player.app.turns, player.app.depth());
        if let Some(action) = random_action(&mut rng, &player.app, on_show) {
            player.app.dispatch(action);
        }
        let slices = Counter::new(0);
        player
            .app
            .handle_events(&|| slices.replace(slices.get() + 1) < 100);
        player.app.session.cancel();
        if depth != (player.app.turns, player.app.depth()) {
            player.app.lay_out();
        }
        // Laying out and saving cost far more than an action, so most frames do only the work.
        let (app, slices) = (&mut player.app, Counter::new(0));
        let layer = app.over.last_mut().unwrap_or(&mut app.home);
        layer
            .screen
            .pass_time(Duration::from_millis(20), &mut app.session);
        layer
            .screen
            .work(&mut app.session, &|| slices.replace(slices.get() + 1) < 1);
        if count % 200 == 0 {
            player.resize(rng.random_range(1.0..1500.0), rng.random_range(1.0..1000.0));
            let mut events = Vec::from(tap(point(
                rng.random_range(0.0..900.0),
                rng.random_range(0.0..700.0),
            )));
            events.push(Event::Wheel(rng.random_range(-300.0..300.0)));
            events.extend([
                Event::Typed(rng.random()),
                Event::Key {
                    chord: chord("Left"),
                    repeat: false,
                },
            ]);
            player.frame(20, events);
            player.app.narration();
        }
        let round = player.round();
        if round.id == before.0 {
            assert!(
                *round.puzzle().givens() == before.1
                    && round.wrong_attempts() >= before.2
                    && round.hints() >= before.3
            );
        }
        if count % 2000 == 0 {
            check(round);
        }
    }
}

#[test]
fn random_actions_break_nothing() {
    std::thread::scope(|scope| {
        (0..MONKEYS as u64).for_each(|seed| drop(scope.spawn(move || monkey(seed))))
    });
}
