//! What to tell the user about a finished check.

use super::FindingKind::{Cause, Layout, Limits, Lines, Misplay, Print, Suspect, Unexplained};
use super::patterns::{self, Pattern};
use super::played::Fault;
use super::review::Review;
use super::rule::rule;
use super::statements::CARD;
use super::{Evidence, Finding, Verdict};
use crate::games::Variant;
use crate::study::mistakes::{Area, Mistake, Program};
use crate::{Arg, Message};

/// The finding for one of `count` known programs that fit, surely or perhaps by chance.
pub(super) fn fit(
    game: Variant,
    program: &Program,
    index: usize,
    count: usize,
    is_sure: bool,
) -> Finding {
    let hedge = |mistake: Mistake| match is_sure {
        true => mistake.message(),
        false => Message::new("perhaps").with("mistake", mistake.message()),
    };
    let mistakes = program.mistakes();
    let finding = Finding::new(
        if is_sure { Cause } else { Suspect },
        mistakes.iter().copied().map(hedge).collect(),
    );
    let title = match (is_sure, index) {
        (true, _) => Message::counted("finding.cause", count).with("number", index + 1),
        (false, 0) => Message::new("finding.suspect.first"),
        (false, _) => Message::new("finding.suspect.other"),
    };
    let finding = mistakes
        .iter()
        .fold(finding, |finding, mistake| finding.citing(rule(game, mistake.topic())));
    Finding { title, ..finding }.shown_as(Some(index))
}

