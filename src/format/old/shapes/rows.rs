//! Gathers lines or columns that are labelled with names, until it is clear whether they are hands.

use std::mem::take;

use super::slot::{self, Gap, Slot};
use super::{MOST_SPARE, Run, SHORTEST_RUN, Shapes};
use crate::cards::Deck;
use crate::format::old::lines::{Topics, Who};
use crate::games::{Seat, Variant};
use crate::{Arg, Span};

/// More cards than this are no hand, even a faulty one.
const LONGEST_HAND: usize = Deck::CAPACITY / 2 - 1;
/// No game has fewer players.
pub(super) const FEWEST_HANDS: usize = 3;

const ANYBODY: [&str; 4] = ["hand", "player", "玩家", "手牌"];

/// One player's cards.
#[derive(Clone, Debug, Default)]
pub struct Row {
    /// Whose they are.
    pub who: Who,
    /// The cards, as they are written.
    pub slots: Vec<Slot>,
    /// The number beside its name.
    number: Option<Who>,
    /// The name, if it could as well be a mistyped card.
    doubtful_name: Option<Slot>,
    /// Whether it is prose unless it is a hand.
    is_remark: bool,
    /// Where it is marked as the one that leads.
    pub(super) lead_mark: Option<Span>,
}

impl Row {
    pub(super) fn new(who: Who, slots: Vec<Slot>) -> Self {
        Self { who, slots, ..Self::default() }
    }

    pub(super) const fn is_numbered(&self) -> bool {
        self.who.number.is_some()
    }

    /// Its name without the number at its end, if it has both.
    fn stem(&self) -> Option<&str> {
        let stem = self.who.name.trim_end_matches(|c: char| c.is_ascii_digit());
        (1..self.who.name.len()).contains(&stem.len()).then_some(stem)
    }

    /// How many cards it has before it wraps.
    fn first_line(&self) -> usize {
        self.slots.chunk_by(|_, next| next.gap != Gap::Line).next().map_or(0, <[_]>::len)
    }

    /// Whether it is the cards that are left over from hands of such a `size`.
    pub(super) const fn is_spare(&self, size: usize) -> bool {
        let is_hand = self.who.is_player || self.is_numbered();
        !is_hand && self.slots.len() <= MOST_SPARE && size > SHORTEST_RUN
    }

    /// What to call its player in a message.
    pub fn name(&self, game: Variant) -> Arg {
        let seat = self.who.role.and_then(|role| game.house()?.seat(role));
        match seat {
            Some(seat) if self.who.name.is_empty() => game.role(seat).into(),
            _ => self.who.name.as_str().into(),
        }
    }
}

/// The rows so far.
#[derive(Default)]
pub(super) struct Rows {
    list: Vec<Row>,
    /// Whether their names head columns.
    pub are_columns: bool,
    /// Whether a row may go on over several lines, as the first did.
    wrap: bool,
    /// Whether a field such as `Trump:` has shown them to be hands.
    are_confirmed: bool,
}

impl Rows {
    pub fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    pub fn list(&self) -> &[Row] {
        &self.list
    }

    /// Those that have both cards and a name.
    fn named(&self) -> impl Iterator<Item = &Row> {
        self.list.iter().filter(|row| !row.slots.is_empty() && !row.is_numbered())
    }

    /// Whose a run is: by its name or, if that tells the rows no more than `i=` does, by its number.
    fn who(&mut self, run: &Run) -> Option<Who> {
        let (name, last) = (run.label.who.as_ref(), self.list.last_mut());
        let Some(number) = run.number.as_ref().filter(|_| name.is_none_or(|it| !it.is_player))
        else {
            return name.cloned();
        };
        let is_by_number = match (last, name) {
            (Some(last), Some(name)) if last.who.is(name) => {
                last.number.clone().map(|number| last.who = number).is_some()
            }
            (Some(last), _) if last.is_numbered() => true,
            // A word over a numbered line is a title.
            _ => name.is_none() || run.is_bare,
        };
        if is_by_number { Some(number) } else { name }.cloned()
    }

    /// Notes that the last is marked as the one that leads.
    pub fn mark_lead(&mut self, mark: Span) {
        if let Some(row) = self.list.last_mut() {
            row.lead_mark = Some(mark);
        }
    }

