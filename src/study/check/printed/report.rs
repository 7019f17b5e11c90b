//! Verifies the places of some printed games, and says what that shows.

use std::collections::BTreeMap;

use super::claims::{Claim, SEATS};
use super::figures::{Number, Truth};
use super::items::Value;
use super::verify::{Meaning, Outcome, Truths, verify};
use super::{Audit, GAME, Game, Topic, Wrong, teams};
use crate::study::check::example::Example;
use crate::study::check::rule::rule;
use crate::study::check::scores::Numbers;
use crate::study::check::statements::{PLAY, TOTAL};
use crate::study::check::suspects::Inquiry;
use crate::study::check::{
    Check, Diagnosis, Evidence, Finding, FindingKind, Tone, Verdict, findings, marking,
};
use crate::study::mistakes::{Mistake, Program};
use crate::{Arg, Message};

/// How many unconfirmed lines are quoted.
const QUOTED: usize = 6;

/// What the places of an audit have shown.
struct Report<'a> {
    audit: &'a Audit,
    truths: Vec<Option<Truth<'a>>>,
    outcomes: Vec<Outcome>,
    /// The simplest known programs that explain what the rules do not.
    known: Vec<Program>,
    /// Each game's first wrong claim, and how many rounds or games have one.
    wrong: BTreeMap<usize, Wrong>,
    faults: usize,
    /// The unconfirmed lines of the games that are not wrong, with the game and round of each.
    doubts: BTreeMap<usize, (usize, Option<usize>)>,
    checked: Vec<Topic>,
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
        let mut report = Report {
            audit: self,
            outcomes: self.outcomes(&truths),
            truths,
            known: Vec::new(),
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
        report.try_known_mistakes();
        report.gather();
        Check { diagnosis: report.diagnosis(), examples: report.example().into_iter().collect() }
    }
}

const fn is_result(outcome: Outcome) -> bool {
    matches!(outcome, Outcome::Right(meaning) if meaning.topic().is_some())
}

