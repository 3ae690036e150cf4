//! Unpacks lz-string's Base64 form. The `lz-str` crate packs it, but its unpacking cannot be
//! stopped, and 100 KB of it can stand for a gigabyte.

use std::ops::Range;

#[derive(Debug, PartialEq, Eq)]
pub enum Fault {
    Damaged,
    TooLarge,
}

/// The six bits that `character` stands for. On its way here `+` may have become a space.
pub fn sextet(character: u8) -> Option<u8> {
    match character {
        b'A'..=b'Z' => Some(character - b'A'),
        b'a'..=b'z' => Some(character - b'a' + 26),
        b'0'..=b'9' => Some(character - b'0' + 52),
        b'+' | b' ' => Some(62),
        b'/' | b'-' => Some(63),
        _ => None,
    }
}

/// The text that `sextets` stand for, if it has at most `limit` units of UTF-16.
pub fn unpack(sextets: impl Iterator<Item = u8>, limit: usize) -> Result<String, Fault> {
    let mut bits = sextets.flat_map(|six| (0..6).rev().map(move |at| usize::from(six >> at & 1)));
    let mut take = |count: u32| {
        let add = |value, at| Some(value | bits.next()? << at);
        (0..count).try_fold(0, add).ok_or(Fault::Damaged)
    };
    let mut text: Vec<u16> = Vec::new();
    // Each phrase of the dictionary is somewhere in the text. Codes 0 to 2 are commands.
    let mut phrases: Vec<Range<usize>> = vec![0..0; 3];
    let mut previous: Option<Range<usize>> = None;
    loop {
        let start = text.len();
        let highest_code = phrases.len() - usize::from(previous.is_none());
        match take(highest_code.ilog2() + 1)? {
            code @ (0 | 1) => {
                text.push(take(8 << code)? as u16);
                phrases.push(start..start + 1);
            }
            2 => return Ok(String::from_utf16_lossy(&text)),
            code => match (phrases.get(code), &previous) {
                (Some(phrase), _) => text.extend_from_within(phrase.clone()),
                // The phrase that this very step defines.
                (None, Some(previous)) if code == phrases.len() => {
                    text.extend_from_within(previous.clone());
                    text.push(text[start]);
                }
                _ => return Err(Fault::Damaged),
            },
        }
        if text.len() > limit {
            return Err(Fault::TooLarge);
        }
        phrases.extend(previous.map(|previous| previous.start..start + 1));
        previous = Some(start..text.len());
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn unpacked(packed: &str, limit: usize) -> Result<String, Fault> {
        unpack(packed.bytes().map_while(sextet), limit)
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn what_the_crate_packs_is_unpacked(text in "[ab]{0,300}|[ -~é数🙂]{0,300}") {
            let (packed, length) = (lz_str::compress_to_base64(&text), text.encode_utf16().count());
            prop_assert_eq!(unpacked(&packed, length), Ok(text));
            if length > 0 {
                prop_assert_eq!(unpacked(&packed, length - 1), Err(Fault::TooLarge));
                prop_assert_eq!(unpacked(&packed[..packed.len() / 4], length), Err(Fault::Damaged));
            }
        }
    }
}
