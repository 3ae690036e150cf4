//! The part of a web address after `#`: a puzzle and, if wanted, one moment of a search on it.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use sudoku_lab::format::Entry;
use sudoku_lab::message;
use sudoku_lab::puzzle::{ParseGridError, Puzzle};
use sudoku_lab::search::{Strategy, View};
use sudoku_lab::text::Message;

use super::{Credits, Setup};

/// The most characters that a link can give a title or an author, and the setter's rules.
const LONGEST_NAME: usize = 200;
const LONGEST_RULES: usize = 10_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub puzzle: Puzzle,
    pub credits: Credits,
    pub moment: Option<Moment>,
}

/// Who is being watched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solver {
    Search(Strategy),
    /// Reasons as a person would, and never guesses.
    Person,
}

/// A place on the solver's timeline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    pub solver: Solver,
    pub view: View,
    pub step: u64,
    /// All the searches are shown side by side.
    pub race: bool,
    /// How the screen is arranged, where that is not left to the visitor.
    pub setup: Option<Setup>,
    pub heat_map: bool,
    /// The first and the last step that the flame graph shows, unless it shows them all.
    pub flame: Option<(u64, u64)>,
    pub is_presented: bool,
    /// It is part of another page, so there is nowhere to go back to.
    pub is_embedded: bool,
}

impl Default for Moment {
    fn default() -> Self {
        Self {
            solver: Solver::Search(Strategy::Plain),
            view: View::EveryTry,
            step: 0,
            race: false,
            setup: None,
            heat_map: false,
            flame: None,
            is_presented: false,
            is_embedded: false,
        }
    }
}

fn unreadable(cause: Message) -> Message {
    message!("game-its-puzzle-cannot-be", cause)
}

impl Link {
    /// How a shared result begins. Its last line is a link.
    pub const SHARED: &str = "Sudoku Lab · ";

    pub fn to(entry: &Entry, moment: Option<Moment>) -> Self {
        Self {
            puzzle: entry.puzzle.clone(),
            credits: Credits {
                is_decorated: false,
                ..Credits::of(entry)
            },
            moment,
        }
    }

    pub fn entry(&self) -> Entry {
        self.credits.entry(&self.puzzle)
    }

    /// The link in a result that was shared.
    pub fn shared(text: &str) -> Option<&str> {
        text.trim().strip_prefix(Self::SHARED)?.lines().last()
    }

    /// The part of `text` from `#` on, if it is a link that only the game can read. The library's
    /// reader knows a plain puzzle's.
    pub fn find(text: &str) -> Option<&str> {
        let shared = Self::shared(text);
        let text = shared.unwrap_or(text).trim();
        let fragment = &text[text.find('#')?..];
        let has = |key| {
            fragment[1..]
                .split('&')
                .any(|it| it.split_once('=').is_some_and(|it| it.0 == key))
        };
        let has_more = [
            "strategy", "step", "view", "race", "show", "code", "present", "daily", "heat",
            "flame", "title", "author", "rules",
        ]
        .map(has);
        let is_own = has("f") || (has("p") && (shared.is_some() || has_more.contains(&true)));
        (is_own && !text.contains(char::is_whitespace)).then_some(fragment)
    }
}

impl FromStr for Link {
    /// A clause that can follow a colon.
    type Err = Message;

    fn from_str(fragment: &str) -> Result<Self, Message> {
        // Some programs encode all of a link that they pass on.
        Self::read(fragment).or_else(|error| Self::read(&decoded(fragment)).map_err(|_| error))
    }
}

fn decoded(text: &str) -> Cow<'_, str> {
    percent_decode_str(text).decode_utf8_lossy()
}

/// Anyone can write a link, so it gives no more than a file could.
fn words(text: &str, most: usize) -> Option<String> {
    let is_text = |it: &char| !it.is_control() || (*it == '\n' && most == LONGEST_RULES);
    let words: String = text.chars().filter(is_text).take(most).collect();
    Some(words.trim().to_owned()).filter(|it| !it.is_empty())
}

