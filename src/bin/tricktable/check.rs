use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Args;
use tricktable::Message;
use tricktable::study::check::{
    Check, Diagnosis, Excerpt, Finding, FindingKind, NextStep, SideBySide,
};
use tricktable::view::Show;

use crate::failure::{BAD_INPUT, Failure, Outcome};
use crate::input::Input;
use crate::language::Language;

#[derive(Args)]
pub struct Options {
    /// The decks that the program was given or, for High Card, all that it printed
    input: PathBuf,
    /// What it printed for those decks, or - for standard input
    output: Option<PathBuf>,
    /// Its print of the cards in the order played, to find the first wrong one
    #[arg(long, value_name = "FILE")]
    played: Option<PathBuf>,
    /// Print JSON, as the API's `diagnose` returns it
    #[arg(long)]
    json: bool,
}

fn source(path: &Path) -> Input {
    Input { file: Some(path.into()), ..Input::default() }
}

fn read(path: &Path) -> Result<String, Failure> {
    let (input, mut bytes) = (source(path), Vec::new());
    let outcome = input.open().and_then(|mut file| file.read_to_end(&mut bytes));
    outcome.map_err(|error| Failure::Read(input.name(), error))?;
    Ok(String::from_utf8_lossy(&bytes).into())
}

pub fn run(options: &Options, language: &Language) -> Outcome {
    let optional = |path: &Option<PathBuf>| path.as_deref().map_or(Ok(String::new()), read);
    let mut check =
        Check::new(read(&options.input)?, optional(&options.output)?, optional(&options.played)?);
    if let Err(error) = check.finish() {
        source(&options.input).report(&error, language);
        return Ok(ExitCode::from(BAD_INPUT));
    }
    let diagnosis = check.diagnosis();
    let text = if options.json {
        serde_json::to_string(&diagnosis).map_err(io::Error::from)?
    } else {
        paragraphs(&diagnosis, check.comparison(0).as_ref(), language).join("\n\n")
    };
    match writeln!(io::stdout(), "{text}") {
        // The status must tell the verdict even if nobody reads it to the end.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(ExitCode::from(u8::from(diagnosis.finds_difference()))),
    }
}

fn paragraphs(
    diagnosis: &Diagnosis,
    example: Option<&SideBySide>,
    language: &Language,
) -> Vec<String> {
    let mut paragraphs = vec![language.fill(&diagnosis.summary)];
    paragraphs.extend(diagnosis.findings.iter().map(|finding| describe(finding, language)));
    let is_shown = |excerpt: &&Excerpt| example.is_none_or(|example| example.deck == excerpt.deck);
    if let Some(excerpt) = diagnosis.excerpts.iter().find(is_shown) {
        let line = |code, text: &str| {
            let quoted = format!("|{}|", text.replace(char::is_control, "␣"));
            language.fill(&Message::new(code).with("text", quoted))
        };
        let title =
            Message::new("cli.excerpt").with("deck", excerpt.deck + 1).with("line", excerpt.line);
        let lines = [line("cli.right", &excerpt.expected), line("cli.yours", &excerpt.found)];
        paragraphs.push(paragraph(language.fill(&title), lines));
    }
    // A wrong card's finding has already told its story.
    let example = example.filter(|_| diagnosis.misplay.is_none() && diagnosis.checked.is_empty());
    paragraphs.extend(example.and_then(|comparison| parting(comparison, language)));
    if let Some(stop) = &diagnosis.stopped {
        let title = Message::new("check.stopped").with("deck", stop.deck + 1);
        paragraphs.push(language.fill(&title) + "\n" + stop.input.trim_end());
    }
    if diagnosis.next.contains(&NextStep::Tricky) {
        paragraphs.push(language.fill(&Message::new("cli.tricky")));
    }
    if let Some(input) = &diagnosis.telling_input {
        paragraphs.push(language.fill(&Message::new("telling")) + "\n" + input.trim_end());
    }
    paragraphs
}

fn paragraph(title: String, lines: impl IntoIterator<Item = String>) -> String {
    // The lines quote the user's output, which must not steer their terminal.
    lines.into_iter().fold(title, |text, line| text + "\n  " + &line.replace(char::is_control, " "))
}

fn describe(finding: &Finding, language: &Language) -> String {
    let mut lines: Vec<_> = match finding.kind {
        FindingKind::Misplay | FindingKind::Claim => vec![language.say(&finding.say)],
        _ => finding.say.iter().map(|message| language.fill(message)).collect(),
    };
    let rule = |rule: &Message| language.fill(&Message::new("cli.rule").with("text", rule.clone()));
    lines.extend(finding.rules.iter().map(rule));
    lines.extend(finding.evidence.iter().map(|evidence| language.fill(evidence)));
    paragraph(language.fill(&finding.title), lines)
}

/// The step at which the two games part.
fn parting(comparison: &SideBySide, language: &Language) -> Option<String> {
    let step = |show: &Show| show.steps.iter().find(|step| step.id == comparison.step).cloned();
    let (right, yours) = (step(&comparison.right)?, step(comparison.yours.as_ref()?)?);
    let title =
        Message::new("cli.example").with("deck", comparison.deck + 1).with("part", right.title);
    let line = |code, say| language.fill(&Message::new(code).with("text", language.say(say)));
    let lines = [
        language.fill(&comparison.source),
        line("cli.right", &right.say),
        line("cli.yours", &yours.say),
    ];
    Some(paragraph(language.fill(&title), lines))
}
