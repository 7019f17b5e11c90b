//! Cards whose rank and suit stand apart: `4 ♣`, `four of clubs`, `("4", "Clubs")`, `big joker`.

use super::{Kind, Line, Spelling, Token};
use crate::cards::Suit;

const SUITS: [&str; 4] = ["clubs", "diamonds", "hearts", "spades"];
const RANKS: [(&str, &str); 13] = [
    ("two", "2"),
    ("three", "3"),
    ("four", "4"),
    ("five", "5"),
    ("six", "6"),
    ("seven", "7"),
    ("eight", "8"),
    ("nine", "9"),
    ("ten", "10"),
    ("jack", "J"),
    ("queen", "Q"),
    ("king", "K"),
    ("ace", "A"),
];
const JOKERS: [(&str, &str); 3] = [("big", "20K"), ("small", "20Q"), ("little", "20Q")];
/// What may stand between the two parts of a card in a tuple, a table or an object.
const FILLERS: [&str; 10] = ["\"", "'", ",", "|", "=", ":", "of", "rank", "value", "suit"];
const MOST_FILLERS: usize = 8;

/// The suit that some glyphs name: its sign, or its English name with or without the `s`.
pub fn suit_called(glyphs: &[u8]) -> Option<Suit> {
    let is_called = |suit: &Suit| {
        let name = SUITS[*suit as usize].as_bytes();
        let is = |name: &[u8]| glyphs.eq_ignore_ascii_case(name);
        glyphs == [suit.glyph()] || is(name) || is(&name[..name.len() - 1])
    };
    Suit::ALL.into_iter().find(is_called)
}

fn look_up(table: &[(&str, &'static str)], word: &str) -> Option<&'static str> {
    table.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)).map(|entry| entry.1)
}

/// One way to pair the tokens of a line.
#[derive(Clone, Copy)]
struct Style {
    is_suit_first: bool,
    /// Whether the line is data and not a sentence, so that any suit beside a rank is a card.
    is_data: bool,
}

/// Makes one token of each such card.
pub fn join(line: &mut Line) {
    let is_half = |token: &Token| {
        suit(line, token).is_some() || line.text_of(token).eq_ignore_ascii_case("joker")
    };
    if !line.tokens.iter().any(is_half) {
        return;
    }
    let is_known = |token: &Token| {
        let text = line.text_of(token);
        let is_rank = text.len() == 1 || look_up(&RANKS, text).is_some();
        token.kind != Kind::Word || is_rank || is_filler(text)
    };
    // One word may be a label, or the name of the type that printed the cards.
    let mut others = line.tokens.iter().filter(|token| !is_known(token));
    let other = others.next().map(|token| line.text_of(token));
    let is_data = !line.has_cards() && others.all(|token| Some(line.text_of(token)) == other);
    let is_data = is_data && (other.is_none() || line.text.contains([':', '=', '(']));
    // The closest pairs come first, so that the 3 of `3: ♣ 4` is no rank.
    for is_data in [false, true].into_iter().take(1 + usize::from(is_data)) {
        let [rank_first, suit_first] =
            [false, true].map(|is_suit_first| paired(line, Style { is_suit_first, is_data }));
        let count = |tokens: &[Token]| tokens.iter().filter(|token| token.is_card()).count();
        let tokens = if count(&suit_first) > count(&rank_first) { suit_first } else { rank_first };
        // A letter that is left over shows that the others are names too, as in `A D C B`.
        let is_letter = |token: &Token| token.kind == Kind::Word && token.text.len() == 1;
        if !is_data || !tokens.iter().any(is_letter) {
            line.tokens = tokens;
        }
    }
}

fn is_filler(text: &str) -> bool {
    FILLERS.iter().any(|filler| filler.eq_ignore_ascii_case(text))
}

fn suit(line: &Line, token: &Token) -> Option<Suit> {
    match token.kind {
        Kind::Suit(suit) => Some(suit),
        _ => Suit::ALL.into_iter().find(|suit| suit.name() == line.text_of(token)),
    }
}

fn paired(line: &Line, style: Style) -> Vec<Token> {
    let (mut tokens, mut rest) = (Vec::new(), &line.tokens[..]);
    while let Some(first) = rest.first() {
        let next = rest[1..].iter().take(MOST_FILLERS);
        let fillers = next.take_while(|token| is_filler(line.text_of(token))).count();
        let len = rest.len().min(fillers + 2);
        let card = card(line, &rest[..len], style).filter(|_| len > 1);
        tokens.push(card.map_or(first.clone(), |it| first.through(&rest[len - 1], Kind::Card(it))));
        rest = &rest[if card.is_some() { len } else { 1 }..];
    }
    tokens
}

/// The card that the first and the last of some tokens are together.
fn card(line: &Line, tokens: &[Token], style: Style) -> Option<Spelling> {
    let [first, between @ .., last] = tokens else { return None };
    if line.text_of(last).eq_ignore_ascii_case("joker") {
        return Spelling::of(look_up(&JOKERS, line.text_of(first))?.as_bytes());
    }
    let (rank, suit_token) = if style.is_suit_first { (last, first) } else { (first, last) };
    let (suit, rank) = (suit(line, suit_token)?, line.text_of(rank));
    let has = |word: &str| between.iter().any(|it| line.text_of(it).eq_ignore_ascii_case(word));
    // `3 hearts` is a count, and `C: 10` is a player's score.
    let is_card = match line.text_of(suit_token) {
        _ if has("of") => between.len() == 1 && !style.is_suit_first && suit_token.is_word(),
        _ if has("suit") || has("rank") || has("value") => style.is_data,
        _ if has(":") || has("=") => false,
        sign if !sign.is_ascii() => style.is_data || between.is_empty(),
        letter if letter.len() == 1 => style.is_data && !style.is_suit_first,
        _ => style.is_data,
    };
    let glyphs = [look_up(&RANKS, rank).unwrap_or(rank).as_bytes(), &[suit.glyph()]].concat();
    Spelling::of(&glyphs).filter(|_| is_card)
}
