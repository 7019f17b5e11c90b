//! Gathers the parts of one game: its hands, its rounds, its order of players and its fields.

use std::mem::take;

use super::cues::Cue;
use super::slot::{self, Slot};
use super::{MOST_SPARE, Round, Row, Run, Shapes, fault, hands, record};
use crate::cards::CardSet;
use crate::format::old::lines::{Topics, Who};
use crate::games::{HouseRules, Trump, Variant};
use crate::{Error, Message, Offer, Span};

/// All that a text says of one game that is not just a deck. Nothing in it has been checked.
#[derive(Clone, Debug, Default)]
pub struct Sheet {
    /// The first set of named lines.
    pub hands: Vec<Row>,
    /// A later set with the same cards, which is the order of play.
    pub played: Vec<Row>,
    /// The rounds.
    pub rounds: Vec<Round>,
    /// The players in the order that was drawn.
    pub order: Vec<Who>,
    /// The cards that nobody holds, or that are turned up.
    pub spare: Vec<Slot>,
    /// The trump that is named.
    pub trump: Option<(Trump, Span)>,
    /// Who leads first.
    pub lead: Option<(Who, Span)>,
    /// Which of those two were said in words, and not as fields.
    pub(super) worded: Topics,
    /// A trump that a longer sentence states. It overrules no cards.
    pub(super) claim: Option<(Trump, Span)>,
    /// Who deals, if no hand says so.
    pub dealer: Option<Who>,
    /// The house rules.
    pub rules: Option<(Result<HouseRules, Error>, Span)>,
}

impl Sheet {
    pub(super) fn has_cards(&self) -> bool {
        !self.hands.is_empty() || self.rounds.iter().any(|round| !round.plays.is_empty())
    }

    pub(super) fn is_empty(&self) -> bool {
        let has_field = self.trump.is_some()
            || self.claim.is_some()
            || self.lead.is_some()
            || self.dealer.is_some()
            || self.rules.is_some();
        self.hands.is_empty()
            && self.rounds.is_empty()
            && self.order.is_empty()
            && self.spare.is_empty()
            && !has_field
    }

    fn slots(&self) -> impl Iterator<Item = &Slot> + Clone {
        let played = self.rounds.iter().flat_map(|round| &round.plays).map(|(_, slot)| slot);
        self.hands.iter().flat_map(|row| &row.slots).chain(played).chain(&self.spare)
    }

    /// Whether `rows` are mostly cards that the same players are known to hold.
    fn deals(&self, game: Variant, rows: &[Row]) -> bool {
        let held = |row: &Row| {
            let hand = self.hands.iter().find(|hand| hand.who.is(&row.who));
            let cards = hand.map_or(CardSet::EMPTY, |hand| slot::cards(game, &hand.slots));
            row.slots
                .iter()
                .filter(|slot| slot.card(game).is_some_and(|card| cards.contains(card)))
                .count()
        };
        // A few rows of another deal are enough to tell.
        let mut strangers = rows.iter().scan(0, |sum, row| {
            *sum += row.slots.len() - held(row);
            Some(*sum)
        });
        let cards = rows.iter().map(|row| row.slots.len()).sum::<usize>();
        strangers.all(|count| count * 3 < cards)
    }
}

impl Shapes {
    /// Sets a field. A second value for it belongs to the next game.
    pub(super) fn set_field<T>(&mut self, field: fn(&mut Sheet) -> &mut Option<T>, value: T) {
        self.rows.confirm();
        self.end_rows();
        if field(&mut self.sheet).is_some() {
            self.end_sheet();
        }
        *field(&mut self.sheet) = Some(value);
    }

    pub(super) fn set_order(&mut self, order: Vec<Who>) {
        self.end_rows();
        let rounds = self.sheet.rounds.len();
        if rounds > 0 && rounds < self.results.game_of(self.sheet.slots()).hand_size() {
            return;
        }
        if rounds > 0 || !self.sheet.order.is_empty() {
            self.end_sheet();
        }
        (self.sheet.order, self.cue) = (order, Cue::Order);
    }

