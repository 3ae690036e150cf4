//! From the command line to an open window.

use std::hash::{BuildHasher, RandomState};
use std::path::Path;
use std::process::ExitCode;
use std::{io, panic, process};

use macroquad::miniquad::conf::{Conf, Icon, Platform};
use macroquad::miniquad::window::dpi_scale;

use super::folder::Folder;
use super::{Host, Saver, dialogs, screen};
use crate::cli::GameArgs;
use crate::game::{Delay, Puzzle, Settings, Unplayable};
use crate::platform::input::Input;
use crate::platform::window;
use crate::session::{Import, ImportError, Launch};
use crate::shell::App;
use crate::store::{self, Writer};

const SMALLEST_WINDOW: u16 = 320;
const LARGEST_WINDOW: u16 = 8192;

#[derive(Debug, thiserror::Error)]
enum Refusal {
    #[error("cannot read {0}: {1}")]
    Unreadable(String, io::Error),
    #[error("cannot open {0}: {1}")]
    Import(String, ImportError),
    #[error("{0}; add --watch to see the search run out")]
    OnlyWatchable(Unplayable),
    #[error(transparent)]
    Unplayable(Unplayable),
}

impl Refusal {
    fn exit_code(&self) -> ExitCode {
        match self {
            Self::Import(_, ImportError::Read(error)) if !error.is_fatal() => ExitCode::from(1),
            Self::Unreadable(..) | Self::Import(..) => ExitCode::from(2),
            Self::OnlyWatchable(_) | Self::Unplayable(_) => ExitCode::from(1),
        }
    }
}

/// Runs the game until its window closes.
pub fn start(args: GameArgs) -> ExitCode {
    let import = match read_puzzle(&args) {
        Ok(import) => import,
        Err(refusal) => {
            eprintln!("sudoku-lab: {refusal}");
            return refusal.exit_code();
        }
    };
    let delay = args.delay.map(Delay::from);
    let launch = Launch {
        import,
        level: args.difficulty,
        seed: args.seed,
        watch: args.watch,
        delay,
        mute: args.mute,
    };

    let folder = Folder::new(args.data_dir);
    let saved = store::load(&folder);
    let writer = Writer::new(folder, &saved);
    let host = Host::new(|outbox| Saver::spawn(writer, outbox));
    let (config, size) = (config(&saved.settings), window_size(&saved.settings));
    let app = App::new(
        saved,
        launch,
        host.time(),
        RandomState::new().hash_one(process::id()),
    );

    // The engine has no way to say that it cannot open a window but to panic.
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {
        eprintln!(
            "sudoku-lab: cannot open a window: the game needs a display with OpenGL (the subcommands in --help do not)"
        );
        process::exit(2);
    }));
    macroquad::Window::from_config(config, async move {
        panic::set_hook(usual_hook);
        // X11 takes the first size in pixels, before the screen's scale is known.
        if cfg!(target_os = "linux") && dpi_scale() != 1.0 && !app.session().settings.full_screen {
            super::resize(size);
        }
        let mut input = Input::new();
        window::run(app, host, || input.drain()).await;
    });
    ExitCode::SUCCESS
}

fn read_puzzle(args: &GameArgs) -> Result<Option<Import>, Refusal> {
    let (source, name, bytes) = match (&args.puzzle, &args.file) {
        (Some(text), _) => ("the puzzle".to_owned(), None, Ok(text.clone().into_bytes())),
        (None, Some(path)) if path == Path::new("-") => (
            "standard input".to_owned(),
            None,
            dialogs::read_limited(io::stdin()),
        ),
        (None, Some(path)) => (
            path.display().to_string(),
            Some(dialogs::name_of(path)),
            dialogs::read_file(path),
        ),
        (None, None) => return Ok(None),
    };
    let bytes = bytes.map_err(|error| Refusal::Unreadable(source.clone(), error))?;
    let import =
        Import::read(name.as_deref(), &bytes).map_err(|error| Refusal::Import(source, error))?;
    if let Import::One(entry) = &import {
        match Puzzle::new(entry.givens) {
            Err(Unplayable::NoSolution) if args.watch => {}
            Err(why @ Unplayable::NoSolution) => return Err(Refusal::OnlyWatchable(why)),
            Err(why) => return Err(Refusal::Unplayable(why)),
            Ok(_) => {}
        }
    }
    Ok(Some(import))
}

fn window_size(settings: &Settings) -> [u16; 2] {
    settings
        .window
        .map(|side| side.clamp(SMALLEST_WINDOW, LARGEST_WINDOW))
}

fn config(settings: &Settings) -> macroquad::conf::Conf {
    let [window_width, window_height] =
        screen::fitted(window_size(settings).map(u32::from)).map(|side| side as i32);
    window::config(Conf {
        window_title: "Sudoku Lab".to_owned(),
        window_width,
        window_height,
        high_dpi: true,
        fullscreen: settings.full_screen,
        icon: Some(Icon {
            small: *include_bytes!("../../../../assets/icon/16.rgba"),
            medium: *include_bytes!("../../../../assets/icon/32.rgba"),
            big: *include_bytes!("../../../../assets/icon/64.rgba"),
        }),
        platform: Platform {
            linux_wm_class: "sudoku-lab",
            ..Platform::default()
        },
        ..Conf::default()
    })
}
