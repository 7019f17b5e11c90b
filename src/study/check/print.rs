//! Reads a program's print of the cards in the order played.

use crate::cards::Card;
use crate::format::read::lines::{Kind, Lexer, Line};
use crate::games::Variant;

/// On a line with other words, fewer cards than this in a row are a remark, as in `trump 3C`.
const SHORTEST_RUN: usize = 4;

/// Takes the print in chunks. It keeps two readings, since `seat 1 plays AS` is no remark.
#[derive(Default)]
pub(super) struct PrintReader {
    lexer: Lexer,
    carried: Vec<u8>,
    readings: Readings,
}

#[derive(Default)]
struct Readings {
    without_remarks: Vec<Card>,
    every_card: Vec<Card>,
}

impl PrintReader {
    pub fn push(&mut self, game: Variant, bytes: &[u8]) {
        self.carried.extend(bytes);
        let mut done = 0;
        while let Some((line, len)) = self.lexer.next_line(&self.carried[done..], false) {
            self.readings.push(game, &line);
            done += len;
        }
        self.carried.drain(..done);
    }

    /// The cards, in the reading that comes to whole games, and best to one for each of `decks`.
    pub fn finish(mut self, game: Variant, decks: usize) -> Vec<Card> {
        self.push(game, b" \n");
        let per_deck = game.seats() * game.hand_size();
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
    fn push(&mut self, game: Variant, line: &Line) {
        for phrase in line.phrases() {
            let cards = phrase.cards().filter_map(|token| match token.kind {
                Kind::Card(spelling) => spelling.card(game),
                _ => None,
            });
            let is_remark = line.has_words() && phrase.len < SHORTEST_RUN;
            for card in cards {
                self.every_card.push(card);
                self.without_remarks.extend((!is_remark).then_some(card));
            }
        }
    }
}
