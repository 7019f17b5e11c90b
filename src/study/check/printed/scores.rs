//! The claims that a printed game makes in words: each round's winner and points, and how it ends.

use super::remarks::{self, Remark, Tally};
use super::{Claim, Game, Wrong};
use crate::format::old::lines::Topics;
use crate::games::{HighCard, Seat, Setup, Variant};
use crate::play::Replay;
use crate::study::mistakes::Slip;
use crate::view::{Moment, Narrator};
use crate::{Arg, Message};

const GAME: Variant = Variant::HighCard;

/// What a printed game claims of its result.
#[derive(Default)]
pub struct Outcome {
    /// For each round: the line, the winner and the points.
    pub rounds: Vec<Option<(u32, usize, Option<i64>)>>,
    /// The line of the totals, and the totals in seat order.
    pub totals: Option<(u32, Vec<i64>)>,
}

fn scores(replay: &Replay) -> Vec<i64> {
    Seat::all(GAME.seats()).map(|seat| replay.scores().of(seat).into()).collect()
}

impl Outcome {
    /// Whether a game played so has every winner and total that is claimed.
    pub fn fits(&self, replay: &Replay) -> bool {
        let mut rounds = self.rounds.iter().zip(&replay.tricks);
        rounds.all(|(claim, trick)| {
            claim.is_none_or(|(_, seat, _)| seat == trick.taken.winner.index())
        }) && self.totals.as_ref().is_none_or(|(_, totals)| *totals == scores(replay))
    }

    /// How many rounds it gives to another player than `replay` does.
    pub fn wrong_rounds(&self, replay: &Replay) -> usize {
        let rounds = self.rounds.iter().zip(&replay.tricks);
        rounds
            .filter(|(claim, trick)| {
                claim.is_some_and(|(_, seat, _)| seat != trick.taken.winner.index())
            })
            .count()
    }
}

impl Game {
    /// Reads the claims in `remarks`, and checks them against the game as it was played.
    pub(super) fn check_scores(
        &mut self,
        setup: &Setup,
        replay: &Replay,
        remarks: &[Remark],
    ) -> Result<(), Wrong> {
        let narrator = Narrator { game: &*GAME, setup };
        let mut closing: Vec<_> =
            remarks.iter().filter(|remark| remark.line >= self.closes_from).collect();
        let within = |round: usize| {
            let end = self.rounds.get(round + 1).map_or(u32::MAX, |next| next.0);
            let lines = self.rounds[round].1.line..end;
            let remark = remarks
                .iter()
                .find(|remark| lines.contains(&remark.line) && remark.winner().is_some())?;
            Some((remark.line, remark.winner()?, remark.numbers.first().copied()))
        };
        let mut rounds: Vec<_> = (0..self.rounds.len()).map(within).collect();
        // Unless the rounds before it name their winners, a winner after the last is the game's.
        match &mut rounds[..] {
            [.., None, last] => *last = None,
            [.., Some((line, ..))] => closing.retain(|remark| remark.line != *line),
            _ => {}
        }
        let totals = pick_totals(setup, replay, remarks::tallies(&closing, GAME.seats()));
        self.outcome = Outcome { rounds, totals };
        self.check_rounds(&narrator, replay)?;
        self.check_totals(&narrator, replay)?;
        self.check_teams(replay, &closing)?;
        self.check_winner(&narrator, replay, &closing)
    }

    fn check_rounds(&mut self, narrator: &Narrator, replay: &Replay) -> Result<(), Wrong> {
        let claims = || {
            self.outcome
                .rounds
                .iter()
                .zip(&replay.tricks)
                .enumerate()
                .filter_map(|(index, (claim, trick))| Some((index, (*claim)?, trick)))
        };
        // A number beside the winner may be something else, such as the total so far.
        let right_points =
            claims().filter(|(_, claim, trick)| claim.2 == Some(trick.taken.points.into())).count();
        let mut sums = vec![0; GAME.seats()];
        claims().for_each(|(_, (_, seat, points), _)| sums[seat] += points.unwrap_or(0));
        let add_up = self.outcome.totals.as_ref().is_some_and(|(_, totals)| *totals == sums);
        let has_points = add_up || right_points * 2 > replay.tricks.len();
        self.checked.extend(claims().next().map(|_| Claim::Winners));
        self.checked.extend(has_points.then_some(Claim::Points));
        for (index, (line, seat, points), trick) in claims() {
            let (taken, number) = (trick.taken, index + 1);
            let wrong = if seat != taken.winner.index() {
                let say = narrator.about("claim.", "winners", taken.winner, taken.card);
                let say = say
                    .with("claimed", narrator.seat(Seat::new(seat)))
                    .with("round", number)
                    .with("spelling", GAME.pack().name(taken.card));
                Wrong {
                    slip: Some(Slip::Wins(trick.plays[seat].card)),
                    ..Wrong::new(Claim::Winners, line, say)
                }
            } else if let Some(points) =
                points.filter(|&points| has_points && points != i64::from(taken.points))
            {
                let say =
                    Message::new("claim.points").with("round", number).with("points", taken.points);
                Wrong::new(
                    Claim::Points,
                    line,
                    say.with("claimed", points.to_string())
                        .with("cards", narrator.cards(trick.scoring)),
                )
            } else {
                continue;
            };
            return Err(wrong.at(Moment::Taken(index)));
        }
        Ok(())
    }

