//! What the parts of a game are to each other: which is the deal, and which the play.

use std::ops::Range;

use super::block::Block;
use super::parts::{Context, Hand, Hands, Series, Turn};
use super::{Mention, ReadAs, fault};
use crate::cards::Card;
use crate::{Error, Message};

/// All that was written of one game, whether or not it can be true.
#[derive(Clone, Debug, Default)]
pub struct Record {
    /// The numbers of its lines, up to those of the next game.
    pub lines: Range<u32>,
    /// The shuffled deck, if there is one.
    pub deck: Vec<Mention>,
    /// Each listing of the hands that is not the play.
    pub hands: Vec<Hands>,
    /// The cards that were listed as left over, on a line of their own.
    pub spare: Vec<Mention>,
    /// The play, a card at a time.
    pub play: Series,
    /// The same, if it was written with a line for each player.
    pub play_by_player: Option<Hands>,
    /// The players' names in seat order, as far as that can be told.
    pub names: Vec<String>,
}

impl Record {
    /// Sorts the parts of a block. Where that takes a guess, it also gives the question to ask.
    pub(super) fn new(context: &Context, block: &Block) -> (Self, Option<Error>) {
        let deck = block.pack.as_ref().map(|pack| pack.cards.clone()).unwrap_or_default();
        let mut record = Self {
            deck,
            hands: block.hands.clone(),
            spare: block.spare.clone(),
            ..Self::default()
        };
        let mut question = None;
        if let Some((last, deals)) = block.series.split_last() {
            record.hands.extend(deals.iter().filter_map(Series::hands));
            match record.is_deal(context, last) {
                Some(true) => record.hands.extend(last.hands()),
                verdict => {
                    record.play = last.clone();
                    question = verdict.is_none().then(|| hands_or_play(last.turns[0].card));
                }
            }
        }
        if context.game.has_free_play()
            && record.play.turns.is_empty()
            && context.read_as != Some(ReadAs::Hands)
        {
            question = record.choose_rows(context, block.hands.len());
        }
        (record, question)
    }

    /// Whether the last series of a game only deals the cards, if that can be told.
    fn is_deal(&self, context: &Context, series: &Series) -> Option<bool> {
        let is_free = context.game.has_free_play();
        let cards = series.turns.iter().map(|turn| turn.card.card);
        let is_dealt = series.turns.len() >= context.dealt()
            && self.deck.iter().map(|it| it.card).take(series.turns.len()).eq(cards);
        let own = series.hands().filter(|_| series.goes_round(context.game.seats()));
        let is_first = self.deck.is_empty() && self.hands.is_empty();
        // Rows that follow it in a new order may be the play, or only the hands once more.
        let is_other = |later: &Hands| {
            let is_same = |hand: &Hand| {
                own.iter().flat_map(|own| &own.rows).any(|it| listed(it).eq(listed(hand)))
            };
            later.rows[0].cards[0].slot > series.turns[0].card.slot
                && !is_sorted(later)
                && !later.rows.iter().all(is_same)
        };
        let has_rows = is_free && self.hands.iter().any(is_other);
        match context.read_as {
            Some(ReadAs::Hands) if own.is_some() || is_dealt => Some(true),
            Some(ReadAs::Play) => Some(has_rows && !series.is_numbered()),
            // A table by rounds may show the deal or the play.
            _ if !is_free && own.is_some() && is_first && series.is_numbered() => None,
            _ if !is_free => Some(is_dealt || (own.is_some() && is_first)),
            _ if series.is_numbered() => Some(false),
            _ if is_dealt && has_rows => Some(true),
            _ => (!is_dealt && !has_rows).then_some(false),
        }
    }

    /// Takes for the play the last of the first `count` sets of rows that is no listing of the hands.
    fn choose_rows(&mut self, context: &Context, count: usize) -> Option<Error> {
        let seats = context.game.seats();
        let is_dealt = |hands: &Hands| {
            let dealt = |seat: usize| {
                self.deck
                    .iter()
                    .skip(seat)
                    .step_by(seats)
                    .take(context.game.hand_size())
                    .map(|it| it.card)
            };
            hands.rows.iter().all(|hand| (0..seats).any(|seat| dealt(seat).eq(listed(hand))))
        };
        let is_alone = self.deck.is_empty() && self.hands.len() == 1;
        let is_play =
            |&at: &usize| is_alone || !(is_dealt(&self.hands[at]) || is_sorted(&self.hands[at]));
        let is_told = context.read_as == Some(ReadAs::Play);
        let at = (0..count).rfind(is_play).or(count.checked_sub(1).filter(|_| is_told))?;
        // Hands as dealt and then sorted look just like the play and then sorted hands.
        let is_unsure = self.deck.is_empty() && at == 0 && count > 1 && !is_told;
        let rows = self.hands.remove(at);
        let longest = rows.rows.iter().map(|hand| hand.cards.len()).max().unwrap_or(0);
        for round in 0..longest {
            let turn = |hand: &Hand| {
                let name = Some(hand.owner.name.clone()).filter(|name| !name.is_empty());
                Some(Turn { card: *hand.cards.get(round)?, name, trick: None })
            };
            self.play.turns.extend(rows.rows.iter().filter_map(turn));
        }
        self.play_by_player = Some(rows);
        is_unsure.then(|| hands_or_play(self.play.turns[0].card))
    }
}

/// The question whether some cards are as dealt or as played.
pub(super) fn hands_or_play(first: Mention) -> Error {
    fault::question(
        first.span,
        Message::new("hands-or-play"),
        &[("play", "play"), ("dealt", "hands")],
    )
}

fn listed(hand: &Hand) -> impl Iterator<Item = Option<Card>> {
    hand.cards.iter().map(|mention| mention.card)
}

/// Whether each hand rises or falls, by rank or within each suit.
fn is_sorted(hands: &Hands) -> bool {
    let is_sorted = |hand: &Hand| {
        let cards: Vec<_> = listed(hand).flatten().collect();
        let count =
            |holds: fn(&[Card]) -> bool| cards.windows(2).filter(|pair| holds(pair)).count();
        // Sorted as text, the jokers and the values from 10 on are out of place.
        let turns = count(|pair| pair[0].rank() < pair[1].rank())
            .min(count(|pair| pair[0].rank() > pair[1].rank()));
        turns <= 2 || count(|pair| pair[0].suit_order() != pair[1].suit_order()) <= 5
    };
    hands.rows.iter().all(is_sorted)
}
