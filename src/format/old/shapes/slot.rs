//! A card as it stands in the text.

use super::cues::{Cue, Mark};
use crate::Span;
use crate::cards::{Card, CardSet};
use crate::format::old::lines::{Kind, Line, Phrase, Spelling};
use crate::games::Variant;

/// How strongly the text breaks before a card, weakest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    /// Not at all.
    #[default]
    None,
    /// At a line end.
    Line,
    /// At a closing bracket.
    Bracket,
    /// At an empty line, or at several closing brackets.
    Blank,
    /// At a line of words, or at the end of the text.
    Title,
}

impl Gap {
    /// The same break, with one more closing bracket in it.
    pub fn closed(self) -> Self {
        if self < Self::Bracket { Self::Bracket } else { self.max(Self::Blank) }
    }
}

/// A card, or a word that stands where one should.
#[derive(Clone, Copy, Debug, Default)]
pub struct Slot {
    /// What it means in each game.
    pub spelling: Spelling,
    /// Where it is.
    pub span: Span,
    pub(super) gap: Gap,
    pub(super) cue: Cue,
    pub(super) mark: Mark,
    /// Whether a colon parts it from the card before it, as in `5C 1: TS`.
    pub(super) follows_colon: bool,
    /// Whether it must be part of a result or of an error. Otherwise it may be prose.
    pub(super) is_firm: bool,
    pub(super) is_in_code: bool,
    /// Whether it is in a hand that is listed by suit, and so in no dealing order.
    pub(super) is_by_suit: bool,
    /// The first eight bytes of its text.
    quote: u64,
}

impl Slot {
    /// A card that the text gives in some other way than by spelling it.
    pub(super) fn implied(game: Variant, card: Card, span: Span) -> Self {
        Self { spelling: Spelling::only(game, card), span, is_firm: true, ..Self::default() }
    }

    /// The card that it is in a game.
    #[inline(always)]
    pub fn card(&self, game: Variant) -> Option<Card> {
        self.spelling.card(game)
    }

    /// Its text.
    pub fn quote(&self) -> String {
        let bytes = self.quote.to_le_bytes();
        let text = String::from_utf8_lossy(&bytes);
        text.split('\0').next().unwrap_or_default().into()
    }
}

/// Appends to `slots` a run of cards, which comes after a `gap`.
#[inline]
pub(super) fn of_phrase(
    line: &Line,
    phrase: &Phrase,
    mut gap: Gap,
    is_firm: bool,
    is_in_code: bool,
    slots: &mut Vec<Slot>,
) {
    let (start, mut follows_colon) = (slots.len(), false);
    slots.reserve(phrase.len);
    for token in phrase.run {
        let spelling = match token.kind {
            Kind::Card(spelling) => spelling,
            Kind::Stray => Spelling::default(),
            Kind::Colon => {
                follows_colon = true;
                continue;
            }
            Kind::Close => {
                gap = gap.closed();
                continue;
            }
            _ => continue,
        };
        let quote = match *line.bytes_of(token) {
            [one, two] => u16::from_le_bytes([one, two]).into(),
            ref text => text.iter().take(8).rfold(0, |quote, &byte| quote << 8 | u64::from(byte)),
        };
        let (span, gap) = (line.span(token), std::mem::take(&mut gap));
        slots.push(Slot {
            spelling,
            span,
            gap,
            cue: if token.opens_cell && gap == Gap::None { Cue::Cell } else { Cue::None },
            mark: Mark::default(),
            follows_colon: std::mem::take(&mut follows_colon),
            is_firm,
            is_in_code,
            is_by_suit: line.is_by_suit,
            quote,
        });
    }
    if let Some(first) = slots.get_mut(start) {
        first.mark = Mark::of(line, phrase);
    }
    // A doubtful word at either end of the run may belong to the sentence around it.
    let is_doubtful =
        |token, words: &[_]| !words.is_empty() && (line.could_be_word(token) || !token.is_card());
    if let [first, second, ..] = &mut slots[start..]
        && is_doubtful(&phrase.run[0], phrase.before)
    {
        (first.is_firm, second.gap) = (false, second.gap.max(Gap::Line));
    }
    if let [_, .., last] = &mut slots[start..]
        && is_doubtful(&phrase.run[phrase.run.len() - 1], phrase.after)
    {
        (last.is_firm, last.gap) = (false, last.gap.max(Gap::Line));
    }
}

/// The cards that some slots are in a game.
pub(super) fn cards<'s>(game: Variant, slots: impl IntoIterator<Item = &'s Slot>) -> CardSet {
    slots.into_iter().filter_map(|slot| slot.card(game)).collect()
}

/// Whether some slots go through the pack in order, by rank or by suit, as a table in code does.
pub(super) fn is_listing<'s>(game: Variant, slots: impl IntoIterator<Item = &'s Slot>) -> bool {
    let cards: Vec<_> = slots.into_iter().filter_map(|slot| slot.card(game)).collect();
    is_in_order(&cards)
}

/// Whether some cards go through the pack in order.
pub fn is_in_order(cards: &[Card]) -> bool {
    let is_next = |pair: &&[Card]| {
        pair[0].rank() == pair[1].rank() || pair[0].index().abs_diff(pair[1].index()) == 4
    };
    cards.len() > 4 && cards.windows(2).filter(is_next).count() * 3 >= cards.len() * 2
}
