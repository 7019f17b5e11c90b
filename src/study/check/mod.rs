//! Checks a program's output, and finds the mistake behind a wrong one. It says nothing that the
//! text does not prove: where that cannot be made out, it says so.
//!
//! ```text
//! input ──▶ decks ─┬─ marking: every row against the judge and the known programs ──▶ causes
//! output ─▶ rows ──┘      └─ a sample of wrong decks, one decision changed at a time ─▶ suspects
//! print ──▶ cards ─── against the correct game ──────────────────────────────────────▶ misplay
//!
//! a printed game of High Card ─▶ claims ─── against the rules ──────▶ the first that is wrong
//! ```

mod alternatives;
mod comparison;
mod diagnosis;
mod example;
mod excerpt;
mod findings;
mod lines;
mod marking;
mod output;
mod patterns;
mod print;
mod printed;
mod report;
mod review;
mod rule;
mod run;
mod scoring;
mod suspects;

pub use comparison::SideBySide;
pub use diagnosis::{Diagnosis, Finding, FindingKind, NextStep, Stop, Tone, Verdict};
pub use excerpt::Excerpt;
pub use print::Misplay;
pub use review::is_printed_game;
pub use run::{Check, Texts, diagnose};
pub use suspects::Evidence;
