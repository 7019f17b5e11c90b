//! Many games at once, for their scores alone.

use super::{Counter, Counts, Highest, Lineup, Players, Strategy, Table};
use crate::cards::{Card, CardSet, Deck};
use crate::games::{
    BySeat, Direction, Game, Hands, Hearts, Job, Pass, Rules, Scores, Seat, Trick, Trump, Variant,
};

/// Each card of a game waits for the one before it. With several games taking a trick in turn,
/// the processor always has one to get on with.
const TABLES: usize = 8;

/// Turns `decks` into the deals of a seed, from number `first` on.
pub fn shuffle_all(game: Variant, decks: &mut [Deck], seed: u64, first: u64) {
    struct Shuffle<'d>(&'d mut [Deck], u64, u64);

    impl Job for Shuffle<'_> {
        #[inline(always)]
        fn run<G: Game>(self, game: G) {
            let Self(decks, seed, first) = self;
            for (index, deck) in (first..).zip(decks) {
                deck.reshuffle(game.pack(), seed, index);
            }
        }
    }
    game.specialise_by_pack(Shuffle(decks, seed, first));
}

/// A way to play any number of decks.
#[derive(Clone, Copy, Debug)]
pub struct Bulk {
    /// The game.
    pub game: Variant,
    /// A trump in place of the turned-up one.
    pub trump: Option<Trump>,
    /// A [simple](Strategy::is_simple) strategy for each seat.
    pub strategies: BySeat<Strategy>,
    /// The seed of random plays.
    pub seed: u64,
}

impl Bulk {
    /// As the judge plays them.
    pub fn judge(game: Variant, trump: Option<Trump>) -> Self {
        Self { game, trump, strategies: BySeat([Strategy::usual(&*game); Seat::MAX]), seed: 0 }
    }

    /// Appends the scores of each deck.
    pub fn play(&self, decks: &[Deck], scores: &mut Vec<Scores>) {
        let (trumps, watcher) = (self.trumps(), ());
        if self.is_all_highest() {
            let seat_players = |_| Highest;
            self.game.specialise(SideBySide { decks, trumps, seat_players, watcher, scores });
        } else {
            let seat_players = |deck| Lineup::new(self.strategies, self.seed, deck);
            self.game.specialise(SideBySide { decks, trumps, seat_players, watcher, scores });
        }
    }

    /// Appends the scores of each deck, and its counts. Fewer copies of this are compiled.
    pub fn play_counting(
        &self,
        decks: &[Deck],
        counter: &Counter,
        scores: &mut Vec<Scores>,
        counts: &mut Vec<Counts>,
    ) {
        let (trumps, watcher) = (self.trumps(), (counter, counts));
        if self.game == Variant::HEARTS && self.is_all_highest() {
            SideBySide { decks, trumps, seat_players: |_| Highest, watcher, scores }
                .run(Hearts::UVA);
        } else {
            let seat_players = |deck| Lineup::new(self.strategies, self.seed, deck);
            self.game.specialise_by_game(SideBySide {
                decks,
                trumps,
                seat_players,
                watcher,
                scores,
            });
        }
    }

    fn trumps(&self) -> Option<CardSet> {
        self.trump.map(|trump| trump.cards(self.game.pack()))
    }

    fn is_all_highest(&self) -> bool {
        self.strategies.0[..self.game.seats()].iter().all(|&strategy| strategy == Strategy::Highest)
    }
}

/// Whatever takes notes on each game beside its scores. `()` takes none, and costs nothing.
trait Watcher {
    type Notes: Copy + Default;
    fn play_trick<G: Rules>(
        &self,
        table: &mut Table<G>,
        players: &impl Players,
        notes: &mut Self::Notes,
    );
    fn keep(&mut self, notes: Self::Notes);
}

impl Watcher for () {
    type Notes = ();

    #[inline(always)]
    fn play_trick<G: Rules>(&self, table: &mut Table<G>, players: &impl Players, (): &mut ()) {
        table.play_trick(players);
    }

    fn keep(&mut self, (): ()) {}
}

impl Watcher for (&Counter, &mut Vec<Counts>) {
    type Notes = Counts;

    #[inline(always)]
    fn play_trick<G: Rules>(
        &self,
        table: &mut Table<G>,
        players: &impl Players,
        counts: &mut Counts,
    ) {
        self.0.play_trick(table, players, counts);
    }

    fn keep(&mut self, counts: Counts) {
        self.1.push(counts);
    }
}

struct SideBySide<'a, F, W> {
    decks: &'a [Deck],
    trumps: Option<CardSet>,
    seat_players: F,
    watcher: W,
    scores: &'a mut Vec<Scores>,
}

/// What a table keeps between tricks. The rest is known when compiling, and stays in registers.
#[derive(Clone, Copy, Default)]
struct Pause {
    trumps: CardSet,
    gathered: CardSet,
    leader: Seat,
    scores: Scores,
}

impl<'a, P: Players + Copy, F: Fn(&'a [Card]) -> P, W: Watcher> Job for SideBySide<'a, F, W> {
    #[inline(always)]
    fn run<G: Game + Copy>(self, game: G) {
        let (rules, Self { decks, trumps, seat_players, mut watcher, scores }) = (&game, self);
        let mut tables = [(Hands::default(), seat_players(&[]), Pause::default()); TABLES];
        for decks in decks.chunks(TABLES) {
            let tables = &mut tables[..decks.len()];
            for (deck, (hands, players, pause)) in decks.iter().zip(&mut *tables) {
                let size = rules.pack().size;
                let card = rules.trump(&deck[size - rules.turned_up()..size]);
                let trumps = trumps.unwrap_or(card.map_or(CardSet::EMPTY, CardSet::suit_of));
                (*hands, *players) = (rules.deal(deck), seat_players(deck));
                if rules.pass() != Direction::None {
                    *hands = after_pass(rules, hands, players);
                }
                *pause = Pause { trumps, leader: rules.first_leader(hands), ..Pause::default() };
            }
            let mut notes = [W::Notes::default(); TABLES];
            for tricks_done in 0..rules.hand_size() as u8 {
                for ((hands, players, pause), notes) in tables.iter_mut().zip(&mut notes) {
                    let Pause { trumps, gathered, leader, scores } = *pause;
                    // A table points to a copy, or the compiler could not trust the rules to stay the same.
                    let (rules, trick) = (&{ game }, Trick::new(leader));
                    let missing = CardSet::EMPTY;
                    let mut table = Table {
                        rules,
                        hands,
                        trumps,
                        trick,
                        gathered,
                        missing,
                        tricks_done,
                        scores,
                    };
                    watcher.play_trick(&mut table, players, notes);
                    let Table { gathered, trick, scores, .. } = table;
                    *pause = Pause { trumps, gathered, leader: trick.leader, scores };
                }
            }
            scores.extend(tables.iter().map(|(.., pause)| rules.settle(pause.scores)));
            notes[..decks.len()].iter().for_each(|&notes| watcher.keep(notes));
        }
    }
}

fn after_pass(rules: &dyn Rules, dealt: &Hands, players: &impl Players) -> Hands {
    let given = Seat::all(rules.seats()).map(|seat| players.pass(rules, seat, dealt.of(seat)));
    Pass { direction: rules.pass(), cards: given.fold(CardSet::EMPTY, |all, own| all | own) }
        .after(dealt)
}
