//! The result of testing one program.

use std::path::Path;
use std::time::Duration;

use serde::{Serialize, Serializer};
use tricktable::games::Variant;
use tricktable::study::check::{Check, Diagnosis, Finding, FindingKind, Tone, Verdict};
use tricktable::study::mistakes::Area;
use tricktable::{Arg, Error, Message, Offer};

use super::process::{Exit, Finished, MOST_OUTPUT_BYTES};
use super::program::NotBuilt;
use crate::check;
use crate::failure::BAD_INPUT;

const QUOTED_LINES: usize = 12;
const QUOTED_CHARACTERS: usize = 200;

/// How a program's run on the whole input ended.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Ending {
    Ok,
    Crashed,
    /// It was stopped, for its time or for endless output.
    TimedOut,
    NotBuilt,
}

/// One program, as `--json` gives it.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Entry {
    pub program: String,
    #[serde(flatten, serialize_with = "diagnosis_of")]
    pub check: Check,
    pub ending: Ending,
    pub carries_state: bool,
    /// The shortest input that it was seen to fail on.
    pub smallest: Option<String>,
    /// The address of a table with the last deck of that, or with the first wrong game.
    pub link: Option<String>,
    /// Whether it could not be tested, through no fault of its own.
    #[serde(skip)]
    is_untested: bool,
}

fn diagnosis_of<S: Serializer>(check: &Check, serializer: S) -> Result<S::Ok, S::Error> {
    check.diagnosis.serialize(serializer)
}

/// The first or the last lines of what a tool has said.
fn quote(text: &str, is_end: bool) -> Option<String> {
    let lines: Vec<_> = text.trim_end().lines().collect();
    let skipped = if is_end { lines.len().saturating_sub(QUOTED_LINES) } else { 0 };
    let cut = |line: &&str| line.chars().take(QUOTED_CHARACTERS).collect::<String>();
    let quoted: Vec<_> = lines.iter().skip(skipped).take(QUOTED_LINES).map(cut).collect();
    (!quoted.is_empty()).then(|| quoted.join("\n"))
}

impl Entry {
    pub fn new(path: &Path, game: Variant, check: Result<Check, Error>) -> Self {
        let is_untested = check.is_err();
        let check = check.unwrap_or_else(|error| {
            let summary = (Message::new("test.unreadable"), Tone::Caution);
            let flag = |offer: &Offer| format!("--{} {}", offer.option, offer.value);
            let listing = error.offers.iter().find(|offer| offer.option == "encoding").map(flag);
            let findings =
                vec![Finding { listing, ..Finding::new(FindingKind::Unread, error.say) }];
            Diagnosis { findings, ..Diagnosis::new(game, Verdict::Unconfirmed, summary) }.into()
        });
        let (program, ending) = (path.display().to_string(), Ending::Ok);
        Self {
            program,
            check,
            ending,
            carries_state: false,
            smallest: None,
            link: None,
            is_untested,
        }
    }

    pub fn not_built(path: &Path, game: Variant, why: NotBuilt) -> Self {
        let is_untested = matches!(why, NotBuilt::NoTool(_) | NotBuilt::Io(_));
        let (summary, said) = match why {
            NotBuilt::NoTool(tools) => {
                (Message::new("test.no-tool").with("tools", Arg::list(tools.iter().copied())), None)
            }
            NotBuilt::Io(error) => {
                (Message::new("test.cannot-run").with("error", error.to_string()), None)
            }
            NotBuilt::NoMain => (Message::new("test.no-main"), None),
            NotBuilt::Refused(run) if run.exit == Exit::TimedOut => {
                (Message::new("test.build-timed-out"), None)
            }
            NotBuilt::Refused(run) => (Message::new("test.not-built"), quote(&run.stderr, false)),
        };
        let (verdict, tone) = match is_untested {
            true => (Verdict::Unconfirmed, Tone::Caution),
            false => (Verdict::Wrong, Tone::Wrong),
        };
        let mut diagnosis = Diagnosis::new(game, verdict, (summary, tone));
        diagnosis.findings.extend(said.map(|said| Finding {
            title: Message::new("test.compiler"),
            listing: Some(said),
            ..Finding::new(FindingKind::Run, Vec::new())
        }));
        Self {
            ending: Ending::NotBuilt,
            is_untested,
            ..Self::new(path, game, Ok(diagnosis.into()))
        }
    }

