//! Chains that a player draws.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use sudoku_lab::levels::{Subject, lessons};
use sudoku_lab::logic::{Family, Link, Node, Technique, Verdict, check_chain, family_steps};
use sudoku_lab::puzzle::{Candidate, Cell, CellSet, Digit, Position, Puzzle};
use sudoku_lab::solve::solve;

use crate::walk::{assert_presentable, assert_sound, unique};

fn positions(family: Family) -> Vec<Position> {
    let mut all = lessons().into_iter();
    all.find(|it| it.subject == Subject::Family(family))
        .unwrap()
        .positions
}

fn link([from, to]: [Node; 2], strong: bool) -> Link {
    if strong {
        Link::strong(from, to)
    } else {
        Link::weak(from, to)
    }
}

#[test]
fn a_hint_s_chain_proves_the_same_in_any_order_and_direction() {
    let (mut rng, mut checked) = (Xoshiro256PlusPlus::seed_from_u64(1), 0);
    for family in [Family::SingleDigit, Family::Chains, Family::GroupedChains] {
        for position in positions(family) {
            let solution = solve(position.puzzle()).unique().unwrap();
            let mut steps = family_steps(&position, unique(), family);
            steps.retain(|it| {
                ![Technique::DeathBlossom, Technique::AlsChain].contains(&it.technique)
            });
            for step in steps.iter().take(30) {
                let mut links = step.links.clone();
                links.shuffle(&mut rng);
                for it in links.iter_mut().filter(|_| rng.random()) {
                    *it = link([it.ends()[1], it.ends()[0]], it.strong);
                }
                let Verdict::Proves(proved) = check_chain(&position, &links) else {
                    panic!("{}: {}", step.text(), check_chain(&position, &links).text());
                };
                assert_sound(&proved, &position, &solution);
                assert_presentable(&proved, &position);
                // The links do not say which of several sets a loop runs through.
                if step.groups.is_empty() {
                    assert!(
                        step.remove.iter().all(|it| proved.remove.contains(it)),
                        "{}",
                        step.text()
                    );
                    assert_eq!(proved.place, step.place);
                }
                checked += 1;
            }
        }
    }
    assert!(checked > 100);
}

#[test]
fn random_links_never_prove_a_falsehood() {
    let (mut rng, mut proved) = (Xoshiro256PlusPlus::seed_from_u64(2), 0);
    for position in positions(Family::Chains) {
        let solution = solve(position.puzzle()).unique().unwrap();
        let in_cell = |cell| {
            position
                .candidates(cell)
                .iter()
                .map(move |it| Candidate::new(cell, it))
        };
        let all: Vec<_> = position
            .digits()
            .blanks()
            .iter()
            .flat_map(in_cell)
            .collect();
        for _ in 0..150 {
            let (mut at, mut links) = (*all.choose(&mut rng).unwrap(), Vec::new());
            // Goes on by any link that is accepted, strong and weak by turns.
            while links.len() < 9 {
                let peers = position.rules().peers(at.cell);
                let mut near = all.clone();
                near.retain(|it| {
                    it.cell == at.cell || (it.digit == at.digit && peers.contains(it.cell))
                });
                near.shuffle(&mut rng);
                let with = |next: Candidate| {
                    let added = link([at.into(), next.into()], links.len() % 2 == 0);
                    [&links[..], &[added]].concat()
                };
                let holds = |&next: &Candidate| {
                    let verdict = check_chain(&position, &with(next));
                    if let Verdict::Proves(step) = &verdict {
                        assert_sound(step, &position, &solution);
                        proved += 1;
                    }
                    !matches!(verdict, Verdict::Flawed { .. })
                };
                let is_new = |it: &Candidate| links.iter().all(|link: &Link| link.from != *it);
                let accepted: Vec<_> = near.into_iter().filter(holds).filter(is_new).collect();
                let Some(&next) = accepted.first() else { break };
                (links, at) = (with(next), next);
            }
        }
    }
    assert!(proved > 5, "{proved}");
}

#[test]
fn each_flaw_is_named_with_its_link() {
    let position = Position::of(&Puzzle::plain("12..............".parse().unwrap()));
    let at = |row: usize, column: usize, digit| {
        Candidate::new(
            Cell::at(row - 1, column - 1).unwrap(),
            Digit::new(digit).unwrap(),
        )
    };
    let (a, b, c, d) = (at(1, 3, 3), at(1, 4, 3), at(1, 4, 4), at(3, 4, 3));
    let nowhere = Node::new(a.digit, CellSet::EMPTY);
    let cases = [
        (vec![], None, "Draw a strong link to start a chain."),
        (
            vec![Link::strong(a, a)],
            Some(0),
            "A link needs two different ends.",
        ),
        (
            vec![Link::weak(a, nowhere)],
            Some(0),
            "A link needs two different ends.",
        ),
        (
            vec![Link::strong(a, at(1, 4, 1))],
            Some(0),
            "1 is not a candidate at row 1, col 4",
        ),
        (
            vec![Link::strong(a, at(16, 16, 16))],
            Some(0),
            "is not a candidate",
        ),
        (
            vec![Link::strong(a, b), Link::strong(b, d)],
            Some(1),
            "r1c4 = 3 and r3c4 = 3 is not strong",
        ),
        (
            vec![Link::weak(a, d)],
            Some(0),
            "r1c3 = 3 and r3c4 = 3 is not weak",
        ),
        (
            vec![Link::strong(a, b), Link::weak(b, c), Link::weak(b, d)],
            Some(2),
            "Three links meet at r1c4 = 3",
        ),
        (
            vec![Link::strong(a, b), Link::weak(d, at(3, 4, 4))],
            Some(1),
            "do not all join up",
        ),
        (
            vec![Link::weak(a, b), Link::weak(b, c)],
            Some(1),
            "strong and weak by turns",
        ),
    ];
    for (links, index, words) in cases {
        let verdict = check_chain(&position, &links);
        assert!(
            matches!(verdict, Verdict::Flawed { link, .. } if link == index),
            "{verdict:?}"
        );
        assert!(
            verdict.text().to_string().contains(words),
            "{}",
            verdict.text()
        );
    }
    assert_eq!(
        check_chain(&position, &[Link::strong(a, at(1, 3, 4))])
            .text()
            .to_string(),
        "The chain holds, so r1c3 = 3 or r1c3 = 4, but that rules nothing out."
    );
}
