//! Whole packs whose words say that they are not in dealing order.

use tricktable::cards::Deck;
use tricktable::format::read::{Hints, plain};
use tricktable::games::Variant;

use crate::common::options;
use crate::hands::{ROLES, hand, labelled};
use crate::records::Game;
use crate::{assert_reads, clean, deck, entries, hearts, lines, names, only_error};

const FROM_0: [&str; 5] = ["0", "1", "2", "3", "4"];

fn spare(deck: &Deck) -> String {
    format!("Left over: {}\n", names(deck)[deck.len() - 2..].join(" "))
}

/// Checks that neither reader plays a text, also after a good deck, and that it can be forced.
#[track_caller]
fn assert_doubted(game: Variant, text: &str, code: &str) {
    let error = only_error(text);
    assert_eq!(error.code(), code, "{text}");
    assert!(plain::read(text, &Hints::default()).is_err(), "{text}");
    let offer = error.offers.last().unwrap();
    assert!(options(&[("deal", text), (offer.option, &offer.value)]).setup().is_ok(), "{text}");
    let good = clean(&deck(game, 9));
    let read = entries(&format!("{good}\n{text}\n{good}"));
    assert_eq!(read.iter().map(Result::is_ok).collect::<Vec<_>>(), [true, false, true], "{text}");
}

#[test]
fn hands_whose_names_cannot_be_made_out_are_no_deck() {
    let deck = hearts(0);
    for form in [
        "main.cpp:42 hand[NAME] = CARDS",
        "After sorting, player NAME has: CARDS",
        "[调试] 玩家NAME的手牌：CARDS",
        "Player{name='NAME', hand=[CARDS], score=0}",
        "Player NAME\nScore: 0\nCards: CARDS\n",
        "deck[NAME]: CARDS",
    ] {
        let text = labelled(&deck, FROM_0, 0, form) + &spare(&deck);
        assert_doubted(Variant::HEARTS, &text, "whose-cards");
    }
    let one_by_one: String = (0..5)
        .flat_map(|seat| {
            hand(&deck, seat).into_iter().map(move |card| format!("Player {seat},{card}\n"))
        })
        .collect();
    assert_doubted(Variant::HEARTS, &(one_by_one + &spare(&deck)), "whose-cards");
}

#[test]
fn nor_are_lines_of_a_hand_each_under_a_title_that_says_so() {
    for game in Variant::ALL {
        let deck = deck(game, 0);
        let rows = lines(&names(&deck), game.hand_size(), " ");
        for title in ["Hands:", "各家手牌："] {
            assert_doubted(game, &format!("{title}\n{rows}"), "whose-cards");
        }
        assert_reads(&format!("The players' hands come from this.\nDeck:\n{rows}"), &[deck]);
    }
}

/// The hands of a deck, each as `write` gives it from its seat and its cards, and then the spare cards.
fn printed(deck: &Deck, write: impl Fn(usize, Vec<&str>) -> String) -> String {
    let hands: String = (0..5).map(|seat| write(seat, hand(deck, seat))).collect();
    hands + &names(deck)[50..].join(" ") + "\n"
}

#[test]
fn five_lines_of_ten_need_a_title_that_speaks_of_a_deck_or_none() {
    let deck = hearts(0);
    let rows = printed(&deck, |_, cards| cards.join(" ") + "\n");
    for title in [
        "After dealing:",
        "players:",
        "发牌结果：",
        "These are the hands that my program prints for the sample",
        "我的程序发完牌以后每个人手里的牌是这样的：",
    ] {
        assert_doubted(Variant::HEARTS, &format!("{title}\n{rows}"), "whose-cards");
    }
    for title in ["", "Case 1", "Dealer's deck", "Why do I get a wrong answer with this?"] {
        assert_reads(&format!("{title}\n{}", lines(&names(&deck), 10, " ")), &[deck]);
    }
}

