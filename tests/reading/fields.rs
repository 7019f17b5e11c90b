//! Lines that give the trump, the lead, the dealer or the rules.

use tricktable::Offer;
use tricktable::format::read::{Entry, Hints, plain, read_all};

use crate::common::{SAMPLE, options};
use crate::hands::{ROLES, labelled};
use crate::{clean, entries, hearts, names};

#[test]
fn a_trump_under_a_deck_must_be_the_one_that_it_turns_up() {
    let deck = SAMPLE;
    assert_eq!(entries(&format!("{deck}Trump: clubs")).len(), 1);
    assert_eq!(entries(&format!("{deck}Trump: H"))[1].as_ref().unwrap_err().code(), "deck-trump");
}

#[test]
fn rules_hold_for_the_decks_under_them() {
    let deck = SAMPLE;
    let rules = |entry: &Entry| entry.as_ref().unwrap().game.rules().to_string();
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
    for both in ["Trump: H, Lead: Dealer", "Hearts are trumps, dealer leads", "红桃为主，庄家先出"]
    {
        assert_eq!(starts(&format!("{ONE_TRICK}{both}")), ["H 0"], "{both}");
    }
    assert_eq!(
        starts(&format!("{}Trump: H", ONE_TRICK.replace("Dealer", "Dealer (leads)"))),
        ["H 0"]
    );
    assert_eq!(starts(&format!("{}Trump: H", ONE_TRICK.replace("AS", "AS (on lead)"))), ["H 0"]);
    assert_eq!(starts(&format!("{}Trump: H", ONE_TRICK.replace('\n', "; "))), ["H 1"]);
    assert_eq!(starts(&format!("{ONE_TRICK}Trump: H\nleader = 0")), ["unknown-lead"]);
}

#[test]
fn fields_over_a_deck_hold_for_it() {
    let deck = SAMPLE;
    assert_eq!(
        starts(&format!("Trump: H\n{deck}Trump: none\nLead: Dealer\n{deck}{deck}")),
        ["H 1", "none 0", "C 1"]
    );
    assert_eq!(starts(&format!("{deck}Lead: Dealer")), ["C 1", "late-rules"]);
    assert_eq!(starts(&format!("Deck 1\n{deck}Deck 2\nTrump: H\n{deck}")), ["C 1", "H 1"]);
    assert_eq!(starts(&format!("Trump: C\n{deck}Trump: H")), ["C 1", "deck-trump"]);
}

#[test]
fn a_deck_that_belies_a_statement_is_an_error() {
    let deck = SAMPLE;
    for said in [
        "Hearts are trumps",
        "Spades are trump.",
        "The trump suit is ♦",
        "In this deal of mine, hearts are the trumps.",
        "Play it with spades as trumps",
        "The trump for this test of mine is H",
        "Note: hearts are trumps",
        "There are no trumps",
        "红桃为将牌",
        "请注意，本局的将牌是黑桃。",
        "王牌花色为方块",
        "这一副红桃是主",
    ] {
        let (over, under) = (format!("{said}\nInput\n{deck}"), format!("{deck}{said}"));
        assert_eq!(starts(&format!("{over}{deck}")), ["deck-trump", "C 1"], "{said}");
        assert_eq!(starts(&under), ["C 1", "deck-trump"], "{said}");
        for text in [over, under] {
            assert!(plain::read(&text, &Hints::default()).is_err(), "{said}");
            let error = entries(&text).pop().unwrap().unwrap_err();
            let is_usual = |offer: &Offer| {
                let asked = options(&[("deal", &text), (offer.option, &offer.value)]);
                assert!(read_all(&text, asked.hints).0.iter().all(Result::is_ok));
                asked.scenario().unwrap().setup.trump.name() == "C"
            };
            assert_eq!(error.offers.iter().map(is_usual).collect::<Vec<_>>(), [false, true]);
        }
    }
    for form in ["Hearts are trumps: DECK", "DECK (hearts are trumps)", "DECK Trump: H"] {
        let text = form.replace("DECK", deck.trim_end());
        assert_eq!(starts(&text), ["deck-trump"], "{form}");
        assert!(plain::read(&text, &Hints::default()).is_err(), "{form}");
    }
    for said in ["Dealer leads", "庄家先手", "First: Right"] {
        let text = format!("{said}\n{deck}");
        assert_eq!(starts(&text), ["deck-lead"]);
        assert!(plain::read(&text, &Hints::default()).is_err(), "{said}");
    }
    assert_eq!(starts(&format!("Trump: H\nDealer's left leads\n{deck}")), ["H 1"]);
}

#[test]
fn true_statements_and_explanations_are_prose() {
    let deck = SAMPLE;
    for said in [
        "Clubs are trumps",
        "Dealer's left leads",
        "Trumps in Hearts",
        "Hearts is a trump game",
        "Hearts are not trumps",
        "If spades are trumps, a spade beats a heart.",
        "For example, diamonds are trumps.",
        "A person with no trump may discard.",
        "If no trump, discard",
        "如果红桃为将牌",
        "若无将牌则垫牌",
        "如果将牌是黑桃",
    ] {
        assert_eq!(starts(&format!("{said}\n{deck}{said}\n{deck}{said}")), ["C 1"; 2], "{said}");
    }
    let other = (0..).map(hearts).find(|deck| starts(&clean(deck)) == ["S 1"]).unwrap();
    assert_eq!(starts(&format!("{deck}Now spades are trumps\n{other}")), ["C 1", "S 1"]);
    let twice = format!("Clubs are trumps\n{deck}Clubs are trumps\n{other}");
    assert_eq!(starts(&twice), ["C 1", "deck-trump"]);
}

#[test]
fn a_long_sentence_gives_a_trump_but_overrules_no_cards() {
    let said = "In this deal of mine, hearts are trumps.\n";
    assert_eq!(starts(&format!("{said}{ONE_TRICK}")), ["H 1"]);
    assert_eq!(starts(&format!("{said}{ONE_TRICK}Trump: 5S")), ["deck-trump"]);
}

#[test]
fn each_position_keeps_its_own_trump_and_lead() {
    let marked = ONE_TRICK.replace("Right: 3S", "Right: 3S (leads)");
    assert_eq!(starts(&format!("{ONE_TRICK}Trump: H\n{marked}Trump: S")), ["H 1", "S 4"]);
    assert_eq!(starts(&format!("Trump: H\n{marked}Trump: S\n{ONE_TRICK}")), ["H 4", "S 1"]);
    let said = |suit, seat| format!("{ONE_TRICK}{suit} are trumps\n{seat} leads\n");
    assert_eq!(starts(&(said("Hearts", "Dealer") + &said("Spades", "Right"))), ["H 0", "S 4"]);
    for mark in ["(leads)", "(leader)", "（先出）"] {
        let text =
            labelled(&hearts(0), ROLES, 0, "NAME: CARDS").replacen('\n', &format!(" {mark}\n"), 1);
        assert!(starts(&text)[0].ends_with(" 0"), "{text}");
        assert!(plain::read(&text, &Hints::default()).is_err(), "{text}");
    }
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
