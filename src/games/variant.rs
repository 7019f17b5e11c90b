use std::fmt;
use std::ops::{Deref, Index, IndexMut};
use std::str::FromStr;

use super::hearts::Players;
use super::{Bridge, Game, Hearts, HighCard, HouseRules, OrdinaryHearts, Rule};
use crate::{Error, Message};

/// The house rules of every game.
pub(super) const RULES: [Rule; 6] = {
    let ([players, follow, lead, points], [breaks, first_trick]) =
        (Hearts::RULES, OrdinaryHearts::RULES);
    [players, follow, lead, points, breaks, first_trick]
};

/// One of the games that the product plays, under some rules. It dereferences to its [`Game`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    /// Hearts, as UVa 181 has it or under house rules.
    Hearts(Hearts),
    /// High Card, which has no house rules.
    HighCard,
    /// The four-player Hearts that most people mean.
    OrdinaryHearts(OrdinaryHearts),
    /// Bridge.
    Bridge,
}

/// Work on many games, which is worth compiling for the very game that it is given.
pub trait Job {
    /// Does the work. It should be inlined, so that what is constant in `game` folds away.
    fn run<G: Game + Copy>(self, game: G);
}

impl Variant {
    /// Hearts as UVa 181 has it.
    pub const HEARTS: Self = Self::Hearts(Hearts::UVA);
    /// Ordinary Hearts under its usual rules.
    pub const ORDINARY_HEARTS: Self = Self::OrdinaryHearts(OrdinaryHearts::USUAL);
    /// The games that a text can be without naming one: one for each pack.
    pub const ALL: [Self; 2] = [Self::HEARTS, Self::HighCard];
    /// Every game, under its usual rules.
    pub const NAMED: [Self; 4] =
        [Self::HEARTS, Self::HighCard, Self::ORDINARY_HEARTS, Self::Bridge];

    /// The same game under `rules`, if they are all its own.
    pub fn under(self, rules: impl Into<HouseRules>) -> Result<Self, Error> {
        let rules = rules.into();
        if let Some(rule) = rules.changes().find(|rule| !self.rule_list().contains(rule)) {
            return Err(Message::new("no-house-rules").with("name", rule.name).into());
        }
        Ok(match self {
            Self::Hearts(_) => Self::Hearts(rules.into()),
            Self::OrdinaryHearts(_) => Self::OrdinaryHearts(rules.into()),
            Self::HighCard | Self::Bridge => self,
        })
    }

    /// UVa 181's game with its house rules, if it is that.
    pub const fn house(self) -> Option<Hearts> {
        match self {
            Self::Hearts(rules) => Some(rules),
            _ => None,
        }
    }

    /// The same game, as a value of its own.
    pub fn boxed(self) -> Box<dyn Game> {
        match self {
            Self::Hearts(rules) => Box::new(rules),
            Self::HighCard => Box::new(HighCard),
            Self::OrdinaryHearts(rules) => Box::new(rules),
            Self::Bridge => Box::new(Bridge),
        }
    }

    /// Runs the copy of `job` that the compiler has made for this game. There is one for UVa 181,
    /// and one for each size of table under other rules.
    pub fn specialise(self, job: impl Job) {
        let Self::Hearts(rules) = self else { return self.specialise_by_game(job) };
        match rules.players {
            _ if rules == Hearts::UVA => apart(job, || Hearts::UVA),
            Players::Five => apart(job, || Hearts { players: Players::Five, ..rules }),
            Players::Four => apart(job, || Hearts { players: Players::Four, ..rules }),
            Players::Three => apart(job, || Hearts { players: Players::Three, ..rules }),
        }
    }

    /// The same with just one copy for each game, whatever its rules.
    pub fn specialise_by_game(self, job: impl Job) {
        match self {
            Self::Hearts(rules) => apart(job, || rules),
            Self::HighCard => apart(job, || HighCard),
            Self::OrdinaryHearts(rules) => apart(job, || rules),
            Self::Bridge => apart(job, || Bridge),
        }
    }

    /// The same for a job that only the cards matter to, which needs a copy for each pack.
    pub fn specialise_by_pack(self, job: impl Job) {
        match self {
            Self::HighCard => apart(job, || HighCard),
            _ => apart(job, || Hearts::UVA),
        }
    }

    const fn place(self) -> usize {
        match self {
            Self::HighCard => 1,
            _ => 0,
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
            Self::OrdinaryHearts(rules) => rules,
            Self::Bridge => &Bridge,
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
        let named = Self::NAMED.into_iter().find(|game| game.name() == text);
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
