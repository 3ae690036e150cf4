//! An X server with no screen, and a folder for all that runs on it.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use tempfile::TempDir;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ClientMessageEvent, ConfigureWindowAux, ConnectionExt, EventMask, ImageFormat,
    MapState, PropMode, Window,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use super::{Picture, Process, wait_until, windows_program};

/// A card that no machine has, so that ALSA fails as it does where there is none.
const NO_SOUND_CARD: &str = "pcm.!default { type hw card 31 }";

/// pv's options for passing sound on no faster than a real card would play it.
fn pace() -> String {
    let bytes_a_second = Desktop::SAMPLE_RATE * 2 * size_of::<f32>();
    format!("--quiet --buffer-size 8192 --rate-limit {bytes_a_second}")
}

pub struct Desktop {
    pub(super) x: RustConnection,
    display: String,
    server: Process,
    folder: TempDir,
}

impl Desktop {
    /// Room for two windows side by side, or for one at twice the scale.
    pub const SIZE: [u16; 2] = [2400, 1600];
    pub const SAMPLE_RATE: usize = 44_100;

    pub fn new() -> Self {
        Self::with_files_in(env!("CARGO_TARGET_TMPDIR"))
    }

    pub fn with_files_in(parent: impl AsRef<Path>) -> Self {
        let [width, height] = Self::SIZE;
        // No key repeat (-r), or a busy machine would type a key twice.
        let options =
            format!("-displayfd 1 -nolisten tcp -noreset -r -screen 0 {width}x{height}x24");
        let mut server = Process::spawn(
            Command::new("Xvfb")
                .args(options.split(' '))
                .stdout(Stdio::piped())
                .stderr(Stdio::null()),
        );
        let mut lines = BufReader::new(server.0.stdout.as_mut().unwrap()).lines();
        let display = format!(":{}", lines.next().expect("Xvfb did not start").unwrap());
        let desktop = Self {
            x: RustConnection::connect(Some(&display)).unwrap().0,
            display,
            server,
            folder: TempDir::new_in(parent).unwrap(),
        };
        desktop.configure_sound(NO_SOUND_CARD);
        if windows_program().is_some() {
            desktop.start_wine();
        }
        desktop
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// The game's data folder.
    pub fn data(&self) -> PathBuf {
        self.path("data")
    }

    /// A program that will run on this desktop, and on no other.
    pub fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command
            .env("DISPLAY", &self.display)
            .env("LANGUAGE", "en")
            .env_remove("WAYLAND_DISPLAY")
            .env("ALSA_CONFIG_PATH", self.path("alsa.conf"))
            .env("WINEPREFIX", self.path("wine"))
            .env("TMPDIR", self.folder.path())
            .env("PULSE_SERVER", self.path("sound-server"))
            .current_dir(self.folder.path())
            .stdin(Stdio::null());
        command
    }

    /// Runs a command line to its end. Its words are separated by spaces.
    pub fn run(&self, line: &str) {
        let mut words = line.split_whitespace();
        Process::spawn(self.command(words.next().unwrap()).args(words)).finish();
    }

    /// The card is a file.
    pub fn add_sound_card(&self) {
        let sink = format!("|pv {} >> heard", pace());
        self.configure_sound(&format!(
            r#"pcm.!default {{ type file slave.pcm {{ type null }} file "{sink}" format raw }}"#
        ));
    }

    /// A card that goes when the returned processes do, as a headset does when it is unplugged.
    pub fn start_sound_server(&self) -> [Process; 2] {
        self.configure_sound("pcm.!default { type pulse }");
        let [socket, pipe] = ["sound-server", "pipe"].map(|name| self.path(name));
        for stale in [&socket, &pipe] {
            fs::remove_file(stale).ok();
        }
        let format = format!("format=float32le channels=2 rate={}", Self::SAMPLE_RATE);
        let modules = [
            format!("module-pipe-sink file={} {format}", pipe.display()),
            format!(
                "module-native-protocol-unix auth-anonymous=1 socket={}",
                socket.display()
            ),
        ];
        let mut pulse = self.command("pulseaudio");
        pulse
            .args([
                "-n",
                "--exit-idle-time=-1",
                "--use-pid-file=no",
                "--disable-shm",
            ])
            .args(modules.map(|module| format!("--load={module}")))
            .envs(["HOME", "XDG_RUNTIME_DIR"].map(|name| (name, self.folder.path())))
            .env("DBUS_SESSION_BUS_ADDRESS", "disabled:")
            .env("DBUS_SYSTEM_BUS_ADDRESS", "disabled:")
            .stderr(Stdio::null());
        let server = Process::spawn(&mut pulse);
        wait_until("the sound server", || socket.exists());
        let mut pv = self.command("pv");
        pv.args(pace().split(' ')).arg(pipe);
        let heard = fs::File::create(self.path("heard")).unwrap();
        [server, Process::spawn(pv.stdout(heard))]
    }

