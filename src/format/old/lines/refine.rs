//! Settles the tokens whose meaning depends on their neighbours.

use super::{Kind, Spelling, Token, Topics, by_suit};
use crate::cards::Suit;

/// A longer line without cards is prose, whatever its words speak of.
const LONGEST_LABEL_LINE: usize = 24;
/// So many ranks with unreadable suits are no chance.
const FEWEST_SPOILT: usize = 4;
const SUIT_NAMES: [&str; 4] = ["clubs", "diamonds", "hearts", "spades"];
const RANK_NAMES: [&str; 13] = [
    "ace", "king", "queen", "jack", "ten", "nine", "eight", "seven", "six", "five", "four",
    "three", "two",
];

fn text<'b>(bytes: &'b [u8], token: &Token) -> &'b [u8] {
    &bytes[token.start.into()..token.end.into()]
}

fn place_among(names: &[&str], word: &[u8]) -> Option<usize> {
    names.iter().position(|name| name.as_bytes().eq_ignore_ascii_case(word))
}

/// What a word that is no card means by itself.
pub(super) fn meaning(word: &[u8]) -> Kind {
    place_among(&SUIT_NAMES, word)
        .map_or_else(|| Kind::Word(Topics::of(word)), |suit| Kind::Suit(Suit::ALL[suit]))
}

/// What a line has in it, which tells the few passes that it needs.
#[derive(Default)]
struct Census {
    cards: usize,
    topics: Topics,
    has_strays: bool,
    has_suits: bool,
    has_garbled: bool,
    has_number_after_card: bool,
}

impl Census {
    fn of(tokens: &[Token]) -> Self {
        let mut census = Self::default();
        for token in tokens {
            match token.kind {
                Kind::Card(_) => census.cards += 1,
                Kind::Word(topics) => census.topics |= topics,
                Kind::Stray => census.has_strays = true,
                Kind::Suit(_) => census.has_suits = true,
                Kind::Garbled => census.has_garbled = true,
                Kind::Number => census.has_number_after_card |= census.cards > 0,
                _ => {}
            }
        }
        census
    }
}

/// Settles a line, and tells whether it lists a hand by suit.
pub(super) fn refine(tokens: &mut Vec<Token>, bytes: &[u8], is_cut: bool) -> bool {
    if is_counting(tokens, bytes) {
        for token in tokens.iter_mut().filter(|token| token.is_card_like()) {
            token.kind = Kind::Word(if text(bytes, token)[0] == b'P' {
                Topics::PLAYER
            } else {
                Topics::FILLER
            });
        }
    }
    let Census { cards, topics, has_strays, has_suits, has_garbled, has_number_after_card } =
        Census::of(tokens);
    if cards == tokens.len() {
        return false;
    }
    if (has_strays || has_suits || has_number_after_card)
        && !is_cut
        && by_suit::spread(tokens, bytes)
    {
        find_keys(tokens, bytes);
        return true;
    }
    let is_suit = |token| suit_glyph(token, text(bytes, token), cards == 0).is_some();
    let has_suits = has_suits || (has_strays && tokens.iter().any(is_suit));
    if cards == 0 && !has_suits && tokens.len() >= FEWEST_SPOILT {
        find_lost_suits(tokens, bytes);
    }
    if cards == 0 && !has_suits && tokens.len() > LONGEST_LABEL_LINE {
        let words = tokens.iter_mut().filter(|token| matches!(token.kind, Kind::Word(_)));
        words.for_each(|word| word.kind = Kind::Word(Topics::empty()));
    }
    if let [key, colon, ..] = &mut tokens[..]
        && key.is_card()
        && colon.kind == Kind::Colon
    {
        key.kind = Kind::Word(Topics::empty());
    }
    if has_strays {
        find_keys(tokens, bytes);
    }
    if has_suits {
        join_ranks_and_suits(tokens, bytes, cards == 0, is_cut);
    }
    if has_strays {
        find_names(tokens);
    }
    if topics.contains(Topics::JOKER) {
        name_jokers(tokens, bytes);
    }
    if tokens.len() > 4 && (cards > 1 || has_suits) {
        find_typo(tokens);
    }
    if has_garbled {
        spoil_garbled(tokens);
    }
    false
}

