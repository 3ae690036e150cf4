//! The puzzles that `print` deals, or takes from the shipped packs.

use std::hash::{BuildHasher, RandomState};
use std::str::FromStr;

use rayon::prelude::*;
use sudoku_lab::format::Entry;
use sudoku_lab::generate::series_seed;
use sudoku_lab::generate::{DealError, Order, Variant, deal};
use sudoku_lab::puzzle::Size;

use crate::game::Pack;

#[derive(clap::Args)]
pub struct Contents {
    /// Add puzzles of one of the game's packs, such as hard:1-10, killer:3,5 or 6x6; may be repeated
    #[arg(long, value_name = "NAME[:NUMBERS]")]
    pack: Vec<Picked>,

    /// Add N new puzzles, such as 4:easy, 2:hard:killer or 6:6x6; may be repeated
    #[arg(long, value_name = "N[:LEVEL][:KIND][:SIZE]")]
    deal: Vec<Dealt>,

    /// Deal the puzzles that this number stands for [default: a random one]
    #[arg(long, value_name = "N", requires = "deal")]
    seed: Option<u64>,
}

impl Contents {
    pub fn count(&self) -> usize {
        let picked = self.pack.iter().map(|it| it.0.len());
        picked
            .chain(self.deal.iter().map(|it| it.count.into()))
            .sum()
    }

    /// Those of the packs, and then the new ones.
    pub fn entries(&self) -> Result<Vec<Entry>, DealError> {
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
        let orders = self
            .deal
            .iter()
            .flat_map(|it| (0..it.count).map(|_| it.order));
        let dealt = |(order, number): (Order, u64)| {
            deal(series_seed(seed, order.level(), number), order).map(|it| Entry::new(it.puzzle))
        };
        let orders: Vec<_> = orders.zip(0..).collect();
        let dealt: Vec<_> = orders
            .into_par_iter()
            .map(dealt)
            .collect::<Result<_, _>>()?;
        Ok(self
            .pack
            .iter()
            .flat_map(|it| it.0.clone())
            .chain(dealt)
            .collect())
    }
}

#[derive(Clone)]
struct Dealt {
    count: u16,
    order: Order,
}

impl FromStr for Dealt {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut parts = text.split(':').map(str::trim);
        let count = parts
            .next()
            .and_then(|it| it.parse().ok())
            .filter(|&it| it > 0);
        let count = count.ok_or("it must start with how many, as in 4:hard:killer")?;
        let (mut level, mut size, mut variant) = (None, None, None);
        for part in parts {
            let is_repeated = if let Ok(named) = part.parse() {
                level.replace(named).is_some()
            } else if part.starts_with(|it: char| it.is_ascii_digit()) {
                let side = part
                    .split_once('x')
                    .filter(|it| it.0 == it.1)
                    .map_or(part, |it| it.0);
                size.replace(side.parse::<Size>().map_err(|it| it.to_string())?)
                    .is_some()
            } else {
                let kinds = part
                    .parse::<Variant>()
                    .map_err(|it| format!("{it}; or name a level, from easy to master"))?;
                variant.replace(kinds).is_some()
            };
            if is_repeated {
                return Err("it takes one level, one size and one list of kinds, as in 4:easy:6:killer,diagonal".into());
            }
        }
        let order = Order::new(size.unwrap_or_default(), variant.unwrap_or_default(), level);
        Ok(Self {
            count,
            order: order.map_err(|it| it.to_string())?,
        })
    }
}

#[derive(Clone)]
struct Picked(Vec<Entry>);

fn name_of(pack: &Pack) -> String {
    match pack
        .kind()
        .map(|kind| (kind.variant.unwrap_or_default(), kind.size))
    {
        None => pack.name.to_lowercase(),
        Some((Variant::CLASSIC, size)) => format!("{size}x{size}"),
        Some((variant, _)) => variant.to_string(),
    }
}

impl FromStr for Picked {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (name, numbers) = text
            .split_once(':')
            .map_or((text, None), |it| (it.0, Some(it.1)));
        let pack = Pack::shipped()
            .find(|it| name_of(it).eq_ignore_ascii_case(name))
            .ok_or_else(|| {
                let names: Vec<_> = Pack::shipped().map(|it| name_of(&it)).collect();
                format!("the packs are {}", names.join(", "))
            })?;
        let last = pack.puzzles.len();
        let index = |text: &str| {
            text.trim()
                .parse::<usize>()
                .ok()
                .filter(|it| (1..=last).contains(it))
                .map(|it| it - 1)
        };
        let range = |text: &str| {
            let (from, to) = text.split_once('-').unwrap_or((text, text));
            Some(index(from)?..=index(to)?).filter(|it| !it.is_empty())
        };
        let ranges: Option<Vec<_>> = numbers
            .unwrap_or(&format!("1-{last}"))
            .split(',')
            .map(range)
            .collect();
        let ranges = ranges.ok_or(format!(
            "its puzzles are numbered 1 to {last}; list some as in 1-4,9"
        ))?;
        Ok(Self(
            ranges
                .into_iter()
                .flatten()
                .filter_map(|index| pack.puzzles[index].entry())
                .collect(),
        ))
    }
}
