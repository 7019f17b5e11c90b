//! A strategy written in JavaScript.

use js_sys::Function;
use wasm_bindgen::JsValue;

use super::to_js;
use crate::cards::Card;
use crate::games::GameKind;
use crate::play::Table;
use crate::text::read::read_card;
use crate::text::show::SeatView;

/// Asks `choose` for each card. It keeps its own exceptions, so one here is just a failure.
pub fn strategy(game: GameKind, choose: &Function) -> impl FnMut(&Table) -> Option<Card> {
    move |table| {
        let answer = choose.call1(&JsValue::UNDEFINED, &to_js(&SeatView::new(game, table))).ok()?;
        read_card(game, &answer.as_string()?)
    }
}
