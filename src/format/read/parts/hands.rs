//! Hands: a few runs of cards, each with a label of its own.

use super::{Context, cards_of};
use crate::cards::CardSet;
use crate::format::read::field::{is_letter, squeeze};
use crate::format::read::owner::{Owner, owners};
use crate::format::read::text::Role;
use crate::format::read::{Mention, names};
use crate::games::Seat;

/// Three players hold 17 cards each, and one may have a card too many.
const LARGEST: usize = 18;
/// A longer name is a sentence.
const MOST_WORDS: usize = 4;
/// What a numbered label counts when it names nobody.
const LINES: [&str; 3] = ["row", "line", "行"];

/// One player's cards.
#[derive(Clone, Debug)]
pub struct Hand {
    /// What its label says.
    pub owner: Owner,
    /// Its cards, as written.
    pub cards: Vec<Mention>,
}

/// The hands of one table, as written.
#[derive(Clone, Debug, Default)]
pub struct Hands {
    /// A hand for each player.
    pub rows: Vec<Hand>,
    /// The index of the line at which they start.
    pub(in crate::format::read) first_line: usize,
    /// Whether they were a pack until the reader was told that they are hands.
    pub(in crate::format::read) is_from_pack: bool,
    /// The first line that has words or marks about a hand which the others lack.
    pub(in crate::format::read) odd_line: Option<usize>,
}

impl Hands {
    /// Each hand's good cards.
    pub fn sets(&self) -> Vec<CardSet> {
        self.rows.iter().map(|hand| cards_of(&hand.cards)).collect()
    }

    pub(in crate::format::read) fn cards(&self) -> CardSet {
        self.sets().into_iter().fold(CardSet::EMPTY, |all, hand| all | hand)
    }
}

/// A label, and the runs that go with it.
struct Entry<'t> {
    label: &'t str,
    /// The line of its label.
    line: usize,
    slots: std::ops::Range<usize>,
    /// The run after it.
    end: usize,
    /// What else stands on its line.
    rest: String,
}

