//! Decks, hands and records as text that reads back as the same game.

use std::fmt::Write;
use std::ops::Range;

use crate::cards::{Card, Deck};
use crate::format::bridge::write_pbn;
use crate::format::read::{Hints, Note, Staging, read_all};
use crate::games::{Compass, Direction, Hearts, HouseRules, Rules, Seat, Setup, Variant};
use crate::play::shuffle_all;

/// The line that ends the judge's input.
pub const END: &str = "#\n";

/// The line that names a game, if its cards alone would be read as another.
pub fn heading(game: Variant) -> String {
    let is_usual = Variant::ALL.iter().any(|usual| usual.name() == game.name());
    if is_usual { String::new() } else { format!("Game: {game}\n") }
}

/// Appends the judge's input for some deals of a seed.
pub fn deals(game: Variant, seed: u64, indexes: Range<u64>, out: &mut String) {
    let mut deck = [Deck::ordered(game.pack())];
    for index in indexes {
        shuffle_all(game, &mut deck, seed, index);
        let _ = write!(out, "{}", deck[0]);
    }
}

/// The judge's whole input for these decks.
pub fn decks(decks: &[Deck]) -> String {
    decks.iter().map(Deck::to_string).chain([END.into()]).collect()
}

/// A setup in its plainest form. A `Rules:` line is added unless its rules are those `assumed`.
pub fn text(game: Variant, setup: &Setup, assumed: HouseRules) -> String {
    if let Some(board) = &setup.board {
        return write_pbn(setup, board);
    }
    let rules =
        Some(game.rules()).filter(|&rules| rules != assumed && !game.rule_list().is_empty());
    if let Some(deck) =
        setup.deck.filter(|&it| rules.is_none() && *setup == Setup::dealt(&*game, it))
    {
        return heading(game) + &deck.to_string();
    }
    let forms = |setup: &Setup| match game.house() {
        Some(house) => {
            let rules = rules.map(|rules| format!("Rules: {rules}\n"));
            vec![rules.unwrap_or_default() + &hands(game, house, setup)]
        }
        None if game.has_compass() => {
            let rules = rules.map(|rules| format!("Rules: {rules}\n")).unwrap_or_default();
            vec![heading(game) + &rules + &by_compass(game, setup)]
        }
        None => records(game, setup),
    };
    let reads_back = |text: &String, names: Option<&[String]>| {
        let hints = Hints { game: Some(game), rules: Some(game.rules()), ..Hints::default() };
        let is_same = |read: Setup| {
            (read.hands, &read.plays) == (setup.hands, &setup.plays)
                && names.is_none_or(|it| it == read.names)
        };
        matches!(&read_all(text, hints).0[..], [Ok(found)] if is_same(found.setup()))
    };
    // A name such as `Round 1` would be taken for something else, and the game matters more.
    forms(setup).into_iter().find(|text| reads_back(text, Some(&setup.names))).unwrap_or_else(
        || {
            let mut unnamed = forms(&Setup { names: Vec::new(), ..setup.clone() });
            let best = unnamed.iter().position(|text| reads_back(text, None));
            unnamed.swap_remove(best.unwrap_or(0))
        },
    )
}

/// The `Show` and `Note` lines that read back as this staging.
pub fn staging(Staging { attributes, notes }: &Staging) -> String {
    let attribute = |(name, value): &(String, String)| match value.as_str() {
        "" => format!(" {name}"),
        _ if value.contains(' ') => format!(" {name}=\"{value}\""),
        _ => format!(" {name}={value}"),
    };
    let mut text: String = attributes.iter().map(attribute).collect();
    if !text.is_empty() {
        text = format!("Show:{text}\n");
    }
    for Note { step, marks, text: words } in notes {
        let marks =
            if marks.is_empty() { String::new() } else { format!(" [{}]", marks.join(" ")) };
        let words = words.replace(['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}'], " ");
        let _ = writeln!(text, "{}", format!("Note {step}{marks}: {words}").trim_end());
    }
    text
}

/// One seat's cards, from a list that goes round the table from `first`.
fn own(game: Variant, cards: &[Card], first: Seat, seat: Seat) -> Vec<&'static str> {
    let turn = (seat.index() + game.seats() - first.index()) % game.seats();
    cards.iter().skip(turn).step_by(game.seats()).map(|&card| game.pack().name(card)).collect()
}

