//! The one reader of pasted text. It takes bytes in chunks of any size, in constant memory.
//!
//! ```text
//! bytes ─lexer─▶ tokens ─sifter─▶ cards that are not prose ─assembler─▶ decks and errors
//!   └────────────── kernel: good decks with nothing else on their lines ───────────▶ decks
//! ```

mod assembler;
mod error;
mod glyph;
#[cfg(feature = "full")]
mod kernel;
mod lexer;
mod record;
#[cfg(feature = "full")]
mod shortcut;
mod sifter;
mod spelling;
mod token;
mod window;

pub use error::{Fault, ReadError};
pub use glyph::Word;
pub use lexer::Lexer;
pub use spelling::{Spelling, read_card};
pub use token::{Kind, Span, Token};

use crate::play::Setup;
use sifter::Sifter;

/// The judge's line. A run this long is part of a deck, even in the middle of a sentence.
const LINE_OF_CARDS: usize = 13;

/// One deck of the input: good, or bad with its cause and place.
pub type Entry = Result<Setup, ReadError>;

/// What the reader found, apart from the decks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    /// How many decks it yielded, good and bad.
    pub decks: usize,
    /// How many more follow the `#` that ends the input.
    pub unread: usize,
}

/// Turns text into decks.
///
/// ```
/// use tricktable::text::read::Reader;
///
/// let mut entries = Vec::new();
/// let mut reader = Reader::default();
/// reader.push(b"TS QC 8S 8D", &mut |entry| entries.push(entry));
/// reader.finish(&mut |entry| entries.push(entry));
/// assert!(entries[0].is_err(), "48 cards are missing");
/// ```
#[derive(Default)]
pub struct Reader {
    lexer: Lexer,
    sifter: Sifter,
    counter: Counter,
    #[cfg(feature = "full")]
    kernel: kernel::Kernel,
    /// The end of the last chunk, if it came in the middle of a line of many tidy decks.
    #[cfg(feature = "full")]
    rest_of_row: Option<Vec<u8>>,
}

/// Numbers the decks, and holds back those after the end.
#[derive(Default)]
struct Counter {
    summary: Summary,
    reads_past_end: bool,
    has_ended: bool,
    has_failed: bool,
}

/// What the assembler reports.
enum Found {
    Entry(Entry),
    End,
}

impl Counter {
    #[inline(always)]
    fn take(&mut self, found: Found, sink: &mut impl FnMut(Entry)) {
        match found {
            Found::End => self.has_ended = !self.reads_past_end,
            Found::Entry(_) if self.has_ended => self.summary.unread += 1,
            Found::Entry(mut entry) => {
                if let Err(error) = &mut entry {
                    error.deck = self.summary.decks;
                    error.is_first = !std::mem::replace(&mut self.has_failed, true);
                }
                self.summary.decks += 1;
                sink(entry);
            }
        }
    }
}

impl Reader {
    /// A reader that does not stop at `#`.
    pub fn past_end() -> Self {
        Self { counter: Counter { reads_past_end: true, ..Counter::default() }, ..Self::default() }
    }

    /// Whether the `#` that ends the input has been read.
    pub const fn has_ended(&self) -> bool {
        self.counter.has_ended
    }

    /// Reads the next bytes of UTF-8 text, and gives `sink` each deck that they settle.
    pub fn push(&mut self, bytes: &[u8], sink: &mut impl FnMut(Entry)) {
        #[cfg(feature = "full")]
        let joined = self.rest_of_row.as_ref().map(|rest| [rest, bytes].concat());
        #[cfg(feature = "full")]
        let bytes = joined.as_deref().unwrap_or(bytes);
        let mut rest = bytes;
        while !rest.is_empty() {
            #[cfg(feature = "full")]
            {
                rest = self.take_tidy(rest, sink);
            }
            rest = self.push_line(rest, &mut |entry| sink(entry));
        }
    }

    /// Reads up to the end of one line, and returns the rest.
    fn push_line<'b>(&mut self, bytes: &'b [u8], mut sink: &mut dyn FnMut(Entry)) -> &'b [u8] {
        let Self { lexer, sifter, counter, .. } = self;
        let mut bytes = bytes.iter();
        for &byte in &mut bytes {
            lexer.push(byte, &mut |token| {
                sifter.push(token, &mut |found| counter.take(found, &mut sink))
            });
            if byte == b'\n' {
                break;
            }
        }
        bytes.as_slice()
    }

    /// Ends the text, and gives `sink` the decks that were still open.
    pub fn finish(&mut self, mut sink: &mut dyn FnMut(Entry)) -> Summary {
        #[cfg(feature = "full")]
        if let Some(rest) = self.rest_of_row.take() {
            self.push_line(&rest, sink);
        }
        self.push_line(b" \n", sink);
        self.sifter.finish(&mut |found| self.counter.take(found, &mut sink));
        if self.counter.summary == Summary::default() && self.sifter.has_seen_text() {
            sink(Err(ReadError::NO_DECK));
        }
        self.counter.summary
    }
}

/// Reads a whole text.
pub fn read_all(text: &str) -> (Vec<Entry>, Summary) {
    let (mut reader, mut entries) = (Reader::default(), Vec::new());
    reader.push(text.as_bytes(), &mut |entry| entries.push(entry));
    let summary = reader.finish(&mut |entry| entries.push(entry));
    (entries, summary)
}
