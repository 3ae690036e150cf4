//! `--lang`

use serde_json::Value;

use crate::run;

const PUZZLE: &str =
    "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";

/// Takes the sentences out of `json`, and leaves all that a script would read.
fn take_sentences(json: &mut Value, sentences: &mut Vec<Value>) {
    match json {
        Value::Array(items) => items
            .iter_mut()
            .for_each(|it| take_sentences(it, sentences)),
        Value::Object(fields) => {
            sentences.extend(fields.remove("text"));
            fields
                .values_mut()
                .for_each(|it| take_sentences(it, sentences));
        }
        _ => {}
    }
}

#[test]
fn only_sentences_change() {
    let input = format!("{PUZZLE}\n11\n{:.<16}\n", "12");
    for command in [
        &["explain", "--json"][..],
        &["trace", "--json", "--limit", "50"],
    ] {
        let output = |lang: &[&str]| {
            let run = run(&[command, lang].concat(), &input);
            let (mut json, mut sentences) = (
                run.stdout
                    .lines()
                    .map(|it| it.parse::<Value>().unwrap())
                    .collect(),
                Vec::new(),
            );
            take_sentences(&mut json, &mut sentences);
            ((run.code, run.stderr, json), sentences)
        };
        let english = output(&[]);
        for code in ["de", "es", "fr", "ja"] {
            let other = output(&["--lang", code]);
            assert_eq!(other.0, english.0);
            assert!(other.1.len() > 40 && other.1.iter().zip(&english.1).all(|(a, b)| a != b));
        }
    }
}

#[test]
fn a_japanese_booklet_embeds_its_own_font() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let run = run(
        &[
            "print",
            "--lang",
            "ja",
            "--title",
            "数独",
            "-o",
            file.path().to_str().unwrap(),
        ],
        PUZZLE,
    );
    assert_eq!((run.code, run.stderr.as_str()), (0, ""));
    let pdf = String::from_utf8_lossy(&std::fs::read(file).unwrap()).into_owned();
    assert!(
        pdf.contains("+NotoSansCJKjp-Bold") && pdf.contains("/Lang (ja)") && pdf.len() < 60_000
    );
}

#[test]
fn an_unknown_language_is_refused_with_the_list() {
    let run = run(&["explain", "--lang", "xx"], PUZZLE);
    assert!(
        run.code == 2 && run.stderr.contains("en, de, es, fr, ja"),
        "{}",
        run.stderr
    );
}
