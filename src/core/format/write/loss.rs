//! What a format cannot keep, in words.

use super::{Format, body};
use crate::format::text_board::TextBoard;
use crate::format::{Entry, Ink, Marks, Tints, fpuzzles, scl};
use crate::message;
use crate::text::{Message, Value};

impl Format {
    /// Why it cannot hold `entry`'s puzzle at all, as a clause that can follow a colon.
    pub fn refusal(self, entry: &Entry) -> Option<Message> {
        // Every format holds a classic puzzle, and some hold any, so those need not be written to tell.
        let is_drawn = entry.puzzle.rules().is_drawn();
        let holds_any =
            matches!(self, Self::Json | Self::SudokuPad) || (self.is_fpuzzles() && !is_drawn);
        let may_refuse = !holds_any && entry.puzzle.classic().is_none();
        may_refuse.then(|| body::of(entry, self).err())?
    }

    /// What it would drop or change of `entry`, in whole sentences. `None` means that the entry
    /// comes back as it is, or with just the candidates that anyone could fill in.
    pub fn loss(self, entry: &Entry) -> Option<Message> {
        if let Some(cause) = self.refusal(entry) {
            return Some(message!("loss-refused", cause));
        }
        let parts = Some(self.dropped(entry)).filter(|it| !it.is_empty());
        let dropped = parts.map(|it| message!("loss-drops", parts = Value::all(it)));
        match (dropped, self.change(entry)) {
            (Some(dropped), Some(change)) => Some(message!("loss-both", dropped, change)),
            (dropped, change) => dropped.or(change),
        }
    }

    fn is_fpuzzles(self) -> bool {
        matches!(self, Self::FPuzzles | Self::SudokuPad)
    }

    /// Whether it has a list of candidates for each cell, and no other notes.
    fn lists_candidates(self) -> bool {
        matches!(self, Self::Ss | Self::Sdx | Self::PencilMarks)
    }

    /// Each part of `entry` that it has no room for, as a phrase: `your notes`, `the title`.
    fn dropped(self, entry: &Entry) -> Vec<Message> {
        // JSON keeps all else, and that there was decoration.
        if self == Self::Json {
            return Vec::from_iter(entry.is_decorated.then(|| message!("part-decoration")));
        }
        let has = |test: fn(&Marks) -> bool| entry.marks.iter().any(|(_, marks)| test(marks));
        let (is_fpuzzles, classic) = (self.is_fpuzzles(), TextBoard::of(entry));
        // A pencil-mark puzzle takes up the room for candidates itself.
        let lists = self.lists_candidates() && classic.is_some();
        let is_finished = self == Self::PencilMarks && entry.position().digits().is_full();
        // SudokuPad's own object has no room for a player's work.
        let is_scl = scl::export(entry).is_some();
        let keeps_marks = is_fpuzzles && !(is_scl && self == Self::SudokuPad);
        let keeps_artwork = self == Self::SudokuPad || (is_fpuzzles && !is_scl);
        let keeps_digits = keeps_marks || (lists && !is_finished);
        let keeps_title = is_fpuzzles || matches!(self, Self::Sdk | Self::OpenSudoku);
        let is_reminder = |marks: &Marks| {
            !marks.notes().is_empty() && (!marks.has_candidates() || marks.placed().is_some())
        };
        let parts = [
            (
                !keeps_digits && has(|it| it.placed().is_some()),
                message!("part-digits"),
            ),
            (has(|it| it.digit != it.placed()), message!("part-drafts")),
            (
                keeps_digits && has(|it| matches!(it.ink, Ink::Hint | Ink::Solver)),
                message!("part-inks"),
            ),
            (
                !keeps_marks && !lists && has(|it| !it.notes().is_empty()),
                message!("part-notes"),
            ),
            (lists && has(is_reminder), message!("part-reminders")),
            (
                !lists && has(|it| !it.struck.is_empty()),
                message!("part-eliminations"),
            ),
            (
                has(|it| !it.colours.is_empty() || it.tints != Tints::NONE),
                message!("part-colours"),
            ),
            (!entry.marks.links.is_empty(), message!("part-links")),
            (
                !keeps_title && entry.title.is_some(),
                message!("part-title"),
            ),
            (
                !is_fpuzzles && entry.author.is_some(),
                message!("part-author"),
            ),
            (
                !is_fpuzzles && entry.ruleset.is_some(),
                message!("part-ruleset"),
            ),
            (
                entry.is_decorated || (!keeps_artwork && entry.puzzle.rules().artwork().is_some()),
                message!("part-decoration"),
            ),
        ];
        let dropped = parts.into_iter().filter(|(is_dropped, _)| *is_dropped);
        let check = (self == Self::SudokuPad).then(|| fpuzzles::lost_check(&entry.puzzle));
        dropped
            .map(|(_, part)| part)
            .chain(check.flatten())
            .collect()
    }

    fn change(self, entry: &Entry) -> Option<Message> {
        let marks = || entry.marks.iter().map(|(_, marks)| marks);
        if entry.marks.is_empty() {
            return None;
        } else if self.is_fpuzzles() {
            return (marks().any(|it| it.listed)).then(|| message!("loss-lists"));
        }
        let classic = TextBoard::of(entry).filter(|_| self.lists_candidates())?;
        let mut listed = classic.clone();
        listed.note_candidates();
        if self != Self::Ss && listed.is_pencil_mark_puzzle() {
            return Some(message!("loss-pencil-marks"));
        }
        let has_lists = self != Self::Ss || marks().any(Marks::has_candidates);
        let is_changed = has_lists && Entry::from(listed).marks != entry.marks;
        is_changed.then(|| message!("loss-candidates"))
    }
}
