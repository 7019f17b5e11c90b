use wasm_bindgen::prelude::*;

use super::{Options, host, to_js};
use crate::Error;
use crate::format::write;
use crate::study::check::Check;
use crate::study::mistakes::tricky_decks;

/// A check of a program's output, run a slice at a time.
#[wasm_bindgen]
pub struct Checker(Check);

#[wasm_bindgen]
impl Checker {
    /// A check that has done nothing yet.
    #[wasm_bindgen(constructor)]
    pub fn new(input: String, output: String, played: String) -> Self {
        Self(Check::new(input, output, played))
    }

    /// Works for about `milliseconds`, and tells how much is done: 1 when all is.
    pub fn run(&mut self, milliseconds: f64) -> Result<f64, Error> {
        let start = host::now();
        while self.0.advance()? && host::now() - start < milliseconds {}
        Ok(self.0.progress())
    }

    /// What it has found.
    #[wasm_bindgen(unchecked_return_type = "Diagnosis")]
    pub fn diagnosis(&self) -> JsValue {
        to_js(&self.0.diagnosis())
    }

    /// The correct game and the user's, for a finding's `example`.
    #[wasm_bindgen(unchecked_return_type = "SideBySide | null")]
    pub fn comparison(&self, example: usize) -> JsValue {
        to_js(&self.0.comparison(example))
    }
}

#[wasm_bindgen]
impl Options {
    /// The judge's input for the seed's decks that expose every known mistake.
    pub fn tricky(&self) -> String {
        write::decks(&tricky_decks(self.0.hints.game.unwrap_or_default(), self.0.seed))
    }
}
