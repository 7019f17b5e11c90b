//! A board as PBN that reads back as the same game.

use crate::cards::{CardSet, Suit};
use crate::games::bridge::Board;
use crate::games::{Bridge, Compass, Rules, Seat, Setup};

fn tag(name: &str, value: &str) -> String {
    let value = value.replace('\\', "\\\\").replace('"', "\\\"").replace(['\r', '\n'], " ");
    format!("[{name} \"{value}\"]\n")
}

fn hand(cards: CardSet) -> String {
    let ranks =
        |suit| (cards & Bridge.pack().of_suit(suit)).iter().map(|it| &Bridge.pack().name(it)[..1]);
    let holdings = Suit::ALL.into_iter().rev().map(|suit| ranks(suit).collect::<String>());
    holdings.collect::<Vec<_>>().join(".")
}

fn deal(setup: &Setup) -> String {
    let hands: Vec<_> = Seat::all(4).map(|seat| hand(setup.hands.of(seat))).collect();
    format!("N:{}", hands.join(" "))
}

/// The tags and sections of a setup that is this `board`.
pub fn write_pbn(setup: &Setup, board: &Board) -> String {
    let names =
        Compass::NAMES.into_iter().zip(&setup.names).map(|(seat, name)| (seat, Some(name.clone())));
    let rest = [
        ("Dealer", board.auction.dealer.map(|seat| Compass::letter(seat).into())),
        ("Vulnerable", board.vulnerable.map(|sides| sides.name().into())),
        ("Deal", Some(deal(setup))),
        ("Declarer", declarer(board)),
        ("Contract", board.contract_name()),
        ("Result", board.result.map(|tricks| tricks.to_string())),
    ];
    let tags = [("Board", Some(board.number.clone()))].into_iter().chain(names).chain(rest);
    let given =
        tags.filter_map(|(name, value)| Some(tag(name, &value.filter(|it| !it.is_empty())?)));
    given.collect::<String>() + &auction(board) + &play(setup, board)
}

/// The declarer, with PBN's mark if the auction gives another.
fn declarer(board: &Board) -> Option<String> {
    let mark = if board.auction.is_over() && board.auction.contract() != board.contract {
        "^"
    } else {
        ""
    };
    Some(format!("{mark}{}", Compass::letter(board.contract?.declarer)))
}

fn auction(board: &Board) -> String {
    let calls = board.auction.calls();
    let Some(dealer) = board.auction.dealer.filter(|_| !calls.is_empty()) else {
        return String::new();
    };
    let (mut text, mut notes, mut count) =
        (tag("Auction", Compass::letter(dealer)), String::new(), 0);
    for (index, said) in calls.iter().enumerate() {
        text += &said.call.to_string();
        if let Some(words) = &said.alert {
            count += 1;
            text += &format!(" ={count}=");
            notes += &tag("Note", &format!("{count}:{words}"));
        }
        text.push(if index % 4 == 3 || index + 1 == calls.len() { '\n' } else { ' ' });
    }
    text + if board.auction.is_over() { "" } else { "*\n" } + &notes
}

/// A column for each seat, from the first leader's.
fn play(setup: &Setup, board: &Board) -> String {
    if setup.plays.is_empty() && board.contract.is_none_or(|it| it.leader() == setup.leader) {
        return String::new();
    }
    let mut text = tag("Play", Compass::letter(setup.leader));
    for trick in setup.plays.chunks(4) {
        let column = |turn| {
            let own = CardSet::from(trick) & setup.hands.left_of(setup.leader, turn);
            let name = own.iter().next().map(|card| Bridge.pack().name(card));
            name.map_or("-".into(), |name| name.chars().rev().collect::<String>())
        };
        text += &([0, 1, 2, 3].map(column).join(" ") + "\n");
    }
    text + if setup.plays.len() < setup.hands.all().len() { "*\n" } else { "" }
}

/// The same without the cards, which a link has a shorter way to give.
pub fn write_calls(setup: &Setup, board: &Board) -> String {
    let text = write_pbn(setup, board);
    let lines = text.split_inclusive('\n').take_while(|line| !line.starts_with("[Play "));
    // A board with nothing but a deal still needs a field.
    Some(lines.filter(|line| !line.starts_with("[Deal ")).collect::<String>())
        .filter(|it| !it.is_empty())
        .unwrap_or(tag("Board", ""))
}

/// The board that [`write_calls`] wrote, with the hands of `setup`.
pub fn read_calls(setup: &Setup, calls: &str) -> Option<Setup> {
    let (mut boards, mut read) = (super::Boards::default(), Vec::new());
    for line in calls.lines().chain([tag("Deal", &deal(setup)).as_str()]) {
        boards.line(1, line, &mut |board| read.push(board));
    }
    boards.finish(&mut |board| read.push(board));
    Some(read.pop().filter(|_| read.is_empty())?.ok()?.setup)
}
