//! The judge's formats: input decks, played records and lines of scores.

use crate::cards::{Card, Pack};
use crate::games::{GameKind, Scores, Seat, Seating};
use crate::play::Setup;

/// The line that ends the judge's input.
pub const END: &str = "#\n";

const CARDS_PER_LINE: usize = 13;

/// Appends the judge's line: each score right-aligned, with nothing between.
#[inline]
pub fn judge_line(game: GameKind, scores: Scores, out: &mut Vec<u8>) {
    match game {
        GameKind::Hearts => fields::<5, 3>(scores, out),
        GameKind::HighCard => fields::<4, 4>(scores, out),
    }
}

#[inline(always)]
fn fields<const SEATS: usize, const WIDTH: usize>(scores: Scores, out: &mut Vec<u8>) {
    let mut line = [b'\n'; 17];
    for seat in Seat::all(SEATS) {
        line[seat.index() * WIDTH..][..WIDTH]
            .copy_from_slice(&padded(scores.of(seat))[4 - WIDTH..]);
    }
    out.extend_from_slice(&line[..=SEATS * WIDTH]);
}

/// A score, right-aligned in four bytes.
#[inline(always)]
fn padded(score: u16) -> [u8; 4] {
    let digit = |unit: u16| if score < unit { b' ' } else { b'0' + (score / unit % 10) as u8 };
    [b' ', digit(100), digit(10), b'0' + (score % 10) as u8]
}

/// Appends a deck as the judge's input has it, or a played record as its programs print it.
pub fn input(setup: &Setup, out: &mut String) {
    let pack = setup.game.pack();
    match setup.record {
        Some(seating) => record(seating, &setup.deck, out),
        None => {
            setup.deck.chunks(CARDS_PER_LINE).for_each(|line| cards(pack, line.iter(), " ", out))
        }
    }
}

/// The judge's whole input for these decks.
pub fn decks(setups: &[Setup]) -> String {
    let mut text = String::new();
    setups.iter().for_each(|setup| input(setup, &mut text));
    text + END
}

/// Appends a played record of High Card, given every card in the order played.
pub fn record(seating: Seating, played: &[Card], out: &mut String) {
    for (seat, player) in seating.iter().enumerate() {
        out.push_str(player);
        out.push(' ');
        let own = played.iter().skip(seat).step_by(seating.len()).take(CARDS_PER_LINE);
        cards(&Pack::WITH_JOKERS, own, "，", out);
    }
}

fn cards<'c>(pack: &Pack, line: impl Iterator<Item = &'c Card>, separator: &str, out: &mut String) {
    for (place, &card) in line.enumerate() {
        if place > 0 {
            out.push_str(separator);
        }
        out.push_str(pack.name(card));
    }
    out.push('\n');
}
