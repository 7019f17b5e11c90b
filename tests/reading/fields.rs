//! Lines that give the trump, the lead, the dealer or the rules.

use tricktable::format::read::Entry;

use crate::common::SAMPLE;
use crate::{entries, hearts, names};

#[test]
fn a_trump_under_a_deck_must_be_the_one_that_it_turns_up() {
    let deck = SAMPLE;
    assert_eq!(entries(&format!("{deck}Trump: clubs")).len(), 1);
    assert_eq!(entries(&format!("{deck}Trump: H"))[1].as_ref().unwrap_err().code(), "deck-trump");
}

#[test]
fn rules_hold_for_the_decks_under_them() {
    let deck = SAMPLE;
    let rules = |entry: &Entry| entry.as_ref().unwrap().game.house().unwrap().to_string();
    let found = entries(&format!("{deck}Rules: follow:suit\n{deck}{deck}"));
    assert_eq!(found.iter().map(rules).collect::<Vec<_>>(), ["", "follow:suit", "follow:suit"]);
    assert_eq!(
        entries(&format!("{deck}Rules: follow:suit"))[1].as_ref().unwrap_err().code(),
        "late-rules"
    );
}

const ONE_TRICK: &str = "Dealer: AS\nLeft: 2H\nSecond left: AD\nSecond right: 2C\nRight: 3S\n";

/// The trump and the leader of each game, or the code of its error.
fn starts(text: &str) -> Vec<String> {
    let start = |entry: Entry| match entry.map(|found| found.setup()) {
        Ok(setup) => format!("{} {}", setup.trump.name(), setup.leader),
        Err(error) => error.code().to_string(),
    };
    entries(text).into_iter().map(start).collect()
}

#[test]
fn the_trump_and_the_lead_may_be_said_in_words() {
    for lead in [
        "Dealer leads",
        "Dealer to lead",
        "Dealer plays first",
        "On lead: Dealer",
        "First: Dealer",
        "庄家先出",
        "先手：庄家",
        "领出：庄家",
    ] {
        for trump in ["Trump: H", "Hearts are trumps.", "The trump is H", "红桃为主"] {
            assert_eq!(starts(&format!("{ONE_TRICK}{trump}\n{lead}")), ["H 0"], "{trump} {lead}");
            assert_eq!(starts(&format!("{lead}\n{trump}\n{ONE_TRICK}")), ["H 0"], "{lead} {trump}");
        }
    }
    assert_eq!(starts(&format!("{ONE_TRICK}Trump: H, Lead: Dealer")), ["H 0"]);
    assert_eq!(
        starts(&format!("{}Trump: H", ONE_TRICK.replace("Dealer", "Dealer (leads)"))),
        ["H 0"]
    );
    assert_eq!(starts(&format!("{}Trump: H", ONE_TRICK.replace("AS", "AS (on lead)"))), ["H 0"]);
    assert_eq!(starts(&format!("{}Trump: H", ONE_TRICK.replace('\n', "; "))), ["H 1"]);
    assert_eq!(starts(&format!("{ONE_TRICK}Trump: H\nleader = 0")), ["unknown-lead"]);
}

#[test]
fn fields_over_a_deck_hold_for_it_and_words_do_not() {
    let deck = SAMPLE;
    assert_eq!(
        starts(&format!("Trump: H\n{deck}Trump: none\nLead: Dealer\n{deck}{deck}")),
        ["H 1", "none 0", "C 1"]
    );
    assert_eq!(starts(&format!("{deck}Lead: Dealer")), ["C 1", "late-rules"]);
    assert_eq!(starts(&format!("Hearts are trumps\nDealer leads\n{deck}")), ["C 1"]);
}

#[test]
fn numbered_hands_need_a_dealer_and_their_order() {
    let hands = |order: [usize; 5], label: &str| {
        let line = |number: usize| {
            format!(
                "{} {}\n",
                label.replace('N', &number.to_string()),
                ["AS", "2H", "AD", "2C", "3S"][number - 1]
            )
        };
        order.map(line).concat() + "Trump: C\n"
    };
    let dealer = |text: &str| entries(text)[0].as_ref().unwrap().setup().names[0].clone();
    assert_eq!(dealer(&(hands([1, 2, 3, 4, 5], "Player N:") + "Dealer: Player 3")), "Player 3");
    assert_eq!(starts(&(hands([1, 3, 2, 4, 5], "Player N:") + "Dealer: Player 5")), ["wrong-seat"]);
    assert_eq!(starts(&hands([1, 2, 3, 4, 5], "hand[N] =")), ["no-dealer"]);
    let lists: Vec<_> = names(&hearts(0))[..50].chunks(10).map(<[_]>::to_vec).collect();
    assert_eq!(starts(&format!("hands = {lists:?}")), ["no-dealer"]);
}
