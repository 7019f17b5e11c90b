//! Runs a check from start to end.

use super::Diagnosis;
use super::comparison::SideBySide;
use super::example::Example;
use super::printed::Audit;
use super::review::{Lines, Review, is_printed_game};
use crate::Error;
use crate::format::read::{Hints, Reader};
use crate::games::{Setup, Variant};

/// What there is to check. Any of these may be empty.
#[derive(Clone, Copy, Debug, Default)]
pub struct Texts<'a> {
    /// The decks that the program was given, or a game with its play.
    pub input: &'a str,
    /// What it printed.
    pub output: &'a str,
    /// Its print of the cards in the order played, if that is not part of the output.
    pub played: &'a str,
}

/// A finished check.
///
/// ```
/// use tricktable::study::check::{Check, Texts};
///
/// let input = "TS QC 8S 8D QH 2D 3H KH 9H 2H TH KS KC 9D JH 7H JD 2S QS TD 2C 4H 5H AD 4D 5D
///              6D 4S 9S 5S 7S JS 8H 3D 8C 3S 4C 6S 9C AS 7C AH 6H KD JC 7D AC 5C TC QD 6C 3C";
/// let texts = Texts { input, output: "  0 68  0 14 22", played: "" };
/// let check = Check::new(texts, Default::default())?;
/// assert_eq!(check.diagnosis.suspicions, [["dealer-printed-last"]]);
/// # Ok::<(), tricktable::Error>(())
/// ```
pub struct Check {
    /// What it has found.
    pub diagnosis: Diagnosis,
    /// The games that its findings refer to.
    pub(super) examples: Vec<Example>,
}

/// Checks `output` against `input`, under the rules that the input gives.
pub fn diagnose(input: &str, output: &str, played: &str) -> Result<Diagnosis, Error> {
    Ok(Check::new(Texts { input, output, played }, Hints::default())?.diagnosis)
}

impl From<Diagnosis> for Check {
    fn from(diagnosis: Diagnosis) -> Self {
        Self { diagnosis, examples: Vec::new() }
    }
}

impl Check {
    /// Checks what several runs of a High Card program have printed.
    pub fn of_prints(prints: &[String]) -> Result<Self, Error> {
        Self::new(Texts { input: &prints.join("\n"), ..Texts::default() }, Hints::default())
    }

    /// Checks the texts. Only text that cannot be read is an error.
    pub fn new(mut texts: Texts, hints: Hints) -> Result<Self, Error> {
        if is_printed_game(texts.output) {
            texts.input = std::mem::take(&mut texts.output);
        }
        let (mut reader, mut entries) =
            (Reader::new(Hints { keeps_sheets: true, ..hints }), vec![]);
        reader.push(texts.input.as_bytes(), &mut |entry| entries.push(entry));
        let unread = reader.finish(&mut |entry| entries.push(entry)).unread;
        let sheets = reader.take_sheets();
        if !sheets.is_empty() || (texts.output.trim().is_empty() && is_printed_game(texts.input)) {
            let _ = Lines::default();
            let mut audit = Audit::new(entries, sheets, texts.input.into(), texts.output.into());
            while audit.advance() > 0 {}
            let examples = audit.example().into_iter().collect();
            return Ok(Self { diagnosis: audit.diagnosis(), examples });
        }
        let decks = entries.into_iter().collect::<Result<_, _>>().map_err(|error| *error)?;
        Ok(Review::new(decks, unread, texts)?.finish())
    }

    /// The game that a finding's `example` refers to, played by the rules and as the user's
    /// program plays it.
    pub fn comparison(&self, example: usize) -> Option<SideBySide> {
        self.examples.get(example).map(SideBySide::new)
    }

    /// Every one of those.
    pub fn comparisons(&self) -> Vec<SideBySide> {
        self.examples.iter().map(SideBySide::new).collect()
    }

    /// The hands of the first.
    pub fn first_example(&self) -> Option<(Variant, &Setup)> {
        self.examples.first().map(|example| (example.game, &example.setup))
    }
}
