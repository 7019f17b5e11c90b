//! The result of a check, as data and as sentences.

use serde::Serialize;
use tsify::Tsify;

use super::{Evidence, Excerpt, Misplay};
use crate::Message;

/// How an answer compares with the judge's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// It is the same, line ends apart.
    Match,
    /// It has the right numbers in another layout.
    Format,
    /// Some deck has other numbers or none, or there are lines to spare.
    Wrong,
}

/// What `diagnose` returns and `tricktable check --json` prints.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Diagnosis {
    /// The verdict on the output.
    pub verdict: Verdict,
    /// The indexes of the decks that lack a right line.
    pub wrong: Vec<usize>,
    /// The smallest sets of known mistakes that reproduce every line.
    pub causes: Vec<Vec<&'static str>>,
    /// Without a cause, the kinds of decision that the bug may lie in, likeliest first.
    pub suspects: Vec<&'static str>,
    /// The counts behind each suspect.
    pub evidence: Vec<Evidence>,
    /// The game's public name.
    pub game: &'static str,
    /// The number of decks in the input.
    pub decks: usize,
    /// The number of lines in the output, apart from empty ones and headings.
    pub lines: usize,
    /// The first few wrong lines or, under [`Verdict::Format`], the first in another layout.
    pub excerpts: Vec<Excerpt>,
    /// The first wrong card in the print of the cards as played.
    pub misplay: Option<Misplay>,
    /// With several causes, an input that tells them apart.
    pub telling_input: Option<String>,
    /// With no wrong line, the known mistakes that this input would not have exposed.
    pub untested: Vec<&'static str>,
    /// The verdict in a sentence.
    pub summary: Message,
    /// Everything else that there is to say, most pressing first.
    pub findings: Vec<Finding>,
}

/// One thing to tell the user.
#[derive(Clone, Debug, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Finding {
    /// `lines`, `layout`, `cause`, `misplay`, `suspect`, `unexplained`, `print` or `limits`.
    pub kind: &'static str,
    /// Its heading.
    pub title: Message,
    /// What was found. Under `limits`, a list.
    pub say: Vec<Message>,
    /// The correct rules.
    pub rules: Vec<Message>,
    /// The counts that support it.
    pub evidence: Option<Message>,
    /// What to ask [`Check::comparison`](super::Check::comparison) for, to show it.
    pub example: Option<usize>,
}

impl Finding {
    #[inline(never)]
    pub(super) fn new(kind: &'static str) -> Self {
        let title = Message::of("finding.", kind);
        Self { kind, title, say: Vec::new(), rules: Vec::new(), evidence: None, example: None }
    }

    #[inline(never)]
    pub(super) fn tell(&mut self, sentence: Message) -> &mut Self {
        self.say.push(sentence);
        self
    }

    #[inline(never)]
    pub(super) fn cite(&mut self, rule: Message) {
        if self.rules.last().is_none_or(|last| last.code != rule.code) {
            self.rules.push(rule);
        }
    }
}

impl Diagnosis {
    /// Whether the output or the print differs from the judge's in any way.
    pub fn finds_difference(&self) -> bool {
        self.verdict != Verdict::Match || self.misplay.is_some()
    }
}
