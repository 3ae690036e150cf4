/// The value that this share of `values` lies below, or 0 if there are none.
pub fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> f32 {
    let mut values: Vec<f32> = values.into_iter().collect();
    let Some(last) = values.len().checked_sub(1) else {
        return 0.0;
    };
    let rank = (last as f32 * share).round() as usize;
    *values.select_nth_unstable_by(rank, f32::total_cmp).1
}

pub fn median(values: impl IntoIterator<Item = f32>) -> f32 {
    quantile(values, 0.5)
}

/// The mean, or 0 if there are no values.
pub fn mean(values: impl IntoIterator<Item = f32>) -> f32 {
    let add = |(sum, count), value| (sum + value, count + 1.0);
    let (sum, count): (f32, f32) = values.into_iter().fold((0.0, 0.0), add);
    sum / count.max(1.0)
}

/// The item with the highest score.
pub fn best<T>(items: impl IntoIterator<Item = T>, score: impl Fn(&T) -> f32) -> Option<T> {
    let scored = items.into_iter().map(|item| (score(&item), item));
    scored.max_by(|a, b| a.0.total_cmp(&b.0)).map(|it| it.1)
}

/// The chance that these log odds stand for.
pub fn chance(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

pub fn distance<const N: usize>(a: [f32; N], b: [f32; N]) -> f32 {
    (0..N).map(|at| (a[at] - b[at]).powi(2)).sum::<f32>().sqrt()
}
