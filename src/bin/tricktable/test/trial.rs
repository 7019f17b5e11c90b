//! Builds one program, runs it and checks what it prints.

use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

use encoding_rs::Encoding;
use tricktable::Error;
use tricktable::cards::Deck;
use tricktable::format::read::Hints;
use tricktable::format::write;
use tricktable::games::{Setup, Variant};
use tricktable::study::check::{Check, Texts, Verdict, is_printed_game};

use super::entry::Entry;
use super::process::{Exit, Finished};
use super::program::Program;
use super::shrink::shrink;

/// A game that is played at random is run for as long as is quick, and at least so often unless
/// its fault is plain. Equal values decide a round in two games of three, and the jokers meet
/// in one of twenty.
const FEWEST_RUNS: usize = 10;
const MOST_RUNS: usize = 100;
const TIME_FOR_MORE_RUNS: Duration = Duration::from_secs(3);
/// `srand(time(0))` plays the same game until the clock ticks.
const CLOCK_TICK: Duration = Duration::from_secs(1);

/// What every program is tested on.
pub struct Trial {
    pub game: Variant,
    /// The tricky input. A game that is played at random has none.
    pub decks: Vec<Deck>,
    pub timeout: Duration,
    pub encoding: &'static Encoding,
    /// The address that links start with.
    pub site: String,
}

impl Trial {
    pub fn test(&self, path: &Path) -> io::Result<Entry> {
        let program = match Program::build(path, self.timeout, self.encoding) {
            Ok(program) => program,
            Err(why) => return Ok(Entry::not_built(path, self.game, why)),
        };
        let input = if self.decks.is_empty() { String::new() } else { write::decks(&self.decks) };
        let run = match program.run(&input) {
            Ok(run) => run,
            Err(error) => return Ok(Entry::not_built(path, self.game, error.into())),
        };
        if self.decks.is_empty() || is_printed_game(&printed(&run)) {
            self.play_again(path, &program, run)
        } else {
            self.ask_again(path, &program, &run)
        }
    }

    fn check(&self, decks: &[Deck], run: &Finished) -> Result<Check, Error> {
        let texts = Texts { input: &write::decks(decks), output: &printed(run), played: "" };
        Check::new(texts, Hints { rules: Some(self.game.rules()), ..Hints::default() })
    }

    /// Checks the answer to the tricky input and, if it is wrong, looks for the smallest such.
    fn ask_again(&self, path: &Path, program: &Program, run: &Finished) -> io::Result<Entry> {
        let mut entry = Entry::new(path, self.game, self.check(&self.decks, run));
        let answered = entry.diagnosis().lines;
        let (misscored, mut unanswered): (Vec<_>, Vec<_>) =
            entry.diagnosis().wrong.iter().partition(|&&deck| deck < answered);
        entry.note_ending(run, self.timeout);
        let verdict = entry.diagnosis().verdict;
        if matches!(verdict, Verdict::Match | Verdict::Unconfirmed) {
            return Ok(entry);
        }
        // A fault in the layout, or after the last deck, should show on any one.
        unanswered.extend((misscored.is_empty() && unanswered.is_empty()).then_some(0));
        let pick = |decks: &[usize]| decks.iter().map(|&at| self.decks[at]).collect::<Vec<_>>();
        let shrunk = shrink(self.decks.len(), &misscored, &unanswered, |decks| {
            let again = program.run(&write::decks(&pick(decks)))?;
            let fails = |check: Check| match misscored[..] {
                [] => check.diagnosis.verdict == verdict,
                _ => !check.diagnosis.wrong.is_empty(),
            };
            let crashes = misscored.is_empty() && !again.is_success();
            Ok(crashes || self.check(&pick(decks), &again).is_ok_and(fails))
        })?;
        if let Some(deck) = shrunk.right_alone {
            entry.note_state(deck);
        }
        let smallest = pick(&shrunk.smallest);
        let last = Setup::dealt(&*self.game, smallest[smallest.len() - 1]);
        entry.link = self.link(self.game, &last);
        entry.smallest = Some(write::decks(&smallest));
        Ok(entry)
    }

    /// Runs a program that shuffles for itself several times, and checks every print.
    fn play_again(&self, path: &Path, program: &Program, mut run: Finished) -> io::Result<Entry> {
        let (start, mut prints, mut has_waited) = (Instant::now(), vec![printed(&run)], false);
        let is_wrong = |prints: &[String]| {
            Check::of_prints(prints)
                .is_ok_and(|it| it.diagnosis.wrong.len() > 1 && it.diagnosis.suspicions.is_empty())
        };
        let wants_more = |prints: &[String]| {
            let has_time = start.elapsed() < TIME_FOR_MORE_RUNS;
            (has_time && prints.len() < MOST_RUNS)
                || (prints.len() < FEWEST_RUNS && !is_wrong(prints))
        };
        while run.is_success() && wants_more(&prints) {
            run = program.run("")?;
            let print = printed(&run);
            let is_new = !prints.contains(&print);
            match (is_new, has_waited) {
                (true, _) => prints.push(print),
                (false, false) => std::thread::sleep(CLOCK_TICK),
                (false, true) => break,
            }
            has_waited = !is_new;
        }
        let mut entry = Entry::new(path, Variant::HighCard, Check::of_prints(&prints));
        entry.link = entry.check.first_example().and_then(|(game, setup)| self.link(game, setup));
        entry.note_ending(&run, self.timeout);
        if run.is_success() && prints.len() == 1 {
            entry.note_one_game();
        }
        Ok(entry)
    }

    fn link(&self, game: Variant, setup: &Setup) -> Option<String> {
        let deal = write::text(game, setup, Default::default());
        let fragment = tricktable::scenario::link::write(&[("deal".into(), deal)]).ok()?;
        Some(format!("{}#{fragment}", self.site))
    }
}

/// What a run printed. Of endless output, the start is all that is worth reading.
fn printed(run: &Finished) -> String {
    const START_BYTES: usize = 1 << 16;
    let most = if run.exit == Exit::Flooded { START_BYTES } else { usize::MAX };
    // A line that was cut short is no answer.
    let last_end = run.stdout.bytes().take(most).rposition(|byte| byte == b'\n');
    run.stdout[..if run.is_success() { run.stdout.len() } else { last_end.map_or(0, |at| at + 1) }]
        .into()
}
