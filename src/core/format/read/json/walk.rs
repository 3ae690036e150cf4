//! The puzzles in a JSON value at any depth, with all that their objects say of them.

use serde_json::Value;

use super::node::{Member, Node, member};
use super::role::Role;
use super::{array, marks};
use crate::format::read::draft::{Draft, Found, Notes, placed};
use crate::format::read::error::ReadError;
use crate::format::read::grid::cells;
use crate::format::read::programs::libre_sudoku::Backup;
use crate::format::read::programs::{self, rules};
use crate::format::read::regions;
use crate::format::read::text::{assembler, fields};
use crate::message;
use crate::puzzle::Grid;

#[derive(Default)]
pub struct Walk {
    pub backup: Backup,
    /// Whether the document has given a puzzle, so that a list of solutions is not all that it holds.
    pub has_found: bool,
    is_in_string: bool,
}

impl Walk {
    pub fn puzzles(&mut self, node: Node, role: Role) -> Vec<Found> {
        if node.is_object() {
            return self.in_object(node);
        } else if let Some(text) = node.string() {
            // Some programs put JSON in a string. To parse it whole bounds its depth.
            let is_json =
                !self.is_in_string && text.starts_with(['{', '[']) && text.parse::<Value>().is_ok();
            if !is_json {
                return Vec::from_iter(in_string(node.line, &text, role));
            }
            let mut inner = Self {
                is_in_string: true,
                ..Self::default()
            };
            return inner.puzzles(
                Node {
                    line: node.line,
                    json: text.trim_end(),
                },
                role,
            );
        }
        let items = node.items();
        if let Some(found) = array::grid(node, &items, role != Role::Other) {
            return vec![found];
        }
        // After a puzzle, each string is meant as one.
        let (mut found, mut role) = (Vec::new(), role);
        for item in items {
            found.extend(self.puzzles(item, role));
            role = if found.is_empty() { role } else { Role::Puzzle };
        }
        found
    }

    fn in_object(&mut self, object: Node) -> Vec<Found> {
        let (line, members) = (object.line, object.members());
        if let Some(reading) = programs::in_object(object, &members) {
            return vec![placed(line, reading)];
        } else if self.backup.add(line, &members) {
            return Vec::new();
        }
        let roles: Vec<_> = members.iter().map(|it| Role::of(&it.0)).collect();
        let of = |role| {
            members
                .iter()
                .zip(&roles)
                .filter(move |it| *it.1 == role)
                .map(|it| it.0)
        };
        let mut grids_of = |role| {
            let grids = of(role).map(|member| (member, self.puzzles(member.1, role)));
            Vec::from_iter(grids.filter(|it| !it.1.is_empty()))
        };
        let (mut grids, mut others) = (grids_of(Role::Puzzle), grids_of(Role::Other));
        let (is_named, mut progress) = (!grids.is_empty(), grids_of(Role::Progress));
        let is_map = |found: &[Found]| matches!(found, [Ok(it)] if !it.map.is_empty());
        let is_read = |key: &str| others.iter().any(|it| it.0.0 == key && is_map(&it.1));
        let unread =
            of(Role::Other).find(|(key, value)| rules::in_member(key, *value) && !is_read(key));
        grids.append(&mut others);
        if grids.is_empty() {
            grids.append(&mut progress);
        }
        if grids.is_empty() && !self.has_found {
            // The solution must not pass for a puzzle that is spoilt.
            if let Some(Node { line, .. }) = member(&members, "puzzle") {
                return vec![Err(ReadError::new(line, message!("read-not-a-grid", line)))];
            }
            grids.extend(of(Role::Solution).map(|it| (it, self.puzzles(it.1, Role::Solution))));
        }
        let refusal = |key: &str| Err(ReadError::refused(line, rules::unread(key)));
        let count = grids.iter().map(|it| it.1.len()).sum::<usize>();
        if let Some((key, value)) =
            unread.filter(|it| count > 0 || it.1.is_list() && rules::is_named(&it.0))
        {
            let lists_puzzles = grids
                .iter()
                .filter(|it| it.0.1.json != value.json)
                .map(|it| it.1.len());
            return vec![refusal(key); lists_puzzles.max().unwrap_or(1).max(1)];
        }
        // A few grids may be one puzzle's. More are a collection.
        if count == grids.len() && (is_named || count <= 3) {
            let found = fields::joined(grids.iter().flat_map(|it| it.1.clone()).collect(), false);
            let unknown = of(Role::Other).find(|it| {
                (rules::has_cells(it.1) || is_odd_mask(it.1, &found))
                    && grids.iter().all(|grid| grid.0.0 != it.0)
            });
            match (<[_; 1]>::try_from(found), unknown) {
                (Ok([Ok(_)]), Some((key, _))) => return vec![refusal(key)],
                (Ok([Ok(draft)]), None) => {
                    return vec![completed(
                        draft,
                        &members,
                        &roles,
                        progress.into_iter().flat_map(|it| it.1).next(),
                    )];
                }
                (Ok(error), _) if is_named || count == 1 => return error.into(),
                _ => {}
            }
        }
        let titled = |((key, _), mut found): (&Member, Vec<Found>)| {
            if let [Ok(draft)] = &mut found[..] {
                draft.is_record = true;
                draft.entry.title.get_or_insert_with(|| key.clone());
            }
            found
        };
        grids.into_iter().flat_map(titled).collect()
    }
}

