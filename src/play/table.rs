use super::Players;
use crate::cards::{Card, CardSet};
use crate::games::{Duty, Hands, Position, Rules, Scores, Seat, Setup, Trick};

/// A game in progress. It is a few words long, so a search copies it instead of undoing moves.
pub struct Table<'a, G: Rules + ?Sized = dyn Rules> {
    /// The rules.
    pub rules: &'a G,
    /// The hands before the first lead.
    pub hands: &'a Hands,
    /// Every card of the trump suit.
    pub trumps: CardSet,
    /// The trick being played.
    pub trick: Trick,
    /// The cards of the finished tricks.
    pub gathered: CardSet,
    /// The cards of the tricks before those, in a game that starts from a position.
    pub missing: CardSet,
    /// The number of finished tricks.
    pub tricks_done: u8,
    /// The points from the finished tricks.
    pub scores: Scores,
}

/// How a trick ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Taken {
    /// The winning card.
    pub card: Card,
    /// Who played it.
    pub winner: Seat,
    /// What the trick was worth.
    pub points: u16,
}

impl<G: Rules + ?Sized> Copy for Table<'_, G> {}

impl<G: Rules + ?Sized> Clone for Table<'_, G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<'a> Table<'a> {
    /// The table that a setup describes.
    pub fn of(rules: &'a dyn Rules, setup: &'a Setup) -> Self {
        let table = Self::new(rules, &setup.hands, setup.trumps(rules), setup.leader);
        Self { missing: setup.missing(rules), ..table }
    }
}

impl<'a, G: Rules + ?Sized> Table<'a, G> {
    /// The table before the first lead.
    #[inline(always)]
    pub fn new(rules: &'a G, hands: &'a Hands, trumps: CardSet, leader: Seat) -> Self {
        let (gathered, missing, scores) = Default::default();
        let trick = Trick::new(leader);
        Self { rules, hands, trumps, trick, gathered, missing, tricks_done: 0, scores }
    }

    /// This table, moved on to where another of the same deal stands.
    #[inline(always)]
    pub fn at<H: Rules + ?Sized>(self, other: &Table<H>) -> Self {
        let Table { trick, gathered, tricks_done, scores, .. } = *other;
        Self { trick, gathered, tricks_done, scores, ..self }
    }

    /// Whether every trick has been taken.
    #[inline(always)]
    pub fn is_over(&self) -> bool {
        usize::from(self.tricks_done) == self.hands.size()
    }

    /// Whose turn it is.
    #[inline(always)]
    pub fn turn(&self) -> Seat {
        self.trick.leader.left(self.trick.cards().len(), self.rules.seats())
    }

    /// The cards held by the seat whose turn it is.
    #[cfg_attr(feature = "full", inline(always))]
    pub fn hand(&self) -> CardSet {
        self.dealt_hand() - self.gathered
    }

    /// The cards that were dealt to the seat whose turn it is.
    #[inline(always)]
    pub fn dealt_hand(&self) -> CardSet {
        self.hands.left_of(self.trick.leader, self.trick.cards().len())
    }

    /// The cards that any seat still holds.
    pub fn hand_of(&self, seat: Seat) -> CardSet {
        self.hands.of(seat) - self.gathered - self.trick.set()
    }

    /// What the rules see at this turn.
    #[inline(always)]
    pub fn position(&self) -> Position {
        Position { hand: self.hand(), trumps: self.trumps, gone: self.gathered | self.missing }
    }

    /// The cards that may be played now.
    #[cfg_attr(feature = "full", inline(always))]
    pub fn legal(&self) -> CardSet {
        self.rules.legal(self.position(), &self.trick).cards
    }

    /// The rule that allows just those.
    #[inline(always)]
    pub fn duty(&self) -> Duty {
        self.rules.legal(self.position(), &self.trick).duty
    }

    /// The card that is winning the trick so far.
    #[inline(always)]
    pub fn winning_card(&self) -> Option<Card> {
        (!self.trick.cards().is_empty()).then(|| self.rules.winning(&self.trick, self.trumps))
    }

    /// Every card that would be winning the trick if it were played now.
    #[cfg_attr(feature = "full", inline(always))]
    pub fn would_win(&self) -> CardSet {
        self.winning_card().map_or(CardSet::ALL, |best| {
            let contenders = self.rules.contenders(&self.trick, self.trumps);
            (contenders & CardSet::above(best)) | (self.trumps - contenders)
        })
    }

    /// Plays a legal card, and gathers the trick if it is the last.
    pub fn play(&mut self, card: Card) -> Option<Taken> {
        self.trick.push(card);
        (self.trick.cards().len() == self.rules.seats()).then(|| self.gather())
    }

    /// Has `players` play the rest of the present trick.
    #[inline(always)]
    pub fn play_trick(&mut self, players: &impl Players) -> Taken {
        unrolled!(for _ in self.trick.cards().len()..self.rules.seats(), below 5 => {
            self.trick.push(players.card(self));
        });
        self.gather()
    }

    /// Has `players` play the rest of the game, and gives the final scores.
    #[inline(always)]
    pub fn play_out(mut self, players: &impl Players) -> Scores {
        while !self.is_over() {
            self.play_trick(players);
        }
        self.rules.settle(self.scores)
    }

    /// Gives a full trick to its winner and starts the next.
    #[inline(always)]
    pub fn gather(&mut self) -> Taken {
        let card = self.rules.winner(&self.trick, self.trumps);
        let winner = self.hands.holder(card);
        let points = self.rules.worth(self.trick.set());
        self.rules.credit(&mut self.scores, winner, points);
        self.gathered |= self.trick.set();
        self.tricks_done += 1;
        self.trick = Trick::new(self.rules.leader(Some(winner)));
        Taken { card, winner, points }
    }
}
