//! What to tell the user about lines that are missing, spare, unreadable or laid out wrongly.

use super::findings::{Findings, counted};
use super::numbers::trimmed;
use super::{Check, Excerpt};
use crate::Message;
use crate::games::Variant;

#[inline(never)]
fn quoting(code: &str, excerpt: &Excerpt) -> Message {
    Message::new(code)
        .with("deck", excerpt.deck + 1)
        .with("line", excerpt.line)
        .with("text", trimmed(&excerpt.found))
}

/// A Latin letter or a Chinese character. Unicode's full table is too large to ship for this.
const fn is_letter(character: char) -> bool {
    matches!(character, 'a'..='z' | 'A'..='Z' | '\u{4E00}'..='\u{9FFF}')
}

impl Check {
    pub(super) fn tell_lines(&self, findings: &mut Findings) {
        let (marks, decks) = (&self.marks, self.decks.len());
        let mut tell = |sentence: Message| {
            let seats = self.game().seats();
            findings.of("lines").tell(sentence.with("seats", seats).with("decks", decks));
        };
        let skipped = marks.shifted_from(&self.decks, 1);
        let added = marks.shifted_from(&self.decks, -1);
        let is_last_spare = added.is_none() && self.game() == Variant::HEARTS;
        for (code, deck) in [("lines.skipped", skipped), ("lines.added", added)] {
            if let Some(deck) = deck {
                tell(Message::new(code).with("deck", deck + 1));
            }
        }
        if let Some(row) = &marks.first_stray {
            tell(quoting("lines.stray", row));
        }
        if let Some(row) = &marks.first_unreadable {
            tell(quoting("lines.unreadable", row));
        }
        if let Some(row) = &marks.first_extra {
            tell(quoting("lines.extra", row).with("count", marks.rows));
            if self.unread > 0 {
                tell(counted("unread", self.unread));
            } else if marks.rows == decks + 1 && is_last_spare && !row.found.contains(is_letter) {
                tell(Message::new("lines.end"));
            }
        }
        if marks.rows < decks && skipped.is_none() {
            let code = if marks.rows == 0 { "lines.none" } else { "lines.few" };
            tell(Message::new(code).with("count", marks.rows).with("deck", marks.rows + 1));
        }
    }

    pub(super) fn layout_fault(&self) -> Option<Message> {
        if self.rows.ignores_lines {
            return Some(Message::new("layout.lines"));
        }
        let row = self.marks.first_untidy.as_ref()?;
        let code = match row.found.strip_prefix(&row.expected).map(trimmed) {
            _ if trimmed(&row.found).is_empty() => "layout.empty",
            Some("") => "layout.trailing",
            _ if row.found.contains(is_letter) => "layout.words",
            _ => "layout.spacing",
        };
        Some(quoting(code, row))
    }
}
