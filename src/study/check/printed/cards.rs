//! The claims that a print makes with its cards: the deal, and that each card played was held.
//!
//! Only a part that has all of its cards is judged. One that is short or uneven may be misread.

use std::collections::{HashMap, HashSet};

use super::claims::{ROUNDS, SEATS};
use super::items::{Items, Value};
use super::{GAME, Game, Topic, Wrong};
use crate::Message;
use crate::cards::{CardSet, Deck};
use crate::format::read::{Entry, Hands, Mention, Record, Turn};
use crate::games::{Seat, Setup};
use crate::study::check::{Misplay, recorded};
use crate::view::Moment;

/// A wrong card, what to say of it, and where to look on the table.
type Fault = (Topic, Mention, Message, Moment);

fn name(mention: &Mention) -> &'static str {
    mention.card.map_or("", |card| GAME.pack().name(card))
}

/// Checks that no card of a list comes twice.
fn check_distinct<'m>(
    topic: Topic,
    mentions: impl IntoIterator<Item = &'m Mention>,
) -> Result<(), Fault> {
    let mut seen = CardSet::EMPTY;
    let repeat = mentions.into_iter().find(|it| it.card.is_some_and(|card| !seen.insert(card)));
    repeat.map_or(Ok(()), |mention| {
        let say = Message::of("claim.twice.", topic.into()).with("card", name(mention));
        Err((topic, *mention, say, Moment::Start))
    })
}

/// Whether a list has so many cards, and nothing else.
fn has_cards<'m>(count: usize, mentions: impl IntoIterator<Item = &'m Mention>) -> bool {
    let mentions: Vec<_> = mentions.into_iter().collect();
    mentions.len() == count && mentions.iter().all(|mention| mention.card.is_some())
}

/// Whether a play is as regular as one print statement makes it: every player once a round, and the
/// same number of cards on each line.
fn is_regular(turns: &[Turn]) -> bool {
    let mut on_line = HashMap::<_, usize>::new();
    turns.iter().for_each(|turn| *on_line.entry(turn.card.span.line).or_default() += 1);
    let count_names = |round: &[Turn]| {
        round.iter().filter_map(|it| it.name.as_ref()).collect::<HashSet<_>>().len()
    };
    has_cards(SEATS * ROUNDS, turns.iter().map(|turn| &turn.card))
        && on_line.values().collect::<HashSet<_>>().len() == 1
        && [0, SEATS]
            .iter()
            .any(|&count| turns.chunks(SEATS).all(|round| count_names(round) == count))
}

fn is_whole(hands: &&Hands) -> bool {
    hands.rows.len() == SEATS && hands.rows.iter().all(|hand| has_cards(ROUNDS, &hand.cards))
}

impl Game {
    /// Checks the cards of game number `index`, in a print whose first line has the index `first`.
    pub(super) fn check_cards(&mut self, record: &Record, first: usize, index: usize) {
        let Err((topic, mention, say, moment)) = self.check_parts(record, index) else { return };
        let line = first + mention.span.line as usize - 1;
        self.wrong = Some(Wrong { topic, line, say, moment, slip: None });
    }

    /// Takes the reader's word for an illegal card, in numbered rounds with no names to misplace.
    pub(super) fn check_legal(
        &mut self,
        entry: &Entry,
        record: &Record,
        first: usize,
        index: usize,
    ) {
        let is_plain =
            record.play.is_numbered() && record.play.turns.iter().all(|it| it.name.is_none());
        let Some(error) = entry.as_ref().err().filter(|_| is_plain && self.wrong.is_none()) else {
            return;
        };
        let Some((illegal, span)) = error.illegal.as_ref().zip(error.span) else { return };
        let misplay = recorded::misplay(index, illegal);
        let say = Message::new("claim.illegal")
            .with("round", misplay.trick + 1)
            .with("card", misplay.card.clone());
        let moment = misplay.trick.checked_sub(1).map_or(Moment::Leftover, Moment::Taken);
        let line = first + span.line as usize - 1;
        self.wrong = Some(Wrong { topic: Topic::Held, line, say, moment, slip: None });
        (self.setup, self.misplay) = (Some(illegal.setup.clone()), Some(misplay));
    }

    fn check_parts(&mut self, record: &Record, index: usize) -> Result<(), Fault> {
        let mut dealt = None;
        if has_cards(GAME.pack().size, &record.deck) {
            self.checked.push(Topic::Deck);
            check_distinct(Topic::Deck, &record.deck)?;
            let cards: Vec<_> = record.deck.iter().filter_map(|mention| mention.card).collect();
            let deck = Deck::from_cards(GAME.pack(), &cards).ok();
            dealt = deck
                .map(|deck| Setup { names: record.names.clone(), ..Setup::dealt(&*GAME, deck) });
            self.setup.clone_from(&dealt);
        }
        let hands = record.hands.iter().find(is_whole);
        if let Some(hands) = hands {
            self.checked.push(Topic::Hands);
            check_distinct(Topic::Hands, hands.rows.iter().flat_map(|hand| &hand.cards))?;
            dealt.as_ref().map_or(Ok(()), |dealt| check_deal(dealt, hands))?;
        }
        if is_regular(&record.play.turns) {
            self.check_plays(record, hands, index)
                .inspect_err(|_| self.checked.push(Topic::Held))?;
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
        let is_held = |turn: &Turn| {
            let hand = hands?.rows.iter().find(|it| Some(&it.owner.name) == turn.name.as_ref())?;
            Some(hand.cards.iter().any(|it| it.card == turn.card.card))
        };
        // Unless most cards come from the named hand, the names may go with other cards.
        let are_names_sure =
            turns.iter().filter(|turn| is_held(turn) == Some(true)).count() * 2 > turns.len();
        for (at, turn) in turns.iter().enumerate() {
            let player = turn.name.as_deref();
            let say = match turns[..at]
                .iter()
                .position(|earlier| earlier.card.card == turn.card.card)
            {
                Some(first) if player.is_some() && turns[first].name == turn.name => {
                    Message::new("claim.twice.player").with("first", first / SEATS + 1)
                }
                _ if are_names_sure && is_held(turn) == Some(false) => {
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
