//! Streams the decks of a file, and reports the bad ones.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::mpsc::{self, Receiver, SyncSender};

use clap::Args;
use encoding_rs_io::DecodeReaderBytes;
use tricktable::play::Setup;
use tricktable::text::read::{Entry, ReadError, Reader, Summary};
use tricktable::text::{Error, Message};

use crate::failure::{BAD_INPUT, Failure, Outcome, warn};
use crate::language::Language;

const CHUNK_BYTES: usize = 1 << 17;
const RUNS_AHEAD: usize = 8;

/// Good decks, and the bad one that may follow them.
struct Run {
    good: Vec<Setup>,
    bad: Option<ReadError>,
}

#[derive(Args, Clone)]
pub struct Input {
    /// The decks [default: standard input]
    pub file: Option<PathBuf>,
}

impl Input {
    fn path(&self) -> Option<&PathBuf> {
        self.file.as_ref().filter(|path| path.as_os_str() != "-")
    }

    /// What to call it in a message.
    pub fn name(&self) -> String {
        self.path().map_or("<stdin>".into(), |path| path.display().to_string())
    }

    /// Its text as UTF-8, whichever byte order mark it has.
    pub fn open(&self) -> io::Result<impl Read + use<>> {
        let bytes: Box<dyn Read> = match self.path() {
            Some(path) => Box::new(File::open(path)?),
            None => Box::new(io::stdin()),
        };
        Ok(DecodeReaderBytes::new(bytes))
    }

    /// Prints an error in it, in the form that editors can follow.
    pub fn report(&self, error: &Error, language: &Language) {
        let place = error.span.map(|span| format!(":{}:{}", span.line, span.column));
        warn(&(self.name() + &place.unwrap_or_default()), &language.say(&error.say));
    }

    /// Prints what `print` appends for each run of good decks, given the index of its first, and
    /// an error for each bad deck, in order.
    pub fn for_each_run(
        &self,
        language: &Language,
        mut print: impl FnMut(usize, &[Setup], &mut Vec<u8>) -> Result<(), Failure>,
    ) -> Outcome {
        let (sender, runs) = mpsc::sync_channel(RUNS_AHEAD);
        // Emptied lists go back to be refilled. Fresh ones would keep faulting pages in.
        let (recycler, spares) = mpsc::channel();
        let input = self.clone();
        // Reading takes about as long as playing, so it gets a thread of its own.
        let reading = std::thread::spawn(move || input.read(&sender, &spares));
        let (mut stdout, mut out) = (io::stdout().lock(), Vec::new());
        let (mut status, mut index) = (ExitCode::SUCCESS, 0);
        for Run { mut good, bad } in runs {
            out.clear();
            let printed = print(index, &good, &mut out);
            stdout.write_all(&out)?;
            printed?;
            index += good.len();
            good.clear();
            let _ = recycler.send(good);
            if let Some(error) = bad {
                self.report(&error.into(), language);
                (status, index) = (ExitCode::from(BAD_INPUT), index + 1);
            }
        }
        let summary = reading.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        let unread = summary.map_err(|error| Failure::Read(self.name(), error))?.unread;
        if unread > 0 {
            let note = Message::of("unread.", if unread == 1 { "one" } else { "many" });
            warn(&self.name(), &language.fill(&note.with("count", unread)));
        }
        Ok(status)
    }

    /// The same, a deck at a time.
    pub fn for_each_deck(
        &self,
        language: &Language,
        mut print: impl FnMut(usize, &Setup, &mut Vec<u8>) -> Result<(), Failure>,
    ) -> Outcome {
        self.for_each_run(language, |first, setups, out| {
            (first..).zip(setups).try_for_each(|(index, setup)| print(index, setup, out))
        })
    }

    fn read(&self, sender: &SyncSender<Run>, spares: &Receiver<Vec<Setup>>) -> io::Result<Summary> {
        // Somebody typing has finished at the `#`, as they would have with the judge.
        let is_typed = self.path().is_none() && io::stdin().is_terminal();
        let (mut source, mut reader) = (self.open()?, Reader::default());
        let (mut buffer, mut good) = (vec![0; CHUNK_BYTES], Vec::new());
        let send = |good: &mut Vec<Setup>, bad| {
            let good = std::mem::replace(good, spares.try_recv().unwrap_or_default());
            sender.send(Run { good, bad })
        };
        loop {
            let count = if is_typed && reader.has_ended() {
                0
            } else {
                read_chunk(&mut source, &mut buffer)?
            };
            let mut take = |entry: Entry| match entry {
                Ok(setup) => good.push(setup),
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

/// The decoder gives the three bytes that it looked at for a byte order mark by themselves. The
/// reader's fast path needs to see how the first line starts, so they are joined to the next.
fn read_chunk(source: &mut impl Read, buffer: &mut [u8]) -> io::Result<usize> {
    match source.read(buffer)? {
        3 if !buffer[..3].contains(&b'\n') => Ok(3 + source.read(&mut buffer[3..])?),
        count => Ok(count),
    }
}
