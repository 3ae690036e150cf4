//! `draw` and `worksheet`.

use std::fs;
use std::path::Path;

use crate::{Run, run};

const EXAMPLE: &str =
    "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";
const KILLER: &str = r#"{"size":4,"killercage":[{"cells":["R1C1","R1C2"],"value":"3"}]}"#;

fn make(command: &str, file: &Path, options: &str, input: &str) -> Run {
    let args = [command, "-o", file.to_str().unwrap()].into_iter();
    run(
        &args.chain(options.split_whitespace()).collect::<Vec<_>>(),
        input,
    )
}

fn draw(name: &str, options: &str, input: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let run = make("draw", &folder.path().join(name), options, input);
    assert_eq!((run.code, run.stderr.as_str()), (0, ""));
    fs::read(folder.path().join(name)).unwrap()
}

/// The words of a well-formed SVG.
fn words(svg: &[u8]) -> Vec<String> {
    let (mut reader, mut words) = (quick_xml::Reader::from_reader(svg), Vec::new());
    loop {
        match reader.read_event().unwrap() {
            quick_xml::events::Event::Text(text) => words.push(text.trim().to_owned()),
            quick_xml::events::Event::Eof => return words,
            _ => {}
        }
    }
}

fn png(bytes: &[u8]) -> (u32, Vec<u8>) {
    let mut reader = png::Decoder::new(bytes).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size()];
    (reader.next_frame(&mut pixels).unwrap().width, pixels)
}

#[test]
fn an_svg_has_the_puzzle_or_the_step_and_its_panels() {
    let digits: String = words(&draw("a.svg", "", EXAMPLE))
        .into_iter()
        .filter(|it| it.len() == 1)
        .collect();
    assert_eq!(digits, EXAMPLE.replace('.', ""));
    assert!(words(&draw("a.SVG", "", KILLER)).contains(&"3".to_owned()));
    let step = words(&draw(
        "a.svg",
        "--step 2217 --show board,stack,tree,code --code rust",
        EXAMPLE,
    ));
    for expected in [
        "Erase 3 from row 5, col 5.",
        "Step 2,217 / 3,362",
        "Call stack",
        "Search tree",
        "returned false",
    ] {
        assert!(
            step.iter().any(|it| it == expected),
            "{expected} in {step:?}"
        );
    }
}

#[test]
fn a_gif_has_a_frame_for_each_step_and_ends_as_the_png_of_its_last() {
    let panels = "--show board,stack,tree,code --width 600";
    let gif = draw("a.gif", &format!("--step 0..40 {panels}"), EXAMPLE);
    let (width, still) = png(&draw("a.png", &format!("--step 40 {panels}"), EXAMPLE));
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let (mut decoder, mut screen, mut frames) = (
        options.read_info(&gif[..]).unwrap(),
        vec![0; still.len()],
        0,
    );
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let below = screen[3 * usize::from(frame.top) * width as usize..].chunks_mut(3);
        for (old, new) in below.zip(frame.buffer.chunks(4)).filter(|it| it.1[3] > 0) {
            old.copy_from_slice(&new[..3]);
        }
        frames += 1;
    }
    assert_eq!((width, frames), (600, 41));
    let errors = || {
        screen
            .iter()
            .zip(&still)
            .map(|(a, b)| usize::from(a.abs_diff(*b)))
    };
    assert!(errors().max() < Some(48) && errors().sum::<usize>() < still.len() / 2);
}

#[test]
fn what_cannot_be_drawn_is_refused_and_leaves_the_file_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    for (command, name, options, input, code, why) in [
        (
            "draw",
            "a.gif",
            "--step 9..3",
            EXAMPLE,
            2,
            "ends before it starts",
        ),
        ("draw", "a.gif", "--step -1..3", EXAMPLE, 2, "give a step"),
        ("draw", "a.gif", "--step 3..", EXAMPLE, 2, "give a step"),
        (
            "draw",
            "a.gif",
            "--step 0..1000",
            EXAMPLE,
            2,
            "at most 1000 frames",
        ),
        (
            "draw",
            "a.gif",
            "--step 0..18446744073709551615 --moves",
            EXAMPLE,
            2,
            "at most 1000 frames",
        ),
        (
            "draw",
            "a.gif",
            "--step 3000..3363",
            EXAMPLE,
            2,
            "ends at step 3362",
        ),
        ("draw", "a.png", "--step 1..2", EXAMPLE, 2, "needs a .gif"),
        ("draw", "a.jpg", "", EXAMPLE, 2, "must end in"),
        (
            "draw",
            "a.svg",
            "--show board,heap",
            EXAMPLE,
            2,
            "not a panel",
        ),
        ("draw", "a.svg", "--show matrix", EXAMPLE, 2, "dlx"),
        ("draw", "a.svg", "--strategy dlx", KILLER, 2, "exact cover"),
        ("draw", "a.svg", "", "", 2, "holds no puzzle"),
        (
            "draw",
            "a.svg",
            "",
            &EXAMPLE.replace('9', "3"),
            1,
            "invalid",
        ),
        (
            "worksheet",
            "a.pdf",
            "--step 3362",
            EXAMPLE,
            2,
            "ends at step 3362",
        ),
        ("worksheet", "a.pdf", "--moves 16", EXAMPLE, 2, "1..=15"),
    ] {
        let file = folder.path().join(name);
        let old: &[u8] = match name.rsplit('.').next() {
            Some("gif") => b"GIF89a old",
            Some("png") => b"\x89PNG old",
            Some("pdf") => b"%PDF old",
            _ => b"<svg>old",
        };
        fs::write(&file, old).unwrap();
        let run = make(command, &file, options, input);
        assert!(
            run.code == code && run.stderr.contains(why),
            "{options}: {run:?}"
        );
        assert_eq!(fs::read(file).unwrap(), old);
    }
}

#[test]
#[ignore = "needs poppler-utils"]
fn a_worksheet_asks_from_the_step_given() {
    let file = tempfile::NamedTempFile::new().unwrap();
    assert_eq!(
        make("worksheet", file.path(), "--step 2217 --moves 3", EXAMPLE).code,
        0
    );
    let text = crate::print::poppler("pdftotext", file.path(), &["-"]);
    assert!(
        text.contains("after step 2,217") && text.contains("the next 3 moves"),
        "{text}"
    );
}

#[test]
fn draws_a_replay_and_names_its_fault() {
    let solved = "41.2....2.1.142.\n1 3 3\n2 1 3\n2 2 2\n2 3 4\n2 4 1\n3 2 3\n3 4 4\n4 4 3";
    let shown = words(&draw(
        "a.svg",
        "--replay - --step 2 --show board,code,stack,tree,flame",
        solved,
    ));
    assert!(
        ["Place 3 at row 2, col 1.", "2 1 3"]
            .iter()
            .all(|it| shown.contains(&it.to_string()))
    );
    assert!(draw("a.gif", "--replay - --step 0..2 --width 200", solved).starts_with(b"GIF8"));

    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.svg");
    let drawn = make(
        "draw",
        &file,
        "--replay - --step 1",
        &solved.replace("1 3 3", "1 3 4"),
    );
    assert!(drawn.code == 1 && drawn.stderr.contains("line 2") && file.exists());
}
