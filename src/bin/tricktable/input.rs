//! Streams the decks of a file, and reports the bad ones.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::mpsc;

use clap::Args;
use encoding_rs_io::DecodeReaderBytes;
use tricktable::play::Setup;
use tricktable::text::read::{Entry, Reader, Summary};
use tricktable::text::{Error, Message};

use crate::failure::{BAD_INPUT, Failure, Outcome, warn};
use crate::language::Language;

const CHUNK_BYTES: usize = 1 << 17;
const CHUNKS_AHEAD: usize = 8;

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

    /// Prints what `print` appends for each good deck, and an error for each bad one, in order.
    pub fn for_each_deck(
        &self,
        language: &Language,
        mut print: impl FnMut(usize, &Setup, &mut Vec<u8>) -> Result<(), Failure>,
    ) -> Outcome {
        let (sender, chunks) = mpsc::sync_channel(CHUNKS_AHEAD);
        let input = self.clone();
        // Reading takes about as long as playing, so it gets a thread of its own.
        let reading = std::thread::spawn(move || input.read(&sender));
        let (mut stdout, mut out) = (io::stdout().lock(), Vec::new());
        let mut flush = |out: &mut Vec<u8>| stdout.write_all(out).map(|()| out.clear());
        let (mut status, mut index) = (ExitCode::SUCCESS, 0);
        for entries in chunks {
            for entry in &entries {
                match entry {
                    Ok(setup) => {
                        print(index, setup, &mut out).inspect_err(|_| drop(flush(&mut out)))?
                    }
                    Err(error) => {
                        flush(&mut out)?;
                        self.report(&(*error).into(), language);
                        status = ExitCode::from(BAD_INPUT);
                    }
                }
                index += 1;
            }
            flush(&mut out)?;
        }
        let summary = reading.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        let unread = summary.map_err(|error| Failure::Read(self.name(), error))?.unread;
        if unread > 0 {
            let note = Message::of("unread.", if unread == 1 { "one" } else { "many" });
            warn(&self.name(), &language.fill(&note.with("count", unread)));
        }
        Ok(status)
    }

    fn read(&self, sender: &mpsc::SyncSender<Vec<Entry>>) -> io::Result<Summary> {
        // Somebody typing has finished at the `#`, as they would have with the judge.
        let is_typed = self.path().is_none() && io::stdin().is_terminal();
        let (mut source, mut reader) = (self.open()?, Reader::default());
        let mut buffer = vec![0; CHUNK_BYTES];
        loop {
            let count =
                if is_typed && reader.has_ended() { 0 } else { source.read(&mut buffer)? };
            let mut entries = Vec::with_capacity(count / 128);
            reader.push(&buffer[..count], &mut |entry| entries.push(entry));
            let summary = (count == 0).then(|| reader.finish(&mut |entry| entries.push(entry)));
            if sender.send(entries).is_err() || summary.is_some() {
                return Ok(summary.unwrap_or_default());
            }
        }
    }
}
