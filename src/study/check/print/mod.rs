//! Checks a program's print of the cards in the order played.
//!
//! A print may also show hands, the trump and the winner's card. A card is blamed only when the
//! print is made out, and the right play is not to be found in it any other way.

mod follow;
mod mentions;
mod misplay;

pub use mentions::Mentions;
pub use misplay::Misplay;

use crate::Message;
use crate::cards::{Card, CardSet};
use crate::games::{Seat, Setup, Variant};
use crate::study::mistakes::Program;
use crate::view::Narrator;
use follow::{Deal, Follower, Shown};

/// How many decks are tried to see how many cards the program plays in each.
const TRIAL_DECKS: usize = 4;

/// The first thing that a print gets wrong.
pub enum Fault {
    /// The hands or the trump: the deck, what to say, and the name of the rule.
    Start(usize, Message, &'static str),
    /// A card.
    Card(Misplay),
    /// There is no telling what it says from this deck on.
    Unclear(usize),
}

/// A print, and what has been found in it so far.
#[derive(Default)]
pub struct Print {
    pub mentions: Mentions,
    follower: Follower,
    /// How many cards the program plays in a deck, once that is known.
    pub length: usize,
    /// How many decks have been followed, and how many of their cards are right.
    pub decks: usize,
    pub right_cards: usize,
    pub fault: Option<Fault>,
}

fn right_play(game: Variant, setup: &Setup) -> Vec<Card> {
    Program::correct(game).replay(setup).0.plays().map(|play| play.card).collect()
}

impl Print {
    /// Follows one more deck, and tells whether there may be another to follow.
    pub fn advance(&mut self, game: Variant, setup: &dyn Fn(usize) -> Option<Setup>) -> bool {
        let Some(deck) = setup(self.decks).filter(|_| !self.follower.is_done(&self.mentions))
        else {
            return false;
        };
        let plays = right_play(game, &deck);
        if self.length == 0 {
            self.length = self.likeliest_length(game, setup, plays.len());
        }
        let deal = Deal { setup: &deck, seats: game.seats(), plays: &plays, length: self.length };
        let shown = self.follower.next(&self.mentions, &deal);
        self.fault = start_fault(game, self.decks, &deck, &shown)
            .or_else(|| self.play_fault(game, &deal, &shown, setup));
        self.right_cards += if self.fault.is_none() { shown.plays.len() } else { 0 };
        self.decks += 1;
        self.fault.is_none()
    }

    /// The number of cards to a deck under which most of the first decks' tricks come out right.
    fn likeliest_length(
        &self,
        game: Variant,
        setup: &dyn Fn(usize) -> Option<Setup>,
        full: usize,
    ) -> usize {
        let decks: Vec<_> =
            (0..TRIAL_DECKS).map_while(setup).map(|it| (right_play(game, &it), it)).collect();
        let agreement = |&length: &usize| {
            let mut follower = Follower::default();
            let right = decks.iter().map(|(plays, setup)| {
                let shown = follower
                    .next(&self.mentions, &Deal { setup, seats: game.seats(), plays, length });
                let tricks = shown.plays.chunks(game.seats()).zip(plays.chunks(game.seats()));
                tricks.take_while(|&(own, right)| CardSet::from(own) == right.into()).count()
            });
            right.sum::<usize>()
        };
        (game.seats()..=full).step_by(game.seats()).max_by_key(agreement).unwrap_or(full)
    }

    fn play_fault(
        &self,
        game: Variant,
        deal: &Deal,
        shown: &Shown,
        setup: &dyn Fn(usize) -> Option<Setup>,
    ) -> Option<Fault> {
        let plays = in_order_of_play(deal, &shown.plays);
        if deal.plays.starts_with(&plays) {
            return None;
        }
        let is_whole = plays.len() == deal.length && CardSet::from(&plays[..]).len() == plays.len();
        let is_plain = !shown.has_remarks && self.mentions.strays == 0;
        if !(is_whole || is_plain) || self.holds_right_play(game, setup) {
            return Some(Fault::Unclear(self.decks));
        }
        let holder = |card| deal.setup.hands.holder(card).index();
        if is_whole && !goes_round(&plays, deal.seats, holder) {
            let place =
                |card| deal.setup.order().iter().take_while(|&&other| other != card).count();
            let is_in_blocks =
                goes_round(&plays, deal.seats, |card| place(card) / deal.setup.hands.size());
            let fault = Fault::Start(self.decks, Message::new("print.deal.blocks"), "deal");
            // Cards from other hands may also mean that this is no list of tricks at all.
            let is_tricks = !deal.setup.order().starts_with(&plays)
                && !is_grouped(&plays, deal.setup.hands.size(), holder);
            return Some(match () {
                () if is_in_blocks => fault,
                () if is_tricks
                    && !goes_round(&plays[..deal.seats], deal.seats, holder)
                    && is_plain =>
                {
                    Fault::Start(self.decks, Message::new("print.deal.other"), "deal")
                }
                () if is_tricks && is_plain => {
                    Fault::Card(Misplay::find(self.decks, game, deal.setup, &plays)?)
                }
                () => Fault::Unclear(self.decks),
            });
        }
        let is_echo = deal.setup.order().starts_with(&plays) && plays.len() > deal.seats;
        if is_echo || (is_whole && !is_in_turn(&shown.plays, deal.seats, holder)) {
            return Some(Fault::Unclear(self.decks));
        }
        Misplay::find(self.decks, game, deal.setup, &plays).map(Fault::Card)
    }

