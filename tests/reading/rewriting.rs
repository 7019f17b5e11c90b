//! Random ways to write decks.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use tricktable::cards::Deck;

use crate::{clean, deck, lines, names};

const SEPARATORS: &[&str] =
    &[" ", "", "  ", "\t", ",", ", ", "；", "\u{A0}", "\u{3000}", "\", \"", "\n", "\r\n", " \n\n"];
const HEADINGS: &[&str] = &[
    "",
    " ",
    "\n",
    "\n2\n",
    "\nDeck 7:\n",
    "\n# Next\n",
    "\n```\n",
    "\n下一副：\n",
    "\nThis one is as hard as the 2D case, where TS wins.\n",
];
/// Pieces that mean something to the reader, to be thrown together.
const SCRAPS: &[&str] = &[
    " ", " ", "\n", "\n", "\r", "\r\n", "#", "\n#\n", ":", ".", ",", "as", "Ad", "AS", "2D", "10",
    "1", "♥", "\u{FE0F}", "\u{FEFF}", "6X", "20K", "word", "牌", "甲", "乙 ", "丙", "丁 ", "\\n",
    "`", "\x1B", "é", "Q", "Dealer", "Left", "Trump: ", "Round 1", "]", "=", "\"", "<td>", "红桃",
    "//", "顺序",
];

/// A few decks of one game.
pub fn decks(count: std::ops::Range<usize>) -> impl Strategy<Value = Vec<Deck>> {
    (select(&crate::GAMES[..]), vec(any::<u64>(), count))
        .prop_map(|(game, indexes)| indexes.into_iter().map(|index| deck(game, index)).collect())
}

/// One of a card's spellings, chosen by the bits of `style`.
fn spell(deck: &Deck, name: &str, style: u8) -> String {
    let has = |bit: u8| style >> bit & 1 == 1;
    let mut spelling = name.to_owned();
    if deck.len() == 52 {
        let rank = if has(0) { name[..1].replace('T', "10") } else { name[..1].into() };
        let symbols = if has(1) {
            ["♣", "♦", "♥", "♠"]
        } else {
            ["♧", "♢", "♥\u{FE0F}", "♤"]
        };
        let suit = if has(2) { symbols["CDHS".find(&name[1..]).unwrap()] } else { &name[1..] };
        spelling = if has(3) { suit.to_owned() + &rank } else { rank + suit };
    }
    if has(4) { spelling.to_lowercase() } else { spelling }
}

/// Decks, and a text that must give them.
pub fn harmless() -> impl Strategy<Value = (Vec<Deck>, String)> {
    let styles = vec((any::<u8>(), select(SEPARATORS)), 1..20);
    (decks(1..4), styles, vec(select(HEADINGS), 4)).prop_map(|(decks, styles, headings)| {
        let (mut text, mut styles) = (String::new(), styles.iter().cycle());
        for (deck, heading) in decks.iter().zip(&headings) {
            text += heading;
            for (name, &(style, separator)) in names(deck).into_iter().zip(&mut styles) {
                text += &(spell(deck, name, style) + separator);
            }
        }
        (decks, text + headings[3])
    })
}

/// Scraps with no run of cards among them.
pub fn scraps() -> impl Strategy<Value = String> {
    vec(select(SCRAPS), 0..6).prop_map(|scraps| scraps.concat())
}

/// Decks, records and parts of them, among scraps.
pub fn wild() -> impl Strategy<Value = String> {
    let part = (0..6u8, 0..3u64, 0..52usize, select(SEPARATORS), scraps());
    (select(&crate::GAMES[..]), vec(part, 0..8)).prop_map(|(game, parts)| {
        let write = |(kind, index, cut, separator, scraps): (_, _, usize, _, String)| {
            let setup = deck(game, index);
            let cards = names(&setup);
            scraps
                + &match kind {
                    0 => cards[..cut].join(separator),
                    1 => lines(&cards[cut..], 13, separator),
                    2 => lines(&cards, cut + 1, separator),
                    3 => crate::records::Game::new(index).by_players("NAME CARDS"),
                    _ => clean(&setup),
                }
        };
        parts.into_iter().map(write).collect()
    })
}
