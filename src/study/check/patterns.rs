//! What all the wrong lines have in common. A bug that upsets the whole game, such as a wrong
//! deal, is not reached by changing one decision, but it leaves a pattern.

use super::Evidence;
use super::marking::{self, Marks};
use super::scores::Numbers;
use crate::Message;
use crate::games::{Setup, Variant};
use crate::study::mistakes::{Area, Misreading, Program, Slip, Totals};

/// Fewer wrong lines than this fit one of so many patterns by chance.
const FEWEST_WRONG: usize = 3;
/// The same for the loosest patterns, which a single line fits about every other time.
const MANY_WRONG: usize = 12;
/// A misreading is dropped once it has missed so many lines, and two for each that it gives.
const MISSES_ALLOWED: usize = 8;

/// Something that the wrong lines share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    /// They are those of a program with this misreading.
    Misreading(Misreading),
    /// They have the right scores in another order.
    Reordered,
    /// They share out the points of the right tricks, but to other players.
    Reassigned,
    /// They are nearly all the lines, but not the first.
    AfterFirst,
}

impl Pattern {
    pub(super) const fn area(self) -> Area {
        match self {
            Self::Misreading(misreading) => misreading.area(),
            Self::Reordered => Area::Print,
            Self::Reassigned => Area::Score,
            Self::AfterFirst => Area::State,
        }
    }

    /// The pattern in a sentence, which has the slots `explained` and `count`.
    pub(super) fn message(self, game: Variant) -> Message {
        match self {
            Self::Misreading(it) => {
                Message::new("pattern.misreading").with("does", it.message(game))
            }
            Self::Reordered => Message::new("pattern.reordered"),
            Self::Reassigned => Message::new("pattern.reassigned"),
            Self::AfterFirst => Message::new("pattern.after-first"),
        }
    }
}

/// The sample of marked decks.
struct Sample<'a> {
    game: Variant,
    wrong: Vec<(Setup, &'a Numbers)>,
    right: Vec<Setup>,
}

/// Weighs the patterns against the `suspects` that single changes have given.
pub(super) fn weigh(
    game: Variant,
    marks: &Marks,
    setup: impl Fn(usize) -> Setup,
    mut suspects: Vec<Evidence>,
) -> Vec<Evidence> {
    let wrong = marks.sample.iter().map(|miss| (setup(miss.excerpt.deck), &miss.numbers)).collect();
    let sample =
        Sample { game, wrong, right: marks.right.iter().map(|&deck| setup(deck)).collect() };
    let count = sample.wrong.len();
    // The same line again and again, such as all zeros, has nothing to do with the cards.
    let is_constant = sample.wrong.windows(2).all(|pair| pair[0].1 == pair[1].1);
    if count < FEWEST_WRONG || is_constant || game.is_played_at_random() {
        return suspects;
    }
    let of_all = |pattern| Evidence::of(pattern, count, count);
    let (misread, rival) = (sample.best_misreading(), suspects.first().copied());
    let is_open = count >= MANY_WRONG && rival.is_none_or(|rival| rival.is_weak());
    let is_first_spared = marks.right.first() == Some(&0) && marks.right.len() * 5 <= count;
    let best = match misread {
        Some(misread) if misread.explained == count => return vec![misread],
        _ if sample.all(is_reordered) => return vec![of_all(Pattern::Reordered)],
        Some(misread) if rival.is_none_or(|it| it.explained <= misread.explained) => misread,
        _ if is_open && is_first_spared => of_all(Pattern::AfterFirst),
        _ if is_open && sample.all(is_reassigned) => of_all(Pattern::Reassigned),
        _ => return suspects,
    };
    suspects.retain(|other| other.suspect != best.suspect && !other.is_weak());
    suspects.insert(0, best);
    suspects
}

impl Sample<'_> {
    fn all(&self, holds: fn(Variant, &Setup, Totals) -> bool) -> bool {
        (self.wrong.iter())
            .all(|(setup, numbers)| numbers.totals.is_some_and(|it| holds(self.game, setup, it)))
    }

    /// The misreading that gives the most wrong lines, if those are many and it spoils few others.
    fn best_misreading(&self) -> Option<Evidence> {
        let fits = Misreading::all(self.game).into_iter().filter_map(|misreading| {
            let program = Program::correct(self.game).slipping(Slip::Misreads(misreading));
            let hits = self.hits(&program)?;
            let is_spoilt =
                |setup: &&Setup| program.answer(setup) != marking::due(self.game, setup);
            let spoilt = self.right.iter().filter(is_spoilt).count();
            // One that spoils a right line is at best near the truth.
            let hits = hits.saturating_sub(spoilt);
            (hits >= FEWEST_WRONG && hits * 3 >= self.wrong.len()).then_some((misreading, hits))
        });
        let (misreading, _) = fits.min_by_key(|&(_, hits)| std::cmp::Reverse(hits))?;
        let hits = self.hits(&Program::correct(self.game).slipping(Slip::Misreads(misreading)))?;
        Some(Evidence::of(Pattern::Misreading(misreading), hits, self.wrong.len()))
    }

    /// How many of the wrong lines a program gives, unless it soon proves hopeless.
    fn hits(&self, program: &Program) -> Option<usize> {
        self.wrong.iter().enumerate().try_fold(0, |hits, (tried, (setup, numbers))| {
            let is_hit = numbers.are(&program.answer(setup), self.game.seats());
            (tried - hits <= MISSES_ALLOWED + 2 * hits).then_some(hits + usize::from(is_hit))
        })
    }
}

fn is_reordered(game: Variant, setup: &Setup, mut printed: Totals) -> bool {
    let mut due = marking::due(game, setup);
    printed.0.sort_unstable();
    due.0.sort_unstable();
    printed == due
}

fn is_reassigned(game: Variant, setup: &Setup, mut printed: Totals) -> bool {
    /// Whether `points` can be shared out so as to use up every total.
    fn share(points: &[i64], totals: &mut [i64]) -> bool {
        let Some((first, rest)) = points.split_first() else {
            return totals.iter().all(|&total| total == 0);
        };
        (0..totals.len()).any(|seat| {
            if totals[seat] < *first || totals[..seat].contains(&totals[seat]) {
                return false;
            }
            totals[seat] -= first;
            let works = share(rest, totals);
            totals[seat] += first;
            works
        })
    }
    let (replay, due) = Program::correct(game).replay(setup);
    let points = replay.tricks.iter().map(|trick| i64::from(trick.taken.points));
    let points: Vec<_> = points.filter(|&points| points > 0).collect();
    // Small points can be shared out into any line at all.
    let is_telling = game.most_points() > 4 * game.hand_size() as u16;
    let sum = |totals: &Totals| totals.0.iter().fold(0i64, |sum, &it| sum.saturating_add(it));
    is_telling && sum(&printed) == sum(&due) && share(&points, &mut printed.0)
}
