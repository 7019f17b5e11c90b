use std::sync::OnceLock;

use crate::cards::Card;
use crate::format::read::lexer::{Sign, Spelling, classify};
use crate::games::{ByGame, Variant};

/// What some bytes of a tidy deck amount to.
#[derive(Clone, Copy)]
pub enum Piece {
    Unknown,
    /// The start of something, which this node of the trie continues.
    Partial(u8),
    Card(Card),
    Blank,
    Bracket,
    LineEnd,
}

/// The spellings of one game's pieces, as tables.
///
/// They are filled by asking the general reader's own functions, so they add no spelling.
pub struct Lexicon {
    trie: Box<[[Piece; 256]; 256]>,
    last_node: u8,
    pairs: Box<[Card; 1 << 16]>,
}

/// A card of neither pack.
const NO_CARD: Card = Card::from_index(63);
/// The bytes in an emoji suit and `10`.
const LONGEST_PIECE: usize = 8;
/// Follows a suit symbol to make it an emoji.
const EMOJI: &str = "\u{FE0F}";

impl Lexicon {
    /// A game's lexicon, built when it is first needed.
    #[inline(always)]
    pub fn of(game: Variant) -> &'static Self {
        static LEXICONS: ByGame<OnceLock<Lexicon>> =
            ByGame([const { OnceLock::new() }; Variant::ALL.len()]);
        LEXICONS[game].get_or_init(|| Self::new(game))
    }

    /// The piece of `text` that starts `at`, which moves past it.
    #[inline(always)]
    pub fn next(&self, text: &[u8], at: &mut usize) -> Piece {
        let Some(bytes) = text.get(*at..).and_then(<[u8]>::first_chunk::<LONGEST_PIECE>) else {
            return Piece::Unknown;
        };
        let card = self.short_card(bytes);
        if card != NO_CARD {
            *at += 2;
            return Piece::Card(card);
        }
        let mut piece = Piece::Partial(0);
        for &byte in bytes {
            let Piece::Partial(node) = piece else { break };
            piece = self.trie[usize::from(node)][usize::from(byte)];
            *at += 1;
        }
        piece
    }

    /// The card that the first two bytes spell, or else one that is in no pack.
    #[inline(always)]
    pub fn short_card(&self, bytes: &[u8]) -> Card {
        bytes
            .first_chunk()
            .map_or(NO_CARD, |&pair| self.pairs[usize::from(u16::from_le_bytes(pair))])
    }

    fn new(game: Variant) -> Self {
        let mut lexicon = Self {
            trie: Box::new([[Piece::Unknown; 256]; 256]),
            last_node: 0,
            pairs: Box::new([NO_CARD; 1 << 16]),
        };
        lexicon.insert(b"\n", Piece::LineEnd);
        lexicon.insert(b"\r\n", Piece::LineEnd);
        let mut glyphs = Vec::new();
        for character in ('\t'..='~').chain("♠♡♢♣♤♥♦♧❤\u{FE0F}\u{FEFF}\u{A0}\u{3000}、，；".chars())
        {
            let piece = match classify(character) {
                Sign::Blank(_) | Sign::Invisible | Sign::Mark(',' | ';' | '"' | '\'' | '|') => {
                    Piece::Blank
                }
                Sign::Mark('[' | ']' | '{' | '}') => Piece::Bracket,
                Sign::Glyph(glyph) => {
                    glyphs.push((character, glyph));
                    continue;
                }
                _ => continue,
            };
            // It starts a terminal's colour code.
            if character != '\x1B' {
                lexicon.insert(character.to_string().as_bytes(), piece);
            }
        }
        lexicon.insert_cards(game, &glyphs);
        lexicon
    }

    /// Tries every glyph and every two-digit value beside every glyph, both ways round.
    fn insert_cards(&mut self, game: Variant, glyphs: &[(char, u8)]) {
        let singles = || glyphs.iter().map(|&(text, glyph)| (text.to_string(), vec![glyph]));
        let values = (10..=20).map(|value: u8| (value.to_string(), value.to_string().into_bytes()));
        let parts: Vec<_> = singles().chain(values).collect();
        let mut word = Vec::new();
        for (first, first_glyphs) in &parts {
            for (second, second_glyphs) in &parts {
                word.clone_from(first_glyphs);
                word.extend(second_glyphs);
                // `A1` is the start of `A12`, so only the general reader can tell them apart.
                let is_open = word.last() == Some(&b'1');
                let whole = Spelling::of(&word).filter(|_| !is_open);
                let Some(card) = whole.and_then(|spelling| spelling.card(game)) else {
                    continue;
                };
                self.insert([first.as_str(), second].concat().as_bytes(), Piece::Card(card));
                // The lexer joins a rank to the sign that follows it after a blank.
                if "♠♥♦♣".contains(second) && !first.starts_with(char::is_lowercase) {
                    self.insert([first, " ", second].concat().as_bytes(), Piece::Card(card));
                }
                if !first.is_ascii() {
                    self.insert([first, EMOJI, second].concat().as_bytes(), Piece::Card(card));
                }
            }
        }
    }

    /// Adds a spelling. None is the start of another, and they need about 200 nodes.
    fn insert(&mut self, spelling: &[u8], piece: Piece) {
        if let (&[first, second], Piece::Card(card)) = (spelling, piece) {
            self.pairs[usize::from(u16::from_le_bytes([first, second]))] = card;
        }
        let Some((&last, start)) = spelling.split_last() else { return };
        let mut node = 0;
        for byte in start.iter().copied().map(usize::from) {
            node = usize::from(match self.trie[node][byte] {
                Piece::Partial(next) => next,
                _ => {
                    self.last_node += 1;
                    self.trie[node][byte] = Piece::Partial(self.last_node);
                    self.last_node
                }
            });
        }
        self.trie[node][usize::from(last)] = piece;
    }
}