    fn check_totals(&mut self, narrator: &Narrator, replay: &Replay) -> Result<(), Wrong> {
        let Some((line, totals)) = &self.outcome.totals else { return Ok(()) };
        self.checked.push(Claim::Totals);
        let Some(seat) = totals.iter().zip(scores(replay)).position(|(&own, right)| own != right)
        else {
            return Ok(());
        };
        let say = Message::new("claim.totals").with("seat", narrator.seat(Seat::new(seat)));
        let say = say
            .with("points", replay.scores().of(Seat::new(seat)))
            .with("claimed", totals[seat].to_string());
        Err(Wrong::new(Claim::Totals, *line, say))
    }

    fn check_teams(&mut self, replay: &Replay, closing: &[&Remark]) -> Result<(), Wrong> {
        let is_of_teams = |remark: &&&Remark| {
            remark.topics.contains(Topics::TEAM) && !remark.topics.contains(Topics::WIN)
        };
        let remarks: Vec<_> = closing.iter().filter(is_of_teams).collect();
        // Small numbers name the teams.
        let claimed: Vec<_> = remarks
            .iter()
            .flat_map(|remark| &remark.numbers)
            .filter(|&&number| number > 2)
            .collect();
        let [&one, &other] = claimed[..] else { return Ok(()) };
        let seats: Vec<_> = remarks
            .iter()
            .flat_map(|remark| &remark.seats)
            .map(|&(seat, _)| Seat::new(seat))
            .collect();
        let teams = if let [a, b, c, d] = seats[..] { [[a, b], [c, d]] } else { HighCard::TEAMS };
        let right = teams.map(|team| i64::from(HighCard::team_score(team, replay.scores())));
        self.checked.push(Claim::Teams);
        if [[one, other], [other, one]].contains(&right) {
            return Ok(());
        }
        let [right, claimed] =
            [right, [one, other]].map(|scores| Arg::list(scores.map(|score| score.to_string())));
        Err(Wrong::new(
            Claim::Teams,
            remarks[0].line,
            Message::new("claim.teams").with("points", right).with("claimed", claimed),
        ))
    }

    fn check_winner(
        &mut self,
        narrator: &Narrator,
        replay: &Replay,
        closing: &[&Remark],
    ) -> Result<(), Wrong> {
        let claims: Vec<_> =
            closing.iter().filter_map(|remark| Some((remark.line, remark.winner()?))).collect();
        let winners = GAME.winners(replay.scores());
        // Two names may also be a team's, so a shared win can only be confirmed.
        let names_all = |remark: &&Remark| {
            remark.topics.contains(Topics::WIN)
                && remark.seats.len() == winners.len()
                && remark.seats.iter().all(|&(seat, _)| winners.contains(&Seat::new(seat)))
        };
        // Several lines with one name each say how many rounds each player won.
        let [(line, seat)] = claims[..] else {
            self.checked.extend(
                (claims.is_empty() && closing.iter().any(names_all)).then_some(Claim::Winner),
            );
            return Ok(());
        };
        self.checked.push(Claim::Winner);
        if winners.contains(&Seat::new(seat)) {
            return Ok(());
        }
        let say = Message::new("claim.winner").with("seat", narrator.seat(winners[0]));
        let say = say
            .with("points", replay.scores().of(winners[0]))
            .with("claimed", narrator.seat(Seat::new(seat)));
        Err(Wrong::new(Claim::Winner, line, say))
    }
}

/// The totals among some tallies, in seat order: a right set if there is one, or else the largest.
fn pick_totals(setup: &Setup, replay: &Replay, tallies: Vec<Tally>) -> Option<(u32, Vec<i64>)> {
    let right = scores(replay);
    let seated = |Tally { line, numbers, is_named }| {
        // Without names they may also be in the order 甲 乙 丙 丁.
        let own =
            |name: &String| Some(numbers[GAME.players().iter().position(|player| player == name)?]);
        let by_name: Option<Vec<_>> = setup.names.iter().map(own).collect();
        (line, by_name.filter(|by_name| !is_named && *by_name == right).unwrap_or(numbers))
    };
    // Counts of rounds or of cards are no totals.
    let least = (GAME.seats() * replay.tricks.len()) as i64;
    let sets = tallies
        .into_iter()
        .map(seated)
        .filter(|(_, totals)| totals.iter().sum::<i64>() > least || *totals == right);
    sets.max_by_key(|(_, totals)| (*totals == right, totals.iter().sum::<i64>()))
}
