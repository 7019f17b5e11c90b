//! Portable Bridge Notation 2.1, in its import format.
//!
//! This file cuts lines into tags and the words of their sections. `tags` says what those mean.

mod tags;

use std::borrow::Cow;

use tags::Tags;
pub use tags::known;

use super::{Columns, Sink};
use crate::{Message, Span};

/// How much of a tag has been read. A tag may run over several lines.
#[derive(Default)]
enum Tag {
    #[default]
    None,
    Opened,
    Named(Option<usize>),
    Valued,
}

#[derive(Default)]
pub struct Pbn {
    tags: Tags,
    tag: Tag,
    /// Where the comment began that has yet to end.
    comment: Option<Span>,
    /// Whether there has been any PBN. Until then, braces and semicolons are somebody else's.
    has_begun: bool,
}

/// The name of the tag that a line starts with, perhaps after a comment.
pub fn first_tag(line: &str) -> Option<&str> {
    let after_comment = line.trim_start().strip_prefix('{').and_then(|rest| rest.split_once('}'));
    let inside = after_comment.map_or(line, |it| it.1).trim_start().strip_prefix('[')?.trim_start();
    let rest = inside.trim_start_matches(|it: char| it.is_ascii_alphanumeric() || it == '_');
    let name = &inside[..inside.len() - rest.len()];
    Some(name).filter(|name| !name.is_empty() && rest.trim_start().starts_with('"'))
}

/// The text of the string that `rest` starts within, and how many bytes it takes with its last quote.
fn string(rest: &str) -> (Cow<'_, str>, usize) {
    let (bytes, mut end) = (rest.as_bytes(), 0);
    while end < bytes.len() && bytes[end] != b'"' {
        end += if matches!(bytes[end..], [b'\\', b'"' | b'\\', ..]) { 2 } else { 1 };
    }
    let text = &rest[..end];
    let unescaped =
        || text.split("\\\\").map(|part| part.replace("\\\"", "\"")).collect::<Vec<_>>();
    let text = if text.contains('\\') { unescaped().join("\\").into() } else { text.into() };
    (text, bytes.len().min(end + 1))
}

impl Pbn {
    pub const fn is_open(&self) -> bool {
        self.tags.is_open()
    }

    pub const fn is_in_comment(&self) -> bool {
        self.comment.is_some()
    }

    /// Whether a line is PBN. An empty line ends a board, unless it stands in a comment.
    pub fn takes(&self, line: &str) -> bool {
        let line = line.trim_start();
        let is_over = line.is_empty() || line.starts_with("```") || line.starts_with("~~~");
        self.comment.is_some()
            || (self.tags.is_open() && !is_over)
            || (self.has_begun && line.starts_with(['{', ';', '%']))
            || line.strip_prefix('%').is_some_and(|rest| rest.trim_start().starts_with("PBN"))
            || first_tag(line).is_some()
    }

    pub fn line(&mut self, number: u32, line: &str, sink: Sink) {
        self.has_begun = true;
        if self.comment.is_none() && line.trim_start().starts_with('%') {
            return;
        }
        let (mut columns, mut at) = (Columns::new(number, line), 0);
        while let Some(first) = line[at..].chars().next() {
            let rest = &line[at..];
            at += match first {
                _ if self.comment.is_some() => {
                    let Some(end) = rest.find('}') else { return };
                    self.comment = None;
                    end + 1
                }
                ';' => return,
                '{' => {
                    self.comment = Some(columns.span(at, "{"));
                    1
                }
                '[' | ']' => {
                    self.tag = if first == '[' { Tag::Opened } else { Tag::None };
                    1
                }
                '"' => {
                    let (value, length) = string(&rest[1..]);
                    if let Tag::Named(tag) = self.tag {
                        let span = columns.span(at + 1, &value);
                        self.tags.tag(tag, value.trim(), span, sink);
                        self.tag = Tag::Valued;
                    }
                    1 + length
                }
                _ if first.is_whitespace() => first.len_utf8(),
                _ => {
                    let ends =
                        |it: char| it.is_whitespace() || matches!(it, ';' | '{' | '[' | ']' | '"');
                    let word = &rest[..rest.find(ends).unwrap_or(rest.len())];
                    match self.tag {
                        Tag::Opened => self.tag = Tag::Named(known(word)),
                        Tag::Named(Some(_)) => {
                            self.tags.record.misread("value", word, columns.span(at, word))
                        }
                        Tag::None if self.tags.has_section() => {
                            self.tags.word(word, columns.span(at, word))
                        }
                        _ => {}
                    }
                    word.len()
                }
            };
        }
        // A tag that lacks only its bracket must not swallow the section under it.
        if matches!(self.tag, Tag::Valued) {
            self.tag = Tag::None;
        }
    }

    /// Ends the board, if one is open.
    pub fn finish(&mut self, sink: Sink) {
        self.tag = Tag::None;
        self.tags.finish(sink);
    }

    /// Ends the text. A comment that is still open may have hidden boards.
    pub fn end(&mut self, sink: Sink) {
        if let Some(span) = self.comment.take() {
            self.tags.open(span);
            self.tags.record.fail(Message::new("board.open-comment"), span);
        }
        self.finish(sink);
    }
}
