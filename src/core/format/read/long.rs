//! Cuts a line of any length into parts that can be read one at a time.

use super::error::Cause;
use super::stream::PIECE_BYTES;
use super::{MAX_RUN_BYTES, MAX_STRING_BYTES};

/// Which part of its line some text is.
#[derive(Clone, Copy)]
pub struct Part {
    pub is_first: bool,
    pub is_last: bool,
}

impl Part {
    pub const WHOLE: Self = Self {
        is_first: true,
        is_last: true,
    };
}

/// A line that is longer than one piece. It is cut between words and strings, and each of those
/// loses what it has beyond [`MAX_STRING_BYTES`].
#[derive(Default)]
pub struct LongLine {
    held: String,
    has_given_part: bool,
    /// Where `held` can be cut: best after a comma, which keeps a key with its value.
    after_comma: usize,
    after_word: usize,
    /// The length so far of the word or string, and whether it is being passed over.
    run: usize,
    is_over: bool,
    quote: Option<char>,
    is_escaped: bool,
    /// Whether a quote here would be an apostrophe or the like, and open no string.
    is_after_word: bool,
}

impl LongLine {
    /// Takes the line's next piece, and gives a part if one is ready.
    pub fn add(&mut self, piece: &str, is_last: bool) -> Result<Option<(String, Part)>, Cause> {
        piece.chars().for_each(|character| self.push(character));
        if self.run > MAX_RUN_BYTES {
            return Err(Cause::LineTooLong);
        }
        let length = match self.after_comma {
            _ if is_last => self.held.len(),
            0 if self.held.len() > MAX_STRING_BYTES + 2 * PIECE_BYTES => self.after_word,
            after_comma => after_comma,
        };
        if length == 0 && !is_last {
            return Ok(None);
        }
        let is_first = !std::mem::replace(&mut self.has_given_part, true);
        (self.after_comma, self.after_word) = (0, self.after_word.saturating_sub(length));
        Ok(Some((
            self.held.drain(..length).collect(),
            Part { is_first, is_last },
        )))
    }

    fn push(&mut self, character: char) {
        let was_escaped = self.is_escaped;
        let ends_run = match self.quote {
            Some(quote) => {
                self.is_escaped = character == '\\' && !was_escaped;
                self.quote
                    .take_if(|_| character == quote && !was_escaped)
                    .is_some()
            }
            None if matches!(character, '"' | '\'') && !self.is_after_word => {
                self.quote = Some(character);
                false
            }
            None => matches!(
                character,
                ',' | ';' | ' ' | '\t' | '[' | ']' | '{' | '}' | '(' | ')'
            ),
        };
        if character != ' ' {
            self.is_after_word = !matches!(character, ',' | ':' | '=' | '[' | '{' | '(');
        }
        if ends_run {
            self.held.push(character);
            (self.run, self.is_over, self.after_word) = (0, false, self.held.len());
            if character == ',' {
                self.after_comma = self.held.len();
            }
            return;
        }
        self.is_over |= self.run >= MAX_STRING_BYTES && !was_escaped;
        self.run += character.len_utf8();
        if !self.is_over {
            self.held.push(character);
        }
    }
}
