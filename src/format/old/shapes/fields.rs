//! Lines that say something of a game: `Trump: C`, `Dealer leads`, `Rules: players:4`.

use super::statement::{self, suit};
use super::{Shapes, fault};
use crate::format::old::lines::{Kind, Label, Line, Phrase, Token, Topics, Who};
use crate::games::{HouseRules, Trump};
use crate::{Error, Span};

const KEYS: Topics = Topics::TRUMP.union(Topics::LEAD).union(Topics::DEALER);
/// No way to write `No trump` has a longer word. A Chinese sentence that speaks of it does.
pub(in crate::format::old) const LONGEST_NO_TRUMP: usize = 12;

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
    pub(super) fn take_beside(&mut self, line: &Line, phrase: &Phrase) {
        let is_mark =
            |pair: &&[Token]| pair[1].kind == Kind::Close && statement::says_lead(line, &pair[0]);
        if let Some(mark) = phrase.before.windows(2).chain(phrase.after.windows(2)).find(is_mark) {
            self.rows.mark_lead(line.span(&mark[0]));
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
        // A Chinese word runs on, so with no colon after it a long one is a statement.
        let is_key =
            joints > 0 || value.is_empty() || tokens[first].range().len() <= "trumps".len();
        if let Some(trump) = trump(line, label, key, value).filter(|_| is_key) {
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
                .or_else(|| number(line, value))
                .filter(|who| who.role.is_none() && (who.is_player || self.has_hand(who)))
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

    fn has_hand(&self, who: &Who) -> bool {
        self.rows.list().iter().chain(&self.sheet.hands).any(|row| row.who.is(who))
    }

    /// Takes a statement such as `Hearts are trumps`. In a longer sentence it is only a claim.
    fn take_worded(&mut self, line: &Line, label: &Label) -> bool {
        let trump = statement::trump(line);
        let leader = if label.is_sentence { None } else { statement::leader(line, label) };
        if trump.is_none() && leader.is_none() {
            return false;
        }
        self.rows.confirm();
        self.end_rows();
        let (sheet, span) = (&self.sheet, line.span(&line.tokens[0]));
        if !sheet.rounds.is_empty() {
            return false;
        }
        // Words may repeat what a field has said.
        let has_field = |topic| !sheet.worded.contains(topic);
        let is_known = |(known, _)| has_field(Topics::TRUMP) && Some(known) == trump;
        let trump = trump.filter(|_| !sheet.trump.is_some_and(is_known));
        let leader = leader.filter(|_| !(sheet.lead.is_some() && has_field(Topics::LEAD)));
        let is_field = leader.is_some() || (trump.is_some() && !label.is_sentence);
        match trump {
            Some(trump) if label.is_sentence => {
                self.set_field(|sheet| &mut sheet.claim, (trump, span))
            }
            Some(trump) => {
                self.set_field(|sheet| &mut sheet.trump, (trump, span));
                self.sheet.worded |= Topics::TRUMP;
            }
            None => {}
        }
        if let Some(who) = leader {
            self.set_field(|sheet| &mut sheet.lead, (who, span));
            self.sheet.worded |= Topics::LEAD;
        }
        is_field
    }

    /// Takes a trump that is stated on one of a deck's own lines.
    pub(super) fn take_claim(&mut self, line: &Line, label: &Label) {
        let is_hand = label.who.as_ref().is_some_and(|who| who.is_player);
        if let Some(trump) =
            statement::trump(line).filter(|_| !is_hand && !self.results.hints.ignores_labels)
        {
            self.end_sheet();
            self.sheet.claim = Some((trump, line.span(&line.tokens[0])));
            self.results.claimed_at = Some(self.results.summary.decks);
        }
    }
}

/// Whether a key such as `Trump:` comes straight after some cards.
pub(super) fn ends_with_fields(phrase: &Phrase) -> bool {
    matches!(phrase.after, [key, colon, ..] if key.topics().intersects(KEYS) && colon.kind == Kind::Colon)
}

/// A bare number where a name should be. Unless a hand has it, it is reported.
fn number(line: &Line, value: &[Token]) -> Option<Who> {
    let [token] = value else { return None };
    line.number_of(token).map(|number| Who::numbered(number as usize))
}

/// The trump that a line names, given its first word's topics and what follows that.
fn trump(line: &Line, label: &Label, key: Topics, value: &[Token]) -> Option<Trump> {
    let words = || line.tokens.iter().filter(|token| token.is_word());
    if label.topics == Topics::TRUMP | Topics::NONE
        && words().count() <= 2
        && words().all(|word| word.range().len() <= LONGEST_NO_TRUMP)
    {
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
fn rules(line: &Line, value: &[Token], span: Span) -> Option<Result<HouseRules, Error>> {
    let text = line.text(value.first()?, value.last()?);
    let is_list = value.get(1)?.kind == Kind::Colon;
    is_list.then(|| text.parse().map_err(|error: Error| fault::at(span, error.say[0].clone())))
}
