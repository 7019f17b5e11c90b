//! The reader of the one-file embed, which has no room for the whole one.
//!
//! It reads the first game of a text, if that is a deck or a labelled line for each player. Where
//! the whole reader would weigh the signs of some other shape, this one refuses with `not-plain`.
//!
//! ```text
//! text ─▶ words ─▶ a page of runs of cards, up to a `#` ─▶ a deck, or else hands
//! ```
//!
//! For its size, it prefers loops to iterator adaptors, and hands the game back through an
//! argument to spare a copy of the setup.

mod deck;
mod fault;
mod fields;
mod hands;
mod label;
mod page;
mod refine;
mod rows;
mod words;

use super::Hints;
use super::lines::Topics;
use super::shapes::Gap;
use crate::Error;
use crate::games::{Setup, Variant};
use deck::Stretch;
use fault::refusal;
use fields::Fields;
use page::Page;
use rows::MOST_SPARE;
use words::{Word, Words};

/// So many labelled runs of cards are no deck.
const FEWEST_HANDS: usize = 3;
/// So many cards are more than a remark.
const HALF_DECK: usize = 26;

/// The first game of a text.
pub fn read(text: &str, hints: &Hints) -> Result<(Variant, Setup), Error> {
    let (mut words, mut game) = (Words::new(text), Variant::default());
    while !words.is_done() {
        let page = Page::read(&mut words);
        if let Some(setup) = read_page(&page, hints, &mut game).map_err(|error| *error)? {
            return Ok((game, setup));
        }
    }
    Err(if words.is_cut() { *refusal() } else { Error::no_deck(None) })
}

/// The game of a page, unless that is all prose.
fn read_page(page: &Page, hints: &Hints, game: &mut Variant) -> fault::Result<Option<Setup>> {
    if page.is_foreign {
        return Err(refusal());
    }
    let stretch = deck::first(page, hints);
    let (hands, marked, is_shuffle) = count_hands(page, &stretch);
    if hands >= FEWEST_HANDS {
        return hands::read(page, hints, is_shuffle.then_some(&stretch), game).map(Some);
    }
    let fields = Fields::of(page)?;
    *game = fields.game(stretch.game, hints)?;
    // A number or a mark for each player may stand for a name, and bare cards for the play.
    if marked == game.seats() || (game.is_played_at_random() && may_be_play(page, &stretch)) {
        return Err(refusal());
    }
    let setup = stretch.check(page)?.map(|deck| Setup::dealt(&**game, deck));
    // Fields that would change a deck, or that belong to cards that were not seen, are not plain.
    let is_plain = match &setup {
        Some(setup) => {
            fields.lead.is_none()
                && fields.trump.is_none_or(|trump| trump == setup.trump)
                && !fields.has_late_rules
                && (fields.rules.is_none() || stretch.start == 0)
        }
        None => page.fields.is_empty(),
    };
    if is_plain { Ok(setup) } else { Err(refusal()) }
}

/// How many hands the labels around the first deck suggest, how many of its runs are marked, and
/// whether the hands only start under it.
fn count_hands(page: &Page, first: &Stretch) -> (usize, usize, bool) {
    let (mut hands, mut marked, mut is_shuffle, mut section, mut last_len) = (0, 0, false, 0, 0);
    for run in &page.runs {
        // A deck that is played at random may be only the start of a program's print.
        let word = &page.cards[run.start];
        let is_print = first.game.is_played_at_random() && word.card(first.game).is_some();
        if is_print && run.start == first.end && run.section == section {
            is_shuffle = first.deck.is_some() && hands < FEWEST_HANDS;
        }
        section = run.section;
        marked += usize::from(run.is_marked && (first.start..first.end).contains(&run.start));
        if run.start < first.end || is_print || first.start == first.end {
            hands += run.hands;
        }
        // Cards that are turned up come last in a deck, so any above one belong to hands. Under lines
        // of a card for each player, they may follow the play.
        let is_spare = run.label.topics.intersects(Topics::TRUMP | Topics::SPARE)
            && run.len <= MOST_SPARE
            && !word.is_remark;
        let is_doubtful = if is_spare {
            run.start <= first.start || last_len == first.game.seats() && is_print
        } else {
            run.start == first.start && run.casts_doubt
        };
        if is_doubtful && first.deck.is_some() {
            hands += FEWEST_HANDS;
        }
        last_len = run.len;
    }
    (hands, marked, is_shuffle)
}

/// Whether the cards after a `shuffle` may be its play: every fourth was dealt to the same seat.
fn may_be_play(page: &Page, shuffle: &Stretch) -> bool {
    let (dealt, later) = page.cards[shuffle.start..].split_at(shuffle.end - shuffle.start);
    let (seats, mut places, mut is_copy) = (shuffle.game.seats(), [0; 12], true);
    for at in 0..places.len() {
        let is_same = |word: &Word| later.get(at).is_some_and(|it| it.spelling == word.spelling);
        let Some(place) = dealt.iter().position(is_same) else { return false };
        if at >= seats && places[at - seats] % seats != place % seats {
            return false;
        }
        (places[at], is_copy) = (place, is_copy && place == at);
    }
    !is_copy
}

/// The game that has the most of these cards.
fn closest_game(cards: &[Word], hints: &Hints) -> Variant {
    let mut lead = isize::from(hints.game == Some(Variant::HighCard));
    for word in cards {
        lead += 2 * isize::from(word.card(Variant::HighCard).is_some());
        lead -= 2 * isize::from(word.card(Variant::HEARTS).is_some());
    }
    if lead > 0 { Variant::HighCard } else { Variant::HEARTS }
}
