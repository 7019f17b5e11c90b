//! Lines without cards: titles, rounds, the order of play, and names over cards.

use super::rows::FEWEST_HANDS;
use super::slot::Gap;
use super::{Shapes, numbered};
use crate::format::old::lines::{Kind, Label, Line, Token, Topics, Who};
use crate::games::{HighCard, Seat};

impl Shapes {
    pub(super) fn take_cardless(&mut self, line: &Line) {
        let tokens = line.tokens;
        if !line.has_words() {
            self.pass(tokens);
            let is_bracket = tokens.iter().any(|token| token.kind == Kind::Close);
            let is_opening =
                tokens.is_empty() && line.bytes.iter().any(|byte| b"[{<".contains(byte));
            if !(is_bracket || is_opening || line.continues) {
                self.gap = self.gap.max(Gap::Blank);
            }
            if let Some(heads) =
                numbered::heads(line).filter(|_| !self.results.hints.ignores_labels)
            {
                self.open_columns(heads);
            } else if !tokens.is_empty() {
                self.number = numbered::numeral(line, tokens);
            }
            return;
        }
        let (label, before) = (line.label(tokens), std::mem::take(&mut self.heading));
        self.number = None;
        self.cue = self.cue.under(line, &label);
        self.is_in_code = tokens.iter().any(|token| token.kind == Kind::Equals);
        if !self.results.hints.ignores_labels && self.take_field(line, &label, &before) {
            return;
        }
        let is_numbered = tokens.iter().any(|token| token.kind == Kind::Number);
        if label.topics.contains(Topics::DEAL)
            && is_numbered
            && !label.is_sentence
            && label.who.is_none()
        {
            self.end_rows();
            self.results.titled_at = None;
            self.end_sheet();
            self.results.release();
            self.results.titled_at = Some(self.results.summary.decks);
        } else if label.who.is_none()
            && label.round.is_none()
            && !label.topics.intersects(Topics::SPARE | Topics::TRUMP)
        {
            self.end_rows();
        }
        self.gap = Gap::Title;
        if !label.is_sentence && !label.topics.intersects(Topics::SCORE | Topics::WIN) {
            self.heading = label;
        }
    }

    /// Takes a line that ends with the next player in an order, as `第1个出牌：甲` does.
    fn take_drawn(&mut self, line: &Line, before: &Label) -> bool {
        let Some((last, start)) = line.tokens.split_last() else { return false };
        let name = line.bytes_of(last);
        let Some(name) = HighCard::PLAYERS.iter().find(|own| own.as_bytes() == name) else {
            return false;
        };
        let is_turn = |token: &Token| token.topics().intersects(Topics::AFTER_NAME | Topics::ORDER);
        let is_first = start.iter().any(is_turn) || before.topics.contains(Topics::ORDER);
        let is_next = !self.drawn.is_empty() && line.number == self.drawn_at.wrapping_add(1);
        let is_other =
            |token: &Token| token.topics().intersects(Topics::PLAYER | Topics::WIN | Topics::SCORE);
        if !(is_first || is_next) || start.iter().any(is_other) {
            return false;
        }
        if !is_next || self.drawn.iter().any(|who| who.name == *name) {
            self.drawn.clear();
        }
        self.drawn.push(Who::named(name));
        self.drawn_at = line.number;
        if self.drawn.len() < HighCard::PLAYERS.len() {
            return false;
        }
        let order = std::mem::take(&mut self.drawn);
        self.set_order(order);
        true
    }

    /// Takes a line that says something of the game, and tells whether this is one.
    fn take_field(&mut self, line: &Line, label: &Label, before: &Label) -> bool {
        if let Some(id) = label.round {
            self.open_round(id);
            return true;
        }
        let tokens = line.tokens;
        if self.take_drawn(line, before) || self.take_fields(line, label) {
            return true;
        }
        if let Some(at) = tokens.iter().rposition(|token| token.topics().contains(Topics::ORDER))
            && let Some(order) = names(line, &tokens[at + 1..])
        {
            self.set_order(order);
        } else if let Some(heads) = names(line, tokens).or_else(|| numbered::heads(line)) {
            if before.topics.contains(Topics::ORDER) {
                self.set_order(heads);
            } else if heads
                .iter()
                .all(|who| who.is_player || !who.name.starts_with(|c: char| c.is_ascii_lowercase()))
            {
                self.open_columns(heads);
                self.gap = Gap::Title;
            } else {
                return false;
            }
        } else {
            return false;
        }
        true
    }
}

/// The players that `tokens` list, if that is all that they do.
fn names(line: &Line, tokens: &[Token]) -> Option<Vec<Who>> {
    if tokens.iter().filter(|token| token.kind != Kind::Colon).count() < FEWEST_HANDS
        && line.bytes.is_ascii()
    {
        return None;
    }
    let is_name = |token: &Token| token.is_word() || token.kind == Kind::Stray;
    let cells = tokens.iter().filter(|token| token.opens_cell).count();
    let goes_on = |one: &Token, next: &Token| {
        let is_role = one.topics().intersects(Topics::SECOND | Topics::AFTER_NAME)
            || next.topics() == Topics::AFTER_NAME;
        if cells >= FEWEST_HANDS { !next.opens_cell } else { is_role || !is_name(next) }
    };
    let (mut names, cells) =
        (Vec::new(), tokens.chunk_by(goes_on).filter(|cell| cell.iter().any(is_name)));
    // Beside the players, a table may have a column for the round, the winner and the points.
    if cells.clone().count() > Seat::MAX + 3 {
        return None;
    }
    for cell in cells {
        let text = line.text(&cell[0], &cell[cell.len() - 1]);
        let letters = || text.split_inclusive(|_| true);
        let is_run_together = letters().all(|name| HighCard::PLAYERS.contains(&name))
            && letters().count() == HighCard::PLAYERS.len();
        let label = line.label(cell);
        let is_other_column = label.topics.intersects(Topics::ROUND | Topics::WIN | Topics::SCORE)
            && label
                .who
                .as_ref()
                .is_none_or(|who| !who.is_player || label.topics.contains(Topics::WIN));
        match label.who {
            _ if is_run_together => names.extend(letters().map(Who::named)),
            _ if is_other_column => {}
            Some(who) if !label.topics.intersects(Topics::SCORE | Topics::WIN) => names.push(who),
            None if cell.len() == 1 && cell[0].kind == Kind::Stray => names.push(Who::named(&text)),
            _ => return None,
        }
    }
    let are_different =
        names.iter().enumerate().all(|(at, who)| !names[..at].iter().any(|other| other.is(who)));
    ((FEWEST_HANDS..=Seat::MAX).contains(&names.len()) && are_different).then_some(names)
}
