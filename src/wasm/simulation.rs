use js_sys::Function;
use wasm_bindgen::prelude::*;

use super::{Options, custom, host, to_js};
use crate::Error;
use crate::play::Table;
use crate::study::{MAX_DEALS, Simulation, Tally};
use crate::view::Narrator;

/// A simulation and its tally, on one thread.
#[wasm_bindgen]
pub struct Lab {
    simulation: Simulation,
    tally: Tally,
}

#[wasm_bindgen]
impl Lab {
    /// A lab with nothing counted yet.
    #[wasm_bindgen(constructor)]
    pub fn new(options: &Options, versus: Option<String>) -> Result<Self, Error> {
        let simulation = Simulation::new(options.0.clone(), versus.as_deref())?;
        Ok(Self { tally: simulation.tally(), simulation })
    }

    /// Plays deals from `first` towards `end` for about `milliseconds`, and tells where it got to.
    pub fn run(
        &mut self,
        first: u32,
        end: u32,
        milliseconds: f64,
        choose: &Function,
    ) -> Result<u32, Error> {
        let custom = |narrator: &Narrator, table: &Table| custom::ask(choose, narrator, table);
        let (start, mut next, mut stride) = (host::now(), first, 1);
        while next < end {
            let stop = end.min(next + stride);
            self.simulation.run(next..stop, &mut self.tally, Some(&custom))?;
            next = stop;
            match host::now() - start {
                spent if spent >= milliseconds => break,
                // A deal takes from nanoseconds to milliseconds, so feel for the stride.
                spent if spent < milliseconds / 8.0 => stride = MAX_DEALS.min(stride * 2),
                _ => {}
            }
        }
        Ok(next)
    }

    /// Hands over the tally, and starts another.
    pub fn take(&mut self) -> Vec<u32> {
        std::mem::replace(&mut self.tally, self.simulation.tally()).to_words()
    }

    /// Adds a tally from another thread.
    pub fn merge(&mut self, words: &[u32]) {
        self.tally.merge(words);
    }

    /// The results so far.
    #[wasm_bindgen(unchecked_return_type = "Report")]
    pub fn report(&self) -> JsValue {
        to_js(&self.tally.report())
    }
}