#[test]
fn hands_may_be_told_apart_by_marks_alone() {
    for (before, after) in [("", "\n-----\n"), ("", "\n\n"), ("10\n", "\n"), ("10 ", "\n")] {
        let text = printed(&hearts(0), |_, cards| [before, &cards.join(" "), after].concat());
        assert_doubted(Variant::HEARTS, &text, "whose-cards");
    }
    let barred = printed(&hearts(0), |_, cards| cards.join(" ") + " | ");
    let sorted = printed(&hearts(0), |_, mut cards| {
        cards.sort_by_key(|card| &card[1..]);
        cards.join(" ") + "\n"
    });
    for text in [barred, sorted] {
        let read = entries(&[&text, &clean(&hearts(1)), &text, "\n#\n\n\n\n\n\n"].concat());
        let codes: Vec<_> = read.iter().map(|it| it.as_ref().err().map(|it| it.code())).collect();
        assert_eq!(codes, [Some("whose-cards"), None, Some("whose-cards")], "{text}");
    }
}

#[test]
fn or_by_what_stands_beside_each_card() {
    for form in ["p[SEAT][PLACE]=CARD", "NAME has CARD", "SEAT CARD", "PLACE. CARD", "CARD -> NAME"]
    {
        let text = printed(&hearts(0), |seat, cards| {
            let form = form.replace("SEAT", FROM_0[seat]);
            let form = form.replace("NAME", ["Ann", "Bob", "Cy", "Di", "Ed"][seat]) + "\n";
            let line = |(place, card): (u8, _)| {
                form.replace("PLACE", &place.to_string()).replace("CARD", card)
            };
            (0..).zip(cards).map(line).collect()
        });
        assert_doubted(Variant::HEARTS, &text, "whose-cards");
    }
}

#[test]
fn hands_under_the_deck_that_deals_them_add_nothing() {
    let (first, next) = (hearts(0), hearts(1));
    for form in ["", "SEAT: ", "Player SEAT: "] {
        let rows = printed(&first, |seat, cards| {
            form.replace("SEAT", FROM_0[seat]) + &cards.join(" ") + "\n"
        });
        assert_reads(&[clean(&first), rows, clean(&next)].concat(), &[first, next]);
    }
}

#[test]
fn a_prompt_on_every_line_or_a_round_for_a_title_leaves_a_deck_whole() {
    let deck = hearts(0);
    for width in [1, 4, 5, 10, 13] {
        let text = lines(&names(&deck), width, " ");
        for prompt in ["echo ", "输入> "] {
            assert_reads(
                &text.lines().map(|line| [prompt, line, "\n"].concat()).collect::<String>(),
                &[deck],
            );
        }
        if width != 10 {
            assert_reads(&format!("Round 1\n{text}"), &[deck]);
            assert_reads(&format!("Hand 3\n{text}"), &[deck]);
        }
    }
}

#[test]
fn an_array_with_a_line_more_than_there_are_players_is_a_deck() {
    for game in Variant::ALL {
        let deck = deck(game, 0);
        let rows = lines(&names(&deck), game.hand_size(), " ");
        let line = |(index, line): (u8, _)| format!("a[{index}] = {line}\n");
        assert_reads(&(0..).zip(rows.lines()).map(line).collect::<String>(), &[deck]);
    }
}

#[test]
fn a_title_that_speaks_of_dealing_may_be_over_hands() {
    let rows = printed(&hearts(0), |_, cards| cards.join(" ") + "\n");
    assert_eq!(only_error(&format!("Deal result:\n{rows}")).code(), "whose-cards");
}

#[test]
fn a_deck_whose_suits_are_lost_does_not_vanish() {
    let (good, cards) = (clean(&hearts(1)), names(&hearts(0)));
    for suit in ["?", "\\clubsuit", "$\\clubsuit$"] {
        let spoilt: Vec<_> = cards.iter().map(|card| [&card[..1], suit].concat()).collect();
        let text: String = spoilt.chunks(13).map(|line| line.join(" ") + "\n").collect();
        let read = entries(&format!("{good}\n{text}\n{good}"));
        let codes: Vec<_> = read.iter().map(|it| it.as_ref().err().map(|it| it.code())).collect();
        assert_eq!(codes, [None, Some("unknown-card"), None], "{text}");
    }
}

#[test]
fn a_position_under_a_round_s_title_does_not_vanish() {
    let position = crate::common::POSITION;
    assert!(entries(&format!("Round 1\n{position}")) == entries(position));
}

