use js_sys::{Function, Reflect};
use wasm_bindgen::prelude::*;

use super::{Options, custom, host, to_js};
use crate::Error;
use crate::cards::Deck;
use crate::format::write;
use crate::games::Game;
use crate::play::Sight;
use crate::study::{self, Ladder, MAX_DEALS, Question, Search, Simulation, Study};

/// A study, and what the API's function for it returns.
trait Reported: Study {
    fn to_js(&self) -> JsValue;
}

impl Reported for Simulation {
    fn to_js(&self) -> JsValue {
        to_js(&self.report())
    }
}

impl Reported for Search {
    fn to_js(&self) -> JsValue {
        to_js(&self.report())
    }
}

impl Reported for Ladder {
    fn to_js(&self) -> JsValue {
        to_js(&self.report())
    }
}

/// A study and its results so far, on one thread.
#[wasm_bindgen]
pub struct Lab(Box<dyn Reported>);

#[wasm_bindgen]
impl Lab {
    /// A simulation. `question` has the API's options that are no game's, as text.
    pub fn simulate(options: &Options, question: &JsValue) -> Result<Self, Error> {
        let text = |name: &str| Reflect::get(question, &name.into()).ok()?.as_string();
        let question = Question {
            versus: text("versus"),
            versus_rules: text("versusRules"),
            versus_trump: text("versusTrump"),
            filter: text("where"),
            by: text("by"),
        };
        Ok(Self(Box::new(Simulation::new(options.0.clone(), &question)?)))
    }

    /// A search for `count` deals.
    pub fn find(options: &Options, filter: &str, count: usize) -> Result<Self, Error> {
        Ok(Self(Box::new(Search::new(options.0.clone(), filter, count)?)))
    }

    /// A ladder of the built-in strategies and some number of `functions`.
    pub fn ladder(options: &Options, aim: &str, functions: usize) -> Result<Self, Error> {
        Ok(Self(Box::new(Ladder::new(options.0.clone(), aim, functions)?)))
    }

    /// Plays deals from `first` towards `end` for about `milliseconds`, and tells where it got to.
    pub fn run(
        &mut self,
        first: u32,
        end: u32,
        milliseconds: f64,
        choose: &Function,
    ) -> Result<u32, Error> {
        let custom = |side, game: &dyn Game, sight: &Sight| custom::ask(choose, side, game, sight);
        let (start, mut next, mut stride) = (host::now(), first, 1);
        while next < end {
            let stop = end.min(next + stride);
            self.0.run(next..stop, Some(&custom))?;
            next = if self.0.is_done() { end } else { stop };
            match host::now() - start {
                spent if spent >= milliseconds => break,
                // A deal takes from nanoseconds to milliseconds, so feel for the stride.
                spent if spent < milliseconds / 8.0 => stride = MAX_DEALS.min(stride * 2),
                _ => {}
            }
        }
        Ok(next)
    }

    /// Hands over the results, and starts afresh.
    pub fn take(&mut self) -> Vec<u32> {
        self.0.take()
    }

    /// Adds results from another thread.
    pub fn merge(&mut self, words: &[u32]) {
        self.0.merge(words);
    }

    /// Whether later deals can change nothing.
    #[wasm_bindgen(getter, js_name = isDone)]
    pub fn is_done(&self) -> bool {
        self.0.is_done()
    }

    /// The results so far.
    pub fn report(&self) -> JsValue {
        self.0.to_js()
    }
}

#[wasm_bindgen]
impl Options {
    /// The measures to offer for their game.
    #[wasm_bindgen(unchecked_return_type = "MeasureChoice[]")]
    pub fn measures(&self) -> Result<JsValue, Error> {
        Ok(to_js(&study::measures(&*self.0.game()?)))
    }

    /// The step from which their game meets some conditions.
    pub fn moment(&self, filter: &str) -> Result<String, Error> {
        Ok(study::moment(&self.0, filter)?.id())
    }

    /// The judge's input for some deals of their seed.
    pub fn decks(&self, indexes: &[u32]) -> Result<String, Error> {
        let pack = self.0.game()?.pack();
        let deck = |&index: &u32| Deck::shuffled(pack, self.0.seed, index.into());
        Ok(write::heading(self.0.game()?)
            + &write::decks(&indexes.iter().map(deck).collect::<Vec<_>>()))
    }

    /// The final scores that a fair expert expects after each of the reader's cards.
    #[wasm_bindgen(unchecked_return_type = "CardReach[]")]
    pub fn advice(&self) -> Result<JsValue, Error> {
        Ok(to_js(&self.0.scenario()?.advice()?))
    }
}
