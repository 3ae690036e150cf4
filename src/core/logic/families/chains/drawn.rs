//! Checking a chain that a player has drawn.

use super::chain::Chain;
use super::kind::{Kind, Shape, weight};
use crate::logic::families::als::{self, Als};
use crate::logic::families::prelude::*;
use crate::logic::sight;
use crate::puzzle::Position;

/// What [`check_chain`] makes of some links.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// They hold, and make this step.
    Proves(Box<Deduction>),
    /// They hold, and make a chain, but it changes nothing. The sentence says what it shows.
    Idle(Message),
    /// They make no chain.
    #[non_exhaustive]
    Flawed {
        /// The place in the list of the first link at fault, if one is.
        link: Option<usize>,
        /// What is wrong, as a sentence.
        reason: Message,
    },
}

impl Verdict {
    /// The verdict in words.
    pub fn text(&self) -> Message {
        match self {
            Self::Proves(step) => step.text(),
            Self::Idle(text) | Self::Flawed { reason: text, .. } => text.clone(),
        }
    }

    fn flawed(link: Option<usize>, reason: Message) -> Self {
        Self::Flawed { link, reason }
    }
}

/// A link that holds, as it is met along the line.
#[derive(Clone, Copy)]
struct Joint {
    index: usize,
    ends: [Node; 2],
    is_strong: bool,
    /// A link drawn as strong may be weak as well, and serve as that.
    is_weak: bool,
    set: Option<Als>,
}

/// Whether `links` hold in `position`, and what they prove. They may come in any order and either
/// way round, but must make one line or one loop. Weak links from the ends to what the chain removes
/// may be drawn or left out. It takes less than a slice of other work.
pub fn check_chain(position: &Position, links: &[Link]) -> Verdict {
    let board = Board::new(position);
    let line = match joints(&board, links).and_then(lined_up) {
        Ok(line) => line,
        Err(verdict) => return verdict,
    };
    let (count, mut best) = (line.len(), None::<(Chain, Vec<Candidate>)>);
    let is_loop = line[0].ends[0] == line[count - 1].ends[1];
    for length in (count.saturating_sub(2)..=count)
        .rev()
        .filter(|it| it % 2 == 1)
    {
        let starts = if is_loop {
            0..count
        } else {
            0..count - length + 1
        };
        for start in starts {
            let run: Vec<_> = line.iter().cycle().skip(start).take(length).collect();
            if !(run.iter().zip(0..)).all(|(it, at)| [it.is_strong, it.is_weak][at % 2]) {
                continue;
            }
            let shape = match count - length {
                0 if is_loop && run[0].ends[0].single().is_some() => Shape::Returning,
                1 if is_loop && line[(start + length) % count].is_weak => Shape::Loop,
                _ => Shape::Open,
            };
            let chain = chain_of(&run, shape);
            let remove = chain.removals(&board);
            if best
                .as_ref()
                .is_none_or(|best| best.1.is_empty() && !remove.is_empty())
            {
                best = Some((chain, remove));
            }
        }
    }
    match best {
        Some((chain, remove)) if remove.is_empty() && chain.shape != Shape::Returning => {
            let ends = [chain.nodes[0], chain.nodes[chain.nodes.len() - 1]];
            let [first, last] = ends.map(|it| words::claim(it.cells, it.digit, true));
            Verdict::Idle(message!("chain-idle", first, last))
        }
        Some((chain, remove)) => {
            let weight = chain.sets.iter().flatten().map(weight).sum();
            let rating = chain.kind.rating(chain.sets.len(), chain.shape, weight);
            let mut step = chain.deduction(rating, remove);
            step.remove.sort_unstable();
            sight::annotate(&mut step, &board);
            Verdict::Proves(Box::new(step))
        }
        None => {
            let stalls = |pair: &&[Joint]| !pair[0].is_strong && !pair[1].is_strong;
            let link = line.windows(2).find(stalls).map(|pair| pair[1].index);
            Verdict::flawed(link, message!("chain-not-alternating"))
        }
    }
}

