//! Finds the kind of decision that an unknown bug lies in, by changing one decision at a time.

use serde::Serialize;
use strum::{EnumCount, VariantArray};
use tsify::Tsify;

use super::patterns::Pattern;
use super::scores::Numbers;
use super::{alternatives, scoring};
use crate::games::Setup;
use crate::games::Variant;
use crate::study::mistakes::{Area, Flaw, Program, Slip};

/// The chance that a bug gives a line that no change of its kind does.
const UNEXPLAINED: f64 = 0.002;
/// A kind must explain one wrong deck in this many. Other bugs hit on fewer by chance.
const LEAST_SHARE: usize = 5;
/// A runner-up must have this much of the leader's weight.
const LEAST_WEIGHT: f64 = 0.6;
const MOST_SUSPECTS: usize = 3;
/// An unrelated line has the right sum, or 0 for a given seat, up to six times in ten. So many in
/// a row are no accident.
const BEYOND_CHANCE: usize = 10;

/// How well one kind of decision accounts for the wrong decks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct Evidence {
    /// The kind's public name.
    pub suspect: &'static str,
    /// The wrong decks in which a change of this kind gives the user's line.
    pub explained: usize,
    /// The wrong decks that were searched.
    pub searched: usize,
    #[serde(skip)]
    weight: f64,
    /// The deck that this kind explains most convincingly, how, and how likely that is.
    #[serde(skip)]
    pub(super) example: Option<(usize, Slip)>,
    #[serde(skip)]
    likelihood: f64,
    /// What the lines have in common, where that is the evidence and single changes are not.
    #[serde(skip)]
    pub(super) pattern: Option<Pattern>,
}

impl Evidence {
    /// The evidence of a pattern that so many of the wrong lines have.
    pub(super) fn of(pattern: Pattern, explained: usize, searched: usize) -> Self {
        let (suspect, pattern) = (pattern.area().name(), Some(pattern));
        Self { suspect, explained, searched, pattern, ..Self::default() }
    }

    /// Whether most of the wrong decks are left unexplained.
    pub(super) const fn is_weak(&self) -> bool {
        self.explained * 2 < self.searched
    }
}

/// The changes of one kind to one deck, each counted by its odds.
#[derive(Clone, Copy, Default)]
struct Trial {
    changes: u32,
    hits: u32,
    first_hit: Option<Slip>,
}

impl Trial {
    fn count(&mut self, slip: Slip, odds: u32, is_hit: bool) {
        self.changes += odds;
        if is_hit {
            self.hits += odds;
            self.first_hit.get_or_insert(slip);
        }
    }
}

/// One flaw in one kind of decision, and the decks whose line it gives.
struct Habit {
    area: Area,
    slip: Slip,
    hits: usize,
    first_deck: Option<usize>,
}

/// The evidence for every kind.
#[derive(Default)]
pub(super) struct Inquiry {
    /// How many wrong decks have been searched.
    pub searched: usize,
    /// How many of their lines add up to another sum than they should, and how many to the same.
    pub wrong_sums: usize,
    right_sums: usize,
    /// How many seats that take no trick print 0, and whether any prints more.
    idle_zeros: usize,
    idle_scores: bool,
    areas: [Evidence; Area::COUNT],
    habits: Vec<Habit>,
}

/// A kind with many alternatives explains much by chance, so a hit counts by its likelihood.
fn weight(likelihood: f64) -> f64 {
    (likelihood / UNEXPLAINED).ln_1p()
}

impl Inquiry {
    pub fn new(game: Variant) -> Self {
        let mut inquiry = Self::default();
        for &(flaw, areas) in alternatives::HABITS {
            for &area in areas {
                let slip = Slip::Habit(area, flaw);
                let needs_trumps = area != Area::Winner || matches!(flaw, Flaw::TrumpsAre(_));
                if game.house().is_some() || !needs_trumps {
                    inquiry.habits.push(Habit { area, slip, hits: 0, first_deck: None });
                }
            }
        }
        inquiry
    }

