//! A game as text: its `Trick`, `Show` and `Note` fields, read and written.

use tricktable::format::read::{Note, Staging};
use tricktable::format::write;
use tricktable::games::{Hearts, Setup, Variant};
use tricktable::scenario::{Judge, link};

use crate::common::{POSITION, SAMPLE, mixed, options, replay, rule_sets};
use crate::{entries, only_error, outcomes, read, slot};

/// A text, and `Trick` fields for the first `count` cards that `lowest` plays at every seat.
pub fn with_tricks(text: &str, count: usize) -> String {
    let played = replay(&options(&[("deal", text), ("strategies", &["lowest"; 5].join(","))]));
    let cards: Vec<_> = played.plays().take(count).map(|play| play.card).collect();
    let line = |(number, cards): (u8, _)| {
        format!("Trick {number}: {}\n", Variant::HEARTS.pack().names(cards).join(" "))
    };
    text.to_owned() + &(1..).zip(cards.chunks(5)).map(line).collect::<String>()
}

#[test]
fn tricks_are_played_as_given_and_the_strategies_finish() {
    for (text, count) in [(SAMPLE, 3), (SAMPLE, 5), (SAMPLE, 17), (SAMPLE, 50), (POSITION, 7)] {
        let text = with_tricks(text, count);
        let reasons: Vec<_> =
            replay(&options(&[("deal", &text)])).plays().map(|it| it.reason.name()).collect();
        assert_eq!(
            reasons.iter().position(|&reason| reason != "recorded").unwrap_or(50),
            count,
            "{text}"
        );
        let given = Variant::HEARTS.pack().names(&read(&text, &[]).unwrap().plays).join(",");
        let deal: String = text
            .lines()
            .filter(|line| !line.starts_with("Trick"))
            .map(|line| format!("{line}\n"))
            .collect();
        let scores = replay(&options(&[("deal", &deal), ("plays", &given)])).scores();
        let mut judge = Judge::new(&options(&[]));
        judge.add(entries(&text)[0].as_ref().unwrap()).unwrap();
        assert_eq!(*judge.output(), (write::judge_text(&Hearts::UVA, scores) + "\n").into_bytes());
    }
}

#[test]
fn fields_may_come_in_any_order_and_in_chinese() {
    let text = with_tricks(POSITION, 10);
    let lines: Vec<_> = text.lines().collect();
    let shuffled = [&lines[7..], &lines[5..7], &lines[..5]].concat().join("\n");
    let chinese = text
        .replace("Trick 1: ", "第一墩：")
        .replace("Trick 2: ", "第 2 墩：")
        .replace("Trump: C", "将牌：梅花");
    for other in [shuffled, chinese] {
        assert_eq!(read(&other, &[]), read(&text, &[]), "{other}");
    }
}

#[test]
fn a_card_that_may_not_be_played_is_named_with_its_rule() {
    for (trick, card, rule, column) in [
        ("QD 8H", "8H", "refuse.follow", 13),
        ("QD AD JH", "JH", "refuse.ruff", 16),
        ("AD QD", "AD", "refuse.not-held", 10),
        ("QD 2D", "2D", "refuse.not-held", 13),
        ("QD QD", "QD", "refuse.not-held", 13),
    ] {
        let error = only_error(&format!("{POSITION}Trick 1: {trick}"));
        let span = error.span.unwrap();
        assert_eq!(
            (error.code(), slot(&error, "card"), span.line, span.column),
            ("illegal-card", &card.into(), 7, column)
        );
        assert!(slot(&error, "rule").to_string().contains(rule), "{trick}: {error}");
    }
}

#[test]
fn a_trick_that_is_short_long_or_missing_is_an_error() {
    let text = with_tricks(SAMPLE, 15);
    let second = text.lines().nth(5).unwrap();
    assert_eq!(outcomes(&text.replace(second, &second[..second.len() - 3])), ["short-round"]);
    assert_eq!(outcomes(&text.replace(second, &format!("{second} 6C"))), ["short-round"]);
    assert_eq!(outcomes(&text.replace(&format!("{second}\n"), "")), ["missing-trick"]);
    assert_eq!(outcomes(&format!("{SAMPLE}Trick 1: the ten")), ["bad-field"]);
    let annotated = text.replace("\nTrick", "  (mine)\nTrick");
    assert_eq!(read(&annotated, &[]), read(&text, &[]));
}

