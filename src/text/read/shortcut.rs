//! When the reader may hand text to the kernel, and how it keeps its place meanwhile.

use super::{Entry, Found, Reader};
use crate::cards::Deck;
use crate::games::GameKind;
use crate::play::Setup;

/// A line this long may hold two decks.
const SHORTEST_ROW: usize = 2 * 2 * 52;
/// With fewer bytes than this in hand, the kernel may have failed only for want of the next chunk.
const TWO_UNTIDY_DECKS: usize = 2048;

impl Reader {
    /// Reads the tidy decks at the start of `bytes`, and returns the rest.
    #[inline(always)]
    pub(super) fn take_tidy<'b>(
        &mut self,
        mut bytes: &'b [u8],
        sink: &mut impl FnMut(Entry),
    ) -> &'b [u8] {
        if !self.sifter.is_idle() {
            return bytes;
        }
        if let Some(game) = self.sifter.game().filter(|_| self.lexer.is_at_line_start()) {
            let mut deck = Deck::ordered(game.pack());
            while let Some(extent) = self.kernel.scan(game, bytes, &mut deck) {
                self.lexer.skip_lines(extent.lines);
                self.sifter.note_deck(game);
                self.counter.take(Found::Entry(Ok(Setup::new(game, deck))), sink);
                bytes = &bytes[extent.bytes..];
            }
        }
        let is_long = |start: &[u8]| !start.contains(&b'\n');
        let starts_row =
            self.lexer.is_at_line_start() && bytes.get(..SHORTEST_ROW).is_some_and(is_long);
        if starts_row || self.rest_of_row.is_some() {
            self.take_row(bytes, &mut |entry| sink(entry))
        } else {
            bytes
        }
    }

    /// Reads decks that follow each other on one line. The general reader trusts such a deck once
    /// it has seen the next one whole, so this does the same, and leaves it the last.
    fn take_row<'b>(&mut self, mut bytes: &'b [u8], mut sink: &mut dyn FnMut(Entry)) -> &'b [u8] {
        let mut is_in_row = self.rest_of_row.take().is_some();
        for game in GameKind::ALL {
            if self.sifter.game().is_some_and(|known| known != game) {
                continue;
            }
            let mut held = self.kernel.scan_in_line(game, bytes);
            while let Some((deck, len)) = held {
                held = self.kernel.scan_in_line(game, &bytes[len..]);
                if held.is_some() {
                    self.lexer.skip_in_line(&bytes[..len]);
                    self.sifter.note_deck(game);
                    self.counter.take(Found::Entry(Ok(Setup::new(game, deck))), &mut sink);
                    (bytes, is_in_row) = (&bytes[len..], true);
                }
            }
        }
        if is_in_row && bytes.len() < TWO_UNTIDY_DECKS && !bytes.contains(&b'\n') {
            self.rest_of_row = Some(bytes.to_vec());
            return &[];
        }
        bytes
    }
}
