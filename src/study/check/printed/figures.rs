//! The true figures of a game: what a name or a number must be, under each meaning.

use super::claims::{Claim, ROUNDS, SEATS};
use super::meanings::{Name, Number, Whose};
use crate::cards::CardSet;
use crate::games::{HighCard, Rules, Seat, Setup};
use crate::play::{Replay, TrickRecord};

/// A game as it should be scored.
pub struct Truth<'a> {
    pub setup: &'a Setup,
    pub replay: Replay,
    /// The seats in the order in which the cards were printed.
    pub players: Vec<Seat>,
}

pub fn partner(seat: Seat) -> Seat {
    seat.left(2, SEATS)
}

impl Truth<'_> {
    /// The rounds that have been played when a claim is made.
    fn rounds(&self, claim: &Claim) -> &[TrickRecord] {
        &self.replay.tricks[..claim.round.map_or(ROUNDS, |round| round + 1)]
    }

    pub fn total(&self, seat: Seat) -> i64 {
        self.replay.scores().of(seat).into()
    }

    pub fn team(&self, seat: Seat) -> i64 {
        self.total(seat) + self.total(partner(seat))
    }

    /// The seats with the most of something.
    fn best(figure: impl Fn(Seat) -> i64) -> Vec<Seat> {
        let most = Seat::all(SEATS).map(&figure).max();
        Seat::all(SEATS).filter(|&seat| Some(figure(seat)) == most).collect()
    }

    pub fn winners(&self) -> Vec<Seat> {
        Self::best(|seat| self.total(seat))
    }

    /// The seat that a number is about. A name on its line leaves no other choice.
    pub fn subject(&self, whose: Whose, claim: &Claim) -> Option<Seat> {
        let mut seats: Vec<_> = Seat::all(SEATS).collect();
        match whose {
            Whose::NameBefore => return claim.before.filter(|_| claim.position.is_none()),
            Whose::NameAfter => return claim.after.filter(|_| claim.position.is_none()),
            _ if !claim.names.is_empty() && claim.position.is_none() => return None,
            Whose::NameAbove => return claim.above.filter(|_| !claim.is_beside_play),
            Whose::Player => return claim.is_beside_play.then(|| self.players[claim.play]),
            Whose::Winner => return Some(self.replay.tricks[claim.round?].taken.winner),
            Whose::ByHeads => seats = claim.heads?.into(),
            _ if claim.heads.is_some() && claim.round.is_none() => return None,
            Whose::BySeat => {}
            Whose::ByName => seats.sort_by_key(|seat| self.usual_place(*seat)),
            Whose::ByRank => seats.sort_by_key(|&seat| -self.total(seat)),
        }
        Some(seats[claim.position?])
    }

    /// A key that sorts the seats as 甲 乙 丙 丁, or by the alphabet.
    fn usual_place(&self, seat: Seat) -> (Option<usize>, Option<&String>) {
        let name = self.setup.names.get(seat.index());
        (HighCard::PLAYERS.iter().position(|it| name.is_some_and(|name| name.contains(it))), name)
    }

    /// The values that a number may have, if it is this figure.
    pub fn number(&self, figure: Number, claim: &Claim) -> Option<Vec<i64>> {
        let (rounds, subject) = (self.rounds(claim), |whose| self.subject(whose, claim));
        let (last, round) = (rounds.last()?, claim.round.map(|round| round as i64));
        let so_far = |seat| i64::from(last.scores.of(seat));
        let won = |seat| rounds.iter().filter(|it| it.taken.winner == seat).count() as i64;
        let count =
            |test: &dyn Fn(Seat) -> bool| Seat::all(SEATS).filter(|&it| test(it)).count() as i64;
        let printed = &self.players[claim.play / SEATS * SEATS..=claim.play];
        let card = |seat: &Seat| self.replay.tricks[claim.play / SEATS].plays[seat.index()].card;
        let value = |seat| i64::from(HighCard.points(card(seat)));
        let teams = [0, 1].map(|seat| so_far(Seat::new(seat)) + so_far(Seat::new(seat + 2)));
        Some(match figure {
            Number::Points => vec![round.and(Some(last.taken.points.into()))?],
            Number::NextPoints if claim.is_beside_play => return None,
            Number::NextPoints => {
                vec![self.replay.tricks.get(claim.round? + 1)?.taken.points.into()]
            }
            Number::Total(whose) => vec![so_far(subject(whose)?)],
            Number::OldTotal(whose) => {
                let seat = round.and(subject(whose))?;
                vec![
                    so_far(seat)
                        - i64::from(last.taken.points) * i64::from(last.taken.winner == seat),
                ]
            }
            Number::BestTotal if claim.names.len() > 1 || claim.position.is_some() => return None,
            Number::BestTotal => {
                let best = Self::best(so_far);
                vec![so_far(
                    claim
                        .names
                        .first()
                        .map_or(Some(best[0]), |it| best.contains(it).then_some(*it))?,
                )]
            }
            Number::Team(whose) => {
                let seat = subject(whose).filter(|&seat| claim.names.contains(&partner(seat)))?;
                vec![teams[seat.index() % 2]]
            }
            Number::EitherTeam => {
                (claim.names.is_empty() && claim.position.is_none()).then(|| teams.into())?
            }
            Number::RoundsWon(whose) => vec![won(subject(whose)?)],
            Number::CardsWon(whose) => vec![won(subject(whose)?) * SEATS as i64],
            Number::Rank(whose) => {
                let own = so_far(subject(whose)?);
                (count(&|it| so_far(it) > own) + 1..=count(&|it| so_far(it) >= own)).collect()
            }
            Number::Seat(whose) => {
                let seat = subject(whose)?;
                let usual = count(&|it| self.usual_place(it) < self.usual_place(seat));
                vec![seat.index() as i64, seat.index() as i64 + 1, usual, usual + 1]
            }
            Number::CardValue => vec![round.and(printed.last().map(value))?],
            Number::AnyValue if claim.numbers.len() < SEATS => return None,
            Number::AnyValue => round
                .map(|_| last.plays.iter().map(|it| HighCard.points(it.card).into()).collect())?,
            Number::WinningValue => vec![round.and(printed.iter().map(value).max())?],
            Number::PointsSoFar => vec![round.and(Some(printed.iter().map(value).sum()))?],
            Number::Margin => {
                let best = so_far(Self::best(so_far)[0]);
                let gaps = Seat::all(SEATS)
                    .map(|seat| best - so_far(seat))
                    .chain([(teams[0] - teams[1]).abs()]);
                gaps.filter(|&gap| gap > 0 && claim.round.is_none()).collect()
            }
            Number::Sum => {
                let (sum, all) = (teams[0] + teams[1], i64::from(HighCard.most_points()));
                vec![sum, all - sum, all]
            }
            Number::Counter(first) => vec![round? + first],
            Number::Countdown(first) => vec![first - round?],
            Number::CardCounter => [claim.play, claim.play % SEATS]
                .map(|it| it as i64)
                .into_iter()
                .flat_map(|it| [it, it + 1, it + 2])
                .collect(),
            Number::Constant if claim.round.is_some() => vec![4, 13],
            Number::Constant => {
                let game = claim.game as i64;
                let labels = [0, 1, 2, game + 1, game + 2].into_iter();
                // Only beside another number is a 0 a team's number, and not its total.
                let labels = labels.filter(|&it| it > 0 || claim.numbers.iter().any(|&it| it > 2));
                labels.chain([4, 13, 52, 54]).filter(|_| claim.position.is_none()).collect()
            }
        })
    }

    /// The seats that a name may be, if it is this one.
    pub fn name(&self, name: Name, claim: &Claim, said: Seat) -> Option<Vec<Seat>> {
        let rounds = self.rounds(claim);
        let (last, has_partner) = (rounds.last()?, claim.names.contains(&partner(said)));
        let so_far = |seat| i64::from(last.scores.of(seat));
        let team = |seat| so_far(seat) + so_far(partner(seat));
        let is_end = claim.round.is_none().then_some(());
        Some(match name {
            Name::RoundWinner => vec![claim.round.and(Some(last.taken.winner))?],
            Name::NextRoundWinner if claim.is_beside_play => return None,
            Name::NextRoundWinner => vec![self.replay.tricks.get(claim.round? + 1)?.taken.winner],
            Name::GameWinner => is_end.map(|()| self.winners())?,
            Name::WinningTeam => is_end
                .filter(|()| has_partner && claim.names.len() < SEATS)
                .map(|()| Self::best(team))?,
            Name::TeamMember => {
                (has_partner && claim.numbers.contains(&team(said))).then(|| vec![said])?
            }
            Name::Listed => claim.is_listed.then(|| vec![said])?,
            Name::Ahead => Self::best(so_far),
            Name::LastPlayer => vec![claim.round.and(Some(self.players[claim.play]))?],
            Name::NextPlayer => vec![*self.players.get(claim.play + 1)?],
            Name::MostRounds => {
                Self::best(|seat| rounds.iter().filter(|it| it.taken.winner == seat).count() as i64)
            }
            Name::FirstSeat => vec![Seat::new(0)],
        })
    }

    /// Whether some cards are of one round, of one hand or of one player's pile.
    pub fn has_together(&self, cards: CardSet, claim: &Claim) -> bool {
        let of =
            |round: &TrickRecord| round.plays.iter().map(|play| play.card).collect::<CardSet>();
        let pile = |seat| {
            let won = self.replay.tricks.iter().filter(|round| round.taken.winner == seat);
            won.fold(CardSet::EMPTY, |pile, round| pile | of(round))
        };
        let seats = Seat::all(SEATS).filter(|&seat| claim.before.is_none_or(|own| own == seat));
        let round = claim.round.map(|round| of(&self.replay.tricks[round]));
        let mut sets = seats.flat_map(|seat| [self.setup.hands.of(seat), pile(seat)]).chain(round);
        let dealt = cards & self.setup.hands.all();
        sets.any(|set| (dealt - set).is_empty())
    }
}
