//! Finds [`Hands`]: a few runs of cards in a row, each with a label of its own.

use std::ops::Range;

use super::{Context, Hand, Hands};
use crate::cards::CardSet;
use crate::format::read::field::{is_letter, squeeze, trick_number};
use crate::format::read::names;
use crate::format::read::owner::{Owner, owners};
use crate::format::read::text::Role;
use crate::games::Seat;

/// Three players hold 17 cards each, and one may have a card too many.
const LARGEST: usize = 18;
/// A name with more words or characters is a sentence.
const MOST_WORDS: usize = 4;
const LONGEST_NAME: usize = 32;
/// What a numbered label counts when it names nobody.
const LINES: [&str; 3] = ["row", "line", "行"];

/// Where the labels stand.
#[derive(Clone, Copy, PartialEq)]
enum Layout {
    /// Before their cards or above them, with a line for each hand.
    Before,
    After,
    /// Before their cards, with all the hands on one line.
    OneLine,
}

/// A label, and the runs that go with it.
struct Entry<'t> {
    label: &'t str,
    /// The line of its label.
    line: usize,
    slots: Range<usize>,
    /// What stands on the other side of its cards.
    rest: &'t str,
    /// The run after it, and whether it passes over others on its line to get there.
    end: usize,
    has_other_cards: bool,
}

impl Context<'_> {
    /// The hands that start at a run, and the card after them.
    pub(super) fn hands_at(&self, run: usize) -> Option<(Hands, usize)> {
        let runs = &self.text.runs;
        let is_one_line = runs.get(run + 2).is_some_and(|third| third.line == runs[run].line);
        let layouts =
            if is_one_line { &[Layout::OneLine][..] } else { &[Layout::Before, Layout::After] };
        layouts.iter().find_map(|&layout| {
            let entries = self.entries(run, layout)?;
            let labels: Vec<_> = entries.iter().map(|entry| entry.label).collect();
            let owners =
                owners(&labels, self.game).filter(|owners| are_players(&entries, owners))?;
            Some((self.hands(&entries, owners, layout), runs[entries.last()?.end - 1].slots.end))
        })
    }

    fn entries(&self, mut run: usize, layout: Layout) -> Option<Vec<Entry<'_>>> {
        let mut entries = Vec::<Entry>::new();
        while let Some(entry) = self.entry(run, layout, entries.first()) {
            if !entries.is_empty() && !self.goes_on(&entries, &entry) {
                break;
            } else if entries.len() > Seat::MAX {
                return None;
            }
            run = entry.end;
            entries.push(entry);
        }
        // One entry too many, of another size, is a remark beside the hands.
        let is_extra = |entry: &Entry| {
            let is_remark = self.text.runs[entry.end - 1].is_remark;
            entries.len() > self.game.seats() && is_remark && alike(&entries, entry) == 1
        };
        if is_extra(entries.first()?) {
            return None;
        } else if is_extra(entries.last()?) {
            entries.pop();
        }
        Some(entries)
    }

    /// Whether an entry is at the same table as those before it.
    fn goes_on(&self, entries: &[Entry], next: &Entry) -> bool {
        let text = self.text;
        let cards = |entry: &Entry| text.cards(entry.slots.clone(), self.game);
        let seen = entries.iter().map(cards).fold(CardSet::EMPTY, |all, hand| all | hand);
        let (size, first) = (next.slots.len(), entries[0].slots.len());
        let between = text.line_of(next.slots.start - 1) + 1..next.line;
        let is_repeat = 2 * (cards(next) & seen).len() >= size;
        let is_again = entries.iter().any(|other| squeeze(other.label) == squeeze(next.label));
        let is_other_size = size.max(first) > 2 * size.min(first) + 1;
        let is_far = between.clone().filter(|&line| text.roles[line] == Role::Prose).count() > 1;
        let is_over = match entries.len() >= self.game.seats() {
            true => is_repeat || is_again || !between.is_empty(),
            false => is_repeat && (size > 2 || is_again),
        };
        !(is_over || is_other_size || is_far || text.run_of(next.slots.start).follows_end)
    }

    fn entry(&self, index: usize, layout: Layout, first: Option<&Entry>) -> Option<Entry<'_>> {
        let text = self.text;
        let run = text.runs.get(index).filter(|run| run.head.is_none() && !run.is_trick_field)?;
        let (mut label, mut line) = (text.before(index), run.line);
        let rest = if layout == Layout::After {
            std::mem::replace(&mut label, text.after(index))
        } else {
            text.after(index)
        };
        if layout == Layout::Before && !label.contains(is_letter) && text.starts_line(index) {
            line = text.line_above(line).filter(|&above| text.roles[above] == Role::Prose)?;
            label = &text.lines[line].text;
        }
        let starts_trick = trick_number(&text.lines[line]).is_some()
            && (line != run.line || first.is_some_and(|first| first.line != line));
        let is_label = label.len() <= names::LONGEST_LABEL
            && label.contains(is_letter)
            && (layout != Layout::OneLine || label.contains([':', '=']));
        if starts_trick || !is_label {
            return None;
        }
        let on_line =
            text.runs[index + 1..].iter().take(LARGEST).take_while(|it| it.line == run.line);
        let others = if layout == Layout::OneLine { 0 } else { on_line.count() };
        let (slots, end) = (run.slots.clone(), index + 1 + others);
        let mut entry = Entry { label, line, slots, rest, end, has_other_cards: others > 0 };
        if layout == Layout::Before && others == 0 {
            self.take_bare_lines(&mut entry, first.map_or(LARGEST + 1, |first| first.slots.len()));
        }
        Some(entry).filter(|entry| entry.slots.len() <= LARGEST)
    }

    /// Lets a hand go on over lines with no label, while it has fewer than `most` cards.
    fn take_bare_lines(&self, entry: &mut Entry, most: usize) {
        let text = self.text;
        while let Some(next) = text.runs.get(entry.end).filter(|_| entry.slots.len() < most) {
            let has_label = [text.before(entry.end), text.after(entry.end)]
                .iter()
                .any(|it| it.contains(is_letter));
            if has_label || next.follows_end || next.line != text.runs[entry.end - 1].line + 1 {
                break;
            }
            (entry.slots.end, entry.end) = (next.slots.end, entry.end + 1);
        }
    }

    fn hands(&self, entries: &[Entry], owners: Vec<Owner>, layout: Layout) -> Hands {
        let marks = |entry: &Entry| {
            entry.label.replace(|it| is_letter(it) || " \t'-_.,;:()[]{}".contains(it), "")
        };
        let rest =
            |entry: &Entry| names::form(entry.rest, &[]).replace(|it| ",;.]}#".contains(it), "");
        let differs = |of: &dyn Fn(&Entry) -> String, entry: &Entry| {
            2 * entries.iter().filter(|other| of(other) == of(entry)).count() <= entries.len()
        };
        let is_odd = |(entry, owner): &(&Entry, &Owner)| {
            let stands_out =
                layout != Layout::OneLine && (differs(&rest, entry) || differs(&marks, entry));
            stands_out || owner.says_more || entry.has_other_cards || self.has_marked_card(entry)
        };
        let odd_line = entries.iter().zip(&owners).find(is_odd).map(|(entry, _)| entry.line);
        let hand = |(entry, owner): (&Entry, Owner)| Hand {
            owner,
            cards: entry.slots.clone().map(|slot| self.text.mention(slot, self.game)).collect(),
        };
        Hands {
            rows: entries.iter().zip(owners).map(hand).collect(),
            first_line: entries[0].line,
            odd_line,
            has_other_cards: entries.iter().any(|entry| entry.has_other_cards),
            is_from_pack: false,
        }
    }

    /// Whether one card of a hand is not written like the others, as in `KC TS ~~3D~~`.
    fn has_marked_card(&self, entry: &Entry) -> bool {
        let gap = |slot| self.text.between(slot - 1, slot).collect::<String>().replace(' ', "");
        let gaps: Vec<_> = (entry.slots.start + 1..entry.slots.end).map(gap).collect();
        let is_plain = |it: char| is_letter(it) || "\t,;:|/-\"'`♣♦♥♠—".contains(it);
        let is_even = gaps.len() > 1 && gaps.iter().all(|gap| *gap == gaps[0]);
        !is_even && !gaps.concat().chars().all(is_plain)
    }
}

