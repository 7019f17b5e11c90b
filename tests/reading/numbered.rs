//! Lines and columns that have numbers for names, and hands that are listed by suit.

use tricktable::cards::Deck;
use tricktable::format::read::{Hints, plain};
use tricktable::games::{Setup, Variant};

use crate::common::{POSITION, options};
use crate::hands::{ROLES, hand, labelled};
use crate::records::Game;
use crate::{assert_reads, clean, deck, entries, hearts, lines, names, only_error};

const FROM_0: [&str; 5] = ["0", "1", "2", "3", "4"];

fn spare(deck: &Deck) -> String {
    names(deck)[deck.len() - 2..].join(" ") + "\n"
}

fn setup(text: &str) -> Setup {
    options(&[("deal", text)]).setup().unwrap_or_else(|error| panic!("{text}\n{error}")).1
}

/// Checks that a text is asked about, and that the embed plays nothing. It gives each reading.
#[track_caller]
fn readings(text: &str, code: &str) -> Vec<Setup> {
    let error = only_error(text);
    assert_eq!(error.code(), code, "{text}");
    assert!(plain::read(text, &Hints::default()).is_err(), "{text}");
    let read = |offer: &tricktable::Offer| {
        options(&[("deal", text), (offer.option, &offer.value)]).setup().unwrap().1
    };
    error.offers.iter().map(read).collect()
}

#[test]
fn five_numbered_lines_of_ten_could_be_hands_or_a_deck() {
    let deck = hearts(0);
    for labels in [FROM_0, ["5", "1", "2", "3", "4"]] {
        for form in [
            "NAME: CARDS",
            "NAME CARDS",
            "NAME. CARDS",
            "[NAME] CARDS",
            "#NAME\tCARDS",
            "| NAME | CARDS |",
            "NAME = [CARDS]",
            "cards[NAME]: CARDS",
            "NAME:\nCARDS\n",
            "NAME: CARDS  // 10 cards",
            "[CARDS]",
            "CARDS (NAME)",
            "id NAME: CARDS",
            "i=NAME CARDS",
            "第NAME组：CARDS",
            "NAME: (10) CARDS",
            "NAME: CARDS sorted",
        ] {
            for first in [0, 1] {
                let (hands, dealer) = (labelled(&deck, labels, first, form), (5 - first) % 5);
                assert_eq!(readings(&hands, "no-dealer")[dealer].hands, setup(&clean(&deck)).hands);
                for key in ["", "Trump: ", "Left over: ", "Extra: "] {
                    let all = readings(&format!("{hands}{key}{}", spare(&deck)), "hands-or-deck");
                    assert_eq!((all.len(), all[dealer].deck), (6, Some(deck)));
                    assert_eq!(names(&all[5].deck.unwrap())[..10], hand(&deck, first));
                }
            }
        }
    }
}

#[test]
fn so_could_lines_whose_names_say_no_more() {
    let deck = hearts(0);
    for labels in [
        ["First", "Second", "Third", "Fourth", "Fifth"],
        ["一", "二", "三", "四", "五"],
        ["①", "②", "③", "④", "⑤"],
        ["1号", "2号", "3号", "4号", "5号"],
        ["1号玩家", "2号玩家", "3号玩家", "4号玩家", "5号玩家"],
        ["第1个人", "第2个人", "第3个人", "第4个人", "第5个人"],
        ["Hand"; 5],
        ["玩家"; 5],
    ] {
        let text = labelled(&deck, labels, 0, "NAME: CARDS") + &spare(&deck);
        let code = if ["First", "一", "①"].contains(&labels[0]) {
            "hands-or-deck"
        } else {
            "no-dealer"
        };
        assert_eq!(readings(&text, code)[0].deck, Some(deck));
    }
    let joined = labelled(&deck, FROM_0, 0, "NAME: 'CARDS',").replace('\n', " ") + &spare(&deck);
    assert_eq!(readings(&joined, "hands-or-deck")[0].deck, Some(deck));
    let mut lists: Vec<_> = (0..5).map(|seat| hand(&deck, seat)).collect();
    lists.push(names(&deck)[50..].to_vec());
    assert_eq!(readings(&format!("{lists:?}"), "hands-or-deck")[0].deck, Some(deck));
}

