//! Remembers what short words are, since a text uses the same few over and over.

use super::Kind;

const PLACES: usize = 1 << 10;
const ONES: u64 = u64::from_le_bytes([1; 8]);
const TOPS: u64 = ONES << 7;

/// A word of up to seven ASCII letters and digits, as one number.
#[derive(Clone, Copy, Debug)]
pub struct Key {
    letters: u64,
    /// Its length.
    pub len: usize,
}

impl Key {
    /// The letters and digits that `bytes` start with, unless they are many.
    #[inline(always)]
    pub fn of(bytes: &[u8; 8]) -> Option<Self> {
        let eight = u64::from_le_bytes(*bytes);
        // Each sum sets the top bit of the bytes that are at least `least`.
        let at_least = |bytes: u64, least: u8| (bytes & !TOPS) + ONES * u64::from(0x80 - least);
        let within = |bytes, first, last: u8| at_least(bytes, first) & !at_least(bytes, last + 1);
        let plain =
            (within(eight | (ONES * 0x20), b'a', b'z') | within(eight, b'0', b'9')) & !eight;
        let len = (!plain & TOPS).trailing_zeros() as usize / 8;
        (1..8).contains(&len).then(|| Self { letters: eight & !(u64::MAX << (8 * len)), len })
    }

    const fn place(self) -> usize {
        (self.letters.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - PLACES.ilog2())) as usize
    }
}

/// The last word to have fallen on each place.
#[derive(Debug)]
pub struct Memo(Box<[(u64, Kind); PLACES]>);

impl Default for Memo {
    fn default() -> Self {
        Self(Box::new([(u64::MAX, Kind::Stray); PLACES]))
    }
}

impl Memo {
    /// What the word that `bytes` start with is, if that is known, and its length.
    #[inline(always)]
    pub fn get(&self, bytes: &[u8; 8]) -> Option<(Kind, usize)> {
        let known = |key: Key| {
            let (letters, kind) = self.0[key.place()];
            (letters == key.letters).then_some((kind, key.len))
        };
        // Most words are cards, and only a word is ever found, so there is no need to measure it.
        if let [first, second @ 1..=u8::MAX, b' ' | b'\n', ..] = *bytes
            && let Some(pair) =
                known(Key { letters: u16::from_le_bytes([first, second]).into(), len: 2 })
        {
            return Some(pair);
        }
        known(Key::of(bytes)?)
    }

    pub fn set(&mut self, key: Key, kind: Kind) {
        self.0[key.place()] = (key.letters, kind);
    }
}

#[cfg(test)]
mod tests {
    use super::Key;

    #[test]
    fn a_key_ends_at_the_first_byte_that_is_no_letter_or_digit() {
        for byte in 0..=u8::MAX {
            let expected = Some(if byte.is_ascii_alphanumeric() { 4 } else { 2 });
            assert_eq!(
                Key::of(&[b'a', b'9', byte, b'Z', b' ', 0, 0, 0]).map(|key| key.len),
                expected,
                "{byte}"
            );
        }
    }
}
