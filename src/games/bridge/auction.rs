//! Calls, the laws of the auction, and the contract that it comes to.

use std::fmt;

use super::is_same_side;
use crate::Message;
use crate::games::{Seat, Trump};

/// An offer to take six tricks and `level` more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Bid {
    pub level: u8,
    pub trump: Trump,
}

/// What a player may say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Call {
    Pass,
    Double,
    Redouble,
    Bid(Bid),
}

/// A call as it was made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Said {
    /// The call.
    pub call: Call,
    /// Its explanation, if it was alerted. That may be empty.
    pub alert: Option<String>,
}

/// The last bid, and who plays it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contract {
    /// The bid.
    pub bid: Bid,
    /// 1 if it is doubled, and 2 if it is redoubled.
    pub doubles: usize,
    /// Whoever of that side first named its trump.
    pub declarer: Seat,
}

/// The calls so far. No method can add one that the laws forbid.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Auction {
    /// Who calls first, if that is known.
    pub dealer: Option<Seat>,
    calls: Vec<Said>,
}

impl Bid {
    /// The bid that a text starts with, such as `3NT`, `3n` or `4S`, and the rest of the text.
    pub fn read(text: &str) -> Option<(Self, &str)> {
        let level = text.get(..1)?.parse().ok().filter(|level| (1..=7).contains(level))?;
        let is =
            |name: &str| text.get(1..=name.len()).is_some_and(|it| it.eq_ignore_ascii_case(name));
        let (trump, end) = match () {
            () if is("NT") => (Trump(None), 3),
            () if is("N") => (Trump(None), 2),
            () => (Trump(Some(text.get(1..2)?.parse().ok()?)), 2),
        };
        Some((Self { level, trump }, &text[end..]))
    }

    /// Clubs are lowest, and no trump is highest.
    fn rank(self) -> (u8, u8) {
        (self.level, self.trump.0.map_or(4, |suit| suit as u8))
    }

    /// It in a sentence.
    pub fn words(self) -> Message {
        let strain = self.trump.0.map_or("NT", |suit| suit.symbol());
        Message::new("bid")
            .with("text", format!("{}{strain}", self.level))
            .with("suit", self.trump.name())
    }
}

impl Call {
    /// The call that a word names, as PBN and LIN write them.
    pub fn read(word: &str) -> Option<Self> {
        let is = |names: [&str; 2]| names.iter().any(|name| name.eq_ignore_ascii_case(word));
        match Bid::read(word) {
            Some((bid, "")) => Some(Self::Bid(bid)),
            _ if is(["Pass", "P"]) => Some(Self::Pass),
            _ if is(["X", "D"]) => Some(Self::Double),
            _ if is(["XX", "R"]) => Some(Self::Redouble),
            _ => None,
        }
    }

    /// The last word of its templates.
    pub const fn kind(self) -> &'static str {
        match self {
            Self::Pass => "pass",
            Self::Double => "double",
            Self::Redouble => "redouble",
            Self::Bid(_) => "bid",
        }
    }

    /// How it reads in a table of calls.
    pub fn words(self) -> Message {
        match self {
            Self::Bid(bid) => bid.words(),
            _ => Message::of("called.", self.kind()),
        }
    }
}

impl Contract {
    /// It in a sentence, such as `4♠X`.
    pub fn words(self) -> Message {
        Message::new("contract")
            .with("bid", self.bid.words())
            .with("doubles", &"XX"[..self.doubles])
    }

    /// How many tricks it needs.
    pub const fn target(self) -> u16 {
        6 + self.bid.level as u16
    }

    /// Who leads to the first trick.
    pub fn leader(self) -> Seat {
        self.declarer.left(1, 4)
    }

    /// Declarer's partner, whose hand is shown after that lead.
    pub fn dummy(self) -> Seat {
        super::partner(self.declarer)
    }
}

impl Auction {
    /// The calls, from the dealer's on.
    pub fn calls(&self) -> &[Said] {
        &self.calls
    }

    /// Who makes call number `index`.
    pub fn caller(&self, index: usize) -> Seat {
        self.dealer.unwrap_or_default().left(index % 4, 4)
    }

    /// Whether three passes have followed a call.
    pub fn is_over(&self) -> bool {
        matches!(&self.calls[..], [.., _, a, b, c] if [a, b, c].iter().all(|it| it.call == Call::Pass))
    }

    /// The contract as it stands.
    pub fn contract(&self) -> Option<Contract> {
        let bids = self.calls.iter().enumerate().filter_map(|(index, said)| match said.call {
            Call::Bid(bid) => Some((index, bid)),
            _ => None,
        });
        let (last, bid) = bids.clone().next_back()?;
        let mut own =
            bids.filter(|(index, other)| index % 2 == last % 2 && other.trump == bid.trump);
        let doubles = self.calls[last + 1..].iter().filter(|said| said.call != Call::Pass).count();
        Some(Contract { bid, doubles, declarer: self.caller(own.next()?.0) })
    }

    /// Adds the next player's call, or gives the law that forbids it.
    pub fn push(&mut self, call: Call) -> Result<(), Message> {
        let caller = self.caller(self.calls.len());
        let standing = (call != Call::Pass).then(|| self.contract()).flatten();
        let doubles_of = |is_own| {
            standing.filter(|it| is_same_side(it.declarer, caller) == is_own).map(|it| it.doubles)
        };
        let law = match call {
            _ if self.is_over() => "over",
            Call::Bid(bid) if standing.is_some_and(|it| it.bid.rank() >= bid.rank()) => "bid",
            Call::Double if doubles_of(false) != Some(0) => "double",
            Call::Redouble if doubles_of(true) != Some(1) => "redouble",
            _ => {
                self.calls.push(Said { call, alert: None });
                return Ok(());
            }
        };
        Err(Message::of("law.", law))
    }

    /// Adds the passes that end it.
    pub fn pass_out(&mut self) {
        while self.push(Call::Pass).is_ok() {}
    }

    /// Marks call number `index` as alerted, and adds to its explanation.
    pub fn alert(&mut self, index: usize, words: &str) {
        let Some(said) = self.calls.get_mut(index) else { return };
        let alert = said.alert.get_or_insert_default();
        for word in words.split_whitespace() {
            alert.extend([if alert.is_empty() { "" } else { " " }, word]);
        }
    }
}

/// As PBN writes it.
impl fmt::Display for Bid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.level, self.trump.0.map_or("NT", |suit| suit.name()))
    }
}

/// As PBN writes it.
impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Pass => f.write_str("Pass"),
            Self::Double => f.write_str("X"),
            Self::Redouble => f.write_str("XX"),
            Self::Bid(bid) => bid.fmt(f),
        }
    }
}

/// As PBN writes it, such as `4SX`.
impl fmt::Display for Contract {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.bid, &"XX"[..self.doubles])
    }
}
