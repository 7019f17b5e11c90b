//! Any bytes give the same games and placed errors however they arrive, and each game reads back.

#![no_main]

use tricktable::format::read::{Entry, Hints, Reader, Summary, read_all};
use tricktable::format::write;
use tricktable::games::{HouseRules, Setup};
use tricktable::scenario::Options;

fn read(bytes: &[u8], chunk_size: usize) -> (Vec<Entry>, Summary) {
    let (mut reader, mut entries) = (Reader::new(Hints::default()), Vec::new());
    for chunk in bytes.chunks(chunk_size) {
        reader.push(chunk, &mut |entry| entries.push(entry));
    }
    let summary = reader.finish(&mut |entry| entries.push(entry));
    (entries, summary)
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let whole = read(bytes, usize::MAX);
    // A few bytes at a time seldom reach the kernel.
    assert_eq!(whole, read(bytes, 3));
    for entry in whole.0 {
        match entry {
            Ok(found) => {
                let (game, setup) = (found.game, found.setup());
                assert_eq!(setup.hands.all().len(), setup.hands.size() * game.seats());
                let scenario = Options::default().scenario_of(game.boxed(), setup.clone());
                assert!(scenario.unwrap().show(None).unwrap().is_finished);
                let text = write::text(game, &setup, HouseRules::default());
                let hints = Hints { game: Some(game), ..Hints::default() };
                let essence = |it: Setup| (it.hands, it.trump, it.leader, it.plays);
                match &read_all(&text, hints).0[..] {
                    [Ok(again)] => assert_eq!(essence(again.setup()), essence(setup), "{text}"),
                    other => panic!("{text} gave {other:?}"),
                }
            }
            Err(error) => {
                let value =
                    |name| error.say[0].args.iter().find(|arg| arg.0 == name).map(|arg| &arg.1);
                assert!(error.code() != "short-deck" || value("count") != value("size"));
                let span = error.span.expect("a place");
                assert!(span.line > 0 && span.column > 0);
                assert!((span.line + span.column + span.length) as usize <= bytes.len() + 2);
            }
        }
    }
});
