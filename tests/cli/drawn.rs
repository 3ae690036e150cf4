//! Drawn puzzles, fog and short links.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::thread;

use crate::{program, run};

const UNCHECKED: &str = r#"{"size":4,"title":"Fort","fortress":[{"cell":"R1C1"}],"grid":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]]}"#;

#[test]
fn a_drawn_puzzle_has_only_its_setters_solution() {
    let checked = UNCHECKED.replacen('{', r#"{"solution":"2143341212344321","#, 1);
    let solved = run(&["solve"], &checked);
    assert_eq!((solved.code, &*solved.stdout), (0, "2143341212344321\n"));
    assert!(solved.stderr.contains("could not be checked") && solved.stderr.contains("fortress"));
    for (command, input, cause) in [
        ("solve", UNCHECKED, "has no solution"),
        ("rate", &checked, "trusted"),
        ("explain", &checked, "trusted"),
        ("trace", &checked, "trusted"),
    ] {
        let refused = run(&[command], input);
        assert!(
            refused.code == 1
                && refused.stdout.starts_with("invalid: ")
                && refused.stdout.contains(cause),
            "{refused:?}"
        );
    }
}

#[test]
fn fog_is_dealt_and_explained_from_what_is_lit() {
    let dealt = run(
        &[
            "generate",
            "--variant",
            "killer,fog",
            "--size",
            "6",
            "--seed",
            "1",
        ],
        "",
    )
    .stdout;
    assert!(dealt.contains("foglight"));
    let explained = run(&["explain", "--json"], &dealt);
    assert!(
        explained.code == 0 && explained.stdout.contains(r#""solved":true"#),
        "{explained:?}"
    );
    let mut dark: serde_json::Value = serde_json::from_str(&dealt).unwrap();
    dark["foglight"] = serde_json::json!([]);
    dark["negative"] = serde_json::json!(["foglight"]);
    assert!(
        run(&["explain", "--json"], dark.to_string())
            .stdout
            .contains(r#""steps":[]"#)
    );
}

/// A proxy on loopback stands for the network, and refuses whatever it is asked.
#[test]
fn only_fetch_uses_the_network_and_only_for_sudokupad() {
    let proxy = TcpListener::bind("127.0.0.1:0").unwrap();
    let (address, file) = (
        proxy.local_addr().unwrap(),
        tempfile::NamedTempFile::new().unwrap(),
    );
    std::fs::write(&file, "https://app.crackingthecryptic.com/sudoku/abc12\n").unwrap();
    let solve = |flags: &[&str]| {
        let mut command = program();
        command
            .env("ALL_PROXY", format!("http://{address}"))
            .env_remove("NO_PROXY")
            .env_remove("no_proxy");
        String::from_utf8(
            command
                .arg("solve")
                .args(flags)
                .arg(file.path())
                .output()
                .unwrap()
                .stdout,
        )
        .unwrap()
    };
    assert!(solve(&[]).contains("--fetch"));
    proxy.set_nonblocking(true).unwrap();
    assert!(proxy.accept().is_err());
    proxy.set_nonblocking(false).unwrap();
    let asked = thread::spawn(move || {
        let (mut stream, _) = proxy.accept().unwrap();
        let request = BufReader::new(&stream).lines().next().unwrap().unwrap();
        stream
            .write_all(b"HTTP/1.1 502 Bad Gateway\r\n\r\n")
            .unwrap();
        request
    });
    let line = solve(&["--fetch"]);
    assert!(
        line.contains("open https://sudokupad.app/api/puzzle/abc12 in a browser"),
        "{line}"
    );
    assert_eq!(asked.join().unwrap(), "CONNECT sudokupad.app:443 HTTP/1.1");
}
