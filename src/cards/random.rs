//! Seeded randomness. People store seeds, so no output of this module may ever change.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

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

/// Scales a random word to a number below `bound`, which must be small.
#[inline(always)]
pub fn below(word: u64, bound: usize) -> usize {
    (((word >> 32) * bound as u64) >> 32) as usize
}

/// Random bits used from each word. The six left over hold a digit, which spares wasm the
/// 128-bit product that it lacks.
const FRACTION_BITS: u32 = 58;
const ONE: u64 = 1 << FRACTION_BITS;
const DIGITS_PER_WORD: usize = 9;

/// An exactly uniform Fisher–Yates shuffle of up to 54 items.
///
/// One random fraction serves nine swaps: multiply it by the number of choices, take the whole
/// part as the choice and keep the rest (Brackett-Rozinsky and Lemire, "Batched Ranged Random
/// Integer Generation").
#[inline(always)]
pub fn shuffle<T>(items: &mut [T], key: u64) {
    let mut words = SplitMix64::seed_from_u64(key);
    let mut rest = items;
    while rest.len() > 1 {
        let digits = DIGITS_PER_WORD.min(rest.len());
        let outcomes = (0..digits).map(|digit| (rest.len() - digit) as u64).product();
        let mut fraction = unbiased_fraction(&mut words, outcomes);
        for place in 0..digits {
            fraction *= (rest.len() - place) as u64;
            rest.swap(place, place + (fraction >> FRACTION_BITS) as usize);
            fraction %= ONE;
        }
        rest = &mut rest[digits..];
    }
}

/// Draws again for the few fractions that would make some of the `outcomes` likelier.
#[inline(always)]
fn unbiased_fraction(words: &mut SplitMix64, outcomes: u64) -> u64 {
    loop {
        let fraction = words.next_u64() % ONE;
        let remainder = fraction.wrapping_mul(outcomes) % ONE;
        if remainder >= outcomes || remainder >= ONE % outcomes {
            return fraction;
        }
    }
}
