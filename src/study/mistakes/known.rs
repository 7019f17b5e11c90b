//! The catalogue of known mistakes.

use crate::Message;
use crate::games::hearts::{Follow, Lead, Points};
use crate::games::{Hearts, Rules, Seat, Variant};

/// One rule replaced by a wrong one. `docs/checking.md` describes each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Mistake {
    LeadIgnoresTrump,
    LeadTieLowSuit,
    LeadTrumpFirst,
    TrumpLastCard,
    TrumpFirstCard,
    TrumpBySuit,
    TrumpTieLowSuit,
    NoForcedRuff,
    FollowsPreviousCard,
    DiscardTieLowSuit,
    DiscardCanWin,
    LastTrumpWins {
        even_if_led: bool,
    },
    RanksByAscii,
    FirstCardToDealer,
    DealerLeads,
    LeaderNeverChanges,
    /// Later decks start at this seat or, without one, at the last deck's last winner.
    LeaderNotReset(Option<Seat>),
    ScoresNotReset,
    DealerPrintedLast,
    AceScoresOne,
    OrdinaryScoring,
    JokersByLetter,
    SuitsReversed,
}

/// What a mistake decides wrongly. A program has at most one mistake for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Decision {
    Lead,
    Trump,
    Follow,
    Ruff,
    Discard,
    PlainWinner,
    TrumpedWinner,
    Order,
    Ties,
    Deal,
    FirstLeader,
    NextLeader,
    Reset,
    Print,
    Points,
}

impl Decision {
    pub(super) const COUNT: usize = Self::Points as usize + 1;
}

impl Mistake {
    /// Every mistake known in a game, with each of its variants.
    pub fn all(game: Variant) -> Vec<Self> {
        const HEARTS: &[Mistake] = &[
            Mistake::LeadIgnoresTrump,
            Mistake::LeadTieLowSuit,
            Mistake::LeadTrumpFirst,
            Mistake::TrumpLastCard,
            Mistake::TrumpFirstCard,
            Mistake::TrumpBySuit,
            Mistake::TrumpTieLowSuit,
            Mistake::FollowsPreviousCard,
            Mistake::NoForcedRuff,
            Mistake::DiscardTieLowSuit,
            Mistake::DiscardCanWin,
            Mistake::LastTrumpWins { even_if_led: false },
            Mistake::LastTrumpWins { even_if_led: true },
            Mistake::RanksByAscii,
            Mistake::FirstCardToDealer,
            Mistake::DealerLeads,
            Mistake::LeaderNeverChanges,
            Mistake::LeaderNotReset(Some(Seat::new(0))),
            Mistake::LeaderNotReset(Some(Seat::new(2))),
            Mistake::LeaderNotReset(Some(Seat::new(3))),
            Mistake::LeaderNotReset(Some(Seat::new(4))),
            Mistake::LeaderNotReset(None),
            Mistake::ScoresNotReset,
            Mistake::DealerPrintedLast,
            Mistake::AceScoresOne,
            Mistake::OrdinaryScoring,
        ];
        match game {
            Variant::Hearts(house) => {
                HEARTS.iter().copied().filter(|mistake| mistake.is_wrong_under(house)).collect()
            }
            Variant::HighCard => vec![Self::JokersByLetter, Self::SuitsReversed],
            _ => Vec::new(),
        }
    }

    /// House rules make some mistakes right, and others impossible.
    fn is_wrong_under(self, house: Hearts) -> bool {
        match self {
            _ if self.decision() == Decision::Trump => house.turned_up() > 1,
            Self::NoForcedRuff => house.follow == Follow::Trump,
            Self::LeaderNeverChanges => house.lead == Lead::Winner,
            Self::LeaderNotReset(Some(seat)) => seat.index() < house.seats(),
            Self::AceScoresOne => !matches!(house.points, Points::Tricks | Points::Ordinary),
            Self::OrdinaryScoring => house.points != Points::Ordinary,
            _ => true,
        }
    }

