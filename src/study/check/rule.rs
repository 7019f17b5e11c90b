//! The correct rules, in words, under whichever house rules are in force.

use crate::Message;
use crate::games::hearts::{Follow, Lead, Points};
use crate::games::{Hearts, Seat, Variant};

/// The rule of a game that has this name, such as `trump` or `layout`.
pub(super) fn rule(game: Variant, name: &str) -> Message {
    let Some(house) = game.house() else { return Message::of("correct.high-card.", name) };
    match name {
        "trump" if game.seats() < Seat::MAX => game.rules().describe("rule.", Hearts::PLAYERS),
        "ruff" | "discard" if house.follow == Follow::Suit => Message::new("correct.void"),
        "leader" if house.lead == Lead::Left => game.rules().describe("rule.", Hearts::LEAD),
        "score" if house.points != Points::Hearts => game.rules().describe("rule.", Hearts::POINTS),
        _ => Message::of("correct.", name)
            .with("seats", game.seats())
            .with("tricks", game.hand_size())
            .with("dealt", game.seats() * game.hand_size())
            .with("rules", crate::Arg::list(game.house_rules())),
    }
}