#[test]
fn circled_numbers_may_count_the_lines_of_a_deck() {
    let deck = hearts(0);
    let text: String = "①②③④"
        .chars()
        .zip(clean(&deck).lines())
        .map(|(sign, line)| format!("{sign}{line}\n"))
        .collect();
    assert_reads(&text, &[deck]);
}

#[test]
fn and_so_could_five_numbered_columns() {
    let deck = hearts(0);
    for heads in [
        "0 1 2 3 4\n",
        "seat 0 1 2 3 4\n",
        "1\t2\t3\t4\t5\n",
        "| 1 | 2 | 3 | 4 | 0 |\n|---|---|\n",
        "[0] [1] [2] [3] [4]\n",
    ] {
        let all = readings(&(heads.to_owned() + &lines(&names(&deck), 5, " ")), "hands-or-deck");
        assert_eq!([all[4].deck, all[5].deck], [Some(deck); 2]);
        assert_ne!(all[0].deck, Some(deck));
    }
}

#[test]
fn a_dealer_among_the_numbers_settles_it() {
    let deck = hearts(0);
    for first in 0..5 {
        let text = labelled(&deck, ["Dealer", "1", "2", "3", "4"], first, "NAME: CARDS");
        let named = labelled(&deck, FROM_0, first, "NAME: CARDS");
        for text in [text + &spare(&deck), named + &spare(&deck) + "Dealer: 0"] {
            assert_eq!(setup(&text), setup(&clean(&deck)), "{text}");
            assert!(plain::read(&text, &Hints::default()).is_err(), "{text}");
        }
    }
    let cut = POSITION.replace("Second left", "Second");
    assert_eq!(setup(&cut), setup(POSITION));
}

#[test]
fn each_numbered_game_is_asked_about_once() {
    let text = "0: AS 5H\n1: KD 2H\n2: AD 9H\n3: 2C QH\n4: 5C 3S\nTrump: C\nLead: 3\n";
    assert_eq!(readings(text, "no-dealer")[1].leader.index(), 2);
    assert_eq!(entries(&text.repeat(3)).len(), 3);
    let full = |index| labelled(&hearts(index), FROM_0, 0, "NAME: CARDS") + &spare(&hearts(index));
    let codes: Vec<_> =
        entries(&(full(0) + &full(1))).into_iter().map(|it| it.unwrap_err()).collect();
    assert_eq!(codes.iter().map(|error| error.code()).collect::<Vec<_>>(), ["hands-or-deck"; 2]);
}

#[test]
fn line_numbers_before_names_are_furniture() {
    let deck = hearts(0);
    let line = |seat: usize| {
        let (hand, name) = (hand(&deck, seat), ["Eve (dealer)", "Ann", "Bob", "Cy", "Dee"][seat]);
        format!("{name}: {}\n{}\n", hand[..5].join(" "), hand[5..].join(" "))
    };
    let text = (0..5).map(line).collect::<String>() + &spare(&deck);
    let numbered: String = (1..).zip(text.lines()).map(|(at, it)| format!("{at} {it}\n")).collect();
    assert_eq!(setup(&numbered), setup(&text));
}

