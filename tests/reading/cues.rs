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
