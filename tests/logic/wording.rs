use sudoku_lab::levels::packs;
use sudoku_lab::logic::{Deduction, Technique, TechniqueSet, all_steps, next_step};
use sudoku_lab::{Candidate, House, Position};

use crate::levels::family_lessons;
use crate::walk::{assert_presentable, unique, walk};

/// Every step open in every lesson, and the solution of a puzzle that takes nested chains.
fn samples() -> Vec<(Position, Deduction)> {
    let mut samples = walk(&packs()[5].puzzles[3].puzzle());
    for position in family_lessons()
        .into_iter()
        .flat_map(|lesson| lesson.positions)
    {
        samples.extend(
            all_steps(&position, unique())
                .into_iter()
                .map(|step| (position.clone(), step)),
        );
    }
    samples
}

/// The numbers in `text` that do not follow one of `labels`, or continue such a list.
fn unlabelled_numbers<'a>(text: &'a str, labels: &[&str]) -> Vec<&'a str> {
    let (mut labelled, mut numbers) = (false, Vec::new());
    for word in text
        .split(' ')
        .map(|word| word.trim_end_matches([',', ':', '.']))
    {
        match word.parse::<usize>() {
            Ok(_) if !labelled => numbers.push(word),
            Err(_) if word != "and" => {
                labelled = labels.iter().any(|label| word.starts_with(label))
            }
            _ => {}
        }
    }
    numbers
}

#[test]
fn every_step_is_worded_and_drawn_from_its_own_cells() {
    let samples = samples();
    assert!(
        Technique::ALL
            .iter()
            .all(|&it| samples.iter().any(|(_, step)| step.technique == it))
    );
    for (position, step) in samples {
        let (pointer, text) = (step.pointer().to_string(), step.text().to_string());
        let lines: Vec<_> = step
            .consequences()
            .into_iter()
            .map(|line| line.text.to_string())
            .collect();
        assert!(pointer.contains(step.technique.title()) && !step.region().is_empty());
        assert_eq!(
            unlabelled_numbers(&pointer, &["row", "col", "box"]),
            [""; 0],
            "{pointer}"
        );

        assert!((2..=4).contains(&text.matches('.').count()), "{text}");
        assert!(
            text.starts_with(char::is_uppercase) && !text.contains("  "),
            "{text}"
        );
        for Candidate { cell, .. } in step.place.iter().chain(&step.remove) {
            assert!(
                text.contains(&cell.to_string()) || text.contains(&format!("{cell:?}")),
                "{text}"
            );
        }
        let all_words = [pointer, text, lines.concat()].concat();
        assert!(
            all_words
                .chars()
                .all(|it| it.is_ascii() || "–—…→≠×·’“”".contains(it)),
            "{all_words}"
        );

        assert_eq!(lines.is_empty(), step.technique != Technique::ForcingChain);
        for (number, line) in (1..).zip(&lines) {
            let mut cited = line
                .split("line ")
                .skip(1)
                .map(|rest| rest.split([' ', '.']).next().unwrap());
            assert!(
                cited.all(|cited| cited.parse::<usize>().unwrap() < number),
                "{line}"
            );
        }

        let linked = step.links.iter().flat_map(|link| [&link.from, &link.to]);
        for candidate in step.candidates.iter().chain(linked) {
            assert!(
                position
                    .candidates(candidate.cell)
                    .contains(candidate.digit),
                "{step:?}"
            );
        }
    }
}

#[test]
fn a_hidden_single_names_the_digits_that_do_the_ruling_out() {
    let step = next_step(&Position::of(&packs()[5].puzzles[0].puzzle()), unique()).unwrap();
    assert_eq!(
        step.pointer().to_string(),
        "Look for a Hidden Single in box 2: one digit has only one place left."
    );
    assert_eq!(
        step.text().to_string(),
        "Box 2 needs a 1, but the 1s at row 4, col 4 and row 9, col 5 rule out all but one of its \
         empty cells. The only place left for it is row 1, col 6."
    );
}

#[test]
fn a_pointer_to_almost_locked_sets_takes_in_a_set_of_one_cell() {
    let mut apart = 0;
    for position in family_lessons()
        .iter()
        .flat_map(|lesson| &lesson.positions)
        .step_by(3)
    {
        let options = unique().with_switched_off(!TechniqueSet::of(&[Technique::AlsXz]));
        for step in all_steps(position, options).iter().take(20) {
            assert_presentable(step, position);
            let housed = step.houses.iter().map(House::cells).collect();
            apart += usize::from(!step.cells.is_subset(housed));
        }
    }
    assert!(apart >= 5, "{apart}");
}

#[test]
fn every_technique_has_a_title_a_phrase_and_a_cue_of_its_own() {
    let catalogue = include_str!("../../assets/text/en/techniques.ftl");
    for id in ["technique-title", "technique-phrase", "cue-regular"] {
        let (_, rest) = catalogue.split_once(&format!("\n{id} =")).unwrap();
        let (message, _) = rest.split_once("\n    }").unwrap();
        for technique in Technique::ALL {
            assert!(
                message.contains(&format!("[{technique}]")),
                "{id}: {technique}"
            );
        }
    }
}
