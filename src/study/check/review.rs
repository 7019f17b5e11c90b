//! Reviews a program's answer to some decks: its lines of scores, and any print of its cards.

use super::marking::{self, Marks};
use super::played::{Context, Print};
use super::scores::Answer;
use super::suspects::Inquiry;
use super::{Check, Evidence, Finding, Texts, not_output};
use crate::format::read::Found;
use crate::games::{Setup, Variant};

/// All that is known of an answer.
pub(super) struct Review<'a> {
    pub game: Variant,
    pub decks: &'a [Found],
    /// How many decks follow the `#`.
    pub unread: usize,
    pub answer: Answer,
    pub marks: Marks,
    pub inquiry: Inquiry,
    pub suspects: Vec<Evidence>,
    pub print: Print,
    /// Whether the print was given as one, and not just found in the output.
    pub has_own_print: bool,
    /// What the output says of a crash.
    pub crash: Option<Finding>,
}

impl<'a> Review<'a> {
    /// Reviews the answer to some `decks` of a game.
    pub fn new(game: Variant, decks: &'a [Found], unread: usize, mut texts: Texts) -> Self {
        let has_own_print = !texts.played.trim().is_empty();
        // Both go to standard output, so either text may hold both.
        if texts.output.trim().is_empty() {
            texts.output = std::mem::take(&mut texts.played);
        }
        let due: Vec<_> = decks.iter().map(|found| marking::due(game, &found.setup())).collect();
        let (mut answer, mut marks) = (Answer::read(texts.output, game, &due), Marks::new(game));
        for (deck, row) in answer.rows.iter().enumerate() {
            marks.mark(row, decks.get(deck).map(Found::setup).as_ref());
        }
        // A deck alone does not say how a random game went.
        answer.is_sure &= !game.is_played_at_random() || marks.wrong.is_empty();
        let is_mixed = texts.played.trim().is_empty();
        let score_lines: Vec<_> =
            answer.rows.iter().map(|row| row.line).filter(|_| is_mixed).collect();
        let wrong = if answer.is_sure { &marks.wrong[..] } else { &[] };
        let context =
            Context { game, decks, score_lines: &score_lines, wrong, is_given: has_own_print };
        let print = match is_mixed {
            _ if game.is_played_at_random() => Print::default(),
            true => Print::read(texts.output, &context),
            false => Print::read(texts.played, &context),
        };
        let (inquiry, suspects, crash) =
            (Inquiry::new(game), Vec::new(), not_output::crash(texts.output));
        let mut review = Self {
            game,
            decks,
            unread,
            answer,
            marks,
            inquiry,
            suspects,
            print,
            has_own_print,
            crash,
        };
        review.look_for_cause();
        review
    }

    fn look_for_cause(&mut self) {
        self.drop_fits_that_misplay();
        if !self.marks.fits().is_empty() && self.marks.are_fits_sure() {
            // Lines that a known mistake gives are scores, whatever they look like.
            self.answer.is_sure = true;
            return;
        }
        for miss in &self.marks.sample {
            let deck = miss.excerpt.deck;
            self.inquiry.search(deck, self.game, &self.decks[deck].setup(), &miss.numbers);
        }
        self.suspects = self.open_suspects();
        self.answer.is_sure |= self.suspects.first().is_some_and(Evidence::is_exact);
    }

    /// The hands of one deck of the input.
    pub fn setup(&self, index: usize) -> Option<Setup> {
        self.decks.get(index).map(Found::setup)
    }

    pub fn finish(self) -> Check {
        if self.is_unconfirmed() {
            return self.unconfirmed().into();
        }
        let count = self.marks.fits().len().max(self.suspects.len()).max(1);
        let examples: Vec<_> = (0..count).map_while(|finding| self.example(finding)).collect();
        Check { diagnosis: self.diagnosis(&examples), examples }
    }
}
