//! Checks all that a program for High Card prints. The exercise has no judge and no set layout, so
//! each claim that can be made out is held against the rules and against the others.

mod cards;
mod remarks;
mod report;
mod scores;

use strum::IntoStaticStr;

use super::run::Lines;
use crate::format::old::shapes::{Kept, Round, Row, is_in_order};
use crate::format::old::{Cards, Entry, Found};
use crate::games::{Setup, Variant};
use crate::study::mistakes::{Program, Slip};
use crate::view::Moment;
use crate::{Error, Message, Span};
use remarks::Remark;
use scores::Outcome;

const GAME: Variant = Variant::HighCard;

/// A kind of claim, in the order in which they are made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
enum Claim {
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

/// A claim that is wrong.
struct Wrong {
    claim: Claim,
    /// The line that makes it, unless `say` gives its own place.
    line: Option<u32>,
    say: Message,
    /// Where to look on the table.
    moment: Moment,
    /// The change to the game that would make it true.
    slip: Option<Slip>,
}

impl Wrong {
    fn new(claim: Claim, line: u32, say: Message) -> Self {
        Self { claim, line: Some(line), say, moment: Moment::End, slip: None }
    }

    fn at(self, moment: Moment) -> Self {
        Self { moment, ..self }
    }

    /// A fault that the reader has found.
    fn unreadable(claim: Claim, error: &Error) -> Self {
        Self { claim, line: None, say: error.say[0].clone(), moment: Moment::End, slip: None }
    }
}

/// One printed game.
#[derive(Default)]
struct Game {
    /// The game as it was played or, if it has a fault in its cards, as much as can be shown.
    setup: Option<Setup>,
    /// The line of its first card.
    first_line: u32,
    /// The line of each round's first card, and the place of its last.
    rounds: Vec<(u32, Span)>,
    /// The line from which its totals may be printed.
    closes_from: u32,
    remarks: Vec<Remark>,
    outcome: Outcome,
    checked: Vec<Claim>,
    wrong: Option<Wrong>,
}

/// The check of some printed games.
pub struct Audit {
    games: Vec<Game>,
    /// The print, and then any totals that were given apart from it.
    text: String,
    lines: Lines,
    /// The line on which those start.
    apart_from: u32,
}

impl Game {
    fn of_deck(entry: &Entry) -> Self {
        let wrong = entry.as_ref().err().map(|error| Wrong::unreadable(Claim::Deck, error));
        Self { first_line: u32::MAX, checked: vec![Claim::Deck], wrong, ..Self::default() }
    }

    fn of_sheet(entry: &Entry, Kept { sheet, shuffle, .. }: &Kept) -> Self {
        let last_of = |round: &Round| {
            Some((round.plays.first()?.1.span.line, round.plays.get(GAME.seats() - 1)?.1.span))
        };
        let (from_rounds, mut game) =
            (sheet.rounds_by_player(GAME).unwrap_or_default(), Self::default());
        let plays =
            [&from_rounds, &sheet.played, &sheet.hands].into_iter().find(|rows| !rows.is_empty());
        let (hands, plays) =
            (sheet.in_order(&sheet.hands), sheet.in_order(plays.unwrap_or(&sheet.hands)));
        let first_line =
            |rows: &[&Row]| rows.iter().filter_map(|row| Some(row.slots.first()?.span.line)).min();
        game.rounds = sheet.rounds.iter().filter_map(last_of).collect();
        game.first_line = first_line(&hands).or(first_line(&plays)).unwrap_or(0);
        game.closes_from =
            game.rounds.last().map(|last| last.1.line).or(first_line(&plays)).unwrap_or(0);
        game.setup = entry.as_ref().ok().map(|found| found.setup());
        let dealt = if hands.is_empty() { &plays } else { &hands };
        let mut check = || {
            if let Some(deck) = shuffle {
                game.checked.push(Claim::Deck);
                game.check_deal(sheet, deck, &dealt[..dealt.len().min(GAME.seats())])?;
            }
            game.check_leftover(sheet, dealt)?;
            if game.setup.as_ref().is_none_or(|setup| !setup.plays.is_empty()) {
                game.check_plays(
                    if std::ptr::eq(dealt[0], plays[0]) { &[] } else { &hands },
                    &plays,
                )?;
            }
            Ok(())
        };
        let wrong = if dealt.is_empty() || plays.is_empty() { None } else { check().err() };
        game.wrong = wrong
            .or_else(|| entry.as_ref().err().map(|error| Wrong::unreadable(Claim::Held, error)));
        game
    }

