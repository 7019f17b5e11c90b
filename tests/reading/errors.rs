//! Bad decks: what is said, where, and what becomes of their neighbours.

use tricktable::format::read::{Hints, Reader};
use tricktable::games::Variant;
use tricktable::{Arg, Message, Span};

use crate::{clean, deck, describe, entries, found, hearts, lines, names, only_error, slot};

const fn span(line: usize, column: usize, length: usize) -> Option<Span> {
    Some(Span { line: line as u32, column: column as u32, length: length as u32 })
}

/// The first deck of Hearts, with `word` in the place of one card.
fn with_word(place: usize, word: &str) -> String {
    let mut cards = names(&hearts(0));
    cards[place] = word;
    lines(&cards, 13, " ")
}

fn missing(cards: &[&str]) -> Arg {
    Message::counted("missing", cards.len()).with("cards", Arg::list(cards.iter().copied())).into()
}

#[test]
fn an_unknown_card_is_quoted_where_it_stands() {
    for word in ["6X", "1S", "11H", "ZZ", "Q", "0S", "KSS", "6x", "1A"] {
        for place in 0..52 {
            let error = only_error(&with_word(place, word));
            let expected = span(place / 13 + 1, place % 13 * 3 + 1, word.len());
            assert_eq!((error.code(), error.span), ("unknown-card", expected), "{word} at {place}");
            assert_eq!(slot(&error, "text"), &word.into());
        }
    }
}

#[test]
fn an_unknown_card_is_found_without_spaces() {
    assert_eq!(only_error(&with_word(20, "6X").replace(' ', "")).span, span(2, 15, 2));
}

#[test]
fn a_repeat_gives_both_places_and_the_missing_card() {
    let cards = names(&hearts(0));
    let error = only_error(&with_word(30, cards[1]));
    assert_eq!(
        (error.code(), error.span, error.also),
        ("repeated-card", span(3, 13, 2), span(1, 4, 2))
    );
    assert_eq!(
        (slot(&error, "card"), slot(&error, "missing")),
        (&cards[1].into(), &missing(&[cards[30]]))
    );
}

#[test]
fn a_card_too_many_is_a_repeat() {
    let deck = hearts(0);
    let error = only_error(&format!("{} {}\n", clean(&deck).trim_end(), names(&deck)[5]));
    assert_eq!(
        (error.code(), error.span, error.also),
        ("extra-card", span(4, 40, 2), span(1, 16, 2))
    );
}

#[test]
fn a_short_deck_names_what_is_missing() {
    let deck = hearts(0);
    let text = lines(&names(&deck)[..50], 13, " ");
    let lost = missing(&deck.pack().names(&[deck[50].min(deck[51]), deck[50].max(deck[51])]));
    for (end, place) in [("", span(4, 31, 2)), ("#\n", span(5, 1, 1))] {
        let error = only_error(&(text.clone() + end));
        assert_eq!(
            (error.code(), error.span, slot(&error, "missing")),
            ("short-deck", place, &lost)
        );
    }
}

#[test]
fn columns_count_characters_and_lines_count_any_line_end() {
    let text = format!("\u{FEFF}标题\r\n\r输入：{}", with_word(1, "6X"));
    assert_eq!(only_error(&text).span, span(3, 7, 2));
}

#[test]
fn a_bad_deck_gets_the_error_of_the_closest_game() {
    for game in crate::GAMES {
        for count in [13, 40, 51] {
            let error = only_error(&lines(&names(&deck(game, 0))[..count], 13, " "));
            assert_eq!(
                (error.code(), slot(&error, "size")),
                ("short-deck", &game.pack().size.into())
            );
        }
    }
}

#[test]
fn high_card_has_no_court_cards() {
    let text = clean(&deck(Variant::HighCard, 0)).replace("13D", "K♠");
    assert_eq!(slot(&only_error(&text), "text"), &"K♠".into());
}

#[test]
fn text_without_cards_has_no_deck() {
    let error = only_error("int main() { return 0; } // as simple as that");
    assert_eq!((error.code(), error.offers.len()), ("no-deck", 0));
    for empty in ["", " \r\n", "#\n"] {
        assert_eq!(entries(empty), []);
    }
}

#[test]
fn text_about_high_card_is_offered_a_shuffle() {
    for text in [
        "甲、乙、丙、丁四人玩牌，随机决定拿牌顺序。",
        "一副牌共54张，先洗牌。",
        "How do I write High Card?",
    ] {
        let offers = only_error(text).offers;
        assert_eq!((offers[0].option, &*offers[0].value), ("shuffle", "high-card"));
    }
}

#[test]
fn reading_resumes_after_each_bad_deck() {
    let short = lines(&names(&hearts(3))[..50], 13, " ");
    let [one, two, three] = [1, 2, 4].map(|index| clean(&hearts(index)));
    let text = [one, with_word(7, "6X"), two, short, with_word(7, "AS AS"), three].concat();
    let place =
        |error: Box<tricktable::Error>| (slot(&error, "deck").clone(), error.span.unwrap().line);
    let outcomes: Vec<_> = entries(&text).into_iter().map(|entry| entry.map_err(place)).collect();
    let [one, two, three] = [1, 2, 4].map(|index| found(hearts(index)).map_err(place));
    let bad = |deck: usize, line| Err((deck.into(), line));
    assert!(
        outcomes == [one, bad(2, 5), two, bad(4, 16), bad(5, 17), three],
        "{}",
        describe(&entries(&text))
    );
}

