//! The fragment of a share link. `docs/page.md` gives the format; people store these.

use super::read::read_card;
use super::{Error, Message, Scenario, write};
use crate::cards::{Card, Deck};
use crate::games::{GameKind, HighCard};
use crate::play::Setup;

/// The name and value of an attribute of a `<trick-table>`.
pub type Attribute = (String, String);

const VERSION: u32 = 1;
/// One character for each card, lowest first.
const ALPHABET: &[u8; Deck::CAPACITY] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz01";
const LONGEST_LINK: usize = 8192;

/// Options of the engine that a link carries as they are written.
const PLAIN_OPTIONS: [&str; 5] = ["seed", "trump", "strategies", "seat", "names"];
/// Attributes that the element checks, and a link only carries.
const VIEW_OPTIONS: [&str; 6] = ["step", "from", "to", "speed", "autoplay", "loop"];
/// The fields that stand for the deal and its plays.
const PACKED_FIELDS: [&str; 5] = ["v", "plays", "record", "game", "deck"];

fn value<'a>(attributes: &'a [Attribute], name: &str) -> Option<&'a str> {
    attributes.iter().rfind(|(known, _)| known == name).map(|(_, value)| value.as_str())
}

fn letters(cards: impl IntoIterator<Item = Card>) -> String {
    cards.into_iter().map(|card| char::from(ALPHABET[card.index()])).collect()
}

fn cards(letters: &str) -> Option<Vec<Card>> {
    let index = |letter| ALPHABET.iter().position(|&known| known == letter);
    letters.bytes().map(|letter| Some(Card::from_index(index(letter)? as u8))).collect()
}

fn scenario(attributes: &[Attribute]) -> Result<Scenario, Error> {
    let mut scenario = Scenario::default();
    for (name, value) in
        attributes.iter().filter(|(name, _)| !VIEW_OPTIONS.contains(&name.as_str()))
    {
        scenario.set(name, value)?;
    }
    Ok(scenario)
}

/// The fragment, without its `#`, that opens a table with these attributes.
pub fn write(attributes: &[Attribute]) -> Result<String, Error> {
    let scenario = scenario(attributes)?;
    let setup = scenario.stage()?.setup;
    let mut link = form_urlencoded::Serializer::new(String::new());
    link.append_pair("v", &VERSION.to_string());
    for name in VIEW_OPTIONS.into_iter().chain(PLAIN_OPTIONS) {
        link.extend_pairs(value(attributes, name).map(|value| (name, value)));
    }
    if !scenario.plays.is_empty() {
        link.append_pair(
            "plays",
            &letters(scenario.plays.iter().filter_map(|play| read_card(setup.game, play))),
        );
    }
    if let Some(seating) = setup.record {
        let place = |name| HighCard::PLAYERS.iter().take_while(|&&player| player != name).count();
        link.append_pair("record", &seating.map(|name| place(name).to_string()).concat());
    }
    if setup.game != GameKind::default() {
        link.append_pair("game", setup.game.name());
    }
    // The deck comes last, so that a link that was cut short can never open as another game.
    Ok(link.append_pair("deck", &letters(setup.deck.iter().copied())).finish())
}

/// The attributes that a fragment holds, starting with `deal`.
pub fn read(fragment: &str) -> Result<Vec<Attribute>, Error> {
    let damaged = || Error::from(Message::new("damaged-link"));
    if fragment.len() > LONGEST_LINK {
        return Err(damaged());
    }
    let fields: Vec<Attribute> =
        form_urlencoded::parse(fragment.trim_start_matches('#').as_bytes()).into_owned().collect();
    match value(&fields, "v").and_then(|version| version.parse::<u32>().ok()) {
        Some(VERSION) => {}
        Some(newer) if newer > VERSION => return Err(Message::new("newer-link").into()),
        _ => return Err(damaged()),
    }
    let attributes = unpack(&fields).ok_or_else(damaged)?;
    scenario(&attributes).and_then(|scenario| scenario.stage().map(drop)).map_err(|_| damaged())?;
    Ok(attributes)
}

/// Spells out the fields that a link packs, and keeps the others.
fn unpack(fields: &[Attribute]) -> Option<Vec<Attribute>> {
    let deck = cards(value(fields, "deck")?)?;
    let game = match value(fields, "game") {
        Some(name) => GameKind::ALL.into_iter().find(|game| game.name() == name)?,
        None => GameKind::default(),
    };
    let mut setup = Setup::new(game, Deck::from_cards(game.pack(), &deck)?);
    if let Some(order) = value(fields, "record") {
        let player = |digit: char| HighCard::PLAYERS.get(digit.to_digit(10)? as usize);
        let names: Vec<_> = order.chars().map(player).collect::<Option<_>>()?;
        setup.record = Some(HighCard::seating(&names).filter(|_| game == GameKind::HighCard)?);
    }
    let mut deal = String::new();
    write::input(&setup, &mut deal);
    let mut attributes = vec![("deal".into(), deal)];
    if let Some(plays) = value(fields, "plays") {
        let plays = cards(plays).filter(|plays| plays.iter().all(|card| deck.contains(card)))?;
        attributes.push(("plays".into(), game.pack().names(&plays).join(",")));
    }
    for (name, value) in fields.iter().filter(|(name, _)| !PACKED_FIELDS.contains(&name.as_str())) {
        VIEW_OPTIONS.iter().chain(&PLAIN_OPTIONS).find(|&known| known == name)?;
        attributes.push((name.clone(), value.clone()));
    }
    Some(attributes)
}
