use crate::common::SAMPLE;
use crate::student::solve;
use crate::{TRICKY, check, codes};

#[test]
fn a_print_gives_the_first_wrong_card_and_the_rule() {
    let right = solve(&TRICKY, &[]).played;
    for (bug, fault, rule) in [
        ("lead-tie: missing else", "choice", "lead-tie"),
        ("lead-trump-first", "choice", "lead"),
        ("follow: ace is 1", "choice", "follow"),
        ("no-forced-ruff", "ruff", "ruff"),
        ("discard: >= for >", "choice", "discard"),
        ("winner: missing else", "leader", "winner"),
        ("dealer-leads", "leader", "leader"),
    ] {
        let run = solve(&TRICKY, &[bug]);
        let pairs = right.split_whitespace().zip(run.played.split_whitespace());
        let (at, (expected, card)) = pairs.enumerate().find(|(_, (a, b))| a != b).unwrap();
        let diagnosis = check(&TRICKY, &run.output, Some(&run.played)).diagnosis();
        let misplay = diagnosis.misplay.as_ref().unwrap();
        assert_eq!((misplay.deck, misplay.trick, misplay.turn), (at / 50, at % 50 / 5, at % 5));
        assert_eq!((misplay.card, misplay.expected), (card, expected));
        assert_eq!(codes(&diagnosis, "misplay")[1], format!("misplay.{fault}"), "{bug}");
        let finding = diagnosis.findings.iter().find(|finding| finding.kind == "misplay").unwrap();
        assert_eq!(finding.rules[0].code, format!("correct.{rule}"), "{bug}");
    }
}

#[test]
fn a_card_that_cannot_be_played_is_explained() {
    let run = solve(SAMPLE, &[]);
    let cards: Vec<_> = run.played.split_whitespace().collect();
    for (card, fault) in [(cards[0], "repeated"), ("3C", "leftover"), (cards[2], "out-of-turn")] {
        let diagnosis =
            check(SAMPLE, &run.output, Some(&format!("{} {card}", cards[0]))).diagnosis();
        assert_eq!(codes(&diagnosis, "misplay")[1], format!("misplay.{fault}"));
        assert!(diagnosis.finds_difference());
    }
}

#[test]
fn a_print_is_read_in_any_layout() {
    let run = solve(&TRICKY, &[]);
    let each_trick = |line: &dyn Fn(&str) -> String| run.played.lines().map(line).collect();
    let prints: [String; 5] = [
        run.played.replace([' ', '\n'], ""),
        run.played.to_lowercase().replace(' ', ", "),
        run.played.replace('T', "10").replace('S', "♠"),
        each_trick(&|trick| format!("Trick 3: {trick} won by {}\r\n", &trick[..2])),
        run.played
            .split_whitespace()
            .map(|card| format!("seat 2 plays {card} as usual\n"))
            .collect(),
    ];
    for print in prints {
        let diagnosis = check(&TRICKY, &run.output, Some(&print)).diagnosis();
        assert_eq!(codes(&diagnosis, "print"), ["print.right"], "{}", &print[..60]);
    }
}

#[test]
fn a_print_with_no_wrong_card_says_what_is_left() {
    let run = solve(SAMPLE, &["score: index for value"]);
    let said = |output: &str, print: &str| {
        codes(&check(SAMPLE, output, Some(print)).diagnosis(), "print").concat()
    };
    assert_eq!(said(&run.output, &run.played), "print.right-but");
    assert_eq!(said(&run.output, &run.played[..30]), "print.count");
    assert_eq!(said(&run.output, "nothing"), "print.empty");
}

#[test]
fn the_users_game_stops_at_the_wrong_card() {
    let run = solve(&TRICKY, &["follow: ace is 1"]);
    let check = check(&TRICKY, &run.output, Some(&run.played));
    let (misplay, comparison) = (check.diagnosis().misplay.unwrap(), check.comparison(0).unwrap());
    let last = comparison.yours.unwrap().steps.pop().unwrap();
    assert_eq!((last.id, last.middle.last()), (comparison.step, Some(&misplay.card)));
}

#[test]
fn only_the_trump_is_suspected_beside_a_wrong_card() {
    for (bug, suspects) in [("trump: >= for >", 1), ("follow: ace is 1", 0)] {
        let run = solve(&TRICKY, &[bug]);
        let diagnosis = check(&TRICKY, &run.output, Some(&run.played)).diagnosis();
        assert_eq!(codes(&diagnosis, "suspect").len(), suspects, "{bug}");
    }
}
