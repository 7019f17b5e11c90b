//! The one reader of pasted text. It takes bytes in chunks of any size, in constant memory.
//!
//! Its promise: the result is the game that the writer meant, or a message that names the cause.
//!
//! ```text
//! bytes ─▶ lines, with their cards and labels ─▶ a recogniser for each shape ─▶ games and errors
//!   └───────────── kernel: good decks with nothing else on their lines ───────▶ decks
//! ```

pub mod lines;
mod reading;
pub mod shapes;

pub use lines::read_card;
pub use reading::{Cards, Entry, Found, Hints, Shape, Summary};

use lines::Lexer;
use shapes::Shapes;

/// Turns text into games.
///
/// ```
/// use tricktable::format::old::{Hints, Reader};
///
/// let mut entries = Vec::new();
/// let mut reader = Reader::new(Hints::default());
/// reader.push(b"TS QC 8S 8D", &mut |entry| entries.push(entry));
/// reader.finish(&mut |entry| entries.push(entry));
/// assert!(entries[0].is_err(), "48 cards are missing");
/// ```
pub struct Reader {
    lexer: Lexer,
    shapes: Shapes,
    /// The start of a line whose end has yet to come.
    carried: Vec<u8>,
}

impl Reader {
    /// A reader that has read nothing.
    pub fn new(hints: Hints) -> Self {
        Self { lexer: Lexer::default(), shapes: Shapes::new(hints), carried: Vec::new() }
    }

    /// Whether the `#` that ends the input has been read.
    pub const fn has_ended(&self) -> bool {
        self.shapes.results.has_ended
    }

    /// Reads the next bytes of UTF-8 text, and gives `sink` each game that they settle.
    pub fn push(&mut self, mut bytes: &[u8], sink: &mut dyn FnMut(Entry)) {
        // Only the rest of the carried line is copied. What follows it is read where it lies.
        while !self.carried.is_empty() && !bytes.is_empty() {
            let most = &bytes[..bytes.len().min(16 * Lexer::ENOUGH)];
            let line_end = most.iter().position(|&byte| byte == b'\n');
            let (head, rest) = bytes.split_at(line_end.map_or(most.len(), |at| at + 1));
            let mut carried = std::mem::take(&mut self.carried);
            carried.extend_from_slice(head);
            if line_end.is_some() || carried.len() >= Lexer::ENOUGH {
                carried.drain(..self.read(&carried, false, sink));
            }
            (self.carried, bytes) = (carried, rest);
        }
        let done = self.read(bytes, false, sink);
        self.carried.extend_from_slice(&bytes[done..]);
    }

    /// Ends the text, and gives `sink` the games that were still open.
    pub fn finish(&mut self, sink: &mut dyn FnMut(Entry)) -> Summary {
        let carried = std::mem::take(&mut self.carried);
        self.read(&carried, true, sink);
        self.shapes.finish();
        self.shapes.results.ready.drain(..).for_each(sink);
        self.shapes.results.summary
    }

    /// The parts of each printed game, if they were kept.
    pub fn take_sheets(&mut self) -> Vec<shapes::Kept> {
        std::mem::take(&mut self.shapes.results.sheets)
    }

    /// Reads as many lines as there are, and tells how many bytes they took.
    fn read(&mut self, bytes: &[u8], is_last: bool, sink: &mut dyn FnMut(Entry)) -> usize {
        let mut done = 0;
        loop {
            let Some((line, len)) = self.lexer.next_line(&bytes[done..], is_last) else {
                return done;
            };
            self.shapes.take(&line);
            self.shapes.results.ready.drain(..).for_each(&mut *sink);
            done += len;
        }
    }
}

/// Reads a whole text.
pub fn read_all(text: &str, hints: Hints) -> (Vec<Entry>, Summary) {
    let (mut reader, mut entries) = (Reader::new(hints), Vec::new());
    reader.push(text.as_bytes(), &mut |entry| entries.push(entry));
    let summary = reader.finish(&mut |entry| entries.push(entry));
    (entries, summary)
}
