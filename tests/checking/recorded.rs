//! Games that are written with their play.

use tricktable::study::check::Verdict;

use crate::common::POSITION;
use crate::diagnose;

#[test]
fn a_legal_record_is_right_whatever_its_strategy() {
    let diagnosis = diagnose(&format!("{POSITION}Trick 1: 3H 8H JH 9C 7H\n"), "");
    assert_eq!((diagnosis.verdict, diagnosis.misplay), (Verdict::Match, None));
}

#[test]
fn an_illegal_card_is_the_misplay() {
    let diagnosis = diagnose(&format!("{POSITION}Trick 1: 3H AD JH 9C 7H\n"), "");
    assert_eq!((diagnosis.verdict, diagnosis.wrong), (Verdict::Wrong, vec![0]));
    let misplay = diagnosis.misplay.unwrap();
    assert_eq!(
        (misplay.trick, misplay.turn, misplay.seat.index(), &*misplay.card),
        (0, 1, 2, "AD")
    );
}
