//! Words that spell a card, such as `as`, and cards that are mistyped, such as `7X`. Only their
//! neighbours tell them apart.

use super::{Kind, Line, Spelling, Token};

/// So many short codes in a row are cards in a spelling that we don't know.
const ROW_OF_CARDS: usize = 8;

/// Decides which of the tokens of a line are cards.
pub fn settle(line: &mut Line) {
    let kinds: Vec<_> = (0..line.tokens.len()).filter(|&at| is_word(line, at)).collect();
    kinds.into_iter().for_each(|at| line.tokens[at].kind = Kind::Word);

    let is_label = |at: usize| line.tokens.get(at + 1).is_some_and(|it| it.kind == Kind::Mark(':'));
    let is_code = |at: usize| line.is_like_card(&line.tokens[at]) && !is_label(at);
    let solid: Vec<_> = (0..line.tokens.len()).filter(|&at| !line.tokens[at].is_mark()).collect();
    let mut mistyped = Vec::new();
    for row in solid.split(|&at| !line.tokens[at].is_card() && !is_code(at)) {
        let is_card = |at: &usize| line.tokens[*at].is_card();
        // Where codes and cards take turns, the codes are names.
        let has_pair = row.windows(2).any(|pair| pair.iter().all(is_card));
        let codes = row.iter().filter(|at| !is_card(at)).count();
        if codes >= ROW_OF_CARDS && row.iter().any(is_card) {
            mistyped.extend(row.iter().filter(|at| !is_card(at)));
        } else if has_pair {
            // A code at either end may be a label, unless it starts as a card does.
            let inner = row.iter().position(is_card).unwrap_or(0)
                ..row.iter().rposition(is_card).unwrap_or(0);
            let has_rank = |at: usize| {
                let suit = line
                    .text_of(&line.tokens[at])
                    .trim_start_matches(|it: char| it.is_ascii_digit());
                suit.len() == 1 && line.tokens[at].text.len() > 1
            };
            let codes = row.iter().enumerate().filter(|(_, at)| !is_card(at));
            mistyped.extend(
                codes.filter(|(place, at)| inner.contains(place) || has_rank(**at)).map(|it| it.1),
            );
        }
    }
    mistyped
        .into_iter()
        .for_each(|at: usize| line.tokens[at].kind = Kind::Card(Spelling::default()));
}

/// Whether a token that spells a card is a word here.
fn is_word(line: &Line, at: usize) -> bool {
    let is_small =
        |token: &Token| matches!(line.text_of(token).as_bytes(), [b'A'..=b'z', b'a'..=b'z']);
    let tokens = &line.tokens;
    let is_label = matches!(&tokens[..], [_, colon, next, ..] if colon.kind == Kind::Mark(':') && next.is_card());
    let touches_word = || {
        [at.wrapping_sub(1), at + 1].iter().any(|&it| tokens.get(it).is_some_and(Token::is_word))
    };
    let is_in_capitals = || {
        tokens.iter().take(3 * ROW_OF_CARDS + at).skip(at.saturating_sub(3 * ROW_OF_CARDS)).any(
            |it| it.is_card() && !line.text_of(it).bytes().any(|byte| byte.is_ascii_lowercase()),
        )
    };
    tokens[at].is_card()
        && ((at == 0 && is_label) || (is_small(&tokens[at]) && touches_word() && is_in_capitals()))
}

impl Line<'_> {
    /// Whether a word may be a mistyped card: it is as short as one, with a digit or in capitals.
    pub fn is_like_card(&self, token: &Token) -> bool {
        let text = self.text_of(token);
        let is_plain = |it: char| it.is_ascii_alphanumeric() || "♣♦♥♠".contains(it);
        let is_code = text.contains(|it: char| it.is_ascii_digit())
            || !text.contains(|it: char| it.is_ascii_lowercase());
        token.kind == Kind::Word
            && text.chars().count() <= 3
            && text.chars().all(is_plain)
            && is_code
    }
}
