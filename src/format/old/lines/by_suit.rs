//! Hands as bridge books print them, with each suit once: `♠AK5 ♥Q 10 2 ♦- ♣J`.

use super::glyph::{Class, next_sign};
use super::{Kind, Spelling, Token};
use crate::cards::{CardSet, Suit};
use crate::games::Variant;

/// The suit that a token starts with. A letter must stand alone.
#[inline]
fn suit_sign(text: &[u8]) -> Option<Suit> {
    match text {
        [letter] => b"CDHS".iter().position(|known| known == letter).map(|at| Suit::ALL[at]),
        [b'0'..=b'z', ..] => None,
        _ => match next_sign(text) {
            (Class::Glyph(glyph), _) => Suit::of_glyph(glyph),
            _ => None,
        },
    }
}

/// Gives each rank of such a hand its own token, and tells whether the line has one.
pub(super) fn spread(tokens: &mut Vec<Token>, bytes: &[u8]) -> bool {
    let starts_suit = |token: &Token| suit_sign(&bytes[token.range()]).is_some();
    // The first such sign may be a label, as `S` is for South.
    let mut starts = (0..tokens.len()).filter(|&at| starts_suit(&tokens[at])).take(2);
    let hand = starts.find_map(|start| Some((start, hand(&tokens[start..], bytes)?)));
    let Some((start, (cards, len))) = hand else { return false };
    // In `A ♠ K ♥ 23`, each suit follows its rank.
    let is_alternating = len == 2 * cards.len() + 1 && starts_suit(&tokens[start + len - 1]);
    let is_rank = |token: &Token| {
        (token.is_card_like() && !starts_suit(token))
            || (token.kind == Kind::Number && is_alternating)
    };
    if start > 0 && is_rank(&tokens[start - 1]) {
        return false;
    }
    tokens.splice(start..start + len, cards);
    true
}

/// The cards that `tokens` start by listing suit by suit, and how many of them that takes.
fn hand(tokens: &[Token], bytes: &[u8]) -> Option<(Vec<Token>, usize)> {
    let is_end = |token: &Token| {
        let is_ranks = bytes[token.range()].iter().all(|byte| b"AKQJT0123456789".contains(byte));
        let is_part = is_ranks || suit_sign(&bytes[token.range()]).is_some();
        token.kind == Kind::Close || (matches!(token.kind, Kind::Word(_)) && !is_part)
    };
    let (mut suits, mut held, mut cards) = (Vec::new(), CardSet::EMPTY, Vec::new());
    let listed = tokens.iter().take_while(|token| !is_end(token));
    for token in listed.clone().filter(|token| !matches!(token.kind, Kind::Colon | Kind::Comment)) {
        let (mut at, mut column) = (usize::from(token.start), token.column);
        while at < token.end.into() {
            let rest = &bytes[at..token.end.into()];
            let (class, mut len) = next_sign(rest);
            if let Some(suit) =
                suit_sign(rest).filter(|_| !rest[0].is_ascii() || at == token.start.into())
            {
                (!suits.contains(&suit)).then(|| suits.push(suit))?;
            } else if class != Class::Invisible {
                len = if rest.starts_with(b"10") { 2 } else { 1 };
                let glyphs = [suits.last()?.glyph(), rest[0], b'0'];
                let spelling = Spelling::of(&glyphs[..=len])?;
                held.insert(spelling.card(Variant::HEARTS)?).then_some(())?;
                let (start, end, length) = (at as u16, (at + len) as u16, len as u16);
                cards.push(Token {
                    kind: Kind::Card(spelling),
                    start,
                    end,
                    column,
                    length,
                    ..*token
                });
            }
            column += rest[..len].iter().filter(|&&byte| byte as i8 >= -0x40).count() as u32;
            at += len;
        }
    }
    let tokens = &tokens[..listed.count()];
    let is_shared = |suit: &Suit| (held & Variant::HEARTS.pack().of_suit(*suit)).len() > 1;
    // One card and then a number may be anything.
    let is_clear = suits.len() > 1
        || !matches!((&cards[..], tokens), ([_, two], [.., last]) if last.kind == Kind::Number && last.start == two.start);
    let has_void = cards.len() < suits.len() && !cards.is_empty() && suits.len() == Suit::ALL.len();
    (is_clear && (has_void || suits.iter().any(is_shared))).then_some((cards, tokens.len()))
}
