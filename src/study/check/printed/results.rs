//! Verifies the places of some printed games, and weighs what would explain the wrong ones.

use std::collections::BTreeMap;

use super::claims::{Claim, SEATS};
use super::figures::Truth;
use super::items::Value;
use super::meanings::Number;
use super::verify::{Meaning, Outcome, Truths, verify};
use super::{Audit, GAME, Game, Topic, Wrong, teams};
use crate::study::check::patterns::Pattern;
use crate::study::check::scores::Numbers;
use crate::study::check::suspects::Inquiry;
use crate::study::check::{Check, Evidence, marking};
use crate::study::mistakes::{Misreading, Program, Slip};

/// What the places of an audit have shown.
pub(super) struct Results<'a> {
    pub audit: &'a Audit,
    pub truths: Vec<Option<Truth<'a>>>,
    outcomes: Vec<Outcome>,
    /// The simplest known programs that explain what the rules do not.
    pub known: Vec<Program>,
    /// A misreading that does so too.
    pub misreading: Option<Misreading>,
    /// Each game's first wrong claim, and how many rounds or games have one.
    pub wrong: BTreeMap<usize, Wrong>,
    pub faults: usize,
    /// The unconfirmed lines of the games that are not wrong, with the game and round of each.
    pub doubts: BTreeMap<usize, (usize, Option<usize>)>,
    pub checked: Vec<Topic>,
}

impl Audit {
    fn truths(&self, program: &Program) -> Vec<Option<Truth<'_>>> {
        let games = self
            .games
            .iter()
            .map(|game| game.setup.as_ref().filter(|_| !game.players.is_empty()).zip(Some(game)));
        let truth =
            |(setup, game): (_, &'_ Game)| (program.replay(setup).0, setup, game.players.clone());
        games
            .map(|it| {
                it.map(truth).map(|(replay, setup, players)| Truth { setup, replay, players })
            })
            .collect()
    }

    fn outcomes(&self, truths: &Truths) -> Vec<Outcome> {
        self.places.places.iter().map(|place| verify(place, truths)).collect()
    }

    pub(super) fn finish(&self) -> Check {
        let truths = self.truths(&Program::correct(GAME));
        let mut results = Results {
            audit: self,
            outcomes: self.outcomes(&truths),
            truths,
            known: Vec::new(),
            misreading: None,
            wrong: self
                .games
                .iter()
                .enumerate()
                .filter_map(|(at, game)| Some((at, game.wrong.clone()?)))
                .collect(),
            faults: 0,
            doubts: BTreeMap::new(),
            checked: self.games.iter().flat_map(|game| game.checked.clone()).collect(),
        };
        results.try_known_mistakes();
        results.gather();
        Check { diagnosis: results.diagnosis(), examples: results.example().into_iter().collect() }
    }
}

const fn is_result(outcome: Outcome) -> bool {
    matches!(outcome, Outcome::Right(meaning) if meaning.topic().is_some())
}

