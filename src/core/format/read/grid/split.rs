//! Splits a line of ASCII into cells, whatever sets them apart, or finds that it is prose.

use std::borrow::Cow;

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::token::{Token, is_blank, is_cell};
use crate::format::words;
use crate::puzzle::Size;

const MIN_ROW: usize = Size::MIN.get();

fn is_bracket(character: char) -> bool {
    matches!(character, '[' | ']' | '(' | ')' | '{' | '}')
}

pub fn is_separator(character: char) -> bool {
    matches!(
        character,
        ' ' | '\t' | ',' | ';' | '|' | '!' | ':' | '/' | '\\'
    ) || matches!(character, '"' | '\'' | '`' | '&' | '=')
        || is_bracket(character)
}

/// The rows on a line, with the text of each: one for each list of cells, or else the line itself.
pub fn rows(line: &str) -> Vec<(Vec<Token>, Cow<'_, str>)> {
    // Most rows are a run of figures and dots, or have a space after each.
    let is_simple = |it: &u8| matches!(it, b'0'..=b'9' | b'.');
    let is_spaced = || {
        line.as_bytes().windows(2).all(|it| it.contains(&b' '))
            && line.bytes().all(|it| is_simple(&it) || b" |".contains(&it))
    };
    let symbols = || line.bytes().filter(is_simple);
    if line.len() > 2 && symbols().count() == line.len() || line.contains('.') && is_spaced() {
        return vec![(
            symbols().map(|it| Token::from_char(it.into())).collect(),
            line.into(),
        )];
    }
    // In a framed grid, brackets point out some of a cell's candidates.
    if line.contains(is_bracket) && (!line.contains('|') || line.contains(',')) {
        let mut parts = line.split("Some(");
        let mut bare = parts.next().unwrap_or_default().to_owned();
        bare.extend(parts.map(|part| part.replacen(')', "", 1)));
        let lists = bare.split(is_bracket).map(|it| it.trim_matches([' ', '|']));
        let lists = lists.filter_map(|it| {
            Some((
                cells(it).filter(|it| it.len() >= MIN_ROW)?,
                it.to_owned().into(),
            ))
        });
        let lists: Vec<_> = lists.collect();
        // `[1 2 3 4] [5 6 7 8]` is one row, with its boxes in brackets.
        let are_boxes = (2..=4).contains(&lists.len())
            && !line.contains(',')
            && !line.contains("[[")
            && !line.contains("((");
        if !lists.is_empty() && !are_boxes {
            return lists;
        }
    }
    let line = unlabelled(line);
    let is_code = line.contains(" = ") && line.contains(char::is_alphabetic);
    Vec::from_iter(cells(line).filter(|_| !is_code).map(|it| (it, line.into())))
}

/// `line` without what names it: `Row 1:`, `r1`, `1)`, `A |`, `Puzzle 3:` or YAML's dashes. A bare
/// number or letter can only be told from a cell by the other rows, so it stays.
fn unlabelled(line: &str) -> &str {
    let text = line.trim_start_matches([' ', '"']);
    let after_name = text.trim_start_matches(char::is_alphabetic);
    let name = &text[..text.len() - after_name.len()];
    let rest = after_name
        .trim_start_matches(' ')
        .trim_start_matches(|c: char| c.is_ascii_digit());
    let is_numbered = rest.len() < after_name.trim_start_matches(' ').len();
    let names_row = ["r", "row", "line"]
        .iter()
        .any(|it| it.eq_ignore_ascii_case(name));
    let rest = match (name.len(), is_numbered, text.split_once([':', '='])) {
        _ if let ["-", "-", cell] | ["-", cell] = text.splitn(4, ' ').collect::<Vec<_>>()[..]
            && cell.len() <= 2
            && cell.parse::<u8>().is_ok() =>
        {
            return cell;
        }
        (1.., _, Some((_, cells)))
            if cells.matches(is_cell).count() > 25 && !name.contains(is_blank) =>
        {
            return cells;
        }
        (1, false, _)
            if !name.contains(is_cell)
                && line.len() - text.len() < 2
                && after_name.len() - rest.len() < 2
                && rest.starts_with(['|', ':'])
                && rest.split('|').any(|it| it.len() > 4) =>
        {
            return after_name;
        }
        (1.., true, _) if names_row => rest.trim_start_matches([':', '.', ')', '"']),
        (0, true, _) if rest.matches(':').count() < 2 => {
            rest.strip_prefix([':', ')']).unwrap_or("")
        }
        _ => "",
    };
    if rest.starts_with([' ', '|', ',', ';', '\t']) {
        rest
    } else {
        line
    }
}

