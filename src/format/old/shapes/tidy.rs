//! What the kernel may read by itself, and how its decks join the rest.

use super::cues::{self, Cue};
use super::{Gap, Shapes, tricks};
use crate::cards::Deck;
use crate::format::old::Entry;
use crate::format::old::lines::Topics;
use crate::games::Variant;

impl Shapes {
    /// Whether good decks that start here are just decks, so that the kernel may read them.
    pub(in crate::format::old) fn is_idle(&self) -> bool {
        let has_label = self.heading.round.is_some()
            || self.heading.topics.intersects(Topics::SPARE | Topics::TRUMP);
        self.decks.is_empty()
            && self.rows.is_empty()
            && self.sheet.is_empty()
            && self.bridge.is_none()
            && self.results.heads.is_none()
            && self.results.spare_above.is_empty()
            && !(self.is_in_code || has_label || self.cue == Cue::Hands)
    }

    /// Whether a tidy deck on so many `lines` may be the hands or the play of a game after all.
    #[inline(always)]
    pub(in crate::format::old) fn doubts(
        &self,
        game: Variant,
        (seats, size): (usize, usize),
        deck: &Deck,
        lines: usize,
    ) -> bool {
        let may_be_hands = || {
            let is_sign = || self.cue >= Cue::Title || cues::has_sorted_hands(game, deck);
            self.results.has_dealt(deck[..size].into()) || (size != Deck::LINE && is_sign())
        };
        let may_be_play = || {
            let first = &deck[..seats * tricks::SURE_ROUNDS];
            game.is_played_at_random() && tricks::are_tricks(first, self.results.last_hands())
        };
        // The spare cards may have a line of their own.
        let is_about = |count| lines == count || lines == count + 1;
        (is_about(seats) && may_be_hands()) || (is_about(size) && may_be_play())
    }

    /// Takes a deck from the kernel, which may have stopped in the middle of a line.
    #[inline(always)]
    pub(in crate::format::old) fn take_tidy(
        &mut self,
        game: Variant,
        deck: Deck,
        ends_line: bool,
        sink: &mut dyn FnMut(Entry),
    ) {
        self.results.tidy_deck(game, deck, self.gap == Gap::Title, sink);
        (self.heading.who, self.number, self.cue) = (None, None, Cue::None);
        self.gap = if ends_line { Gap::Line } else { Gap::None };
    }
}
