//! No subcommand harms a file, or passes a name's escape codes to the terminal.

use std::fs::{self, File};
use std::path::Path;
use std::process::Stdio;

use crate::batch::PUZZLE;
use crate::run;

fn status(args: &[&str], folder: &Path, stdin: impl Into<Stdio>, stdout: impl Into<Stdio>) -> i32 {
    let mut command = crate::program();
    command
        .args(args)
        .current_dir(folder)
        .stdin(stdin)
        .stdout(stdout);
    command.output().unwrap().status.code().unwrap()
}

fn folder_with_puzzle() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("s"), PUZZLE).unwrap();
    folder
}

#[test]
fn the_input_is_never_the_output() {
    let folder = folder_with_puzzle();
    let (folder, path) = (folder.path(), folder.path().join("s"));
    fs::hard_link(&path, folder.join("link")).unwrap();
    let read = || File::open(&path).unwrap();
    let append = || File::options().append(true).open(&path).unwrap();

    assert_eq!(
        status(&["print", "-o", "s"], folder, read(), Stdio::null()),
        2
    );
    assert_eq!(
        status(
            &["print", "s", "-o", "link"],
            folder,
            Stdio::null(),
            Stdio::null()
        ),
        2
    );
    assert_eq!(
        status(&["print", "s", "-o", "-"], folder, Stdio::null(), append()),
        2
    );
    for command in ["convert", "solve", "rate", "explain", "trace"] {
        assert_eq!(
            status(&[command, "link"], folder, Stdio::null(), append()),
            2
        );
        assert_eq!(status(&[command], folder, read(), append()), 2);
    }
    assert_eq!(fs::read_to_string(&path).unwrap(), PUZZLE);
}

#[test]
fn the_outputs_folder_is_checked_before_the_input_is_read() {
    let folder = tempfile::tempdir().unwrap();
    for output in ["missing/out.pdf", "missing/", ""] {
        let path = folder.path().join(output);
        let mut child = crate::spawn(&["print", "-o", path.to_str().unwrap()]);
        let _still_open = child.stdin.take();
        assert_eq!(child.wait().unwrap().code(), Some(2), "{output}");
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[cfg(unix)]
#[test]
fn a_booklet_is_replaced_whole_or_not_at_all() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    use std::process::Command;

    let folder = folder_with_puzzle();
    let (old, link) = (
        folder.path().join("old.pdf"),
        folder.path().join("link.pdf"),
    );
    fs::write(&old, "%PDF old").unwrap();
    fs::set_permissions(&old, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&old, &link).unwrap();
    let print = |file_blocks: &str| {
        let script =
            format!("trap '' XFSZ; ulimit -f {file_blocks}; exec \"$0\" print s -o link.pdf");
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_sudoku-lab")]);
        shell
            .current_dir(folder.path())
            .output()
            .unwrap()
            .status
            .code()
    };

    assert_eq!(print("1"), Some(2));
    assert_eq!(fs::read(&old).unwrap(), b"%PDF old");
    assert_eq!(print("unlimited"), Some(0));
    assert!(fs::read(&old).unwrap().starts_with(b"%PDF") && link.is_symlink());
    assert_eq!(
        fs::metadata(&old).unwrap().permissions().mode() & 0o777,
        0o640
    );
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3);
}

#[test]
fn only_a_file_of_the_kind_being_written_is_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let commands: [(&[&str], &str); 6] = [
        (&["print"], "in.csv"),
        (&["print", "--pack", "easy:1"], "deal.pdf"),
        (&["worksheet"], "sheet.txt"),
        (&["draw"], "a.svg"),
        (&["draw", "--width", "200"], "a.png"),
        (&["draw", "--width", "200", "--step", "1"], "a.gif"),
    ];
    for (command, name) in commands {
        let path = folder.path().join(name);
        let args = [command, &["-o", path.to_str().unwrap()]].concat();
        let page = format!("<html><svg></svg>{PUZZLE}");
        for theirs in [PUZZLE, &page] {
            fs::write(&path, theirs).unwrap();
            let refused = run(&args, PUZZLE);
            assert!(
                refused.code == 2 && refused.stderr.contains("not replaced"),
                "{refused:?}"
            );
            assert_eq!(fs::read_to_string(&path).unwrap(), theirs);
        }
        fs::write(&path, "").unwrap();
        assert_eq!([(); 2].map(|()| run(&args, PUZZLE).code), [0, 0], "{name}");
    }
}

#[cfg(unix)]
#[test]
fn a_stream_that_the_shell_adds_to_is_added_to() {
    let folder = folder_with_puzzle();
    for redirection in [
        "/dev/stdout >> log",
        "/dev/stderr 2>> log",
        "/dev/fd/3 3>> log",
        "log >> log",
    ] {
        let script = format!("echo kept > log; exec \"$0\" print s -o {redirection}");
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_sudoku-lab")]);
        assert!(shell.current_dir(folder.path()).status().unwrap().success());
        let log = fs::read(folder.path().join("log")).unwrap();
        let has_pdf = log.windows(5).any(|it| it == b"\n%PDF");
        assert!(log.starts_with(b"kept\n") && has_pdf, "{redirection}");
    }
}

#[test]
fn escape_codes_never_reach_the_terminal() {
    let name = "a\u{1b}]0;b\u{7}\u{9b}2J";
    let titled =
        serde_json::json!({"size": 4, "title": name, "ruleset": name, "grid": [], "odd": []});
    let unknown = serde_json::json!({"size": 4, "odd": [], name: true});
    let classic = serde_json::json!({"puzzle": PUZZLE, "title": name, "author": name});
    let input = format!("{titled}\n{unknown}\n{classic}\n");
    let mut runs = vec![
        run(&["solve", name], ""),
        run(&["solve", "-", name], ""),
        run(&["convert", "--to", name], ""),
        run(&["print", "-o", &format!("{name}/out.pdf")], ""),
        run(&["solve"], &input),
    ];
    runs.extend(
        ["sdk", "opensudoku", "json", "fpuzzles"].map(|to| run(&["convert", "--to", to], &input)),
    );
    for run in runs {
        let shown = format!("{}{}", run.stdout, run.stderr);
        assert!(
            !shown.contains(|c: char| c.is_control() && c != '\n'),
            "{shown:?}"
        );
        assert!(shown.contains("2J"), "{shown:?}");
    }
}
