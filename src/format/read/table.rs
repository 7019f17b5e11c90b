//! Tables with a player's name over each column of cards.

use std::ops::Range;

use super::lexer::{Kind, Line};
use crate::games::Seat;

/// The tokens of each cell of a line. Cells are parted by bars, commas, tabs or wide gaps, and
/// failing those by blanks.
pub fn cells(line: &Line) -> Vec<Range<usize>> {
    let is_divider = |at: usize| matches!(line.tokens[at].kind, Kind::Mark('|' | ',' | ';'));
    let gap = |at: usize| &line.text[line.tokens[at - 1].text.end..line.tokens[at].text.start];
    let is_wide = |at: usize| is_divider(at - 1) || gap(at).len() > 1 || gap(at) == "\t";
    let solid = || (0..line.tokens.len()).filter(|&at| !is_divider(at));
    let has_wide = solid().skip(1).filter(|&at| is_wide(at)).count() > 1;
    let mut cells: Vec<Range<usize>> = Vec::new();
    for at in solid() {
        match cells.last_mut() {
            Some(cell) if !is_wide(at) && (has_wide || gap(at).is_empty()) => cell.end = at + 1,
            _ => cells.push(at..at + 1),
        }
    }
    cells
}

/// The text of one cell.
pub fn cell<'l>(line: &'l Line, tokens: &Range<usize>) -> &'l str {
    &line.text[line.tokens[tokens.start].text.start..line.tokens[tokens.end - 1].text.end]
}

/// The head of each card of a `row`, if it has a card for each player under the line of `heads`.
pub(super) fn heads_of<'l>(row: &Line, heads: &'l Line) -> Option<Vec<&'l str>> {
    // One more column may repeat the winning card.
    let count = row.tokens.iter().filter(|token| token.is_card()).count();
    if !(3..=Seat::MAX + 1).contains(&count) || !heads.has_words() || heads.text.contains(':') {
        return None;
    }
    let (above, below) = (cells(heads), cells(row));
    // The column that numbers the rows may have no head.
    let below = below.get(below.len().checked_sub(above.len()).filter(|&more| more < 2)?..)?;
    let has_card = |cell: &Range<usize>| {
        let mut solid = row.tokens[cell.clone()].iter().filter(|token| !token.is_mark());
        solid.next().is_some_and(|first| first.is_card()) && solid.next().is_none()
    };
    let own = above.iter().zip(below).filter(|(_, cell)| has_card(cell));
    let names: Vec<_> = own.map(|(head, _)| cell(heads, head)).collect();
    // `Here is my test deck` has five words too.
    let is_sentence = !heads.text.contains(['\t', '|', ','])
        && !heads.text.trim().contains("  ")
        && names.iter().any(|name| name.starts_with(|it: char| it.is_ascii_lowercase()));
    (names.len() == count && !is_sentence).then_some(names)
}

/// The number that a `row` starts with, if the first of its `heads` says that it counts tricks.
pub(super) fn trick_of(row: &Line, heads: &Line) -> Option<u32> {
    let head = cell(heads, cells(heads).first()?).to_ascii_lowercase();
    let counts_tricks = ["trick", "round", "墩", "轮", "回合"].iter().any(|key| head.contains(key));
    cell(row, cells(row).first().filter(|_| counts_tricks)?).parse().ok()
}
