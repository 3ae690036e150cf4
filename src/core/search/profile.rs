//! Depth over time, in a fixed amount of memory.

/// The most buckets kept. Half of it is still more than a scrubber has pixels.
const CAPACITY: usize = 4096;

/// The lowest and highest depth over a stretch of a search, both of its ends included.
#[derive(Clone, Copy, Debug)]
pub(super) struct DepthRange {
    pub low: usize,
    pub high: usize,
}

impl DepthRange {
    pub fn at(depth: usize) -> Self {
        Self {
            low: depth,
            high: depth,
        }
    }

    pub fn over(ranges: &[Self]) -> Self {
        (ranges.iter().copied())
            .reduce(Self::join)
            .unwrap_or(Self::at(0))
    }

    #[inline]
    pub fn join(self, other: Self) -> Self {
        Self {
            low: self.low.min(other.low),
            high: self.high.max(other.high),
        }
    }
}

/// A depth range for each `width` steps. When it is full, neighbours merge and the width doubles.
#[derive(Clone, Debug)]
pub(super) struct Profile {
    buckets: Vec<DepthRange>,
    width: u64,
    steps: u64,
}

impl Profile {
    pub fn new() -> Self {
        Self {
            buckets: Vec::with_capacity(CAPACITY + 1),
            width: 1,
            steps: 0,
        }
    }

    /// How many more steps the current bucket takes.
    pub fn room(&self) -> u64 {
        self.width - self.steps % self.width
    }

    /// Adds a stretch of at least one step that fits in [`Profile::room`].
    pub fn record(&mut self, steps: u64, depths: DepthRange) {
        match self.buckets.last_mut() {
            Some(last) if !self.steps.is_multiple_of(self.width) => *last = last.join(depths),
            _ => self.buckets.push(depths),
        }
        self.steps += steps;
        if self.buckets.len() > CAPACITY {
            self.buckets = self.buckets.chunks(2).map(DepthRange::over).collect();
            self.width *= 2;
        }
    }

    /// The range in each of `columns` equal shares of the steps, widened to whole buckets.
    pub fn columns(&self, columns: usize) -> impl Iterator<Item = DepthRange> {
        let whole = columns as u128 * u128::from(self.width);
        (0..columns as u128).map(move |column| {
            let start = column * u128::from(self.steps) / whole;
            let end = ((column + 1) * u128::from(self.steps)).div_ceil(whole);
            DepthRange::over(&self.buckets[start as usize..end as usize])
        })
    }

    pub fn memory_bytes(&self) -> usize {
        self.buckets.capacity() * size_of::<DepthRange>()
    }
}
