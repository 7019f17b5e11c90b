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
        let diagnosis = check(&TRICKY, &run.output, Some(&run.played)).diagnosis;
        let misplay = diagnosis.misplay.as_ref().unwrap();
        assert_eq!((misplay.deck, misplay.trick, misplay.turn), (at / 50, at % 50 / 5, at % 5));
        assert_eq!((&*misplay.card, misplay.expected), (card, Some(expected)));
        assert_eq!(codes(&diagnosis, "misplay")[1], format!("misplay.{fault}"), "{bug}");
        let finding = diagnosis
            .findings
            .iter()
            .find(|finding| <&str>::from(finding.kind) == "misplay")
            .unwrap();
        assert_eq!(finding.rules[0].code, format!("correct.{rule}"), "{bug}");
    }
}

#[test]
fn a_card_that_cannot_be_played_is_explained() {
    let run = solve(SAMPLE, &[]);
    let cards: Vec<_> = run.played.split_whitespace().collect();
    for (card, fault) in [(cards[0], "repeated"), ("3C", "leftover"), (cards[2], "out-of-turn")] {
        let diagnosis = check(SAMPLE, &run.output, Some(&format!("{} {card}", cards[0]))).diagnosis;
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
        let diagnosis = check(&TRICKY, &run.output, Some(&print)).diagnosis;
        assert_eq!(codes(&diagnosis, "print"), ["print.right"], "{}", &print[..60]);
    }
}

#[test]
fn a_print_with_no_wrong_card_says_what_is_left() {
    let run = solve(SAMPLE, &["score: index for value"]);
    let said = |output: &str, print: &str| {
        codes(&check(SAMPLE, output, Some(print)).diagnosis, "print")[0].to_owned()
    };
    assert_eq!(said(&run.output, &run.played), "print.right-but");
    assert_eq!(said(&run.output, &run.played[..33]), "print.count");
    assert_eq!(said(&run.output, "nothing"), "print.empty");
}

#[test]
fn nine_tricks_are_nine_tricks_and_no_repeated_card() {
    for input in [&**TRICKY, SAMPLE] {
        let run = solve(input, &["tricks: nine"]);
        let diagnosis = check(input, &run.output, Some(&run.played)).diagnosis;
        assert_eq!(
            (codes(&diagnosis, "print"), diagnosis.misplay.is_none()),
            (vec!["print.short"], true)
        );
        assert!(
            diagnosis.suspects.iter().all(|&it| it == "tricks") && diagnosis.suspicions.is_empty()
        );
    }
}

#[test]
fn a_wrong_deal_is_blamed_on_the_deal() {
    let run = solve(&TRICKY, &["deal: ten at a time"]);
    let diagnosis = check(&TRICKY, &run.output, Some(&run.played)).diagnosis;
    assert_eq!(
        (codes(&diagnosis, "misplay")[1], diagnosis.misplay.is_none()),
        ("print.deal.blocks", true)
    );
    let cards: Vec<_> = TRICKY.split_whitespace().take(50).collect();
    let hands: String =
        cards.chunks(10).map(|hand| format!("hand 1: {}\n", hand.join(" "))).collect();
    let diagnosis = check(&TRICKY, &run.output, Some(&(hands + &run.played))).diagnosis;
    assert_eq!(codes(&diagnosis, "misplay")[1], "print.hands");
}

#[test]
fn a_printed_trump_is_checked_before_the_cards() {
    let run = solve(SAMPLE, &["trump: < for >", "lead-trump-first"]);
    let diagnosis =
        check(SAMPLE, &run.output, Some(&format!("trump is H\n{}", run.played))).diagnosis;
    assert_eq!(codes(&diagnosis, "misplay")[1], "yours.trump");
}

#[test]
fn right_cards_and_wrong_scores_point_at_the_scoring() {
    let run = solve(&TRICKY, &["score: wrong suit"]);
    let diagnosis = check(&TRICKY, &run.output, Some(&run.played)).diagnosis;
    assert_eq!(codes(&diagnosis, "print"), ["print.right-but"]);
    assert!(
        codes(&diagnosis, "unexplained").is_empty()
            && diagnosis.suspects.iter().all(|&it| it == "score")
    );
}

