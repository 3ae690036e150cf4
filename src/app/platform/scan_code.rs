//! A key's place, from the number that a PC's keyboard gives it.

/// Each row of an American keyboard, after the code of its first key.
const ROWS: [(u8, &str); 4] = [
    (0x02, "1234567890-="),
    (0x10, "qwertyuiop[]"),
    (0x1E, "asdfghjkl;'`"),
    (0x2B, "\\zxcvbnm,./"),
];

/// What an American keyboard prints on the key in this place.
pub fn american(scan_code: u8) -> Option<char> {
    ROWS.into_iter()
        .find_map(|(first, row)| row.chars().nth(scan_code.checked_sub(first)?.into()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_keys_that_print_have_places_and_those_between_the_rows_have_none() {
        let places = [0x0B, 0x1B, 0x23, 0x2C, 0x35].map(american);
        assert_eq!(places, ['0', ']', 'h', 'z', '/'].map(Some));
        // Escape, Backspace, Tab, Enter, Ctrl, both Shifts and Space.
        let others = [0x01, 0x0E, 0x0F, 0x1C, 0x1D, 0x2A, 0x36, 0x39];
        assert_eq!(others.map(american), [None; 8]);
    }
}
