//! Chooses the deck to show, and the program that stands for the user's.

use super::played::Fault;
use super::review::Review;
use crate::games::{Setup, Variant};
use crate::study::mistakes::{Program, Slip};
use crate::view::Moment;

/// How many wrong lines are quoted. A known mistake is shown on one of those.
pub(super) const QUOTED: usize = 5;

/// A deck to show.
pub(super) struct Example {
    pub deck: usize,
    pub game: Variant,
    pub setup: Setup,
    /// The program that gives the user's game of it, if that is known.
    pub program: Option<Program>,
    /// How it is known: the last word of a template `source.*`.
    pub source: &'static str,
    /// Where to open the correct game, if it is shown alone.
    pub moment: Moment,
    /// Whether the user's game is known only as far as its first fault.
    pub stops: bool,
}

impl Review<'_> {
    /// The clearest wrong deck for one of several causes, or of several suspects.
    pub(super) fn example(&self, finding: usize) -> Option<Example> {
        let example = |deck, program, source| Example {
            deck,
            game: self.game,
            setup: self.decks[deck].setup(),
            program,
            source,
            moment: Moment::Trump,
            stops: false,
        };
        let slipping = |slip| Program::correct(self.game).slipping(slip);
        // The words name the deck of a fault in the print, so the table must show that one.
        match &self.print.fault {
            Some(Fault::Card(misplay)) => {
                let source = match misplay.slip {
                    None => "none",
                    Some(Slip::Wins(_)) => "leader",
                    _ => "print",
                };
                let moment = Moment::Play(misplay.trick, misplay.turn);
                return Some(Example {
                    moment,
                    stops: true,
                    ..example(misplay.deck, misplay.slip.map(slipping), source)
                });
            }
            Some(Fault::Start(deck, ..)) => return Some(example(*deck, None, "none")),
            _ => {}
        }
        if let Some(fit) = self.marks.fits().get(finding) {
            let decks = self
                .marks
                .sample
                .iter()
                .map(|miss| miss.excerpt.deck)
                .zip(&fit.history)
                .take(QUOTED);
            let clearest = decks.min_by_key(|&(deck, program)| {
                clutter(self.game, &self.decks[deck].setup(), program)
            });
            let source = if self.marks.are_fits_sure() { "cause" } else { "suspect" };
            return clearest.map(|(deck, program)| example(deck, Some(*program), source));
        }
        Some(match self.suspects.get(finding).and_then(|evidence| evidence.example) {
            Some((deck, slip)) => example(deck, Some(slipping(slip)), "suspect"),
            None => example(self.marks.sample.first()?.excerpt.deck, None, "none"),
        })
    }

    /// Whether the print plays every card right in the first deck whose scores are wrong.
    pub(super) fn is_play_cleared(&self) -> bool {
        self.marks.sample.first().is_some_and(|miss| {
            let deck = miss.excerpt.deck;
            let whole = (deck, self.decks[deck].setup().hands.all().len());
            self.print.fault.is_none() && self.print.right.contains(&whole)
        })
    }

    /// A known mistake that would have played other cards than the print's is not the cause.
    pub(super) fn drop_fits_that_misplay(&mut self) {
        let Some(setup) = self.marks.sample.first().and_then(|miss| self.setup(miss.excerpt.deck))
        else {
            return;
        };
        let cards = |program: &Program| {
            program.replay(&setup).0.plays().map(|play| play.card).collect::<Vec<_>>()
        };
        let (right, is_cleared) = (cards(&Program::correct(self.game)), self.is_play_cleared());
        // A fault that the print shows goes before a fit that may be chance.
        let is_overruled =
            !self.marks.are_fits_sure() && (self.has_print_fault() || self.plays_too_few());
        self.marks
            .candidates
            .retain(|fit| !is_overruled && (!is_cleared || cards(&fit.history[0]) == right));
    }

    pub(super) const fn has_print_fault(&self) -> bool {
        matches!(self.print.fault, Some(Fault::Card(_) | Fault::Start(..)))
    }

    /// Whether the print stops after the same trick of every deck, and the scores are wrong.
    pub(super) fn plays_too_few(&self) -> bool {
        let (right, dealt) = (&self.print.right, self.decks[0].setup().hands.all().len());
        let is_short = |&(_, cards): &(_, usize)| {
            cards == right[0].1 && cards < dealt && cards.is_multiple_of(self.game.seats())
        };
        self.marks.misscored > 0 && right.len() == self.decks.len() && right.iter().all(is_short)
    }
}

/// How hard a mistake is to see in a deck: first by how late the games part, while the hands are
/// full and easy to compare, then by how little the scores differ.
fn clutter(game: Variant, setup: &Setup, program: &Program) -> (usize, i64) {
    let (right, expected) = Program::correct(game).replay(setup);
    let (yours, printed) = program.replay(setup);
    let alike = right.tricks.iter().zip(&yours.tricks).take_while(|(right, yours)| {
        right.taken == yours.taken
            && right.plays.iter().zip(&yours.plays).all(|(right, yours)| right.card == yours.card)
    });
    let gap: i64 = expected.0.iter().zip(printed.0).map(|(one, other)| (one - other).abs()).sum();
    (alike.count(), if program.carried == Default::default() { -gap } else { gap })
}
