//! Streams the decks of a file, and reports the bad ones.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::mpsc::{self, Receiver, SyncSender};

use clap::Args;
use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;
use tricktable::format::read::{Cards, Entry, Found, Hints, Reader, Summary};
use tricktable::{Error, Message};

use crate::arguments::Flag;
use crate::failure::{BAD_INPUT, Failure, Outcome, warn};
use crate::language::Language;

const CHUNK_BYTES: usize = 1 << 17;
const RUNS_AHEAD: usize = 8;
/// A long file of positions would otherwise have a line on standard error for each.
const MOST_STATED: usize = 10;

/// Good decks, and the bad one that may follow them.
struct Run {
    good: Vec<Found>,
    bad: Option<Box<Error>>,
}

#[derive(Args, Clone, Default)]
pub struct Input {
    /// The decks [default: standard input]
    pub file: Option<PathBuf>,
    /// hearts, high-card, ordinary-hearts or bridge, for a text that does not say
    #[arg(long)]
    pub game: Option<String>,
    /// deck, hands or play: the answer to a question about the text
    #[arg(long = "as", value_name = "SHAPE")]
    pub read_as: Option<String>,
    /// The encoding of the text, such as gbk [default: UTF-8, or as its byte order mark says]
    #[arg(long, value_name = "LABEL", value_parser = encoding)]
    pub encoding: Option<&'static Encoding>,
}

/// The encoding that a label of the WHATWG's standard names.
pub fn encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(label.as_bytes()).ok_or("try gbk, big5, utf-16 or latin1")
}

impl Input {
    pub const fn flags(&self) -> [Flag<'_>; 2] {
        [("game", self.game.as_ref()), ("as", self.read_as.as_ref())]
    }

    fn path(&self) -> Option<&PathBuf> {
        self.file.as_ref().filter(|path| path.as_os_str() != "-")
    }

    /// What to call it in a message.
    pub fn name(&self) -> String {
        self.path().map_or("<stdin>".into(), |path| path.display().to_string())
    }

    /// Its text as UTF-8.
    pub fn open(&self) -> io::Result<impl Read + use<>> {
        let bytes: Box<dyn Read> = match self.path() {
            Some(path) => Box::new(File::open(path)?),
            None => Box::new(io::stdin()),
        };
        Ok(DecodeReaderBytesBuilder::new().encoding(self.encoding).bom_override(true).build(bytes))
    }

    /// Prints an error in it, in the form that editors can follow.
    pub fn report(&self, error: &Error, language: &Language) {
        let place = error.span.map(|span| format!(":{}:{}", span.line, span.column));
        let mut text = language.say(&error.say);
        for offer in error.offers.iter().filter(|it| !matches!(it.option, "dealer" | "shuffle")) {
            let flag = format!("--{} {}", offer.option, offer.value);
            text += &format!("\n  {flag:<18} {}", language.fill(&offer.label));
        }
        warn(&(self.name() + &place.unwrap_or_default()), &text);
    }

    /// Prints what `print` appends for each run of good decks, given the index of its first, and
    /// an error for each bad deck, in order.
    pub fn for_each_run(
        &self,
        hints: Hints,
        language: &Language,
        mut print: impl FnMut(usize, &[Found], &mut Vec<u8>) -> Result<(), Failure>,
    ) -> Outcome {
        let (sender, runs) = mpsc::sync_channel(RUNS_AHEAD);
        // Emptied lists go back to be refilled. Fresh ones would keep faulting pages in.
        let (recycler, spares) = mpsc::channel();
        let input = self.clone();
        // Reading takes about as long as playing, so it gets a thread of its own.
        let reading = std::thread::spawn(move || input.read(hints, &sender, &spares));
        let (mut stdout, mut out) = (io::stdout().lock(), Vec::new());
        let (mut status, mut index) = (ExitCode::SUCCESS, 0);
        let mut stated = Vec::new();
        for Run { mut good, bad } in runs {
            for (number, found) in (index + 1..).zip(&good) {
                if matches!(found.cards, Cards::Other(_)) && stated.len() < MOST_STATED {
                    let statement = found.statement(hints.trump);
                    if !stated.contains(&statement) {
                        stated.push(statement.clone());
                        let code = if stated.len() < MOST_STATED { "read" } else { "read.last" };
                        let message =
                            Message::new(code).with("deck", number).with("how", statement);
                        warn(&self.name(), &language.fill(&message));
                    }
                }
            }
            out.clear();
            let printed = print(index, &good, &mut out);
            stdout.write_all(&out)?;
            printed?;
            index += good.len();
            good.clear();
            let _ = recycler.send(good);
            if let Some(error) = bad {
                if !error.is_repeat {
                    self.report(&error, language);
                }
                (status, index) = (ExitCode::from(BAD_INPUT), index + 1);
            }
        }
        let summary = reading.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        let unread = summary.map_err(|error| Failure::Read(self.name(), error))?.unread;
        if unread > 0 {
            warn(&self.name(), &language.fill(&Message::counted("unread", unread)));
        }
        Ok(status)
    }

    /// The same, a deck at a time.
    pub fn for_each_deck(
        &self,
        hints: Hints,
        language: &Language,
        mut print: impl FnMut(usize, &Found, &mut Vec<u8>) -> Result<(), Failure>,
    ) -> Outcome {
        self.for_each_run(hints, language, |first, games, out| {
            (first..).zip(games).try_for_each(|(index, found)| print(index, found, out))
        })
    }

    fn read(
        &self,
        hints: Hints,
        sender: &SyncSender<Run>,
        spares: &Receiver<Vec<Found>>,
    ) -> io::Result<Summary> {
        // Somebody typing has finished at the `#`, as they would have with the judge.
        let is_typed = self.path().is_none() && io::stdin().is_terminal();
        let (mut source, mut reader) = (self.open()?, Reader::new(hints));
        let (mut buffer, mut good, mut has_ended) = (vec![0; CHUNK_BYTES], Vec::new(), false);
        let send = |good: &mut Vec<Found>, bad| {
            let good = std::mem::replace(good, spares.try_recv().unwrap_or_default());
            sender.send(Run { good, bad })
        };
        loop {
            let count = if has_ended { 0 } else { source.read(&mut buffer)? };
            let last_line = buffer[..count].trim_ascii_end().rsplit(|&byte| byte == b'\n').next();
            has_ended =
                is_typed && last_line.is_some_and(|line| line.ends_with(b" #") || line == b"#");
            let mut take = |entry: Entry| match entry {
                Ok(found) => good.push(found),
                // If nobody is listening, the send below will say so.
                Err(error) => drop(send(&mut good, Some(error))),
            };
            reader.push(&buffer[..count], &mut take);
            let summary = (count == 0).then(|| reader.finish(&mut take));
            if send(&mut good, None).is_err() || summary.is_some() {
                return Ok(summary.unwrap_or_default());
            }
        }
    }
}
