use super::strategy::first_of;
#[cfg(feature = "full")]
use super::{Expert, Solver};
use super::{Lineup, Players, Reason, Strategy, Table};
use crate::cards::{Card, CardSet};
use crate::games::{Pass, Seat, Trick};

/// A turn, and what led up to it.
#[derive(Clone, Copy)]
pub struct Sight<'a> {
    /// The table. A strategy that plays fair reads no hand but that of the seat whose turn it is.
    pub table: &'a Table<'a>,
    /// The finished tricks.
    pub history: &'a [Trick],
    /// The cards that were turned up.
    pub shown: CardSet,
    /// The pass. While it is due, the seat is asked for a card to pass, and not for one to play.
    pub pass: Pass,
}

impl Sight<'_> {
    /// The cards that the seat may choose from.
    pub fn legal(&self) -> CardSet {
        if self.pass.is_due() { self.table.hand() } else { self.table.legal() }
    }

    /// The cards that the seat has passed, and so knows the holder of.
    pub fn given(&self) -> CardSet {
        self.table.hands.of(self.pass.direction.receiver(self.table.turn())) & self.pass.cards
    }
}

/// The caller's own strategy. It returns nothing when it fails, and keeps the failure itself.
pub type Custom<'a> = &'a mut dyn FnMut(&Sight) -> Option<Card>;

/// Why a [`Chooser`] gave no card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    /// It is the reader's turn.
    Reader,
    /// A forced play breaks the rules.
    Illegal(Card),
    /// The strategy cannot be played here: it is a missing function, or a solver out of reach.
    Unavailable(Strategy),
    /// The caller's function failed or chose an illegal card.
    Custom(Option<Card>),
}

/// Chooses each card and gives its reason: first the forced cards, then any strategy's.
pub struct Chooser<'a, 'c> {
    /// The strategies.
    pub lineup: Lineup<'a>,
    /// The cards that have yet to be forced, in order.
    pub forced: &'a [Card],
    /// How many of the game's first cards are forced because its text gives them.
    pub recorded: usize,
    /// What the strategies that cannot be asked here chose somewhere else.
    pub choices: &'a [Card],
    /// The seat at which to halt once the forced cards run out.
    pub reader: Option<Seat>,
    /// Plays for the seats whose strategy is [`Strategy::Custom`].
    pub custom: Option<Custom<'c>>,
    /// The cards that were turned up.
    pub shown: CardSet,
    /// The pass that was made.
    pub pass: Pass,
    /// The finished tricks.
    #[cfg(feature = "full")]
    pub history: Vec<Trick>,
    /// The search so far, or `Err` once one has been out of reach.
    #[cfg(feature = "full")]
    solver: Option<Result<Solver<'a>, super::OutOfReach>>,
}

