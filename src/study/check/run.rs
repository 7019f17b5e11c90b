//! Runs a check from start to end.

use super::comparison::SideBySide;
use super::example::Example;
use super::printed::{Audit, is_printed_game};
use super::review::Review;
use super::{Diagnosis, not_output, recorded};
use crate::format::read::{Cards, Entry, Found, Hints, Reading, Shape, read_all};
use crate::games::{Setup, Trump, Variant};
use crate::study::mistakes::Mistake;
use crate::{Error, Message};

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

/// A game with the trump that was asked for, if any was.
fn under_trump(found: Found, trump: Option<Trump>) -> Found {
    let Some(trump) = trump else { return found };
    let (mut setup, staging) = (found.setup(), found.staging());
    setup.name_trump(trump);
    Found {
        cards: Cards::Other(Box::new(Reading { setup, shape: Shape::Hands, staging })),
        ..found
    }
}

impl From<Diagnosis> for Check {
    fn from(diagnosis: Diagnosis) -> Self {
        Self { diagnosis, examples: Vec::new() }
    }
}

impl Check {
    /// Checks what several runs of a High Card program have printed.
    pub fn of_prints(prints: &[String]) -> Result<Self, Error> {
        Audit::check(prints.iter().map(|print| (print.as_str(), "")), None)
    }

    /// Checks the texts. Only text that cannot be read is an error.
    pub fn new(texts: Texts, hints: Hints) -> Result<Self, Error> {
        let Texts { input, output, played } = texts;
        let asked = hints.game.unwrap_or_default();
        if let Some(diagnosis) = not_output::source(asked, output) {
            return Ok(diagnosis.into());
        }
        // A printed game needs no input, so whatever is there makes way for it.
        if is_printed_game(output) {
            return Audit::check([(output, "")], hints.read_as);
        }
        let (entries, summary) = read_all(input, hints);
        let has_output = !output.trim().is_empty() || !played.trim().is_empty();
        let game = entries.iter().flatten().next().map(|found| found.game);
        if let Some(diagnosis) = game.is_none().then(|| not_output::instead(asked, input)).flatten()
        {
            return Ok(diagnosis.into());
        }
        let is_deck = |entry: &Entry| matches!(entry, Ok(Found { cards: Cards::Deck(_), .. }));
        // A few `Trick` lines are a record to referee. A program prints whole games.
        let is_begun = |setup: Setup| (1..setup.hands.all().len()).contains(&setup.plays.len());
        let is_record =
            hints.read_as.is_none() && entries.iter().flatten().any(|it| is_begun(it.setup()));
        if is_printed_game(input) && !is_record && !(has_output && entries.iter().all(is_deck)) {
            return Audit::check([(input, output)], hints.read_as);
        }
        let is_sound = entries.iter().all(Result::is_ok);
        if !(has_output && is_sound) && entries.iter().any(recorded::has_play) {
            return Ok(recorded::referee(game.unwrap_or(asked), &entries)?.into());
        }
        let decks = entries.into_iter().map(|entry| Ok(under_trump(entry?, hints.trump)));
        let decks: Vec<_> = decks.collect::<Result<_, Box<Error>>>().map_err(|error| *error)?;
        let game = game.ok_or(Error::no_deck())?;
        if decks.iter().any(|found| found.game != game) {
            return Err(Message::new("check.mixed-rules").into());
        }
        if Mistake::all(game).is_empty() {
            return Err(Message::new("check.no-exercise").into());
        }
        Ok(Review::new(game, &decks, summary.unread, texts).finish())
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