#[test]
fn other_tables_are_asked_about_at_their_own_size() {
    let (game, cards) = (Game::new(0), names(&hearts(0)));
    let numbered = |text: &str| -> String {
        (1..).zip(text.lines()).map(|(at, line)| format!("{at}: {line}\n")).collect()
    };
    let shuffled = deck(Variant::HighCard, 0);
    let text = numbered(&game.by_players("CARDS")) + &spare(&shuffled);
    assert_eq!(only_error(&text).code(), "hands-or-deck");
    let text = numbered(&lines(&names(&shuffled)[..52], 13, " ")) + &spare(&shuffled);
    assert_eq!(readings(&text, "hands-or-deck")[1].deck, Some(shuffled));
    let text = numbered(&game.by_players("CARDS"));
    assert_eq!(options(&[("deal", &text), ("dealer", "0")]).setup().unwrap().1.plays, game.plays);
    assert_eq!(setup(&(clean(&game.deck) + &text)).plays, game.plays);
    let whist = "Rules: players:4\n".to_owned() + &numbered(&lines(&cards, 13, " "));
    assert_eq!(only_error(&whist).code(), "hands-or-deck");
    assert!(plain::read(&whist, &Hints::default()).is_err());
}

#[test]
fn numbers_that_count_lines_or_cards_leave_a_deck() {
    for game in Variant::ALL {
        let decks = [0, 1, 2].map(|index| deck(game, index));
        let all: Vec<_> = decks.iter().flat_map(names).collect();
        for (width, first) in (1..=26).flat_map(|width| [(width, 0), (width, 1)]) {
            let numbered = |cards: &[&str]| -> String {
                let line = |(at, line): (usize, &[&str])| format!("{at}: {}\n", line.join(" "));
                (first..).zip(cards.chunks(width)).map(line).collect()
            };
            assert_reads(&numbered(&all), &decks);
            assert_reads(&decks.map(|deck| numbered(&names(&deck))).concat(), &decks);
        }
    }
    let (deck, cards) = (hearts(0), names(&hearts(0)));
    assert_reads(&("1 2 3 4\n".to_owned() + &lines(&cards, 4, " ")), &[deck]);
    assert_reads(&lines(&cards, 10, " "), &[deck]);
    let row = |(at, line): (usize, &[&str])| format!("Row {at}: {}\n", line.join(" "));
    let rows: String = (1..).zip(cards[..50].chunks(10)).map(row).collect();
    assert_reads(&(rows + &spare(&deck)), &[deck]);
}

/// A hand with each suit's sign once, and then its ranks.
fn by_suit(hand: &[&str], signs: [&str; 4], between: &str) -> String {
    let suit = |(letter, sign): (char, &str)| {
        let ranks: Vec<_> =
            hand.iter().filter(|card| card.ends_with(letter)).map(|card| &card[..1]).collect();
        format!("{sign}{} ", if ranks.is_empty() { "-".into() } else { ranks.join(between) })
    };
    "SHDC".chars().zip(signs).map(suit).collect()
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
                let line = |seat| by_suit(&hand(&deck, seat), signs, between).replace('T', ten);
                let text: String =
                    (0..5).map(|seat| format!("{}: {}\n", ROLES[seat], line(seat))).collect();
                assert_eq!(setup(&text).hands, setup(&clean(&deck)).hands, "{text}");
                assert!(plain::read(&text, &Hints::default()).is_err(), "{text}");
            }
        }
    }
}

#[test]
fn hands_by_suit_are_never_a_deck() {
    let line = |hand: &[&str]| by_suit(hand, ["♠", "♥", "♦", "♣"], "") + "\n";
    let text: String = names(&hearts(0)).chunks(13).map(line).collect();
    assert_eq!(only_error(&text).code(), "by-suit");
}

#[test]
fn a_diagram_with_a_line_for_each_suit_gives_its_hands_or_says_so() {
    for deck in (0..60).map(hearts) {
        let diagram = |seat| {
            format!(
                "{}{}\n",
                ROLES[seat],
                by_suit(&hand(&deck, seat), ["\n♠ ", "\n♥ ", "\n♦ ", "\n♣ "], "")
            )
        };
        let text: String = (0..5).map(diagram).collect();
        match &entries(&text)[0] {
            Ok(found) => assert_eq!(found.setup().hands, setup(&clean(&deck)).hands),
            Err(error) => assert_eq!(error.code(), "by-suit", "{text}"),
        }
    }
}
