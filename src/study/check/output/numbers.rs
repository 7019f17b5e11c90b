//! The scores in a line of somebody's output, however it is laid out.

use crate::format::old::lines::{Kind, Line, Topics};
use crate::games::Variant;
use crate::study::mistakes::Totals;

/// A number in a line, and what its neighbours say of it.
#[derive(Clone, Copy)]
pub struct Figure<'a> {
    /// Its digits, with any minus sign.
    text: &'a str,
    /// Whether it numbers a player or a line, as in `seat 2` and `7:`.
    is_label: bool,
    /// Whether it follows `=` or a word such as `total`.
    is_sum: bool,
}

impl Figure<'_> {
    pub fn value(self) -> i64 {
        self.text.parse().unwrap_or(i64::MAX)
    }

    /// The scores that it is if they touch, each at most `width` digits long.
    pub fn fields(self, width: usize) -> impl Iterator<Item = i64> {
        let value = |digits| str::from_utf8(digits).ok().and_then(|text| text.parse().ok());
        self.text
            .as_bytes()
            .rchunks(width)
            .rev()
            .map(move |digits| value(digits).unwrap_or(i64::MAX))
    }
}

/// The numbers of a line, without those that number a deck, a trick or a player.
pub fn figures<'a>(line: &Line<'a>, seats: usize) -> Vec<Figure<'a>> {
    let (tokens, mut figures) = (line.tokens, Vec::new());
    for (at, token) in tokens.iter().enumerate().filter(|(_, token)| token.kind == Kind::Number) {
        let (before, after) = (at.checked_sub(1).map(|at| &tokens[at]), tokens.get(at + 1));
        let range = token.range();
        let is_negative = line.bytes[..range.start].ends_with(b"-")
            && before.is_none_or(|it| it.range().end + 1 < range.start);
        let text = str::from_utf8(&line.bytes[range.start - usize::from(is_negative)..range.end]);
        let counted = Topics::DEAL | Topics::ROUND | Topics::PLAYER;
        let counts_word_before = before.is_some_and(|word| {
            word.kind == Kind::Hash
                || counted.contains(word.topics()) && !word.topics().is_empty() && !token.opens_cell
        });
        // In Chinese the word comes after: 第 3 副.
        let counts_word_after = after.is_some_and(|word| {
            word.topics().intersects(counted)
                && before.is_some_and(|it| it.topics() == Topics::FILLER)
        });
        let has_mark =
            after.is_some_and(|mark| matches!(mark.kind, Kind::Colon | Kind::Equals | Kind::Close));
        let is_sum = tokens[at.saturating_sub(2)..at]
            .iter()
            .any(|it| it.kind == Kind::Equals || it.topics().contains(Topics::SCORE));
        if let (Ok(text), false) = (text, counts_word_after) {
            let is_label = counts_word_before
                || has_mark
                || (at == 0 && line.bytes.get(range.end) == Some(&b'.'));
            figures.push((Figure { text, is_label, is_sum }, counts_word_before));
        }
    }
    // `Player 22 0 68 0 14` has no number to spare.
    let spares = figures.len() != seats
        || figures.iter().filter(|(_, counts)| *counts).count() > 1
        || figures.iter().any(|(it, _)| it.text.len() > 3);
    figures
        .into_iter()
        .filter(|&(_, counts)| !(counts && spares))
        .map(|(figure, _)| figure)
        .collect()
}

/// The scores that a line gives.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Numbers {
    /// One for each seat, if the line splits that way.
    pub totals: Option<Totals>,
    /// The runs of digits each after one blank, if there are fewer than seats. Scores that
    /// run together may split in several ways, so they are compared and never split.
    joined: Option<String>,
}

impl From<&[i64]> for Numbers {
    fn from(scores: &[i64]) -> Self {
        let mut totals = Totals::default();
        totals.0[..scores.len()].copy_from_slice(scores);
        Self { totals: Some(totals), joined: None }
    }
}

impl Numbers {
    /// The scores among `figures`, unless there are too many of them or too few.
    pub fn read(mut figures: Vec<Figure>, game: Variant) -> Option<Self> {
        let (seats, width) = (game.seats(), game.score_width());
        let sum = |figures: &[Figure]| {
            figures.iter().fold(0i64, |sum, it| sum.saturating_add(it.value()))
        };
        if figures.len() > seats
            && figures.last().is_some_and(|last| last.is_sum)
            && figures.len() % seats == 1
        {
            figures.pop();
        }
        if figures.len() == 2 * seats
            && figures.iter().step_by(2).all(|label| (0..=seats as i64).contains(&label.value()))
        {
            figures = figures.into_iter().skip(1).step_by(2).collect();
        }
        let fields = figures.iter().flat_map(|figure| figure.fields(width)).count();
        match &figures[..] {
            [first, rest @ ..]
                if fields > seats && first.is_label
                    || rest.len() == seats && first.value() == sum(rest) =>
            {
                _ = figures.remove(0)
            }
            [rest @ .., last] if rest.len() == seats && last.value() == sum(rest) => {
                _ = figures.pop()
            }
            _ => {}
        }
        let values: Vec<_> = figures.iter().map(|figure| figure.value()).collect();
        if values.len() >= seats {
            return (values.len() == seats).then(|| values[..].into());
        }
        let fields: Vec<_> = figures.iter().flat_map(|figure| figure.fields(width)).collect();
        let lengths = figures.iter().map(|figure| figure.text.len());
        let could_hold_all = lengths.clone().max()? >= width && lengths.sum::<usize>() >= seats;
        could_hold_all.then(|| Self {
            totals: (fields.len() == seats).then(|| Self::from(&fields[..]).totals).flatten(),
            joined: Some(figures.iter().flat_map(|figure| [" ", figure.text]).collect()),
        })
    }

    /// Whether the line gives these scores for a table of `seats`.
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

    /// Whether they could be a program's answer where `totals` are due: no play changes the sum.
    pub fn are_plausible(&self, totals: &Totals, seats: usize) -> bool {
        let sum =
            |totals: &Totals| totals.0.iter().fold(0i64, |sum, &score| sum.saturating_add(score));
        self.are(totals, seats) || self.totals.is_some_and(|own| sum(&own) == sum(totals))
    }
}
