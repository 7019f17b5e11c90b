//! Reads a program's print of the cards in the order played.

use crate::cards::Card;
use crate::games::GameKind;
use crate::text::read::{Kind, Lexer, Token};

/// On a line with other words, fewer cards than this in a row are a remark, as in `trump 3C`.
const SHORTEST_RUN: usize = 4;

/// Takes the print in chunks. It keeps two readings, since `seat 1 plays AS` is no remark.
#[derive(Default)]
pub(super) struct PrintReader {
    lexer: Lexer,
    readings: Readings,
}

#[derive(Default)]
struct Readings {
    without_remarks: Vec<Card>,
    every_card: Vec<Card>,
    /// The cards since the last word or line end, each with whether it could be a word such as `as`.
    run: Vec<(Card, bool)>,
    /// Whether this line has had a word.
    has_words: bool,
}

impl PrintReader {
    pub fn push(&mut self, game: GameKind, bytes: &[u8]) {
        for &byte in bytes {
            self.lexer.push(byte, &mut |token| self.readings.push(game, token));
        }
    }

    /// The cards, in the reading that comes to whole games, and best to one for each of `decks`.
    pub fn finish(mut self, game: GameKind, decks: usize) -> Vec<Card> {
        self.push(game, b" \n");
        let per_deck = game.rules().seats() * game.rules().tricks();
        let fit = |cards: &[Card]| {
            (
                cards.len() == decks * per_deck,
                cards.len().is_multiple_of(per_deck) && !cards.is_empty(),
            )
        };
        let Readings { without_remarks: fewer, every_card: all, .. } = self.readings;
        if fewer.is_empty() || fit(&all) > fit(&fewer) { all } else { fewer }
    }
}

impl Readings {
    #[inline(never)]
    fn push(&mut self, game: GameKind, token: Token) {
        match token.kind {
            Kind::Card(spelling) => {
                if let Some(card) = spelling.card(game) {
                    self.run.push((card, token.word.could_be_english()));
                }
            }
            Kind::Word | Kind::LineEnd => {
                let is_word = matches!(token.kind, Kind::Word);
                let is_remark = (self.has_words || is_word) && self.run.len() < SHORTEST_RUN;
                for &(card, could_be_word) in &self.run {
                    if !is_remark {
                        self.without_remarks.push(card);
                    }
                    if !(is_remark && could_be_word) {
                        self.every_card.push(card);
                    }
                }
                self.run.clear();
                self.has_words = is_word;
            }
            _ => {}
        }
    }
}
