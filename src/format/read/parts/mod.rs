//! The three ways in which a text goes through the cards: as a pack, as hands, or one by one.

mod convert;
mod cut;
mod doubt;
mod hands;
mod log;
mod series;

pub use doubt::{Doubt, is_listing};
#[cfg(feature = "full")]
pub use doubt::{LONG_FILE, is_patterned};
pub use hands::{Hand, Hands};
pub use series::{Series, Turn};

use super::text::Text;
use super::{Mention, ReadAs};
use crate::cards::CardSet;
use crate::games::Variant;

/// One trip through the cards.
#[derive(Clone, Debug)]
pub enum Part {
    Pack(Pack),
    Hands(Hands),
    Series(Series),
}

/// Cards that belong to nobody, about a deck's worth or fewer.
#[derive(Clone, Debug)]
pub struct Pack {
    pub cards: Vec<Mention>,
    /// Why they may be no deck.
    pub doubt: Option<Doubt>,
    /// Whether they are two decks, one of them faulty, with no telling where the first ends.
    pub is_double: bool,
}

/// What a part is read in the light of.
pub struct Context<'c> {
    pub text: &'c Text<'c>,
    pub game: Variant,
    pub read_as: Option<ReadAs>,
    /// How many games came before.
    pub count: usize,
    /// Who holds what in this game, as far as its earlier parts say.
    pub hands: Vec<CardSet>,
    pub names: Vec<String>,
}

impl Context<'_> {
    /// Every card that is known to be in a hand.
    pub fn held(&self) -> CardSet {
        self.hands.iter().fold(CardSet::EMPTY, |all, &hand| all | hand)
    }

    /// How many cards a whole deal gives out.
    pub fn dealt(&self) -> usize {
        self.game.seats() * self.game.hand_size()
    }

    /// How many it leaves over.
    pub fn spare(&self) -> usize {
        self.game.pack().size - self.dealt()
    }

    /// The game's own names for its players, if it has any.
    pub fn players(&self) -> Vec<String> {
        self.game.players().iter().map(|&name| name.into()).collect()
    }

    /// The first part from a card on, and the card after it. Remarks are passed over.
    pub fn next_part(&self, mut slot: usize) -> Option<(Part, usize)> {
        loop {
            let index = self.text.slots.get(slot)?.run;
            let run = &self.text.runs[index];
            let is_any_shape = self.read_as != Some(ReadAs::Deck) && slot == run.slots.start;
            if is_any_shape && let Some((hands, end)) = self.hands_at(index) {
                if !self.is_trick(&hands, end) {
                    return Some((Part::Hands(hands), end));
                } else if let Some((series, end)) = self.series_at(index) {
                    return Some((Part::Series(series), end));
                }
            }
            if run.is_remark {
                slot = run.slots.end;
                continue;
            }
            let (pack, end) = self.pack_at(slot);
            let is_deck = pack.doubt.is_none() && cards_of(&pack.cards) == self.game.pack().cards();
            let series = (is_any_shape && !is_deck).then(|| self.series_at(index)).flatten();
            return Some(
                series.map_or((Part::Pack(pack), end), |(it, end)| (Part::Series(it), end)),
            );
        }
    }

    /// Whether hands of one card each are the first trick of a longer game.
    fn is_trick(&self, hands: &Hands, end: usize) -> bool {
        let (text, cards) = (self.text, hands.cards());
        let is_single = hands.rows.iter().filter(|hand| hand.cards.len() > 1).count() < 2;
        let goes_on = || {
            let next = end..text.slots.len().min(end + hands.rows.len());
            let lines = text.line_of(end - 1)..next.clone().last().map_or(0, |it| text.line_of(it));
            let has_trump =
                text.fields_in(lines).iter().any(|it| it.key == super::field::Key::Trump);
            let is_field = |slot: usize| text.runs[text.slots[slot].run].is_trick_field;
            next.len() == hands.rows.len() && !has_trump && !is_field(end)
        };
        let is_held =
            self.hands.iter().any(|hand| hand.len() > 1) && (cards - self.held()).is_empty();
        is_single && (is_held || text.runs[text.slots[end - 1].run].trick.is_some() || goes_on())
    }
}

/// The good cards among some.
pub fn cards_of(mentions: &[Mention]) -> CardSet {
    mentions.iter().filter_map(|mention| mention.card).collect()
}
