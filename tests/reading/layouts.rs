//! Layouts, separators and spellings that change nothing.

use tricktable::format::read::{Hints, Reader, Summary};
use tricktable::games::Variant;

use crate::{assert_reads, clean, deck, entries, found, hearts, lines, names, read_all};

/// Checks three decks of each game, each written by `write`.
#[track_caller]
fn assert_harmless(write: impl Fn(&[&str]) -> String) {
    for game in crate::GAMES {
        let decks = [0, 1, 2].map(|index| deck(game, index));
        assert_reads(&decks.map(|deck| write(&names(&deck))).concat(), &decks);
    }
}

#[test]
fn any_line_layout() {
    for width in [1, 2, 4, 5, 9, 13, 26, 54] {
        for separator in [" ", ""] {
            assert_harmless(|cards| lines(cards, width, separator));
        }
    }
    assert_harmless(|cards| cards.join(" ") + " ");
    assert_harmless(|cards| cards.concat());
}

#[test]
fn lines_may_run_across_decks() {
    for decks in [[0, 1, 2, 3].map(hearts), [hearts(0); 4]] {
        let cards: Vec<_> = decks.iter().flat_map(names).collect();
        for width in (1..=cards.len()).filter(|&width| width != 10) {
            assert_reads(&lines(&cards, width, " "), &decks);
        }
    }
}

#[test]
fn any_blanks_and_line_ends() {
    for blank in ["\t", "  ", "\u{A0}", "\u{3000}", "\u{200B}", " \u{200B}", "\u{2009}"] {
        assert_harmless(|cards| lines(cards, 13, blank));
    }
    assert_reads(&clean(&hearts(0)).replace('\n', "\r\n\r\n"), &[hearts(0)]);
    for end in ["\r\n", "\r", "  \n", "\n\u{FEFF}"] {
        assert_harmless(|cards| format!("\u{FEFF}{}", lines(cards, 13, " ").replace('\n', end)));
    }
}

#[test]
fn punctuation_of_lists_and_literals() {
    for separator in [",", ", ", ";", "，", "；", "、", " | "] {
        assert_harmless(|cards| lines(cards, 13, separator));
    }
    assert_harmless(|cards| format!("{cards:?}\n"));
    assert_harmless(|cards| format!("{cards:#?}\n"));
    assert_harmless(|cards| format!("string deck[54] = {{\"{}\"}};\n", cards.join("\", \"")));
    assert_harmless(|cards| format!("cards = ['{}']\n", cards.join("', '")));
    assert_harmless(|cards| format!("【“{}”】\n", cards.join("”，“")));
    assert_harmless(|cards| format!("let text = {:?};\n", lines(cards, 13, " ")));
}

#[test]
fn a_terminals_colour_codes() {
    assert_harmless(|cards| lines(cards, 13, "\x1B[0m \x1B[1;31m"));
}

#[test]
fn either_case() {
    for separator in [" ", ""] {
        assert_harmless(|cards| lines(cards, 13, separator).to_lowercase());
    }
}

#[test]
fn every_spelling_of_hearts() {
    let suits = [
        ["C", "D", "H", "S"],
        ["c", "d", "h", "s"],
        ["♣", "♦", "♥", "♠"],
        ["♧", "♢", "♡", "♤"],
        ["♣\u{FE0F}", "♦\u{FE0F}", "❤\u{FE0F}", "♠\u{FE0F}"],
    ];
    let decks = [0, 1, 2].map(hearts);
    for suits in suits {
        for (ten, is_suit_first) in [("T", false), ("10", false), ("T", true), ("10", true)] {
            let spell = |name: &str| {
                let (rank, suit) = (name[..1].replace('T', ten), "CDHS".find(&name[1..]).unwrap());
                if is_suit_first { suits[suit].to_owned() + &rank } else { rank + suits[suit] }
            };
            let cards: Vec<_> = decks.iter().flat_map(names).map(spell).collect();
            let cards: Vec<_> = cards.iter().map(String::as_str).collect();
            assert_reads(&lines(&cards, 13, " "), &decks);
            assert_reads(&lines(&cards, 13, ""), &decks);
        }
    }
}

#[test]
fn titles_counts_and_fences() {
    for title in ["Deck 1", "Case #2:", "# Sample", "## 第 3 副", "3", "-----", "Test 12 (hard)"]
    {
        assert_harmless(|cards| format!("{title}\n{}", lines(cards, 13, " ")));
    }
    assert_harmless(|cards| format!("Deck 1: {}\n", cards.join(" ")));
    assert_harmless(|cards| format!("```text\n{}```\n", lines(cards, 13, " ")));
    assert_harmless(|cards| format!("<pre>{}</pre>\n", lines(cards, 13, " ").trim_end()));
}

#[test]
fn line_numbers_and_labels() {
    for label in [
        "{} ",
        "{}. ",
        "{}: ",
        "{}) ",
        "{}\t",
        "Line {}: ",
        "Card {}: ",
        "#{} ",
        "Row {} | ",
        "第{}行：",
        "> ",
        "- ",
        "// ",
    ] {
        for width in [1, 9] {
            assert_harmless(|cards| {
                let text = lines(cards, width, " ");
                let number =
                    |(at, line)| format!("{}{line}\n", label.replace("{}", &format!("{at}")));
                (1..).zip(text.lines()).map(number).collect()
            });
        }
    }
}

