//! Reviews a program's answer to some decks: its lines of scores, and any print of its cards.

use super::marking::{self, Marks, SAMPLE};
use super::output::{Answer, Output};
use super::print::Print;
use super::suspects::Inquiry;
use super::{Check, Evidence, Texts};
use crate::Error;
use crate::cards::Deck;
use crate::format::read::Found;
use crate::format::read::lines::{Kind, Lexer, Line};
use crate::games::{Setup, Variant};

const SLICE_BYTES: usize = 1 << 14;

/// All that is known of an answer.
#[derive(Default)]
pub(super) struct Review {
    pub game: Variant,
    pub decks: Vec<Found>,
    /// How many decks follow the `#`.
    pub unread: usize,
    pub answer: Answer,
    pub marks: Marks,
    pub inquiry: Inquiry,
    pub suspects: Vec<Evidence>,
    pub print: Print,
    /// Whether the print was given as one, and not just found in the output.
    pub has_own_print: bool,
}

/// A place in a text that is read a few lines at a time.
#[derive(Default)]
pub(super) struct Lines {
    lexer: Lexer,
    at: usize,
}

impl Lines {
    /// Gives `visit` the next slice of `text`, and tells how long that was.
    pub fn read(&mut self, text: &str, mut visit: impl FnMut(&Line)) -> usize {
        let start = self.at;
        while self.at < start + SLICE_BYTES
            && let Some((line, len)) = self.lexer.next_line(&text.as_bytes()[self.at..], true)
        {
            visit(&line);
            self.at += len;
        }
        self.at - start
    }
}

/// Whether the cards at the start of a text are mostly those of a game that is played at random.
pub fn is_printed_game(text: &str) -> bool {
    let (mut own, mut others) = (0, 0);
    Lines::default().read(text, |line| {
        for token in line.tokens {
            let Kind::Card(spelling) = token.kind else { continue };
            let is_in = |is_random| {
                Variant::ALL.into_iter().any(|game| {
                    game.is_played_at_random() == is_random && spelling.card(game).is_some()
                })
            };
            own += usize::from(is_in(true) && !is_in(false));
            others += usize::from(is_in(false) && !is_in(true));
        }
    });
    own >= Deck::LINE && own > others
}

impl Review {
    pub fn new(decks: Vec<Found>, unread: usize, mut texts: Texts) -> Result<Self, Error> {
        let game = decks.first().ok_or(Error::no_deck(None))?.game;
        let has_own_print = !texts.played.trim().is_empty();
        // Both go to standard output, so either text may hold both.
        if texts.output.trim().is_empty() {
            texts.output = std::mem::take(&mut texts.played);
        }
        let (marks, inquiry) = (Marks::new(game), Inquiry::new(game));
        let mut it = Self { game, decks, unread, has_own_print, marks, inquiry, ..Self::default() };
        let (mut lines, mut output) = (Lines::default(), Output::default());
        while lines.read(texts.output, |line| output.push(game, line)) > 0 {}
        let due = it.decks.iter().take(SAMPLE).map(|found| marking::due(game, &found.setup()));
        it.answer = output.answer(game, it.decks.len(), &due.collect::<Vec<_>>());
        for (deck, row) in it.answer.rows.iter().enumerate() {
            it.marks.mark(row, it.decks.get(deck).map(Found::setup).as_ref());
        }
        if !game.is_played_at_random() {
            let print = if texts.played.trim().is_empty() { texts.output } else { texts.played };
            let mut lines = Lines::default();
            while lines.read(print, |line| it.print.mentions.push(game, line)) > 0 {}
            while it.print.advance(game, &|index| it.decks.get(index).map(Found::setup)) {}
        }
        it.drop_fits_that_misplay();
        if it.marks.fits().is_empty() || !it.marks.are_fits_sure() {
            for miss in &it.marks.sample {
                let deck = miss.excerpt.deck;
                it.inquiry.search(deck, game, &it.decks[deck].setup(), &miss.numbers);
            }
        }
        it.suspects = it.open_suspects();
        Ok(it)
    }

    /// The hands of one deck of the input.
    pub fn setup(&self, index: usize) -> Option<Setup> {
        self.decks.get(index).map(Found::setup)
    }

    pub fn finish(self) -> Check {
        let count = self.marks.fits().len().max(self.suspects.len()).max(1);
        let examples: Vec<_> = (0..count).map_while(|finding| self.example(finding)).collect();
        Check { diagnosis: self.diagnosis(&examples), examples }
    }
}
