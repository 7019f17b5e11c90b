//! What to tell the user about some printed games.

use super::{Audit, Claim, GAME, Game, Wrong};
use crate::study::check::example::Example;
use crate::study::check::output::Numbers;
use crate::study::check::suspects::Inquiry;
use crate::study::check::{
    Diagnosis, Evidence, Finding, FindingKind, Tone, Verdict, findings, marking,
};
use crate::study::mistakes::{Mistake, Program};
use crate::{Arg, Message};

impl Audit {
    fn first_wrong(&self) -> Option<(usize, &Game, &Wrong)> {
        self.games
            .iter()
            .enumerate()
            .find_map(|(index, game)| Some((index, game, game.wrong.as_ref()?)))
    }

    fn fits(&self, program: &Program) -> bool {
        self.games.iter().all(|game| {
            let is_of_scores = game
                .wrong
                .as_ref()
                .is_none_or(|wrong| matches!(wrong.claim, Claim::Winners | Claim::Totals));
            is_of_scores
                && game
                    .setup
                    .as_ref()
                    .is_none_or(|setup| game.outcome.fits(&program.replay(setup).0))
        })
    }

    /// The simplest known programs that make every claim that is made, if any claim is wrong.
    fn known(&self) -> Vec<Program> {
        let fitting = Program::known(GAME)
            .into_iter()
            .filter(|program| self.first_wrong().is_some() && self.fits(program));
        marking::simplest(fitting, |program| program)
    }

    /// Whether more than one round or game goes wrong, so that a fit is no accident.
    fn is_sure(&self) -> bool {
        let faults = self.games.iter().filter(|game| game.wrong.is_some()).map(|game| {
            let replay = game.setup.as_ref().map(|setup| Program::correct(GAME).replay(setup).0);
            replay.map_or(0, |replay| game.outcome.wrong_rounds(&replay)).max(1)
        });
        faults.sum::<usize>() > 1
    }

    /// Where only the totals are wrong, the kinds of decision that would explain them.
    fn suspects(&self) -> Vec<Evidence> {
        let mut inquiry = Inquiry::new(GAME);
        let is_open = |game: &Game| {
            game.wrong.as_ref().is_some_and(|wrong| wrong.claim == Claim::Totals)
                && !game.checked.contains(&Claim::Winners)
        };
        for (index, game) in
            self.games.iter().enumerate().filter(|(_, game)| is_open(game)).take(marking::SAMPLE)
        {
            if let (Some(setup), Some((_, totals))) = (&game.setup, &game.outcome.totals) {
                inquiry.search(index, GAME, setup, &Numbers::from(&totals[..]));
            }
        }
        if self.known().is_empty() { inquiry.suspects() } else { Vec::new() }
    }

    pub fn diagnosis(&self) -> Diagnosis {
        let mut checked: Vec<_> =
            self.games.iter().flat_map(|game| &game.checked).copied().collect();
        checked.sort_unstable();
        checked.dedup();
        let wrong: Vec<_> =
            (0..self.games.len()).filter(|&index| self.games[index].wrong.is_some()).collect();
        let (known, is_sure, evidence) = (self.known(), self.is_sure(), self.suspects());
        let (ids, has_result) = (
            known.iter().map(Program::ids).collect(),
            checked.iter().any(|&claim| claim > Claim::Held),
        );
        let (verdict, summary) = match self.games.len() {
            count if !wrong.is_empty() => (
                Verdict::Wrong,
                (Message::counted("verdict.claims", count).with("wrong", wrong.len()), Tone::Wrong),
            ),
            _ if has_result => (Verdict::Match, (Message::new("verdict.printed"), Tone::Right)),
            _ => (Verdict::Match, (Message::new("verdict.no-result"), Tone::Caution)),
        };
        let lets_through = |&mistake: &Mistake| {
            wrong.is_empty() && has_result && self.fits(&Program::correct(GAME).with(mistake))
        };
        let untested: Vec<_> = Mistake::all(GAME).into_iter().filter(lets_through).collect();
        let mut findings: Vec<_> = self
            .first_wrong()
            .map(|(index, game, wrong)| self.claim_finding(index, game, wrong))
            .into_iter()
            .collect();
        let unshown = |finding: Finding| finding.shown_as(None);
        findings.extend(known.iter().enumerate().map(|(index, program)| Finding {
            evidence: Some(Message::new(if is_sure {
                "evidence.claims"
            } else {
                "evidence.one-game"
            })),
            ..unshown(findings::fit(GAME, program, index, known.len(), is_sure))
        }));
        findings.extend(
            evidence.iter().enumerate().map(|(index, it)| unshown(it.finding(GAME, index, false))),
        );
        let claims = Arg::list(checked.iter().map(|&claim| Message::of("checked.", claim.into())));
        let code = if wrong.is_empty() { "checked.all" } else { "checked.up-to" };
        findings.extend((!checked.is_empty()).then(|| {
            Finding::new(FindingKind::Checked, vec![Message::new(code).with("claims", claims)])
        }));
        let limits: Vec<_> =
            untested.iter().map(|mistake| Message::of("limits.", mistake.topic())).collect();
        findings.extend((!limits.is_empty()).then(|| Finding::new(FindingKind::Limits, limits)));
        let (causes, suspicions) = if is_sure { (ids, Vec::new()) } else { (Vec::new(), ids) };
        Diagnosis {
            wrong,
            causes,
            suspicions,
            suspects: evidence.iter().map(|evidence| evidence.suspect).collect(),
            evidence,
            decks: self.games.len(),
            lines: self.games.iter().filter(|game| game.outcome.totals.is_some()).count(),
            untested: untested.iter().map(|mistake| mistake.id()).collect(),
            checked: checked.into_iter().map(Into::into).collect(),
            findings,
            ..Diagnosis::new(GAME, verdict, summary)
        }
    }

    fn claim_finding(&self, index: usize, game: &Game, wrong: &Wrong) -> Finding {
        let number =
            (self.games.len() > 1).then(|| Message::new("claim.game").with("number", index + 1));
        let own = |line: u32| {
            line.checked_sub(self.apart_from - 1).filter(|&own| own > 0).unwrap_or(line)
        };
        let place =
            wrong.line.map(|line| Message::new("claim.line").with("line", own(line) as usize));
        let say = [number, place, Some(wrong.say.clone())].into_iter().flatten().collect();
        let finding = Finding::new(FindingKind::Claim, say);
        let rule = match wrong.claim {
            Claim::Deck | Claim::Hands | Claim::Leftover => "deal",
            Claim::Held => "once",
            Claim::Winners => "winner",
            Claim::Points | Claim::Totals => "score",
            Claim::Teams | Claim::Winner => "end",
        };
        finding
            .citing(Message::of("correct.high-card.", rule))
            .shown_as(game.setup.as_ref().map(|_| 0))
    }

    /// The game of the first wrong claim, at the moment that it is about.
    pub fn example(&self) -> Option<Example> {
        let (deck, game, wrong) = self.first_wrong()?;
        let (claimed, known) = (
            wrong.slip.map(|slip| Program::correct(GAME).slipping(slip)),
            self.known().first().copied(),
        );
        let source = match (claimed, known) {
            (Some(_), _) => "claim",
            (_, Some(_)) => "suspect",
            _ => "printed",
        };
        Some(Example {
            game: GAME,
            setup: game.setup.clone()?,
            deck,
            program: claimed.or(known),
            source,
            moment: wrong.moment,
            stops: claimed.is_some(),
        })
    }
}
