//! The judge's output for many games.

use crate::Error;
use crate::cards::Deck;
use crate::format::read::{Cards, Found};
use crate::format::write;
use crate::games::{Game, Job, Scores, Variant};
use crate::play::Bulk;

use super::Options;

/// Few enough decks to stay in the fastest cache.
const MOST_WAITING: usize = 128;

/// Turns games into lines. Decks are played a batch at a time, which is faster.
pub struct Judge {
    options: Options,
    /// How the waiting decks are to be played.
    bulk: Option<Bulk>,
    waiting: Vec<Deck>,
    scores: Vec<Scores>,
    output: Vec<u8>,
}

struct WriteLines<'a>(&'a [Scores], &'a mut Vec<u8>);

impl Job for WriteLines<'_> {
    #[inline(always)]
    fn run<G: Game>(self, game: G) {
        self.0.iter().for_each(|&scores| write::judge_line(&game, scores, self.1));
    }
}

impl Judge {
    /// A judge that heeds the rules and the trump of `options`, and nothing else in them.
    pub fn new(options: &Options) -> Self {
        let options = Options { hints: options.hints, ..Options::default() };
        Self { options, bulk: None, waiting: Vec::new(), scores: Vec::new(), output: Vec::new() }
    }

    /// Takes the next game, unless the options do not fit it.
    #[inline(always)]
    pub fn add(&mut self, found: &Found) -> Result<(), Error> {
        if self.bulk.is_none_or(|bulk| bulk.game != found.game) {
            self.change_game(found.game)?;
        }
        let deck = match &found.cards {
            Cards::Deck(deck) => *deck,
            Cards::Other(_) => return self.play_alone(found),
        };
        self.waiting.push(deck);
        if self.waiting.len() == MOST_WAITING {
            self.play_waiting();
        }
        Ok(())
    }

    /// The lines so far. The caller may take them away.
    pub fn output(&mut self) -> &mut Vec<u8> {
        self.play_waiting();
        &mut self.output
    }

    #[cold]
    fn change_game(&mut self, game: Variant) -> Result<(), Error> {
        self.play_waiting();
        self.options.check_fit(game)?;
        self.bulk = Some(Bulk::judge(game, self.options.hints.trump));
        Ok(())
    }

    #[inline(never)]
    fn play_alone(&mut self, found: &Found) -> Result<(), Error> {
        let scores = self.options.scenario_for(found)?.play(None)?.0.scores();
        write::judge_line(&*found.game, scores, self.output());
        Ok(())
    }

    #[inline(never)]
    fn play_waiting(&mut self) {
        let Some(bulk) = self.bulk.filter(|_| !self.waiting.is_empty()) else { return };
        bulk.play(&self.waiting, &mut self.scores);
        bulk.game.specialise(WriteLines(&self.scores, &mut self.output));
        self.waiting.clear();
        self.scores.clear();
    }
}
