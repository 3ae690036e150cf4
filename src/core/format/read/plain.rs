//! The fast path, for the lines of 81 digits and dots that large batches are made of.

/// For each digit, a 1 in a four-bit counter of its own. Adding these up over a house counts
/// every digit at once. A byte that is neither a digit nor a blank counts double by itself.
const COUNTERS: [u64; 256] = {
    let mut table = [2 << 36; 256];
    table[b'.' as usize] = 0;
    table[b'0' as usize] = 0;
    let mut index = 0;
    while index < 9 {
        table[b'1' as usize + index] = 1 << (4 * index);
        index += 1;
    }
    table
};

/// The bits that only a count above 1 sets.
const REPEATS: u64 = !0x1_1111_1111;

/// Whether `line` is only digits and dots, with no clash among them.
#[inline]
pub fn is_sound(line: &[u8; 81]) -> bool {
    let mut seen = 0;
    let mut columns = [0; 9];
    for band in line.as_chunks::<27>().0 {
        let mut boxes = [0; 3];
        for cells in band.as_chunks::<9>().0 {
            let mut row = 0;
            for (square, sum) in boxes.iter_mut().enumerate() {
                let mut triple = 0;
                for column in square * 3..square * 3 + 3 {
                    let counter = COUNTERS[usize::from(cells[column])];
                    columns[column] += counter;
                    triple += counter;
                }
                *sum += triple;
                row += triple;
            }
            seen |= row;
        }
        seen |= boxes[0] | boxes[1] | boxes[2];
    }
    columns.iter().fold(seen, |seen, column| seen | column) & REPEATS == 0
}

/// The first line of `text` and what follows its ending, if it is 81 bytes long.
#[inline]
pub fn split(text: &[u8]) -> Option<(&[u8; 81], &[u8])> {
    match text.split_first_chunk()? {
        (line, [b'\r', b'\n', rest @ ..] | [b'\r' | b'\n', rest @ ..]) => Some((line, rest)),
        _ => None,
    }
}

/// Whether `text` starts with a plain line.
#[inline]
pub fn opens(text: &[u8]) -> bool {
    split(text).is_some_and(|(line, _)| is_sound(line))
}
