//! Texts that could mean several things: what is asked, and what each answer gives.

use tricktable::cards::Deck;
use tricktable::games::Setup;

use crate::common::{POSITION, SAMPLE};
use crate::hands::{hand, labelled};
use crate::records::Game;
use crate::{assert_reads, clean, deck, entries, hearts, lines, names, only_error, outcomes, read};

const FROM_0: [&str; 5] = ["0", "1", "2", "3", "4"];

fn spare(deck: &Deck) -> String {
    names(deck)[deck.len() - 2..].join(" ") + "\n"
}

/// Checks that a text is asked about, also between good decks, and gives the reading of each offer.
#[track_caller]
fn readings(text: &str, code: &str) -> Vec<Setup> {
    let error = only_error(text);
    assert_eq!(error.code(), code, "{text}");
    let read = |offer: &tricktable::Offer| read(text, &[(offer.option, &offer.value)]).unwrap();
    error.offers.iter().map(read).collect()
}

/// The hands of a deck, each as `write` gives it from its seat and its cards, and the spare cards.
fn printed(deck: &Deck, write: impl Fn(usize, Vec<&str>) -> String) -> String {
    (0..5).map(|seat| write(seat, hand(deck, seat))).collect::<String>() + &spare(deck)
}

#[test]
fn a_break_after_every_hands_worth_may_part_hands() {
    let deck = hearts(0);
    for form in [
        "CARDS\n",
        "CARDS\n\n",
        "CARDS\n-----\n",
        "CARDS | ",
        "CARDS\t",
        "[CARDS], ",
        "10\nCARDS\n",
        "SEAT: CARDS\n",
        "#SEAT\tCARDS\n",
        "| SEAT | CARDS |\n",
        "CARDS -> SEAT\n",
        "- CARDS\n",
        "Hand: CARDS\n",
        "Row SEAT: CARDS\n",
    ] {
        let text = printed(&deck, |seat, cards| {
            form.replace("CARDS", &cards.join(" ")).replace("SEAT", FROM_0[seat])
        });
        let [as_deck, as_hands] = &readings(&text, "hands-or-deck")[..] else { panic!("{text}") };
        assert_eq!(names(&as_deck.deck.unwrap())[..10], hand(&deck, 0), "{text}");
        assert_eq!(as_hands.deck, Some(deck), "{text}");
        let good = clean(&hearts(9));
        assert_eq!(
            outcomes(&format!("{good}\n{text}\n{good}")),
            ["ok", "hands-or-deck", "ok"],
            "{text}"
        );
    }
}

#[test]
fn the_spare_cards_may_come_before_the_rows() {
    let deck = hearts(0);
    let rows: String = (0..5).map(|seat| hand(&deck, seat).join(" ") + "\n").collect();
    assert_eq!(
        readings(&(spare(&deck) + &rows), "hands-or-deck")[1].hands,
        read(&clean(&deck), &[]).unwrap().hands
    );
}

#[test]
fn a_few_bare_rows_may_be_a_position() {
    let bare: String = POSITION
        .lines()
        .map(|line| {
            line.replace("Trump: ", "Trump:\t").split(": ").last().unwrap().trim().to_owned() + "\n"
        })
        .collect();
    assert_eq!(only_error(&bare).code(), "hands-or-deck");
    assert_eq!(read(&bare, &[("as", "hands")]), read(POSITION, &[]));
}

#[test]
fn saying_who_deals_makes_numbered_rows_hands() {
    let deck = hearts(0);
    for first in 0..5 {
        let text = labelled(&deck, FROM_0, first, "NAME: CARDS") + &spare(&deck) + "Dealer: 0";
        assert_eq!(read(&text, &[]).unwrap().deck, Some(deck), "{text}");
    }
}

