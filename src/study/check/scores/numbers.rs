//! The scores in one line of somebody's output, however it is laid out.

use crate::format::read::lexer::{Kind, Line};
use crate::games::Variant;
use crate::study::mistakes::Totals;

/// What may stand between the numbers of a list, besides blanks.
const SEPARATORS: [&str; 6] = ["", ",", ";", "|", "/", "、"];

/// The scores that a line gives.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Numbers {
    /// One for each seat, if the line splits that way.
    pub totals: Option<Totals>,
    /// The runs of digits each after one blank, if there are fewer than seats. Scores that
    /// run together may split in several ways, so they are compared and never split.
    joined: Option<String>,
}

/// The numbers of a line as they are written, with any minus signs, in lists.
pub fn lists<'l>(line: &'l Line) -> Vec<Vec<&'l str>> {
    let (mut lists, mut last_end) = (Vec::<Vec<_>>::new(), None);
    for token in line.tokens.iter().filter(|token| token.kind == Kind::Number) {
        let before = line.text[..token.text.start].strip_suffix('-');
        let signed =
            before.filter(|it| !it.ends_with(|it: char| it.is_alphanumeric() || it == '-'));
        let start = signed.map_or(token.text.start, str::len);
        let is_listed =
            last_end.is_some_and(|end| SEPARATORS.contains(&line.text[end..start].trim()));
        let number = &line.text[start..token.text.end];
        match lists.last_mut().filter(|_| is_listed) {
            Some(list) => list.push(number),
            None => lists.push(vec![number]),
        }
        last_end = Some(token.text.end);
    }
    lists
}

pub fn value(number: &str) -> i64 {
    number.parse().unwrap_or(i64::MAX)
}

fn sum(values: &[i64]) -> i64 {
    values.iter().fold(0, |sum, &value| sum.saturating_add(value))
}

/// The scores that some numbers are if they touch, each at most `width` digits long.
pub fn fields(numbers: &[&str], width: usize) -> Vec<i64> {
    let fields = numbers.iter().flat_map(|number| number.as_bytes().rchunks(width).rev());
    fields.map(|digits| str::from_utf8(digits).map_or(i64::MAX, value)).collect()
}

/// The scores of a text that is exactly the judge's columns.
pub fn in_columns(text: &str, game: Variant) -> Option<Vec<i64>> {
    let width = game.score_width();
    (text.len() == game.seats() * width).then_some(())?;
    let field = |start| text.get(start..start + width)?.trim_start_matches(' ').parse().ok();
    (0..text.len()).step_by(width).map(field).collect()
}

impl From<&[i64]> for Numbers {
    fn from(scores: &[i64]) -> Self {
        let mut totals = Totals::default();
        totals.0[..scores.len()].copy_from_slice(scores);
        Self { totals: Some(totals), joined: None }
    }
}

impl Numbers {
    /// The scores of a line, if it has one for each seat.
    pub fn read(line: &Line, game: Variant) -> Option<Self> {
        let (seats, width, lists) = (game.seats(), game.score_width(), lists(line));
        let longest = lists.iter().max_by_key(|list| (list.len(), list.concat().len()))?;
        let listed: Vec<_> = longest.iter().copied().map(value).collect();
        let all: Vec<_> = lists.iter().flatten().copied().map(value).collect();
        let text = line.text.trim_end();
        let parts = text.len().checked_sub(seats * width).and_then(|at| text.split_at_checked(at));
        let is_whole = |(label, tail): &(&str, &str)| {
            tail.starts_with(' ') || !label.ends_with(char::is_numeric)
        };
        let tail = parts.filter(is_whole).map(|(_, tail)| tail);
        let may_touch = longest.iter().any(|number| number.len() > width);
        let scores = match (&listed[..], tail.and_then(|tail| in_columns(tail, game))) {
            (_, Some(scores)) if may_touch => scores,
            _ if listed.len() == seats => listed,
            ([scores @ .., total], _) if scores.len() == seats && *total == sum(scores) => {
                scores.into()
            }
            // The first is their total, or the number of the deck.
            ([_, scores @ ..], _) if scores.len() == seats => scores.into(),
            _ if all.len() == seats && listed.len() == 1 => all,
            _ => return by_seat_number(&all, seats).or_else(|| Self::touching(longest, game)),
        };
        Some(scores[..].into())
    }

    fn touching(numbers: &[&str], game: Variant) -> Option<Self> {
        let (seats, fields) = (game.seats(), fields(numbers, game.score_width()));
        let could_hold_all = numbers.len() < seats
            && numbers.iter().any(|number| number.len() >= game.score_width())
            && (seats..=2 * seats * game.score_width()).contains(&numbers.concat().len());
        could_hold_all.then(|| Self {
            totals: (fields.len() == seats).then(|| Self::from(&fields[..]).totals).flatten(),
            joined: Some(numbers.iter().flat_map(|number| [" ", number]).collect()),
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

    /// What they add up to, if they can be told apart.
    pub fn sum(&self) -> Option<i64> {
        self.totals.map(|totals| sum(&totals.0))
    }

    /// Whether they could be a program's answer where `totals` are due: no play changes the sum.
    pub fn could_be(&self, totals: &Totals, seats: usize) -> bool {
        self.are(totals, seats) || self.sum() == Some(sum(&totals.0))
    }

    /// Whether they only number the seats, as a heading does.
    pub fn count_up(&self, seats: usize) -> bool {
        self.totals.is_some_and(|totals| counts_up(&totals.0[..seats]))
    }
}

fn counts_up(numbers: &[i64]) -> bool {
    [0, 1].into_iter().any(|first| numbers.iter().copied().eq((first..).take(numbers.len())))
}

/// The scores of a line that ends as `0: 22  1: 0  2: 68` does.
fn by_seat_number(all: &[i64], seats: usize) -> Option<Numbers> {
    let pairs = all[all.len().checked_sub(2 * seats)?..].as_chunks().0;
    let (labels, scores): (Vec<_>, Vec<_>) =
        pairs.iter().map(|&[label, score]| (label, score)).unzip();
    counts_up(&labels).then(|| scores[..].into())
}
