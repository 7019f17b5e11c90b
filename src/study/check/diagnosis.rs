//! The result of a check, as data and as sentences.

use serde::Serialize;
use strum::IntoStaticStr;
use tsify::Tsify;

use super::{Evidence, Excerpt, Misplay};
use crate::Message;
use crate::games::Variant;

/// How an answer compares with the right one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, Serialize, Tsify)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// It is the judge's, line ends apart. In a game without a judge, no claim is wrong.
    Match,
    /// It has the right scores, in another layout or among other text.
    Format,
    /// Some deck has other scores or none, or there are scores to spare.
    Wrong,
    /// Nothing is proved wrong, but some lines could not be confirmed.
    Unconfirmed,
}

/// How the summary should strike its reader.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    /// All is well.
    Right,
    /// No mistake is proved, but something is amiss or missing.
    Caution,
    /// The program has a mistake.
    Wrong,
}

/// An input that is worth running the program on next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum NextStep {
    /// The one that tells several causes apart.
    Telling,
    /// The tricky input.
    Tricky,
    /// Many more decks.
    More,
}

/// The deck at which a program's output stops.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Stop {
    /// Its index.
    pub deck: usize,
    /// An input of that deck alone.
    pub input: String,
}

/// What `diagnose` returns and `tricktable check --json` prints.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Diagnosis {
    /// The verdict on the output.
    pub verdict: Verdict,
    /// The indexes of the decks that lack a right line, or of the printed games that have a fault.
    pub wrong: Vec<usize>,
    /// The numbers of the lines that could not be confirmed.
    pub unread: Vec<usize>,
    /// The smallest sets of known mistakes that reproduce every line, too well for chance.
    pub causes: Vec<Vec<&'static str>>,
    /// The same, where so few lines are wrong that the fit may be chance.
    pub suspicions: Vec<Vec<&'static str>>,
    /// Without either, the kinds of decision that the bug may lie in, likeliest first.
    pub suspects: Vec<&'static str>,
    /// The counts behind each suspect.
    pub evidence: Vec<Evidence>,
    /// The game's public name.
    #[tsify(type = r#""hearts" | "high-card" | "ordinary-hearts" | "bridge""#)]
    pub game: &'static str,
    /// The number of decks in the input.
    pub decks: usize,
    /// The number of lines of scores in the output.
    pub lines: usize,
    /// The first few wrong lines or, under [`Verdict::Format`], the first in another layout.
    pub excerpts: Vec<Excerpt>,
    /// The first wrong card in the print of the cards as played.
    pub misplay: Option<Misplay>,
    /// Where the output stops, if it does so early.
    pub stopped: Option<Stop>,
    /// With several causes, an input that tells them apart.
    pub telling_input: Option<String>,
    /// With no wrong line, the known mistakes that this input would not have exposed.
    pub untested: Vec<&'static str>,
    /// Of a printed game, the kinds of claim that were found and checked.
    pub checked: Vec<&'static str>,
    /// The verdict in a sentence.
    pub summary: Message,
    /// How that should look.
    pub tone: Tone,
    /// Everything else that there is to say, most pressing first.
    pub findings: Vec<Finding>,
    /// What to try next.
    pub next: Vec<NextStep>,
}

/// What a finding is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, Serialize, Tsify)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum FindingKind {
    Lines,
    Layout,
    Cause,
    Misplay,
    Claim,
    Suspect,
    Unexplained,
    Print,
    Checked,
    Limits,
    Unread,
    Run,
    State,
}

/// One thing to tell the user.
#[derive(Clone, Debug, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Finding {
    /// What it is about.
    pub kind: FindingKind,
    /// Its heading.
    pub title: Message,
    /// What was found. Under `limits`, a list.
    pub say: Vec<Message>,
    /// The correct rules.
    pub rules: Vec<Message>,
    /// Text to show as it is, such as code to add or a compiler's message.
    pub listing: Option<String>,
    /// The counts that support it.
    pub evidence: Option<Message>,
    /// What to ask [`Check::comparison`](super::Check::comparison) for, to show it.
    pub example: Option<usize>,
}

impl Finding {
    /// A finding under its kind's heading.
    pub fn new(kind: FindingKind, say: Vec<Message>) -> Self {
        let title = Message::of("finding.", kind.into());
        Self { kind, title, say, rules: Vec::new(), listing: None, evidence: None, example: None }
    }

    pub(super) fn citing(mut self, rule: Message) -> Self {
        if !self.rules.contains(&rule) {
            self.rules.push(rule);
        }
        self
    }

    pub(super) fn shown_as(self, example: Option<usize>) -> Self {
        Self { example, ..self }
    }
}

impl Diagnosis {
    /// A diagnosis that says no more than its summary.
    pub fn new(game: Variant, verdict: Verdict, (summary, tone): (Message, Tone)) -> Self {
        Self {
            verdict,
            wrong: Vec::new(),
            unread: Vec::new(),
            causes: Vec::new(),
            suspicions: Vec::new(),
            suspects: Vec::new(),
            evidence: Vec::new(),
            game: game.name(),
            decks: 0,
            lines: 0,
            excerpts: Vec::new(),
            misplay: None,
            stopped: None,
            telling_input: None,
            untested: Vec::new(),
            checked: Vec::new(),
            summary,
            tone,
            findings: Vec::new(),
            next: Vec::new(),
        }
    }

    /// Whether the output or the print is proved to differ from the judge's.
    pub fn finds_difference(&self) -> bool {
        matches!(self.verdict, Verdict::Format | Verdict::Wrong) || self.tone == Tone::Wrong
    }
}
