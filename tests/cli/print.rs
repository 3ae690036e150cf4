//! `print`

use std::fs;

use crate::batch::PUZZLE;
use crate::run;

#[test]
fn a_booklet_has_ratings_and_solutions() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out.pdf");
    let puzzles = run(
        &["generate", "-n", "3", "--difficulty", "easy", "--seed", "1"],
        "",
    )
    .stdout;
    let args = [
        "print",
        "-o",
        path.to_str().unwrap(),
        "--per-page",
        "2",
        "--solutions",
    ];
    let run = run(&args, format!("{puzzles}11\n{PUZZLE} # 数独\n"));
    assert_eq!((run.code, run.stdout.as_str()), (1, ""));
    for warning in [
        "invalid: line 4",
        "puzzle 4 has no unique solution",
        "puzzle 4 has letters",
    ] {
        assert!(run.stderr.contains(warning), "{}", run.stderr);
    }
    let pdf = String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned();
    assert!(pdf.starts_with("%PDF-") && pdf.contains("(Solutions) Tj"));
    assert_eq!(
        ["/Type /Page\n", "(Easy 1."].map(|text| pdf.matches(text).count()),
        [3, 3]
    );
}

#[test]
fn a_failure_overwrites_nothing() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let path = file.path().to_str().unwrap();
    fs::write(path, PUZZLE).unwrap();
    assert_eq!(run(&["print", path, "-o", path], "").code, 2);
    assert_eq!(run(&["print", "-o", path], "no puzzle here").code, 2);
    assert_eq!(run(&["print", "-o", path], &PUZZLE[1..]).code, 1);
    assert_eq!(
        run(&["print", "-o", path, "--per-page", "3"], PUZZLE).code,
        2
    );
    assert_eq!(fs::read_to_string(path).unwrap(), PUZZLE);
}