impl Results<'_> {
    fn places(&self) -> impl Iterator<Item = (&Vec<Claim>, Outcome)> {
        self.audit.places.places.iter().zip(self.outcomes.iter().copied())
    }

    /// The outcomes under a program, if it gives every result that the rules do or that is wrong.
    pub fn outcomes_if_fitting(&self, program: &Program) -> Option<Vec<Outcome>> {
        let own = self.audit.outcomes(&self.audit.truths(program));
        let is_kept = |(&true_one, &own): (&Outcome, &Outcome)| match true_one {
            Outcome::Wrong(_) => is_result(own),
            _ => is_result(own) || !is_result(true_one),
        };
        self.outcomes.iter().zip(&own).all(is_kept).then_some(own)
    }

    /// A place that a known mistake gives all of is wrong, however little of it agrees.
    fn try_known_mistakes(&mut self) {
        if self.outcomes.iter().all(|outcome| matches!(outcome, Outcome::Right(_))) {
            return;
        }
        let explains = |program: Program| {
            let own = self.outcomes_if_fitting(&program)?;
            // One name alone may agree by chance.
            let is_new = |((place, true_one), &own): ((&Vec<Claim>, _), _)| {
                let is_telling = place.len() > 1 || matches!(place[0].value, Value::Number(_));
                is_telling && is_result(own) && !matches!(true_one, Outcome::Right(_))
            };
            self.places().zip(&own).any(is_new).then_some((program, own))
        };
        let fits =
            marking::simplest(Program::known(GAME).into_iter().filter_map(explains), |fit| &fit.0);
        let misread =
            |it| Some((it, explains(Program::correct(GAME).slipping(Slip::Misreads(it)))?.1));
        let misread = Misreading::all(GAME).into_iter().find_map(misread);
        self.misreading = misread.as_ref().map(|fit| fit.0);
        let fitted = fits.first().map(|fit| &fit.1).or(misread.as_ref().map(|fit| &fit.1));
        for (outcome, &own) in self.outcomes.iter_mut().zip(fitted.into_iter().flatten()) {
            if let (Outcome::Unconfirmed, Outcome::Right(meaning)) = (*outcome, own) {
                *outcome = Outcome::Wrong(meaning);
            }
        }
        self.known = fits.into_iter().map(|fit| fit.0).collect();
    }

    /// Finds each game's first wrong claim, and the lines that are unconfirmed.
    fn gather(&mut self) {
        let topic = |outcome| match outcome {
            Outcome::Right(meaning) | Outcome::Wrong(meaning) => Meaning::topic(meaning),
            Outcome::Unconfirmed => None,
        };
        self.checked.extend(self.outcomes.iter().copied().filter_map(topic));
        let has_totals = self.checked.contains(&Topic::Totals);
        let mut rounds = Vec::new();
        for (place, &outcome) in self.audit.places.places.iter().zip(&self.outcomes) {
            for claim in place {
                let is_doubt = match outcome {
                    Outcome::Wrong(meaning)
                        if meaning.holds(claim, &self.truths) == Some(false) =>
                    {
                        let wrong = self.truths[claim.game]
                            .as_ref()
                            .and_then(|it| it.against(claim, meaning));
                        let is_first = |new: &Wrong| {
                            self.wrong
                                .get(&claim.game)
                                .is_none_or(|old| (new.line, new.topic) < (old.line, old.topic))
                        };
                        rounds.extend(
                            (meaning.topic() == Some(Topic::Winners))
                                .then_some((claim.game, claim.round)),
                        );
                        self.wrong.extend(wrong.filter(is_first).map(|wrong| (claim.game, wrong)));
                        false
                    }
                    // With no totals, a count of rounds may be a program's idea of the score.
                    Outcome::Right(Meaning::Number(Number::RoundsWon(_) | Number::CardsWon(_))) => {
                        !has_totals
                    }
                    Outcome::Unconfirmed => !(has_totals && self.is_exit_status(claim)),
                    _ => false,
                };
                self.doubts.extend(is_doubt.then_some((claim.line, (claim.game, claim.round))));
            }
        }
        for (index, (game, truth)) in self.audit.games.iter().zip(&self.truths).enumerate() {
            self.doubts.extend(game.doubts.iter().map(|&line| (line, (index, None))));
            for (line, has_won) in
                truth.iter().flat_map(|truth| teams::verdicts(&game.ending, truth))
            {
                self.checked.extend(has_won.then_some(Topic::Winner));
                self.doubts.extend((!has_won).then_some((line, (index, None))));
            }
        }
        self.doubts.retain(|_, (game, _)| !self.wrong.contains_key(game));
        rounds.sort_unstable();
        rounds.dedup();
        self.faults = rounds.len().max(self.wrong.len());
        self.checked.sort_unstable();
        self.checked.dedup();
    }

    /// Whether a claim is the 0 with which an IDE ends its window: the last number, after no other 0.
    fn is_exit_status(&self, claim: &Claim) -> bool {
        let mut stating =
            self.audit.games[claim.game].ending.iter().filter(|line| !line.items.is_empty());
        claim.numbers == [0]
            && claim.names.is_empty()
            && stating.next_back().is_some_and(|last| last.line == claim.line)
    }

    /// Where a game's totals are not right and nothing before them is wrong, what would explain them.
    pub fn suspects(&self) -> Vec<Evidence> {
        if let Some(misreading) = self.misreading {
            return vec![Evidence::of(Pattern::Misreading(misreading), self.faults, self.faults)];
        }
        let (mut inquiry, mut totals) =
            (Inquiry::new(GAME), BTreeMap::<_, [Option<i64>; SEATS]>::new());
        let is_open = |outcome| !matches!(outcome, Outcome::Right(_));
        let claims =
            self.places().filter(|&(_, outcome)| is_open(outcome)).flat_map(|(place, _)| place);
        for claim in claims.filter(|claim| claim.round.is_none()) {
            let seat = claim.position.or(claim.before.map(|seat| seat.index()));
            if let (Value::Number(total), Some(seat)) = (claim.value, seat) {
                totals.entry(claim.game).or_default()[seat].get_or_insert(total);
            }
        }
        let is_first =
            |game: &usize| self.wrong.get(game).is_none_or(|wrong| wrong.topic == Topic::Totals);
        for (game, totals) in
            totals.into_iter().filter(|(game, _)| is_first(game)).take(marking::SAMPLE)
        {
            let (totals, truth) =
                (totals.into_iter().collect::<Option<Vec<_>>>(), &self.truths[game]);
            let (Some(totals), Some(truth)) = (totals, truth) else { continue };
            if !Numbers::from(&totals[..]).are(&marking::due(GAME, truth.setup), SEATS) {
                inquiry.search(game, GAME, truth.setup, &totals[..].into());
            }
        }
        let mut suspects = if self.known.is_empty() { inquiry.suspects() } else { Vec::new() };
        let are_winners_right = self.checked.contains(&Topic::Winners);
        suspects.retain(|evidence| !are_winners_right || evidence.suspect == "score");
        suspects
    }
}
