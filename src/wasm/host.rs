//! What the engine needs from a browser, a worker or Node.

use wasm_bindgen::prelude::*;
use web_sys::{Crypto, Performance};

#[wasm_bindgen]
extern "C" {
    // Globals, since a worker and Node have no `window`.
    #[wasm_bindgen(thread_local_v2, js_name = crypto)]
    static CRYPTO: Crypto;
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static PERFORMANCE: Performance;
}

/// Short enough to read out and type.
const FRESH_SEEDS: u32 = 1_000_000_000;

/// A seed that nobody chose.
#[wasm_bindgen(js_name = freshSeed)]
pub fn fresh_seed() -> Result<u32, JsValue> {
    let mut bytes = [0; 4];
    CRYPTO.with(|crypto| crypto.get_random_values_with_u8_array(&mut bytes))?;
    Ok(u32::from_le_bytes(bytes) % FRESH_SEEDS)
}

/// Milliseconds on a steady clock.
pub fn now() -> f64 {
    PERFORMANCE.with(Performance::now)
}
