//! Death Blossom: whichever digit a stem cell takes, it takes that from one almost locked set, a
//! petal, which must then hold all its others.

use super::als::{self, Als};
use super::prelude::*;

#[derive(Debug)]
struct Blossom {
    stem: Cell,
    digits: DigitSet,
    /// One for each of the stem's digits.
    petals: Vec<Als>,
}

/// Petals for the stem's first few digits.
struct Bud {
    petals: Vec<usize>,
    size: usize,
    /// A bit for each of the first petal's targets that all the petals rule out.
    targets: u128,
}

fn rating(size: usize) -> Rating {
    (Technique::DeathBlossom.rating()).plus(size.saturating_sub(5))
}

pub fn task(board: &Board, steps: &Steps, budget: &mut Budget) -> Task {
    let sets = als::all_sets(board, als::largest_of_many(steps), budget);
    // With two candidates it is an ALS-XY-Wing, which a shorter list leaves to that technique.
    let fewest = if steps.is_full_list() { 2 } else { 3 };
    let mut stems = board.empty().iter();
    let (mut stem, mut petals, mut firsts) = (Cell::FIRST, Vec::new(), Vec::new());
    Box::new(move |board, steps, budget| {
        if let Some(first) = firsts.pop() {
            budget.spend(1 + grow(board, stem, &sets, first, &petals, steps) / 32);
        } else if let Some(next) = stems.find(|&it| board.candidates(it).len() >= fewest) {
            let exposing = |digit| {
                let exposes = |&index: &usize| sets[index].exposed(digit).contains(next);
                let apart = |&index: &usize| !sets[index].cells.contains(next);
                (0..sets.len()).filter(exposes).filter(apart).collect()
            };
            budget.spend(1 + sets.len() / 64);
            (stem, petals) = (next, board.candidates(next).iter().map(exposing).collect());
            firsts = petals.remove(0);
        } else {
            return std::task::Poll::Ready(());
        }
        std::task::Poll::Pending
    })
}

/// Offers the blossoms of the `first` petal and one from each list of `others`. Returns how many
/// petals it tried.
fn grow(
    board: &Board,
    stem: Cell,
    sets: &[Als],
    first: usize,
    others: &[Vec<usize>],
    steps: &mut Steps,
) -> usize {
    let digits = board.candidates(stem);
    let exposed = |digit| board.select_digit(sets[first].exposed(digit), digit);
    let targets = (sets[first].digits - digits).iter().flat_map(exposed);
    let targets: Vec<_> = targets.take(128).collect();
    let ruled_out = |set: &Als| {
        let bit = |it: &Candidate| u128::from(set.exposed(it.digit).contains(it.cell));
        targets.iter().rev().fold(0, |bits, it| bits << 1 | bit(it))
    };
    let mut buds = vec![Bud {
        petals: vec![first],
        size: 1 + sets[first].size,
        targets: ruled_out(&sets[first]),
    }];
    let mut tried = 0;
    for petals in others {
        let mut grown: Vec<Bud> = Vec::new();
        for &petal in petals.iter().filter(|_| !buds.is_empty()) {
            let ruled_out = ruled_out(&sets[petal]);
            tried += 1;
            for bud in &buds {
                let (targets, size) = (bud.targets & ruled_out, bud.size + sets[petal].size);
                let is_as_good = |it: &Bud| it.targets == targets && it.size <= size;
                if targets != 0 && steps.wants(rating(size), size) && !grown.iter().any(is_as_good)
                {
                    grown.retain(|it| it.targets != targets);
                    let petals = [&bud.petals[..], &[petal]].concat();
                    grown.push(Bud {
                        petals,
                        size,
                        targets,
                    });
                }
            }
        }
        buds = grown;
    }
    for bud in buds {
        let is_hit = |&(bit, _): &(usize, &Candidate)| bud.targets >> bit & 1 != 0;
        let remove = targets.iter().enumerate().filter(is_hit).map(|(_, &it)| it);
        steps.offer(rating(bud.size), bud.size, || {
            let petals = bud.petals.iter().map(|&index| sets[index]).collect();
            Blossom {
                stem,
                digits,
                petals,
            }
            .deduction(board, rating(bud.size), remove.collect())
        });
    }
    tried
}

impl Blossom {
    fn deduction(self, board: &Board, rating: Rating, remove: Vec<Candidate>) -> Deduction {
        let removed: DigitSet = remove.iter().map(|it| it.digit).collect();
        let mut candidates = board.select(CellSet::only(self.stem), self.digits);
        let mut links = Vec::new();
        for (digit, petal) in self.digits.iter().zip(&self.petals) {
            let entry = petal.node(board, digit);
            links.push(Link::weak(Candidate::new(self.stem, digit), entry));
            links.extend(
                removed
                    .iter()
                    .map(|it| Link::strong(entry, petal.node(board, it))),
            );
            candidates.extend(board.select(petal.cells, removed.with(digit)));
        }
        let groups: Vec<_> = self.petals.iter().map(|it| it.cells).collect();
        Deduction {
            remove,
            cells: groups.iter().copied().collect::<CellSet>().with(self.stem),
            groups,
            candidates,
            links,
            ..Deduction::new(Technique::DeathBlossom, rating, self)
        }
    }
}

impl Proof for Blossom {
    fn focus(&self) -> Focus {
        Focus::Cell(self.stem)
    }

    fn text(&self, step: &Deduction) -> Message {
        let removed = Value::all(step.remove.iter().map(|it| it.digit).collect::<DigitSet>());
        let case = |(digit, letter): (Digit, char)| {
            message!("blossom-case", digit, letter = letter.to_string())
        };
        let seen = message!("seen-all-sets", removed = removed.clone());
        message!(
            "death-blossom",
            groups = als::describe(&self.petals),
            stem = words::cell(self.stem),
            cases = Value::any(self.digits.iter().zip('A'..).map(case)),
            removed,
            removal = words::removal_seeing(&step.remove, seen)
        )
    }
}
