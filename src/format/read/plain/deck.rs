//! The first deck of a page.

use super::fault::{self, refusal};
use super::page::Page;
use super::{Gap, HALF_DECK, closest_game};
use crate::Message;
use crate::cards::{Card, CardSet, Deck};
use crate::format::read::Hints;
use crate::games::Variant;

/// The cards of a page that are its first deck, or were meant as that. Those before it are prose.
#[derive(Clone, Copy)]
pub struct Stretch {
    pub start: usize,
    pub end: usize,
    pub game: Variant,
    pub deck: Option<Deck>,
}

/// The deck that starts at a place, if one does.
fn stretch_at(page: &Page, hints: &Hints, start: usize) -> Stretch {
    let rest = &page.cards[start..];
    let rest = &rest[..rest.len().min(Deck::CAPACITY)];
    let (game, mut cards) = (closest_game(rest, hints), Vec::new());
    for word in rest.iter().take(game.pack().size) {
        cards.extend_from_slice(word.card(game).filter(|_| !word.is_remark).as_slice());
    }
    Stretch {
        start,
        end: start + cards.len(),
        game,
        deck: Deck::from_cards(game.pack(), &cards).ok(),
    }
}

/// The break before a card. The end of a page is the strongest.
fn gap(page: &Page, place: usize) -> Gap {
    page.cards.get(place).map_or(Gap::Title, |word| word.gap)
}

pub fn first(page: &Page, hints: &Hints) -> Stretch {
    let (cards, gap) = (&page.cards, |place| gap(page, place));
    let firm = cards.iter().position(|word| word.is_firm);
    for start in 0..HALF_DECK.min(firm.map_or(cards.len(), |firm| firm + 1)) {
        let stretch = stretch_at(page, hints, start);
        let follows_one_word =
            || Some(start) == firm && gap(start) > Gap::None && gap(start - 1) >= Gap::Blank;
        let is_start = start == 0 || gap(start) >= Gap::Blank || follows_one_word();
        if stretch.deck.is_some() && is_start && is_whole(page, hints, start, stretch.end) {
            return stretch;
        }
    }
    let prose = if cards.len() < HALF_DECK { cards.len() } else { 0 };
    let start = firm.map_or(prose, |firm| if gap(firm) >= Gap::Blank { firm } else { 0 });
    let end = end_of_bad(page, hints, start);
    Stretch { start, end, game: closest_game(&cards[start..end], hints), deck: None }
}

/// Whether a deck is not a short one that has borrowed from the next.
///
/// A deck seldom spans a stronger break than the one that ends it. Only where all the lines are
/// equally long do their ends mean nothing.
fn is_whole(page: &Page, hints: &Hints, start: usize, end: usize) -> bool {
    let has_deck = |place| stretch_at(page, hints, place).deck.is_some();
    let (mut is_set_off, mut has_rival) = (gap(page, end) > Gap::None, false);
    let (mut width, mut is_wrapped) = (0, true);
    for place in start + 1..page.cards.len().min(end + HALF_DECK) {
        let here = gap(page, place);
        if place < end && here > gap(page, end) {
            is_set_off = false;
            has_rival |= place >= start + HALF_DECK && has_deck(place);
        }
        if width == 0 && here > Gap::None {
            width = place - start;
        }
        let starts_line = (place - start).is_multiple_of(width);
        is_wrapped &= here == if starts_line { Gap::Line } else { Gap::None };
    }
    is_set_off || ((is_wrapped || !has_rival) && has_deck(end))
}

/// A bad deck ends where a good one starts, or else at the strongest break nearest its due end.
fn end_of_bad(page: &Page, hints: &Hints, start: usize) -> usize {
    let (mut end, mut best) = (start, 0);
    for place in start + 1..(page.cards.len() + 1).min(start + 3 * HALF_DECK) {
        let has_deck = stretch_at(page, hints, place).deck.is_some();
        let strength = if has_deck { Gap::Title as usize + 1 } else { gap(page, place) as usize };
        let fit = (strength + 1) * Deck::CAPACITY - (place - start).abs_diff(2 * HALF_DECK);
        if fit >= best {
            (end, best) = (place, fit);
        }
    }
    end
}

impl Stretch {
    /// Its deck, or what is wrong with it. There is neither if the page is prose.
    pub fn check(&self, page: &Page) -> fault::Result<Option<Deck>> {
        let (words, pack) = (&page.cards[self.start..self.end], self.game.pack());
        // Code may declare the pack in order, above the deck that is meant.
        let may_be_listing = page.has_code && self.end + HALF_DECK < page.cards.len();
        // A program may print each hand of ten in its own brackets or paragraph.
        let mut are_lists = words.len() > HALF_DECK;
        for (place, word) in words.iter().enumerate().take(50).skip(1) {
            are_lists &= (word.gap > Gap::Line) == (place % 10 == 0);
        }
        if are_lists || self.deck.is_some_and(|deck| may_be_listing && is_in_order(&deck)) {
            return Err(refusal());
        }
        let (None, Some(last)) = (self.deck, words.last()) else { return Ok(self.deck) };
        if words.iter().any(|word| word.is_remark) {
            return Err(refusal());
        }
        let cards = fault::known(self.game, words)?;
        let lacking = pack.cards() - CardSet::from(&cards[..]);
        let say = |code| Message::new(code).with("missing", fault::missing(pack, lacking));
        if let Some((first, second)) = fault::repeat(&cards) {
            let message = say(if lacking.is_empty() { "extra-card" } else { "repeated-card" });
            return Err(fault::repeated(
                message,
                pack.name(cards[first]),
                &words[first],
                &words[second],
            ));
        }
        if lacking.is_empty() {
            return Err(refusal());
        }
        let span = page.hash.filter(|_| self.end == page.cards.len()).unwrap_or(last.span);
        let message = say("short-deck").with("line", span.line as usize);
        Err(fault::at(span, message.with("count", cards.len()).with("size", pack.size)))
    }
}

/// Whether a deck mostly goes through the pack by rank or by suit.
fn is_in_order(deck: &[Card]) -> bool {
    let is_next = |pair: &&[Card]| pair[0].index().abs_diff(pair[1].index()) <= 4;
    deck.windows(2).filter(is_next).count() > HALF_DECK
}
