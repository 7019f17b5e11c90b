//! Tells cards from prose, a line at a time.
//!
//! A *run* is a row of cards with no word between them. On a line with other words, only a run
//! of four or more counts.

use super::assembler::Assembler;
use super::token::{Kind, Span, Token};
use super::window::RunStart;
use super::{Found, LINE_OF_CARDS};
use crate::games::Seat;

const SHORTEST_RUN_IN_PROSE: usize = 4;
/// A `#` ends the input only after most of a deck; before that it is a heading or a comment.
const MOST_OF_A_DECK: usize = 40;

#[derive(Default)]
pub struct Sifter {
    assembler: Assembler,
    line: Line,
    /// The tokens of the present run that have not been passed on.
    run: Vec<Token>,
    cards_in_run: usize,
    /// Whether the run's start has been passed on.
    is_counting: bool,
    /// The player who heads the next run. A line that lists several heads nothing.
    player: Option<u8>,
    /// How many more cards, each alone on its line, may still be part of the prose before them.
    lone_words_allowed: usize,
    cards_since_end: usize,
    has_seen_text: bool,
}

#[derive(Default)]
struct Line {
    has_prose: bool,
    /// Whether prose came before the present run.
    is_run_in_prose: bool,
    /// Whether a colon came just before the present run.
    is_run_labelled: bool,
    previous: Option<Kind>,
    /// A `#` that has been alone on the line so far.
    lone_hash: Option<Span>,
    /// Whether it has named a player since its last run.
    has_player: bool,
}

impl Sifter {
    pub const fn has_seen_text(&self) -> bool {
        self.has_seen_text
    }

    /// The game, once a deck has told it.
    #[cfg(feature = "full")]
    pub const fn game(&self) -> Option<crate::games::GameKind> {
        self.assembler.game
    }

    /// Whether no deck or record has begun.
    #[cfg(feature = "full")]
    pub const fn is_idle(&self) -> bool {
        !self.assembler.is_open() && self.player.is_none()
    }

    /// Accounts for a deck that was read some other way.
    #[cfg(feature = "full")]
    pub const fn note_deck(&mut self, game: crate::games::GameKind) {
        (self.cards_since_end, self.lone_words_allowed) = (MOST_OF_A_DECK, 0);
        self.assembler.game = Some(game);
    }

    pub fn push(&mut self, token: Token, sink: &mut dyn FnMut(Found)) {
        let lone_hash = self.line.lone_hash.take();
        match token.kind {
            Kind::Card(_) => self.card(token, sink),
            Kind::Number | Kind::Stray => self.suspect(token),
            Kind::Word => self.word(token, sink),
            Kind::Player(player) => {
                self.prose(token.kind, sink);
                self.player = Some(player).filter(|_| !self.line.has_player);
                self.line.has_player = true;
            }
            Kind::Stop => {}
            Kind::Colon => {
                self.run.pop_if(|last| !matches!(last.kind, Kind::Card(_)));
                self.end_run(token.kind, sink);
                self.line.is_run_labelled = true;
            }
            Kind::Hash => {
                let follows_card = matches!(self.line.previous, Some(Kind::Card(_)));
                if self.prose(token.kind, sink) && follows_card {
                    self.end_input(token.span, sink);
                }
                self.line.lone_hash = self.line.previous.is_none().then_some(token.span);
            }
            Kind::LineEnd => {
                self.end_run(token.kind, sink);
                if let Some(hash) = lone_hash {
                    self.end_input(hash, sink);
                }
                self.line = Line::default();
                return;
            }
        }
        self.has_seen_text |= token.kind != Kind::Hash;
        self.line.previous = Some(token.kind);
    }

    pub fn finish(&mut self, sink: &mut dyn FnMut(Found)) {
        self.assembler.close(None, sink);
    }

    fn card(&mut self, token: Token, sink: &mut dyn FnMut(Found)) {
        if self.cards_in_run == 0 {
            self.line.is_run_in_prose = self.line.has_prose;
        }
        // In "such as TS QC…" the first card is an English word.
        if self.cards_in_run == 1
            && self.line.is_run_in_prose
            && !token.word.has_lower_case()
            && self.run.last().is_some_and(|first| first.word.could_be_english())
        {
            self.run.clear();
            self.cards_in_run = 0;
        }
        // Two cards stay behind, for the same test at the run's other end.
        if self.cards_in_run >= LINE_OF_CARDS && self.run.len() > LINE_OF_CARDS {
            self.pass_on(self.run.len() - 2, false, sink);
        }
        self.run.push(token);
        self.cards_in_run = self.cards_in_run.saturating_add(1);
    }

