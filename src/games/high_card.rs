use super::{Game, Scores, Seat, Trick};
use crate::cards::{Card, CardSet, Deck, Pack, RankValues, random};

/// High Card: four players, 54 cards, no trump, and the highest card takes the round.
#[derive(Clone, Copy, Debug)]
pub struct HighCard;

/// The players' names in seat order.
pub type Seating = [&'static str; 4];

/// The jokers come last.
const VALUES: RankValues = RankValues::new(&[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 20]);

impl HighCard {
    /// The players, before the draw for seats.
    pub const PLAYERS: Seating = ["甲", "乙", "丙", "丁"];
    /// The partnerships of the team form.
    pub const TEAMS: [[Seat; 2]; 2] = [[Seat::new(0), Seat::new(2)], [Seat::new(1), Seat::new(3)]];

    /// Draws for seats: a pure function of the seed and the deck.
    pub fn draw_seats(seed: u64, deck: &Deck) -> Seating {
        let key = deck.iter().fold(seed, |key, card| random::derive(key, card.index() as u64));
        let mut lots = [Card::default(); Deck::CAPACITY];
        random::shuffle(&mut lots, Self::PLAYERS.len(), key);
        std::array::from_fn(|seat| Self::PLAYERS[usize::from(lots[seat].suit_order())])
    }

    /// The seating that these names give, if they are the four players.
    pub fn seating(names: &[impl AsRef<str>]) -> Option<Seating> {
        let mut seating = Self::PLAYERS;
        for player in Self::PLAYERS {
            *seating.get_mut(names.iter().position(|name| name.as_ref() == player)?)? = player;
        }
        Some(seating)
    }

    /// The seats with the highest total. Equal totals share the win.
    pub fn winners(scores: Scores) -> Vec<Seat> {
        let best = Seat::all(4).map(|seat| scores.of(seat)).max();
        Seat::all(4).filter(|&seat| Some(scores.of(seat)) == best).collect()
    }
}

impl Game for HighCard {
    fn pack(&self) -> &'static Pack {
        &Pack::WITH_JOKERS
    }

    fn seats(&self) -> usize {
        4
    }

    fn first_dealt(&self) -> Seat {
        Seat::new(0)
    }

    fn trump(&self, _leftover: [Card; 2]) -> Option<Card> {
        None
    }

    fn leader(&self, _last_winner: Option<Seat>) -> Seat {
        Seat::new(0)
    }

    fn legal(&self, hand: CardSet, _trick: &Trick, _trumps: CardSet) -> CardSet {
        hand
    }

    fn contenders(&self, _trick: &Trick, _trumps: CardSet) -> CardSet {
        CardSet::ALL
    }

    fn points(&self, card: Card) -> u16 {
        self.worth(card.into())
    }

    #[inline(always)]
    fn worth(&self, cards: CardSet) -> u16 {
        cards.total(VALUES)
    }
}