#[test]
fn a_labelled_break_after_every_tricks_worth_may_part_tricks() {
    let (game, deck) = (Game::new(0), hearts(0));
    let text = game.by_rounds("NUMBER: ", "CARD ", "") + &game.leftover();
    assert_eq!(readings(&text, "play-or-deck")[2].plays, game.plays);
    let columns = format!("One column each:\n{}", lines(&names(&deck), 5, " "));
    let all = readings(&columns, "play-or-deck");
    assert_eq!(all[0].deck, Some(deck));
    assert_eq!(all[1].hands.of(Default::default()), all[0].hands.of("1".parse().unwrap()));
    assert_reads(&lines(&names(&deck), 5, " "), &[deck]);
}

#[test]
fn what_stands_beside_each_card_may_be_its_owner() {
    for form in ["p[SEAT][PLACE]=CARD", "NAME has CARD", "SEAT CARD", "PLACE. CARD", "CARD -> NAME"]
    {
        let text = printed(&hearts(0), |seat, cards| {
            let form = form
                .replace("SEAT", FROM_0[seat])
                .replace("NAME", ["Ann", "Bob", "Cy", "Di", "Ed"][seat])
                + "\n";
            (0..)
                .zip(cards)
                .map(|(place, card): (u8, _)| {
                    form.replace("PLACE", &place.to_string()).replace("CARD", card)
                })
                .collect()
        });
        assert_eq!(readings(&text, "whose-cards")[1].deck, Some(hearts(0)), "{text}");
    }
}

#[test]
fn cards_that_are_numbered_down_columns_are_not_read_across() {
    let cards = names(&hearts(0));
    let grid = |place: fn(usize, usize) -> usize| -> String {
        let cell = |at: usize| format!("{}. {}", at + 1, cards[at]);
        (0..26).map(|row| format!("{}  {}\n", cell(place(row, 0)), cell(place(row, 1)))).collect()
    };
    assert_eq!(only_error(&grid(|row, column| column * 26 + row)).code(), "whose-cards");
    assert_reads(&grid(|row, column| row * 2 + column), &[hearts(0)]);
}

#[test]
fn only_the_judges_layout_may_have_an_order_that_no_shuffle_gives() {
    let sorted = printed(&hearts(0), |_, mut cards| {
        cards.sort_by_key(|card| &card[1..]);
        cards.join(" ") + " "
    });
    assert_eq!(
        readings(&sorted, "not-shuffled")[1].hands,
        read(&clean(&hearts(0)), &[]).unwrap().hands
    );
    for game in crate::GAMES {
        let ordered = Deck::ordered(game.pack());
        assert_reads(&format!("Hands:\n{}", clean(&ordered)).repeat(30), &[ordered; 30]);
        assert_eq!(only_error(&clean(&ordered).replace(' ', ",")).code(), "not-shuffled");
    }
}

#[test]
fn numbers_that_only_count_leave_a_deck() {
    for game in crate::GAMES {
        let decks = [0, 1, 2].map(|index| deck(game, index));
        for (width, first) in
            [1, 2, 3, 6, 8, 12, 26].into_iter().flat_map(|width| [(width, 0), (width, 1)])
        {
            let numbered = |deck: &Deck| -> String {
                let line = |(at, line): (usize, &[&str])| format!("{at}: {}\n", line.join(" "));
                (first..).zip(names(deck).chunks(width)).map(line).collect()
            };
            assert_reads(&decks.each_ref().map(numbered).concat(), &decks);
        }
    }
}