    /// Tries every change to one wrong deck.
    pub fn search(&mut self, deck: usize, game: Variant, setup: &Setup, numbers: &Numbers) {
        let (correct, seats) = (Program::correct(game), game.seats());
        let (replay, right) = correct.replay(setup);
        let mut trials = [Trial::default(); Area::COUNT];
        let attempt: alternatives::Visit = &mut |area, slip, odds| {
            let answer = correct.slipping(slip).answer(setup);
            let is_hit = numbers.are(&answer, seats);
            if answer != right {
                trials[area as usize].count(slip, odds, is_hit);
                // A wrong choice of lead may fall on a card of the same rank.
                if area == Area::LeadTie {
                    trials[Area::Lead as usize].count(slip, odds, is_hit);
                }
            }
            is_hit
        };
        alternatives::once(game, setup, &replay, numbers.totals, attempt);
        for habit in &mut self.habits {
            if attempt(habit.area, habit.slip, 1) {
                habit.hits += 1;
                habit.first_deck.get_or_insert(deck);
            }
        }
        for (evidence, trial) in self.areas.iter_mut().zip(&trials) {
            let Some(slip) = trial.first_hit else { continue };
            let likelihood = f64::from(trial.hits) / f64::from(trial.changes);
            evidence.explained += 1;
            evidence.weight += weight(likelihood);
            if likelihood > evidence.likelihood {
                (evidence.likelihood, evidence.example) = (likelihood, Some((deck, slip)));
            }
        }
        self.searched += 1;
        let Some(printed) = &numbers.totals else { return };
        let Some(excess) = scoring::excess(&replay, printed) else { return };
        self.right_sums += usize::from(excess == 0);
        self.wrong_sums += usize::from(excess != 0);
        match scoring::idle_zeros(game, &replay, printed) {
            Some(zeros) => self.idle_zeros += zeros,
            None => self.idle_scores = true,
        }
    }

    /// Whether the points go only to seats that take tricks, but mostly add up to another sum.
    pub const fn only_sums_are_off(&self) -> bool {
        !self.idle_scores && self.idle_zeros >= BEYOND_CHANCE && self.wrong_sums * 2 > self.searched
    }

    /// Whether every line has the sum that it should, too often for chance.
    pub const fn sums_are_right(&self) -> bool {
        self.right_sums == self.searched && self.searched >= BEYOND_CHANCE
    }

    /// The kinds worth suspecting, likeliest first.
    pub fn suspects(&self) -> Vec<Evidence> {
        let mut areas = self.areas;
        // The same flaw in deck after deck says more than a different change in each.
        for habit in self.habits.iter().filter(|habit| habit.hits > 1) {
            let evidence = &mut areas[habit.area as usize];
            let share = habit.hits as f64 / self.searched as f64;
            let weight = (habit.hits - 1) as f64 * weight(share);
            if weight > evidence.weight {
                evidence.weight = weight;
                evidence.example = habit.first_deck.map(|deck| (deck, habit.slip));
            }
        }
        let mut ranked: Vec<Evidence> = Vec::new();
        for (evidence, area) in areas.iter().zip(Area::VARIANTS.iter().copied()) {
            let evidence = Evidence { suspect: area.name(), searched: self.searched, ..*evidence };
            if area == Area::Score && self.only_sums_are_off() {
                return vec![evidence];
            }
            if evidence.explained > 0 && evidence.explained * LEAST_SHARE >= self.searched {
                let place = ranked.iter().take_while(|e| e.weight >= evidence.weight).count();
                ranked.insert(place, evidence);
            }
        }
        let is_close = |e: &&Evidence| e.weight >= ranked[0].weight * LEAST_WEIGHT;
        ranked.truncate(ranked.iter().take_while(is_close).count().min(MOST_SUSPECTS));
        // Several kinds that each explain a few decks are what chance looks like.
        if ranked.len() == MOST_SUSPECTS && ranked[0].is_weak() {
            ranked.clear();
        }
        ranked
    }
}
