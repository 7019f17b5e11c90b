use serde::Serialize;

/// The 97.5th percentile of the normal distribution.
const Z_95: f64 = 1.959_964;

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
}

/// A mean and how far to trust it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Estimate {
    /// The mean.
    pub mean: f64,
    /// Half the width of its 95% interval.
    pub ci95: f64,
}

impl Estimate {
    /// The estimate from a histogram whose bin number `zero` holds the value 0.
    pub(super) fn of(bins: &[Bin], zero: usize) -> Self {
        let sum = |term: &dyn Fn(f64) -> f64| -> f64 {
            let terms = bins.iter().enumerate();
            terms.map(|(at, bin)| f64::from(bin.count) * term(at as f64 - zero as f64)).sum()
        };
        let count = sum(&|_| 1.0).max(1.0);
        let mean = sum(&|value| value) / count;
        let variance = sum(&|value| (value - mean) * (value - mean)) / (count - 1.0).max(1.0);
        Self { mean, ci95: Z_95 * (variance / count).sqrt() }
    }
}
