//! The values of fields.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::field::{Field, Key, squeeze};
use super::{Hints, fault};
use crate::cards::Suit;
use crate::games::{Direction, Trump, Variant};
use crate::{Error, Message};

/// The attributes of a table that a `Show` line may hold, and that do not change the play.
const VIEW_ATTRIBUTES: &str =
    "id step from to speed autoplay loop view hide quiz seat lang theme four-colour";
/// Those that do. The others have fields of their own.
const PLAY_ATTRIBUTES: &str = "seed strategies plays passes choices names";

/// How a text asks for its game to be shown: its `Show` and `Note` lines.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct Staging {
    /// The name and value of each attribute.
    pub attributes: Vec<(String, String)>,
    /// The notes, as they were written.
    pub notes: Vec<Note>,
}

/// A writer's words and marks for some steps.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct Note {
    /// A step, or a range such as `3.1-3`.
    pub step: String,
    /// The cards to mark.
    pub marks: Vec<String>,
    /// The words.
    pub text: String,
}

impl Staging {
    /// Gathers the `Show` and `Note` lines among some fields.
    pub(super) fn read(fields: &[Field]) -> Result<Self, Error> {
        let mut staging = Self::default();
        for field in fields {
            match field.key {
                Key::Show => staging.add_attributes(field)?,
                Key::Note => staging.notes.push(Note::read(field)),
                _ => {}
            }
        }
        Ok(staging)
    }

    /// The attributes that are options of the engine.
    pub fn options(&self) -> impl Iterator<Item = &(String, String)> {
        self.attributes.iter().filter(|(name, _)| PLAY_ATTRIBUTES.split(' ').any(|it| it == name))
    }

    fn add_attributes(&mut self, field: &Field) -> Result<(), Error> {
        for (name, value) in attributes(&field.value) {
            let is_among = |names: &str| names.split(' ').any(|known| known == name);
            if is_among(VIEW_ATTRIBUTES) || is_among(PLAY_ATTRIBUTES) {
                self.attributes.push((name.into(), value.into()));
            } else if key_of_attribute(name).is_none() {
                return Err(bad_field(&Field { value: name.into(), ..field.clone() }));
            }
        }
        Ok(())
    }
}

impl Note {
    fn read(field: &Field) -> Self {
        let (step, marks) = field.subject.split_once('[').unwrap_or((&field.subject, ""));
        let marks = marks.split([' ', ',', ']']).filter(|mark| !mark.is_empty());
        let (step, text) = (step.trim().into(), field.value.clone());
        Self { step, marks: marks.map(String::from).collect(), text }
    }
}

/// The items of `from=2.1 names="Ann Lee,Bob" autoplay`.
fn attributes(mut text: &str) -> impl Iterator<Item = (&str, &str)> {
    std::iter::from_fn(move || {
        text = text.trim_start();
        let (name, rest) = text.split_at(text.find([' ', '\t', '=']).unwrap_or(text.len()));
        let (value, rest) = match (rest.strip_prefix("=\""), rest.strip_prefix('=')) {
            (Some(quoted), _) => quoted.split_once('"').unwrap_or((quoted, "")),
            (_, Some(bare)) => bare.split_once([' ', '\t']).unwrap_or((bare, "")),
            _ => ("", rest),
        };
        let is_over = text.is_empty();
        text = rest;
        (!is_over).then_some((name, value))
    })
}

fn key_of_attribute(name: &str) -> Option<Key> {
    let keys =
        [("game", Key::Game), ("rules", Key::Rules), ("trump", Key::Trump), ("as", Key::ReadAs)];
    keys.into_iter().find(|key| key.0 == name).map(|key| key.1)
}

/// The fields that a `Show` line stands for, as `Show: trump=H` does for `Trump: H`.
pub(super) fn implied(field: &Field) -> Vec<Field> {
    let own = |(name, value): (&str, &str)| {
        Some(Field { key: key_of_attribute(name)?, value: value.into(), ..field.clone() })
    };
    if field.key == Key::Show {
        attributes(&field.value).filter_map(own).collect()
    } else {
        Vec::new()
    }
}

/// The trump that a word names.
pub(super) fn trump_called(text: &str) -> Option<Trump> {
    const NAMES: [&str; 4] =
        ["c club clubs ♣", "d diamond diamonds ♦", "h heart hearts ♥", "s spade spades ♠"];
    const NONE: &str = "none no nt notrump notrumps 无 无将 无主";
    let text = squeeze(text);
    let is_among = |names: &str| names.split(' ').any(|name| name == text);
    let suit = Suit::ALL.into_iter().find(|&suit| is_among(NAMES[suit as usize]));
    (suit.is_some() || is_among(NONE)).then_some(Trump(suit))
}

/// The direction of a pass that a word names.
pub(super) fn direction_called(text: &str) -> Option<Direction> {
    const NAMES: [(Direction, &str); 4] = [
        (Direction::None, "none no hold keep 无 不传"),
        (Direction::Left, "left 左 向左 左手"),
        (Direction::Across, "across opposite 对 对家 对面"),
        (Direction::Right, "right 右 向右 右手"),
    ];
    let text = squeeze(text);
    NAMES.into_iter().find(|(_, names)| names.split(' ').any(|name| name == text)).map(|it| it.0)
}

/// The error for a field whose value means nothing.
pub(super) fn bad_field(field: &Field) -> Error {
    let name = match field.key {
        Key::Game => "game",
        Key::Rules => "rules",
        Key::ReadAs => "as",
        Key::Trump => "trump",
        Key::Pass => "pass",
        Key::Lead | Key::Dealer => "player",
        Key::Show | Key::Note => "show",
    };
    let quote: String = field.value.chars().take(60).collect();
    let message = Message::new("bad-field").with("text", quote);
    fault::at(field.span, message.with("expected", Message::of("expected.", name)))
}

impl Hints {
    /// These hints after some fields. `Game`, `Rules` and `Read as` hold for every game after them.
    pub(super) fn after(mut self, fields: &[Field]) -> Result<Self, Error> {
        for field in fields {
            let (value, bad) = (squeeze(&field.value), || bad_field(field));
            match field.key {
                Key::Game => {
                    let is_called = |game: &Variant| {
                        game.titles().iter().chain([&game.name()]).any(|it| squeeze(it) == value)
                    };
                    self.game = Some(Variant::NAMED.into_iter().find(is_called).ok_or_else(bad)?);
                }
                Key::Rules => self.rules = Some(field.value.parse().map_err(|_| bad())?),
                Key::ReadAs => self.read_as = Some(value.parse().map_err(|_| bad())?),
                _ => {}
            }
        }
        Ok(self)
    }
}
