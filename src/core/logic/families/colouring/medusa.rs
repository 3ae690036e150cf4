//! 3D Medusa: one cluster of several digits, joined through cells with two candidates as well.

use crate::logic::families::chains::partners;
use crate::logic::families::prelude::*;

/// Candidates of which one colour is all true, and the other all false.
#[derive(Clone, Debug)]
struct Medusa {
    colours: [Vec<Candidate>; 2],
    links: Vec<Link>,
}

/// Why a colour cannot be the true one.
#[derive(Clone, Copy, Debug)]
enum Fault {
    /// Two of its candidates rule each other out.
    Clash([Candidate; 2]),
    Empties(Cell),
}

#[derive(Debug)]
struct Verdict {
    start: Cell,
    fault: Option<Fault>,
}

pub fn find(board: &Board, steps: &mut Steps) {
    let mut coloured = CandidateSet::default();
    // A cluster has several digits only if it passes through a cell with two candidates.
    for start in board.select(board.bivalue(), DigitSet::ALL) {
        if coloured.contains(start) {
            continue;
        }
        let medusa = Medusa::grow(board, start, &mut coloured);
        if medusa.links.len() < 3 {
            continue;
        }
        let rivals = medusa.colours.each_ref().map(|colour| {
            CandidateSet::rivals_of(board, &Vec::from_iter(colour.iter().map(|&it| it.into())))
        });
        for (colour, rivals) in medusa.colours.iter().zip(&rivals) {
            if let Some(fault) = fault(board, colour, rivals) {
                medusa.offer(Some(fault), colour.clone(), steps);
            }
        }
        let mut trapped = rivals[0].shared_with(&rivals[1], board);
        trapped.retain(|it| !medusa.colours.iter().any(|colour| colour.contains(it)));
        medusa.offer(None, trapped, steps);
    }
}

fn fault(board: &Board, colour: &[Candidate], rivals: &CandidateSet) -> Option<Fault> {
    if let Some(&one) = colour.iter().find(|&&it| rivals.contains(it)) {
        let own = CandidateSet::rivals_of(board, &[one.into()]);
        let &other = colour.iter().find(|&&it| own.contains(it))?;
        return Some(Fault::Clash([one, other]));
    }
    let is_emptied = |&cell: &Cell| {
        (board.candidates(cell).iter()).all(|digit| rivals.contains(Candidate::new(cell, digit)))
    };
    board.empty().iter().find(is_emptied).map(Fault::Empties)
}

impl Medusa {
    fn grow(board: &Board, start: Candidate, coloured: &mut CandidateSet) -> Self {
        let (mut colours, mut links) = ([vec![start], Vec::new()], Vec::new());
        let mut waiting = vec![(start, 1)];
        coloured.insert(start);
        while let Some((from, opposite)) = waiting.pop() {
            for to in partners(board, from) {
                if !coloured.contains(to) {
                    coloured.insert(to);
                    colours[opposite].push(to);
                    waiting.push((to, 1 - opposite));
                    links.push(Link::strong(from, to));
                }
            }
        }
        colours.iter_mut().for_each(|it| it.sort_unstable());
        Self { colours, links }
    }

    fn offer(&self, fault: Option<Fault>, remove: Vec<Candidate>, steps: &mut Steps) {
        let (technique, size) = (Technique::Medusa, self.links.len() + 1);
        let (rating, start) = (technique.rating().lengthened(size), self.links[0].from.cell);
        steps.offer(rating, size, || {
            let candidates = self.colours.concat();
            Deduction {
                remove,
                cells: words::cells_of(&candidates),
                candidates,
                links: self.links.clone(),
                colours: self.colours.to_vec(),
                ..Deduction::new(technique, rating, Verdict { start, fault })
            }
        });
    }
}

impl Proof for Verdict {
    fn focus(&self) -> Focus {
        Focus::Cell(self.start)
    }

    fn text(&self, step: &Deduction) -> Message {
        let is = |it: &Candidate| words::claim(CellSet::only(it.cell), it.digit, true);
        let colour = |index| Value::all(step.colours.get(index).into_iter().flatten().map(is));
        let colours = message!("medusa-colours", one = colour(0), other = colour(1));
        let removal = words::removal(&step.remove);
        match self.fault {
            None => message!("medusa-trap", colours, removal),
            Some(Fault::Clash(twins)) => {
                let twins = Value::all(twins.iter().map(is));
                message!("medusa-clash", colours, twins, removal)
            }
            Some(Fault::Empties(cell)) => {
                message!("medusa-empties", colours, cell = words::cell(cell), removal)
            }
        }
    }
}
