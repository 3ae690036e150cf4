//! The links that can only be refused, and the words for a damaged one.

use super::link::Link;
use crate::message;
use crate::text::Message;

/// That some text starts as `program`'s format does, and does not keep to it.
pub fn damaged(program: &str) -> Message {
    message!("read-damaged", program)
}

/// Why `link` cannot be read, if it is to a puzzle on a site that is known.
pub fn refusal(link: &Link) -> Option<Message> {
    let page = link.page.trim_start_matches("sudoku/");
    let page = page.trim_start_matches("puzzle/");
    let id = link.parameter("puzzleid").unwrap_or(page);
    let hosts = ["sudokupad.", "crackingthecryptic.", "cracking-the-cryptic."];
    let is_pad = hosts.iter().any(|it| link.host.contains(it));
    let has_query = !link.parameters.is_empty();
    Some(match &*link.host {
        _ if ["sclN4", "ctcN4"].iter().any(|it| link.word.contains(it)) => message!("link-drawing"),
        _ if is_pad && (id.starts_with("scl") || id.starts_with("ctc")) => message!("link-drawing"),
        _ if is_pad && !id.is_empty() => message!("link-id"),
        host if host.ends_with("f-puzzles.com") && has_query => message!("link-id"),
        host if host.ends_with("sudoku.coach") && link.page.contains("/s/") => message!("link-id"),
        host if host.ends_with("sudokumaker.app") && has_query => message!("link-sudoku-maker"),
        _ if link.page.contains("penpa") && link.parameter("p").is_some() => message!("link-penpa"),
        _ if link.page.contains("Interactive-Sudoku-Solver") && has_query => {
            message!("link-solver", program = "Interactive Sudoku Solver")
        }
        _ => return None,
    })
}
