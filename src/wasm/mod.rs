//! The only code that knows JavaScript. Errors cross as [`Error`] values, for the caller to word.
//!
//! The embed has only this file. The feature `full` adds the others.

#[cfg(feature = "full")]
mod batch;
#[cfg(feature = "full")]
mod check;
#[cfg(feature = "full")]
mod custom;
#[cfg(feature = "full")]
mod host;
#[cfg(feature = "full")]
mod simulation;
#[cfg(feature = "full")]
mod tools;

use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

use crate::{Error, scenario};

/// A quarter of the size of the standard allocator, and faster.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(console_error_panic_hook::hook));
}

/// A value in the same shape as the command line's `--json`.
fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&Serializer::json_compatible()).unwrap_or_else(JsValue::from)
}

/// An illegal card is thrown with the `show` of the game up to it, and that much as a `deal`.
impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = to_js(&error);
        if let Some(illegal) = &error.illegal {
            let add = |name: &str, value| js_sys::Reflect::set(&thrown, &name.into(), &value);
            let _ = add("show", to_js(&illegal.show()));
            #[cfg(feature = "full")]
            let _ = add(
                "deal",
                crate::format::write::text(illegal.game, &illegal.setup, Default::default()).into(),
            );
        }
        thrown
    }
}

/// Options, gathered one at a time.
#[wasm_bindgen]
#[derive(Default)]
pub struct Options(scenario::Options);

#[wasm_bindgen]
impl Options {
    /// The defaults.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets one option from its text.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), Error> {
        self.0.set(name, value)
    }

    /// Every step of the game.
    #[wasm_bindgen(unchecked_return_type = "Show")]
    pub fn show(&self) -> Result<JsValue, Error> {
        Ok(to_js(&self.0.scenario()?.show(None)?))
    }
}
