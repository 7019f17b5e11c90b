//! What a record says of a deal besides its cards, and the sentences that tell it.

use strum::IntoStaticStr;

use super::{Auction, Bridge, Contract};
use crate::games::{Compass, Rules, Scores, Seat};
use crate::{Arg, Message};

/// Which sides are vulnerable. The names are PBN's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[allow(missing_docs)]
pub enum Vulnerable {
    None,
    NS,
    EW,
    All,
}

/// One board. A record may leave out any part of it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Board {
    /// Its number, which may be any text.
    pub number: String,
    /// Which sides are vulnerable.
    pub vulnerable: Option<Vulnerable>,
    /// The dealer and the calls.
    pub auction: Auction,
    /// The contract.
    pub contract: Option<Contract>,
    /// Whether all four passed, so that there is no contract.
    pub is_passed_out: bool,
    /// The tricks that declarer's side ended with.
    pub result: Option<u16>,
}

impl Vulnerable {
    /// Its name.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether a seat's side is.
    pub fn includes(self, seat: Seat) -> bool {
        self as usize >> (seat.index() % 2) & 1 == 1
    }
}

impl Board {
    /// The scores that the result gives, out of so many `tricks`.
    pub fn scores(&self, tricks: usize) -> Option<Scores> {
        let (contract, made, mut scores) = (self.contract?, self.result?, Scores::default());
        Bridge.credit(&mut scores, contract.declarer, made);
        Bridge.credit(&mut scores, contract.leader(), (tricks as u16).checked_sub(made)?);
        Some(scores)
    }

    /// The contract as PBN writes it, such as `4SX` or `Pass`, if it is known.
    pub fn contract_name(&self) -> Option<String> {
        let passed = self.is_passed_out.then(|| "Pass".into());
        self.contract.map(|contract| contract.to_string()).or(passed)
    }

    /// Its number, as a heading.
    pub fn title(&self) -> Option<Message> {
        (!self.number.is_empty()).then(|| Message::new("board").with("number", &*self.number))
    }

    /// The dealer and the vulnerability, as far as they are known.
    pub fn conditions(&self, call: &dyn Fn(Seat) -> Arg) -> Vec<Message> {
        let dealer =
            self.auction.dealer.map(|it| Message::new("board.dealer").with("seat", call(it)));
        let vulnerable = self.vulnerable.map(|it| Message::of("board.vulnerable.", it.name()));
        dealer.into_iter().chain(vulnerable).collect()
    }

    /// What call number `index` says.
    pub fn call(&self, index: usize, call: &dyn Fn(Seat) -> Arg) -> Vec<Message> {
        let said = &self.auction.calls()[index];
        let made = Message::of("call.", said.call.kind()).with("call", said.call.words());
        let alert = said.alert.as_deref().map(|words| match words {
            "" => Message::new("call.alerted"),
            words => Message::new("call.explained").with("words", words),
        });
        [made.with("seat", call(self.auction.caller(index)))].into_iter().chain(alert).collect()
    }

    /// What the contract asks, or why there is none. An end position has only its `tricks` left.
    pub fn task(&self, tricks: usize, call: &dyn Fn(Seat) -> Arg) -> Message {
        let Some(contract) = self.contract else {
            return Message::of(
                "contract.",
                if self.is_passed_out { "passed-out" } else { "none" },
            );
        };
        let trump = match contract.bid.trump.0 {
            Some(suit) => {
                Message::new("contract.trump").with("trump", Message::of("suit.", suit.name()))
            }
            None => Message::new("contract.no-trump"),
        };
        Message::of("contract.", if tricks == Bridge.hand_size() { "set" } else { "ending" })
            .with("contract", contract.words())
            .with("seat", call(contract.declarer))
            .with("target", contract.target())
            .with("trump", trump)
    }

    /// Declarer's tricks less those needed, if these are the `scores` of all thirteen.
    fn margin(&self, scores: Scores) -> Option<i16> {
        let contract = self.contract?;
        let made = scores.of(contract.declarer);
        let is_whole = usize::from(made + scores.of(contract.leader())) == Bridge.hand_size();
        is_whole.then(|| made as i16 - contract.target() as i16)
    }

    /// Whether the contract is made, if these are the `scores` of all thirteen tricks.
    pub fn verdict(&self, scores: Scores) -> Option<Message> {
        let margin = self.margin(scores)?;
        let outcome = match margin {
            ..0 => "down",
            0 => "made",
            1.. => "over",
        };
        Some(Message::of("result.", outcome).with("by", margin.unsigned_abs()))
    }

    /// The contract and its declarer in a few words, or why there is none.
    pub fn label(&self) -> Message {
        match self.contract {
            Some(contract) => Message::new("label.contract")
                .with("contract", contract.words())
                .with("seat", Compass::role(contract.declarer)),
            None => Message::of("label.", if self.is_passed_out { "passed-out" } else { "deal" }),
        }
    }

    /// Its number, contract and result, as short as a score card has them: `4♠ S +1`.
    pub fn summary(&self, scores: Scores) -> Message {
        let result = match self.margin(scores) {
            Some(0) => "=".into(),
            Some(margin) => {
                format!("{}{}", if margin < 0 { "−" } else { "+" }, margin.unsigned_abs())
            }
            None => String::new(),
        };
        let label = match self.contract {
            Some(contract) => Message::new("label.result")
                .with("contract", contract.words())
                .with("seat", Compass::letter(contract.declarer))
                .with("result", result),
            None => self.label(),
        };
        match self.title() {
            Some(title) => Message::new("label.board").with("board", title).with("label", label),
            None => label,
        }
    }
}
