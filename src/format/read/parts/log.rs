//! Finds a [`Series`] in a program's log.
//!
//! It needs no keywords. The first run with some form of label shows what all such runs are: new
//! cards are the series, and anything else only repeats what is known, as a winning card does.

use super::{Context, Series, Turn};
use crate::cards::CardSet;
use crate::format::read::names;
use crate::format::read::text::{Role, Run};

/// The names are plain after this many runs.
const RUNS_FOR_NAMES: usize = 80;

/// What a run is to the series.
#[derive(PartialEq)]
enum Use {
    /// Its cards are the next of the series.
    Next,
    /// It repeats what is known: a winning card, a pile, or what is left of a hand.
    Known,
    /// It is only a remark, or the cards left over.
    Aside,
    /// It belongs to something else.
    End,
}

/// A log, as far as it has been read.
struct Log<'l> {
    context: &'l Context<'l>,
    names: Vec<String>,
    is_name_after: bool,
    /// The cards that may be played, and how many a whole series has.
    held: CardSet,
    due: usize,
    series: Series,
    seen: CardSet,
    /// The forms of the labels of the series, and of the runs that repeat what is known.
    own_forms: Vec<String>,
    known_forms: Vec<String>,
    /// The run after the last that is part of it.
    end: usize,
}

impl Context<'_> {
    /// The series that starts at a run, and the card after it. Cards are a series if they have names
    /// or numbered tricks, or come one from each hand in turn.
    pub(super) fn series_at(&self, start: usize) -> Option<(Series, usize)> {
        let mut log = Log::new(self, start);
        for index in start..self.text.runs.len() {
            let form = log.form(index);
            match log.use_of(index, &form) {
                Use::Next => log.add(index, form),
                Use::Known if log.known_forms.contains(&form) => {}
                Use::Known => log.known_forms.push(form),
                Use::Aside => continue,
                Use::End => {
                    log.give_back(index, &form);
                    break;
                }
            }
            log.end = index + 1;
        }
        let Log { series, end, .. } = log;
        // Players take turns, so a name that comes twice in a row is some other word.
        let is_named = |pair: &&[Turn]| pair[0].name.is_some() && pair[0].name != pair[1].name;
        let named = series.turns.windows(2).filter(is_named).count()
            + usize::from(series.turns.first().is_some_and(|it| it.name.is_some()));
        let is_log =
            series.is_numbered() || 4 * named > 3 * series.turns.len() || self.is_play(&series);
        (is_log && !series.turns.is_empty()).then(|| (series, self.text.runs[end - 1].slots.end))
    }

    /// The players' names, and whether they stand after their cards.
    fn names_from(&self, start: usize) -> Option<(Vec<String>, bool)> {
        let text = self.text;
        let runs = start..text.runs.len().min(start + RUNS_FOR_NAMES);
        let singles: Vec<_> = runs.filter(|&run| text.runs[run].slots.len() == 1).collect();
        let on_side = |is_after: bool| {
            let label = |&run: &usize| if is_after { text.after(run) } else { text.before(run) };
            let labels: Vec<_> =
                singles.iter().map(label).filter(|it| it.len() < names::LONGEST_LABEL).collect();
            let uses = |names: &[String]| {
                labels.iter().filter(|label| !names::find(label, names).is_empty()).count()
            };
            let are_used = |names: &Vec<String>| 3 * uses(names) > labels.len();
            let known = [self.names.clone(), self.players()].into_iter().find(are_used);
            let names =
                known.or_else(|| Some(names::in_log(&labels, self.game.seats())).filter(are_used));
            names.map(|names| (uses(&names), names, is_after))
        };
        // On a line of several cards, each name but one is after a card and before the next.
        let best = [true, false].into_iter().filter_map(on_side).max_by_key(|side| side.0);
        best.map(|(_, names, is_after)| (names, is_after))
    }
}

