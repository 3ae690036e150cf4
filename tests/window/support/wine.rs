//! Runs the Windows program in place of this machine's, when `SUDOKU_LAB_EXE` names one.
//! `.ci/windows` makes the prefix that `WINEPREFIX` must then name.

use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use super::Desktop;

/// The Windows program, if that is the one under test.
pub fn windows_program() -> Option<String> {
    env::var("SUDOKU_LAB_EXE").ok()
}

/// A Wine server serves one display, so each desktop has a prefix. They share their files.
fn copy_prefix(prefix: &Path) {
    let model = PathBuf::from(env::var_os("WINEPREFIX").expect("WINEPREFIX is not set"));
    fs::create_dir(prefix).unwrap();
    for name in ["system.reg", "user.reg", "userdef.reg", ".update-timestamp"] {
        fs::copy(model.join(name), prefix.join(name)).unwrap();
    }
    for name in ["drive_c", "dosdevices"] {
        symlink(model.join(name), prefix.join(name)).unwrap();
    }
}

impl Desktop {
    /// Wine's own programs start with the first, and would share its output.
    pub(super) fn start_wine(&self) {
        copy_prefix(&self.path("wine"));
        for line in ["wineserver --persistent", "wine cmd /c exit"] {
            assert!(self.quietly(line).status().unwrap().success(), "{line}");
        }
    }

    /// Ends this prefix's server, and all its programs.
    pub(super) fn stop_wine(&self) {
        for line in ["wineserver --kill", "wineserver --wait"] {
            self.quietly(line).status().ok();
        }
    }

    pub(super) fn set_wine_dpi(&self, dpi: u32) {
        let mut reg = self.quietly("wine reg add");
        reg.args([r"HKCU\Control Panel\Desktop", "/f", "/v", "LogPixels"])
            .args(["/t", "REG_DWORD", "/d", &dpi.to_string()]);
        assert!(reg.status().unwrap().success());
    }

    fn quietly(&self, line: &str) -> Command {
        let mut words = line.split(' ');
        let mut command = self.command(words.next().unwrap());
        command
            .args(words)
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        command
    }
}
