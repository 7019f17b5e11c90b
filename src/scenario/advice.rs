use super::{CardReach, Scenario};
use crate::Error;
use crate::games::Trick;
use crate::play::{Expert, Sight, TrickRecord};

impl Scenario {
    /// For each card that the reader may play, the final score that a fair expert expects when it
    /// plays on for the fewest points, and for the most. No unseen card has a say.
    pub fn advice(&self) -> Result<Vec<CardReach>, Error> {
        self.check_searchable()?;
        let (replay, table) = self.play(None)?;
        if table.is_over() {
            return Ok(Vec::new());
        }
        let as_played = |record: &TrickRecord| {
            let mut trick = Trick::new(record.plays[0].seat);
            record.plays.iter().for_each(|play| trick.push(play.card));
            trick
        };
        let history: Vec<_> = replay.tricks.iter().map(as_played).collect();
        let (shown, pass) = (self.setup.turned_up[..].into(), self.setup.pass);
        let sight = Sight { table: &table, history: &history, shown, pass };
        let [fewest, most] =
            [false, true].map(|most| Expert::new(&sight, self.lineup(), most).outlook());
        // Either way of playing on is open to the reader, whatever the rule of thumb was meant for.
        let reach = |((card, one), (_, other)): ((_, f64), (_, f64))| CardReach {
            card: self.game.pack().name(card),
            fewest: one.min(other).round() as u16,
            most: one.max(other).round() as u16,
        };
        Ok(fewest.into_iter().zip(most).map(reach).collect())
    }
}
