use tricktable::scenario::Judge;

use crate::arguments::{self, Arguments};
use crate::failure::Outcome;
use crate::language::Language;

pub fn run(arguments: &Arguments, language: &Language) -> Outcome {
    let options = arguments::options(&[&arguments.house.flags(), &arguments.input.flags()])?;
    let mut judge = Judge::new(&options);
    arguments.input.for_each_run(options.hints, language, |_, games, out| {
        let judged = games.iter().try_for_each(|found| judge.add(found));
        std::mem::swap(out, judge.output());
        Ok(judged?)
    })
}