    /// The left channel of all that has been played.
    pub fn heard(&self) -> Vec<f32> {
        let bytes = fs::read(self.path("heard")).unwrap_or_default();
        let left = bytes.as_chunks().0.iter().step_by(2);
        left.map(|&sample| f32::from_le_bytes(sample)).collect()
    }

    fn configure_sound(&self, alsa: &str) {
        // ALSA reads it again only if it is another file, or of another second.
        fs::write(self.path("alsa.new"), alsa).unwrap();
        fs::rename(self.path("alsa.new"), self.path("alsa.conf")).unwrap();
    }

    pub fn set_dpi(&self, dpi: u32) {
        if windows_program().is_some() {
            return self.set_wine_dpi(dpi);
        }
        let (name, kind) = (AtomEnum::RESOURCE_MANAGER, AtomEnum::STRING);
        let value = format!("Xft.dpi:\t{dpi}\n");
        let request =
            self.x
                .change_property8(PropMode::REPLACE, self.root(), name, kind, value.as_bytes());
        request.unwrap().check().unwrap();
    }

    pub fn start_window_manager(&self) -> Process {
        let mut openbox = self.command("openbox");
        // It runs the command in its home folder, once it is ready.
        openbox
            .args(["--sm-disable", "--startup", "touch managed"])
            .env("HOME", self.folder.path());
        let manager = Process::spawn(openbox.stdout(Stdio::null()).stderr(Stdio::null()));
        wait_until("openbox", || self.path("managed").exists());
        manager
    }

    /// Empty if its owner changes before answering, which xclip would wait on for ever.
    pub fn clipboard(&self) -> String {
        let output = self
            .command("timeout")
            .args(["5", "xclip", "-selection", "clipboard", "-out"])
            .output();
        String::from_utf8(output.expect("cannot run xclip").stdout).unwrap()
    }

    /// The text is on the clipboard for as long as the returned process lives.
    pub fn put_on_clipboard(&self, text: &str) -> Process {
        fs::write(self.path("clipboard"), text).unwrap();
        let mut xclip = self.command("xclip");
        xclip.args(["-quiet", "-selection", "clipboard", "clipboard"]);
        let owner = Process::spawn(xclip.stderr(Stdio::null()));
        wait_until("xclip", || self.clipboard() == text);
        owner
    }

    /// The windows on the screen that have this title.
    pub fn windows(&self, title: &str) -> Vec<Window> {
        let mut all = vec![self.root()];
        let mut found = Vec::new();
        // A window may go at any moment, and then its requests fail.
        while let Some(window) = all.pop() {
            if let Ok(tree) = self.x.query_tree(window).unwrap().reply() {
                all.extend(tree.children);
            }
            let name = self
                .x
                .get_property(false, window, AtomEnum::WM_NAME, AtomEnum::ANY, 0, 64);
            let attributes = self.x.get_window_attributes(window).unwrap().reply();
            if name
                .unwrap()
                .reply()
                .is_ok_and(|name| name.value == title.as_bytes())
                && attributes.is_ok_and(|it| it.map_state == MapState::VIEWABLE)
            {
                found.push(window);
            }
        }
        found
    }

    pub fn focused(&self) -> Window {
        self.x.get_input_focus().unwrap().reply().unwrap().focus
    }

    pub fn size_of(&self, window: Window) -> [u16; 2] {
        let geometry = self.x.get_geometry(window).unwrap().reply().unwrap();
        [geometry.width, geometry.height]
    }

    pub fn resize(&self, window: Window, [width, height]: [u32; 2]) {
        let size = ConfigureWindowAux::new().width(width).height(height);
        self.x
            .configure_window(window, &size)
            .unwrap()
            .check()
            .unwrap();
    }

    /// What a window manager sends when the close button is clicked.
    pub fn ask_to_close(&self, window: Window) {
        let data = [self.atom("WM_DELETE_WINDOW"), 0, 0, 0, 0];
        let event = ClientMessageEvent::new(32, window, self.atom("WM_PROTOCOLS"), data);
        let request = self.x.send_event(false, window, EventMask::NO_EVENT, event);
        request.unwrap().check().unwrap();
    }

    /// The top left part of a window. `None` if that is not on the screen.
    pub fn picture(&self, window: Window, [width, height]: [u16; 2]) -> Option<Picture> {
        let request = self
            .x
            .get_image(ImageFormat::Z_PIXMAP, window, 0, 0, width, height, !0);
        let image = request.unwrap().reply().ok()?;
        Some(Picture::from_bgrx(width.into(), &image.data))
    }

    pub fn root(&self) -> Window {
        self.x.setup().roots[0].root
    }

    pub(super) fn atom(&self, name: &str) -> Atom {
        let request = self.x.intern_atom(false, name.as_bytes());
        request.unwrap().reply().unwrap().atom
    }
}

impl Drop for Desktop {
    /// Asked politely, the server removes its socket.
    fn drop(&mut self) {
        if windows_program().is_some() {
            self.stop_wine();
        }
        self.server.signal("TERM");
        self.server.0.wait().ok();
    }
}