#[test]
fn the_output_and_the_print_may_be_one_text() {
    let run = solve(&TRICKY, &["no-forced-ruff"]);
    let tricks: Vec<_> = run.played.lines().collect();
    let mixed: String = tricks
        .chunks(10)
        .zip(run.output.lines())
        .map(|(tricks, line)| format!("{}\n{line}\n", tricks.join("\n")))
        .collect();
    let apart = check(&TRICKY, &run.output, Some(&run.played)).diagnosis;
    for check in [check(&TRICKY, &mixed, None), check(&TRICKY, "", Some(&mixed))] {
        let diagnosis = check.diagnosis.clone();
        assert_eq!((&diagnosis.causes, &diagnosis.misplay), (&apart.causes, &apart.misplay));
        assert_eq!(check.comparison(0).unwrap().deck, diagnosis.misplay.unwrap().deck);
    }
}

#[test]
fn the_users_game_stops_at_the_wrong_card() {
    let run = solve(&TRICKY, &["follow: ace is 1"]);
    let check = check(&TRICKY, &run.output, Some(&run.played));
    let (misplay, comparison) =
        (check.diagnosis.clone().misplay.unwrap(), check.comparison(0).unwrap());
    let last = comparison.yours.unwrap().steps.pop().unwrap();
    assert_eq!((last.id, last.middle.last()), (comparison.step, Some(&&*misplay.card)));
}

#[test]
fn only_the_trump_is_suspected_beside_a_wrong_card() {
    for (bug, suspects) in [("trump: >= for >", 1), ("follow: ace is 1", 0)] {
        let run = solve(&TRICKY, &[bug]);
        let diagnosis = check(&TRICKY, &run.output, Some(&run.played)).diagnosis;
        assert_eq!(codes(&diagnosis, "suspect").len(), suspects, "{bug}");
    }
}

#[test]
fn no_card_is_blamed_in_tricks_that_are_printed_sorted() {
    let run = solve(&TRICKY, &["no-forced-ruff"]);
    let mut cards: Vec<_> = run.played.split_whitespace().collect();
    cards.chunks_mut(5).for_each(<[_]>::sort_unstable);
    let diagnosis = check(&TRICKY, &run.output, Some(&cards.join(" "))).diagnosis;
    assert_eq!((diagnosis.misplay, diagnosis.causes), (None, vec![vec!["no-forced-ruff"]]));
}

#[test]
fn something_that_is_no_card_is_named() {
    let run = solve(SAMPLE, &["follow: ace is 1"]);
    let third = solve(SAMPLE, &[]).played[6..8].to_owned();
    let output =
        solve(SAMPLE, &[]).played.replacen(&third, "1H", 1) + &run.output.replace('0', "1");
    let misplay = check(SAMPLE, &output, None).diagnosis.misplay.unwrap();
    assert_eq!((misplay.trick, misplay.turn, &*misplay.card), (0, 2, "1H"));
}

#[test]
fn a_print_of_one_deck_belongs_to_the_line_after_it() {
    let run = solve(&TRICKY, &[]);
    let output = format!("{}{}{}", &run.output[..32], &run.played[300..450], &run.output[32..]);
    assert_eq!(codes(&check(&TRICKY, &output, None).diagnosis, "print"), ["print.right"]);
}

#[test]
fn the_right_cards_from_the_wrong_leader_are_a_wrong_card() {
    let run = solve(SAMPLE, &[]);
    let mut cards: Vec<_> = run.played.split_whitespace().collect();
    cards[5..10].rotate_left(1);
    let misplay = check(SAMPLE, &run.output, Some(&cards.join(" "))).diagnosis.misplay.unwrap();
    assert_eq!((misplay.trick, misplay.turn, &*misplay.card), (1, 0, cards[5]));
}
