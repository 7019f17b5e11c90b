//! The fast paths for many decks, against the plain ones.

mod common;

use tricktable::format::read::{Entry, Hints, Reader, Summary};
use tricktable::games::Variant;

fn read(bytes: &[u8]) -> (Vec<Entry>, Summary) {
    let (mut reader, mut entries) = (Reader::new(Hints::default()), Vec::new());
    reader.push(bytes, &mut |entry| entries.push(entry));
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
fn any_byte_changed_in_a_later_deck_reads_as_it_would_without_the_kernel() {
    // The first decks set the layout, and those after the third leave the kernel enough text.
    for game in Variant::ALL {
        let decks = (0..16).map(|index| styles(&common::shuffled(game, 1, index).to_string()));
        let decks: Vec<_> = decks.collect();
        for style in 0..decks[0].len() {
            let text: String = decks.iter().map(|deck| deck[style].as_str()).collect();
            let start = decks[0][style].len() + decks[1][style].len();
            for at in start..start + decks[2][style].len() {
                let mut bytes = text.clone().into_bytes();
                let choices = b" \n\r#\\`2AC]<-\0\xA0\xE2";
                bytes[at] = choices[(at + style) % choices.len()];
                // The kernel stops at a title, and leaves the rest of the window.
                let [tidy, titled] =
                    [&b"\n"[..], b"Decks\n"].map(|top| read(&[top, &bytes].concat()));
                assert!(tidy == titled, "{}", bytes.escape_ascii());
            }
        }
    }
}
