//! Share links, which people store.

mod common;

use common::{POSITION, SAMPLE, options};
use tricktable::games::Variant;
use tricktable::scenario::Options;
use tricktable::scenario::link::{self, Attribute};

fn attributes(pairs: &[(&str, &str)]) -> Vec<Attribute> {
    pairs.iter().map(|&(name, value)| (name.into(), value.into())).collect()
}

fn refusal(fragment: &str) -> String {
    link::read(fragment).expect_err(fragment).code().into()
}

fn plain_link() -> String {
    link::write(&attributes(&[("seed", "7"), ("step", "3.2")])).unwrap()
}

#[test]
fn a_plain_deal_comes_back_from_a_short_link() {
    for game in Variant::ALL {
        for index in 0..50 {
            let given = attributes(&[("deal", &common::shuffled(game, 1, index).to_string())]);
            let fragment = link::write(&given).unwrap();
            assert!(fragment.len() < 80, "{fragment}");
            assert_eq!(link::read(&format!("#{fragment}")).unwrap(), given);
        }
    }
}

#[test]
fn every_option_comes_back() {
    let deck = common::shuffled(Variant::HEARTS, 1, 0);
    let given = attributes(&[
        ("deal", &deck.to_string()),
        ("plays", deck.pack().name(deck[0])),
        ("step", "3.2"),
        ("from", "trump"),
        ("to", "4"),
        ("speed", "1.5"),
        ("autoplay", ""),
        ("loop", ""),
        ("seed", "9007199254740991"),
        ("trump", "H"),
        ("strategies", "lowest,random,highest,cheapest-win,highest"),
        ("seat", "2"),
        ("names", "<b>Ann</b>,a&b=c,#1,小明,50% + x"),
    ]);
    assert_eq!(link::read(&link::write(&given).unwrap()).unwrap(), given);
}

#[test]
fn a_played_record_comes_back() {
    let stored = "v=1&record=3021&game=high-card&deck=ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz10";
    let given = link::read(stored).unwrap();
    assert!(given[0].1.starts_with("丁 1A，2A，3A，") && given[0].1.ends_with("12D，13D\n"));
    assert_eq!(link::write(&given).unwrap(), stored);
    assert_eq!(link::read(&link::write(&given).unwrap()).unwrap(), given);
}

/// All that a reader would see of a game.
fn seen(attributes: &[Attribute]) -> serde_json::Value {
    let values: Vec<_> = attributes.iter().map(|(name, value)| (&**name, &**value)).collect();
    serde_json::to_value(options(&values).scenario().unwrap().show(None).unwrap()).unwrap()
}

#[test]
fn only_what_format_1_cannot_hold_is_format_2() {
    let full_hands = options(&[("deal", SAMPLE), ("trump", "D")]).record().unwrap().unwrap();
    let lowest = ("strategies", "lowest,lowest,highest,highest,highest");
    let played = options(&[("deal", SAMPLE), lowest]).record().unwrap().unwrap();
    let shuffle = options(&[("game", "high-card"), ("seed", "5")]).record().unwrap().unwrap();
    let (led, turned_up) = (format!("{POSITION}Lead: Right"), POSITION.replace(": C", ": 6D 5S"));
    for (format, values) in [
        (1, &[("deal", &*full_hands)][..]),
        (1, &[("deal", SAMPLE), ("rules", "players:5")]),
        (2, &[("deal", SAMPLE), ("rules", "players:3,points:ordinary")]),
        (2, &[("deal", SAMPLE), ("trump", "none")]),
        (2, &[("deal", POSITION)]),
        (2, &[("deal", POSITION), ("trump", "H")]),
        (2, &[("deal", &led)]),
        (2, &[("deal", &turned_up)]),
        (2, &[("deal", &played)]),
        (2, &[("deal", &shuffle)]),
        (2, &[("deal", "Rules: players:3\nAnn (dealer): AS\nBob: 2H\nCy: 9S\nTrump: none")]),
        (2, &[("deal", "Al: 5C 2D\nBo: 6C 3D\nCy: 7C 4D\nDi: 8C 9D"), ("game", "high-card")]),
    ] {
        let given = attributes(values);
        let fragment = link::write(&given).unwrap();
        assert!(fragment.starts_with(&format!("v={format}&")), "{fragment}");
        assert_eq!(seen(&link::read(&fragment).unwrap()), seen(&given), "{fragment}");
        (0..fragment.len()).for_each(|end| assert_eq!(refusal(&fragment[..end]), "damaged-link"));
    }
}

