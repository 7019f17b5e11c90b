use super::{HEARTS, MOON, OrdinaryHearts, QUEEN_OF_SPADES, TWO_OF_CLUBS};
use crate::cards::{Card, CardSet};
use crate::games::{
    Compass, Duty, Game, Hearts, HouseRules, Position, Rule, Rules, Scores, Seat, WinReason,
};
use crate::{Arg, Message};

impl Game for OrdinaryHearts {
    fn name(&self) -> &'static str {
        "ordinary-hearts"
    }

    #[inline(always)]
    fn spell(&self, glyphs: &[u8]) -> Option<(Card, usize)> {
        Hearts::UVA.spell(glyphs)
    }

    fn titles(&self) -> &'static [&'static str] {
        &["Four-player Hearts", "红心大战", "♥大战"]
    }

    fn role(&self, seat: Seat) -> Message {
        Compass::role(seat)
    }

    fn is_low_good(&self) -> bool {
        true
    }

    fn has_compass(&self) -> bool {
        true
    }

    fn duty_wording(&self, duty: Duty, Position { hand, gone, .. }: Position) -> &'static str {
        let points = hand & (HEARTS | QUEEN_OF_SPADES.into());
        let is_safe = gone.is_empty() && self.first_trick_is_safe && !points.is_empty();
        let holds_hearts_back = !self.is_broken(gone) && !(hand & HEARTS).is_empty();
        match duty {
            Duty::Lead if gone.is_empty() && hand.contains(TWO_OF_CLUBS) => "opening",
            Duty::Lead if holds_hearts_back && (hand - HEARTS).is_empty() => "only-hearts",
            Duty::Lead if holds_hearts_back => "unbroken",
            Duty::Discard if is_safe && points == hand => "only-points",
            Duty::Discard if is_safe => "first-trick",
            Duty::Discard => "void",
            _ => duty.name(),
        }
    }

    fn consequence(&self, card: Card, gone: CardSet) -> Option<Message> {
        let breaks = !self.is_broken(gone) && self.is_broken(card.into());
        breaks
            .then(|| Message::of("broken.", if HEARTS.contains(card) { "heart" } else { "queen" }))
    }

    fn win_wording(&self, _reason: WinReason, _card: Card, _trumps: CardSet) -> &'static str {
        "no-trump"
    }

    fn gain(&self, scoring: CardSet) -> Option<Message> {
        Some(match scoring.len() {
            0 => Message::new("gain.nothing"),
            count => Message::counted("gain", count),
        })
    }

    /// Low is good, and equal totals share the win.
    fn winners(&self, scores: Scores) -> Vec<Seat> {
        let best = Seat::all(self.seats()).map(|seat| scores.of(seat)).min();
        Seat::all(self.seats()).filter(|&seat| Some(scores.of(seat)) == best).collect()
    }

    fn ending(&self, scores: Scores, call: &dyn Fn(Seat) -> Arg) -> Vec<Message> {
        let winners = self.winners(scores);
        let is_moon = scores.to_vec(self.seats()).iter().sum::<u16>() > MOON;
        let code = match winners.len() {
            _ if is_moon => "end.moon",
            1 => "end.fewest",
            _ => "end.fewest-shared",
        };
        let seats = Arg::list(winners.iter().map(|&seat| call(seat)));
        let result = Message::new(code).with("seats", seats).with("points", scores.of(winners[0]));
        vec![Message::new("end.ordinary"), result]
    }

    fn rule_list(&self) -> &'static [Rule] {
        &Self::RULES
    }

    fn rules(&self) -> HouseRules {
        (*self).into()
    }
}
