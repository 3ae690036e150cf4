//! Links to f-puzzles and SudokuPad, which hold the whole object, packed.

use super::lz::{self, Fault};
use super::{MAX_BYTES, too_large};
use crate::format::Entry;
use crate::message;
use crate::text::Message;

const WRITTEN: &str = "https://sudokupad.app/fpuzzles";
const SITES: [&str; 3] = [
    "f-puzzles.com/",
    "sudokupad.app/",
    "crackingthecryptic.com/",
];
/// What may stand between the site and the packed object.
const LEAD_INS: [&str; 4] = ["sudoku/", "?puzzleid=", "?load=", "?"];
const PREFIXES: [&str; 2] = ["fpuzzles", "fpuz"];

pub fn write(entry: &Entry) -> String {
    WRITTEN.to_owned() + &lz_str::compress_to_base64(&super::write(entry))
}

/// The puzzle in the first such link of `text`. A link that holds none is an error only where it is
/// all of the text, as it may be a remark beside a puzzle.
pub fn find(text: &str) -> Option<Result<Entry, Message>> {
    let (site, (before, path)) =
        (SITES.iter()).find_map(|site| Some((site, text.split_once(site)?)))?;
    let rest = (LEAD_INS.iter()).fold(path, |rest, it| rest.strip_prefix(it).unwrap_or(rest));
    let packed = PREFIXES.iter().find_map(|prefix| rest.strip_prefix(prefix));
    let is_load = *site == SITES[0] && path.starts_with("?load=");
    if let Some(packed) = packed.or(is_load.then_some(rest)) {
        return Some(unpack(packed).and_then(|json| super::read(&json)));
    }
    let is_alone =
        before.trim_start().starts_with("http") && !text.trim().contains([' ', '\t', ',']);
    (is_alone && !rest.trim().is_empty()).then(|| {
        match rest.starts_with("scl") || rest.starts_with("ctc") {
            true => Err(message!("link-drawing")),
            false => Err(message!("link-id")),
        }
    })
}

fn unpack(packed: &str) -> Result<String, Message> {
    let mut bytes = packed.bytes();
    let decoded = std::iter::from_fn(|| match bytes.next()? {
        b'%' => {
            let mut figure = || char::from(bytes.next()?).to_digit(16);
            Some((figure()? * 16 + figure()?) as u8)
        }
        byte => Some(byte),
    });
    lz::unpack(decoded.map_while(lz::sextet), MAX_BYTES).map_err(|fault| match fault {
        Fault::Damaged => message!("link-damaged"),
        Fault::TooLarge => too_large(),
    })
}
