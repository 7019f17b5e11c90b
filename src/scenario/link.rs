//! The fragment of a share link. `docs/page.md` gives the formats; people store these.

use super::Options;
use crate::cards::{Card, CardSet, Deck};
use crate::format::read::read_card;
use crate::format::{bridge, write};
use crate::games::{Direction, HouseRules, Pass, Seat, Setup, Variant};
use crate::{Error, Message};

/// The name and value of an attribute of a `<trick-table>`.
pub type Attribute = (String, String);

const NEWEST_FORMAT: u32 = 3;
/// One character for each card, lowest first.
const ALPHABET: &[u8; Deck::CAPACITY] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz01";
const LONGEST_LINK: usize = 8192;

/// Attributes that the element checks, and a link only carries.
const VIEW_OPTIONS: [&str; 10] =
    ["step", "from", "to", "speed", "autoplay", "loop", "view", "hide", "quiz", "notes"];
/// Options of the engine that a link carries as text.
const PLAIN_OPTIONS: [&str; 6] = ["seed", "trump", "strategies", "seat", "names", "rules"];
/// Options that are lists of cards.
const CARD_OPTIONS: [&str; 3] = ["plays", "choices", "passes"];
/// The fields that stand for the setup.
const SETUP_FIELDS: [&str; 11] =
    ["v", "record", "played", "begun", "pass", "board", "lead", "spare", "size", "game", "deck"];
/// The fields that format 1 lacks.
const SINCE_FORMAT_2: [&str; 10] =
    ["rules", "choices", "played", "lead", "spare", "size", "view", "hide", "quiz", "notes"];
/// The fields that format 2 lacks.
const SINCE_FORMAT_3: [&str; 4] = ["begun", "pass", "passes", "board"];

fn value<'a>(attributes: &'a [Attribute], name: &str) -> Option<&'a str> {
    attributes.iter().rfind(|(known, _)| known == name).map(|(_, value)| value.as_str())
}

fn letters(cards: &[Card]) -> String {
    cards.iter().map(|card| char::from(ALPHABET[card.index()])).collect()
}

fn cards(game: Variant, letters: &str) -> Option<Vec<Card>> {
    let index = |letter| ALPHABET[..game.pack().size].iter().position(|&known| known == letter);
    letters.bytes().map(|letter| Some(Card::from_index(index(letter)? as u8))).collect()
}

fn options(attributes: &[Attribute]) -> Result<Options, Error> {
    let mut options = Options::default();
    let mut own = attributes.iter().filter(|(name, _)| !VIEW_OPTIONS.contains(&name.as_str()));
    own.try_for_each(|(name, value)| options.set(name, value))?;
    Ok(options)
}

/// The oldest format that has all these fields.
fn format_of(fields: &[Attribute]) -> u32 {
    let is_new = |(name, value): &Attribute| {
        SINCE_FORMAT_2.contains(&name.as_str())
            || (name == "trump" && value.eq_ignore_ascii_case("none"))
    };
    let is_newest = fields.iter().any(|(name, value)| {
        SINCE_FORMAT_3.contains(&name.as_str())
            || (name == "game" && Variant::ALL.iter().all(|old| old.name() != value))
    });
    if is_newest { 3 } else { 1 + u32::from(fields.iter().any(is_new)) }
}

