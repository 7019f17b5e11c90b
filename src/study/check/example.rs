//! Chooses the deck to show, and the program that stands for the user's.

use super::Check;
use super::comparison::{self, SideBySide};
use crate::Message;
use crate::games::Setup;
use crate::games::Variant;
use crate::study::mistakes::{Program, Slip};
use crate::view::Moment;

impl Check {
    /// The clearest wrong deck of a finished check, played by the rules and as the user's program
    /// plays it. `finding` picks among several causes, or several suspects.
    pub fn comparison(&self, finding: usize) -> Option<SideBySide> {
        let (deck, program, source) = self.example(finding)?;
        let setup = &self.decks[deck];
        let right = comparison::right(self.game(), setup);
        let misplay = self.misplay.as_ref().filter(|_| source != "cause");
        // The user's game ends at a wrong card: the print does not say who took later tricks.
        let yours = program
            .map(|program| comparison::yours(self.game(), setup, &program, misplay.is_some()));
        let moment = match (&yours, misplay) {
            (Some((_, parting)), _) => *parting,
            (_, Some(misplay)) => Moment::Play(misplay.trick, misplay.turn),
            _ => Moment::Trump,
        };
        let step = right.steps[comparison::step_index(&right, moment)].id.clone();
        Some(SideBySide {
            deck,
            step,
            source: Message::of("source.", source),
            right,
            yours: yours.map(|(show, _)| show),
        })
    }

    /// A deck, the program that gives the user's game of it if that is known, and how it is known.
    fn example(&self, finding: usize) -> Option<(usize, Option<Program>, &'static str)> {
        if let Some(cause) = self.marks.fits().get(finding) {
            let (mut clearest, mut least) = (None, (usize::MAX, 0));
            for (&(deck, _), program) in self.marks.sample.iter().zip(&cause.history) {
                let clutter = clutter(self.game(), &self.decks[deck], program);
                if clutter < least {
                    (clearest, least) = (Some((deck, Some(*program), "cause")), clutter);
                }
            }
            return clearest;
        }
        let suspect = self.inquiry.suspects().get(finding).and_then(|evidence| evidence.example);
        let (deck, slip) = match (&self.misplay, suspect) {
            (Some(misplay), _) => {
                (misplay.deck, misplay.slip.filter(|_| self.game() == Variant::HEARTS))
            }
            (_, Some((deck, slip))) => (deck, Some(slip)),
            _ => (self.marks.sample.first()?.0, None),
        };
        let source = match slip {
            None => "none",
            _ if self.misplay.is_none() => "suspect",
            Some(Slip::Wins(_)) => "leader",
            _ => "print",
        };
        Some((deck, slip.map(|slip| Program::correct(self.game()).slipping(slip)), source))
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
