//! Hands by seat, and positions.

use tricktable::cards::Deck;
use tricktable::games::{Seat, Setup, Variant};

use crate::common::{POSITION, options, replay};
use crate::{
    assert_reads, clean, describe, entries, hearts, lines, names, only_error, outcomes, read, slot,
};

pub const ROLES: [&str; 5] = ["Dealer", "Left", "Second left", "Second right", "Right"];

/// A seat's cards, in the order dealt.
pub fn hand(deck: &Deck, seat: usize) -> Vec<&'static str> {
    names(deck)[..50].iter().skip((seat + 4) % 5).step_by(5).copied().collect()
}

/// A line for each seat, starting with seat `first`.
pub fn labelled(deck: &Deck, labels: [&str; 5], first: usize, form: &str) -> String {
    let line = |seat: usize| {
        form.replace("CARDS", &hand(deck, seat).join(" ")).replace("NAME", labels[seat]) + "\n"
    };
    (first..first + 5).map(|seat| line(seat % 5)).collect()
}

/// Checks the hands of one deck, and of three in a row.
#[track_caller]
fn assert_hands(write: impl Fn(&Deck) -> String) {
    for count in [1, 3] {
        let decks: Vec<_> = (0..count).map(hearts).collect();
        let text: String = decks.iter().map(&write).collect();
        let summary = |setup: Setup| {
            (setup.hands, setup.trump, setup.leader, setup.deck.map(|deck| deck[..50].to_vec()))
        };
        let read: Vec<_> = entries(&text)
            .into_iter()
            .map(|entry| entry.ok().map(|it| summary(it.setup())))
            .collect();
        let due: Vec<_> = decks
            .iter()
            .map(|&deck| Some(summary(Setup::dealt(&*Variant::HEARTS, deck))))
            .collect();
        assert!(read == due, "{text}\ngave\n{}", describe(&entries(&text)));
    }
}

#[test]
fn a_label_may_stand_before_after_or_over_its_cards() {
    for form in [
        "NAME: CARDS",
        "NAME CARDS",
        "CARDS  NAME",
        "CARDS  // NAME",
        "NAME\nCARDS",
        "**NAME**\n\nCARDS\n",
        "| NAME | `CARDS` | 22 |",
        "\"NAME\": [CARDS],",
        "<tr><th>NAME</th><td>CARDS</td></tr>",
    ] {
        for first in [0, 1, 3] {
            assert_hands(|deck| labelled(deck, ROLES, first, form));
            assert_hands(|deck| {
                format!(
                    "{}Trump: {}\n\n",
                    labelled(deck, ROLES, first, form),
                    names(deck)[50..].join(" ")
                )
            });
        }
    }
    assert_hands(|deck| labelled(deck, ROLES, 0, "NAME: CARDS;").replace('\n', " ") + "\n");
}

#[test]
fn a_label_may_head_a_column() {
    let heads = ["Dealer's left", "Second left", "Second right", "Dealer's right", "Dealer"];
    for between in ["\t", ",", " | ", "   "] {
        assert_hands(|deck| heads.join(between) + "\n" + &lines(&names(deck), 5, between));
    }
}

#[test]
fn the_products_own_names_work_in_every_language() {
    for language in std::fs::read_dir("locales").unwrap() {
        let file = std::fs::read(language.unwrap().path().join("table.json")).unwrap();
        let templates: serde_json::Value = serde_json::from_slice(&file).unwrap();
        let word = |code: &str| templates[code].as_str().unwrap();
        for rules in ["players:3", "players:4", "players:5"] {
            let game =
                Variant::Hearts(rules.parse::<tricktable::games::HouseRules>().unwrap().into());
            let cards = ["2C", "3C", "4C", "5C", "6C"];
            let line =
                |seat: Seat| format!("{}: {}\n", word(&game.role(seat).code), cards[seat.index()]);
            let mut text: Vec<_> = Seat::all(game.seats()).map(line).collect();
            text.reverse();
            let text = format!("{}{}: {}", text.concat(), word("title.trump"), word("suit.H"));
            let setup = read(&text, &[("rules", rules)]).unwrap();
            assert!(Seat::all(game.seats()).all(|seat| game.pack().names_of(setup.hands.of(seat)) == [cards[seat.index()]]));
            assert_eq!((setup.trump.name(), setup.names.len()), ("H", 0), "{text}");
        }
    }
}

#[test]
fn one_dealer_seats_the_others_clockwise() {
    for labels in [
        ["Dealer", "Player 1", "Player 2", "Player 3", "Player 4"],
        ["Eve (dealer)", "Ann", "Bob", "Cy", "Dee"],
    ] {
        (0..5).for_each(|first| assert_hands(|deck| labelled(deck, labels, first, "NAME: CARDS")));
    }
    let text = labelled(&hearts(0), ["Eve (dealer)", "Ann", "Bob", "Cy", "Dee"], 2, "NAME: CARDS");
    assert_eq!(read(&text, &[]).unwrap().names, ["Eve", "Ann", "Bob", "Cy", "Dee"]);
}

