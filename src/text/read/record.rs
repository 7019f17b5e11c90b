//! A played record of High Card: a line for each player, with the cards in the order played.

use super::window::Window;
use super::{Entry, Fault, ReadError};
use crate::cards::Deck;
use crate::games::{GameKind, HighCard};
use crate::play::Setup;

const SEATS: usize = HighCard::PLAYERS.len();
const ROUNDS: usize = 13;

/// The record at the start of `window` and the number of slots that it takes, if there is one.
pub fn read(window: Window) -> Option<(usize, Entry)> {
    let mut lines: Vec<(usize, &str)> = Vec::new();
    let mut end = window.slots.len();
    for (index, slot) in window.slots.iter().enumerate() {
        let name = slot.player().map(|player| HighCard::PLAYERS[usize::from(player)]);
        let is_full = lines.last().is_some_and(|&(start, _)| index - start >= ROUNDS);
        match name {
            Some(name) if lines.iter().all(|&(_, seen)| seen != name) => lines.push((index, name)),
            _ if name.is_some() || is_full && slot.start.is_some() => {
                end = index;
                break;
            }
            _ => {}
        }
    }
    // One name before a deck is just prose.
    if lines.len() < 2 {
        return None;
    }
    let entry = setup(window.first(end), &lines);
    let lists_leftover = entry.is_ok()
        && window.deck_at(0).is_some()
        && window.slots.get(Deck::CAPACITY).is_none_or(|slot| slot.start.is_some());
    Some((if lists_leftover { Deck::CAPACITY } else { end }, entry))
}

fn setup(window: Window, lines: &[(usize, &'static str)]) -> Result<Setup, ReadError> {
    let span_of = |index: usize| window.slots[index].token.span;
    if let Some(error) = window.unknown_card(lines.len() * ROUNDS) {
        return Err(error);
    }
    let mut seating = HighCard::PLAYERS;
    for (seat, &(start, player)) in lines.iter().enumerate() {
        let count = lines.get(seat + 1).map_or(window.slots.len(), |&(next, _)| next) - start;
        if count != ROUNDS {
            return Err(window.error(span_of(start), Fault::RecordLine { player, count }));
        }
        seating[seat] = player;
    }
    if lines.len() < SEATS {
        return Err(window.error(span_of(window.slots.len() - 1), Fault::RecordPlayers));
    }
    let missing = GameKind::HighCard.pack().cards() - window.cards();
    if let Some((card, first, second)) = window.repeat() {
        let player = (first / ROUNDS == second / ROUNDS).then(|| seating[first / ROUNDS]);
        let fault = Fault::RecordRepeat { card, first: span_of(first), player };
        return Err(window.error(span_of(second), fault));
    }
    let mut deck = Deck::ordered(GameKind::HighCard.pack());
    let played = (0..SEATS * ROUNDS)
        .filter_map(|at| window.slots[at % SEATS * ROUNDS + at / SEATS].spelling.card(window.game));
    for (place, card) in deck.iter_mut().zip(played.chain(missing.iter())) {
        *place = card;
    }
    Ok(Setup { game: GameKind::HighCard, deck, record: Some(seating) })
}
