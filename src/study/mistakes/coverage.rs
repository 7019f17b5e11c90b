//! The situations that test input should put a program in.

use super::{Mistake, Program};
use crate::cards::{CardSet, Suit};
use crate::games::{GameKind, Seat};
use crate::play::{Duty, Reason, Replay, Setup, WinReason};

/// How many decks should have each situation.
const TIMES: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Situation {
    /// A mistake changes the answer.
    Shows(Mistake),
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
    HeartsTrump,
    HeartTurnedUp,
    /// A score fills its field, and touches the one before.
    TouchingScore,
}

/// The situations that are still wanted, each as often as it is.
#[derive(Default)]
pub(super) struct Coverage(Vec<Situation>);

impl Coverage {
    pub fn new(game: GameKind) -> Self {
        use Situation::*;
        let mut wanted = match game {
            GameKind::Hearts => vec![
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
                HeartsTrump,
                HeartTurnedUp,
                TouchingScore,
            ],
            GameKind::HighCard => vec![Win(WinReason::Tie)],
        };
        wanted.extend(Mistake::all(game).iter().copied().map(Shows));
        Self(wanted.repeat(TIMES))
    }

    pub fn is_complete(&self) -> bool {
        self.0.is_empty()
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// What is still wanted once `setup` follows the decks that `singles` have played.
    pub fn after(&self, setup: &Setup, singles: &[Program]) -> Self {
        let (replay, _) = Program::correct(setup.game).replay(setup);
        let mut wanted = self.0.clone();
        let mut tried = Vec::new();
        wanted.retain(|&situation| {
            let is_new = !tried.contains(&situation);
            tried.push(situation);
            !(is_new && situation.arises(setup, &replay, singles))
        });
        Self(wanted)
    }
}

impl Situation {
    fn arises(self, setup: &Setup, replay: &Replay, singles: &[Program]) -> bool {
        let [one, other] = replay.deal.leftover;
        let hearts = setup.game.pack().of_suit(Suit::Hearts);
        match self {
            Self::Shows(mistake) => {
                let right = Program::correct(setup.game).printed(replay.scores());
                let program = singles.iter().find(|program| program.mistakes().eq([mistake]));
                program.is_some_and(|program| program.answer(setup) != right)
            }
            Self::Play(reason) => replay.plays().any(|play| play.reason == reason),
            Self::Win(reason) => replay.tricks.iter().any(|trick| trick.reason == reason),
            Self::SecondRuff { wins } => replay.tricks.iter().any(|trick| {
                let ruffs = trick.plays.iter().filter(|play| play.duty == Duty::Ruff);
                ruffs.skip(1).any(|play| (play.winning == play.card) == wins)
            }),
            Self::TrumpTie { first } => one.rank() == other.rank() && (one > other) == first,
            Self::HeartsTrump => !(replay.trumps & hearts).is_empty(),
            Self::HeartTurnedUp => !(CardSet::from_iter([one, other]) & hearts).is_empty(),
            Self::TouchingScore => {
                Seat::all(Seat::MAX).skip(1).any(|seat| replay.scores().of(seat) >= 100)
            }
        }
    }
}
