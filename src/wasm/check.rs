use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::{Options, to_js};
use crate::Error;
use crate::format::write;
use crate::study::check::{Check, Diagnosis, SideBySide, Texts};
use crate::study::mistakes::tricky_decks;

/// A diagnosis, and the games that its findings' `example` refers to.
#[derive(Serialize, Tsify)]
pub struct Checked {
    diagnosis: Diagnosis,
    examples: Vec<SideBySide>,
}

#[wasm_bindgen]
impl Options {
    /// What is wrong with a program's output, under these rules.
    #[wasm_bindgen(unchecked_return_type = "Diagnosis")]
    pub fn diagnose(&self, input: &str, output: &str, played: &str) -> Result<JsValue, Error> {
        Ok(to_js(&Check::new(Texts { input, output, played }, self.0.hints)?.diagnosis))
    }

    /// The same, with the games to show.
    #[wasm_bindgen(unchecked_return_type = "Checked")]
    pub fn check(&self, input: &str, output: &str, played: &str) -> Result<JsValue, Error> {
        let check = Check::new(Texts { input, output, played }, self.0.hints)?;
        Ok(to_js(&Checked { examples: check.comparisons(), diagnosis: check.diagnosis }))
    }

    /// The judge's input for the seed's decks that expose every known mistake.
    pub fn tricky(&self) -> Result<String, Error> {
        Ok(write::decks(&tricky_decks(self.0.game()?, self.0.seed)?))
    }
}
