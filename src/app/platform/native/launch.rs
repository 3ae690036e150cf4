//! From the command line to an open window.

use std::hash::{BuildHasher, RandomState};
use std::path::Path;
use std::process::ExitCode;
use std::{io, panic, process, thread};

use macroquad::miniquad::conf::{Conf, Icon, Platform};

use sudoku_lab::format::printable;
use sudoku_lab::generate::{DealError, Order};
use sudoku_lab::text::Message;

use super::{Host, desktop, reading, size};
use crate::cli::{Feed, GameArgs};
use crate::game::{Delay, Id, Kind, Link};
use crate::platform::window;
use crate::session::{Import, ImportError, Intake, Launch};
use crate::shell::App;
use crate::ui::Fonts;
use crate::wording::words;

const TITLE: &str = "Sudoku Lab";

#[derive(Debug, thiserror::Error)]
enum Refusal {
    #[error("cannot read {0}: {1}")]
    Unreadable(String, io::Error),
    #[error("cannot open {}: {}", .0, words(&.1.message()))]
    Import(String, ImportError),
    #[error("the link is broken: {}", printable(&words(.0)))]
    Link(Message),
    #[error("cannot show {0}")]
    Replay(String),
    #[error(transparent)]
    Order(#[from] DealError),
}

impl Refusal {
    fn exit_code(&self) -> ExitCode {
        match self {
            Self::Import(_, ImportError::Read(error)) if !error.is_fatal() => ExitCode::from(1),
            Self::Unreadable(..)
            | Self::Import(..)
            | Self::Link(_)
            | Self::Replay(_)
            | Self::Order(_) => ExitCode::from(2),
        }
    }
}

/// Runs the game until its window closes.
pub fn start(args: GameArgs) -> ExitCode {
    let link = link(&args);
    let import = match link.as_deref().map(str::parse::<Link>) {
        Some(parsed) => parsed.map(|_| None).map_err(Refusal::Link),
        None if let Some(path) = &args.replay => follow_replay(path).map(Some),
        None => read_puzzle(&args),
    };
    let asked = import.and_then(|import| Ok((import, kind(&args)?)));
    let (import, kind) = match asked {
        Ok(asked) => asked,
        Err(refusal) => {
            complain(&refusal.to_string());
            return refusal.exit_code();
        }
    };
    let delay = args.delay.map(Delay::from);
    let launch = Launch {
        import,
        link,
        kind,
        level: args.difficulty,
        seed: args.seed,
        watch: args.watch,
        delay,
        mute: args.mute,
        language: args.lang,
        locales: sys_locale::get_locales().collect(),
    };

    let entropy = RandomState::new().hash_one(process::id());
    let (host, saved) = Host::open(args.data_dir, Id(entropy));
    let app = App::new(saved, launch, host.time(), entropy);
    // They are read while the window opens, or else by the first frame.
    thread::Builder::new().spawn(Fonts::load).ok();
    let settings = &app.session().prefs.settings;
    let (size, full_screen) = (size::sensible(settings.window), settings.full_screen);

    // The engine has no way to say that it cannot open a window but to panic.
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {
        complain(
            "cannot open a window: the game needs a display with OpenGL (the subcommands in --help do not)",
        );
        process::exit(2);
    }));
    macroquad::Window::from_config(config(size, full_screen), async move {
        panic::set_hook(usual_hook);
        desktop::take_over(size, full_screen);
        let mut input = desktop::Input::new();
        window::run(app, host, || input.drain()).await;
    });
    ExitCode::SUCCESS
}

fn complain(message: &str) {
    eprintln!("sudoku-lab: {message}");
    #[cfg(windows)]
    desktop::console::show_if_unheard(TITLE, message);
}

/// The kind of new puzzle that was asked for, if any.
fn kind(args: &GameArgs) -> Result<Option<Kind>, DealError> {
    let (size, variant) = (
        args.size.unwrap_or_default(),
        args.variant.unwrap_or_default(),
    );
    Order::new(size, variant, args.difficulty)?;
    Ok((args.size.is_some() || args.variant.is_some()).then(|| Kind::new(size, variant)))
}

/// The game's own link, if that was given in place of a puzzle or a file.
fn link(args: &GameArgs) -> Option<String> {
    if let Some(text) = &args.puzzle {
        return Link::find(text).map(str::to_owned);
    }
    let text = args.file.as_ref().filter(|path| !path.exists())?.to_str()?;
    let plain = || text.find("#p=").map(|at| &text[at..]);
    Link::find(text).or_else(plain).map(str::to_owned)
}

/// Waits for its puzzle. A thread reads the moves, which the game finds in the replay as they come.
fn follow_replay(path: &Path) -> Result<Import, Refusal> {
    let mut feed =
        Feed::open(path).map_err(|it| Refusal::Replay(printable(&it.to_string()).into_owned()))?;
    let replay = feed.replay.clone();
    thread::spawn(move || feed.read_to(u64::MAX));
    Ok(Import::Replay(replay))
}

fn read_puzzle(args: &GameArgs) -> Result<Option<Import>, Refusal> {
    let (source, name, bytes) = match (&args.puzzle, &args.file) {
        (Some(text), _) => ("the puzzle".to_owned(), None, Ok(text.clone().into_bytes())),
        (None, Some(path)) if path == Path::new("-") => (
            "standard input".to_owned(),
            None,
            reading::read_limited(io::stdin()),
        ),
        (None, Some(path)) => (
            printable(&path.to_string_lossy()).into_owned(),
            Some(reading::name_of(path)),
            reading::read_file(path),
        ),
        (None, None) => return Ok(None),
    };
    let bytes = bytes.map_err(|error| Refusal::Unreadable(source.clone(), error))?;
    let import = Intake::new(name, bytes).finish();
    Ok(Some(
        import.map_err(|error| Refusal::Import(source, error))?,
    ))
}

fn config(size: [u16; 2], fullscreen: bool) -> macroquad::conf::Conf {
    let (&small, &medium, &big) = sudoku_lab_assets::ICONS;
    let conf = Conf {
        window_title: TITLE.to_owned(),
        high_dpi: true,
        fullscreen,
        icon: Some(Icon { small, medium, big }),
        platform: Platform {
            linux_wm_class: "sudoku-lab",
            ..Platform::default()
        },
        ..Conf::default()
    };
    window::config(desktop::describe(conf, size))
}
