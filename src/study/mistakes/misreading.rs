//! Rules that a program may get wrong all through a game, beyond the catalogue of known mistakes.
//!
//! There are too many of these to combine in pairs, so each is only ever tried alone.

use strum::{IntoStaticStr, VariantArray};

use super::{Area, Comparing, Dealing};
use crate::cards::{Card, CardSet, Suit};
use crate::games::{Hearts, HouseRules, Seat, Trick, Variant};
use crate::play::{Table, Taken};
use crate::{Arg, Message};

const TEN: u8 = 8;
const ACE: u8 = 12;

/// One rule, as a program has misread it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misreading {
    /// A house rule is passed over, and the game is played by these.
    Rules(Hearts),
    /// The cards are handed out in another way.
    Deal(Dealing),
    /// The trump comes from the cards at these places of the deck.
    TurnsUp(usize, usize),
    /// The trump is always this suit, or there is none.
    Trump(Option<Suit>),
    /// This seat leads the first trick.
    FirstLeader(Seat),
    /// The next lead goes to this player.
    Leads(Player),
    /// The points of a trick go to this player.
    Scores(Player),
    /// Both do.
    Wins(Player),
    /// Only so many tricks are played.
    Tricks(u8),
    /// Cards stay in the hand when they are played.
    KeepsCards,
    /// Once a trick has been trumped, every later one is searched for a trump.
    StaleTrumped,
    /// The best card of one trick has to be beaten in the next.
    StaleBest,
    /// The points of each trick include those of the tricks before it.
    StalePoints,
    /// A rank is read as another face value.
    Value {
        /// The rank.
        rank: u8,
        /// The value that it is given.
        value: u8,
        /// Whether it also scores that.
        scores: bool,
    },
    /// This rank and the one above it change places.
    SwapsRanks(u8),
    /// Each suit, lowest first, has this place in the order of suits.
    Suits([u8; 4]),
    /// The cards of a round of High Card are compared in this way.
    Compares(Comparing),
}

/// A player who may be taken for the winner of a trick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Player {
    /// The seat whose number is the winning card's index in the trick.
    Index,
    /// The same, where the seats are numbered from the dealer's left.
    IndexFromLeft,
    /// As far to the leader's right as the winner is to the left.
    Mirrored,
    /// Whoever led the trick.
    Leader,
    /// The leader's left.
    AfterLeader,
    /// The winner's left.
    AfterWinner,
    /// The winner's right.
    BeforeWinner,
    /// Whoever played last.
    Last,
    /// The dealer.
    Dealer,
}

/// What a program that forgets to reset its variables keeps from trick to trick.
#[derive(Default)]
pub(super) struct Leftovers {
    was_trumped: bool,
    best: Option<(bool, u8)>,
    points: u16,
}

impl Player {
    fn seat(self, trick: &Trick, taken: Taken) -> Seat {
        let seats = trick.cards().len();
        let index = trick.cards().iter().take_while(|&&card| card != taken.card).count();
        match self {
            Self::Index => Seat::new(index),
            Self::IndexFromLeft => Seat::new(index).left(1, seats),
            Self::Mirrored => trick.leader.left((seats - index) % seats, seats),
            Self::Leader => trick.leader,
            Self::AfterLeader => trick.leader.left(1, seats),
            Self::AfterWinner => taken.winner.left(1, seats),
            Self::BeforeWinner => taken.winner.left(seats - 1, seats),
            Self::Last => trick.leader.left(seats - 1, seats),
            Self::Dealer => Seat::new(0),
        }
    }
}

impl Misreading {
    /// Every misreading of a game, likeliest first.
    pub fn all(game: Variant) -> Vec<Self> {
        let Some(house) = game.house() else {
            return Comparing::VARIANTS.iter().copied().map(Self::Compares).collect();
        };
        let (size, tricks) = (game.pack().size, game.hand_size() as u8);
        let restored = game.rules().changes().filter(|&rule| rule != Hearts::PLAYERS);
        let usual = Hearts { players: house.players, ..Hearts::UVA };
        let others = restored
            .filter_map(|rule| game.rules().with(rule, rule.values[0]).map(Hearts::from))
            .chain([usual]);
        let mut all: Vec<_> = others.filter(|&rules| rules != house).map(Self::Rules).collect();
        all.extend(Seat::all(game.seats()).skip(2).map(Self::FirstLeader));
        for way in [Self::Wins, Self::Leads, Self::Scores] {
            all.extend(Player::VARIANTS.iter().copied().map(way));
        }
        all.extend(Dealing::all(game).map(Self::Deal));
        let places = [(size - 3, size - 2), (size - 3, size - 3), (0, 1), (0, 0)];
        all.extend(places.map(|(one, other)| Self::TurnsUp(one, other)));
        all.extend(Suit::ALL.map(Some).into_iter().chain([None]).map(Self::Trump));
        all.extend([Self::KeepsCards, Self::StaleTrumped, Self::StaleBest, Self::StalePoints]);
        all.extend((tricks / 2..tricks).rev().map(Self::Tricks));
        // A rank that is missing from a table, or converted as if it were a digit.
        for (rank, letter) in (TEN..).zip(*b"TJQKA") {
            for value in [0, 1, rank + 1, rank + 3, letter - b'0'] {
                all.extend([true, false].map(|scores| Self::Value { rank, value, scores }));
            }
        }
        all.extend((TEN..ACE).map(Self::SwapsRanks));
        let orders = (0..=u8::MAX).map(|digits| [6, 4, 2, 0].map(|shift| digits >> shift & 3));
        let is_order = |order: &[u8; 4]| (0..4).all(|place| order.contains(&place));
        all.extend(orders.filter(is_order).skip(1).map(Self::Suits));
        all
    }

