//! The address of BBO's Handviewer. It holds LIN, or else a parameter for each part of a board.

use super::lin::{self, Lin};
use super::record::{Record, clipped};
use super::{Columns, Sink};
use crate::games::Compass;
use crate::{Message, Span};

/// The parameters of the address in a line, which may stand in a link or a frame.
pub fn address(line: &str) -> Option<&str> {
    let (before, query) = line.split_once('?')?;
    let page = before.rsplit('/').next()?;
    page.get(..10).filter(|name| name.eq_ignore_ascii_case("handviewer"))?;
    let opener = before.rsplit(' ').next()?.chars().rfind(|it| "\"'(<".contains(*it));
    let end = match opener {
        Some('(') => query.rfind(')'),
        Some('<') => query.find('>'),
        quote => quote.and_then(|quote| query.find(quote)),
    };
    Some(query[..end.unwrap_or(query.len())].trim_end())
}

pub fn read(query: &str, span: Span, sink: Sink) {
    let (query, mut record) = (query.replace("&amp;", "&"), Record::default());
    let mut pairs: Vec<_> = form_urlencoded::parse(query.as_bytes()).collect();
    // The calls need their dealer, wherever that stands.
    if let Some(at) = pairs.iter().position(|(name, _)| name.eq_ignore_ascii_case("d")) {
        pairs.swap(0, at);
    }
    let mut hands = [None; 4];
    for (name, value) in &pairs {
        let (name, value) = (name.to_ascii_lowercase(), value.trim());
        let seat = name.get(..1).and_then(Compass::seat);
        match (&*name, seat) {
            ("lin", _) if value.contains("md|") => {
                let mut lin = Lin::default();
                lin.line(value, Columns::fixed(span), sink);
                return lin.finish(sink);
            }
            ("n" | "e" | "s" | "w", Some(seat)) => match lin::hand(value) {
                Some(cards) => hands[seat.index()] = Some(cards).filter(|it| !it.is_empty()),
                None => record.misread("hands", value, span),
            },
            ("nn" | "en" | "sn" | "wn", Some(seat)) => record.name(seat, value, span),
            ("d", _) => record.board.auction.dealer = Compass::seat(value),
            ("v", _) => record.board.vulnerable = lin::vulnerable(value),
            ("b", _) => record.board.number = clipped(value).into(),
            ("a", _) => lin::calls(&mut record, value, span),
            ("p", _) => lin::cards(&mut record, value, span),
            ("c", _) => lin::claim(&mut record, value, span),
            _ => {}
        }
    }
    if hands == [None; 4] {
        record.fail(Message::new("board.address"), span);
    }
    record.deal = Some((hands, span));
    sink(record.finish(span));
}