impl Review<'_> {
    pub(super) fn findings(&self) -> Vec<Finding> {
        /// Many mistakes can fit one line, and a long list of guesses helps nobody.
        const MOST_GUESSES: usize = 2;
        let (fits, is_sure, lines) =
            (self.marks.fits(), self.marks.are_fits_sure(), self.line_faults());
        let mut findings = Vec::new();
        for (index, candidate) in
            fits.iter().enumerate().take(if is_sure { usize::MAX } else { MOST_GUESSES })
        {
            let evidence = match is_sure {
                true => Message::new("evidence.cause")
                    .with("count", self.marks.rows)
                    .with("wrong", self.marks.misscored),
                false if self.marks.first_extra.is_some() => Message::new("evidence.spare"),
                false => Message::new("evidence.chance"),
            };
            let finding = Finding {
                evidence: Some(evidence),
                ..fit(self.game, &candidate.program, index, fits.len(), is_sure)
            };
            findings.push(if self.has_print_fault() { finding.shown_as(None) } else { finding });
        }
        findings.extend(self.print_finding());
        if fits.is_empty() && self.marks.misscored > 0 {
            findings.extend(self.suspect_findings());
        }
        if !lines.is_empty() {
            // Spare lines matter less than a wrong score. Missing ones may be the whole story.
            let is_minor =
                self.marks.rows == self.decks.len() && self.marks.first_unreadable.is_none();
            findings.insert(if is_minor { findings.len() } else { 0 }, Finding::new(Lines, lines));
        }
        findings.splice(..0, self.crash.clone());
        let rule = rule(self.game, "layout");
        findings.extend(
            self.layout_fault().map(|fault| Finding::new(Layout, vec![fault]).citing(rule)),
        );
        if self.verdict() != Verdict::Wrong && !self.has_print_fault() {
            findings.extend(self.limits());
        }
        findings
    }

    pub(super) fn print_finding(&self) -> Option<Finding> {
        let (print, rule) = (&self.print, |name| rule(self.game, name));
        let dealt = |deck: usize| self.decks[deck].setup().hands.all().len();
        let unclear = |code, deck: usize| {
            Finding::new(Print, vec![Message::new(code).with("deck", deck + 1)]).asking_for(CARD)
        };
        let say = match &print.fault {
            Some(Fault::Card(misplay)) => {
                let finding = Finding::new(Misplay, misplay.say.clone()).citing(rule(misplay.rule));
                // A first lead from the wrong hand may as well come of the deal.
                let finding =
                    if misplay.rule == "leader" { finding.citing(rule("deal")) } else { finding };
                return Some(finding.shown_as(Some(0)));
            }
            Some(Fault::Start(deck, say, name)) => {
                let place = Message::new("check.see.deck").with("deck", deck + 1);
                let finding = Finding::new(Misplay, vec![place, say.clone()]).citing(rule(name));
                return Some(
                    Finding { title: Message::of("finding.start.", name), ..finding }
                        .shown_as(Some(0)),
                );
            }
            // Cards that are found in the output may not be meant as a print at all.
            _ if !self.has_own_print && print.right_cards() < self.game.seats() * 2 => return None,
            Some(Fault::Unclear(deck)) => return Some(unclear("print.unclear", *deck)),
            None if !print.has_cards => return Some(unclear("print.empty", 0)),
            None if print.right.is_empty() => return Some(unclear("print.unclear", 0)),
            None if self.plays_too_few() => {
                let cards = print.right[0].1;
                Message::new("print.short")
                    .with("count", cards)
                    .with("tricks", cards / self.game.seats())
            }
            None if self.is_play_cleared() => Message::new("print.right-but"),
            None if print.right.iter().all(|&(deck, cards)| cards == dealt(deck)) => {
                Message::new("print.right").with("count", print.right_cards())
            }
            None => Message::new("print.count")
                .with("count", print.right_cards())
                .with("expected", print.right.iter().map(|&(deck, _)| dealt(deck)).sum::<usize>()),
        };
        let finding = Finding::new(Print, vec![say]);
        Some(if self.is_play_cleared() { finding.citing(rule("score")) } else { finding })
    }

    /// The kinds of decision that may hold the bug, as far as the print leaves them open.
    pub(super) fn open_suspects(&self) -> Vec<Evidence> {
        if !self.marks.fits().is_empty() {
            return Vec::new();
        }
        let setup = |deck: usize| self.decks[deck].setup();
        let mut suspects = patterns::weigh(self.game, &self.marks, setup, self.inquiry.suspects());
        let keep_only = |area: Area| move |evidence: &Evidence| evidence.suspect == area.name();
        match &self.print.fault {
            // What gives every line also gives the print's fault.
            _ if suspects.first().is_some_and(Evidence::is_exact) && !self.is_play_cleared() => {}
            _ if self.plays_too_few() => suspects.clear(),
            Some(Fault::Start(..)) => suspects.clear(),
            // A wrong card is a fact. Only a trump that the print does not show can lie behind it.
            Some(Fault::Card(_)) => {
                suspects.truncate(1);
                suspects.retain(keep_only(Area::Trump));
            }
            _ if self.is_play_cleared() => {
                suspects.retain(|it| keep_only(Area::Score)(it) || keep_only(Area::Print)(it));
            }
            _ => {}
        }
        suspects
    }

    fn suspect_findings(&self) -> Vec<Finding> {
        let (inquiry, suspects) = (&self.inquiry, &self.suspects);
        let is_explained = self.has_print_fault() || self.is_play_cleared() || self.plays_too_few();
        if suspects.is_empty() && !is_explained {
            let advice = match () {
                () if self.marks.rows != self.decks.len()
                    || self.marks.first_unreadable.is_some() =>
                {
                    "lines"
                }
                () if inquiry.sums_are_right() => "play",
                () if inquiry.wrong_sums * 2 > inquiry.searched && inquiry.searched > 2 => "sums",
                () => "any",
            };
            let finding = Finding::new(Unexplained, vec![Message::of("unexplained.", advice)]);
            let asks =
                advice != "lines" && self.print.right.is_empty() && self.print.fault.is_none();
            return vec![if asks { finding.asking_for(CARD) } else { finding }.shown_as(Some(0))];
        }
        let finding = |(index, evidence): (usize, &Evidence)| {
            let mut finding = evidence.finding(self.game, index, inquiry.only_sums_are_off());
            if let Some(pattern) = evidence.pattern {
                let say = pattern.message(self.game).with("explained", evidence.explained);
                finding.evidence = Some(say.with("count", evidence.searched));
            } else if inquiry.only_sums_are_off() {
                finding.evidence =
                    Some(Message::new("evidence.sums").with("count", inquiry.wrong_sums));
            } else if evidence.searched < self.marks.misscored {
                let sample = Message::new("evidence.sample").with("count", evidence.searched);
                finding.evidence = Some(sample.with("explained", evidence.explained));
            }
            if self.has_print_fault() { finding.shown_as(None) } else { finding }
        };
        suspects.iter().enumerate().map(finding).collect()
    }

    /// What right numbers still leave open.
    fn limits(&self) -> Option<Finding> {
        let topics: Vec<_> =
            self.untested(Mistake::topic).iter().map(|topic| Message::of("area.", topic)).collect();
        let mistakes = (!topics.is_empty())
            .then(|| Message::new("limits.mistakes").with("topics", Arg::list(topics)));
        let judges = ["end", "reading", "size"].into_iter().filter(|_| self.has_layout());
        let say: Vec<_> =
            mistakes.into_iter().chain(judges.map(|topic| Message::of("limits.", topic))).collect();
        (!say.is_empty()).then(|| Finding::new(Limits, say))
    }
}

impl Evidence {
    /// Whether one misreading gives every wrong line that was searched.
    pub(super) fn is_exact(&self) -> bool {
        matches!(self.pattern, Some(Pattern::Misreading(_))) && self.explained == self.searched
    }

    /// The finding for the suspect at `index`. Few hits make it weak, unless the sums bear it out.
    pub(super) fn finding(&self, game: Variant, index: usize, is_borne_out: bool) -> Finding {
        let wording = match index {
            1.. => "next",
            _ if self.pattern == Some(Pattern::AfterFirst) => "weak",
            _ if (self.is_weak() || self.searched == 1) && !is_borne_out => "weak",
            _ => "first",
        };
        let say = Message::of("suspect.", wording).with("area", Message::of("area.", self.suspect));
        let evidence =
            Message::counted("evidence.suspect", self.searched).with("explained", self.explained);
        let title = Message::of("finding.suspect.", if index == 0 { "first" } else { "next" });
        let finding = Finding::new(Suspect, vec![say]).citing(rule(game, self.suspect));
        Finding { title, evidence: Some(evidence), ..finding }.shown_as(Some(index))
    }
}
