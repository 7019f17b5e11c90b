//! What PBN's tags and sections say of a board.

use crate::cards::{CardSet, Suit};
use crate::format::bridge::Sink;
use crate::format::bridge::record::{self, Placed, Record, clipped};
use crate::games::bridge::Vulnerable;
use crate::games::{Compass, Seat};
use crate::{Message, Span};

/// The tags that matter here. The seats come first, in their order.
const NAMES: [&str; 15] = [
    "North",
    "East",
    "South",
    "West",
    "Event",
    "Board",
    "Deal",
    "Dealer",
    "Vulnerable",
    "Declarer",
    "Contract",
    "Result",
    "Auction",
    "Play",
    "Note",
];
/// PBN numbers its notes from 1 to 32, and some programs go further.
const MOST_NOTES: usize = 320;

/// The place in [`NAMES`] of a tag that matters.
pub fn known(name: &str) -> Option<usize> {
    NAMES.iter().position(|known| known.eq_ignore_ascii_case(name))
}

/// Whose words are being read.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Section {
    #[default]
    Other,
    Auction,
    Play,
}

/// The tags of the present board, and what later ones may inherit.
#[derive(Default)]
pub struct Tags {
    pub record: Record,
    /// Where the board starts, if one has.
    start: Option<Span>,
    values: [Option<Placed<String>>; NAMES.len()],
    /// Each tag's last value, and whether it holds for boards that lack the tag.
    earlier: [(String, bool); NAMES.len()],
    section: Section,
    /// The section that `Note` tags belong to.
    noted: Section,
    /// The number of each note that a call refers to, and that call's.
    references: Vec<(u16, usize)>,
}

impl Tags {
    pub const fn is_open(&self) -> bool {
        self.start.is_some()
    }

    pub fn has_section(&self) -> bool {
        self.section != Section::Other
    }

    pub fn open(&mut self, span: Span) {
        self.start.get_or_insert(span);
    }

    /// Takes a tag's value. `#` is the one that it had before, and `##` makes one hold from now on.
    pub fn tag(&mut self, tag: Option<usize>, value: &str, span: Span, sink: Sink) {
        let is_repeat = tag.is_some_and(|tag| self.values[tag].is_some());
        // Boards that have lost the empty line between them are still two boards.
        if is_repeat && tag.is_some_and(|tag| matches!(NAMES[tag], "Event" | "Board" | "Deal")) {
            self.finish(sink);
        }
        self.open(span);
        self.section = Section::Other;
        // Of a tag that is given twice, the standard takes the first.
        let Some(tag) = tag.filter(|&tag| self.values[tag].is_none()) else { return };
        if NAMES[tag] == "Note" {
            return self.note(value);
        }
        if value != "#" {
            let lasting = value.strip_prefix("##");
            self.earlier[tag] = (clipped(lasting.unwrap_or(value)).into(), lasting.is_some());
        }
        let value = self.earlier[tag].0.clone();
        let seat = Compass::seat(&value);
        match NAMES[tag] {
            "Auction" => {
                (self.section, self.record.board.auction.dealer) = (Section::Auction, seat)
            }
            "Play" => {
                (self.section, self.record.first_column) =
                    (Section::Play, seat.map(|it| (it, span)))
            }
            _ => {}
        }
        if self.has_section() {
            self.noted = self.section;
        }
        self.values[tag] = Some((value, span));
    }

    fn note(&mut self, value: &str) {
        let Some((number, words)) = value.split_once(':') else { return };
        for &(reference, call) in &self.references {
            if self.noted == Section::Auction && number.trim().parse() == Ok(reference) {
                self.record.explain(call, words);
            }
        }
    }

    /// Takes a word of the auction or the play, with the marks that may follow it.
    pub fn word(&mut self, word: &str, span: Span) {
        let (main, marks) =
            word.split_at(word.find(['!', '?', '=', '$', '^', '*', '+']).unwrap_or(word.len()));
        let (record, is_play) = (&mut self.record, self.section == Section::Play);
        let calls = record.board.auction.calls().len();
        match main {
            "" => {}
            _ if is_play && record.first_column.is_none() => {
                record.fail(Message::new("board.no-leader"), span)
            }
            _ if is_play => record.play(main, span),
            // A dash stands for a seat before the dealer.
            "-" if calls == 0 => {
                record.board.auction.dealer = record.board.auction.dealer.map(|it| it.left(1, 4))
            }
            "-" => {}
            _ if main.eq_ignore_ascii_case("AP") => record.board.auction.pass_out(),
            _ => record.call(main, span),
        }
        let last = record.board.auction.calls().len().checked_sub(1).filter(|_| !is_play);
        for number in marks.split('=').skip(1).step_by(2).filter_map(|number| number.parse().ok()) {
            if let Some(last) = last.filter(|_| self.references.len() < MOST_NOTES) {
                record.explain(last, "");
                self.references.push((number, last));
            }
        }
        if marks.contains(['*', '+']) {
            self.section = Section::Other;
        }
    }

