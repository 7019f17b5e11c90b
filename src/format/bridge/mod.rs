//! Bridge's own formats: PBN, BBO's LIN, and the address of BBO's Handviewer.
//!
//! Each fills in a [`Record`](record::Record), which is where a board is checked.

mod handviewer;
mod lin;
mod pbn;
mod record;
mod write;

pub use write::{read_calls, write_calls, write_pbn};

use std::borrow::Cow;

use lin::Lin;
use pbn::Pbn;

use crate::cards::Card;
use crate::games::Setup;
use crate::{Message, Span};

/// A board as it was recorded.
#[derive(Clone, Debug)]
pub struct Recorded {
    /// The hands, the auction and the play.
    pub setup: Setup,
    /// The card after that play, and its place, if the record goes on with one that is not legal.
    pub illegal: Option<(Card, Span)>,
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
    /// Whether a line shows a text to be in one of these formats.
    pub fn starts(line: &str) -> bool {
        let line = &tidied(line);
        pbn::first_tag(line).and_then(pbn::known).is_some()
            || (Lin::default().takes(line) && (line.contains("md|") || line.contains("pn|")))
            || handviewer::address(line).is_some()
    }

    /// Whether a line has a trick's worth of cards or more, and nothing else.
    pub fn is_only_cards(line: &str) -> bool {
        let mut words = line.split_whitespace();
        words.clone().count() >= 4 && words.all(|word| record::card(word).is_some())
    }

    /// Whether a board has begun, and not ended.
    pub const fn is_open(&self) -> bool {
        self.pbn.is_open() || self.lin.is_open()
    }

    /// Whether the next line starts within a comment.
    pub const fn is_in_comment(&self) -> bool {
        self.pbn.is_in_comment()
    }

    /// Reads line `number` if it is in one of these formats, and tells whether it was.
    pub fn line(&mut self, number: u32, line: &str, sink: Sink) -> bool {
        let line = &*tidied(line);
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

/// A line without a byte order mark, and with the straight quotes that a blog may have curled.
fn tidied(line: &str) -> Cow<'_, str> {
    let line = line.trim_start_matches('\u{FEFF}');
    let is_curled = !line.is_ascii() && line.trim_start().starts_with('[') && !line.contains('"');
    if is_curled { line.replace(['“', '”', '″'], "\"").into() } else { line.into() }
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
