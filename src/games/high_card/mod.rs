//! High Card, a Chinese programming exercise.

mod rules;
mod wording;

use super::{Scores, Seat};

/// High Card: four players, 54 cards, no trump, and the highest card takes the round.
#[derive(Clone, Copy, Debug)]
pub struct HighCard;

impl HighCard {
    /// The players, before the draw for seats.
    pub const PLAYERS: [&str; 4] = ["甲", "乙", "丙", "丁"];
    /// The partnerships of the team form.
    pub const TEAMS: [[Seat; 2]; 2] = [[Seat::new(0), Seat::new(2)], [Seat::new(1), Seat::new(3)]];

    /// What a team scores.
    pub const fn team_score([one, other]: [Seat; 2], scores: Scores) -> u16 {
        scores.of(one) + scores.of(other)
    }
}
