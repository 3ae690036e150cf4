//! When to look for a sound card again.

use std::time::{Duration, Instant};

/// The solver can ask for a sound in every frame.
const SHORTEST_GAP: Duration = Duration::from_secs(1);
/// A card that broke down this soon after it was opened never played.
const FALSE_START: Duration = Duration::from_secs(1);

#[derive(Debug, Default)]
pub struct Retry {
    last_try: Option<Instant>,
    /// In a row. quad-snd never lets go of a card that it has opened, so each doubles the gap.
    false_starts: u32,
}

impl Retry {
    /// Whether it is time for another try. If so, that begins `now`.
    pub fn begin(&mut self, now: Instant) -> bool {
        let gap = SHORTEST_GAP * 2_u32.saturating_pow(self.false_starts);
        let is_due = self.last_try.is_none_or(|last| now - last >= gap);
        if is_due {
            self.last_try = Some(now);
        }
        is_due
    }

    /// The card that the last try opened broke down `at` this time.
    pub fn broke(&mut self, at: Instant) {
        let never_played = self.last_try.is_some_and(|last| at - last < FALSE_START);
        self.false_starts = if never_played {
            self.false_starts + 1
        } else {
            0
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The tries that an hour of sounds leads to, at ten a second.
    fn tries_in_an_hour(mut outcome: impl FnMut(&mut Retry, Instant)) -> usize {
        let (start, mut retry) = (Instant::now(), Retry::default());
        let times = (0..36_000).map(|tenths| start + Duration::from_millis(100) * tenths);
        times
            .filter(|&now| retry.begin(now).then(|| outcome(&mut retry, now)).is_some())
            .count()
    }

    #[test]
    fn a_missing_card_is_looked_for_once_a_second_for_good() {
        assert_eq!(tries_in_an_hour(|_, _| {}), 3600);
    }

    #[test]
    fn a_card_that_opens_and_never_plays_is_seldom_tried() {
        assert_eq!(tries_in_an_hour(Retry::broke), 11);
    }

    #[test]
    fn a_card_that_has_played_is_tried_again_at_once() {
        let (start, mut retry) = (Instant::now(), Retry::default());
        let at = |seconds| start + Duration::from_secs(seconds);
        for seconds in [0, 2, 6] {
            assert!(retry.begin(at(seconds)));
            retry.broke(at(seconds));
        }
        assert!(!retry.begin(at(13)) && retry.begin(at(14)));
        retry.broke(at(16));
        assert!(retry.begin(at(16)));
    }
}
