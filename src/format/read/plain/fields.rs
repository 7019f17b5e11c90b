//! What the `Trump:`, `Lead:` and `Rules:` lines of a page say.

use super::fault::{self, refusal};
use super::label::Label;
use super::page::{NO_TRUMP, Page};
use crate::cards::Suit;
use crate::format::read::Hints;
use crate::format::read::lines::{Class, Topics, next_sign};
use crate::games::{HouseRules, Trump, Variant};

#[derive(Default)]
pub struct Fields<'p> {
    pub trump: Option<Trump>,
    pub lead: Option<&'p Label<'p>>,
    pub rules: Option<HouseRules>,
    /// Whether those come after some cards.
    pub has_late_rules: bool,
    /// Whether some other line speaks of such things.
    pub has_others: bool,
}

impl<'p> Fields<'p> {
    /// Reads them, unless one comes twice or is not plain.
    pub fn of(page: &'p Page) -> fault::Result<Self> {
        let mut fields = Self::default();
        for field in &page.fields {
            let (key, value) = (field.key, field.value);
            let is_faulty = if key == NO_TRUMP {
                fields.trump.replace(Trump(None)).is_some()
            } else if key == Topics::TRUMP
                && let Some(trump) = trump_named(value)
            {
                fields.trump.replace(trump).is_some()
            } else if key.contains(Topics::LEAD) {
                fields.lead.replace(&field.label).is_some()
            } else if key == Topics::RULES {
                let rules = value.parse().ok();
                fields.has_late_rules = rules.is_some() && field.place > 0;
                let is_twice = std::mem::replace(&mut fields.rules, rules).is_some();
                is_twice || (rules.is_none() && value.bytes().any(|byte| byte == b':'))
            } else {
                fields.has_others = true;
                key.intersects(Topics::TRUMP | Topics::LEAD)
            };
            if is_faulty {
                return Err(refusal());
            }
        }
        Ok(fields)
    }

    /// A game under the rules that were asked for, or else these.
    pub fn game(&self, game: Variant, hints: &Hints) -> fault::Result<Variant> {
        Ok(game.under(hints.rules.or(self.rules).unwrap_or_default())?)
    }
}

/// The suit that an English word names.
pub fn suit_named(word: &str) -> Option<Suit> {
    let place = ["clubs", "diamonds", "hearts", "spades"]
        .iter()
        .position(|name| name.eq_ignore_ascii_case(word));
    place.map(|place| Suit::ALL[place])
}

fn trump_named(value: &str) -> Option<Trump> {
    let by_sign = || match next_sign(value.as_bytes()) {
        (Class::Glyph(glyph), len) if len == value.len() => {
            let is_named =
                |suit: &Suit| glyph == suit.glyph() || value.eq_ignore_ascii_case(suit.name());
            Suit::ALL.into_iter().find(is_named)
        }
        _ => None,
    };
    value
        .bytes()
        .next()
        .and_then(|_| suit_named(value).or_else(by_sign))
        .map(|suit| Trump(Some(suit)))
}
