//! Any output, with any print of the cards played, gets a diagnosis that fits the input.
//!
//! The first character picks the game, and a `|` divides the output from the print.

#![no_main]

use tricktable::study::check::Check;

const INPUTS: [&str; 2] =
    [include_str!("../seeds/paste/hearts.txt"), include_str!("../seeds/paste/record.txt")];

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut characters = text.chars();
    let input = INPUTS[characters.next().unwrap_or_default() as usize % INPUTS.len()];
    let (output, played) = characters.as_str().split_once('|').unwrap_or((characters.as_str(), ""));
    let mut check = Check::new(input.into(), output.into(), played.into());
    // An output that is a printed game takes the input's place, and may be bad.
    if check.finish().is_ok() {
        let diagnosis = check.diagnosis();
        assert!(diagnosis.wrong.iter().all(|&deck| deck < diagnosis.decks));
        assert!(check.comparison(0).is_none_or(|shown| shown.deck < diagnosis.decks));
    }
});
