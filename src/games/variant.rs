use std::fmt;
use std::ops::{Deref, Index, IndexMut};
use std::str::FromStr;

use super::hearts::Players;
use super::{Game, Hearts, HighCard};
use crate::{Error, Message};

/// One of the games that the product plays, under some rules. It dereferences to its [`Game`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    /// Hearts, as UVa 181 has it or under house rules.
    Hearts(Hearts),
    /// High Card, which has no house rules.
    HighCard,
}

/// Work on many games, which is worth compiling for the very game that it is given.
pub trait Job {
    /// Does the work. It should be inlined, so that what is constant in `game` folds away.
    fn run<G: Game + Copy>(self, game: G);
}

impl Variant {
    /// Hearts as UVa 181 has it.
    pub const HEARTS: Self = Self::Hearts(Hearts::UVA);
    /// Every game, under its usual rules.
    pub const ALL: [Self; 2] = [Self::HEARTS, Self::HighCard];

    /// The same game under `rules`, if it can be played so.
    pub fn under(self, rules: Hearts) -> Result<Self, Error> {
        match self {
            Self::Hearts(_) => Ok(Self::Hearts(rules)),
            _ if rules == Hearts::UVA => Ok(self),
            _ => Err(Message::new("no-house-rules").into()),
        }
    }

    /// The rules in force, if it is a game that has house rules.
    pub const fn house(self) -> Option<Hearts> {
        match self {
            Self::Hearts(rules) => Some(rules),
            Self::HighCard => None,
        }
    }

    /// The same game, as a value of its own.
    pub fn boxed(self) -> Box<dyn Game> {
        match self {
            Self::Hearts(rules) => Box::new(rules),
            Self::HighCard => Box::new(HighCard),
        }
    }

    /// Runs the copy of `job` that the compiler has made for this game. There is one for UVa 181,
    /// and one for each size of table under other rules.
    pub fn specialise(self, job: impl Job) {
        let Self::Hearts(rules) = self else { return apart(job, || HighCard) };
        match rules.players {
            _ if rules == Hearts::UVA => apart(job, || Hearts::UVA),
            Players::Five => apart(job, || Hearts { players: Players::Five, ..rules }),
            Players::Four => apart(job, || Hearts { players: Players::Four, ..rules }),
            Players::Three => apart(job, || Hearts { players: Players::Three, ..rules }),
        }
    }

    /// The same for a job that only the cards matter to, which needs fewer copies.
    pub fn specialise_by_pack(self, job: impl Job) {
        match self {
            Self::Hearts(rules) => apart(job, || rules),
            Self::HighCard => apart(job, || HighCard),
        }
    }

    const fn place(self) -> usize {
        match self {
            Self::Hearts(_) => 0,
            Self::HighCard => 1,
        }
    }
}

/// Each copy of a job gets a function, and so the registers, to itself.
#[inline(never)]
fn apart<G: Game + Copy>(job: impl Job, game: impl FnOnce() -> G) {
    job.run(game());
}

impl Default for Variant {
    fn default() -> Self {
        Self::HEARTS
    }
}

impl Deref for Variant {
    type Target = dyn Game;

    #[inline(always)]
    fn deref(&self) -> &Self::Target {
        match self {
            Self::Hearts(rules) => rules,
            Self::HighCard => &HighCard,
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Variant {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let named = Self::ALL.into_iter().find(|game| game.name() == text);
        named.ok_or_else(|| Error::bad_option("game", text))
    }
}

/// One value for each game, whatever its rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ByGame<T>(pub [T; Variant::ALL.len()]);

impl<T> ByGame<T> {
    /// Asks `value` about each game.
    #[inline(always)]
    pub fn from_fn(value: impl FnMut(Variant) -> T) -> Self {
        Self(Variant::ALL.map(value))
    }
}

impl<T> Index<Variant> for ByGame<T> {
    type Output = T;
    fn index(&self, game: Variant) -> &T {
        &self.0[game.place()]
    }
}

impl<T> IndexMut<Variant> for ByGame<T> {
    fn index_mut(&mut self, game: Variant) -> &mut T {
        &mut self.0[game.place()]
    }
}
