//! What to tell the user about a finished check.

use super::marking::Candidate;
use super::{Check, Finding, Verdict};
use crate::games::Variant;
use crate::study::mistakes::{Area, Mistake};
use crate::{Arg, Message};

/// A message whose wording depends on whether `count` is one.
#[inline(never)]
pub(super) fn counted(family: &str, count: usize) -> Message {
    Message::of(family, if count == 1 { ".one" } else { ".many" }).with("count", count)
}

/// The findings so far.
pub(super) struct Findings(Vec<Finding>);

impl Findings {
    /// The finding of this kind that is being written, or else a new one.
    #[inline(never)]
    pub fn of(&mut self, kind: &'static str) -> &mut Finding {
        if self.0.last().is_none_or(|last| last.kind != kind || last.evidence.is_some()) {
            self.0.push(Finding::new(kind));
        }
        let last = self.0.len() - 1;
        &mut self.0[last]
    }
}

impl Check {
    pub(super) fn findings(&self) -> Vec<Finding> {
        let (mut findings, causes) = (Findings(Vec::new()), self.marks.fits());
        self.tell_lines(&mut findings);
        for (index, cause) in causes.iter().enumerate() {
            self.tell_cause(findings.of("cause"), cause, index, causes.len());
        }
        if let Some(misplay) = &self.misplay {
            let finding = findings.of("misplay");
            (finding.say, finding.example) = (misplay.say.clone(), causes.is_empty().then_some(0));
            if self.game() == Variant::HEARTS {
                finding.cite(Message::of("correct.", misplay.rule));
            }
            let cards = self.print.as_ref().map_or(0, Vec::len);
            if !cards.is_multiple_of(self.cards_per_deck()) {
                findings.of("print").tell(Message::new("print.partial").with("count", cards));
            }
        } else if let Some(print) = &self.print {
            findings.of("print").tell(self.right_print(print.len()));
        }
        if causes.is_empty() && self.marks.misscored > 0 {
            self.tell_suspects(&mut findings);
        }
        if let Some(fault) = self.layout_fault() {
            let rule = Message::of("correct.layout.", self.game().name());
            findings.of("layout").tell(fault).cite(rule);
        }
        if self.verdict() != Verdict::Wrong {
            self.tell_limits(&mut findings);
        }
        findings.0
    }

    fn tell_cause(&self, finding: &mut Finding, cause: &Candidate, index: usize, count: usize) {
        for mistake in cause.program.mistakes() {
            finding.tell(mistake.message()).cite(mistake.rule());
        }
        let evidence = counted("evidence.cause", self.marks.rows);
        finding.title = counted("finding.cause", count).with("number", index + 1);
        finding.evidence = Some(evidence.with("wrong", self.marks.misscored));
        finding.example = Some(index);
        if self.marks.has_bad_line() {
            (finding.kind, finding.title) = ("suspect", Message::new("finding.suspect.first"));
            finding.evidence = Some(Message::new("evidence.spare"));
        }
    }

    fn tell_suspects(&self, findings: &mut Findings) {
        let (inquiry, is_hearts) = (&self.inquiry, self.game() == Variant::HEARTS);
        let suspects = inquiry.suspects();
        if suspects.is_empty() && self.misplay.is_none() {
            let advice = match is_hearts {
                _ if findings.0.first().is_some_and(|first| first.kind == "lines") => "lines",
                true if inquiry.sums_are_right() => "play",
                _ => self.game().name(),
            };
            findings.of("unexplained").tell(Message::of("unexplained.", advice)).example = Some(0);
        }
        for (index, evidence) in suspects.iter().enumerate() {
            // A wrong card is a fact. Only the trump, which no print shows, can lie behind it.
            if self.misplay.is_some() && (index > 0 || evidence.suspect != Area::Trump.name()) {
                break;
            }
            let by_sums = inquiry.only_sums_are_off();
            let wording = match index {
                1.. => "next",
                _ if self.marks.has_bad_line() => "lines",
                _ if evidence.is_weak() && !by_sums => "weak",
                _ => "first",
            };
            let counts = if by_sums {
                Message::new("evidence.sums").with("count", inquiry.wrong_sums)
            } else if evidence.searched < self.marks.misscored {
                Message::new("evidence.sample").with("count", evidence.searched)
            } else {
                counted("evidence.suspect", evidence.searched)
            };
            let (finding, area) = (findings.of("suspect"), Message::of("area.", evidence.suspect));
            let rules = if is_hearts { "correct." } else { "correct.high-card." };
            finding.tell(Message::of("suspect.", wording).with("area", area));
            finding.cite(Message::of(rules, evidence.suspect));
            finding.title =
                Message::of("finding.suspect.", if index == 0 { "first" } else { "next" });
            finding.evidence = Some(counts.with("explained", evidence.explained));
            finding.example = self.misplay.is_none().then_some(index);
        }
    }

    /// What a print of so many cards shows, when none is wrong.
    fn right_print(&self, cards: usize) -> Message {
        let (per_deck, decks) = (self.cards_per_deck(), self.decks.len());
        let covers_wrong =
            self.marks.sample.first().is_some_and(|(deck, _)| *deck < cards / per_deck);
        let code = match cards {
            0 => "empty",
            _ if covers_wrong => "right-but",
            _ if cards == per_deck * decks => "right",
            _ => "count",
        };
        Message::of("print.", code).with("count", cards).with("expected", per_deck * decks)
    }

    /// What right numbers still leave open.
    fn tell_limits(&self, findings: &mut Findings) {
        let (topics, is_hearts) = (self.untested(Mistake::topic), self.game() == Variant::HEARTS);
        if !topics.is_empty() {
            let topics = Arg::list(topics.iter().map(|topic| Message::of("area.", topic)));
            findings.of("limits").tell(match is_hearts {
                true => Message::new("limits.mistakes").with("topics", topics),
                false => Message::new("limits.jokers"),
            });
        }
        for topic in ["end", "reading", "size"].into_iter().filter(|_| is_hearts) {
            findings.of("limits").tell(Message::of("limits.", topic));
        }
    }
}
