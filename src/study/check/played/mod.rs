//! Checks a program's print of the cards in the order played.
//!
//! A card is blamed only where the print is plainly the play: it has been right so far, it goes
//! through the whole deal trick by trick, or the user has given it as just that.

mod misplay;
mod order;
mod runs;

pub use misplay::Misplay;

use crate::Message;
use crate::cards::{Card, CardSet};
use crate::format::read::Found;
use crate::games::{Seat, Setup, Variant};
use crate::study::mistakes::Program;
use crate::view::Narrator;
use order::goes_round;
use runs::{Mention, Runs};

/// The first thing that a print gets wrong.
pub enum Fault {
    /// The hands or the trump: the deck, what to say, and the name of the rule.
    Start(usize, Message, &'static str),
    /// A card.
    Card(Misplay),
    /// There is no telling what it says from this deck on.
    Unclear(usize),
}

/// What a print has shown.
#[derive(Default)]
pub struct Print {
    /// Whether it has any card.
    pub has_cards: bool,
    /// Each deck whose printed cards are all right, and how many there are.
    pub right: Vec<(usize, usize)>,
    pub fault: Option<Fault>,
}

/// What else is known of the decks that a print is about.
pub struct Context<'a> {
    pub game: Variant,
    pub decks: &'a [Found],
    /// The line of each deck's scores, if they are in the same text as the print.
    pub score_lines: &'a [usize],
    /// The decks whose scores are wrong, in order.
    pub wrong: &'a [usize],
    /// Whether the print was given as one, and not just found in the output.
    pub is_given: bool,
}

/// The part of a print that is about one deck.
struct Stretch<'a> {
    context: &'a Context<'a>,
    runs: &'a Runs,
    deck: usize,
    setup: Setup,
    plays: &'a [&'a Mention],
}

impl Print {
    pub fn read(text: &str, context: &Context) -> Self {
        let runs = Runs::read(text, context.game);
        let mut print = Self { has_cards: !runs.runs.is_empty(), ..Self::default() };
        let [Some(first), Some(last)] = [runs.runs.first(), runs.runs.last()] else { return print };
        let rows = context.score_lines;
        // Lines of scores among the cards say where each deck ends.
        let is_mixed =
            rows.first().is_some_and(|&row| row < last.line) && rows.last() > Some(&first.line);
        let deck_at = |line| if is_mixed { rows.partition_point(|&row| row < line) } else { 0 };
        let Some(opening) = context.decks.get(deck_at(first.line)).map(Found::setup) else {
            return print;
        };
        let plays = runs.plays(&opening, context.game.seats());
        let deck_of = |mention: &Mention| deck_at(runs.runs[mention.run].line);
        let stretches: Vec<_> = if is_mixed {
            let decks = plays.chunk_by(|one, next| deck_of(one) == deck_of(next));
            decks.map(|plays| (deck_of(plays[0]), plays)).collect()
        } else {
            plays.chunks(cards_a_deck(&plays, &opening, context)).enumerate().collect()
        };
        // A trump that is printed once a deck, before the play, is that deck's.
        let is_first =
            |&(line, _): &(usize, _)| plays.first().is_some_and(|it| line < runs.runs[it.run].line);
        let has_trumps =
            runs.trumps.len() == stretches.len() && runs.trumps.first().is_some_and(is_first);
        for (index, &(deck, plays)) in stretches.iter().enumerate() {
            let Some(setup) = context.decks.get(deck).map(Found::setup) else { break };
            let plays = &plays[..plays.len().min(setup.hands.all().len())];
            let stretch = Stretch { context, runs: &runs, deck, setup, plays };
            print.fault = (stretch.hands_fault().filter(|_| index == 0))
                .or_else(|| {
                    stretch.trump_fault(index).filter(|_| has_trumps && stretch.has_wrong_scores())
                })
                .or_else(|| stretch.play_fault());
            if print.fault.is_some() {
                break;
            }
            print.right.push((deck, plays.len()));
        }
        print
    }

    /// How many of its cards are right.
    pub fn right_cards(&self) -> usize {
        self.right.iter().map(|&(_, cards)| cards).sum()
    }
}

