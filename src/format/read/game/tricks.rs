//! All of a play that can be checked without its hands: its cards, and the size of each trick.

use super::Source;
use crate::format::read::fault;
use crate::format::read::parts::Turn;
use crate::{Error, Message};

impl Source<'_> {
    pub(super) fn is_in_fields(&self) -> bool {
        self.record.play.is_in_fields(self.context.text)
    }

    /// Whether a deck or hands are given, besides any play.
    pub(super) fn is_dealt(&self) -> bool {
        !self.record.deck.is_empty() || !self.record.hands.is_empty()
    }

    /// The cards in the order played.
    pub(super) fn turns(&self) -> Vec<&Turn> {
        let (mut turns, is_in_fields) = (Vec::<&Turn>::new(), self.is_in_fields());
        for turn in &self.record.play.turns {
            let place = turns.partition_point(|other| !is_in_fields || other.trick <= turn.trick);
            turns.insert(place, turn);
        }
        turns
    }

    pub(super) fn check_tricks(&self) -> Result<(), Error> {
        let (game, turns) = (self.context.game, self.turns());
        let mentions: Vec<_> = turns.iter().map(|turn| turn.card).collect();
        let cards = fault::known(self.context.text, &mentions)?;
        if self.record.play_by_player.is_none() {
            self.check_sizes(&turns)?;
        }
        // Where there are hands and duties, the table tells better what is wrong with a repeat.
        if self.is_dealt() && !game.has_free_play() {
            return Ok(());
        }
        fault::check_repeats(game.pack(), &cards, &mentions, |first, second| {
            match &turns[second].name {
                Some(name) if game.has_free_play() && turns[first].name.as_ref() == Some(name) => {
                    Message::new("record-reshuffle").with("player", name.as_str())
                }
                _ => Message::new("record-repeat"),
            }
        })
    }

    fn check_sizes(&self, turns: &[&Turn]) -> Result<(), Error> {
        let (seats, is_in_fields) = (self.context.game.seats(), self.is_in_fields());
        let mut count = 0;
        for trick in self.as_written(turns) {
            let (first, number) = (trick[0].card, count / seats + 1);
            // A program may count from 0.
            let due = turns[0].trick.map(|start| start.min(1) + number as u32 - 1);
            if is_in_fields && trick[0].trick != due {
                return Err(fault::at(
                    first.span,
                    Message::new("missing-trick").with("number", number),
                ));
            }
            count += trick.len();
            let is_sound = match is_in_fields {
                true => {
                    trick.len() == seats
                        || (trick.len() < seats && count == turns.len() && self.is_dealt())
                }
                false => trick.len() % seats == 0,
            };
            if !is_sound {
                let message =
                    Message::new("short-round").with("number", number).with("count", trick.len());
                let typo = self.mistyped(first.slot..trick[trick.len() - 1].card.slot + 1);
                return Err(
                    typo.unwrap_or_else(|| fault::at(first.span, message.with("size", seats)))
                );
            }
        }
        Ok(())
    }

    /// The tricks as the text parts them: by their numbers, by lines, or when a name comes again.
    fn as_written<'t>(&self, mut turns: &'t [&'t Turn]) -> Vec<&'t [&'t Turn]> {
        let is_on_same_line = |one: &&Turn, next: &&Turn| one.card.span.line == next.card.span.line;
        if self.record.play.is_numbered() {
            return turns.chunk_by(|one, next| one.trick == next.trick).collect();
        } else if 2 * turns.chunk_by(is_on_same_line).count() < turns.len() {
            return turns.chunk_by(is_on_same_line).collect();
        }
        let mut tricks = Vec::new();
        while !turns.is_empty() {
            let is_again = |&at: &usize| {
                turns[at].name.is_some() && turns[..at].iter().any(|it| it.name == turns[at].name)
            };
            let most = turns.len().min(self.context.game.seats());
            let (trick, later) = turns.split_at((1..most).find(is_again).unwrap_or(most));
            tricks.push(trick);
            turns = later;
        }
        tricks
    }
}
