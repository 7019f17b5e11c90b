//! Settles the words whose meaning depends on their line.

use super::fields::suit_named;
use super::words::{Kind, Word};
use crate::format::read::lines::Topics;

/// So many mistyped cards in one line are no prose.
const LOOKS_LIKE_CARDS: usize = 8;

/// Settles a line, and counts the suits that stand in it without a rank.
pub fn refine(line: &mut [Word]) -> usize {
    let (mut texts, mut numbers, mut strays, mut suits) = (0, 0, 0, 0);
    let mut has_capitals = false;
    for at in 0..line.len() {
        look_up(line, at);
        let word = &line[at];
        suits += usize::from(word.is_suit_sign() || suit_named(word.text).is_some());
        match word.kind {
            Kind::Text => texts += 1,
            Kind::Number => numbers += 1,
            Kind::Stray => strays += 1,
            Kind::Card => has_capitals |= !word.text.bytes().any(|byte| byte.is_ascii_lowercase()),
            _ => {}
        }
    }
    let (has_one_odd, mut follows_card) = (texts + numbers == 1 && line.len() > 4, false);
    for at in 0..line.len() {
        let next = line.get(at + 1).map(|next| next.kind);
        let has_verb =
            line.get(at + 1).is_some_and(|next| next.topics.contains(Topics::AFTER_NAME));
        let cards_beside = u8::from(follows_card) + u8::from(next == Some(Kind::Card));
        let word = &mut line[at];
        follows_card = word.kind == Kind::Card;
        word.kind = match (word.kind, cards_beside) {
            (Kind::Text | Kind::Number, 2)
                if has_one_odd && word.span.length <= 2 && word.topics.is_empty() =>
            {
                Kind::Stray
            }
            (kind, _) if texts == 0 => kind,
            (Kind::Stray, 0) if strays >= LOOKS_LIKE_CARDS => Kind::Stray,
            (Kind::Stray, 0) if has_verb || word.is_suit_sign() => Kind::Text,
            // Like a number, the `A` of `Team A` can end a name but not start one.
            (Kind::Stray, 0) => Kind::Number,
            (Kind::Card, 0) if word.could_be_text() && next.is_some() => Kind::Filler,
            // In `such as TS QC`, one word is not in the style of the cards.
            (Kind::Card, 1) if word.could_be_text() && has_capitals => Kind::Filler,
            (kind, _) => kind,
        };
    }
    suits
}

/// Finds what a word speaks of. `P1` is a word, and so is what looks like a card before a colon.
fn look_up(line: &mut [Word], at: usize) {
    let is_key = line.get(at + 1).is_some_and(|next| next.kind == Kind::Colon);
    let word = &mut line[at];
    word.topics = match word.kind {
        _ if matches!(word.text.as_bytes(), [b'P' | b'p', b'0'..=b'9']) => Topics::PLAYER,
        Kind::Card if is_key && at == 0 => Topics::empty(),
        Kind::Stray if is_key => Topics::empty(),
        Kind::Text => Topics::of_text(word.text),
        _ => return,
    };
    word.kind = if word.topics == Topics::FILLER { Kind::Filler } else { Kind::Text };
}
