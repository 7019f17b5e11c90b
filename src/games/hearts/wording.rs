use super::{Follow, Hearts, Players, Points};
use crate::cards::{Card, CardSet, Suit};
use crate::games::{Duty, Game, HouseRules, Position, Rule, Scores, Seat, WinReason};
use crate::{Arg, Message};

/// The rank that `glyphs` start with, and how many of them it takes.
#[inline(always)]
fn rank(glyphs: &[u8]) -> Option<(u8, usize)> {
    Some(match glyphs.first()?.to_ascii_uppercase() {
        b'1' if glyphs.get(1) == Some(&b'0') => (8, 2),
        digit @ b'2'..=b'9' => (digit - b'2', 1),
        b'T' => (8, 1),
        b'J' => (9, 1),
        b'Q' => (10, 1),
        b'K' => (11, 1),
        b'A' => (12, 1),
        _ => return None,
    })
}

#[inline(always)]
fn suit(glyph: &u8) -> Option<Suit> {
    match glyph.to_ascii_uppercase() {
        b'C' => Some(Suit::Clubs),
        b'D' => Some(Suit::Diamonds),
        b'H' => Some(Suit::Hearts),
        b'S' => Some(Suit::Spades),
        sign => Suit::of_glyph(sign),
    }
}

impl Game for Hearts {
    fn name(&self) -> &'static str {
        "hearts"
    }

    /// Rank and suit, either way round. No rank looks like a suit, so cards need no blanks.
    #[inline(always)]
    fn spell(&self, glyphs: &[u8]) -> Option<(Card, usize)> {
        let (first, rest) = glyphs.split_first()?;
        let ((rank, digits), suit) = match suit(first) {
            Some(suit) => (rank(rest)?, suit),
            None => rank(glyphs).and_then(|rank| Some((rank, suit(glyphs.get(rank.1)?)?)))?,
        };
        Some((Card::new(rank, suit as u8), digits + 1))
    }

    fn titles(&self) -> &'static [&'static str] {
        &["UVa 181", "Hearts (UVa 181)", "红心", "♥"]
    }

    fn has_judge(&self) -> bool {
        *self == Self::UVA
    }

    fn role(&self, seat: Seat) -> Message {
        Message::of("seat.", self.roles()[seat.index()].name())
    }

    fn duty_wording(&self, duty: Duty, Position { trumps, .. }: Position) -> &'static str {
        // Without a duty to trump, a discard does not show that the seat has no trump.
        let could_owe_trump = self.follow == Follow::Trump && !trumps.is_empty();
        if duty == Duty::Discard && !could_owe_trump { "void" } else { duty.name() }
    }

    fn win_wording(&self, reason: WinReason, _card: Card, trumps: CardSet) -> &'static str {
        if trumps.is_empty() { "no-trump" } else { reason.name() }
    }

    fn gain(&self, scoring: CardSet) -> Option<Message> {
        Some(match self.points {
            Points::Tricks => Message::new("gain.trick"),
            _ if !scoring.is_empty() => Message::counted("gain", scoring.len()),
            Points::Ordinary => Message::new("gain.nothing"),
            _ => Message::new("gain.none").with("suit", self.scoring_suit()),
        })
    }

    fn trophies(&self, winner: Card, scoring: CardSet) -> CardSet {
        if self.points == Points::Tricks { winner.into() } else { scoring }
    }

    fn ending(&self, scores: Scores, call: &dyn Fn(Seat) -> Arg) -> Vec<Message> {
        let mut say = vec![match self.points {
            Points::Tricks => Message::new("end.tricks"),
            Points::Ordinary => Message::new("end.ordinary"),
            _ => Message::new("end.suit").with("suit", self.scoring_suit()),
        }];
        if (self.players, self.points) == (Players::Four, Points::Tricks) {
            say.push(crate::games::game::partnerships(scores, call));
        }
        say
    }

    fn scoring(&self) -> Message {
        self.rules().describe("rule.", Self::POINTS)
    }

    fn rule_list(&self) -> &'static [Rule] {
        &Self::RULES
    }

    fn rules(&self) -> HouseRules {
        (*self).into()
    }

    fn presets(&self) -> Vec<(&'static str, HouseRules)> {
        vec![("uva", Self::UVA.into()), ("whist", Self::WHIST.into())]
    }
}

impl Hearts {
    fn scoring_suit(self) -> Message {
        let suit = match self.points {
            Points::Clubs => Suit::Clubs,
            Points::Diamonds => Suit::Diamonds,
            Points::Spades => Suit::Spades,
            _ => Suit::Hearts,
        };
        Message::of("suit.", suit.name())
    }
}
