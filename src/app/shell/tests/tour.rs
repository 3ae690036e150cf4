//! A way to every screen, and to each of its states.
//!
//! A route is a start, a colon and steps: keys, `>Page` to open a page, `#` and a stage's id, `%` and
//! the number of a part of it, or `@` and the start of a control's action. With no start it begins on the worked example.

use sudoku_lab::levels::Stage;

use sudoku_lab::format::{Entry, Format, write};
use sudoku_lab::generate::Kind;
use sudoku_lab::levels::packs;
use sudoku_lab::scan::ScanError;

use crate::game::Switch;
use crate::input::{Action, Command, LessonMessage, Page, SECTIONS};
use crate::testing::{
    BILLION_STEPS, DRAWN, EVERY_RULE, FOGGY, KILLER, Player, SIX_SOLUTIONS, WORKED_EXAMPLE,
    is_thorough, sixteen,
};

#[rustfmt::skip]
pub const ROUTES: &[&str] = &[
    // Play
    "", "5", "f", "5 e", "e", "e e", "p", "v", "c f b Ctrl+y", "w", "F10", "Ctrl+s", "Ctrl+k", "Space End Enter",
    "f Shift+t", "f Shift+v 4", "f Shift+l 4 5", "Shift+i 4", "Shift+j", "Shift+j 2", "Shift+j Down",
    "killer:", "killer: f", "killer: w", "killer: e e", "killer: F10", "killer: Ctrl+s", "several:", "rules: Enter f",
    "sandwich:", "sandwich: e e", "set:", "set: e", "set: e e", "large: r", "large: Shift+l",
    "drawn:", "drawn: Space", "drawn: w", "drawn: e e e e e e e e e e e e e e e e", "unchecked:", "unchecked: h", "fog:", "fog: e e", "fog: Space", "link:",
    "won:", "won: F10", "daily won:", "eventful:", "eventful: Shift+e", "eventful: Shift+e Down Down", "eventful: Shift+e Home Right Right h",
    // Puzzles
    "n", "4 d 4 n", "daily won: n", ">NewGame", ">Bring", ">Calendar", ">Calendar [", "l", "l @Command(Open(Pack(3",
    "scan:", "scan: 3 6", "scan: r", "unread:", "typed:", "typed: y",
    // Learn
    ">Learn", ">Learn @Learn(Tab(Variants", "Shift+y", "Shift+y @Learn(ShowSwitches", "learnt: >Learn", "learnt:", "e e >Learn",
    "#rules", "#rules Enter", "#rules %1", "#rules %6", "#hidden-single Enter Enter Enter", "#hidden-single %1", "#hidden-single %1 e", "#notes Enter",
    "#pointing %1 e", "#pointing %5 1", "#pointing %6 f", "#pointing F10", "#xy-wing ] ] ] ]", "#killer %2", "#killer %6", "#sets-test",
    ">Learn @Learn(Placement", ">Learn @Learn(Placement ]", "#naked-pair F10 @Lesson(Practise", "larger: #hidden-single %1",
    // Lab
    ">Lab", "Space", "Space End", "Space 3 Right Right Right", "Space 5", "Space 5 Right", "Space 4 t Right", "5 Space 2 Right", "Space 4 h",
    "Space F10", "Space @Solver(Strategies", "Space r", "Space r End End", "Space l 3 End", "Space l b b b", "Space l End Shift+f",
    "Space l c c b Shift+c Shift+c", "Space l 6 Right Right", "Space l 4 Right Right Shift+t Shift+t 0", "Space l c b b s",
    "Space e", "Space n", "Space y", "Space y 1", "Space g", "Space g ]", "Space g ] ]", "Space g ] ] ] . . . . . . . . . . . . . . . . . .",
    "Space g ] ] ] ]", "Space g ] ] ] ] ]", "Space g ] ] ] ] ] ]", "Space g ] ] ] ] ] ] ]", "Space g ] ] ] ] ] ] ] ]",
    "killer: Space 2 Right", "rules: Enter Space r", "rules: Enter Space l b b", "large: Space 2 Right", "large: Space l b",
    "large: Space l 6 End", "large: Space y", "unsolvable: w l 6 Right Right", "long: Space f", "long: Space l f",
    "Space 7", "Space 7 @Builder(Digits(Least @Builder(Propagation(Naked Enter l End", "Space 7 Enter r End End", "Space 7 Enter @Solver(Strategies",
    ">Replay", ">Replay @Command(Open(Sample Home", "replay: Esc >Replay", "replay: End", "replay: d", "replay: d @Touch(GoTo", "replay: l End", "replay: r End End", "replay: F10", "replay: e",
    ">Challenges", ">Challenges @Command(Open(Challenge(0 @Builder(Cells(Fewest", ">Challenges @Command(Open(Challenge(4",
    // Make
    ">Make", "drafts: l", "t", "t s", "t F10", "t r", "killer: t r @Editor(Tool(Rule(cage", "t r @Editor(Tool(Rule(sandwich", "t r @Editor(Tool(Light Space", "several: Tab Enter p u", "Ctrl+p",
    "Shift+m", "Shift+m @Print(AddNew", "Shift+m @Print(AddFromPack",
    // You
    ">You", "eventful: >You", "s", "eventful: s", "Shift+n", "eventful: Shift+n", "o", "Shift+o", "F1", "F1 @Help(Unfold(",
    // In larger text
    "larger: f", "larger: e e", "larger: o", "larger: 4 n", "larger: w", "larger: F1", "larger: Space g", "larger: Shift+j",
];

