use clap::Args;
use tricktable::Message;
use tricktable::study::Ladder;

use crate::arguments::Table;
use crate::failure::Outcome;
use crate::language::Language;
use crate::simulate::{difference, mean, print};
use crate::threads::{self, Threads};

#[derive(Args)]
pub struct Options {
    /// How many deals, up to 1000000000
    #[arg(long, value_parser = threads::deals())]
    deals: u32,
    /// What the seat plays for: most or fewest
    #[arg(long)]
    aim: String,
    /// The seat at which each strategy plays in turn
    #[arg(long, default_value = "0")]
    seat: String,
    #[command(flatten)]
    table: Table,
    #[command(flatten)]
    threads: Threads,
    /// Print JSON, as the API's `ladder` returns it
    #[arg(long)]
    json: bool,
}

pub fn run(options: &Options, language: &Language) -> Outcome {
    let mut asked = options.table.options()?;
    asked.set("seat", &options.seat)?;
    let ranking =
        options.threads.run(&Ladder::new(asked, &options.aim, 0)?, options.deals)?.report();
    print(&ranking, options.json, || {
        let heading = Message::new("ladder.heading").with("deals", ranking.deals as usize);
        let mut text = language.fill(&heading) + "\n";
        for rung in &ranking.rungs {
            let lead = rung.lead.as_ref().map(difference).unwrap_or_default();
            text += &format!("{}{lead:18}  {}\n", mean(&rung.scores), rung.strategy);
        }
        text
    })
}
