//! A recorded game up to a card that may not be played, and what is wrong with that card.

use super::{Moment, Narrator, Show, StepKind};
use crate::Message;
use crate::games::{Game, IllegalCard, Rule, Variant};
use crate::play::{Reason, Replay, Strategy, Table};

impl IllegalCard {
    /// Plays the cards before the bad one by the rules of `game`, as far as those allow.
    pub fn replay<'a>(&'a self, game: &'a dyn Game) -> (Replay, Table<'a>) {
        let (mut table, mut cards) = (Table::of(game, &self.setup), self.setup.plays.iter());
        let (replay, _) = Replay::record(&mut table, |table| {
            let card = cards.next().filter(|&&card| table.legal().contains(card));
            card.map(|&card| (card, Reason::Strategy(Strategy::Recorded))).ok_or(())
        });
        (replay, table)
    }

    /// Whoever speaks of this game.
    pub fn narrator(&self) -> Narrator<'_> {
        Narrator { game: &*self.game, setup: &self.setup }
    }

    /// The rule that the card breaks at `table`.
    pub fn rule(&self, table: &Table) -> Message {
        match self.by.filter(|&seat| seat != table.turn()) {
            _ if table.is_over() => Message::new("refuse.over"),
            Some(_) => Message::new("refuse.turn").with("seat", self.narrator().seat(table.turn())),
            None => self.narrator().refusal(table, self.card),
        }
    }

    /// The house rule under which the card, and all before it, would be legal, if there is one.
    pub fn excuse(&self) -> Option<Message> {
        let allows = |other: &Variant| {
            let (replay, table) = self.replay(&**other);
            replay.plays().count() == self.setup.plays.len()
                && !table.is_over()
                && table.legal().contains(self.card)
                && self.by.is_none_or(|seat| seat == table.turn())
        };
        let excuse = |rule: Rule, value: &str| {
            let rules = self.game.rules().with(rule, value)?;
            let other = self.game.under(rules).ok().filter(|it| it.seats() == self.game.seats());
            other.filter(allows)?;
            let message = Message::new("excuse").with("rule", [rule.name, ":", value].concat());
            Some(message.with("words", rules.describe("house.", rule)))
        };
        let mut rules = self.game.rule_list().iter();
        rules.find_map(|&rule| rule.values.iter().find_map(|value| excuse(rule, value)))
    }

    /// The steps up to the card, and a last one that marks it.
    pub fn show(&self) -> Show {
        let (narrator, (mut replay, table)) = (self.narrator(), self.replay(&*self.game));
        replay.gifts = narrator.recorded_gifts();
        let turn = Some(&table).filter(|table| !table.is_over());
        let mut show = Show::new(&narrator, &replay, turn, &mut |_, usual| usual);
        if let Some(step) = show.steps.last_mut().filter(|step| step.id == Moment::Turn.id()) {
            let seat = self.by.unwrap_or(table.turn());
            step.say = vec![narrator.about("misplay", "", seat, self.card), self.rule(&table)];
            step.say.extend(self.excuse());
            (step.id, step.kind) = (StepKind::Misplay.name().into(), StepKind::Misplay);
            step.card = Some(self.game.pack().name(self.card));
        }
        Show { later: Vec::new(), ..show }
    }
}
