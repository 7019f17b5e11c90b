//! The steps between the deal and the first lead: the pass, and the auction.

use super::steps::Picture;
use super::{Moment, Phase};
use crate::Message;
use crate::cards::Card;
use crate::games::bridge::Board;
use crate::games::{BySeat, Pass, Seat};
use crate::play::Gift;

impl Picture<'_> {
    /// Each seat puts out its cards, and then they all change hands. The reader chooses first.
    pub(super) fn pass(&mut self, gifts: &[Gift]) {
        let (narrator, pack) = (self.narrator, self.narrator.game.pack());
        let (setup, seats) = (narrator.setup, Seat::all(gifts.len()));
        self.open(Message::new("title.pass"), Message::new("mark.pass").into());
        let mut gifts = seats.zip(gifts);
        if setup.pass.is_due() {
            let Some((seat, gift)) = gifts.find(|(_, gift)| gift.cards.len() < Pass::SIZE) else {
                return;
            };
            let say = vec![narrator.pass_turn(seat, gift.cards)];
            let step = self.step(Moment::Turn, Phase::Pass, &[], say);
            (step.seat, step.lit) = (Some(seat), pack.names_of(gift.cards));
            return;
        }
        let mut middle: Vec<Card> = Vec::new();
        for (seat, gift) in gifts {
            self.hands[seat] = self.hands[seat] - gift.cards;
            middle.extend(gift.cards.iter());
            let say = vec![narrator.gift(seat, gift)];
            let step = self.step(Moment::Give(seat.index()), Phase::Pass, &middle, say);
            (step.seat, step.reason) = (Some(seat), Some(gift.reason.name()));
        }
        self.hands = BySeat::from_fn(|seat| setup.hands.of(seat));
        let say = vec![Message::of("passed.", setup.pass.direction.name())];
        self.step(Moment::Pass, Phase::Pass, &[], say).lit = pack.names_of(setup.pass.cards);
    }

    /// Each call, and then the contract.
    pub(super) fn auction(&mut self, board: &Board) {
        let narrator = self.narrator;
        let call = |seat| narrator.seat(seat).into();
        self.open(Message::new("title.auction"), Message::new("mark.auction").into());
        for index in 0..board.auction.calls().len() {
            self.calls = index + 1;
            let step =
                self.step(Moment::Call(index), Phase::Auction, &[], board.call(index, &call));
            step.seat = Some(board.auction.caller(index));
        }
        if let Some(contract) = board.contract {
            self.title = Message::new("title.contract");
            let say = vec![board.task(narrator.setup.hands.size(), &call)];
            self.step(Moment::Contract, Phase::Auction, &[], say).seat = Some(contract.declarer);
        }
    }
}