impl<'l> Log<'l> {
    fn new(context: &'l Context, start: usize) -> Self {
        let (names, is_name_after) = context.names_from(start).unwrap_or_default();
        let held = context.held().or(context.game.pack().cards());
        let due = held.len().min(context.dealt());
        let (series, seen, own_forms, known_forms) = Default::default();
        Self {
            context,
            names,
            is_name_after,
            held,
            due,
            series,
            seen,
            own_forms,
            known_forms,
            end: start,
        }
    }

    fn form(&self, run: usize) -> String {
        names::form(self.context.text.before(run), &self.names)
    }

    /// The run of the last card so far.
    fn last_run(&self) -> Option<usize> {
        self.series.turns.last().map(|turn| self.context.text.slots[turn.card.slot].run)
    }

    fn use_of(&self, index: usize, form: &String) -> Use {
        let Context { text, game, hands, .. } = self.context;
        let run = &text.runs[index];
        let (cards, len) = (text.cards(run.slots.clone(), *game), run.slots.len());
        let is_short = len <= game.seats() + 1;
        let is_own = is_short && (run.is_trick_field || self.own_forms.contains(form));
        let is_known = self.known_forms.contains(form);
        let is_old = !cards.is_empty() && (cards - self.seen).is_empty();
        if self.last_run().is_some_and(|last| self.starts_another(index, &text.runs[last], cards)) {
            Use::End
        } else if !is_own
            && !is_known
            && run.is_remark
            && (cards.is_empty() || self.is_set_apart(run))
        {
            Use::Aside
        } else if self.is_over(is_own, is_old, self.may_open_trick(index)) {
            let is_recent = is_short && self.is_recent(run, cards, is_own);
            if is_recent || (!is_own && is_old && self.is_pile(cards)) {
                Use::Known
            } else {
                Use::End
            }
        } else if is_own {
            Use::Next
        } else if is_old && (is_short || self.is_pile(cards)) {
            Use::Known
        } else if is_known
            || !is_short
            || (len > 1 && hands.iter().any(|&it| (cards - it).is_empty()))
        {
            if self.is_rest_of_hand(cards, len) { Use::Known } else { Use::End }
        } else if self.is_spare(run, cards) {
            Use::Aside
        } else {
            Use::Next
        }
    }

    /// Whether a run starts something else, though this series may not be whole.
    fn starts_another(&self, index: usize, last: &Run, cards: CardSet) -> bool {
        let (context, run) = (self.context, &self.context.text.runs[index]);
        // `Trick` fields may come in any order, and before their hands.
        let is_earlier_field = run.is_trick_field && (cards & self.seen).is_empty();
        let goes_back = run.trick.zip(last.trick).is_some_and(|(now, before)| now < before)
            && self.series.turns.len() > context.game.seats();
        let holds_them = |(hands, _): (super::Hands, _)| (self.seen - hands.cards()).is_empty();
        let starts_hands = last.is_trick_field
            && context.hands.is_empty()
            && context.hands_at(index).is_some_and(holds_them);
        let table = |run: &Run| run.head.as_ref().map(|head| head.1);
        let starts_table = run.head.is_some() && table(run) != table(last);
        run.follows_end || (goes_back && !is_earlier_field) || starts_hands || starts_table
    }

    /// Whether the series has no room for a run. One with a card too many or too few must not take
    /// in part of the next, or leave part of itself.
    fn is_over(&self, is_own: bool, is_old: bool, opens_trick: bool) -> bool {
        let (count, different) = (self.series.turns.len(), self.seen.len());
        match is_own {
            true if is_old => {
                count >= self.due
                    || (opens_trick
                        && count == different
                        && count + 1 == self.due
                        && self.context.hands.is_empty())
            }
            true => different >= self.due,
            false => count >= self.due,
        }
    }

    /// Whether a run starts a line, and is not under the number of the trick before it.
    fn may_open_trick(&self, index: usize) -> bool {
        let (text, last) = (self.context.text, self.series.turns.last());
        let trick = text.runs[index].trick;
        text.starts_line(index) && (trick.is_none() || trick != last.and_then(|turn| turn.trick))
    }

