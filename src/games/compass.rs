use super::Seat;
use crate::Message;

/// The seats of a table of four, as bridge and ordinary Hearts name them.
pub struct Compass;

impl Compass {
    /// The names, from seat 0.
    pub const NAMES: [&str; 4] = ["North", "East", "South", "West"];
    /// The seat that is drawn at the bottom.
    pub const SOUTH: Seat = Seat::new(2);

    /// `N`, `E`, `S` or `W`.
    pub fn letter(seat: Seat) -> &'static str {
        &Self::NAMES[seat.index()][..1]
    }

    /// The seat that has this letter or name, in either case.
    pub fn seat(word: &str) -> Option<Seat> {
        let names = |seat: Seat| [Self::letter(seat), Self::NAMES[seat.index()]];
        Seat::all(4).find(|&seat| names(seat).iter().any(|name| name.eq_ignore_ascii_case(word)))
    }

    /// What a seat is called, in any language.
    pub fn role(seat: Seat) -> Message {
        Message::of("seat.", Self::letter(seat))
    }
}
