//! Any output, with any print of the cards played, gets a diagnosis that fits the input.
//!
//! The first character picks the game, and a `|` divides the output from the print.

#![no_main]

use tricktable::games::Variant;
use tricktable::study::check::{Verdict, diagnose, read_answer};

const INPUTS: [(Variant, &str); 2] = [
    (Variant::HEARTS, include_str!("../seeds/paste/hearts.txt")),
    (Variant::HighCard, include_str!("../seeds/paste/record.txt")),
];

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut characters = text.chars();
    let (game, input) = INPUTS[characters.next().unwrap_or_default() as usize % INPUTS.len()];
    let text = characters.as_str();
    let (output, played) = text.split_once('|').map_or((text, None), |(a, b)| (a, Some(b)));
    for row in read_answer(output, game) {
        assert!((1..=output.lines().count()).contains(&row.line));
    }
    let diagnosis = diagnose(input, output, played).expect("the input is good");
    assert!(diagnosis.wrong.iter().all(|&deck| deck < diagnosis.decks));
    assert!(diagnosis.verdict == Verdict::Match || !diagnosis.findings.is_empty());
});
