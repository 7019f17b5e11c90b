use std::io::{self, Write};
use std::process::ExitCode;

use tricktable::Error;

use crate::language::Language;

/// The exit status for bad input or usage.
pub const BAD_INPUT: u8 = 2;

/// How a command ends.
pub type Outcome = Result<ExitCode, Failure>;

/// Why a command could not go on.
pub enum Failure {
    Engine(Error),
    Read(String, io::Error),
    Write(io::Error),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Engine(error)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Write(error)
    }
}

impl Failure {
    pub fn report(self, language: &Language) -> ExitCode {
        match self {
            // Whoever was reading, such as `head`, has all that it wants.
            Self::Write(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Write(error) => warn("tricktable", &error.to_string()),
            Self::Read(name, error) => warn(&name, &error.to_string()),
            Self::Engine(error) => warn("tricktable", &language.say(&error.say)),
        }
        ExitCode::from(BAD_INPUT)
    }
}

/// Prints a line to standard error. If that is closed, there is nobody left to tell.
pub fn warn(source: &str, text: &str) {
    let _ = io::stderr().write_all(format!("{source}: {text}\n").as_bytes());
}
