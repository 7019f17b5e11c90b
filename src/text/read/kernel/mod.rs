//! The fast path for the usual case: good decks with nothing else on their lines.
//!
//! It gives up at anything more, and the general reader takes those lines instead. A deck is first
//! tried in the [`Layout`] of the one before it; failing that, it is walked through the [`Lexicon`].

mod layout;
mod lexicon;

use crate::cards::Deck;
use crate::games::GameKind;
use layout::Layout;
use lexicon::{Lexicon, Piece};

/// How much text a deck took.
#[derive(Clone, Copy, Default)]
pub struct Extent {
    pub bytes: usize,
    pub lines: usize,
}

/// Reads tidy decks of one game.
#[derive(Default)]
pub struct Kernel {
    layout: Option<Layout>,
}

impl Kernel {
    /// Reads the lines at the start of `text` into `deck`, which is spoilt if they are no deck.
    #[inline(always)]
    pub fn scan(&mut self, game: GameKind, text: &[u8], deck: &mut Deck) -> Option<Extent> {
        // The `#` after a lone deck is not worth building the lexicon for.
        if text.len() < layout::CARD_BYTES * deck.len() {
            return None;
        }
        let lexicon = Lexicon::of(game);
        let as_before = self.layout.as_ref().and_then(|layout| layout.read(lexicon, text, deck));
        as_before.or_else(|| self.walk(lexicon, text, deck))
    }

    /// The deck at the start of `text` and its length, if no line ends before its last card.
    pub fn scan_in_line(&self, game: GameKind, text: &[u8]) -> Option<(Deck, usize)> {
        let (lexicon, mut deck, mut at) = (Lexicon::of(game), Deck::ordered(game.pack()), 0);
        for place in deck.iter_mut() {
            at += usize::from(text.get(at) == Some(&b' '));
            *place = loop {
                match lexicon.next(text, &mut at) {
                    Piece::Card(card) => break card,
                    Piece::Blank => {}
                    _ => return None,
                }
            };
        }
        (lexicon.cards == deck.iter().copied().collect()).then_some((deck, at))
    }

    #[inline(never)]
    fn walk(&mut self, lexicon: &Lexicon, text: &[u8], deck: &mut Deck) -> Option<Extent> {
        let (mut at, mut lines) = (0, 0);
        let (mut starts, mut card_bytes) = ([0; Deck::CAPACITY], 0);
        for (place, start) in deck.iter_mut().zip(&mut starts) {
            *place = loop {
                *start = at;
                match lexicon.next(text, &mut at) {
                    Piece::Card(card) => break card,
                    Piece::Blank => {}
                    Piece::LineEnd => lines += 1,
                    _ => return None,
                }
            };
            card_bytes += at - *start;
            // The usual blank is not worth a look-up.
            if text.get(at) == Some(&b' ') {
                at += 1;
            }
        }
        loop {
            match lexicon.next(text, &mut at) {
                Piece::Blank => {}
                Piece::LineEnd => break,
                _ => return None,
            }
        }
        let extent = Extent { bytes: at, lines: lines + 1 };
        if card_bytes == layout::CARD_BYTES * deck.len() {
            self.layout = Layout::new(text, extent, &starts[..deck.len()]);
        }
        (lexicon.cards == deck.iter().copied().collect()).then_some(extent)
    }
}
