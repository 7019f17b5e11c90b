//! Checks a program's output, and finds the mistake behind a wrong one. It says nothing that the
//! text does not prove: where that cannot be made out, it says so.
//!
//! ```text
//! input ──▶ decks ─┬─ marking: every row against the judge and the known programs ──▶ causes
//! output ─▶ scores ┘      └─ the wrong decks, replayed with something changed ──────▶ suspects
//! print ──▶ played: its cards against the correct game ─────────────────────────────▶ misplay
//!
//! a print of High Card ─▶ printed: each claim against the true figures ─▶ the first wrong one
//! a recorded game ──────▶ recorded: the reader's illegal card ──────────▶ misplay
//! ```

mod alternatives;
mod comparison;
mod diagnosis;
mod example;
mod excerpt;
mod findings;
mod lines;
mod marking;
mod not_output;
mod patterns;
mod played;
mod printed;
mod recorded;
mod report;
mod review;
mod rule;
mod run;
mod scores;
mod scoring;
mod statements;
mod suspects;

pub use comparison::SideBySide;
pub use diagnosis::{Diagnosis, Finding, FindingKind, NextStep, Stop, Tone, Verdict};
pub use excerpt::Excerpt;
pub use played::Misplay;
pub use printed::is_printed_game;
pub use run::{Check, Texts, diagnose};
pub use suspects::Evidence;
