//! Bad decks: what is said, where, and what becomes of their neighbours.

use tricktable::cards::CardSet;
use tricktable::games::GameKind;
use tricktable::text::Error;
use tricktable::text::read::{Fault, ReadError, Span};

use crate::{clean, deck, describe, entries, hearts, lines, names, only_error};

const fn span(line: usize, column: usize, length: usize) -> Span {
    Span { line, column, length }
}

/// The first deck of Hearts, with `word` in the place of one card.
fn with_word(place: usize, word: &str) -> String {
    let mut cards = names(&hearts(0));
    cards[place] = word;
    lines(&cards, 13, " ")
}

#[test]
fn an_unknown_card_is_quoted_where_it_stands() {
    for word in ["6X", "1S", "11H", "ZZ", "Q", "0S", "KSS", "6x", "1A"] {
        for place in 0..52 {
            let error = only_error(&with_word(place, word));
            let expected = span(place / 13 + 1, place % 13 * 3 + 1, word.len());
            assert!(
                error.span == expected
                    && matches!(error.fault, Fault::Unknown(quoted) if quoted.quote() == word),
                "{word} at {place}: {error:?}"
            );
        }
    }
}

#[test]
fn an_unknown_card_is_found_without_spaces() {
    assert_eq!(only_error(&with_word(20, "6X").replace(' ', "")).span, span(2, 15, 2));
}

#[test]
fn a_repeat_gives_both_places_and_the_missing_card() {
    let deck = hearts(0);
    let error = only_error(&with_word(30, names(&deck)[1]));
    let missing = deck.deck[30].into();
    assert_eq!(error.fault, Fault::Repeated { card: deck.deck[1], first: span(1, 4, 2), missing });
    assert_eq!(error.span, span(3, 13, 2));
}

#[test]
fn a_card_too_many_is_a_repeat() {
    let deck = hearts(0);
    let error = only_error(&format!("{} {}\n", clean(&deck).trim_end(), names(&deck)[5]));
    let (card, first) = (deck.deck[5], span(1, 16, 2));
    assert_eq!(error.fault, Fault::Repeated { card, first, missing: CardSet::EMPTY });
    assert_eq!(error.span, span(4, 40, 2));
}

#[test]
fn a_short_deck_names_what_is_missing() {
    let deck = hearts(0);
    let text = lines(&names(&deck)[..50], 13, " ");
    let missing = deck.deck[50..].iter().copied().collect();
    for (end, place) in [("", span(4, 31, 2)), ("#\n", span(5, 1, 1))] {
        let error = only_error(&(text.clone() + end));
        assert_eq!((error.fault, error.span), (Fault::Short { missing }, place));
    }
}

#[test]
fn columns_count_characters_and_lines_count_any_line_end() {
    let text = format!("\u{FEFF}标题\r\n\r输入：{}", with_word(1, "6X"));
    assert_eq!(only_error(&text).span, span(3, 7, 2));
}

#[test]
fn a_bad_deck_gets_the_error_of_the_closest_game() {
    for game in GameKind::ALL {
        for count in [13, 40, 51] {
            let error = only_error(&lines(&names(&deck(game, 0))[..count], 13, " "));
            assert!(error.game == game && matches!(error.fault, Fault::Short { .. }), "{error:?}");
        }
    }
}

#[test]
fn high_card_has_only_its_own_spelling() {
    let text = clean(&deck(GameKind::HighCard, 0)).replace("13D", "K♠");
    assert!(matches!(only_error(&text).fault, Fault::Unknown(word) if word.quote() == "K♠"));
}

#[test]
fn text_without_cards_has_no_deck() {
    assert_eq!(only_error("int main() { return 0; } // as simple as that"), ReadError::NO_DECK);
    for empty in ["", " \r\n", "#\n"] {
        assert_eq!(entries(empty), []);
    }
}

#[test]
fn reading_resumes_after_each_bad_deck() {
    let short = lines(&names(&hearts(3))[..50], 13, " ");
    let [one, two, three] = [1, 2, 4].map(|index| clean(&hearts(index)));
    let text = [one, with_word(7, "6X"), two, short, with_word(7, "AS AS"), three].concat();
    let outcomes: Vec<_> = entries(&text)
        .into_iter()
        .map(|entry| entry.map_err(|error| (error.deck, error.span.line)))
        .collect();
    let [one, two, three] = [1, 2, 4].map(|index| Ok(hearts(index)));
    assert!(
        outcomes == [one, Err((1, 5)), two, Err((3, 16)), Err((4, 17)), three],
        "{}",
        describe(&entries(&text))
    );
}

#[test]
fn a_short_deck_does_not_borrow_from_its_copies() {
    let deck = clean(&hearts(0));
    let read = entries(&[&deck[3..], &deck, &deck].concat());
    let good: Vec<_> = read.into_iter().map(Result::ok).collect();
    assert_eq!(good, [None, Some(hearts(0)), Some(hearts(0))]);
}

#[test]
fn the_first_error_says_which_results_stand() {
    let bad = with_word(7, "6X");
    let codes = |text: String| -> Vec<Vec<String>> {
        let errors = entries(&text).into_iter().filter_map(Result::err).map(Error::from);
        errors.map(|error| error.say.iter().map(|said| said.code.to_string()).collect()).collect()
    };
    assert_eq!(codes(bad.clone()), [["unknown-card"]]);
    assert_eq!(
        codes(clean(&hearts(1)) + &bad + &bad),
        [vec!["unknown-card", "kept.one"], vec!["unknown-card"]]
    );
}
