//! Sorts a page's runs into players' lines, spare cards and tricks.

use super::FEWEST_HANDS;
use super::page::{Page, Run};
use super::words::Word;
use crate::cards::Deck;
use crate::format::read::lines::Topics;
use crate::games::Seat;

/// No game leaves more cards than this on the table.
pub const MOST_SPARE: usize = 2;
/// The players of a record.
const RECORD_LINES: usize = 4;

/// The parts of a game that is written as a line for each player.
#[derive(Default)]
pub struct Sheet<'t> {
    pub rows: Vec<Run<'t>>,
    /// The cards of the rows, of which there are `held`, and then those that nobody holds.
    pub cards: Vec<Word<'t>>,
    pub held: usize,
    pub tricks: Vec<Word<'t>>,
}

impl<'t> Sheet<'t> {
    /// Sorts the runs from the card at `start` on, unless one has no place in a plain game.
    pub fn of(page: &Page<'t>, start: usize) -> Option<Self> {
        let (mut sheet, mut spare, mut section) = (Self::default(), &[][..], None);
        for run in page.runs.iter().filter(|run| run.start >= start) {
            let cards = &page.cards[run.start..][..run.len];
            let has_fields = !page.fields.is_empty();
            let is_spare = run.label.topics.intersects(Topics::TRUMP | Topics::SPARE)
                || (run.label.is_empty() && !sheet.rows.is_empty());
            if !has_fields && run.hands == 1 && sheet.is_followed_by_record(cards) {
                break;
            } else if run.label.topics == Topics::ROUND {
                sheet.tricks.extend_from_slice(cards);
            } else if cards[0].is_remark {
                // Prose may stand around hands, but not part them from their fields.
                (run.hands == 0 && !has_fields && spare.is_empty()).then_some(())?;
                continue;
            } else if is_spare && run.len <= MOST_SPARE && spare.is_empty() {
                spare = cards;
            } else {
                sheet.add_row(*run)?;
                sheet.cards.extend_from_slice(cards);
            }
            if run.section != *section.get_or_insert(run.section) {
                return None;
            }
        }
        sheet.held = sheet.cards.len();
        sheet.cards.extend_from_slice(spare);
        (sheet.rows.len() >= FEWEST_HANDS).then_some(sheet)
    }

    /// Takes a line, if its label names one more player and says nothing else.
    fn add_row(&mut self, mut run: Run<'t>) -> Option<()> {
        let things = Topics::DEAL | Topics::ROUND | Topics::ORDER | Topics::RULES | Topics::LEAD;
        let results = Topics::TRUMP | Topics::SPARE | Topics::WIN | Topics::SCORE;
        let name = run.label.bare_name()?;
        let is_new = match name {
            "" => run.label.topics.intersects(Topics::ROLE),
            _ => self.rows.iter().all(|row| row.label.name != name),
        };
        let has_room = self.rows.len() < Seat::MAX && self.tricks.is_empty();
        run.label.name = name;
        self.rows.push(run);
        (is_new
            && has_room
            && run.hands == 1
            && !run.is_sentence
            && !run.label.topics.intersects(things | results))
        .then_some(())
    }

    /// Whether it is a whole record, and `line` is too unlike each of its own to be of the same deal.
    fn is_followed_by_record(&self, line: &[Word]) -> bool {
        if self.cards.len() != RECORD_LINES * Deck::LINE || line.len() != Deck::LINE {
            return false;
        }
        let mut shared = [0; RECORD_LINES];
        for (place, card) in self.cards.iter().enumerate() {
            shared[place / Deck::LINE] +=
                line.iter().filter(|word| word.spelling == card.spelling).count();
        }
        shared.iter().all(|&count| count * 3 <= Deck::LINE * 2)
    }
}
