//! Chooses the deck to show, and the program that stands for the user's.

use super::Check;
use super::comparison::{self, Comparison};
use crate::games::GameKind;
use crate::play::Setup;
use crate::study::mistakes::{Program, Slip};
use crate::text::{Error, Message, Scenario};

impl Check {
    /// The clearest wrong deck of a finished check, played by the rules and as the user's program
    /// plays it. `finding` picks among several causes, or several suspects.
    pub fn comparison(&self, finding: usize) -> Result<Option<Comparison>, Error> {
        let Some((deck, program, source)) = self.example(finding) else { return Ok(None) };
        let scenario = Scenario::default();
        let stage = scenario.stage_with(self.decks[deck])?;
        let (right, mut yours) = (comparison::right(&stage)?, None);
        let misplay = self.misplay.as_ref().filter(|_| source != "cause");
        let mut step = match misplay {
            Some(misplay) => comparison::play_step(&right, misplay.trick, misplay.turn),
            None => comparison::step_index(&right.steps, "trump"),
        };
        if let Some(program) = &program {
            let (mut show, first) = comparison::yours(&stage, program)?;
            // The user's game ends at the wrong card: the print does not say who took later tricks.
            show.steps.truncate(misplay.map_or(usize::MAX, |_| first + 1));
            (yours, step) = (Some(show), first);
        }
        let (step, source) = (right.steps[step].id.clone(), Message::of("source.", source));
        Ok(Some(Comparison { deck, step, source, right, yours }))
    }

    /// A deck, the program that gives the user's game of it if that is known, and how it is known.
    fn example(&self, finding: usize) -> Option<(usize, Option<Program>, &'static str)> {
        if let Some(cause) = self.marks.fits().get(finding) {
            let (mut clearest, mut least) = (None, (usize::MAX, 0));
            for (&(deck, _), program) in self.marks.sample.iter().zip(&cause.history) {
                let clutter = clutter(&self.decks[deck], program);
                if clutter < least {
                    (clearest, least) = (Some((deck, Some(*program), "cause")), clutter);
                }
            }
            return clearest;
        }
        let suspect = self.inquiry.suspects().get(finding).and_then(|evidence| evidence.example);
        let (deck, slip) = match (&self.misplay, suspect) {
            (Some(misplay), _) => {
                (misplay.deck, misplay.slip.filter(|_| self.game() == GameKind::Hearts))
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
fn clutter(setup: &Setup, program: &Program) -> (usize, i64) {
    let (right, expected) = Program::correct(setup.game).replay(setup);
    let (yours, printed) = program.replay(setup);
    let alike = right.tricks.iter().zip(&yours.tricks).take_while(|(right, yours)| {
        right.taken == yours.taken
            && right.plays.iter().zip(&yours.plays).all(|(right, yours)| right.card == yours.card)
    });
    let gap: i64 = expected.0.iter().zip(printed.0).map(|(one, other)| (one - other).abs()).sum();
    (alike.count(), if program.carried == Default::default() { -gap } else { gap })
}
