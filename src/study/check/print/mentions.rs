//! What a debug print says of cards, line by line. Which of them are plays is settled later.

use std::ops::Range;

use crate::cards::{Card, Suit};
use crate::format::old::lines::{Kind, Line, Token, Topics};
use crate::games::{Trump, Variant};

/// One thing that a print says.
pub enum Mention {
    /// A run of cards.
    Cards(Run),
    /// That a suit is trump.
    Trump(Suit),
}

/// Some cards side by side.
pub struct Run {
    /// Where they are among all the print's.
    pub cards: Range<usize>,
    /// The word before them, which runs of the same kind share. A bare line has none.
    pub form: Option<u64>,
    /// What the words before them speak of.
    pub topics: Topics,
    /// Whether those name a player.
    pub is_players: bool,
}

/// All that a print says.
#[derive(Default)]
pub struct Mentions {
    pub list: Vec<Mention>,
    pub cards: Vec<Card>,
    /// How many words stand among the cards and are not any.
    pub strays: usize,
}

impl Mentions {
    pub fn push(&mut self, game: Variant, line: &Line) {
        self.list.extend(trump(line).map(Mention::Trump));
        let has_words = line.has_words();
        for phrase in line.phrases() {
            let (start, label) = (self.cards.len(), line.label(phrase.before));
            let card = |token: &Token| match token.kind {
                Kind::Card(spelling) => spelling.card(game),
                _ => None,
            };
            self.cards.extend(phrase.cards().filter_map(card));
            self.strays += phrase.len - (self.cards.len() - start);
            let word = phrase.before.iter().rfind(|token| token.is_word());
            let key = |word| {
                line.bytes_of(word)
                    .iter()
                    .fold(1, |key: u64, &byte| key.rotate_left(8) ^ u64::from(byte))
            };
            if self.cards.len() > start {
                self.list.push(Mention::Cards(Run {
                    cards: start..self.cards.len(),
                    form: has_words.then(|| word.map_or(0, key)),
                    topics: label.topics,
                    is_players: label.who.is_some_and(|who| who.is_player),
                }));
            }
        }
    }
}

/// The suit that a line such as `trump is C` names, and no other.
fn trump(line: &Line) -> Option<Suit> {
    let at = line.tokens.iter().position(|token| token.topics() == Topics::TRUMP)?;
    let suit = |token: &Token| match token.kind {
        Kind::Suit(suit) => Some(suit),
        Kind::Stray => line.text(token, token).parse::<Trump>().ok()?.0,
        _ => None,
    };
    let is_alone = line.tokens.iter().filter_map(suit).count() == 1;
    line.tokens[at..].iter().take(4).find_map(suit).filter(|_| is_alone)
}
