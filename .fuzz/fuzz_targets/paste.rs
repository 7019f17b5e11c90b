//! Any bytes give the same whole decks and placed errors, however they arrive.

#![no_main]

use tricktable::cards::Deck;
use tricktable::text::read::{Entry, Reader, Summary, read_all};
use tricktable::text::{Error, write};

fn read(bytes: &[u8], chunk_size: usize) -> (Vec<Entry>, Summary) {
    let (mut reader, mut entries) = (Reader::default(), Vec::new());
    for chunk in bytes.chunks(chunk_size) {
        reader.push(chunk, &mut |entry| entries.push(entry));
    }
    let summary = reader.finish(&mut |entry| entries.push(entry));
    (entries, summary)
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let whole = read(bytes, usize::MAX);
    // One byte at a time never reaches the kernel.
    assert_eq!(whole, read(bytes, 1));
    for entry in whole.0 {
        match entry {
            Ok(setup) => {
                assert!(Deck::from_cards(setup.game.pack(), &setup.deck).is_some());
                let mut text = String::new();
                write::input(&setup, &mut text);
                assert_eq!(read_all(&text).0, [entry]);
            }
            Err(error) => {
                let span = Error::from(error).span.expect("a place");
                assert!(span.line > 0 && span.column > 0);
                assert!(span.line + span.column + span.length <= bytes.len() + 2);
            }
        }
    }
});
