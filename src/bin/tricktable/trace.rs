use std::io::{self, Write};

use clap::Args;
use tricktable::Message;
use tricktable::format::write;
use tricktable::view::{Phase, ReplayView, Show};

use crate::arguments::{self, House};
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
    #[command(flatten)]
    house: House,
    /// Cards to play first, in order
    #[arg(long, value_name = "A,B,…")]
    plays: Option<String>,
    /// Cards to pass: three for a seat, or none to leave it to its strategy
    #[arg(long, value_name = "A,B,…")]
    passes: Option<String>,
    /// Print each deck as one line of JSON, as the API's `replay` returns it
    #[arg(long)]
    json: bool,
}

pub fn run(options: &Options, language: &Language) -> Outcome {
    let own = [
        ("seed", options.seed.as_ref()),
        ("strategies", options.strategies.as_ref()),
        ("passes", options.passes.as_ref()),
        ("plays", options.plays.as_ref()),
    ];
    let asked = arguments::options(&[&own, &options.house.flags(), &options.input.flags()])?;
    options.input.for_each_deck(asked.hints, language, |index, found, out| {
        asked.check_fit(found.game)?;
        let scenario = asked.scenario_for(found)?;
        if options.json {
            let replay = ReplayView::new(&scenario.narrator(), &scenario.play(None)?.0);
            serde_json::to_writer(&mut *out, &replay).map_err(io::Error::from)?;
        } else {
            let (show, title) =
                (scenario.show(None)?, Message::new("trace.deck").with("number", index + 1));
            writeln!(out, "{}", language.fill(&title))?;
            // A board's own format has its hands.
            let hands = if show.board.is_some() { &[] } else { &show.replay.hands[..] };
            for (seat, hand) in show.seats.iter().zip(hands) {
                writeln!(out, "  {}  {}", hand.join(" "), language.fill(seat))?;
            }
            for field in write::fields(found.game, &scenario.setup).lines() {
                writeln!(out, "  {field}")?;
            }
            if show.board.is_some() {
                writeln!(out)?;
            }
            steps(&show, language, out)?;
        }
        Ok(writeln!(out)?)
    })
}

fn steps(show: &Show, language: &Language, out: &mut impl Write) -> io::Result<()> {
    let mut title = None;
    for step in show.steps.iter().filter(|step| !matches!(step.phase, Phase::Deck | Phase::Hands)) {
        if title.replace(&step.title) != Some(&step.title) {
            writeln!(out, "{}", language.fill(&step.title))?;
        }
        writeln!(out, "  {}", language.say(&step.say))?;
    }
    writeln!(out, "{}", show.line)
}
