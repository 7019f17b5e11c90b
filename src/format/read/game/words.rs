//! Words beside a game that might change it. They are asked about, and never passed over.

use std::ops::Range;

use super::Source;
use crate::format::read::field::{Key, is_letter, key_called, trick_number};
use crate::format::read::lexer::Kind;
use crate::format::read::owner::role_called;
use crate::format::read::parts::Hands;
use crate::format::read::text::Role;
use crate::format::read::{fault, names, record};
use crate::games::{Seat, Setup};
use crate::play::Table;
use crate::{Error, Message};

/// Without a colon at its end, a longer line is a sentence.
const LONGEST_TITLE: usize = 40;
const LONGEST_LINE: usize = 600;

impl Source<'_> {
    pub(super) fn check_words(&self, setup: &Setup, hands: Option<&Hands>) -> Result<(), Error> {
        let is_played = setup.plays.len() == setup.hands.all().len();
        if !is_played && !self.context.game.has_free_play() {
            self.check_cardless_tricks()?;
        }
        if self.hints.read_as.is_none() && !is_played && self.context.game.turned_up() > 0 {
            self.check_mentions(setup)?;
        }
        match hands {
            _ if self.hints.read_as.is_some() => Ok(()),
            _ if self.context.game.has_free_play() => self.check_results(setup),
            Some(hands) if !is_played => self.check_touching(setup, hands),
            _ => Ok(()),
        }
    }

    /// Refuses a `Trick` line under the cards that has something other than cards for its value.
    fn check_cardless_tricks(&self) -> Result<(), Error> {
        let text = self.context.text;
        let under = self.block.lines.end..self.lines.end;
        for line in under.take_while(|&line| !matches!(text.roles[line], Role::Blank | Role::End)) {
            let value =
                trick_number(&text.lines[line]).and_then(|(_, rest)| rest.strip_prefix(':'));
            if let Some(value) =
                value.filter(|it| it.contains(is_letter) && text.roles[line] == Role::Prose)
            {
                let message = Message::new("bad-field")
                    .with("text", value.trim().chars().take(60).collect::<String>());
                return Err(fault::at(
                    text.span(line),
                    message.with("expected", Message::new("expected.plays")),
                ));
            }
        }
        Ok(())
    }

    /// Asks about a line of the cards, or one against them, that has a field in its middle or
    /// speaks of another trump.
    fn check_mentions(&self, setup: &Setup) -> Result<(), Error> {
        let (text, Range { start, end }) = (self.context.text, self.block.lines.clone());
        let lines = start.saturating_sub(1).max(self.lines.start)..self.lines.end.min(end + 1);
        let trump = self.hints.trump.unwrap_or(setup.trump).0;
        for line in lines.filter(|&line| text.roles[line] != Role::Field) {
            let own = &text.lines[line];
            // A long line is an article that has lost its line breaks.
            if !own.has_words() || own.text.len() > LONGEST_LINE {
                continue;
            }
            let words = own.text.to_ascii_lowercase();
            let has = |keys: &[&str]| keys.iter().any(|key| words.contains(key));
            let suits: Vec<_> = own
                .tokens
                .iter()
                .filter_map(|it| match it.kind {
                    Kind::Suit(suit) => Some(suit),
                    _ => None,
                })
                .collect();
            let has_other_suit =
                !suits.is_empty() && !suits.iter().any(|&suit| Some(suit) == trump);
            let is_claim = has(&["trump", "将牌", "主牌", "王牌", "为主"])
                && !has(&["if ", "when ", "如果", "若"]);
            let is_field = |(key, value): (&str, &str)| {
                let key = key.rsplit(|it| !is_letter(it)).next().and_then(key_called);
                matches!(key, Some(Key::Trump | Key::Lead | Key::Rules))
                    && value.contains(is_letter)
            };
            let parts = words.split(':');
            let is_in_row = text.roles[line] == Role::Row
                && !(start..end).any(|it| it == line && self.shows_last_cards(line));
            if (is_claim && has_other_suit)
                || (is_in_row && parts.clone().zip(parts.skip(1)).any(is_field))
            {
                return Err(self.unread_words(line));
            }
        }
        Ok(())
    }

    /// Whether the last cards of the game are those after a label on some line, as in `… Trump: 6C 3C`.
    fn shows_last_cards(&self, line: usize) -> bool {
        let text = self.context.text;
        let last = text.slots[self.block.slots.end - 1].run;
        text.runs[last].line == line
            && text.runs[last].slots.len() <= 2
            && self.record.hands.is_empty()
    }

    fn unread_words(&self, line: usize) -> Error {
        let text = self.context.text;
        let message = Message::new("unread-words").with("text", text.quote(text.span(line)));
        let answer = if self.record.hands.is_empty() { "deck" } else { "hands" };
        fault::question(text.span(line), message, &[("without-words", answer)])
    }

    /// Asks about a print whose last lines tell of a play that was not read.
    fn check_results(&self, setup: &Setup) -> Result<(), Error> {
        let (text, game) = (self.context.text, self.context.game);
        let players = game.players().iter().map(|&name| name.into()).collect();
        let names = if setup.names.is_empty() { &players } else { &setup.names };
        let mut results = Vec::new();
        for line in
            (self.block.lines.end..self.lines.end).filter(|&line| text.roles[line] != Role::Field)
        {
            let line_text = &text.lines[line].text;
            if let [(place, seat)] = &names::find(line_text, names)[..] {
                let numbers = [&line_text[..place.start], &line_text[place.end..]]
                    .map(|it| it.split(|it: char| !it.is_ascii_digit()));
                results.push((
                    line,
                    Seat::new(*seat),
                    numbers
                        .into_iter()
                        .flatten()
                        .filter_map(|it| it.parse::<u16>().ok())
                        .collect::<Vec<_>>(),
                ));
            }
        }
        let is_score =
            |numbers: &[u16]| numbers.iter().any(|&number| usize::from(number) > game.hand_size());
        let scored: Vec<_> = results.iter().filter(|result| is_score(&result.2)).collect();
        if setup.plays.is_empty() && (results.len() >= game.hand_size() || scored.len() > 1) {
            let answer = if self.record.hands.is_empty() { "deck" } else { "hands" };
            return Err(fault::question(
                text.span(results[0].0),
                Message::new("no-play"),
                &[("at-random", answer), ("play", "play")],
            ));
        }
        // A line for each player may be their hand. Totals that all differ from that play suggest so.
        let Some(rows) = self
            .record
            .play_by_player
            .as_ref()
            .filter(|_| self.record.deck.is_empty() && self.record.hands.is_empty())
        else {
            return Ok(());
        };
        let mut table = Table::of(&*game, setup);
        setup.plays.iter().for_each(|&card| _ = table.play(card));
        if scored.len() > 1
            && !scored.iter().any(|(_, seat, numbers)| numbers.contains(&table.scores.of(*seat)))
        {
            return Err(record::hands_or_play(rows.rows[0].cards[0]));
        }
        Ok(())
    }

    /// Asks about a line that stands among or against hands, and is no title and no field.
    fn check_touching(&self, setup: &Setup, hands: &Hands) -> Result<(), Error> {
        let text = self.context.text;
        let cards = || {
            self.record
                .hands
                .iter()
                .chain(&self.block.passed)
                .flat_map(|hands| &hands.rows)
                .flat_map(|hand| &hand.cards)
        };
        let mut own: Vec<_> = cards()
            .chain(&self.record.spare)
            .chain(&self.record.deck)
            .map(|it| text.line_of(it.slot))
            .collect();
        let first = cards().map(|it| text.line_of(it.slot)).min().unwrap_or(self.block.lines.start);
        own.extend(self.record.play.turns.iter().map(|turn| text.line_of(turn.card.slot)));
        let is_gap = |line: &usize| matches!(text.roles[*line], Role::Blank | Role::End);
        let start = (self.lines.start..first).rfind(is_gap).map_or(self.lines.start, |gap| gap + 1);
        let end = (self.block.lines.end..self.lines.end).find(is_gap).unwrap_or(self.lines.end);
        let names: Vec<_> = hands.rows.iter().map(|hand| hand.owner.name.clone()).collect();
        let heads_hand = |line: usize| {
            let next = text.runs.get(text.runs.partition_point(|run| run.line < line));
            let is_label = !names::find(&text.lines[line].text, &names).is_empty();
            next.is_some_and(|run| {
                own.contains(&run.line)
                    && text.line_above(run.line) == Some(line)
                    && is_label
                    && (run.head.is_some()
                        || !text.before(text.slots[run.slots.start].run).contains(is_letter))
            })
        };
        let is_understood = |line: usize| match text.roles[line] {
            Role::Prose if !text.lines[line].has_words() || heads_hand(line) => true,
            Role::Prose => {
                let heads_next = line >= self.block.lines.end
                    && end == self.lines.end
                    && self.block.next_line.is_some();
                let is_heading = trick_number(&text.lines[line]).is_some();
                (line < first || heads_next || is_heading)
                    && is_title(&text.lines[line].text, &names)
            }
            Role::Row => {
                own.contains(&line) || {
                    let runs = text.runs.partition_point(|run| run.line < line)
                        ..text.runs.partition_point(|run| run.line <= line);
                    let cards = text.cards(
                        text.runs[runs].iter().flat_map(|run| run.slots.clone()),
                        self.context.game,
                    );
                    (cards - setup.leftover[..].into()).is_empty()
                }
            }
            _ => true,
        };
        let odd = self.record.hands.iter().find_map(|hands| hands.odd_line);
        let line = odd.or_else(|| (start..end).find(|&line| !is_understood(line)));
        line.map_or(Ok(()), |line| Err(self.unread_words(line)))
    }
}

/// Whether a line only introduces something: it sets no value, and speaks of no seat and no trump.
fn is_title(text: &str, names: &[String]) -> bool {
    let value = text.split_once([':', '=']).map(|(_, value)| value);
    let is_key = |word: &str| {
        matches!(key_called(word), Some(Key::Trump | Key::Lead | Key::Dealer))
            || role_called(word).is_some()
            || word.contains(['将', '將', '主', '庄', '先', '首'])
    };
    value.map_or(text.trim().len() <= LONGEST_TITLE, |value| !value.contains(is_letter))
        && !text.split(|it| !is_letter(it)).any(is_key)
        && names::find(text, names).is_empty()
}