impl Link {
    fn read(fragment: &str) -> Result<Self, Message> {
        let (mut puzzle, mut credits) = (None, Credits::default());
        let mut moment: Option<Moment> = None;
        let mut is_embedded = false;
        let pairs = fragment.trim().trim_start_matches('#').split('&');
        for (key, value) in pairs.filter_map(|pair| pair.split_once('=')) {
            let value = &*decoded(value);
            let bad = || {
                message!(
                    "game-link-value",
                    key,
                    value = value.chars().take(20).collect::<String>()
                )
            };
            match (key, value) {
                ("p", _) => {
                    let givens = value
                        .parse()
                        .map_err(|it: ParseGridError| unreadable(it.message().clone()));
                    puzzle = Some(Puzzle::plain(givens?));
                }
                ("f", _) => {
                    let unpacked = Puzzle::from_packed(value);
                    puzzle = Some(unpacked.map_err(|it| unreadable(it.message().clone()))?);
                }
                ("title", _) => credits.title = words(value, LONGEST_NAME),
                ("author", _) => credits.author = words(value, LONGEST_NAME),
                ("rules", _) => credits.ruleset = words(value, LONGEST_RULES),
                ("strategy", "person") => moment.get_or_insert_default().solver = Solver::Person,
                ("strategy", _) => {
                    moment.get_or_insert_default().solver =
                        Solver::Search(value.parse().map_err(|_| bad())?);
                }
                ("step", _) => {
                    moment.get_or_insert_default().step = value.parse().map_err(|_| bad())?
                }
                ("view", "moves") => moment.get_or_insert_default().view = View::Moves,
                ("view", "tries") => moment.get_or_insert_default().view = View::EveryTry,
                ("view", _) => return Err(bad()),
                ("race", "1") => moment.get_or_insert_default().race = true,
                ("show", _) => {
                    let setup = moment.get_or_insert_default().setup.get_or_insert_default();
                    let panels = value.parse();
                    (setup.is_lab, setup.panels) = (true, panels.map_err(|_| bad())?);
                }
                ("code", _) => {
                    let setup = moment.get_or_insert_default().setup.get_or_insert_default();
                    setup.language = value.parse().map_err(|_| bad())?;
                }
                ("heat", "1") => moment.get_or_insert_default().heat_map = true,
                ("flame", _) => {
                    let (first, last) = value.split_once('-').ok_or_else(bad)?;
                    let steps = first.parse().ok().zip(last.parse().ok());
                    let steps = steps.filter(|(first, last)| first < last).ok_or_else(bad)?;
                    moment.get_or_insert_default().flame = Some(steps);
                }
                ("present", "1") => moment.get_or_insert_default().is_presented = true,
                ("embed", "1") => is_embedded = true,
                // Left for later releases, and for whatever else a messaging app appends.
                _ => {}
            }
        }
        let puzzle: Puzzle = puzzle.ok_or(message!("game-it-names-no-puzzle"))?;
        if let Some(Solver::Search(strategy)) = moment.map(|it| it.solver)
            && !strategy.suits(puzzle.rules())
        {
            return Err(message!("lab-link-strategy"));
        }
        Ok(Self {
            puzzle,
            credits,
            moment: moment.map(|it| Moment { is_embedded, ..it }),
        })
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.puzzle.rules().is_bare() {
            // Zeros, because mail and chat programs take a last dot for the end of a sentence.
            write!(
                f,
                "#p={}",
                self.puzzle.givens().to_string().replace('.', "0")
            )?;
        } else {
            write!(f, "#f={}", self.puzzle.packed())?;
        }
        let Credits {
            title,
            author,
            ruleset,
            ..
        } = &self.credits;
        for (key, text) in [("title", title), ("author", author), ("rules", ruleset)] {
            if let Some(text) = text {
                write!(f, "&{key}={}", utf8_percent_encode(text, NON_ALPHANUMERIC))?;
            }
        }
        self.moment.map_or(Ok(()), |moment| moment.fmt(f))
    }
}

