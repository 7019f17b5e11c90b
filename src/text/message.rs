//! Sentences as data. Their wording is in `locales/`, so that the engine holds no language.
//!
//! The builders have many callers and no need for speed, so they are kept out of line.

use std::ops::Deref;

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::read::Span;

/// A sentence or a phrase. Messages are passed around a lot, so each is just a pointer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message(Box<Parts>);

/// The code of a template, and the values for its `{name}` slots.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parts {
    /// The template's key.
    pub code: String,
    /// The slots.
    pub args: Vec<(&'static str, Arg)>,
}

/// A value for a slot.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(untagged)]
pub enum Arg {
    /// A number.
    Number(usize),
    /// Text that is the same in every language.
    Text(String),
    /// A phrase with its own template.
    Message(Message),
    /// Several values, joined as the language joins a list.
    List(Vec<Arg>),
}

impl Message {
    /// A message without arguments.
    #[inline(never)]
    pub fn new(code: &str) -> Self {
        Self::of(code, "")
    }

    /// One of a family of messages, such as `of("suit.", "H")`.
    pub fn of(family: &str, member: &str) -> Self {
        let mut code = String::from(family);
        code.push_str(member);
        Self(Box::new(Parts { code, args: Vec::new() }))
    }

    /// Fills a slot.
    #[must_use]
    #[inline(never)]
    pub fn with(self, name: &'static str, value: impl Into<Arg>) -> Self {
        self.with_arg(name, value.into())
    }

    #[inline(never)]
    fn with_arg(mut self, name: &'static str, value: Arg) -> Self {
        self.0.args.push((name, value));
        self
    }
}

impl Deref for Message {
    type Target = Parts;
    fn deref(&self) -> &Parts {
        &self.0
    }
}

impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("code", &Arg::from(self.code.as_str()))?;
        for (name, value) in &self.args {
            map.serialize_entry(*name, value)?;
        }
        map.end()
    }
}

impl Arg {
    /// A list of any values.
    pub fn list(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::List(super::list(items.into_iter().map(Into::into)))
    }
}

impl From<usize> for Arg {
    fn from(number: usize) -> Self {
        Self::Number(number)
    }
}

impl From<u16> for Arg {
    fn from(number: u16) -> Self {
        Self::Number(number.into())
    }
}

impl From<&str> for Arg {
    #[inline(never)]
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<String> for Arg {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<Message> for Arg {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

/// Something wrong with the user's text or options.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Error {
    /// What to tell them. The first sentence's code is the error's.
    pub say: Vec<Message>,
    /// The text at fault, if the fault is in a text.
    pub span: Option<Span>,
}

impl Error {
    /// A value that an option cannot take. The template `expected.NAME` says what it can.
    pub fn bad_option(name: &str, value: &str) -> Self {
        const LONGEST_QUOTE: usize = 40;
        let end = value.char_indices().nth(LONGEST_QUOTE).map_or(value.len(), |(at, _)| at);
        Message::new("bad-option")
            .with("name", name)
            .with("value", value.get(..end).unwrap_or_default())
            .with("expected", Message::of("expected.", name))
            .into()
    }

    /// The code of its first sentence.
    pub fn code(&self) -> &str {
        self.say.first().map_or("", |message| &message.code)
    }
}

impl From<Message> for Error {
    #[inline(never)]
    fn from(message: Message) -> Self {
        Self { say: vec![message], span: None }
    }
}
