//! The puzzles in a JSON value at any depth, with all that their objects say of them.

use serde_core::de::IgnoredAny;

use super::node::{MAX_NESTING, Member, Node, member};
use super::{array, marks};
use crate::format::read::draft::{Draft, Found, Notes, placed};
use crate::format::read::error::{ReadError, fault};
use crate::format::read::grid::cells;
use crate::format::read::lines::kept;
use crate::format::read::programs::libre_sudoku::Backup;
use crate::format::read::programs::{self, rules};
use crate::format::read::text::{assembler, fields};
use crate::format::words::{is_among, names_solution};
use crate::message;

/// What a key says about its value.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Puzzle,
    Solution,
    Progress,
    Notes,
    Title,
    /// Words, or an account of how it was solved. It is never part of the puzzle.
    Aside,
    Other,
}

impl Role {
    fn of(key: &str) -> Self {
        let key = key.to_ascii_lowercase();
        let has = |words: &str| words.split(' ').any(|word| key.contains(word));
        match key.as_str() {
            "title" | "name" => Self::Title,
            "author" | "ruleset" | "marks" | "log" => Self::Aside,
            "puzzle" | "givens" | "grid" | "board" | "quiz" | "sudoku" => Self::Puzzle,
            _ if names_solution(&key) => Self::Solution,
            _ if has("progress current player user state") => Self::Progress,
            _ if has("notes candidates pencil") => Self::Notes,
            _ if has("steps moves history hints undo redo empty") => Self::Aside,
            _ => Self::Other,
        }
    }
}

pub fn too_deep(line: u64) -> ReadError {
    ReadError::fatal(line, message!("read-too-deep", line, most = MAX_NESTING))
}

#[derive(Default)]
pub struct Walk {
    pub backup: Backup,
    /// Whether the document has given a puzzle, so that a list of solutions is not all that it holds.
    pub has_found: bool,
}

impl Walk {
    /// The puzzles in a document, or in the next stretch of one.
    pub fn read(&mut self, node: Node) -> Vec<Found> {
        let goes_on = self.has_found && node.is_list();
        let mut found = self.puzzles(node, if goes_on { Role::Puzzle } else { Role::Other });
        self.has_found |= !found.is_empty() || self.backup.len() > 0;
        if self.backup.is_full() {
            found.extend(self.backup.take());
        }
        found
    }

    fn puzzles(&mut self, node: Node, mut role: Role) -> Vec<Found> {
        if let Some(text) = node.string() {
            // Some programs put JSON in a string.
            let json = text.trim_end();
            let is_json = || serde_json::from_str::<IgnoredAny>(json).is_ok();
            return match json.starts_with(['{', '[']) && is_json() {
                true => self.puzzles(Node { json, ..node }, role),
                false => Vec::from_iter(in_string(node.line, kept(&text), role)),
            };
        } else if node.depth == MAX_NESTING && (node.is_list() || node.is_object()) {
            return vec![Err(too_deep(node.line))];
        } else if node.is_object() {
            return self.in_object(node);
        }
        let items = node.items();
        if let Some(found) = array::grid(node, &items, role != Role::Other) {
            return vec![found];
        }
        // After a puzzle, each string is meant as one.
        let mut found = Vec::new();
        for item in items {
            found.extend(self.puzzles(item, role));
            role = if found.is_empty() { role } else { Role::Puzzle };
        }
        found
    }