#[test]
fn a_shuffled_deal_is_spelt_out() {
    let scenario = Options { seed: 7, ..Options::default() };
    assert_eq!(link::read(&plain_link()).unwrap()[0].1, scenario.text().unwrap());
}

#[test]
fn a_stored_link_keeps_its_meaning() {
    let stored = "v=1&step=3.2&deck=jobZqBGueCivsdmWlDrhAKOxJNRLfPXnaFYHITczUyStkVwMgpQE";
    let mut scenario = Options::default();
    scenario.set("deal", &link::read(stored).unwrap()[0].1).unwrap();
    assert_eq!(
        scenario.scenario().and_then(|scenario| scenario.show(None)).unwrap().replay.scores,
        [22, 0, 68, 0, 14]
    );
}

/// The first release made these of five numbered lines, of five numbered columns and of a deck over
/// `Hearts are trumps`. Such a text is now asked about, but a link holds the cards and not the text.
#[test]
fn a_link_from_a_text_that_is_now_doubtful_keeps_its_game() {
    for (deck, scores) in [
        ("qCmhJPYzkpjBiWANXHUVoGvlKRnIywbusDOLaTSMZedrxfFctgQE", [0, 0, 0, 13, 91]),
        ("qjobZCBGuemivsdhWlDrJAKOxPNRLfYXnaFzHITckUyStpVwMgQE", [14, 22, 0, 68, 0]),
        ("jobZqBGueCivsdmWlDrhAKOxJNRLfPXnaFYHITczUyStkVwMgpQE", [22, 0, 68, 0, 14]),
    ] {
        let opened = link::read(&format!("v=1&deck={deck}")).unwrap();
        assert_eq!(seen(&opened)["replay"]["scores"], serde_json::json!(scores));
    }
}

#[test]
fn a_link_that_was_cut_short_never_opens() {
    for game in ["hearts", "high-card"] {
        for seed in 0..3000 {
            let given = attributes(&[("game", game), ("seed", &seed.to_string())]);
            let fragment = link::write(&given).unwrap();
            // Two cards short of High Card's pack is the size of Hearts'.
            let ends =
                if seed < 5 { 0..fragment.len() } else { fragment.len() - 2..fragment.len() };
            ends.for_each(|end| assert_eq!(refusal(&fragment[..end]), "damaged-link"));
        }
    }
}

#[test]
fn a_damaged_link_says_so() {
    let good = plain_link();
    for damaged in [
        good.replace("v=1", "v=0"),
        good.replace("v=1", "v=one"),
        good.replace("seed=7", "seed=-7"),
        good.replace('A', "B"),
        good.replace('A', "%FF"),
        format!("{good}&plays=1"),
        format!("{good}&rules=players:4"),
        format!("{good}&record=0123"),
        format!("{good}&strategies=highest"),
        format!("{good}&onclick=alert"),
        format!("{good}&step={}", "9".repeat(10_000)),
    ] {
        assert_eq!(refusal(&damaged), "damaged-link");
    }
}

#[test]
fn punctuation_after_a_link_is_no_damage() {
    let good = plain_link();
    for extra in [".", ").", "%29%2C", "。", "%E3%80%82%E5%A5%BD"] {
        assert_eq!(link::read(&format!("{good}{extra}")), link::read(&good));
    }
}

#[test]
fn a_writers_notes_need_format_2_and_the_solvers_cards_do_not() {
    let notes = ("notes", "3.2|KC,AC|The king & <b>ace</b>\n4||好");
    let written = link::write(&attributes(&[("seed", "7"), ("view", "rows"), notes])).unwrap();
    assert!(written.starts_with("v=2&"));
    assert!(link::read(&written).unwrap().contains(&attributes(&[notes])[0]));
    assert_eq!(refusal(&written.replace("v=2", "v=1")), "damaged-link");

    let solved = [("strategies", "most,lowest,lowest,lowest,lowest"), ("choices", "AS")];
    assert!(link::write(&attributes(&solved)).unwrap().starts_with("v=1&"));
}

#[test]
fn a_newer_link_says_so() {
    assert_eq!(refusal("v=4&anything=else"), "newer-link");
}

#[test]
fn a_bad_deal_gets_no_link() {
    let error = link::write(&attributes(&[("deal", "TS QC 8S 8D")])).unwrap_err();
    assert_eq!(error.code(), "short-deck");
}
