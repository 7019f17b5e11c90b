#[cfg(feature = "full")]
use super::Solver;
use super::{Lineup, Players, Reason, Strategy, Table};
use crate::cards::Card;
use crate::games::{Game, Seat};

/// The caller's own strategy. It returns nothing when it fails, and keeps the failure itself.
pub type Custom<'a> = &'a mut dyn FnMut(&Table) -> Option<Card>;

/// Why a [`Director`] gave no card.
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

/// Plays the forced cards, then any strategy at each seat, and keeps the reasons.
pub struct Director<'a, 'c> {
    /// The strategies.
    pub lineup: Lineup<'a>,
    /// Cards to play first, in order.
    pub forced: &'a [Card],
    /// The seat at which to halt once the forced cards run out.
    pub reader: Option<Seat>,
    /// Plays for the seats whose strategy is [`Strategy::Custom`].
    pub custom: Option<Custom<'c>>,
    /// Why each card so far was played.
    pub reasons: Vec<Reason>,
    #[cfg(feature = "full")]
    solver: Option<Solver<'a>>,
}

impl<'a> Director<'a, '_> {
    /// A director with nothing forced, no reader and no function.
    pub fn new(lineup: Lineup<'a>) -> Self {
        Self {
            lineup,
            forced: &[],
            reader: None,
            custom: None,
            reasons: Vec::new(),
            #[cfg(feature = "full")]
            solver: None,
        }
    }

    /// What a named strategy plays, if this build can tell.
    fn suggest(&mut self, strategy: Strategy, table: &Table) -> Option<Card> {
        #[cfg(feature = "full")]
        if strategy.is_solver() {
            if self.solver.as_ref().is_none_or(|solver| solver.seat() != table.turn()) {
                self.solver = Solver::new(table, self.lineup, table.turn());
            }
            return Some(self.solver.as_mut()?.best(table, strategy));
        }
        strategy.is_simple().then(|| self.lineup.card(table))
    }

    fn ask_custom(&mut self, table: &Table) -> Result<Card, Halt> {
        let custom = self.custom.as_mut().ok_or(Halt::Unavailable(Strategy::Custom))?;
        let card = custom(table);
        card.filter(|&card| table.legal().contains(card)).ok_or(Halt::Custom(card))
    }
}

impl Players<dyn Game> for Director<'_, '_> {
    type Halt = Halt;

    fn choose(&mut self, table: &Table) -> Result<Card, Halt> {
        let strategy = self.lineup.strategies[table.turn()];
        let is_reader = self.reader == Some(table.turn());
        let suggested = if is_reader { None } else { self.suggest(strategy, table) };
        let card = match self.forced.get(self.reasons.len()) {
            Some(&card) if table.legal().contains(card) => card,
            Some(&card) => return Err(Halt::Illegal(card)),
            None if is_reader => return Err(Halt::Reader),
            None if strategy == Strategy::Custom => self.ask_custom(table)?,
            None => suggested.ok_or(Halt::Unavailable(strategy))?,
        };
        let is_own_choice = !is_reader && suggested.is_none_or(|own| own == card);
        self.reasons.push(if is_own_choice {
            Reason::of(strategy, table, card)
        } else {
            Reason::Chosen
        });
        Ok(card)
    }
}
