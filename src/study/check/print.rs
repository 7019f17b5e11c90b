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
    /// The runs of cards on this line, each card with whether it could be a word such as `as`.
    runs: Vec<Vec<(Card, bool)>>,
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
    fn push(&mut self, game: GameKind, token: Token) {
        match token.kind {
            Kind::Card(spelling) => {
                if self.runs.is_empty() {
                    self.runs.push(Vec::new());
                }
                if let (Some(run), Some(card)) = (self.runs.last_mut(), spelling.card(game)) {
                    run.push((card, token.word.could_be_english()));
                }
            }
            Kind::Word => {
                self.has_words = true;
                if self.runs.last().is_some_and(|run| !run.is_empty()) {
                    self.runs.push(Vec::new());
                }
            }
            Kind::LineEnd => self.end_line(),
            _ => {}
        }
    }

    fn end_line(&mut self) {
        for run in self.runs.drain(..) {
            let is_remark = self.has_words && run.len() < SHORTEST_RUN;
            for (card, could_be_word) in run {
                self.without_remarks.extend((!is_remark).then_some(card));
                self.every_card.extend((!(is_remark && could_be_word)).then_some(card));
            }
        }
        self.has_words = false;
    }
}
