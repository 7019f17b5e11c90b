//! A played record of High Card: a line for each player, with the cards in the order played.

use super::window::Window;
use super::{Entry, Fault};
use crate::cards::Deck;
use crate::games::{GameKind, HighCard, Seating};
use crate::play::Setup;

const SEATS: usize = HighCard::PLAYERS.len();
const ROUNDS: usize = 13;

/// The players' lines, as far as they have been found.
#[derive(Default)]
struct Lines {
    seating: Seating,
    lengths: [usize; SEATS],
    count: usize,
}

/// The record at the start of `window` and the number of slots that it takes, if there is one.
pub fn read(window: Window) -> Option<(usize, Entry)> {
    let (mut lines, mut named, mut end) = (Lines::default(), [false; SEATS], 0);
    for slot in window.slots {
        if let Some(player) = slot.player().map(usize::from) {
            if std::mem::replace(&mut named[player], true) {
                break;
            }
            lines.seating[lines.count] = HighCard::PLAYERS[player];
            lines.count += 1;
        }
        let length = &mut lines.lengths[lines.count.checked_sub(1)?];
        if *length >= ROUNDS && slot.start.is_some() {
            break;
        }
        *length += 1;
        end += 1;
    }
    // One name before a deck is just prose.
    if lines.count < 2 {
        return None;
    }
    let entry = setup(window.first(end), &lines);
    let lists_leftover = entry.is_ok()
        && window.deck_at(0).is_some()
        && window.slots.get(Deck::CAPACITY).is_none_or(|slot| slot.start.is_some());
    Some((if lists_leftover { Deck::CAPACITY } else { end }, entry))
}

fn setup(window: Window, &Lines { seating, lengths, count: seats }: &Lines) -> Entry {
    if let Some(error) = window.unknown_card(seats * ROUNDS) {
        return Err(error);
    }
    let (place, fault) = if let Some(seat) = (0..seats).find(|&seat| lengths[seat] != ROUNDS) {
        (seat * ROUNDS, Fault::RecordLine { player: seating[seat], count: lengths[seat] })
    } else if seats < SEATS {
        (seats * ROUNDS - 1, Fault::RecordPlayers)
    } else if let Some((card, first, second)) = window.repeat() {
        let player = (first / ROUNDS == second / ROUNDS).then(|| seating[first / ROUNDS]);
        (second, Fault::RecordRepeat { card, first: window.span(first), player })
    } else {
        return Ok(Setup {
            game: GameKind::HighCard,
            deck: as_played(window),
            record: Some(seating),
        });
    };
    Err(window.error(window.span(place), fault))
}

/// The cards of four good lines, round by round, and then the two that are left.
fn as_played(window: Window) -> Deck {
    let mut deck = Deck::ordered(window.game.pack());
    let mut left = window.game.pack().cards();
    for (turn, card) in deck.iter_mut().enumerate() {
        let slot = window.slots.get(turn % SEATS * ROUNDS + turn / SEATS);
        let played = slot.filter(|_| turn < SEATS * ROUNDS);
        *card = played.and_then(|slot| slot.spelling.card(window.game)).unwrap_or(left.highest());
        left = left - (*card).into();
    }
    deck
}
