use super::bridge::Board;
use super::{Direction, Hands, Pass, Rules, Scores, Seat, Trump};
use crate::cards::{Card, CardSet, Deck};

/// What play starts from: hands, a trump and a leader, and whatever else is known of the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// Who holds what at the first lead, or as dealt while the pass is due.
    pub hands: Hands,
    /// The cards on the table that nobody holds.
    pub leftover: Vec<Card>,
    /// The cards that were shown to choose the trump.
    pub turned_up: Vec<Card>,
    /// The trump.
    pub trump: Trump,
    /// The turned-up card that gave it. There is none if it was simply named.
    pub trump_card: Option<Card>,
    /// Who leads the first trick.
    pub leader: Seat,
    /// The deck that deals these hands, if they are full.
    pub deck: Option<Deck>,
    /// The players' names in seat order, if they have any.
    pub names: Vec<String>,
    /// The cards in the order played, as far as the game has been played already.
    pub plays: Vec<Card>,
    /// The exchange of cards before the first lead.
    pub pass: Pass,
    /// The auction and the result, if it is a board of bridge.
    pub board: Option<Box<Board>>,
}

impl Setup {
    /// A deck, dealt by the rules.
    pub fn dealt(rules: &dyn Rules, deck: Deck) -> Self {
        let (held, leftover) = deck.split_at(rules.seats() * rules.hand_size());
        let mut setup = Self::position(rules, held, &deck[deck.len() - rules.turned_up()..]);
        (setup.leftover, setup.deck) = (leftover.to_vec(), Some(deck));
        setup.pass.direction = rules.pass();
        setup
    }

    /// Hands of any size. `held` lists their cards as the rules would have dealt them.
    pub fn position(rules: &dyn Rules, held: &[Card], turned_up: &[Card]) -> Self {
        let hands = Hands::dealt(held, rules.seats(), rules.first_dealt());
        let trump_card = rules.trump(turned_up);
        let mut leftover = turned_up.to_vec();
        leftover.retain(|&card| !hands.all().contains(card));
        Self {
            hands,
            leftover,
            turned_up: turned_up.to_vec(),
            trump: Trump(trump_card.map(|card| rules.pack().suit(card))),
            trump_card,
            leader: rules.first_leader(&hands),
            deck: None,
            names: Vec::new(),
            plays: Vec::new(),
            pass: Pass::default(),
            board: None,
        }
    }

    /// A deck if `held` is full hands, and otherwise a position. The cards are all different.
    /// `spare` are the cards on the table, as far as they are known.
    pub fn holding(rules: &dyn Rules, held: &[Card], spare: &[Card]) -> Self {
        let mut cards = Vec::with_capacity(Deck::CAPACITY);
        cards.extend_from_slice(held);
        let unheld = rules.pack().cards() - held.into();
        cards.extend(spare.iter().filter(|&&card| unheld.contains(card)));
        cards.extend((unheld - spare.into()).iter());
        match Deck::from_cards(rules.pack(), &cards) {
            Ok(deck) if held.len() == rules.seats() * rules.hand_size() => Self::dealt(rules, deck),
            _ => Self::position(rules, held, spare),
        }
    }

    /// Whether it is played just as its deck would be: with that trump, that lead and no set cards.
    pub fn is_as_dealt(&self, rules: &dyn Rules) -> bool {
        self.trump_card.is_some() && self.leader == rules.leader(None) && self.plays.is_empty()
    }

    /// The hands before any pass.
    pub fn dealt_hands(&self) -> Hands {
        self.pass.before(&self.hands)
    }

    /// Passes `cards` in place of any that were passed before. With none, the pass is due again.
    /// Fails with the first seat that would give too many or too few.
    pub fn make_pass(&mut self, rules: &dyn Rules, pass: Pass) -> Result<(), Seat> {
        let dealt = self.dealt_hands();
        let size = if pass.direction == Direction::None { 0 } else { Pass::SIZE };
        let is_wrong = |&seat: &Seat| (dealt.of(seat) & pass.cards).len() != size;
        if let Some(seat) =
            Seat::all(rules.seats()).find(is_wrong).filter(|_| !pass.cards.is_empty())
        {
            return Err(seat);
        }
        (self.pass, self.hands) = (pass, pass.after(&dealt));
        self.leader = rules.first_leader(&self.hands);
        Ok(())
    }

    /// The cards that were played before a position begins.
    pub fn missing(&self, rules: &dyn Rules) -> CardSet {
        if self.deck.is_some() { CardSet::EMPTY } else { rules.pack().cards() - self.hands.all() }
    }

    /// The final scores that the record states, for when its play stops short.
    pub fn result(&self) -> Option<Scores> {
        self.board.as_ref()?.scores(self.hands.size())
    }

    /// Names a trump, whatever was turned up.
    pub const fn name_trump(&mut self, trump: Trump) {
        (self.trump, self.trump_card) = (trump, None);
    }

    /// Every card of the trump suit.
    pub fn trumps(&self, rules: &dyn Rules) -> CardSet {
        self.trump.cards(rules.pack())
    }

    /// The order that a recorded game follows: that of its plays, or failing them its deck's.
    pub fn order(&self) -> &[Card] {
        match &self.deck {
            Some(deck) if self.plays.is_empty() => deck,
            _ => &self.plays,
        }
    }

    /// Whether all of its play is given.
    pub fn is_played(&self) -> bool {
        self.plays.len() == self.hands.all().len()
    }

    /// Whether its deck is no shuffle, but only lists the cards as they were played.
    pub fn is_bare_record(&self) -> bool {
        self.is_played() && self.deck.is_none_or(|deck| deck.starts_with(&self.plays))
    }

    /// The cards in the hands, in an order that deals them.
    pub fn held(&self, rules: &dyn Rules) -> Vec<Card> {
        let count = rules.seats() * self.hands.size();
        if let Some(deck) = &self.deck {
            return deck[..count].to_vec();
        }
        let mut held = vec![Card::default(); count];
        for turn in 0..rules.seats() {
            for (round, card) in self.hands.left_of(rules.first_dealt(), turn).iter().enumerate() {
                held[round * rules.seats() + turn] = card;
            }
        }
        held
    }
}
