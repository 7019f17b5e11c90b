//! Where one deck ends and the next begins. A faulty deck must not borrow from its neighbours.

use super::{Context, Pack};
use crate::format::read::ReadAs;
use crate::format::read::field::{Field, Key, is_letter};
use crate::format::read::names::form;
use crate::format::read::remarks::MANY;
use crate::format::read::text::Role;

/// How strongly the text breaks between two cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Break {
    None,
    Bracket,
    Label,
    Line,
    EmptyLine,
    Title,
}

impl Context<'_> {
    /// The pack that starts at a card, and the card after it.
    pub(super) fn pack_at(&self, start: usize) -> (Pack, usize) {
        let size = self.game.pack().size;
        let slots = self.stretch(start, 3 * size);
        let (len, is_double) =
            if self.is_closed(&slots) { (self.dealt(), false) } else { self.cut(&slots) };
        let slots = self.completed(&slots[..len]);
        let cards: Vec<_> = slots.iter().map(|&slot| self.text.mention(slot, self.game)).collect();
        let doubt = if self.read_as == Some(ReadAs::Deck) { None } else { self.doubt(&cards) };
        (Pack { cards, doubt, is_double }, slots[slots.len() - 1] + 1)
    }

    /// The next cards that are not remarks, as far as a `#`, some hands or a trick.
    fn stretch(&self, start: usize, most: usize) -> Vec<usize> {
        let (text, mut slots) = (self.text, Vec::new());
        let (first, is_any_shape) = (text.slots[start].run, self.read_as != Some(ReadAs::Deck));
        for (index, run) in text.runs.iter().enumerate().skip(first) {
            let starts_tricks = || run.is_trick_field && !text.runs[index - 1].is_trick_field;
            let starts_hands = || {
                let has_head = run.head.is_some() && text.runs[index - 1].head.is_none();
                has_head || self.hands_at(index).is_some_and(|(hands, _)| hands.rows.len() > 2)
            };
            let is_other = || text.starts_line(index) && (starts_tricks() || starts_hands());
            if slots.len() == most
                || (index > first && (run.follows_end || (is_any_shape && is_other())))
            {
                break;
            }
            if !run.is_remark {
                slots.extend((run.slots.start.max(start)..run.slots.end).take(most - slots.len()));
            }
        }
        slots
    }

    /// Whether the cards that are not dealt stand on a line of their own, as `Trump: 6C 3C` does.
    fn is_closed(&self, slots: &[usize]) -> bool {
        let (text, dealt) = (self.text, self.dealt());
        let Some(&[last, next]) = slots.get(dealt - 1..=dealt) else { return false };
        let under = text.line_of(last) + 1;
        let is_turned_up = |field: &Field| field.key == Key::Trump && text.lines[under].has_cards();
        under < text.line_of(next)
            && (text.fields_in(under..under + 1).iter().any(is_turned_up)
                || (self.spare() > 0 && self.is_pack(&self.completed(&slots[..dealt]))))
    }

    fn is_pack(&self, slots: &[usize]) -> bool {
        let pack = self.game.pack();
        slots.len() == pack.size
            && self.text.cards(slots.iter().copied(), self.game) == pack.cards()
    }

    /// How many of some cards make the first deck, and whether that had to take in the second.
    fn cut(&self, slots: &[usize]) -> (usize, bool) {
        let size = self.game.pack().size;
        let strength = |len: usize| match slots.get(len) {
            Some(&next) => self.break_between(slots[len - 1], next),
            None => Break::EmptyLine,
        };
        let is_followed =
            |len: usize| slots.get(len..len + size).is_some_and(|next| self.is_pack(next));
        let is_whole = slots.get(..size).is_some_and(|first| self.is_pack(first))
            && (strength(size) >= Break::Line || !self.is_ragged(&slots[..size]));
        if is_whole && (slots.len() == size || is_followed(size)) {
            return (size, false);
        }
        // A few cards before a pack are part of it, unless something sets them apart. A first card
        // that comes again later must not leave a deck that nobody wrote.
        let is_apart = |len: usize| match len {
            1 => strength(len) >= Break::EmptyLine && strength(len) > strength(len + 1),
            _ => len > size / 2 || strength(len) > strength(len + 1).max(strength(len + 2)),
        };
        let starts_pack = |len: usize| is_followed(len) && is_apart(len);
        // A cut gains for a whole pack before it, and for one after it.
        let merit = |len: usize| {
            let is_last = len == slots.len() && len < size + MANY;
            let packs =
                usize::from(len == size && is_whole) + usize::from(is_last || starts_pack(len));
            (packs, strength(len))
        };
        let next_end = |len: usize| is_followed(len).then(|| strength(len + size));
        let before_pack = (1..=size / 2).find(|&len| starts_pack(len)).unwrap_or(size / 2 + 1);
        let lengths = (1..=slots.len().min(before_pack + size - 1))
            .filter(|&len| len > size / 2 || merit(len).0 > 0);
        let rank = |&len: &usize| {
            let off = len.abs_diff(size);
            (merit(len), off == 0 && is_whole, off <= 1, next_end(len), size - off)
        };
        let best = lengths.clone().max_by_key(rank).unwrap_or(slots.len());
        // The card at which two decks meet may fit either.
        let is_rival = |&len: &usize| {
            let is_as_good =
                if best == size && is_whole { len < size } else { next_end(len) == next_end(best) };
            len.abs_diff(best) == 1 && is_followed(len) && merit(len) == merit(best) && is_as_good
        };
        match lengths.clone().find(is_rival) {
            Some(rival) => (size + if is_followed(best) { best.max(rival) } else { rival }, true),
            None => (best, false),
        }
    }

    /// Whether the first line of some cards is shorter than a later one.
    fn is_ragged(&self, slots: &[usize]) -> bool {
        let mut lines =
            slots.chunk_by(|&one, &next| self.text.line_of(one) == self.text.line_of(next));
        let starts_line =
            slots[0] == 0 || self.text.line_of(slots[0] - 1) < self.text.line_of(slots[0]);
        let first = lines.next().map_or(0, <[_]>::len);
        let rest: Vec<_> = lines.map(<[_]>::len).collect();
        // The card that the first line lacks is then the one on the last.
        starts_line
            && self.text.line_of(slots[0]) + rest.len() == self.text.line_of(slots[slots.len() - 1])
            && matches!(&rest[..], [full @ .., 1] if !full.is_empty() && full.iter().all(|&len| len == first + 1))
    }

    fn break_between(&self, one: usize, next: usize) -> Break {
        let text = self.text;
        let (first, last) = (text.line_of(one), text.line_of(next));
        let between = text.roles.get(first + 1..last).unwrap_or_default();
        let (run, next_run) = (text.slots[one].run, text.slots[next].run);
        let label = |run| form(text.before(run), &[]);
        match text.between(one, next).next().unwrap_or_default() {
            _ if between.iter().any(|role| !matches!(role, Role::Blank | Role::Rule)) => {
                Break::Title
            }
            _ if !between.is_empty() => Break::EmptyLine,
            _ if first < last => Break::Line,
            gap if run != next_run && gap.contains(is_letter) && label(run) != label(next_run) => {
                Break::Label
            }
            gap if gap.contains([']', '}', ')']) => Break::Bracket,
            _ => Break::None,
        }
    }

    /// Some cards with the remarks that touch them, if that makes them a pack, as `Stock: 6C 3C` may.
    fn completed(&self, slots: &[usize]) -> Vec<usize> {
        let (text, first, last) = (self.text, slots[0], slots[slots.len() - 1]);
        // One card might fit by chance.
        let lacking = self.game.pack().size.saturating_sub(slots.len());
        let is_remark =
            |slot: usize| text.slots.get(slot).is_some_and(|it| text.runs[it.run].is_remark);
        let is_beside = |range: &std::ops::Range<usize>| {
            let mut added = range.clone().filter(|slot| !slots.contains(slot));
            added.all(is_remark)
                && text.line_of(range.start) + 1 >= text.line_of(first)
                && text.line_of(range.end - 1) <= text.line_of(last) + 2
        };
        let size = self.game.pack().size;
        let starts = [Some(first), (last + 1).checked_sub(size).filter(|&start| start < first)];
        let ranges = starts.into_iter().flatten().map(|start| start..start + size);
        let mut ranges = ranges
            .filter(|range| (2..MANY).contains(&lacking) && range.end > last && is_beside(range));
        let whole = ranges.by_ref().map(Vec::from_iter).find(|all| self.is_pack(all));
        whole.unwrap_or_else(|| slots.to_vec())
    }
}
