//! Finds the runs of cards in a text, with their labels, and the fields among them.

use std::mem::take;
use std::ops::Range;

use super::label::Label;
use super::refine::refine;
use super::rows::MOST_SPARE;
use super::words::{Kind, Word, Words};
use super::{FEWEST_HANDS, Gap, HALF_DECK};
use crate::Span;
use crate::cards::Deck;
use crate::format::read::lines::Topics;
use crate::format::read::shapes::{LONGEST_NO_TRUMP, LONGEST_STATEMENT};
use crate::games::{Seat, Variant};

/// Among words, fewer cards than this in a row are usually a remark.
const SHORTEST_RUN: usize = 4;
/// A trick, or a line of columns, has no more cards than this even if it is faulty.
const WIDEST_TRICK: usize = Seat::MAX + 1;

/// What `No trump` and `Trump: none` speak of.
pub const NO_TRUMP: Topics = Topics::TRUMP.union(Topics::NONE);

/// Cards that no word interrupts.
#[derive(Clone, Copy)]
pub struct Run<'t> {
    /// Where they are among the page's cards.
    pub start: usize,
    pub len: usize,
    /// The label on their own line or, for spare cards, over it.
    pub label: Label<'t>,
    /// How many hands or tricks they may be. A line of columns is several.
    pub hands: usize,
    /// Whether a name, a number or some other mark stands beside or over them.
    pub is_marked: bool,
    /// Whether a deck that starts with them may not be in dealing order.
    pub casts_doubt: bool,
    /// Whether more words than a label stand around them.
    pub is_sentence: bool,
    /// How many titles have come before them.
    pub section: usize,
}

/// A line without cards that speaks of the trump, the lead, the rules or the seats.
#[derive(Clone, Copy)]
pub struct Field<'t> {
    pub key: Topics,
    /// What follows the key and its colon, as it is written and as a label.
    pub value: &'t str,
    pub label: Label<'t>,
    /// How many titles and cards have come before it.
    pub section: usize,
    pub place: usize,
}

/// A text as far as a `#` that ends a line.
#[derive(Default)]
pub struct Page<'t> {
    /// Every card, mistyped ones too.
    pub cards: Vec<Word<'t>>,
    pub runs: Vec<Run<'t>>,
    pub fields: Vec<Field<'t>>,
    /// How many titles it has, which are lines of words that are no field, and what they speak of.
    pub titles: usize,
    pub title_topics: Topics,
    pub hash: Option<Span>,
    /// Whether it has an `=`, and so may be code.
    pub has_code: bool,
    /// Whether it is a bridge record, has suits apart from their ranks, or may state a field in words.
    pub is_foreign: bool,
    text: &'t str,
    /// The line before, if it had words and no cards.
    heading: Label<'t>,
    /// How many more cards it takes, after prose, to be more than words that stand alone.
    lone_words: usize,
    is_in_trick: bool,
    /// How many runs as long as a hand have followed a title that is not a deck's.
    titled_hands: usize,
    /// The strongest break since the last card.
    gap: Gap,
}

impl<'t> Page<'t> {
    pub fn read(words: &mut Words<'t>) -> Self {
        let mut page = Self { text: words.text, gap: Gap::Blank, ..Self::default() };
        let (mut line, mut suits) = (Vec::new(), 0);
        while page.hash.is_none() && !words.is_done() {
            words.next_line(&mut line);
            suits += refine(&mut line);
            page.is_foreign |= suits >= HALF_DECK && page.cards.len() < HALF_DECK;
            page.take(&line);
        }
        page
    }