#[test]
fn the_order_of_play_may_have_a_line_for_each_player() {
    let record = Game::new(0).by_players("NAME CARDS");
    let expected = entries(&format!("顺序：丁 甲 丙 乙\n{record}"));
    assert!(expected != entries(&record));
    for (title, form) in
        [("顺序：\n", "NAME"), ("抽签结果：\n", "N. NAME"), ("", "第N个出牌：NAME")]
    {
        let line =
            |(at, name): (u8, _)| form.replace("NAME", name).replace('N', &at.to_string()) + "\n";
        let order: String = (1..).zip(["丁", "甲", "丙", "乙"]).map(line).collect();
        assert!(entries(&format!("{title}{order}{record}")) == expected, "{title}{order}");
        assert!(
            plain::read(&format!("{title}{order}{record}"), &Hints::default()).is_err(),
            "{order}"
        );
    }
}

#[test]
fn a_hand_may_wrap_under_its_name() {
    let deck = hearts(0);
    let hands = printed(&deck, |seat, cards| {
        format!("{}:\n{}", ["Ann", "Bob", "Cy", "Di", "Ed"][seat], lines(&cards, 5, " "))
    });
    let read = entries(&(hands + "Dealer: Ann\n"));
    assert!(read.len() == 1 && read[0].as_ref().unwrap().setup().deck == Some(deck));
}

#[test]
fn lines_under_a_shuffle_are_its_play_if_each_has_a_card_of_every_hand() {
    let (pack, shuffle) = (Variant::HighCard.pack(), deck(Variant::HighCard, 0));
    let plays: Vec<_> = shuffle[..52].chunks(4).rev().flatten().copied().collect();
    let rounds = |heading: &str, between| -> String {
        let round = |(number, cards): (u8, &[_])| {
            heading.replace("NUMBER", &number.to_string()) + &pack.names(cards).join(between) + "\n"
        };
        (1..).zip(plays.chunks(4)).map(round).collect()
    };
    let hand = |seat| plays.iter().copied().skip(seat).step_by(4).collect::<Vec<_>>();
    let rows: String = (0..4).map(|seat| pack.names(&hand(seat)).join(" ") + "\n").collect();
    let left = names(&shuffle)[52..].join(" ") + "\n";
    for play in
        [rounds("", " "), rounds("", " vs "), rounds("第NUMBER次：", " "), rounds("NUMBER. ", " ")]
    {
        let text = format!("顺序：丙 甲 丁 乙\n洗牌：\n{}{play}{left}", clean(&shuffle));
        let read = entries(&text);
        let setup = read[0].as_ref().unwrap().setup();
        assert!(read.len() == 1 && setup.plays == plays, "{text}");
        assert_eq!(setup.names, ["丙", "甲", "丁", "乙"]);
        assert!(plain::read(&text, &Hints::default()).is_err(), "{text}");
    }
    for play in [rounds("", " "), rounds("", " vs "), rows.clone()] {
        for left in ["", &left] {
            let text = [&clean(&shuffle), &play, left].concat();
            let read = entries(&text);
            assert!(read.len() == 1 && read[0].as_ref().unwrap().setup().plays == plays, "{text}");
            assert!(plain::read(&text, &Hints::default()).is_err(), "{text}");
        }
    }
    assert_doubted(Variant::HighCard, &format!("顺序：丙 甲 丁 乙\n{rows}{left}"), "whose-cards");
    assert_reads(&format!("顺序：丙 甲 丁 乙\n打乱后的牌：\n{}", clean(&shuffle)), &[shuffle]);
}

#[test]
fn decks_of_four_to_a_line_are_not_the_play_of_one_another() {
    let decks: Vec<_> =
        (0..200).map(|index| deck(Variant::HighCard, index / 2 * 2 + index % 3)).collect();
    for (prompt, between) in [("", ""), ("", "\n"), ("", "Case\n"), ("echo ", "")] {
        let line = |cards: &[&str]| [prompt, &cards.join(" "), "\n"].concat();
        let write = |deck| names(deck).chunks(4).map(line).collect::<String>() + between;
        let text: String = decks.iter().map(write).collect();
        assert_reads(&text, &decks);
    }
}

#[test]
fn a_logger_s_prefix_hides_no_name() {
    let deck = hearts(0);
    let read = entries(&(labelled(&deck, ROLES, 0, "[DEBUG] NAME: CARDS") + &spare(&deck)));
    assert_eq!(read[0].as_ref().unwrap().setup().deck, Some(deck));
}

