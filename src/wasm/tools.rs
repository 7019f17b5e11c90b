//! The one-call functions that the embed leaves out.

use js_sys::Function;
use serde::Serializer as _;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

use super::{Options, custom, to_js};
use crate::games::Seat;
use crate::text::show::{Narrator, ReplayView};
use crate::text::{Error, link, write};

#[wasm_bindgen]
impl Options {
    /// The game as the API returns it. `choose` plays the seats whose strategy is `custom`.
    pub fn replay(&self, choose: &Function) -> Result<JsValue, Error> {
        let stage = self.0.stage()?;
        let (replay, _) = stage.play(Some(&mut custom::strategy(stage.setup.game, choose)))?;
        Ok(to_js(&ReplayView::new(&Narrator::new(&stage), &replay)))
    }

    /// Every card played. `choose` plays the seats whose strategy is `custom`.
    pub fn plays(&self, choose: &Function) -> Result<Vec<String>, Error> {
        let stage = self.0.stage()?;
        let (replay, _) = stage.play(Some(&mut custom::strategy(stage.setup.game, choose)))?;
        Ok(replay.plays().map(|play| stage.setup.game.pack().name(play.card).into()).collect())
    }

    /// What the reader's seat can still reach.
    pub fn solve(&self) -> Result<JsValue, Error> {
        Ok(to_js(&self.0.solve()?))
    }

    /// The judge's input for the first `count` deals of the seed.
    pub fn shuffle(&self, count: u32) -> String {
        let mut text = String::new();
        write::deals(self.0.game, self.0.seed, 0..count.into(), &mut text);
        text + write::END
    }

    /// The strategy of every seat when none is asked for.
    #[wasm_bindgen(js_name = defaultStrategy)]
    pub fn default_strategy(&self) -> Result<String, Error> {
        Ok(self.0.setup()?.default_strategy().name().into())
    }

    /// Each seat's role, which is the same in every deal of the game.
    pub fn roles(&self) -> Result<JsValue, Error> {
        let stage = self.0.stage()?;
        let narrator = Narrator::new(&stage);
        let seats = Seat::all(stage.setup.game.rules().seats());
        Ok(to_js(&seats.map(|seat| narrator.role(seat)).collect::<Vec<_>>()))
    }

    /// The deck as clean text.
    pub fn text(&self) -> Result<String, Error> {
        self.0.text()
    }

    /// The deck as text, with two cards swapped.
    pub fn swapped(&self, one: &str, other: &str) -> Result<String, Error> {
        self.0.swapped(one, other)
    }

    /// The played record of a game of High Card.
    pub fn record(&self) -> Result<Option<String>, Error> {
        self.0.record()
    }

    /// How this game differs from `original`.
    pub fn difference(&self, original: &Self) -> Result<JsValue, Error> {
        Ok(to_js(&self.0.difference(&original.0)?))
    }
}

/// The fragment of a link, from attribute names and values that take turns.
#[wasm_bindgen(js_name = writeLink)]
pub fn write_link(pairs: Vec<String>) -> Result<String, Error> {
    link::write(&pairs.as_chunks().0.iter().cloned().map(Into::into).collect::<Vec<_>>())
}

/// The attributes in the fragment of a link.
#[wasm_bindgen(js_name = readLink)]
pub fn read_link(fragment: &str) -> Result<JsValue, Error> {
    Ok(Serializer::json_compatible()
        .collect_map(link::read(fragment)?)
        .unwrap_or_else(JsValue::from))
}
