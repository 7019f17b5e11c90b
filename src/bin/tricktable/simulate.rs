use std::io::{self, Write};
use std::process::ExitCode;

use clap::Args;
use serde::Serialize;
use tricktable::Message;
use tricktable::games::{Seat, Variant};
use tricktable::study::{Comparison, Question, Report, Rivalry, SeatReport, Simulation, Value};

use crate::arguments::Table;
use crate::failure::Outcome;
use crate::language::Language;
use crate::threads::{self, Threads};

#[derive(Args)]
pub struct Options {
    /// How many deals, up to 1000000000
    #[arg(long, value_parser = threads::deals())]
    deals: u32,
    #[command(flatten)]
    table: Table,
    /// A second line-up, to compare on the same deals
    #[arg(long, value_name = "A,B,…")]
    versus: Option<String>,
    /// House rules for the second side [default: those of the first]
    #[arg(long, value_name = "RULE:VALUE,…")]
    versus_rules: Option<String>,
    /// A trump for the second side [default: that of the first]
    #[arg(long, value_name = "TRUMP")]
    versus_trump: Option<String>,
    /// Count only the deals that meet these conditions, such as 'trumps.0>=6,score.0=0'
    #[arg(long = "where", value_name = "CONDITIONS")]
    filter: Option<String>,
    /// Group the deals by a measure, such as trumps.0
    #[arg(long, value_name = "MEASURE")]
    by: Option<String>,
    #[command(flatten)]
    threads: Threads,
    /// Print JSON, as the API's `simulate` returns it
    #[arg(long)]
    json: bool,
}

pub fn run(options: &Options, language: &Language) -> Outcome {
    let question = Question {
        versus: options.versus.clone(),
        versus_rules: options.versus_rules.clone(),
        versus_trump: options.versus_trump.clone(),
        filter: options.filter.clone(),
        by: options.by.clone(),
    };
    let simulation = Simulation::new(options.table.options()?, &question)?;
    let report = options.threads.run(&simulation, options.deals)?.report();
    print(&report, options.json, || table(&report, simulation.games(), &question, language))
}

/// Prints a result as JSON or as its `text`.
pub fn print(result: &impl Serialize, is_json: bool, text: impl Fn() -> String) -> Outcome {
    let json = || serde_json::to_string(result).map_err(io::Error::from);
    io::stdout().write_all(if is_json { json()? + "\n" } else { text() }.as_bytes())?;
    Ok(ExitCode::SUCCESS)
}

fn half_width(ci95: f64) -> String {
    if ci95.is_finite() { format!("{ci95:.3}") } else { "?    ".into() }
}

/// A mean and its interval.
pub fn mean(seat: &SeatReport) -> String {
    format!("{:8.3} ± {}", seat.mean, half_width(seat.ci95))
}

/// A difference and its interval, with a star if it is real.
pub fn difference(Comparison { mean, ci95, real }: &Comparison) -> String {
    format!("{mean:+9.3} ± {}{}", half_width(*ci95), if *real { '*' } else { ' ' })
}

fn table(
    report: &Report,
    (game, rival): (Variant, Option<Variant>),
    question: &Question,
    language: &Language,
) -> String {
    let line =
        |message: Message| language.fill(&message.with("deals", report.deals as usize)) + "\n";
    let role = |game: Variant, seat| language.word(&game.role(Seat::new(seat)).into());
    let rows = |seats: &[SeatReport], Rivalry { versus, differences }: &Rivalry| {
        let (versus, differences) =
            (versus.as_deref().unwrap_or_default(), differences.as_deref().unwrap_or_default());
        let row = |seat| {
            let mut roles: Vec<_> = [Some(game), rival]
                .into_iter()
                .flatten()
                .filter(|game| seat < game.seats())
                .map(|game| role(game, seat))
                .collect();
            roles.dedup();
            let mut text = format!("{:16}", seats.get(seat).map(mean).unwrap_or_default());
            if rival.is_some() {
                text += &format!(" {:16}", versus.get(seat).map(mean).unwrap_or_default());
                text +=
                    &format!("{:18}", differences.get(seat).map(difference).unwrap_or_default());
            }
            format!("{text}  {}\n", roles.join(" / "))
        };
        (0..seats.len().max(versus.len())).map(row).collect::<String>()
    };
    let mut text = String::new();
    if question.filter.is_some() {
        text += &line(Message::new("simulate.met").with("tried", report.tried as usize));
    }
    if report.deals == 0 {
        return text;
    }
    text += &line(Message::of("simulate.", if rival.is_some() { "versus" } else { "means" }));
    text += &rows(&report.seats, &report.rivalry);
    for group in report.groups.iter().flatten() {
        let heading = Message::new("simulate.group").with("count", group.deals as usize);
        let heading = heading.with("by", question.by.as_deref().unwrap_or_default());
        text += "\n";
        text += &line(match group.value {
            Value::Number(number) => heading.with("value", number as usize),
            Value::Trump(trump) => heading.with("value", trump),
        });
        text += &rows(&group.seats, &group.rivalry);
    }
    text
}
