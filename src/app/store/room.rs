//! Making room on a small shelf, at the cost of the oldest reviews.

use std::cmp::Reverse;

use super::{File, Job, Shelf, document};
use crate::game::{Id, Past};

/// Freed beyond what is needed, so that the next moves fit too.
const MARGIN: usize = 64 << 10;

/// The finished games on a shelf that has proved full.
pub struct Room {
    /// When each ended, and its file's length. The oldest is last.
    pasts: Vec<(u64, Id, usize)>,
}

impl Room {
    pub fn on(shelf: &impl Shelf) -> Self {
        let measure = |name: &String| {
            let File::Past(id) = File::named(name)? else {
                return None;
            };
            let bytes = shelf.read(name).ok()??;
            Some((document::parse::<Past>(&bytes)?.ended_at, id, bytes.len()))
        };
        let listing = shelf.list().unwrap_or_default();
        let mut pasts: Vec<_> = listing.keys().filter_map(measure).collect();
        pasts.sort_by_key(|&it| Reverse(it));
        Self { pasts }
    }

    /// Removes enough games for `job` to write `length` bytes, and returns them. It removes none if
    /// all would not be enough, for a pack, or for a review that is older than they are.
    pub fn make(&mut self, shelf: &impl Shelf, job: &Job, length: usize) -> Vec<Id> {
        let is_spared = |ended_at: u64| match job {
            Job::Pack(..) => true,
            Job::Past(past) => ended_at >= past.ended_at,
            _ => false,
        };
        let file = job.file();
        let growth = |name: String| {
            let stored = shelf.read(&name).ok().flatten();
            length.saturating_sub(stored.map_or(0, |it| it.len()))
        };
        let spare = file.has_spare().then(|| growth(file.spare_name()));
        let needed = growth(file.name()) + spare.unwrap_or(0);

        let (mut freed, mut kept) = (0, self.pasts.len());
        for &(ended_at, _, length) in self.pasts.iter().rev() {
            if freed >= needed + MARGIN || is_spared(ended_at) {
                break;
            }
            (freed, kept) = (freed + length, kept - 1);
        }
        if freed < needed {
            return Vec::new();
        }
        let gone = self.pasts.drain(kept..).map(|it| it.1);
        gone.filter(|&id| document::remove(shelf, File::Past(id)).is_ok())
            .collect()
    }
}
