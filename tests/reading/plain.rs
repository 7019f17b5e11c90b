//! The embed's reader, held to the whole one.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use tricktable::Error;
use tricktable::format::read::{Hints, plain};
use tricktable::format::write;
use tricktable::games::{Hearts, Seat, Setup, Variant};

use crate::common::{POSITION, mixed, options, replay, rule_sets};
use crate::hands::{ROLES, labelled};
use crate::records::Game;
use crate::rewriting::{harmless, scraps, wild};
use crate::{clean, deck, entries, found, hearts, lines, names, prose, spoiling};

type Outcome = Result<(Variant, Setup), Error>;

/// What the embed's reader and the whole one make of a text.
fn both(text: &str, hints: Hints) -> [Outcome; 2] {
    let mut asked = options(&[("deal", text)]);
    asked.hints = hints;
    let whole = asked.setup();
    [plain::read(text, &hints).and_then(|read| asked.check_fit(read.0).and(Ok(read))), whole]
}

fn describe(outcome: &Outcome) -> String {
    match outcome {
        Ok((game, setup)) => write::text(*game, setup, Hearts::UVA.into()),
        Err(error) => error.to_string(),
    }
}

/// Checks for the same game, or the same error at the same place.
#[track_caller]
fn assert_same_with(text: &str, hints: Hints) {
    let [plain, whole] = both(text, hints);
    let essence = |it: &Outcome| it.clone().map_err(|error| (error.code().to_owned(), error.span));
    let (one, other) = (describe(&plain), describe(&whole));
    assert!(essence(&plain) == essence(&whole), "{text}\ngave\n{one}\nand not\n{other}");
}

#[track_caller]
fn assert_same(text: &str) {
    assert_same_with(text, Hints::default());
}

/// Checks for the same game, or any error. Words may also make the whole reader stumble over a deck
/// that is intact, and then that very deck will do.
#[track_caller]
fn assert_no_other_game(text: &str) {
    let [plain, whole] = both(text, Hints::default());
    let (one, other) = (describe(&plain), describe(&whole));
    let is_spoilt = |(game, setup): &(Variant, Setup)| {
        let intact = (0..3)
            .map(|index| deck(*game, index))
            .find(|&deck| *setup == Setup::dealt(&**game, deck));
        intact.is_some_and(|deck| !entries(text).contains(&found(deck)))
    };
    let is_right = plain == whole || (whole.is_err() && plain.as_ref().is_ok_and(is_spoilt));
    assert!(plain.is_err() || is_right, "{text}\ngave\n{one}\nand not\n{other}");
}

#[test]
fn it_takes_a_deck_among_furniture_and_prose() {
    for game in Variant::ALL {
        for deck in (0..60).map(|index| deck(game, index)) {
            let (text, cards) = (clean(&deck), names(&deck));
            for (before, after) in [
                (prose::BEFORE, prose::AFTER),
                ("测试数据是", "#得到结果"),
                ("Try a deck such as ", " as input."),
                ("Input: ", ". Output: 22 0 68 0 14"),
                ("The verdict:\nAC\n", "\n#\n2C 3C"),
                ("第一墩：TS KS 8S QS AS\n", ""),
                (if game.house().is_some() { "Rules: follow:suit\n" } else { "" }, ""),
                ("#\n2\nCase #1:\n```text\n", "\n```"),
            ] {
                assert_same(&format!("{before}{}{after}", text.trim_end()));
            }
            assert_same(&format!("{}{text}#{}", prose::BEFORE, prose::AFTER).replace('\n', " "));
            assert_same(&format!("string deck[54] = {{\"{}\"}};", cards.join("\", \"")));
            assert_same(&format!("{cards:#?}"));
            assert_same(&text.replace("20K", "大王").replace("AS", "🂡"));
            assert_same(&text.repeat(if deck == hearts(0) { 3000 } else { 2 }));
            assert_same(&lines(&cards, 13, "\x1B[0m \x1B[1;31m"));
            assert_same(&format!(
                "{}Trump: {}",
                lines(&cards[..50], 10, " "),
                cards[50..].join(" ")
            ));
            for comment in [" // 13 cards", " # first row", " （一行）", " -- as dealt"] {
                assert_same(&text.replacen('\n', &format!("{comment}\n"), 3));
            }
            for label in ["N. ", "N: ", "N) ", "Line N: ", "Card N: ", "#N ", "第N行：", "> "] {
                for width in [1, 5, 13] {
                    let line =
                        |(at, line)| format!("{}{line}\n", label.replace('N', &format!("{at}")));
                    assert_same(
                        &(1..).zip(lines(&cards, width, " ").lines()).map(line).collect::<String>(),
                    );
                }
            }
        }
    }
}

