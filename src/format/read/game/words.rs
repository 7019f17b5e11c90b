//! Words beside a game that might change it. They are asked about, and never passed over.

use super::Source;
use crate::format::read::field::{Key, is_letter, key_called, trick_number};
use crate::format::read::lexer::{Kind, Line};
use crate::format::read::owner::role_called;
use crate::format::read::parts::Hands;
use crate::format::read::text::Role;
use crate::format::read::{ReadAs, fault, names};
use crate::games::{Setup, Trump};
use crate::{Error, Message};

/// Without a colon at its end, a longer line is a sentence and no title.
const LONGEST_TITLE: usize = 40;
/// A longer line is an article that has lost its line breaks.
const LONGEST_LINE: usize = 600;

impl Source<'_> {
    /// The value of `as` that takes the cards as they stand, with no play.
    pub(super) fn plain_reading(&self) -> &'static str {
        if self.record.hands.is_empty() { "deck" } else { "hands" }
    }

    pub(super) fn check_words(&self, setup: &Setup, hands: Option<&Hands>) -> Result<(), Error> {
        let (game, read_as) = (self.context.game, self.hints.read_as);
        let is_answered = matches!(read_as, Some(ReadAs::Deck | ReadAs::Hands));
        let line = if game.has_free_play() {
            read_as.map_or_else(|| self.check_results(setup), |_| Ok(()))?;
            let mut listings = self.record.hands.iter().chain(&self.record.play_by_player);
            let has_rounds = self.record.play_by_player.is_none() && setup.is_played();
            listings
                .find(|it| it.has_other_cards && !has_rounds && !is_answered)
                .map(|it| it.first_line)
        } else if setup.is_played() {
            // A whole play leaves nothing for words to change.
            None
        } else {
            self.check_cardless_tricks()?;
            // To say that some rows are hands says nothing of the words under them.
            let hands = hands.filter(|hands| !is_answered || hands.is_from_pack);
            let mention =
                || self.other_trump(setup).filter(|_| !is_answered && game.turned_up() > 0);
            hands.and_then(|hands| self.unread_line(setup, hands)).or_else(mention)
        };
        line.map_or(Ok(()), |line| Err(self.unread_words(line)))
    }

    pub(super) fn unread_words(&self, line: usize) -> Error {
        let text = self.context.text;
        let message = Message::new("unread-words").with("text", text.quote(text.span(line)));
        fault::question(text.span(line), message, &[("without-words", self.plain_reading())])
    }

    /// Refuses a `Trick` line under the cards that has something other than cards for its value.
    fn check_cardless_tricks(&self) -> Result<(), Error> {
        let text = self.context.text;
        let under = (self.block.lines.end..self.lines.end).take_while(|&line| !text.is_gap(line));
        for line in under.filter(|&line| text.roles[line] == Role::Prose) {
            let value =
                trick_number(&text.lines[line]).and_then(|(_, rest)| rest.strip_prefix(':'));
            if let Some(value) = value.filter(|value| value.contains(is_letter)) {
                return Err(fault::bad_value(text.span(line), value.trim(), "plays"));
            }
        }
        Ok(())
    }

    /// A line of the cards, or one against them, that gives another trump or has a field in its middle.
    fn other_trump(&self, setup: &Setup) -> Option<usize> {
        let (text, own) = (self.context.text, &self.block.lines);
        let trump = self.hints.trump.unwrap_or(setup.trump);
        // A deck may end `… Trump: 6C 3C`.
        let last = text.run_of(self.block.slots.end - 1);
        let shows_last =
            |line| line == last.line && last.slots.len() <= 2 && self.record.hands.is_empty();
        let is_other = |&index: &usize| match (text.roles[index], &text.lines[index]) {
            (Role::Field, _) => false,
            (_, line) if !line.has_words() || line.text.len() > LONGEST_LINE => false,
            (Role::Row, line) if has_field(line) && !shows_last(index) => true,
            (_, line) => gives_other_trump(line, trump),
        };
        (own.start.saturating_sub(1).max(self.lines.start)..self.lines.end.min(own.end + 1))
            .find(is_other)
    }

    /// A line that stands among or against hands, and is no title and no field.
    pub(super) fn unread_line(&self, setup: &Setup, hands: &Hands) -> Option<usize> {
        let (text, record) = (self.context.text, self.record);
        let rows = record.hands.iter().chain(&self.block.passed).flat_map(|hands| &hands.rows);
        let mentions = rows.flat_map(|hand| &hand.cards).chain(&record.spare).chain(&record.deck);
        let mentions = mentions.chain(record.play.turns.iter().map(|turn| &turn.card));
        let own: Vec<_> = mentions.map(|mention| text.line_of(mention.slot)).collect();
        let first = text.line_of(hands.rows[0].cards[0].slot);
        let start = match (self.lines.start..first).rfind(|&line| text.is_gap(line)) {
            _ if hands.is_from_pack => first,
            gap => gap.map_or(self.lines.start, |gap| gap + 1),
        };
        let gap = (self.block.lines.end..self.lines.end).find(|&line| text.is_gap(line));
        let names: Vec<_> = hands.rows.iter().map(|hand| hand.owner.name.clone()).collect();
        let is_label = |line: usize| {
            let next = text.runs.partition_point(|run| run.line < line);
            let is_over = text.runs.get(next).is_some_and(|run| {
                let is_bare = run.head.is_some() || !text.before(next).contains(is_letter);
                is_bare && own.contains(&run.line) && text.line_above(run.line) == Some(line)
            });
            is_over && !names::find(&text.lines[line].text, &names).is_empty()
        };
        let may_be_title = |line: usize| {
            let heads_next =
                line >= self.block.lines.end && gap.is_none() && self.block.next_line.is_some();
            line < first || heads_next || trick_number(&text.lines[line]).is_some()
        };
        let is_understood = |&line: &usize| match text.roles[line] {
            Role::Prose if !text.lines[line].has_words() || is_label(line) => true,
            Role::Prose => may_be_title(line) && is_title(&text.lines[line].text, &names),
            Role::Row if !own.contains(&line) => {
                (text.cards(text.slots_on(line), self.context.game) - setup.leftover[..].into())
                    .is_empty()
            }
            _ => true,
        };
        let odd = record.hands.iter().find_map(|hands| hands.odd_line);
        odd.or_else(|| (start..gap.unwrap_or(self.lines.end)).find(|line| !is_understood(line)))
    }
}

