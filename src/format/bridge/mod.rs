//! Bridge's own formats: PBN, BBO's LIN, and the address of BBO's Handviewer.
//!
//! Each fills in a [`Record`](record::Record), which is where a board is checked.

mod handviewer;
mod lin;
mod pbn;
mod record;
mod write;

pub use write::write_pbn;

use lin::Lin;
use pbn::Pbn;

use crate::games::Setup;
use crate::{Message, Span};

/// A board as it was recorded. Its play may end with a card that is not legal.
#[derive(Clone, Debug)]
pub struct Recorded {
    /// The hands, the auction and the play.
    pub setup: Setup,
    /// Where each card of the play is written.
    pub places: Vec<Span>,
}

/// What is wrong with a board, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Fault {
    pub message: Message,
    pub span: Span,
}

/// Takes each board as it ends.
pub type Sink<'a> = &'a mut dyn FnMut(Result<Recorded, Fault>);

/// Picks the boards out of a text, a line at a time.
#[derive(Default)]
pub struct Boards {
    pbn: Pbn,
    lin: Lin,
}

impl Boards {
    /// Reads line `number` if it is in one of these formats, and tells whether it was.
    pub fn line(&mut self, number: u32, line: &str, sink: Sink) -> bool {
        if self.pbn.takes(line) {
            self.lin.finish(sink);
            self.pbn.line(number, line, sink);
            return true;
        }
        self.pbn.finish(sink);
        if let Some(address) = handviewer::address(line) {
            self.lin.finish(sink);
            let span = Span { line: number, column: 1, length: line.chars().count() as u32 };
            handviewer::read(address, span, sink);
        } else if self.lin.takes(line) {
            self.lin.line(line, Columns::new(number, line), sink);
        } else {
            self.lin.finish(sink);
            return false;
        }
        true
    }

    /// Ends the text.
    pub fn finish(&mut self, sink: Sink) {
        self.pbn.end(sink);
        self.lin.finish(sink);
    }
}

/// Gives the spans of a line's pieces, from left to right, without counting any character twice.
struct Columns<'a> {
    line: &'a str,
    counted: usize,
    span: Span,
    /// Whether the line was decoded from an address, so that only the whole has a place.
    is_fixed: bool,
}

impl<'a> Columns<'a> {
    const fn new(number: u32, line: &'a str) -> Self {
        Self {
            line,
            counted: 0,
            span: Span { line: number, column: 1, length: 0 },
            is_fixed: false,
        }
    }

    const fn fixed(span: Span) -> Self {
        Self { line: "", counted: 0, span, is_fixed: true }
    }

    /// The span of `text`, which starts at byte `start`.
    fn span(&mut self, start: usize, text: &str) -> Span {
        if !self.is_fixed {
            self.span.column += self.line[self.counted..start].chars().count() as u32;
            (self.counted, self.span.length) = (start, text.chars().count().max(1) as u32);
        }
        self.span
    }
}
