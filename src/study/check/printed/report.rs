//! What to tell the user about some printed games.

use super::results::Results;
use super::{GAME, Topic};
use crate::study::check::example::Example;
use crate::study::check::rule::rule;
use crate::study::check::statements::{PLAY, TOTAL};
use crate::study::check::{Diagnosis, Finding, FindingKind, Tone, Verdict, findings};
use crate::study::mistakes::{Mistake, Program};
use crate::{Arg, Message};

/// How many unconfirmed lines are quoted.
const QUOTED: usize = 6;

impl Results<'_> {
    pub fn diagnosis(&self) -> Diagnosis {
        let (games, evidence, is_sure) =
            (&self.audit.games, self.suspects(), self.faults > 1 && self.misreading.is_none());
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
        findings.extend(evidence.iter().enumerate().map(|(index, it)| {
            let finding = it.finding(GAME, index + self.known.len(), false).shown_as(None);
            let does = self
                .misreading
                .map(|it| Message::new("pattern.claims").with("does", it.message(GAME)));
            Finding { evidence: does.or(finding.evidence.clone()), ..finding }
        }));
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
    pub fn example(&self) -> Option<Example> {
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
