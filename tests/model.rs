//! Random games, against a slow model of the rules that uses lists and no bits.

mod common;

use common::{SIMPLE_STRATEGIES, deal_of, mixed, options, replay, rule_sets, shuffled};
use tricktable::cards::{Card, CardSet};
use tricktable::games::{Seat, Variant};
use tricktable::play::{Players, Strategy};
use tricktable::scenario::Options;

/// A card as `(value, suit)`, which compare in the order of both games.
type Plain = (u16, u8);

struct Model {
    is_hearts: bool,
    /// The house rules, as they are written.
    rules: String,
    hands: Vec<Vec<Plain>>,
    trump: Option<u8>,
    leader: usize,
    trick: Vec<Plain>,
    scores: Vec<u16>,
}

fn plain(game: Variant, card: Card) -> Plain {
    let name = game.pack().name(card);
    let (value, suit) = name.split_at(name.len() - 1);
    let place = |letters: &str, letter| letters.find(letter).unwrap();
    match game {
        Variant::HighCard => (value.parse().unwrap(), place("ABCDQK", suit) as u8),
        _ => (place("..23456789TJQKA", value) as u16, place("CDHS", suit) as u8),
    }
}

fn of_suit(cards: &[Plain], suit: Option<u8>) -> Option<Vec<Plain>> {
    let cards: Vec<_> = cards.iter().copied().filter(|card| Some(card.1) == suit).collect();
    (!cards.is_empty()).then_some(cards)
}

impl Model {
    fn new(deck: &[Plain], rules: String) -> Self {
        let is_hearts = deck.len() == 52;
        let players = [3, 4].into_iter().find(|count| rules.contains(&format!("players:{count}")));
        let (seats, first) = if is_hearts { (players.unwrap_or(5), 1) } else { (4, 0) };
        let (mut hands, dealt) = (vec![Vec::new(); seats], deck.len() / seats * seats);
        for (place, &card) in deck[..dealt].iter().enumerate() {
            hands[(first + place) % seats].push(card);
        }
        let trump = is_hearts.then(|| deck[dealt.min(51)..].iter().max().unwrap().1);
        Self {
            is_hearts,
            rules,
            hands,
            trump,
            leader: first,
            trick: Vec::new(),
            scores: vec![0; seats],
        }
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
                let owed = self.trump.filter(|_| !self.rules.contains("follow:suit"));
                of_suit(&hand, Some(lead.1)).or(of_suit(&hand, owed)).unwrap_or(hand)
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
            self.scores[winner] += self.worth();
            self.trick.clear();
            self.leader = match self.rules.contains("lead:left") {
                _ if !self.is_hearts => 0,
                true => 1,
                false => winner,
            };
        }
    }

    fn worth(&self) -> u16 {
        let points = self.rules.split("points:").nth(1).unwrap_or("hearts");
        let suit =
            ["clubs", "diamonds", "hearts", "spades"].iter().position(|&suit| suit == points);
        let each = |&(value, own): &Plain| match points {
            "ordinary" if (value, own) == (12, 3) => 13,
            "ordinary" => u16::from(own == 2),
            _ if !self.is_hearts || suit == Some(own.into()) => value,
            _ => 0,
        };
        self.trick.iter().map(each).sum::<u16>() + u16::from(points == "tricks")
    }
}

fn model(game: Variant, seed: u64, index: u64) -> Model {
    let deck: Vec<_> = shuffled(game, seed, index).iter().map(|&card| plain(game, card)).collect();
    Model::new(&deck, game.rules().to_string())
}

fn check(asked: &Options) -> Vec<u16> {
    follow(model(asked.game().unwrap(), asked.seed, asked.index), asked)
}

