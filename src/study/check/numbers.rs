//! The numbers in a line of somebody's output, however it is laid out.

use std::ops::Range;

use crate::games::{HighCard, Variant};
use crate::study::mistakes::Totals;

/// Words that are followed by a deck's number.
const LABELS: [&str; 6] = ["case", "deck", "deal", "game", "test", "第"];

/// A width that cuts no number.
pub(super) const WHOLE: usize = usize::MAX;

/// The scores that a line gives.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Numbers {
    /// One for each seat, if the line splits that way.
    pub totals: Option<Totals>,
    /// The runs of digits each after one blank, if there are fewer than seats. Scores that
    /// run together may split in several ways, so they are compared and never split.
    joined: Option<String>,
    /// The players that the line names, in its order.
    named: Option<Vec<&'static str>>,
}

/// The width of one score in the judge's line.
pub(super) fn width(game: Variant) -> usize {
    game.score_width()
}

/// Where the first `most` numbers of `text` are, leaving out labels and cards: `P1: 22`, `9H`.
/// A number is cut, from its end, into fields of at most `width` digits.
#[inline(never)]
pub(super) fn places(text: &str, width: usize, most: usize) -> Vec<Range<usize>> {
    let (bytes, mut places, mut at) = (text.as_bytes(), Vec::new(), 0);
    while at < bytes.len() && places.len() < most {
        let end = digits_end(text, at);
        if end == at {
            at += 1;
            continue;
        }
        let mut start = at - usize::from(bytes[..at].ends_with(b"-"));
        let is_label = text[end..].trim_start_matches(' ').starts_with([':', '：', '=']);
        let is_card = matches!(bytes.get(end), Some(b'C' | b'D' | b'H' | b'S'));
        while start < end && !is_label && !is_card && places.len() < most {
            let len = (end - start - 1) % width + 1;
            places.push(start..start + len);
            start += len;
        }
        at = end;
    }
    places
}

fn digits_end(text: &str, start: usize) -> usize {
    start + text.as_bytes()[start..].iter().take_while(|byte| byte.is_ascii_digit()).count()
}

/// `str::trim`, which is long enough to be worth sharing.
#[inline(never)]
pub(super) fn trimmed(text: &str) -> &str {
    text.trim()
}

/// A line without the `Case 7`, `Result of game 7`, `#7` or `7.` that starts it.
pub(super) fn without_label(line: &str) -> &str {
    let Some(start) = line.bytes().position(|byte| byte.is_ascii_digit()) else { return line };
    let (before, rest) = (trimmed(&line[..start]), &line[digits_end(line, start)..]);
    let word = trimmed(before.strip_suffix('#').unwrap_or(before)).to_ascii_lowercase();
    let is_label = before == "#" || LABELS.iter().any(|label| word.ends_with(label));
    let is_item = before.is_empty() && (rest.starts_with(". ") || rest.starts_with(')'));
    if is_item || is_label { rest } else { line }
}

/// The numbers of `text`, if there is one for each seat.
#[inline(never)]
fn totals(text: &str, width: usize, seats: usize) -> Option<Totals> {
    let (places, mut totals) = (places(text, width, seats + 1), Totals::default());
    for (total, place) in totals.0.iter_mut().zip(&places) {
        *total = text[place.clone()].parse().unwrap_or(i64::MAX);
    }
    (places.len() == seats).then_some(totals)
}

impl Numbers {
    /// The scores in `text`, unless it has too many numbers or too few to hold them.
    pub(super) fn read(text: &str, game: Variant) -> Option<Self> {
        let seats = game.seats();
        let player = |c| HighCard::PLAYERS.into_iter().find(|name| name.starts_with(c));
        let named = Some(text.chars().filter_map(player).take(seats).collect::<Vec<_>>());
        let named = named.filter(|named| HighCard::PLAYERS.iter().all(|name| named.contains(name)));
        if let Some(totals) = totals(text, WHOLE, seats) {
            return Some(Self { totals: Some(totals), joined: None, named });
        }
        let (runs, mut joined, mut longest) = (places(text, WHOLE, seats), String::new(), 0);
        for run in &runs {
            longest = longest.max(run.len());
            joined.push(' ');
            joined.push_str(&text[run.clone()]);
        }
        let could_hold_all = longest >= width(game) && joined.len() - runs.len() >= seats;
        let totals = totals(text, width(game), seats);
        (runs.len() < seats && could_hold_all).then_some(Self {
            totals,
            joined: Some(joined),
            named,
        })
    }

    /// Puts totals that come with the players' names in the order of their seats.
    pub(super) fn seat(&mut self, seating: &[String]) {
        if let (Some(named), Some(totals)) = (self.named.take(), &mut self.totals) {
            let given = *totals;
            for (name, total) in named.iter().zip(given.0) {
                totals.0[seating.iter().position(|seated| seated == name).unwrap_or(0)] = total;
            }
        }
    }

    /// Whether the line gives these scores for a table of `seats`.
    #[inline(never)]
    pub fn are(&self, totals: &Totals, seats: usize) -> bool {
        let spells = |digits: &str| {
            let mut scores = totals.0[..seats].iter();
            let rest = scores.try_fold(digits, |rest, score| {
                rest.trim_ascii_start().strip_prefix(score.to_string().as_str())
            });
            rest == Some("")
        };
        self.totals.as_ref() == Some(totals) || self.joined.as_deref().is_some_and(spells)
    }
}
