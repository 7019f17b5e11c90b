use std::io::{self, Write};
use std::process::ExitCode;

use clap::Args;
use tricktable::format::write;
use tricktable::study::mistakes::tricky_decks;

use crate::arguments::{self, Shuffle};
use crate::failure::Outcome;

const DECKS_PER_WRITE: u64 = 400;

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
    let asked = arguments::options(&[&options.shuffle.flags()])?;
    let (game, seed) = (asked.game()?, asked.seed);
    if options.tricky {
        let decks = tricky_decks(game, seed);
        io::stdout().write_all(write::decks(&decks).as_bytes())?;
        return Ok(ExitCode::SUCCESS);
    }
    let (mut out, mut text) = (io::stdout().lock(), String::new());
    for first in (0..options.count).step_by(DECKS_PER_WRITE as usize) {
        let end = options.count.min(first.saturating_add(DECKS_PER_WRITE));
        text.clear();
        write::deals(game, seed, first..end, &mut text);
        out.write_all(text.as_bytes())?;
    }
    out.write_all(write::END.as_bytes())?;
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}
