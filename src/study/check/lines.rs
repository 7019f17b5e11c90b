//! What to tell the user about lines that are missing, spare, unreadable or laid out wrongly.

use super::review::Review;
use super::{Excerpt, Stop};
use crate::Message;
use crate::format::write;

/// The start of a line of the user's, to put in a sentence.
pub(super) fn quote(line: &str) -> String {
    const LONGEST: usize = 120;
    let shown = line.trim().chars().map(|it| if it.is_control() { ' ' } else { it });
    shown.take(LONGEST).chain(line.trim().chars().nth(LONGEST).map(|_| '…')).collect()
}

fn quoting(message: Message, line: usize, text: &str) -> Message {
    message.with("line", line).with("text", quote(text))
}

fn about(code: &str, excerpt: &Excerpt) -> Message {
    quoting(Message::new(code).with("deck", excerpt.deck + 1), excerpt.line, &excerpt.found)
}

impl Review<'_> {
    /// Whether the game sets a layout for the output. House rules keep the judge's.
    pub(super) fn has_layout(&self) -> bool {
        !self.game.is_played_at_random()
    }

    fn shifted_from(&self, offset: isize) -> Option<usize> {
        self.marks.shifted_from(|index| self.setup(index), offset)
    }

    /// The first deck that has no line, if the lines before it are those of the decks before it.
    pub(super) fn stop(&self) -> Option<Stop> {
        let deck = self.marks.rows;
        let setup = self.setup(deck).filter(|_| deck > 0 && self.shifted_from(1).is_none())?;
        Some(Stop { deck, input: write::text(self.game, &setup, self.game.rules()) + write::END })
    }

    pub(super) fn line_faults(&self) -> Vec<Message> {
        let (marks, decks, mut say) = (&self.marks, self.decks.len(), Vec::new());
        let (skipped, added) = (self.shifted_from(1), self.shifted_from(-1));
        for (code, deck) in [("lines.skipped", skipped), ("lines.added", added)] {
            say.extend(deck.map(|deck| Message::new(code).with("deck", deck + 1)));
        }
        say.extend(self.stop().map(|stop| Message::new("lines.few").with("deck", stop.deck + 1)));
        say.extend(marks.first_unreadable.as_ref().map(|row| about("lines.unreadable", row)));
        // A cause explains the sum too.
        if let Some((row, sum)) = marks.first_too_large.as_ref().filter(|_| marks.fits().is_empty())
        {
            let sum = about("lines.too-large", row).with("sum", sum.to_string());
            say.push(sum.with("most", self.game.most_points()));
        }
        if let Some(row) = &marks.first_extra {
            say.push(about("lines.extra", row).with("count", marks.rows));
            if marks.rows == decks + 1 && self.unread == 0 && added.is_none() && self.has_layout() {
                say.push(Message::new("lines.end"));
            }
        }
        if self.unread > 0 {
            say.push(Message::counted("unread", self.unread));
        }
        if let Some(row) =
            self.answer.first_spare.as_ref().filter(|_| self.has_layout() && marks.rows > 0)
        {
            say.push(quoting(
                Message::counted("lines.spare", self.answer.spare.len()),
                row.line,
                &row.text,
            ));
        }
        say.into_iter()
            .map(|said| said.with("seats", self.game.seats()).with("decks", decks))
            .collect()
    }

    pub(super) fn layout_fault(&self) -> Option<Message> {
        if !self.has_layout() || self.marks.rows == 0 {
            return None;
        }
        if self.answer.ignores_lines {
            return Some(Message::new("layout.lines"));
        }
        let Some(row) = &self.marks.first_untidy else {
            return self
                .answer
                .first_empty
                .as_ref()
                .map(|row| quoting(Message::new("layout.empty"), row.line, ""));
        };
        let is_letter =
            |character: char| character.is_ascii_alphabetic() || character >= '\u{4E00}';
        let code = match row.found.strip_prefix(&row.expected).map(str::trim) {
            Some("") => "layout.trailing",
            _ if row.found.contains('\x1B') => "layout.colour",
            _ if row.found.contains(is_letter) => "layout.words",
            _ if row
                .found
                .split(|it: char| !it.is_ascii_digit())
                .filter(|it| !it.is_empty())
                .count()
                > self.game.seats() =>
            {
                "layout.numbers"
            }
            _ => "layout.spacing",
        };
        Some(about(code, row))
    }
}
