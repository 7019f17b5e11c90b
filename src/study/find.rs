//! The first deals of a seed that meet some conditions.

use std::collections::BinaryHeap;
use std::ops::Range;

use serde::Serialize;
use tsify::Tsify;

use super::side::{Block, blocks};
use super::sieve::Sieve;
use super::{Function, Study};
use crate::Error;
use crate::scenario::Options;

/// What `find` returns.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Finds {
    /// The deals that match, in order.
    pub indexes: Vec<u32>,
    /// How many deals that took: up to the last match, or all that were tried if too few matched.
    pub searched: u32,
}

/// A search. Its deals must be handed out in order, and all that were handed out must be merged.
#[derive(Clone, Debug)]
pub struct Search {
    sieve: Sieve,
    wanted: usize,
    /// The earliest matches. The latest is on top, to give way to an earlier one.
    matches: BinaryHeap<u32>,
    tried: u32,
}

impl Search {
    /// A search for `wanted` deals that meet the conditions of `filter`.
    pub fn new(options: Options, filter: &str, wanted: usize) -> Result<Self, Error> {
        let sieve = Sieve::new(options, Some(filter), None)?;
        Ok(Self { sieve, wanted, matches: BinaryHeap::new(), tried: 0 })
    }

    fn keep(&mut self, indexes: &[u32]) {
        for &index in indexes {
            self.matches.push(index);
            if self.matches.len() > self.wanted {
                self.matches.pop();
            }
        }
    }

    /// The results so far.
    pub fn report(&self) -> Finds {
        let up_to_last = self.matches.peek().map_or(0, |last| last + 1);
        let searched = if self.is_done() { up_to_last } else { self.tried };
        Finds { indexes: self.matches.clone().into_sorted_vec(), searched }
    }
}

impl Study for Search {
    fn run(&mut self, deals: Range<u32>, custom: Option<Function>) -> Result<(), Error> {
        let mut block = Block::default();
        for deals in blocks(deals) {
            if self.is_done() {
                break;
            }
            self.sieve.sift(deals.clone(), &mut block, false, custom)?;
            self.keep(&block.indexes);
            self.tried += deals.len() as u32;
        }
        Ok(())
    }

    fn take(&mut self) -> Vec<u32> {
        [std::mem::take(&mut self.tried)].into_iter().chain(self.matches.drain()).collect()
    }

    fn merge(&mut self, words: &[u32]) {
        let Some((tried, indexes)) = words.split_first() else { return };
        self.tried += tried;
        self.keep(indexes);
    }

    fn is_done(&self) -> bool {
        self.matches.len() == self.wanted
    }
}
