//! A log: the cards one by one or a trick at a time, as they are dealt or played.
//!
//! It needs no keywords. The first run with some form of label shows what all those runs are: new
//! cards are the series, and anything else only repeats what is known, as a winning card does.

use super::{Context, Hand, Hands};
use crate::cards::CardSet;
use crate::format::read::owner::Owner;
use crate::format::read::text::Role;
use crate::format::read::{Mention, names};

/// The names are plain after this many runs.
const RUNS_FOR_NAMES: usize = 80;

/// One card of a log.
#[derive(Clone, Debug)]
pub struct Turn {
    /// The card.
    pub card: Mention,
    /// Whose it is said to be.
    pub name: Option<String>,
    /// The number of the trick that it is said to be in.
    pub trick: Option<u32>,
}

/// The cards of a log, as written.
#[derive(Clone, Debug, Default)]
pub struct Series {
    /// Each card, without those that only repeat one.
    pub turns: Vec<Turn>,
}

impl Series {
    /// The good cards of each trick's worth.
    pub fn tricks(&self, seats: usize) -> impl Iterator<Item = CardSet> {
        self.turns.chunks(seats).map(|trick| trick.iter().filter_map(|it| it.card.card).collect())
    }

    /// The cards of each name, if every card has one.
    pub fn hands(&self) -> Option<Hands> {
        let mut rows: Vec<Hand> = Vec::new();
        for turn in &self.turns {
            let name = turn.name.as_ref()?;
            match rows.iter_mut().find(|hand| hand.owner.name == *name) {
                Some(hand) => hand.cards.push(turn.card),
                None => rows.push(Hand { owner: Owner::called(name), cards: vec![turn.card] }),
            }
        }
        Some(Hands { rows, ..Hands::default() })
    }

    /// Whether every card is in a trick with a number.
    pub fn is_numbered(&self) -> bool {
        self.turns.iter().all(|turn| turn.trick.is_some())
    }

    /// Whether the same names come round in the same order every time.
    pub fn goes_round(&self, seats: usize) -> bool {
        let mut pairs = self.turns.iter().zip(self.turns.iter().skip(seats));
        self.turns.len() > seats
            && pairs.all(|(one, later)| one.name.is_some() && one.name == later.name)
    }
}

