use super::token::{Token, are_labels};

/// The cells of one line, or of one list.
#[derive(Clone, Default)]
pub struct Row {
    pub line: u64,
    pub tokens: Vec<Token>,
    /// As it was written, which shows its frame and any blanks that are spaces.
    pub text: String,
    /// How many empty lines are just above it.
    pub gap: usize,
    /// How much ink the rule just above it has.
    pub rule: usize,
}

impl Row {
    pub fn new(line: u64, tokens: Vec<Token>, text: &str) -> Self {
        Self {
            line,
            tokens,
            text: text.into(),
            ..Self::default()
        }
    }

    pub fn width(&self) -> usize {
        self.tokens.len()
    }

    /// How far it is set apart from the row above.
    pub fn distance(&self) -> usize {
        self.gap + usize::from(self.rule > 0)
    }

    pub fn written(&self) -> impl Iterator<Item = &Token> + Clone {
        self.tokens.iter().filter(|it| **it != Token::Empty)
    }

    /// Whether it has a digit or a zero. Any other row may be a margin or part of the frame.
    pub fn has_figures(&self) -> bool {
        self.tokens.iter().any(Token::is_figure)
    }

    /// Whether it may be the labels of the columns, perhaps after a mark in the corner.
    pub fn is_ruler(&self) -> bool {
        let has_corner = self.written().next().is_some_and(|it| it.value().is_none());
        let places = || (0..self.width()).filter(|&at| self.tokens[at] != Token::Empty);
        let span = places()
            .next_back()
            .zip(places().next())
            .map_or(0, |(last, first)| last - first + 1);
        // Only dividers stand between labels.
        are_labels(self.written().skip(has_corner.into())) && span * 3 <= self.written().count() * 4
    }
}
