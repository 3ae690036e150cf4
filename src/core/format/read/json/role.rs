use crate::format::words::names_solution;

/// What a key says about its value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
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
    pub fn of(key: &str) -> Self {
        let key = key.to_lowercase();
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
