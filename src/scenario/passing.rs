//! The pass, which is settled before any card is played.

use super::Scenario;
use crate::cards::CardSet;
use crate::games::{Direction, Pass, Seat};
use crate::play::{Custom, Gift, Players, Reason, Strategy, ask_for_pass};
use crate::view::Name;
use crate::{Error, Message};

impl Scenario {
    /// Has each seat choose its cards, and passes them unless the reader has yet to choose.
    /// A scenario does this by itself, except for a seat that is played by the caller's function.
    pub fn pass(&mut self, mut custom: Option<Custom>) -> Result<(), Error> {
        if self.setup.pass.direction == Direction::None {
            let is_asked = !self.passes.is_empty();
            return if is_asked { Err(Message::new("no-pass").into()) } else { Ok(()) };
        }
        if !self.gifts.is_empty() {
            return Ok(());
        }
        let is_partial = |gift: Gift| gift.cards.len() < Pass::SIZE;
        let is_waiting =
            self.reader.map_or(Ok(None), |seat| self.gift(seat))?.is_some_and(is_partial);
        let mut gifts = Vec::new();
        for seat in Seat::all(self.game.seats()) {
            gifts.push(match (self.gift(seat)?, &mut custom) {
                (Some(gift), _) => gift,
                // The function is not asked before the reader has chosen, and its cards are not shown.
                (None, _) if is_waiting => Gift { cards: CardSet::ALL, reason: Reason::Given },
                (None, Some(custom)) => self.ask(seat, custom)?,
                (None, None) => return Ok(()),
            });
        }
        let given = gifts.iter().fold(CardSet::EMPTY, |all, gift| all | gift.cards);
        let pass =
            Pass { cards: if is_waiting { CardSet::EMPTY } else { given }, ..self.setup.pass };
        self.gifts = gifts;
        self.setup.make_pass(&*self.game, pass).map_err(|seat| self.wrong_count(seat))
    }

    /// The cards that were passed, unless they are on record. `choices` starts with these.
    pub fn passes(&self) -> Vec<Name> {
        self.game.pack().names_of(if self.is_pass_chosen {
            self.setup.pass.cards
        } else {
            CardSet::EMPTY
        })
    }

    /// What a seat passes, unless only the caller's function can tell.
    fn gift(&self, seat: Seat) -> Result<Option<Gift>, Error> {
        let hand = self.setup.dealt_hands().of(seat);
        let (picked, recorded) = (hand & self.passes, hand & self.setup.pass.cards);
        let chosen = hand & self.chosen_passes;
        let (strategy, is_reader) = (self.strategies[seat], self.reader == Some(seat));
        let own = match strategy {
            _ if !recorded.is_empty() => Some((recorded, Strategy::Recorded)),
            // The reader's strategy may have passed for them, before their game began.
            _ if is_reader && (picked.is_empty() || picked != chosen || !strategy.is_simple()) => {
                None
            }
            _ if !strategy.is_simple() && chosen.len() == Pass::SIZE => Some((chosen, strategy)),
            Strategy::Custom => None,
            Strategy::Recorded => {
                Some((self.lineup().pass(&*self.game, seat, hand), Strategy::Highest))
            }
            _ => Some((self.lineup().pass(&*self.game, seat, hand), strategy)),
        };
        let gift = |cards, reason| Ok(Some(Gift { cards, reason }));
        match (own, picked.len()) {
            (Some((cards, by)), count) if count == 0 || cards == picked => {
                gift(cards, Reason::Strategy(by))
            }
            (_, ..=Pass::SIZE) if is_reader => gift(picked, Reason::Chosen),
            (None, 0) => Ok(None),
            (None, Pass::SIZE) => gift(picked, Reason::Given),
            (_, Pass::SIZE) => gift(picked, Reason::Chosen),
            _ => Err(self.wrong_count(seat)),
        }
    }

    fn ask(&self, seat: Seat, custom: Custom) -> Result<Gift, Error> {
        let asked = ask_for_pass(custom, &self.table(), self.setup.pass, seat);
        let cards = asked.map_err(|halt| self.narrator().failed_pass(seat, halt))?;
        Ok(Gift { cards, reason: Reason::Strategy(Strategy::Custom) })
    }

    fn wrong_count(&self, seat: Seat) -> Error {
        Message::new("passes-count").with("seat", self.narrator().seat(seat)).into()
    }
}
