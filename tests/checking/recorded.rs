//! Games that are written with their play.

use tricktable::games::Variant;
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

#[test]
fn every_game_is_refereed() {
    let high_card = crate::common::shuffled(Variant::HighCard, 1, 0);
    let tricks = |places: [usize; 4]| {
        let cards = places.map(|place| high_card.pack().name(high_card[place]));
        format!("{high_card}Trick 1: {}\n", cards.join(" "))
    };
    let ordinary = "Game: ordinary-hearts\nNorth: 2C 3H\nEast: 3C 4H\nSouth: 4C 5H\nWest: 5C 6H\n";
    for (game, legal, illegal) in [
        ("high-card", tricks([4, 1, 10, 3]), tricks([4, 1, 52, 3])),
        (
            "ordinary-hearts",
            format!("{ordinary}Trick 1: 2C 3C 4C 5C"),
            format!("{ordinary}Trick 1: 2C 3C 5H 5C"),
        ),
    ] {
        assert_eq!(diagnose(&legal, "").verdict, Verdict::Match, "{legal}");
        let diagnosis = diagnose(&illegal, "");
        assert_eq!((diagnosis.verdict, diagnosis.game), (Verdict::Wrong, game));
        assert_eq!(diagnosis.misplay.map(|it| (it.trick, it.turn)), Some((0, 2)));
    }
}