    #[inline(never)]
    const fn entry(self) -> (&'static str, Decision) {
        match self {
            Self::LeadIgnoresTrump => ("lead-ignores-trump", Decision::Lead),
            Self::LeadTieLowSuit => ("lead-tie-low-suit", Decision::Lead),
            Self::LeadTrumpFirst => ("lead-trump-first", Decision::Lead),
            Self::TrumpLastCard => ("trump-last-card", Decision::Trump),
            Self::TrumpFirstCard => ("trump-first-card", Decision::Trump),
            Self::TrumpBySuit => ("trump-by-suit", Decision::Trump),
            Self::TrumpTieLowSuit => ("trump-tie-low-suit", Decision::Trump),
            Self::FollowsPreviousCard => ("follows-previous-card", Decision::Follow),
            Self::NoForcedRuff => ("no-forced-ruff", Decision::Ruff),
            Self::DiscardTieLowSuit => ("discard-tie-low-suit", Decision::Discard),
            Self::DiscardCanWin => ("discard-can-win", Decision::PlainWinner),
            Self::LastTrumpWins { .. } => ("last-trump-wins", Decision::TrumpedWinner),
            Self::RanksByAscii => ("ranks-by-ascii", Decision::Order),
            Self::FirstCardToDealer => ("first-card-to-dealer", Decision::Deal),
            Self::DealerLeads => ("dealer-leads", Decision::FirstLeader),
            Self::LeaderNeverChanges => ("leader-never-changes", Decision::NextLeader),
            Self::LeaderNotReset(_) => ("leader-not-reset", Decision::FirstLeader),
            Self::ScoresNotReset => ("scores-not-reset", Decision::Reset),
            Self::DealerPrintedLast => ("dealer-printed-last", Decision::Print),
            Self::AceScoresOne => ("ace-scores-one", Decision::Points),
            Self::OrdinaryScoring => ("ordinary-scoring", Decision::Points),
            Self::JokersByLetter => ("jokers-by-letter", Decision::Order),
            Self::SuitsReversed => ("suits-reversed", Decision::Ties),
        }
    }

    /// Its public name, which its variants share.
    pub const fn id(self) -> &'static str {
        self.entry().0
    }

    /// The decision that it gets wrong.
    pub const fn decision(self) -> Decision {
        self.entry().1
    }

    /// Whether it and a `later` one of the catalogue make a program that no single mistake does.
    pub fn combines_with(self, later: Self) -> bool {
        // Moving the deal and the lead one seat back only renumbers the seats.
        let is_printed_last = (self, later) == (Self::FirstCardToDealer, Self::DealerLeads);
        self.decision() != later.decision() && !is_printed_last
    }

    /// What a program with it does.
    pub fn message(self) -> Message {
        let message = Message::of("mistake.", self.id());
        match self {
            Self::LastTrumpWins { even_if_led } => {
                let variant = if even_if_led { "always" } else { "unless-led" };
                message.with("when", Message::of("variant.", variant))
            }
            Self::LeaderNotReset(Some(seat)) => {
                let variant = if seat.index() == 0 { "dealer" } else { "seat" };
                message.with("who", Message::of("variant.", variant).with("places", seat.index()))
            }
            Self::LeaderNotReset(None) => message.with("who", Message::new("variant.last-winner")),
            _ => message,
        }
    }

    /// The name of the rule that it breaks.
    #[inline(never)]
    pub fn topic(self) -> &'static str {
        match self.decision() {
            Decision::Lead => "lead",
            Decision::Trump => "trump",
            Decision::Follow => "follow",
            Decision::Ties => "suits",
            Decision::Ruff => "ruff",
            Decision::Discard => "discard",
            Decision::PlainWinner | Decision::TrumpedWinner => "winner",
            Decision::Order if self == Self::JokersByLetter => "jokers",
            Decision::Order => "order",
            Decision::Deal => "deal",
            Decision::FirstLeader | Decision::NextLeader => "leader",
            Decision::Reset => "reset",
            Decision::Print => "print",
            Decision::Points => "score",
        }
    }
}
