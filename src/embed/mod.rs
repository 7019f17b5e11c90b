//! All that the one-file embed asks of the engine. Text in and text out needs the least glue.

mod json;

use wasm_bindgen::prelude::*;

use crate::Error;
use crate::scenario::Options;
use crate::view::Show;

#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Every step of a game as JSON, or else the error. A NUL ends each option's name and value.
#[wasm_bindgen]
pub fn show(options: &str) -> Vec<u8> {
    match play(options) {
        Ok(show) => json::to_json(&show),
        Err(error) => json::to_json(&error),
    }
}

fn play(list: &str) -> Result<Show, Error> {
    // Lists are split at either of two commas, so this needs no more code.
    let (mut options, mut items) = (Options::default(), list.split(['\0'; 2]));
    while let (Some(name), Some(value)) = (items.next(), items.next()) {
        options.set(name, value)?;
    }
    options.scenario()?.show(None)
}
