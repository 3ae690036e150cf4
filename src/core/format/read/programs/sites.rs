//! The links that can only be refused, and the words for a damaged one.

use percent_encoding::percent_decode_str;

use super::link::Link;
use crate::format::short_link::ShortLink;
use crate::message;
use crate::text::Message;

/// That some text starts as `program`'s format does, and does not keep to it.
pub fn damaged(program: &str) -> Message {
    message!("read-damaged", program)
}

/// The id in a link to SudokuPad that holds no puzzle itself.
pub fn short_link(link: &Link) -> Option<ShortLink> {
    let sites = [
        "sudokupad.app",
        "crackingthecryptic.com",
        "sudokupad.svencodes.com",
        "cracking-the-cryptic.web.app",
    ];
    let is_at = |site: &&str| {
        link.host
            .strip_suffix(site)
            .is_some_and(|it| it.is_empty() || it.ends_with('.'))
    };
    let page = percent_decode_str(link.page).decode_utf8_lossy();
    let page = page
        .trim_start_matches("sudoku/")
        .trim_start_matches("puzzle/");
    ShortLink::new(link.parameter("puzzleid").unwrap_or(page)).filter(|_| sites.iter().any(is_at))
}

/// Why `link` cannot be read, if it is to a puzzle on a site that is known.
pub fn refusal(link: &Link) -> Option<Message> {
    let has_query = !link.parameters.is_empty();
    Some(match &*link.host {
        _ if let Some(short) = short_link(link) => {
            message!("link-short", address = short.address())
        }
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
