use tricktable::study::check::Verdict;

use crate::common::SAMPLE;
use crate::student::solve;
use crate::{KNOWN, TRICKY, check, diagnose, diagnose_bugs, random, tricky};

fn id(bug: &str) -> &str {
    bug.split('/').next().unwrap()
}

/// Every known mistake alone, and every pair that combines.
fn programs() -> Vec<Vec<&'static str>> {
    let mut programs = Vec::new();
    for (index, group) in KNOWN.iter().enumerate() {
        for &first in *group {
            programs.push(vec![first]);
            programs.extend(KNOWN[index + 1..].concat().into_iter().map(|next| vec![first, next]));
        }
    }
    programs.retain(|bugs| bugs != &["first-card-to-dealer", "dealer-leads"]);
    programs
}

#[test]
fn a_correct_solution_matches_and_leaves_nothing_untested() {
    let diagnosis = diagnose_bugs(&TRICKY, &[]);
    assert_eq!((diagnosis.verdict, diagnosis.decks), (Verdict::Match, 40));
    assert!(diagnosis.causes.is_empty() && diagnosis.suspects.is_empty());
    assert!(diagnosis.untested.is_empty());
    assert!(diagnose_bugs(SAMPLE, &[]).untested.contains(&"scores-not-reset"));
}

#[test]
fn tricky_input_names_each_mistake_and_each_pair_and_nothing_else() {
    for bugs in programs() {
        let ids: Vec<_> = bugs.iter().map(|bug| id(bug)).collect();
        let diagnosis = diagnose_bugs(&TRICKY, &bugs);
        assert_eq!(diagnosis.causes, [ids], "{bugs:?}");
        assert!(diagnosis.suspects.is_empty() && diagnosis.telling_input.is_none());
    }
}

#[test]
fn every_seed_tells_all_programs_apart_and_covers_the_edge_cases() {
    for seed in 1..5 {
        let input = tricky(seed);
        let right = solve(&input, &[]).output;
        let mut outputs = std::collections::HashSet::from([right.clone()]);
        for bugs in programs() {
            let output = solve(&input, &bugs).output;
            let wrong = output.lines().zip(right.lines()).filter(|(one, other)| one != other);
            assert!(bugs.len() > 1 || wrong.count() >= 5, "seed {seed}: {bugs:?}");
            assert!(outputs.insert(output), "seed {seed}: {bugs:?}");
        }
        assert!(right.lines().filter(|line| line.split_whitespace().count() < 5).count() >= 5);
        let turned_up = input.lines().skip(3).step_by(4).map(|line| &line.as_bytes()[33..]);
        assert!(turned_up.clone().filter(|cards| cards[0] == cards[3]).count() >= 6);
        assert!(turned_up.filter(|cards| cards.contains(&b'H')).count() >= 5);
    }
    assert_eq!(tricky(0), *TRICKY);
    assert_ne!(tricky(1), *TRICKY);
}

#[test]
fn a_pair_that_equals_one_mistake_is_reported_as_that_one() {
    let diagnosis = diagnose_bugs(&TRICKY, &["first-card-to-dealer", "dealer-leads"]);
    assert_eq!(diagnosis.causes, [["dealer-printed-last"]]);
}

#[test]
fn tied_causes_come_with_an_input_that_tells_them_apart() {
    let mut ties = 0;
    for seed in 0..100 {
        let diagnosis =
            diagnose_bugs(&random(seed, 5).replace('#', "").repeat(3), &["trump-by-suit"]);
        assert_eq!(diagnosis.telling_input.is_some(), diagnosis.causes.len() > 1);
        if let Some(input) = diagnosis.telling_input {
            ties += 1;
            let outputs = diagnosis.causes.iter().map(|cause| solve(&input, cause).output);
            let distinct: std::collections::HashSet<_> = outputs.collect();
            assert_eq!(distinct.len(), diagnosis.causes.len());
        }
    }
    assert!(ties > 2);
}

#[test]
fn one_line_that_a_cause_does_not_reproduce_rules_it_out() {
    let input = random(1, 3000);
    let mut output = solve(&input, &["trump-last-card"]).output;
    assert_eq!(diagnose(&input, &output).causes, [["trump-last-card"]]);
    output.replace_range(output.len() - 16.., "  1  2  3  4  5\n");
    let diagnosis = check(&input, &output, None).diagnosis;
    assert!(diagnosis.causes.is_empty());
    assert_eq!((diagnosis.suspects[0], diagnosis.evidence[0].searched), ("trump", 200));
    assert_eq!(diagnosis.wrong.last(), Some(&2999));
}

#[test]
fn carried_scores_that_run_together_are_wrong_and_not_unreadable() {
    let diagnosis = diagnose_bugs(&random(2, 700), &["scores-not-reset"]);
    assert_eq!(diagnosis.causes, [["scores-not-reset"]]);
    assert_eq!(diagnosis.wrong, Vec::from_iter(1..700));
}
