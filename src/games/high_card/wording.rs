use super::HighCard;
use crate::cards::{Card, CardSet, Deck, Suit, random};
use crate::games::{Game, Rules, Scores, Seat, WinReason};
use crate::{Arg, Message};

const JOKERS: u8 = 13;

/// The rank whose value `glyphs` start with, and how many of them it takes.
#[inline(always)]
fn rank(glyphs: &[u8]) -> Option<(u8, usize)> {
    match *glyphs {
        [b'2', b'0', ..] => Some((JOKERS, 2)),
        [b'1', digit @ b'0'..=b'3', ..] => Some((digit - b'0' + 9, 2)),
        [digit @ b'1'..=b'9', ..] => Some((digit - b'1', 1)),
        _ => None,
    }
}

#[inline(always)]
fn card(rank: u8, suit: u8) -> Option<Card> {
    let order = match (rank, suit.to_ascii_uppercase()) {
        (JOKERS, b'Q') => 0,
        (JOKERS, b'K') => 1,
        (JOKERS, _) => return None,
        (_, letter @ b'A'..=b'D') => letter - b'A',
        (_, sign) => {
            let suit = Suit::of_glyph(sign)?;
            HighCard.pack().suits.iter().position(|&known| known == suit)? as u8
        }
    };
    Some(Card::new(rank, order))
}

impl Game for HighCard {
    fn name(&self) -> &'static str {
        "high-card"
    }

    /// Value and suit, either way round.
    #[inline(always)]
    fn spell(&self, glyphs: &[u8]) -> Option<(Card, usize)> {
        let (&first, rest) = glyphs.split_first()?;
        let ((rank, digits), suit) = match rank(glyphs) {
            Some(rank) => (rank, *glyphs.get(rank.1)?),
            None => (rank(rest)?, first),
        };
        Some((card(rank, suit)?, digits + 1))
    }

    fn titles(&self) -> &'static [&'static str] {
        &["比大小"]
    }

    fn has_free_play(&self) -> bool {
        true
    }

    fn keywords(&self) -> &'static [&'static str] {
        &["High Card", "大小王", "54张", "54 张", "54 cards"]
    }

    fn prints_spelling(&self) -> bool {
        true
    }

    fn score_width(&self) -> usize {
        4
    }

    fn is_played_at_random(&self) -> bool {
        true
    }

    fn players(&self) -> &'static [&'static str] {
        &Self::PLAYERS
    }

    fn draw_seats(&self, seed: u64, deck: &Deck) -> Vec<&'static str> {
        let key = deck.iter().fold(seed, |key, card| random::derive(key, card.index() as u64));
        let mut lots = [Card::default(); Deck::CAPACITY];
        random::shuffle(&mut lots, self.seats(), key);
        lots[..self.seats()].iter().map(|lot| Self::PLAYERS[lot.index()]).collect()
    }

    fn win_wording(&self, reason: WinReason, card: Card, _trumps: CardSet) -> &'static str {
        if reason == WinReason::Tie && card.rank() == JOKERS { "jokers" } else { reason.name() }
    }

    fn gain(&self, _scoring: CardSet) -> Option<Message> {
        Some(Message::new("gain.all"))
    }

    /// Every card scores, and there is room only for those that won.
    fn trophies(&self, winner: Card, _scoring: CardSet) -> CardSet {
        winner.into()
    }

    /// Equal totals share the win.
    fn winners(&self, scores: Scores) -> Vec<Seat> {
        let best = Seat::all(self.seats()).map(|seat| scores.of(seat)).max();
        Seat::all(self.seats()).filter(|&seat| Some(scores.of(seat)) == best).collect()
    }

    fn ending(&self, scores: Scores, call: &dyn Fn(Seat) -> Arg) -> Vec<Message> {
        let winners = self.winners(scores);
        let code = if winners.len() == 1 { "end.winner" } else { "end.shared" };
        let seats = Arg::list(winners.iter().map(|&seat| call(seat)));
        vec![
            Message::new(code).with("seats", seats).with("points", scores.of(winners[0])),
            crate::games::game::partnerships(scores, call),
            Message::new("end.rounds"),
        ]
    }
}
