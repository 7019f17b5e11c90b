use std::sync::OnceLock;

use super::super::Spelling;
use super::super::glyph::{Class, classify};
use crate::cards::{Card, CardSet};
use crate::games::GameKind;

/// Something that may stand in a tidy deck.
#[derive(Clone, Copy)]
pub enum Piece {
    Card(Card),
    Blank,
    LineEnd,
}

/// What a byte makes of those before it.
#[derive(Clone, Copy)]
enum Step {
    Nothing,
    Done(Piece),
    /// The start of a piece, which this node of the trie continues.
    More(u8),
}

/// The spellings of one game's pieces, as tables.
///
/// They are filled by asking the general reader's own functions, so they add no spelling.
pub struct Lexicon {
    /// The whole pack.
    pub cards: CardSet,
    trie: Vec<[Step; 256]>,
    pairs: Box<[Card; 1 << 16]>,
}

/// A card of neither pack.
const NO_CARD: Card = Card::from_index(63);
/// Follows a suit symbol to make it an emoji.
const EMOJI: &str = "\u{FE0F}";

impl Lexicon {
    /// A game's lexicon, built when it is first needed.
    #[inline(always)]
    pub fn of(game: GameKind) -> &'static Self {
        static LEXICONS: [OnceLock<Lexicon>; 2] = [const { OnceLock::new() }; 2];
        LEXICONS[game as usize].get_or_init(|| Self::new(game))
    }

    /// The piece of `text` that starts `at`, which moves past it.
    #[inline(always)]
    pub fn next(&self, text: &[u8], at: &mut usize) -> Option<Piece> {
        if let Some(&[first, second]) = text.get(*at..*at + 2)
            && let card = self.short_card([first, second])
            && card != NO_CARD
        {
            *at += 2;
            return Some(Piece::Card(card));
        }
        let mut node = 0;
        loop {
            let step = self.trie[node][usize::from(*text.get(*at)?)];
            *at += 1;
            match step {
                Step::Nothing => return None,
                Step::Done(piece) => return Some(piece),
                Step::More(next) => node = next.into(),
            }
        }
    }

    /// The card that two bytes spell, or else one that is in no pack.
    #[inline(always)]
    pub fn short_card(&self, pair: [u8; 2]) -> Card {
        self.pairs[usize::from(u16::from_le_bytes(pair))]
    }

    fn new(game: GameKind) -> Self {
        let mut lexicon = Self {
            cards: game.pack().cards(),
            trie: vec![[Step::Nothing; 256]],
            pairs: Box::new([NO_CARD; 1 << 16]),
        };
        lexicon.insert(b"\n", Piece::LineEnd);
        lexicon.insert(b"\r\n", Piece::LineEnd);
        let mut glyphs = Vec::new();
        // The lexer reads a backslash and a backquote by what follows them.
        let usual = ('\0'..'\u{100}').chain('\u{2000}'..'\u{3020}').chain("\u{FE0F}，；".chars());
        for character in usual.filter(|character| !['\\', '`'].contains(character)) {
            match classify(character.into()) {
                Class::Glyph(glyph) => glyphs.push((character, glyph)),
                Class::Separator | Class::Invisible => {
                    lexicon.insert(character.to_string().as_bytes(), Piece::Blank);
                }
                _ => {}
            }
        }
        lexicon.insert_cards(game, &glyphs);
        lexicon
    }

    /// Tries every glyph and every two-digit value beside every glyph, both ways round.
    fn insert_cards(&mut self, game: GameKind, glyphs: &[(char, u8)]) {
        let singles = || glyphs.iter().map(|&(text, glyph)| (text.to_string(), vec![glyph]));
        let values = (10..=20).map(|value: u8| (value.to_string(), value.to_string().into_bytes()));
        let parts: Vec<_> = singles().chain(values).collect();
        let mut word = Vec::new();
        for (first, first_glyphs) in &parts {
            for (second, second_glyphs) in &parts {
                word.clone_from(first_glyphs);
                word.extend(second_glyphs);
                let whole = Spelling::read(&word).filter(|&(_, len)| len == word.len());
                let Some(card) = whole.and_then(|(spelling, _)| spelling.card(game)) else {
                    continue;
                };
                self.insert([first, "", second].concat().as_bytes(), Piece::Card(card));
                if !first.is_ascii() {
                    self.insert([first, EMOJI, second].concat().as_bytes(), Piece::Card(card));
                }
            }
        }
    }

    /// Adds a spelling. None is the start of another, and they need under 200 nodes.
    fn insert(&mut self, spelling: &[u8], piece: Piece) {
        if let (&[first, second], Piece::Card(card)) = (spelling, piece) {
            self.pairs[usize::from(u16::from_le_bytes([first, second]))] = card;
        }
        let Some((&last, start)) = spelling.split_last() else { return };
        let mut node = 0;
        for byte in start.iter().copied().map(usize::from) {
            node = match self.trie[node][byte] {
                Step::More(next) => next.into(),
                _ => {
                    let next = self.trie.len();
                    self.trie[node][byte] = Step::More(next.try_into().expect("too many nodes"));
                    self.trie.push([Step::Nothing; 256]);
                    next
                }
            };
        }
        self.trie[node][usize::from(last)] = Step::Done(piece);
    }
}
