//! The trump and the lead as people say them: `Hearts are trumps`, `庄家先出`.

use crate::format::old::lines::{Kind, Label, Line, Token, Topics, Who};
use crate::games::Trump;

/// A line of more words than this explains something.
pub(in crate::format::old) const LONGEST_STATEMENT: usize = 12;
/// Words for leading that mean other things too, and so count only in a line without cards.
const LEADS: [&str; 7] = ["leads", "starts", "first", "先出", "先手", "先走", "领出"];
const VERBS: [&str; 3] = ["is", "are", "as"];
/// What makes a sentence speak of some other deal than this, or deny what it says.
const DOUBTS: [&str; 9] =
    ["if", "when", "whenever", "unless", "suppose", "say", "not", "never", "instance"];
const CHINESE_DOUBTS: [char; 5] = ['如', '若', '时', '不', '非'];

fn is_in_doubt(line: &Line) -> bool {
    let is_example =
        |pair: &[Token]| line.is_among(&pair[0], &["for"]) && line.is_among(&pair[1], &["example"]);
    line.tokens.iter().any(|token| line.is_among(token, &DOUBTS))
        || line.tokens.windows(2).any(is_example)
        || String::from_utf8_lossy(line.bytes).contains(CHINESE_DOUBTS)
}

/// The suit that a token names.
pub(super) fn suit(line: &Line, token: &Token) -> Option<Trump> {
    match token.kind {
        Kind::Suit(suit) => Some(Trump(Some(suit))),
        Kind::Stray => line.text(token, token).parse().ok(),
        _ => None,
    }
}

/// The trump that a line states. One that only has both words, as `Trumps in Hearts` does, states none.
pub(super) fn trump(line: &Line) -> Option<Trump> {
    let tokens = line.tokens;
    let key = tokens.iter().position(|token| token.topics().contains(Topics::TRUMP))?;
    let words = tokens.iter().filter(|token| token.is_word()).count();
    if words > LONGEST_STATEMENT || is_in_doubt(line) {
        return None;
    }
    let is_verb = |token: &Token| line.is_among(token, &VERBS) || token.kind == Kind::Colon;
    if tokens.iter().any(|token| token.topics().contains(Topics::NONE)) {
        let is_with = |token| is_verb(token) || line.is_among(token, &["with"]);
        let is_said = matches!(&tokens[..key], [.., verb, no] if is_with(verb) && no.topics() == Topics::NONE);
        return (is_said && key + 1 == tokens.len()).then_some(Trump(None));
    }
    let is_stated = |at: usize| match &tokens[at.min(key) + 1..at.max(key)] {
        [] => words <= 2 || !line.bytes_of(&tokens[key]).is_ascii(),
        [verb] if !line.bytes_of(verb).is_ascii() => true,
        [verb, rest @ ..] if at < key => {
            is_verb(verb) && rest.iter().all(|word| line.is_among(word, &["the", "now"]))
        }
        [.., verb] => is_verb(verb),
    };
    let mut stated =
        (0..tokens.len()).filter_map(|at| suit(line, &tokens[at]).filter(|_| is_stated(at)));
    stated.next().filter(|_| stated.next().is_none())
}

/// Whether a word may speak of leading.
pub(super) fn says_lead(line: &Line, token: &Token) -> bool {
    let word = line.bytes_of(token);
    let ends_it = |lead: &&str| {
        word.eq_ignore_ascii_case(lead.as_bytes())
            || !lead.is_ascii() && word.ends_with(lead.as_bytes())
    };
    matches!(token.kind, Kind::Word(topics) if topics.contains(Topics::LEAD) || LEADS.iter().any(ends_it))
}

/// Whom some words say leads, as `Ann leads` and `先手：庄家` do.
pub(super) fn leader(line: &Line, label: &Label) -> Option<Who> {
    let speaks_of_someone = Topics::ROLE | Topics::PLAYER | Topics::AFTER_NAME | Topics::LEAD;
    if !label.topics.intersects(speaks_of_someone) {
        return None;
    }
    let at = line.tokens.iter().position(|token| says_lead(line, token))?;
    let (before, after) = (&line.tokens[..=at], &line.tokens[at + 1..]);
    let is_key = after.first().is_some_and(|next| next.kind == Kind::Colon);
    // `First player` and `Dealer's first card` say nothing of the lead.
    let goes = || at > 0 && matches!(line.bytes_of(&before[at - 1]), b"plays" | b"goes" | b"leads");
    let is_verb = after.is_empty() && (line.bytes_of(&before[at]) != b"first" || goes());
    if is_key { line.who(after) } else { line.who(before).filter(|_| is_verb) }
}
