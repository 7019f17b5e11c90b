//! Options, however they arrive: as attributes, in a link, as flags or from the API.

mod common;

use common::SAMPLE;
use tricktable::games::{Setup, Variant};
use tricktable::scenario::Options;
use tricktable::view::Show;
use tricktable::{Arg, Error};

fn asked(options: &[(&str, &str)]) -> Result<Options, Error> {
    let mut scenario = Options::default();
    options.iter().try_for_each(|(name, value)| scenario.set(name, value))?;
    Ok(scenario)
}

fn show(options: &[(&str, &str)]) -> Result<Show, Error> {
    asked(options)?.scenario().and_then(|scenario| scenario.show(None))
}

/// The sample with one option, as the front end gets it.
fn sample_with(name: &str, value: &str) -> serde_json::Value {
    serde_json::to_value(show(&[("deal", SAMPLE), (name, value)]).unwrap()).unwrap()
}

fn argument<'e>(error: &'e Error, name: &str) -> &'e Arg {
    &error.say[0].args.iter().find(|(slot, _)| *slot == name).unwrap().1
}

#[test]
fn without_a_text_the_deal_is_shuffled() {
    let options = [("game", "high-card"), ("seed", " 9007199254740991 "), ("index", "3")];
    let expected = common::shuffled(Variant::HighCard, (1 << 53) - 1, 3);
    assert_eq!(
        asked(&options).unwrap().setup(),
        Ok((Variant::HighCard, Setup::dealt(&*Variant::HighCard, expected)))
    );
}

#[test]
fn index_picks_a_deck_even_after_a_bad_one() {
    let text = SAMPLE.replace("QC", "6X") + SAMPLE;
    let setup = |index| asked(&[("deal", &text), ("index", index)]).unwrap().setup();
    assert_eq!(setup("0").unwrap_err().code(), "unknown-card");
    assert_eq!(setup("1"), asked(&[("deal", SAMPLE)]).unwrap().setup());
    assert_eq!(setup("2").unwrap_err().code(), "no-such-deck");
}

#[test]
fn each_option_changes_the_game() {
    assert_eq!(sample_with("trump", "h")["replay"]["trump"], "H");
    assert_eq!(sample_with("plays", "2♦")["plays"][0], "2D");
    assert_eq!(
        sample_with("strategies", "highest, lowest,highest,highest,highest")["plays"][0],
        "2C"
    );
    assert_eq!(
        sample_with("names", "a, b，c,d,<e>")["replay"]["names"],
        serde_json::json!(["a", "b", "c", "d", "<e>"])
    );
    assert_eq!(sample_with("seat", "3")["plays"].as_array().unwrap().len(), 2);
}

#[test]
fn an_empty_list_is_the_default() {
    for name in ["plays", "strategies", "names"] {
        assert_eq!(sample_with(name, " "), sample_with("seed", "0"));
    }
}

#[test]
fn a_bad_value_is_refused_by_name() {
    let long = "x".repeat(1000);
    for (name, values) in [
        ("game", &["", "poker"][..]),
        ("seed", &["", "-1", "1.5", "NaN", "1e3", "9007199254740992", "99999999999999999999999"]),
        ("index", &["-1", "first"]),
        ("seat", &["5", "256", "dealer"]),
        ("trump", &["", "X", "HH"]),
        ("rules", &["teams:2", "poker", "players 4"]),
        ("strategies", &["best", "highest,,highest"]),
        ("plays", &["6X", "TS QC", "20K", ","]),
        ("names", &["a,,c,d,e", &long]),
    ] {
        for value in values {
            let error = show(&[(name, value)]).expect_err(value);
            assert_eq!((error.code(), argument(&error, "name")), ("bad-option", &name.into()));
        }
    }
}

#[test]
fn a_bad_rule_is_refused_by_its_own_name() {
    for (rules, name) in
        [("players:6", "players"), ("lead:left, points:hats", "points"), ("follow", "follow")]
    {
        assert_eq!(argument(&show(&[("rules", rules)]).unwrap_err(), "name"), &name.into());
    }
}

#[test]
fn a_long_value_is_quoted_in_part() {
    let error = show(&[("game", &"牌".repeat(1000))]).unwrap_err();
    assert_eq!(argument(&error, "value"), &"牌".repeat(40).into());
}

#[test]
fn an_unknown_option_is_refused_by_name() {
    let error = show(&[("sead", "1")]).unwrap_err();
    assert_eq!((error.code(), argument(&error, "name")), ("unknown-option", &"sead".into()));
}

#[test]
fn options_must_fit_the_deal() {
    let (high_card, sample) = (("game", "high-card"), ("deal", SAMPLE));
    for (options, code) in [
        ([high_card, ("trump", "H")], "no-trump"),
        ([high_card, ("rules", "players:3")], "no-house-rules"),
        ([("rules", "players:3"), ("seat", "3")], "no-such-seat"),
        ([sample, ("rules", "lead:left,lead:winner")], "rule-twice"),
        ([high_card, ("seat", "4")], "no-such-seat"),
        ([high_card, ("names", "a,b,c,d,e")], "one-per-seat"),
        ([sample, ("strategies", "lowest")], "one-per-seat"),
        ([sample, ("plays", &["TS"; 51].join(","))], "too-many-plays"),
        ([sample, ("plays", "QC")], "illegal-play"),
        ([sample, ("plays", "TS,QC")], "illegal-play"),
        ([sample, ("strategies", &["custom"; 5].join(","))], "no-function"),
        ([sample, ("deal", "")], "no-deck"),
    ] {
        assert_eq!(show(&options).unwrap_err().code(), code);
    }
}
