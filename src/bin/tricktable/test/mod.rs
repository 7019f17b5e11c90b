//! `tricktable test`: builds each program, runs it and checks what it prints.

mod entry;
mod process;
mod program;
mod shrink;
mod table;
mod trial;

use std::io;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::Args;
use encoding_rs::Encoding;
use indicatif::{ProgressBar, ProgressIterator};
use tricktable::Message;
use tricktable::study::check::Verdict;
use tricktable::study::mistakes::tricky_decks;

use crate::arguments::{self, Shuffle};
use crate::check::{self, DIFFERENT, UNCONFIRMED};
use crate::failure::{BAD_INPUT, Outcome};
use crate::language::Language;
use entry::Entry;
use trial::Trial;

/// The status that a shell gives a command which Ctrl+C has ended.
const INTERRUPTED: u8 = 130;

#[derive(Args)]
pub struct Options {
    /// C, C++, Java or Python source files, or anything that can be run
    #[arg(required = true, value_name = "PROGRAM")]
    programs: Vec<PathBuf>,
    #[command(flatten)]
    shuffle: Shuffle,
    /// Changes to Hearts, such as players:4,follow:suit,lead:left,points:tricks
    #[arg(long, value_name = "RULE:VALUE,…")]
    rules: Option<String>,
    /// How long one run may take
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    timeout: Duration,
    /// The encoding of what the programs print and of Java sources, such as gbk
    #[arg(long, value_name = "LABEL", default_value = "utf-8", value_parser = crate::input::encoding)]
    encoding: &'static Encoding,
    /// The address of the site that links should open
    #[arg(long, value_name = "URL", default_value = "http://localhost:8181/")]
    site: String,
    /// Print JSON: a list with an entry for each program
    #[arg(long)]
    json: bool,
    /// Print CSV: a row for each program
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected a number of seconds above 0")
}

pub fn run(options: &Options, language: &Language) -> Outcome {
    let rules = [("rules", options.rules.as_ref())];
    let asked = arguments::options(&[&options.shuffle.flags(), &rules])?;
    let game = asked.game()?;
    let decks =
        if game.is_played_at_random() { Vec::new() } else { tricky_decks(game, asked.seed)? };
    let trial = Trial {
        game,
        decks,
        timeout: options.timeout,
        encoding: options.encoding,
        site: options.site.clone(),
    };
    process::catch_interrupts()?;
    let bar = match options.programs.len() {
        1 => ProgressBar::hidden(),
        count => ProgressBar::new(count as u64),
    };
    let programs = options.programs.iter().take_while(|_| !process::is_interrupted());
    let entries: io::Result<Vec<_>> =
        programs.progress_with(bar).map(|it| trial.test(it)).collect();
    if process::is_interrupted() {
        return Ok(ExitCode::from(INTERRUPTED));
    }
    let entries = entries?;
    let text = match &entries[..] {
        _ if options.json => serde_json::to_string(&entries).map_err(io::Error::from)? + "\n",
        _ if options.csv => table::csv(&entries, language)?,
        [entry] => report(entry, language),
        _ => table::text(&entries, language),
    };
    let has = |&status: &u8| entries.iter().any(|entry| entry.status() == status);
    check::conclude(&text, [BAD_INPUT, DIFFERENT, UNCONFIRMED].into_iter().find(has).unwrap_or(0))
}

/// All that there is to say of one program.
fn report(entry: &Entry, language: &Language) -> String {
    let mut text = check::report(&entry.check, language);
    let heading = |name| format!("\n{}\n", language.fill(&Message::of("test.", name)));
    if entry.diagnosis().verdict == Verdict::Wrong {
        text.extend(entry.smallest.iter().map(|input| heading("smallest") + input));
        text.extend(entry.link.iter().map(|link| heading("link") + link + "\n"));
    }
    text
}
