use clap::{Args, Parser, Subcommand};
use tricktable::text::{Error, Scenario};

use crate::input::Input;
use crate::{check, deal, simulate, trace};

const EXAMPLES: &str = "\
Examples:
  tricktable < in.txt                      the output that the judge expects
  tricktable trace in.txt                  every play, with its reason
  tricktable deal --seed 7 --count 1000    random test input
  tricktable deal --tricky > in.txt        input that exposes known mistakes
  tricktable check in.txt mine.txt         why your output is wrong
  tricktable simulate --deals 1000000 --strategies lowest,highest,highest,highest,highest

Exit status: 0; 1 when check finds a difference; 2 for bad input or usage.";

/// Plays Hearts (UVa 181) and High Card. With no command, prints the judge's output.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub input: Input,
    /// The language of messages, such as en or zh [default: from LC_ALL, LC_MESSAGES or LANG]
    #[arg(long, global = true)]
    pub lang: Option<String>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Prints every play, with its reason
    Trace(trace::Options),
    /// Prints test input
    Deal(deal::Options),
    /// Tells why a program's output is wrong
    Check(check::Options),
    /// Plays many shuffled deals and prints each seat's mean score
    Simulate(simulate::Options),
}

/// The flags that choose shuffled deals.
#[derive(Args)]
pub struct Shuffle {
    /// hearts or high-card
    #[arg(long, default_value = "hearts")]
    pub game: String,
    /// A whole number from 0 to 2^53 - 1
    #[arg(long, default_value = "0")]
    pub seed: String,
}

impl Shuffle {
    pub fn scenario(&self) -> Result<Scenario, Error> {
        scenario([("game", Some(&self.game)), ("seed", Some(&self.seed))])
    }
}

/// The scenario for the flags that were given.
pub fn scenario<'f>(
    flags: impl IntoIterator<Item = (&'f str, Option<&'f String>)>,
) -> Result<Scenario, Error> {
    let mut scenario = Scenario::default();
    for (name, value) in flags {
        value.map_or(Ok(()), |value| scenario.set(name, value))?;
    }
    Ok(scenario)
}
