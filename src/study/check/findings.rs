//! What to tell the user about a finished check.

use super::marking::Candidate;
use super::{Check, Excerpt, Finding, Verdict};
use crate::games::GameKind;
use crate::study::mistakes::{Area, Mistake};
use crate::text::{Arg, Message};

/// A message whose wording depends on whether `count` is one.
pub(super) fn counted(family: &str, count: usize) -> Message {
    Message::of(family, if count == 1 { ".one" } else { ".many" }).with("count", count)
}

fn quoting(code: &str, excerpt: &Excerpt) -> Message {
    Message::new(code)
        .with("deck", excerpt.deck + 1)
        .with("line", excerpt.line)
        .with("text", excerpt.found.trim())
}

impl Check {
    pub(super) fn findings(&self) -> Vec<Finding> {
        let mut findings = Vec::from_iter(self.line_finding());
        let causes = self.distinct_causes();
        for (index, cause) in causes.iter().enumerate() {
            findings.push(self.cause_finding(cause, index, causes.len()));
        }
        findings.extend(self.misplay.iter().map(|misplay| Finding {
            rules: Vec::from_iter((self.game() == GameKind::Hearts).then(|| misplay.rule.clone())),
            example: causes.is_empty().then_some(0),
            ..Finding::new("misplay", misplay.say.clone())
        }));
        findings.extend(self.print_finding());
        if causes.is_empty() && self.marks.misscored > 0 {
            let mut suspects = self.suspect_findings();
            if self.misplay.is_some() {
                // A wrong card is a fact. Only the trump, which no print shows, can lie behind it.
                let first = self.inquiry.suspects().first().map(|evidence| evidence.suspect);
                suspects.truncate(usize::from(first == Some(Area::Trump.name())));
                suspects.iter_mut().for_each(|trump| trump.example = None);
            }
            findings.extend(suspects);
        }
        findings.extend(self.layout_finding());
        findings.extend(self.limits_finding());
        findings
    }

    fn line_finding(&self) -> Option<Finding> {
        let (marks, decks) = (&self.marks, self.decks.len());
        let seats = self.game().rules().seats();
        let mut say = Vec::new();
        say.extend(
            marks
                .first_unreadable
                .iter()
                .map(|row| quoting("lines.unreadable", row).with("seats", seats)),
        );
        say.extend(
            marks.first_extra.iter().map(|row| {
                quoting("lines.extra", row).with("count", marks.rows).with("decks", decks)
            }),
        );
        if marks.rows < decks {
            let code = if marks.rows == 0 { "lines.none" } else { "lines.few" };
            say.push(
                Message::new(code)
                    .with("count", marks.rows)
                    .with("decks", decks)
                    .with("deck", marks.rows + 1),
            );
        }
        if self.unread > 0 && marks.first_extra.is_some() {
            say.push(counted("unread", self.unread));
        }
        (!say.is_empty()).then(|| Finding::new("lines", say))
    }

    fn cause_finding(&self, cause: &Candidate, index: usize, count: usize) -> Finding {
        let mut rules: Vec<_> = cause.program.mistakes().map(Mistake::rule).collect();
        rules.dedup();
        let evidence =
            counted("evidence.cause", self.marks.rows).with("wrong", self.marks.misscored);
        let title = counted("finding.cause", count).with("number", index + 1);
        let say = cause.program.mistakes().map(Mistake::message).collect();
        Finding {
            title,
            rules,
            evidence: Some(evidence),
            example: Some(index),
            ..Finding::new("cause", say)
        }
    }

    fn suspect_findings(&self) -> Vec<Finding> {
        let suspects = self.inquiry.suspects();
        if suspects.is_empty() {
            let say = vec![Message::of("unexplained.", self.game().name())];
            return vec![Finding { example: Some(0), ..Finding::new("unexplained", say) }];
        }
        let family =
            if self.game() == GameKind::Hearts { "correct." } else { "correct.high-card." };
        let findings = suspects.iter().enumerate().map(|(index, evidence)| {
            let counts = match evidence.searched < self.marks.misscored {
                true => Message::new("evidence.sample").with("count", evidence.searched),
                false => counted("evidence.suspect", evidence.searched),
            };
            let rank = if index == 0 { "first" } else { "next" };
            let say =
                Message::of("suspect.", rank).with("area", Message::of("area.", evidence.suspect));
            Finding {
                title: Message::of("finding.suspect.", rank),
                rules: vec![Message::of(family, evidence.suspect)],
                evidence: Some(counts.with("explained", evidence.explained)),
                example: Some(index),
                ..Finding::new("suspect", vec![say])
            }
        });
        findings.collect()
    }

    /// What a print with no wrong card shows.
    fn print_finding(&self) -> Option<Finding> {
        let cards = self.print.as_ref().filter(|_| self.misplay.is_none())?.len();
        let (per_deck, decks) = (self.cards_per_deck(), self.decks.len());
        let covers_wrong =
            self.marks.sample.first().is_some_and(|(deck, _)| *deck < cards / per_deck);
        let code = match cards {
            0 => "empty",
            _ if covers_wrong => "right-but",
            _ if cards == per_deck * decks => "right",
            _ => "count",
        };
        let say =
            Message::of("print.", code).with("count", cards).with("expected", per_deck * decks);
        Some(Finding::new("print", vec![say]))
    }

    fn layout_finding(&self) -> Option<Finding> {
        let untidy = self.marks.first_untidy.as_ref();
        let say = match untidy {
            _ if self.rows.ignores_lines => Message::new("layout.lines"),
            Some(row) if row.found.trim().is_empty() => quoting("layout.empty", row),
            Some(row) if row.found.trim_end() == row.expected => quoting("layout.trailing", row),
            Some(row) if row.found.contains(char::is_alphabetic) => quoting("layout.words", row),
            _ => quoting("layout.spacing", untidy?),
        };
        let rules = vec![Message::of("correct.layout.", self.game().name())];
        Some(Finding { rules, ..Finding::new("layout", vec![say]) })
    }

    /// What right numbers still leave open.
    fn limits_finding(&self) -> Option<Finding> {
        if self.verdict() == Verdict::Wrong {
            return None;
        }
        if self.game() == GameKind::HighCard {
            let say = vec![Message::new("limits.jokers")];
            return self.untested().next().map(|_| Finding::new("limits", say));
        }
        let mut rules: Vec<_> = self.untested().map(|mistake| mistake.topic()).collect();
        rules.dedup();
        let topics = Arg::list(rules.iter().map(|topic| Message::of("area.", topic)));
        let mistakes = Message::new("limits.mistakes").with("topics", topics);
        let mut say = Vec::from_iter((!rules.is_empty()).then_some(mistakes));
        say.extend(["end", "reading", "size"].map(|topic| Message::of("limits.", topic)));
        Some(Finding::new("limits", say))
    }
}
