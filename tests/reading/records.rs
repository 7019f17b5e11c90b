//! Played records of High Card.

use tricktable::games::GameKind;
use tricktable::play::Setup;
use tricktable::text::Scenario;
use tricktable::text::read::Fault;

use crate::{assert_reads, clean, deck, names, only_error};

const SEATING: [&str; 4] = ["丙", "甲", "丁", "乙"];

fn record(index: u64) -> Setup {
    let mut setup = Setup { record: Some(SEATING), ..deck(GameKind::HighCard, index) };
    // A record does not list the two cards left over, so they have no order of their own.
    setup.deck[52..].sort_by(|one, other| other.cmp(one));
    setup
}

#[test]
fn a_record_replays_as_written_whatever_the_seed() {
    for seed in [0, 1, 99] {
        let scenario = Scenario { deal: Some(clean(&record(0))), seed, ..Scenario::default() };
        let stage = scenario.stage().unwrap();
        let (replay, _) = stage.play(None).unwrap();
        let played: Vec<_> = replay.plays().map(|play| play.card).collect();
        assert_eq!(played, record(0).deck[..52]);
        assert_eq!(stage.setup.seating(seed), Some(SEATING));
    }
}

#[test]
fn records_may_be_labelled_and_follow_one_another() {
    let records = [0, 1, 2].map(record);
    let text = records.map(|record| clean(&record)).concat();
    assert_reads(&text, &records);
    for label in ["：", "的牌：", " played ", "\n", "出牌: ["] {
        assert_reads(&format!("甲乙丙丁的顺序是\n{}", text.replace(' ', label)), &records);
    }
}

#[test]
fn a_record_may_list_the_cards_left_over() {
    let text = format!("{}底牌：{}\n", clean(&record(0)), names(&record(0))[52..].join(" "));
    assert_reads(&text, &[record(0)]);
}

#[test]
fn one_name_before_a_deck_is_prose() {
    let deck = deck(GameKind::HighCard, 0);
    assert_reads(&format!("甲洗的牌：{}", clean(&deck)), &[deck]);
}

#[test]
fn a_repeat_within_one_line_names_its_player() {
    for (copied, player) in [(1, Some("甲")), (0, None)] {
        let mut setup = record(0);
        setup.deck[5] = setup.deck[copied];
        let error = only_error(&clean(&setup));
        let Fault::RecordRepeat { card, first, player: blamed } = error.fault else {
            panic!("{error:?}")
        };
        assert_eq!((card, blamed), (setup.deck[5], player));
        assert_eq!((first.line, first.column, error.span.line), (copied + 1, 3, 2));
    }
}

#[test]
fn a_line_must_have_thirteen_cards() {
    let lost = format!("，{}，", names(&record(0))[6]);
    let error = only_error(&clean(&record(0)).replace(&lost, "，"));
    assert_eq!((error.fault, error.span.line), (Fault::RecordLine { player: "丁", count: 12 }, 3));
}

#[test]
fn a_record_must_have_four_players() {
    let three: Vec<_> = clean(&record(0)).lines().take(3).map(String::from).collect();
    assert_eq!(only_error(&three.join("\n")).fault, Fault::RecordPlayers);
}
