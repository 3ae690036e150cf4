//! The course, played as a learner would.

use sudoku_lab::levels::{Role, Stage, course};
use sudoku_lab::logic::{Deduction, Options, Technique, all_steps};
use sudoku_lab::puzzle::{Candidate, Position};
use sudoku_lab::solve::solve;

use crate::game::Progress;
use crate::input::{Command, LearnMessage, LessonMessage, Page, Place};
use crate::testing::{MemoryShelf, Player, WORKED_EXAMPLE};

const DAY: u64 = 24 * 60 * 60 * 1000;

fn stage(id: &str) -> &'static Stage {
    Stage::named(id).unwrap()
}

fn at(id: &str) -> Player {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.ask(Page::Stage(stage(id).index));
    player.wait(0);
    player
}

impl Player {
    fn progress(&self) -> &Progress {
        &self.app.session().library.statistics().course
    }

    /// Waits for a position with a step to find in it, unless the sitting ends first.
    fn asked(&mut self) -> Option<(Position, Deduction)> {
        for _ in 0..2_000 {
            if let Some(asked) = self.app.top().screen.asked() {
                return Some(asked);
            }
            if self.offers(LessonMessage::Again) {
                return None;
            }
            self.wait(0);
        }
        panic!("nothing is asked in {:?}", self.text());
    }

    fn answer_rightly(&mut self) {
        let (_, step) = self.asked().unwrap();
        let answer = *step.place.first().or(step.remove.last()).unwrap();
        self.enter(answer.cell, answer.digit);
    }

    fn drill(&mut self, number: usize) -> (Position, Deduction) {
        self.ask(LessonMessage::GoTo(number));
        self.asked().unwrap()
    }

    /// Hands what it can to the routine, and makes the other moves. `look` sees each frame.
    pub(super) fn solve_whole_puzzle(&mut self, look: impl Fn(&Self)) {
        while self.asked().is_some() {
            self.ask(LessonMessage::Routine);
            self.wait(0);
            if self.asked().is_some() {
                look(self);
                self.answer_rightly();
            }
        }
    }
}

/// From the worked example to its three stars.
fn play(stage: &Stage, look: impl Fn(&Player)) {
    let mut player = at(stage.id);
    if stage.role != Role::Test {
        player.wait_for("1/");
        let mut beats = 0;
        while player.sees("Worked example") {
            look(&player);
            player.press("Enter");
            beats += 1;
        }
        assert!(beats >= 3, "{}", stage.id);
        for number in 1..=5 {
            player.asked();
            player.expect(&format!("Drill {number} of 5"));
            look(&player);
            player.answer_rightly();
            player.expect("Right!");
            look(&player);
            player.press("Enter");
        }
    }
    player.solve_whole_puzzle(look);
    assert_eq!(player.progress().stars(stage), 3, "{}", stage.id);
    assert_eq!(player.progress().next_review(), None, "{}", stage.id);
}

#[test]
fn a_stage_is_played_to_its_end() {
    for id in ["pointing", "xy-wing", "thermo"] {
        play(stage(id), |_| {});
    }
}

#[test]
#[ignore = "slow"]
fn every_stage_is_played_to_its_end_at_length() {
    course().iter().for_each(|it| play(it, |_| {}));
}

#[test]
fn nothing_speaks_of_candidates_before_notes_are_taught() {
    for stage in course()
        .iter()
        .filter(|it| !it.has_notes && it.role != Role::Test)
    {
        play(stage, |player| {
            let text = player.text().replace("Full House", "").to_lowercase();
            assert!(player.app.scene().notes.is_empty(), "{}", stage.id);
            assert!(
                !["candidate", "house", "notes", "r1c", " sees "]
                    .iter()
                    .any(|it| text.contains(it)),
                "{text}"
            );
        });
    }
}

#[test]
fn continue_leads_along_the_path_and_stars_are_kept() {
    let shelf = MemoryShelf::default();
    let mut player = Player::on_shelf(&shelf, WORKED_EXAMPLE);
    player.click(Command::Visit(Place::Learn));
    player.choose("Start");
    player.wait_for("A Sudoku is a grid");
    player.press("F10");
    player.choose("Whole puzzle");
    player.solve_whole_puzzle(|_| {});
    player.choose("Continue");
    player.wait_for("The usual board is larger");

    let mut player = Player::on_shelf(&shelf, WORKED_EXAMPLE);
    assert_eq!(
        player.progress().stars(stage("rules")),
        2,
        "the drills were skipped"
    );
    player.click(Command::Visit(Place::Learn));
    player.choose("Continue");
    player.wait_for("The usual board is larger");
}

#[test]
fn a_wrong_digit_is_answered_with_its_reason() {
    let mut player = at("hidden-single");
    let (position, step) = player.drill(5);
    let solution = solve(position.puzzle()).unique().unwrap();
    let cell = step.place[0].cell;
    let seen = position.digits().digits_in(position.rules().peers(cell));
    player.enter(cell, seen.first().unwrap());
    player.expect(&format!("already has its {}", seen.first().unwrap()));

    let mut blanks = position.digits().blanks().iter();
    let open = blanks
        .find(|&it| position.candidates(it).len() > 1)
        .unwrap();
    let guess = position.candidates(open).without(solution[open].unwrap());
    player.enter(open, guess.first().unwrap());
    player.expect("This cell could still be");
    player.answer_rightly();
    player.expect("Right!");
    assert!(player.progress().next_review().is_some());
}

