//! The play loop. Judging, simulation, replays, the solver and diagnosis all go through it.

use std::convert::Infallible;

use super::{Table, Taken};
use crate::cards::Card;
use crate::games::{Game, Scores};

/// Whatever chooses the cards, for every seat.
pub trait Players<G: Game + ?Sized> {
    /// Why play may stop early; [`Infallible`] if it never does.
    type Halt;

    /// A legal card for the seat whose turn it is.
    fn choose(&mut self, table: &Table<G>) -> Result<Card, Self::Halt>;
}

/// Watches a game. `()` watches nothing, and compiles to nothing.
pub trait Observer<G: Game + ?Sized> {
    /// `card` is about to be played at `table`.
    fn playing(&mut self, _table: &Table<G>, _card: Card) {}

    /// The trick on `table` has been decided.
    fn taken(&mut self, _table: &Table<G>, _taken: Taken) {}
}

impl<G: Game + ?Sized> Observer<G> for () {}

/// Plays the rest of the present trick.
#[inline(always)]
pub fn play_trick<G: Game + ?Sized, P: Players<G>>(
    table: &mut Table<G>,
    players: &mut P,
    observer: &mut impl Observer<G>,
) -> Result<(), P::Halt> {
    unrolled!(for _ in table.trick.cards().len()..table.game.seats(), below 5 => {
        let card = players.choose(table)?;
        observer.playing(table, card);
        table.trick.push(card);
    });
    let full = *table;
    observer.taken(&full, table.gather());
    Ok(())
}

/// Plays the rest of the game.
#[inline(always)]
pub fn play_out<G: Game + ?Sized, P: Players<G>>(
    table: &mut Table<G>,
    players: &mut P,
    observer: &mut impl Observer<G>,
) -> Result<(), P::Halt> {
    while !table.is_over() {
        play_trick(table, players, observer)?;
    }
    Ok(())
}

/// The scores at the end of a game between players who never halt.
#[inline(always)]
pub fn final_scores<G: Game + ?Sized>(
    mut table: Table<G>,
    mut players: impl Players<G, Halt = Infallible>,
) -> Scores {
    let Ok(()) = play_out(&mut table, &mut players, &mut ());
    table.scores
}
