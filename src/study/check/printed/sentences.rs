//! The true figures in words: against a wrong claim, or beside one that is unconfirmed.

use super::claims::{Claim, SEATS};
use super::figures::Truth;
use super::items::Value;
use super::meanings::{Name, Number};
use super::verify::Meaning;
use super::{GAME, Topic, Wrong};
use crate::games::Seat;
use crate::study::mistakes::Slip;
use crate::view::{Moment, Narrator};
use crate::{Arg, Message};

impl Truth<'_> {
    fn narrator(&self) -> Narrator<'_> {
        Narrator { game: &*GAME, setup: self.setup }
    }

    fn about_round(&self, code: &str, round: usize) -> Message {
        let (narrator, record) = (self.narrator(), &self.replay.tricks[round]);
        (narrator.about(code, "", record.taken.winner, record.taken.card))
            .with("round", round + 1)
            .with("spelling", GAME.pack().name(record.taken.card))
            .with("points", record.taken.points)
            .with("cards", narrator.cards(record.scoring))
    }

    fn about_game(&self, code: &str) -> Message {
        let narrator = self.narrator();
        let total = |seat| {
            Message::new("true.total")
                .with("seat", narrator.seat(seat))
                .with("points", self.total(seat) as usize)
        };
        let team = |seat| {
            let seats = [seat, seat + 2].map(|seat| narrator.seat(Seat::new(seat)));
            Message::new("true.team")
                .with("seats", Arg::list(seats))
                .with("points", self.team(Seat::new(seat)) as usize)
        };
        Message::new(code)
            .with("totals", Arg::list(Seat::all(SEATS).map(total)))
            .with("first", team(0))
            .with("second", team(1))
            .with("winners", Arg::list(self.winners().into_iter().map(|seat| narrator.seat(seat))))
    }

    /// What is true at the point where a claim is made.
    pub fn beside(&self, round: Option<usize>) -> Message {
        round.map_or_else(
            || self.about_game("true.game"),
            |round| self.about_round("true.round", round),
        )
    }

    /// What is wrong with a claim that has this meaning.
    pub(super) fn against(&self, claim: &Claim, meaning: Meaning) -> Option<Wrong> {
        let is_ahead = matches!(
            meaning,
            Meaning::Name(Name::NextRoundWinner) | Meaning::Number(Number::NextPoints)
        );
        let (topic, round) =
            (meaning.topic()?, claim.round.map(|round| round + usize::from(is_ahead)));
        let (mut slip, mut moment) = (None, round.map_or(Moment::End, Moment::Taken));
        let say = match (claim.value, meaning, round) {
            (Value::Name(said), _, Some(round)) => {
                slip = Some(Slip::Wins(self.replay.tricks[round].plays[said.index()].card));
                self.about_round("claim.winners", round)
            }
            (Value::Name(_), Meaning::Name(Name::GameWinner), _) => self.about_game("claim.winner"),
            (_, _, Some(round)) if topic == Topic::Points => {
                self.about_round("claim.points", round)
            }
            (_, Meaning::Number(figure @ (Number::Total(whose) | Number::OldTotal(whose))), _) => {
                let code = if round.is_some() { "claim.so-far" } else { "claim.totals" };
                let seat = self.narrator().seat(self.subject(whose, claim)?);
                Message::new(code)
                    .with("seat", seat)
                    .with("points", self.number(figure, claim)?[0] as usize)
            }
            (Value::Number(_), Meaning::Number(figure), _) => {
                let values = self.number(figure, claim)?.into_iter().map(|it| it as usize);
                Message::of("claim.figure.", topic.into()).with("points", Arg::list(values))
            }
            _ => {
                moment = Moment::End;
                self.about_game("claim.winning-team")
            }
        };
        let claimed = match claim.value {
            Value::Name(seat) => Arg::from(self.narrator().seat(seat)),
            Value::Number(number) => number.to_string().into(),
            _ => return None,
        };
        Some(Wrong { topic, line: claim.line, say: say.with("claimed", claimed), moment, slip })
    }
}
