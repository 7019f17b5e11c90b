//! The order of the players, where they draw for seats and a program prints the result.

use super::Source;
use crate::format::read::parts::Hands;
use crate::format::read::text::Role;
use crate::format::read::{fault, names};
use crate::{Error, Message};

/// What introduces the draw. Other lists of the players may be a welcome or a ranking.
const KEYS: [&str; 7] = ["order", "seat", "draw", "顺序", "次序", "座", "抽"];

/// Some lines that name each player once.
struct Listing {
    /// The indexes of the names.
    order: Vec<usize>,
    line: usize,
    is_draw: bool,
}

impl Source<'_> {
    /// The hand at each seat: as drawn, or else as written.
    pub(super) fn drawn_order(&self, hands: &Hands) -> Result<Vec<usize>, Error> {
        let names: Vec<_> = hands.rows.iter().map(|hand| hand.owner.name.clone()).collect();
        let (listings, written) = (self.listings(&names), Vec::from_iter(0..names.len()));
        if let Some(draw) = listings.iter().rfind(|listing| listing.is_draw) {
            return Ok(draw.order.clone());
        }
        let players = self.context.game.players();
        let rank =
            |&row: &usize| (players.iter().position(|name| *name == names[row]), &names[row]);
        let other = listings
            .iter()
            .find(|it| it.order != written && !it.order.iter().is_sorted_by_key(rank));
        match other.filter(|_| self.hints.read_as.is_none()) {
            Some(listing) => {
                let answer = if self.record.play.turns.is_empty() { "hands" } else { "play" };
                Err(fault::question(
                    self.context.text.span(listing.line),
                    Message::new("unclear-order"),
                    &[("as-written", answer)],
                ))
            }
            None => Ok(written),
        }
    }

    /// The game's own names for its players, if the text says how they drew for seats.
    pub(super) fn printed_names(&self) -> Vec<String> {
        let names: Vec<String> =
            self.context.game.players().iter().map(|&name| name.into()).collect();
        let draw = self.listings(&names).into_iter().rfind(|listing| listing.is_draw);
        draw.map(|draw| draw.order.iter().map(|&at| names[at].clone()).collect())
            .unwrap_or_default()
    }

    /// The listings of the players before the play.
    fn listings(&self, names: &[String]) -> Vec<Listing> {
        let text = self.context.text;
        let play = self.record.play.turns.first().map(|turn| text.line_of(turn.card.slot));
        let lines = self.lines.start..play.unwrap_or(self.lines.end);
        let prose = |line: usize| {
            text.roles
                .get(line)
                .filter(|&&role| role == Role::Prose)
                .map(|_| text.lines[line].text.as_str())
        };
        let listing = |line: usize| {
            let own = prose(line).filter(|_| !names.is_empty())?;
            let whole = match names::find(own, names).len() {
                1 => (line..line + names.len()).map(prose).collect::<Option<Vec<_>>>()?.join("\n"),
                _ => own.into(),
            };
            let (order, start) = order_in(&whole, names)?;
            let is_key =
                |text: &str| KEYS.iter().any(|key| text.to_ascii_lowercase().contains(key));
            let title =
                prose(line.wrapping_sub(1)).filter(|title| names::find(title, names).is_empty());
            let is_draw = is_key(&whole[..start])
                || title.is_some_and(is_key)
                || (whole.len() > own.len() && is_key(own));
            Some(Listing { order, line, is_draw })
        };
        lines.filter_map(listing).collect()
    }
}

/// The last names of a text if they are all the players, sorted by any small numbers beside them,
/// and where they start. Numbers alone may stand for names such as `Player 3`.
fn order_in(text: &str, names: &[String]) -> Option<(Vec<usize>, usize)> {
    let found = names::find(text, names);
    let is_in_name = |at: usize| found.iter().any(|(place, _)| place.contains(&at));
    let mut numbers = Vec::new();
    let mut at = 0;
    for digits in text.split(|it: char| !it.is_ascii_digit()) {
        numbers.extend(digits.parse::<usize>().ok().filter(|_| !is_in_name(at)));
        at += digits.len() + text[at + digits.len()..].chars().next().map_or(0, char::len_utf8);
    }
    let row = |&number: &usize| names.iter().position(|name| names::number(name) == Some(number));
    let (mut order, start): (Vec<_>, _) = match found.len().checked_sub(names.len()) {
        Some(first) => (found[first..].iter().map(|name| name.1).collect(), found[first].0.start),
        None if found.is_empty() => {
            (std::mem::take(&mut numbers).iter().map(row).collect::<Option<_>>()?, text.len())
        }
        None => return None,
    };
    // Larger numbers are scores.
    if numbers.len() >= names.len()
        || (numbers.len() > 1 && numbers.iter().any(|&it| it > names.len()))
    {
        let lowest = numbers
            .iter()
            .copied()
            .min()
            .filter(|&lowest| lowest <= 1 && numbers.len() == names.len())?;
        let at_place = |place| Some(*order.get(numbers.iter().position(|&it| it == place)?)?);
        order = (lowest..lowest + names.len()).map(at_place).collect::<Option<_>>()?;
    }
    (order.len() == names.len() && (0..names.len()).all(|row| order.contains(&row)))
        .then_some((order, start))
}
