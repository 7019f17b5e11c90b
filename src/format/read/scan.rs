//! Reads one game of a text: finds its block and its fields, and checks them.

use std::ops::Range;

use super::block::Block;
use super::field::{Field, Key, Style};
use super::game::Source;
use super::parts::Context;
use super::text::{Role, Text};
use super::{Cards, Found, Hints, ReadAs, Reading, Record, Shape, Staging, fault};
use crate::cards::Deck;
use crate::games::{Setup, Variant};
use crate::{Error, Message};

/// A place between two games.
#[derive(Clone, Copy, Default)]
pub struct Cursor {
    pub slot: usize,
    /// The first line whose fields are not taken.
    pub line: usize,
}

/// One game of a text.
pub struct Scanned {
    pub result: Result<Found, Error>,
    pub record: Record,
    pub block: Block,
    /// What the text has said so far that holds for later games too.
    pub said: Hints,
    pub end: Cursor,
}

/// What the reading of a game starts from.
#[derive(Clone, Copy)]
pub struct Scanner<'s> {
    pub text: &'s Text<'s>,
    /// The options, which go before anything that the text says.
    pub asked: Hints,
    pub said: Hints,
    /// How many games came before.
    pub count: usize,
    /// The codes of the questions that they asked.
    pub questions: &'s [String],
}

