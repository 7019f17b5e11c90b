use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tricktable::study::check::{FindingKind, Verdict};

use crate::common::SAMPLE;
use crate::student::solve;
use crate::{TRICKY, check, codes, diagnose, random};

/// The solution's output for the tricky input, with each line written by `layout`.
fn laid_out(bugs: &[&str], layout: Layout) -> String {
    let output = solve(&TRICKY, bugs).output;
    let line = |(index, line): (usize, &str)| {
        let scores: Vec<_> = (0..5).map(|seat| line[seat * 3..][..3].trim()).collect();
        layout(index + 1, line, &scores)
    };
    output.lines().enumerate().map(line).collect()
}

type Layout = fn(usize, &str, &[&str]) -> String;

const LAYOUTS: [(&str, Layout); 17] = [
    ("layout.spacing", |_, _, scores| scores.join(" ") + "\n"),
    ("layout.spacing", |_, _, scores| scores.join(",\t") + "\r\n"),
    ("layout.spacing", |_, _, scores| scores.concat() + "\n"),
    ("layout.spacing", |_, _, s| s.iter().map(|s| format!("{s:>2}")).collect::<String>() + "\n"),
    ("layout.spacing", |_, _, s| s.iter().map(|s| format!("{s:0>3}")).collect::<String>() + "\n"),
    ("layout.numbers", |number, line, _| format!("{number}. {line}\n")),
    ("layout.trailing", |_, line, _| format!("{line} \n")),
    ("layout.empty", |_, line, _| format!("{line}\n\n")),
    ("layout.words", |number, line, _| format!("Case {number}:{line}\n")),
    ("layout.words", |number, line, _| format!("Case #{number} {line}\n")),
    ("layout.words", |number, line, _| format!("第 {number} 副：{line}\n")),
    ("layout.colour", |_, line, _| format!("\x1B[1;32m{line}\x1B[0m\n")),
    ("layout.numbers", |_, _, scores| scores.join(" ") + " = 100\n"),
    ("layout.words", |_, _, s| {
        (0..5).map(|n| format!("P{n}={} ", s[n])).collect::<String>() + "\n"
    }),
    ("layout.words", |number, line, _| format!("Result of game {number} is {line}\n")),
    ("layout.lines", |_, line, _| line.into()),
    ("layout.lines", |_, _, scores| scores.join("\n") + "\n"),
];

#[test]
fn line_ends_and_a_byte_order_mark_are_no_fault() {
    let right = solve(&TRICKY, &[]).output;
    for output in [right.replace('\n', "\r\n"), right.trim_end().into(), format!("\u{FEFF}{right}")]
    {
        assert_eq!(diagnose(&TRICKY, &output).verdict, Verdict::Match);
    }
}

#[test]
fn another_layout_is_a_fault_of_format_and_hides_no_cause() {
    for (code, layout) in LAYOUTS {
        let output = laid_out(&[], layout);
        let diagnosis = diagnose(&TRICKY, &output);
        assert_eq!((diagnosis.verdict, diagnosis.wrong.len()), (Verdict::Format, 0), "{output}");
        assert_eq!(codes(&diagnosis, "layout"), [code]);
        let output = laid_out(&["discard-can-win"], layout);
        assert_eq!(diagnose(&TRICKY, &output).causes, [["discard-can-win"]], "{output}");
    }
}

#[test]
fn digits_that_split_otherwise_are_wrong() {
    for output in ["2 20 68 0 14", "22 0 6 80 14", "22 0 68 0 -14"] {
        assert_eq!(diagnose(SAMPLE, output).wrong, [0]);
    }
}

