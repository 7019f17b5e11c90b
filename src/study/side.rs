//! One line-up under one set of rules, playing blocks of shuffled deals.

use std::ops::Range;

use super::Function;
use super::measure::Facts;
use crate::cards::{CardSet, Deck};
use crate::games::{BySeat, Game, Job, Rules, Scores, Setup, Trump};
use crate::play::{
    Bulk, Chooser, Counter, Counts, Halt, Lineup, Players, Sight, Table, shuffle_all,
};
use crate::scenario::Options;
use crate::{Error, Message};

/// Few enough deals to stay in the fastest cache.
const BLOCK: u32 = 128;

/// Cuts deals into blocks.
pub fn blocks(deals: Range<u32>) -> impl Iterator<Item = Range<u32>> {
    let end = deals.end;
    deals.step_by(BLOCK as usize).map(move |first| first..end.min(first + BLOCK))
}

/// Some deals, and what is known of each.
#[derive(Default)]
pub struct Block {
    /// Each deal's number in its seed.
    pub indexes: Vec<u32>,
    decks: Vec<Deck>,
    pub facts: Vec<Facts>,
    /// The scores of the side that played last.
    pub scores: Vec<Scores>,
    counts: Vec<Counts>,
}

impl Block {
    #[inline(always)]
    pub fn retain(&mut self, passes: impl Fn(&Facts) -> bool) {
        let mut kept = 0;
        for at in 0..self.indexes.len() {
            if passes(&self.facts[at]) {
                (self.indexes[kept], self.decks[kept]) = (self.indexes[at], self.decks[at]);
                self.facts[kept] = self.facts[at];
                kept += 1;
            }
        }
        self.indexes.truncate(kept);
    }

    fn decks(&self) -> &[Deck] {
        &self.decks[..self.indexes.len()]
    }
}

#[derive(Clone, Debug)]
pub struct Side {
    pub options: Options,
    pub bulk: Bulk,
    pub seats: usize,
    /// The highest score.
    pub top: usize,
}

impl Side {
    pub fn new(options: Options) -> Result<Self, Error> {
        let (game, strategies) = (options.game()?, options.scenario()?.strategies);
        let bulk = Bulk { game, trump: options.hints.trump, strategies, seed: options.seed };
        Ok(Self { options, bulk, seats: game.seats(), top: game.most_points().into() })
    }

    /// Starts a block afresh with these deals.
    pub fn shuffle(&self, deals: Range<u32>, block: &mut Block) {
        block.decks.resize(deals.len(), Deck::ordered(self.bulk.game.pack()));
        block.facts.resize(deals.len(), Facts::default());
        shuffle_all(self.bulk.game, &mut block.decks, self.bulk.seed, deals.start.into());
        block.indexes.clear();
        block.indexes.extend(deals);
    }

    /// Finds each deal's hands and trump.
    pub fn deal(&self, block: &mut Block) {
        struct Deal<'b>(&'b mut Block, Option<Trump>);

