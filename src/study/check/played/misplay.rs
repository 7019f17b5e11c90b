//! The first card of a print that the rules would not have played, and why.

use serde::Serialize;
use tsify::Tsify;

use crate::Message;
use crate::cards::{Card, CardSet};
use crate::games::{Seat, Setup, Variant};
use crate::play::Play;
use crate::study::check::comparison;
use crate::study::mistakes::{Area, Program, Slip};
use crate::view::{Moment, Name, Narrator};

/// The first wrong card of a print.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Misplay {
    /// The index of its deck.
    pub deck: usize,
    /// The index of its trick.
    pub trick: usize,
    /// Its index in the trick.
    pub turn: usize,
    /// Whose turn it was.
    pub seat: Seat,
    /// The card in the print.
    pub card: String,
    /// The card that the rules play. A recorded game leaves its players a choice.
    pub expected: Option<Name>,
    /// What happened, then what should have.
    #[serde(skip)]
    pub(crate) say: Vec<Message>,
    /// The rule that was broken.
    #[serde(skip)]
    pub(crate) rule: &'static str,
    /// The change that leads to the card, if a single one does.
    #[serde(skip)]
    pub(crate) slip: Option<Slip>,
}

impl Misplay {
    /// A card of a recorded game that may not be played.
    pub(crate) const fn illegal(
        deck: usize,
        trick: usize,
        turn: usize,
        seat: Seat,
        card: String,
    ) -> Self {
        Self {
            deck,
            trick,
            turn,
            seat,
            card,
            expected: None,
            say: Vec::new(),
            rule: "",
            slip: None,
        }
    }

    /// Explains the `printed` card at `index` of a deck's play, where the rules have another. It
    /// may be no card at all.
    pub(super) fn new(
        deck: usize,
        game: Variant,
        setup: &Setup,
        index: usize,
        printed: Result<Card, Box<str>>,
    ) -> Self {
        let (replay, _) = Program::correct(game).replay(setup);
        let (trick, turn) = (index / game.seats(), index % game.seats());
        let play = &replay.tricks[trick].plays[turn];
        let gone: CardSet = replay.plays().take(index).map(|play| play.card).collect();
        let narrator = Narrator { game: &*game, setup };
        let card = printed.clone().ok();
        let (fault, rule) =
            card.map_or(("no-card", "once"), |card| fault(setup, play, card, gone, (trick, turn)));
        let what = match &printed {
            Ok(card) => narrator
                .about("misplay.", fault, play.seat, *card)
                .with("holder", narrator.seat(setup.hands.holder(*card)))
                .with("led", narrator.suit(replay.tricks[trick].plays[0].card)),
            Err(text) => Message::new("misplay.no-card").with("text", &**text),
        };
        let place = Message::new("misplay.place")
            .with("deck", deck + 1)
            .with("trick", Message::of("title.", game.name()).with("number", trick + 1))
            .with("turn", turn + 1);
        let mut say = vec![place, what, Message::new("misplay.instead")];
        let right = comparison::right(game, setup);
        let won =
            trick.checked_sub(1).filter(|_| fault == "leader").map(|last| &replay.tricks[last]);
        // A wrong leader is explained from the step before, in which the last trick is taken.
        let at = comparison::step_index(&right, Moment::Play(trick, turn));
        for step in &right.steps[at - usize::from(won.is_some())..=at] {
            say.push(step.say[0].clone());
        }
        let slip = card.and_then(|card| match won {
            Some(won) => {
                let usurper = won.plays.iter().find(|play| play.seat == setup.hands.holder(card));
                usurper.map(|play| Slip::Wins(play.card))
            }
            None => (setup.hands.of(play.seat) - gone)
                .contains(card)
                .then_some(Slip::Play(trick as u8, card)),
        });
        let card = printed.map_or_else(String::from, |card| game.pack().name(card).into());
        let expected = Some(game.pack().name(play.card));
        Self { deck, trick, turn, seat: play.seat, card, expected, say, rule, slip }
    }
}

/// What is wrong with `card` in place of `play`, and the rule that says so.
fn fault(
    setup: &Setup,
    play: &Play,
    card: Card,
    gone: CardSet,
    place: (usize, usize),
) -> (&'static str, &'static str) {
    let rule = Area::of_play(play.duty, play.card, card).name();
    match place {
        _ if gone.contains(card) => ("repeated", "once"),
        _ if !setup.hands.all().contains(card) => ("leftover", "deal"),
        _ if play.legal.contains(card) => ("choice", rule),
        _ if setup.hands.holder(card) == play.seat => (play.duty.name(), rule),
        (0, 0) => ("leader", "leader"),
        (_, 0) => ("leader", "winner"),
        _ => ("out-of-turn", "turn"),
    }
}
