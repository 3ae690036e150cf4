//! What is one step in from the solver's screen: the strategies, the tools and the small examples.

use sudoku_lab::search::{Strategy, View as Shown};

use super::Watch;
use super::builder::recipe_words;
use super::hub::examples;
use super::transport::debugger_steps;
use crate::game::{Panel, Solver};
use crate::input::{Intent, PanelsMessage, Scope, SolverMessage};
use crate::lab::{Lab, language_choices, panel_name};
use crate::screens::names::{solver_title, solvers};
use crate::screens::{Plain, menu_group};
use crate::session::Session;
use crate::ui::prelude::*;

fn how_it_works(solver: Solver) -> String {
    String::from(match solver {
        Solver::Search(Strategy::Bitmask) => say!("watch-how-bitmask"),
        Solver::Search(Strategy::Fewest) => say!("watch-how-fewest"),
        Solver::Search(Strategy::Singles) => say!("watch-how-singles"),
        Solver::Search(Strategy::Dlx) => say!("watch-how-dlx"),
        Solver::Search(Strategy::Built(recipe)) => return recipe_words(recipe),
        Solver::Search(Strategy::Replay) => say!("replay-how"),
        Solver::Search(_) => say!("watch-how-plain"),
        Solver::Person => say!("watch-always-takes-easiest-step"),
    })
}

fn race_entry<'a>() -> Item<'a> {
    Item::entry(
        Icon::Flag,
        say!("keys-race-the-strategies"),
        SolverMessage::Race,
    )
}

pub fn small_examples() -> Plain {
    Plain::sheet(|_, _| Frame::sheet(say!("lab-examples"), 720.0).scrolling(examples()))
}

impl Watch {
    pub(super) fn strategies(&self) -> Plain {
        let suits =
            |solver: &Solver| !matches!(solver, Solver::Search(it) if !self.givens.suits(*it));
        let own = [Some(Strategy::Replay), self.built.map(Strategy::Built)];
        let own = own.into_iter().flatten().map(Solver::Search);
        let (offered, chosen): (Vec<_>, _) =
            (own.chain(solvers()).filter(suits).collect(), self.solver);
        Plain::menu(Scope::Solver, move |_, _| {
            let item = |&solver| {
                let item = Item::new(solver_title(solver), SolverMessage::Use(solver))
                    .remark(how_it_works(solver));
                match solver == chosen {
                    true => item.on(true).trail(icon(Icon::Tick, Paint::Ink(Hue::Blue))),
                    false => item,
                }
            };
            let further = grid(
                2,
                each([
                    Button::new(say!("build-title"), SolverMessage::Build).icon(Icon::Tools),
                    Button::new(say!("keys-race-the-strategies"), SolverMessage::Race)
                        .icon(Icon::Flag),
                ]),
            );
            Frame::sheet(say!("menu-strategy"), 520.0)
                .scrolling(column![each(offered.iter().map(item))].gap(Space::Tight))
                .foot(further.each_at_least(200.0))
        })
    }

    pub(super) fn menu(&self, session: &Session) -> Plain {
        let (look, shown, is_in_lab) = (
            self.look(session),
            self.panels(session),
            self.is_in_lab(session),
        );
        let (strategy, is_presented) = (self.track.lab().map(Lab::strategy), self.is_presented);
        let (is_search, is_at_end) = (strategy.is_some(), self.track.is_at_end());
        let is_replay = self.is_replay();
        Plain::menu(Scope::Solver, move |_, _| {
            let panels = SolverMessage::Panels;
            let other_form = match is_in_lab {
                true => Item::entry(
                    Icon::Grid,
                    say!("lab-large-board"),
                    panels(PanelsMessage::Toggle),
                ),
                false => Item::entry(
                    Icon::Panels,
                    say!("lab-look-inside"),
                    panels(PanelsMessage::Toggle),
                ),
            };
            let solver = vec![
                Item::entry(
                    Icon::Sliders,
                    say!("menu-strategy"),
                    SolverMessage::Strategies,
                ),
                other_form.enabled(is_search),
                race_entry(),
            ];
            let toggle = |it| {
                Choice::new(
                    panel_name(it),
                    panels(PanelsMessage::Show(it)),
                    shown.has(it),
                )
            };
            let suits = |panel: &Panel| strategy.is_some_and(|it| panel.suits(it));
            let view = |name, view| Choice::new(name, SolverMessage::View(view), look.view == view);
            let show = is_search.then(|| {
                let views = segments([
                    view(say!("watch-moves-only"), Shown::Moves),
                    view(say!("watch-every-try"), Shown::EveryTry),
                ]);
                let heat = switch(
                    say!("watch-heat-map"),
                    "",
                    SolverMessage::HeatMap,
                    look.heat_map,
                );
                let choices = column![
                    caption(say!("menu-show")).bold(),
                    is_in_lab.then(|| chips(Panel::ALL.into_iter().filter(suits).map(toggle))),
                    grid(
                        2,
                        each([
                            vec![views, heat],
                            each([is_in_lab.then(|| segments(language_choices(look.language)))])
                        ])
                    )
                    .each_at_least(240.0),
                ];
                choices.pad(Space::Small, Space::None)
            });
            let step = |(sign, name, message)| {
                Item::entry(sign, name, message).enabled(is_search && !is_at_end)
            };
            let mut steps = Vec::from(debugger_steps().map(step));
            steps.push(
                Item::entry(
                    Icon::Stopwatch,
                    say!("watch-finish-in-30-seconds"),
                    SolverMessage::FinishSoon,
                )
                .enabled(!is_at_end),
            );
            let class = vec![
                Item::entry(Icon::Book, say!("watch-guide"), SolverMessage::Guide),
                Item::entry(Icon::Kinds, say!("lab-examples"), SolverMessage::Examples),
                Item::entry(Icon::Predict, say!("lab-predict"), SolverMessage::Predict)
                    .enabled(is_search && !is_replay),
                Item::entry(
                    Icon::Present,
                    say!("lab-present"),
                    panels(PanelsMessage::Present),
                )
                .enabled(is_search)
                .on(is_presented),
                Item::entry(Icon::Print, say!("lab-worksheet"), Intent::Print)
                    .enabled(is_search && !is_replay && !is_at_end),
            ];
            let share = vec![
                Item::entry(Icon::Link, say!("menu-copy-link"), Intent::CopyLink)
                    .enabled(!is_replay),
                Item::entry(Icon::Image, say!("lab-export"), Intent::Export).enabled(is_search),
                Item::entry(Icon::Copy, say!("menu-copy-position"), Intent::Copy),
                Item::entry(
                    Icon::Code,
                    say!("lab-copy-program"),
                    SolverMessage::CopyProgram,
                )
                .enabled(is_search),
            ];
            let groups = column![
                menu_group("", solver),
                show,
                menu_group(say!("lab-go-further"), steps),
                menu_group(say!("lab-for-a-class"), class),
                menu_group(say!("menu-share"), share),
            ];
            Frame::sheet(say!("menu-solver"), 660.0).scrolling(groups.gap(Space::Medium))
        })
    }
}