/// Whether `value` has a switch for each cell that says more than which cells are filled.
fn is_odd_mask(value: Node, found: &[Found]) -> bool {
    let [on, off] = ["true", "false"].map(|it| value.json.matches(it).count());
    let is_odd =
        |grid: &Grid| on + off == grid.size().area() && ![on, off].contains(&grid.filled().len());
    value.is_list() && found.iter().flatten().any(|it| is_odd(it.givens()))
}

/// The puzzle in a string, which may be written in any of the ways that a file may.
fn in_string(line: u64, text: &str, role: Role) -> Option<Found> {
    let is_named = matches!(role, Role::Puzzle | Role::Progress);
    if text.len() == 81 && fields::is_attempt(text) && role != Role::Progress {
        return Some(cells::from_word(line, text));
    } else if is_named && let Ok(givens) = text.parse::<Grid>() {
        return Some(Ok(Draft {
            line,
            ..Draft::new(givens)
        }));
    } else if role == Role::Puzzle
        && (5..36).contains(&text.len())
        && !text.contains(char::is_alphabetic)
        && !text.contains('\n')
    {
        return Some(cells::from_word(line, text));
    }
    let found = (text.len() >= if is_named { 16 } else { 36 })
        .then(|| assembler::first_puzzle(line, text))?;
    // Under a key that says nothing, a hash or a link to its source is no spoilt puzzle.
    let is_meant = role == Role::Puzzle || text.split_whitespace().any(fields::is_attempt);
    found.filter(|it| it.is_ok() || is_meant)
}

/// An object's only puzzle, with all that the other members say of it.
fn completed(
    mut draft: Draft,
    members: &[Member],
    roles: &[Role],
    progress: Option<Found>,
) -> Found {
    let (line, size) = (draft.line, draft.givens().size());
    let with_role = |role| Some(members[roles.iter().position(|it| *it == role)?].1);
    let text = |key| member(members, key).and_then(Node::string);
    let entry = &mut draft.entry;
    entry.title = with_role(Role::Title)
        .and_then(Node::string)
        .or(entry.title.take());
    entry.author = text("author").or(entry.author.take());
    entry.ruleset = text("ruleset").or(text("rules")).or(entry.ruleset.take());
    entry.is_decorated |= member(members, "decorated").is_some_and(|it| it.json == "true");
    draft.is_record = true;
    if let Some(sheet) =
        member(members, "marks").and_then(|it| marks::read(&it.value(), &draft.entry.puzzle))
    {
        draft.entry.marks = sheet.map_err(|cause| ReadError::refused(line, cause))?;
        draft.notes_are = Notes::Players;
        return Ok(draft);
    }
    if let Some(progress) = progress
        .transpose()?
        .filter(|it| it.givens().size() == size)
    {
        draft.add_progress(progress.givens());
    }
    let notes = with_role(Role::Notes).and_then(|it| array::notes(it, size.area()));
    size.cells()
        .iter()
        .zip(notes.unwrap_or_default())
        .for_each(|(cell, notes)| draft.note(cell, notes));
    let is_width = |it: &&Member| {
        matches!(
            &*it.0.to_lowercase().replace('_', ""),
            "boxwidth" | "blockwidth" | "boxcols"
        )
    };
    match members
        .iter()
        .find(is_width)
        .and_then(|it| it.1.json.parse().ok())
    {
        Some(width) if size.get().is_multiple_of(width) => placed(
            line,
            draft.with_rules(Some(regions::boxes(size, width)), Vec::new()),
        ),
        _ => Ok(draft),
    }
}
