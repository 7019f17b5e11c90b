//! Writes scores as the judge wants them, and games as the reader takes them.

#[cfg(feature = "full")]
mod games;

#[cfg(feature = "full")]
pub use games::{END, deals, decks, fields, heading, staging, text};

use crate::games::{Game, Scores, Seat};

/// The judge's line, without its end.
pub fn judge_text(game: &dyn Game, scores: Scores) -> String {
    let mut line = Vec::new();
    judge_line(game, scores, &mut line);
    line.pop();
    String::from_utf8_lossy(&line).into()
}

/// Appends the judge's line: each score right-aligned, with nothing between.
#[inline(always)]
pub fn judge_line<G: Game + ?Sized>(game: &G, scores: Scores, out: &mut Vec<u8>) {
    let (seats, width) = (game.seats(), game.score_width());
    let (start, end) = (out.len(), out.len() + seats * width);
    // Whole words are quickest to write. Each field overwrites what the one before it overran.
    out.extend_from_slice(&[0; 24]);
    let line = &mut out[start..start + 24];
    for seat in Seat::all(seats) {
        let field = u32::from_le_bytes(padded(scores.of(seat))) >> (8 * (4 - width));
        line[seat.index() * width..][..4].copy_from_slice(&field.to_le_bytes());
    }
    line[seats * width] = b'\n';
    out.truncate(end + 1);
}

/// A score, right-aligned in four bytes. The fast build looks it up.
#[inline(always)]
fn padded(score: u16) -> [u8; 4] {
    const fn digits(score: u16) -> [u8; 4] {
        let hundreds = if score < 100 { b' ' } else { b'0' + (score / 100 % 10) as u8 };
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
