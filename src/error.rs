use std::fmt;

use serde::Serialize;
use tsify::Tsify;

use crate::Message;
use crate::games::IllegalCard;

/// Something wrong with the user's text or options.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Error {
    /// What to tell them. The first sentence's code is the error's.
    pub say: Vec<Message>,
    /// The text at fault, if the fault is in a text.
    #[tsify(optional)]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub span: Option<Span>,
    /// Another place that may be the wrong one, such as the first of a repeated card.
    #[tsify(optional)]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub also: Option<Span>,
    /// Ways to go on, where the text could mean several things.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub offers: Vec<Offer>,
    /// Whether it asks what an earlier game of the text has asked. One answer serves both.
    #[serde(skip)]
    pub is_repeat: bool,
    /// The game up to the fault, if that is a card that may not be played.
    #[serde(skip)]
    pub illegal: Option<Box<IllegalCard>>,
}

/// A stretch of one line. Lines and columns count from 1, and a column is a code point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Tsify)]
pub struct Span {
    /// Its line.
    pub line: u32,
    /// Its first column.
    pub column: u32,
    /// How many columns it covers.
    pub length: u32,
}

/// One reading of a doubtful text: the value of an option that would settle it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Offer {
    /// What to write on its button.
    pub label: Message,
    /// The option to set, or `shuffle` for a new deal of the game that `value` names.
    pub option: &'static str,
    /// What to set it to.
    pub value: String,
}

impl Error {
    /// A value that an option cannot take. The template `expected.NAME` says what it can.
    pub fn bad_option(name: &str, value: &str) -> Self {
        Self::bad_value(name, value, Message::of("expected.", name))
    }

    /// The same, where more is known of what was `expected`.
    pub fn bad_value(name: &str, value: &str, expected: Message) -> Self {
        const LONGEST_QUOTE: usize = 40;
        let end = value.char_indices().nth(LONGEST_QUOTE).map_or(value.len(), |(at, _)| at);
        let quote = value.get(..end).unwrap_or_default();
        let message = Message::new("bad-option").with("name", name);
        message.with("value", quote).with("expected", expected).into()
    }

    /// The code of its first sentence.
    pub fn code(&self) -> &str {
        self.say.first().map_or("", |message| &message.code)
    }
}

impl From<Message> for Error {
    #[inline(never)]
    fn from(message: Message) -> Self {
        Self {
            say: vec![message],
            span: None,
            also: None,
            offers: Vec::new(),
            is_repeat: false,
            illegal: None,
        }
    }
}

impl From<Span> for Message {
    fn from(Span { line, column, .. }: Span) -> Self {
        Self::new("place").with("line", line as usize).with("column", column as usize)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.say.first().map_or(Ok(()), |message| message.fmt(f))
    }
}

impl std::error::Error for Error {}
