//! The claims that a print makes with its cards: the deal, and that each card played was held.
//!
//! Only a part that has all of its cards is judged. One that is short may have been misread.

use std::collections::HashSet;

use super::claims::{ROUNDS, SEATS};
use super::items::{Items, Value};
use super::{GAME, Game, Topic, Wrong};
use crate::Message;
use crate::cards::{Card, CardSet, Deck};
use crate::format::read::{Hands, Mention, Record};
use crate::games::{Seat, Setup};
use crate::study::check::Misplay;
use crate::view::Moment;

/// A wrong card, what to say of it, and where to look on the table.
type Fault = (Topic, Mention, Message, Moment);

fn name(mention: &Mention) -> &'static str {
    mention.card.map_or("", |card| GAME.pack().name(card))
}

/// The cards of a list, unless one of them is no card or comes twice.
fn distinct(topic: Topic, mentions: &[Mention]) -> Result<Vec<Card>, Fault> {
    let mut cards = Vec::new();
    for &mention in mentions {
        let say = match mention.card {
            None => Message::new("claim.no-card").with("column", mention.span.column as usize),
            Some(card) if cards.contains(&card) => Message::of("claim.twice.", topic.into()),
            Some(card) => {
                cards.push(card);
                continue;
            }
        };
        return Err((topic, mention, say.with("card", name(&mention)), Moment::Start));
    }
    Ok(cards)
}

fn is_whole(hands: &&Hands) -> bool {
    hands.rows.len() == SEATS && hands.rows.iter().all(|hand| hand.cards.len() == ROUNDS)
}

impl Game {
    /// Checks the cards of game number `index`, in a print whose first line has the index `first`.
    pub(super) fn check_cards(&mut self, record: &Record, first: usize, index: usize) {
        let Err((topic, mention, say, moment)) = self.check_parts(record, index) else { return };
        let line = first + mention.span.line as usize - 1;
        self.wrong = Some(Wrong { topic, line, say, moment, slip: None });
    }

    fn check_parts(&mut self, record: &Record, index: usize) -> Result<(), Fault> {
        let mut dealt = None;
        if record.deck.len() == GAME.pack().size {
            self.checked.push(Topic::Deck);
            let deck = Deck::from_cards(GAME.pack(), &distinct(Topic::Deck, &record.deck)?).ok();
            dealt = deck
                .map(|deck| Setup { names: record.names.clone(), ..Setup::dealt(&*GAME, deck) });
            self.setup.clone_from(&dealt);
        }
        let hands = record.hands.iter().find(is_whole);
        if let Some(hands) = hands {
            self.checked.push(Topic::Hands);
            distinct(
                Topic::Hands,
                &hands.rows.iter().flat_map(|hand| hand.cards.clone()).collect::<Vec<_>>(),
            )?;
            dealt.as_ref().map_or(Ok(()), |dealt| check_deal(dealt, hands))?;
        }
        if record.play.turns.len() == SEATS * ROUNDS {
            self.checked.push(Topic::Held);
            self.check_plays(record, hands, index)?;
        }
        Ok(())
    }

    /// Checks the lines before the play that have just two cards, and are no part of a longer list.
    pub(super) fn check_leftover(&mut self, record: &Record, first: usize, lines: &[Items]) {
        let Some(setup) = &self.setup else { return };
        let hands = record.hands.iter().flat_map(|hands| &hands.rows).flat_map(|hand| &hand.cards);
        let listed: HashSet<_> =
            hands.chain(&record.deck).map(|it| first + it.span.line as usize - 1).collect();
        let leftover = CardSet::from(&setup.leftover[..]);
        for line in lines.iter().filter(|line| !listed.contains(&line.line)) {
            let mut values =
                line.items.iter().map(|it| it.value).filter(|it| !matches!(it, Value::Number(_)));
            let (Some(Value::Cards(cards)), None) = (values.next(), values.next()) else {
                continue;
            };
            match ((cards & leftover).len(), cards.len()) {
                (2, 2) => self.checked.push(Topic::Leftover),
                (1, 2) => {
                    let card = GAME.pack().name((cards - leftover).highest());
                    let (say, moment) =
                        (Message::new("claim.leftover").with("card", card), Moment::Leftover);
                    self.wrong = Some(Wrong {
                        topic: Topic::Leftover,
                        line: line.line,
                        say,
                        moment,
                        slip: None,
                    });
                }
                (_, 2) => self.doubts.push(line.line),
                _ => {}
            }
        }
    }

