//! What must hold for any text.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use tricktable::format::read::{Entry, Hints, ReadAs, Reader, Summary};

use crate::rewriting::{decks, harmless, scraps, wild};
use crate::spoiling::{LAYOUTS, spoil, write};
use crate::{assert_reads, clean, describe, entries, found, hearts, lines, names, read_all, slot};

fn read_in_chunks(bytes: &[u8], size: usize) -> (Vec<Entry>, Summary) {
    let (mut reader, mut entries) = (Reader::new(Hints::default()), Vec::new());
    for chunk in bytes.chunks(size) {
        reader.push(chunk, &mut |entry| entries.push(entry));
    }
    let summary = reader.finish(&mut |entry| entries.push(entry));
    (entries, summary)
}

/// A byte at a time.
fn read_slowly(text: &str) -> (Vec<Entry>, Summary) {
    read_in_chunks(text.as_bytes(), 1)
}

#[test]
fn a_text_of_many_windows_reads_as_its_games_do_alone() {
    let prose = "Some words about the next game, in which I got AC.\n".repeat(9000);
    for layout in 0..LAYOUTS {
        let games: Vec<_> = (0..)
            .map(|index| write(layout, index).0)
            .scan(0, |bytes, text| {
                *bytes += text.len();
                (*bytes < 300_000).then_some(text)
            })
            .collect();
        let before = format!("{}\n{prose}\n", games.concat());
        let spoilt = spoil(&games[0], &write(layout, 0).1, 9, 0);
        let (mut read, _) = read_in_chunks(format!("{before}{spoilt}").as_bytes(), 50_000);
        let [last, alone] = [read.pop(), entries(&spoilt).pop()].map(|it| it.unwrap().unwrap_err());
        let (span, due) = (last.span.unwrap(), alone.span.unwrap());
        assert_eq!(
            (last.code(), span.line - before.lines().count() as u32, span.column),
            (alone.code(), due.line, due.column),
            "{layout}"
        );
        assert!(read.len() == games.len() && read.iter().all(Result::is_ok), "{layout}");
        let mut ends =
            (0..games.len()).filter(|index| index % 16 == 0 || index * 10 / games.len() == 6);
        assert!(ends.all(|index| read[index] == entries(&games[index])[0]), "{layout}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(181),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_text_gives_decks_or_placed_errors(text in prop_oneof![wild(), any::<String>()]) {
        let unified = text.replace("\r\n", "\n");
        let lines: Vec<_> = unified.split(['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}']).collect();
        for (index, entry) in entries(&text).into_iter().enumerate() {
            let Err(error) = entry else { continue };
            let span = error.span.unwrap();
            prop_assert!(error.code() == "no-deck" || (slot(&error, "deck") == &(index + 1).into() && span.length > 0));
            prop_assert!((span.column + span.length) as usize <= lines[span.line as usize - 1].chars().count() + 1);
        }
    }

    #[test]
    fn harmless_rewriting_changes_nothing((decks, text) in harmless()) {
        // Breaks that happen to fall in a table's rhythm are asked about.
        let told = Hints { read_as: Some(ReadAs::Deck), ..Hints::default() };
        let expected: Vec<_> = decks.into_iter().map(found).collect();
        prop_assert!(tricktable::format::read::read_all(&text, told).0 == expected, "{text}");
        let is_asked = |entry: &Entry| entry.as_ref().is_err_and(|error| !error.offers.is_empty());
        let read = entries(&text);
        let agrees = read.iter().zip(&expected).all(|(read, due)| read == due || is_asked(read));
        prop_assert!(agrees && read.len() == expected.len(), "{text}\ngave\n{}", describe(&read));
    }

    #[test]
    fn chunks_change_nothing(
        text in prop_oneof![wild(), harmless().prop_map(|(_, text)| text)],
        size in 2..400usize,
    ) {
        let slowly = read_slowly(&text);
        prop_assert_eq!(&read_all(&text), &slowly);
        prop_assert_eq!(&read_in_chunks(text.as_bytes(), size), &slowly);
    }

    #[test]
    fn a_blank_before_each_suit_changes_nothing(decks in vec(any::<u64>(), 2..6), width in 1..20usize) {
        prop_assume!(width != 10);
        let decks: Vec<_> = decks.into_iter().map(hearts).collect();
        let mut text: String = decks.iter().map(|deck| lines(&names(deck), width, " ")).collect();
        for (letter, sign) in [("C", " ♣"), ("D", " ♦"), ("H", " ♥"), ("S", " ♠"), ("T", "10")] {
            text = text.replace(letter, sign);
        }
        assert_reads(&text, &decks);
        prop_assert_eq!(&read_all(&text), &read_slowly(&text));
    }

    #[test]
    fn a_line_of_many_decks_reads_alike_in_any_chunks(
        decks in decks(38..48),
        separator in select(&["", " ", "，", "\u{200B} "][..]),
        (place, removed, inserted) in (0..2400usize, 0..3usize, prop_oneof![Just(String::new()), scraps()]),
        size in 300..9000usize,
    ) {
        let mut cards: Vec<&str> = decks.iter().flat_map(names).collect();
        let place = place.min(cards.len());
        cards.splice(place..cards.len().min(place + removed), [inserted.as_str()]);
        let text = format!("\u{FEFF}{}", cards.join(separator));
        let slowly = read_slowly(&text);
        prop_assert_eq!(&read_all(&text), &slowly);
        prop_assert_eq!(&read_in_chunks(text.as_bytes(), size), &slowly);
    }

    #[test]
    fn bytes_that_are_not_text_spoil_no_deck(decks in decks(1..2), junk in vec(128..=255u8, 0..20)) {
        // Now and then the bytes do spell a full-width letter or a suit.
        prop_assume!(!String::from_utf8_lossy(&junk).contains(|c| matches!(c, '♠'..='❤' | '！'..='～')));
        let bytes = [&junk, clean(&decks[0]).as_bytes(), &junk].concat();
        prop_assert_eq!(read_in_chunks(&bytes, 7).0, [found(decks[0])]);
    }

    #[test]
    fn prose_never_changes_a_deck_in_silence(
        decks in decks(1..2),
        place in 0..=52usize,
        prose in scraps(),
        width in select(&[1, 13, 60][..]),
    ) {
        let mut cards = names(&decks[0]);
        cards.insert(place, &prose);
        let (read, summary) = read_all(&lines(&cards, width, " "));
        let is_reported = read.iter().any(Result::is_err) || summary.unread > 0;
        prop_assert!(is_reported || read == [found(decks[0])], "{}", describe(&read));
    }

    #[test]
    fn a_bad_deck_spoils_no_other(
        decks in decks(3..4),
        bad in 0..3usize,
        (place, removed) in (0..52usize, 0..14usize),
        inserted in select(&["", "6X", "2C", "2C 2C"][..]),
        width in select(&[13, 26, 60][..]),
    ) {
        let write = |index: usize| {
            let mut cards = names(&decks[index]);
            if index == bad {
                cards.splice(place..cards.len().min(place + removed), inserted.split_whitespace());
            }
            lines(&cards, width, " ")
        };
        let text = [0, 1, 2].map(write).concat();
        // A short word at the edge of a whole deck's line is a label, and some edits undo themselves.
        prop_assume!(matches!(entries(&write(bad))[..], [Err(_)]));
        let good: Vec<_> = entries(&text).into_iter().map(Result::ok).collect();
        let expected = [0, 1, 2].map(|index| found(decks[index]).ok().filter(|_| index != bad));
        prop_assert!(good == expected, "{text}\ngave\n{}", describe(&entries(&text)));
    }
}