/// Whether some labels name players, and are not sentences or the numbers of lines.
fn are_players(entries: &[Entry], owners: &[Owner]) -> bool {
    let is_name = |Owner { name, .. }: &Owner| {
        let is_small = names::number(name).is_none_or(|number| number <= Seat::MAX);
        is_small && name.split(' ').count() <= MOST_WORDS && name.chars().count() <= LONGEST_NAME
    };
    let words = |entry: &Entry| {
        entry.label.to_ascii_lowercase().replace(|it: char| it.is_ascii_digit(), " ")
    };
    let lines = LINES.map(String::from);
    let counts_lines = entries.iter().all(|entry| !names::find(&words(entry), &lines).is_empty());
    let most_alike = entries.iter().map(|entry| alike(entries, entry)).max().unwrap_or(0);
    let are_enough = match owners.iter().any(|owner| owner.role.is_some()) {
        true => entries.len() > 2 || entries.iter().all(|it| it.label.trim_end().ends_with(':')),
        false => most_alike >= if entries[0].slots.len() > 1 { 3 } else { 4 },
    };
    let have_words = entries.iter().all(|entry| words(entry).contains(is_letter));
    are_enough && have_words && !counts_lines && owners.iter().all(is_name)
}

/// How many entries have as many cards as one of them.
fn alike(entries: &[Entry], entry: &Entry) -> usize {
    entries.iter().filter(|other| other.slots.len() == entry.slots.len()).count()
}