    fn take(&mut self, line: &[Word<'t>]) {
        let label = Label::of(self.text, line);
        let (mut done, mut at) = (0, 0);
        while let Some(word) = line.get(at) {
            let mut end = at + 1;
            match word.kind {
                Kind::Card | Kind::Stray => {
                    end = end_of_run(line, at);
                    self.take_run(line, done, at..end, label.is_empty());
                    done = end;
                }
                Kind::Close => self.gap = self.gap.closed(),
                Kind::Equals => self.has_code = true,
                Kind::Hash if done == at && end == line.len() => self.hash = Some(word.span),
                _ => {}
            }
            at = end;
        }
        if done == 0 && !label.is_empty() {
            self.take_cardless(line, label);
        } else if done == 0 && line.first().is_none_or(|word| word.kind != Kind::Close) {
            self.gap = self.gap.max(Gap::Blank);
            self.heading.figures += label.figures;
        }
        self.gap = self.gap.max(Gap::Line);
    }

    fn take_cardless(&mut self, line: &[Word], label: Label<'t>) {
        let (first, last) = (&line[0], &line[line.len() - 1]);
        let with_bracket = &self.text.as_bytes()[first.at.saturating_sub(1)..];
        self.is_foreign |= with_bracket.starts_with(b"[Deal \"");
        let keys = Topics::TRUMP | Topics::LEAD | Topics::RULES | Topics::ORDER | Topics::ROLE;
        if label.topics.intersects(keys) {
            let value = match line {
                [_, mark, value @ ..] if matches!(mark.kind, Kind::Colon | Kind::Equals) => value,
                _ => &[],
            };
            let is_no_trump = label.topics == NO_TRUMP
                && label.words <= 2
                && label.name.len() <= LONGEST_NO_TRUMP;
            let is_keyed = !value.is_empty()
                && first.topics.intersects(Topics::TRUMP | Topics::LEAD | Topics::RULES);
            // Words may state the trump or the lead, and the cards belie them.
            self.is_foreign |= !(is_no_trump || is_keyed)
                && if label.topics.contains(Topics::TRUMP) {
                    label.words <= LONGEST_STATEMENT
                } else {
                    label.topics.intersects(Topics::ROLE | Topics::LEAD)
                        && !(label.is_sentence() || last.kind == Kind::Number)
                };
            self.fields.push(Field {
                key: if is_no_trump {
                    NO_TRUMP
                } else if is_keyed {
                    first.topics
                } else {
                    Topics::empty()
                },
                value: value.first().map_or("", |word| word.through(last, self.text)),
                label: Label::of(self.text, value),
                section: self.titles,
                place: self.cards.len(),
            });
        } else {
            self.titles += 1;
            self.title_topics |= label.topics;
        }
        self.is_in_trick |= label.topics.contains(Topics::ROUND) && !label.is_sentence();
        (self.heading, self.gap, self.lone_words) = (label, Gap::Title, SHORTEST_RUN);
    }

    /// Takes the `run` of a line, in which the run before ended at `done`.
    fn take_run(&mut self, line: &[Word<'t>], done: usize, run: Range<usize>, is_bare: bool) {
        let (rest, start) = (&line[run.end..], self.cards.len());
        let next = rest.iter().position(Word::is_card_like);
        let before = Label::of(self.text, &line[done..run.start]);
        let after = Label::of(self.text, &rest[..next.unwrap_or(rest.len())]);
        let (label, heading) =
            (if before.is_empty() { after } else { before }, take(&mut self.heading));
        let nearest = if is_bare { heading } else { label };
        let is_numbered = before.is_empty() && run.start + heading.figures + after.figures > done;
        let run = &line[run];
        let len = run.iter().filter(|word| word.is_card_like()).count();

        self.is_foreign |=
            len >= Deck::LINE && (before.topics | after.topics).contains(Topics::TRUMP);
        // A trick is no part of a deck, and nor are a few cards among words.
        let is_trick = (nearest.topics.contains(Topics::ROUND) && len < Deck::LINE)
            || (self.is_in_trick && len <= WIDEST_TRICK);
        let (is_short, ends_in_words) = (len < SHORTEST_RUN, next.is_none() && !after.is_empty());
        let is_sentence = label.is_sentence() || (ends_in_words && !before.is_empty());
        let is_remark = is_trick || (is_short && (is_sentence || done > 0 || next.is_some()));
        if is_remark || before.topics.contains(Topics::DEAL) {
            self.gap = Gap::Title;
        }
        let is_firm = len >= Deck::LINE || (is_bare && len >= self.lone_words);
        self.add_cards(run, is_bare, is_firm, is_remark);
        (self.is_in_trick, self.lone_words) = (is_trick, self.lone_words.saturating_sub(len));
        if is_trick || (is_remark && ends_in_words) {
            (self.gap, self.lone_words) = (Gap::Title, SHORTEST_RUN);
        }

        let is_prose = is_short && (is_sentence || ((is_remark || is_bare) && !nearest.has_seat()));
        let has_initial = len >= FEWEST_HANDS && run[0].kind == Kind::Stray;
        let hands = if heading.may_head_columns() && (FEWEST_HANDS..=WIDEST_TRICK).contains(&len) {
            FEWEST_HANDS
        } else {
            usize::from(is_trick || (!is_prose && (nearest.may_be_name() || has_initial)))
        };
        let is_marked = is_numbered || (hands > 0 && len > MOST_SPARE);
        let is_annotated = len > 1 && (!is_bare || (is_numbered && run.len() > len));
        let casts_doubt = !nearest.is_sentence()
            && nearest.topics.intersects(Topics::HANDS | Topics::ORDER)
            || (len < Deck::LINE && (is_annotated || nearest.has_seat()));
        let is_hand = len == Variant::HEARTS.hand_size()
            && is_bare
            && (self.titled_hands > 0 || heading.may_head_hands());
        self.titled_hands = if is_hand { self.titled_hands + 1 } else { 0 };
        self.is_foreign |= self.titled_hands == Seat::MAX - 1;
        // Labels that have not counted the cards this far may say whose each is.
        let counts = |word: &Word| matches!(word.text, "13" | "14");
        self.is_foreign |= (start, self.runs.len(), len) == (Deck::LINE, Deck::LINE, 1)
            && (is_numbered || !is_bare)
            && !line.iter().any(counts);
        let label =
            if nearest.topics.intersects(Topics::TRUMP | Topics::SPARE) { nearest } else { label };
        self.runs.push(Run {
            start,
            len,
            label,
            hands,
            is_marked,
            casts_doubt,
            is_sentence,
            section: self.titles,
        });
    }

    fn add_cards(&mut self, run: &[Word<'t>], is_bare: bool, is_firm: bool, is_remark: bool) {
        for (place, word) in run.iter().enumerate() {
            if matches!(word.kind, Kind::Close | Kind::Colon) {
                self.gap = self.gap.closed();
            } else if word.is_card_like() {
                // A doubtful word at the start of a run may belong to the sentence before it.
                let is_doubtful = !is_bare && (word.could_be_text() || word.kind == Kind::Stray);
                let is_firm = is_firm && !is_doubtful;
                self.cards.push(Word { gap: self.gap, is_firm, is_remark, ..*word });
                self.gap = if is_doubtful && place == 0 { Gap::Line } else { Gap::None };
            }
        }
    }
}

/// Where the run ends that starts at a card. Numbers and brackets may stand within it.
fn end_of_run(line: &[Word], start: usize) -> usize {
    let mut end = start;
    for (place, word) in line.iter().enumerate().skip(start) {
        match word.kind {
            Kind::Card | Kind::Stray => end = place + 1,
            Kind::Text | Kind::Equals | Kind::Comment => break,
            _ => {}
        }
    }
    end
}
