//! Fetching a short link's puzzle, which is the only use that the game makes of another site.

use sudoku_lab::format::read_fetched;
use sudoku_lab::text::Message;

use super::task::{Arrival, Task};
use super::{Effect, Notice, Session};

impl Session {
    /// Asks for the link that the player was last offered.
    pub fn fetch(&mut self) {
        if let Some(link) = self.offered.take() {
            self.request(Effect::Fetch(link.address()));
            self.begin(Task::Fetching(link));
        }
    }

    /// Takes what `address` answered, or why it did not, unless the player has stopped waiting.
    pub fn take_answer(
        &mut self,
        address: &str,
        answer: Result<Vec<u8>, Message>,
    ) -> Option<Arrival> {
        let is_awaited =
            |it: &mut (Task, _)| matches!(&it.0, Task::Fetching(link) if link.address() == address);
        self.task.take_if(is_awaited)?;
        Some(match answer.map(|it| read_fetched(&it)) {
            Ok(Ok(entry)) => Arrival::Read(Box::new(entry)),
            Ok(Err(cause)) => Arrival::Unfetched(
                Notice::trouble(
                    say!("fetch-not-opened"),
                    say!("notice-import-failed", cause),
                ),
                None,
            ),
            Err(cause) => Arrival::Unfetched(
                Notice::trouble(
                    say!("fetch-not-opened"),
                    say!("fetch-failed", cause, address),
                ),
                Some(address.to_owned()),
            ),
        })
    }
}
