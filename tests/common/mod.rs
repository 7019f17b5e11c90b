//! What the integration tests share.

// Each test file is its own crate, and uses only some of these.
#![allow(dead_code)]

use tricktable::cards::{Card, Deck};
use tricktable::format::read::{Cards, Found, read_card};
use tricktable::games::{Hearts, HouseRules, Rule, Variant};
use tricktable::play::Replay;
use tricktable::scenario::{Judge, Options};

/// The sample input of UVa 181, without its `#`.
pub const SAMPLE: &str = "\
TS QC 8S 8D QH 2D 3H KH 9H 2H TH KS KC
9D JH 7H JD 2S QS TD 2C 4H 5H AD 4D 5D
6D 4S 9S 5S 7S JS 8H 3D 8C 3S 4C 6S 9C
AS 7C AH 6H KD JC 7D AC 5C TC QD 6C 3C
";

/// Two tricks, in which the dealer's right trumps a diamond and then leads a spade.
pub const POSITION: &str = "\
Dealer:         KS 7H
Dealer's left:  QD 3H
Second left:    AD 8H
Second right:   4C JH
Dealer's right: 9C 2S
Trump: C
";

/// The strategies that need no search and no function.
pub const SIMPLE_STRATEGIES: [&str; 4] = ["highest", "lowest", "random", "cheapest-win"];

/// The defaults, with these options set.
pub fn options(values: &[(&str, &str)]) -> Options {
    let mut options = Options::default();
    for (name, value) in values {
        options.set(name, value).unwrap();
    }
    options
}

/// The options for a deal of a seed.
pub fn deal_of(game: Variant, seed: u64, index: u64) -> Options {
    let mut options = Options { seed, index, ..Options::default() };
    (options.hints.game, options.hints.rules) = (Some(game), Some(game.rules()));
    options
}

/// Deal 0 of a seed, with a line-up of simple strategies that the seed also picks.
pub fn mixed(game: Variant, seed: u64) -> Options {
    let strategy = |seat: usize| SIMPLE_STRATEGIES[(seed >> (2 * seat)) as usize % 4];
    let strategies = (0..game.seats()).map(|seat| strategy(seat).parse().unwrap()).collect();
    Options { strategies, ..deal_of(game, seed, 0) }
}

/// Hearts under each of its 72 sets of rules.
pub fn rule_sets() -> Vec<Variant> {
    let vary = |sets: Vec<HouseRules>, &rule: &Rule| {
        let values =
            |set: HouseRules| rule.values.iter().map(move |it| set.with(rule, it).unwrap());
        sets.into_iter().flat_map(values).collect()
    };
    let sets = Hearts::RULES.iter().fold(vec![HouseRules::default()], vary);
    sets.into_iter().map(|rules| Variant::Hearts(rules.into())).collect()
}

/// A game played to its end, or to its reader's turn.
pub fn replay(options: &Options) -> Replay {
    options.scenario().unwrap().play(None).unwrap().0
}

/// The cards that these blank-separated names spell.
pub fn cards(game: Variant, names: &str) -> Vec<Card> {
    names.split_whitespace().map(|name| read_card(&*game, name).unwrap()).collect()
}

/// A deck of a seed.
pub fn shuffled(game: Variant, seed: u64, index: u64) -> Deck {
    Deck::shuffled(game.pack(), seed, index)
}

/// The judge's lines for some decks.
pub fn judge(game: Variant, decks: &[Deck]) -> String {
    let mut judge = Judge::new(&Options::default());
    decks.iter().for_each(|&deck| judge.add(&Found { game, cards: Cards::Deck(deck) }).unwrap());
    String::from_utf8(judge.output().clone()).unwrap()
}

/// Hearts under these house rules.
pub fn hearts_under(rules: &str) -> Variant {
    Variant::Hearts(rules.parse::<HouseRules>().unwrap().into())
}
