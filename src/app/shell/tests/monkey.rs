//! Random actions, on whatever screen each one leads to.

use std::cell::Cell as Counter;
use std::time::Duration;

use chrono::NaiveDate;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use sudoku_lab::generate::Kind;
use sudoku_lab::generate::Symmetry;
use sudoku_lab::logic::Level;
use sudoku_lab::puzzle::{Candidate, Digit, Size};

use crate::game::{Checking, Direction, Notes, Panel, Rng, Round, Switch};
use crate::input::{Action, Event, Field, Framing, Gesture, Mode, Page, Slider, Tool};
use crate::screens::solvers;
use crate::testing::{
    EVERY_RULE, KILLER, Player, SIX_SOLUTIONS, WORKED_EXAMPLE, chord, is_thorough, tap,
};
use crate::ui::point;

const MONKEYS: usize = 8;

/// Like the router, it points only at cells that the board has. Any digit can come from a key.
fn random_action(rng: &mut Rng, size: Size) -> Action {
    use Action::*;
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
    let common = [
        Select(cell),
        Select(cell),
        Move(way),
        Digit(digit),
        Digit(digit),
        Note(notes, digit),
        Erase,
        Undo,
        Back,
        Next,
    ];
    if rng.random_ratio(7, 8) {
        return *common.choose(rng).unwrap();
    }
    let mode = *[
        self::Mode::Digit,
        self::Mode::Digit,
        self::Mode::Notes(notes),
        self::Mode::Colour,
        self::Mode::Digit,
        self::Mode::Digit,
        self::Mode::Strike,
        self::Mode::Tint,
        self::Mode::Link,
        self::Mode::Filter,
    ]
    .choose(rng)
    .unwrap();
    let switch = *[
        Switch::ConfirmWithEnter,
        Switch::DigitFirst,
        Switch::HideTimer,
        Switch::Bench,
        Switch::LiveCandidates,
        Switch::LargeText,
        Switch::PossibleDigits,
        Switch::RedundantClues,
    ]
    .choose(rng)
    .unwrap();
    let checking = *[Checking::Solution, Checking::Clashes, Checking::Off]
        .choose(rng)
        .unwrap();
    let slider = *[
        Slider::Delay,
        Slider::Timeline,
        Slider::Volume,
        Slider::Pages,
    ]
    .choose(rng)
    .unwrap();
    let panel = *Panel::ALL.choose(rng).unwrap();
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
    let occasional = [
        AddCell(cell),
        ToggleCell(cell),
        Extend(way),
        Mode(mode),
        Toggle(switch),
        SetChecking(checking),
        Confirm,
        Confirm,
        Redo,
        Redo,
        FillNotes,
        SetBookmark,
        ReturnToBookmark,
        UndoMistakes,
        Reveal,
        Finish,
        Share,
        DismissTips,
        Explain,
        Explain,
        Pause,
        Watch,
        Previous,
        ToStart,
        ToEnd,
        NextBacktrack,
        Slide(slider, rng.random()),
        Solver(solvers().nth(rng.random_range(0..6)).unwrap()),
        Strike(Candidate::new(cell, digit.min(size.last_digit()))),
        SelectLike(Some(cell)),
        SelectAll,
        CheckChain,
        Shade,
        FilterPairs,
        StepOver,
        StepOut,
        ToCaller,
        GoTo(rng.random_range(0..5_000)),
        Lab,
        Present,
        Predict,
        NextLanguage,
        Show(panel),
        Front(panel),
        Tap(panel, point(rng.random(), rng.random())),
        Steer(panel, gesture),
        Frame(
            None,
            *[
                Framing::Closer,
                Framing::Further,
                Framing::Follow,
                Framing::Fit,
            ]
            .choose(rng)
            .unwrap(),
        ),
        HeatMap,
        FinishSoon,
        LongerDelay,
        ShorterDelay,
        Race,
        Menu,
        Skip,
        Zero,
        Lift,
        Tools,
        SetTool(*Tool::ALL.choose(rng).unwrap()),
        ToggleRule(rng.random_range(0..9)),
        Delete,
        InsertCell,
        RemoveCell,
        ToggleOption,
        Setter,
        Drafts,
        DealAgain,
        Suggest,
        SetSymmetry(Symmetry::ALL.choose(rng).copied()),
        AddNew,
        AddFromPack,
        More(rng.random_range(0..4)),
        Fewer(rng.random_range(0..4)),
        ToggleCover,
        ToggleRatings,
        Type(Field::Title),
        CopyLink,
        Copy,
    ];
    let page = *[
        Page::NewGame,
        Page::Levels,
        Page::Statistics,
        Page::Settings,
        Page::Help,
        Page::Editor,
        Page::Export,
        Page::Guide,
        Page::Rules,
        Page::Techniques,
        Page::Today,
        Page::History,
        Page::Backup,
        Page::Booklet,
    ]
    .choose(rng)
    .unwrap();
    let index = rng.random_range(0..8);
    let rare = [
        Open(page),
        Restart,
        Deal(Level::Easy),
        QuickGame,
        Print,
        Tab(index),
        Item(index),
        Lessons,
        Steps,
        Practise(false),
        Technique(*sudoku_lab::logic::Technique::ALL.choose(rng).unwrap()),
        Examples,
        Example(index),
        CopyProgram,
        Review(None),
        Keep(rng.random()),
        CheckGivens,
        BackUp,
        Day(NaiveDate::from_yo_opt(2026, rng.random_range(1..=100)).unwrap()),
        SetVariant((*Kind::ALL.choose(rng).unwrap()).into()),
        SetSize(Size::new(rng.random_range(4..=16)).unwrap()),
    ];
    *if rng.random_ratio(1, 40) {
        &rare[..]
    } else {
        &occasional[..]
    }
    .choose(rng)
    .unwrap()
}

fn check(round: &Round) {
    let givens = *round.givens();
    assert!(givens.iter().all(
        |(cell, digit)| round.grid()[cell] == Some(digit) && round.square(cell).digit.is_none()
    ));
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
    let mut player =
        Player::on([WORKED_EXAMPLE, SIX_SOLUTIONS, KILLER, EVERY_RULE][seed as usize % 4]);
    let actions = if is_thorough() { 1_000_000 } else { 16_000 };
    for count in 0..actions / MONKEYS {
        let round = player.round();
        let before = (
            round.id,
            *round.givens(),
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
        let finished = player
            .app
            .session
            .statistics()
            .finished()
            .next()
            .map(|it| it.id);
        let draft = rng
            .random_ratio(1, 500)
            .then(|| player.app.session.drafts().choose(&mut rng).map(|it| it.id));
        player
            .app
            .dispatch(match finished.filter(|_| rng.random_ratio(1, 2000)) {
                _ if let Some(Some(id)) = draft => *[
                    Action::OpenDraft(id),
                    Action::DiscardDraft {
                        id,
                        confirmed: rng.random(),
                    },
                ]
                .choose(&mut rng)
                .unwrap(),
                Some(game) => *[Action::Review(Some(game)), Action::PlayAgain(game)]
                    .choose(&mut rng)
                    .unwrap(),
                None => random_action(&mut rng, on_show),
            });
        while player.app.session.wait().is_some() {
            player.app.handle_events(&|| true);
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
                *round.givens() == before.1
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
