//! A stretch of the input, sorted into fields, prose and runs of cards.

use std::ops::Range;

use super::field::{self, Field, Style, is_letter};
use super::lexer::{self, Kind, Line, Place, Spelling, Token};
use super::{Mention, remarks, settings, table};
use crate::Span;
use crate::cards::{CardSet, Deck};
use crate::games::{Seat, Variant};

/// What a line is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It is empty, or a Markdown fence.
    Blank,
    /// It has only punctuation.
    Rule,
    /// It has words or numbers, and no cards.
    Prose,
    Field,
    /// It has cards.
    Row,
    /// It is a lone `#`.
    End,
}

/// Cards with nothing but punctuation between them.
#[derive(Clone, Debug, Default)]
pub struct Run {
    /// The index of its line.
    pub line: usize,
    /// Its cards, as indexes of [`Text::slots`].
    pub slots: Range<usize>,
    /// The text since the run before it on its line, and up to the next one.
    before: Range<usize>,
    after: Range<usize>,
    /// The head of its column and the index of that line, if it is a cell of a table.
    pub head: Option<(String, usize)>,
    /// The number of the trick that its line, or a heading above it, names.
    pub trick: Option<u32>,
    /// Whether its line is a `Trick` field: a number and then one run of cards.
    pub is_trick_field: bool,
    /// Whether it seems to be only mentioned in a sentence.
    pub is_remark: bool,
    /// Whether a `#` that ends the input stands between it and the run before.
    pub follows_end: bool,
}

/// The place of one card.
#[derive(Clone, Copy, Debug)]
pub struct Slot {
    pub spelling: Spelling,
    pub run: usize,
    token: usize,
}

/// Some lines, and what is on them.
pub struct Text<'t> {
    pub lines: Vec<Line<'t>>,
    pub roles: Vec<Role>,
    pub fields: Vec<Field>,
    pub runs: Vec<Run>,
    pub slots: Vec<Slot>,
}

impl<'t> Text<'t> {
    /// Sorts some bytes that stand at `start`.
    pub fn new(bytes: &'t [u8], start: Place) -> Self {
        let lines: Vec<_> = lexer::lines(bytes, start).collect();
        let (mut roles, mut fields) = (Vec::new(), Vec::new());
        for (index, line) in lines.iter().enumerate() {
            let own = field::read(line, index);
            roles.push(if own.is_empty() { role(line) } else { Role::Field });
            fields.extend(own.iter().flat_map(settings::implied).collect::<Vec<_>>());
            fields.extend(own);
        }
        let mut text = Self { lines, roles, fields, runs: Vec::new(), slots: Vec::new() };
        text.drop_assignments();
        text.find_runs();
        remarks::mark(&mut text);
        text
    }

    /// Takes `trump = 'S'` for a line of a program, unless it touches the cards.
    fn drop_assignments(&mut self) {
        let (mut start, mut fields) = (0, &mut self.fields[..]);
        for group in self.roles.chunk_by(|one, next| one == next) {
            let end = start + group.len();
            let is_row = |line: usize| self.roles.get(line) == Some(&Role::Row);
            let own = fields.split_off_mut(..fields.partition_point(|field| field.line < end));
            for field in own.unwrap_or_default() {
                field.touches_cards = is_row(start.wrapping_sub(1)) || is_row(end);
            }
            start = end;
        }
        self.fields.retain(|field| {
            let is_kept = field.style != Style::Equals || field.touches_cards;
            self.roles[field.line] = if is_kept { Role::Field } else { Role::Prose };
            is_kept
        });
    }

    fn find_runs(&mut self) {
        let (mut heading, mut is_heading_used, mut heads, mut has_ended) =
            (None, false, None, false);
        for index in 0..self.lines.len() {
            let numbered = field::trick_number(&self.lines[index]);
            let number = numbered.map(|(number, _)| number);
            match self.roles[index] {
                Role::Prose => {
                    heads = Some(index);
                    if numbered.is_some_and(|(_, rest)| !rest.contains(is_letter)) {
                        (heading, is_heading_used) = (number, false);
                    }
                }
                Role::Blank if is_heading_used => heading = None,
                Role::End => (has_ended, heading) = (true, None),
                Role::Field => heads = None,
                Role::Row => {
                    let (first, rest) = (self.runs.len(), numbered.map(|(_, rest)| rest.len()));
                    if !self.add_runs(index, heads) {
                        heads = None;
                    }
                    // A title such as `Round 1` over a deck counts games.
                    let longest =
                        if self.lines[index].has_words() { Deck::LINE - 1 } else { Seat::MAX + 1 };
                    if self.runs[first].slots.len() > longest {
                        heading = None;
                    }
                    let (line, before) = (&self.lines[index].text, self.runs[first].before.end);
                    let label = rest.and_then(|rest| line.get(line.len() - rest..before));
                    let is_field = label.is_some_and(|it| !it.contains(is_letter))
                        && self.runs.len() == first + 1;
                    let row = heads
                        .and_then(|heads| table::trick_of(&self.lines[index], &self.lines[heads]));
                    for run in &mut self.runs[first..] {
                        (run.trick, run.is_trick_field) = (number.or(row).or(heading), is_field);
                    }
                    self.runs[first].follows_end = has_ended;
                    (has_ended, is_heading_used) = (self.ends_input(index), true);
                }
                _ => {}
            }
        }
    }

