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
    assert!(pdf.starts_with("%PDF-") && pdf.contains("/Title (Solutions)"));
    assert_eq!(pdf.matches("/Type /Page\n").count(), 3);
}

#[test]
fn a_booklet_named_as_a_picture_is_said_to_be_a_pdf() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out.PNG");
    let run = run(
        &["print", "--pack", "easy:1", "-o", path.to_str().unwrap()],
        "",
    );
    assert_eq!(run.code, 0);
    assert!(run.stderr.contains("is a PDF; `draw`"), "{}", run.stderr);
}

fn print(args: &str) -> tempfile::NamedTempFile {
    let file = tempfile::NamedTempFile::new().unwrap();
    let start = ["print", "-o", file.path().to_str().unwrap()];
    let run = run(
        &start.into_iter().chain(args.split(' ')).collect::<Vec<_>>(),
        "ignored",
    );
    assert_eq!((run.code, run.stderr.as_str()), (0, ""));
    file
}

#[test]
fn puzzles_can_be_dealt_and_taken_from_packs() {
    let args = "--deal 2:easy --deal 1:6x6:killer,diagonal:easy --pack hard:1-2,50 --pack 4x4 --seed 3 --per-page 1";
    let pdf = |args: &str| String::from_utf8_lossy(&fs::read(print(args)).unwrap()).into_owned();
    let pages = |more: &str| {
        pdf(&format!("{args}{more}"))
            .matches("/Type /Page\n")
            .count()
    };
    assert_eq!(pdf(args), pdf(args));
    assert_eq!(
        ["", " --cover", " --title A", " --author B --no-cover"].map(pages),
        [18, 19, 19, 18]
    );
}

#[test]
fn a_bad_order_says_what_could_be_had() {
    for (flag, value, help) in [
        ("--deal", "hard", "how many"),
        ("--deal", "0", "how many"),
        ("--deal", "2:tough", "or name a level"),
        ("--deal", "2:master:4", "easy"),
        ("--deal", "2:easy:hard", "one level"),
        ("--deal", "10001", "at most 10000"),
        ("--pack", "mine", "killer"),
        ("--pack", "killer:13", "1 to 12"),
        ("--pack", "easy:5-2", "1 to 50"),
    ] {
        let run = run(&["print", "-o", "-", flag, value], "");
        assert!(
            run.code == 2 && run.stderr.contains(help),
            "{value}: {}",
            run.stderr
        );
    }
}

/// What one of Poppler's programs makes of a PDF. It must have no complaint.
pub fn poppler(program: &str, pdf: &std::path::Path, more: &[&str]) -> String {
    let output = std::process::Command::new(program)
        .arg(pdf)
        .args(more)
        .output()
        .unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
#[ignore = "needs poppler-utils"]
fn another_program_finds_the_fonts_and_reads_the_names() {
    let file = print("--pack easy:1 --title Ωμέγα-Кубок --author Łukasz-Nguyễn --solutions");
    let read = |program, more| poppler(program, file.path(), more);
    let (text, fonts) = (read("pdftotext", &["-"][..]), read("pdffonts", &[]));
    assert_eq!(
        ["Ωμέγα-Кубок", "Łukasz-Nguyễn", "Easy 1."].map(|it| text.matches(it).count()),
        [3, 3, 1]
    );
    // Embedded, a subset, and with its characters.
    assert_eq!(
        (fonts.lines().count(), fonts.matches("yes yes yes").count()),
        (4, 2),
        "{fonts}"
    );
}

#[test]
fn a_failure_overwrites_nothing() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let path = file.path().to_str().unwrap();
    fs::write(path, PUZZLE).unwrap();
    assert_eq!(run(&["print", path, "-o", path], "").code, 2);
    assert_eq!(fs::read_to_string(path).unwrap(), PUZZLE);
    fs::write(path, "%PDF old").unwrap();
    assert_eq!(run(&["print", "-o", path], "no puzzle here").code, 2);
    assert_eq!(run(&["print", "-o", path], &PUZZLE[1..]).code, 1);
    assert_eq!(
        run(&["print", "-o", path, "--per-page", "3"], PUZZLE).code,
        2
    );
    assert_eq!(fs::read_to_string(path).unwrap(), "%PDF old");
}
