use strum::IntoStaticStr;

use super::{Hearts, Players};
use crate::games::Seat;

/// A seat's place relative to the dealer. Write-ups number the seats in many ways, but agree on this.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[allow(missing_docs)]
pub enum Role {
    Dealer,
    Left,
    SecondLeft,
    Opposite,
    SecondRight,
    Right,
}

impl Role {
    /// Its public name.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl Hearts {
    /// Each seat's role.
    pub const fn roles(self) -> &'static [Role] {
        use Role::*;
        match self.players {
            Players::Five => &[Dealer, Left, SecondLeft, SecondRight, Right],
            Players::Four => &[Dealer, Left, Opposite, Right],
            Players::Three => &[Dealer, Left, Right],
        }
    }

    /// The seat that has a role, if this table has one.
    pub fn seat(self, role: Role) -> Option<Seat> {
        self.roles().iter().position(|&known| known == role).map(Seat::new)
    }
}