    /// Adds the runs of a line, and tells whether they stand under `heads`.
    fn add_runs(&mut self, index: usize, heads: Option<usize>) -> bool {
        let line = &self.lines[index];
        let names = heads.and_then(|heads| table::heads_of(line, &self.lines[heads]));
        let (first, mut is_open, mut end) = (self.runs.len(), false, 0);
        for (at, token) in line.tokens.iter().enumerate() {
            let Kind::Card(spelling) = token.kind else {
                is_open &= token.is_mark() || matches!(line.text_of(token), "and" | "和");
                continue;
            };
            if !is_open || names.is_some() {
                let (before, start) = (end..token.text.start, self.slots.len());
                if let Some(last) = self.runs[first..].last_mut() {
                    last.after = before.clone();
                }
                let head = names.as_ref().map(|names| names[self.runs.len() - first].into());
                let (slots, head) = (start..start, head.zip(heads));
                self.runs.push(Run { line: index, slots, before, head, ..Run::default() });
            }
            let run = self.runs.len() - 1;
            self.slots.push(Slot { spelling, run, token: at });
            (is_open, end) = (true, token.text.end);
            (self.runs[run].slots.end, self.runs[run].after) =
                (self.slots.len(), end..line.text.len());
        }
        names.is_some()
    }

    /// Whether a line is a lone `#`, or has one straight after its last card.
    pub fn ends_input(&self, line: usize) -> bool {
        match &self.lines[line].tokens[..] {
            [.., card, last] => {
                card.is_card() && last.kind == Kind::Mark('#') && self.roles[line] == Role::Row
            }
            _ => self.roles[line] == Role::End,
        }
    }

    /// What stands before a run on its line, or else over its column.
    pub fn before(&self, run: usize) -> &str {
        let Run { line, before, head, .. } = &self.runs[run];
        head.as_ref().map_or(&self.lines[*line].text[before.clone()], |head| &head.0)
    }

    /// What stands after a run on its line.
    pub fn after(&self, run: usize) -> &str {
        &self.lines[self.runs[run].line].text[self.runs[run].after.clone()]
    }

    /// Whether a run is the first of its line.
    pub fn starts_line(&self, run: usize) -> bool {
        run == 0 || self.runs[run - 1].line != self.runs[run].line
    }

    /// Whether a line parts paragraphs.
    pub fn is_gap(&self, line: usize) -> bool {
        matches!(self.roles[line], Role::Blank | Role::End)
    }

    /// The run that a card is in.
    pub fn run_of(&self, slot: usize) -> &Run {
        &self.runs[self.slots[slot].run]
    }

    /// The cards on a line.
    pub fn slots_on(&self, line: usize) -> Range<usize> {
        let first = |line| self.slots.partition_point(|slot| self.runs[slot.run].line < line);
        first(line)..first(line + 1)
    }

    /// The index of the line that a card is on.
    pub fn line_of(&self, slot: usize) -> usize {
        self.runs[self.slots[slot].run].line
    }

    pub fn token(&self, slot: usize) -> &Token {
        &self.lines[self.line_of(slot)].tokens[self.slots[slot].token]
    }

    /// All that stands between two cards, a line at a time.
    pub fn between(&self, one: usize, next: usize) -> impl Iterator<Item = &str> {
        let (first, last) = (self.line_of(one), self.line_of(next));
        (first..=last).map(move |line| {
            let text = &self.lines[line].text;
            let start = if line == first { self.token(one).text.end } else { 0 };
            &text[start..if line == last { self.token(next).text.start } else { text.len() }]
        })
    }

    /// The nearest line above `line` that has more than punctuation.
    pub fn line_above(&self, line: usize) -> Option<usize> {
        (0..line).rfind(|&line| !matches!(self.roles[line], Role::Blank | Role::Rule))
    }

    /// A card of a game, with its place.
    pub fn mention(&self, slot: usize, game: Variant) -> Mention {
        let span = self.lines[self.line_of(slot)].span(std::slice::from_ref(self.token(slot)));
        Mention { card: self.slots[slot].spelling.card(game), span, slot }
    }

    /// Those of some slots that are cards of a game.
    pub fn cards(&self, slots: impl IntoIterator<Item = usize>, game: Variant) -> CardSet {
        slots.into_iter().filter_map(|slot| self.slots[slot].spelling.card(game)).collect()
    }

    /// The fields on some lines.
    pub fn fields_in(&self, lines: Range<usize>) -> &[Field] {
        let index = |line| self.fields.partition_point(|field| field.line < line);
        &self.fields[index(lines.start)..index(lines.end.max(lines.start))]
    }

    /// The whole of a line.
    pub fn span(&self, line: usize) -> Span {
        self.lines[line].span(&self.lines[line].tokens)
    }

    /// What was written at a place.
    pub fn quote(&self, span: Span) -> String {
        let line = &self.lines[(span.line - self.lines[0].start.line) as usize];
        let index = |column| line.tokens.partition_point(|token| token.columns.start < column);
        line.quote(&line.tokens[index(span.column)..index(span.column + span.length)])
    }
}

fn role(line: &Line) -> Role {
    match &line.tokens[..] {
        _ if line.has_cards() => Role::Row,
        [] => Role::Blank,
        _ if line.text.trim_start().starts_with("```") => Role::Blank,
        [hash] if hash.kind == Kind::Mark('#') => Role::End,
        tokens if tokens.iter().all(Token::is_mark) => Role::Rule,
        _ => Role::Prose,
    }
}
