//! Any output, with any print of the cards played, gets a diagnosis that fits the input.
//!
//! The first character picks the input and the second its house rules. A `|` divides the output
//! from the print.

#![no_main]

use tricktable::scenario::Options;
use tricktable::study::check::{Check, Texts, Verdict};

const INPUTS: [&str; 6] = [
    include_str!("../seeds/paste/hearts.txt"),
    include_str!("../seeds/paste/record.txt"),
    include_str!("../seeds/paste/high-card.txt"),
    "Dealer: KS 7H\nLeft: QD 3H\nSecond left: AD 8H\nSecond right: 4C JH\nRight: 9C 2S\nTrump: C",
    "Rules: players:3\nDealer: AS\nLeft: 2H\nRight: 3D\nTrump: none\nLead: Right",
    "",
];
const RULES: [&str; 4] = [
    "",
    "players:4,follow:suit,points:tricks",
    "players:3,lead:left,points:ordinary",
    "follow:suit,points:clubs",
];

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut characters = text.chars();
    let mut pick = |count: usize| characters.next().unwrap_or_default() as usize % count;
    let (input, rules) = (INPUTS[pick(INPUTS.len())], RULES[pick(RULES.len())]);
    let (output, played) = characters.as_str().split_once('|').unwrap_or((characters.as_str(), ""));
    let texts = match input {
        "" => Texts { input: output, output: played, played: "" },
        _ => Texts { input, output, played },
    };
    let mut options = Options::default();
    options.set("rules", rules).unwrap();
    if let Ok(check) = Check::new(texts, options.hints) {
        let diagnosis = &check.diagnosis;
        assert!(diagnosis.wrong.iter().all(|&deck| deck < diagnosis.decks));
        assert!(diagnosis.wrong.is_empty() || diagnosis.verdict == Verdict::Wrong);
        assert!(check.comparisons().iter().all(|shown| shown.deck < diagnosis.decks));
    }
});