fn starter(kind: Kind) -> &'static str {
    let pack = packs().into_iter().find(|it| it.variant == kind.into());
    pack.unwrap().puzzles[0].line
}

/// A killer as a setter publishes one.
fn set() -> String {
    let mut entry = Entry::new(starter(Kind::Killer).parse().unwrap());
    (entry.title, entry.author) = (
        Some("The Long Way Round".to_owned()),
        Some("A. Setter".to_owned()),
    );
    entry.ruleset = Some("Normal Sudoku rules apply. The digits in a cage do not repeat, and add up to the small number in its top left corner. No digit is given, and none needs to be guessed.".to_owned());
    write(&entry, Format::Json).unwrap()
}

fn start(name: &str) -> Player {
    let mut player = match name {
        "eventful" => return super::review::eventful(&Default::default()),
        "killer" => Player::on(KILLER),
        "set" => Player::on(&set()),
        "sandwich" => Player::on(starter(Kind::Sandwich)),
        "drawn" => Player::on(DRAWN),
        "unchecked" => Player::on(&DRAWN.replace("solution", "source")),
        "fog" => Player::on(FOGGY),
        "several" => Player::on(SIX_SOLUTIONS),
        "rules" => Player::on(EVERY_RULE),
        "large" => Player::on(&sixteen()),
        "long" => Player::on(BILLION_STEPS),
        "unsolvable" => Player::on("2......1.4.3...."),
        _ => Player::on(WORKED_EXAMPLE),
    };
    player.settle();
    match name {
        "won" => player.finish(),
        "daily won" => {
            player.press("d");
            player.settle();
            player.press("h");
            player.think(40);
            player.finish();
        }
        "learnt" => {
            player.app.dispatch(Page::Stage(0).into());
            player.app.dispatch(LessonMessage::GoTo(6).into());
            player.wait(0);
            player.solve_whole_puzzle(|_| {});
        }
        "scan" => super::scanning::show(&mut player, Ok(())),
        "unread" => super::scanning::show(&mut player, Err(ScanError::NoGrid)),
        "typed" => {
            player.press("t");
            player.paste(WORKED_EXAMPLE);
            player.think(1);
        }
        "link" => player.paste("https://sudokupad.app/abc12"),
        "replay" => player.paste(super::own_solver::FORGETFUL),
        "larger" => player
            .app
            .dispatch(Command::Toggle(Switch::LargeText).into()),
        "drafts" => {
            player.press("t 1 2");
            player.paste(&KILLER.replacen('{', r#"{"title":"Cages","#, 1));
        }
        _ => {}
    }
    player
}

fn page(name: &str) -> Action {
    let listed = SECTIONS
        .iter()
        .flat_map(|it| it.bindings)
        .filter_map(|it| it.action());
    let mut actions = listed.chain([Page::Bring.into()]);
    actions
        .find(|it| format!("{it:?}").ends_with(&format!("({name}))")))
        .unwrap()
}

pub fn follow(route: &str) -> Player {
    let (name, steps) = route.split_once(':').unwrap_or(("", route));
    let mut player = start(name);
    for step in steps.split_whitespace() {
        match step.split_at(1) {
            (">", name) => player.app.dispatch(page(name)),
            ("#", id) => player
                .app
                .dispatch(Page::Stage(Stage::named(id).unwrap().index).into()),
            ("%", part) => player
                .app
                .dispatch(LessonMessage::GoTo(part.parse().unwrap()).into()),
            ("@", start) => {
                let mut actions = player.app.scene().controls.iter().map(|it| it.action);
                let action = actions.find(|it| format!("{it:?}").starts_with(start));
                player.app.dispatch(
                    action.unwrap_or_else(|| panic!("no {start} on the way to {route:?}")),
                );
            }
            _ => {
                player.press(step);
                continue;
            }
        }
        player.wait(0);
    }
    if name == "long" {
        (0..if is_thorough() { 60 } else { 3 }).for_each(|_| player.wait(100));
    }
    // Until a sheet has opened.
    player.wait(200);
    player
}
