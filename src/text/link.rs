//! The fragment of a share link. `docs/sharing.md` gives the format; people store these.

use std::collections::BTreeMap;

use super::read::read_card;
use super::{Error, Message, Scenario, write};
use crate::cards::{Card, Deck};
use crate::games::{GameKind, HighCard};
use crate::play::Setup;

/// The attributes of a `<trick-table>`, by name.
pub type Attributes = BTreeMap<String, String>;

const VERSION: u32 = 1;
/// One character for each card, lowest first.
const ALPHABET: &[u8; Deck::CAPACITY] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz01";
const LONGEST_LINK: usize = 8192;

/// Options of the engine that a link carries as they are written.
const PLAIN_OPTIONS: [&str; 5] = ["seed", "trump", "strategies", "seat", "names"];
/// Attributes that the element checks, and a link only carries.
const VIEW_OPTIONS: [&str; 6] = ["step", "from", "to", "speed", "autoplay", "loop"];

fn letters(cards: impl IntoIterator<Item = Card>) -> String {
    cards.into_iter().map(|card| char::from(ALPHABET[card.index()])).collect()
}

fn cards(letters: &str) -> Option<Vec<Card>> {
    let index = |letter| ALPHABET.iter().position(|&known| known == letter);
    letters.bytes().map(|letter| Some(Card::from_index(index(letter)? as u8))).collect()
}

fn scenario(attributes: &Attributes) -> Result<Scenario, Error> {
    let mut scenario = Scenario::default();
    for (name, value) in
        attributes.iter().filter(|(name, _)| !VIEW_OPTIONS.contains(&name.as_str()))
    {
        scenario.set(name, value)?;
    }
    Ok(scenario)
}

/// The fragment, without its `#`, that opens a table with these attributes.
pub fn write(attributes: &Attributes) -> Result<String, Error> {
    let scenario = scenario(attributes)?;
    let setup = scenario.stage()?.setup;
    let mut link = form_urlencoded::Serializer::new(String::new());
    link.append_pair("v", &VERSION.to_string());
    for name in VIEW_OPTIONS.into_iter().chain(PLAIN_OPTIONS) {
        link.extend_pairs(attributes.get(name).map(|value| (name, value)));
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

/// The attributes that a fragment holds.
pub fn read(fragment: &str) -> Result<Attributes, Error> {
    let damaged = || Error::from(Message::new("damaged-link"));
    if fragment.len() > LONGEST_LINK {
        return Err(damaged());
    }
    let mut fields = Attributes::new();
    for (name, value) in form_urlencoded::parse(fragment.trim_start_matches('#').as_bytes()) {
        fields.insert(name.into(), value.into());
    }
    match fields.remove("v").and_then(|version| version.parse::<u32>().ok()) {
        Some(VERSION) => {}
        Some(newer) if newer > VERSION => return Err(Message::new("newer-link").into()),
        _ => return Err(damaged()),
    }
    let attributes = unpack(fields).ok_or_else(damaged)?;
    scenario(&attributes).and_then(|scenario| scenario.stage().map(drop)).map_err(|_| damaged())?;
    Ok(attributes)
}

/// Spells out the fields that a link packs.
fn unpack(mut fields: Attributes) -> Option<Attributes> {
    let deck = cards(&fields.remove("deck")?)?;
    let game = match fields.remove("game") {
        Some(name) => GameKind::ALL.into_iter().find(|game| game.name() == name)?,
        None => GameKind::default(),
    };
    let mut setup = Setup::new(game, Deck::from_cards(game.pack(), &deck)?);
    if let Some(order) = fields.remove("record") {
        let player = |digit: char| HighCard::PLAYERS.get(digit.to_digit(10)? as usize);
        let names: Vec<_> = order.chars().map(player).collect::<Option<_>>()?;
        setup.record = Some(HighCard::seating(&names).filter(|_| game == GameKind::HighCard)?);
    }
    let plays = fields.remove("plays");
    if !fields
        .keys()
        .all(|name| VIEW_OPTIONS.iter().chain(&PLAIN_OPTIONS).any(|known| known == name))
    {
        return None;
    }
    if let Some(plays) = plays {
        let plays = cards(&plays).filter(|plays| plays.iter().all(|card| deck.contains(card)))?;
        fields.insert("plays".into(), game.pack().names(&plays).join(","));
    }
    write::input(&setup, fields.entry("deal".into()).or_default());
    Some(fields)
}