    /// Each of the members in this `role` that holds puzzles, with them.
    fn grids<'a>(&mut self, object: &Object<'a>, role: Role) -> Vec<(&'a str, Vec<Found>)> {
        let grids = object.with(role).map(|it| (it.0, self.puzzles(it.1, role)));
        grids.filter(|it| !it.1.is_empty()).collect()
    }

    fn in_object(&mut self, node: Node) -> Vec<Found> {
        let (line, members) = (node.line, node.members());
        if let Some(reading) = programs::in_object(node, &members) {
            return vec![placed(line, reading)];
        } else if self.backup.add(line, &members) {
            return Vec::new();
        }
        let roles = members.iter().map(|it| Role::of(it.0)).collect();
        let object = Object { members, roles };
        let mut grids = self.grids(&object, Role::Puzzle);
        let mut progress = self.grids(&object, Role::Progress);
        let is_named = !grids.is_empty();
        grids.extend(self.grids(&object, Role::Other));
        if grids.is_empty() {
            grids.append(&mut progress);
        }
        if grids.is_empty() && !self.has_found {
            // The solution must not pass for a puzzle that is spoilt.
            if let Some(Node { line, .. }) = member(&object.members, "puzzle") {
                return vec![Err(fault!("read-not-a-grid", line))];
            }
            grids = self.grids(&object, Role::Solution);
        }
        let refusal = |key: &str| Err(ReadError::refused(line, rules::unread(key)));
        let is_unread = |&(key, value): &Member| {
            let found = grids.iter().find(|it| it.0 == key).map(|it| &it.1[..]);
            let is_map = matches!(found, Some([Ok(it)]) if !it.map.is_empty());
            let matters = !grids.is_empty() || value.is_list() && rules::is_named(key);
            matters && !is_map && rules::in_member(key, value)
        };
        if let Some((key, _)) = object.with(Role::Other).find(is_unread) {
            let counts = grids.iter().filter(|it| it.0 != key).map(|it| it.1.len());
            return vec![refusal(key); counts.max().unwrap_or(1)];
        }
        // A few grids may be one puzzle's. More are a collection.
        let are_single = grids.iter().all(|it| it.1.len() == 1) && (is_named || grids.len() <= 3);
        let joined = match &mut grids[..] {
            _ if !are_single => Vec::new(),
            [(_, only)] => std::mem::take(only),
            all => fields::joined(all.iter().map(|it| it.1[0].clone()), false),
        };
        match <[_; 1]>::try_from(joined) {
            Ok([Ok(draft)]) => {
                let is_other = |it: &Member| grids.iter().all(|grid| grid.0 != it.0);
                let mut others = object.with(Role::Other).filter(is_other);
                return vec![
                    match others.find(|it| rules::has_cells(it.1, draft.givens())) {
                        Some((key, _)) => refusal(key),
                        None => {
                            object.complete(draft, progress.into_iter().flat_map(|it| it.1).next())
                        }
                    },
                ];
            }
            Ok(error) if is_named || grids.len() == 1 => return error.into(),
            _ => {}
        }
        for (key, found) in &mut grids {
            if let [Ok(draft)] = &mut found[..] {
                let key = serde_json::from_str(&format!("\"{key}\"")).ok();
                (draft.is_record, draft.entry.title) = (true, draft.entry.title.take().or(key));
            }
        }
        grids.into_iter().flat_map(|it| it.1).collect()
    }
}

/// The puzzle in a string, which may be written in any of the ways that a file may.
fn in_string(line: u64, text: &str, role: Role) -> Option<Found> {
    let is_named = matches!(role, Role::Puzzle | Role::Progress);
    let is_run = || !text.contains(|c: char| c.is_alphabetic() || c.is_whitespace());
    if text.len() == 81 && fields::is_attempt(text) && role != Role::Progress {
        return Some(cells::from_word(line, text));
    } else if is_named && let Ok(givens) = text.parse() {
        return Some(placed(line, Ok(Draft::new(givens))));
    } else if role == Role::Puzzle && (5..36).contains(&text.len()) && is_run() {
        return Some(cells::from_word(line, text));
    } else if text.len() < if is_named { 16 } else { 36 } {
        return None;
    }
    // Under a key that says nothing, a hash or a link to its source is no spoilt puzzle.
    let is_meant = role == Role::Puzzle || text.split_whitespace().any(fields::is_attempt);
    assembler::first_puzzle(line, text).filter(|it| it.is_ok() || is_meant)
}

struct Object<'a> {
    members: Vec<Member<'a>>,
    roles: Vec<Role>,
}

impl<'a> Object<'a> {
    fn with(&self, role: Role) -> impl Iterator<Item = Member<'a>> {
        let members = self.members.iter().zip(&self.roles);
        members.filter(move |it| *it.1 == role).map(|it| *it.0)
    }

    /// Its only puzzle, with all that the other members say of it.
    fn complete(&self, mut draft: Draft, progress: Option<Found>) -> Found {
        let (line, size, entry) = (draft.line, draft.size(), &mut draft.entry);
        let member = |key| member(&self.members, key);
        let text = |node: Option<Node>| node?.string().map(String::from);
        entry.title = text(self.with(Role::Title).next().map(|it| it.1)).or(entry.title.take());
        entry.author = text(member("author")).or(entry.author.take());
        entry.ruleset = text(member("ruleset").or(member("rules"))).or(entry.ruleset.take());
        entry.is_decorated |= member("decorated").is_some_and(|it| it.json == "true");
        draft.is_record = true;
        let marks = member("marks").map(Node::value);
        if let Some(sheet) = marks.and_then(|it| marks::read(&it, &entry.puzzle)) {
            entry.marks = sheet.map_err(|cause| ReadError::refused(line, cause))?;
            draft.notes_are = Notes::Players;
            return Ok(draft);
        }
        if let Some(progress) = progress.transpose()?.filter(|it| it.size() == size) {
            draft.add_progress(progress.givens());
        }
        let mut lists = self.with(Role::Notes);
        let notes = lists.find_map(|it| array::notes(it.1, size.area()));
        for (cell, notes) in size.cells().iter().zip(notes.unwrap_or_default()) {
            draft.note(cell, notes);
        }
        let keys = "boxWidth box_width blockWidth block_width boxCols box_cols";
        let width = self.with(Role::Other).find(|it| is_among(keys, it.0));
        draft.with_box_width(width.and_then(|it| it.1.json.parse().ok()))
    }
}