/// The cells of one row, or of a whole puzzle.
pub fn cells(text: &str) -> Option<Vec<Token>> {
    // LaTeX ends a row with two backslashes, and C has `\n` and continues a line with one.
    let text = text
        .split("\\\\")
        .next()?
        .trim_end_matches('\\')
        .replace("\\n", " ")
        .replace("->", "  ");
    let fields = fields(&text);
    let has_fields = fields.is_some();
    let mut tokens = fields.unwrap_or_else(|| in_words(&text));
    let is_remark = |token: &Token| matches!(token, Token::Bad(word) if is_prose(word));
    // A puzzle's fields may start with its name.
    if tokens.len() > 26
        && tokens[0].is_bad()
        && (tokens.len() - 1).isqrt().pow(2) == tokens.len() - 1
    {
        tokens.remove(0);
    }
    // A word with cells on both sides of it in a sheet is a cell that has gone wrong.
    let figures = |tokens: &[Token]| tokens.iter().filter(|it| it.value().is_some()).count();
    let is_cell = |at: usize| {
        has_fields
            && (figures(&tokens[at..]) > usize::from(at == 0)
                || at < MIN_ROW && figures(&tokens[..at]) > 0)
    };
    if let Some(length) = tokens.iter().position(is_remark).filter(|&at| !is_cell(at)) {
        // Figures before a word are part of the phrase, unless they look like a row.
        let is_marked = tokens[..length].iter().filter(|it| !it.is_figure()).count() > 1;
        let is_row = has_fields
            || is_marked
            || length >= 9
            || text.contains('<')
            || text.split(' ').nth(6).is_some();
        tokens.truncate(length);
        if !is_row || length < MIN_ROW || tokens.iter().all(|it| *it == Token::Empty) {
            return None;
        }
    }
    let count = |wanted: fn(&Token) -> bool| tokens.iter().filter(|it| wanted(it)).count();
    let (bad, written) = (count(Token::is_bad), count(|it| *it != Token::Empty));
    // A title such as `1234,,,,` is no row of candidates.
    let is_title = has_fields && written == 1 && count(|it| matches!(it, Token::Marks(_))) == 1;
    // Such as `c1,c2,…,c81`.
    let is_heads = written > 25 && bad > 2 && count(|it| matches!(it, Token::Blank(_))) < 2;
    (bad * 2 <= written && !is_title && !is_heads).then_some(tokens)
}

/// Whether `word` has several letters, names a cell or is an arrow, and so is no slip of the hand.
fn is_prose(word: &str) -> bool {
    let letters = word
        .matches(|c: char| c.is_alphabetic() && !is_cell(c))
        .count();
    let is_short_word = letters == 1 && word.len() > 1 && word.chars().all(char::is_alphabetic);
    let is_word = letters > 1 || is_short_word || word.starts_with("No.");
    is_word && !word.starts_with('#')
        || word.starts_with(['<', '←'])
        || words::cell(word, Size::MAX).is_some()
}

