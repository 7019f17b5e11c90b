//! The numbers in a line of somebody's output, however it is laid out.

use std::ops::Range;

use crate::games::{GameKind, HighCard, Seat, Seating};
use crate::study::mistakes::Totals;

/// Words that are followed by a deck's number.
const LABELS: [&str; 7] = ["case", "deck", "deal", "game", "test", "#", "第"];

/// The scores that a line gives.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Numbers {
    /// One for each seat, if the line splits that way.
    pub totals: Option<Totals>,
    /// The runs of digits with one blank between them, if there are fewer than seats. Scores that
    /// run together may split in several ways, so they are compared and never split.
    joined: Option<String>,
    /// The players that the line names, in its order.
    named: Option<Seating>,
}

/// The width of one score in the judge's line.
pub(super) const fn width(game: GameKind) -> usize {
    match game {
        GameKind::Hearts => 3,
        GameKind::HighCard => 4,
    }
}

/// Where each number of `text` is, leaving out those that label something, as in `P1: 22`.
pub(super) fn runs(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut end = 0;
    let all = std::iter::from_fn(move || {
        let start = end + text[end..].find(|c: char| c.is_ascii_digit())?;
        let is_negative = text[end..start].ends_with('-');
        end = start + text[start..].bytes().take_while(u8::is_ascii_digit).count();
        Some(start - usize::from(is_negative)..end)
    });
    all.filter(|run| !text[run.end..].trim_start_matches(' ').starts_with([':', '：', '=']))
}

/// The same, with scores that touch because they fill their fields taken apart.
pub(super) fn fields(text: &str, game: GameKind) -> impl Iterator<Item = Range<usize>> {
    runs(text).flat_map(move |run| {
        let (width, count) = (width(game), run.len().div_ceil(width(game)));
        (0..count).rev().map(move |later| {
            let end = run.end - later * width;
            end.saturating_sub(width).max(run.start)..end
        })
    })
}

/// A line without the `Case 7`, `#7` or `7.` that starts it.
pub(super) fn without_label(line: &str) -> &str {
    let Some(start) = line.find(|c: char| c.is_ascii_digit()) else { return line };
    let rest = line[start..].trim_start_matches(|c: char| c.is_ascii_digit());
    let before = line[..start].trim();
    let is_label = |label: &&str| {
        before.get(..label.len()).is_some_and(|word| word.eq_ignore_ascii_case(label))
            && before[label.len()..].trim_matches([' ', '#']).is_empty()
    };
    let is_item = before.is_empty() && (rest.starts_with(". ") || rest.starts_with(')'));
    if is_item || LABELS.iter().any(is_label) { rest } else { line }
}

impl Numbers {
    /// The scores in `text`, unless it has too many numbers or too few to hold them.
    pub(super) fn read(text: &str, game: GameKind) -> Option<Self> {
        let seats = game.rules().seats();
        let totals = |places: &mut dyn Iterator<Item = Range<usize>>| {
            let mut totals = Totals::default();
            for seat in Seat::all(seats) {
                totals[seat] = text[places.next()?].parse().unwrap_or(i64::MAX);
            }
            places.next().is_none().then_some(totals)
        };
        let players = text.matches(|c| HighCard::PLAYERS.iter().any(|name| name.starts_with(c)));
        let named = HighCard::seating(&players.take(seats).collect::<Vec<_>>());
        if let Some(totals) = totals(&mut runs(text)) {
            return Some(Self { totals: Some(totals), joined: None, named });
        }
        let runs: Vec<_> = runs(text).take(seats).map(|run| &text[run]).collect();
        let could_hold_all = runs.iter().any(|run| run.len() >= width(game))
            && runs.iter().map(|run| run.len()).sum::<usize>() >= seats;
        (runs.len() < seats && could_hold_all).then(|| Self {
            totals: totals(&mut fields(text, game)),
            joined: Some(runs.join(" ")),
            named,
        })
    }

    /// Puts totals that come with the players' names in the order of their seats.
    pub(super) fn seat(&mut self, seating: Seating) {
        if let (Some(named), Some(totals)) = (self.named.take(), &mut self.totals) {
            let given = *totals;
            for (name, total) in named.iter().zip(given.0) {
                totals.0[seating.iter().take_while(|&seated| seated != name).count()] = total;
            }
        }
    }

    /// Whether the line gives these scores for a table of `seats`.
    pub fn are(&self, totals: &Totals, seats: usize) -> bool {
        let spells = |digits: &str| {
            let mut scores = totals.0[..seats].iter();
            let rest = scores.try_fold(digits, |rest, score| {
                rest.trim_start().strip_prefix(score.to_string().as_str())
            });
            rest == Some("")
        };
        self.totals.as_ref() == Some(totals) || self.joined.as_deref().is_some_and(spells)
    }
}
