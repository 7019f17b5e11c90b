//! The reader's second stage: lines become games.
//!
//! | Shape | Written as | Recogniser |
//! |---|---|---|
//! | Deck | Cards with no sign of being anything else | `deck` |
//! | Hands | Lines or columns that are labelled as players | `rows`, then `hands` |
//! | Either | A numbered line or column for each player | `numbered`, which asks |
//! | Record | The same, in a game that is played at random | `rows`, then `record` |
//! | Rounds | Lines or sections that are numbered as rounds | `rounds`, then `record` |
//! | Rounds | Lines with a card from each hand of such a game | `tricks`, then `record` |
//!
//! Cards that none of the others takes are a deck, unless its `cues` cast doubt on their order.
//!
//! This file only sends each run of cards to one of them. All but decks gather on a [`Sheet`],
//! since a program prints one game in several parts.

mod bridge;
mod cues;
mod deck;
pub(super) mod fault;
mod fields;
mod hands;
mod headings;
mod heads;
mod numbered;
mod record;
mod results;
mod rounds;
mod rows;
mod sheet;
mod slot;
mod statement;
#[cfg(feature = "full")]
mod tidy;
mod tricks;
mod window;

pub use record::Kept;
pub use rounds::Round;
pub use rows::Row;
pub use sheet::Sheet;
pub use slot::{Slot, is_in_order};

use super::Hints;
use super::lines::{Kind, Label, Line, Phrase, Token, Topics, Who};
use crate::cards::Deck;
use bridge::Bridge;
use cues::Cue;
use deck::Decks;
pub(super) use fields::LONGEST_NO_TRUMP;
use results::Results;
use rows::Rows;
pub(super) use slot::Gap;
pub(super) use statement::LONGEST_STATEMENT;

/// Among words, fewer cards than this in a row are usually a remark.
const SHORTEST_RUN: usize = 4;
/// No game leaves more cards than this on the table.
const MOST_SPARE: usize = 2;

/// Recognises the games in a sequence of lines.
pub struct Shapes {
    pub(super) results: Results,
    decks: Decks,
    /// Labelled lines that may yet turn out to be hands.
    rows: Rows,
    sheet: Sheet,
    bridge: Option<Bridge>,
    /// The line before, if it had no cards, as a label for those of the next.
    heading: Label,
    /// The same, if it had only a number.
    number: Option<Who>,
    /// The players so far of an order that has a line for each, and the last of those lines.
    drawn: Vec<Who>,
    drawn_at: u32,
    /// The strongest break since the last card.
    gap: Gap,
    /// The strongest cue since then.
    cue: Cue,
    /// Whether an `=` has come since the last title.
    is_in_code: bool,
    /// The last run's memory, for the next to use.
    spare_room: Vec<Slot>,
}

impl Shapes {
    /// Shapes that have been given no line.
    pub fn new(hints: Hints) -> Self {
        Self {
            results: Results::new(hints),
            decks: Decks::default(),
            rows: Rows::default(),
            sheet: Sheet::default(),
            bridge: None,
            heading: Label::default(),
            number: None,
            drawn: Vec::new(),
            drawn_at: 0,
            gap: Gap::Blank,
            cue: Cue::None,
            is_in_code: false,
            spare_room: Vec::new(),
        }
    }

    /// Takes the next line.
    pub fn take(&mut self, line: &Line) {
        self.results.note(line);
        if self.take_bridge(line) {
            return;
        }
        let mut phrases = line.phrases();
        match phrases.next() {
            None => self.take_cardless(line),
            Some(only) if only.is_last => {
                if !self.continue_deck(line, &only) {
                    self.take_phrase(line, &only, 1);
                }
            }
            Some(first) => {
                let count = 1 + phrases.clone().count();
                for phrase in std::iter::once(first).chain(phrases) {
                    self.take_phrase(line, &phrase, count);
                }
            }
        }
        if !line.is_cut {
            self.gap = self.gap.max(Gap::Line);
        }
        match line.final_hash() {
            Some(hash) => {
                self.close(Some(hash));
                self.results.end_input();
            }
            None if self.decks.is_empty() => {}
            None => {
                self.decks.settle(self.gap, &mut self.results);
                // Only the first deck after an `=` can be the pack that a program declares.
                self.is_in_code &= !self.decks.is_empty() || self.results.listing.is_some();
            }
        }
    }

