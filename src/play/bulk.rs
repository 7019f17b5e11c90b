//! Many games at once, for their scores alone.

use std::convert::Infallible;

use super::{Highest, Lineup, Players, Setup, Strategy, Table, play_trick};
use crate::cards::{CardSet, Deck};
use crate::games::{BySeat, Deal, Game, GameKind, Hearts, HighCard, Scores, Seat, Trick};

/// Each card of a game waits for the one before it. With several games taking a trick in turn,
/// the processor always has one to get on with.
const TABLES: usize = 8;

/// Turns setups of one game into the deals of a seed, from number `first` on.
pub fn shuffle_all(setups: &mut [Setup], seed: u64, first: u64) {
    #[inline(always)]
    fn each(game: impl Game, setups: &mut [Setup], seed: u64, first: u64) {
        for (index, setup) in (first..).zip(setups) {
            setup.deck.reshuffle(game.pack(), seed, index);
        }
    }
    match setups.first().map(|setup| setup.game) {
        Some(GameKind::Hearts) => each(Hearts, setups, seed, first),
        Some(GameKind::HighCard) => each(HighCard, setups, seed, first),
        None => {}
    }
}

/// Appends the scores that the judge expects from each setup.
pub fn judge_all(setups: &[Setup], scores: &mut Vec<Scores>) {
    let kind = |setup: &Setup| (setup.game, setup.default_strategy());
    for alike in setups.chunk_by(|one, next| kind(one) == kind(next)) {
        play_all(alike, BySeat([alike[0].default_strategy(); Seat::MAX]), 0, scores);
    }
}

/// Appends the scores of setups of one game, played with [simple](Strategy::is_simple) strategies.
pub fn play_all(
    setups: &[Setup],
    strategies: BySeat<Strategy>,
    seed: u64,
    scores: &mut Vec<Scores>,
) {
    let lineup = |deck| Lineup::new(strategies, seed, deck);
    let is_statement = strategies == BySeat([Strategy::Highest; Seat::MAX]);
    match setups.first().map(|setup| setup.game) {
        Some(GameKind::Hearts) if is_statement => {
            side_by_side(&Hearts, setups, |_| Highest, scores)
        }
        Some(GameKind::Hearts) => side_by_side(&Hearts, setups, lineup, scores),
        Some(GameKind::HighCard) => side_by_side(&HighCard, setups, lineup, scores),
        None => {}
    }
}

/// What a table keeps between tricks. The rest is known when compiling, and stays in registers.
#[derive(Clone, Copy, Default)]
struct Pause {
    trumps: CardSet,
    gathered: CardSet,
    leader: Seat,
    scores: Scores,
}

impl Pause {
    #[inline(always)]
    fn of<G: Game>(Table { trumps, gathered, trick, scores, .. }: Table<G>) -> Self {
        Self { trumps, gathered, leader: trick.leader, scores }
    }
}

#[inline(never)]
fn side_by_side<'s, G: Game, P: Players<G, Halt = Infallible> + Copy>(
    game: &G,
    setups: &'s [Setup],
    seat_players: impl Fn(&'s Deck) -> P,
    scores: &mut Vec<Scores>,
) {
    let mut tables = [(Deal::default(), seat_players(&setups[0].deck), Pause::default()); TABLES];
    for setups in setups.chunks(TABLES) {
        let tables = &mut tables[..setups.len()];
        for (setup, (deal, players, pause)) in setups.iter().zip(&mut *tables) {
            (*deal, *players) = (game.deal(&setup.deck), seat_players(&setup.deck));
            *pause = Pause::of(Table::new(game, deal));
        }
        for tricks_done in 0..game.tricks() as u8 {
            for (deal, players, pause) in &mut *tables {
                let Pause { trumps, gathered, leader, scores } = *pause;
                let trick = Trick::new(leader);
                let mut table = Table { game, deal, trumps, trick, gathered, tricks_done, scores };
                let Ok(()) = play_trick(&mut table, players, &mut ());
                *pause = Pause::of(table);
            }
        }
        scores.extend(tables.iter().map(|(.., pause)| pause.scores));
    }
}
