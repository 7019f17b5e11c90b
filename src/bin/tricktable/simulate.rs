use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Args, value_parser};
use indicatif::ProgressBar;
use rayon::prelude::*;
use tricktable::games::{Seat, Variant};
use tricktable::study::{MAX_DEALS, Report, Simulation, Tally};
use tricktable::{Error, Message};

use crate::arguments::{self, House, Shuffle};
use crate::failure::Outcome;
use crate::language::Language;

/// Few enough deals for a lively progress bar, even with the solver playing.
const DEALS_PER_TASK: u32 = 2048;

#[derive(Args)]
pub struct Options {
    /// How many deals, up to 1000000000
    #[arg(long, value_parser = value_parser!(u32).range(1..=i64::from(MAX_DEALS)))]
    deals: u32,
    #[command(flatten)]
    shuffle: Shuffle,
    #[command(flatten)]
    house: House,
    /// One for each seat: highest, lowest, random, cheapest-win, most or fewest
    #[arg(long, value_name = "A,B,…")]
    strategies: Option<String>,
    /// A second line-up, to compare on the same deals
    #[arg(long, value_name = "A,B,…")]
    versus: Option<String>,
    /// How many threads; the results do not depend on it [default: one for each core]
    #[arg(long, value_parser = value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    /// Print JSON, as the API's `simulate` returns it
    #[arg(long)]
    json: bool,
}

pub fn run(options: &Options, language: &Language) -> Outcome {
    let strategies = [("strategies", options.strategies.as_ref())];
    let asked =
        arguments::options(&[&options.shuffle.flags(), &options.house.flags(), &strategies])?;
    let simulation = Simulation::new(asked, options.versus.as_deref())?;
    let threads = rayon::ThreadPoolBuilder::new().num_threads(options.threads.unwrap_or(0).into());
    let report = threads
        .build()
        .map_err(io::Error::other)?
        .install(|| tally(&simulation, options.deals))?
        .report();
    let mut out = io::stdout().lock();
    if options.json {
        writeln!(out, "{}", serde_json::to_string(&report).map_err(io::Error::from)?)?;
    } else {
        out.write_all(table(&report, simulation.game(), language).as_bytes())?;
    }
    Ok(ExitCode::SUCCESS)
}

fn tally(simulation: &Simulation, deals: u32) -> Result<Tally, Error> {
    // It draws only on a terminal, and clears itself when dropped.
    let progress = ProgressBar::new(deals.into());
    let tasks =
        (0..deals.div_ceil(DEALS_PER_TASK)).into_par_iter().map(|task| task * DEALS_PER_TASK);
    let play = |mut tally, first: u32| {
        let end = deals.min(first + DEALS_PER_TASK);
        simulation.run(first..end, &mut tally, None)?;
        progress.inc((end - first).into());
        Ok(tally)
    };
    let merge = |mut total: Tally, part: Tally| {
        total.merge(&part.to_words());
        Ok(total)
    };
    tasks.try_fold(|| simulation.tally(), play).try_reduce(|| simulation.tally(), merge)
}

fn table(report: &Report, game: Variant, language: &Language) -> String {
    let heading =
        Message::of("simulate.", if report.versus.is_some() { "versus" } else { "means" });
    let mut text = language.fill(&heading.with("deals", report.deals as usize)) + "\n";
    for (index, seat) in report.seats.iter().enumerate() {
        text += &format!("{:8.3} ± {:.3}", seat.mean, seat.ci95);
        if let (Some(versus), Some(differences)) = (&report.versus, &report.differences) {
            let (rival, difference) = (&versus[index], &differences[index]);
            let star = if difference.real { '*' } else { ' ' };
            text += &format!(
                "{:9.3} ± {:.3}{:+9.3} ± {:.3}{star}",
                rival.mean, rival.ci95, difference.mean, difference.ci95
            );
        }
        text += &format!("  {}\n", language.word(&game.role(Seat::new(index)).into()));
    }
    text
}