    /// Ends the text.
    pub fn finish(&mut self) {
        self.end_bridge();
        self.close(None);
        self.results.finish();
    }

    /// Ends whatever is open.
    fn close(&mut self, hash: Option<crate::Span>) {
        self.end_rows();
        self.end_sheet();
        self.decks.close(hash, &mut self.results);
        self.results.release();
        self.gap = Gap::Title;
    }

    /// Whether a run is cards for sure, and whether it is in code.
    #[inline]
    fn standing(&self, line: &Line, phrase: &Phrase) -> (bool, bool) {
        let streak = || {
            if self.gap == Gap::Title {
                Some(0)
            } else if self.decks.is_firm() {
                None
            } else {
                self.decks.doubtful_streak()
            }
        };
        let follows_prose = phrase.len < SHORTEST_RUN
            && streak().is_some_and(|streak| streak + phrase.len < SHORTEST_RUN);
        let is_in_code = self.is_in_code && line.bytes.iter().any(|byte| b"\"'".contains(byte));
        // A bare line is cards for sure. Among words, only a whole line's worth is.
        let is_firm = !is_in_code
            && phrase.run.iter().any(Token::is_card)
            && (phrase.len >= Deck::LINE
                || !(line.has_words() || (follows_prose && !line.is_by_suit)));
        (is_firm, is_in_code)
    }

    /// Takes a short bare run in the middle of a deck, which no other recogniser would want.
    fn continue_deck(&mut self, line: &Line, phrase: &Phrase) -> bool {
        let is_plain = !line.has_words() && phrase.len <= Deck::LINE && phrase.run[0].is_card();
        let is_open = self.rows.is_empty() && self.decks.is_unfinished(self.gap);
        if !(is_plain && is_open && self.sheet.is_empty()) {
            return false;
        }
        self.pass(phrase.before);
        let (gap, (is_firm, is_in_code)) = (self.gap, self.standing(line, phrase));
        let cue = std::mem::take(&mut self.cue);
        let append = |slots: &mut Vec<Slot>| {
            let first = slots.len();
            slot::of_phrase(line, phrase, gap, is_firm, is_in_code, slots);
            slots[first].cue = cue;
        };
        self.decks.append(append, &mut self.results);
        (self.gap, self.number) = (Gap::None, None);
        self.pass(phrase.after);
        true
    }

    #[inline(never)]
    fn take_phrase(&mut self, line: &Line, phrase: &Phrase, phrases: usize) {
        let has_words = line.has_words();
        let (mut label, heading) = (line.label(phrase.before), std::mem::take(&mut self.heading));
        let is_unlabelled = label == Label::default();
        if is_unlabelled && phrases == 1 {
            label = if has_words { line.label(phrase.after) } else { heading };
        }
        if has_words && phrase.len >= Deck::LINE && self.rows.is_empty() {
            self.take_claim(line, &label);
        }
        self.pass(phrase.before);
        if label.topics.contains(Topics::DEAL) && !is_unlabelled {
            self.gap = Gap::Title;
        }
        let mut slots = std::mem::take(&mut self.spare_room);
        slots.clear();
        let (is_firm, is_in_code) = self.standing(line, phrase);
        slot::of_phrase(line, phrase, self.gap, is_firm, is_in_code, &mut slots);
        slots[0].cue = self.take_cue(line, phrase, &label);
        if label.round.is_none()
            && let Some(round) = self.numbered_round(line, phrase, &label)
        {
            (label.round, label.who) = (Some(round), None);
        }
        // Words after the last of several players' cards speak of them all.
        let is_last_player =
            phrases >= rows::FEWEST_HANDS && label.who.as_ref().is_some_and(|who| who.is_player);
        let is_aside = fields::ends_with_fields(phrase)
            || matches!(phrase.after, [.., word, close] if word.is_word() && close.kind == Kind::Close && phrase.after.len() < SHORTEST_RUN);
        let is_sentence = label.is_sentence
            || (!is_unlabelled
                && !is_last_player
                && !is_aside
                && phrase.after.iter().any(Token::is_word));
        let is_remark = has_words && phrase.len < SHORTEST_RUN && {
            let is_at_cut = (line.continues && phrase.before.is_empty())
                || (line.is_cut && phrase.after.is_empty());
            let is_list = phrases >= Deck::LINE
                && phrase.before.iter().filter(|it| it.is_word()).count() < SHORTEST_RUN;
            let is_item = is_list || (phrases == 1 && !(is_sentence && self.decks.is_firm()));
            !(is_item || is_at_cut)
        };
        let over = self.number.take();
        let is_thing = label.topics.intersects(Topics::DEAL | Topics::SPARE | Topics::TRUMP);
        let is_unwanted = match &label.who {
            // A name needs a number only if one stands first, or it may be only a word.
            Some(who) => who.is_player && line.tokens[0].kind != Kind::Number,
            None => is_thing || label.round.is_some() || self.rows.have_line_numbers(),
        };
        let number = if is_unwanted { None } else { self.number_of(line, phrase, over) };
        let mut run = Run { label, number, slots, is_bare: !has_words, is_sentence, is_remark };
        if self.route(&mut run) {
            self.gap = Gap::None;
        }
        self.spare_room = run.slots;
        if has_words && (run.label.who.is_some() || run.number.is_some()) {
            self.take_beside(line, phrase);
        }
        self.pass(phrase.after);
        if is_remark && !line.is_cut && phrase.after.iter().any(Token::is_word) {
            self.gap = Gap::Title;
        }
    }

