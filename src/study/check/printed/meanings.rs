//! Everything that a name or a number in a print could mean.

use strum::VariantArray;

use super::Topic;

/// Whose figure a number is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Whose {
    NameBefore,
    NameAfter,
    NameAbove,
    Player,
    Winner,
    /// A list without names may go by seats, by the names over it, by the usual order of the
    /// names, or from the highest down.
    BySeat,
    ByHeads,
    ByName,
    ByRank,
}

/// What a number could be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Number {
    Points,
    /// A round's result may be printed before its cards.
    NextPoints,
    Total(Whose),
    /// The total before this round's points are added.
    OldTotal(Whose),
    BestTotal,
    Team(Whose),
    EitherTeam,
    RoundsWon(Whose),
    CardsWon(Whose),
    Rank(Whose),
    Seat(Whose),
    CardValue,
    /// One of the four values that add up to a round's points.
    AnyValue,
    WinningValue,
    PointsSoFar,
    Margin,
    Sum,
    /// The round's number, plus this.
    Counter(i64),
    /// This, less the round's number.
    Countdown(i64),
    CardCounter,
    /// A fact of the game, such as its 13 rounds, or the number of a team or of the game.
    Constant,
}

/// Who a name could be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Name {
    RoundWinner,
    NextRoundWinner,
    GameWinner,
    WinningTeam,
    /// One of a team whose total is on the same line.
    TeamMember,
    Listed,
    Ahead,
    LastPlayer,
    NextPlayer,
    /// These two could be meant, but are as likely a wrong winner.
    MostRounds,
    FirstSeat,
}

impl Whose {
    pub const fn is_by_position(self) -> bool {
        matches!(self, Self::BySeat | Self::ByHeads | Self::ByName | Self::ByRank)
    }
}

impl Number {
    pub fn all() -> Vec<Self> {
        let mut all = vec![Self::Points];
        for figure in [Self::Total, Self::Team, Self::OldTotal] {
            all.extend(Whose::VARIANTS.iter().copied().map(figure));
        }
        all.extend([Self::NextPoints, Self::BestTotal, Self::EitherTeam]);
        for figure in [Self::RoundsWon, Self::CardsWon, Self::Rank, Self::Seat] {
            all.extend(Whose::VARIANTS.iter().copied().map(figure));
        }
        all.extend([
            Self::CardValue,
            Self::AnyValue,
            Self::WinningValue,
            Self::PointsSoFar,
            Self::Margin,
            Self::Sum,
        ]);
        all.extend((0..3).map(Self::Counter).chain((11..14).map(Self::Countdown)));
        all.extend([Self::CardCounter, Self::Constant]);
        all
    }

    /// The result that it states, if it states one.
    pub const fn topic(self) -> Option<Topic> {
        match self {
            Self::Points | Self::NextPoints => Some(Topic::Points),
            Self::Total(_) | Self::OldTotal(_) | Self::BestTotal => Some(Topic::Totals),
            Self::Team(_) | Self::EitherTeam => Some(Topic::Teams),
            _ => None,
        }
    }
}

impl Name {
    /// The result that it states, if it states one.
    pub const fn topic(self) -> Option<Topic> {
        match self {
            Self::RoundWinner | Self::NextRoundWinner => Some(Topic::Winners),
            Self::GameWinner | Self::WinningTeam => Some(Topic::Winner),
            _ => None,
        }
    }
}