/// Takes `4?` and TeX's `4\clubsuit` for mistyped cards, so that a deck of them is reported.
fn find_lost_suits(tokens: &mut Vec<Token>, bytes: &[u8]) {
    let is_spoilt = |token: &Token| {
        matches!(
            bytes[token.end.into()..],
            [b'?', ..] | [b'\\', b'c' | b'd' | b'h' | b's', ..] | [b'$', b'\\', ..]
        ) && matches!(text(bytes, token), [b'2'..=b'9' | b'T' | b'J' | b'Q' | b'K' | b'A'] | b"10")
    };
    if tokens.iter().filter(|token| is_spoilt(token)).count() >= FEWEST_SPOILT {
        tokens.retain(is_spoilt);
        tokens.iter_mut().for_each(|token| token.kind = Kind::Stray);
    }
}

/// Takes `P1`, `NT` and whatever a colon follows for words, and not for mistyped cards.
fn find_keys(tokens: &mut [Token], bytes: &[u8]) {
    for at in 0..tokens.len() {
        let (word, is_key) = (
            text(bytes, &tokens[at]),
            tokens.get(at + 1).is_some_and(|next| next.kind == Kind::Colon),
        );
        tokens[at].kind = match tokens[at].kind {
            Kind::Stray if matches!(word, [b'P' | b'p', b'0'..=b'9']) => Kind::Word(Topics::PLAYER),
            Kind::Stray if is_key || word == b"NT" => Kind::Word(Topics::of(word)),
            kind => kind,
        };
    }
}

/// Whether a line is a heading such as `C1,C2,C3`. A pack in order starts with another letter.
fn is_counting(tokens: &[Token], bytes: &[u8]) -> bool {
    let number = |token| match *text(bytes, token) {
        [b'C' | b'c' | b'E'..=b'Z', digit @ b'0'..=b'9'] => Some(digit - b'0'),
        [b'C' | b'c' | b'E'..=b'Z', tens @ b'1'..=b'9', ones @ b'0'..=b'9'] => {
            Some((tens - b'0') * 10 + (ones - b'0'))
        }
        _ => None,
    };
    if tokens.len() <= 3 {
        return false;
    }
    let Some(first @ 0..=1) = tokens.iter().take(2).find_map(number) else { return false };
    let columns = || tokens.iter().filter(|token| token.is_card_like());
    columns().count() > 3
        && (first..=u8::MAX).zip(columns()).all(|(due, token)| number(token) == Some(due))
}

/// The glyph of a suit that stands alone. A lone letter is one only where there are no cards.
fn suit_glyph(token: &Token, word: &[u8], takes_letters: bool) -> Option<u8> {
    match (token.kind, word) {
        (Kind::Suit(suit), _) => Some(suit.glyph()),
        (Kind::Stray, &[letter @ (b'C' | b'D' | b'H' | b'S')]) if takes_letters => Some(letter),
        _ => None,
    }
}

