use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::Args;
use tricktable::play::Setup;
use tricktable::study::mistakes::tricky_decks;
use tricktable::text::write;

use crate::arguments::Shuffle;
use crate::failure::Outcome;

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    shuffle: Shuffle,
    /// How many decks
    #[arg(long, default_value_t = 1)]
    count: u64,
    /// Pick 40 decks that expose every known mistake
    #[arg(long, conflicts_with = "count")]
    tricky: bool,
}

pub fn run(options: &Options) -> Outcome {
    let scenario = options.shuffle.scenario()?;
    if options.tricky {
        let decks = tricky_decks(scenario.game, scenario.seed);
        io::stdout().write_all(write::decks(&decks).as_bytes())?;
        return Ok(ExitCode::SUCCESS);
    }
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let mut text = String::new();
    for index in 0..options.count {
        text.clear();
        write::input(&Setup::shuffled(scenario.game, scenario.seed, index), &mut text);
        out.write_all(text.as_bytes())?;
    }
    out.write_all(write::END.as_bytes())?;
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}