/// A token for each field, if each cell has one, as in spreadsheets and tables.
fn fields(line: &str) -> Option<Vec<Token>> {
    let holds_cells = |token: &Token| match token {
        Token::Bad(field) => {
            field.chars().all(|c| is_cell(c) || is_separator(c)) && field.len() > 2
        }
        _ => false,
    };
    let read = |fields: &[&str]| {
        let fields = fields.iter().filter(|it| it.trim() != "|");
        let tokens: Vec<_> = fields.map(|it| Token::from_word(it)).collect();
        // Groups of cells, or a whole row that is only indented.
        let (groups, written) = (
            tokens.iter().filter(|it| holds_cells(it)).count(),
            tokens.iter().filter(|it| **it != Token::Empty).count(),
        );
        let is_indented = groups == 1 && written == 1 && line.starts_with('\t');
        (groups < 2 && !is_indented).then_some(tokens)
    };
    if let Some(boxed) = line
        .trim()
        .strip_prefix('[')
        .and_then(|it| it.strip_suffix(']'))
        .filter(|it| it.contains("]["))
    {
        return read(
            &boxed
                .split(']')
                .map(|it| it.trim_start().trim_start_matches('['))
                .collect::<Vec<_>>(),
        );
    }
    for delimiter in ['\t', ';', '&', ',']
        .into_iter()
        .filter(|&it| line.contains(it))
    {
        let count = line.matches(delimiter).count();
        // The last empty fields may have been left out.
        if count >= MIN_ROW - 1
            || line.starts_with(delimiter)
            || line.contains(&format!("{delimiter}{delimiter}"))
        {
            let fields = unquoted(line, delimiter);
            let tokens = read(&fields.iter().map(|it| &**it).collect::<Vec<_>>());
            if tokens.is_some() && !fields.iter().any(|it| it.contains(['[', ']'])) {
                return tokens;
            }
        }
    }
    // LaTeX's `sudoku` package ends each row with a full stop.
    let line = line
        .strip_suffix('.')
        .filter(|it| it.starts_with('|') && it.ends_with('|'))
        .unwrap_or(line);
    let mut fields: Vec<_> = line.split(['|', ':', '!']).collect();
    // Among padded fields, one without width is the inside of a double bar.
    if fields.iter().any(|it| it.len() > 1 && it.contains(' ')) {
        let (last, mut at) = (fields.len(), 0);
        fields.retain(|it| {
            at += 1;
            !it.is_empty() || at == 1 || at == last
        });
    }
    let is_one_cell = |field: &&str| {
        !field.trim().contains(' ')
            && (field.trim().len() < 3
                || field.contains(char::is_lowercase) && !field.contains('.')
                || field.contains("**")
                || field.contains("NA")
                || field.trim().len() == 3 && fields.len() > 11)
    };
    let least = MIN_ROW + usize::from(line.starts_with('|')) * 2;
    let boxes = || {
        Vec::from_iter(
            line.split('|')
                .filter(|it| it.len() == 2 || !it.trim().is_empty()),
        )
    };
    (fields.len() >= least && fields.iter().all(is_one_cell) && !are_pairs(&boxes()))
        .then(|| read(&fields))?
}

/// Whether the words are boxes that are two cells wide. Only a grid above 9 x 9 pads its numbers.
fn are_pairs(words: &[&str]) -> bool {
    let is_pair = |word: &&str| {
        word.len() == 2
            && *word != "-1"
            && word.chars().all(|c| is_cell(c) || c.is_ascii_hexdigit())
    };
    (2..9).contains(&words.len())
        && words.iter().all(is_pair)
        && !words.iter().all(|it| it.ends_with('.') && *it != "..")
}

fn unquoted(line: &str, delimiter: char) -> Vec<Cow<'_, str>> {
    if !line.contains('"') {
        return line.split(delimiter).map(Cow::from).collect();
    }
    let mut reader = ReaderBuilder::new()
        .delimiter(delimiter as u8)
        .nfa(true)
        .build();
    let record = format!("{line}\n");
    let (mut input, mut field, mut fields) = (record.as_bytes(), vec![0; record.len()], Vec::new());
    loop {
        let (result, read, written) = reader.read_field(input, &mut field);
        input = &input[read..];
        fields.push(
            String::from_utf8_lossy(&field[..written])
                .into_owned()
                .into(),
        );
        if result != (ReadFieldResult::Field { record_end: false }) {
            return fields;
        }
    }
}

