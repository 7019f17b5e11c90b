//! Runs a check in short slices, so that a page can show progress and stop it.

use std::mem::take;

use super::Diagnosis;
use super::marking::{self, Marks, Miss, SAMPLE};
use super::output::{Answer, Output};
use super::print::{Mentions, Print};
use super::printed::Audit;
use super::suspects::Inquiry;
use crate::Error;
use crate::cards::Deck;
use crate::format::old::lines::{Kind, Lexer, Line};
use crate::format::old::{Entry, Found, Hints, Reader};
use crate::games::{Setup, Variant};

/// The work in one slice, which takes about a millisecond.
const SLICE_BYTES: usize = 1 << 14;
const SLICE_DECKS: usize = 32;

/// Checks `output` against `input`. `played` is the program's print of the cards as played. All
/// that a program for High Card prints may be in either of the first two.
///
/// ```
/// use tricktable::study::check::diagnose;
///
/// let deck = "TS QC 8S 8D QH 2D 3H KH 9H 2H TH KS KC 9D JH 7H JD 2S QS TD 2C 4H 5H AD 4D 5D
///             6D 4S 9S 5S 7S JS 8H 3D 8C 3S 4C 6S 9C AS 7C AH 6H KD JC 7D AC 5C TC QD 6C 3C";
/// assert_eq!(diagnose(deck, "  0 68  0 14 22", "")?.suspicions, [["dealer-printed-last"]]);
/// # Ok::<(), tricktable::Error>(())
/// ```
pub fn diagnose(input: &str, output: &str, played: &str) -> Result<Diagnosis, Error> {
    let mut check = Check::new(input.into(), output.into(), played.into());
    check.finish()?;
    Ok(check.diagnosis())
}

/// A check in progress. Call [`advance`](Self::advance) until it has no more to do.
#[derive(Default)]
pub struct Check {
    phase: Phase,
    input: String,
    output: String,
    played: String,
    /// The length of all three, and how much of it has been dealt with.
    bytes: usize,
    done: usize,
    entries: Vec<Entry>,
    pub(super) game: Variant,
    pub(super) decks: Vec<Found>,
    /// How many decks follow the `#`.
    pub(super) unread: usize,
    pub(super) answer: Answer,
    pub(super) marks: Marks,
    pub(super) inquiry: Inquiry,
    pub(super) print: Print,
    /// Whether the print was given as one, and not just found in the output.
    pub(super) has_own_print: bool,
    /// In place of all those, the check of some printed games.
    pub(super) audit: Option<Audit>,
}

#[derive(Default)]
enum Phase {
    #[default]
    Start,
    ReadInput(Box<Reader>, usize),
    ReadOutput(Lines, Output),
    Mark,
    ReadPrint(Lines),
    FollowPrint,
    Search,
    Audit,
    Done,
}

/// A place in a text that is read a few lines at a time.
#[derive(Default)]
pub(super) struct Lines {
    lexer: Lexer,
    at: usize,
}

impl Lines {
    /// Gives `visit` the next slice of `text`, and tells how long that was.
    pub fn read(&mut self, text: &str, mut visit: impl FnMut(&Line)) -> usize {
        let start = self.at;
        while self.at < start + SLICE_BYTES
            && let Some((line, len)) = self.lexer.next_line(&text.as_bytes()[self.at..], true)
        {
            visit(&line);
            self.at += len;
        }
        self.at - start
    }
}

/// Whether the cards at the start of a text are mostly those of a game that is played at random.
fn is_printed_game(text: &str) -> bool {
    let (mut own, mut others) = (0, 0);
    Lines::default().read(text, |line| {
        for token in line.tokens {
            let Kind::Card(spelling) = token.kind else { continue };
            let is_in = |is_random| {
                Variant::ALL.into_iter().any(|game| {
                    game.is_played_at_random() == is_random && spelling.card(game).is_some()
                })
            };
            own += usize::from(is_in(true) && !is_in(false));
            others += usize::from(is_in(false) && !is_in(true));
        }
    });
    own >= Deck::LINE && own > others
}

impl Check {
    /// A check that has done nothing yet. Any of the texts may be empty.
    pub fn new(input: String, output: String, played: String) -> Self {
        Self {
            bytes: input.len() + output.len() + played.len(),
            input,
            output,
            played,
            ..Self::default()
        }
    }

