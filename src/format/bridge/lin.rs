//! BBO's LIN: pairs such as `mb|1H|`, each a two-letter name and a value.

use super::record::{self, Record, clipped};
use super::{Columns, Sink};
use crate::Span;
use crate::cards::{CardSet, Suit};
use crate::games::Seat;
use crate::games::bridge::{Bid, Vulnerable};

/// LIN goes round the table from South.
const SEATS: [Seat; 4] = [Seat::new(2), Seat::new(3), Seat::new(0), Seat::new(1)];
/// The pairs that stand at the head of a board.
const HEADS: [&str; 5] = ["qx", "pn", "md", "ah", "sv"];
/// The others that a file can start with.
const OPENERS: [&str; 6] = ["vg", "st", "rh", "mn", "pf", "nt"];

#[derive(Default)]
pub struct Lin {
    record: Record,
    /// Where the board starts, if one has.
    start: Option<Span>,
    /// Which of [`HEADS`] the board has had.
    heads: [bool; HEADS.len()],
    /// The players last named, and where. A match has four for each of its two rooms.
    names: (Vec<String>, Span),
    is_closed_room: bool,
    /// Whether the last line ended within a value, such as a long comment.
    is_in_value: bool,
}

/// A hand such as `SAK3HQJD…`: each suit's letter, and then its ranks.
pub fn hand(text: &str) -> Option<CardSet> {
    let is_suit = |letter: char| "SHDC".contains(letter.to_ascii_uppercase());
    let (mut holdings, mut cards) = (text.split(is_suit), CardSet::EMPTY);
    holdings.next().filter(|before| before.trim().is_empty())?;
    for (suit, ranks) in text.matches(is_suit).zip(holdings) {
        cards |= record::holding(suit.parse::<Suit>().ok()?, ranks.trim())?;
    }
    Some(cards)
}

/// The vulnerability that a letter gives.
pub fn vulnerable(letter: &str) -> Option<Vulnerable> {
    Some(match &*letter.to_ascii_lowercase() {
        "o" | "0" | "-" | "" => Vulnerable::None,
        "n" => Vulnerable::NS,
        "e" => Vulnerable::EW,
        "b" => Vulnerable::All,
        _ => return None,
    })
}

/// Reads calls that are run together, as in `1Hp2C!(forcing)p`, or a bare contract, as in `-4SN`.
pub fn calls(record: &mut Record, text: &str, span: Span) {
    if let Some((contract, seat)) = text.strip_prefix('-').and_then(record::contract)
        && let Some(declarer) = crate::games::Compass::seat(seat.trim())
    {
        (record.contract, record.declarer) = (Some((Some(contract), span)), Some(declarer));
        return;
    }
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let within = |end: char| rest[1..].split_once(end).unwrap_or((&rest[1..], ""));
        let starts =
            |word: &str| rest.get(..word.len()).is_some_and(|it| it.eq_ignore_ascii_case(word));
        rest = match first {
            '{' => within('}').1,
            '(' => {
                record.alert(within(')').0);
                within(')').1
            }
            '!' => {
                record.alert("");
                &rest[1..]
            }
            '-' | '?' | ' ' => &rest[1..],
            _ => {
                let word = ["Pass", "XX"].into_iter().find(|word| starts(word)).map(str::len);
                let bid = Bid::read(rest).map(|(_, after)| rest.len() - after.len());
                let (call, after) = rest.split_at(word.or(bid).unwrap_or(first.len_utf8()));
                record.call(call, span);
                after
            }
        };
    }
}

/// Reads cards that are run together, as in `S2SAH10`.
pub fn cards(record: &mut Record, text: &str, span: Span) {
    let mut rest = text.trim();
    while !rest.is_empty() {
        if let Some(comment) = rest.strip_prefix('{') {
            rest = comment.split_once('}').unwrap_or_default().1.trim_start();
            continue;
        }
        let word = [2, 3]
            .into_iter()
            .filter_map(|end| rest.get(..end))
            .find(|it| record::card(it).is_some());
        let word = word.unwrap_or(rest);
        record.play(word, span);
        rest = rest[word.len()..].trim_start();
    }
}

/// Reads a claim, which is the number of tricks that declarer ends with.
pub fn claim(record: &mut Record, text: &str, span: Span) {
    match text.parse() {
        Ok(tricks @ ..=13) => record.result = Some((tricks, span)),
        _ if text.is_empty() => {}
        _ => record.misread("result", text, span),
    }
}

