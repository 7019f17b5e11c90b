//! Cuts the stream of cards into decks, and finds its feet again after a bad one.

use std::ops::Range;

use super::token::{Kind, Span, Token};
use super::window::{RunStart, Slot, Window, is_blameable};
use super::{Entry, Found, LINE_OF_CARDS, Spelling, record};
use crate::cards::{Deck, Pack};
use crate::games::GameKind;
use crate::play::Setup;

/// How far past a bad deck's start the next deck is looked for.
const SEARCH: usize = Deck::CAPACITY * 3 / 2 + 1;
/// Enough cards to see a whole deck at the far end of the search.
const LOOKAHEAD: usize = SEARCH + Deck::CAPACITY;
/// A deck that ends this close to the end of its run has cards too many; it starts no other.
const MOST_EXTRA_CARDS: usize = 3;

#[derive(Default)]
pub struct Assembler {
    /// Known from the first deck on.
    pub game: Option<GameKind>,
    slots: Vec<Slot>,
    /// A word that came after the last card, and whether it is in the same run.
    suspect: Option<(Token, bool)>,
    is_in_run: bool,
}

impl Assembler {
    pub const fn is_open(&self) -> bool {
        !self.slots.is_empty()
    }

    /// Whether the open deck lacks just `count` cards.
    pub fn lacks_just(&self, count: usize) -> bool {
        self.slots.len() + count == self.game.unwrap_or_else(|| self.closest_game()).pack().size
    }

    pub fn suspect(&mut self, token: Token) {
        self.suspect = Some((token, self.is_in_run));
    }

    pub fn card(
        &mut self,
        spelling: Spelling,
        token: Token,
        start: Option<RunStart>,
        may_be_prose: bool,
        sink: &mut dyn FnMut(Found),
    ) {
        let mut suspect = None;
        match (self.suspect.take(), self.slots.last_mut()) {
            (Some((between, true)), Some(before)) => {
                before.suspect = Some(between);
                before.is_suspect_certain = between.kind == Kind::Stray;
            }
            (opening, _) => suspect = opening.map(|(token, _)| token).filter(is_blameable),
        }
        self.is_in_run = true;
        self.slots.push(Slot {
            spelling,
            token,
            start,
            may_be_prose,
            suspect,
            is_suspect_certain: false,
        });
        if self.slots.len() >= LOOKAHEAD {
            self.settle(false, None, sink);
        }
    }

    pub fn end_run(&mut self, sink: &mut dyn FnMut(Found)) {
        let closing = self.suspect.take().map(|(token, _)| token).filter(is_blameable);
        if let Some(last) = self.slots.last_mut() {
            last.suspect = last.suspect.or(closing);
        }
        self.is_in_run = false;
        self.settle(false, None, sink);
    }

    /// Settles every card, as no more will follow.
    pub fn close(&mut self, hash: Option<Span>, sink: &mut dyn FnMut(Found)) {
        self.settle(true, hash, sink);
    }

    /// The game to which most of the first deck's cards belong.
    fn closest_game(&self) -> GameKind {
        let count = |game| Window { game, slots: &self.slots }.first(Deck::CAPACITY).cards().len();
        if count(GameKind::HighCard) > count(GameKind::Hearts) {
            GameKind::HighCard
        } else {
            GameKind::Hearts
        }
    }

    fn settle(&mut self, is_closing: bool, hash: Option<Span>, sink: &mut dyn FnMut(Found)) {
        while self.slots.len() >= if is_closing { 1 } else { Pack::STANDARD.size } {
            let game = self.game.unwrap_or_else(|| self.closest_game());
            let Some((cut, entry)) =
                self.next(Window { game, slots: &self.slots }, is_closing, hash)
            else {
                return;
            };
            // A few cards in a sentence, which belong to no deck, are prose after all.
            let is_prose = cut < game.pack().size / 2
                && self.slots[..cut].iter().all(|slot| slot.may_be_prose)
                && (self.game.is_some() || cut < self.slots.len());
            self.slots.drain(..cut);
            if !is_prose {
                self.game = Some(game);
                sink(Found::Entry(entry));
            }
        }
    }

    /// The first deck and the number of slots that it takes, unless it is too early to tell.
    fn next(&self, window: Window, is_closing: bool, hash: Option<Span>) -> Option<(usize, Entry)> {
        let size = window.game.pack().size;
        let can_see_far = is_closing || self.slots.len() >= LOOKAHEAD;
        if window.game == GameKind::HighCard && self.slots[0].player().is_some() {
            if !can_see_far {
                return None;
            }
            if let Some(record) = record::read(window) {
                return Some(record);
            }
        }
        let deck = window.deck_at(0);
        let cut = match deck {
            Some(_) if self.is_boundary(size) => size,
            _ if !can_see_far => return None,
            // It ends in mid-run: it may start with prose, borrow from the next deck or be too long.
            Some(_) => self
                .restart(window, is_closing)
                .filter(|&cut| cut >= size / 2 || self.slots[cut - 1].may_be_prose)
                .filter(|&cut| cut <= size + MOST_EXTRA_CARDS)
                .filter(|&cut| window.deck_at(size).is_none() || self.has_judges_lines(cut, size))
                .unwrap_or(size),
            None => self.restart(window, is_closing).unwrap_or_else(|| self.likely_end(size)),
        };
        let hash = hash.filter(|_| cut == self.slots.len());
        let window = window.first(cut);
        let entry = match deck.filter(|_| cut == size && window.unknown_card(size).is_none()) {
            Some(deck) => Ok(Setup::new(window.game, deck)),
            None => Err(window.fault(hash)),
        };
        Some((cut, entry))
    }

    fn is_boundary(&self, index: usize) -> bool {
        match self.slots.get(index) {
            Some(slot) => slot.start.is_some(),
            None => index == self.slots.len() && !self.is_in_run,
        }
    }

    /// Whether a deck from `start` would have its lines as the judge has them.
    fn has_judges_lines(&self, start: usize, size: usize) -> bool {
        (0..6).all(|line| self.is_boundary(start + size.min(line * LINE_OF_CARDS)))
    }

    /// Where the next complete deck starts, or the text ends.
    fn restart(&self, window: Window, is_closing: bool) -> Option<usize> {
        let size = window.game.pack().size;
        let is_one_run = !(size / 2..SEARCH.min(self.slots.len())).any(|at| self.is_boundary(at));
        let is_restart = |at: usize| {
            (self.is_boundary(at) || is_one_run && at >= size / 2) && window.deck_at(at).is_some()
                || is_closing && at == self.slots.len()
        };
        let first = closest(0, 1..SEARCH, &is_restart)?;
        if self.slots[first - 1].may_be_prose {
            return Some(first);
        }
        // The bad deck's tail can make a deck with the next one's head, if the two are alike.
        let overlapping = first..SEARCH.min(first + size);
        closest(size, overlapping.clone(), &|at| is_restart(at) && self.is_boundary(at + size))
            .or_else(|| closest(size, overlapping, &is_restart))
    }

    /// Where a bad deck ends when the one after it is bad too.
    fn likely_end(&self, size: usize) -> usize {
        let end = closest(size, size / 2..SEARCH, &|at| self.is_boundary(at));
        end.unwrap_or(size).min(self.slots.len())
    }
}

/// Of the `places` that fit, the first that is closest to `target`.
fn closest(target: usize, places: Range<usize>, fits: &dyn Fn(usize) -> bool) -> Option<usize> {
    let mut best = None;
    for place in places {
        if best.is_none_or(|best| target.abs_diff(place) < target.abs_diff(best)) && fits(place) {
            best = Some(place);
        }
    }
    best
}