impl<'a> Chooser<'a, '_> {
    /// A chooser with nothing forced, no reader and no function.
    pub fn new(lineup: Lineup<'a>) -> Self {
        Self {
            lineup,
            forced: &[],
            recorded: 0,
            choices: &[],
            reader: None,
            custom: None,
            shown: CardSet::EMPTY,
            pass: Pass::default(),
            #[cfg(feature = "full")]
            history: Vec::with_capacity(17),
            #[cfg(feature = "full")]
            solver: None,
        }
    }

    /// The card for the seat whose turn it is, and why.
    pub fn choose(&mut self, table: &Table) -> Result<(Card, Reason), Halt> {
        let strategy = self.lineup.strategies[table.turn()];
        let is_reader = self.reader == Some(table.turn());
        let Some(&card) = self.forced.split_off_first() else {
            let card = if is_reader { Err(Halt::Reader) } else { self.card(table) }?;
            self.note(table, card);
            return Ok((card, Reason::of(strategy, table, card)));
        };
        if !table.legal().contains(card) {
            return Err(Halt::Illegal(card));
        }
        // The reader's strategy may have played for them, before their game began.
        let is_pick = is_reader && !(strategy.is_simple() && self.choices.contains(&card));
        let is_recorded = (table.gathered | table.trick.set()).len() < self.recorded;
        let reason = match (!is_pick && !is_recorded).then(|| self.suggest(strategy, table, false))
        {
            _ if is_recorded => Reason::Strategy(Strategy::Recorded),
            Some(Some(own)) if own == card => Reason::of(strategy, table, card),
            Some(None) => Reason::Given,
            _ => Reason::Chosen,
        };
        self.note(table, card);
        Ok((card, reason))
    }

    /// The strategy's card for the seat whose turn it is. The caller keeps the `history`.
    pub fn card(&mut self, table: &Table) -> Result<Card, Halt> {
        let card = match (self.lineup.strategies[table.turn()], &mut self.custom) {
            #[cfg(feature = "full")]
            (Strategy::Custom, Some(custom)) => {
                let card = custom(&Sight {
                    table,
                    history: &self.history,
                    shown: self.shown,
                    pass: self.pass,
                });
                card.filter(|&card| table.legal().contains(card)).ok_or(Halt::Custom(card))?
            }
            (strategy, _) => {
                self.suggest(strategy, table, true).ok_or(Halt::Unavailable(strategy))?
            }
        };
        Ok(card)
    }

    /// Keeps the trick, if `card` finishes it.
    #[cfg(feature = "full")]
    fn note(&mut self, table: &Table, card: Card) {
        if table.trick.cards().len() + 1 == table.rules.seats() {
            let mut trick = table.trick;
            trick.push(card);
            self.history.push(trick);
        }
    }

    #[cfg(not(feature = "full"))]
    fn note(&mut self, _table: &Table, _card: Card) {}

    /// What a strategy plays, if that can be told without the caller's function.
    fn suggest(&mut self, strategy: Strategy, table: &Table, is_needed: bool) -> Option<Card> {
        if strategy.is_simple() {
            return Some(self.lineup.card(table));
        }
        // A card that was forced earlier had no choice made for it, so there is none to compare.
        let earlier = first_of(self.choices, table.hand()).filter(|_| is_needed);
        let earlier = earlier.filter(|&card| table.legal().contains(card));
        // The expert may grow stronger, and a link must still show the game that was shared.
        #[cfg(feature = "full")]
        if strategy.is_fair() {
            return Some(earlier.unwrap_or_else(|| self.ask_expert(strategy, table)));
        }
        self.search(strategy, table, is_needed).or(earlier)
    }

    #[cfg(feature = "full")]
    fn ask_expert(&self, aim: Strategy, table: &Table) -> Card {
        if table.legal().len() == 1 {
            return table.legal().highest();
        }
        let mut lineup = self.lineup;
        if let Some(reader) = self.reader {
            lineup.strategies[reader] = Strategy::Custom;
        }
        let sight = Sight { table, history: &self.history, shown: self.shown, pass: self.pass };
        Expert::new(&sight, lineup, aim == Strategy::FairMost).card()
    }

    /// The solver's card. A search that has failed is tried again only for a card that `is_needed`.
    #[cfg(feature = "full")]
    fn search(&mut self, aim: Strategy, table: &Table, is_needed: bool) -> Option<Card> {
        if !aim.is_solver() {
            return None;
        }
        let mut solver = match self.solver.take() {
            Some(Ok(solver)) if solver.seat() == table.turn() => Ok(solver),
            Some(Err(failure)) if !is_needed => Err(failure),
            _ => Solver::new(table, self.lineup, table.turn()),
        };
        let best = solver.as_mut().map_err(|failure| *failure).and_then(|s| s.best(table, aim));
        self.solver = Some(best.and(solver));
        best.ok()
    }

    #[cfg(not(feature = "full"))]
    fn search(&mut self, _aim: Strategy, _table: &Table, _is_needed: bool) -> Option<Card> {
        None
    }
}