    /// Whether a name has had a number beside it, so that numbers count lines.
    pub fn have_line_numbers(&self) -> bool {
        self.list.last().is_some_and(|row| row.number.is_some() && !row.is_numbered())
    }

    fn cards(&self) -> usize {
        self.list.iter().map(|row| row.slots.len()).sum()
    }

    /// Takes them for hands, if there are as many as a table has.
    pub fn confirm(&mut self) {
        self.are_confirmed = (FEWEST_HANDS..=Seat::MAX).contains(&self.named().count());
    }

    /// Whether the last goes on over several lines, and is not yet as long as the first.
    pub fn lack_cards(&self) -> bool {
        matches!(&self.list[..], [first, .., last] if self.wrap && last.slots.len() < first.slots.len())
    }

    /// Whether they are surely players' cards, and not a deck with words beside it or prose.
    pub fn are_hands(&self) -> bool {
        let rows = || self.named();
        let players = rows().filter(|row| row.who.is_player).count();
        let (count, cards) = (rows().count(), self.cards());
        let is_large = cards > LONGEST_HAND && count <= Seat::MAX + 1;
        let has_dealer = count >= FEWEST_HANDS && rows().any(|row| row.who.role.is_some());
        self.are_confirmed
            || players >= FEWEST_HANDS
            || has_dealer
            || (is_large && (count >= FEWEST_HANDS || players > 1))
    }
}

impl Shapes {
    /// Starts a column for each of these.
    pub(super) fn open_columns(&mut self, heads: Vec<Who>) {
        self.end_rows();
        let list =
            heads.into_iter().map(|who| Row::new(who, Vec::with_capacity(Deck::LINE))).collect();
        self.rows = Rows { list, are_columns: true, ..Rows::default() };
    }

    /// Takes a line of the columns.
    pub(super) fn take_column(&mut self, run: &mut Run) -> bool {
        let rows = &mut self.rows;
        if !rows.are_columns || run.label.topics.intersects(Topics::SPARE | Topics::TRUMP) {
            return false;
        }
        let (width, depth) = (rows.list.len(), rows.list[0].slots.len());
        // A line that lacks a card or has one too many is a fault in the columns, not their end.
        // Numbered ones may be a deck, whose order that would upset.
        let slack = usize::from(depth > 0 && !rows.list[0].is_numbered());
        let fits = run.slots.len().abs_diff(width) <= slack && run.slots.len() > MOST_SPARE;
        if !fits || depth >= LONGEST_HAND || rows.cards() >= Deck::CAPACITY - MOST_SPARE {
            self.end_rows();
            return false;
        }
        for (place, slot) in run.slots.drain(..).enumerate() {
            rows.list[place.min(width - 1)].slots.push(slot);
        }
        true
    }

    /// Takes a named line, or the rest of one.
    pub(super) fn take_row(&mut self, run: &mut Run) -> bool {
        let is_outcome = run.label.topics.intersects(Topics::WIN | Topics::LEAD);
        if run.slots.len() > LONGEST_HAND
            || is_outcome
            || (run.is_sentence && run.slots.len() < SHORTEST_RUN)
        {
            return false;
        }
        let who = self.rows.who(run);
        let is_stray = |slot: &Slot| slot.spelling == Default::default();
        let row = match (who, &run.slots[..]) {
            (Some(who), _) => Row { who, number: run.number.clone(), ..Row::default() },
            (None, [name, rest @ ..])
                if run.is_bare && is_stray(name) && !rest.iter().all(is_stray) =>
            {
                Row { who: Who::named(&name.quote()), doubtful_name: Some(*name), ..Row::default() }
            }
            _ => return run.is_bare && self.continue_row(run),
        };
        if self.rows.is_empty() && !row.who.is_player && self.decks.is_unfinished(self.gap) {
            return false;
        }
        // `Hand:` before every line tells no two players apart.
        let is_anybody = run.slots.len() > SHORTEST_RUN
            && ANYBODY.iter().any(|name| name.eq_ignore_ascii_case(&row.who.name));
        let is_repeat = !is_anybody
            && self
                .rows
                .list
                .iter()
                .any(|earlier| earlier.who.is(&row.who) && earlier.who.name == row.who.name);
        // Numbers that go on past the last seat show that they count lines.
        let counts_on = row.is_numbered() && self.rows.list.last().is_some_and(Row::is_numbered);
        let is_full = self.rows.cards() >= Deck::CAPACITY - 2 * MOST_SPARE
            && run.slots.len() > MOST_SPARE
            && !counts_on;
        let is_unlike = |first: &Row| {
            !(first.first_line().saturating_sub(MOST_SPARE)..=first.slots.len() + MOST_SPARE)
                .contains(&run.slots.len())
        };
        let is_title = self.gap == Gap::Title
            && !row.who.is_player
            && run.slots.len() > MOST_SPARE
            && self.rows.are_hands()
            && self.rows.list.first().is_some_and(is_unlike);
        if is_repeat || is_title || is_full || self.rows.list.len() > Seat::MAX + 1 {
            self.end_rows();
            return self.take_row(run);
        }
        let mut slots = take(&mut run.slots);
        slots.drain(..usize::from(row.doubtful_name.is_some()));
        self.rows.list.reserve(if self.rows.is_empty() { Seat::MAX + 2 } else { 0 });
        self.rows.list.push(Row { slots, is_remark: run.is_remark, ..row });
        true
    }

