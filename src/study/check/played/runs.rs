//! Finds the play among the cards of a debug print, which may also show hands and winning cards.
//!
//! A column is the place of some cards in one print statement. The play is the columns that go
//! through the pack once between them. Only the deal is looked at, and never the right play.

use std::collections::HashMap;
use std::ops::Range;

use crate::cards::{Card, CardSet};
use crate::format::read::lexer::{self, Kind, Line, Token};
use crate::games::{Setup, Trump, Variant};

/// A card as it is printed.
#[derive(Clone, Debug)]
pub struct Mention {
    /// The card, or else what stands in its place, such as `1H`.
    pub card: Result<Card, Box<str>>,
    /// The index of its run.
    pub run: usize,
}

/// Cards with only punctuation between them.
pub struct Run {
    pub line: usize,
    /// Where its cards are among all the mentions.
    pub cards: Range<usize>,
    pub column: usize,
    /// Whether words or numbers come before it.
    pub has_label: bool,
}

/// All the cards of a print.
#[derive(Default)]
pub struct Runs {
    pub mentions: Vec<Mention>,
    pub runs: Vec<Run>,
    /// The lines that name a trump, and the suit of each.
    pub trumps: Vec<(usize, Trump)>,
    columns: usize,
}

/// The card that a token is or is meant to be. A program may print a rank as its face value.
fn card(line: &Line, token: &Token, game: Variant) -> Option<Result<Card, Box<str>>> {
    let text = line.text_of(token);
    if let Kind::Card(spelling) = token.kind
        && let Some(card) = spelling.card(game)
    {
        return Some(Ok(card));
    }
    let (value, suit) = text.split_at_checked(text.len().checked_sub(1)?).unwrap_or_default();
    match (value.parse::<u8>().ok().zip("CDHS".find(suit)), token.is_card()) {
        (Some((value @ 2..=14, suit)), _) => Some(Ok(Card::new(value - 2, suit as u8))),
        (Some(_), _) | (_, true) => Some(Err(line.quote(std::slice::from_ref(token)).into())),
        _ => None,
    }
}

/// The suit of a line such as `trump is C`.
fn trump(line: &Line) -> Option<Trump> {
    let words: Vec<_> = line.tokens.iter().filter(|token| !token.is_mark()).collect();
    let [first, .., last] = words[..] else { return None };
    let name = line.text_of(first).to_lowercase();
    let is_named = ["trump", "将牌", "主牌"].iter().any(|word| name.starts_with(word));
    match last.kind {
        _ if !is_named || words.len() > 4 => None,
        Kind::Suit(suit) => Some(Trump(Some(suit))),
        _ => line.text_of(last).parse().ok(),
    }
}

impl Runs {
    pub fn read(text: &str, game: Variant) -> Self {
        let (mut all, mut columns) = (Self::default(), HashMap::new());
        for line in lexer::lines(text.as_bytes(), Default::default()) {
            let number = line.start.line as usize;
            all.trumps.extend(trump(&line).map(|trump| (number, trump)));
            let solid = line.tokens.iter().filter(|token| !token.is_mark());
            let tokens: Vec<_> = solid.map(|token| (token, card(&line, token, game))).collect();
            let mut label = None;
            for (index, part) in
                tokens.chunk_by(|one, next| one.1.is_some() == next.1.is_some()).enumerate()
            {
                let mut cards: Vec<_> = part.iter().filter_map(|(_, card)| card.clone()).collect();
                if cards.is_empty() {
                    let letters = part.iter().flat_map(|(token, _)| line.text_of(token).chars());
                    label = Some(letters.filter(|it| !it.is_ascii_digit()).collect::<String>());
                    continue;
                }
                // A trick may be followed by the card that takes it.
                if cards.len() == game.seats() + 1
                    && cards[..game.seats()].contains(&cards[game.seats()])
                {
                    cards.pop();
                }
                let (start, run, has_label) = (all.mentions.len(), all.runs.len(), label.is_some());
                let fresh = columns.len();
                let column = *columns.entry((index, label.take(), cards.len())).or_insert(fresh);
                all.mentions.extend(cards.into_iter().map(|card| Mention { card, run }));
                all.runs.push(Run {
                    line: number,
                    cards: start..all.mentions.len(),
                    column,
                    has_label,
                });
            }
        }
        Self { columns: columns.len(), ..all }
    }

    /// The cards of a run that are cards.
    pub fn cards(&self, run: &Run) -> impl Iterator<Item = Card> {
        self.mentions[run.cards.clone()].iter().filter_map(|it| it.card.clone().ok())
    }

    /// The mentions that are plays, given the first deck that the print is about.
    pub fn plays(&self, first: &Setup, seats: usize) -> Vec<&Mention> {
        // Each column's first run, and its cards until one comes again.
        let mut passes = vec![(None, Vec::new(), false); self.columns];
        for run in &self.runs {
            let (opening, cards, is_over) = &mut passes[run.column];
            opening.get_or_insert(run);
            for card in self.cards(run) {
                *is_over |= cards.contains(&card);
                cards.extend((!*is_over).then_some(card));
            }
        }
        let mut columns: Vec<_> = (0..self.columns).rev().collect();
        columns.sort_by_key(|&column| std::cmp::Reverse(passes[column].1.len()));
        let (mut is_play, mut played) = (vec![false; self.columns], CardSet::EMPTY);
        for column in columns {
            let (Some(opening), cards, _) = &passes[column] else { continue };
            let start = &cards[..cards.len().min(seats)];
            let is_new = (CardSet::from(start) & played).len() * 2 < start.len();
            if is_new && !is_of_deal(first, seats, opening.cards.len(), cards) {
                is_play[column] = true;
                played |= cards[..].into();
            }
        }
        self.mentions.iter().filter(|mention| is_play[self.runs[mention.run].column]).collect()
    }
}

/// Whether a column, with `len` cards to a run, only repeats the deck or shows what is in a hand.
fn is_of_deal(setup: &Setup, seats: usize, len: usize, cards: &[Card]) -> bool {
    let opening = &cards[..len.min(cards.len())];
    let holder = |&card| setup.hands.all().contains(card).then(|| setup.hands.holder(card));
    let is_hand =
        opening.len() > 1 && opening.iter().all(|card| holder(card) == holder(&opening[0]));
    let place = |card| setup.order().iter().position(|other| other == card);
    let is_in_deck_order = setup.deck.is_some()
        && cards.len() > seats
        && cards[..cards.len().min(setup.hands.size())].iter().is_sorted_by_key(place);
    let is_uneven = len > seats && (len == setup.hands.size() || !len.is_multiple_of(seats));
    is_hand || is_in_deck_order || is_uneven || (len < seats && holder(&cards[0]).is_none())
}