#[test]
fn words_against_hands_are_asked_about() {
    let hands = POSITION.replace("Trump: C\n", "");
    for words in [
        "Turn: Second left",
        "Second left leads to the first trick",
        "轮到庄家出牌",
        "next = 2",
        "Dealer has played 5D",
    ] {
        for text in [
            format!("{POSITION}{words}"),
            format!("{words}\n{POSITION}"),
            format!("{hands}{words}\nTrump: C"),
        ] {
            assert_eq!(readings(&text, "unread-words"), [read(POSITION, &[]).unwrap()], "{text}");
        }
        assert_eq!(read(&format!("{POSITION}\n{words}"), &[]), read(POSITION, &[]), "{words}");
    }
    for (from, to) in [
        ("QD 3H", "QD 3H  <- here"),
        ("QD 3H", "QD ~~3H~~"),
        ("Second left:", "> Second left:"),
        ("Second left:", "Second left (to move):"),
    ] {
        assert_eq!(only_error(&POSITION.replace(from, to)).code(), "unread-words", "{to}");
    }
    for title in [
        "Case 3",
        "## A forced trump, again:",
        "The last two tricks of my game:",
        "hands = {",
        "```text",
    ] {
        let expected = if title.contains("trump") { "unread-words" } else { "ok" };
        assert_eq!(outcomes(&format!("{title}\n{POSITION}").repeat(2)), [expected; 2], "{title}");
    }
}

#[test]
fn labels_that_say_more_than_whose_the_cards_are_are_asked_about() {
    let deck = hearts(0);
    for form in [
        "NAME won: CARDS",
        "Cards taken by NAME: CARDS",
        "NAME赢得的牌：CARDS",
        "NAME (played): CARDS",
    ] {
        assert_eq!(
            only_error(&labelled(&deck, crate::hands::ROLES, 0, form)).code(),
            "unread-words",
            "{form}"
        );
    }
    let placed = ["Dealer", "Right neighbour", "Ann", "Bob", "Left neighbour"];
    assert_eq!(only_error(&labelled(&deck, placed, 0, "NAME: CARDS")).code(), "seat-order");
    let game = Game::new(0);
    let (hands, played) = (game.hands("NAME held=[CARDS]"), game.by_players(" played=[CARDS]"));
    let both: String =
        hands.lines().zip(played.lines()).map(|(one, other)| format!("{one}{other}\n")).collect();
    assert_eq!(only_error(&both).code(), "unread-words");
}

#[test]
fn a_table_by_tricks_may_be_the_deal_or_the_play() {
    let played = read(&crate::notation::with_tricks(SAMPLE, 50), &[]).unwrap();
    let row = |(number, trick): (u8, &[_])| {
        let mut trick = trick.to_vec();
        trick.sort_by_key(|&card| played.hands.holder(card).index());
        format!("{number},{}\n", hearts(0).pack().names(&trick).join(","))
    };
    let rows: String = (1..).zip(played.plays.chunks(5)).map(row).collect();
    let all =
        readings(&format!("Trick,{}\n{rows}", crate::hands::ROLES.join(",")), "hands-or-play");
    assert_eq!((&all[0].plays, all[1].hands, all[1].plays.len()), (&played.plays, played.hands, 0));
}

#[test]
fn words_against_a_deck_that_give_it_another_trump_are_asked_about() {
    for form in [
        "Play it with spades as trumps\nDECK",
        "DECK\n请注意，本局的将牌是黑桃。",
        "DECK Trump: S",
        "Spades are trumps: DECK",
    ] {
        let text = form.replace("DECK", SAMPLE.trim_end());
        assert_eq!(readings(&text, "unread-words")[0].trump.name(), "C", "{text}");
    }
    for words in [
        "Here clubs are the trumps, I think.",
        "If spades are trumps, a spade wins.",
        "A player with no trump discards.",
    ] {
        assert_eq!(outcomes(&format!("{words}\n{SAMPLE}{words}")), ["ok"], "{words}");
    }
}

#[test]
fn numbered_hands_must_be_written_in_their_order() {
    let deck = hearts(0);
    for labels in
        [["Dealer", "Seat 2", "Seat 1", "Seat 4", "Seat 3"], ["Dealer", "P4", "P3", "P2", "P1"]]
    {
        let text = labelled(&deck, labels, 0, "NAME: CARDS") + &spare(&deck);
        assert_eq!(readings(&text, "seat-order")[0].deck, Some(deck));
    }
}

