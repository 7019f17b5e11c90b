//! The fast path for the usual case: good decks with nothing else on their lines.
//!
//! It gives up at anything more, and the two stages take those lines instead. A deck is first tried
//! in the [`Layout`] of the one before it; failing that, it is walked through the [`Lexicon`].

mod layout;
mod lexicon;

use super::lines::Lexer;
use super::{Entry, Reader};
use crate::cards::{Card, Deck};
use crate::games::Variant;
use layout::Layout;
use lexicon::{Lexicon, Piece};

/// More than a space before just these of the later cards that Hearts deals may set hands apart.
const HAND_STARTS: u64 = 1 << 10 | 1 << 20 | 1 << 30 | 1 << 40;
const HELD: u64 = (1 << 50) - 2;

/// How much text a deck took.
#[derive(Clone, Copy, Default)]
pub struct Extent {
    bytes: usize,
    lines: u32,
    /// How many of those have cards.
    rows: usize,
    /// Whether nothing follows it on its last line. Then the line end is counted.
    ends_line: bool,
}

/// Reads tidy decks of one game.
#[derive(Default)]
pub struct Kernel {
    layout: Option<Layout>,
}

impl Reader {
    /// Reads the tidy decks at the start of `bytes`, and tells how many of them those took.
    #[inline(always)]
    pub(super) fn take_tidy(&mut self, bytes: &[u8], sink: &mut dyn FnMut(Entry)) -> usize {
        // The `#` after a lone deck is not worth building a lexicon for.
        if bytes.len() < Deck::CAPACITY * layout::CARD_BYTES || !self.shapes.is_idle() {
            return 0;
        }
        // The first deck tells the game, unless it is on a line too long to come back from.
        let is_long_line =
            || bytes.get(..Lexer::ENOUGH).is_some_and(|start| !start.contains(&b'\n'));
        if self.shapes.results.game.is_none() && !is_long_line() {
            return 0;
        }
        let mut games = self.shapes.results.candidates();
        games
            .find_map(|game| Some(self.take_decks(game, bytes, sink)).filter(|&len| len > 0))
            .unwrap_or(0)
    }

    #[inline(never)]
    fn take_decks(&mut self, game: Variant, bytes: &[u8], sink: &mut dyn FnMut(Entry)) -> usize {
        let (lexicon, mut deck) = (Lexicon::of(game), Deck::ordered(game.pack()));
        let table = (game.seats(), game.hand_size());
        // A deck that stops in the middle of a line is trusted once the next is seen whole.
        let mut waiting: Option<(Deck, usize)> = None;
        let (mut at, mut done) = (0, 0);
        while let Some(extent) = self.kernel.scan(lexicon, &bytes[at..], &mut deck) {
            if self.shapes.doubts(game, table, &deck, extent.rows) {
                break;
            }
            at += extent.bytes;
            if let Some((deck, len)) = waiting.take() {
                let columns = bytes[done..][..len].iter().filter(|&&byte| byte as i8 >= -0x40);
                self.lexer.skip(0, columns.count() as u32);
                self.shapes.take_tidy(game, deck, false, sink);
                done += len;
            }
            if extent.ends_line {
                self.lexer.skip(extent.lines, 0);
                self.shapes.take_tidy(game, deck, true, sink);
                done += extent.bytes;
            } else if extent.lines == 0 {
                waiting = Some((deck, extent.bytes));
            } else {
                break;
            }
        }
        done
    }
}

impl Kernel {
    #[inline(always)]
    fn scan(&mut self, lexicon: &Lexicon, text: &[u8], deck: &mut Deck) -> Option<Extent> {
        let as_before = self.layout.as_ref().and_then(|layout| layout.read(lexicon, text, deck));
        as_before.or_else(|| self.walk(lexicon, text, deck))
    }

    /// Reads into `deck` one that has no stronger break inside it than a line end.
    #[inline(never)]
    fn walk(&mut self, lexicon: &Lexicon, text: &[u8], deck: &mut Deck) -> Option<Extent> {
        let pack = deck.pack();
        let (mut cards, mut starts) = ([Card::default(); Deck::CAPACITY], [0; Deck::CAPACITY]);
        let (mut at, mut lines, mut card_bytes, mut spaced) = (0, 0, 0, 0u64);
        for (place, (card, start)) in cards.iter_mut().zip(&mut starts).take(pack.size).enumerate()
        {
            let lines_before = lines;
            *card = loop {
                *start = at;
                match lexicon.next(text, &mut at) {
                    Piece::Card(card) => break card,
                    Piece::Blank => spaced |= 1 << place,
                    Piece::LineEnd if place == 0 || lines == lines_before => lines += 1,
                    Piece::Close if place == 0 => {}
                    _ => return None,
                }
            };
            card_bytes += at - *start;
            // The usual blank is not worth a look-up.
            at += usize::from(text.get(at) == Some(&b' '));
        }
        if spaced & HELD == HAND_STARTS {
            return None;
        }
        *deck = Deck::from_cards(pack, &cards[..pack.size]).ok()?;
        let rows =
            1 + lines as usize - text[..starts[0]].iter().filter(|&&byte| byte == b'\n').count();
        let extent = loop {
            let before = at;
            match lexicon.next(text, &mut at) {
                Piece::Blank | Piece::Close => {}
                Piece::LineEnd => {
                    break Extent { bytes: at, lines: lines + 1, rows, ends_line: true };
                }
                Piece::Card(_) => break Extent { bytes: before, lines, rows, ends_line: false },
                _ => return None,
            }
        };
        if card_bytes == layout::CARD_BYTES * pack.size {
            self.layout = Layout::new(text, extent, &starts[..pack.size]);
        }
        Some(extent)
    }
}
