//! Share links, which people store.

mod common;

use common::text_of;
use tricktable::games::GameKind;
use tricktable::play::Setup;
use tricktable::text::Scenario;
use tricktable::text::link::{self, Attribute};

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
    for game in GameKind::ALL {
        for index in 0..50 {
            let given = attributes(&[("deal", &text_of(&Setup::shuffled(game, 1, index)))]);
            let fragment = link::write(&given).unwrap();
            assert!(fragment.len() < 80, "{fragment}");
            assert_eq!(link::read(&format!("#{fragment}")).unwrap(), given);
        }
    }
}

#[test]
fn every_option_comes_back() {
    let setup = Setup::shuffled(GameKind::Hearts, 1, 0);
    let given = attributes(&[
        ("deal", &text_of(&setup)),
        ("plays", setup.game.pack().name(setup.deck[0])),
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
    let record = Some(["丁", "甲", "丙", "乙"]);
    let deal = text_of(&Setup { record, ..Setup::shuffled(GameKind::HighCard, 1, 0) });
    let given = attributes(&[("deal", &deal)]);
    assert_eq!(link::read(&link::write(&given).unwrap()).unwrap(), given);
}

#[test]
fn a_shuffled_deal_is_spelt_out() {
    let scenario = Scenario { seed: 7, ..Scenario::default() };
    assert_eq!(link::read(&plain_link()).unwrap()[0].1, text_of(&scenario.setup().unwrap()));
}

#[test]
fn a_stored_link_keeps_its_meaning() {
    let stored = "v=1&step=3.2&deck=jobZqBGueCivsdmWlDrhAKOxJNRLfPXnaFYHITczUyStkVwMgpQE";
    let mut scenario = Scenario::default();
    scenario.set("deal", &link::read(stored).unwrap()[0].1).unwrap();
    assert_eq!(scenario.show(None).unwrap().replay.scores, [22, 0, 68, 0, 14]);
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
        format!("{good}&record=0123"),
        format!("{good}&strategies=highest"),
        format!("{good}&onclick=alert"),
        format!("{good}&step={}", "9".repeat(10_000)),
    ] {
        assert_eq!(refusal(&damaged), "damaged-link");
    }
}

#[test]
fn a_newer_link_says_so() {
    assert_eq!(refusal("v=2&anything=else"), "newer-link");
}

#[test]
fn a_bad_deal_gets_no_link() {
    let error = link::write(&attributes(&[("deal", "TS QC 8S 8D")])).unwrap_err();
    assert_eq!(error.code(), "short-deck");
}