impl Report<'_> {
    fn places(&self) -> impl Iterator<Item = (&Vec<Claim>, Outcome)> {
        self.audit.places.places.iter().zip(self.outcomes.iter().copied())
    }

    /// The outcomes under a program, if it gives every result that the rules do or that is wrong.
    fn outcomes_if_fitting(&self, program: &Program) -> Option<Vec<Outcome>> {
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
        for (outcome, &own) in
            self.outcomes.iter_mut().zip(fits.first().iter().flat_map(|fit| &fit.1))
        {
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
        let stating =
            self.audit.games[claim.game].ending.iter().filter(|line| !line.items.is_empty());
        claim.numbers == [0]
            && claim.names.is_empty()
            && stating.last().is_some_and(|last| last.line == claim.line)
    }

    /// Where a game's totals are not right and nothing before them is wrong, what would explain them.
    fn suspects(&self) -> Vec<Evidence> {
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

    fn diagnosis(&self) -> Diagnosis {
        let (games, evidence, is_sure) = (&self.audit.games, self.suspects(), self.faults > 1);
        let unread_games = games.iter().filter_map(|game| game.unread.as_ref());
        let lines = self.doubts.keys().chain(unread_games.flat_map(|(_, lines)| lines));
        let lines = lines.map(|&at| &self.audit.lines[at]).filter(|(_, text)| !text.is_empty());
        let mut unread: Vec<_> = lines.map(|line| line.0).collect();
        unread.sort_unstable();
        unread.dedup();
        let is_confirmed = self.doubts.is_empty() && games.iter().all(|game| game.unread.is_none());
        let has_result = self.checked.iter().any(|&topic| topic > Topic::Held);
        let (verdict, summary, tone) = match self.wrong.len() {
            wrong @ 1.. => (
                Verdict::Wrong,
                Message::counted("verdict.claims", games.len()).with("wrong", wrong),
                Tone::Wrong,
            ),
            _ if !is_confirmed => {
                (Verdict::Unconfirmed, Message::new("verdict.unconfirmed"), Tone::Caution)
            }
            _ if has_result => {
                (Verdict::Match, Message::counted("verdict.printed", games.len()), Tone::Right)
            }
            _ => (Verdict::Match, Message::new("verdict.no-result"), Tone::Caution),
        };
        let lets_through = |&mistake: &Mistake| {
            tone == Tone::Right
                && self.outcomes_if_fitting(&Program::correct(GAME).with(mistake)).is_some()
        };
        let untested: Vec<_> = Mistake::all(GAME).into_iter().filter(lets_through).collect();
        let mut findings = Vec::from_iter(self.claim_finding());
        findings.extend(self.known.iter().enumerate().map(|(index, program)| Finding {
            evidence: Some(Message::new(if is_sure {
                "evidence.claims"
            } else {
                "evidence.one-game"
            })),
            ..findings::fit(GAME, program, index, self.known.len(), is_sure).shown_as(None)
        }));
        findings.extend(self.unread_finding().filter(|_| verdict == Verdict::Unconfirmed));
        findings.extend(
            evidence
                .iter()
                .enumerate()
                .map(|(index, it)| it.finding(GAME, index, false).shown_as(None)),
        );
        let claims =
            Arg::list(self.checked.iter().map(|&topic| Message::of("checked.", topic.into())));
        let code = if self.wrong.is_empty() { "checked.all" } else { "checked.up-to" };
        let checked =
            Finding::new(FindingKind::Checked, vec![Message::new(code).with("claims", claims)]);
        let checked = if verdict == Verdict::Match && !has_result {
            checked.asking_for(TOTAL)
        } else {
            checked
        };
        findings.extend((!self.checked.is_empty()).then_some(checked));
        let limits: Vec<_> =
            untested.iter().map(|mistake| Message::of("limits.", mistake.topic())).collect();
        findings.extend((!limits.is_empty()).then(|| Finding::new(FindingKind::Limits, limits)));
        let ids = self.known.iter().map(Program::ids).collect();
        let (causes, suspicions) = if is_sure { (ids, Vec::new()) } else { (Vec::new(), ids) };
        Diagnosis {
            wrong: self.wrong.keys().copied().collect(),
            unread,
            causes,
            suspicions,
            suspects: evidence.iter().map(|evidence| evidence.suspect).collect(),
            evidence,
            decks: games.len(),
            lines: self.truths.iter().flatten().count()
                * usize::from(self.checked.contains(&Topic::Totals)),
            misplay: games.iter().find_map(|game| game.misplay.clone()),
            untested: untested.iter().map(|mistake| mistake.id()).collect(),
            checked: self.checked.iter().map(Into::into).collect(),
            findings,
            ..Diagnosis::new(GAME, verdict, (summary, tone))
        }
    }

    /// Which game is meant, if there are several.
    fn game_number(&self, index: usize) -> Option<Message> {
        (self.audit.games.len() > 1).then(|| Message::new("claim.game").with("number", index + 1))
    }

    fn claim_finding(&self) -> Option<Finding> {
        let (&index, wrong) = self.wrong.first_key_value()?;
        let (number, text) = &self.audit.lines[wrong.line];
        let say = [
            self.game_number(index),
            Some(Message::new("claim.line").with("line", *number)),
            Some(wrong.say.clone()),
        ];
        let name = match wrong.topic {
            Topic::Deck | Topic::Hands | Topic::Leftover => "deal",
            Topic::Held => "once",
            Topic::Winners => "winner",
            Topic::Points | Topic::Totals => "score",
            Topic::Teams | Topic::Winner => "end",
        };
        let finding = Finding::new(FindingKind::Claim, say.into_iter().flatten().collect())
            .citing(rule(GAME, name));
        Some(
            Finding { listing: Some(text.clone()), ..finding }
                .shown_as(self.audit.games[index].setup.as_ref().map(|_| 0)),
        )
    }

    /// The first unconfirmed lines beside the true figures, or else why a game could not be read.
    fn unread_finding(&self) -> Option<Finding> {
        let Some((_, &(game, round))) = self.doubts.first_key_value() else {
            let (index, (why, _)) = self
                .audit
                .games
                .iter()
                .enumerate()
                .find_map(|(at, it)| Some((at, it.unread.as_ref()?)))?;
            let say = self.game_number(index).into_iter().chain(why.iter().cloned()).collect();
            return Some(Finding::new(FindingKind::Unread, say).asking_for(PLAY));
        };
        let truth = self.truths[game].as_ref()?;
        let own = || self.doubts.iter().filter(|(_, at)| at.0 == game);
        let has_ending = round.is_some() && own().any(|(_, at)| at.1.is_none());
        let say = [
            self.game_number(game),
            Some(Message::new("unread.claims")),
            Some(truth.beside(round)),
            has_ending.then(|| truth.beside(None)),
        ];
        // The lines of the first such round, and then those of the end.
        let shown = own().filter(|(_, at)| at.1 == round || at.1.is_none()).take(QUOTED);
        let lines: Vec<_> = shown
            .map(|(&at, _)| format!("{}: {}", self.audit.lines[at].0, self.audit.lines[at].1))
            .collect();
        Some(Finding {
            listing: Some(lines.join("\n")),
            ..Finding::new(FindingKind::Unread, say.into_iter().flatten().collect())
        })
    }

    /// The game of the first wrong claim, at the moment that it is about.
    fn example(&self) -> Option<Example> {
        let (&deck, wrong) = self.wrong.first_key_value()?;
        let claimed = wrong.slip.map(|slip| Program::correct(GAME).slipping(slip));
        let known = self.known.first().copied().filter(|_| wrong.topic > Topic::Held);
        let source = match (claimed, known) {
            (Some(_), _) => "claim",
            (_, Some(_)) => "suspect",
            _ => "printed",
        };
        let setup = self.audit.games[deck].setup.clone()?;
        Some(Example {
            deck,
            game: GAME,
            setup,
            program: claimed.or(known),
            source,
            moment: wrong.moment,
            stops: claimed.is_some(),
        })
    }
}
