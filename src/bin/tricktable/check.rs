use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Args;
use encoding_rs::Encoding;
use tricktable::Message;
use tricktable::study::check::{
    Check, Diagnosis, Excerpt, Finding, FindingKind, NextStep, SideBySide, Texts, Verdict,
    is_printed_game,
};
use tricktable::view::Show;

use crate::arguments::{self, House};
use crate::failure::{BAD_INPUT, Failure, Outcome};
use crate::input::{self, Input};
use crate::language::Language;

/// The exit status for an answer that is proved to differ.
pub const DIFFERENT: u8 = 1;
/// The exit status for an answer that is neither proved wrong nor confirmed.
pub const UNCONFIRMED: u8 = 3;

#[derive(Args)]
pub struct Options {
    /// The decks that the program was given or, for a printed or recorded game, all of it
    input: PathBuf,
    /// What it printed for those decks, or - for standard input
    output: Option<PathBuf>,
    /// Its print of the cards in the order played, to find the first wrong one
    #[arg(long, value_name = "FILE")]
    played: Option<PathBuf>,
    #[command(flatten)]
    house: House,
    /// The game, where the spelling of its cards does not tell
    #[arg(long)]
    game: Option<String>,
    /// deck, hands or play: the answer to a question about the text
    #[arg(long = "as", value_name = "SHAPE")]
    read_as: Option<String>,
    /// The encoding of the files, such as gbk [default: UTF-8, or as a byte order mark says]
    #[arg(long, value_name = "LABEL", value_parser = input::encoding)]
    encoding: Option<&'static Encoding>,
    /// Print JSON, as the API's `diagnose` returns it
    #[arg(long)]
    json: bool,
}

impl Options {
    fn source(&self, path: &Path) -> Input {
        Input { file: Some(path.into()), encoding: self.encoding, ..Input::default() }
    }

    fn read(&self, path: Option<&PathBuf>) -> Result<String, Failure> {
        let Some(input) = path.map(|path| self.source(path)) else { return Ok(String::new()) };
        let mut bytes = Vec::new();
        let outcome = input.open().and_then(|mut file| file.read_to_end(&mut bytes));
        outcome.map_err(|error| Failure::Read(input.name(), error))?;
        Ok(String::from_utf8_lossy(&bytes).into())
    }
}

pub fn run(options: &Options, language: &Language) -> Outcome {
    let own = [("game", options.game.as_ref()), ("as", options.read_as.as_ref())];
    let hints = arguments::options(&[&own, &options.house.flags()])?.hints;
    let input = &options.read(Some(&options.input))?;
    let (output, played) =
        (&options.read(options.output.as_ref())?, &options.read(options.played.as_ref())?);
    let check = match Check::new(Texts { input, output, played }, hints) {
        Ok(check) => check,
        Err(error) => {
            let print = options.output.as_ref().filter(|_| is_printed_game(output));
            options.source(print.unwrap_or(&options.input)).report(&error, language);
            return Ok(ExitCode::from(BAD_INPUT));
        }
    };
    let text = if options.json {
        serde_json::to_string(&check.diagnosis).map_err(io::Error::from)? + "\n"
    } else {
        report(&check, language)
    };
    conclude(&text, status(&check.diagnosis))
}

/// The exit status for a diagnosis.
pub fn status(diagnosis: &Diagnosis) -> u8 {
    match diagnosis.verdict {
        _ if diagnosis.finds_difference() => DIFFERENT,
        Verdict::Unconfirmed => UNCONFIRMED,
        _ => 0,
    }
}

/// Prints a result. The status must tell the verdict even if nobody reads to the end.
pub fn conclude(text: &str, status: u8) -> Outcome {
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(ExitCode::from(status)),
    }
}

/// A check in words.
pub fn report(check: &Check, language: &Language) -> String {
    paragraphs(&check.diagnosis, check.comparison(0).as_ref(), language).join("\n\n") + "\n"
}

/// Text of the user's, which must not steer their terminal.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

fn paragraphs(
    diagnosis: &Diagnosis,
    example: Option<&SideBySide>,
    language: &Language,
) -> Vec<String> {
    let mut paragraphs = vec![language.fill(&diagnosis.summary)];
    let findings =
        diagnosis.findings.iter().filter(|it| !it.say.is_empty() || it.listing.is_some());
    paragraphs.extend(findings.map(|finding| describe(finding, language)));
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
    lines.into_iter().fold(title, |text, line| text + "\n  " + &printable(&line))
}

fn describe(finding: &Finding, language: &Language) -> String {
    let mut lines: Vec<_> = match finding.kind {
        FindingKind::Misplay | FindingKind::Claim => vec![language.say(&finding.say)],
        _ => finding.say.iter().map(|message| language.fill(message)).collect(),
    };
    lines.extend(finding.listing.iter().flat_map(|text| text.lines()).map(|it| format!("  {it}")));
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
