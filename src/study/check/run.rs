//! Runs a check in short slices, so that a page can show progress and stop it.

use std::mem::take;

use super::answer::Rows;
use super::marking::Marks;
use super::numbers::trimmed;
use super::print::PrintReader;
use super::suspects::Inquiry;
use super::{Diagnosis, Misplay};
use crate::Error;
use crate::cards::Card;
use crate::format::read::{Entry, Hints, Reader};
use crate::games::Setup;
use crate::games::Variant;
use crate::scenario::Options;

/// The work in one slice, which takes about a millisecond.
const SLICE_BYTES: usize = 1 << 14;
const SLICE_DECKS: usize = 32;

/// Checks `output` against `input`. `played` is the program's print of the cards as played.
///
/// ```
/// use tricktable::study::check::diagnose;
///
/// let deck = "TS QC 8S 8D QH 2D 3H KH 9H 2H TH KS KC 9D JH 7H JD 2S QS TD 2C 4H 5H AD 4D 5D
///             6D 4S 9S 5S 7S JS 8H 3D 8C 3S 4C 6S 9C AS 7C AH 6H KD JC 7D AC 5C TC QD 6C 3C";
/// assert_eq!(diagnose(deck, "  0 68  0 14 22", None)?.causes, [["dealer-printed-last"]]);
/// # Ok::<(), tricktable::Error>(())
/// ```
pub fn diagnose(input: &str, output: &str, played: Option<&str>) -> Result<Diagnosis, Error> {
    let mut check = Check::new(input.into(), output.into(), played.map(String::from));
    check.finish()?;
    Ok(check.diagnosis())
}

/// A check in progress. Call [`advance`](Self::advance) until it has no more to do.
pub struct Check {
    phase: Phase,
    texts: Texts,
    game: Variant,
    pub(super) decks: Vec<Setup>,
    /// How many decks follow the `#`.
    pub(super) unread: usize,
    pub(super) rows: Rows,
    pub(super) marks: Marks,
    pub(super) inquiry: Inquiry,
    pub(super) print: Option<Vec<Card>>,
    pub(super) misplay: Option<Misplay>,
}

struct Texts {
    input: String,
    output: String,
    played: Option<String>,
    /// The length of all three, and how much of it has been dealt with.
    bytes: usize,
    done: usize,
}

enum Phase {
    ReadInput(Box<Reader>, usize),
    Mark,
    Search,
    ReadPrint(PrintReader, usize),
    FollowPrint(usize),
    Done,
}

fn chunk(text: &str, start: usize) -> &[u8] {
    &text.as_bytes()[start..text.len().min(start + SLICE_BYTES)]
}

impl Check {
    /// A check that has done nothing yet. An empty print is no print.
    pub fn new(input: String, output: String, played: Option<String>) -> Self {
        let played = played.filter(|text| !trimmed(text).is_empty());
        let bytes = input.len() + output.len() + played.as_ref().map_or(0, String::len);
        Self {
            phase: Phase::ReadInput(Box::new(Reader::new(Hints::default())), 0),
            game: Variant::default(),
            texts: Texts { input, output, played, bytes, done: 0 },
            decks: Vec::new(),
            unread: 0,
            rows: Rows::default(),
            marks: Marks::default(),
            inquiry: Inquiry::default(),
            print: None,
            misplay: None,
        }
    }

    /// Does a little more, and tells whether there is more to do. Only bad input is an error.
    pub fn advance(&mut self) -> Result<bool, Error> {
        self.phase = match std::mem::replace(&mut self.phase, Phase::Done) {
            Phase::ReadInput(reader, at) => self.read_input(reader, at)?,
            Phase::Mark => self.mark(),
            Phase::Search => self.search(),
            Phase::ReadPrint(reader, at) => self.read_print(reader, at),
            Phase::FollowPrint(deck) => self.follow_print(deck)?,
            Phase::Done => Phase::Done,
        };
        Ok(!matches!(self.phase, Phase::Done))
    }

    /// Does all that is left.
    pub fn finish(&mut self) -> Result<(), Error> {
        while self.advance()? {}
        Ok(())
    }

    /// Roughly how much is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        match self.phase {
            Phase::Done => 1.0,
            _ => self.texts.done as f64 / (self.texts.bytes + 1) as f64,
        }
    }

    pub(super) fn game(&self) -> Variant {
        self.game
    }

    pub(super) fn cards_per_deck(&self) -> usize {
        self.game().seats() * self.game().hand_size()
    }

    fn read_input(&mut self, mut reader: Box<Reader>, at: usize) -> Result<Phase, Error> {
        let (bytes, mut fault) = (chunk(&self.texts.input, at), None);
        let mut keep = |entry: Entry| match entry.map_err(|error| *error).and_then(|found| {
            self.game = found.game;
            Options::default().scenario_of(found.game.boxed(), found.setup())
        }) {
            Ok(scenario) => self.decks.push(scenario.setup),
            Err(error) => _ = fault.get_or_insert(error),
        };
        reader.push(bytes, &mut keep);
        let summary = bytes.is_empty().then(|| reader.finish(&mut keep));
        self.texts.done += bytes.len();
        match (fault, summary) {
            (Some(error), _) => Err(error),
            (_, None) => Ok(Phase::ReadInput(reader, at + bytes.len())),
            _ if self.decks.is_empty() => Err(Error::no_deck(None)),
            (_, Some(summary)) => {
                (self.unread, self.texts.input) = (summary.unread, String::new());
                self.rows = Rows::new(take(&mut self.texts.output), self.game());
                self.marks = Marks::new(self.game());
                self.inquiry = Inquiry::new(self.game());
                Ok(Phase::Mark)
            }
        }
    }

    fn mark(&mut self) -> Phase {
        let before = self.rows.remaining();
        for _ in 0..SLICE_DECKS {
            let Some(row) = self.rows.next() else { break };
            self.marks.mark(row, self.rows.lines_left, &self.decks);
        }
        self.texts.done += before - self.rows.remaining();
        if self.rows.remaining() > 0 { Phase::Mark } else { Phase::Search }
    }

    fn search(&mut self) -> Phase {
        match self.marks.sample.get(self.inquiry.searched) {
            Some((deck, numbers)) if self.marks.causes().is_empty() => {
                self.inquiry.search(*deck, self.game, &self.decks[*deck], numbers);
                Phase::Search
            }
            _ => Phase::ReadPrint(PrintReader::default(), 0),
        }
    }

    fn read_print(&mut self, mut reader: PrintReader, at: usize) -> Phase {
        let Some(text) = &self.texts.played else { return Phase::Done };
        let bytes = chunk(text, at);
        if bytes.is_empty() {
            self.print = Some(reader.finish(self.game, self.decks.len()));
            return Phase::FollowPrint(0);
        }
        reader.push(self.game(), bytes);
        self.texts.done += bytes.len();
        Phase::ReadPrint(reader, at + bytes.len())
    }

    fn follow_print(&mut self, first: usize) -> Result<Phase, Error> {
        let (print, per_deck) = (self.print.as_deref().unwrap_or_default(), self.cards_per_deck());
        for deck in first..first + SLICE_DECKS {
            let (Some(setup), Some(cards)) = (self.decks.get(deck), print.get(deck * per_deck..))
            else {
                return Ok(Phase::Done);
            };
            self.misplay = Misplay::find(deck, self.game, setup, cards);
            if self.misplay.is_some() {
                return Ok(Phase::Done);
            }
        }
        Ok(Phase::FollowPrint(first + SLICE_DECKS))
    }
}
