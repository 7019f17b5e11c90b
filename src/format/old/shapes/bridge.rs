//! Bridge records in Portable Bridge Notation, whose lines of play would pass for a deck.

use super::slot::Slot;
use super::{Row, Shapes, fault};
use crate::cards::Suit;
use crate::format::old::lines::{Line, Who};
use crate::games::hearts::{Players, Role};
use crate::games::{Hearts, Trump, Variant};
use crate::{Error, Message, Offer, Span};

const COMPASS: [&str; 4] = ["North", "East", "South", "West"];

/// The tags of one record, so far.
#[derive(Default)]
pub struct Bridge {
    deal: Option<(String, Span)>,
    dealer: Option<usize>,
    declarer: Option<usize>,
    trump: Option<Trump>,
}

fn point(text: &str) -> Option<usize> {
    COMPASS.iter().position(|name| text.starts_with(&name[..1]))
}

impl Shapes {
    /// Takes a line of a record, which goes on until an empty one.
    #[inline]
    pub(super) fn take_bridge(&mut self, line: &Line) -> bool {
        (self.bridge.is_some() || line.bytes.starts_with(b"[")) && self.take_record_line(line)
    }

    fn take_record_line(&mut self, line: &Line) -> bool {
        if line.tokens.is_empty() {
            self.end_bridge();
        }
        let text = line.bytes.strip_prefix(b"[").and_then(|text| str::from_utf8(text).ok());
        let Some((tag, value)) =
            text.and_then(|text| text.trim_ascii().strip_suffix("\"]")?.split_once(" \""))
        else {
            return self.bridge.as_ref().is_some_and(|bridge| bridge.deal.is_some());
        };
        if !tag.bytes().all(|letter| letter.is_ascii_alphabetic()) {
            return false;
        }
        if tag == "Deal" && self.bridge.as_ref().is_some_and(|bridge| bridge.deal.is_some()) {
            self.end_bridge();
        }
        let bridge = self.bridge.get_or_insert_default();
        match tag {
            "Deal" => bridge.deal = Some((value.into(), line.span(&line.tokens[0]))),
            "Dealer" => bridge.dealer = point(value),
            "Declarer" => bridge.declarer = point(value),
            "Contract" => {
                let strain = value.get(1..2).unwrap_or_default();
                bridge.trump = if strain == "N" { Some(Trump(None)) } else { strain.parse().ok() };
            }
            _ => {}
        }
        true
    }

    pub(super) fn end_bridge(&mut self) {
        let Some(Bridge { deal: Some((deal, span)), dealer, declarer, trump }) = self.bridge.take()
        else {
            return;
        };
        self.close(None);
        let rules = crate::games::HouseRules::from(Hearts {
            players: Players::Four,
            ..self.results.hints.rules.unwrap_or_default().into()
        });
        let rows = hands(&deal, span).filter(|_| Some(rules) == self.results.hints.rules);
        let Some(mut rows) = rows else {
            let label = Message::new("offer.players").with("count", COMPASS.len());
            let offers = vec![Offer { label, option: "rules", value: rules.to_string() }];
            return self
                .results
                .error(Error { offers, ..fault::at(span, Message::new("bridge-record")) });
        };
        rows[dealer.or(point(&deal)).unwrap_or(0)].who.role = Some(Role::Dealer);
        self.sheet.hands = rows;
        self.sheet.trump = Some((trump.unwrap_or_default(), span));
        self.sheet.lead = declarer.map(|point| (Who::named(COMPASS[(point + 1) % 4]), span));
        self.end_sheet();
    }
}

/// The hands of a deal such as `N:T743.75.97652.KT 5.AQ842…`, from North on.
fn hands(deal: &str, span: Span) -> Option<Vec<Row>> {
    let (first, game) = (point(deal)?, Variant::HEARTS);
    let mut rows = COMPASS.map(|name| Row::new(Who::named(name), Vec::new()));
    for (turn, hand) in deal.get(2..)?.split_ascii_whitespace().take(rows.len()).enumerate() {
        for (ranks, suit) in hand.split('.').zip(Suit::ALL.into_iter().rev()) {
            for rank in ranks.bytes() {
                let (card, _) = game.spell(&[rank, suit.glyph()])?;
                rows[(first + turn) % 4].slots.push(Slot::implied(game, card, span));
            }
        }
    }
    rows.iter().all(|row| !row.slots.is_empty()).then(|| rows.into())
}
