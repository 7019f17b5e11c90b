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

/// Each claim keeps the rest of its line, so a longer line than this is left unconfirmed.
const LONGEST_LINE_BYTES: usize = 4096;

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
    /// The lines outside its places that could not be confirmed.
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
        game.check_legal(entry, record, first, self.games.len());
        let is_whole =
            |setup: &Setup| [setup.plays.len(), record.play.turns.len()] == [SEATS * ROUNDS; 2];
        match entry.as_ref().ok().map(|found| found.setup()).filter(is_whole) {
            _ if game.wrong.is_some() => {}
            Some(setup) => {
                let (opening, items) = game.read_lines(setup, record, lines, first);
                game.check_leftover(record, first, &opening);
                if self.games.is_empty() {
                    self.opening = opening.iter().map(Items::form).collect();
                }
                self.add_claims(&mut game, items, record.play_by_player.is_some(), is_last);
            }
            None => {
                let why = entry.as_ref().err().map(|error| error.say.clone());
                let why = why.unwrap_or_else(|| vec![Message::new("unread.no-play")]);
                game.unread = Some((why, lines.iter().map(|(at, _)| *at).collect()));
            }
        }
        self.games.push(game);
    }

    /// Adds the claims in a game's lines, from that of its first card played.
    fn add_claims(
        &mut self,
        game: &mut Game,
        mut lines: Vec<Items>,
        by_player: bool,
        is_last: bool,
    ) {
        let end = lines.iter().rposition(|line| line.plays().next().is_some()).unwrap_or(0);
        // Another game opens as the first did, and those lines are not this one's ending.
        let ending =
            lines.iter().skip(end + 1).rev().take(if is_last { 0 } else { self.opening.len() });
        lines.truncate(
            lines.len() - ending.take_while(|line| self.opening.contains(&line.form())).count(),
        );
        self.places.add(self.games.len(), &lines, &game.players, by_player);
        game.ending = lines.split_off(end);
    }
}

impl Game {
    /// Takes the `setup` of a sound play. Returns the lines before its first card, and the rest.
    fn read_lines(
        &mut self,
        setup: Setup,
        record: &Record,
        lines: &[(usize, Line)],
        first: usize,
    ) -> (Vec<Items>, Vec<Items>) {
        let cards = || record.play.turns.iter().map(|turn| turn.card);
        self.players = cards().map(|it| setup.hands.holder(it.card.unwrap_or_default())).collect();
        let places = cards().map(|it| (first + it.span.line as usize - 1, it.span.column));
        let plays: HashMap<_, _> = places.zip(0..).collect();
        let names = if setup.names.is_empty() { &record.names } else { &setup.names };
        let mut items = Vec::new();
        for (at, line) in lines {
            if line.text.len() > LONGEST_LINE_BYTES {
                self.doubts.push(*at);
            } else {
                items.push(Items::read(*at, line, names, |column| {
                    plays.get(&(*at, column)).copied()
                }));
            }
        }
        self.checked.push(Topic::Held);
        self.setup = Some(setup);
        let rest =
            items.split_off(items.iter().take_while(|line| line.plays().next().is_none()).count());
        (items, rest)
    }
}
