//! Lines that give the game, its rules, the trump, the lead or the dealer.

use tricktable::format::read::Entry;

use crate::common::SAMPLE;
use crate::{entries, only_error, read};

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
fn the_trump_is_a_suit_none_or_the_cards_turned_up() {
    for (line, trump) in [
        ("Trump: S", "S"),
        ("Trump: heart", "H"),
        ("trumps = ♦", "D"),
        ("**Trump:** Hearts", "H"),
        ("\"trumpSuit\": \"D\",", "D"),
        ("将牌：黑桃", "S"),
        ("Trump: none", "none"),
        ("No trump", "none"),
        ("Trump: NT", "none"),
        ("将牌：无", "none"),
        ("Hearts are trumps.", "H"),
        ("The trump is H", "H"),
        ("红桃为主", "H"),
        ("Show: trump=D", "D"),
    ] {
        for cards in [ONE_TRICK, SAMPLE] {
            for text in [format!("{cards}{line}"), format!("{line}\n{cards}")] {
                assert_eq!(starts(&text), [format!("{trump} 1")], "{text}");
            }
        }
    }
    assert_eq!(starts(&format!("{ONE_TRICK}Trump: 5S 6D")), ["D 1"]);
    assert_eq!(starts(&format!("Turned up: 5S\n{ONE_TRICK}")), ["S 1"]);
    assert_eq!(starts(&format!("{SAMPLE}Trump: 6C 3C")), ["C 1"]);
}

#[test]
fn the_lead_may_be_named_or_said() {
    for lead in [
        "Lead: Dealer",
        "On lead: dealer",
        "Dealer leads",
        "The dealer plays first.",
        "庄家先出",
        "首攻：庄家",
    ] {
        for cards in [&format!("{ONE_TRICK}Trump: C\n"), SAMPLE] {
            assert_eq!(starts(&format!("{cards}{lead}")), ["C 0"], "{lead}");
            assert_eq!(starts(&format!("{lead}\n{cards}")), ["C 0"], "{lead}");
        }
    }
    for both in ["Hearts are trumps and the dealer leads.", "红桃为主，庄家先出"] {
        assert_eq!(starts(&format!("{ONE_TRICK}{both}")), ["H 0"], "{both}");
    }
    assert_eq!(
        starts(&format!("{}Trump: H", ONE_TRICK.replace("Dealer", "Dealer (leads)"))),
        ["H 0"]
    );
}

#[test]
fn a_field_parses_or_is_an_error_at_its_value() {
    for (line, code, column) in [
        ("Trump: X", "bad-field", 8),
        ("Trump: S (not clubs)", "bad-field", 8),
        ("Trump: 6C 3X", "bad-field", 8),
        ("Trump: AS KS", "held-twice", 8),
        ("Rules: players=9", "bad-field", 8),
        ("Game: poker", "bad-field", 7),
        ("Lead: Zoe", "unknown-lead", 7),
        ("leader = 2", "unknown-lead", 10),
        ("Show: form=2.1", "bad-field", 7),
        ("Read as: cards", "bad-field", 10),
    ] {
        for text in [format!("{line}\n{SAMPLE}"), format!("{SAMPLE}{line}")] {
            let error = only_error(&text);
            let span = error
                .span
                .into_iter()
                .chain(error.also)
                .find(|it| text.lines().nth(it.line as usize - 1) == Some(line));
            assert_eq!((error.code(), span.unwrap().column), (code, column), "{text}");
        }
    }
    assert_eq!(starts(&format!("Trump: C\n{SAMPLE}Trump: H")), ["field-twice"]);
}

#[test]
fn titles_and_code_that_have_a_keys_word_are_prose() {
    for words in [
        "Game 2:",
        "Game: 2",
        "Rules:",
        "Note: this is long",
        "trump = cards[50].suit;",
        "trump = 'S'\n",
        "The game starts",
    ] {
        assert_eq!(starts(&format!("{words}\n{SAMPLE}")), ["C 1"], "{words}");
    }
}

#[test]
fn a_sentence_that_stands_apart_overrules_no_cards() {
    assert_eq!(starts(&format!("Clubs are trumps.\n\n{SAMPLE}")), ["C 1"]);
    assert_eq!(starts(&format!("{ONE_TRICK}\nHearts are trumps.")), ["H 1"]);
    let text = format!("{SAMPLE}\nHearts are trumps.");
    let offers = only_error(&text).offers;
    let trumps = offers
        .iter()
        .map(|offer| read(&text, &[(offer.option, &offer.value)]).unwrap().trump.name());
    assert!(trumps.eq(["H", "C"]));
    assert_eq!(starts(&format!("Dealer leads.\n\n{SAMPLE}")), ["deck-lead"]);
}

#[test]
fn the_game_and_its_rules_hold_for_every_game_after_them() {
    let rules = |entry: Entry| entry.unwrap().game.rules().to_string();
    let all = |text: String| entries(&text).into_iter().map(rules).collect::<Vec<_>>();
    assert_eq!(
        all(format!("{SAMPLE}Rules: follow:suit\n{}", SAMPLE.repeat(40)))[..3],
        ["", "follow:suit", "follow:suit"]
    );
    assert_eq!(all(format!("Rules: players=4\n{}", SAMPLE.repeat(4000))), ["players:4"; 4000]);
    assert_eq!(all(format!("{SAMPLE}Rules: whist")), ["players:4,follow:suit,points:tricks"]);
    let either = "Game: High Card\nP1: 5C 2D\nP2: 6C 3D\nP3: 7C 4D\nP4: 8C 9D";
    assert_eq!(entries(either)[0].as_ref().unwrap().game.name(), "high-card");
}

#[test]
fn a_field_between_two_games_goes_with_the_nearer() {
    for (form, expected) in [
        ("DECKTrump: H\n\nDECK", ["H 1", "C 1"]),
        ("DECK\nTrump: H\nDECK", ["C 1", "H 1"]),
        ("DECKDeck 2\nTrump: H\nDECK", ["C 1", "H 1"]),
        ("DECKTrump: H\nLead: Dealer\nDeck 2\nDECK", ["H 0", "C 1"]),
        ("Trump: H\nDECKTrump: S\nDECK", ["H 1", "S 1"]),
        ("DECKTrump: H\nDECK", ["whose-field", "C 1"]),
        ("HANDSTrump: H\nLead: Dealer\nHANDSTrump: S", ["H 0", "S 1"]),
        ("Trump: H\nHANDSTrump: S\nHANDS", ["H 1", "S 1"]),
    ] {
        assert_eq!(
            starts(&form.replace("DECK", SAMPLE).replace("HANDS", ONE_TRICK)),
            expected,
            "{form}"
        );
    }
}