    /// Takes a full hand for each seat, each in its own brackets or after its own colon.
    pub(super) fn take_lists(&mut self, run: &mut Run) -> bool {
        let game = Variant::default();
        let held = game.seats() * game.hand_size();
        if run.slots.len() != held && run.slots.len() != game.pack().size {
            return false;
        }
        let lists =
            run.slots[..held].chunk_by(|_, next| next.gap < Gap::Bracket && !next.follows_colon);
        if lists.clone().any(|list| list.len() != game.hand_size()) {
            return false;
        }
        self.end_rows();
        let row = |(place, list): (usize, &[Slot])| Row::new(Who::numbered(place), list.to_vec());
        self.add_hands(lists.enumerate().map(row).collect(), run.slots[held..].to_vec());
        true
    }

    fn continue_row(&mut self, run: &mut Run) -> bool {
        let is_open =
            (self.rows.list.len() == 1 || self.rows.lack_cards()) && self.gap < Gap::Title;
        match self.rows.list.last_mut() {
            Some(last) if is_open && last.slots.len() + run.slots.len() <= LONGEST_HAND => {
                last.slots.append(&mut run.slots);
                self.rows.wrap = true;
                true
            }
            _ => false,
        }
    }

    /// Settles the rows: as hands, for the sheet, or else as ordinary cards.
    #[inline]
    pub(super) fn end_rows(&mut self) {
        if !self.rows.is_empty() {
            self.settle_rows();
        }
    }

    fn settle_rows(&mut self) {
        let are_hands = self.has_rows_of_hands();
        let Rows { mut list, are_columns, .. } = take(&mut self.rows);
        list.retain(|row| !row.slots.is_empty());
        let all = list.iter().flat_map(|row| row.doubtful_name.iter().chain(&row.slots));
        let game = self.results.game_of(all.clone());
        let is_even = list.iter().all(|row| row.slots.len() == list[0].slots.len());
        let is_table = list.len() == game.seats() && is_even && game.is_played_at_random();
        let is_code =
            all.clone().all(|slot| slot.is_in_code) && slot::is_listing(game, all.clone());
        let is_grid = are_columns && all.count() > LONGEST_HAND;
        let longest = list.iter().map(|row| row.slots.len()).max().unwrap_or(0);
        let is_named = !list.iter().any(Row::is_numbered);
        // `a[1]` to `a[5]` count lines, if the last has only the spare cards.
        let counts_lines = list.first().zip(list.last()).is_some_and(|(first, last)| {
            last.is_spare(longest) && first.stem().is_some() && last.stem() == first.stem()
        });
        if (are_hands || (is_named && (is_table || is_grid))) && !is_code && !counts_lines {
            let spare = list
                .extract_if(.., |row| row.is_spare(longest))
                .flat_map(|row| row.slots)
                .collect();
            return self.add_hands(list, spare);
        }
        let mut slots = Vec::with_capacity(Deck::CAPACITY);
        if are_columns {
            for depth in 0..longest {
                slots.extend(list.iter().filter_map(|row| row.slots.get(depth)));
            }
        } else {
            for row in list.iter().filter(|row| !row.is_remark) {
                slots.extend(row.doubtful_name);
                slots.extend_from_slice(&row.slots);
            }
        }
        self.add_to_deck(&slots);
    }
}