    /// Checks round by round that each card was still in its player's hand.
    fn check_plays(
        &mut self,
        record: &Record,
        hands: Option<&Hands>,
        index: usize,
    ) -> Result<(), Fault> {
        let turns = &record.play.turns;
        for (at, turn) in turns.iter().enumerate() {
            let (card, player) = (distinct(Topic::Held, &[turn.card])?[0], turn.name.as_deref());
            let hand = hands
                .and_then(|hands| hands.rows.iter().find(|it| Some(&*it.owner.name) == player));
            let say = match turns[..at].iter().position(|earlier| earlier.card.card == Some(card)) {
                Some(first) if player.is_some() && turns[first].name == turn.name => {
                    Message::new("claim.twice.player").with("first", first / SEATS + 1)
                }
                _ if hand.is_some_and(|hand| hand.cards.iter().all(|it| it.card != Some(card))) => {
                    Message::new("claim.not-held")
                }
                Some(first) => Message::new("claim.twice.held").with("first", first / SEATS + 1),
                None => continue,
            };
            let (round, place) = (at / SEATS, at % SEATS);
            let say = say
                .with("round", round + 1)
                .with("card", name(&turn.card))
                .with("player", player.unwrap_or(""));
            let seat =
                record.names.iter().position(|name| Some(&**name) == player).unwrap_or(place);
            self.misplay = Some(Misplay::illegal(
                index,
                round,
                place,
                Seat::new(seat % SEATS),
                name(&turn.card).into(),
            ));
            self.setup = hands.and_then(|hands| so_far(record, hands, round));
            let before = round.checked_sub(1).map_or(Moment::Leftover, Moment::Taken);
            return Err((Topic::Held, turn.card, say, before));
        }
        Ok(())
    }
}

/// Checks that each hand is one that the shuffle deals.
fn check_deal(dealt: &Setup, hands: &Hands) -> Result<(), Fault> {
    for (hand, cards) in hands.rows.iter().zip(hands.sets()) {
        let overlap = |&seat: &Seat| (dealt.hands.of(seat) & cards).len();
        let nearest = dealt.hands.of(Seat::all(SEATS).max_by_key(overlap).unwrap_or_default());
        let Some(stranger) =
            hand.cards.iter().find(|it| it.card.is_some_and(|card| !nearest.contains(card)))
        else {
            continue;
        };
        let place = dealt.order().iter().take_while(|&&card| Some(card) != stranger.card).count();
        let say =
            Message::new("claim.hands").with("card", name(stranger)).with("number", place + 1);
        let moment = if place < SEATS * ROUNDS { Moment::Deal(place) } else { Moment::Leftover };
        return Err((Topic::Hands, *stranger, say, moment));
    }
    Ok(())
}

/// The game in which the printed hands play some rounds as printed.
fn so_far(record: &Record, hands: &Hands, rounds: usize) -> Option<Setup> {
    let hand = |name: &String| hands.rows.iter().find(|hand| hand.owner.name == *name);
    let seated: Vec<_> = record.names.iter().map(hand).collect::<Option<_>>()?;
    let in_turn = |place: usize| seated.get(place % SEATS)?.cards[place / SEATS].card;
    let held: Vec<_> = (0..SEATS * ROUNDS).map(in_turn).collect::<Option<_>>()?;
    (CardSet::from(&held[..]).len() == held.len()).then_some(())?;
    let setup = Setup::holding(&*GAME, &held, &[]);
    let mut plays: Vec<_> =
        record.play.turns[..rounds * SEATS].iter().filter_map(|it| it.card.card).collect();
    for round in plays.chunks_mut(SEATS) {
        round.sort_by_key(|&card| setup.hands.holder(card).index());
    }
    Some(Setup { names: record.names.clone(), plays, ..setup })
}