#[test]
fn missing_spare_and_unreadable_lines_are_said_with_their_deck() {
    let input = random(0, 4);
    let right = solve(&input, &[]).output;
    for (output, code, deck, wrong) in [
        (right[..32].to_string(), "lines.few", 3, vec![2, 3]),
        (format!("{right}  0  0  0  0  0\n"), "lines.extra", 5, vec![]),
        (format!("{}Segmentation fault\n", &right[..48]), "lines.few", 4, vec![3]),
        (
            format!("{}Segmentation fault\n{}", &right[..16], &right[32..]),
            "lines.unreadable",
            2,
            vec![1],
        ),
        (format!("{} 22  0 68  0\n", &right[..48]), "lines.unreadable", 4, vec![3]),
    ] {
        let diagnosis = diagnose(&input, &output);
        assert_eq!((diagnosis.verdict, &diagnosis.wrong), (Verdict::Wrong, &wrong));
        assert!(diagnosis.causes.is_empty() && diagnosis.suspects.is_empty());
        let lines = diagnosis.findings.iter().find(|finding| finding.kind == FindingKind::Lines);
        let said = serde_json::to_value(&lines.unwrap().say[0]).unwrap();
        assert_eq!((&said["code"], &said["deck"]), (&code.into(), &deck.into()));
    }
    assert_eq!(diagnose(&input, "").wrong, [0, 1, 2, 3]);
}

#[test]
fn a_debug_line_leaves_the_other_lines_with_their_decks() {
    let output = solve(&TRICKY, &["discard-can-win"]).output;
    let diagnosis = diagnose(&TRICKY, &format!("Enter the cards\n{output}"));
    assert_eq!(diagnosis.wrong, diagnose(&TRICKY, &output).wrong);
    assert_eq!(diagnosis.causes, [["discard-can-win"]]);
    assert_eq!(codes(&diagnosis, "lines"), ["lines.spare.one"]);
}

#[test]
fn only_a_line_of_scores_can_be_that_of_the_hash() {
    let right = solve(&TRICKY, &[]).output;
    for (end, said) in [
        ("```", &["lines.spare.one"][..]),
        ("me@pc:~/181$ ", &["lines.spare.one"]),
        ("  0  0  0  0  0", &["lines.extra", "lines.end"]),
    ] {
        assert_eq!(codes(&diagnose(&TRICKY, &format!("{right}{end}")), "lines"), said);
    }
}

#[test]
fn a_crash_gives_the_deck_that_it_stops_at() {
    let right = solve(&TRICKY, &[]).output;
    for end in [
        "",
        " 2",
        "Segmentation fault (core dumped)\n",
        "Traceback:\n  line 12, in <module>\nIndexError\n",
    ] {
        let diagnosis = diagnose(&TRICKY, &format!("{}{end}", &right[..16 * 7]));
        let stop = diagnosis.stopped.unwrap();
        assert_eq!((&*diagnosis.summary.code, stop.deck), ("verdict.stopped", 7));
        assert_eq!(stop.input, format!("{}#\n", &TRICKY[156 * 7..][..156]));
    }
}

#[test]
fn decks_after_a_stray_hash_are_said_not_to_be_read() {
    let diagnosis = diagnose(&format!("{SAMPLE}#\n{SAMPLE}#\n"), " 22  0 68  0 14\n");
    assert_eq!(
        (&*diagnosis.summary.code, codes(&diagnosis, "lines")),
        ("verdict.unread", vec!["unread.one"])
    );
}

#[test]
fn with_no_scores_it_asks_for_them() {
    let played = solve(&TRICKY, &[]).played;
    for (output, print, code) in [
        ("", None, "verdict.no-output"),
        ("", Some(&*played), "verdict.no-output"),
        ("Hello", None, "verdict.no-scores"),
    ] {
        assert_eq!(check(&TRICKY, output, print).diagnosis.summary.code, code);
    }
}

#[test]
fn the_lines_that_are_quoted_include_that_of_the_deck_shown() {
    for bug in ["trump-tie-low-suit", "ruff: stops at the first", "score: index for value"] {
        let check = check(&TRICKY, &solve(&TRICKY, &[bug]).output, None);
        let deck = check.comparison(0).unwrap().deck;
        assert!(
            check.diagnosis.clone().excerpts.iter().any(|excerpt| excerpt.deck == deck),
            "{bug}"
        );
    }
    assert_eq!(
        diagnose(SAMPLE, " 22  0  0 68 14").excerpts[0].pieces,
        [" 22  0  ", "0", " ", "68", " 14"]
    );
}

