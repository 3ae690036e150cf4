use super::token::{Token, are_labels};

/// The cells of one line, or of one list.
#[derive(Clone, Default)]
pub struct Row {
    pub line: u64,
    pub tokens: Vec<Token>,
    pub text: String,
    /// The weight of what stands before each token.
    pub walls: Vec<usize>,
    /// How many empty lines are just above it, and how much ink the rule there has.
    pub gap: usize,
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

    /// A row in the same place, with other cells.
    pub fn with_cells(&self, tokens: Vec<Token>, walls: Vec<usize>) -> Self {
        let mut row = Self::new(self.line, tokens, "");
        (row.walls, row.gap, row.rule) = (walls, self.gap, self.rule);
        row
    }

    /// Whether anything stands between its tokens.
    pub fn is_parted(&self) -> bool {
        self.walls.iter().any(|&it| it > 0)
    }

    pub fn width(&self) -> usize {
        self.tokens.len()
    }

    /// How far it is set apart from the row above.
    pub fn distance(&self) -> usize {
        self.gap + usize::from(self.rule > 0)
    }

    pub fn written(&self) -> impl Iterator<Item = &Token> + Clone {
        self.tokens.iter().filter(|it| !it.is_empty())
    }

    pub fn count(&self, is_wanted: impl Fn(&Token) -> bool) -> usize {
        self.tokens.iter().filter(|it| is_wanted(it)).count()
    }

    /// Whether it has a digit or a zero. Any other row may be a margin or part of the frame.
    pub fn has_figures(&self) -> bool {
        self.tokens.iter().any(Token::is_figure)
    }

    /// Whether it may be the labels of the columns, perhaps after a mark in the corner.
    pub fn is_ruler(&self) -> bool {
        let has_corner = self.written().next().is_some_and(|it| it.value().is_none());
        // Only dividers stand between labels.
        let lone = self
            .tokens
            .split(Token::is_empty)
            .filter(|it| it.len() == 1);
        are_labels(self.written().skip(has_corner.into())) && lone.count() < 2
    }
}
