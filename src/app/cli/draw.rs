//! `sudoku-lab draw`

use std::path::PathBuf;
use std::time::Duration;

use sudoku_lab::format::Sheet;
use sudoku_lab::search::{Language, Strategy, View};

use super::feed::Feed;
use super::input::Input;
use super::lang::Lang;
use super::moment::{Steps, Strategies, first_entry, in_stretches, searchable};
use super::pipeline::terminal_progress_bar;
use super::status::{Failure, Status};
use super::target::{Kind, Target};
use crate::game::{Panel, Panels, ThemeName};
use crate::input::{Framing, PictureKind};
use crate::lab::{Givens, Lab, Look};
use crate::picture::{Easel, Film, MOST_FRAMES, portrait};
use crate::ui::Theme;

const EXAMPLES: &str = "\
Examples:
  sudoku-lab draw puzzle.txt -o puzzle.svg
  sudoku-lab draw puzzle.txt -o step.png --step 370 --show board,stack,tree,code
  sudoku-lab draw puzzle.txt -o search.gif --strategy fewest --step 0..90 --moves --show board,tree
  sudoku-lab draw --replay mine.replay -o mine.gif --step 0..200";

/// How far a search is counted for the total in its caption, and for a flame: some seconds' worth.
const SLICES: [u64; 2] = [200, 20_000];

/// Sixteen tries and their conflicts, and a backtrack.
const MOST_STEPS_A_MOVE: u64 = 33;

/// Draw a puzzle or a step of its search as SVG or PNG, or a range of steps as a GIF
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// The file to write; its ending says which kind
    #[arg(short, long, value_name = "OUT.svg|png|gif")]
    output: PathBuf,
    /// The search to show: a preset, or cells=ORDER,digits=ORDER,propagate=WHAT [default: plain, if a step or a panel is asked for]
    #[arg(long, value_name = "NAME", value_parser = Strategies)]
    strategy: Option<Strategy>,
    /// Show this replay of another program, and name what is wrong in it; `-` is standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["file", "strategy"])]
    replay: Option<PathBuf>,
    /// The step to show; for a GIF, a range with both ends, of at most 1,000 frames
    #[arg(long, value_name = "N|A..B", allow_hyphen_values = true)]
    step: Option<Steps>,
    /// Any of board, code, stack, tree, flame and matrix, with commas between
    #[arg(long, value_name = "PANELS", default_value = "board")]
    show: Panels,
    /// The language of the code
    #[arg(long, value_name = "NAME", default_value_t, value_parser = super::one_of::<Language>(&Language::ALL.iter().map(|it| it.name()).collect::<Vec<_>>()))]
    code: Language,
    /// Leave tries and conflicts out of a GIF
    #[arg(long)]
    moves: bool,
    /// Show the whole tree, however small that makes it
    #[arg(long)]
    fit: bool,
    /// Milliseconds between a GIF's frames, from 20 to 10000
    #[arg(long, value_name = "MS", default_value_t = 400, value_parser = clap::value_parser!(u64).range(20..=10_000))]
    delay: u64,
    /// The width in pixels, from 200 to 4096
    #[arg(long, value_name = "PX", value_parser = clap::value_parser!(u16).range(200..=4096))]
    width: Option<u16>,
    /// The colours
    #[arg(long, default_value = "light")]
    theme: ThemeName,

    #[command(flatten)]
    lang: Lang,
}

impl Args {
    /// `None` is a GIF.
    fn kind(&self) -> Result<Option<PictureKind>, Failure> {
        let ending = self
            .output
            .extension()
            .unwrap_or_default()
            .to_ascii_lowercase();
        let kind = match ending.to_str() {
            Some("gif") => return Ok(None),
            Some("svg") => PictureKind::Svg,
            Some("png") => PictureKind::Png,
            _ => {
                return Err(Failure::file(
                    self.output.display(),
                    "the name must end in .svg, .png or .gif",
                ));
            }
        };
        match self.step {
            Some(Steps { first, last }) if first != last => {
                Err(Failure::Usage("a range of steps needs a .gif".into()))
            }
            _ => Ok(Some(kind)),
        }
    }