    /// Checks what its remarks claim, unless its cards have gone wrong or were never played.
    fn finish(&mut self) {
        let Some(setup) =
            self.setup.clone().filter(|setup| self.wrong.is_none() && !setup.plays.is_empty())
        else {
            return;
        };
        let (remarks, (replay, _)) =
            (std::mem::take(&mut self.remarks), Program::correct(GAME).replay(&setup));
        self.wrong = self.check_scores(&setup, &replay, &remarks).err();
    }
}

impl Audit {
    /// Takes what the reader made of a `print`, and any `totals` that were given apart from it.
    pub fn new(entries: Vec<Entry>, sheets: Vec<Kept>, print: String, totals: String) -> Self {
        let (mut games, mut sheets) = (Vec::<Game>::new(), sheets.iter().peekable());
        for (index, entry) in entries.iter().enumerate() {
            let sheet = sheets.next_if(|kept| kept.entry == index);
            let is_spoilt_shuffle =
                |last: &Game| last.first_line == u32::MAX && last.wrong.is_some();
            let is_unshuffled =
                matches!(entry, Ok(Found { cards: Cards::Deck(deck), .. }) if is_in_order(deck));
            match sheet {
                // A game whose shuffle is no deck has already gone wrong.
                Some(kept)
                    if kept.shuffle.is_none() && games.last().is_some_and(is_spoilt_shuffle) => {}
                Some(kept) => games.push(Game::of_sheet(entry, kept)),
                None if is_unshuffled && entries.len() > 1 => {}
                None => games.push(Game::of_deck(entry)),
            }
        }
        let (print, mut lines, mut apart_from) = (print + "\n", Lines::default(), 0);
        while !totals.trim().is_empty() && lines.read(&print, |line| apart_from = line.number) > 0 {
        }
        let apart_from = if apart_from == 0 { u32::MAX } else { apart_from + 1 };
        Self { games, text: print + &totals, lines: Lines::default(), apart_from }
    }

    /// Reads the next slice of the text, and tells how long that was. After the last, it checks.
    pub fn advance(&mut self) -> usize {
        let Self { games, text, lines, apart_from } = self;
        let len = lines.read(text, |line| {
            let has_totals = |game: &Game| {
                !remarks::tallies(
                    &game.remarks.iter().filter(|it| it.line >= *apart_from).collect::<Vec<_>>(),
                    GAME.seats(),
                )
                .is_empty()
            };
            let index = match line.number < *apart_from {
                true => games.partition_point(|game| game.first_line <= line.number).checked_sub(1),
                false => games
                    .len()
                    .checked_sub(1)
                    .map(|last| games.partition_point(has_totals).min(last)),
            };
            let Some(game) = index.map(|index| &mut games[index]) else { return };
            let round = game
                .rounds
                .iter()
                .find(|(first, last)| (*first..=last.line).contains(&line.number));
            let column =
                round.map_or(
                    0,
                    |(_, last)| if last.line == line.number { last.column } else { u32::MAX },
                );
            let names = game.setup.as_ref().map_or(&[][..], |setup| &setup.names);
            game.remarks.extend(Remark::read(line, column, names));
        });
        if len == 0 {
            games.iter_mut().for_each(Game::finish);
        }
        len
    }
}
