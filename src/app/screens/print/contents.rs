//! What a booklet holds, in groups, and the work of dealing, rating and solving it.

use std::task::{Poll, ready};

use rand::Rng as _;
use sudoku_lab::format::{BookletOptions, BookletPuzzle, Entry};
use sudoku_lab::generate::{DealError, Generator};
use sudoku_lab::logic::Rater;
use sudoku_lab::logic::{Level, Rating};
use sudoku_lab::solve::Solver;

use crate::game::{Kind, Pack, PackPuzzle, Planned, Rng, Source};

/// The subcommand makes larger ones.
const MOST_PUZZLES: usize = 200;

#[derive(Default)]
struct Item {
    /// It is yet to be dealt while there is none.
    puzzle: Option<BookletPuzzle>,
    /// Its index in its pack, and what it is called there.
    place: Option<(usize, Option<String>)>,
    is_rated: bool,
    is_solved: bool,
    job: Option<Job>,
}

enum Job {
    Dealing(Box<Generator>),
    Rating(Box<Rater>),
    Solving(Box<Solver>),
}

struct Group {
    source: Source,
    items: Vec<Item>,
}

#[derive(Default)]
pub struct Contents {
    groups: Vec<Group>,
}

impl Item {
    fn of(entry: Entry, rating: Option<Rating>) -> Self {
        let mut puzzle = BookletPuzzle::new(entry);
        let rules = puzzle.entry.puzzle.rules();
        // No solver can add to what the setter of a drawn puzzle has said.
        let is_drawn = rules.is_drawn();
        (puzzle.rating, puzzle.solution) = (rating, rules.artwork().and_then(|it| it.solution()));
        Self {
            puzzle: Some(puzzle),
            is_rated: rating.is_some() || is_drawn,
            is_solved: is_drawn,
            ..Self::default()
        }
    }

    fn is_ready(&self, options: &BookletOptions) -> bool {
        self.puzzle.is_some()
            && (self.is_rated || options.hides_ratings)
            && (self.is_solved || !options.solutions)
    }

    fn work(
        &mut self,
        source: &Source,
        options: &BookletOptions,
        rng: &mut Rng,
    ) -> Poll<Result<(), DealError>> {
        let wants_rating = !self.is_rated && !options.hides_ratings;
        match (&mut self.job, &mut self.puzzle, source) {
            (Some(Job::Dealing(generator)), ..) => {
                let dealt = ready!(generator.work())?;
                *self = Self::of(Entry::new(dealt.puzzle), Some(dealt.rating));
            }
            (_, None, &Source::Dealt(kind, level)) => {
                let dealer = kind.dealer(rng.next_u64(), level)?;
                self.job = Some(Job::Dealing(Box::new(dealer)));
            }
            (Some(Job::Rating(rater)), Some(puzzle), _) if wants_rating => {
                puzzle.rating = ready!(rater.work()).map(|it| it.rating);
                (self.is_rated, self.job) = (true, None);
            }
            (_, Some(puzzle), _) if wants_rating => {
                self.job = Some(Job::Rating(Box::new(Rater::new(&puzzle.entry.puzzle))))
            }
            (Some(Job::Solving(solver)), Some(puzzle), _) => {
                puzzle.solution = ready!(solver.work()).unique();
                (self.is_solved, self.job) = (true, None);
            }
            (_, puzzle, _) => {
                self.job = puzzle
                    .as_ref()
                    .map(|it| Job::Solving(Box::new(Solver::new(&it.entry.puzzle))))
            }
        }
        Poll::Ready(Ok(()))
    }
}

impl Contents {
    pub fn of(plan: &[Planned]) -> Self {
        let mut contents = Self::default();
        for Planned {
            source,
            puzzle,
            place,
        } in plan
        {
            let item = puzzle
                .as_ref()
                .and_then(|it| Some(Item::of(it.entry()?, it.rating)));
            if item.is_some() || matches!(source, Source::Dealt(..)) {
                let mut item = item.unwrap_or_default();
                item.place.clone_from(place);
                item.is_rated |= *source == Source::Given;
                contents.add(source.clone(), item);
            }
        }
        contents
    }

    pub fn plan(&self) -> Vec<Planned> {
        let planned = |source: &Source, item: &Item| Planned {
            source: source.clone(),
            puzzle: (item.puzzle.as_ref())
                .map(|it| PackPuzzle::from(it.entry.clone()).rated(it.rating)),
            place: item.place.clone(),
        };
        let groups = self.groups.iter();
        groups
            .flat_map(|it| it.items.iter().map(|item| planned(&it.source, item)))
            .collect()
    }

    /// Gives up the puzzles that were dealt, for as many new ones.
    pub fn deal_again(&mut self) {
        let dealt = (self.groups.iter_mut()).filter(|it| matches!(it.source, Source::Dealt(..)));
        dealt.for_each(|it| it.items.fill_with(Item::default));
    }

    /// Each group's source and size.
    pub fn groups(&self) -> impl Iterator<Item = (&Source, usize)> {
        self.groups.iter().map(|it| (&it.source, it.items.len()))
    }

    fn items(&self) -> impl Iterator<Item = &Item> {
        self.groups.iter().flat_map(|it| &it.items)
    }

    pub fn len(&self) -> usize {
        self.items().count()
    }

