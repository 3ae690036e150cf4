//! Reads the data folder as docs/saving.md describes it.

use std::fs;
use std::path::PathBuf;

use serde_json::Value;
use sudoku_lab::Cell;

use crate::support::Desktop;

/// A saved game.
#[derive(Debug, Default)]
pub struct Save {
    pub file: PathBuf,
    pub round: Value,
}

impl Save {
    pub fn moves(&self) -> &[Value] {
        self.round["history"]["undo"]
            .as_array()
            .map_or(&[], Vec::as_slice)
    }

    /// Null for a cell that the player has left alone.
    pub fn square(&self, cell: Cell) -> &Value {
        let mut squares = self.round["history"]["sheet"]
            .as_array()
            .into_iter()
            .flatten();
        squares
            .find(|square| square["cell"] == name(cell))
            .unwrap_or(&Value::Null)
    }
}

pub fn name(cell: Cell) -> String {
    format!("r{}c{}", cell.row() + 1, cell.column() + 1)
}

impl Desktop {
    pub fn data_files(&self) -> Vec<String> {
        let entries = fs::read_dir(self.data()).into_iter().flatten();
        entries
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect()
    }

    /// Null if there is no such file. One that is there must be whole, at any moment.
    pub fn document(&self, name: &str) -> Value {
        fs::read(self.data().join(name)).map_or(Value::Null, |bytes| {
            let parsed = serde_json::from_slice::<Value>(&bytes);
            parsed.unwrap_or_else(|error| panic!("{name}: {error}"))["data"].take()
        })
    }

    pub fn saves(&self) -> Vec<Save> {
        let names = self.data_files().into_iter();
        let names = names.filter(|name| name.starts_with("game-") && name.ends_with(".json"));
        let save = |name: String| Save {
            file: self.data().join(&name),
            round: self.document(&name)["round"].take(),
        };
        names.map(save).collect()
    }

    /// The saved game with the most moves, or an empty one.
    pub fn save(&self) -> Save {
        self.saves()
            .into_iter()
            .max_by_key(|save| save.moves().len())
            .unwrap_or_default()
    }

    /// The games that the statistics count.
    pub fn records(&self) -> Vec<Value> {
        self.document("statistics.json")["games"]
            .as_array()
            .cloned()
            .unwrap_or_default()
    }
}
