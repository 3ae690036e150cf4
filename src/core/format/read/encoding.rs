//! Tells text from binary data, and turns any Unicode encoding into UTF-8.

use std::borrow::Cow;

/// How many bytes [`Encoding::detect`] and [`file_kind`] want to see.
pub const SIGNATURE_BYTES: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding {
    unit_bytes: usize,
    big_endian: bool,
}

impl Encoding {
    pub const UTF_8: Self = Self {
        unit_bytes: 1,
        big_endian: false,
    };

    /// Goes by the byte-order mark, or else by the zeros that pad ASCII.
    pub fn detect(start: &[u8]) -> Self {
        let (unit_bytes, big_endian) = match start {
            [0xff, 0xfe, 0, 0, ..] | [9..=126, 0, 0, 0, 9..=126, 0, 0, 0, ..] => (4, false),
            [0, 0, 0xfe, 0xff, ..] | [0, 0, 0, 9..=126, 0, 0, 0, 9..=126, ..] => (4, true),
            [0xff, 0xfe, ..] | [9..=126, 0, 9..=126, 0, ..] => (2, false),
            [0xfe, 0xff, ..] | [0, 9..=126, 0, 9..=126, ..] => (2, true),
            _ => return Self::UTF_8,
        };
        Self {
            unit_bytes,
            big_endian,
        }
    }

    /// Moves the whole characters of UTF-16 or UTF-32 in `raw` to the end of `text`.
    pub fn decode(self, raw: &mut Vec<u8>, text: &mut Vec<u8>) {
        let append = |value: u32, byte: &u8| value << 8 | u32::from(*byte);
        let value = |unit: &[u8]| match self.big_endian {
            true => unit.iter().fold(0, append),
            false => unit.iter().rfold(0, append),
        };
        let mut units: Vec<u32> = raw.chunks_exact(self.unit_bytes).map(value).collect();
        // The second half of a surrogate pair may come with the next read.
        units.pop_if(|unit| (0xd800..0xdc00).contains(unit));
        raw.drain(..units.len() * self.unit_bytes);
        let decoded: String = if self.unit_bytes == 2 {
            String::from_utf16_lossy(&units.iter().map(|&unit| unit as u16).collect::<Vec<_>>())
        } else {
            let character = |&unit| char::from_u32(unit).unwrap_or(char::REPLACEMENT_CHARACTER);
            units.iter().map(character).collect()
        };
        text.extend_from_slice(decoded.as_bytes());
    }
}

/// What a file that starts with these bytes is, if it is a well-known kind other than text.
pub fn file_kind(start: &[u8]) -> Option<&'static str> {
    const SIGNATURES: [(usize, &[u8], &str); 15] = [
        (0, b"\x89PNG", "png"),
        (0, b"\xff\xd8\xff", "jpeg"),
        (0, b"GIF87a", "gif"),
        (0, b"GIF89a", "gif"),
        (8, b"WEBP", "webp"),
        (0, b"II*\0", "tiff"),
        (0, b"MM\0*", "tiff"),
        (4, b"ftyp", "media"),
        (0, b"%PDF-", "pdf"),
        (0, b"{\\rtf", "rtf"),
        (0, b"\xd0\xcf\x11\xe0", "office"),
        (0, b"PK\x03\x04", "zip"),
        (0, b"\x1f\x8b", "gzip"),
        (0, b"\x93NUMPY", "numpy"),
        (0, b"\x7fELF", "program"),
    ];
    if let [b'B', b'M', _, _, _, _, 0, 0, ..] = start {
        return Some("bmp");
    }
    let holds = |at: usize, bytes| start.get(at..).is_some_and(|rest| rest.starts_with(bytes));
    let found = SIGNATURES.iter().find(|(at, bytes, _)| holds(*at, bytes));
    found.map(|(.., kind)| *kind)
}

/// Whether `line` has control characters that no text has.
pub fn is_binary(line: &[u8]) -> bool {
    let is_control = |byte: &&u8| matches!(byte, 1..=8 | 14..=25 | 28..=31);
    line.contains(&0) || line.iter().filter(is_control).count() > 2
}

/// `line` as UTF-8 or, failing that, as Windows-1252.
pub fn to_text(line: &[u8]) -> Cow<'_, str> {
    let character = |&byte: &u8| crate::format::windows_1252::decode(byte);
    match str::from_utf8(line) {
        Ok(text) => text.into(),
        Err(_) => line.iter().map(character).collect::<String>().into(),
    }
}