impl Scanner<'_> {
    /// The first game from `start` on. A question offers only the readings that the cards can bear.
    pub fn next(&self, start: Cursor) -> Option<Scanned> {
        let mut scanned = self.read(start)?;
        if let Some(other) = self.read_for_four(start, &scanned) {
            return Some(other);
        }
        if let Err(error) = &mut scanned.result
            && !self.questions.iter().any(|code| code == error.code())
        {
            error.offers.retain(|offer| {
                let Ok(read_as) = offer.value.parse::<ReadAs>() else { return true };
                let answered =
                    Self { asked: Hints { read_as: Some(read_as), ..self.asked }, ..*self };
                let fault = answered.read(start).and_then(|it| it.result.err());
                // A typo in a deck is worth seeing, and a further question is worth asking.
                fault.is_none_or(|fault| {
                    let is_typo = read_as == ReadAs::Deck && fault.code() != "short-deck";
                    is_typo || fault.offers.iter().any(|it| it.option != "as")
                })
            });
        }
        Some(scanned)
    }

    /// The question of which game it is, where cards that fail as Hearts are the play of four.
    fn read_for_four(&self, start: Cursor, failed: &Scanned) -> Option<Scanned> {
        let hints = self.asked.or(failed.said);
        let is_open = hints.game.is_none() && hints.rules.is_none() && failed.result.is_err();
        let game = Some(Variant::ORDINARY_HEARTS)
            .filter(|it| is_open && it.pack() == self.guess(start).pack());
        let other =
            Self { asked: Hints { game: Some(game?), ..self.asked }, ..*self }.read(start)?;
        let (play, count) = (&other.record.play, game?.seats());
        let hands = other.record.hands.first().cloned().or_else(|| play.hands())?;
        let span = play.turns.first().filter(|_| hands.rows.len() == count)?.card.span;
        let message = Message::new("which-game").with("count", count);
        let error = Error { offers: super::game::games_for_four(), ..fault::at(span, message) };
        let is_sound = other.result.as_ref().err().is_none_or(|error| error.illegal.is_some());
        is_sound.then_some(Scanned { result: Err(error), said: failed.said, ..other })
    }

    fn read(&self, start: Cursor) -> Option<Scanned> {
        let text = self.text;
        let above = text
            .fields_in(start.line..text.line_of(text.slots.get(start.slot).map(|_| start.slot)?));
        // Fields under the cards may change how they are read, so that takes a second look.
        let first = self.gather(start, above)?;
        let fields = text.fields_in(start.line..self.end_of_fields(start, &first.1).0);
        let (context, block) = match self.hints(start, fields).ok() == self.hints(start, above).ok()
        {
            true => first,
            false => self.gather(start, fields)?,
        };
        let (end, unclear) = self.end_of_fields(start, &block);
        let fields = text.fields_in(start.line..end);
        let (mut record, question) = Record::new(&context, &block);
        let hints = self.hints(start, fields);
        let lines = start.line.min(block.lines.start)
            ..block.next_line.unwrap_or(text.lines.len()).max(block.lines.end);
        let source = Source {
            context: &context,
            block: &block,
            record: &record,
            fields,
            hints: hints.clone().unwrap_or(self.asked),
            lines: lines.clone(),
        };
        let doubt = unclear.map(|field| fault::at(field.span, Message::new("whose-field")));
        let reading = hints
            .and_then(|_| source.read())
            .and_then(|reading| question.or(doubt).map_or(Ok(reading), Err));
        if self.asked.keeps_records {
            let (names, number) =
                (source.names(), |line: usize| text.lines[0].start.line + line as u32);
            (record.names, record.lines) = (names, number(lines.start)..number(lines.end));
        }
        let said = self.said.after(&self.meant(start, fields)).unwrap_or(self.said);
        let result = reading.map(|reading| Found::new(context.game, reading));
        Some(Scanned {
            result,
            record,
            said,
            end: Cursor { slot: block.slots.end, line: end },
            block,
        })
    }

    fn gather(&self, start: Cursor, fields: &[Field]) -> Option<(Context<'_>, Block)> {
        let hints = self.hints(start, fields).unwrap_or(self.asked);
        let game = hints.game.unwrap_or_else(|| self.guess(start));
        let game = game.under(hints.rules.unwrap_or_default()).unwrap_or(game);
        let (hands, names) = Default::default();
        let mut context = Context {
            text: self.text,
            game,
            read_as: hints.read_as,
            count: self.count,
            hands,
            names,
        };
        let mut block = Block::gather(&mut context, start.slot)?;
        // To say who deals is to say that the rows are hands.
        let is_doubtful = block.pack.as_ref().is_some_and(|pack| pack.doubt.is_some());
        if is_doubtful
            && self
                .text
                .fields_in(start.line..self.end_of_fields(start, &block).0)
                .iter()
                .any(|it| it.key == Key::Dealer)
        {
            (context.read_as, context.hands) = (Some(ReadAs::Hands), Vec::new());
            block = Block::gather(&mut context, start.slot)?;
        }
        Some((context, block))
    }

    /// The game whose spellings fit the next cards best.
    fn guess(&self, start: Cursor) -> Variant {
        let text = self.text;
        let is_counted = |slot: &&super::text::Slot| !text.runs[slot.run].is_remark;
        let next = || text.slots[start.slot..].iter().take(4 * Deck::CAPACITY);
        let has_counted = next().any(|slot| is_counted(&slot));
        let fit = |game: &Variant| {
            let slots = next().filter(|slot| !has_counted || is_counted(slot)).take(Deck::CAPACITY);
            let label = text.before(text.slots[start.slot].run);
            (
                slots.filter(|slot| slot.spelling.card(*game).is_some()).count(),
                game.players().iter().any(|name| label.contains(name)),
            )
        };
        Variant::ALL.into_iter().rev().max_by_key(fit).unwrap_or_default()
    }

    /// The fields that are meant for us. A game with no house rules may state its own in words.
    fn meant(&self, start: Cursor, fields: &[Field]) -> Vec<Field> {
        let has_house = || {
            let game = self.asked.game.or(self.said.game).unwrap_or_else(|| self.guess(start));
            !game.rule_list().is_empty()
        };
        let is_meant = |field: &&Field| {
            matches!(field.key, Key::Game | Key::ReadAs) || (field.key == Key::Rules && has_house())
        };
        fields.iter().filter(is_meant).cloned().collect()
    }

    fn hints(&self, start: Cursor, fields: &[Field]) -> Result<Hints, Error> {
        Ok(self.asked.or(self.said.after(&self.meant(start, fields))?))
    }

    /// The line at which the fields of a block end, and one under it that may as well be the next
    /// game's. Fields between two games go with the one that they stand closer to.
    fn end_of_fields(&self, start: Cursor, block: &Block) -> (usize, Option<&Field>) {
        let text = self.text;
        let limit = block.next_line.unwrap_or(text.lines.len());
        let hash = (block.lines.end - 1..limit).find(|&line| {
            text.ends_input(line) && (line < block.lines.end || text.roles[line] == Role::End)
        });
        let distance = |lines: Range<usize>| {
            let has = |role| text.roles.get(lines.clone()).unwrap_or_default().contains(&role);
            (has(Role::Blank), has(Role::Prose) || has(Role::Row))
        };
        let (mut end, mut unclear) = (block.lines.end, None);
        for field in text.fields_in(block.lines.end..hash.unwrap_or(limit)) {
            let (up, down) = (distance(end..field.line), distance(field.line..limit));
            let is_joined = end > block.lines.end && field.line <= end;
            if hash.is_none()
                && block.next_line.is_some()
                && (down < up || (down == up && !is_joined))
            {
                let is_set = text
                    .fields_in(start.line..end)
                    .iter()
                    .any(|it| it.key == field.key && it.key != Key::Note);
                let is_position =
                    block.hands.iter().any(|hands| hands.cards().len() < Deck::CAPACITY - 4);
                let is_own = is_position
                    || text.lines[field.line].has_cards()
                    || field.style == Style::Sentence
                    || field.key == Key::Dealer;
                if down < up || is_set || matches!(field.key, Key::Game | Key::Rules | Key::ReadAs)
                {
                    break;
                }
                unclear = unclear.or(Some(field).filter(|_| !is_own));
            }
            end = field.line + 1;
        }
        (end, unclear)
    }
}

impl Found {
    fn new(game: Variant, reading: Reading) -> Self {
        let is_plain = |deck: &Deck| {
            reading.shape == Shape::Deck
                && reading.staging == Staging::default()
                && reading.setup == Setup::dealt(&*game, *deck)
        };
        let cards = reading
            .setup
            .deck
            .filter(is_plain)
            .map_or_else(|| Cards::Other(Box::new(reading)), Cards::Deck);
        Self { game, cards }
    }
}