#[test]
fn hands_that_do_not_say_who_deals_offer_each_dealer() {
    let deck = hearts(0);
    for labels in [
        ["Player 5", "Player 1", "Player 2", "Player 3", "Player 4"],
        ["Eve", "Ann", "Bob", "Cy", "Dee"],
        ["P0", "P1", "P2", "P3", "P4"],
    ] {
        for form in ["NAME: CARDS", "[DEBUG] main.cpp:42 NAME's hand = [CARDS]", "NAME\nCARDS\n"] {
            let all = readings(&(labelled(&deck, labels, 1, form) + &spare(&deck)), "no-dealer");
            assert_eq!((all.len(), all[4].deck), (6, Some(deck)));
            assert_eq!(all[4].names, labels);
        }
    }
}

#[test]
fn tricks_alone_give_their_hands_once_they_are_said_to_be_the_play() {
    let played = read(&crate::notation::with_tricks(SAMPLE, 50), &[]).unwrap();
    let tricks = crate::notation::with_tricks(SAMPLE, 50).replace(SAMPLE, "");
    let as_play = &readings(&tricks, "only-tricks")[0];
    assert_eq!((as_play.hands, &as_play.plays), (played.hands, &played.plays));
}

#[test]
fn a_print_whose_play_is_not_found_is_not_played_at_random() {
    let game = Game::new(0);
    let start = format!("{}{}", clean(&game.deck), game.hands("NAME的牌：CARDS"));
    let text = start
        + &game.by_rounds("第NUMBER轮：", "NAME出某张牌 ", "NAME赢得POINTS分").replace(' ', "\n");
    assert!(readings(&text, "no-play")[0].plays.is_empty());
    let totals = "甲 500\n乙 600\n丙 700\n丁 800\n";
    assert_eq!(
        readings(&(game.by_players("NAME CARDS") + totals), "hands-or-play")[0].plays,
        game.plays
    );
}

#[test]
fn names_that_were_lost_never_give_another_game() {
    let game = Game::new(0);
    let lost = |text: String| text.replace(|it: char| !it.is_ascii(), "?");
    let rows = lost(game.by_players("NAME: CARDS") + "剩余: " + &game.leftover());
    assert_eq!(readings(&rows, "hands-or-deck")[2].plays, game.plays);
    let start = format!("洗牌: {}\n{}", names(&game.deck).join(" "), game.hands("NAME的牌: CARDS"));
    for play in
        [game.by_rounds("第NUMBER轮 ", "NAME:CARD ", "NAME赢"), game.by_players("NAME出: CARDS")]
    {
        let text = lost(start.clone() + &play);
        assert!(
            outcomes(&text) == ["ok"] && read(&text, &[]).unwrap().plays == game.plays,
            "{text}"
        );
    }
}

#[test]
fn a_long_file_asks_once() {
    let text: String = (0..3000).map(|index| lines(&names(&hearts(index)), 10, " ")).collect();
    let errors: Vec<_> = entries(&text).into_iter().map(Result::unwrap_err).collect();
    assert_eq!((errors.len(), errors.iter().filter(|error| !error.is_repeat).count()), (3000, 1));
    assert_eq!(read(&text, &[("as", "deck"), ("index", "2999")]).unwrap().deck, Some(hearts(2999)));
    assert_eq!(
        read(&format!("Read as: deck\n{text}"), &[("index", "2999")]).unwrap().deck,
        Some(hearts(2999))
    );
}

#[test]
fn a_title_that_speaks_of_winnings_or_another_direction_is_asked_about() {
    let hands = crate::hands::labelled(&crate::hearts(3), crate::hands::ROLES, 0, "NAME: CARDS");
    for title in ["Cards won by the end of the game", "listed anticlockwise", "逆时针"] {
        let read = crate::entries(&format!("{title}\n{hands}"));
        assert_eq!(read[0].as_ref().unwrap_err().code(), "unread-words", "{title}");
    }
}
