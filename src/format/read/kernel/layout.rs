use super::{Extent, Lexicon};
use crate::cards::Deck;

/// A layout has only cards of this length.
pub const CARD_BYTES: usize = 2;
/// Room for an array literal with a card on each line. A power of two makes each index cheap.
const MOST_BYTES: usize = 512;
const WORD: usize = size_of::<u64>();

/// Where the cards stood in one deck's text, and what stood between them.
///
/// A program prints every deck alike. If the next has the same bytes between its cards, which a few
/// word comparisons show, then its cards can be looked up with no branch and no wait.
pub struct Layout {
    extent: Extent,
    starts: [u16; Deck::CAPACITY],
    /// The text a word at a time, each with a mask of the bytes that are not cards.
    words: [(u64, u64); MOST_BYTES / WORD],
}

impl Layout {
    /// The layout of the deck at the start of `text`, if it is short enough.
    pub fn new(text: &[u8], extent: Extent, card_starts: &[usize]) -> Option<Self> {
        let text = text.first_chunk::<MOST_BYTES>()?;
        let (mut mask, mut starts) = ([0; MOST_BYTES], [0; Deck::CAPACITY]);
        mask.get_mut(..extent.bytes)?.fill(u8::MAX);
        for (start, &at) in starts.iter_mut().zip(card_starts) {
            mask[at..at + CARD_BYTES].fill(0);
            *start = at as u16;
        }
        let words = std::array::from_fn(|index| (word(text, index), word(&mask, index)));
        Some(Self { extent, starts, words })
    }

    /// Reads into `deck` the one at the start of `text`, if it is a good one in this layout.
    #[inline(never)]
    pub fn read(&self, lexicon: &Lexicon, text: &[u8], deck: &mut Deck) -> Option<Extent> {
        let text = text.first_chunk::<{ MOST_BYTES + 1 }>()?;
        let words = self.words.iter().enumerate().take(self.extent.bytes.div_ceil(WORD));
        let changes = words.map(|(index, (before, mask))| (word(text, index) ^ before) & mask);
        if changes.fold(0, |all, change| all | change) != 0 {
            return None;
        }
        let read = deck.refill(
            #[inline(always)]
            |place| lexicon.short_card(&text[usize::from(self.starts[place]) % MOST_BYTES..]),
        );
        read.ok().map(|()| self.extent)
    }
}

#[inline(always)]
fn word(bytes: &[u8], index: usize) -> u64 {
    u64::from_le_bytes(bytes.as_chunks().0[index])
}