    /// The cue for a run's first card. Words after the run are left for the next.
    fn take_cue(&mut self, line: &Line, phrase: &Phrase, label: &Label) -> Cue {
        let is_outside_comment = |token: &&Token| !matches!(token.kind, Kind::Comment | Kind::Hash);
        let cue = |tokens: &[Token]| {
            tokens.iter().take_while(is_outside_comment).any(Token::is_word).then(|| Cue::of(label))
        };
        let earlier = std::mem::replace(&mut self.cue, cue(phrase.after).unwrap_or_default());
        let is_numbered = phrase.before.first().is_some_and(|first| first.kind == Kind::Number);
        if is_numbered && cues::heads_columns(line) {
            return Cue::Columns;
        }
        earlier.max(cue(phrase.before).unwrap_or_default())
    }

    /// Notes the breaks among tokens that are not cards.
    fn pass(&mut self, tokens: &[Token]) {
        for token in tokens {
            self.is_in_code |= token.kind == Kind::Equals;
            if token.kind == Kind::Close {
                self.gap = self.gap.closed();
            }
        }
    }

    /// Gives a run to the recogniser that it belongs to, and tells whether any took it.
    fn route(&mut self, run: &mut Run) -> bool {
        if !self.results.hints.ignores_labels {
            for recognise in [
                Self::take_column,
                Self::take_play,
                Self::take_trick,
                Self::take_spare,
                Self::take_row,
                Self::take_lists,
            ] {
                if recognise(self, run) {
                    return true;
                }
            }
        }
        // Sentences go on speaking of a game's cards after it has been given.
        let is_taken = run.label.topics.contains(Topics::WIN) && run.label.who.is_some();
        let is_commentary = !run.is_bare
            && (run.slots.len() < Deck::LINE || is_taken)
            && self.has_game_open()
            && !self.has_false_rounds(&run.slots);
        if run.is_remark || is_commentary {
            return false;
        }
        self.end_rows();
        self.add_to_deck(&run.slots);
        true
    }

    fn has_game_open(&self) -> bool {
        self.sheet.has_cards() || self.has_rows_of_hands()
    }

    fn has_rows_of_hands(&self) -> bool {
        self.rows.are_hands() || self.has_numbered_hands()
    }

    fn add_to_deck(&mut self, slots: &[Slot]) {
        let start = self.take_false_rounds(slots);
        if slots.iter().any(|slot| slot.is_firm) || !start.is_empty() || !self.sheet.has_cards() {
            self.end_sheet();
            self.decks.extend(&start, &mut self.results);
            self.decks.extend(slots, &mut self.results);
        }
    }
}

/// Some cards on their way to a recogniser.
struct Run {
    label: Label,
    /// The number that may stand for a name.
    number: Option<Who>,
    slots: Vec<Slot>,
    /// Whether its line has no words.
    is_bare: bool,
    /// Whether it stands in a sentence, and not just beside a label.
    is_sentence: bool,
    /// Whether it is too short and too far among words to be part of a deck.
    is_remark: bool,
}
