//! The search tree up to a step, derived from a timeline's checkpoints.

use super::{Search, Snapshot, Step, Timeline};
use crate::puzzle::Candidate;

/// What a move that is looked at costs, as a share of a slice: far more than one that is skipped.
const MOVES_A_SLICE: usize = 200;

/// Only a replay has more failed branches of one call. The last node then stands for the rest too.
const MOST_BRANCHES: usize = 17;

/// A guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Node {
    /// The digit and its cell.
    pub guess: Candidate,
    /// How many guesses stood before it.
    pub depth: usize,
    /// The step that placed it.
    pub placed: u64,
    /// The step that erased it, unless it still stands.
    pub erased: Option<u64>,
    /// How many guesses, itself included, it stands for if its branch is folded.
    pub folded: Option<u64>,
    /// How many digits its cell had had by then. A replay may make one guess twice.
    effort: u64,
}

/// Every guess that stands at a step, and every branch that failed beside them.
///
/// It holds a few thousand nodes at most, however long the search, as large branches are folded.
///
/// ```
/// use sudoku_lab::puzzle::Puzzle;
/// use sudoku_lab::search::{Strategy, Timeline, Tree, View};
///
/// let mut timeline = Timeline::of(&Puzzle::plain("..3.4...........".parse()?), Strategy::Plain);
/// timeline.advance(View::Moves, 3);
/// let mut tree = Tree::new(&timeline);
/// while !tree.follow(&timeline, 10_000) {}
/// assert_eq!(tree.nodes().len(), 3);
/// # Ok::<(), sudoku_lab::puzzle::PuzzleError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Tree {
    shown: Vec<Node>,
    /// The latest move of the step that `shown` is for.
    shown_move: u64,
    /// The nodes so far for the step that it is on its way to.
    growing: Vec<Node>,
    goal: Option<Goal>,
    walker: Search,
}

#[derive(Clone, Debug)]
struct Goal {
    last_move: u64,
    /// With each cell's effort.
    path: Vec<(Candidate, u64)>,
    /// A step to take the walker to first.
    from: Option<u64>,
    /// How many guesses of `path` have their nodes.
    reached: usize,
    /// The failed branch that is being walked: its first node, and the guesses before it.
    branch: Option<(usize, u64)>,
}

impl Tree {
    /// A failed branch of more guesses than this is one node.
    pub const MOST_UNFOLDED: usize = 24;

    /// The tree of step 0. It must be given no other timeline.
    pub fn new(timeline: &Timeline) -> Self {
        Self {
            shown: Vec::new(),
            shown_move: 0,
            growing: Vec::new(),
            goal: None,
            walker: timeline.scout.clone(),
        }
    }

    /// In the order in which they were placed, for the last step that it caught up with.
    pub fn nodes(&self) -> &[Node] {
        &self.shown
    }

    /// Does one slice of catching up with the playhead, and says whether it has. It finishes with
    /// one step before it starts on another, so a playhead that races still sees it change.
    pub fn follow(&mut self, timeline: &Timeline, fuel_steps: u64) -> bool {
        let snapshot = timeline.snapshot();
        let mut goal = match self.goal.take() {
            None if self.shown_move == snapshot.state.moved_at => return true,
            None => self.aim_at(&snapshot),
            Some(goal) => goal,
        };
        if self.walk(&mut goal, timeline, fuel_steps) {
            self.shown.clone_from(&self.growing);
            self.shown_move = goal.last_move;
            return goal.last_move == snapshot.state.moved_at;
        }
        self.goal = Some(goal);
        false
    }

