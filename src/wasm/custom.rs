//! A strategy written in JavaScript.

use js_sys::Function;
use wasm_bindgen::JsValue;

use super::to_js;
use crate::cards::Card;
use crate::format::read::read_card;
use crate::play::Table;
use crate::view::{Narrator, SeatView};

/// Asks `choose` for a card. It keeps its own exceptions, so one here is just a failure.
pub fn ask(choose: &Function, narrator: &Narrator, table: &Table) -> Option<Card> {
    let answer = choose.call1(&JsValue::UNDEFINED, &to_js(&SeatView::new(narrator, table))).ok()?;
    read_card(narrator.game, &answer.as_string()?)
}
