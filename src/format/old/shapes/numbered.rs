//! Lines and columns that have a number and no name: `0:`, `[1]`, `Third:`.
//!
//! A number may count lines or name a seat. It is taken for a name until the shape tells: only one
//! for each player, all with as many cards, could be hands. Even then the text is asked about.

use super::rows::FEWEST_HANDS;
use super::{MOST_SPARE, Row, Shapes, Sheet, Slot, fault};
use crate::cards::Deck;
use crate::format::old::lines::{Kind, Line, Phrase, Token, Topics, Who};
use crate::games::{Seat, Variant};
use crate::{Error, Message, Offer};

const ORDINALS: [[&str; 3]; 5] = [
    ["first", "一", "第一"],
    ["second", "二", "第二"],
    ["third", "三", "第三"],
    ["fourth", "四", "第四"],
    ["fifth", "五", "第五"],
];

/// Words that say what a number counts.
const COUNTED: [&str; 7] = ["line", "row", "card", "part", "行", "排", "张"];

/// Whom the first number in `tokens` stands for, unless a word says that it counts lines or cards.
pub(super) fn numeral(line: &Line, tokens: &[Token]) -> Option<Who> {
    let fillers = || tokens.iter().filter(|token| token.topics() == Topics::FILLER);
    // A program's `card[2]` is as often a player's.
    let is_array = |word: &Token| line.bytes.get(word.range().end) == Some(&b'[');
    if fillers().any(|word| line.is_among(word, &COUNTED) && !is_array(word)) {
        return None;
    }
    let ordinal = |word| Some(ORDINALS.iter().position(|words| line.is_among(word, words))? + 1);
    let figures = tokens.iter().find_map(|token| Some(line.number_of(token)? as usize));
    figures.or_else(|| ordinal(tokens.first()?)).map(Who::numbered)
}

/// The heads of some columns, if a line only counts them.
pub(super) fn heads(line: &Line) -> Option<Vec<Who>> {
    let count = Some(line.tokens.iter().filter(|token| token.kind == Kind::Number).count())
        .filter(|count| (FEWEST_HANDS..=Seat::MAX).contains(count))?;
    let numbers = || line.tokens.iter().filter_map(|token| Some(line.number_of(token)? as usize));
    let has_all_from = |first| (first..first + count).all(|due| numbers().any(|it| it == due));
    (has_all_from(0) || has_all_from(1)).then(|| numbers().map(Who::numbered).collect())
}

impl Shapes {
    /// The number beside or `over` some cards, if it could be one more player's. A full hand in
    /// its own brackets has that of its place, and so has one that the last deck deals.
    pub(super) fn number_of(&self, line: &Line, phrase: &Phrase, over: Option<Who>) -> Option<Who> {
        let (rows, game) = (self.rows.list(), Variant::default());
        let is_dealt = |game: &Variant| {
            !line.has_words()
                && self.decks.is_empty()
                && phrase.len == game.hand_size()
                && self.results.has_dealt(phrase.cards_of(*game).collect())
        };
        let is_too_long = |game: Variant| phrase.len > game.hand_size() + MOST_SPARE;
        if self.rows.are_columns
            || (phrase.len >= Deck::LINE
                && self.sheet.rules.is_none()
                && self.results.candidates().all(is_too_long))
        {
            return None;
        }
        let is_list = || {
            phrase.before.is_empty()
                && phrase.len == game.hand_size()
                && phrase.after.first().is_some_and(|next| next.kind == Kind::Close)
        };
        let is_alike = |row: &Row| row.is_numbered() || row.slots.len() == phrase.len;
        let who = numeral(line, phrase.before)
            .or_else(|| {
                over.filter(|_| phrase.before.is_empty() && rows.first().is_none_or(is_alike))
            })
            .or_else(|| is_list().then(|| Who::numbered(rows.len() % game.seats())))
            .or_else(|| numeral(line, phrase.after).filter(|_| phrase.before.is_empty()))
            .or_else(|| self.results.game.filter(is_dealt).map(|_| Who::numbered(rows.len())));
        let is_due = |who: &Who| {
            rows.iter().any(Row::is_numbered) || who.number.is_some_and(|it| it <= Seat::MAX)
        };
        who.filter(is_due)
    }

    /// Whether some of the rows are numbered, and all of them could be the hands of one table.
    pub(super) fn has_numbered_hands(&self) -> bool {
        let rows = self.rows.list();
        if rows.len() < FEWEST_HANDS || !rows.iter().any(Row::is_numbered) {
            return false;
        }
        let game = self.results.game_of(rows.iter().flat_map(|row| &row.slots));
        let game = self.under_rules(game, &self.sheet).unwrap_or(game);
        let size = rows[0].slots.len();
        let hands = || rows.iter().filter(|row| !row.is_spare(size));
        let (cards, full) =
            (hands().map(|row| row.slots.len()).sum::<usize>(), game.seats() * game.hand_size());
        let is_even =
            (1..=game.hand_size()).contains(&size) && hands().all(|row| row.slots.len() == size);
        hands().count() == game.seats()
            && hands().all(|row| row.who.number.is_none_or(|number| number <= game.seats()))
            && (is_even || cards == full)
    }
}

impl Sheet {
    /// Whether numbers are all that tells its hands apart.
    pub(super) fn is_only_numbered(&self) -> bool {
        !self.hands.is_empty() && self.hands.iter().all(Row::is_numbered)
    }
}

/// Asks whether the cards from `first` on are a deck, or hands in one of the ways on offer.
pub(super) fn question(first: &Slot, count: usize, mut offers: Vec<Offer>) -> Error {
    offers.push(fault::deck_offer());
    Error { offers, ..fault::at(first.span, Message::new("hands-or-deck").with("count", count)) }
}