    /// Keeps one suspect between cards, in case the deck turns out short.
    fn suspect(&mut self, token: Token) {
        self.line.has_prose |= token.word.glyphs().iter().all(u8::is_ascii_alphabetic);
        if self.run.last().is_none_or(|last| matches!(last.kind, Kind::Card(_))) {
            self.run.push(token);
        } else if self.cards_in_run == 0 {
            self.run[0] = token;
        }
    }

    fn word(&mut self, token: Token, sink: &mut dyn FnMut(Found)) {
        let could_be_typo = matches!(token.word.glyphs().len(), 1..=3);
        let is_among_first_cards = !self.line.has_prose
            && (1..SHORTEST_RUN_IN_PROSE).contains(&self.cards_in_run)
            && self.run.iter().any(|earlier| !earlier.word.could_be_english());
        if let [.., before, last] = &self.run[..]
            && matches!((before.kind, last.kind), (Kind::Card(_), Kind::Card(_)))
            && last.word.could_be_english()
            && !before.word.has_lower_case()
        {
            self.run.pop();
            self.cards_in_run -= 1;
        } else if could_be_typo && self.cards_in_run > 0 {
            self.suspect(token);
            if is_among_first_cards {
                return;
            }
        }
        self.prose(token.kind, sink);
    }

    /// Ends the run at a sign of prose, and tells whether it counted.
    fn prose(&mut self, kind: Kind, sink: &mut dyn FnMut(Found)) -> bool {
        let counted = self.end_run(kind, sink);
        self.line.has_prose = true;
        self.lone_words_allowed = SHORTEST_RUN_IN_PROSE - 1;
        counted
    }

    fn end_run(&mut self, ender: Kind, sink: &mut dyn FnMut(Found)) -> bool {
        let is_last = matches!(ender, Kind::LineEnd | Kind::Hash);
        let is_bare = !self.line.has_prose && (ender == Kind::LineEnd || self.assembler.is_open());
        // "Trump: 6C 3C" and "4B 5A</pre>" are too short for a line with words, but finish a deck.
        let is_leftover = (self.line.is_run_labelled || !self.line.is_run_in_prose)
            && self.cards_in_run == 2
            && self.assembler.lacks_just(self.cards_in_run);
        let counts =
            self.cards_in_run >= SHORTEST_RUN_IN_PROSE || is_last && is_bare || is_leftover;
        if counts {
            let is_one_trick = self.cards_in_run <= Seat::MAX;
            let is_in_sentence = self.line.is_run_in_prose
                && self.cards_in_run < LINE_OF_CARDS
                && (ender == Kind::Word || self.line.previous == Some(Kind::Stop) || is_one_trick);
            // A line of an article may be just `AC`, or `sa[5];`.
            let is_lone_word = self.cards_in_run == 1 && self.lone_words_allowed > 0;
            self.pass_on(self.run.len(), is_in_sentence || is_lone_word, sink);
            self.assembler.end_run(sink);
            self.line.has_player = false;
            if self.cards_in_run > 0 && !self.assembler.is_open() {
                self.lone_words_allowed = 0;
            }
        }
        self.run.clear();
        (self.cards_in_run, self.is_counting, self.line.is_run_labelled) = (0, false, false);
        counts
    }

    fn pass_on(&mut self, count: usize, may_be_prose: bool, sink: &mut dyn FnMut(Found)) {
        for token in self.run.drain(..count) {
            let Kind::Card(spelling) = token.kind else {
                self.assembler.suspect(token);
                continue;
            };
            let start = (!self.is_counting).then_some(RunStart { player: self.player.take() });
            self.is_counting = true;
            self.lone_words_allowed = self.lone_words_allowed.saturating_sub(1);
            self.cards_since_end = MOST_OF_A_DECK.min(self.cards_since_end + 1);
            self.assembler.card(spelling, token, start, may_be_prose, sink);
        }
    }

    fn end_input(&mut self, hash: Span, sink: &mut dyn FnMut(Found)) {
        if self.cards_since_end == MOST_OF_A_DECK {
            self.cards_since_end = 0;
            self.assembler.close(Some(hash), sink);
            sink(Found::End);
        }
    }
}
