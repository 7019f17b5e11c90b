//! Puts what a check has found into a [`Diagnosis`].

use super::findings::counted;
use super::marking::Candidate;
use super::{Check, Diagnosis, Verdict};
use crate::study::mistakes::{Mistake, telling_decks};
use crate::text::{Message, write};

impl Check {
    /// What a finished check has found.
    pub fn diagnosis(&self) -> Diagnosis {
        let (marks, decks, verdict) = (&self.marks, self.decks.len(), self.verdict());
        let (causes, suspects) = (self.distinct_causes(), self.inquiry.suspects());
        let wrong: Vec<_> = marks.wrong.iter().copied().chain(marks.rows..decks).collect();
        let summary = match verdict {
            Verdict::Match => counted("verdict.match", decks),
            Verdict::Format => Message::new("verdict.format"),
            Verdict::Wrong if wrong.is_empty() => Message::new("verdict.extra"),
            Verdict::Wrong => counted("verdict.wrong", decks).with("wrong", wrong.len()),
        };
        let programs: Vec<_> = causes.iter().map(|cause| cause.program).collect();
        let telling_input =
            (causes.len() > 1).then(|| write::decks(&telling_decks(self.game(), &programs)));
        let mut untested: Vec<_> = self.untested().map(Mistake::id).collect();
        untested.dedup();
        let untidy = marks.first_untidy.iter().filter(|_| verdict == Verdict::Format);
        Diagnosis {
            verdict,
            wrong,
            causes: causes.iter().map(|cause| cause.program.ids()).collect(),
            suspects: suspects.iter().map(|evidence| evidence.suspect).collect(),
            evidence: suspects,
            game: self.game().name(),
            decks,
            lines: marks.rows,
            excerpts: marks.excerpts.iter().chain(untidy).cloned().collect(),
            misplay: self.misplay.clone(),
            telling_input,
            untested,
            summary,
            findings: self.findings(),
        }
    }

    pub(super) fn verdict(&self) -> Verdict {
        if !self.marks.wrong.is_empty() || self.marks.rows != self.decks.len() {
            Verdict::Wrong
        } else if self.marks.first_untidy.is_some() || self.rows.ignores_lines {
            Verdict::Format
        } else {
            Verdict::Match
        }
    }

    /// The causes, with one variant standing for each.
    pub(super) fn distinct_causes(&self) -> Vec<&Candidate> {
        let mut causes: Vec<&Candidate> = Vec::new();
        for cause in self.marks.causes() {
            if causes.iter().all(|known| known.program.ids() != cause.program.ids()) {
                causes.push(cause);
            }
        }
        causes
    }

    pub(super) fn untested(&self) -> impl Iterator<Item = Mistake> {
        let programs = self.marks.candidates.iter().map(|candidate| &candidate.program);
        let singles = programs.filter(|program| program.mistakes().count() == 1);
        singles.flat_map(|program| program.mistakes()).filter(|_| self.verdict() != Verdict::Wrong)
    }
}
