//! One running game, seen from outside.

use std::process::Command;
use std::time::Duration;
use std::{fs, thread};

use sudoku_lab::Cell;
use tempfile::NamedTempFile;
use x11rb::protocol::xproto::Window;

use super::{BINARY, Board, Desktop, Picture, Process, wait_for, wait_until, windows_program};

const TITLE: &str = "Sudoku Lab";

/// A line of the frame log.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub began: Duration,
    pub update: Duration,
    pub draw: Duration,
    pub show: Duration,
}

pub struct Game<'a> {
    pub process: Process,
    pub window: Window,
    desktop: &'a Desktop,
    printed: NamedTempFile,
    frame_log: NamedTempFile,
}

impl Desktop {
    /// The game's command line, with this desktop's data folder. `args` are separated by spaces.
    pub fn game_command(&self, args: &str) -> Command {
        self.game_command_under(&[], args)
    }

    /// The same, run by the program and options in `wrapper`.
    pub fn game_command_under(&self, wrapper: &[&str], args: &str) -> Command {
        let exe = windows_program();
        let program = exe.as_deref().map_or(vec![BINARY], |exe| vec!["wine", exe]);
        let words = [wrapper, &program, &["--data-dir"]].concat();
        let mut command = self.command(words[0]);
        command
            .args(&words[1..])
            .arg(self.data())
            .args(args.split_whitespace());
        command
    }

    pub fn play(&self, args: &str) -> Game<'_> {
        Game::start(self, self.game_command(args))
    }
}

impl<'a> Game<'a> {
    /// Returns once the game has shown a frame and has the keyboard.
    pub fn start(desktop: &'a Desktop, mut command: Command) -> Self {
        let [printed, frame_log] =
            [(); 2].map(|()| NamedTempFile::new_in(desktop.path("")).unwrap());
        let output = || printed.as_file().try_clone().unwrap();
        command
            .stdout(output())
            .stderr(output())
            .env("SUDOKU_LAB_FRAME_LOG", frame_log.path());

        let others = desktop.windows(TITLE);
        let mut game = Self {
            process: Process::spawn(&mut command),
            window: x11rb::NONE,
            desktop,
            printed,
            frame_log,
        };
        wait_until("the first frame", || {
            assert_eq!(game.process.0.try_wait().unwrap(), None);
            !game.frames().is_empty()
        });
        game.window = wait_for("the window", || {
            desktop
                .windows(TITLE)
                .into_iter()
                .find(|window| !others.contains(window))
        });
        game.focus();
        game
    }

    /// With no window manager, keys go to the window under the pointer.
    pub fn focus(&self) {
        self.send(&self.pointer_to([2, 2]));
    }

    /// Sends real input, with no pauses. `script` is a chain of xdotool's commands.
    pub fn send(&self, script: &str) {
        self.desktop.run(&format!("xdotool {script}"));
    }

    /// `keys` are names or codes, separated by spaces.
    pub fn press(&self, keys: &str) {
        self.send(&Self::keys(keys));
    }

    /// The script that presses `keys`.
    pub fn keys(keys: &str) -> String {
        format!("key --delay 0 {keys} ")
    }

    /// The script that clicks a pixel.
    pub fn click_at(&self, pixel: [usize; 2]) -> String {
        self.pointer_to(pixel) + "mousedown 1 mouseup 1 "
    }

    /// The script that clicks a cell, and then presses `keys`.
    pub fn entry(&self, board: Board, cell: Cell, keys: &str) -> String {
        self.click_at(board.centre(cell)) + &Self::keys(keys)
    }

    /// The script that moves the pointer to a pixel.
    pub fn pointer_to(&self, [x, y]: [usize; 2]) -> String {
        format!("mousemove --window {} {x} {y} ", self.window)
    }

    pub fn size(&self) -> [u16; 2] {
        self.desktop.size_of(self.window)
    }

    /// Waits for a picture that has a board in it.
    pub fn look(&self) -> (Picture, Board) {
        wait_for("a board", || {
            let picture = self.desktop.picture(self.window, self.size())?;
            let board = picture.board()?;
            Some((picture, board))
        })
    }

    pub fn board(&self) -> Board {
        self.look().1
    }

    #[track_caller]
    pub fn wait_to_see(&self, what: &str, shows: impl Fn(&Picture, Board) -> bool) {
        wait_until(what, || {
            let (picture, board) = self.look();
            shows(&picture, board)
        });
    }

    /// All that have been shown so far.
    pub fn frames(&self) -> Vec<Frame> {
        let log = fs::read_to_string(&self.frame_log).unwrap();
        let whole_lines = log
            .split_inclusive('\n')
            .filter(|line| line.ends_with('\n'));
        let frame = |line: &str| {
            let mut times = line.split_whitespace().map(|n| n.parse().unwrap());
            let [began, update, draw, show] =
                [(); 4].map(|()| Duration::from_micros(times.next().unwrap()));
            Frame {
                began,
                update,
                draw,
                show,
            }
        };
        whole_lines.map(frame).collect()
    }

    /// Waits until the game has shown `count` more frames.
    pub fn wait_frames(&self, count: usize) {
        let goal = self.frames().len() + count;
        wait_until("frames", || self.frames().len() >= goal);
    }

    /// Closes the window as a player would.
    pub fn close(self) {
        self.desktop.ask_to_close(self.window);
        self.wait_for_end();
    }

    /// The game must end well, having printed nothing. Returns how many frames it showed in all.
    pub fn wait_for_end(mut self) -> usize {
        let status = wait_for("the game to end", || self.process.0.try_wait().unwrap());
        // Wine's server kills what is left of a program that has ended, if that is slow to go.
        let code = status.code().or(windows_program().map(|_| 0));
        assert_eq!((code, self.printed().as_str()), (Some(0), ""));
        self.frames().len()
    }

    /// Ends the game with no warning, and waits for its window to go.
    pub fn kill(mut self) {
        assert_eq!(self.printed(), "");
        assert_eq!(self.process.0.try_wait().unwrap(), None);
        self.process.kill();
        wait_until("the window to go", || {
            !self.desktop.windows(TITLE).contains(&self.window)
        });
    }

    fn printed(&self) -> String {
        fs::read_to_string(&self.printed).unwrap()
    }
}

impl Drop for Game<'_> {
    fn drop(&mut self) {
        if thread::panicking() {
            let status = self.process.0.try_wait().ok().flatten();
            eprintln!(
                "The game's exit was {status:?}. It printed: {}",
                self.printed()
            );
        }
    }
}