impl Context<'_> {
    /// The log that starts at a run, and the card after it. Cards are a log if they have names or
    /// numbered tricks, or come one from each hand in turn.
    pub(super) fn series_at(&self, start: usize) -> Option<(Series, usize)> {
        let (text, seats) = (self.text, self.game.seats());
        let (names, is_name_after) = self.names_from(start);
        let held = self.held().or(self.game.pack().cards());
        let due = if self.hands.is_empty() { self.dealt() } else { held.len() };
        let size = due / seats;
        let (mut series, mut seen, mut end) = (Series::default(), CardSet::EMPTY, start);
        let (mut played_forms, mut other_forms) = (Vec::new(), Vec::new());
        for (index, run) in text.runs.iter().enumerate().skip(start) {
            let (cards, len) = (text.cards(run.slots.clone(), self.game), run.slots.len());
            let form = names::form(text.before(index), &names);
            let is_short = len <= seats + 1;
            let is_played = is_short && (run.is_trick_field || played_forms.contains(&form));
            let is_known = is_played || other_forms.contains(&form);
            let last = series.turns.last();
            let is_on_last_line = last.is_some_and(|last| text.line_of(last.card.slot) == run.line);
            let is_set_apart =
                || text.roles[text.runs[end.max(1) - 1].line..run.line].contains(&Role::Blank);
            if index > start && (run.follows_end || self.starts_again(&series, index, seen)) {
                break;
            } else if !is_known
                && run.is_remark
                && (cards.is_empty() || (index > start && is_set_apart()))
            {
                continue;
            }
            // A pile that somebody has taken has whole tricks in it.
            let is_pile = || {
                series.tricks(seats).all(|it| (it & cards).is_empty() || (it - cards).is_empty())
            };
            let is_old = (cards - seen).is_empty() && !cards.is_empty();
            let is_spare = (cards & if series.turns.is_empty() { self.held() } else { held })
                .is_empty()
                && run.trick.is_none()
                && (!self.hands.is_empty() || len == self.game.pack().size - due)
                && !cards.is_empty();
            if series.turns.len() >= due {
                let recent = series.tricks(seats).last().unwrap_or_default()
                    | (self.game.pack().cards() - seen);
                let is_recent = is_short
                    && (cards - recent).is_empty()
                    && (!is_played || is_on_last_line || (len < seats && cards.len() > 1));
                if !is_recent && (is_played || !is_old || !is_pile()) {
                    // The next series may open with a card of this one's last trick.
                    let is_like = |other: usize| {
                        text.runs[other].line == run.line
                            || names::form(text.before(other), &names) == form
                    };
                    while last.is_some_and(|last| text.slots[last.card.slot].run + 1 < end)
                        && is_like(end - 1)
                    {
                        end -= 1;
                    }
                    break;
                }
            } else if !is_played && is_old && (is_short || is_pile()) {
                other_forms.push(form);
            } else if !is_played
                && (is_known
                    || !is_short
                    || (len > 1 && self.hands.iter().any(|&it| (cards - it).is_empty())))
            {
                // What is left of a hand. A whole hand that has a played card belongs to another game.
                let is_whole_again = len >= size && !(cards & seen).is_empty();
                if len > size || is_whole_again || !(cards - held).is_empty() {
                    break;
                }
                other_forms.push(form);
            } else if is_played || !is_spare {
                // Cards that are spoken of before the first numbered trick were not played.
                if run.trick.is_some() && series.turns.len() < seats && !series.is_numbered() {
                    (series, seen) = Default::default();
                }
                let label = if is_name_after { text.after(index) } else { text.before(index) };
                let found = names::find(label, &names);
                let name = if is_name_after { found.first() } else { found.last() };
                let name = name.filter(|_| len == 1).map(|name| names[name.1].clone());
                for card in run.slots.clone().map(|slot| text.mention(slot, self.game)) {
                    // A line may end by repeating its winning card.
                    let mut trick = series
                        .turns
                        .iter()
                        .rev()
                        .take(seats)
                        .filter(|it| it.card.span.line == card.span.line);
                    if trick.clone().count() < seats || !trick.any(|it| it.card.card == card.card) {
                        series.turns.push(Turn { card, name: name.clone(), trick: run.trick });
                    }
                }
                seen |= cards;
                played_forms.extend((!is_played).then_some(form));
            }
            end = index + 1;
        }
        let named = series.turns.iter().filter(|turn| turn.name.is_some()).count();
        let is_log =
            series.is_numbered() || 2 * named > series.turns.len() || self.is_play(&series);
        (is_log && !series.turns.is_empty()).then(|| (series, text.runs[end - 1].slots.end))
    }

    /// Whether a run is the first of another game's log, though this one is not whole.
    fn starts_again(&self, series: &Series, index: usize, seen: CardSet) -> bool {
        let (text, run) = (self.text, &self.text.runs[index]);
        let Some(last) = series.turns.last() else { return false };
        let (last_run, cards) =
            (&text.runs[text.slots[last.card.slot].run], text.cards(run.slots.clone(), self.game));
        let table = |run: &crate::format::read::text::Run| run.head.as_ref().map(|head| head.1);
        // `Trick` fields may come in any order.
        let goes_back = run.trick.zip(last.trick).is_some_and(|(now, before)| now < before)
            && series.turns.len() > self.game.seats()
            && !(run.is_trick_field && (cards & seen).is_empty());
        goes_back || (run.head.is_some() && table(run) != table(last_run))
    }

    /// Whether most of a series is tricks, with a card from each hand.
    pub(in crate::format::read) fn is_play(&self, series: &Series) -> bool {
        let is_trick = |trick: &CardSet| self.hands.iter().all(|&hand| (hand & *trick).len() == 1);
        let (all, good) = (
            series.tricks(self.game.seats()).count(),
            series.tricks(self.game.seats()).filter(is_trick).count(),
        );
        !self.hands.is_empty() && good > 2 && 3 * good > 2 * all
    }

    /// The players' names, and whether they stand after their cards.
    fn names_from(&self, start: usize) -> (Vec<String>, bool) {
        let text = self.text;
        let runs = start..text.runs.len().min(start + RUNS_FOR_NAMES);
        let singles = runs.filter(|&run| text.runs[run].slots.len() == 1);
        let players = self.game.players().iter().map(|&name| name.into()).collect::<Vec<String>>();
        let on_side = |is_after: bool| {
            let label = |run| if is_after { text.after(run) } else { text.before(run) };
            let labels: Vec<_> = singles.clone().map(label).filter(|it| it.len() < 200).collect();
            let are_used = |names: &Vec<String>| {
                let used = labels.iter().filter(|label| !names::find(label, names).is_empty());
                3 * used.count() > labels.len()
            };
            let known = [self.names.clone(), players.clone()].into_iter().find(are_used);
            known.or_else(|| Some(names::in_log(&labels, self.game.seats())).filter(are_used))
        };
        // On a line of several cards, each name is after one card and before the next.
        let starts_bare = singles
            .clone()
            .next()
            .is_some_and(|run| !text.before(run).contains(crate::format::read::field::is_letter));
        let sides = [starts_bare, !starts_bare].into_iter();
        sides.filter_map(|is_after| Some((on_side(is_after)?, is_after))).next().unwrap_or_default()
    }
}
