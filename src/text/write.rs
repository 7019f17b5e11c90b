//! The judge's formats: input decks, played records and lines of scores.

use crate::cards::{Card, Deck, Pack};
use crate::games::{GameKind, Scores, Seat, Seating};
use crate::play::Setup;

/// The line that ends the judge's input.
pub const END: &str = "#\n";

const CARDS_PER_LINE: usize = 13;

/// How many scores the judge's line has, and the width of each.
#[inline(always)]
pub(crate) const fn fields(game: GameKind) -> (usize, usize) {
    match game {
        GameKind::Hearts => (5, 3),
        GameKind::HighCard => (4, 4),
    }
}

/// The judge's line as text, without its end.
pub(crate) fn judge_text(game: GameKind, scores: Scores) -> String {
    let mut line = Vec::new();
    judge_line(game, scores, &mut line);
    line.pop();
    super::ascii(&line)
}

/// Appends the judge's line: each score right-aligned, with nothing between.
#[inline(always)]
pub fn judge_line(game: GameKind, scores: Scores, out: &mut Vec<u8>) {
    let (seats, width) = fields(game);
    let (start, end) = (out.len(), out.len() + seats * width);
    // Whole words are quickest to write. Each field overwrites what the one before it overran.
    out.extend_from_slice(&[0; 20]);
    let line = &mut out[start..start + 20];
    for seat in Seat::all(seats) {
        let field = u32::from_le_bytes(padded(scores.of(seat))) >> (8 * (4 - width));
        line[seat.index() * width..][..4].copy_from_slice(&field.to_le_bytes());
    }
    line[seats * width] = b'\n';
    out.truncate(end + 1);
}

/// Plays each setup as the judge does, and appends its line.
#[cfg(feature = "full")]
pub fn judge_lines(setups: &[Setup], out: &mut Vec<u8>) {
    let mut scores = Vec::with_capacity(setups.len());
    crate::play::judge_all(setups, &mut scores);
    for (setup, scores) in setups.iter().zip(scores) {
        // Naming the game gives each its own copy, with the widths built in.
        match setup.game {
            GameKind::Hearts => judge_line(GameKind::Hearts, scores, out),
            GameKind::HighCard => judge_line(GameKind::HighCard, scores, out),
        }
    }
}

/// A score, right-aligned in four bytes. The fast build looks it up.
#[inline(always)]
fn padded(score: u16) -> [u8; 4] {
    const fn digits(score: u16) -> [u8; 4] {
        let hundreds = if score < 100 { b' ' } else { b'0' + (score / 100) as u8 };
        let tens = if score < 10 { b' ' } else { b'0' + (score / 10 % 10) as u8 };
        [b' ', hundreds, tens, b'0' + (score % 10) as u8]
    }
    const TABLE: [[u8; 4]; 512] = {
        let (mut table, mut score) = ([[0; 4]; 512], 0);
        while score < table.len() {
            table[score] = digits(score as u16);
            score += 1;
        }
        table
    };
    if cfg!(feature = "full") { TABLE[usize::from(score) % TABLE.len()] } else { digits(score) }
}

/// Appends a deck as the judge's input has it, or a played record as its programs print it.
pub fn input(setup: &Setup, out: &mut String) {
    if let Some(seating) = setup.record {
        return record(seating, &setup.deck, out);
    }
    let (pack, mut text, mut len) = (setup.game.pack(), [0; 4 * Deck::CAPACITY], 0);
    for line in setup.deck.chunks(CARDS_PER_LINE) {
        for &card in line {
            let [first, second, third] = pack.padded_name(card);
            text[len..len + 4].copy_from_slice(&[first, second, third, b' ']);
            len += if third == b' ' { 3 } else { 4 };
        }
        text[len - 1] = b'\n';
    }
    out.push_str(str::from_utf8(&text[..len]).unwrap_or_default());
}

/// Appends the judge's input for some deals of a seed.
#[cfg(feature = "full")]
pub fn deals(game: GameKind, seed: u64, indexes: std::ops::Range<u64>, out: &mut String) {
    let mut setup = [Setup::new(game, Deck::ordered(game.pack()))];
    for index in indexes {
        crate::play::shuffle_all(&mut setup, seed, index);
        input(&setup[0], out);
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
        let own = played.iter().skip(seat).step_by(seating.len()).take(CARDS_PER_LINE);
        for (place, &card) in own.enumerate() {
            out.push(if place == 0 { ' ' } else { '，' });
            out.push_str(Pack::WITH_JOKERS.name(card));
        }
        out.push('\n');
    }
}
