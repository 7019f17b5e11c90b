//! Seeded randomness. People store seeds, so no output of this module may ever change.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::{Card, Deck};

/// The largest seed: JavaScript's largest exact integer.
pub const MAX_SEED: u64 = (1 << 53) - 1;

/// Scrambles a word: SplitMix64's first output from that state.
#[inline(always)]
pub fn mix(word: u64) -> u64 {
    SplitMix64::seed_from_u64(word).next_u64()
}

/// A key for one `purpose` under a seed, unrelated to those of nearby seeds and purposes.
#[inline(always)]
pub fn derive(seed: u64, purpose: u64) -> u64 {
    mix(mix(seed) ^ purpose)
}

/// A word whose top half is random, for one `turn` of one `hand` under a [mixed](mix) `key`.
///
/// It runs for every card of a random game. Since the key is scrambled already, and the bottom
/// half goes unused, the middle of SplitMix64's scrambler is enough.
#[inline(always)]
pub const fn roll(key: u64, turn: u64, hand: u64) -> u64 {
    let word = (key.wrapping_mul(2 * turn + 1) ^ hand).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    (word ^ word >> 32).wrapping_mul(0x94D0_49BB_1331_11EB)
}

/// Scales a random word to a number below `bound`, which must be small.
#[inline(always)]
pub fn below(word: u64, bound: u64) -> u64 {
    ((word >> 32) * bound) >> 32
}

/// Random bits used from each word. The six left over hold a choice, which spares wasm the
/// 128-bit product that it lacks.
const FRACTION_BITS: u32 = 58;
const ONE: u64 = 1 << FRACTION_BITS;
/// Enough fractions for the 237 bits in an order of 54 cards, with few draws wasted.
const FRACTIONS: usize = 5;

/// Puts the `count` lowest cards at the start of `cards`, in an exactly uniform order.
///
/// This is Fisher–Yates inside out: each card takes a random place among those filled so far, and
/// the card that was there goes to the end. One random fraction serves many choices: multiply it
/// by the number of places, take the whole part and keep the rest (Brackett-Rozinsky and Lemire,
/// "Batched Ranged Random Integer Generation"). The fractions take turns, so their products overlap.
#[cfg_attr(feature = "full", inline(always))]
pub fn shuffle(cards: &mut [Card; Deck::CAPACITY], count: usize, key: u64) {
    let mut outcomes = [1; FRACTIONS];
    unrolled!(for end in 0..count, below 54 => {
        outcomes[end % FRACTIONS] *= end as u64 + 1;
    });
    let mut fractions = fair_fractions(key, outcomes);
    unrolled!(for end in 0..count, below 54 => {
        let fraction = &mut fractions[end % FRACTIONS];
        *fraction = *fraction % ONE * (end as u64 + 1);
        let place = (*fraction >> FRACTION_BITS) as usize;
        cards[end] = cards[place];
        cards[place] = Card::from_index(end as u8);
    });
}

/// Draws again if any fraction is one of the few that would make some of its `outcomes` likelier.
#[inline(always)]
fn fair_fractions(key: u64, outcomes: [u64; FRACTIONS]) -> [u64; FRACTIONS] {
    let (mut words, mut fractions) = (SplitMix64::seed_from_u64(key), [0; FRACTIONS]);
    loop {
        let mut are_fair = true;
        for (fraction, &outcomes) in fractions.iter_mut().zip(&outcomes) {
            *fraction = words.next_u64() % ONE;
            are_fair &= fraction.wrapping_mul(outcomes) % ONE >= ONE % outcomes;
        }
        if are_fair {
            return fractions;
        }
    }
}
