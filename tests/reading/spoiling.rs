//! Random games in random layouts, with one card spoilt.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use tricktable::games::Setup;

use crate::hands::{ROLES, labelled};
use crate::records::Game;
use crate::{deck, describe, entries, hearts, lines, names};

pub const LAYOUTS: usize = 18;

/// One game of a file in some layout, and what it must be read as.
pub fn write(layout: usize, index: u64) -> (String, Setup) {
    let game = crate::GAMES[usize::from(matches!(layout, 9..=10 | 14..))];
    let (cards, mut setup) = (names(&deck(game, index)), Setup::dealt(&*game, deck(game, index)));
    let (printed, turned_up) = (Game::new(index), cards[50..].join(" "));
    let text = match layout {
        0 | 9 => lines(&cards, 13, " "),
        1 | 10 => cards.join(" ") + "\n",
        2 => format!("Deck {index}\n{}", lines(&cards, 1, "")),
        3 => lines(&cards, 1, "") + "\n",
        4 => format!("{cards:?},  # a test\n"),
        5 => format!("{}Trump: {turned_up}\n\n", lines(&cards[..50], 13, " ")),
        6 => format!("Case {index}: {}\n", cards.join(", ")),
        7 => {
            (1..).zip(&cards).map(|(at, card)| format!("Card {at}: {card}\n")).collect::<String>()
                + "\n"
        }
        8 => format!(
            "<table>{}</table>\n",
            cards.iter().map(|card| format!("<td>{card}</td>")).collect::<String>()
        ),
        11 => labelled(&hearts(index), ROLES, 0, "NAME: CARDS"),
        12 => format!("Deck {index}\n{}", labelled(&hearts(index), ROLES, 1, "  CARDS  NAME")),
        13 => format!("{}\n", labelled(&hearts(index), ROLES, 0, "NAME:\nCARDS")),
        14 => printed.by_players("NAME CARDS"),
        15 => printed.by_players("NAME的牌：CARDS") + "\n",
        16 => printed.by_rounds("第NUMBER轮：", "NAME出CARD ", "NAME赢得POINTS分"),
        _ => printed.by_rounds("Round NUMBER\n", "NAME: CARD\n", "NAME wins"),
    };
    if layout >= 14 {
        setup.plays = printed.plays;
    }
    (text, setup)
}

/// The text with its `nth` card mistyped, lost, replaced by another that it has, or followed by its
/// first card once more.
pub fn spoil(text: &str, setup: &Setup, nth: usize, how: usize) -> String {
    let pack = setup.deck.unwrap().pack();
    let held: Vec<_> = pack.names_of(setup.hands.all());
    let is_edge = |c: Option<char>| c.is_none_or(|c| !c.is_ascii_alphanumeric());
    let card = held[nth % held.len()];
    let stands_alone = |&(at, _): &(usize, _)| {
        is_edge(text[..at].chars().last()) && is_edge(text[at + card.len()..].chars().next())
    };
    let (at, _) = text.match_indices(card).find(stands_alone).unwrap();
    let words = text.split(|c: char| !c.is_ascii_alphanumeric());
    let again = format!("{card} {}", words.into_iter().find(|word| held.contains(word)).unwrap());
    let other = ["7X", "", &again, held[(nth + how) % held.len()]][how.min(3)];
    [&text[..at], other, &text[at + card.len()..]].concat()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 4000,
        rng_seed: RngSeed::Fixed(181),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn one_spoilt_card_gives_one_error_and_invents_nothing(
        layout in 0..LAYOUTS,
        first in 0..1_000_000u64,
        (bad, nth, how) in (0..3usize, 0..52usize, select(&[0, 0, 1, 1, 2, 2, 3, 30][..])),
    ) {
        let mut games = [0, 1, 2].map(|place| write(layout, first + place));
        games[bad].0 = spoil(&games[bad].0, &games[bad].1, nth, how);
        let text: String = games.iter().map(|(text, _)| text.as_str()).collect();
        let essence = |setup: &Setup| (setup.hands, setup.trump, setup.plays.clone());
        let read = entries(&text);
        let found: Vec<_> = read.iter().map(|entry| entry.as_ref().ok().map(|it| essence(&it.setup()))).collect();
        let due = [0, 1, 2].map(|place| (place != bad).then(|| essence(&games[place].1)));
        prop_assert!(found == due, "{text}\ngave\n{}", describe(&read));
    }
}