#[test]
fn a_wrong_candidate_is_answered_with_the_pattern() {
    let mut player = at("pointing");
    let (position, step) = player.drill(5);
    let solution = solve(position.puzzle()).unique().unwrap();
    let is_true = |it: &Candidate| solution[it.cell] == Some(it.digit);
    let member = step.candidates.iter().copied().find(is_true).unwrap();
    player.enter(member.cell, member.digit);
    player.expect("is part of the marked pattern");

    let is_far = |cell| step.houses.iter().all(|it| !it.cells().contains(cell));
    let far = position
        .digits()
        .blanks()
        .iter()
        .find(|&it| is_far(it))
        .unwrap();
    player.enter(far, solution[far].unwrap());
    player.expect("that cell lies outside");
    let absent = position.digits().size().digits() - position.candidates(far);
    player.enter(far, absent.first().unwrap());
    player.expect("is not a candidate");
}

#[test]
fn a_drill_selects_nothing_and_a_begun_puzzle_is_not_left_unasked() {
    let mut player = at("hidden-single");
    player.drill(5);
    player.press("1");
    player.expect("Select a cell first");
    player.drill(6);
    player.answer_rightly();
    player.press("Esc");
    player.expect("Leave this puzzle?");
    player.choose("Leave");
    assert_eq!(player.app.depth(), 0);
}

#[test]
fn a_right_answer_by_another_route_is_accepted_as_such() {
    let mut player = at("full-house");
    let other = std::iter::repeat_with(|| {
        let steps = all_steps(&player.drill(5).0, Options::default());
        let is_last_cell = |it: &Candidate| {
            steps
                .iter()
                .any(|step| step.technique == Technique::FullHouse && step.place == [*it])
        };
        let singles = steps
            .iter()
            .filter(|it| it.technique == Technique::HiddenSingle);
        singles.map(|it| it.place[0]).find(|it| !is_last_cell(it))
    });
    let other = other.take(20).flatten().next().unwrap();
    player.enter(other.cell, other.digit);
    player.expect("Right, by another route!");
    assert_eq!(player.progress().next_review(), None);
}

#[test]
fn each_drill_has_less_help_and_hints_give_it_back() {
    let mut player = at("naked-pair");
    for (number, help) in (1..).zip([
        "The pattern is marked",
        "The digit to watch",
        "shaded cells",
        "shaded rows",
    ]) {
        player.drill(number);
        player.expect(help);
    }
    player.drill(5);
    assert!(!player.sees("shaded"));
    for help in ["The digit to watch", "The pattern is marked", "Next"] {
        player.press("e");
        player.expect(help);
    }
    let skill = player
        .app
        .session()
        .library
        .statistics()
        .skills
        .of(Technique::NakedPair);
    assert_eq!((skill.tried, skill.found), (1, 0));
}

#[test]
fn the_placement_test_starts_a_player_at_the_first_chapter_that_they_miss() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.click(Command::Visit(Place::Learn));
    player.click(LearnMessage::Placement);
    for _ in 0..2 {
        player.answer_rightly();
        player.press("Enter");
    }
    player.asked();
    player.choose("Skip this one");
    player.expect("Start at: Sets");
    assert_eq!(player.progress().next(true), Some(stage("naked-pair")));
    assert_eq!(player.progress().next(false), Some(stage("diagonal")));
}

#[test]
fn a_hint_leads_to_its_stage_and_back_and_comes_up_in_the_next_day_s_review() {
    let mut player = Player::on(WORKED_EXAMPLE);
    player.press("4 e e");
    let grid = player.round().grid();
    player.click(Page::Technique(Technique::HiddenSingle));
    player.wait_for("pick one digit");
    player.drill(1);
    player.answer_rightly();
    player.press("Esc");
    assert_eq!((player.app.depth(), player.round().grid()), (0, grid));

    player.click(Command::Visit(Place::Learn));
    player.expect("Nothing today");
    player.time = crate::session::Time::new(
        player.time.running,
        player.time.epoch + DAY,
        crate::testing::day_in_utc,
    );
    player.wait(0);
    player.click(LearnMessage::Review);
    player.asked();
    assert!(
        player.sees("Drill 1 of 1") && player.offers(Page::Stage(stage("hidden-single").index))
    );
    player.answer_rightly();
    player.press("Enter");
    player.expect("Found 1 of 1");
    assert_eq!(
        player
            .progress()
            .next_review()
            .map(|it| (it - player.time.today).num_days()),
        Some(3)
    );
}

#[test]
fn practice_is_endless_and_its_puzzle_can_be_played_as_a_game() {
    let mut player = at("naked-pair");
    player.ask(LessonMessage::Practise);
    let first = player.asked();
    player.press("e e e Enter");
    assert_ne!(player.asked(), first);
    player.expect("Found 0 of 1");
    // A digit on a filled cell is no answer.
    let (cell, digit) = player.asked().unwrap().0.digits().iter().next().unwrap();
    player.enter(cell, digit);
    player.expect("That cell is filled");
    player.answer_rightly();
    player.expect("Found 1 of 2");

    player.press("F10");
    player.choose("Play as a game");
    player.settle();
    assert_eq!(
        (player.app.depth(), player.round().playable.practises),
        (0, Some(Technique::NakedPair))
    );
}

#[test]
fn the_routine_stops_at_the_stage_s_step_and_a_slip_costs_a_star() {
    let mut player = at("hidden-pair");
    player.drill(6);
    player.press("f");
    let (position, step) = player.asked().unwrap();
    assert_eq!(step.technique, Technique::HiddenPair);
    player.expect("Find: Hidden Pair");
    let (cell, solution) = (
        step.remove[0].cell,
        solve(position.puzzle()).unique().unwrap(),
    );
    player.enter(cell, solution[cell].unwrap());
    player.expect("is part of the marked pattern");
    assert_eq!(player.asked().unwrap().0, position);
    player.solve_whole_puzzle(|_| {});
    assert_eq!(player.progress().stars(stage("hidden-pair")), 1);
}
