//! A text with no cards, whose `Show` line names a seed to shuffle.

use super::field::{Key, Style};
use super::settings::{bad_field, direction_called, trump_called};
use super::text::Text;
use super::{Cards, Found, Hints, Reading, Shape, Staging};
use crate::Error;
use crate::cards::Deck;
use crate::games::{Direction, Setup};

/// The first deal of that seed, if there is one.
pub fn read(text: &Text, asked: Hints) -> Option<Result<Found, Error>> {
    let staging = Staging::read(&text.fields).ok().filter(|_| text.slots.is_empty())?;
    let seed = staging.attributes.iter().rfind(|(name, _)| name == "seed")?.1.parse().ok()?;
    let found = || {
        let hints = asked.or(Hints::default().after(&text.fields)?);
        let game = hints.game.unwrap_or_default().under(hints.rules.unwrap_or_default())?;
        if !game.has_strategies() {
            return Err(crate::Message::new("no-strategies").into());
        }
        let mut setup = Setup::dealt(&*game, Deck::shuffled(game.pack(), seed, 0));
        for field in text.fields.iter().filter(|field| field.style == Style::Colon) {
            match (field.key, trump_called(&field.value)) {
                (Key::Trump, Some(trump)) if game.turned_up() > 0 => setup.name_trump(trump),
                (Key::Pass, _) if game.pass() != Direction::None => {
                    setup.pass.direction =
                        direction_called(&field.value).ok_or_else(|| bad_field(field))?;
                }
                (Key::Trump | Key::Lead | Key::Dealer | Key::Pass, _) => {
                    return Err(bad_field(field));
                }
                _ => {}
            }
        }
        Ok(Found {
            game,
            cards: Cards::Other(Box::new(Reading { setup, shape: Shape::Deck, staging })),
        })
    };
    Some(found())
}
