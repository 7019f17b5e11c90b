//! The reader of pasted text. Its promise: you get the reading that it states, or a question.
//!
//! ```text
//! bytes ─▶ tokens ─▶ fields, prose and runs of cards ─▶ parts ─▶ a block for each game ─▶ a setup
//!           lexer                 text                   parts       block, record         game
//!   └──────────────────── kernel: tidy decks, one after another ──────────────────────────▶ decks
//! ```
//!
//! It takes bytes in chunks of any size, and holds one window of them at a time.

mod block;
mod boards;
mod fault;
mod field;
mod game;
mod illegal;
#[cfg(feature = "full")]
mod kernel;
pub mod lexer;
pub mod names;
mod owner;
mod parts;
mod reading;
mod record;
mod remarks;
mod results;
mod scan;
mod seeded;
mod sentence;
mod settings;
#[cfg(feature = "full")]
mod statement;
pub mod table;
mod text;
mod unreadable;
mod window;

pub use lexer::read_card;
pub use owner::Owner;
pub use parts::{Hand, Hands, Series, Turn};
pub use reading::{Cards, Entry, Found, Hints, Mention, ReadAs, Reading, Shape, Summary};
pub use record::Record;
pub use settings::{Note, Staging};

use lexer::Place;
use results::Results;
use window::WINDOW;

/// Enough of a chunk for the kernel to get past the decks that the chunk before it left.
const SEAM: usize = 1 << 13;

/// Turns text into games.
///
/// ```
/// use tricktable::format::read::{Hints, Reader};
///
/// let mut entries = Vec::new();
/// let mut reader = Reader::new(Hints::default());
/// reader.push(b"TS QC 8S 8D", &mut |entry| entries.push(entry));
/// reader.finish(&mut |entry| entries.push(entry));
/// assert!(entries[0].is_err(), "48 cards are missing");
/// ```
#[derive(Default)]
pub struct Reader {
    hints: Hints,
    results: Results,
    /// The bytes after the last game that was read, and where they start.
    waiting: Vec<u8>,
    place: Place,
    /// What reads the rest, once the text has turned out to be bridge.
    boards: Option<Box<boards::BoardReader>>,
    #[cfg(feature = "full")]
    kernel: kernel::Kernel,
}

impl Reader {
    /// A reader that has read nothing.
    pub fn new(hints: Hints) -> Self {
        Self { hints, ..Self::default() }
    }

    /// Reads the next bytes of UTF-8 text, and gives `sink` each game that they settle.
    pub fn push(&mut self, mut bytes: &[u8], sink: &mut dyn FnMut(Entry)) {
        while !bytes.is_empty() {
            if let Some(boards) = &mut self.boards {
                return boards.push(bytes, &mut self.results, sink);
            }
            if self.waiting.is_empty() {
                bytes = &bytes[self.read_tidy(bytes, sink)..];
            }
            let mut waiting = std::mem::take(&mut self.waiting);
            let before = waiting.len();
            let added = bytes.len().min(if before < SEAM { SEAM } else { WINDOW - before });
            waiting.extend_from_slice(&bytes[..added]);
            let done = match self.read_tidy(&waiting, sink) {
                0 if waiting.len() == WINDOW => self.read_window(&waiting, false, sink),
                done => done,
            };
            // Once the old bytes are read, the new ones are read where they lie.
            let is_caught_up = before > 0 && done >= before;
            bytes = &bytes[if is_caught_up { done - before } else { added }..];
            waiting.drain(..if is_caught_up { waiting.len() } else { done });
            self.waiting = waiting;
        }
    }

    /// Ends the text, and gives `sink` the games that were still open.
    pub fn finish(&mut self, sink: &mut dyn FnMut(Entry)) -> Summary {
        let waiting = std::mem::take(&mut self.waiting);
        if self.boards.is_none() {
            let done = self.read_tidy(&waiting, sink);
            self.read_window(&waiting[done..], true, sink);
        }
        if let Some(boards) = &mut self.boards {
            boards.finish(&mut self.results, sink);
        }
        self.results.summary
    }

    /// The record of each game that is more than a good deck, with its index, if they were kept.
    pub fn take_records(&mut self) -> Vec<(usize, Record)> {
        std::mem::take(&mut self.results.records)
    }

    /// The embed has no kernel.
    #[cfg(not(feature = "full"))]
    fn read_tidy(&mut self, _bytes: &[u8], _sink: &mut dyn FnMut(Entry)) -> usize {
        0
    }
}

/// Reads a whole text.
pub fn read_all(text: &str, hints: Hints) -> (Vec<Entry>, Summary) {
    let (mut reader, mut entries) = (Reader::new(hints), Vec::new());
    reader.push(text.as_bytes(), &mut |entry| entries.push(entry));
    let summary = reader.finish(&mut |entry| entries.push(entry));
    (entries, summary)
}
