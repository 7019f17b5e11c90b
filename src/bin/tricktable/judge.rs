use tricktable::text::write;

use crate::failure::Outcome;
use crate::input::Input;
use crate::language::Language;

pub fn run(input: &Input, language: &Language) -> Outcome {
    input.for_each_deck(language, |_, setup, out| {
        write::judge_line(setup.game, setup.judge(), out);
        Ok(())
    })
}