/// Makes one card of `4 ♣`, `♣ 4`, `four of clubs` or `"rank": "4", "suit": "C"`.
fn join_ranks_and_suits(tokens: &mut Vec<Token>, bytes: &[u8], takes_letters: bool, is_cut: bool) {
    let is_between = |token: &Token| {
        token.kind == Kind::Colon || token.topics() == Topics::FILLER || text(bytes, token) == b"OF"
    };
    let next_after = |tokens: &[Token], at: usize| {
        (at + 1..tokens.len()).take(3).find(|&next| !is_between(&tokens[next]))
    };
    // In a sentence, `two hearts` counts them.
    let is_prose = |token: &&Token| {
        matches!(token.kind, Kind::Word(_))
            && token.is_word()
            && place_among(&RANK_NAMES, text(bytes, token)).is_none()
    };
    let suits = tokens.iter().filter(|token| matches!(token.kind, Kind::Suit(_))).count();
    let is_list = suits > tokens.iter().filter(is_prose).count();
    let names = if is_list { &RANK_NAMES[..] } else { &RANK_NAMES[..5] };
    let join = |rank: &Token, suit: &Token| {
        let (word, glyph) =
            (text(bytes, rank), suit_glyph(suit, text(bytes, suit), takes_letters)?);
        match *word {
            [one] => Spelling::of(&[one, glyph]),
            [one, two] => Spelling::of(&[one, two, glyph]),
            _ => Spelling::of(&[b"AKQJT98765432"[place_among(names, word)?], glyph]),
        }
    };
    // A line number looks like a rank, so the end of the line says which way round the cards are.
    let is_suit = |token: &Token| suit_glyph(token, text(bytes, token), takes_letters).is_some();
    let ends_with_rank = tokens.iter().rposition(is_suit).filter(|_| !is_cut).is_some_and(|at| {
        next_after(tokens, at).is_some_and(|next| join(&tokens[next], &tokens[at]).is_some())
    });
    let (mut at, mut kept) = (0, 0);
    while at < tokens.len() {
        let mut token = tokens[at];
        if let Some(next) = next_after(tokens, at) {
            let (other, may_lead) = (tokens[next], !(ends_with_rank && at == 0));
            if let Some(spelling) =
                join(&token, &other).filter(|_| may_lead).or_else(|| join(&other, &token))
            {
                (token, at) = (merged(token, other, Kind::Card(spelling)), next);
            }
        }
        tokens[kept] = token;
        (at, kept) = (at + 1, kept + 1);
    }
    tokens.truncate(kept);
}

fn merged(first: Token, last: Token, kind: Kind) -> Token {
    let length = last.column.wrapping_sub(first.column) as u16 + last.length;
    Token { kind, end: last.end, length, ..first }
}

/// Takes the `A` of `A plays 5C` for a name.
fn find_names(tokens: &mut [Token]) {
    for at in 1..tokens.len() {
        if tokens[at - 1].kind == Kind::Stray
            && tokens[at].topics().intersects(Topics::AFTER_NAME | Topics::WIN | Topics::SCORE)
        {
            tokens[at - 1].kind = Kind::Word(Topics::empty());
        }
    }
}

/// Makes a card of `big joker` and of `small joker`.
fn name_jokers(tokens: &mut Vec<Token>, bytes: &[u8]) {
    for at in (1..tokens.len()).rev() {
        if tokens[at].topics() == Topics::JOKER
            && let Some(place) = place_among(&["small", "big"], text(bytes, &tokens[at - 1]))
            && let Some(joker) = Spelling::of([b"20Q", b"20K"][place])
        {
            let last = tokens.remove(at);
            tokens[at - 1] = merged(tokens[at - 1], last, Kind::Card(joker));
        }
    }
}

/// Takes for a mistyped card whatever stands where one should: between two others.
fn find_typo(tokens: &mut [Token]) {
    let is_odd = |token: &Token| token.is_word() || token.kind == Kind::Number;
    let Some(at @ 1..) = tokens.iter().position(is_odd) else { return };
    if let [before, odd, rest @ ..] = &mut tokens[at - 1..]
        && before.is_card()
        && rest.first().is_some_and(Token::is_card)
        && !rest.iter().any(is_odd)
        && match odd.kind {
            Kind::Word(topics) => topics.is_empty() && odd.length <= 2,
            kind => kind != Kind::Garbled,
        }
    {
        odd.kind = Kind::Stray;
    }
}

/// Garbled text among cards may be a suit, a name or a comma, so the card after it is not trusted.
fn spoil_garbled(tokens: &mut Vec<Token>) {
    let is_piece = |token: &Token| token.is_card_like() || token.kind == Kind::Number;
    for at in (2..tokens.len()).rev() {
        if tokens[at - 1].kind == Kind::Garbled
            && is_piece(&tokens[at - 2])
            && is_piece(&tokens[at])
        {
            let last = tokens.remove(at);
            tokens[at - 1] = merged(tokens[at - 1], last, Kind::Stray);
        }
    }
}
