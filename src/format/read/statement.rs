//! How a game was read, in words.

use super::{Cards, Found, Shape};
use crate::games::{Direction, Seat, Trump, Variant};
use crate::view::{Moment, Narrator};
use crate::{Arg, Message};

impl Found {
    /// All that was taken from the text, given the `trump` that an option puts in place of its own.
    pub fn statement(&self, trump: Option<Trump>) -> Message {
        let (game, setup) = (&*self.game, &self.setup());
        let narrator = Narrator { game, setup };
        let shape = match &self.cards {
            Cards::Deck(_) => Shape::Deck,
            Cards::Other(reading) => reading.shape,
        };
        if let Some(board) = &setup.board {
            let cards = Message::counted("read.size", setup.plays.len());
            return Message::new("read.board").with("label", board.label()).with("cards", cards);
        }
        let code = match shape {
            Shape::Board => "board",
            Shape::Hands if game.has_compass() => "in-order",
            Shape::Deck => "deck",
            Shape::HandsByRole => "by-role",
            Shape::Hands if setup.names.is_empty() => "unnamed",
            Shape::Hands => "in-order",
            Shape::Play if setup.names.is_empty() && !game.has_compass() => "play",
            Shape::Play => "play-by",
        };
        let first = Message::of("read.", code)
            .with("hands", Message::of("count.", &game.seats().to_string()))
            .with("size", Message::counted("read.size", setup.hands.size()))
            .with("first", game.role(Seat::new(0)))
            .with("seats", Arg::list(Seat::all(game.seats()).map(|seat| narrator.seat(seat))));
        let mut clauses = Vec::new();
        if shape != Shape::Deck && !setup.names.is_empty() && self.game.house().is_some() {
            clauses.push(Message::new("read.dealer").with("seat", narrator.seat(Seat::new(0))));
        }
        if !Variant::ALL.iter().any(|usual| usual.name() == game.name()) {
            clauses.push(Message::new("read.game").with("game", Message::of("game.", game.name())));
        }
        if game.pass() != Direction::None && (shape != Shape::Play || !setup.pass.cards.is_empty())
        {
            clauses.push(Message::of("read.pass.", setup.pass.direction.name()));
        }
        if !game.house_rules().is_empty() {
            clauses.push(Message::new("read.rules").with("rules", Arg::list(game.house_rules())));
        }
        if game.has_trump()
            && (shape != Shape::Deck || setup.trump_card.is_none() || trump.is_some())
        {
            let suit = trump.unwrap_or(setup.trump);
            let code = match setup.trump_card.filter(|_| trump.is_none()) {
                Some(card) => Message::new("read.turned-up").with("card", narrator.card(card)),
                None if suit.0.is_none() => Message::new("read.no-trump"),
                None => Message::new("read.trump"),
            };
            clauses.push(code.with("suit", Message::of("suit.", suit.name())));
        }
        if setup.leader != game.first_leader(&setup.hands)
            || (game.has_compass() && setup.deck.is_none())
        {
            clauses.push(Message::new("read.lead").with("seat", narrator.seat(setup.leader)));
        }
        clauses.extend(match setup.plays.len() {
            _ if shape == Shape::Play => None,
            0 => (game.has_free_play() && matches!(self.cards, Cards::Other(_)))
                .then(|| Message::new("read.at-random")),
            count if count == setup.hands.all().len() => Some(Message::new("read.played")),
            count => {
                let next = Moment::Play(count / game.seats(), count % game.seats());
                Some(Message::new("read.played-until").with("step", next.id()))
            }
        });
        clauses.into_iter().fold(first, |one, other| {
            Message::new("read.and").with("one", one).with("other", other)
        })
    }
}