    /// The kind of decision that it gets wrong.
    pub const fn area(self) -> Area {
        match self {
            Self::Rules(_) => Area::Rules,
            Self::Deal(_) => Area::Deal,
            Self::TurnsUp(..) | Self::Trump(_) => Area::Trump,
            Self::FirstLeader(_) | Self::Leads(_) => Area::Leader,
            Self::Scores(_) | Self::StalePoints => Area::Score,
            Self::Wins(_) | Self::StaleTrumped | Self::StaleBest | Self::Compares(_) => {
                Area::Winner
            }
            Self::Tricks(_) => Area::Tricks,
            Self::KeepsCards => Area::Once,
            Self::Value { .. } | Self::SwapsRanks(_) | Self::Suits(_) => Area::Order,
        }
    }

    /// What a program with it does, to follow "a program that".
    pub fn message(self, game: Variant) -> Message {
        let say = |name| Message::of("misread.", name);
        let player =
            |name, player: Player| say(name).with("who", Message::of("player.", player.into()));
        let index = |rank: u8| game.pack().indexes[usize::from(rank)];
        match self {
            Self::Rules(rules) => {
                let (house, rules) = (game.rules(), HouseRules::from(rules));
                let missed = house.changes().filter(|&rule| house.value(rule) != rules.value(rule));
                let missed = missed.map(|rule| house.describe("house.", rule));
                say("rules").with("rules", Arg::list(missed))
            }
            Self::Deal(dealing) => dealing.message(game),
            Self::TurnsUp(one, other) if one == other => say("turns-up.one").with("one", one + 1),
            Self::TurnsUp(one, other) => {
                say("turns-up.two").with("one", one + 1).with("other", other + 1)
            }
            Self::Trump(None) => say("no-trump"),
            Self::Trump(Some(suit)) => say("trump").with("suit", Message::of("suit.", suit.name())),
            Self::FirstLeader(seat) => say("first-leader").with("seat", game.role(seat)),
            Self::Leads(who) => player("leads", who),
            Self::Scores(who) => player("scores", who),
            Self::Wins(who) => player("wins", who),
            Self::Tricks(count) => say("tricks").with("count", usize::from(count)),
            Self::Compares(way) => Message::of("misread.compares.", way.into()),
            Self::KeepsCards => say("keeps-cards"),
            Self::StaleTrumped => say("stale-trumped"),
            Self::StaleBest => say("stale-best"),
            Self::StalePoints => say("stale-points"),
            Self::Value { rank, value, .. } => {
                say("value").with("rank", index(rank)).with("value", usize::from(value))
            }
            Self::SwapsRanks(rank) => {
                say("swaps-ranks").with("low", index(rank)).with("high", index(rank + 1))
            }
            Self::Suits(places) => {
                let mut suits = Suit::ALL;
                suits.sort_by_key(|&suit| places[suit as usize]);
                say("suits").with("order", suits.map(Suit::symbol).join(" < "))
            }
        }
    }

    /// A card's face value and the place of its suit, which decide its order.
    pub(super) fn strength(self, card: Card) -> Option<(u8, u8)> {
        let (face, suit) = (card.rank() + 2, card.suit_order());
        Some(match self {
            Self::Value { rank, value, .. } if card.rank() == rank => (value, suit),
            Self::SwapsRanks(rank) if card.rank() == rank => (face + 1, suit),
            Self::SwapsRanks(rank) if card.rank() == rank + 1 => (face - 1, suit),
            Self::Suits(places) => (face, places[usize::from(suit)]),
            _ => return None,
        })
    }

    /// Finishes a `trick` that has just been gathered. Returns who scores for it, and how much.
    pub(super) fn settle(
        self,
        table: &mut Table,
        trick: &Trick,
        taken: Taken,
        stale: &mut Leftovers,
    ) -> (Seat, u16) {
        let is_trumped = table.trumps.contains(taken.card);
        let best = Some((is_trumped, taken.card.rank()));
        let (leader, scorer) = match self {
            Self::Leads(who) => (who.seat(trick, taken), taken.winner),
            Self::Scores(who) => (taken.winner, who.seat(trick, taken)),
            Self::Wins(who) => (who.seat(trick, taken), who.seat(trick, taken)),
            Self::StaleTrumped if stale.was_trumped && !is_trumped => (trick.leader, trick.leader),
            Self::StaleBest if best <= stale.best => (trick.leader, trick.leader),
            _ => (taken.winner, taken.winner),
        };
        stale.was_trumped |= is_trumped;
        stale.best = stale.best.max(best);
        stale.points += taken.points;
        table.trick = Trick::new(table.rules.leader(Some(leader)));
        match self {
            Self::KeepsCards => table.gathered = CardSet::EMPTY,
            Self::Tricks(count) if table.tricks_done == count => {
                table.tricks_done = table.hands.size() as u8;
            }
            _ => {}
        }
        (scorer, if self == Self::StalePoints { stale.points } else { taken.points })
    }
}