/// A token for each word, or for each character where the words are runs such as `53. .7. ...`.
fn in_words(line: &str) -> Vec<Token> {
    let line = with_spaces_marked(line);
    let has_bars = line.contains('|');
    let words = line.split(|c| is_separator(c) && !(has_bars && is_bracket(c)));
    let words: Vec<_> = words
        .filter(|it| !matches!(*it, "" | "+" | "Just"))
        .collect();
    let mut tokens: Vec<_> = words.iter().map(|it| Token::from_word(it)).collect();
    let is_lettered = is_lettered(&words.concat());
    let is_remark =
        |(word, token): (&&str, &Token)| token.is_bad() && is_prose(word) && !is_lettered;
    let length = words
        .iter()
        .zip(&tokens)
        .position(is_remark)
        .unwrap_or(words.len());
    // A label stands out before runs by its length.
    let has_label = length > 1
        && words[0].len() <= 3
        && !tokens[0].is_bad()
        && (words[0].len() == 1
            || words[1].len() > words[0].len() + 1
            || words[0].ends_with('.') && length > 2)
        && words[1].len() > words[0].len()
        && (words[0].len() == 1 || !line.starts_with('|'));
    let runs = &words[usize::from(has_label)..length];
    let are_even = runs.iter().all(|it| {
        it.len() == runs[0].len()
            && it.len() > 2
            && it.chars().all(|c| c.is_alphanumeric() || is_cell(c))
    });
    let are_cells = tokens[..length]
        .iter()
        .all(|it| matches!(it, Token::Number(_) | Token::Blank(_)))
        && !runs
            .iter()
            .any(|it| it.len() > 2 && it.contains(['_', '*', '-']));
    let are_pairs = length < 9 && are_pairs(runs);
    let bad = tokens[..length].iter().filter(|it| it.is_bad()).count();
    if length >= MIN_ROW
        && bad * 2 < length
        && !are_pairs
        && (are_cells || !are_even || bad == 0 && length == 9)
        || length == 1 && are_cells && (words[0].len() == 2 || words[0].contains(|c| !is_cell(c)))
    {
        return tokens;
    }
    let cells = Token::from_run(&without_dividers(runs.concat()));
    // Such as `P12`, `v1.2` or Simple Sudoku's `I388`.
    if cells.len() < 7
        && !is_lettered
        && !has_bars
        && !line.contains("  ")
        && cells.len() > 1
        && matches!(cells[0], Token::Letter(_) | Token::Bad(_))
        && !matches!(cells[0], Token::Letter('o' | 'O'))
    {
        return vec![Token::Bad("No.".into())];
    }
    tokens.splice(usize::from(has_label)..length, cells);
    tokens
}

/// Whether the letters in `run` are digits: `A` to `G` beside figures, or further ones by themselves.
fn is_lettered(run: &str) -> bool {
    let letters: Vec<_> = run
        .bytes()
        .filter(|it| it.is_ascii_alphabetic() && !is_blank((*it).into()))
        .collect();
    let has_figures = run.contains(|c| matches!(c, '1'..='9'));
    let last = if run.len() >= 25 {
        b'Z'
    } else if has_figures {
        b'G'
    } else {
        b'P'
    };
    let has_one_case =
        letters.iter().all(u8::is_ascii_uppercase) || letters.iter().all(u8::is_ascii_lowercase);
    let blanks = run.matches(['.', '0', '*', '_', '-']).count();
    let repeats = || (1..letters.len()).any(|at| letters[..at].contains(&letters[at]));
    let is_map = run.len() >= 6
        && letters.len() == run.len()
        && letters
            .iter()
            .all(|it| usize::from(it.to_ascii_uppercase() - b'A') < run.len());
    let is_like_row = is_map && letters.windows(2).any(|it| it[0] == it[1])
        || blanks * 4 > run.len() && (run.len() >= 10 || run.len() >= 6 && !run.contains('0'))
        || run.len() >= 9 && (!repeats() || has_figures && run.len() >= 20);
    let is_all_cells = run.chars().all(|c| c.is_ascii_alphabetic() || is_cell(c));
    is_all_cells
        && has_one_case
        && letters.iter().all(|it| it.to_ascii_uppercase() <= last)
        && is_like_row
}

/// `line` with dots for the spaces in its strings, if those are blanks: `'53  7    '`.
fn with_spaces_marked(line: &str) -> Cow<'_, str> {
    let strings = || line.split(['"', '\'']).enumerate();
    let is_row = |it: &str| {
        it.len() >= MIN_ROW
            && it
                .chars()
                .all(|c| c == ' ' || c.is_ascii_hexdigit() && c != '0' || c == 'G')
    };
    if !strings()
        .any(|(at, it)| at % 2 == 1 && is_row(it) && (it.contains("  ") || it.trim() != it))
    {
        return line.into();
    }
    let marked = strings().map(|(at, it)| {
        if at % 2 == 1 && is_row(it) {
            it.replace(' ', ".")
        } else {
            it.into()
        }
    });
    marked.collect::<Vec<_>>().join("'").into()
}

/// `run` less a `+` that falls only between its boxes, or a mark that falls only between its rows.
fn without_dividers(run: String) -> String {
    let divides = |mark: &char| {
        let lengths: Vec<_> = run.trim_matches(*mark).split(*mark).map(str::len).collect();
        let is_grid =
            lengths.len() * lengths[0] == 81 || lengths.len() == lengths[0] && lengths.len() > 5;
        lengths.len() > 1 && lengths.iter().all(|&it| it == lengths[0]) && (is_grid || *mark == '+')
    };
    match ['+', '-', '*', '.', '_', '~'].into_iter().find(divides) {
        Some(mark) => run.replace(mark, ""),
        None => run,
    }
}
