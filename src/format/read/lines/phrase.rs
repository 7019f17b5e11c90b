//! The runs of cards in a line.

use super::{Kind, Line, Token};

/// Some cards that no word interrupts, and what stands around them.
#[derive(Clone, Copy, Debug)]
pub struct Phrase<'a> {
    /// The tokens since the run before, or since the start of the line.
    pub before: &'a [Token],
    /// The tokens from its first card to its last. Numbers and brackets may stand among them.
    pub run: &'a [Token],
    /// The rest of the line, if it is the last run.
    pub after: &'a [Token],
    /// How many cards it has, mistyped ones too.
    pub len: usize,
}

impl<'a> Phrase<'a> {
    /// Its cards, mistyped ones too.
    pub fn cards(&self) -> impl Iterator<Item = &'a Token> + use<'a> {
        self.run.iter().filter(|token| token.is_card_like())
    }
}

impl<'a> Line<'a> {
    /// Whether it has words that say something.
    pub fn has_words(&self) -> bool {
        self.tokens.iter().any(Token::is_word)
    }

    /// Whether a card could as well be a word, as `as` and `Ah` could.
    pub fn could_be_word(&self, token: &Token) -> bool {
        matches!(self.bytes_of(token), [b'A'..=b'z', b'a'..=b'z'])
    }

    /// Its runs of cards, from left to right.
    pub fn phrases(&self) -> impl Iterator<Item = Phrase<'a>> + use<'a> {
        let (line, has_words) = (*self, self.has_words());
        let (mut done, mut next) = (0, line.next_run(0, has_words));
        std::iter::from_fn(move || {
            let (start, end) = next?;
            next = line.next_run(end, has_words);
            let (before, run) = (&line.tokens[done..start], &line.tokens[start..end]);
            let after = if next.is_none() { &line.tokens[end..] } else { &[] };
            done = end;
            let len = run.iter().filter(|token| token.is_card_like()).count();
            Some(Phrase { before, run, after, len })
        })
    }

    /// The start and the end of the first run from `at` on.
    fn next_run(&self, mut at: usize, has_words: bool) -> Option<(usize, usize)> {
        const LOOKS_LIKE_CARDS: usize = 8;
        let is_break =
            |token: &Token| token.is_word() || matches!(token.kind, Kind::Equals | Kind::Comment);
        loop {
            let mut start = at + self.tokens[at..].iter().position(Token::is_card_like)?;
            let stretch = self.tokens[start..].split(is_break).next()?;
            let mut end = start + stretch.iter().rposition(Token::is_card_like)? + 1;
            at = end;
            // In `such as TS QC`, the first word is not in the style of the cards.
            let is_capital = |token: &Token| {
                let text = self.bytes_of(token);
                token.is_card()
                    && (text.contains(&b' ') || !text.iter().any(u8::is_ascii_lowercase))
            };
            if has_words && self.tokens[start..end].iter().any(is_capital) {
                start += usize::from(self.could_be_word(&self.tokens[start]));
                end -= usize::from(self.could_be_word(&self.tokens[end - 1]));
            }
            let run = &self.tokens[start..end];
            let is_word = has_words
                && run.len() == 1
                && self.could_be_word(&run[0])
                && end < self.tokens.len();
            let strays = run.iter().filter(|token| token.kind == Kind::Stray).count();
            if !is_word
                && (run.iter().any(Token::is_card) || !has_words || strays >= LOOKS_LIKE_CARDS)
            {
                return Some((start, end));
            }
        }
    }
}
