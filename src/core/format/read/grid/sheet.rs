//! Takes off some rows what is only drawn round their grid: rules, frames, heads and labels.

use super::lanes;
use super::place::{Fit, Line, Sheet};
use super::row::Row;
use super::spacing;
use super::split::BARS;
use super::token::{Token, are_labels};
use crate::format::read::draft::is_sound;
use crate::format::read::error::fault;

/// The grid that `rows` make. There is at least one row.
pub fn read(rows: &[Row]) -> Fit {
    read_even(rows).or_else(|misfit| {
        let even = spacing::evened(rows).ok_or(misfit)??;
        match read_even(&even)? {
            // An empty line may as well part two grids as be a row of one.
            Ok(draft) if even.iter().any(|it| it.line == 0) && !draft.is_proper() => {
                let (line, size) = (draft.line, draft.size());
                Err(fault!("read-unclear-columns", line, size))
            }
            found => Ok(found),
        }
    })
}

/// A first row or column that counts up may be labels or digits, so each is tried both ways.
fn read_even(rows: &[Row]) -> Fit {
    let mut figured: Vec<_> = rows.iter().filter(|it| it.has_figures()).collect();
    if figured.is_empty() {
        figured.extend(rows.iter().filter(|it| it.tokens.contains(&Token::DOT)));
    }
    let is_framed = |row: &&Row| {
        let has_ends = matches!(row.tokens[..], [Token::Empty, .., Token::Empty]);
        has_ends && row.text.trim().starts_with(BARS) && row.text.trim().ends_with(BARS)
    };
    let blank = blank_of(rows, &figured);
    let mut lines = without_rules(rows, &figured, blank);
    if figured.iter().all(is_framed) {
        lines.iter_mut().for_each(|it| *it = it.without(1, 1));
    }
    let line = figured.first().map_or(rows[0].line, |it| it.line);
    let bodies = without_heads(&lines).into_iter().chain([&lines[..]]);
    let mut fits = Vec::new();
    for body in bodies {
        for lines in without_labels(body).as_deref().into_iter().chain([body]) {
            match (Sheet { line, lines, blank }).locate() {
                Ok(found) if is_sound(&found) => return Ok(found),
                fit => fits.push(fit),
            }
        }
    }
    fits.swap_remove(fits.iter().position(Result::is_ok).unwrap_or(0))
}

/// The mark that stands for a blank. In rows that are too wide, it must share a column with figures.
fn blank_of<'a>(rows: &'a [Row], figured: &[&'a Row]) -> &'a Token {
    let width = figured.get(figured.len() / 2).map_or(0, |it| it.width());
    let body = rows.iter().filter(|it| it.width() == width);
    let figures = |set, row: &Row| set | lanes::of(&row.tokens, Token::is_figure);
    let columns = body.clone().fold(0, figures);
    let shared = |row: &'a Row| lanes::each(columns).filter_map(|at| row.tokens.get(at));
    let dots = body.flat_map(shared).filter(|it| **it == Token::DOT);
    let narrow = figured.iter().filter(|_| width <= rows.len());
    let others = figured.iter().flat_map(|it| shared(it));
    let mut marks = dots.chain(others).chain(narrow.flat_map(|it| &it.tokens));
    marks.find(|it| it.is_blank()).unwrap_or(&Token::DOT)
}

/// The rows that have figures, and those that are all blanks, written as the others write theirs.
fn without_rules<'a>(rows: &'a [Row], figured: &[&Row], blank: &Token) -> Vec<Line<'a>> {
    let has = |token: &Token| figured.iter().any(|it| it.tokens.contains(token));
    let has_empty_blanks = || has(&Token::Empty) && !has(blank);
    let is_like = |row: &Row, other: &Row| match blank {
        _ if row.written().next().is_none() => row.width() > 0 && has_empty_blanks(),
        _ if !row.tokens.contains(blank) => false,
        Token::Blank('.') => row.width() <= other.width() + 1,
        // Dashes and stars draw rules too, but a rule is seldom spaced just as a row is.
        _ => row.width() == other.width() && row.is_parted() == other.is_parted(),
    };
    let (mut lines, mut rule) = (Vec::with_capacity(rows.len()), 0);
    for row in rows {
        rule = rule.max(row.rule);
        if row.has_figures() || figured.iter().any(|it| is_like(row, it)) {
            lines.push(Line {
                row,
                cells: &row.tokens,
                start: 0,
                rule: std::mem::take(&mut rule),
            });
        } else {
            rule = rule.max(row.written().count());
        }
    }
    lines
}

/// `lines` less a title or the labels of the columns, above them and below.
fn without_heads<'a>(lines: &'a [Line<'a>]) -> Option<&'a [Line<'a>]> {
    let tokens = || lines.iter().flat_map(|it| it.cells);
    let is_short = |count| tokens().any(|it| it.is_above(count));
    let is_ruler = |row: &Row| row.is_ruler() && !is_short(row.written().count());
    let first = lines.iter().position(|it| it.row.has_figures())?;
    let start = match Vec::from_iter(lines[first].row.written().take(3))[..] {
        [Token::Number(10..)] => first + 1,
        [Token::Bad(word), _] if word.len() > 3 => first + 1,
        _ if is_ruler(lines[first].row) => first + 1,
        // Markdown's heads may be empty.
        _ if first == 0 || lines.len() <= lines[0].cells.len() => 0,
        _ => usize::from(lines.iter().rposition(|it| it.rule > 0) == Some(1)),
    };
    let (head, foot) = (lines[first].row, lines[start..].last()?.row);
    let has_foot = is_ruler(foot) && (!is_ruler(head) || head.written().eq(foot.written()));
    let end = lines.len() - usize::from(has_foot);
    (end - start < lines.len()).then(|| &lines[start..end])
}

/// `lines` less a first column that labels them, and a last one that repeats it.
fn without_labels<'a>(lines: &[Line<'a>]) -> Option<Vec<Line<'a>>> {
    let rows = lines.iter().map(|it| it.cells);
    let first = |row: &[Token]| row.iter().position(Token::is_figure);
    let column = rows.clone().filter_map(first).min()?;
    let mut rows = rows.filter(|it| first(it).is_some());
    let labels = rows.clone().map(|it| &it[column]);
    if !are_labels(labels.clone()) && !labels.clone().all(Token::is_bad) {
        return None;
    }
    let is_repeated = rows.all(|it| it.len() > column + 1 && it.last() == it.get(column));
    let unlabelled = |line: &Line<'a>| line.without(column + 1, is_repeated.into());
    Some(lines.iter().map(unlabelled).collect())
}
