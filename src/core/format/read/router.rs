//! Sends each line of text to the stage that can read it: JSON, or plain text.

use super::draft::placed;
use super::json::document::{self, Document, Ending};
use super::lines::Piece;
use super::programs::sudoku_pad;
use super::text::assembler::Assembler;
use super::text::clean;

#[derive(Default)]
pub struct Router {
    pub assembler: Assembler,
    json: Option<Document>,
    /// Whether the lines are what is left of broken JSON.
    is_skipping: bool,
    /// The lines that a document had gathered beyond its end, from the last, and whether each is whole.
    again: Vec<(u64, String, bool)>,
}

impl Router {
    /// Whether the next line stands on its own.
    #[inline]
    pub fn is_idle(&self) -> bool {
        self.json.is_none() && self.assembler.is_idle()
    }

    pub fn piece(&mut self, mut piece: Piece) {
        if piece.starts_line {
            piece.text = clean::unquoted(piece.text);
            if matches!(&self.json, Some(json) if json.is_broken_off_by(piece.text)) {
                self.end_json();
            }
        }
        self.route(piece);
        self.route_again();
    }

    /// Takes it that no more of any JSON will come.
    pub fn end_json(&mut self) {
        while let Some(json) = &mut self.json {
            let ending = json.read(true);
            self.settle(ending);
            self.route_again();
        }
    }

    fn route_again(&mut self) {
        while let Some((line, text, starts_line)) = self.again.pop() {
            let mut piece = Piece::whole(line, text.trim_end_matches('\n'));
            (piece.starts_line, piece.ends_line) = (starts_line, text.ends_with('\n'));
            self.route(piece);
        }
    }

    fn route(&mut self, piece: Piece) {
        self.is_skipping &= !piece.starts_line || piece.text.starts_with(document::WITHIN);
        if self.json.is_none() && !self.is_skipping {
            if piece.starts_line && sudoku_pad::is_answer(piece.text) {
                let reading = sudoku_pad::in_answer(piece.text.trim());
                return self.assembler.add(placed(piece.line, reading));
            }
            match document::start(piece.text) {
                Some(at) => self.json = Some(Document::new(piece.line, at)),
                None => return self.assembler.piece(piece),
            }
        }
        let ending = self.json.as_mut().and_then(|it| it.add(piece));
        self.settle(ending);
    }

    /// Passes on what the JSON has given and, if it has ended, the text that was no part of it.
    fn settle(&mut self, ending: Option<Ending>) {
        let found = self.json.iter_mut().flat_map(|it| it.found.drain(..));
        found.for_each(|it| self.assembler.add(it));
        let Some((ending, json)) = ending.and_then(|it| Some((it, self.json.take()?))) else {
            return;
        };
        let (Ending::Json(end) | Ending::Text(end) | Ending::Broken(end)) = ending;
        let (text, rest) = json.text.split_at(end);
        if let Ending::Text(_) = ending {
            let lines = text.lines().zip(json.line..);
            lines.for_each(|(text, line)| self.assembler.piece(Piece::whole(line, text)));
        }
        self.is_skipping = matches!(ending, Ending::Broken(_));
        let (first, starts_line) = (json.line_at(end), text.ends_with('\n'));
        let lines = rest.split_inclusive('\n').zip(first..);
        let lines = lines.map(|(text, line)| (line, text.into(), starts_line || line > first));
        self.again.extend(Vec::from_iter(lines).into_iter().rev());
    }
}
