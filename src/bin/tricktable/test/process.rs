//! Runs one process within limits, and ends whatever it has started.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use encoding_rs::Encoding;
use process_wrap::std::{ChildWrapper, CommandWrap};

/// A full debug print of the tricky input is a tenth of this.
pub const MOST_OUTPUT_BYTES: u64 = 4 << 20;
const LONGEST_PAUSE: Duration = Duration::from_millis(10);

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// What a process may use.
#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    /// In bytes. Only Linux enforces it.
    pub memory: Option<u64>,
}

/// Why a process is no longer running.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Ended(ExitStatus),
    TimedOut,
    /// It went past [`MOST_OUTPUT_BYTES`].
    Flooded,
}

/// How a process ended, and what it wrote.
pub struct Finished {
    pub exit: Exit,
    pub stdout: String,
    pub stderr: String,
}

impl Finished {
    pub fn is_success(&self) -> bool {
        matches!(self.exit, Exit::Ended(status) if status.success())
    }
}

/// Makes Ctrl+C end the running process first. Its own group does not get the terminal's signal.
pub fn catch_interrupts() -> io::Result<()> {
    ctrlc::set_handler(|| IS_INTERRUPTED.store(true, Ordering::Relaxed)).map_err(io::Error::other)
}

pub fn is_interrupted() -> bool {
    IS_INTERRUPTED.load(Ordering::Relaxed)
}

/// Runs `command` in `folder`, on `input`. The input is also there as `in.txt`, which many
/// programs open by name.
pub fn run(
    mut command: Command,
    folder: &Path,
    input: &str,
    limits: Limits,
    encoding: &'static Encoding,
) -> io::Result<Finished> {
    fs::write(folder.join("in.txt"), input)?;
    // Files never block a writer or a reader, as a pipe does when a child's child holds it open.
    let outputs = [tempfile::NamedTempFile::new()?, tempfile::NamedTempFile::new()?];
    command.current_dir(folder).stdin(File::open(folder.join("in.txt"))?);
    command.stdout(outputs[0].reopen()?).stderr(outputs[1].reopen()?);
    let mut child = spawn(command, limits)?;
    let exit = wait(&mut *child, outputs.each_ref().map(|file| file.as_file()), limits.time);
    // This fails if the whole group has already ended.
    let _ = child.kill();
    let read = |file: &File| {
        let mut bytes = Vec::new();
        file.take(MOST_OUTPUT_BYTES)
            .read_to_end(&mut bytes)
            .map(|_| encoding.decode(&bytes).0.into_owned())
    };
    let stderr = read(outputs[1].as_file())?;
    Ok(Finished { exit: exit?, stdout: read(outputs[0].as_file())?, stderr })
}

fn spawn(command: Command, limits: Limits) -> io::Result<Box<dyn ChildWrapper>> {
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    let child = command.spawn()?;
    if let Some(_bytes) = limits.memory {
        // This fails if the process has already ended, or has a lower limit.
        #[cfg(target_os = "linux")]
        let _ = rlimit::prlimit(
            child.id() as i32,
            rlimit::Resource::DATA,
            Some((_bytes, _bytes)),
            None,
        );
    }
    Ok(child)
}

fn wait(child: &mut dyn ChildWrapper, outputs: [&File; 2], time: Duration) -> io::Result<Exit> {
    let start = Instant::now();
    loop {
        let status = child.try_wait()?;
        if outputs[0].metadata()?.len().max(outputs[1].metadata()?.len()) > MOST_OUTPUT_BYTES {
            return Ok(Exit::Flooded);
        }
        match status {
            _ if is_interrupted() => return Err(io::ErrorKind::Interrupted.into()),
            Some(status) => return Ok(Exit::Ended(status)),
            None if start.elapsed() > time => return Ok(Exit::TimedOut),
            // Most programs end within a millisecond or two.
            None => std::thread::sleep((start.elapsed() / 4).min(LONGEST_PAUSE)),
        }
    }
}
