//! The fast path for the usual case: good decks, one after another, with nothing else among them.
//!
//! It takes a deck only when a like one follows, so whatever might bear on a deck is left to the
//! general reader. A deck is first tried in the [`Layout`] of the one before it; failing that, it
//! is walked through the [`Lexicon`].

mod layout;
mod lexicon;

use super::parts::{LONG_FILE, is_patterned};
use super::{Cards, Entry, Found, Reader};
use crate::cards::{Card, Deck};
use crate::games::Variant;
use layout::Layout;
use lexicon::{Lexicon, Piece};

/// A shorter text is not worth building a lexicon for.
const FEWEST_BYTES: usize = 2048;

/// How much text a deck took.
#[derive(Clone, Copy, Default)]
pub struct Extent {
    bytes: usize,
    /// How many line ends it has, and how many of those stand among its cards.
    lines: u32,
    inner_lines: u32,
}

/// Reads tidy decks of one game.
#[derive(Default)]
pub struct Kernel {
    layout: Option<(Variant, Layout)>,
}

impl Reader {
    /// Reads the tidy decks at the start of `bytes`, and tells how many of them those took.
    pub(super) fn read_tidy(&mut self, bytes: &[u8], sink: &mut dyn FnMut(Entry)) -> usize {
        let hints = self.hints.or(self.results.said);
        if bytes.len() < FEWEST_BYTES || hints.read_as.is_some_and(|it| it != super::ReadAs::Deck) {
            return 0;
        }
        let games = hints.game.as_ref().map_or(&Variant::ALL[..], std::slice::from_ref);
        let games = games.iter().copied().filter(|game| game.has_strategies());
        let games = games.map(|game| game.under(hints.rules.unwrap_or_default()).unwrap_or(game));
        games.map(|game| self.read_decks(game, bytes, sink)).find(|&len| len > 0).unwrap_or(0)
    }

    #[inline(never)]
    fn read_decks(&mut self, game: Variant, bytes: &[u8], sink: &mut dyn FnMut(Entry)) -> usize {
        let (lexicon, mut next) = (Lexicon::of(game), Deck::ordered(game.pack()));
        self.kernel.layout.take_if(|(known, _)| *known != game);
        let Some(mut extent) = self.kernel.scan(game, lexicon, bytes, &mut next) else { return 0 };
        let mut done = 0;
        loop {
            let deck = next;
            let following =
                self.kernel.scan(game, lexicon, &bytes[done + extent.bytes..], &mut next);
            let Some(following) = following.filter(|it| it.inner_lines == extent.inner_lines)
            else {
                break;
            };
            if self.results.summary.decks < LONG_FILE && is_patterned(&deck) {
                break;
            }
            self.results.add(Found { game, cards: Cards::Deck(deck) }, sink);
            self.place.line += extent.lines;
            (done, extent) = (done + extent.bytes, following);
        }
        let start = bytes[..done].iter().rposition(|&byte| byte == b'\n').map(|end| end + 1);
        let columns = bytes[start.unwrap_or(0)..done].iter().filter(|&&byte| byte as i8 >= -0x40);
        self.place.column = start.map_or(self.place.column, |_| 1) + columns.count() as u32;
        self.results.said.game = self.results.said.game.or((done > 0).then_some(game));
        done
    }
}

impl Kernel {
    #[inline(always)]
    fn scan(
        &mut self,
        game: Variant,
        lexicon: &Lexicon,
        text: &[u8],
        deck: &mut Deck,
    ) -> Option<Extent> {
        let as_before =
            self.layout.as_ref().and_then(|(_, layout)| layout.read(lexicon, text, deck));
        as_before.or_else(|| self.walk(game, lexicon, text, deck))
    }

    /// Reads into `deck` one that has no stronger break inside it than a line end, and no break
    /// that sets hands apart.
    #[inline(never)]
    fn walk(
        &mut self,
        game: Variant,
        lexicon: &Lexicon,
        text: &[u8],
        deck: &mut Deck,
    ) -> Option<Extent> {
        /// The places of the cards that start the later lines of the judge's layout.
        const JUDGES_LINES: u64 = 1 << 13 | 1 << 26 | 1 << 39 | 1 << 52;
        let pack = deck.pack();
        let (mut cards, mut starts) = ([Card::default(); Deck::CAPACITY], [0; Deck::CAPACITY]);
        let (mut at, mut ends, mut lines, mut line_starts) = (0, [0; Deck::CAPACITY], 0, 0u64);
        for place in 0..pack.size.min(Deck::CAPACITY) {
            cards[place] = loop {
                starts[place] = at;
                match lexicon.next(text, &mut at) {
                    Piece::Card(card) => break card,
                    Piece::Blank => {}
                    Piece::LineEnd if place == 0 => lines += 1,
                    Piece::LineEnd if line_starts >> place == 0 => line_starts |= 1 << place,
                    Piece::Bracket if place == 0 => {}
                    _ => return None,
                }
            };
            ends[place] = at;
            // The usual blank is not worth a look-up.
            at += usize::from(text.get(at) == Some(&b' '));
        }
        let gap = |place: usize| &text[ends[place - 1]..starts[place]];
        let is_even = |place: usize| gap(place) == gap(place + 1) || gap(place) == gap(place - 1);
        let (hand, spare) = (game.hand_size(), pack.size % game.seats());
        if line_starts != JUDGES_LINES & ((1 << pack.size) - 1)
            && !(is_even(hand) && is_even(hand + spare))
        {
            return None;
        }
        *deck = Deck::from_cards(pack, &cards[..pack.size]).ok()?;
        let inner_lines = line_starts.count_ones();
        let extent = loop {
            let (before, lines) = (at, lines + inner_lines);
            match lexicon.next(text, &mut at) {
                Piece::Blank | Piece::Bracket => {}
                Piece::LineEnd => break Extent { bytes: at, lines: lines + 1, inner_lines },
                Piece::Card(_) if lines == 0 => break Extent { bytes: before, lines, inner_lines },
                _ => return None,
            }
        };
        if (0..pack.size).all(|place| ends[place] - starts[place] == layout::CARD_BYTES) {
            self.layout =
                Layout::new(text, extent, &starts[..pack.size]).map(|layout| (game, layout));
        }
        Some(extent)
    }
}