    /// Does a little more, and tells whether there is more to do. Only bad input is an error.
    pub fn advance(&mut self) -> Result<bool, Error> {
        self.phase = match std::mem::replace(&mut self.phase, Phase::Done) {
            Phase::Start => self.start(),
            Phase::ReadInput(reader, at) => self.read_input(reader, at)?,
            Phase::ReadOutput(lines, output) => self.read_output(lines, output),
            Phase::Mark => self.mark(),
            Phase::ReadPrint(lines) => self.read_print(lines),
            Phase::FollowPrint => self.follow_print(),
            Phase::Search => self.search(),
            Phase::Audit => self.audit_more(),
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
        let marked = self.marks.rows as f64 / (self.answer.rows.len() + 1) as f64;
        match self.phase {
            Phase::Done => 1.0,
            _ => (self.done as f64 / (self.bytes + 1) as f64 + marked) / 2.0,
        }
    }

    /// The hands of one deck of the input.
    pub(super) fn setup(&self, index: usize) -> Option<Setup> {
        self.decks.get(index).map(Found::setup)
    }

    fn start(&mut self) -> Phase {
        // A printed game needs no input, so whatever else is there makes way for it.
        if is_printed_game(&self.output) {
            self.input = take(&mut self.output);
        }
        Phase::ReadInput(Box::new(Reader::new(Hints { keeps_sheets: true, ..Hints::default() })), 0)
    }

    fn read_input(&mut self, mut reader: Box<Reader>, at: usize) -> Result<Phase, Error> {
        let bytes = &self.input.as_bytes()[at..self.input.len().min(at + SLICE_BYTES)];
        self.done += bytes.len();
        if !bytes.is_empty() {
            reader.push(bytes, &mut |entry| self.entries.push(entry));
            return Ok(Phase::ReadInput(reader, at + bytes.len()));
        }
        self.unread = reader.finish(&mut |entry| self.entries.push(entry)).unread;
        let (entries, sheets) = (take(&mut self.entries), reader.take_sheets());
        if !sheets.is_empty() || (self.output.trim().is_empty() && is_printed_game(&self.input)) {
            self.audit =
                Some(Audit::new(entries, sheets, take(&mut self.input), take(&mut self.output)));
            return Ok(Phase::Audit);
        }
        self.decks = entries.into_iter().collect::<Result<_, _>>().map_err(|error| *error)?;
        self.game = self.decks.first().ok_or(Error::no_deck())?.game;
        if self.decks.iter().any(|found| found.game.house().is_some() && !found.game.has_judge()) {
            return Err(crate::Message::new("check.house-rules").into());
        }
        (self.marks, self.inquiry) = (Marks::new(self.game), Inquiry::new(self.game));
        self.has_own_print = !self.played.trim().is_empty();
        // Both go to standard output, so either text may hold both.
        if self.output.trim().is_empty() {
            self.output = take(&mut self.played);
        }
        Ok(Phase::ReadOutput(Lines::default(), Output::default()))
    }

    fn read_output(&mut self, mut lines: Lines, mut output: Output) -> Phase {
        let is_print = self.played.trim_start().is_empty() && !self.game.is_played_at_random();
        let len = lines.read(&self.output, |line| {
            output.push(self.game, line);
            if is_print {
                self.print.mentions.push(self.game, line);
            }
        });
        self.done += len;
        if len > 0 {
            return Phase::ReadOutput(lines, output);
        }
        let first = self.decks.iter().take(SAMPLE);
        let due: Vec<_> = first.map(|found| marking::due(self.game, &found.setup())).collect();
        self.answer = output.answer(self.game, self.decks.len(), &due);
        Phase::Mark
    }

    fn mark(&mut self) -> Phase {
        for row in self.answer.rows.iter().skip(self.marks.rows).take(SLICE_DECKS) {
            self.marks.mark(row, self.decks.get(self.marks.rows).map(Found::setup).as_ref());
        }
        if self.marks.rows < self.answer.rows.len() {
            Phase::Mark
        } else {
            Phase::ReadPrint(Lines::default())
        }
    }

    fn read_print(&mut self, mut lines: Lines) -> Phase {
        let len = lines.read(&self.played, |line| self.print.mentions.push(self.game, line));
        self.done += len;
        if self.game.is_played_at_random() {
            self.print.mentions = Mentions::default();
        }
        if len > 0 { Phase::ReadPrint(lines) } else { Phase::FollowPrint }
    }

    fn follow_print(&mut self) -> Phase {
        let setup = |index: usize| self.decks.get(index).map(Found::setup);
        if (0..SLICE_DECKS).all(|_| self.print.advance(self.game, &setup)) {
            return Phase::FollowPrint;
        }
        self.drop_fits_that_misplay();
        Phase::Search
    }

    fn search(&mut self) -> Phase {
        let Some(Miss { numbers, excerpt }) = self.marks.sample.get(self.inquiry.searched) else {
            return Phase::Done;
        };
        if !self.marks.fits().is_empty() && self.marks.are_fits_sure() {
            return Phase::Done;
        }
        self.inquiry.search(excerpt.deck, self.game, &self.decks[excerpt.deck].setup(), numbers);
        Phase::Search
    }

    fn audit_more(&mut self) -> Phase {
        let len = self.audit.as_mut().map_or(0, Audit::advance);
        if len > 0 { Phase::Audit } else { Phase::Done }
    }
}
