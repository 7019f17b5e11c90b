use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use serde::Serialize;
use tsify::Tsify;

use crate::Error;

/// A place at the table, counted clockwise from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Tsify)]
pub struct Seat(u8);

impl Seat {
    /// The most seats that any game has.
    pub const MAX: usize = 5;

    /// Seat number `index`, which must be below [`Seat::MAX`].
    pub const fn new(index: usize) -> Self {
        Self(index as u8)
    }

    /// The seats of a table of `count`.
    pub fn all(count: usize) -> impl Iterator<Item = Self> {
        (0..count).map(Self::new)
    }

    /// This seat's number.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The seat `places` to the left at a table of `count`, less than one turn round it.
    #[inline(always)]
    pub fn left(self, places: usize, count: usize) -> Self {
        let index = self.index() + places;
        Self::new(index.min(index.wrapping_sub(count)))
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.index().fmt(f)
    }
}

impl FromStr for Seat {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let index = text.parse::<u64>().ok().filter(|&index| index < Self::MAX as u64);
        index.map(|index| Self(index as u8)).ok_or_else(|| Error::bad_option("seat", text))
    }
}

/// One value for each seat. A smaller table leaves the last unused.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BySeat<T>(pub [T; Seat::MAX]);

impl<T> BySeat<T> {
    /// Asks `value` about each seat.
    pub fn from_fn(mut value: impl FnMut(Seat) -> T) -> Self {
        Self(std::array::from_fn(|index| value(Seat::new(index))))
    }
}

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;
    fn index(&self, seat: Seat) -> &T {
        &self.0[seat.index()]
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[seat.index()]
    }
}

/// Every seat's score in one game, packed into a word so that it stays in a register.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Scores(u64);

impl Scores {
    const BITS: usize = 12;

    /// One seat's score.
    pub const fn of(self, seat: Seat) -> u16 {
        (self.0 >> (seat.index() * Self::BITS)) as u16 % (1 << Self::BITS)
    }

    /// Gives a seat more points.
    pub const fn add(&mut self, seat: Seat, points: u16) {
        self.0 += (points as u64) << (seat.index() * Self::BITS);
    }

    /// The scores at a table of `count`, in seat order.
    pub fn to_vec(self, count: usize) -> Vec<u16> {
        Seat::all(count).map(|seat| self.of(seat)).collect()
    }
}
