//! The `tricktable` command.

mod arguments;
mod check;
mod deal;
mod failure;
mod input;
mod judge;
mod ladder;
mod language;
mod simulate;
mod test;
mod threads;
mod trace;

use std::process::ExitCode;

use clap::Parser;

use arguments::{Arguments, Command};
use failure::Outcome;
use language::Language;

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let language = Language::new(arguments.lang.as_deref());
    let outcome: Outcome = match &arguments.command {
        None => judge::run(&arguments, &language),
        Some(Command::Trace(options)) => trace::run(options, &language),
        Some(Command::Deal(options)) => deal::run(options, &language),
        Some(Command::Check(options)) => check::run(options, &language),
        Some(Command::Test(options)) => test::run(options, &language),
        Some(Command::Simulate(options)) => simulate::run(options, &language),
        Some(Command::Ladder(options)) => ladder::run(options, &language),
    };
    outcome.unwrap_or_else(|failure| failure.report(&language))
}
