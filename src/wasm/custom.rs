//! A strategy written in JavaScript.
//!
//! Handing over a view value by value would cost more than the rest of the game. So it crosses as
//! numbers, with each string as its place in [`words`], and `www/api/view.js` unpacks it.

use js_sys::Function;
use wasm_bindgen::prelude::*;

use crate::cards::{Card, CardSet, Deck, Suit};
use crate::format::read::read_card;
use crate::games::{Direction, Game, Seat, Variant};
use crate::play::Sight;

/// Each game's words are its cards' spellings, its name, and the suits' letters.
const NAME: usize = Deck::CAPACITY;
const WORDS_IN_A_GAME: usize = NAME + 1 + Suit::ALL.len();

#[wasm_bindgen]
extern "C" {
    type Asker;

    /// Gives the place in `legal` of the card that was chosen, or -1. A slice or a `JsValue` would
    /// cost an allocation or a call each.
    #[wasm_bindgen(method, js_name = call)]
    fn place(this: &Asker, nothing: u8, view: *const u16) -> i32;

    /// Gives the text that was returned last, if it was text.
    #[wasm_bindgen(method, js_name = call)]
    fn text(this: &Asker) -> Option<String>;
}

/// The memory that views are packed in.
#[wasm_bindgen(js_name = viewMemory, unchecked_return_type = "WebAssembly.Memory")]
pub fn view_memory() -> JsValue {
    wasm_bindgen::memory()
}

/// Every string that a view can hold.
#[wasm_bindgen]
pub fn words() -> Vec<String> {
    let of_game = |game: Variant| {
        let cards = (0..NAME as u8).map(move |index| game.pack().name(Card::from_index(index)));
        cards.chain([game.name()]).chain(Suit::ALL.map(Suit::name))
    };
    Variant::NAMED.into_iter().flat_map(of_game).map(String::from).collect()
}

/// A packed view. Each list follows its length.
struct Packed {
    numbers: [u16; 256],
    len: usize,
    first_word: usize,
}

impl Packed {
    #[inline(always)]
    fn push(&mut self, number: usize) {
        self.numbers[self.len] = number as u16;
        self.len += 1;
    }

    #[inline(always)]
    fn cards(&mut self, count: usize, cards: impl Iterator<Item = Card>) {
        self.push(count);
        for (number, card) in self.numbers[self.len..].iter_mut().zip(cards) {
            *number = (self.first_word + card.index()) as u16;
        }
        self.len += count;
    }

    fn set(&mut self, cards: CardSet) {
        self.cards(cards.len(), cards.iter());
    }

    fn list(&mut self, cards: &[Card]) {
        self.cards(cards.len(), cards.iter().copied());
    }
}

/// Asks `choose` for a card on behalf of one `side` of a study. It must keep its own exceptions.
pub fn ask(choose: &Function, side: usize, game: &dyn Game, sight: &Sight) -> Option<Card> {
    let (table, legal) = (sight.table, sight.legal());
    let place = Variant::NAMED.iter().position(|known| known.name() == game.name())?;
    let mut view = Packed { numbers: [0; 256], len: 0, first_word: place * WORDS_IN_A_GAME };
    let name = view.first_word + NAME;
    let trump = table.trumps.iter().next().map(|card| name + 1 + game.pack().suit(card) as usize);
    view.push(side);
    view.set(legal);
    view.push(name);
    view.push(table.turn().index());
    view.set(table.hand());
    view.set(if sight.pass.is_due() { CardSet::EMPTY } else { legal & table.would_win() });
    view.list(table.trick.cards());
    view.push(table.tricks_done.into());
    view.push(table.trick.leader.index());
    view.push(trump.unwrap_or(0));
    let (is_passing, played) = (sight.pass.is_due(), table.gathered | table.trick.set());
    view.set(if is_passing { CardSet::EMPTY } else { played | sight.shown });
    view.push(game.seats());
    Seat::all(game.seats()).for_each(|seat| view.push(table.scores.of(seat).into()));
    view.push(sight.history.len());
    for trick in sight.history {
        view.push(trick.leader.index());
        view.list(trick.cards());
    }
    let has_pass = game.pass() != Direction::None;
    view.push(has_pass.into());
    if has_pass {
        view.push(is_passing.into());
        view.set(if is_passing { table.gathered } else { sight.given() });
    }
    let asker = choose.unchecked_ref::<Asker>();
    match usize::try_from(asker.place(0, view.numbers.as_ptr())) {
        Ok(place) => legal.iter().nth(place),
        Err(_) => read_card(game, &asker.text()?),
    }
}
