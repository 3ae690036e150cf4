//! One pass of deduction over the nine boxes.

use std::array::from_fn;

use super::lanes::Lanes;

const ALL: u16 = 0x1ff;
pub(super) const SOLVED: u16 = 9 * ALL;

#[inline(always)]
fn triads<L: Lanes>(c: &[[L; 3]; 3]) -> ([L; 3], [L; 3]) {
    (
        from_fn(|r| c[r][0] | c[r][1] | c[r][2]),
        from_fn(|k| c[0][k] | c[1][k] | c[2][k]),
    )
}

#[inline(always)]
fn allowed<L: Lanes>(a: [L; 3], b: [L; 3]) -> [L; 3] {
    from_fn(|i| (a[(i + 1) % 3] & b[(i + 2) % 3]) | (a[(i + 2) % 3] & b[(i + 1) % 3]))
}

/// Returns the sum of the cells, or zero after a contradiction.
pub(super) fn sweep<L: Lanes>(cells: &mut [L; 81]) -> L {
    let at = |b: usize, r: usize, k: usize| b / 3 * 27 + b % 3 * 3 + r * 9 + k;
    let load = |cells: &[L; 81], b| from_fn(|r| from_fn(|k| cells[at(b, r, k)]));
    let mut all: [_; 9] = from_fn(|b| triads(&load(cells, b)));
    let (mut sum, mut least, mut present) = (L::splat(0), L::splat(ALL), L::splat(ALL));
    for b in 0..9 {
        let mut c: [[L; 3]; 3] = load(cells, b);
        let rows = allowed(
            all[b / 3 * 3 + (b + 1) % 3].0,
            all[b / 3 * 3 + (b + 2) % 3].0,
        );
        let columns = allowed(all[(b + 3) % 9].1, all[(b + 6) % 9].1);
        c = from_fn(|r| from_fn(|k| c[r][k] & rows[r] & columns[k]));
        let (h, v) = triads(&c);
        let only =
            |t: [L; 3]| -> [L; 3] { from_fn(|i| t[i].without(t[(i + 1) % 3] | t[(i + 2) % 3])) };
        let (h, v) = (only(h), only(v));
        let full = |t: [L; 3]| t.map(|t| t | t.without_lowest().without_lowest().is_zero());
        let (hf, vf) = (full(h), full(v));
        c = from_fn(|r| {
            from_fn(|k| {
                let hidden = h[r] & v[k];
                (hidden.without(hidden.without_lowest()) | (c[r][k] & hidden.is_zero()))
                    & hf[r]
                    & vf[k]
            })
        });
        let singles = c.map(|row| row.map(|x| x & x.without_lowest().is_zero()));
        let (h, v) = triads(&singles);
        c = from_fn(|r| {
            from_fn(|k| {
                c[r][k].without(h[(r + 1) % 3] | h[(r + 2) % 3] | v[(k + 1) % 3] | v[(k + 2) % 3])
            })
        });
        all[b] = triads(&c);
        present = present & (all[b].0[0] | all[b].0[1] | all[b].0[2]);
        for (i, &cell) in c.as_flattened().iter().enumerate() {
            cells[at(b, i / 3, i % 3)] = cell;
            sum = sum.plus(cell);
            least = least.least(cell);
        }
    }
    sum.without(least.is_zero()) & L::splat(ALL).without(present).is_zero()
}
