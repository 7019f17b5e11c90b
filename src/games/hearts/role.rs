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

    /// The role that a label names, given in lower case with no blanks or punctuation.
    pub fn called(label: &str) -> Option<Self> {
        const LABELS: [(Role, &str); 6] = [
            (Role::Dealer, "dealer 庄家 莊家 庄 发牌人 发牌者"),
            (Role::Left, "left dealersleft leftofdealer 庄家左一 左一 下家 庄家下家"),
            (Role::SecondLeft, "secondleft 2ndleft dealerssecondleft 庄家左二 左二"),
            (Role::Opposite, "opposite across 庄家对家 对家"),
            (Role::SecondRight, "secondright 2ndright dealerssecondright 庄家右二 右二"),
            (Role::Right, "right dealersright rightofdealer 庄家右一 右一 上家 庄家上家"),
        ];
        let is_called = |labels: &str| labels.split(' ').any(|known| known == label);
        LABELS.into_iter().find(|(_, labels)| is_called(labels)).map(|(role, _)| role)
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