    fn is_set_apart(&self, run: &Run) -> bool {
        let text = self.context.text;
        self.last_run().is_some()
            && text.roles[text.runs[self.end - 1].line..run.line].contains(&Role::Blank)
    }

    /// Whether some cards, after the whole series, are those of its last trick or those left over.
    fn is_recent(&self, run: &Run, cards: CardSet, is_own: bool) -> bool {
        let Context { text, game, .. } = self.context;
        let last_trick = self.series.tricks(game.seats()).last().unwrap_or_default();
        let spare = game.pack().cards() - self.seen;
        let is_on_last_line = self
            .last_run()
            .is_some_and(|last| last + 1 == self.end && text.runs[last].line == run.line);
        // With the label of the series, they are more likely the start of the next game.
        (cards - last_trick - spare).is_empty()
            && (!is_own || is_on_last_line || (cards == spare && cards.len() > 1))
    }

    /// Whether some cards are whole tricks, as those that a player has taken are.
    fn is_pile(&self, cards: CardSet) -> bool {
        let mut tricks = self.series.tricks(self.context.game.seats());
        tricks.all(|trick| (trick & cards).is_empty() || (trick - cards).is_empty())
    }

    /// Whether some cards may be what is left of a hand. A whole one has no card that was played.
    fn is_rest_of_hand(&self, cards: CardSet, len: usize) -> bool {
        let size = self.due / self.context.game.seats();
        (cards - self.held).is_empty()
            && (len < size || (len == size && (cards & self.seen).is_empty()))
    }

    fn is_spare(&self, run: &Run, cards: CardSet) -> bool {
        let is_spare = match self.context.hands.is_empty() {
            true => {
                self.series.turns.is_empty()
                    && cards.len() > 1
                    && cards.len() == self.context.spare()
            }
            false => !cards.is_empty() && (cards & self.held).is_empty(),
        };
        is_spare && !run.is_trick_field && (cards.len() > 1 || run.trick.is_none())
    }

    fn add(&mut self, index: usize, form: String) {
        let Context { text, game, .. } = self.context;
        let run = &text.runs[index];
        // Cards that are spoken of before the first numbered trick were not played.
        if run.trick.is_some()
            && self.series.turns.len() < game.seats()
            && !self.series.is_numbered()
        {
            (self.series, self.seen) = Default::default();
        }
        let name = match self.is_name_after {
            true => names::find(text.after(index), &self.names).into_iter().next(),
            false => names::find(text.before(index), &self.names).pop(),
        };
        let name = name.filter(|_| run.slots.len() == 1).map(|(_, name)| self.names[name].clone());
        for card in run.slots.clone().map(|slot| text.mention(slot, *game)) {
            // A line with a whole trick may end by repeating its winning card.
            let trick = self.series.turns.rchunks_exact(game.seats()).next().unwrap_or_default();
            let is_on_line = trick.iter().all(|turn| turn.card.span.line == card.span.line);
            let ends_line = text
                .slots
                .get(card.slot + 1)
                .is_none_or(|_| text.line_of(card.slot + 1) > run.line);
            let is_apart = card.slot == run.slots.start || run.slots.len() > game.seats();
            if !(is_on_line
                && ends_line
                && is_apart
                && trick.iter().any(|turn| turn.card.card == card.card))
            {
                self.series.turns.push(Turn { card, name: name.clone(), trick: run.trick });
            }
        }
        self.seen |= text.cards(run.slots.clone(), *game);
        if !self.own_forms.contains(&form) {
            self.own_forms.push(form);
        }
    }

    /// Leaves out the last runs if they are like the one at `index`. The next series may open with
    /// cards of this one's last trick.
    fn give_back(&mut self, index: usize, form: &String) {
        let runs = &self.context.text.runs;
        while self.last_run().is_some_and(|last| last + 1 < self.end)
            && (runs[self.end - 1].line == runs[index].line || self.form(self.end - 1) == *form)
        {
            self.end -= 1;
        }
    }
}
