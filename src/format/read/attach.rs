//! Which game each field belongs to. One between two games goes with the one that it is closer to.

use std::ops::Range;

use super::block::Block;
use super::field::{Field, Key, Style};
use super::text::{Role, Text};
use crate::cards::Deck;

/// The fields of one game.
pub struct Attached<'t> {
    pub fields: &'t [Field],
    /// The line after them and the game's cards.
    pub end: usize,
    /// One of them that may as well be the next game's.
    pub unclear: Option<&'t Field>,
}

/// The fields of a block: all those from line `start` to its cards, and its own of those after them.
pub fn attach<'t>(text: &'t Text, start: usize, block: &Block) -> Attached<'t> {
    let limit = block.next_line.unwrap_or(text.lines.len());
    let last = block.lines.end - 1;
    let hash = (last..limit)
        .find(|&line| text.roles[line] == Role::End || (line == last && text.ends_input(line)));
    let is_contested = hash.is_none() && block.next_line.is_some();
    let (mut end, mut unclear) = (block.lines.end, None);
    for field in text.fields_in(end..hash.unwrap_or(limit)) {
        let (up, down) = (distance(text, end..field.line), distance(text, field.line..limit));
        let follows_own = end > block.lines.end && field.line <= end;
        if is_contested && down < up {
            break;
        } else if is_contested && down == up && !follows_own {
            let is_set = |other: &Field| other.key == field.key && other.key != Key::Note;
            let opens_game = matches!(field.key, Key::Game | Key::Rules | Key::ReadAs);
            if opens_game || text.fields_in(start..end).iter().any(is_set) {
                break;
            }
            unclear = unclear.or(Some(field).filter(|_| !completes(text, block, field)));
        }
        end = field.line + 1;
    }
    Attached { fields: text.fields_in(start..end), end, unclear }
}

/// How far some lines part what is on either side. An empty line parts more than words do.
fn distance(text: &Text, lines: Range<usize>) -> (bool, bool) {
    let has = |role| text.roles.get(lines.clone()).unwrap_or_default().contains(&role);
    (has(Role::Blank), has(Role::Prose) || has(Role::Row))
}

/// Whether a field under a block gives something that it lacks, or that its cards can confirm.
fn completes(text: &Text, block: &Block, field: &Field) -> bool {
    let is_position = block.hands.iter().any(|hands| hands.cards().len() < Deck::CAPACITY - 4);
    is_position
        || text.lines[field.line].has_cards()
        || field.style == Style::Sentence
        || field.key == Key::Dealer
}
