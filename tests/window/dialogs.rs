//! The save dialog, played by a script that stands in for zenity.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;

use crate::support::{Desktop, Game, wait_until};

/// Asks for a backup where `zenity` is this script, or is missing. Returns the files in the home folder.
fn saved_with(script: Option<&str>) -> Vec<PathBuf> {
    let desktop = Desktop::new();
    let [tools, home, ran] = ["tools", "downloads", "ran"].map(|name| desktop.path(name));
    [&tools, &home]
        .into_iter()
        .try_for_each(fs::create_dir)
        .unwrap();
    if let Some(script) = script {
        let text = format!(
            "#!/bin/sh\nPATH=/bin\ntrap 'touch {}' EXIT\n{script}",
            ran.display()
        );
        fs::write(tools.join("zenity"), text).unwrap();
        fs::set_permissions(tools.join("zenity"), Permissions::from_mode(0o755)).unwrap();
    }
    let mut command = desktop.game_command("");
    command.env("PATH", tools).env("HOME", &home);
    command.env("DBUS_SESSION_BUS_ADDRESS", "unix:path=/nonexistent");
    let game = Game::start(&desktop, command);
    let backups = || {
        let paths = fs::read_dir(&home).unwrap().map(|it| it.unwrap().path());
        Vec::from_iter(paths.filter(|it| it.extension() == Some("json".as_ref())))
    };
    game.press("shift+o Return");
    wait_until("the dialog's end", || ran.exists() || !backups().is_empty());
    game.wait_frames(3);
    game.close();
    backups()
}

#[test]
#[ignore = "needs Xvfb"]
fn a_file_goes_where_the_dialog_says_and_to_the_home_folder_only_if_there_is_no_dialog() {
    assert!(saved_with(Some("echo $HOME/chosen.json"))[0].ends_with("chosen.json"));
    assert_eq!(saved_with(Some("exit 1")), [] as [PathBuf; 0]);
    assert_eq!(saved_with(Some("sleep 1; exit 255")), [] as [PathBuf; 0]);
    assert_eq!(saved_with(None).len(), 1);
}