    /// Takes the cards that nobody holds, unless they finish a deck.
    pub(super) fn take_spare(&mut self, run: &mut Run) -> bool {
        // Remarks on a trick speak of trumps too.
        let is_prose = run.is_sentence || (run.is_remark && !self.sheet.rounds.is_empty());
        let is_labelled = run.label.topics.intersects(Topics::SPARE | Topics::TRUMP) && !is_prose;
        if run.slots.len() > MOST_SPARE
            || !(is_labelled || (run.is_bare && run.label.who.is_none() && run.number.is_none()))
        {
            return false;
        }
        if is_labelled {
            self.rows.confirm();
        }
        let is_second = self.sheet.spare.len() + run.slots.len() == MOST_SPARE
            && self
                .sheet
                .spare
                .first()
                .is_some_and(|first| first.span.line.wrapping_add(1) == run.slots[0].span.line);
        if is_second && !is_labelled && !self.sheet.hands.is_empty() {
            self.sheet.spare.append(&mut run.slots);
            return true;
        }
        let has_room = self.sheet.spare.is_empty()
            && self.sheet.has_cards()
            && !self.has_false_rounds(&run.slots);
        let is_wanted = (has_room || self.has_rows_of_hands()) && !self.rows.lack_cards();
        if !(is_wanted || is_labelled) {
            return false;
        }
        self.end_rows();
        if self.decks.lacks(run.slots.len()) && !self.sheet.has_cards() {
            return false;
        }
        let game = self.results.game_of(run.slots.iter());
        let is_same = slot::cards(game, &run.slots) == slot::cards(game, &self.sheet.spare);
        if !self.sheet.spare.is_empty() && !is_same && self.sheet.rounds.is_empty() {
            self.end_sheet();
        }
        if self.sheet.spare.is_empty() {
            self.sheet.spare = take(&mut run.slots);
        }
        true
    }

    /// Takes a set of named lines: as more of the present game, or as the start of another.
    pub(super) fn add_hands(&mut self, rows: Vec<Row>, mut spare: Vec<Slot>) {
        let game = self.results.game_of(rows.iter().flat_map(|row| &row.slots));
        let sheet = &mut self.sheet;
        let (size, is_dealt) =
            (rows.iter().map(|row| row.slots.len()).max().unwrap_or(0), sheet.deals(game, &rows));
        let (dealt, rounds) =
            (sheet.hands.first().map_or(0, |row| row.slots.len()), sheet.rounds.len());
        let is_mid_play = rounds > 0
            && sheet.has_cards()
            && rounds < dealt.max(game.hand_size())
            && size < game.hand_size();
        // A log of single cards: the first set is kept as hands until a second shows what it is.
        let is_logged = size == 1
            && (is_dealt && dealt > 1
                || sheet.trump.is_none() && sheet.spare.is_empty() && dealt == 1
                || rounds > 0);
        if is_logged && sheet.rounds.last().is_none_or(|round| round.id.is_none()) {
            if dealt == 1 {
                let first = take(&mut sheet.hands);
                sheet.rounds.push(Round::of_rows(first));
            }
            if sheet.rounds.len() >= game.hand_size() {
                self.start_again();
            }
            return self.sheet.rounds.push(Round::of_rows(rows));
        }
        // Some programs print what is left of the hands after each round.
        if is_mid_play && (is_dealt || dealt == 0) || is_dealt && size < dealt {
            return;
        }
        let is_copy = sheet.hands.iter().zip(&rows).all(|(one, other)| {
            one.slots
                .iter()
                .map(|slot| slot.spelling)
                .eq(other.slots.iter().map(|slot| slot.spelling))
        });
        let is_set_off = rows[0].slots[0].gap == slot::Gap::Title;
        if is_dealt && (is_set_off || !is_copy && game.is_played_at_random()) {
            sheet.played = rows;
            return;
        }
        if sheet.has_cards() {
            self.end_sheet();
        }
        spare.append(&mut self.decks.take_spare());
        self.decks.close(None, &mut self.results);
        let marked = rows.iter().find_map(|row| Some((row.who.clone(), row.lead_mark?)));
        self.sheet.lead = marked.or(self.sheet.lead.take());
        self.sheet.hands = rows;
        if self.sheet.spare.is_empty() {
            self.sheet.spare = spare;
        }
    }