#[test]
fn show_and_note_lines_read_back_as_they_are_written() {
    let note = |step: &str, marks: &[&str], text: &str| Note {
        step: step.into(),
        marks: marks.iter().map(|&it| it.into()).collect(),
        text: text.into(),
    };
    let pairs =
        [("from", "2.1"), ("hide", "0,1"), ("names", "Ann Lee,Bob,Cy,Di,Ed"), ("autoplay", "")];
    let staging = Staging {
        attributes: pairs.map(|(name, value)| (name.into(), value.into())).into(),
        notes: vec![
            note(
                "3.2",
                &["KC", "AC"],
                "The king falls *under* the ace: AS KS QS JS TS 9S 8S 7S, see <b>this</b> # ",
            ),
            note("1.1-1", &[], "将牌：红桃（不是梅花）。"),
            note("trump", &["6C"], ""),
        ],
    };
    let lines = write::staging(&staging);
    let mut expected = staging.clone();
    expected.notes[0].text.pop();
    for text in [format!("{SAMPLE}{lines}"), format!("{lines}\n{SAMPLE}")] {
        assert!(
            matches!(&entries(&text)[..], [Ok(found)] if found.staging() == expected),
            "{:?}",
            entries(&text)
        );
    }
}

#[test]
fn a_show_line_sets_the_options_that_are_left_open() {
    let lowest = ["lowest"; 5].join(",");
    let text = format!("{SAMPLE}Show: strategies={lowest} seat=2");
    let scores = |asked: &[(&str, &str)]| replay(&options(asked)).scores();
    assert_eq!(scores(&[("deal", &text)]), scores(&[("deal", SAMPLE), ("strategies", &lowest)]));
    assert_eq!(
        scores(&[("deal", &text), ("strategies", &lowest.replace("low", "high"))]),
        scores(&[("deal", SAMPLE)])
    );
    assert_eq!(
        scores(&[("deal", "Game: high-card\nShow: seed=7")]),
        scores(&[("game", "high-card"), ("seed", "7")])
    );
}

#[test]
fn every_game_reads_back_from_its_text_and_its_link_wherever_its_play_stops() {
    for (seed, game) in (0..).zip(rule_sets().into_iter().chain([Variant::HighCard; 40])) {
        let scenario = mixed(game, seed).scenario().unwrap();
        let plays: Vec<_> = scenario.play(None).unwrap().0.plays().map(|play| play.card).collect();
        for count in [0, 1 + seed as usize % 40, plays.len()] {
            let setup = Setup { plays: plays[..count].to_vec(), ..scenario.setup.clone() };
            let text = write::text(game, &setup, Hearts::UVA);
            assert_eq!(read(&text, &[]).as_ref(), Ok(&setup), "{text}");
            let opened =
                link::read(&link::write(&[("deal".into(), text.clone())]).unwrap()).unwrap();
            let pairs: Vec<_> =
                opened.iter().map(|(name, value)| (name.as_str(), value.as_str())).collect();
            assert_eq!(options(&pairs).scenario().unwrap().setup, setup, "{text}");
        }
    }
}

#[test]
fn the_statement_says_what_was_taken_from_the_text() {
    let statement = |text: &str| entries(text)[0].as_ref().unwrap().statement(None).to_string();
    for (text, has, lacks) in [
        (
            format!("Trump: H\n{SAMPLE}"),
            &["read.deck", "read.trump suit=(suit.H)"][..],
            "read.by-role",
        ),
        (
            POSITION.lines().rev().collect::<Vec<_>>().join("\n"),
            &["read.by-role", "suit.C"],
            "read.lead",
        ),
        (with_tricks(POSITION, 7), &["read.played-until step=\"2.3\""], "read.deck"),
        (
            format!("Rules: players:4\nLead: Dealer\n{SAMPLE}"),
            &["house.players.4", "read.lead"],
            "read.trump",
        ),
    ] {
        let said = statement(&text);
        assert!(has.iter().all(|code| said.contains(code)) && !said.contains(lacks), "{said}");
    }
}
