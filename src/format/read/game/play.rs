//! The play of a game. It must come from the hands, and keep the rules.

use super::Source;
use crate::cards::{Card, CardSet};
use crate::format::read::parts::{Hand, Hands, Turn};
use crate::format::read::{ReadAs, fault, illegal};
use crate::games::{BySeat, IllegalCard, Seat, Setup, Trick};
use crate::play::Table;
use crate::{Error, Message, Span};

impl Source<'_> {
    /// The setup that a play with no names implies: each card is that of whoever's turn it is.
    pub(super) fn hands_from_play(&self) -> Result<Setup, Error> {
        let (game, turns) = (self.context.game, self.turns());
        let cards: Vec<_> = turns.iter().filter_map(|turn| turn.card.card).collect();
        let is_sorted =
            cards.chunks(game.seats()).all(|it| it.is_sorted() || it.iter().rev().is_sorted());
        if self.hints.read_as != Some(ReadAs::Play) && (!game.has_free_play() || is_sorted) {
            return Err(fault::question(
                turns[0].card.span,
                Message::new("only-tricks"),
                &[("play", "play"), ("deck", "deck")],
            ));
        }
        // The trump and the lead depend only on which cards are held, not on who holds them.
        let column = |seat: usize| cards.iter().skip(seat).step_by(game.seats()).copied().collect();
        let mut setup = self.holding(&Vec::from_iter((0..game.seats()).map(column)))?;
        self.set_trump(&mut setup)?;
        self.set_lead(&mut setup, None)?;
        let trumps = self.hints.trump.unwrap_or(setup.trump).cards(game.pack());
        let (mut hands, mut leader) = (BySeat::<Vec<Card>>::default(), setup.leader);
        for cards in cards.chunks(game.seats()) {
            let mut trick = Trick::new(leader);
            for (turn, &card) in cards.iter().enumerate() {
                hands[leader.left(turn, game.seats())].push(card);
                trick.push(card);
            }
            let best = cards.iter().position(|&card| card == game.winner(&trick, trumps));
            leader = game.leader(best.map(|turn| leader.left(turn, game.seats())));
        }
        Ok(Setup { names: self.printed_names(), ..self.holding(&hands.0[..game.seats()])? })
    }

    pub(super) fn set_play(&self, setup: &mut Setup, hands: Option<&Hands>) -> Result<(), Error> {
        let (game, turns, seats) = (self.context.game, self.turns(), self.context.game.seats());
        let trumps = self.hints.trump.unwrap_or(setup.trump).cards(game.pack());
        let mut table = Table { trumps, ..Table::of(&*game, setup) };
        // Where the order within a trick says nothing, each card waits for its holder's turn.
        let is_by_seat = game.has_free_play() || self.record.play.goes_round(seats);
        let seat_of = |turn: &Turn| {
            let (hands, name) = hands.zip(turn.name.as_ref())?;
            let is_called = |hand: &Hand| hand.owner.is_named && hand.owner.name == *name;
            Self::seat_of(setup, hands, hands.rows.iter().position(is_called)?)
        };
        let mut plays = Vec::new();
        for trick in turns.chunks(seats) {
            let card =
                |turn: &&Turn| (turn.card.card.unwrap_or_default(), seat_of(turn), turn.card.span);
            let mut waiting: Vec<_> = trick.iter().map(card).collect();
            while !waiting.is_empty() {
                let next = if is_by_seat { next_due(&table, &waiting) } else { 0 };
                let (card, by, span) = waiting.remove(next);
                if table.is_over()
                    || !table.legal().contains(card)
                    || by.is_some_and(|seat| seat != table.turn())
                {
                    let trump = self.hints.trump.unwrap_or(setup.trump);
                    let setup = Setup { plays, trump, ..setup.clone() };
                    return Err(illegal::error(IllegalCard { game, setup, card, by }, span));
                }
                table.play(card);
                plays.push(card);
            }
        }
        setup.plays = plays;
        self.check_length(setup)
    }

    /// Asks about a log that stops early. Only `Trick` fields may leave the rest to the strategies.
    fn check_length(&self, setup: &Setup) -> Result<(), Error> {
        let game = self.context.game;
        let has_hands = self.is_dealt() || self.record.play_by_player.is_some();
        let size = if has_hands { setup.hands.size() } else { game.hand_size() };
        let count = setup.plays.len() / game.seats();
        let may_stop =
            (self.is_dealt() && self.is_in_fields()) || self.hints.read_as == Some(ReadAs::Play);
        let Some(last) = self.record.play.turns.last().filter(|_| count < size && !may_stop) else {
            return Ok(());
        };
        let message = Message::new("few-rounds").with("count", count).with("size", size);
        Err(fault::question(last.card.span, message, &[("so-far", "play")]))
    }
}

/// Which of the cards of a trick is that of the seat whose turn it is. Failing one, it is a card
/// that no later seat holds, since that is the one at fault.
fn next_due(table: &Table, waiting: &[(Card, Option<Seat>, Span)]) -> usize {
    let is_due = |&(card, by, _): &(Card, Option<Seat>, _)| {
        by.map_or(table.hand().contains(card), |seat| seat == table.turn())
    };
    let later = (1..table.rules.seats() - table.trick.cards().len())
        .map(|places| table.turn().left(places, table.rules.seats()));
    let held_later = later.fold(CardSet::EMPTY, |all, seat| all | table.hand_of(seat));
    let stray = || waiting.iter().position(|(card, ..)| !held_later.contains(*card));
    waiting.iter().position(is_due).or_else(stray).unwrap_or(0)
}
