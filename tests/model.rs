//! Random games, against a slow model of the rules that uses lists and no bits.

mod common;

use common::{SIMPLE_STRATEGIES, mixed_scenario, replay, scenario};
use tricktable::cards::{Card, CardSet};
use tricktable::games::{GameKind, Seat};
use tricktable::play::Strategy;
use tricktable::text::Scenario;

/// A card as `(value, suit)`, which compare in the order of both games.
type Plain = (u16, u8);

struct Model {
    is_hearts: bool,
    hands: Vec<Vec<Plain>>,
    trump: Option<u8>,
    leader: usize,
    trick: Vec<Plain>,
    scores: Vec<u16>,
}

fn plain(game: GameKind, card: Card) -> Plain {
    let name = game.pack().name(card);
    let (value, suit) = name.split_at(name.len() - 1);
    let place = |letters: &str, letter| letters.find(letter).unwrap();
    match game {
        GameKind::Hearts => (place("..23456789TJQKA", value) as u16, place("CDHS", suit) as u8),
        GameKind::HighCard => (value.parse().unwrap(), place("ABCDQK", suit) as u8),
    }
}

fn of_suit(cards: &[Plain], suit: Option<u8>) -> Option<Vec<Plain>> {
    let cards: Vec<_> = cards.iter().copied().filter(|card| Some(card.1) == suit).collect();
    (!cards.is_empty()).then_some(cards)
}

impl Model {
    fn new(deck: &[Plain]) -> Self {
        let is_hearts = deck.len() == 52;
        let (seats, first) = if is_hearts { (5, 1) } else { (4, 0) };
        let mut hands = vec![Vec::new(); seats];
        for (place, &card) in deck[..deck.len() - 2].iter().enumerate() {
            hands[(first + place) % seats].push(card);
        }
        let trump = is_hearts.then(|| deck[50].max(deck[51]).1);
        Self { is_hearts, hands, trump, leader: first, trick: Vec::new(), scores: vec![0; seats] }
    }

    fn turn(&self) -> usize {
        (self.leader + self.trick.len()) % self.hands.len()
    }

    /// Lowest first.
    fn legal(&self) -> Vec<Plain> {
        let mut hand = self.hands[self.turn()].clone();
        hand.sort_unstable();
        match self.trick.first().filter(|_| self.is_hearts) {
            Some(lead) => {
                of_suit(&hand, Some(lead.1)).or(of_suit(&hand, self.trump)).unwrap_or(hand)
            }
            None => hand,
        }
    }

    fn best(&self, trick: &[Plain]) -> Plain {
        let led = self.is_hearts.then_some(trick[0].1);
        let rivals = of_suit(trick, self.trump).or(of_suit(trick, led)).unwrap_or(trick.to_vec());
        rivals.into_iter().max().unwrap()
    }

    /// What a strategy plays, unless it is left to chance.
    fn choice(&self, strategy: Strategy) -> Option<Plain> {
        let legal = self.legal();
        let is_led_trump = |card: &Plain| self.trick.is_empty() && Some(card.1) == self.trump;
        let wins = |card: &Plain| self.best(&[&self.trick[..], &[*card]].concat()) == *card;
        match strategy {
            Strategy::Highest => legal.into_iter().max_by_key(|card| (card.0, is_led_trump(card))),
            Strategy::Lowest => Some(legal[0]),
            Strategy::CheapestWin => legal.iter().copied().find(wins).or(Some(legal[0])),
            _ => None,
        }
    }

    fn play(&mut self, card: Plain) {
        let turn = self.turn();
        self.hands[turn].retain(|&held| held != card);
        self.trick.push(card);
        if self.trick.len() == self.hands.len() {
            let place = self.trick.iter().position(|&card| card == self.best(&self.trick)).unwrap();
            let winner = (self.leader + place) % self.hands.len();
            let scoring = self.trick.drain(..).filter(|card| !self.is_hearts || card.1 == 2);
            self.scores[winner] += scoring.map(|card| card.0).sum::<u16>();
            self.leader = if self.is_hearts { winner } else { 0 };
        }
    }
}

/// Follows a replay with the model, checking each play, and returns the model's scores.
fn check(scenario: &Scenario) -> Vec<u16> {
    let (game, stage) = (scenario.game, scenario.stage().unwrap());
    let deck: Vec<_> = stage.setup.deck.iter().map(|&card| plain(game, card)).collect();
    let (mut model, replay) = (Model::new(&deck), replay(scenario));
    for play in replay.plays() {
        let card = plain(game, play.card);
        assert_eq!(play.seat.index(), model.turn());
        assert!(
            play.legal.iter().map(|card| plain(game, card)).eq(model.legal().into_iter().rev())
        );
        assert!(model.legal().contains(&card));
        assert_eq!(card, model.choice(stage.strategies[play.seat]).unwrap_or(card));
        model.play(card);
    }
    assert!(model.hands.iter().all(Vec::is_empty));
    assert_eq!(replay.scores().to_vec(model.hands.len()), model.scores);
    model.scores
}

#[test]
fn every_line_up_plays_as_the_model_does() {
    for game in GameKind::ALL {
        for seed in 0..1024 {
            check(&mixed_scenario(game, seed));
        }
    }
}

#[test]
fn the_solver_plays_by_the_rules() {
    for (seed, other) in (0..).zip(SIMPLE_STRATEGIES) {
        for aim in ["most", "fewest"] {
            let strategies = [other, aim, other, other, other].join(",");
            check(&Scenario { seed, ..scenario(&[("strategies", &strategies)]) });
        }
    }
}

#[test]
fn the_judge_scores_as_the_model_does() {
    for game in GameKind::ALL {
        for index in 0..2000 {
            let scenario = Scenario { game, index, ..Scenario::default() };
            let scores = scenario.setup().unwrap().judge();
            assert_eq!(scores.to_vec(game.rules().seats()), check(&scenario));
        }
    }
}

#[test]
fn the_table_is_consistent_after_every_card() {
    for (game, seed) in
        GameKind::ALL.into_iter().flat_map(|game| (0..300).map(move |seed| (game, seed)))
    {
        let scenario = mixed_scenario(game, seed);
        let stage = scenario.stage().unwrap();
        let (mut table, rules) = (stage.table(), game.rules());
        while !table.is_over() {
            let mut places: Vec<_> =
                Seat::all(rules.seats()).map(|seat| table.hand_of(seat)).collect();
            places.extend([
                table.gathered,
                table.trick.set(),
                CardSet::from_iter(stage.deal.leftover),
            ]);
            assert_eq!(places.iter().map(|place| place.len()).sum::<usize>(), game.pack().size);
            assert_eq!(
                places.iter().flat_map(|place| place.iter()).collect::<CardSet>(),
                game.pack().cards()
            );
            let taken: u16 = table.gathered.iter().map(|card| rules.points(card)).sum();
            assert_eq!(table.scores.to_vec(rules.seats()).iter().sum::<u16>(), taken);
            for card in table.hand().iter() {
                let mut trick = table.trick;
                trick.push(card);
                let wins = rules.winner(&trick, table.trumps) == card;
                assert_eq!(table.would_win().contains(card), wins);
            }
            table.play(stage.lineup().card(&table));
        }
    }
}
