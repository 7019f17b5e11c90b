//! Asks a failing program again, to find the smallest input that it fails on.

use std::io;
use std::time::{Duration, Instant};

/// Every failing run of a program that hangs takes the whole timeout, so the search is cut off.
const BUDGET: Duration = Duration::from_secs(10);

/// What the further runs have shown. Decks are indexes into the first input.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Shrunk {
    /// The fewest decks that the program was seen to fail on.
    pub smallest: Vec<usize>,
    /// A deck that is wrong in company and right alone.
    pub right_alone: Option<usize>,
}

/// Shrinks an input of `count` decks. Those `misscored` got a wrong line, and those `unanswered`
/// none. `fails` runs the program on some of the decks.
pub fn shrink(
    count: usize,
    misscored: &[usize],
    unanswered: &[usize],
    mut fails: impl FnMut(&[usize]) -> io::Result<bool>,
) -> io::Result<Shrunk> {
    let start = Instant::now();
    let has_time = || start.elapsed() < BUDGET;
    let (mut alone, mut right_alone) = (None, None);
    for &deck in misscored.iter().take_while(|_| has_time()) {
        let found = if fails(&[deck])? { &mut alone } else { &mut right_alone };
        found.get_or_insert(deck);
        if alone.and(right_alone).is_some() {
            break;
        }
    }
    // A crash loses buffered output, so a deck without a line need not be the one at fault.
    for &deck in unanswered.iter().take_while(|_| has_time()) {
        if alone.is_some() || right_alone.is_some() {
            break;
        }
        alone = fails(&[deck])?.then_some(deck);
    }
    if let Some(deck) = alone {
        return Ok(Shrunk { smallest: vec![deck], right_alone });
    }
    // It takes company to fail: the shortest start of the input that does, less all that can go.
    let mut smallest: Vec<_> = (0..count).collect();
    for len in (right_alone.unwrap_or(0) + 1..count).take_while(|_| has_time()) {
        if fails(&smallest[..len])? {
            smallest.truncate(len);
            break;
        }
    }
    let last = smallest[smallest.len() - 1];
    if smallest.len() > 1 && has_time() && right_alone.is_none() && !fails(&[last])? {
        right_alone = Some(last);
    }
    for deck in (0..last).take_while(|_| has_time()) {
        let fewer: Vec<_> = smallest.iter().copied().filter(|&kept| kept != deck).collect();
        if fails(&fewer)? {
            smallest = fewer;
        }
    }
    Ok(Shrunk { smallest, right_alone })
}
