//! Checking a program's output: verdicts, causes, suspects, prints and the games side by side.

mod causes;
#[path = "../common/mod.rs"]
mod common;
mod comparison;
mod high_card;
mod house_rules;
mod innocence;
mod output;
mod played;
mod recorded;
mod student;
mod suspects;

use std::sync::LazyLock;

use tricktable::format::write;
use tricktable::games::Variant;
use tricktable::study::check::{Check, Diagnosis, Texts};
use tricktable::study::mistakes::tricky_decks;

/// The known mistakes, in the student's terms. Those of one group do not combine.
const KNOWN: [&[&str]; 14] = [
    &["lead-ignores-trump", "lead-tie-low-suit", "lead-trump-first"],
    &["trump-last-card", "trump-first-card", "trump-by-suit", "trump-tie-low-suit"],
    &["follows-previous-card"],
    &["no-forced-ruff"],
    &["discard-tie-low-suit"],
    &["discard-can-win"],
    &["last-trump-wins/unless-led", "last-trump-wins/always"],
    &["ranks-by-ascii"],
    &["first-card-to-dealer"],
    &[
        "dealer-leads",
        "leader-not-reset/0",
        "leader-not-reset/2",
        "leader-not-reset/3",
        "leader-not-reset/4",
        "leader-not-reset/last-winner",
    ],
    &["leader-never-changes"],
    &["scores-not-reset"],
    &["dealer-printed-last"],
    &["ace-scores-one", "ordinary-scoring"],
];

static TRICKY: LazyLock<String> = LazyLock::new(|| tricky(0));

fn tricky(seed: u64) -> String {
    write::decks(&tricky_decks(Variant::HEARTS, seed).unwrap())
}

fn random(seed: u64, count: u64) -> String {
    let deal = |index| common::shuffled(Variant::HEARTS, seed, index);
    write::decks(&(0..count).map(deal).collect::<Vec<_>>())
}

fn check(input: &str, output: &str, played: Option<&str>) -> Check {
    let texts = Texts { input, output, played: played.unwrap_or_default() };
    Check::new(texts, Default::default()).unwrap()
}

fn diagnose(input: &str, output: &str) -> Diagnosis {
    check(input, output, None).diagnosis
}

fn diagnose_bugs(input: &str, bugs: &[&str]) -> Diagnosis {
    diagnose(input, &student::solve(input, bugs).output)
}

/// The codes of what the findings of one kind say.
fn codes<'d>(diagnosis: &'d Diagnosis, kind: &str) -> Vec<&'d str> {
    let findings = diagnosis.findings.iter().filter(|finding| <&str>::from(finding.kind) == kind);
    findings.flat_map(|finding| &finding.say).map(|message| message.code.as_str()).collect()
}