/// What follows the puzzle in a link.
impl fmt::Display for Moment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = match self.solver {
            Solver::Search(strategy) => strategy.to_string(),
            Solver::Person => "person".to_owned(),
        };
        write!(f, "&strategy={name}&step={}", self.step)?;
        if let Some(setup) = self.setup.filter(|it| it.is_lab) {
            write!(f, "&show={}", setup.panels)?;
        }
        if let Some(setup) = self.setup {
            write!(f, "&code={}", setup.language)?;
        }
        if let Some((first, last)) = self.flame {
            write!(f, "&flame={first}-{last}")?;
        }
        let flags = [
            (self.heat_map, "&heat=1"),
            (self.view == View::Moves, "&view=moves"),
            (self.race, "&race=1"),
            (self.is_presented, "&present=1"),
            (self.is_embedded, "&embed=1"),
        ];
        (flags.iter().filter(|it| it.0)).try_for_each(|it| f.write_str(it.1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{KILLER, WORKED_EXAMPLE, puzzle};

    #[test]
    fn a_link_reads_back_as_written() {
        let fewest = Moment {
            solver: Solver::Search(Strategy::Fewest),
            view: View::Moves,
            step: 12,
            race: true,
            setup: Some(Setup {
                is_lab: true,
                panels: "stack,flame".parse().unwrap(),
                language: "rust".parse().unwrap(),
            }),
            heat_map: true,
            flame: Some((10, 500)),
            is_presented: true,
            is_embedded: true,
        };
        let person = Moment {
            solver: Solver::Person,
            ..Moment::default()
        };
        let built = Moment {
            solver: Solver::Search("cells=boxes,digits=down".parse().unwrap()),
            ..fewest
        };
        for moment in [None, Some(fewest), Some(person), Some(built)] {
            for text in [WORKED_EXAMPLE, "1...............", KILLER] {
                let mut entry = Entry::new(puzzle(text));
                entry.title = Some("Süß & #1 = 100%.".into());
                entry.ruleset = Some("Two lines,\nof rules&step=9".into());
                let link = Link::to(&entry, moment);
                assert_eq!(Link::find(&link.to_string()), Some(&*link.to_string()));
                assert_eq!(link.to_string().contains("#p="), text != KILLER);
                assert_eq!(link.to_string().parse(), Ok(link));
            }
        }
    }

    /// Links that have been handed out must go on meaning the same.
    #[test]
    fn the_released_links_keep_their_form_and_meaning() {
        let zeros =
            "003020600900305001001806400008102900700000008006708200002609500800203009005010300";
        let at = |solver, view, step| {
            Some(Moment {
                solver,
                view,
                step,
                ..Moment::default()
            })
        };
        let search = |name: &str| Solver::Search(name.parse().unwrap());
        for (ending, moment) in [
            ("", None),
            (
                "&strategy=plain&step=1263",
                at(search("plain"), View::EveryTry, 1263),
            ),
            (
                "&strategy=bitmask&step=0",
                at(search("bitmask"), View::EveryTry, 0),
            ),
            (
                "&strategy=fewest&step=12&view=moves",
                at(search("fewest"), View::Moves, 12),
            ),
            (
                "&strategy=singles&step=7",
                at(search("singles"), View::EveryTry, 7),
            ),
            (
                "&strategy=person&step=3",
                at(Solver::Person, View::EveryTry, 3),
            ),
        ] {
            let link = Link::to(&Entry::new(puzzle(WORKED_EXAMPLE)), moment);
            assert_eq!(link.to_string(), format!("#p={zeros}{ending}"));
            for grid in [zeros, WORKED_EXAMPLE] {
                assert_eq!(
                    format!("#p={grid}{ending}&from=mail").parse().as_ref(),
                    Ok(&link)
                );
            }
        }
        let short: Link = format!("#step=5&view=tries&p={zeros}").parse().unwrap();
        assert_eq!(short.moment, at(search("plain"), View::EveryTry, 5));
        assert_eq!(format!("#p%3D{zeros}%26step%3D5").parse(), Ok(short));
    }

    #[test]
    fn a_bad_link_says_why() {
        let why = |text: &str| crate::wording::words(&text.parse::<Link>().unwrap_err());
        assert_eq!(why("#step=3"), "it names no puzzle");
        assert!(why("#p=123").contains("3 characters"));
        assert_eq!(
            why(&format!("#p={WORKED_EXAMPLE}&step=-1")),
            "\"-1\" is not a step"
        );
    }
}
