//! Tells the cards that a sentence mentions, as in “I got AC”, from those of a game.
//!
//! A few cards among words are a remark, unless the same words come again and again with other
//! cards. Only a program writes like that.

use super::field::is_letter;
use super::text::Text;
use crate::cards::Deck;
use crate::games::Variant;

/// So many cards in a row, or under the same words, are no remark.
pub const MANY: usize = 8;
const NEAR: usize = 32;

/// Sets `is_remark` on each run.
pub fn mark(text: &mut Text) {
    let mut is_bare = true;
    let mut is_plain = Vec::new();
    for (index, run) in text.runs.iter().enumerate() {
        if text.starts_line(index) {
            is_bare = !text.lines[run.line].has_words();
        }
        // A deck parts the sentences before it from those after it. A hand in a log does not.
        is_plain.push(is_bare || run.slots.len() > 2 * Deck::LINE);
    }
    let mut start = 0;
    for stretch in is_plain.chunk_by(|one, next| one == next) {
        if !stretch[0] {
            mark_stretch(text, start..start + stretch.len());
        }
        start += stretch.len();
    }
}

fn mark_stretch(text: &mut Text, runs: std::ops::Range<usize>) {
    let words = |run: usize| -> String {
        let has_label = text.before(run).contains(is_word_letter);
        let label = if has_label { text.before(run) } else { text.after(run) };
        label.chars().filter(|&it| is_word_letter(it)).collect()
    };
    let labels: Vec<_> = runs.clone().map(words).collect();
    let firsts: Vec<_> =
        text.runs[runs.clone()].iter().map(|run| text.slots[run.slots.start].spelling).collect();
    // A program's statement comes round again within a few tricks, with another card.
    let recurs = |index: usize| {
        let mut near = index.saturating_sub(NEAR)..labels.len().min(index + NEAR);
        near.any(|other| firsts[other] != firsts[index] && labels[other] == labels[index])
    };
    let recurring = runs.clone().zip(0..).filter(|&(_, index)| recurs(index));
    let slots: Vec<_> = recurring.flat_map(|(run, _)| text.runs[run].slots.clone()).collect();
    let is_series =
        Variant::ALL.iter().any(|&game| text.cards(slots.iter().copied(), game).len() >= MANY);
    for (index, run) in text.runs[runs].iter_mut().enumerate() {
        // The first of a series has other words before its own: `deck = [Card(TS), Card(QC), …`.
        let opens = labels.get(index + 1).is_some_and(|next| {
            !next.is_empty() && labels[index].ends_with(next.as_str()) && recurs(index + 1)
        });
        let is_printed = is_series && (recurs(index) || opens);
        run.is_remark =
            run.slots.len() < MANY && !is_printed && run.trick.is_none() && run.head.is_none();
    }
}

fn is_word_letter(character: char) -> bool {
    is_letter(character) && !character.is_ascii_digit()
}
