use serde::Serialize;
use tsify::Tsify;

/// With fewer deals, scores are too skewed for an interval to call a difference real.
pub const FEWEST_TO_COMPARE: u32 = 30;

/// The deals that gave one value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bin {
    pub count: u32,
    /// The index of the first, so that the order of work cannot change it.
    pub first: u32,
}

impl Bin {
    pub const EMPTY: Self = Self { count: 0, first: u32::MAX };

    #[inline(always)]
    pub fn merge(&mut self, other: Self) {
        *self = Self { count: self.count + other.count, first: self.first.min(other.first) };
    }

    /// Counts one more deal.
    #[inline(always)]
    pub fn add(&mut self, index: u32) {
        self.merge(Self { count: 1, first: index });
    }
}

/// How many deals some bins hold.
pub fn deals_in(bins: &[Bin]) -> u32 {
    bins.iter().map(|bin| bin.count).sum()
}

/// One seat's scores.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[allow(missing_docs)]
#[tsify(missing_as_null)]
pub struct SeatReport {
    pub mean: f64,
    pub ci95: f64,
    pub histogram: Vec<u32>,
    /// For each score, the index of the first deal that gave it.
    pub examples: Vec<Option<u32>>,
}

/// One score less another, deal by deal.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[allow(missing_docs)]
pub struct Comparison {
    pub mean: f64,
    pub ci95: f64,
    /// Whether the interval leaves out zero.
    pub real: bool,
}

impl SeatReport {
    pub(super) fn of(bins: &[Bin]) -> Self {
        let (mean, ci95) = estimate(bins, 0);
        let examples = bins.iter().map(|bin| (bin.count > 0).then_some(bin.first)).collect();
        Self { mean, ci95, histogram: bins.iter().map(|bin| bin.count).collect(), examples }
    }
}

impl Comparison {
    /// From a histogram whose middle bin holds no difference.
    pub(super) fn of(bins: &[Bin]) -> Self {
        let (mean, ci95) = estimate(bins, bins.len() / 2);
        Self { mean, ci95, real: deals_in(bins) >= FEWEST_TO_COMPARE && mean.abs() > ci95 }
    }
}

/// The mean of a histogram whose bin number `zero` holds 0, and half the width of its 95% interval.
/// A few deals that happen to agree say nothing of the spread, so their interval is endless.
fn estimate(bins: &[Bin], zero: usize) -> (f64, f64) {
    let sum = |term: &dyn Fn(f64) -> f64| -> f64 {
        let terms = bins.iter().enumerate();
        terms.map(|(at, bin)| f64::from(bin.count) * term(at as f64 - zero as f64)).sum()
    };
    let deals = deals_in(bins);
    let (count, mean) = (f64::from(deals), sum(&|value| value) / f64::from(deals));
    let squares = sum(&|value| (value - mean) * (value - mean));
    if deals < 2 || (deals < FEWEST_TO_COMPARE && squares == 0.0) {
        return (mean, f64::INFINITY);
    }
    (mean, student_95(deals - 1) * (squares / (count - 1.0) / count).sqrt())
}

/// The 97.5th percentile of Student's t. From five degrees of freedom on, the series of Abramowitz
/// and Stegun's 26.7.5 is within 0.002.
fn student_95(freedom: u32) -> f64 {
    let exact = [12.706, 4.303, 3.182, 2.776].get(freedom as usize - 1).copied();
    let terms = [1.589_534, 2.555_850, 2.822_499, 2.372_271, 1.959_964];
    exact.unwrap_or_else(|| terms.iter().fold(0.0, |sum, term| sum / f64::from(freedom) + term))
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_series_gives_the_printed_table() {
        for (freedom, printed) in [(5, 2.571), (10, 2.228), (29, 2.045), (1000, 1.962)] {
            assert!((super::student_95(freedom) - printed).abs() < 0.002);
        }
    }
}