impl Context<'_> {
    /// The hands that start at a run, and the card after them.
    pub(super) fn hands_at(&self, run: usize) -> Option<(Hands, usize)> {
        [false, true].into_iter().find_map(|is_label_after| {
            let entries = self.entries(run, is_label_after)?;
            let labels: Vec<_> = entries.iter().map(|entry| entry.label).collect();
            let owners =
                owners(&labels, self.game).filter(|owners| self.are_players(&entries, owners))?;
            Some((self.hands(&entries, owners), self.text.runs[entries.last()?.end - 1].slots.end))
        })
    }

    fn entries(&self, mut run: usize, is_label_after: bool) -> Option<Vec<Entry<'_>>> {
        let (text, mut entries, mut seen) = (self.text, Vec::<Entry>::new(), CardSet::EMPTY);
        let is_one_line =
            text.runs.get(run + 2).is_some_and(|third| third.line == text.runs[run].line);
        while let Some(entry) = self.entry(run, is_label_after, is_one_line, entries.first()) {
            let (cards, size) = (text.cards(entry.slots.clone(), self.game), entry.slots.len());
            if let [first, ..] = &entries[..] {
                let is_full = entries.len() >= self.game.seats();
                let last_line = text.runs[run - 1].line;
                let is_parted = entry.line > last_line + 1;
                let is_far =
                    (last_line + 1..entry.line).filter(|&it| text.roles[it] == Role::Prose).count()
                        > 1;
                let repeats = 2 * (cards & seen).len() >= size && (is_full || size > 2);
                let is_other_size =
                    size.max(first.slots.len()) > 2 * size.min(first.slots.len()) + 1;
                let is_again =
                    entries.iter().any(|other| squeeze(other.label) == squeeze(entry.label));
                if repeats
                    || is_other_size
                    || is_again
                    || is_far
                    || (is_full && is_parted)
                    || text.runs[run].follows_end
                {
                    break;
                }
            }
            (run, seen) = (entry.end, seen | cards);
            entries.push(entry);
            if entries.len() > Seat::MAX + 1 {
                return None;
            }
        }
        // One entry too many, of another size, is a remark beside the hands.
        let is_extra = |entry: &Entry| {
            let is_remark = text.runs[entry.end - 1].is_remark;
            entries.len() > self.game.seats() && is_remark && alike(&entries, entry) == 1
        };
        let is_sentence = is_one_line && !entries.iter().all(|it| it.label.contains([':', '=']));
        if is_sentence || is_extra(entries.first()?) {
            return None;
        } else if is_extra(entries.last()?) {
            entries.pop();
        }
        Some(entries)
    }

    fn entry(
        &self,
        index: usize,
        is_label_after: bool,
        is_one_line: bool,
        first: Option<&Entry>,
    ) -> Option<Entry<'_>> {
        let text = self.text;
        let run =
            text.runs.get(index).filter(|run| run.head.is_none() && run.slots.len() <= LARGEST)?;
        let is_on_line = |next: usize| text.runs.get(next).is_some_and(|it| it.line == run.line);
        let (mut label, rest) = match is_label_after {
            true => (text.after(index), text.before(index)),
            false => (text.before(index), text.after(index)),
        };
        let mut line = run.line;
        if !is_label_after && !label.contains(is_letter) && text.starts_line(index) {
            line = text.line_above(line).filter(|&above| text.roles[above] == Role::Prose)?;
            label = &text.lines[line].text;
        }
        let is_trick = crate::format::read::field::trick_number(&text.lines[line]).is_some()
            && (run.is_trick_field || first.is_some_and(|it| it.line != line) || line != run.line);
        if !label.contains(is_letter) || label.len() > names::LONGEST_LABEL || is_trick {
            return None;
        }
        let (mut slots, mut end) = (run.slots.clone(), index + 1);
        let mut rest = if is_one_line { String::new() } else { names::form(rest, &[]) };
        while !is_one_line && is_on_line(end) && end < index + LARGEST {
            // Other cards on the line are no part of the hand, and that must not pass unseen.
            (rest, end) = (index.to_string(), end + 1);
        }
        // A hand may go on over bare lines, but not past the size of the first.
        let most = first.map_or(usize::MAX, |first| first.slots.len());
        while let Some(next) = text
            .runs
            .get(end)
            .filter(|_| !is_label_after && end == text.slots[slots.end - 1].run + 1)
        {
            let is_bare =
                !text.before(end).contains(is_letter) && !text.after(end).contains(is_letter);
            let is_next = next.line == text.runs[end - 1].line + 1 && !next.follows_end;
            if !is_bare || !is_next || slots.len() + next.slots.len() > most {
                break;
            }
            (slots.end, end) = (next.slots.end, end + 1);
            if slots.len() > LARGEST {
                return None;
            }
        }
        Some(Entry { label, line, slots, end, rest })
    }

    /// Whether some labels name players, and are not sentences or the numbers of lines.
    fn are_players(&self, entries: &[Entry], owners: &[Owner]) -> bool {
        let is_name = |owner: &Owner| {
            let is_small = names::number(&owner.name).is_none_or(|number| number <= Seat::MAX);
            is_small
                && owner.name.split(' ').count() <= MOST_WORDS
                && owner.name.chars().count() <= 32
        };
        let counts_lines = LINES.iter().any(|word| {
            let has_word = |entry: &Entry| {
                let letters =
                    entry.label.to_ascii_lowercase().replace(|it: char| it.is_ascii_digit(), " ");
                !names::find(&letters, &[(*word).into()]).is_empty()
            };
            entries.iter().all(has_word)
        });
        let has_words =
            |entry: &Entry| entry.label.contains(|it: char| is_letter(it) && !it.is_ascii_digit());
        let are_enough = match owners.iter().any(|owner| owner.role.is_some()) {
            true => {
                entries.len() > 2
                    || entries.iter().all(|entry| entry.label.trim_end().ends_with(':'))
            }
            false => {
                entries.iter().map(|it| alike(entries, it)).max().unwrap_or(0)
                    >= if entries[0].slots.len() > 1 { 3 } else { 4 }
            }
        };
        are_enough && !counts_lines && entries.iter().all(has_words) && owners.iter().all(is_name)
    }

    fn hands(&self, entries: &[Entry], owners: Vec<Owner>) -> Hands {
        let text = self.text;
        let marks = |entry: &Entry| -> String {
            let is_mark = |&it: &char| !is_letter(it) && !" \t'-_.,;:()[]{}".contains(it);
            entry.label.chars().filter(is_mark).collect()
        };
        let rest = |entry: &Entry| entry.rest.replace(|it| ",;.]}#".contains(it), "");
        // `KC TS ~~3D~~` has a card that is not like the others.
        let has_marked_card = |entry: &Entry| {
            let gap =
                |slot: usize| text.between(slot - 1, slot).collect::<String>().replace(' ', "");
            let mut gaps = (entry.slots.start + 1..entry.slots.end).map(gap);
            let is_plain =
                |gap: &str| gap.chars().all(|it| is_letter(it) || "\t,;:|/-\"'`♣♦♥♠—".contains(it));
            let is_even =
                entry.slots.len() > 2 && gaps.clone().all(|it| it == gap(entry.slots.start + 1));
            !is_even && !gaps.all(|gap| is_plain(&gap))
        };
        let differs = |of: &dyn Fn(&Entry) -> String, entry: &Entry| {
            2 * entries.iter().filter(|other| of(other) == of(entry)).count() <= entries.len()
        };
        let is_one_line = entries[0].line == entries[entries.len() - 1].line;
        let is_odd = |(entry, owner): &(&Entry, &Owner)| {
            owner.says_more
                || has_marked_card(entry)
                || differs(&rest, entry)
                || (!is_one_line && differs(&marks, entry))
        };
        let odd_line = entries.iter().zip(&owners).find(is_odd).map(|(entry, _)| entry.line);
        let hand = |(entry, owner): (&Entry, Owner)| Hand {
            owner,
            cards: entry.slots.clone().map(|slot| text.mention(slot, self.game)).collect(),
        };
        Hands {
            rows: entries.iter().zip(owners).map(hand).collect(),
            first_line: entries[0].line,
            odd_line,
            is_from_pack: false,
        }
    }
}

/// How many entries have as many cards as one of them.
fn alike(entries: &[Entry], entry: &Entry) -> usize {
    entries.iter().filter(|other| other.slots.len() == entry.slots.len()).count()
}