        impl Job for Deal<'_> {
            #[inline(always)]
            fn run<G: Game>(self, game: G) {
                let Self(block, forced) = self;
                let pack = game.pack();
                let cards = Trump::ALL.map(|trump| trump.cards(pack));
                for (deck, facts) in block.decks.iter().zip(&mut block.facts) {
                    let hands = game.deal(deck);
                    let card = game.trump(&deck[pack.size - game.turned_up()..pack.size]);
                    facts.hands = BySeat::from_fn(|seat| hands.of(seat));
                    facts.trump = forced.unwrap_or(Trump(card.map(|card| pack.suit(card))));
                    facts.trumps =
                        facts.trump.0.map_or(CardSet::EMPTY, |suit| cards[suit as usize]);
                }
            }
        }
        self.bulk.game.specialise(Deal(block, self.bulk.trump));
    }

    /// Plays the block by the fastest route that is open. Side `number` 0 gives it its facts.
    pub fn play(
        &self,
        number: usize,
        block: &mut Block,
        counter: Option<&Counter>,
        custom: Option<Function>,
    ) -> Result<(), Error> {
        let (mut scores, mut counts) =
            (std::mem::take(&mut block.scores), std::mem::take(&mut block.counts));
        scores.clear();
        counts.clear();
        if !self.bulk.strategies.0.iter().all(|strategy| strategy.is_simple()) {
            for (&index, deck) in block.indexes.iter().zip(block.decks()) {
                let played =
                    self.play_one(number, deck, counter, custom).map_err(|mut error| {
                        error.say.push(Message::new("in-deal").with("number", index as usize + 1));
                        error
                    })?;
                scores.push(played.0);
                counts.push(played.1);
            }
        } else if let Some(counter) = counter {
            self.bulk.play_counting(block.decks(), counter, &mut scores, &mut counts);
        } else {
            self.bulk.play(block.decks(), &mut scores);
        }
        if number == 0 {
            block.facts.iter_mut().zip(&scores).for_each(|(facts, &it)| facts.scores = it);
            block.facts.iter_mut().zip(&counts).for_each(|(facts, &it)| facts.counts = it);
        }
        (block.scores, block.counts) = (scores, counts);
        Ok(())
    }

    fn play_one(
        &self,
        number: usize,
        deck: &Deck,
        counter: Option<&Counter>,
        custom: Option<Function>,
    ) -> Result<(Scores, Counts), Error> {
        let game = &*self.bulk.game;
        let mut setup = Setup::dealt(game, *deck);
        if let Some(trump) = self.bulk.trump {
            setup.name_trump(trump);
        }
        let mut ask = |sight: &Sight| custom?(number, game, sight);
        if setup.pass.is_due() {
            let mut scenario = self.options.scenario_of(self.bulk.game.boxed(), setup)?;
            scenario.pass(custom.is_some().then_some(&mut ask))?;
            setup = scenario.setup;
        }
        let mut chooser = Chooser::new(Lineup::new(self.bulk.strategies, self.bulk.seed, deck));
        (chooser.shown, chooser.pass) = (setup.turned_up[..].into(), setup.pass);
        chooser.custom = if custom.is_some() { Some(&mut ask) } else { None };
        let mut outcome = Ok(Default::default());
        let job =
            PlayOne { game, setup: &setup, chooser: &mut chooser, counter, outcome: &mut outcome };
        self.bulk.game.specialise_by_game(job);
        outcome.or_else(|(table, halt)| {
            let scenario = self.options.scenario_of(self.bulk.game.boxed(), setup.clone())?;
            Err(scenario.narrator().halt(&table, halt).into())
        })
    }
}

/// One game, in which only the seats that are not simple go the slow way round.
struct PlayOne<'j, 'a, 'c> {
    game: &'a dyn Game,
    setup: &'a Setup,
    chooser: &'j mut Chooser<'a, 'c>,
    counter: Option<&'j Counter>,
    outcome: &'j mut Result<(Scores, Counts), (Table<'a>, Halt)>,
}

impl Job for PlayOne<'_, '_, '_> {
    #[inline(always)]
    fn run<G: Game>(self, rules: G) {
        let Self { game, setup, chooser, counter, outcome } = self;
        let (hands, lineup, mut counts) = (&setup.hands, chooser.lineup, Counts::default());
        let mut table = Table::new(&rules, hands, setup.trumps(game), setup.leader);
        while !table.is_over() {
            for _ in 0..rules.seats() {
                let card = if lineup.strategies[table.turn()].is_simple() {
                    lineup.card(&table)
                } else {
                    let table = Table::new(game as &dyn Rules, hands, table.trumps, setup.leader)
                        .at(&table);
                    match chooser.card(&table) {
                        Ok(card) => card,
                        Err(halt) => return *outcome = Err((table, halt)),
                    }
                };
                if let Some(counter) = counter {
                    counts.add(counter.weigh_at(&table, card));
                }
                table.trick.push(card);
            }
            chooser.history.push(table.trick);
            counts.add_trick(table.gather().winner);
        }
        *outcome = Ok((rules.settle(table.scores), counts));
    }
}
