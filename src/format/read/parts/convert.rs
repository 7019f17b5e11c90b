//! A pack as the hands or the play that it is said to be.

use super::{Context, Doubt, Hand, Hands, Pack, Series, Turn};
use crate::format::read::Mention;
use crate::format::read::owner::owners;

impl Context<'_> {
    /// The cards of a pack that are held, and the spare ones. Those come last, unless they have the
    /// first line to themselves.
    pub fn split_spare<'p>(&self, pack: &'p Pack) -> (&'p [Mention], &'p [Mention]) {
        let cards = &pack.cards[..];
        let on_first_line =
            cards.iter().take_while(|it| it.span.line == cards[0].span.line).count();
        match cards.split_at(on_first_line) {
            _ if cards.len() != self.game.pack().size => (cards, &[]),
            (spare, held) if spare.len() > 1 && spare.len() == self.spare() => (held, spare),
            _ => cards.split_at(self.dealt()),
        }
    }

    /// Whether a pack is written a trick's worth at a time.
    pub fn is_in_tricks(&self, pack: &Pack) -> bool {
        let run = &self.text.runs[self.text.slots[pack.cards[pack.cards.len() / 2].slot].run];
        pack.doubt == Some(Doubt::Tricks)
            || (pack.doubt != Some(Doubt::Hands) && run.slots.len() == self.game.seats())
    }

    /// A pack as a row for each hand or, if it is written in tricks, a column for each.
    pub fn as_hands(&self, pack: &Pack) -> Hands {
        let (cards, seats) = (self.split_spare(pack).0, self.game.seats());
        let column = |seat: usize| cards.iter().skip(seat).step_by(seats).copied().collect();
        let rows: Vec<Vec<_>> = match self.is_in_tricks(pack) {
            true => (0..seats.min(cards.len())).map(column).collect(),
            false => cards.chunks(cards.len().div_ceil(seats)).map(Vec::from).collect(),
        };
        let labels: Vec<_> =
            rows.iter().map(|row| self.text.before(self.text.slots[row[0].slot].run)).collect();
        let owners =
            owners(&labels, self.game).unwrap_or_else(|| vec![Default::default(); rows.len()]);
        let rows =
            rows.into_iter().zip(owners).map(|(cards, owner)| Hand { owner, cards }).collect();
        Hands {
            rows,
            first_line: self.text.line_of(pack.cards[0].slot),
            odd_line: None,
            is_from_pack: true,
        }
    }

    /// A pack as cards in the order played.
    pub fn as_series(&self, pack: &Pack) -> Series {
        let turn = |&card: &Mention| Turn { card, name: None, trick: None };
        Series { turns: self.split_spare(pack).0.iter().map(turn).collect() }
    }
}