    /// Whether the right play of every deck runs through the print, whatever else is in it.
    fn holds_right_play(&self, game: Variant, setup: &dyn Fn(usize) -> Option<Setup>) -> bool {
        let mut cards = self.mentions.cards.iter();
        let mut due = (0..).map_while(setup).flat_map(|setup| right_play(game, &setup));
        due.all(|card| cards.any(|&other| other == card))
    }
}

/// A fault in the hands or the trump that a print shows.
fn start_fault(game: Variant, deck: usize, setup: &Setup, shown: &Shown) -> Option<Fault> {
    let narrator = Narrator { game: &*game, setup };
    let is_right =
        |hand: &CardSet| Seat::all(game.seats()).any(|seat| setup.hands.of(seat) == *hand);
    if let [first, ..] = shown.hands[..]
        && shown.hands.len() == game.seats()
        && !shown.hands.iter().any(is_right)
    {
        let holder = setup.hands.holder(first.highest());
        let stranger = (first - setup.hands.of(holder)).iter().next()?;
        let say = Message::new("print.hands").with("card", narrator.card(first.highest()));
        return Some(Fault::Start(deck, say.with("other", narrator.card(stranger)), "deal"));
    }
    let suit = shown
        .trumps
        .last()
        .filter(|_| shown.trumps.iter().all(|&suit| setup.trump.0 != Some(suit)))?;
    let [own, right] = [suit.name(), setup.trump.name()].map(|name| Message::of("suit.", name));
    Some(Fault::Start(
        deck,
        Message::new("yours.trump").with("trump", own).with("right", right),
        "trump",
    ))
}

/// Whether each trick has a card from every `holder`.
fn goes_round(plays: &[Card], seats: usize, holder: impl Fn(Card) -> usize) -> bool {
    let holders = |trick: &[Card]| trick.iter().fold(0u64, |all, &card| all | 1 << holder(card));
    plays.chunks_exact(seats).all(|trick| holders(trick).count_ones() as usize == seats)
}

/// Whether each trick goes from neighbour to neighbour. One that is sorted tells no order of play.
fn is_in_turn(plays: &[Card], seats: usize, holder: impl Fn(Card) -> usize) -> bool {
    let goes_by = |step: usize| {
        plays.chunks(seats).all(|trick| {
            trick.windows(2).all(|pair| (holder(pair[0]) + step) % seats == holder(pair[1]))
        })
    };
    goes_by(1) || goes_by(seats - 1)
}

/// Whether the cards come a hand at a time.
fn is_grouped(plays: &[Card], size: usize, holder: impl Fn(Card) -> usize) -> bool {
    plays.chunks(size).all(|hand| hand.iter().all(|&card| holder(card) == holder(hand[0])))
}

/// Some programs print each trick by seats and not from the lead. This turns those to start there.
fn in_order_of_play(deal: &Deal, plays: &[Card]) -> Vec<Card> {
    let (hands, seats) = (&deal.setup.hands, deal.seats);
    let starts_alike =
        plays.chunks(seats).all(|trick| hands.holder(trick[0]) == hands.holder(plays[0]));
    let mut gone = CardSet::EMPTY;
    // As printed, a trick by seats soon has somebody fail to follow the first card.
    let follows_suit = plays.chunks(seats).all(|trick| {
        let led = CardSet::suit_of(trick[0]);
        let could_follow = |card| !((hands.of(hands.holder(card)) - gone) & led).is_empty();
        let does = trick.iter().all(|&card| led.contains(card) || !could_follow(card));
        gone |= trick.into();
        does
    });
    let is_by_seats = starts_alike && !follows_suit;
    let mut ordered = plays.to_vec();
    for (trick, right) in ordered.chunks_exact_mut(seats).zip(deal.plays.chunks(seats)) {
        let is_same = CardSet::from(&*trick) == right.into();
        let leader = trick.iter().position(|&card| hands.holder(card) == hands.holder(right[0]));
        match leader {
            _ if is_same => trick.copy_from_slice(right),
            Some(leader) if is_by_seats => trick.rotate_left(leader),
            _ => {}
        }
    }
    ordered
}
