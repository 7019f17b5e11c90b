//! Whether a pack may be hands or tricks. It is a deck only if nothing in it has a table's rhythm.

use super::Context;
use crate::cards::{Card, Deck};
use crate::format::read::Mention;
use crate::format::read::field::is_letter;
use crate::format::read::text::{Role, Text};
use crate::games::{Seat, Variant};

/// Why a pack may be no deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// It breaks after every hand's worth.
    Hands,
    /// It breaks after every trick's worth, under a title or labels.
    Tricks,
    /// Its words or numbers may say whose each card is.
    Owners,
    /// A shuffle would not give its order.
    Order,
}

/// Among more games than this, chance gives some deck a pattern, so the order is not asked about.
pub const LONG_FILE: usize = 100;
/// In a shuffled pack about 12 neighbours share a suit, and 27 rise or fall.
const SAME_SUIT: usize = 27;
const SAME_WAY: usize = 41;

impl Context<'_> {
    pub(super) fn doubt(&self, cards: &[Mention]) -> Option<Doubt> {
        // With so many repeats, they are faulty whatever they are.
        if 4 * super::cards_of(cards).len() < 3 * cards.len() {
            return None;
        }
        let gaps: Vec<_> =
            cards.windows(2).map(|pair| self.gap(pair[0].slot, pair[1].slot)).collect();
        let forms: Vec<_> = gaps.iter().map(|gap| gap.form.as_str()).collect();
        let is_judges = |(at, form): (usize, &&str)| {
            form.chars().all(|it| " \t\n,;|\"'`".contains(it))
                && form.matches('\n').count() == usize::from(at % Deck::LINE == 0)
        };
        let in_judges_lines =
            cards.len() == self.game.pack().size && (1..).zip(&forms).all(is_judges);
        let is_ascii =
            |card: &Mention| self.text.token(card.slot).text.len() == card.span.length as usize;
        if in_judges_lines
            && forms.iter().all(|form| form.trim().is_empty())
            && cards.iter().all(is_ascii)
        {
            return None;
        }
        let (seats, dealt, spare) = (self.game.seats(), self.dealt(), self.spare());
        let breaks_every = |size: usize, from: usize| {
            let forms = &forms[from.min(forms.len())..forms.len().min(from + dealt - 1)];
            let is_inside = |form| (1..).zip(forms).any(|(at, it)| at % size != 0 && it == form);
            forms.len() >= size * (seats - 1)
                && forms.iter().skip(size - 1).step_by(size).all(|it| !is_inside(it))
        };
        let (size, is_full) = (cards.len() / seats, cards.len() >= dealt);
        let in_hands = match is_full {
            true => [0, spare].into_iter().any(|from| breaks_every(self.game.hand_size(), from)),
            false => {
                cards.len().is_multiple_of(seats)
                    && size > 1
                    && size != Deck::LINE
                    && breaks_every(size, 0)
            }
        };
        let is_titled = || {
            let above = self.text.line_above(self.text.line_of(cards[0].slot));
            above.is_some_and(|line| self.text.roles[line] == Role::Prose)
        };
        let in_tricks = |size: usize| {
            let is_labelled = || forms[size - 1].contains(is_letter) || is_titled();
            is_full && breaks_every(size, 0) && (cards.len() < dealt + spare || is_labelled())
        };
        if in_hands && !in_judges_lines {
            Some(Doubt::Hands)
        } else if [seats, 4, Seat::MAX].into_iter().any(in_tricks) {
            Some(Doubt::Tricks)
        } else if has_owners(&gaps) && is_full {
            Some(Doubt::Owners)
        } else {
            let cards: Vec<_> = cards.iter().filter_map(|mention| mention.card).collect();
            (self.count < LONG_FILE && is_full && is_patterned(&cards)).then_some(Doubt::Order)
        }
    }

    fn gap(&self, one: usize, next: usize) -> Gap {
        let mut gap = Gap::default();
        for (index, piece) in self.text.between(one, next).enumerate() {
            gap.form.extend((index > 0).then_some('\n'));
            for word in piece.split_inclusive(|it| !is_letter(it)) {
                gap.add(word);
            }
        }
        gap
    }
}

/// What stands between two cards.
#[derive(Default)]
struct Gap {
    /// Its text, with `0` for a number and a tab for a wide blank.
    form: String,
    /// Its letters, less the names of suits.
    words: String,
    numbers: Vec<u64>,
}

impl Gap {
    /// Adds a word with the mark or blank after it.
    fn add(&mut self, word: &str) {
        let is_suit = word.len() > 3 && crate::format::read::settings::trump_called(word).is_some();
        for character in word.chars().filter(|&it| !is_suit || !is_letter(it)) {
            match (character.to_digit(10), self.numbers.last_mut()) {
                (Some(digit), Some(last)) if self.form.ends_with('0') => {
                    *last = last.wrapping_mul(10).wrapping_add(digit.into())
                }
                (Some(digit), _) => {
                    self.numbers.push(digit.into());
                    self.form.push('0');
                }
                _ if character == ' ' && self.form.ends_with([' ', '\t']) => {
                    self.form.pop();
                    self.form.push('\t');
                }
                _ => {
                    self.form.push(character);
                    self.words.extend(is_letter(character).then_some(character));
                }
            }
        }
    }
}

/// Whether the words between the cards vary, or the numbers do more than count.
fn has_owners(gaps: &[Gap]) -> bool {
    let mut labels: Vec<&str> = Vec::new();
    for gap in gaps {
        if !gap.words.is_empty() && !labels.contains(&gap.words.as_str()) {
            labels.push(&gap.words);
        }
    }
    let most = gaps.iter().map(|gap| gap.numbers.len()).max().unwrap_or(0);
    let is_owner = |place: usize| {
        let numbers: Vec<_> =
            gaps.iter().filter_map(|gap| gap.numbers.iter().nth_back(place)).collect();
        let step = |pair: &[&u64]| pair[0].cmp(pair[1]);
        numbers.len() > Deck::LINE && numbers.windows(2).any(|pair| step(pair) != step(&numbers))
    };
    labels.len() > 2 || (0..most.min(Deck::LINE)).any(is_owner)
}

/// Whether neighbours, or cards a trick apart, share a suit or are in order far more than by chance.
pub fn is_patterned(cards: &[Card]) -> bool {
    [1, 4, 5].into_iter().any(|step| {
        let count = |holds: fn(&Card, &Card) -> bool| {
            cards.iter().zip(cards.iter().skip(step)).filter(|(one, next)| holds(one, next)).count()
        };
        count(|one, next| one.suit_order() == next.suit_order()) >= SAME_SUIT
            || count(|one, next| one.rank() <= next.rank()) >= SAME_WAY
            || count(|one, next| one.rank() >= next.rank()) >= SAME_WAY
    })
}

/// Whether some cards only list the pack or a suit: nearly all are the next rank or the same one.
pub fn is_listing(text: &Text, cards: &[Mention]) -> bool {
    Variant::ALL.into_iter().any(|game| {
        let rank = |mention: &Mention| text.slots[mention.slot].spelling.card(game).map(Card::rank);
        let ranks: Vec<_> = cards.iter().filter_map(rank).collect();
        let jumps = ranks.windows(2).filter(|pair| pair[0].abs_diff(pair[1]) > 1).count();
        2 * ranks.len() > cards.len().max(6) && jumps <= ranks.len() / 7
    })
}