#[test]
fn the_first_deck_tells_the_game() {
    let (first, second) = (hearts(0), deck(Variant::HighCard, 0));
    for (first, second) in [(first, second), (second, first)] {
        let read = entries(&(clean(&first) + &clean(&second)));
        assert!(
            matches!(&read[..], [good, Err(error)] if *good == found(first) && error.code() == "unknown-card")
        );
    }
}

#[test]
fn a_hash_ends_the_input_after_a_deck() {
    let (one, more) = (clean(&hearts(0)), clean(&hearts(1)) + &clean(&hearts(2)));
    for end in ["\n#\n", "\n  #  \r\n", " #\n", "#\n"] {
        let read = read_all(&format!("{}{end}{more}#\n", one.trim_end()));
        assert_eq!(read, (vec![found(hearts(0))], Summary { decks: 1, unread: 2 }), "{end:?}");
    }
    for end in ["", "\n#", "#", "\n#\n 22  0 68  0 14\n"] {
        assert_reads(&(one.trim_end().to_owned() + end), &[hearts(0)]);
    }
}

#[test]
fn a_hash_with_text_after_it_is_a_comment() {
    for comment in ["  # deck 1", "#第一副", " # 22  0 68  0 14"] {
        assert_harmless(|cards| format!("{}{comment}\n", cards.join(" ")));
        assert_harmless(|cards| format!("{cards:?},{comment}\n"));
    }
}

#[test]
fn suits_by_name_or_apart_from_their_ranks() {
    let suit = |name: &str, suits: [&'static str; 4]| suits["CDHS".find(&name[1..]).unwrap()];
    let (signs, words) = (["♣", "♦", "♥", "♠"], ["clubs", "diamonds", "hearts", "spades"]);
    let glyph = |name: &str| {
        let place =
            16 * "SHDC".find(&name[1..]).unwrap() + ".A23456789TJ.QK".find(&name[..1]).unwrap();
        char::from_u32(0x1F0A0 + place as u32).unwrap().to_string()
    };
    let spellings: [&dyn Fn(&str) -> String; 9] = [
        &|name| format!("{}{}", suit(name, ["梅花", "方块", "红桃", "黑桃"]), &name[..1]),
        &|name| {
            format!(
                "{} {}",
                suit(name, ["草花", "方片", "红心", "黑桃"]),
                name[..1].replace('T', "10")
            )
        },
        &|name| format!("{} {}", &name[..1], suit(name, signs)),
        &|name| format!("{} {}", suit(name, signs), &name[..1]),
        &|name| format!("{} {}", &name[..1], &name[1..]),
        &|name| format!("{} of {},", name[..1].replace('Q', "Queen"), suit(name, words)),
        &|name| format!(r#"{{"rank": "{}", "suit": "{}"}},"#, &name[..1], &name[1..]),
        &|name| format!("{}&{};", &name[..1], suit(name, ["clubs", "diams", "hearts", "spades"])),
        &glyph,
    ];
    let decks = [0, 1, 2].map(hearts);
    for spell in spellings {
        let cards: Vec<_> = decks.iter().flat_map(names).map(spell).collect();
        let cards: Vec<_> = cards.iter().map(String::as_str).collect();
        for width in [1, 13, 156] {
            assert_reads(&lines(&cards, width, " "), &decks);
        }
    }
}

#[test]
fn cells_and_objects() {
    for item in [
        "<td>CARD</td>",
        "<td class=\"card red\"><b>CARD</b></td>",
        r#"{"card": "CARD"},"#,
        r#"{"n": 7, "face": "CARD"},"#,
    ] {
        for between in ["", "\n"] {
            let write = |card: &&str| item.replace("CARD", card) + between;
            assert_harmless(|cards| format!("[{}]\n", cards.iter().map(write).collect::<String>()));
        }
    }
}

#[test]
fn a_line_of_column_heads() {
    for letter in ["C", "c", "S", "col"] {
        let heads: Vec<_> = (1..=13).map(|number| format!("{letter}{number}")).collect();
        assert_harmless(|cards| heads.join(",") + "\n" + &lines(cards, 13, ","));
    }
}

#[test]
fn any_other_hash_is_prose() {
    let decks = [hearts(0), hearts(1)];
    let [one, two] = decks.map(|deck| clean(&deck));
    for line in ["# Second deck", "## 2", "#2", "Deck #2", "#include <stdio.h>", "ends at #", "###"]
    {
        assert_reads(&format!("#\n{one}{line}\n{two}"), &decks);
    }
}

#[test]
fn a_reader_can_go_past_the_end() {
    let text = format!("{}#\n{}#\n", clean(&hearts(0)), clean(&hearts(1)));
    let (mut reader, mut read) =
        (Reader::new(Hints { reads_past_end: true, ..Hints::default() }), Vec::new());
    reader.push(text.as_bytes(), &mut |entry| read.push(entry));
    assert_eq!(reader.finish(&mut |entry| read.push(entry)), Summary { decks: 2, unread: 0 });
    assert_eq!(read, [found(hearts(0)), found(hearts(1))]);
}

#[test]
fn memory_does_not_grow_with_the_line() {
    let deck = names(&hearts(0));
    for piece in [deck.join(" ") + " ", deck.concat(), "word ".into(), "x".into(), "AS 1 ".into()] {
        let peak = |bytes: usize| {
            let line = piece.repeat(bytes / piece.len());
            let read = || Reader::new(Hints::default()).push(line.as_bytes(), &mut |_| {});
            allocation_counter::measure(read).bytes_max
        };
        assert!(peak(600_000) <= peak(300_000) * 11 / 10, "{piece}");
    }
}
