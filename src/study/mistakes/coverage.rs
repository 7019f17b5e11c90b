//! The situations that test input should put a program in.

use super::{Mistake, Program};
use crate::cards::{Pack, Suit};
use crate::games::hearts::Follow;
use crate::games::{Duty, Rules, Seat, Setup, Variant, WinReason};
use crate::play::{Reason, Replay, TrickRecord};

/// How many decks should have each situation.
const TIMES: usize = 5;

#[derive(Clone, Copy)]
enum Situation {
    /// The mistake at this place in the catalogue changes the answer.
    Shows(usize),
    Play(Reason),
    Win(WinReason),
    /// A trump beats an earlier one, or fails to.
    SecondRuff {
        wins: bool,
    },
    /// The turned-up cards are equal in rank, with the higher suit first or last.
    TrumpTie {
        first: bool,
    },
    /// The turned-up cards give another trump if their ranks are compared as characters.
    TrumpByLetters,
    HeartsTrump,
    HeartTurnedUp,
    /// A score fills its field, and touches the one before.
    TouchingScore,
}

/// The situations that are wanted, each with how many more times.
#[derive(Default)]
pub(super) struct Coverage(Vec<(Situation, usize)>);

impl Coverage {
    pub fn new(game: Variant) -> Self {
        use Situation::*;
        let wanted: &[_] = match game {
            Variant::Hearts(_) => &[
                Play(Reason::LeadTieTrump),
                Play(Reason::LeadTieSuit),
                Play(Reason::DiscardTie),
                Win(WinReason::LedSuit),
                Win(WinReason::OnlyTrump),
                Win(WinReason::HighestTrump),
                SecondRuff { wins: true },
                SecondRuff { wins: false },
                TrumpTie { first: true },
                TrumpTie { first: false },
                TrumpByLetters,
                HeartsTrump,
                HeartTurnedUp,
                TouchingScore,
            ],
            Variant::HighCard => &[Win(WinReason::Tie)],
            _ => &[],
        };
        let can_arise = |situation: &Situation| match situation {
            TrumpTie { .. } | TrumpByLetters => game.turned_up() > 1,
            // With fewer players, one of them seldom takes everything.
            TouchingScore => game.most_points() >= 100 && game.seats() == Seat::MAX,
            SecondRuff { .. } => game.house().is_some_and(|house| house.follow == Follow::Trump),
            _ => true,
        };
        let all = wanted
            .iter()
            .copied()
            .filter(can_arise)
            .chain((0..Mistake::all(game).len()).map(Shows));
        Self(all.map(|situation| (situation, TIMES)).collect::<Vec<_>>())
    }

    pub fn is_complete(&self) -> bool {
        self.0.is_empty()
    }

    /// What is still wanted once `setup` follows the decks that `singles` have played, and how
    /// many of the wanted situations it has.
    pub fn after(&self, game: Variant, setup: &Setup, singles: &[Program]) -> (Self, usize) {
        let (replay, right) = Program::correct(game).replay(setup);
        let (mut wanted, mut gain) = (Vec::new(), 0);
        for &(situation, times) in &self.0 {
            let arises = usize::from(match situation {
                Situation::Shows(index) => singles[index].answer(setup) != right,
                _ => situation.arises(setup, &replay),
            });
            gain += arises;
            if times > arises {
                wanted.push((situation, times - arises));
            }
        }
        (Self(wanted), gain)
    }
}

impl Situation {
    fn arises(self, setup: &Setup, replay: &Replay) -> bool {
        let [one, other] = [setup.turned_up.first(), setup.turned_up.last()]
            .map(|card| card.copied().unwrap_or_default());
        let (hearts, trumps) =
            (Pack::STANDARD.of_suit(Suit::Hearts), setup.trump.cards(&Pack::STANDARD));
        match self {
            Self::TrumpTie { first } => one.rank() == other.rank() && (one > other) == first,
            Self::TrumpByLetters => {
                let program = Program::correct(Variant::HEARTS).with(Mistake::RanksByAscii);
                program.trump(&[one, other]).is_some_and(|card| !trumps.contains(card))
            }
            Self::HeartsTrump => !(trumps & hearts).is_empty(),
            Self::HeartTurnedUp => hearts.contains(one) || hearts.contains(other),
            Self::TouchingScore => {
                Seat::all(Seat::MAX).skip(1).any(|seat| replay.scores().of(seat) >= 100)
            }
            _ => replay.tricks.iter().any(|trick| self.arises_in(trick)),
        }
    }

    fn arises_in(self, trick: &TrickRecord) -> bool {
        let mut ruffs = 0;
        trick.plays.iter().any(|play| {
            let is_ruff = play.duty == Duty::Ruff;
            ruffs += usize::from(is_ruff);
            match self {
                Self::Play(reason) => play.reason == reason,
                Self::Win(reason) => trick.reason == reason,
                Self::SecondRuff { wins } => {
                    is_ruff && ruffs > 1 && (play.winning == play.card) == wins
                }
                _ => false,
            }
        })
    }
}
