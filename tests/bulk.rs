//! The fast paths for many decks, against the plain ones.

mod common;

use common::text_of;
use tricktable::games::GameKind;
use tricktable::play::Setup;
use tricktable::text::read::{Entry, Reader, Summary};
use tricktable::text::write;

fn read(bytes: &[u8], chunk: usize) -> (Vec<Entry>, Summary) {
    let (mut reader, mut entries) = (Reader::default(), Vec::new());
    bytes.chunks(chunk).for_each(|bytes| reader.push(bytes, &mut |entry| entries.push(entry)));
    let summary = reader.finish(&mut |entry| entries.push(entry));
    (entries, summary)
}

fn styles(text: &str) -> [String; 7] {
    let symbols = [("C", "♣"), ("D", "♢"), ("H", "❤\u{FE0F}"), ("S", "♠")];
    [
        text.into(),
        text.to_lowercase().replace('\n', "\r\n"),
        text.replace(' ', ""),
        text.replace(' ', "\", \""),
        text.replace(' ', "，\u{3000}"),
        text.replace('T', "10"),
        symbols
            .iter()
            .fold(text.into(), |text: String, (letter, symbol)| text.replace(letter, symbol)),
    ]
}

#[test]
fn any_byte_changed_in_a_later_deck_reads_as_it_would_a_byte_at_a_time() {
    // The first deck tells the game, the second sets the layout, and those after the third
    // leave the kernel enough text to look ahead.
    for game in GameKind::ALL {
        let decks = (0..8).map(|index| styles(&text_of(&Setup::shuffled(game, 1, index))));
        let decks: Vec<_> = decks.collect();
        for style in 0..decks[0].len() {
            let text: String = decks.iter().map(|deck| deck[style].as_str()).collect();
            let start = decks[0][style].len() + decks[1][style].len();
            for at in start..start + decks[2][style].len() {
                let mut bytes = text.clone().into_bytes();
                let choices = b" \n\r#\\`2AC\0\xA0\xE2";
                for pick in [at, at + 5] {
                    bytes[at] = choices[pick % choices.len()];
                    assert!(
                        read(&bytes, bytes.len()) == read(&bytes, 1),
                        "{}",
                        bytes.escape_ascii()
                    );
                }
            }
        }
    }
}

#[test]
fn judging_in_bulk_is_judging_one_by_one() {
    let record = Some(["乙", "甲", "丁", "丙"]);
    let setup = |index: u64| match index / 19 % 3 {
        0 => Setup::shuffled(GameKind::Hearts, 2, index),
        1 => Setup::shuffled(GameKind::HighCard, 2, index),
        _ => Setup { record, ..Setup::shuffled(GameKind::HighCard, 2, index) },
    };
    let setups: Vec<_> = (0..2000).map(setup).collect();
    let (mut together, mut singly) = (Vec::new(), Vec::new());
    write::judge_lines(&setups, &mut together);
    setups.iter().for_each(|setup| write::judge_line(setup.game, setup.judge(), &mut singly));
    assert_eq!(together, singly);
}
