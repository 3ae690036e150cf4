//! The Western encoding of older Windows programs.

/// The characters of the bytes from 0x80, where it differs from Latin-1.
const FROM_0X80: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

pub fn decode(byte: u8) -> char {
    let index = byte.checked_sub(0x80);
    let special = index.and_then(|index| FROM_0X80.chars().nth(index.into()));
    special.unwrap_or(byte.into())
}