#[track_caller]
fn assert_middle_is_bad(text: &str) {
    let good: Vec<_> = entries(text).into_iter().map(Result::ok).collect();
    assert!(
        good == [found(hearts(0)).ok(), None, found(hearts(2)).ok()],
        "{text}\ngave\n{}",
        describe(&entries(text))
    );
}

#[test]
fn a_short_deck_does_not_borrow_from_its_copies() {
    let deck = clean(&hearts(0));
    let read = entries(&[&deck[3..], &deck, &deck].concat());
    let good: Vec<_> = read.into_iter().map(Result::ok).collect();
    assert_eq!(good, [None, found(hearts(0)).ok(), found(hearts(0)).ok()]);
}

#[test]
fn a_short_deck_does_not_borrow_across_a_title_a_blank_line_or_a_bracket() {
    let mut decks = [0, 1, 2].map(|index| names(&hearts(index)));
    let next = decks[2][0];
    decks[1].retain(|&card| card != next);
    for (before, between, after) in
        [("Deck\n", "\n", "\n"), ("", "\n", "\n\n"), ("[", ",", "], "), ("", " ", "\n")]
    {
        assert_middle_is_bad(
            &decks
                .each_ref()
                .map(|cards| format!("{before}{}{after}", cards.join(between)))
                .concat(),
        );
    }
}

#[test]
fn a_deck_that_cannot_be_read_keeps_its_place() {
    let spellings: [fn(&str) -> String; 3] = [
        |name| format!("{}{}", "..23456789TJQKA".find(&name[..1]).unwrap(), &name[1..]),
        |name| format!("{}{}", &name[..1], name[1..].replace('C', "T").replace('D', "R")),
        |name| format!("\u{FFFD}\u{FFFD}{}", &name[..1]),
    ];
    for spell in spellings {
        let cards: Vec<_> = names(&hearts(1)).into_iter().map(spell).collect();
        let cards: Vec<_> = cards.iter().map(String::as_str).collect();
        assert_middle_is_bad(&(clean(&hearts(0)) + &lines(&cards, 13, " ") + &clean(&hearts(2))));
    }
}

#[test]
fn another_encoding_is_named_when_it_touches_the_cards_or_the_names() {
    let cards = names(&deck(Variant::HighCard, 0));
    let gbk_names: [&[u8]; 4] = [b"\xBC\xD7", b"\xD2\xD2", b"\xB1\xFB", b"\xB6\xA1"];
    let mut record = Vec::new();
    for (name, hand) in gbk_names.into_iter().chain([&b"\xB5\xD7"[..]]).zip(cards.chunks(13)) {
        record.extend([name, b": ", hand.join(" ").as_bytes(), b"\n"].concat());
    }
    let commas = cards.iter().flat_map(|card| [card.as_bytes(), b"\xA3\xAC"].concat()).collect();
    for bytes in [record, commas] {
        let (mut reader, mut codes) = (Reader::new(Hints::default()), Vec::new());
        let mut keep = |entry: crate::Entry| codes.push(entry.unwrap_err().code().to_owned());
        reader.push(&bytes, &mut keep);
        reader.finish(&mut keep);
        assert_eq!(codes, ["encoding"]);
        assert_eq!(only_error(&String::from_utf8_lossy(&bytes)).code(), "encoding");
    }
}

#[test]
fn the_first_error_says_which_results_stand() {
    let bad = with_word(7, "6X");
    let codes = |text: String| -> Vec<Vec<String>> {
        let errors = entries(&text).into_iter().filter_map(Result::err);
        errors.map(|error| error.say.iter().map(|said| said.code.to_string()).collect()).collect()
    };
    assert_eq!(codes(bad.clone()), [["unknown-card"]]);
    assert_eq!(
        codes(clean(&hearts(1)) + &bad + &bad),
        [vec!["unknown-card", "kept.one"], vec!["unknown-card"]]
    );
}

#[test]
fn a_whole_deck_is_never_called_short() {
    let (first, next) = (clean(&hearts(0)), clean(&hearts(1)));
    let broken = format!("{}]{}", &first[..first.len() - 4], &first[first.len() - 4..]);
    crate::assert_reads(&format!("{broken}{next}"), &[hearts(0), hearts(1)]);
    // Its first card again at the end does not start it one card later.
    let error = only_error(&(first.replace('\n', " ") + &first[..2]));
    assert_eq!(error.code(), "extra-card");
}

#[test]
fn a_long_deck_that_ends_as_the_next_does_gives_one_error() {
    let (next, mut long) = (hearts(1), names(&hearts(0)));
    let last = names(&next)[51];
    long.retain(|&card| card != last);
    long.insert(20, "6X");
    long.push(last);
    let read = entries(&(lines(&long, 13, " ") + &clean(&next)));
    assert!(matches!(&read[..], [Err(_), Ok(_)]), "{read:?}");
}
