//! Finds the kind of decision that an unknown bug lies in, by changing one decision at a time.

use serde::Serialize;

use super::alternatives;
use super::numbers::Numbers;
use crate::play::Setup;
use crate::study::mistakes::{Area, Program, Slip};

/// The chance that a bug gives a line that no single change of its kind does.
const UNEXPLAINED: f64 = 0.002;
/// A kind must explain one wrong deck in this many. Other bugs hit on fewer by chance.
const LEAST_SHARE: usize = 5;
/// A runner-up must have this much of the leader's weight.
const LEAST_WEIGHT: f64 = 0.6;
const MOST_SUSPECTS: usize = 3;

/// How well one kind of decision accounts for the wrong decks.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Evidence {
    /// The kind's public name.
    pub suspect: &'static str,
    /// The wrong decks in which a change of this kind gives the user's line.
    pub explained: usize,
    /// The wrong decks that were searched.
    pub searched: usize,
    #[serde(skip)]
    weight: f64,
    /// The deck that this kind explains most convincingly: its likelihood, index and slip.
    #[serde(skip)]
    pub(super) example: Option<(f64, usize, Slip)>,
}

/// The evidence for every kind.
pub(super) struct Inquiry([Evidence; Area::ALL.len()]);

impl Inquiry {
    pub fn new() -> Self {
        Self(Area::ALL.map(|area| Evidence {
            suspect: area.name(),
            explained: 0,
            searched: 0,
            weight: 0.0,
            example: None,
        }))
    }

    /// How many wrong decks have been searched.
    pub const fn searched(&self) -> usize {
        self.0[0].searched
    }

    /// Tries every change to one wrong deck.
    pub fn search(&mut self, deck: usize, setup: &Setup, numbers: &Numbers) {
        let (correct, seats) = (Program::correct(setup.game), setup.game.rules().seats());
        let (replay, right) = correct.replay(setup);
        let mut trials = [(0, 0, None); Area::ALL.len()];
        for (area, slip) in alternatives::all(setup.game, &replay, numbers.totals) {
            let answer = correct.slipping(slip).answer(setup);
            let (changes, hits, first_hit) = &mut trials[area as usize];
            *changes += u32::from(answer != right);
            if numbers.are(&answer, seats) {
                *hits += 1;
                first_hit.get_or_insert(slip);
            }
        }
        for (evidence, (changes, hits, first_hit)) in self.0.iter_mut().zip(trials) {
            evidence.searched += 1;
            let Some(slip) = first_hit else { continue };
            // A kind with many alternatives explains much by chance, so each hit counts for less.
            let likelihood = f64::from(hits) / f64::from(changes);
            evidence.explained += 1;
            evidence.weight += (likelihood / UNEXPLAINED).ln_1p();
            if evidence.example.is_none_or(|(best, ..)| likelihood > best) {
                evidence.example = Some((likelihood, deck, slip));
            }
        }
    }

    /// The kinds worth suspecting, likeliest first.
    pub fn suspects(&self) -> Vec<&Evidence> {
        let is_enough = |e: &&Evidence| e.explained > 0 && e.explained * LEAST_SHARE >= e.searched;
        let mut ranked: Vec<&Evidence> = Vec::new();
        for evidence in self.0.iter().filter(is_enough) {
            ranked.insert(ranked.partition_point(|e| e.weight >= evidence.weight), evidence);
        }
        let least = ranked.first().map_or(0.0, |best| best.weight * LEAST_WEIGHT);
        ranked.retain(|evidence| evidence.weight >= least);
        ranked.truncate(MOST_SUSPECTS);
        ranked
    }
}
