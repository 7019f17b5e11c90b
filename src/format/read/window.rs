//! Reads the games in one window of the input, and tells where the next window starts.

use super::boards::{self, BoardReader};
use super::lexer::Place;
use super::scan::{Cursor, Scanner};
use super::text::{Role, Text};
use super::{Entry, Reader, fault, unreadable};
use crate::Message;

/// How much of the input is looked at together.
pub const WINDOW: usize = 4 * LONGEST_GAME;
/// The most bytes that the text of one game may take.
const LONGEST_GAME: usize = 1 << 16;
/// How much of the prose before a game is sure to be seen with it.
const LEAD_IN: usize = LONGEST_GAME / 4;

impl Reader {
    /// Reads the games that `bytes` surely hold whole, and tells how many of them that took.
    pub(super) fn read_window(
        &mut self,
        bytes: &[u8],
        is_last: bool,
        sink: &mut dyn FnMut(Entry),
    ) -> usize {
        if boards::has_board(bytes) {
            let boards = self.boards.insert(Box::new(BoardReader::new(self.place.line)));
            boards.push(bytes, &mut self.results, sink);
            return bytes.len();
        }
        let text = &Text::new(bytes, self.place);
        let limit = if is_last { usize::MAX } else { bytes.len() - LONGEST_GAME };
        let offset = |slot: usize| text.lines[text.line_of(slot)].place(text.token(slot)).offset;
        let (mut cursor, mut is_sound) = (Cursor::default(), true);
        loop {
            let results = &self.results;
            let scanner = Scanner {
                text,
                asked: self.hints,
                said: results.said,
                count: results.summary.decks,
                questions: &results.questions,
            };
            let Some(mut game) =
                scanner.next(cursor).filter(|game| offset(game.block.slots.start) < limit)
            else {
                break;
            };
            self.pass_over(text, cursor.line..game.block.lines.start, is_sound, sink);
            if !is_last && offset(game.block.slots.end - 1) > bytes.len() - LEAD_IN {
                game.result =
                    Err(fault::at(text.span(game.block.lines.start), Message::new("long-game")));
            }
            let results = &mut self.results;
            if self.hints.keeps_records
                && !results.has_ended
                && !(game.record.hands.is_empty()
                    && game.record.play.turns.is_empty()
                    && game.result.is_ok())
            {
                results.records.push((results.summary.decks, game.record));
            }
            (cursor, is_sound, results.said) = (game.end, game.result.is_ok(), game.said);
            match game.result {
                Ok(found) => {
                    // The first good game settles which all the rest are.
                    results.said.game.get_or_insert(found.game);
                    let hands = found.setup().hands;
                    results.add(found, sink);
                    results.last_hands = Some(hands).filter(|_| !results.has_ended);
                }
                Err(error) if game.block.pack.is_some_and(|pack| pack.is_double) => {
                    results.fail(error.clone(), sink);
                    results.fail(crate::Error { is_repeat: true, ..error }, sink);
                }
                Err(error) => results.fail(error, sink),
            }
            let is_last_on_line = text
                .slots
                .get(cursor.slot)
                .is_none_or(|_| text.line_of(cursor.slot) >= game.block.lines.end);
            results.has_ended |= !self.hints.reads_past_end
                && is_last_on_line
                && text.ends_input(game.block.lines.end - 1);
        }
        if is_last {
            self.pass_over(text, cursor.line..text.lines.len(), is_sound, sink);
            if self.results.summary.decks == 0 {
                self.read_cardless(text, sink);
            }
            return bytes.len();
        }
        let next = restart(text, cursor, limit - LEAD_IN);
        let passed = cursor.line..(next.line - self.place.line) as usize;
        if let Some(field) =
            text.fields_in(passed.clone()).iter().find(|it| it.style == super::field::Style::Colon)
        {
            self.results.fail(fault::at(field.span, Message::new("whose-field")), sink);
        }
        self.pass_over(text, passed, is_sound, sink);
        self.place = Place { offset: 0, ..next };
        next.offset
    }

    /// Takes the lines between two games. After a bad one, they may be more of it.
    fn pass_over(
        &mut self,
        text: &Text,
        lines: std::ops::Range<usize>,
        is_sound: bool,
        sink: &mut dyn FnMut(Entry),
    ) {
        let hash = lines.clone().find(|&line| text.roles[line] == Role::End);
        let hash = hash.filter(|_| self.results.summary.decks > 0 && !self.hints.reads_past_end);
        for error in unreadable::packs(text, lines.start..hash.unwrap_or(lines.end))
            .into_iter()
            .filter(|_| is_sound)
        {
            self.results.fail(error, sink);
        }
        self.results.has_ended |= hash.is_some();
    }

    /// Takes a text with no game. It may still name a seed, whose first deal is then its game.
    fn read_cardless(&mut self, text: &Text, sink: &mut dyn FnMut(Entry)) {
        match super::seeded::read(text, self.hints).or_else(|| unreadable::nothing(text).map(Err)) {
            Some(Ok(found)) => self.results.add(found, sink),
            Some(Err(error)) => self.results.fail(error, sink),
            None => {}
        }
    }
}

/// The place after the last game that was read or, if only prose follows, the first from `least` on.
fn restart(text: &Text, cursor: Cursor, least: usize) -> Place {
    let after_game = match cursor
        .slot
        .checked_sub(1)
        .map(|slot| (text.line_of(slot), text.token(slot)))
    {
        Some((line, last))
            if line + 1 == cursor.line
                && !text.lines[line].source.ends_with(b"\n")
                    | text
                        .slots
                        .get(cursor.slot)
                        .is_some_and(|_| text.line_of(cursor.slot) == line) =>
        {
            let start = text.lines[line].start;
            Place {
                offset: start.offset + last.source.end,
                line: start.line,
                column: last.columns.end,
            }
        }
        _ => cursor.line.checked_sub(1).map_or(text.lines[0].start, |line| text.lines[line].next()),
    };
    if after_game.offset >= least {
        return after_game;
    }
    let line = &text.lines[text.lines.partition_point(|line| line.start.offset <= least) - 1];
    if line.start.offset > after_game.offset.max(least / 2) {
        return line.start;
    }
    // A line this long is cut at any character.
    let within = &line.source[..least - line.start.offset];
    let cut = within
        .iter()
        .rposition(|byte| !(0x80..0xC0).contains(byte))
        .filter(|&at| at + 4 > within.len())
        .unwrap_or(within.len());
    let columns = within[..cut].iter().filter(|byte| !(0x80..0xC0).contains(*byte)).count() as u32;
    Place {
        offset: line.start.offset + cut,
        line: line.start.line,
        column: line.start.column + columns,
    }
}
