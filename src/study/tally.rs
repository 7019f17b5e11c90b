use serde::Serialize;
use tsify::Tsify;

use super::histogram::{Bin, Estimate};
use crate::games::{Rules, Scores, Seat};

/// With fewer deals, a normal interval is too narrow to call a difference real.
const FEWEST_TO_COMPARE: u32 = 30;

/// Histograms of the deals played so far. Tallies of different deals add up in any order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    seats: usize,
    /// The highest score.
    top: usize,
    /// A histogram for each seat. With a rival, its own follow, then those of the differences.
    bins: Vec<Bin>,
}

/// What `simulate` returns. `docs/api.md` describes the fields.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[allow(missing_docs)]
#[tsify(missing_as_null)]
pub struct Report {
    pub deals: u32,
    pub seats: Vec<SeatReport>,
    /// The seat whose interval lies above every other's, if there is one.
    pub highest: Option<usize>,
    /// The seat whose interval lies below every other's, if there is one.
    pub lowest: Option<usize>,
    #[tsify(optional)]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub versus: Option<Vec<SeatReport>>,
    #[tsify(optional)]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub differences: Option<Vec<Comparison>>,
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

/// One seat's score less its score under the rival line-up, deal by deal.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[allow(missing_docs)]
pub struct Comparison {
    pub mean: f64,
    pub ci95: f64,
    /// Whether the interval leaves out zero.
    pub real: bool,
}

impl Tally {
    pub(super) fn new(game: &dyn Rules, has_rival: bool) -> Self {
        let top = game.most_points().into();
        // A histogram of differences is twice as wide as one of scores.
        let widths = game.seats() * if has_rival { 4 } else { 1 };
        Self { seats: game.seats(), top, bins: vec![Bin::EMPTY; widths * (top + 1)] }
    }

    pub(super) fn count(&mut self, lineup: usize, first: u32, scores: &[Scores]) {
        let histograms = self.bins.chunks_mut(self.top + 1).skip(lineup * self.seats);
        for (seat, bins) in Seat::all(self.seats).zip(histograms) {
            for (index, scores) in (first..).zip(scores) {
                bins[usize::from(scores.of(seat))].merge(Bin { count: 1, first: index });
            }
        }
    }

    pub(super) fn count_differences(&mut self, first: u32, own: &[Scores], rivals: &[Scores]) {
        let histograms = self.bins.chunks_mut(2 * (self.top + 1)).skip(self.seats);
        for (seat, bins) in Seat::all(self.seats).zip(histograms) {
            for (index, (own, rival)) in (first..).zip(own.iter().zip(rivals)) {
                let bin = self.top + usize::from(own.of(seat)) - usize::from(rival.of(seat));
                bins[bin].merge(Bin { count: 1, first: index });
            }
        }
    }

    /// The tally as plain numbers, to send to another thread.
    pub fn to_words(&self) -> Vec<u32> {
        self.bins.iter().flat_map(|bin| [bin.count, bin.first]).collect()
    }

    /// Adds a tally of other deals of the same simulation.
    pub fn merge(&mut self, words: &[u32]) {
        for (bin, &[count, first]) in self.bins.iter_mut().zip(words.as_chunks().0) {
            bin.merge(Bin { count, first });
        }
    }

    /// The results so far.
    pub fn report(&self) -> Report {
        let width = self.top + 1;
        let deals = self.bins[..width].iter().map(|bin| bin.count).sum();
        let seat = |bins: &[Bin]| {
            let Estimate { mean, ci95 } = Estimate::of(bins, 0);
            let examples = bins.iter().map(|bin| (bin.count > 0).then_some(bin.first)).collect();
            SeatReport {
                mean,
                ci95,
                histogram: bins.iter().map(|bin| bin.count).collect(),
                examples,
            }
        };
        let lineup = |lineup: usize| {
            self.bins.chunks(width).skip(lineup * self.seats).take(self.seats).map(seat).collect()
        };
        let comparison = |bins: &[Bin]| {
            let Estimate { mean, ci95 } = Estimate::of(bins, self.top);
            Comparison { mean, ci95, real: deals >= FEWEST_TO_COMPARE && mean.abs() > ci95 }
        };
        let has_rival = self.bins.len() > self.seats * width;
        let seats: Vec<SeatReport> = lineup(0);
        let standout = |sign: f64| {
            let is_clear = |one: &SeatReport, other: &SeatReport| {
                sign * (one.mean - other.mean) > one.ci95 + other.ci95
            };
            let leads =
                |one| seats.iter().filter(|other| is_clear(one, other)).count() + 1 == seats.len();
            seats.iter().position(leads).filter(|_| deals >= FEWEST_TO_COMPARE)
        };
        Report {
            deals,
            highest: standout(1.0),
            lowest: standout(-1.0),
            seats,
            versus: has_rival.then(|| lineup(1)),
            differences: has_rival
                .then(|| self.bins.chunks(2 * width).skip(self.seats).map(comparison).collect()),
        }
    }
}