#[test]
fn lines_of_a_card_for_each_player_may_be_the_play() {
    let game = Variant::HighCard;
    let deck = deck(game, 0);
    let rounds = lines(&names(&deck)[..52], 4, " ");
    for rounds in [rounds.replace('\n', " 赢家：丁\n"), format!("出牌：\n{rounds}")] {
        assert_doubted(game, &(rounds + &spare(&deck)), "play-or-deck");
    }
    assert_reads(&lines(&names(&deck), 4, " "), &[deck]);
}

#[test]
fn rounds_under_hands_are_the_play_whatever_they_are_called() {
    let game = Game::new(0);
    let sorted = |seat| {
        Variant::HighCard.pack().sorted(game.plays.iter().copied().skip(seat).step_by(4).collect())
    };
    let hands: String = (0..)
        .zip("甲乙丙丁".chars())
        .map(|(seat, name)| format!("{name}：{}\n", sorted(seat).join(" ")))
        .collect();
    for heading in ["第NUMBER次出牌：", "第NUMBER局：", "第NUMBER把 ", "Play NUMBER: ", "NUMBER. "]
    {
        let round = |(number, cards): (u8, &[_])| {
            let cards = Variant::HighCard.pack().names(cards).join(" ");
            heading.replace("NUMBER", &number.to_string()) + &cards + "\n"
        };
        let text = hands.clone() + &(1..).zip(game.plays.chunks(4)).map(round).collect::<String>();
        let read = entries(&text);
        assert!(read.len() == 1 && read[0].as_ref().unwrap().setup().plays == game.plays, "{text}");
        assert!(plain::read(&text, &Hints::default()).is_err(), "{text}");
    }
}

#[test]
fn the_last_two_cards_may_stand_first() {
    let deck = hearts(0);
    let cards = names(&deck);
    for key in ["Trump: ", "last two: ", "最后两张："] {
        let text = format!("{key}{}\n{}", cards[50..].join(" "), lines(&cards[..50], 13, " "));
        assert_reads(&text, &[deck]);
        assert!(plain::read(&text, &Hints::default()).is_err(), "{text}");
    }
}

#[test]
fn or_under_hands_on_a_line_each() {
    let (deck, cards) = (hearts(0), names(&hearts(0)));
    let hands = labelled(&deck, ROLES, 0, "NAME: CARDS");
    let read = entries(&format!("{hands}\"trump\": [\n{},\n{}\n]", cards[50], cards[51]));
    assert!(read.len() == 1 && read[0].as_ref().unwrap().setup().deck == Some(deck));
}

#[test]
fn cards_that_are_numbered_down_columns_are_not_read_across() {
    let cards = names(&hearts(0));
    let grid = |depth: usize, place: fn(usize, usize, usize) -> usize| -> String {
        let cell = |at: usize| format!("{}. {}", at + 1, cards[at]);
        let line =
            |row| (0..52 / depth).map(|column| cell(place(row, column, depth))).collect::<Vec<_>>();
        (0..depth).map(|row| line(row).join("   ") + "\n").collect()
    };
    for depth in [26, 13] {
        assert_doubted(
            Variant::HEARTS,
            &grid(depth, |row, column, depth| column * depth + row),
            "down-columns",
        );
        assert_reads(&grid(depth, |row, column, depth| row * (52 / depth) + column), &[hearts(0)]);
    }
}

#[test]
fn a_deck_may_be_spelt_out_in_english() {
    let ranks = "two three four five six seven eight nine ten jack queen king ace";
    let spell = |card: &str, form: &str| {
        let rank = ranks.split(' ').nth("23456789TJQKA".find(&card[..1]).unwrap()).unwrap();
        let suit = ["clubs", "diamonds", "hearts", "spades"]["CDHS".find(&card[1..]).unwrap()];
        form.replace("RANK", rank).replace("SUIT", suit)
    };
    for form in ["RANK of SUIT\n", "RANK_SUIT "] {
        let text: String = names(&hearts(0)).iter().map(|card| spell(card, form)).collect();
        assert_reads(&text, &[hearts(0)]);
        assert_reads(&text.to_uppercase(), &[hearts(0)]);
    }
}
