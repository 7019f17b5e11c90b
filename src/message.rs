//! Sentences as data. Their wording is in `locales/`, so that the engine holds no language.
//!
//! The builders have many callers and no need for speed, so they are kept out of line.

use std::fmt;
use std::ops::Deref;

use serde::ser::{Serialize, SerializeMap, Serializer};
use tsify::Tsify;

/// A sentence or a phrase. Messages are passed around a lot, so each is just a pointer.
#[derive(Clone, Debug, PartialEq, Eq, Tsify)]
pub struct Message(#[tsify(type = "{ code: string; [slot: string]: Arg }")] Box<Parts>);

/// The code of a template, and the values for its `{name}` slots.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parts {
    /// The template's key.
    pub code: String,
    /// The slots.
    pub args: Vec<(&'static str, Arg)>,
}

/// A value for a slot.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, Tsify)]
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

    /// A message whose wording depends on whether its `count` is one.
    pub fn counted(family: &str, count: usize) -> Self {
        Self::of(family, if count == 1 { ".one" } else { ".many" }).with("count", count)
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

/// A number in figures. The standard library's way would add 300 B to the embed.
pub(crate) fn figures(number: usize) -> String {
    let mut text = if number < 10 { String::new() } else { figures(number / 10) };
    text.push(char::from(b'0' + (number % 10) as u8));
    text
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

/// The code and its values, for a log. People should be shown the template.
impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.code)?;
        self.args.iter().try_for_each(|(name, value)| write!(f, " {name}={value}"))
    }
}

impl fmt::Display for Arg {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Text(text) => write!(f, "{text:?}"),
            Self::Message(message) => write!(f, "({message})"),
            Self::List(items) => items.iter().try_for_each(|item| write!(f, "{item},")),
        }
    }
}

impl Arg {
    /// A list of any values.
    pub fn list(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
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
