//! What the integration tests share.

// Each test file is its own crate, and uses only some of these.
#![allow(dead_code)]

use tricktable::cards::Card;
use tricktable::games::GameKind;
use tricktable::play::{Replay, Setup};
use tricktable::text::read::read_card;
use tricktable::text::{Scenario, write};

/// The sample input of UVa 181, without its `#`.
pub const SAMPLE: &str = "\
TS QC 8S 8D QH 2D 3H KH 9H 2H TH KS KC
9D JH 7H JD 2S QS TD 2C 4H 5H AD 4D 5D
6D 4S 9S 5S 7S JS 8H 3D 8C 3S 4C 6S 9C
AS 7C AH 6H KD JC 7D AC 5C TC QD 6C 3C
";

/// The strategies that need no search and no function.
pub const SIMPLE_STRATEGIES: [&str; 4] = ["highest", "lowest", "random", "cheapest-win"];

/// A scenario with these options set.
pub fn scenario(options: &[(&str, &str)]) -> Scenario {
    let mut scenario = Scenario::default();
    for (name, value) in options {
        scenario.set(name, value).unwrap();
    }
    scenario
}

/// Deal 0 of a seed, with a line-up of simple strategies that the seed also picks.
pub fn mixed_scenario(game: GameKind, seed: u64) -> Scenario {
    let strategy = |seat: usize| SIMPLE_STRATEGIES[(seed >> (2 * seat)) as usize % 4];
    let strategies: Vec<_> = (0..game.rules().seats()).map(strategy).collect();
    Scenario { game, seed, ..scenario(&[("strategies", &strategies.join(","))]) }
}

/// A scenario played to its end, or to its reader's turn.
pub fn replay(scenario: &Scenario) -> Replay {
    scenario.stage().unwrap().play(None).unwrap().0
}

/// The cards that these blank-separated names spell.
pub fn cards(game: GameKind, names: &str) -> Vec<Card> {
    names.split_whitespace().map(|name| read_card(game, name).unwrap()).collect()
}

/// A deck as the judge's input has it.
pub fn text_of(setup: &Setup) -> String {
    let mut text = String::new();
    write::input(setup, &mut text);
    text
}