/// Follows a replay with the model, checking each play, and returns the model's scores.
fn follow(mut model: Model, asked: &Options) -> Vec<u16> {
    let (game, checked, replay) = (asked.game().unwrap(), asked.scenario().unwrap(), replay(asked));
    for play in replay.plays() {
        let card = plain(game, play.card);
        assert_eq!(play.seat.index(), model.turn());
        assert!(
            play.legal.iter().map(|card| plain(game, card)).eq(model.legal().into_iter().rev())
        );
        assert!(model.legal().contains(&card));
        assert_eq!(card, model.choice(checked.strategies[play.seat]).unwrap_or(card));
        model.play(card);
    }
    assert!(model.hands.iter().all(Vec::is_empty));
    assert_eq!(replay.scores().to_vec(model.hands.len()), model.scores);
    model.scores
}

#[test]
fn every_line_up_plays_as_the_model_does() {
    for game in Variant::ALL {
        for seed in 0..1024 {
            check(&mixed(game, seed));
        }
    }
}

#[test]
fn the_solver_plays_by_the_rules() {
    for (seed, other) in (0..).zip(SIMPLE_STRATEGIES) {
        for aim in ["most", "fewest"] {
            let strategies = [other, aim, other, other, other].join(",");
            check(&Options { seed, ..options(&[("strategies", &strategies)]) });
        }
    }
}

#[test]
fn every_set_of_rules_plays_as_the_model_does() {
    assert_eq!(rule_sets().len(), 72);
    for game in rule_sets() {
        (0..40).for_each(|seed| _ = check(&mixed(game, seed * 27)));
    }
}

#[test]
fn positions_play_as_the_model_does() {
    const ROLES: [&[&str]; 3] = [
        &["Dealer", "Left", "Right"],
        &["Dealer", "Left", "Opposite", "Right"],
        &["Dealer", "Left", "Second left", "Second right", "Right"],
    ];
    for (seed, game) in (0..1440).zip(rule_sets().into_iter().cycle()) {
        let (mut model, roles) = (model(game, seed, 0), ROLES[game.seats() - 3]);
        let pick = |choices: usize| {
            (tricktable::cards::random::mix(seed + choices as u64) >> 40) as usize % choices
        };
        (model.leader, model.trump) =
            (pick(game.seats()), Some(pick(10) as u8 / 2).filter(|&suit| suit < 4));
        let mut text = format!("Lead: {}\n", roles[model.leader]);
        for (hand, role) in model.hands.iter_mut().zip(roles) {
            hand.truncate(1 + pick(game.hand_size()));
            let name = |&(value, suit): &Plain| game.pack().name(Card::new(value as u8 - 2, suit));
            text += &format!("{role}: {}\n", hand.iter().map(name).collect::<Vec<_>>().join(" "));
        }
        text +=
            &format!("Trump: {}", model.trump.map_or("none", |suit| &"CDHS"[suit.into()..][..1]));
        follow(model, &Options { deal: Some(text), ..mixed(game, seed) });
    }
}

#[test]
fn the_judge_scores_as_the_model_does() {
    for (game, count) in Variant::ALL
        .map(|game| (game, 2000))
        .into_iter()
        .chain(rule_sets().into_iter().map(|game| (game, 20)))
    {
        let decks: Vec<_> = (0..count).map(|index| shuffled(game, 0, index)).collect();
        let (output, width) = (common::judge(game, &decks), game.score_width());
        assert_eq!(output.lines().count(), decks.len());
        for (index, line) in (0..).zip(output.lines()) {
            let scores = check(&deal_of(game, 0, index));
            assert_eq!(
                line,
                scores.iter().map(|score| format!("{score:width$}")).collect::<String>()
            );
        }
    }
}

#[test]
fn the_table_is_consistent_after_every_card() {
    for (game, seed) in
        Variant::ALL.into_iter().flat_map(|game| (0..300).map(move |seed| (game, seed)))
    {
        let scenario = mixed(game, seed);
        let checked = scenario.scenario().unwrap();
        let (mut table, rules) = (checked.table(), game);
        while !table.is_over() {
            let mut places: Vec<_> =
                Seat::all(rules.seats()).map(|seat| table.hand_of(seat)).collect();
            places.extend([
                table.gathered,
                table.trick.set(),
                CardSet::from(&checked.setup.leftover[..]),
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
            table.play(checked.lineup().card(&table));
        }
    }
}