/// The fragment, without its `#`, that opens a table with these attributes.
pub fn write(attributes: &[Attribute]) -> Result<String, Error> {
    let mut options = options(attributes)?;
    // Whatever opens a link has the solver, and its choices never change.
    if options.strategies.iter().all(|strategy| strategy.is_simple() || strategy.is_solver()) {
        options.choices.clear();
    }
    let (game, setup) = options.setup()?;
    options.scenario_of(game.boxed(), setup.clone())?;
    let (packed, mut fields) = (pack(game, &setup), Vec::new());
    for name in VIEW_OPTIONS.into_iter().chain(PLAIN_OPTIONS) {
        let asked = value(attributes, name).filter(|_| name != "rules");
        let asked = asked.filter(|asked| !asked.is_empty() || VIEW_OPTIONS.contains(&name));
        fields.extend(asked.or(value(&packed, name)).map(|value| (name.into(), value.into())));
    }
    for (name, list) in
        CARD_OPTIONS.into_iter().zip([&options.plays, &options.choices, &options.passes])
    {
        let cards: Vec<_> = list.iter().filter_map(|card| read_card(&*game, card)).collect();
        fields.extend((!cards.is_empty()).then(|| (name.into(), letters(&cards))));
    }
    fields.extend(packed.into_iter().filter(|(name, _)| SETUP_FIELDS.contains(&name.as_str())));
    let mut link = form_urlencoded::Serializer::new(String::new());
    let link = link.append_pair("v", &format_of(&fields).to_string()).extend_pairs(fields).finish();
    if link.len() < LONGEST_LINK { Ok(link) } else { Err(Message::new("long-link").into()) }
}

/// The fields that give a setup. The deck comes last, so that a link that was cut short can never
/// open as another game.
fn pack(game: Variant, setup: &Setup) -> Vec<Attribute> {
    let mut fields = Vec::new();
    let mut add = |name: &str, value: String| {
        fields.extend((!value.is_empty()).then(|| (name.into(), value)))
    };
    add("rules", game.rules().to_string());
    if let Some(board) = &setup.board {
        add("board", bridge::write_calls(setup, board));
    } else if setup.trump_card.is_none() && game.has_trump() {
        add("trump", setup.trump.to_string());
    }
    let place =
        |name: &String| Some(game.players().iter().position(|player| player == name)?.to_string());
    match setup.names.iter().map(place).collect::<Option<String>>() {
        Some(order) if setup.is_bare_record() && setup.deck.is_some() && !order.is_empty() => {
            add("record", order)
        }
        _ => {
            add("names", if setup.board.is_some() { String::new() } else { setup.names.join(",") });
            add(if setup.is_played() { "played" } else { "begun" }, letters(&setup.plays));
        }
    }
    if game.pass() != Direction::None {
        let cards = letters(&Vec::from_iter(setup.pass.cards.iter()));
        add("pass", [setup.pass.direction.name(), &cards].join(".").trim_end_matches('.').into());
    }
    if setup.leader != game.first_leader(&setup.hands) || setup.board.is_some() {
        add("lead", setup.leader.to_string());
    }
    if setup.deck.is_none() {
        add("spare", letters(&setup.leftover));
        add("size", setup.hands.size().to_string());
    }
    if game.name() != Variant::default().name() {
        add("game", game.name().into());
    }
    add("deck", letters(&setup.deck.map_or_else(|| setup.held(&*game), |deck| deck.to_vec())));
    fields
}

/// The attributes that a fragment holds, starting with `deal`.
pub fn read(fragment: &str) -> Result<Vec<Attribute>, Error> {
    let damaged = || Error::from(Message::new("damaged-link"));
    if fragment.len() > LONGEST_LINK {
        return Err(damaged());
    }
    let mut fields: Vec<Attribute> =
        form_urlencoded::parse(fragment.trim_start_matches('#').as_bytes()).into_owned().collect();
    // A chat app may take the punctuation after a link to be part of it.
    if let Some((_, deck)) = fields.last_mut().filter(|(name, _)| name == "deck") {
        deck.truncate(
            deck.find(|letter: char| !letter.is_ascii_alphanumeric()).unwrap_or(deck.len()),
        );
    }
    match value(&fields, "v").and_then(|format| format.parse::<u32>().ok()) {
        Some(newer) if newer > NEWEST_FORMAT => return Err(Message::new("newer-link").into()),
        Some(format) if format >= format_of(&fields) => {}
        _ => return Err(damaged()),
    }
    let attributes = unpack(&fields).ok_or_else(damaged)?;
    options(&attributes).and_then(|options| options.scenario()).map_err(|_| damaged())?;
    Ok(attributes)
}

