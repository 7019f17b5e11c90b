//! Puts what a check has found into a [`Diagnosis`].

use super::findings::counted;
use super::{Check, Diagnosis, Verdict};
use crate::Message;
use crate::format::write;
use crate::study::mistakes::{Mistake, Program, telling_decks};

impl Check {
    /// What a finished check has found.
    pub fn diagnosis(&self) -> Diagnosis {
        let (marks, decks, verdict) = (&self.marks, self.decks.len(), self.verdict());
        let (causes, suspects) = (marks.causes(), self.inquiry.suspects());
        let wrong = marks.wrong.iter().copied().chain(marks.rows..decks).collect::<Vec<_>>();
        let summary = match verdict {
            Verdict::Match => counted("verdict.match", decks),
            Verdict::Format => Message::new("verdict.format"),
            Verdict::Wrong if wrong.is_empty() => Message::new("verdict.extra"),
            Verdict::Wrong => counted("verdict.wrong", decks).with("wrong", wrong.len()),
        };
        let programs = causes.iter().map(|cause| cause.program).collect::<Vec<_>>();
        let telling_input =
            (causes.len() > 1).then(|| write::decks(&telling_decks(self.game(), &programs)));
        let untidy = marks.first_untidy.iter().filter(|_| verdict == Verdict::Format);
        Diagnosis {
            verdict,
            wrong,
            causes: programs.iter().map(Program::ids).collect::<Vec<_>>(),
            suspects: suspects.iter().map(|evidence| evidence.suspect).collect::<Vec<_>>(),
            evidence: suspects,
            game: self.game().name(),
            decks,
            lines: marks.rows,
            excerpts: marks.excerpts.iter().chain(untidy).cloned().collect::<Vec<_>>(),
            misplay: self.misplay.clone(),
            telling_input,
            untested: self.untested(Mistake::id),
            summary,
            findings: self.findings(),
        }
    }

    pub(super) fn verdict(&self) -> Verdict {
        if !self.marks.wrong.is_empty()
            || self.marks.has_bad_line()
            || self.marks.rows < self.decks.len()
        {
            Verdict::Wrong
        } else if self.marks.first_untidy.is_some() || self.rows.ignores_lines {
            Verdict::Format
        } else {
            Verdict::Match
        }
    }

    /// With no wrong line, the distinct names of the mistakes that these decks let through.
    #[inline(never)]
    pub(super) fn untested(&self, name: fn(Mistake) -> &'static str) -> Vec<&'static str> {
        let mut names = Vec::new();
        for candidate in self.marks.candidates.iter().filter(|_| self.verdict() != Verdict::Wrong) {
            if let [mistake] = candidate.program.mistakes()[..]
                && names.last() != Some(&name(mistake))
            {
                names.push(name(mistake));
            }
        }
        names
    }
}