    pub fn is_full(&self) -> bool {
        self.len() >= MOST_PUZZLES
    }

    /// How many puzzles have all that `options` print.
    pub fn ready(&self, options: &BookletOptions) -> usize {
        self.items().filter(|it| it.is_ready(options)).count()
    }

    pub fn is_checked(&self) -> bool {
        self.items().all(|it| it.is_solved)
    }

    /// The numbers of those that are known to have no solution, or several.
    pub fn flawed(&self) -> Vec<usize> {
        let is_flawed =
            |it: &Item| it.is_solved && it.puzzle.as_ref().is_some_and(|it| it.solution.is_none());
        (1..)
            .zip(self.items())
            .filter(|it| is_flawed(it.1))
            .map(|it| it.0)
            .collect()
    }

    fn add(&mut self, source: Source, item: Item) {
        if self.is_full() {
            return;
        }
        match self.groups.iter_mut().find(|it| it.source == source) {
            Some(group) => {
                group.items.push(item);
                group
                    .items
                    .sort_by_key(|it| it.place.as_ref().map(|place| place.0));
            }
            None => self.groups.push(Group {
                source,
                items: vec![item],
            }),
        }
    }

    /// A puzzle that is printed as it is, rated or not.
    pub fn give(&mut self, entry: Entry, rating: Option<Rating>) {
        self.add(
            Source::Given,
            Item {
                is_rated: true,
                ..Item::of(entry, rating)
            },
        );
    }

    pub fn deal(&mut self, kind: Kind, level: Level, count: usize) {
        (0..count).for_each(|_| self.add(Source::Dealt(kind, level), Item::default()));
    }

    /// The indices of those of `pack` that are in the booklet.
    pub fn picked(&self, pack: &Pack) -> Vec<usize> {
        let groups = self
            .groups
            .iter()
            .filter(|it| it.source == Source::Pack(pack.key()));
        groups
            .flat_map(|it| &it.items)
            .filter_map(|it| Some(it.place.as_ref()?.0))
            .collect()
    }

    /// Adds a pack's puzzle, or takes it out again.
    pub fn pick(&mut self, pack: &Pack, index: usize) {
        let source = Source::Pack(pack.key());
        if let Some(at) = self.picked(pack).iter().position(|&it| it == index) {
            self.groups
                .iter()
                .position(|it| it.source == source)
                .inspect(|&group| self.remove(group, at));
        } else if let Some((entry, member)) = pack
            .puzzles
            .get(index)
            .and_then(|it| Some((it.entry()?, it)))
        {
            self.add(
                source,
                Item {
                    place: Some((index, (pack.id != Pack::OWN).then(|| pack.title_of(index)))),
                    ..Item::of(entry, member.rating)
                },
            );
        }
    }

    /// One more of a group's kind, or the next of its pack.
    pub fn more(&mut self, group: usize, packs: &[Pack]) {
        match self.groups.get(group).map(|it| it.source.clone()) {
            Some(Source::Dealt(kind, level)) => self.deal(kind, level, 1),
            Some(Source::Pack(key)) => {
                if let Some(pack) = packs.iter().find(|it| it.key() == key) {
                    let (picked, count) = (self.picked(pack), pack.puzzles.len());
                    let next = (picked.last().map_or(0, |it| it + 1)..count)
                        .chain(0..count)
                        .find(|it| !picked.contains(it));
                    next.inspect(|&index| self.pick(pack, index));
                }
            }
            _ => {}
        }
    }

    pub fn fewer(&mut self, group: usize) {
        if let Some(count) = self.groups.get(group).map(|it| it.items.len()) {
            self.remove(group, count - 1);
        }
    }

    fn remove(&mut self, group: usize, item: usize) {
        self.groups[group].items.remove(item);
        self.groups.retain(|it| !it.items.is_empty());
    }

    /// One slice of work. It is ready whenever it has got a step further. A puzzle that cannot be
    /// dealt is left out.
    pub fn work(&mut self, options: &BookletOptions, rng: &mut Rng) -> Poll<Result<(), DealError>> {
        let first = |is_waiting: &dyn Fn(&Item) -> bool| {
            let mut groups = self.groups.iter().enumerate();
            groups.find_map(|(group, it)| Some((group, it.items.iter().position(is_waiting)?)))
        };
        // The rest are solved too, to find any that are flawed, but saving does not wait for that.
        let Some((group, item)) =
            first(&|it| !it.is_ready(options)).or_else(|| first(&|it| !it.is_solved))
        else {
            return Poll::Pending;
        };
        let Group { source, items } = &mut self.groups[group];
        Poll::Ready(
            ready!(items[item].work(source, options, rng))
                .inspect_err(|_| self.remove(group, item)),
        )
    }

    /// Those that there are so far.
    pub fn puzzles(&self, options: &BookletOptions) -> Vec<BookletPuzzle> {
        let named = |item: &Item| {
            let mut puzzle = item.puzzle.clone()?;
            // A name such as "Hard no. 3" would give the level away.
            if let Some((_, Some(title))) = item.place.as_ref().filter(|_| !options.hides_ratings) {
                puzzle.entry.title = Some(title.clone());
            }
            Some(puzzle)
        };
        self.items().filter_map(named).collect()
    }
}
