//! Options, and what they come to once they are checked against some hands.

#[cfg(feature = "full")]
mod advice;
#[cfg(feature = "full")]
mod describe;
#[cfg(feature = "full")]
mod judge;
#[cfg(feature = "full")]
pub mod link;
mod options;
mod passing;
#[cfg(feature = "full")]
mod what_if;

#[cfg(feature = "full")]
pub use describe::Description;
#[cfg(feature = "full")]
pub use judge::Judge;
pub use options::Options;
#[cfg(feature = "full")]
pub use what_if::{CardReach, Difference, Solution};

use crate::cards::{Card, CardSet};
use crate::format::read::{Staging, read_card};
use crate::games::{BySeat, Game, Pass, Seat, Setup};
use crate::play::{Chooser, Custom, Gift, Halt, Lineup, Reason, Replay, Strategy, Table};
use crate::view::{Narrator, Show};
use crate::{Error, Message};

/// A game that is ready to play. Only a card can still be refused: one that is forced, or chosen
/// by the caller's function or by a solver that is out of reach.
pub struct Scenario {
    /// The game.
    pub game: Box<dyn Game>,
    /// The hands, with the trump and the names that were asked for.
    pub setup: Setup,
    /// Each seat's strategy.
    pub strategies: BySeat<Strategy>,
    /// The seed of random plays.
    pub seed: u64,
    /// The seat at which play stops for the reader.
    pub reader: Option<Seat>,
    /// How its text asks for it to be shown.
    pub staging: Staging,
    forced: Vec<Card>,
    choices: Vec<Card>,
    /// The cards that are to be passed, whatever the strategies would choose.
    passes: CardSet,
    /// The cards that were passed where `choices` were made.
    chosen_passes: CardSet,
    /// Whether the pass is chosen here, and was not on record.
    is_pass_chosen: bool,
    gifts: Vec<Gift>,
}

impl Scenario {
    fn new(game: Box<dyn Game>, mut setup: Setup, options: &Options) -> Result<Self, Error> {
        let misfit = |code, name| Message::new(code).with("name", name).with("seats", game.seats());
        for (name, count) in
            [("strategies", options.strategies.len()), ("names", options.names.len())]
        {
            if count != 0 && count != game.seats() {
                return Err(misfit("one-per-seat", name).with("count", count).into());
            }
        }
        if options.seat.is_some_and(|seat| seat.index() >= game.seats()) {
            return Err(misfit("no-such-seat", "seat").into());
        }
        if !game.has_strategies() && !options.strategies.is_empty() {
            return Err(Message::new("no-strategies").into());
        }
        let cards = |name, list: &[String]| {
            let mut cards = Vec::new();
            for item in list {
                cards.push(read_card(&*game, item).ok_or_else(|| Error::bad_option(name, item))?);
            }
            Ok::<_, Error>(cards)
        };
        let (mut forced, mut choices) =
            (cards("plays", &options.plays)?, cards("choices", &options.choices)?);
        let count = game.seats() * setup.hands.size();
        if forced.len() > count {
            return Err(Message::new("too-many-plays").with("count", count).into());
        }
        // Part of a play is forced. The whole of one is a strategy, which another may replace.
        if game.has_strategies() && !setup.is_played() && setup.plays.starts_with(&forced) {
            forced.clone_from(&setup.plays);
        }
        if let Some(trump) = options.hints.trump {
            setup.name_trump(trump);
        }
        if !options.names.is_empty() {
            setup.names.clone_from(&options.names);
        } else if let Some(deck) =
            setup.deck.filter(|_| setup.names.is_empty() && setup.plays.is_empty())
        {
            setup.names =
                game.draw_seats(options.seed, &deck).into_iter().map(String::from).collect();
        }
        let usual = Strategy::default_for(&*game, &setup);
        let strategies =
            BySeat::from_fn(|seat| *options.strategies.get(seat.index()).unwrap_or(&usual));
        let passes = cards("passes", &options.passes)?[..].into();
        let pass_count = if setup.pass.is_due() { game.seats() * Pass::SIZE } else { 0 };
        let chosen_passes = choices.drain(..pass_count.min(choices.len())).collect();
        let mut scenario = Self {
            game,
            setup,
            strategies,
            seed: options.seed,
            reader: options.seat,
            staging: Staging::default(),
            forced,
            choices,
            passes,
            chosen_passes,
            is_pass_chosen: pass_count > 0,
            gifts: Vec::new(),
        };
        scenario.pass(None)?;
        Ok(scenario)
    }

