//! Lines that say something of a game: `Trump: C`, `Dealer leads`, `Rules: players:4`.

use super::{Shapes, fault};
use crate::format::read::lines::{Kind, Label, Line, Phrase, Token, Topics, Who};
use crate::games::{Hearts, Trump};
use crate::{Error, Span};

const KEYS: Topics = Topics::TRUMP.union(Topics::LEAD).union(Topics::DEALER);
/// Words for leading that mean other things too, and so count only in a line without cards.
const LEADS: [&str; 7] = ["leads", "starts", "first", "先出", "先手", "先走", "领出"];

impl Shapes {
    /// Takes the fields of a line, and tells whether it has any.
    pub(super) fn take_fields(&mut self, line: &Line, label: &Label) -> bool {
        let tokens = line.tokens;
        let is_key = |at: usize| {
            tokens[at].topics().intersects(KEYS)
                && tokens.get(at + 1).is_some_and(|next| next.kind == Kind::Colon)
        };
        match (2..tokens.len()).find(|&at| is_key(0) && tokens[at].opens_cell && is_key(at)) {
            Some(second) => [0..second, second..tokens.len()]
                .map(|range| line.part(range))
                .into_iter()
                .fold(false, |any, part| self.take_fields(&part, &part.label(part.tokens)) | any),
            None => self.take_keyed(line, label) || self.take_worded(line, label),
        }
    }

    /// Takes what stands beside a hand: `(leads)` or `(on lead)`, or fields at the end of its line.
    pub(super) fn take_beside(&mut self, line: &Line, phrase: &Phrase, who: Option<Who>) {
        let is_mark = |pair: &&[Token]| {
            pair[1].kind == Kind::Close && matches!(line.bytes_of(&pair[0]), b"leads" | b"lead")
        };
        if let Some(mark) = phrase.before.windows(2).chain(phrase.after.windows(2)).find(is_mark) {
            self.sheet.lead = who.map(|who| (who, line.span(&mark[0])));
        } else if ends_with_fields(phrase) {
            let part = line.part(line.tokens.len() - phrase.after.len()..line.tokens.len());
            self.take_fields(&part, &part.label(part.tokens));
        }
    }

    /// Takes a key and its value.
    fn take_keyed(&mut self, line: &Line, label: &Label) -> bool {
        let tokens = line.tokens;
        let first = tokens.iter().position(Token::is_word).unwrap_or_default();
        let (key, span) = (tokens[first].topics(), line.span(&tokens[first]));
        let is_joint = |token: &&Token| {
            matches!(token.kind, Kind::Colon | Kind::Equals) || token.topics() == Topics::FILLER
        };
        let joints = tokens[first + 1..].iter().take_while(is_joint).count();
        let value = &tokens[first + 1 + joints..];
        if let Some(trump) = trump(line, label, key, value) {
            self.set_field(|sheet| &mut sheet.trump, (trump, span));
        } else if key.contains(Topics::LEAD)
            && !label.is_sentence
            && let Some(who) = line.who(value).or_else(|| number(line, value))
        {
            self.set_field(|sheet| &mut sheet.lead, (who, span));
        } else if key.contains(Topics::DEALER)
            && joints > 0
            && let Some(who) = line
                .who(value)
                .filter(|who| who.role.is_none() && (who.is_player || self.rows.has(who)))
        {
            self.set_field(|sheet| &mut sheet.dealer, who);
        } else if key == Topics::RULES
            && let Some(rules) = rules(line, value, span)
        {
            self.set_field(|sheet| &mut sheet.rules, (rules, span));
        } else {
            return false;
        }
        true
    }

    /// Takes a few words such as `Hearts are trumps`. Beside a deck they are only prose.
    fn take_worded(&mut self, line: &Line, label: &Label) -> bool {
        if label.is_sentence || !self.sheet.rounds.is_empty() {
            return false;
        }
        let (tokens, span) = (line.tokens, line.span(&line.tokens[0]));
        let mut suits = tokens.iter().filter_map(|token| suit(line, token));
        if label.topics.contains(Topics::TRUMP)
            && !label.topics.contains(Topics::NONE)
            && self.sheet.trump.is_none()
            && let (Some(trump), None) = (suits.next(), suits.next())
        {
            self.set_field(|sheet| &mut sheet.trump, (trump, span));
        } else if self.sheet.lead.is_none()
            && let Some(who) = leader(line, label)
        {
            self.set_field(|sheet| &mut sheet.lead, (who, span));
        } else {
            return false;
        }
        self.sheet.is_worded = true;
        true
    }
}

/// Whether a key such as `Trump:` comes straight after some cards.
pub(super) fn ends_with_fields(phrase: &Phrase) -> bool {
    matches!(phrase.after, [key, colon, ..] if key.topics().intersects(KEYS) && colon.kind == Kind::Colon)
}

/// Whom some words say leads, as `Ann leads` and `先手：庄家` do.
fn leader(line: &Line, label: &Label) -> Option<Who> {
    let says_lead = |token: &Token| {
        let word = line.bytes_of(token);
        let ends_it = |lead: &&str| {
            word.eq_ignore_ascii_case(lead.as_bytes())
                || !lead.is_ascii() && word.ends_with(lead.as_bytes())
        };
        matches!(token.kind, Kind::Word(topics) if topics.contains(Topics::LEAD) || LEADS.iter().any(ends_it))
    };
    let speaks_of_someone = Topics::ROLE | Topics::PLAYER | Topics::AFTER_NAME | Topics::LEAD;
    let at = line
        .tokens
        .iter()
        .position(says_lead)
        .filter(|_| label.topics.intersects(speaks_of_someone))?;
    let (before, after) = (&line.tokens[..=at], &line.tokens[at + 1..]);
    let is_key = after.first().is_some_and(|next| next.kind == Kind::Colon);
    // `First player` and `Dealer's first card` say nothing of the lead.
    let goes = || at > 0 && matches!(line.bytes_of(&before[at - 1]), b"plays" | b"goes" | b"leads");
    let is_verb = after.is_empty() && (line.bytes_of(&before[at]) != b"first" || goes());
    if is_key { line.who(after) } else { line.who(before).filter(|_| is_verb) }
}

/// A bare number where a name should be. It names nobody, and so is reported.
fn number(line: &Line, value: &[Token]) -> Option<Who> {
    let [token] = value else { return None };
    (token.kind == Kind::Number).then(|| Who::named(&line.text(token, token)))
}

fn suit(line: &Line, token: &Token) -> Option<Trump> {
    match token.kind {
        Kind::Suit(suit) => Some(Trump(Some(suit))),
        Kind::Stray => line.text(token, token).parse().ok(),
        _ => None,
    }
}

/// The trump that a line names, given its first word's topics and what follows that.
fn trump(line: &Line, label: &Label, key: Topics, value: &[Token]) -> Option<Trump> {
    if label.topics == Topics::TRUMP | Topics::NONE {
        return Some(Trump(None));
    }
    match value {
        [token] if key.contains(Topics::TRUMP) => {
            suit(line, token).or_else(|| line.text(token, token).parse().ok())
        }
        _ => None,
    }
}

/// The house rules that a line lists, unless it only speaks of rules.
fn rules(line: &Line, value: &[Token], span: Span) -> Option<Result<Hearts, Error>> {
    let text = line.text(value.first()?, value.last()?);
    let is_list = value.get(1)?.kind == Kind::Colon;
    is_list.then(|| text.parse().map_err(|error: Error| fault::at(span, error.say[0].clone())))
}
