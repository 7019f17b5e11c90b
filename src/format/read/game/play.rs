//! The play of a game. It must come from the hands, and keep the rules.

use super::Source;
use crate::cards::{Card, CardSet};
use crate::format::read::parts::{Hands, Turn};
use crate::format::read::{ReadAs, fault, illegal};
use crate::games::{BySeat, IllegalCard, Setup, Trick};
use crate::play::Table;
use crate::{Error, Message};

impl Source<'_> {
    fn is_in_fields(&self) -> bool {
        self.record.play.is_in_fields(self.context.text)
    }

    /// Whether a deck or hands are given, besides any play.
    fn is_dealt(&self) -> bool {
        !self.record.deck.is_empty() || !self.record.hands.is_empty()
    }

    /// The cards in the order played.
    pub(super) fn turns(&self) -> Vec<&Turn> {
        let (mut turns, is_in_fields) = (Vec::<&Turn>::new(), self.is_in_fields());
        for turn in &self.record.play.turns {
            turns.insert(
                turns.partition_point(|other| !is_in_fields || other.trick <= turn.trick),
                turn,
            );
        }
        turns
    }

    /// Checks all of the play that needs no hands: its cards, and the size of each trick.
    pub(super) fn check_tricks(&self) -> Result<(), Error> {
        let (game, text, turns) = (self.context.game, self.context.text, self.turns());
        let mentions: Vec<_> = turns.iter().map(|turn| turn.card).collect();
        let cards = fault::known(text, &mentions)?;
        if self.record.play_by_player.is_none() {
            self.check_sizes(&turns)?;
        }
        let Some((first, second)) =
            fault::repeat(&cards).filter(|_| game.has_free_play() || !self.is_dealt())
        else {
            return Ok(());
        };
        let message = match &turns[second].name {
            Some(name) if turns[first].name.as_ref() == Some(name) && game.has_free_play() => {
                Message::new("record-reshuffle").with("player", name.as_str())
            }
            _ => Message::new("record-repeat"),
        };
        Err(fault::repeated(
            message,
            game.pack().name(cards[first]),
            mentions[first].span,
            mentions[second].span,
        ))
    }

    fn check_sizes(&self, turns: &[&Turn]) -> Result<(), Error> {
        let (seats, is_numbered) = (self.context.game.seats(), self.record.play.is_numbered());
        let is_by_lines = turns
            .windows(2)
            .filter(|pair| pair[0].card.span.line == pair[1].card.span.line)
            .count()
            > turns.len() / 2;
        let (mut rest, mut count) = (turns, 0);
        while let Some(first) = rest.first() {
            let is_same = |(at, turn): &(usize, &&Turn)| match () {
                () if is_numbered => turn.trick == first.trick,
                () if is_by_lines => turn.card.span.line == first.card.span.line,
                () => {
                    *at < seats
                        && rest[..*at]
                            .iter()
                            .all(|other| other.name.is_none() || other.name != turn.name)
                }
            };
            let (trick, later) = rest.split_at(rest.iter().enumerate().take_while(is_same).count());
            let due = turns[0].trick.map(|start| start.min(1) + count as u32 / seats as u32);
            if self.is_in_fields() && first.trick != due {
                let message = Message::new("missing-trick").with("number", count / seats + 1);
                return Err(fault::at(first.card.span, message));
            }
            let is_whole =
                trick.len() == seats || (trick.len() % seats == 0 && !self.is_in_fields());
            if !is_whole
                && !(later.is_empty()
                    && trick.len() < seats
                    && self.is_in_fields()
                    && self.is_dealt())
            {
                let message = Message::new("short-round")
                    .with("number", count / seats + 1)
                    .with("count", trick.len());
                let slots = first.card.slot..trick[trick.len() - 1].card.slot + 1;
                return Err(self
                    .mistyped(slots)
                    .unwrap_or_else(|| fault::at(first.card.span, message.with("size", seats))));
            }
            (rest, count) = (later, count + trick.len());
        }
        Ok(())
    }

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
        let mut setup = self.holding(cards.clone())?;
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
        let card = |place: usize| {
            hands[game.first_dealt().left(place % game.seats(), game.seats())]
                .get(place / game.seats())
        };
        Ok(Setup {
            names: self.printed_names(),
            ..self.holding((0..cards.len()).filter_map(card).copied().collect())?
        })
    }

    pub(super) fn set_play(&self, setup: &mut Setup, hands: Option<&Hands>) -> Result<(), Error> {
        let (game, turns, seats) = (self.context.game, self.turns(), self.context.game.seats());
        let trumps = self.hints.trump.unwrap_or(setup.trump).cards(game.pack());
        let mut table = Table { trumps, ..Table::of(&*game, setup) };
        // Where the order within a trick says nothing, each card waits for its holder's turn.
        let is_by_seat = game.has_free_play() || self.record.play.goes_round(seats);
        let seat_of = |turn: &Turn| {
            let (hands, name) = hands.zip(turn.name.as_ref())?;
            let row = hands
                .rows
                .iter()
                .position(|hand| hand.owner.is_named && hand.owner.name == *name)?;
            Self::seat_of(setup, hands, row)
        };
        let mut plays = Vec::new();
        for trick in turns.chunks(seats) {
            let mut waiting = trick.to_vec();
            while !waiting.is_empty() {
                let is_held =
                    |turn: &&Turn| turn.card.card.is_some_and(|card| table.hand().contains(card));
                let is_due =
                    |turn: &&Turn| seat_of(turn).map_or(is_held(turn), |seat| seat == table.turn());
                let is_stray = |turn: &&Turn| {
                    turn.card.card.is_none_or(|card| {
                        !setup.hands.all().contains(card)
                            || table.gathered.contains(card)
                            || !(table.trick.set() & setup.hands.of(setup.hands.holder(card)))
                                .is_empty()
                    })
                };
                let due =
                    waiting.iter().position(is_due).or_else(|| waiting.iter().position(is_stray));
                let turn = waiting.remove(due.filter(|_| is_by_seat).unwrap_or(0));
                let legal = if table.is_over() { CardSet::EMPTY } else { table.legal() };
                let card = turn.card.card.unwrap_or_default();
                if !legal.contains(card) || seat_of(turn).is_some_and(|seat| seat != table.turn()) {
                    let mut setup = Setup { plays, ..setup.clone() };
                    setup.trump = self.hints.trump.unwrap_or(setup.trump);
                    let card = IllegalCard { game, setup, card, by: seat_of(turn) };
                    return Err(illegal::error(card, turn.card.span));
                }
                table.play(card);
                plays.push(card);
            }
        }
        let size = if self.is_dealt() || self.record.play_by_player.is_some() {
            setup.hands.size()
        } else {
            game.hand_size()
        };
        if let Some(last) = turns.last().filter(|_| {
            plays.len() < size * seats
                && !(self.is_dealt() && self.is_in_fields())
                && self.hints.read_as != Some(ReadAs::Play)
        }) {
            let message =
                Message::new("few-rounds").with("count", plays.len() / seats).with("size", size);
            return Err(fault::question(last.card.span, message, &[("so-far", "play")]));
        }
        setup.plays = plays;
        Ok(())
    }
}