    fn view(&self) -> View {
        if self.moves {
            View::Moves
        } else {
            View::EveryTry
        }
    }

    fn asks_for_search(&self) -> bool {
        self.strategy.is_some() || self.step.is_some() || self.show != Panels::only(Panel::Board)
    }

    fn easel(&self) -> Easel {
        let look = Look {
            view: self.view(),
            language: self.code,
            ..Look::default()
        };
        let mut easel = Easel::new(self.show, look, Theme::named(self.theme));
        easel.width = self.width;
        easel
    }
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    args.lang.speak();
    let (kind, strategy) = (args.kind()?, args.strategy.unwrap_or_default());
    if args.show.suiting(strategy) != args.show {
        return Err(Failure::Usage("only --strategy dlx has a matrix".into()));
    }
    let Steps { first, last } = args.step.unwrap_or_default();
    // Most ranges that are too long can be refused with no search.
    let steps_a_frame = if args.moves { MOST_STEPS_A_MOVE } else { 1 };
    if (last - first) / steps_a_frame >= MOST_FRAMES as u64 {
        return Err(too_long());
    }
    let written = match kind {
        Some(PictureKind::Svg) => Kind::Svg,
        Some(PictureKind::Png) => Kind::Png,
        None => Kind::Gif,
    };
    let target = Target::check(&args.output, &args.input, written)?;
    if let Some(path) = &args.replay {
        let mut feed = Feed::open(path)?;
        feed.read_to(u64::MAX);
        let status = feed.report(u64::MAX);
        let lab = Lab::new(Givens::of_replay(feed.replay), Strategy::Replay);
        return target
            .write(&search_picture(lab, args, kind)?)
            .map(|()| status);
    }
    let Some(mut entry) = first_entry(&args.input)? else {
        return Ok(Status::SomeFailed);
    };
    if let Some(kind) = kind.filter(|_| !args.asks_for_search()) {
        entry.marks = Sheet::default();
        let picture = portrait(&entry, kind, Theme::named(args.theme), args.width)?;
        return target.write(&picture).map(|()| Status::Success);
    }
    let puzzle = searchable(&entry, strategy).map_err(Failure::Usage)?;
    let lab = Lab::new(Givens::of(&puzzle), strategy);
    target
        .write(&search_picture(lab, args, kind)?)
        .map(|()| Status::Success)
}

/// With no `kind`, a GIF.
fn search_picture(
    mut lab: Lab,
    args: &Args,
    kind: Option<PictureKind>,
) -> Result<Vec<u8>, Failure> {
    let (Steps { first, last }, easel) = (args.step.unwrap_or_default(), args.easel());
    let timeline = &mut lab.timeline;
    let slices = SLICES[usize::from(args.show.has(Panel::Flame))];
    in_stretches(
        last.saturating_add(lab.slice * slices),
        lab.slice,
        |steps| {
            timeline.count_ahead(steps);
            !timeline.is_counted()
        },
    );
    if timeline.counted().steps < last {
        let total = timeline.counted().steps;
        return Err(Failure::Usage(format!(
            "there is no step {last}: the search ends at step {total}"
        )));
    }
    let mut shown_at = |step| {
        timeline.seek(step);
        timeline.snapshot().counters().shown(args.view())
    };
    let frames = 1 + shown_at(last) - shown_at(first);
    if args.fit {
        lab.frame(Panel::Tree, Framing::Fit);
    }
    Ok(match kind {
        Some(kind) => easel.still(&mut lab, kind)?,
        None if frames > MOST_FRAMES as u64 => return Err(too_long()),
        None => {
            let mut film = Film::new(easel, Duration::from_millis(args.delay))?;
            let bar = terminal_progress_bar(Some(frames));
            for _ in bar.wrap_iter(0..frames) {
                film.shoot(&mut lab)?;
                lab.timeline.advance(args.view(), 1);
            }
            film.finish()?
        }
    })
}

fn too_long() -> Failure {
    Failure::Usage(format!(
        "a GIF has at most {MOST_FRAMES} frames; give a shorter range, or add --moves"
    ))
}
