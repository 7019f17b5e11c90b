use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Args, value_parser};
use tricktable::Message;
use tricktable::cards::random::MAX_SEED;
use tricktable::format::write;
use tricktable::study::Search;
use tricktable::study::mistakes::tricky_decks;

use crate::arguments::Table;
use crate::failure::{Outcome, warn};
use crate::language::Language;
use crate::threads::{self, Threads};

const DECKS_PER_WRITE: u64 = 400;

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    table: Table,
    /// How many decks
    #[arg(long, default_value_t = 1)]
    count: u64,
    /// The number of the first deal, from 0
    #[arg(long, default_value_t = 0, value_parser = value_parser!(u64).range(..=MAX_SEED))]
    #[arg(conflicts_with_all = ["tricky", "filter"])]
    first: u64,
    /// Only deals that meet these conditions, such as 'trumps.0>=6,score.0=0'
    #[arg(long = "where", value_name = "CONDITIONS", conflicts_with = "tricky")]
    filter: Option<String>,
    /// How many deals to search for them
    #[arg(long, default_value_t = 100_000_000, value_parser = threads::deals(), requires = "filter")]
    deals: u32,
    #[command(flatten)]
    threads: Threads,
    /// Pick 40 decks that expose every known mistake
    #[arg(long, conflicts_with = "count")]
    tricky: bool,
}

pub fn run(options: &Options, language: &Language) -> Outcome {
    let asked = options.table.options()?;
    let (game, seed) = (asked.game()?, asked.seed);
    if options.tricky {
        let decks = tricky_decks(game, seed)?;
        io::stdout().write_all(write::decks(&decks).as_bytes())?;
        return Ok(ExitCode::SUCCESS);
    }
    let (mut out, mut text) = (io::stdout().lock(), String::new());
    out.write_all(write::heading(game).as_bytes())?;
    let mut print = |indexes| {
        text.clear();
        write::deals(game, seed, indexes, &mut text);
        out.write_all(text.as_bytes())
    };
    let mut status = ExitCode::SUCCESS;
    if let Some(filter) = &options.filter {
        let wanted = usize::try_from(options.count).unwrap_or(usize::MAX);
        let search = Search::new(asked, filter, wanted)?;
        let finds = options.threads.run(&search, options.deals)?.report();
        for index in finds.indexes.iter().map(|&index| u64::from(index)) {
            print(index..index + 1)?;
        }
        let met = Message::new("simulate.met").with("deals", finds.indexes.len());
        warn("tricktable", &language.fill(&met.with("tried", finds.searched as usize)));
        if finds.indexes.len() < wanted {
            status = ExitCode::FAILURE;
        }
    } else {
        let end = options.first.saturating_add(options.count);
        for first in (options.first..end).step_by(DECKS_PER_WRITE as usize) {
            print(first..end.min(first.saturating_add(DECKS_PER_WRITE)))?;
        }
    }
    out.write_all(write::END.as_bytes())?;
    out.flush()?;
    Ok(status)
}
