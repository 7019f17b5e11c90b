//! Checks a program's output, and finds the mistake behind a wrong one.
//!
//! ```text
//! input ──▶ decks ─┬─ marking: every row against the judge and the known programs ──▶ causes
//! output ─▶ rows ──┘      └─ a sample of wrong decks, one decision changed at a time ─▶ suspects
//! print ──▶ cards ─── against the correct game ──────────────────────────────────────▶ misplay
//! ```

mod alternatives;
mod answer;
mod comparison;
mod diagnosis;
mod example;
mod findings;
mod lines;
mod marking;
mod misplay;
mod numbers;
mod print;
mod report;
mod run;
mod scoring;
mod suspects;

pub use answer::{Content, Row, read_answer};
pub use comparison::SideBySide;
pub use diagnosis::{Diagnosis, Finding, Verdict};
pub use marking::Excerpt;
pub use misplay::Misplay;
pub use numbers::Numbers;
pub use run::{Check, diagnose};
pub use suspects::Evidence;