    /// Ends the board, if one is open. Tags that say nothing of a deal, such as a title, are no board.
    pub fn finish(&mut self, sink: Sink) {
        let Some(start) = self.start.take() else { return };
        let (mut record, values) =
            (std::mem::take(&mut self.record), std::mem::take(&mut self.values));
        (self.section, self.noted) = Default::default();
        self.references.clear();
        let mut is_board = record.has_begun() || record.has_failed();
        for (tag, value) in values.iter().enumerate() {
            let (earlier, lasts) = &self.earlier[tag];
            let own = value.as_ref().map(|(value, span)| (value.as_str(), *span));
            let Some((value, span)) = own.or(lasts.then_some((earlier, start))) else { continue };
            if !matches!(value, "" | "?") {
                is_board |= own.is_some() && matches!(NAMES[tag], "Board" | "Deal" | "Contract");
                if apply(&mut record, tag, value, span).is_none() {
                    record.misread(&NAMES[tag].to_ascii_lowercase(), value, span);
                }
            }
        }
        if is_board {
            sink(record.finish(start));
        }
    }
}

/// Gives the record what a tag says, if its value can be read.
fn apply(record: &mut Record, tag: usize, value: &str, span: Span) -> Option<()> {
    let is = |names: &[&str]| names.iter().any(|name| name.eq_ignore_ascii_case(value));
    let (is_ruled, plain) =
        value.strip_prefix('^').map_or((false, value), |rest| (true, rest.trim()));
    match NAMES[tag] {
        _ if tag < 4 => record.name(Seat::new(tag), value, span),
        "Board" => record.board.number = value.into(),
        "Deal" => record.deal = Some((deal(value)?, span)),
        "Dealer" => {
            let (dealer, auction) = (Compass::seat(value)?, &mut record.board.auction);
            match auction.dealer.filter(|&first| first != dealer && !auction.calls().is_empty()) {
                Some(first) => record.fail(
                    Message::new("board.dealer-differs").with("seat", Compass::role(first)),
                    span,
                ),
                None => auction.dealer = Some(dealer),
            }
        }
        "Vulnerable" => {
            record.board.vulnerable = Some(match () {
                () if is(&["None", "Love", "-"]) => Vulnerable::None,
                () if is(&["NS", "N-S"]) => Vulnerable::NS,
                () if is(&["EW", "E-W"]) => Vulnerable::EW,
                () if is(&["All", "Both"]) => Vulnerable::All,
                () => return None,
            });
        }
        "Declarer" | "Contract" | "Result" if value == "-" => {}
        "Declarer" => {
            (record.declarer, record.is_declarer_irregular) =
                (Some(Compass::seat(plain)?), is_ruled)
        }
        "Contract" if is(&["Pass", "AP"]) => record.contract = Some((None, span)),
        "Contract" => {
            let (contract, _) =
                record::contract(&value.replace(' ', "")).filter(|it| it.1.is_empty())?;
            record.contract = Some((Some(contract), span));
        }
        "Result" if matches!(record.contract, Some((None, _))) => {}
        "Result" => {
            (record.result, record.is_result_ruled) =
                (Some((result(record, plain)?, span)), is_ruled)
        }
        _ => {}
    }
    Some(())
}

/// The hands of `N:AK.QJ.T9.87 - …`, which go clockwise from the seat named.
fn deal(value: &str) -> Option<[Option<CardSet>; 4]> {
    let (first, listed) = value.split_once(':')?;
    let (first, mut hands) = (Compass::seat(first.trim())?, [None; 4]);
    for (turn, hand) in listed.split_whitespace().enumerate().filter(|&(_, hand)| hand != "-") {
        let holdings: [&str; 4] =
            hand.split('.').collect::<Vec<_>>().try_into().ok().filter(|_| turn < 4)?;
        let mut cards = CardSet::EMPTY;
        for (suit, ranks) in Suit::ALL.into_iter().rev().zip(holdings) {
            cards |= record::holding(suit, ranks.trim_matches('-'))?;
        }
        hands[first.left(turn, 4).index()] = Some(cards).filter(|cards| !cards.is_empty());
    }
    Some(hands)
}

/// Declarer's tricks, from `9`, or from a side's as in `EW 4` or `NS 9 EW 4`.
fn result(record: &Record, value: &str) -> Option<u16> {
    let count = |text: &str| text.parse().ok().filter(|&count: &u16| count <= 13);
    let words: Vec<_> = value.split_whitespace().collect();
    let [side, tricks, ..] = words[..] else { return count(value) };
    let side = ["NS", "EW"].iter().position(|name| name.eq_ignore_ascii_case(side))?;
    let bid = record.board.auction.contract().map(|contract| contract.declarer);
    let declarer = record.declarer.or(bid).or(record.first_column.map(|it| it.0.left(3, 4)))?;
    count(tricks).map(|tricks| if declarer.index() % 2 == side { tricks } else { 13 - tricks })
}
