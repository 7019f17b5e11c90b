use clap::{Args, Parser, Subcommand};
use tricktable::Error;
use tricktable::scenario::Options;

use crate::input::Input;
use crate::{check, deal, ladder, simulate, test, trace};

const EXAMPLES: &str = "\
Examples:
  tricktable < in.txt                      the output that the judge expects
  tricktable trace in.txt                  every play, with its reason
  tricktable --rules players:4 in.txt      the same under house rules
  tricktable deal --seed 7 --count 1000    random test input
  tricktable deal --tricky > in.txt        input that exposes known mistakes
  tricktable deal --where 'trumps.0>=6'    a deal in which something happens
  tricktable test main.cpp                 why your program is wrong
  tricktable check in.txt mine.txt         why your output is wrong
  tricktable simulate --deals 1000000 --strategies lowest,highest,highest,highest,highest

Exit status: 0; 1 when check or test finds a difference, or deal too few matches;
2 for bad input or usage; 3 when check or test cannot confirm an answer.";

/// Plays Hearts (UVa 181) and High Card. With no command, prints the judge's output.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub input: Input,
    #[command(flatten)]
    pub house: House,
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
    /// Builds and runs programs, and tells why they are wrong
    Test(test::Options),
    /// Plays many shuffled deals and prints each seat's mean score
    Simulate(simulate::Options),
    /// Ranks every strategy at one seat, on the same deals
    Ladder(ladder::Options),
}

/// The flags that choose shuffled deals.
#[derive(Args)]
pub struct Shuffle {
    /// hearts, high-card or ordinary-hearts
    #[arg(long, default_value = "hearts")]
    pub game: String,
    /// A whole number from 0 to 2^53 - 1
    #[arg(long, default_value = "0")]
    pub seed: String,
}

/// The flags that change the rules.
#[derive(Args)]
pub struct House {
    /// Changes to the rules, such as players:4,follow:suit,lead:left,points:tricks or first-trick:any
    #[arg(long, value_name = "RULE:VALUE,…")]
    rules: Option<String>,
    /// C, D, H, S or none, in place of the suit turned up
    #[arg(long)]
    trump: Option<String>,
}

/// The flags that choose shuffled deals and how they are played.
#[derive(Args)]
pub struct Table {
    #[command(flatten)]
    shuffle: Shuffle,
    #[command(flatten)]
    house: House,
    /// One for each seat: highest, lowest, random, cheapest-win, fair-most, fair-fewest, most or fewest
    #[arg(long, value_name = "A,B,…")]
    strategies: Option<String>,
}

impl Table {
    pub fn options(&self) -> Result<Options, Error> {
        let strategies = [("strategies", self.strategies.as_ref())];
        options(&[&self.shuffle.flags(), &self.house.flags(), &strategies])
    }
}

/// An option's name, and its value if its flag was given.
pub type Flag<'f> = (&'static str, Option<&'f String>);

impl Shuffle {
    pub const fn flags(&self) -> [Flag<'_>; 2] {
        [("game", Some(&self.game)), ("seed", Some(&self.seed))]
    }
}

impl House {
    pub const fn flags(&self) -> [Flag<'_>; 2] {
        [("rules", self.rules.as_ref()), ("trump", self.trump.as_ref())]
    }
}

/// The engine's options for the flags that were given.
pub fn options(flags: &[&[Flag]]) -> Result<Options, Error> {
    let mut options = Options::default();
    for (name, value) in flags.concat() {
        value.map_or(Ok(()), |value| options.set(name, value))?;
    }
    Ok(options)
}
