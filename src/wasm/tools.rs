//! The one-call functions that the embed leaves out.

use js_sys::Function;
use serde::Serializer as _;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

use super::{Options, custom, to_js};
use crate::Error;
use crate::format::write;
use crate::play::{Replay, Sight};
use crate::scenario::{Scenario, link};
use crate::view::ReplayView;

fn play(options: &Options, choose: &Function) -> Result<(Scenario, Replay), Error> {
    let (game, setup) = options.0.setup()?;
    let mut scenario = options.0.scenario_of(game.boxed(), setup)?;
    let mut custom = |sight: &Sight| custom::ask(choose, 0, &*game, sight);
    scenario.pass(Some(&mut custom))?;
    let (replay, _) = scenario.play(Some(&mut custom))?;
    Ok((scenario, replay))
}

#[wasm_bindgen]
impl Options {
    /// The game as the API returns it. `choose` plays the seats whose strategy is `custom`.
    #[wasm_bindgen(unchecked_return_type = "ReplayView")]
    pub fn replay(&self, choose: &Function) -> Result<JsValue, Error> {
        let (scenario, replay) = play(self, choose)?;
        Ok(to_js(&ReplayView::new(&scenario.narrator(), &replay)))
    }

    /// Every card passed and played, which is the value of `choices` that shows the same game elsewhere.
    pub fn plays(&self, choose: &Function) -> Result<Vec<String>, Error> {
        let (scenario, replay) = play(self, choose)?;
        let plays = replay.plays().map(|play| scenario.game.pack().name(play.card));
        Ok(scenario.passes().into_iter().chain(plays).map(String::from).collect())
    }

    /// What the reader's seat can still reach.
    #[wasm_bindgen(unchecked_return_type = "Solution")]
    pub fn solve(&self) -> Result<JsValue, Error> {
        Ok(to_js(&self.0.solve()?))
    }

    /// The judge's input for `count` deals of the seed, from `index` on.
    pub fn shuffle(&self, count: u32) -> Result<String, Error> {
        let (mut text, first) = (write::heading(self.0.game()?), self.0.index);
        write::deals(self.0.game()?, self.0.seed, first..first + u64::from(count), &mut text);
        Ok(text + write::END)
    }

    /// The choices that the game offers.
    #[wasm_bindgen(unchecked_return_type = "Description")]
    pub fn describe(&self) -> Result<JsValue, Error> {
        Ok(to_js(&self.0.describe()?))
    }

    /// The deal as clean text.
    pub fn text(&self) -> Result<String, Error> {
        self.0.text()
    }

    /// Full hands as the judge's input.
    pub fn deck(&self) -> Result<Option<String>, Error> {
        self.0.deck()
    }

    /// The deal as text, with two cards swapped.
    pub fn swapped(&self, one: &str, other: &str) -> Result<String, Error> {
        self.0.swapped(one, other)
    }

    /// A text that plays this very game with no options, if the game is finished.
    pub fn record(&self) -> Result<Option<String>, Error> {
        self.0.record()
    }

    /// How this game differs from `original`.
    #[wasm_bindgen(unchecked_return_type = "Difference")]
    pub fn difference(&self, original: &Self) -> Result<JsValue, Error> {
        Ok(to_js(&self.0.difference(&original.0)?))
    }
}

/// The fragment of a link, from attribute names and values that take turns.
#[wasm_bindgen(js_name = writeLink)]
pub fn write_link(pairs: Vec<String>) -> Result<String, Error> {
    link::write(&pairs.as_chunks().0.iter().cloned().map(Into::into).collect::<Vec<_>>())
}

/// The `Show` and `Note` lines that give a staging.
#[wasm_bindgen(js_name = writeStaging)]
pub fn write_staging(
    #[wasm_bindgen(unchecked_param_type = "Staging")] staging: JsValue,
) -> Result<String, JsValue> {
    Ok(write::staging(&serde_wasm_bindgen::from_value(staging)?))
}

/// The attributes in the fragment of a link.
#[wasm_bindgen(js_name = readLink, unchecked_return_type = "Record<string, string>")]
pub fn read_link(fragment: &str) -> Result<JsValue, Error> {
    Ok(Serializer::json_compatible()
        .collect_map(link::read(fragment)?)
        .unwrap_or_else(JsValue::from))
}