#[test]
fn four_hands_need_four_players() {
    let cards = names(&hearts(0));
    let points = ["North", "East", "South", "West"];
    let text: String = points
        .iter()
        .zip(cards.chunks(13))
        .map(|(name, hand)| format!("{name}: {}\n", hand.join(" ")))
        .collect();
    let error = only_error(&text);
    assert_eq!((error.code(), &*error.offers[0].value), ("other-table", "players:4"));
    let setup = read(&(text + "Dealer: North"), &[("rules", "players:4")]).unwrap();
    assert_eq!(
        (setup.names, setup.turned_up),
        (points.map(String::from).into(), vec![hearts(0)[12]])
    );
}

#[test]
fn a_position_scores_only_the_cards_in_its_hands() {
    assert_eq!(replay(&options(&[("deal", POSITION)])).scores().to_vec(5), [0, 0, 0, 0, 29]);
}

#[test]
fn a_faulty_position_gets_a_message_that_names_the_fault() {
    for (from, to, code, line) in [
        ("Trump: C", "", "no-trump-given", 1),
        ("QD 3H", "QD", "unequal-hands", 2),
        ("4C JH", "4C 7H", "held-twice", 4),
        ("4C JH", "4C JX", "unknown-card", 4),
        ("Trump: C", "Trump: AD 2C", "held-twice", 6),
        ("Trump: C", "Trump: C\nLead: Zoe", "unknown-lead", 7),
        ("Second right:   4C JH\n", "", "hand-count", 1),
        ("Second right", "Opposite", "wrong-seat", 4),
    ] {
        let error = only_error(&POSITION.replace(from, to));
        assert_eq!((error.code(), error.span.unwrap().line), (code, line));
    }
    let error = only_error(&POSITION.replace("QD 3H", "QD"));
    assert_eq!((slot(&error, "count"), slot(&error, "size")), (&1usize.into(), &2usize.into()));
    assert_eq!(
        read(&POSITION.replace("Trump: C", ""), &[("trump", "D")]).unwrap().trump.name(),
        "D"
    );
}

#[test]
fn the_game_settles_a_text_that_could_be_either() {
    let text = "Player 1: 5C 2D\nPlayer 2: 6C 3D\nPlayer 3: 7C 4D\nPlayer 4: 8C 9D";
    assert_eq!(only_error(text).code(), "either-game");
    assert_eq!(read(text, &[("game", "high-card")]).unwrap().plays.len(), 8);
    assert_eq!(read(text, &[("game", "hearts")]).unwrap_err().code(), "other-table");
}

#[test]
fn hands_that_repeat_the_deck_above_them_are_the_same_game() {
    let deck = hearts(0);
    assert_reads(
        &format!("{}\nIt deals:\n{}", clean(&deck), labelled(&deck, ROLES, 0, "NAME: CARDS")),
        &[deck],
    );
}

#[test]
fn no_word_is_looked_for_inside_a_name() {
    let deck = hearts(0);
    for players in [
        ["王胜", "庄明", "左宗", "李主将", "赵出"],
        ["Dealers", "O'Neil", "Lefty", "Mary-Ann", "de Wright"],
    ] {
        for form in ["NAME: CARDS", "NAME的牌：CARDS", "NAME's hand (10 cards): CARDS"] {
            let hands = labelled(&deck, players, 2, form);
            assert_eq!(outcomes(&hands), ["no-dealer"], "{hands}");
            let setup = read(&format!("{hands}Dealer: {}", players[0]), &[]).unwrap();
            assert_eq!(setup.names, players);
            assert_eq!(setup.hands, read(&clean(&deck), &[]).unwrap().hands);
        }
    }
}

#[test]
fn a_hand_may_be_a_sentence_or_go_on_over_lines() {
    let sentence = |line: &str| match line.split_whitespace().collect::<Vec<_>>()[..] {
        ["Trump:", _] => "Clubs are trumps.".into(),
        [ref label @ .., one, other] => {
            format!("{} holds {one} and {other}.\n", label.join(" ").replace(':', ""))
        }
        _ => String::new(),
    };
    assert_eq!(read(&POSITION.lines().map(sentence).collect::<String>(), &[]), read(POSITION, &[]));
    assert_hands(|deck| {
        (0..5)
            .map(|seat| format!("{}:\n{}", ROLES[seat], lines(&hand(deck, seat), 5, " ")))
            .collect()
    });
}

#[test]
fn hands_may_be_listed_by_suit() {
    for deck in (0..40).map(hearts) {
        for signs in [
            ["♠", "♥", "♦", "♣"],
            ["♠ ", "♥\u{FE0F} ", "♦ ", "♣ "],
            ["黑桃：", "红桃：", "方块：", "梅花："],
            ["S:", "H:", "D:", "C:"],
        ] {
            for (between, ten) in [("", "T"), ("", "10"), (" ", "10"), (",", "T")] {
                let suit = |seat, (letter, sign): (char, &str)| {
                    let own = hand(&deck, seat).into_iter().filter(|card| card.ends_with(letter));
                    let ranks: Vec<_> = own.map(|card| card[..1].replace('T', ten)).collect();
                    format!(
                        "{sign}{} ",
                        if ranks.is_empty() { "-".into() } else { ranks.join(between) }
                    )
                };
                let line =
                    |seat| "SHDC".chars().zip(signs).map(|it| suit(seat, it)).collect::<String>();
                let text: String =
                    (0..5).map(|seat| format!("{}: {}\n", ROLES[seat], line(seat))).collect();
                assert_eq!(
                    read(&text, &[]).map(|it| it.hands),
                    read(&clean(&deck), &[]).map(|it| it.hands),
                    "{text}"
                );
            }
        }
    }
}
