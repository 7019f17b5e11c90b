//! Checks all that a program for High Card prints. The exercise has no judge and no set layout, so
//! each claim that it makes is held against the rules and against the others.
//!
//! ```text
//! reader ─▶ record ─▶ cards: the deal, and that each card was held
//!             └─▶ lines ─▶ items ─▶ claims, by place ─▶ verify, against the figures ─▶ results
//! ```

mod cards;
mod claims;
mod figures;
mod items;
mod meanings;
mod report;
mod results;
mod sentences;
mod teams;
mod verify;

use std::collections::HashMap;

use strum::IntoStaticStr;

use super::lines::quote;
use super::{Check, Misplay};
use crate::cards::Deck;
use crate::format::read::lexer::{self, Kind, Line};
use crate::format::read::{Entry, Hints, ReadAs, Reader, Record};
use crate::games::{Seat, Setup, Variant};
use crate::study::mistakes::Slip;
use crate::view::Moment;
use crate::{Error, Message};
use claims::{Places, ROUNDS, SEATS};
use items::Items;

const GAME: Variant = Variant::HighCard;

/// A kind of claim, in the order in which they are made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Topic {
    Deck,
    Hands,
    Leftover,
    Held,
    Winners,
    Points,
    Totals,
    Teams,
    Winner,
}

/// A claim that is proved wrong.
#[derive(Clone)]
struct Wrong {
    topic: Topic,
    /// The index of its line in [`Audit::lines`].
    line: usize,
    say: Message,
    /// Where to look on the table.
    moment: Moment,
    /// The change to the game that would make it true.
    slip: Option<Slip>,
}

/// One printed game.
#[derive(Default)]
struct Game {
    /// The game as it was played or, if it has a fault in its cards, as much as can be shown.
    setup: Option<Setup>,
    /// Who plays each card, in the order printed. It is empty unless the play is whole and sound.
    players: Vec<Seat>,
    /// Its lines from that of the last card on.
    ending: Vec<Items>,
    checked: Vec<Topic>,
    wrong: Option<Wrong>,
    misplay: Option<Misplay>,
    /// The lines before its play that could not be confirmed.
    doubts: Vec<usize>,
    /// Why its play could not be read, and the lines that are left unchecked.
    unread: Option<(Vec<Message>, Vec<usize>)>,
}

/// Some printed games, as they are written.
#[derive(Default)]
pub(super) struct Audit {
    read_as: Option<ReadAs>,
    games: Vec<Game>,
    places: Places,
    /// The form of each line before the first game's play.
    opening: Vec<String>,
    /// The number and the text of every line, for quoting.
    lines: Vec<(usize, String)>,
}

/// Whether the cards at the start of a text are mostly High Card's.
pub fn is_printed_game(text: &str) -> bool {
    const START_BYTES: usize = 1 << 14;
    let start = &text.as_bytes()[..text.len().min(START_BYTES)];
    let (mut own, mut others) = (0, 0);
    for token in lexer::lines(start, Default::default()).flat_map(|line| line.tokens) {
        if let Kind::Card(spelling) = token.kind {
            let [is_own, is_other] =
                [GAME, Variant::HEARTS].map(|game| spelling.card(game).is_some());
            own += usize::from(is_own && !is_other);
            others += usize::from(is_other && !is_own);
        }
    }
    own >= Deck::LINE && own > others
}

