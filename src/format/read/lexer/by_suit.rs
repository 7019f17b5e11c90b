//! Hands as bridge books print them, with each suit once: `♠AK5 ♥Q 10 2 ♦- ♣J` or `S:AK5 H:QT2`.

use super::{Kind, Line, Spelling, Token};
use crate::cards::Suit;

/// Gives each rank of such a hand a token of its own.
pub fn spread(line: &mut Line) {
    let mut starts = (0..line.tokens.len()).filter(|&at| suit_at(line, at).is_some());
    // The first such sign may be a label, as `S:` is for South.
    let found = starts.by_ref().take(2).find_map(|start| Some((start, hand(line, start)?)));
    if let Some((start, (cards, end))) = found {
        line.tokens.splice(start..end, cards);
    }
}

/// The suit that a token starts with, and the length of its sign. A letter needs a colon.
fn suit_at(line: &Line, at: usize) -> Option<(Suit, usize)> {
    let text = line.text_of(&line.tokens[at]);
    let has_colon = line.tokens.get(at + 1).is_some_and(|next| next.kind == Kind::Mark(':'));
    if text.len() > 1 && text.is_ascii() {
        return None;
    }
    Suit::ALL.into_iter().find_map(|suit| {
        let is_letter = has_colon && text == suit.name();
        let sign = if is_letter { suit.name() } else { suit.symbol() };
        text.starts_with(sign).then_some((suit, sign.len()))
    })
}

/// The cards that are listed suit by suit from one token on, and the token after them.
fn hand(line: &Line, start: usize) -> Option<(Vec<Token>, usize)> {
    let (mut suits, mut cards, mut end) = (Vec::new(), Vec::<Token>::new(), start);
    for (at, token) in line.tokens.iter().enumerate().skip(start) {
        let (suit, sign_len) = suit_at(line, at).unzip();
        let mut ranks = &line.text_of(token)[sign_len.unwrap_or(0)..];
        if matches!(ranks, ":" | "-" | "—" | "–" | ",") {
            // A dash stands for no cards.
            end = if matches!(ranks, ":" | ",") { end } else { at + 1 };
            continue;
        }
        if !ranks.bytes().all(|byte| b"AKQJT0123456789".contains(&byte)) {
            break;
        }
        if suit.is_some_and(|suit| suits.contains(&suit)) {
            return None;
        }
        suits.extend(suit);
        while !ranks.is_empty() {
            let len = if ranks.starts_with("10") { 2 } else { 1 };
            // In `♣11`, the digits are one value of High Card.
            let rank = Some(&ranks.as_bytes()[..len]).filter(|rank| *rank != b"1")?;
            let spelling = Spelling::of(&[rank, &[suits.last()?.glyph()]].concat())?;
            // Each rank is one byte and one column, so it can be placed from the token's end.
            let (from, to) = (ranks.len(), ranks.len() - len);
            cards.push(Token {
                kind: Kind::Card(spelling),
                text: token.text.end - from..token.text.end - to,
                source: token.source.end - from..token.source.end - to,
                columns: token.columns.end - from as u32..token.columns.end - to as u32,
            });
            ranks = &ranks[len..];
        }
        end = at + 1;
    }
    // `♥A 12` is a card and a number, and in `A ♠ K ♥` each suit follows its rank.
    let is_listed = match suits.len() {
        1 => cards.len() > 3 || (cards.len() > 1 && end == start + 1),
        count => cards.len() > count || (count == Suit::ALL.len() && !follows_rank(line, start)),
    };
    // The outer cards take in the signs beside them, which would otherwise be left as a label.
    let first = cards.first_mut()?;
    *first = line.tokens[start].through(first, first.kind);
    // `C: 78 D: 84` are the scores of two players.
    let is_scores = line.text_of(first).is_ascii()
        && suits.iter().all(|&suit| (suit as u8) < Suit::Hearts as u8);
    let last = cards.last_mut()?;
    *last = last.through(&line.tokens[end - 1], last.kind);
    (is_listed && !is_scores).then_some((cards, end))
}

fn follows_rank(line: &Line, at: usize) -> bool {
    let before = line.tokens[..at].last().map(|token| line.text_of(token));
    before.is_some_and(|rank| {
        Spelling::of(&[rank.as_bytes(), &[Suit::Clubs.glyph()]].concat()).is_some()
    })
}
