//! Reads one game of a text: finds its block and its fields, and checks them.

use super::attach::{Attached, attach};
use super::block::Block;
use super::field::{Field, Key};
use super::game::Source;
use super::parts::Context;
use super::text::{Slot, Text};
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
            let code = error.code().to_owned();
            error.offers.retain(|offer| {
                let Ok(read_as) = offer.value.parse::<ReadAs>() else { return true };
                let answered =
                    Self { asked: Hints { read_as: Some(read_as), ..self.asked }, ..*self };
                let fault = answered.read(start).and_then(|it| it.result.err());
                // A typo in a deck is worth seeing, and a further question is worth asking.
                fault.is_none_or(|fault| {
                    let is_typo = read_as == ReadAs::Deck && fault.code() != "short-deck";
                    let is_next = fault.code() == "unread-words" && code != fault.code();
                    is_typo || is_next || fault.offers.iter().any(|it| it.option != "as")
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
        let (context, block) = self.gather(start)?;
        let Attached { fields, end, unclear } = attach(text, start.line, &block);
        let (mut record, question) = Record::new(&context, &block);
        let said = self.said.after(&self.lasting(start, fields));
        let next_line = block.next_line.unwrap_or(text.lines.len());
        let lines = start.line.min(block.lines.start)..next_line.max(block.lines.end);
        let hints = self.asked.or(*said.as_ref().unwrap_or(&self.said));
        let source =
            Source { context: &context, block: &block, record: &record, fields, hints, lines };
        let doubt = unclear.map(|field| fault::at(field.span, Message::new("whose-field")));
        let reading = said.clone().and_then(|_| source.read());
        let result =
            reading.and_then(|it| question.or(doubt).map_or(Ok(Found::new(context.game, it)), Err));
        if self.asked.keeps_records {
            let number = |line: usize| text.lines[0].start.line + line as u32;
            (record.names, record.lines) =
                (source.names(), number(source.lines.start)..number(source.lines.end));
        }
        let end = Cursor { slot: block.slots.end, line: end };
        Some(Scanned { result, record, block, said: said.unwrap_or(self.said), end })
    }

    /// The first block. Fields under its cards may change how they are read, which takes a second look.
    fn gather(&self, start: Cursor) -> Option<(Context<'_>, Block)> {
        let text = self.text;
        let first_line = text.runs[text.slots.get(start.slot)?.run].line;
        let above = self.hints(start, text.fields_in(start.line..first_line));
        let (context, block) = self.gather_with(start, above)?;
        let fields = attach(text, start.line, &block).fields;
        let mut hints = self.hints(start, fields);
        // To say who deals is to say that the rows are hands.
        let is_doubtful = block.pack.as_ref().is_some_and(|pack| pack.doubt.is_some());
        if is_doubtful && fields.iter().any(|field| field.key == Key::Dealer) {
            hints.read_as = Some(ReadAs::Hands);
        }
        if hints == above { Some((context, block)) } else { self.gather_with(start, hints) }
    }

    fn gather_with(&self, start: Cursor, hints: Hints) -> Option<(Context<'_>, Block)> {
        let game = hints.game.unwrap_or_else(|| self.guess(start));
        let game = game.under(hints.rules.unwrap_or_default()).unwrap_or(game);
        let Self { text, count, .. } = *self;
        let (hands, names) = Default::default();
        let mut context = Context { text, game, read_as: hints.read_as, count, hands, names };
        Block::gather(&mut context, start.slot).map(|block| (context, block))
    }

    /// The game whose spellings fit the next cards best.
    fn guess(&self, start: Cursor) -> Variant {
        let text = self.text;
        let is_counted = |slot: &&Slot| !text.runs[slot.run].is_remark;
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

    /// The fields that hold for later games too. A game with no house rules may tell its own in words.
    fn lasting(&self, start: Cursor, fields: &[Field]) -> Vec<Field> {
        let has_house = || {
            let game = self.asked.game.or(self.said.game).unwrap_or_else(|| self.guess(start));
            !game.rule_list().is_empty()
        };
        let is_meant = |field: &&Field| {
            matches!(field.key, Key::Game | Key::ReadAs) || (field.key == Key::Rules && has_house())
        };
        fields.iter().filter(is_meant).cloned().collect()
    }

    fn hints(&self, start: Cursor, fields: &[Field]) -> Hints {
        self.asked.or(self.said.after(&self.lasting(start, fields)).unwrap_or(self.said))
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
