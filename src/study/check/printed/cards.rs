//! The claims that a printed game makes with its cards: the deal, and that each card played was held.

use super::{Claim, Game, Wrong};
use crate::Message;
use crate::cards::{CardSet, Deck};
use crate::format::old::shapes::{Row, Sheet, Slot};
use crate::games::{Seat, Setup, Variant};
use crate::view::Moment;

const GAME: Variant = Variant::HighCard;

fn cards(slots: &[Slot]) -> CardSet {
    slots.iter().filter_map(|slot| slot.card(GAME)).collect()
}

fn about(code: &str, row: &Row, slot: &Slot) -> Message {
    Message::new(code).with("player", row.who.name.as_str()).with("card", slot.quote())
}

impl Game {
    /// Checks the hands and the cards left over against the shuffle.
    pub(super) fn check_deal(
        &mut self,
        sheet: &Sheet,
        deck: &Deck,
        rows: &[&Row],
    ) -> Result<(), Wrong> {
        self.checked.push(Claim::Hands);
        let dealt = Setup::dealt(&*GAME, *deck);
        for (place, row) in rows.iter().enumerate() {
            // Without a printed order, any player may have drawn any seat.
            let overlap = |&seat: &Seat| (dealt.hands.of(seat) & cards(&row.slots)).len();
            let likeliest = Seat::all(GAME.seats()).max_by_key(overlap).unwrap_or_default();
            let seat = if sheet.order.is_empty() { likeliest } else { Seat::new(place) };
            let is_stranger = |slot: &&Slot| {
                slot.card(GAME).is_some_and(|card| !dealt.hands.of(seat).contains(card))
            };
            let Some(slot) = row.slots.iter().find(is_stranger) else { continue };
            let index = deck.iter().take_while(|&&card| Some(card) != slot.card(GAME)).count();
            let say = about("claim.hands", row, slot)
                .with("number", index + 1)
                .with("place", seat.index() + 1);
            let moment = if index < dealt.hands.all().len() {
                Moment::Deal(index)
            } else {
                Moment::Leftover
            };
            let names = if sheet.order.is_empty() {
                Vec::new()
            } else {
                rows.iter().map(|row| row.who.name.clone()).collect()
            };
            self.setup = Some(Setup { names, ..dealt });
            return Err(Wrong::new(Claim::Hands, slot.span.line, say).at(moment));
        }
        Ok(())
    }

    /// Checks that nobody holds the cards that are said to be left over.
    pub(super) fn check_leftover(&mut self, sheet: &Sheet, rows: &[&Row]) -> Result<(), Wrong> {
        self.checked.extend((!sheet.spare.is_empty()).then_some(Claim::Leftover));
        for slot in &sheet.spare {
            if let Some(row) = rows
                .iter()
                .find(|row| slot.card(GAME).is_some_and(|card| cards(&row.slots).contains(card)))
            {
                return Err(Wrong::new(
                    Claim::Leftover,
                    slot.span.line,
                    about("claim.leftover", row, slot),
                )
                .at(Moment::Leftover));
            }
        }
        Ok(())
    }

    /// Checks round by round that each card was still in its player's hand.
    pub(super) fn check_plays(&mut self, hands: &[&Row], plays: &[&Row]) -> Result<(), Wrong> {
        self.checked.push(Claim::Held);
        let mut played = Vec::new();
        for round in 0..GAME.hand_size() {
            for (turn, row) in plays.iter().enumerate() {
                let Some((slot, card)) =
                    row.slots.get(round).and_then(|slot| Some((slot, slot.card(GAME)?)))
                else {
                    return Ok(());
                };
                let hand = hands.iter().find(|hand| hand.who.is(&row.who));
                let say = match row.slots[..round]
                    .iter()
                    .position(|earlier| earlier.card(GAME) == Some(card))
                {
                    Some(first) => about("claim.twice", row, slot).with("first", first + 1),
                    None if hand.is_some_and(|hand| !cards(&hand.slots).contains(card)) => {
                        about("claim.not-held", row, slot)
                    }
                    None => {
                        played.push(card);
                        continue;
                    }
                };
                self.setup = so_far(hands, plays, played);
                let before = turn
                    .checked_sub(1)
                    .map_or(round.checked_sub(1).map_or(Moment::Leftover, Moment::Taken), |turn| {
                        Moment::Play(round, turn)
                    });
                return Err(Wrong::new(Claim::Held, slot.span.line, say.with("round", round + 1))
                    .at(before));
            }
        }
        Ok(())
    }
}

/// The game in which the printed hands play the first cards as printed, if the hands are sound.
fn so_far(hands: &[&Row], plays: &[&Row], played: Vec<crate::cards::Card>) -> Option<Setup> {
    let seated: Vec<_> = plays
        .iter()
        .map(|row| hands.iter().find(|hand| hand.who.is(&row.who)))
        .collect::<Option<_>>()?;
    let in_turn = |place: usize| {
        seated.get(place % GAME.seats())?.slots.get(place / GAME.seats())?.card(GAME)
    };
    let held: Vec<_> = (0..GAME.seats() * GAME.hand_size()).map(in_turn).collect::<Option<_>>()?;
    let names = plays.iter().map(|row| row.who.name.clone()).collect();
    (CardSet::from(&held[..]).len() == held.len()).then(|| Setup {
        names,
        plays: played,
        ..Setup::holding(&*GAME, &held, &[])
    })
}
