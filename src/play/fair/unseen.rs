//! Where the cards that a seat has not seen can lie.

use crate::cards::{Card, CardSet, random};
use crate::games::{Hands, Seat, Trick};
use crate::play::{Lineup, Players, Sight, Strategy, Table};

/// The owner of the cards that nobody was dealt.
const NOBODY: usize = Seat::MAX;

/// One way for the unseen cards to lie, which wanders among all those that fit the play so far.
pub struct Unseen {
    /// The cards that each owner is known to have been dealt.
    known: [CardSet; NOBODY + 1],
    /// The unseen cards that each may hold.
    possible: [CardSet; NOBODY + 1],
    /// A place for each unseen card: its owner, and the card that lies there.
    places: Vec<(usize, Option<Card>)>,
    seats: usize,
    size: usize,
    key: u64,
}

impl Unseen {
    /// What the seat whose turn it is can tell, if the others play as `lineup` does.
    pub fn new(sight: &Sight, lineup: &Lineup, key: u64) -> Self {
        let table = sight.table;
        let (seats, size) = (table.rules.seats(), table.hands.size());
        let public = table.gathered | table.trick.set() | sight.shown | sight.given();
        let unseen = table.rules.pack().cards() - public - table.hand();
        let (mut known, mut places) = ([CardSet::EMPTY; NOBODY + 1], Vec::new());
        for seat in Seat::all(seats) {
            known[seat.index()] = table.hands.of(seat) - unseen;
            places.resize(places.len() + size - known[seat.index()].len(), (seat.index(), None));
        }
        places.resize(unseen.len(), (NOBODY, None));
        let mut this = Self { known, possible: [unseen; NOBODY + 1], places, seats, size, key };
        // A card picked by hand can belie a seat's strategy, but never the rules.
        for lineup in [Some(lineup), None] {
            this.possible.fill(unseen);
            this.rule_out(sight, lineup);
            this.places.iter_mut().for_each(|(_, card)| *card = None);
            if unseen.iter().all(|card| this.place(card, &mut 0)) {
                break;
            }
        }
        // The first arrangement is in order of rank.
        (0..4).for_each(|_| this.stir());
        this
    }

    /// A seat lacks each card that would have made it play otherwise, had it held just the two.
    fn rule_out(&mut self, sight: &Sight, lineup: Option<&Lineup>) {
        let mut gathered = CardSet::EMPTY;
        for trick in sight.history.iter().chain([&sight.table.trick]) {
            let mut then = Table { gathered, trick: Trick::new(trick.leader), ..*sight.table };
            gathered |= trick.set();
            for &played in trick.cards() {
                let seat = then.turn();
                let lineup = lineup.filter(|lineup| lineup.strategies[seat] != Strategy::Random);
                let fits = |&other: &Card| {
                    let hands = Hands::alike(CardSet::from(played) | other.into());
                    let table = Table { hands: &hands, ..then };
                    lineup.map_or_else(
                        || table.legal().contains(played),
                        |it| it.card(&table) == played,
                    )
                };
                if seat != sight.table.turn() {
                    self.possible[seat.index()] =
                        self.possible[seat.index()].iter().filter(fits).collect();
                }
                then.trick.push(played);
            }
        }
    }

    /// Finds a card a place, moving others on if it must (Kuhn's matching). `tried` has a bit for each.
    fn place(&mut self, card: Card, tried: &mut u64) -> bool {
        for wants_empty in [true, false] {
            for at in 0..self.places.len() {
                let (owner, lying) = self.places[at];
                let is_open = lying.is_none() == wants_empty && *tried >> at & 1 == 0;
                if is_open && self.possible[owner].contains(card) {
                    *tried |= 1 << at;
                    if lying.is_none_or(|other| self.place(other, tried)) {
                        self.places[at].1 = Some(card);
                        return true;
                    }
                }
            }
        }
        false
    }

    /// Offers each card a random swap. Since a swap is as likely as its undoing, no way is favoured.
    fn stir(&mut self) {
        for at in 0..self.places.len() {
            self.key = self.key.wrapping_add(1);
            let other = random::below(random::mix(self.key), self.places.len() as u64) as usize;
            let ((here, one), (there, two)) = (self.places[at], self.places[other]);
            let may_hold = |owner: usize, card: Option<Card>| {
                self.possible[owner].contains(card.unwrap_or_default())
            };
            let swaps = may_hold(here, two) & may_hold(there, one);
            (self.places[at].1, self.places[other].1) =
                std::hint::select_unpredictable(swaps, (two, one), (one, two));
        }
    }

    /// Another way in which the hands may have been dealt.
    pub fn guess(&mut self) -> Hands {
        self.stir();
        let mut hands = self.known;
        for &(owner, card) in &self.places {
            hands[owner] |= card.unwrap_or_default().into();
        }
        let [dealt @ .., _] = hands;
        Hands::held(dealt, self.seats, Seat::new(0), self.size)
    }
}