    /// The table before the first lead.
    pub fn table(&self) -> Table<'_> {
        Table::of(&*self.game, &self.setup)
    }

    /// The seats' strategies at this deal.
    pub fn lineup(&self) -> Lineup<'_> {
        Lineup::new(self.strategies, self.seed, self.setup.order())
    }

    /// Whoever speaks of this game.
    pub fn narrator(&self) -> Narrator<'_> {
        Narrator { game: &*self.game, setup: &self.setup }
    }

    fn chooser<'c>(&self, custom: Option<Custom<'c>>) -> Chooser<'_, 'c> {
        let mut chooser = Chooser::new(self.lineup());
        (chooser.forced, chooser.choices) = (&self.forced, &self.choices);
        (chooser.reader, chooser.custom) = (self.reader, custom);
        if !self.setup.is_played() {
            let given = self.setup.plays.iter().zip(&self.forced);
            chooser.recorded = given.take_while(|(given, forced)| given == forced).count();
        }
        chooser.shown = self.setup.turned_up[..].into();
        chooser.pass = self.setup.pass;
        chooser
    }

    /// Plays to the end or to the reader's turn, and returns the table as it then stands.
    pub fn play(&self, custom: Option<Custom>) -> Result<(Replay, Table<'_>), Error> {
        let (mut table, mut chooser) = (self.table(), self.chooser(custom));
        let (replay, halt) = match self.setup.pass.is_due() {
            true if self.gifts.is_empty() => {
                (Replay::default(), Some(Halt::Unavailable(Strategy::Custom)))
            }
            true => (Replay::default(), Some(Halt::Reader)),
            false if !self.game.has_strategies() => self.follow_record(&mut table),
            false => Replay::record(&mut table, |table| chooser.choose(table)),
        };
        match halt {
            None | Some(Halt::Reader) => {
                Ok((Replay { gifts: self.gifts.clone(), ..replay }, table))
            }
            Some(halt) => Err(self.narrator().halt(&table, halt).into()),
        }
    }

    /// Plays a game that has no strategies. It ends where its record does, unless the reader has
    /// taken over by forcing cards, and then plays on for every seat.
    fn follow_record(&self, table: &mut Table) -> (Replay, Option<Halt>) {
        let record = &self.setup.plays;
        let cards = if self.forced.is_empty() { record } else { &self.forced };
        let mut count = 0;
        let (mut replay, halt) = Replay::record(table, |table| {
            let &card = cards.get(count).ok_or(Halt::Reader)?;
            count += 1;
            let is_recorded = record.starts_with(&cards[..count]);
            let reason =
                if is_recorded { Reason::Strategy(Strategy::Recorded) } else { Reason::Chosen };
            if table.legal().contains(card) { Ok((card, reason)) } else { Err(Halt::Illegal(card)) }
        });
        if halt == Some(Halt::Reader) && self.forced.is_empty() {
            replay.settled = Some(self.setup.result().unwrap_or(table.scores));
        }
        (replay, halt)
    }

    /// Refuses to search or advise where that would mislead: in a game that has no strategies,
    /// and before a pass, which nothing here searches.
    #[cfg(feature = "full")]
    fn check_searchable(&self) -> Result<(), Error> {
        match self.game.has_strategies() {
            false => Err(Message::new("no-strategies").into()),
            true if self.setup.pass.is_due() => Err(crate::play::OutOfReach.into()),
            true => Ok(()),
        }
    }

    /// Plays, and tells every step.
    pub fn show(&self, custom: Option<Custom>) -> Result<Show, Error> {
        let (replay, table) = self.play(custom)?;
        let turn = Some(&table).filter(|table| !table.is_over());
        let show = Show::new(&self.narrator(), &replay, turn, &mut |_, usual| usual);
        Ok(Show { passes: self.passes(), staging: self.staging.clone(), ..show })
    }
}
