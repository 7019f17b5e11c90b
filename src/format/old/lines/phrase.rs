//! The runs of cards in a line.

use super::{Kind, Line, Token};
use crate::cards::Card;
use crate::games::Variant;

/// Some cards that no word interrupts, and what stands around them.
#[derive(Clone, Copy, Debug)]
pub struct Phrase<'a> {
    /// The tokens since the run before, or since the start of the line.
    pub before: &'a [Token],
    /// The tokens from its first card to its last. Numbers and brackets may stand among them.
    pub run: &'a [Token],
    /// The rest of the line, if it is the last run.
    pub after: &'a [Token],
    /// How many cards it has, mistyped ones too.
    pub len: usize,
    /// Whether no run follows it on its line.
    pub is_last: bool,
}

impl<'a> Phrase<'a> {
    /// Its cards, mistyped ones too.
    pub fn cards(&self) -> impl Iterator<Item = &'a Token> + use<'a> {
        self.run.iter().filter(|token| token.is_card_like())
    }

    /// Those that are cards of a game.
    pub fn cards_of(&self, game: Variant) -> impl Iterator<Item = Card> + use<'a> {
        self.run.iter().filter_map(move |token| match token.kind {
            Kind::Card(spelling) => spelling.card(game),
            _ => None,
        })
    }
}

impl<'a> Line<'a> {
    /// Whether it has words that say something.
    pub const fn has_words(&self) -> bool {
        self.has_words
    }

    /// Whether a card could as well be a word, as `as` and `Ah` could.
    pub fn could_be_word(&self, token: &Token) -> bool {
        matches!(self.bytes_of(token), [b'A'..=b'z', b'a'..=b'z'])
    }

    /// Its runs of cards, from left to right.
    pub fn phrases(&self) -> impl Iterator<Item = Phrase<'a>> + Clone + use<'a> {
        let line = *self;
        let (mut done, mut next) = (0, line.next_run(0));
        std::iter::from_fn(move || {
            let (start, end, len) = next?;
            next = if end < line.tokens.len() { line.next_run(end) } else { None };
            let (before, run) = (&line.tokens[done..start], &line.tokens[start..end]);
            let after = if next.is_none() { &line.tokens[end..] } else { &[] };
            done = end;
            Some(Phrase { before, run, after, len, is_last: next.is_none() })
        })
    }

    /// The start and the end of the first run from `at` on, and how many cards it has.
    #[inline]
    fn next_run(&self, mut at: usize) -> Option<(usize, usize, usize)> {
        const LOOKS_LIKE_CARDS: usize = 8;
        let is_break =
            |token: &Token| token.is_word() || matches!(token.kind, Kind::Equals | Kind::Comment);
        loop {
            let mut start = at + self.tokens[at..].iter().position(Token::is_card_like)?;
            let (mut end, mut cards, mut strays) = (start, 0, 0);
            for (place, token) in (start..).zip(&self.tokens[start..]) {
                match token.kind {
                    Kind::Card(_) => (end, cards) = (place + 1, cards + 1),
                    Kind::Stray => (end, strays) = (place + 1, strays + 1),
                    _ if is_break(token) => break,
                    _ => {}
                }
            }
            at = end;
            if !self.has_words {
                return Some((start, end, cards + strays));
            }
            // In `such as TS QC`, the first word is not in the style of the cards.
            let is_capital = |token: &Token| {
                let text = self.bytes_of(token);
                token.is_card()
                    && (text.contains(&b' ') || !text.iter().any(u8::is_ascii_lowercase))
            };
            let ends = [start, end - 1].map(|place| self.could_be_word(&self.tokens[place]));
            if ends != [false; 2] && self.tokens[start..end].iter().any(is_capital) {
                (start, end) = (start + usize::from(ends[0]), end - usize::from(ends[1]));
                cards = self.tokens[start..end].iter().filter(|token| token.is_card()).count();
                strays = self.tokens[start..end]
                    .iter()
                    .filter(|token| token.kind == Kind::Stray)
                    .count();
            }
            let is_word = ends[0]
                && end == start + 1
                && self.could_be_word(&self.tokens[start])
                && end < self.tokens.len();
            if !is_word && (cards > 0 || strays >= LOOKS_LIKE_CARDS) {
                return Some((start, end, cards + strays));
            }
        }
    }
}