/// Whether a line has a key and its value somewhere.
fn has_field(line: &Line) -> bool {
    let parts = line.text.split(':');
    parts.clone().zip(parts.skip(1)).any(|(before, value)| {
        let key = before.rsplit(|it| !is_letter(it)).next().and_then(key_called);
        matches!(key, Some(Key::Trump | Key::Lead | Key::Rules)) && value.contains(is_letter)
    })
}

/// Whether a line speaks of the trump and of a suit, but not of this one, and not as a supposition.
fn gives_other_trump(line: &Line, Trump(trump): Trump) -> bool {
    let words = line.text.to_ascii_lowercase();
    let has = |keys: &[&str]| keys.iter().any(|key| words.contains(key));
    let names_suit = line.tokens.iter().any(|token| matches!(token.kind, Kind::Suit(_)));
    let names_trump = line.tokens.iter().any(|token| Some(token.kind) == trump.map(Kind::Suit));
    let is_claim =
        has(&["trump", "将牌", "主牌", "王牌", "为主"]) && !has(&["if ", "when ", "如果", "若"]);
    is_claim && names_suit && !names_trump
}

/// Whether a line only introduces something: it sets no value, and speaks of no seat, trump,
/// direction or winnings.
fn is_title(text: &str, names: &[String]) -> bool {
    let value = text.split_once([':', '=']).map(|(_, value)| value);
    let is_key = |word: &str| {
        matches!(key_called(word), Some(Key::Trump | Key::Lead | Key::Dealer))
            || role_called(word).is_some()
            || ["won", "taken", "anticlockwise", "counterclockwise", "anti", "counter"]
                .iter()
                .any(|it| word.eq_ignore_ascii_case(it))
            || word.contains(['将', '將', '主', '庄', '先', '首', '逆', '赢'])
    };
    value.map_or(text.trim().len() <= LONGEST_TITLE, |value| !value.contains(is_letter))
        && !text.split(|it| !is_letter(it)).any(is_key)
        && names::find(text, names).is_empty()
}
