use super::prelude::*;

/// A line on which neighbours differ by at least some amount. It may cross itself or be a loop.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Whisper {
    /// Its cells, as it is drawn.
    pub path: Vec<Cell>,
    /// The least difference.
    pub gap: u8,
}

impl Whisper {
    /// The line along these cells.
    pub const fn new(path: Vec<Cell>, gap: u8) -> Self {
        Self { path, gap }
    }

    /// The gap where none is stated: half the size, rounded up.
    pub const fn usual_gap(size: Size) -> u8 {
        size.get().div_ceil(2) as u8
    }

    /// The digits that can stand beside one of `digits`.
    pub fn partners(&self, digits: DigitSet) -> DigitSet {
        let gap = i32::from(self.gap);
        DigitSet::between(1, digits.high() - gap) | DigitSet::between(digits.low() + gap, 16)
    }
}

/// It is thinner than a renban line, so that they differ in more than colour.
const STYLE: Style = Style::line(Hue::Green, 0.13, Ends::Bare);

pub static WHISPER: Spec = Spec {
    takes: Takes::OptionalNumber,
    usual_value: |size| Some(Whisper::usual_gap(size).into()),
    check: |site| site.cells.windows(2).try_for_each(Flaw::unless_simple),
    lower: |site, to| {
        to.pairs(&site.cells, &|one, next| {
            (one - next).abs() >= site.number()
        })
    },
    name: || message!("whisper-name"),
    statement: |site, _| message!("whisper-statement", gap = site.number()),
    phrase: Some(|site| message!("the-whisper", cell = site.corner())),
    reason: Some(|site, _, would| message!("breach-whisper", gap = site.number(), would)),
    ..Spec::new("whisper", Placement::Path, Key::Own("whispers"), STYLE)
};
