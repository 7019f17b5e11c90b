use tricktable::format::write;
use tricktable::games::Variant;
use tricktable::study::check::Verdict;
use tricktable::study::mistakes::tricky_decks;

use crate::{check, diagnose};

/// 丙 takes the jokers' round, worth 42, and 乙 takes the others but the last, which 丁 takes.
pub const RECORD: &str = "\
甲 20Q 2A 3A 4A 5A 6A 7A 8A 9A 10A 11A 12A 13A
丙 20K 2B 3B 4B 5B 6B 7B 8B 9B 10B 11B 12B 13B
丁 1A  2C 3C 4C 5C 6C 7C 8C 9C 10C 11C 12C 13D
乙 1B  2D 3D 4D 5D 6D 7D 8D 9D 10D 11D 12D 13C
";

#[test]
fn totals_are_checked_against_a_record() {
    assert_eq!(diagnose(RECORD, "   0  42  52 308\n").verdict, Verdict::Match);
    for output in ["0 42 52 308", "甲：0\n乙：308\n丙：42\n丁：52\n", "甲0 丙42 丁52 乙308"]
    {
        assert_eq!(diagnose(RECORD, output).verdict, Verdict::Format, "{output}");
    }
}

#[test]
fn jokers_compared_by_letter_are_named_and_shown() {
    let check = check(RECORD, "  42   0  52 308\n", None);
    assert_eq!(check.diagnosis().causes, [["jokers-by-letter"]]);
    assert_eq!(check.comparison(0).unwrap().step, "1");
}

#[test]
fn other_slips_are_suspected() {
    assert_eq!(diagnose(RECORD, "0 42 0 360").suspects, ["winner"]);
    assert_eq!(diagnose(RECORD, "0 30 52 308").suspects, ["score"]);
    assert!(diagnose(RECORD, "100 100 100 102").suspects.is_empty());
}

#[test]
fn tricky_decks_make_the_jokers_meet() {
    let decks = tricky_decks(Variant::HighCard, 0);
    let diagnosis =
        diagnose(&write::decks(&decks), &crate::common::judge(Variant::HighCard, &decks));
    assert_eq!((diagnosis.verdict, diagnosis.untested.len()), (Verdict::Match, 0));
}
