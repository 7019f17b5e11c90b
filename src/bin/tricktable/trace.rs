use std::io::{self, Write};

use clap::Args;
use tricktable::text::Message;
use tricktable::text::show::{Narrator, Phase, ReplayView, Show};

use crate::arguments::scenario;
use crate::failure::Outcome;
use crate::input::Input;
use crate::language::Language;

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    input: Input,
    /// The seed of random plays and of the draw for seats [default: 0]
    #[arg(long)]
    seed: Option<String>,
    /// One for each seat: highest, lowest, random, cheapest-win, most or fewest
    #[arg(long, value_name = "A,B,…")]
    strategies: Option<String>,
    /// A suit letter to use as trump
    #[arg(long)]
    trump: Option<String>,
    /// Cards to play first, in order
    #[arg(long, value_name = "A,B,…")]
    plays: Option<String>,
    /// Print each deck as one line of JSON, as the API's `replay` returns it
    #[arg(long)]
    json: bool,
}

pub fn run(options: &Options, language: &Language) -> Outcome {
    let scenario = scenario([
        ("seed", options.seed.as_ref()),
        ("strategies", options.strategies.as_ref()),
        ("trump", options.trump.as_ref()),
        ("plays", options.plays.as_ref()),
    ])?;
    options.input.for_each_deck(language, |index, setup, out| {
        let stage = scenario.stage_with(*setup)?;
        let (replay, table) = stage.play(None)?;
        if options.json {
            serde_json::to_writer(&mut *out, &ReplayView::new(&Narrator::new(&stage), &replay))
                .map_err(io::Error::from)?;
        } else {
            writeln!(
                out,
                "{}",
                language.fill(&Message::new("trace.deck").with("number", index + 1))
            )?;
            transcript(&Show::new(&stage, &replay, &table), language, out)?;
        }
        Ok(writeln!(out)?)
    })
}

fn transcript(show: &Show, language: &Language, out: &mut impl Write) -> io::Result<()> {
    for (seat, hand) in show.seats.iter().zip(&show.replay.hands) {
        writeln!(out, "  {}  {}", hand.join(" "), language.word(seat))?;
    }
    let mut title = None;
    for step in show.steps.iter().filter(|step| step.phase != Phase::Deck) {
        if step.title.as_ref() != title {
            title = step.title.as_ref();
            writeln!(out, "{}", title.map(|title| language.fill(title)).unwrap_or_default())?;
        }
        writeln!(out, "  {}", language.say(&step.say))?;
    }
    writeln!(out, "{}", show.line)
}
