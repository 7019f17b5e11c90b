//! Finds the lines of scores in a program's output, among whatever else it prints.
//!
//! The output is first cut into series, each of which one print statement could have written. A
//! series is the answer if its layout says so, or if it agrees with the true scores. Disagreement
//! alone proves nothing: debug lines may hold five numbers too.

mod numbers;
mod series;

pub use numbers::Numbers;

use crate::games::Variant;
use crate::study::mistakes::Totals;
use series::{Output, Series};

/// A line of output.
#[derive(Clone, Debug)]
pub struct Row {
    /// Its number, from 1.
    pub line: usize,
    /// Its text, cut short if it is long.
    pub text: String,
    /// The scores of a deck, if it has them.
    pub numbers: Option<Numbers>,
}

/// An output, sorted out.
#[derive(Default)]
pub struct Answer {
    /// A row for each deck, as far as there are any. One that has no numbers is unreadable.
    pub rows: Vec<Row>,
    /// Whether the rows are known to be meant as the scores, and are not just the likeliest lines.
    pub is_sure: bool,
    /// The numbers of the other lines that have something on them, and the first of those.
    pub spare: Vec<usize>,
    pub first_spare: Option<Row>,
    /// The first empty line.
    pub first_empty: Option<Row>,
    /// Whether the scores are not broken into a line for each deck.
    pub ignores_lines: bool,
}

impl Answer {
    /// Sorts out the answer to some decks whose scores should be those `due`.
    pub fn read(text: &str, game: Variant, due: &[Totals]) -> Self {
        let output = Output::read(text, game, due.len());
        let (series, is_sure) = identify(&output.series, game.seats(), due);
        let series = with_unreadable(series, &output, due.len());
        let mut is_used = vec![false; output.lines.len()];
        let line =
            |at: usize, numbers| Row { line: at + 1, text: output.lines[at].clone(), numbers };
        for row in &series.rows {
            is_used[row.at..row.at + series.height.max(1)].fill(true);
        }
        let (empty, spare): (Vec<_>, Vec<_>) = (0..is_used.len())
            .filter(|&at| !is_used[at])
            .partition(|&at| output.lines[at].trim().is_empty());
        Self {
            ignores_lines: !series.rows.is_empty() && series.height != 1,
            rows: series.rows.into_iter().map(|row| line(row.at, row.numbers)).collect(),
            is_sure,
            first_spare: spare.first().map(|&at| line(at, None)),
            first_empty: empty.first().map(|&at| line(at, None)),
            spare: spare.into_iter().map(|at| at + 1).collect(),
        }
    }
}

/// The series that is the answer, and whether that is sure.
fn identify(all: &[Series], seats: usize, due: &[Totals]) -> (Series, bool) {
    let is_full = |series: &Series| series.rows.len() == due.len();
    let count = |series: &Series, test: fn(&Numbers, &Totals, usize) -> bool| {
        let rows = series.rows.iter().zip(due);
        rows.filter(|(row, due)| row.numbers.as_ref().is_some_and(|it| test(it, due, seats)))
            .count()
    };
    let is_near = |series: &Series| {
        let agreeing = count(series, Numbers::could_be);
        agreeing > 0 && agreeing * 2 >= series.rows.len().min(due.len())
    };
    // Of several that pass a test, the plainest is meant, and of those the last to be printed.
    let best = |test: &dyn Fn(&Series) -> bool| {
        let plainness = |it: &&Series| {
            let distance = std::cmp::Reverse(it.rows.len().abs_diff(due.len()));
            (distance, it.is_tidy, it.is_bare, it.height == 1, it.rows.last().map(|row| row.at))
        };
        all.iter().filter(|series| test(series)).max_by_key(plainness).cloned()
    };
    let is_short = |series: &Series| series.rows.len() <= due.len() + 1;
    let sure = (best(&|it| it.is_tidy && is_full(it)))
        .or_else(|| best(&|it| is_full(it) && count(it, Numbers::are) == due.len()))
        .or_else(|| all.iter().filter(|it| !is_short(it)).find_map(|it| right_rows(it, seats, due)))
        .or_else(|| best(&|it| is_near(it) && (is_short(it) || all.len() == 1)))
        .or_else(|| best(&|it| it.is_bare && it.height == 1 && is_short(it) && all.len() == 1));
    match sure {
        Some(series) => (series, true),
        None => (best(&is_full).unwrap_or_default(), false),
    }
}

/// The rows that have every deck's scores in turn, if those are among many others of their form.
fn right_rows(series: &Series, seats: usize, due: &[Totals]) -> Option<Series> {
    let mut rows = series.rows.iter();
    let right = due.iter().map(|due| {
        rows.find(|row| row.numbers.as_ref().is_some_and(|it| it.are(due, seats))).cloned()
    });
    Some(Series { rows: right.collect::<Option<_>>()?, ..*series })
}

/// If there is just a line for each deck, those without scores are rows too. A message at the end,
/// such as that of a crash, is not.
fn with_unreadable(mut series: Series, output: &Output, decks: usize) -> Series {
    let lines: Vec<_> =
        (0..output.lines.len()).filter(|&at| !output.lines[at].trim().is_empty()).collect();
    let ends_in_numbers = lines.last().is_some_and(|&last| output.is_numeric[last]);
    if series.height == 1 && lines.len() == decks && ends_in_numbers {
        let mut rows = series.rows.into_iter().peekable();
        let row =
            |at| rows.next_if(|row| row.at == at).unwrap_or(series::Row { at, numbers: None });
        series.rows = lines.into_iter().map(row).collect();
    }
    series
}
