use crate::cards::{Card, CardSet};
use crate::games::{Deal, Game, Scores, Seat, Trick};

/// A game in progress. It is a few words long, so a search copies it instead of undoing moves.
pub struct Table<'a, G: Game + ?Sized = dyn Game> {
    /// The rules.
    pub game: &'a G,
    /// The hands as dealt.
    pub deal: &'a Deal,
    /// Every card of the trump suit.
    pub trumps: CardSet,
    /// The trick being played.
    pub trick: Trick,
    /// The cards of the finished tricks.
    pub gathered: CardSet,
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

impl<G: Game + ?Sized> Copy for Table<'_, G> {}

impl<G: Game + ?Sized> Clone for Table<'_, G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<'a, G: Game + ?Sized> Table<'a, G> {
    /// The table before the first lead.
    #[inline(always)]
    pub fn new(game: &'a G, deal: &'a Deal) -> Self {
        Self {
            game,
            deal,
            trumps: game.trump(deal.leftover).map_or(CardSet::EMPTY, CardSet::suit_of),
            trick: Trick::new(game.leader(None)),
            gathered: CardSet::EMPTY,
            tricks_done: 0,
            scores: Scores::default(),
        }
    }

    /// Whether every trick has been taken.
    #[inline(always)]
    pub fn is_over(&self) -> bool {
        usize::from(self.tricks_done) == self.game.tricks()
    }

    /// Whose turn it is.
    #[inline(always)]
    pub fn turn(&self) -> Seat {
        self.trick.leader.left(self.trick.cards().len(), self.game.seats())
    }

    /// The cards held by the seat whose turn it is.
    #[inline(always)]
    pub fn hand(&self) -> CardSet {
        self.dealt_hand() - self.gathered
    }

    /// The cards that were dealt to the seat whose turn it is.
    #[inline(always)]
    pub fn dealt_hand(&self) -> CardSet {
        self.deal.hand_left_of(self.trick.leader, self.trick.cards().len())
    }

    /// The cards that any seat still holds.
    pub fn hand_of(&self, seat: Seat) -> CardSet {
        self.deal.hand(seat) - self.gathered - self.trick.set()
    }

    /// The cards that may be played now.
    #[inline(always)]
    pub fn legal(&self) -> CardSet {
        self.game.legal(self.hand(), &self.trick, self.trumps)
    }

    /// The card that is winning the trick so far.
    #[inline(always)]
    pub fn winning_card(&self) -> Option<Card> {
        (!self.trick.cards().is_empty()).then(|| self.game.winner(&self.trick, self.trumps))
    }

    /// Every card that would be winning the trick if it were played now.
    #[inline(always)]
    pub fn would_win(&self) -> CardSet {
        self.winning_card().map_or(CardSet::ALL, |best| {
            let contenders = self.game.contenders(&self.trick, self.trumps);
            (contenders & CardSet::above(best)) | (self.trumps - contenders)
        })
    }

    /// Plays a legal card, and gathers the trick if it is the last.
    pub fn play(&mut self, card: Card) -> Option<Taken> {
        self.trick.push(card);
        (self.trick.cards().len() == self.game.seats()).then(|| self.gather())
    }

    /// Gives a full trick to its winner and starts the next.
    #[inline(always)]
    pub fn gather(&mut self) -> Taken {
        let card = self.game.winner(&self.trick, self.trumps);
        let winner = self.deal.holder(card);
        let points = self.game.worth(self.trick.set());
        self.scores.add(winner, points);
        self.gathered |= self.trick.set();
        self.tricks_done += 1;
        self.trick = Trick::new(self.game.leader(Some(winner)));
        Taken { card, winner, points }
    }
}
