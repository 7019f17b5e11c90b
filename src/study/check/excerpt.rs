//! A line of the user's, beside the judge's.

use serde::Serialize;
use tsify::Tsify;

/// A line of the user's, beside the judge's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Excerpt {
    /// The index of the deck.
    pub deck: usize,
    /// The number of the user's line, from 1.
    pub line: usize,
    /// The judge's line.
    pub expected: String,
    /// The user's.
    pub found: String,
    /// The user's again, cut into pieces. Those at the odd places are wrong scores.
    pub pieces: Vec<String>,
}

impl Excerpt {
    /// Compares two lines whose scores are `width` columns wide.
    pub(super) fn new(
        deck: usize,
        line: usize,
        expected: String,
        found: String,
        width: usize,
    ) -> Self {
        let mut pieces = vec![String::new()];
        // In another layout the columns do not line up, and marks would only mislead.
        if found.len() != expected.len() || !found.is_ascii() {
            pieces[0].clone_from(&found);
            return Self { deck, line, expected, found, pieces };
        }
        for start in (0..found.len()).step_by(width) {
            let (field, last) = (&found[start..start + width], pieces.len() - 1);
            let wrong =
                if *field == expected[start..start + width] { "" } else { field.trim_start() };
            pieces[last] += &field[..width - wrong.len()];
            if !wrong.is_empty() {
                pieces.extend([wrong.into(), String::new()]);
            }
        }
        Self { deck, line, expected, found, pieces }
    }
}