impl Audit {
    /// Checks several prints as one.
    pub fn check<'t>(
        prints: impl IntoIterator<Item = (&'t str, &'t str)>,
        read_as: Option<ReadAs>,
    ) -> Result<Check, Error> {
        let mut audit = Self { read_as, ..Self::default() };
        for (print, apart) in prints {
            audit.add(print, apart)?;
        }
        Ok(audit.finish())
    }

    /// Reads a print, and any results of its games that were given `apart` from it.
    fn add(&mut self, print: &str, apart: &str) -> Result<(), Error> {
        let hints = Hints {
            game: Some(GAME),
            read_as: self.read_as,
            reads_past_end: true,
            keeps_records: true,
            ..Hints::default()
        };
        let (mut reader, mut entries) = (Reader::new(hints), Vec::new());
        reader.push(print.as_bytes(), &mut |entry| entries.push(entry));
        reader.finish(&mut |entry| entries.push(entry));
        let mut records: HashMap<_, _> = reader.take_records().into_iter().collect();
        let first = self.lines.len();
        self.keep_lines(print)?;
        let mut lines =
            (first..).zip(lexer::lines(print.as_bytes(), Default::default())).peekable();
        let first_apart = self.lines.len();
        self.keep_lines(apart)?;
        let apart = (first_apart..).zip(lexer::lines(apart.as_bytes(), Default::default()));
        let apart: Vec<_> = apart.filter(|(_, line)| !line.tokens.is_empty()).collect();
        let mut shares = apart.chunks(apart.len().div_ceil(entries.len().max(1)).max(1));
        for (index, entry) in entries.iter().enumerate() {
            let record = records.remove(&index).unwrap_or_default();
            let is_last = index + 1 == entries.len();
            let is_own = |(_, line): &(_, Line)| is_last || line.start.line < record.lines.end;
            let own = std::iter::from_fn(|| lines.next_if(is_own));
            let own: Vec<_> =
                own.chain(shares.next().unwrap_or_default().iter().cloned()).collect();
            self.add_game(entry, &record, &own, first, is_last);
        }
        if entries.is_empty() {
            let unread = (first..self.lines.len()).collect();
            let unread = Some((vec![Message::new("unread.no-play")], unread));
            self.games.push(Game { unread, ..Game::default() });
        }
        Ok(())
    }

    fn keep_lines(&mut self, text: &str) -> Result<(), Error> {
        for line in lexer::lines(text.as_bytes(), Default::default()) {
            if line.is_garbled() {
                let mut error = Error::garbled(line.span(&line.tokens));
                error.say[0] = error.say[0].clone().with("deck", self.games.len() + 1);
                return Err(error);
            }
            // The lexer's text is without colour codes, but also without the writer's own commas.
            let written = String::from_utf8_lossy(line.source);
            let text = if written.contains('\x1B') { &line.text } else { &*written };
            self.lines.push((line.start.line as usize, quote(text)));
        }
        Ok(())
    }

    /// Adds a game of a print whose first line has the index `first`.
    fn add_game(
        &mut self,
        entry: &Entry,
        record: &Record,
        lines: &[(usize, Line)],
        first: usize,
        is_last: bool,
    ) {
        let mut game = Game::default();
        game.check_cards(record, first, self.games.len());
        let setup = entry.as_ref().ok().map(|found| found.setup());
        let turns = &record.play.turns;
        match setup
            .filter(|setup| setup.plays.len() == SEATS * ROUNDS && turns.len() == SEATS * ROUNDS)
        {
            _ if game.wrong.is_some() => {}
            Some(setup) => {
                game.checked.push(Topic::Held);
                let holder = |card: Option<_>| setup.hands.holder(card.unwrap_or_default());
                game.players = turns.iter().map(|turn| holder(turn.card.card)).collect();
                let places = turns
                    .iter()
                    .map(|turn| (first + turn.card.span.line as usize - 1, turn.card.span.column));
                let plays: HashMap<_, _> = places.zip(0..).collect();
                let [start, end] = [Iterator::min, Iterator::max]
                    .map(|pick| pick(plays.keys()).map_or(0, |it| it.0));
                let names = if setup.names.is_empty() { &record.names } else { &setup.names };
                let read = |(at, line): &(usize, Line)| {
                    Items::read(*at, line, names, |column| plays.get(&(*at, column)).copied())
                };
                let mut opening: Vec<_> = lines.iter().map(read).collect();
                let mut items =
                    opening.split_off(opening.partition_point(|line| line.line < start));
                if self.games.is_empty() {
                    self.opening = opening.iter().map(Items::form).collect();
                }
                // Another game opens as the first did, and those lines are not this one's ending.
                let ending = items.iter().rev().take_while(|line| !is_last && line.line > end);
                let next = ending
                    .take(self.opening.len())
                    .take_while(|line| self.opening.contains(&line.form()));
                items.truncate(items.len() - next.count());
                self.places.add(
                    self.games.len(),
                    &items,
                    &game.players,
                    record.play_by_player.is_some(),
                );
                items.retain(|line| line.line >= end);
                (game.setup, game.ending) = (Some(setup), items);
                game.check_leftover(record, first, &opening);
            }
            None => {
                let why = entry.as_ref().err().map(|error| error.say.clone());
                let why = why.unwrap_or_else(|| vec![Message::new("unread.no-play")]);
                game.unread = Some((why, lines.iter().map(|(at, _)| *at).collect()));
            }
        }
        self.games.push(game);
    }
}
