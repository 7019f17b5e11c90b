//! Puts what a check has found into a [`Diagnosis`].

use super::example::{Example, QUOTED};
use super::played::Fault;
use super::review::Review;
use super::statements::{PLAY, SCORES};
use super::{Diagnosis, Excerpt, Finding, FindingKind, NextStep, Tone, Verdict};
use crate::Message;
use crate::format::write;
use crate::study::mistakes::{Mistake, Program, TRICKY_DECKS, telling_decks};

impl Review<'_> {
    pub(super) fn diagnosis(&self, examples: &[Example]) -> Diagnosis {
        let (marks, decks, verdict, evidence) =
            (&self.marks, self.decks.len(), self.verdict(), self.suspects.clone());
        let fits: Vec<_> = marks.fits().iter().map(|fit| fit.program).collect();
        let (causes, suspicions) =
            if marks.are_fits_sure() { (fits, Vec::new()) } else { (Vec::new(), fits) };
        let telling_input = (causes.len() > 1)
            .then(|| telling_decks(self.game, &causes))
            .flatten()
            .map(|decks| write::decks(&decks));
        let untested = self.untested(Mistake::id);
        let is_open = self.has_layout()
            && marks.rows == decks
            && causes.is_empty()
            && !self.has_print_fault();
        let is_thin = !untested.is_empty()
            || (verdict == Verdict::Wrong && decks < TRICKY_DECKS)
            || !suspicions.is_empty();
        let steps = [
            (NextStep::Telling, telling_input.is_some()),
            (NextStep::Tricky, is_open && is_thin),
            (NextStep::More, is_open && !is_thin),
        ];
        Diagnosis {
            wrong: marks.wrong.iter().copied().chain(marks.rows..decks).collect(),
            causes: causes.iter().map(Program::ids).collect(),
            suspicions: suspicions.iter().map(Program::ids).collect(),
            suspects: evidence.iter().map(|evidence| evidence.suspect).collect(),
            evidence,
            decks,
            lines: marks.rows,
            excerpts: self.excerpts(examples),
            misplay: if let Some(Fault::Card(misplay)) = &self.print.fault {
                Some(misplay.clone())
            } else {
                None
            },
            stopped: self.stop(),
            telling_input,
            untested,
            findings: self.findings(),
            next: steps.into_iter().filter_map(|(step, is_due)| is_due.then_some(step)).collect(),
            ..Diagnosis::new(self.game, verdict, self.summary())
        }
    }

    /// Whether there is an output, but no lines in it that are known to be the scores.
    pub(super) fn is_unconfirmed(&self) -> bool {
        let is_empty = self.answer.rows.is_empty() && self.answer.spare.is_empty();
        !self.answer.is_sure && !is_empty && !self.has_print_fault()
    }

    /// The diagnosis of such an output. Its likeliest lines are shown beside the true ones.
    pub(super) fn unconfirmed(&self) -> Diagnosis {
        let rows = &self.answer.rows;
        let (summary, say) = match () {
            () if rows.is_empty() && self.crash.is_some() => ("crash", None),
            () if rows.is_empty() && self.has_own_print => ("no-output", None),
            () if rows.is_empty() => ("no-scores", Some("unread.no-scores")),
            () if self.game.is_played_at_random() => ("unconfirmed", Some("unexplained.random")),
            () => ("unconfirmed", Some("unread.scores")),
        };
        let statement = if self.game.is_played_at_random() { PLAY } else { SCORES };
        let asking =
            |say| Finding::new(FindingKind::Unread, vec![Message::new(say)]).asking_for(statement);
        let mut unread: Vec<_> = rows.iter().map(|row| row.line).collect();
        unread.extend(self.answer.spare.iter().filter(|_| rows.is_empty()));
        let summary = (Message::of("verdict.", summary), Tone::Caution);
        Diagnosis {
            unread,
            decks: self.decks.len(),
            excerpts: self.excerpts(&[]),
            findings: [self.crash.clone(), say.map(asking), self.print_finding()]
                .into_iter()
                .flatten()
                .collect(),
            ..Diagnosis::new(self.game, Verdict::Unconfirmed, summary)
        }
    }

    pub(super) fn verdict(&self) -> Verdict {
        if !self.marks.wrong.is_empty() || self.marks.rows != self.decks.len() {
            Verdict::Wrong
        } else if self.layout_fault().is_some()
            || (!self.answer.spare.is_empty() && self.has_layout())
        {
            Verdict::Format
        } else {
            Verdict::Match
        }
    }

    fn summary(&self) -> (Message, Tone) {
        let (marks, decks, verdict) = (&self.marks, self.decks.len(), self.verdict());
        let wrong = marks.wrong.len();
        let (message, tone) = match verdict {
            _ if !self.answer.is_sure && self.has_print_fault() => {
                (Message::new("verdict.print"), Tone::Wrong)
            }
            _ if wrong > 0 && self.stop().is_some() => {
                let message = Message::new("verdict.wrong-and-stopped").with("wrong", wrong);
                (message.with("deck", marks.rows + 1), Tone::Wrong)
            }
            _ if wrong > 0 => (
                Message::counted("verdict.wrong", decks.min(marks.rows)).with("wrong", wrong),
                Tone::Wrong,
            ),
            _ if marks.rows == 0 => (Message::new("verdict.no-output"), Tone::Caution),
            _ if marks.rows < decks => {
                (Message::new("verdict.stopped").with("deck", marks.rows + 1), Tone::Wrong)
            }
            _ if self.has_print_fault() => (Message::new("verdict.right-but"), Tone::Wrong),
            _ if self.unread > 0 => {
                (Message::new("verdict.unread").with("count", decks), Tone::Caution)
            }
            Verdict::Wrong | Verdict::Unconfirmed => (Message::new("verdict.extra"), Tone::Caution),
            Verdict::Format if !self.answer.spare.is_empty() => {
                (Message::new("verdict.spare"), Tone::Caution)
            }
            Verdict::Format => (Message::new("verdict.format"), Tone::Caution),
            Verdict::Match if self.has_layout() => {
                (Message::counted("verdict.match", decks), Tone::Right)
            }
            Verdict::Match => (Message::new("verdict.totals"), Tone::Right),
        };
        (message.with("decks", decks), tone)
    }

    /// The first wrong lines and those of the decks that are shown, or else the first untidy one.
    fn excerpts(&self, examples: &[Example]) -> Vec<Excerpt> {
        let shown: Vec<_> = examples.iter().map(|example| example.deck).collect();
        let misses = self.marks.sample.iter().map(|miss| &miss.excerpt).enumerate();
        let wrong =
            misses.filter(|(place, excerpt)| *place < QUOTED || shown.contains(&excerpt.deck));
        let untidy = self
            .marks
            .first_untidy
            .iter()
            .filter(|_| self.verdict() == Verdict::Format && !self.answer.ignores_lines);
        wrong.map(|(_, excerpt)| excerpt).chain(untidy).cloned().collect()
    }

    /// With no wrong line, the distinct names of the mistakes that these decks let through.
    pub(super) fn untested(&self, name: fn(Mistake) -> &'static str) -> Vec<&'static str> {
        let mut names = Vec::new();
        for candidate in self.marks.candidates.iter().filter(|_| self.verdict() != Verdict::Wrong) {
            if let [mistake] = candidate.program.mistakes()[..]
                && !names.contains(&name(mistake))
            {
                names.push(name(mistake));
            }
        }
        names
    }
}
