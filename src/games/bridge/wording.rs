use super::Bridge;
use crate::cards::{Card, CardSet};
use crate::games::{Compass, Duty, Game, Hearts, Position, Scores, Seat, WinReason};
use crate::{Arg, Message};

impl Game for Bridge {
    fn name(&self) -> &'static str {
        "bridge"
    }

    fn spell(&self, glyphs: &[u8]) -> Option<(Card, usize)> {
        Hearts::UVA.spell(glyphs)
    }

    fn titles(&self) -> &'static [&'static str] {
        &["Contract bridge", "桥牌"]
    }

    /// Ours assume no skilled opponents, and would mislead.
    fn has_strategies(&self) -> bool {
        false
    }

    fn has_trump(&self) -> bool {
        true
    }

    fn role(&self, seat: Seat) -> Message {
        Compass::role(seat)
    }

    fn has_compass(&self) -> bool {
        true
    }

    fn badge(&self, seat: Seat) -> Arg {
        Compass::letter(seat).into()
    }

    fn duty_wording(&self, duty: Duty, position: Position) -> &'static str {
        Hearts::WHIST.duty_wording(duty, position)
    }

    fn win_wording(&self, reason: WinReason, card: Card, trumps: CardSet) -> &'static str {
        Hearts::WHIST.win_wording(reason, card, trumps)
    }

    fn gain(&self, _scoring: CardSet) -> Option<Message> {
        None
    }

    /// Tricks are turned face down.
    fn trophies(&self, _winner: Card, _scoring: CardSet) -> CardSet {
        CardSet::EMPTY
    }

    fn ending(&self, scores: Scores, _call: &dyn Fn(Seat) -> Arg) -> Vec<Message> {
        let [ns, ew] = [0, 1].map(|seat| scores.of(Seat::new(seat)));
        vec![Message::new("end.sides").with("ns", ns).with("ew", ew)]
    }
}