/// Spells out the fields that a link packs, and keeps the others.
fn unpack(fields: &[Attribute]) -> Option<Vec<Attribute>> {
    let rules: HouseRules = value(fields, "rules").unwrap_or_default().parse().ok()?;
    let game =
        value(fields, "game").map_or(Ok(Variant::default()), str::parse).ok()?.under(rules).ok()?;
    let setup = unpack_setup(game, fields)?;
    let mut attributes = vec![("deal".into(), write::text(game, &setup, rules))];
    // A few cards may spell a hand of either game.
    attributes.extend(setup.deck.is_none().then(|| ("game".into(), game.name().into())));
    for name in CARD_OPTIONS {
        if let Some(letters) = value(fields, name) {
            attributes.push((name.into(), game.pack().names(&cards(game, letters)?).join(",")));
        }
    }
    let is_packed = |name: &str| SETUP_FIELDS.contains(&name) || CARD_OPTIONS.contains(&name);
    for (name, value) in fields.iter().filter(|(name, _)| !is_packed(name)) {
        VIEW_OPTIONS.iter().chain(&PLAIN_OPTIONS).find(|&known| known == name)?;
        attributes.push((name.clone(), value.clone()));
    }
    Some(attributes)
}

fn unpack_setup(game: Variant, fields: &[Attribute]) -> Option<Setup> {
    let list = |name| cards(game, value(fields, name).unwrap_or_default());
    let (listed, spare) = (list("deck")?, list("spare")?);
    let mut setup = match value(fields, "size") {
        None => Setup::dealt(&*game, Deck::from_cards(game.pack(), &listed).ok()?),
        Some(size) => {
            let count =
                game.seats() * usize::from(size.parse::<u8>().ok().filter(|&size| size > 0)?);
            let different = (CardSet::from(&listed[..]) | CardSet::from(&spare[..])).len();
            (listed.len() == count && different == count + spare.len()).then_some(())?;
            let mut setup = Setup::position(&*game, &listed, &spare);
            if spare.is_empty() {
                setup.name_trump(value(fields, "trump").unwrap_or("none").parse().ok()?);
            }
            setup
        }
    };
    if let Some(pass) = value(fields, "pass") {
        let (direction, given) = pass.split_once('.').unwrap_or((pass, ""));
        let pass =
            Pass { direction: direction.parse().ok()?, cards: cards(game, given)?[..].into() };
        (setup.pass.is_due() || pass == Pass::default()).then_some(())?;
        setup.make_pass(&*game, pass).ok()?;
    }
    if let Some(calls) = value(fields, "board") {
        setup = bridge::read_calls(&setup, calls).filter(|_| !game.has_strategies())?;
    } else if game.turned_up() == 0 && game.has_trump() {
        setup.name_trump(value(fields, "trump")?.parse().ok()?);
    }
    if let Some(lead) = value(fields, "lead") {
        setup.leader = lead.parse::<Seat>().ok().filter(|seat| seat.index() < game.seats())?;
    }
    setup.plays = list("played")?;
    if let Some(order) = value(fields, "record") {
        let player =
            |digit: char| Some(String::from(*game.players().get(digit.to_digit(10)? as usize)?));
        setup.names = order.chars().map(player).collect::<Option<_>>()?;
        let is_everybody =
            game.players().iter().all(|player| setup.names.iter().any(|name| name == player));
        (is_everybody && setup.names.len() == game.seats()).then_some(())?;
        setup.plays = setup.held(&*game);
    }
    let is_whole =
        setup.plays.len() == setup.hands.all().len() && setup.hands.all() == setup.plays[..].into();
    (setup.plays.is_empty() || is_whole).then_some(())?;
    setup.plays.extend(list("begun")?);
    Some(setup)
}