/// Checks each link on its own.
fn joints(board: &Board, links: &[Link]) -> Result<Vec<Joint>, Verdict> {
    let (mut joints, mut sets) = (Vec::new(), None);
    for (index, link) in links.iter().enumerate() {
        let ends @ [from, to] = link.ends();
        let [one, other] = ends.map(|it| words::claim(it.cells, it.digit, true));
        let flawed = |reason| Err(Verdict::flawed(Some(index), reason));
        if from == to || ends.iter().any(|it| it.cells.is_empty()) {
            return flawed(message!("chain-without-ends"));
        }
        let mut candidates = from.candidates().chain(to.candidates());
        if let Some(Candidate { cell, digit }) = candidates.find(|&it| !board.has(it)) {
            return flawed(message!("chain-not-a-candidate", cell, digit));
        }
        let rivals = CandidateSet::rivals_of(board, &[from]);
        let is_weak = to.candidates().all(|it| rivals.contains(it));
        let mut set = None;
        if link.strong && !is_choice(board, ends) {
            let sets = sets.get_or_insert_with(|| als::all_sets(board, 8, &mut Budget::slice()));
            set = (sets.iter().copied())
                .find(|set| ends.iter().all(|&it| set.node(board, it.digit) == it));
            if set.is_none() {
                return flawed(message!("chain-not-strong", one, other));
            }
        } else if !link.strong && !is_weak {
            return flawed(message!("chain-not-weak", one, other));
        }
        joints.push(Joint {
            index,
            ends,
            is_strong: link.strong,
            is_weak,
            set,
        });
    }
    Ok(joints)
}

/// Whether the two are all that is left in a cell, or for a digit in a house.
fn is_choice(board: &Board, [from, to]: [Node; 2]) -> bool {
    let cells = from.cells | to.cells;
    if from.digit != to.digit {
        return cells
            .single()
            .is_some_and(|cell| board.candidates(cell).len() == 2);
    }
    let places = board
        .houses()
        .iter()
        .map(|&house| board.places_in(from.digit, house));
    places
        .filter(|it| !it.is_empty())
        .any(|it| it.is_subset(cells))
}

/// The joints in order along their line, each turned to lead to the next. There is at least one.
fn lined_up(mut loose: Vec<Joint>) -> Result<Vec<Joint>, Verdict> {
    let meeting = |node: Node| loose.iter().filter(move |it| it.ends.contains(&node));
    let nodes = || loose.iter().flat_map(|it| it.ends);
    if let Some((node, third)) = nodes().find_map(|it| Some((it, meeting(it).nth(2)?))) {
        let claim = words::claim(node.cells, node.digit, true);
        return Err(Verdict::flawed(
            Some(third.index),
            message!("chain-forks", claim),
        ));
    }
    let end = nodes().find(|&it| meeting(it).count() == 1);
    let mut at =
        (end.or(nodes().next())).ok_or_else(|| Verdict::flawed(None, message!("chain-empty")))?;
    let mut line = Vec::new();
    while let Some(next) = loose.iter().position(|it| it.ends.contains(&at)) {
        let mut joint = loose.remove(next);
        if joint.ends[0] != at {
            joint.ends.reverse();
        }
        at = joint.ends[1];
        line.push(joint);
    }
    match loose.first() {
        Some(stray) => Err(Verdict::flawed(Some(stray.index), message!("chain-apart"))),
        None => Ok(line),
    }
}

/// The chain of joints that are strong and weak by turns.
fn chain_of(run: &[&Joint], shape: Shape) -> Chain {
    let strong = || run.iter().step_by(2);
    let nodes: Vec<_> = strong().flat_map(|it| it.ends).collect();
    let keeps_digit = |it: &&Joint| it.ends[0].digit == it.ends[1].digit;
    let kind = if strong().any(|it| it.set.is_some()) {
        Kind::GroupsAndSets
    } else if nodes.iter().any(|it| it.single().is_none()) {
        Kind::Grouped
    } else if run.iter().all(keeps_digit) {
        Kind::X
    } else if (run.iter().zip(0..)).all(|(it, at)| keeps_digit(it) == (at % 2 == 1)) {
        Kind::Xy
    } else {
        Kind::Mixed
    };
    let sets = strong().map(|it| it.set).collect();
    Chain {
        kind,
        shape,
        nodes,
        sets,
    }
}
