use tricktable::text::write;

use crate::failure::Outcome;
use crate::input::Input;
use crate::language::Language;

pub fn run(input: &Input, language: &Language) -> Outcome {
    input.for_each_run(language, |_, setups, out| {
        write::judge_lines(setups, out);
        Ok(())
    })
}