    /// Keeps the nodes that are the same at `snapshot`, and plans to walk on from there.
    fn aim_at(&mut self, snapshot: &Snapshot) -> Goal {
        let (last_move, path) = (snapshot.state.moved_at, snapshot.path().into_iter());
        let path: Vec<_> = path.map(|it| (it, snapshot.effort(it.cell))).collect();
        let stays = |node: &&Node| match node.erased {
            Some(step) => step <= last_move,
            None => path.get(node.depth) == Some(&(node.guess, node.effort)),
        };
        let kept = self.growing.iter().take_while(stays).count();
        let from = (self.growing.get(kept)).map_or(self.shown_move, |node| node.placed - 1);
        self.growing.truncate(kept);
        Goal {
            last_move,
            path,
            from: Some(from.min(last_move)),
            reached: self.growing.iter().filter(|it| it.erased.is_none()).count(),
            branch: None,
        }
    }

    /// Returns whether it has come to the goal.
    fn walk(&mut self, goal: &mut Goal, timeline: &Timeline, fuel: u64) -> bool {
        let (checkpoints, walker) = (&timeline.checkpoints, &mut self.walker);
        goal.from
            .take_if(|from| checkpoints.lead(walker, *from, fuel));
        if goal.from.is_some() {
            return false;
        }
        let until = self.walker.steps().saturating_add(fuel);
        for _ in 0..MOVES_A_SLICE {
            match goal.branch {
                Some((first, before)) if self.growing[first].folded.is_some() => {
                    let floor = self.growing[first].depth + 1;
                    if !checkpoints.unwind(&mut self.walker, floor, goal.last_move, fuel) {
                        return false;
                    }
                    self.growing[first].folded = Some(self.walker.guesses() - before);
                    self.growing[first].erased = Some(self.walker.steps());
                    goal.branch = None;
                    self.merge_if_crowded(first);
                }
                _ if self.walker.steps() >= goal.last_move => return true,
                _ if self.walker.steps() > until => return false,
                _ => self.take_move(goal),
            }
        }
        false
    }

    fn take_move(&mut self, goal: &mut Goal) {
        let step = self.walker.next_move();
        let (number, standing) = (self.walker.steps(), usize::from(self.walker.depth()));
        match step {
            Some(Step::Place { cell, digit, .. }) => {
                let (guess, depth) = (Candidate::new(cell, digit), standing - 1);
                let effort = self.walker.newest_effort();
                match goal.branch {
                    None if goal.path.get(goal.reached) == Some(&(guess, effort)) => {
                        goal.reached += 1
                    }
                    None => goal.branch = Some((self.growing.len(), self.walker.guesses() - 1)),
                    Some((first, _)) if self.growing.len() - first == Self::MOST_UNFOLDED => {
                        self.growing.truncate(first + 1);
                        return self.growing[first].folded = Some(0);
                    }
                    Some(_) => {}
                }
                self.growing.push(Node {
                    guess,
                    depth,
                    placed: number,
                    erased: None,
                    folded: None,
                    effort,
                });
            }
            // A replay may end several calls at once, or none.
            Some(Step::Backtrack { .. }) if let Some((first, _)) = goal.branch => {
                for node in self.growing[first..]
                    .iter_mut()
                    .filter(|it| it.depth >= standing)
                {
                    node.erased.get_or_insert(number);
                }
                if self.growing[first].erased.is_some() {
                    goal.branch = None;
                    self.merge_if_crowded(first);
                }
            }
            _ => {}
        }
    }

    /// `first` is the first node of the branch that has just failed.
    fn merge_if_crowded(&mut self, first: usize) {
        let Node { depth, erased, .. } = self.growing[first];
        let earlier = self.growing[..first].iter().enumerate().rev();
        let mut branches = (earlier.take_while(|it| it.1.depth >= depth))
            .filter(|it| it.1.depth == depth)
            .map(|it| it.0);
        if let Some(last) = branches.next()
            && branches.count() + 1 >= MOST_BRANCHES
        {
            let guesses = self.growing[last..]
                .iter()
                .map(|it| it.folded.unwrap_or(1))
                .sum();
            self.growing.truncate(last + 1);
            (self.growing[last].folded, self.growing[last].erased) = (Some(guesses), erased);
        }
    }
}