/// How many cards a program plays in each deck: all, unless its print divides evenly otherwise.
fn cards_a_deck(plays: &[&Mention], first: &Setup, context: &Context) -> usize {
    let (dealt, each) = (first.hands.all().len(), plays.len() / context.decks.len());
    let opening: Vec<_> = plays.iter().take(dealt).filter_map(|it| it.card.clone().ok()).collect();
    let is_one_pass = CardSet::from(&opening[..]).len() == opening.len();
    let is_even = each > 0
        && plays.len() == each * context.decks.len()
        && each.is_multiple_of(context.game.seats());
    if is_even && (each > dealt || !is_one_pass) { each } else { dealt }
}

impl Stretch<'_> {
    fn has_wrong_scores(&self) -> bool {
        self.context.wrong.binary_search(&self.deck).is_ok()
    }

    /// A fault in the hands, if the print opens with one for each seat and the scores are wrong.
    fn hands_fault(&self) -> Option<Fault> {
        let (game, setup) = (self.context.game, &self.setup);
        let before = self.runs.runs[..self.plays[0].run].iter();
        let hands = before.filter(|run| run.has_label && run.cards.len() == setup.hands.size());
        let hands: Vec<CardSet> = hands.map(|run| self.runs.cards(run).collect()).collect();
        let is_right =
            |hand: &CardSet| Seat::all(game.seats()).any(|seat| setup.hands.of(seat) == *hand);
        (hands.len() == game.seats() && !hands.iter().any(is_right) && self.has_wrong_scores())
            .then_some(())?;
        let card = (hands[0] & setup.hands.all()).iter().next()?;
        let stranger = (hands[0] - setup.hands.of(setup.hands.holder(card))).iter().next()?;
        let narrator = Narrator { game: &*game, setup };
        let say = Message::new("print.hands").with("card", narrator.card(card));
        Some(Fault::Start(self.deck, say.with("other", narrator.card(stranger)), "deal"))
    }

    fn trump_fault(&self, index: usize) -> Option<Fault> {
        let &(_, own) = self.runs.trumps.get(index).filter(|(_, own)| *own != self.setup.trump)?;
        let [own, right] =
            [own.0?, self.setup.trump.0?].map(|suit| Message::of("suit.", suit.name()));
        let say = Message::new("yours.trump").with("trump", own).with("right", right);
        Some(Fault::Start(self.deck, say, "trump"))
    }

    fn play_fault(&self) -> Option<Fault> {
        let (game, setup, seats) = (self.context.game, &self.setup, self.context.game.seats());
        let right: Vec<_> =
            Program::correct(game).replay(setup).0.plays().map(|it| it.card).collect();
        let cards: Vec<_> = self.plays.iter().map_while(|it| it.card.clone().ok()).collect();
        let unclear = Some(Fault::Unclear(self.deck));
        let Some(cards) = order::as_played(setup, seats, &cards, &right) else { return unclear };
        let at = cards.iter().zip(&right).take_while(|(own, right)| own == right).count();
        let mention = self.plays.get(at)?;
        // The right card may be there after all, in a statement that the first deck did not use.
        let since = at.checked_sub(1).map_or(mention.run, |last| self.plays[last].run + 1);
        let mut skipped = self.runs.runs.iter().take(mention.run).skip(since);
        if skipped.any(|run| self.runs.cards(run).eq([right[at]])) {
            return unclear;
        }
        let is_plain = self.context.is_given && self.runs.runs.iter().all(|run| !run.has_label);
        let is_long = self.plays.len() + seats >= right.len();
        let is_suspect = is_plain || (is_long && self.has_wrong_scores());
        let is_whole = is_long && CardSet::from(&cards[..]).len() == self.plays.len();
        let holder = |card: Card| setup.hands.holder(card).index();
        let place = |card| setup.order().iter().take_while(|&&other| other != card).count();
        let of_deal = |code| Some(Fault::Start(self.deck, Message::new(code), "deal"));
        match () {
            () if is_whole && !goes_round(&cards[..seats.min(cards.len())], seats, holder) => {
                match goes_round(&cards, seats, |card| place(card) / setup.hands.size()) {
                    true => of_deal("print.deal.blocks"),
                    false if is_suspect => of_deal("print.deal.other"),
                    false => unclear,
                }
            }
            () if at >= seats || is_suspect || (is_whole && goes_round(&cards, seats, holder)) => {
                let card = cards.get(at).map_or(mention.card.clone(), |&card| Ok(card));
                Some(Fault::Card(Misplay::new(self.deck, game, setup, at, card)))
            }
            () => unclear,
        }
    }
}
