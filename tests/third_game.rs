//! A game that the engine has never heard of is played, narrated and turned into steps.

use tricktable::cards::{Card, CardSet, Deck, Pack, Suit};
use tricktable::games::{
    Duty, Game, Legal, Position, Rules, Scores, Seat, Setup, Trick, WinReason,
};
use tricktable::scenario::Options;
use tricktable::view::{Show, StepKind};
use tricktable::{Arg, Message};

/// Three play with the twelve court cards. Follow suit; the lead passes to the winner's left; each
/// queen taken scores 5, and the lowest total wins.
struct Courts;

const COURTS: Pack = Pack {
    size: 12,
    suits: Suit::ALL,
    indexes: &["J", "Q", "K"],
    spellings: "JC JD JH JS QC QD QH QS KC KD KH KS ",
};

impl Rules for Courts {
    fn pack(&self) -> &'static Pack {
        &COURTS
    }

    fn seats(&self) -> usize {
        3
    }

    fn first_dealt(&self) -> Seat {
        Seat::new(0)
    }

    fn leader(&self, last_winner: Option<Seat>) -> Seat {
        last_winner.map_or(Seat::new(0), |winner| winner.left(1, 3))
    }

    fn legal(&self, Position { hand, .. }: Position, trick: &Trick) -> Legal {
        match trick.cards() {
            [] => Duty::Lead.with(hand),
            _ => Duty::Follow.with(hand & trick.led_suit()).or(Duty::Free.with(hand)),
        }
    }

    fn contenders(&self, trick: &Trick, _trumps: CardSet) -> CardSet {
        trick.led_suit()
    }

    fn win_reason(&self, _trick: &Trick, _trumps: CardSet) -> WinReason {
        WinReason::LedSuit
    }

    fn worth(&self, cards: CardSet) -> u16 {
        5 * (cards & CardSet::rank_of(Card::new(1, 0))).len() as u16
    }
}

impl Game for Courts {
    fn name(&self) -> &'static str {
        "courts"
    }

    fn winners(&self, scores: Scores) -> Vec<Seat> {
        Seat::all(3).min_by_key(|&seat| scores.of(seat)).into_iter().collect()
    }

    fn ending(&self, scores: Scores, call: &dyn Fn(Seat) -> Arg) -> Vec<Message> {
        vec![Message::of("end.", self.name()).with("seat", call(self.winners(scores)[0]))]
    }
}

fn show(values: &[(&str, &str)]) -> Show {
    let mut options = Options::default();
    values.iter().for_each(|(name, value)| options.set(name, value).unwrap());
    let cards =
        "KS QS JS JC QC KC QH KH JH KD JD QD".split(' ').map(|name| COURTS.card(name).unwrap());
    let deck = Deck::from_cards(&COURTS, &cards.collect::<Vec<_>>()).unwrap();
    let scenario = options.scenario_of(Box::new(Courts), Setup::dealt(&Courts, deck));
    scenario.unwrap().show(None).unwrap()
}

#[test]
fn it_is_played_by_its_own_rules() {
    let show = show(&[]);
    assert_eq!(show.plays.join(" "), "KS QS JS KH JH QH KC JC QC KD JD QD");
    assert_eq!(show.line, " 10  5  5");
}

#[test]
fn it_is_narrated_and_turned_into_steps() {
    let steps = show(&[]).steps;
    let ids: Vec<_> = steps.iter().map(|step| &*step.id).collect();
    assert_eq!(
        (ids.len(), &ids[11..18]),
        (30, &["deal.11", "deal.12", "1.1", "1.2", "1.3", "1", "2.1"][..])
    );
    let codes = |index: usize| steps[index].say.iter().map(|said| &*said.code).collect::<Vec<_>>();
    assert_eq!(
        [0, 14, 16, 29].map(codes),
        [&["start.courts"][..], &["play.follow"], &["win.led-suit", "gain.one"], &["end.courts"]]
    );
    assert_eq!((steps[14].kind, &steps[29].winners[..]), (StepKind::Follow, &[Seat::new(1)][..]));
}

#[test]
fn forced_cards_the_reader_and_the_solver_work_in_it() {
    assert_eq!(show(&[("plays", "JC"), ("seat", "1")]).steps.last().unwrap().lit, ["QC"]);
    // Each king meets a bare queen, whatever the order.
    let solved = show(&[("strategies", "fewest,highest,highest")]).replay;
    assert_eq!((solved.scores[0], solved.tricks[0].plays[0].reason), (10, "fewest"));
}
