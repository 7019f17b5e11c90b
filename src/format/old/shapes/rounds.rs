//! Gathers the cards under headings such as `Round 3` and `第3墩`.

use super::slot::Slot;
use super::{Row, Run, Shapes};
use crate::cards::Deck;
use crate::format::old::lines::{Label, Line, Phrase, Topics, Who};
use crate::games::{Seat, Variant};

/// Sentences about a trick name its cards again, so it keeps more than are played.
const MOST_MENTIONS: usize = 3 * Seat::MAX;
/// No game has more tricks.
const MOST_ROUNDS: usize = Deck::CAPACITY / 3;

/// The cards that one round speaks of, each with whom the text gives it to.
#[derive(Clone, Debug, Default)]
pub struct Round {
    /// What tells its heading from another round's, if it has one.
    pub(super) id: Option<u32>,
    /// The cards, in the order written.
    pub plays: Vec<(Option<Who>, Slot)>,
    /// Whether its cards could as well be the start of a deck.
    pub(super) is_doubtful: bool,
}

impl Round {
    /// A round with no heading, given as a line with one card for each player.
    pub(super) fn of_rows(rows: Vec<Row>) -> Self {
        let plays = rows.into_iter().filter_map(|row| Some((Some(row.who), *row.slots.first()?)));
        Self { plays: plays.collect(), ..Self::default() }
    }
}

impl Shapes {
    /// Starts the round that a label numbers, unless that is the present one.
    pub(super) fn open_round(&mut self, id: u32) {
        if self.sheet.rounds.last().is_some_and(|round| round.id == Some(id)) {
            return;
        }
        self.end_rows();
        let rounds = &self.sheet.rounds;
        if rounds.len() > MOST_ROUNDS
            || rounds.iter().any(|round| round.id == Some(id) && !round.plays.is_empty())
        {
            self.start_again();
        }
        self.sheet.rounds.retain(|round| !round.plays.is_empty());
        self.sheet.rounds.push(Round { id: Some(id), ..Round::default() });
    }

    /// The round that a line of a card for each player counts, if it comes under hands that are
    /// played at random. It may call a round anything: `Play 3`, `第3把`.
    pub(super) fn numbered_round(
        &self,
        line: &Line,
        phrase: &Phrase,
        label: &Label,
    ) -> Option<u32> {
        let is_trick = |game: Variant| game.is_played_at_random() && phrase.len == game.seats();
        if phrase.len > Seat::MAX || label.who.as_ref().is_some_and(|who| who.is_player) {
            return None;
        }
        let number = phrase.before.iter().find_map(|token| line.number_of(token))?;
        let is_due = match self.sheet.rounds.last() {
            Some(last) => last.id == number.checked_sub(1),
            None => number <= 1 && self.has_game_open(),
        };
        let hands = self.sheet.hands.iter().chain(self.rows.list());
        let game = || self.results.game_of(hands.flat_map(|row| &row.slots));
        (is_due && is_trick(game())).then_some(number)
    }

    /// Takes cards that are played to the present round, or that are said to have won it.
    pub(super) fn take_play(&mut self, run: &mut Run) -> bool {
        let is_titled = run.label.topics.contains(Topics::DEAL) && run.label.round.is_none();
        if run.slots.len() >= Deck::LINE || run.label.topics.contains(Topics::SPARE) || is_titled {
            return false;
        }
        if let Some(id) = run.label.round {
            self.open_round(id);
        }
        let Some(round) = self.sheet.rounds.last().filter(|round| round.id.is_some()) else {
            return false;
        };
        let slots = round.plays.iter().map(|(_, slot)| slot).chain(&run.slots);
        // A sentence may name an earlier card of the trick again, as the one that is beaten.
        let is_echo = |at: usize| {
            run.is_sentence
                && round.plays[..at]
                    .iter()
                    .any(|(_, slot)| slot.spelling == round.plays[at].1.spelling)
        };
        let played = (0..round.plays.len()).filter(|&at| !is_echo(at)).count();
        let is_full = played >= self.results.game_of(slots).seats();
        let is_hand = run.label.who.is_some() && run.slots.len() > 1 && !run.is_sentence;
        let is_new = is_full && (run.is_bare || run.label.topics.contains(Topics::TRUMP));
        if is_hand || is_new || run.slots.len() > Seat::MAX + 1 {
            return false;
        }
        if let Some(round) = self.sheet.rounds.last_mut().filter(|_| !is_full || run.is_sentence) {
            round.is_doubtful = run.is_bare && (round.is_doubtful || round.plays.is_empty());
            let who = run.label.who.take().filter(|_| run.slots.len() == 1);
            round.plays.extend(run.slots.iter().map(|&slot| (who.clone(), slot)));
            round.plays.truncate(MOST_MENTIONS);
        }
        true
    }
}
