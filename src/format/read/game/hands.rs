//! The hands of a game. Every listing of them must be sound, and agree with the others.

use super::{Source, seats};
use crate::cards::{Card, CardSet, Deck};
use crate::format::read::parts::{Hand, Hands};
use crate::format::read::{Shape, fault};
use crate::games::{Seat, Setup};
use crate::{Arg, Error, Message};

impl Source<'_> {
    /// The fullest account of who holds what, unless only a deck gives one.
    pub(super) fn written_hands(&self) -> Option<Hands> {
        let (record, mut listings) = (self.record, self.hand_listings());
        let named = self.hand_listings().find(|hands| !hands.rows[0].owner.name.is_empty());
        let is_whole = record.deck.is_empty() || record.play.turns.len() >= self.context.dealt();
        let played = || record.play.hands().filter(|hands| is_whole && !hands.rows.is_empty());
        named.cloned().or_else(played).or_else(|| listings.next().cloned())
    }

    fn hand_listings(&self) -> impl Iterator<Item = &Hands> {
        self.record.hands.iter().chain(&self.record.play_by_player)
    }

    /// Those hands, once every listing of them has been checked.
    pub(super) fn hands(&self) -> Result<Option<Hands>, Error> {
        let Some(hands) = self.written_hands() else { return Ok(None) };
        for listing in self.hand_listings().chain([&hands]) {
            self.check_hands(listing)?;
            for (hand, set) in listing.rows.iter().zip(listing.sets()) {
                let nearest = hands.sets().into_iter().max_by_key(|&known| (known & set).len());
                self.check_same(hand, nearest.unwrap_or_default(), "other-hands")?;
            }
        }
        Ok(Some(hands))
    }

    /// Refuses a hand that is not just the cards that are `due`, at the first one that differs.
    pub(super) fn check_same(&self, hand: &Hand, due: CardSet, code: &str) -> Result<(), Error> {
        let stray = hand.cards.iter().find(|it| it.card.is_none_or(|card| !due.contains(card)));
        let Some(stray) = stray.or(hand.cards.first().filter(|_| hand.cards.len() != due.len()))
        else {
            return Ok(());
        };
        Err(fault::at(
            stray.span,
            Message::new(code).with("card", self.context.text.quote(stray.span)),
        ))
    }

    fn check_hands(&self, hands: &Hands) -> Result<(), Error> {
        let game = self.context.game;
        let mentions: Vec<_> = hands.rows.iter().flat_map(|hand| hand.cards.clone()).collect();
        let cards = fault::known(self.context.text, &mentions)?;
        let sizes = || hands.rows.iter().map(|hand| hand.cards.len());
        let commonest =
            sizes().max_by_key(|&size| (sizes().filter(|&it| it == size).count(), size));
        let size = commonest.unwrap_or(0);
        if let Some(Hand { owner, cards }) = hands.rows.iter().find(|it| it.cards.len() != size) {
            let code = if game.has_free_play() { "record-line" } else { "unequal-hands" };
            let player: Arg = match owner.name.as_str() {
                "" => Message::new("this-hand").into(),
                name => name.into(),
            };
            let message = Message::new(code).with("player", player).with("count", cards.len());
            let typo = self.mistyped(cards[0].slot..cards[cards.len() - 1].slot + 1);
            return Err(
                typo.unwrap_or_else(|| fault::at(cards[0].span, message.with("size", size)))
            );
        }
        fault::check_repeats(game.pack(), &cards, &mentions, |_, _| Message::new("held-twice"))
    }

    /// The setup in which each hand has its seat.
    pub(super) fn seated(
        &self,
        hands: &Hands,
        deck: Option<Deck>,
    ) -> Result<(Setup, Shape), Error> {
        let game = self.context.game;
        let (rows, shape) = self.seating(hands, deck)?;
        let seated: Vec<_> = rows.iter().map(|&row| &hands.rows[row]).collect();
        let cards = |hand: &&Hand| hand.cards.iter().filter_map(|mention| mention.card).collect();
        let setup = match deck {
            Some(deck) => Setup::dealt(&*game, deck),
            None => self.holding(&seated.iter().map(cards).collect::<Vec<_>>())?,
        };
        let owners = || seated.iter().map(|hand| &hand.owner);
        let are_points = game.has_compass() && owners().all(|owner| seats::point(owner).is_some());
        let names = match owners().any(|owner| owner.is_named) && !are_points {
            true => owners().map(|owner| owner.name.clone()).collect(),
            false => self.printed_names(),
        };
        Ok((Setup { names, ..setup }, shape))
    }

    /// The setup of each seat's cards, with those that were turned up or left over.
    pub(super) fn holding(&self, hands: &[Vec<Card>]) -> Result<Setup, Error> {
        let (game, seats) = (self.context.game, hands.len());
        let dealt = |place: usize| {
            hands[game.first_dealt().left(place % seats, seats).index()].get(place / seats)
        };
        let mut held: Vec<_> = (0..).map_while(dealt).copied().collect();
        let mut spare = self.turned_up()?.map(|shown| shown.0).unwrap_or_default();
        // With no card left over, the dealer shows one of their own, which was dealt last.
        if let ([shown], true) = (&spare[..], held.len() == game.pack().size) {
            let last = held.len() - 1;
            let own =
                held.iter().position(|card| card == shown).filter(|at| at % seats == last % seats);
            held.swap(own.unwrap_or(last), last);
        }
        if spare.is_empty() {
            spare = self.record.spare.iter().filter_map(|mention| mention.card).collect();
        }
        Ok(Setup::holding(&*game, &held, &spare))
    }

    /// The seat of one of some hands, which may be from before a pass or after it.
    pub(super) fn seat_of(setup: &Setup, hands: &Hands, row: usize) -> Option<Seat> {
        hands.sets().get(row).map(|&cards| setup.hands.likeliest_holder(cards))
    }
}