impl Lin {
    pub const fn is_open(&self) -> bool {
        self.start.is_some()
    }

    /// Whether a line is LIN. Once a board is open, any pair will do, and so will an empty line.
    pub fn takes(&self, line: &str) -> bool {
        let line = line.trim_start();
        let name = line.get(..2).filter(|_| line[2..].starts_with('|'));
        let is_first =
            |name: &str| HEADS.iter().chain(&OPENERS).any(|it| it.eq_ignore_ascii_case(name));
        match self.start {
            Some(_) => self.is_in_value && line.contains('|') || name.is_some() || line.is_empty(),
            None => name.is_some_and(is_first) && line[3..].contains('|'),
        }
    }

    pub(super) fn line(&mut self, line: &str, mut columns: Columns, sink: Sink) {
        let mut at = 0;
        let mut pieces = line.split('|').map(|piece| {
            at += piece.len() + 1;
            (piece.trim(), at - piece.len() - 1)
        });
        let starts_with_pair = line.trim_start().as_bytes().get(2) == Some(&b'|');
        if std::mem::take(&mut self.is_in_value) && !starts_with_pair {
            pieces.next();
        }
        while let (Some((name, _)), Some((value, start))) = (pieces.next(), pieces.next()) {
            self.is_in_value = !line[start..].contains('|');
            self.pair(&name.to_ascii_lowercase(), value, columns.span(start, value), sink);
        }
    }

    fn pair(&mut self, name: &str, value: &str, span: Span, sink: Sink) {
        if let Some(head) = HEADS.iter().position(|&head| head == name) {
            let is_next = self.heads[head] || name == "qx" || self.record.has_begun();
            if is_next && (self.record.deal.is_some() || self.record.has_failed()) {
                self.finish(sink);
            }
            self.heads[head] = true;
        }
        self.start.get_or_insert(span);
        let record = &mut self.record;
        match name {
            "qx" => {
                self.is_closed_room = value.starts_with(['c', 'C']);
                record.board.number = number(value.split(',').next().unwrap_or_default());
            }
            "ah" if !number(value).is_empty() => record.board.number = number(value),
            "pn" => {
                self.names = (value.split(',').take(8).map(|it| clipped(it).into()).collect(), span)
            }
            "md" => {
                let listed = value.trim_start_matches(|it: char| it.is_ascii_digit());
                let dealer = value[..value.len() - listed.len()].parse::<usize>().ok();
                record.board.auction.dealer =
                    dealer.and_then(|it| SEATS.get(it.checked_sub(1)?)).copied();
                match deal(listed) {
                    Some(hands) => record.deal = Some((hands, span)),
                    None => record.misread("hands", value, span),
                }
            }
            "sv" => match vulnerable(value) {
                Some(sides) => record.board.vulnerable = Some(sides),
                None => record.misread("vulnerable", value, span),
            },
            "mb" => calls(record, value, span),
            "an" => record.alert(value),
            "pc" => cards(record, value, span),
            "mc" => claim(record, value, span),
            // A teaching movie takes calls and cards back, and changes hands.
            "ub" | "up" => record.misread("record", name, span),
            _ => {}
        }
    }

    /// Ends the board, if one is open.
    pub fn finish(&mut self, sink: Sink) {
        let Some(start) = self.start.take() else { return };
        let mut record = std::mem::take(&mut self.record);
        (self.heads, self.is_in_value) = Default::default();
        if record.deal.is_none() && !record.has_begun() && !record.has_failed() {
            return;
        }
        let (names, span) = &self.names;
        let room = if self.is_closed_room && names.len() > 4 { &names[4..] } else { names };
        for (seat, name) in SEATS.into_iter().zip(room) {
            record.name(seat, name, *span);
        }
        sink(record.finish(start));
    }
}

/// The number in `Board 12` or `o12`.
fn number(text: &str) -> String {
    let figures = text.trim_start_matches(|it: char| !it.is_ascii_digit()).chars();
    figures.take_while(char::is_ascii_digit).take(9).collect()
}

fn deal(listed: &str) -> Option<[Option<CardSet>; 4]> {
    let mut hands = [None; 4];
    for (turn, text) in listed.split(',').enumerate() {
        if let Some(cards) = Some(hand(text)?).filter(|cards| !cards.is_empty()) {
            hands[SEATS.get(turn)?.index()] = Some(cards);
        }
    }
    Some(hands)
}