#[test]
fn a_bad_deck_gets_the_same_error() {
    for game in Variant::ALL {
        let (cards, next) = (names(&deck(game, 0)), clean(&deck(game, 1)));
        for place in 0..cards.len() {
            let twice = format!("{} {}", cards[place], cards[1 + (place + 7) % 50]);
            for word in ["6X", "1S", "ZZ", "Q", "KSS", "6x", "", cards[(place + 7) % 52], &twice] {
                let mut spoilt = cards.clone();
                spoilt[place] = word;
                for end in ["", "#\n", &format!("\n{next}")] {
                    assert_same(&format!("标题\r\n{}{end}", lines(&spoilt, 13, " ")));
                }
            }
            assert_same(&lines(&cards[..=place], 13, " "));
        }
    }
    assert_same("int main() { return 0; } // as simple as that");
}

#[test]
fn it_takes_a_record_in_four_named_lines() {
    let game = Game::new(0);
    for form in ["NAME CARDS", "NAME：CARDS", "NAME的牌：CARDS", "CARDS  NAME"] {
        let text = game.by_players(form);
        assert_same(&text);
        assert_same(&format!("My program prints this:\n{text}#\n"));
        assert_same(&(text.clone() + &Game::new(1).by_players(form)));
        assert_same(&(text.clone() + &game.leftover()));
        assert_same(text.trim_end().rsplit_once('\n').unwrap().0);
        let cards = Variant::HighCard.pack().names(&game.plays);
        for other in ["", "7X", cards[4], cards[5]] {
            assert_same(&text.replacen(&format!(" {} ", cards[8]), &format!(" {other} "), 1));
        }
    }
}

#[test]
fn it_takes_labelled_hands() {
    for labels in [
        ROLES,
        ["Dealer", "Dealer’s left", "Second left", "Second right", "Dealer's right"],
        ["庄家", "庄家左一", "庄家左二", "庄家右二", "庄家右一"],
        ["Dealer", "Player 1", "Player 2", "Player 3", "Player 4"],
        ["Eve (dealer)", "Ann", "Bob Li", "小明", "Dee"],
        ["Player Eve (dealer)", "玩家甲", "Team A", "选手1", "Ann's cards"],
        ["Player 5", "Player 1", "Player 2", "Player 3", "Player 4"],
    ] {
        for form in ["NAME: CARDS", "NAME CARDS", "CARDS  NAME", "| NAME | `CARDS` |"] {
            (0..5).for_each(|first| assert_same(&labelled(&hearts(0), labels, first, form)));
        }
    }
}

#[test]
fn it_takes_a_position_and_its_fields() {
    for (from, to) in [
        ("Trump: C", "Trump: none\nLead: Dealer"),
        ("Trump: C", "trumps = ♦\nLeader: dealer's right"),
        ("Trump: C", "Trump: Hearts\nRules: follow:suit, points:tricks"),
        ("Trump: C", "将牌：黑桃\n首攻：庄家左二"),
        ("Trump: C", "将牌：无"),
        ("Trump: C", "Trump: 5S 6D"),
        ("Trump: C", "Trump: AD 2C"),
        ("Trump: C", ""),
        ("Dealer: ", "Two tricks to go\n\nDealer: "),
        ("QD 3H", "QD"),
        ("4C JH", "4C 7H"),
        ("4C JH", "4C JX"),
        ("Second right:   4C JH\n", ""),
    ] {
        assert_same(&POSITION.replace(from, to));
    }
    let hints = options(&[("trump", "D"), ("rules", "lead:left")]).hints;
    assert_same_with(&POSITION.replace("Trump: C", "Rules: points:clubs"), hints);
}

