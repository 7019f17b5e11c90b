use tricktable::cards::random::mix;

use crate::student::solve;
use crate::{TRICKY, codes, diagnose, diagnose_bugs, random, tricky};

/// Bugs that are not in the catalogue, each after the kind of decision that it lies in.
const UNLISTED: [&str; 25] = [
    "trump: < for >",
    "trump: >= for >",
    "trump: || for &&",
    "lead-tie: >= for >",
    "lead-tie: missing else",
    "lead-tie: suits not compared",
    "lead: loop stops short",
    "lead: suit before rank",
    "follow: < for >",
    "follow: ace is 1",
    "follow: jack is 10",
    "follow: loop stops short",
    "ruff: stops at the first",
    "ruff: loop starts at 1",
    "discard: >= for >",
    "discard: || for &&",
    "winner: < for <=",
    "winner: missing else",
    "winner: trumps not compared",
    "winner: a trump must outrank",
    "score: T minus '0'",
    "score: index for value",
    "score: last trick left out",
    "score: lead left out",
    "score: wrong suit",
];

/// `cargo test --test checking true_kind -- --nocapture` prints the figures in the docs.
#[test]
fn the_true_kind_comes_first_for_eight_bugs_in_ten() {
    let inputs: Vec<_> = (0..5).map(tricky).collect();
    let (mut hits, mut silences) = (0, 0);
    for bug in UNLISTED {
        let first = |input: &String| {
            let diagnosis = diagnose_bugs(input, &[bug]);
            assert!(diagnosis.causes.is_empty(), "{bug}: {:?}", diagnosis.causes);
            diagnosis.suspects.first().copied()
        };
        let firsts: Vec<_> = inputs.iter().map(first).collect();
        hits += firsts.iter().filter(|&&first| first == bug.split(':').next()).count();
        silences += firsts.iter().filter(|first| first.is_none()).count();
        println!("{bug:30} {firsts:?}");
    }
    let trials = UNLISTED.len() * inputs.len();
    println!("first in {hits} of {trials}; no suspect in {silences}");
    assert!(hits * 10 >= trials * 8);
}

#[test]
fn a_bug_that_upsets_the_whole_game_is_the_only_suspect() {
    for bug in [
        "deal: ten at a time",
        "deal: anticlockwise",
        "trump: cards 50 and 51",
        "winner: index as seat",
        "winner: flag never reset",
        "tricks: nine",
        "winner: counted backwards",
        "once: never removed",
        "order: ace is low",
        "print: backwards",
    ] {
        let diagnosis = diagnose_bugs(&TRICKY, &[bug]);
        assert!(diagnosis.causes.is_empty(), "{bug}");
        assert_eq!(diagnosis.suspects, [bug.split(':').next().unwrap()], "{bug}");
        assert_eq!(diagnosis.evidence[0].explained, diagnosis.wrong.len(), "{bug}");
    }
}

#[test]
fn a_fit_that_may_be_chance_is_no_cause() {
    for (decks, most_in_1000) in [(1, 0), (2, 0), (5, 10)] {
        let (mut wrong, mut causes, mut suspicions) = (0, 0, 0);
        for (seed, bug) in (0..500).zip(UNLISTED.into_iter().cycle()) {
            let diagnosis = diagnose_bugs(&random(seed, decks), &[bug]);
            wrong += usize::from(!diagnosis.wrong.is_empty());
            causes += usize::from(!diagnosis.causes.is_empty());
            suspicions += usize::from(!diagnosis.suspicions.is_empty());
        }
        println!(
            "{decks} decks: {causes} causes and {suspicions} suspicions in {wrong} wrong outputs"
        );
        assert!(causes * 1000 <= wrong * most_in_1000 && suspicions > 0);
    }
}

#[test]
fn output_that_nothing_explains_gets_no_cause_and_no_suspect() {
    let right = solve(&TRICKY, &[]).output;
    let each_line = |line: &dyn Fn(u64) -> String| (0..40).map(|n| line(n) + "\n").collect();
    let outputs: [String; 6] = [
        solve(&random(77, 40), &[]).output,
        right.lines().rev().collect::<Vec<_>>().join("\n"),
        each_line(&|_| "  0  0  0  0  0".into()),
        each_line(&|_| " 22  0 68  0 14".into()),
        each_line(&|_| "-858993460 0 32767 0 99999999999999999999".into()),
        each_line(&|n| (0..5).map(|seat| format!("{:3}", mix(n * 5 + seat) % 50)).collect()),
    ];
    for output in &outputs {
        let diagnosis = diagnose(&TRICKY, output);
        assert!(diagnosis.causes.is_empty() && diagnosis.suspects.is_empty(), "{output}");
        assert_eq!(codes(&diagnosis, "unexplained").last(), Some(&"statement.card"));
    }
}

#[test]
fn scoring_that_no_change_imitates_is_suspected_from_its_sums() {
    let right = solve(&TRICKY, &[]).output;
    let thirds = |line: &str| {
        let score = |seat: usize| line[seat * 3..][..3].trim().parse::<u32>().unwrap();
        (0..5).map(|seat| format!("{:3}", score(seat) / 3)).collect::<String>() + "\n"
    };
    let diagnosis = diagnose(&TRICKY, &right.lines().map(thirds).collect::<String>());
    assert_eq!(diagnosis.suspects, ["score"]);
    assert_eq!(diagnosis.findings[0].evidence.as_ref().unwrap().code, "evidence.sums");
}
