//! Names the files that people open by mistake.

use super::error::ReadError;
use crate::message;

/// How many bytes [`of`] may need to see.
pub const SIGNATURE_BYTES: usize = 12;

/// What a file that starts with these bytes is, if it is a well-known kind that is not read.
pub fn of(start: &[u8]) -> Option<&'static str> {
    Some(match start {
        [0x89, b'P', b'N', b'G', ..] => "png",
        [0xff, 0xd8, 0xff, ..] => "jpeg",
        [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => "gif",
        [_, _, _, _, _, _, _, _, b'W', b'E', b'B', b'P'] => "webp",
        [b'I', b'I', b'*', 0, ..] | [b'M', b'M', 0, b'*', ..] => "tiff",
        [b'B', b'M', _, _, _, _, 0, 0, ..] => "bmp",
        [_, _, _, _, b'f', b't', b'y', b'p', ..] => "media",
        [b'%', b'P', b'D', b'F', b'-', ..] => "pdf",
        [b'{', b'\\', b'r', b't', b'f', ..] => "rtf",
        [0xd0, 0xcf, 0x11, 0xe0, ..] => "office",
        [b'P', b'K', 3, 4, ..] => "zip",
        [0x1f, 0x8b, ..] => "gzip",
        [0x93, b'N', b'U', b'M', b'P', b'Y', ..] => "numpy",
        [0x7f, b'E', b'L', b'F', ..] => "program",
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] | [0, 0, 0, 9..=126, 0, 0, 0, ..] => "wide",
        [9..=126, 0, 0 | 9..=126, 0, 9..=126, 0, ..] | [0, 9..=126, 0, 9..=126, ..] => "wide",
        _ => return None,
    })
}

/// Whether `line` has control characters that no text has.
pub fn is_binary(line: &str) -> bool {
    let is_control = |byte: &u8| matches!(byte, 1..=8 | 14..=25 | 28..=31);
    let has_any = line.bytes().min() < Some(b' ');
    has_any && (line.contains('\0') || line.bytes().filter(is_control).count() > 2)
}

pub fn refusal(line: u64, kind: &'static str) -> ReadError {
    let message = match kind {
        "wide" => message!("read-wide-text"),
        "gif" | "tiff" | "bmp" | "media" => message!("read-other-picture", kind),
        _ => message!("read-not-text", line, kind),
    };
    ReadError::fatal(line, message)
}