/// The lines that sorted hands need beside them, to read back as this setup.
pub fn fields(game: Variant, setup: &Setup) -> String {
    let rules = Some(game.rules()).filter(|&rules| rules != HouseRules::default());
    let rules = rules.map(|rules| format!("Rules: {rules}\n")).unwrap_or_default();
    let house = match (&setup.board, game.house()) {
        (Some(board), _) => return write_pbn(setup, board),
        (_, Some(house)) => house,
        _ if game.has_compass() => return heading(game) + &rules + &compass_fields(game, setup),
        _ => return String::new(),
    };
    let is_implied =
        setup.deck.is_some() && setup.trump_card.is_some() && !setup.leftover.is_empty();
    rules + &if is_implied { String::new() } else { trump(game, setup) } + &lead(house, setup)
}

fn role(house: Hearts, seat: Seat) -> String {
    let role = house.roles()[seat.index()].name().replace('-', " ");
    role[..1].to_ascii_uppercase() + &role[1..]
}

fn trump(game: Variant, setup: &Setup) -> String {
    let shown = game.pack().names(&setup.turned_up).join(" ");
    format!("Trump: {}\n", setup.trump_card.map_or(setup.trump.name(), |_| &shown))
}

fn lead(house: Hearts, setup: &Setup) -> String {
    let is_usual = setup.leader == house.leader(None);
    if is_usual { String::new() } else { format!("Lead: {}\n", role(house, setup.leader)) }
}

fn hands(game: Variant, house: Hearts, setup: &Setup) -> String {
    let (mut text, held) = (String::new(), setup.held(&*game));
    for seat in Seat::all(game.seats()) {
        let label = match setup.names.get(seat.index()) {
            Some(name) => format!("{name} ({}):", role(house, seat)),
            None => role(house, seat) + ":",
        };
        text += &format!("{label:13} {}\n", own(game, &held, game.first_dealt(), seat).join(" "));
    }
    text + &trump(game, setup) + &lead(house, setup) + &tricks(game, setup)
}

/// Hands from North round, as they were dealt, and all that is known of their play.
fn by_compass(game: Variant, setup: &Setup) -> String {
    let (mut text, held) = (String::new(), setup.held(&*game));
    for (seat, point) in Seat::all(game.seats()).zip(Compass::NAMES) {
        let label = format!("{}:", setup.names.get(seat.index()).map_or(point, String::as_str));
        text += &format!("{label:6} {}\n", own(game, &held, game.first_dealt(), seat).join(" "));
    }
    text + &compass_fields(game, setup) + &tricks(game, setup)
}

fn compass_fields(game: Variant, setup: &Setup) -> String {
    let (mut text, pack) = (String::new(), game.pack());
    if setup.pass.direction != Direction::None {
        let given = |seat| pack.sorted(setup.dealt_hands().of(seat) & setup.pass.cards);
        let words = Seat::all(game.seats()).flat_map(given).map(|card| format!(" {card}"));
        text += &format!("Pass: {}{}\n", setup.pass.direction.name(), words.collect::<String>());
    }
    if game.has_trump() {
        text += &trump(game, setup);
    }
    if game.has_trump() || setup.deck.is_none() {
        text += &format!("Lead: {}\n", Compass::NAMES[setup.leader.index()]);
    }
    text
}

fn tricks(game: Variant, setup: &Setup) -> String {
    let line =
        |(number, cards)| format!("Trick {number}: {}\n", game.pack().names(cards).join(" "));
    (1..).zip(setup.plays.chunks(game.seats())).map(line).collect()
}

/// The ways to write a game in which any card may be played, shortest first.
fn records(game: Variant, setup: &Setup) -> Vec<String> {
    let (deck, tricks) =
        (setup.deck.map(|deck| deck.to_string()).unwrap_or_default(), tricks(game, setup));
    let (dealt, mut forms) = (rows(game, setup, &setup.held(&*game)), Vec::new());
    if setup.is_played() {
        let shuffle = if setup.is_bare_record() { "" } else { &deck };
        forms.push(format!("{shuffle}{}", rows(game, setup, &setup.plays)));
    }
    forms.extend([
        format!("{deck}{dealt}{tricks}"),
        format!("{deck}{tricks}"),
        format!("Read as: hands\n{dealt}"),
    ]);
    forms
}

/// A line for each player, as the exercise's programs print it.
fn rows(game: Variant, setup: &Setup, cards: &[Card]) -> String {
    let line = |seat: Seat| {
        let cards = own(game, cards, setup.leader, seat);
        match setup.names.get(seat.index()) {
            Some(name) if game.players().contains(&name.as_str()) => {
                format!("{name} {}\n", cards.join("，"))
            }
            Some(name) => format!("{name}: {}\n", cards.join(" ")),
            None => format!("Player {}: {}\n", seat.index() + 1, cards.join(" ")),
        }
    };
    Seat::all(game.seats()).map(line).collect()
}