    /// The rounds start again. If they were the deal, they are the hands of the play to come.
    pub(super) fn start_again(&mut self) {
        let game = self.results.game_of(self.sheet.slots());
        let is_deal =
            self.sheet.hands.is_empty() && self.sheet.rounds.iter().all(|round| round.id.is_none());
        match self.sheet.rounds_by_player(game) {
            Ok(hands) if is_deal => (self.sheet.hands, self.sheet.rounds) = (hands, Vec::new()),
            _ => self.end_sheet(),
        }
    }

    /// Makes a game or an error of the sheet, or drops it as prose.
    pub(super) fn end_sheet(&mut self) {
        if self.sheet.is_empty() && self.sheet.played.is_empty() {
            return;
        }
        if !self.sheet.has_cards() {
            return self.end_fields();
        }
        let mut sheet = take(&mut self.sheet);
        if sheet.order.is_empty() {
            sheet.order = self.results.take_order();
        }
        if sheet.hands.is_empty()
            && slot::cards(self.results.game_of(sheet.slots()), sheet.slots()).len()
                < Variant::default().pack().size / 2
        {
            return;
        }
        self.decks.close(None, &mut self.results);
        let outcome = self.game_of(&sheet).and_then(|game| {
            let read = if game.is_played_at_random() { record::read } else { hands::read };
            read(game, &sheet, &mut self.results)
        });
        if let Err(error) = outcome {
            // A diagram, with a line for each suit, is easily misread. That is then the cause.
            let is_wrapped =
                |row: &&Row| row.slots.chunk_by(|_, next| next.gap < slot::Gap::Line).count() > 1;
            let diagram =
                sheet.hands.iter().filter(is_wrapped).find_map(|row| fault::by_suit(&row.slots));
            self.results.error(diagram.unwrap_or(error));
        }
    }

    /// A game under a sheet's house rules, unless others were asked for.
    pub(super) fn under_rules(&self, game: Variant, sheet: &Sheet) -> Result<Variant, Error> {
        let rules = sheet.rules.clone().filter(|_| self.results.hints.rules.is_none());
        let Some((rules, span)) = rules else { return Ok(game) };
        game.under(rules?).map_err(|error| fault::at(span, error.say[0].clone()))
    }

    /// The game that a sheet belongs to.
    fn game_of(&self, sheet: &Sheet) -> Result<Variant, Error> {
        if let Some(game) = self.results.game {
            return self.under_rules(self.results.candidates().next().unwrap_or(game), sheet);
        }
        let roles = sheet.hands.iter().filter(|row| row.who.role.is_some()).count();
        let with_dealer =
            self.results.candidates().find(|game| roles > 2 && game.house().is_some());
        let best = with_dealer.unwrap_or_else(|| self.results.game_of(sheet.slots()));
        let fit = |game| slot::cards(game, sheet.slots()).len();
        let mut games: Vec<_> =
            self.results.candidates().filter(|&game| fit(game) == fit(best)).collect();
        let has_role =
            sheet.hands.iter().any(|row| row.who.role.is_some() || row.who.compass().is_some());
        let suits = |game: &Variant| match game.house() {
            Some(_) => has_role || sheet.trump.is_some() || sheet.hands.len() != 4,
            None => sheet.hands.iter().any(|row| game.players().contains(&&*row.who.name)),
        };
        let asked =
            |game: &Variant| self.results.hints.game.is_some_and(|it| it.name() == game.name());
        for preferred in [&asked as &dyn Fn(&Variant) -> bool, &suits] {
            if games.iter().any(preferred) {
                games.retain(preferred);
            }
        }
        if let [game] = games[..] {
            return self.under_rules(game, sheet);
        }
        let offer = |game: Variant| Offer {
            label: Message::of("game.", game.name()),
            option: "game",
            value: game.name().into(),
        };
        let span = sheet.slots().next().map(|slot| slot.span).unwrap_or_default();
        Err(Error {
            offers: games.into_iter().map(offer).collect(),
            ..fault::at(span, Message::new("either-game"))
        })
    }
}
