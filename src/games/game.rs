use super::{Duty, HouseRules, Position, Rule, Rules, Scores, Seat, WinReason};
use crate::cards::{Card, CardSet, Deck};
use crate::{Arg, Message};

/// A game as people know it: its [`Rules`], and how it is written and spoken of.
///
/// Sentences are templates in `locales/`. Each game has `start.NAME` and `title.NAME`.
pub trait Game: Rules {
    /// Its public name.
    fn name(&self) -> &'static str;

    /// The card that `glyphs` start with, and how many of them it takes. A glyph is an ASCII
    /// letter or digit, or a [suit's](crate::cards::Suit::glyph).
    fn spell(&self, glyphs: &[u8]) -> Option<(Card, usize)> {
        let name = |card| self.pack().name(card).as_bytes();
        let card = self.pack().cards().iter().find(|&card| glyphs.starts_with(name(card)))?;
        Some((card, name(card).len()))
    }

    /// What a `Game` line may call it, besides its name.
    fn titles(&self) -> &'static [&'static str] {
        &[]
    }

    /// Whether any card may always be played, in turns that never change. A line of cards for each
    /// player is then a whole record, and the order within a trick says nothing.
    fn has_free_play(&self) -> bool {
        false
    }

    /// Words that show a text to be about this game.
    fn keywords(&self) -> &'static [&'static str] {
        &[]
    }

    /// Whether a card should show its spelling, because its face does not give it away.
    fn prints_spelling(&self) -> bool {
        false
    }

    /// The width of each score in a line of output.
    fn score_width(&self) -> usize {
        3
    }

    /// Whether an online judge asks for that line.
    fn has_judge(&self) -> bool {
        false
    }

    /// Whether its players choose at random unless told otherwise. If not, they play high.
    fn is_played_at_random(&self) -> bool {
        false
    }

    /// Whether strategies may play it. If not, it goes only as far as its record or the reader takes it.
    fn has_strategies(&self) -> bool {
        true
    }

    /// Whether its players are known to want few points.
    fn is_low_good(&self) -> bool {
        false
    }

    /// Whether it can have a trump.
    fn has_trump(&self) -> bool {
        self.turned_up() > 0
    }

    /// Whether its seats are the points of the [compass](super::Compass).
    fn has_compass(&self) -> bool {
        false
    }

    /// The sign beside a seat's name.
    fn badge(&self, seat: Seat) -> Arg {
        seat.index().into()
    }

    /// What a seat is called in every deal.
    fn role(&self, seat: Seat) -> Message {
        Message::new("seat.number").with("number", seat.index() + 1)
    }

    /// The names of its players, if they have their own and draw for seats.
    fn players(&self) -> &'static [&'static str] {
        &[]
    }

    /// Those names in seat order: a pure function of the seed and the deck.
    fn draw_seats(&self, _seed: u64, _deck: &Deck) -> Vec<&'static str> {
        Vec::new()
    }

    /// The last word of the templates `play.*`, `turn.*` and `refuse.*` that describe a duty.
    fn duty_wording(&self, duty: Duty, _position: Position) -> &'static str {
        duty.name()
    }

    /// What playing `card` changes for later tricks, once some cards are `gone`.
    fn consequence(&self, _card: Card, _gone: CardSet) -> Option<Message> {
        None
    }

    /// The last word of the template `win.*` that says why `card` won.
    fn win_wording(&self, reason: WinReason, _card: Card, _trumps: CardSet) -> &'static str {
        reason.name()
    }

    /// What a trick scores, given its scoring cards, if that needs saying. The slots `cards` and `points` are added.
    fn gain(&self, scoring: CardSet) -> Option<Message> {
        Some(Message::counted("gain", scoring.len()))
    }

    /// The cards of a trick that its taker keeps in sight.
    fn trophies(&self, _winner: Card, scoring: CardSet) -> CardSet {
        scoring
    }

    /// The seats that have won, if the rules name any.
    fn winners(&self, _scores: Scores) -> Vec<Seat> {
        Vec::new()
    }

    /// How the game came out, given what to `call` each seat.
    fn ending(&self, scores: Scores, call: &dyn Fn(Seat) -> Arg) -> Vec<Message>;

    /// What scores, in a sentence.
    fn scoring(&self) -> Message {
        Message::of("scoring.", self.name())
    }

    /// The rules that a house may change.
    fn rule_list(&self) -> &'static [Rule] {
        &[]
    }

    /// The values that they have.
    fn rules(&self) -> HouseRules {
        HouseRules::default()
    }

    /// How those differ from the usual ones, if they do.
    fn house_rules(&self) -> Vec<Message> {
        self.rules().changes().map(|rule| self.rules().describe("house.", rule)).collect()
    }

    /// The sets of rules that have names.
    fn presets(&self) -> Vec<(&'static str, HouseRules)> {
        Vec::new()
    }
}

/// The totals of the two pairs that sit opposite each other at a table of four.
pub(super) fn partnerships(scores: Scores, call: &dyn Fn(Seat) -> Arg) -> Message {
    let [one, other] = [[0, 2], [1, 3]].map(|pair| {
        let pair = pair.map(Seat::new);
        let points = scores.of(pair[0]) + scores.of(pair[1]);
        Message::new("team").with("seats", Arg::list(pair.map(call))).with("points", points)
    });
    Message::new("end.teams").with("one", one).with("other", other)
}