#[test]
fn it_takes_all_that_is_written_for_it() {
    for (seed, game) in (0..).zip(rule_sets().into_iter().chain([Variant::HighCard; 8])) {
        let asked = mixed(game, seed);
        let dealt = asked.scenario().unwrap().setup;
        let plays: Vec<_> = replay(&asked).plays().map(|play| play.card).collect();
        let (seats, held) = (game.seats(), dealt.held(&*game));
        let names =
            ["Ann", "小明", "Player 3", "North", "Bob Li"].map(String::from)[..seats].to_vec();
        let mut position = Setup::position(&*game, &held[..seats * (1 + seed as usize % 9)], &[]);
        let mut setups = vec![
            Setup { plays: plays.clone(), ..dealt.clone() },
            Setup { plays: plays.clone(), names: names.clone(), ..dealt.clone() },
            Setup { plays: plays.clone(), ..Setup::holding(&*game, &plays, &[]) },
            dealt.clone(),
        ];
        if game.house().is_some() {
            position.leader = Seat::new(seed as usize % seats);
            setups[2] = Setup { names, ..position.clone() };
            position.name_trump(dealt.trump);
            setups.extend([position, Setup::position(&*game, &held[..seats], &held[30..32])]);
        }
        for setup in setups {
            let text = write::text(game, &setup, Hearts::UVA.into());
            assert!(plain::read(&text, &Hints::default()).is_ok(), "{text}");
            assert_same(&text);
        }
    }
}

#[test]
fn it_refuses_other_shapes() {
    let (game, cards) = (Game::new(0), names(&hearts(0)));
    for text in [
        "Left  Second left  Second right  Right  Dealer\n".to_owned() + &lines(&cards, 5, " "),
        game.by_rounds("第NUMBER轮：", "NAME出CARD ", "NAME赢得POINTS分"),
        clean(&game.deck) + &game.by_rounds("Round NUMBER\n", "NAME: CARD\n", "NAME wins"),
        format!("顺序：甲 乙 丙 丁\n{}", game.by_players("NAME CARDS")),
        format!("[Deal \"S:AKQJT98765432...\"]\n[Play \"E\"]\n{}", lines(&cards, 4, " ")),
        clean(&hearts(0))
            .replace('C', " ♣")
            .replace('D', " ♦")
            .replace('H', " ♥")
            .replace('S', " ♠"),
        labelled(&hearts(0), ROLES, 0, "NAME\nCARDS"),
        format!("{:?}", cards.chunks(10).collect::<Vec<_>>()),
        format!("No trump\n{}", clean(&hearts(0))),
        "4 of clubs\n".repeat(52) + &clean(&hearts(0)),
        POSITION.to_owned() + "Dealer leads",
    ] {
        let error = plain::read(&text, &Hints::default()).unwrap_err();
        assert_eq!(error.code(), "not-plain", "{text}");
    }
}

/// Games in every layout, and the lines that stand around them.
fn part() -> impl Strategy<Value = String> {
    const LINES: &[&str] = &[
        POSITION,
        "Trump: H\n",
        "Trump: 2C 3D\n",
        "Lead: Right\n",
        "Rules: players:4\n",
        "#\n",
        "\n",
        "Deck 2\n",
        "Some words\n",
        "甲 乙 丙 丁\n",
        "顺序：乙 甲 丁 丙\n",
        "Round 1\n",
        "Dealer leads\n",
        "Hearts are trumps\n",
        "先手：庄家左二\n",
        "First: Right\n",
        "No trump\n",
        "leader = 0\n",
        "0 1 2 3 4\n",
        "1\n",
        "In this deal of mine, spades are trumps.\n",
        "If no trump, discard\n",
        "Ann: AS\n",
        "The dealer plays AS, and then KS.\n",
        "Trick 1: QD AD 4C 9C KS\n",
    ];
    let game = (0..spoiling::LAYOUTS, 0..3u64)
        .prop_map(|(layout, index)| spoiling::write(layout, index).0);
    prop_oneof![3 => game, 3 => select(LINES).prop_map(String::from), 1 => scraps()]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(181),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn it_takes_any_layout_and_spelling((decks, text) in harmless()) {
        prop_assume!(entries(&text)[0] == found(decks[0]));
        assert_same(&text);
    }

    #[test]
    fn wild_text_gives_no_other_game(text in prop_oneof![wild(), any::<String>()]) {
        assert_no_other_game(&text);
    }

    #[test]
    fn mixed_layouts_give_no_other_game(parts in vec(part(), 1..5)) {
        assert_no_other_game(&parts.concat());
    }

    #[test]
    fn an_edit_gives_no_other_game(
        (first, second, inserted) in (part(), part(), prop_oneof![scraps(), select(&["", "\n", "\n\n"][..]).prop_map(String::from)]),
        (place, removed) in (any::<usize>(), 0..4usize),
    ) {
        let text = first + &second;
        let mut words: Vec<_> = text.split_inclusive([' ', '\n']).collect();
        let place = place % (words.len() + 1);
        words.splice(place..words.len().min(place + removed), [inserted.as_str()]);
        assert_no_other_game(&words.concat());
    }
}