#[test]
fn a_line_lost_or_added_midway_is_said_with_its_deck() {
    let right = solve(&TRICKY, &[]).output;
    for (output, code) in [
        (format!("{}{}", &right[..32], &right[48..]), "lines.skipped"),
        (format!("{}  0  0  0  0  0\n{}", &right[..32], &right[32..]), "lines.added"),
    ] {
        let said = serde_json::to_value(&diagnose(&TRICKY, &output).findings[0].say[0]).unwrap();
        assert_eq!((&said["code"], &said["deck"]), (&code.into(), &3.into()));
    }
}

#[test]
fn bad_input_is_the_readers_error() {
    for (input, code) in [("", "no-deck"), (&SAMPLE[3..], "short-deck")] {
        let error = tricktable::study::check::diagnose(input, "1 2 3 4 5", "").unwrap_err();
        assert_eq!(error.code(), code);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300,
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_output_and_any_print_get_a_diagnosis(
        output in r"([ :：\-#.甲乙丙丁é\r\n]|Case|[0-9]{1,3} |[0-9]{1,22}|\PC){0,40}",
        played in r"([2-9TJQKA][CDHS] |1[0-3]?[A-D] |as |\n|\PC){0,120}",
        input in prop::sample::select(vec![SAMPLE, crate::high_card::RECORD]),
    ) {
        let output = output.replace(char::REPLACEMENT_CHARACTER, "");
        let check = check(input, &output, Some(&played));
        let diagnosis = check.diagnosis.clone();
        prop_assert!(diagnosis.verdict == Verdict::Match || !diagnosis.findings.is_empty() || diagnosis.lines == 0);
        prop_assert!(check.comparison(0).is_none_or(|it| it.deck < diagnosis.decks));
    }
}

#[test]
fn numbers_that_match_nothing_and_may_be_no_scores_are_unconfirmed() {
    let output = laid_out(&[], |number, _, _| format!("tricks won in deck {number}: 1 2 3 4 0\n"));
    let diagnosis = diagnose(&TRICKY, &output);
    assert_eq!((diagnosis.verdict, diagnosis.wrong.len()), (Verdict::Unconfirmed, 0));
    assert_eq!((diagnosis.unread, diagnosis.excerpts.len()), (Vec::from_iter(1..=40), 5));
}

#[test]
fn right_scores_are_found_among_debug_lines_of_five_numbers() {
    let output = laid_out(&[], |number, _, scores| {
        "7 3 9 1 12\n".repeat(number % 3) + &scores.join(" ") + "\n"
    });
    let diagnosis = diagnose(&TRICKY, &output);
    assert_eq!((diagnosis.verdict, diagnosis.wrong.len()), (Verdict::Format, 0));
}

#[test]
fn a_sum_that_no_deal_allows_is_said() {
    assert_eq!(codes(&diagnose(SAMPLE, " 22  0 68 50 14"), "lines"), ["lines.too-large"]);
}

#[test]
fn what_is_no_output_is_called_what_it_is() {
    for (text, code) in [
        ("#include <cstdio>\nint score[] = {1, 2, 3, 4, 5}; // trump is S", "verdict.source"),
        ("main.cpp:3:5: error: expected ';'", "verdict.build-error"),
        (
            "Traceback (most recent call last):\n  File \"a.py\", line 3\nKeyError: 'S'",
            "verdict.crash",
        ),
    ] {
        for diagnosis in [diagnose(SAMPLE, text), diagnose(text, "")] {
            assert_eq!((diagnosis.verdict, &*diagnosis.summary.code), (Verdict::Unconfirmed, code));
        }
    }
}
