//! The words and numbers of a printed game: who won a round, the totals, the teams and the winner.

use std::ops::Range;

use crate::format::old::lines::{Kind, Line, Token, Topics};

/// A line, or what follows the last card of a round in one.
pub struct Remark {
    pub line: u32,
    pub topics: Topics,
    /// The seats that it names, in order, each with the largest number up to the next name.
    pub seats: Vec<(usize, Option<i64>)>,
    /// Its numbers, without those in names and those that count rounds.
    pub numbers: Vec<i64>,
}

/// Where a name stands in some text as a whole word.
fn places<'t>(text: &'t [u8], name: &'t str) -> impl Iterator<Item = Range<usize>> + 't {
    let is_edge = move |at: usize| {
        !name.is_ascii() || text.get(at).is_none_or(|byte| !byte.is_ascii_alphanumeric())
    };
    let starts = (0..text.len())
        .filter(move |&at| !name.is_empty() && text[at..].starts_with(name.as_bytes()));
    starts
        .map(move |at| at..at + name.len())
        .filter(move |place| is_edge(place.start.wrapping_sub(1)) && is_edge(place.end))
}

impl Remark {
    /// What `line` says after its `column`, of the players who have these `names`.
    pub fn read(line: &Line, column: u32, names: &[String]) -> Option<Self> {
        let tokens =
            &line.tokens[line.tokens.partition_point(|token| line.span(token).column <= column)..];
        let start = tokens.first()?.range().start;
        let mut named: Vec<_> = (names.iter().enumerate())
            .flat_map(|(seat, name)| places(line.bytes, name).map(move |place| (place, seat)))
            .filter(|(place, _)| place.start >= start)
            .collect();
        named.sort_unstable_by_key(|(place, _)| place.start);
        named.dedup_by_key(|&mut (_, seat)| seat);
        let is_score = |&(at, token): &(usize, &Token)| {
            let is_next_to = |word: &Token| {
                line.bytes[word.range().end..token.range().start].trim_ascii().len()
                    <= usize::from(line.bytes[token.range().start - 1] == b'#')
            };
            let counts = |word: &Token| {
                word.topics().intersects(Topics::ROUND | Topics::DEAL) && is_next_to(word)
            };
            let is_ordinal = at > 0
                && (counts(&tokens[at - 1]) && line.bytes_of(&tokens[at - 1]).is_ascii()
                    || line.bytes_of(&tokens[at - 1]).ends_with("第".as_bytes()));
            token.kind == Kind::Number
                && !is_ordinal
                && !named.iter().any(|(place, _)| place.contains(&token.range().start))
        };
        let numbers: Vec<_> = (tokens.iter().enumerate().filter(is_score))
            .filter_map(|(_, token)| Some((token.range().start, i64::from(line.number_of(token)?))))
            .collect();
        let seat = |(index, (place, seat)): (usize, &(Range<usize>, usize))| {
            // A number before a name is its score only if none follows. Otherwise it is a rank.
            let is_last = numbers.iter().all(|(at, _)| *at < place.end);
            let start = if named.len() == 1 && is_last { 0 } else { place.end };
            let end = named.get(index + 1).map_or(usize::MAX, |(next, _)| next.start);
            (
                *seat,
                numbers
                    .iter()
                    .filter(|(at, _)| (start..end).contains(at))
                    .map(|&(_, number)| number)
                    .max(),
            )
        };
        Some(Self {
            line: line.number,
            topics: tokens.iter().fold(Topics::empty(), |all, token| all | token.topics()),
            seats: named.iter().enumerate().map(seat).collect(),
            numbers: numbers.iter().map(|&(_, number)| number).collect(),
        })
    }

    /// The one seat that it says has won.
    pub fn winner(&self) -> Option<usize> {
        match self.seats[..] {
            [(seat, _)]
                if self.topics.contains(Topics::WIN) && !self.topics.contains(Topics::TEAM) =>
            {
                Some(seat)
            }
            _ => None,
        }
    }
}

/// A number for each seat.
pub struct Tally {
    pub line: u32,
    pub numbers: Vec<i64>,
    /// Whether each came with a name. Otherwise they are in the order printed.
    pub is_named: bool,
}

/// Every set of one number for each of so many `seats` that some remarks give.
pub fn tallies(remarks: &[&Remark], seats: usize) -> Vec<Tally> {
    let (mut tallies, mut named, mut bare) = (Vec::new(), vec![None; seats], Vec::new());
    for remark in remarks
        .iter()
        .filter(|remark| !remark.topics.contains(Topics::TEAM) || remark.seats.len() == seats)
    {
        for &(seat, number) in remark.seats.iter().filter(|(_, number)| number.is_some()) {
            named[seat] = number;
        }
        match remark.numbers.len() {
            1 if remark.seats.is_empty() => bare.extend(&remark.numbers),
            count if count == seats && remark.seats.iter().all(|(_, number)| number.is_none()) => {
                bare.clone_from(&remark.numbers)
            }
            _ => bare.clear(),
        }
        let has_news = remark.seats.iter().any(|(_, number)| number.is_some());
        if has_news && let Some(numbers) = named.iter().copied().collect() {
            tallies.push(Tally { line: remark.line, numbers, is_named: true });
        } else if bare.len() == seats {
            tallies.push(Tally {
                line: remark.line,
                numbers: std::mem::take(&mut bare),
                is_named: false,
            });
        }
    }
    tallies
}
