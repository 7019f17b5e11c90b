//! What the words beside some cards say about them.

use super::FEWEST_HANDS;
use super::words::{Kind, Word};
use crate::format::read::lines::Topics;
use crate::games::HighCard;

/// More words than this are a sentence.
const MOST_WORDS: usize = 5;
/// So is a run of Chinese of this many bytes.
const SENTENCE_BYTES: usize = 37;
const SEAT: Topics = Topics::ROLE.union(Topics::PLAYER);

/// The words before or after some cards, or on a line without any.
#[derive(Clone, Copy, Default)]
pub struct Label<'t> {
    pub topics: Topics,
    /// Its first words that are no role.
    pub name: &'t str,
    pub words: usize,
    /// How many of them could head a column.
    heads: usize,
    /// How many single figures it has, which may stand for seats.
    pub figures: usize,
    is_comment: bool,
}

impl<'t> Label<'t> {
    /// The label that some `words` of a `text` make.
    pub fn of(text: &'t str, words: &[Word]) -> Self {
        let (mut label, mut first, mut is_named) = (Self::default(), None, false);
        for word in words {
            label.is_comment |= matches!(word.kind, Kind::Hash | Kind::Comment);
            // The `s` of `Dealer's left` is a word that says nothing.
            label.words += usize::from(word.text == "s");
            let is_text = word.kind == Kind::Text && word.text != "s";
            if is_text {
                label.count(word);
            }
            label.figures += usize::from(word.kind == Kind::Number && word.span.length == 1);
            let is_part = is_text || (word.kind == Kind::Number && first.is_some());
            if !is_part || word.topics.intersects(Topics::ROLE | Topics::SECOND) {
                is_named = first.is_some();
            } else if !is_named {
                label.name = first.get_or_insert(word).through(word, text);
            }
        }
        label
    }

    fn count(&mut self, word: &Word) {
        self.topics |= word.topics;
        self.words += 1 + word.text.len() / SENTENCE_BYTES * MOST_WORDS;
        let is_lower_case = word.text.as_bytes()[0].is_ascii_lowercase();
        self.heads += match word.topics {
            Topics::PLAYER if word.text.len() == "甲乙丙丁".len() => FEWEST_HANDS,
            topics => usize::from(topics.intersects(SEAT) || !is_lower_case),
        };
    }

    pub const fn is_empty(&self) -> bool {
        self.words == 0
    }

    pub const fn is_sentence(&self) -> bool {
        self.words > MOST_WORDS
    }

    /// Whether it surely speaks of somebody at the table.
    pub const fn has_seat(&self) -> bool {
        self.topics.intersects(SEAT)
    }

    /// Whether it may.
    pub fn may_be_name(&self) -> bool {
        let is_thing = self.topics.intersects(Topics::DEAL | Topics::TRUMP | Topics::SPARE);
        self.has_seat() || !(self.is_empty() || self.is_sentence() || self.is_comment || is_thing)
    }

    pub fn may_head_hands(&self) -> bool {
        !self.is_empty() && self.topics & (Topics::DEAL | Topics::HANDS) != Topics::DEAL
    }

    pub fn may_head_columns(&self) -> bool {
        self.heads.max(self.figures) >= FEWEST_HANDS && !self.topics.contains(Topics::DEAL)
    }

    /// `Ann` of `Player Ann` and `甲` of `甲的牌`, unless it would take more cutting than that.
    pub fn bare_name(&self) -> Option<&'t str> {
        let mut name = self.name;
        for (title, is_english) in [("Player ", true), ("玩家", false), ("选手", false)] {
            let is_in_same_script = |first: u8| first > b'9' && first.is_ascii() == is_english;
            let rest = name.strip_prefix(title);
            name = rest
                .filter(|rest| rest.bytes().next().is_some_and(is_in_same_script))
                .unwrap_or(name);
        }
        let has_verb = self.topics.contains(Topics::AFTER_NAME);
        // The last two bytes start a suit, and a sign in full width.
        let has_sign = name.bytes().any(|byte| matches!(byte, b'(' | b'[' | b',' | 0xE2 | 0xEF));
        match name.split_at_checked("甲".len()) {
            Some((own, rest)) if HighCard::PLAYERS.contains(&own) => {
                (rest.is_empty() || has_verb).then_some(own)
            }
            _ => (!has_verb && !has_sign).then_some(name),
        }
    }
}