    pub const fn diagnosis(&self) -> &Diagnosis {
        &self.check.diagnosis
    }

    /// A run that does not end well is wrong, whatever it has printed.
    pub fn note_ending(&mut self, run: &Finished, timeout: Duration) {
        let diagnosis = &mut self.check.diagnosis;
        // The run has shown what an output alone cannot.
        diagnosis.next.clear();
        diagnosis.stopped = None;
        for finding in &mut diagnosis.findings {
            finding.say.retain(|say| !["limits.end", "lines.few"].contains(&say.code.as_str()));
        }
        let (ending, name) = match run.exit {
            Exit::Ended(status)
                if status.success() && diagnosis.lines == 0 && run.stdout.is_empty() =>
            {
                diagnosis.summary = Message::new("test.silent");
                return;
            }
            Exit::Ended(status) if status.success() => return,
            Exit::Ended(_) => (Ending::Crashed, "crashed"),
            Exit::TimedOut => (Ending::TimedOut, "timed-out"),
            Exit::Flooded => (Ending::TimedOut, "flooded"),
        };
        let status =
            if let Exit::Ended(status) = run.exit { status.to_string() } else { String::new() };
        let summary = Message::of("test.", name)
            .with("status", status)
            .with("seconds", timeout.as_secs_f64().to_string())
            .with("megabytes", (MOST_OUTPUT_BYTES >> 20) as usize);
        let is_answered =
            diagnosis.game != Variant::HighCard.name() && diagnosis.lines >= diagnosis.decks;
        let advice = Message::of("test.advice.", if is_answered { "end" } else { name });
        let so_far = std::mem::replace(&mut diagnosis.summary, summary);
        let say = [advice]
            .into_iter()
            .chain((diagnosis.lines > 0 && diagnosis.tone != Tone::Right).then_some(so_far))
            .collect();
        // Python says what went wrong last, and the others first.
        let listing = quote(&run.stderr, run.stderr.contains("Traceback"));
        diagnosis
            .findings
            .retain(|finding| !matches!(finding.kind, FindingKind::Limits | FindingKind::Unread));
        diagnosis.findings.insert(0, Finding { listing, ..Finding::new(FindingKind::Run, say) });
        (diagnosis.verdict, diagnosis.tone) = (Verdict::Wrong, Tone::Wrong);
        (self.ending, self.is_untested) = (ending, false);
    }

    /// A deck has been wrong in company, and right alone.
    pub fn note_state(&mut self, deck: usize) {
        let diagnosis = &mut self.check.diagnosis;
        self.carries_state = true;
        diagnosis.findings.retain(|finding| finding.kind != FindingKind::Unexplained);
        // What a suspect's pattern says of every deck is not true of this one alone.
        let suspects = diagnosis.findings.iter_mut().filter(|it| it.kind == FindingKind::Suspect);
        suspects.for_each(|finding| finding.evidence = None);
        let say = Message::new("test.state").with("deck", deck + 1);
        let rules = vec![Message::new("correct.state")];
        diagnosis
            .findings
            .insert(0, Finding { rules, ..Finding::new(FindingKind::State, vec![say]) });
        if diagnosis.causes.is_empty() && !diagnosis.suspects.contains(&Area::State.name()) {
            diagnosis.suspects.insert(0, Area::State.name());
        }
    }

    /// Every run has printed the same.
    pub fn note_one_game(&mut self) {
        let say = vec![Message::new("test.one-game")];
        self.check.diagnosis.findings.push(Finding::new(FindingKind::Run, say));
    }

    pub fn status(&self) -> u8 {
        if self.is_untested { BAD_INPUT } else { check::status(self.diagnosis()) }
    }
}
