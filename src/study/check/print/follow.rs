//! Sorts a print's mentions into decks: the hands, the trump, and the cards in the order played.

use super::mentions::{Mention, Mentions, Run};
use crate::cards::{Card, CardSet, Suit};
use crate::format::old::lines::Topics;
use crate::games::{Seat, Setup};

/// What a print shows of one deck.
#[derive(Default)]
pub struct Shown {
    /// The full hands that are printed under players' names before the play.
    pub hands: Vec<CardSet>,
    /// The suits that it calls trump before the play. One may speak of the deck before.
    pub trumps: Vec<Suit>,
    pub plays: Vec<Card>,
    /// Whether any cards were passed over as not being plays.
    pub has_remarks: bool,
}

/// A place in a print.
#[derive(Clone, Default)]
pub struct Follower {
    mention: usize,
    /// How many cards of that mention belong to earlier decks.
    taken: usize,
    /// The forms of the runs that have been plays.
    play_forms: Vec<u64>,
    /// Whether a trump or a hand came before the very first play. Later ones may speak of the deck
    /// before, unless the program is seen to print them first.
    shows_trump_first: bool,
    shows_hands_first: bool,
}

/// The deck that is being followed.
pub struct Deal<'a> {
    pub setup: &'a Setup,
    pub seats: usize,
    /// The right play.
    pub plays: &'a [Card],
    /// How many cards the program plays in a deck.
    pub length: usize,
}

impl Deal<'_> {
    /// Whether `cards` only repeat the input, or show what one seat holds.
    fn is_known(&self, cards: &[Card]) -> bool {
        let (set, deck) = (CardSet::from(cards), self.setup.order());
        let is_held = |seat| (set - self.setup.hands.of(seat)).is_empty();
        let is_echo =
            cards.len() > self.seats && deck.windows(cards.len()).any(|echo| echo == cards);
        set.len() == cards.len() && set.len() > 1 && (is_echo || Seat::all(self.seats).any(is_held))
    }
}

impl Follower {
    pub fn is_done(&self, mentions: &Mentions) -> bool {
        self.mention >= mentions.list.len()
    }

    /// Takes the mentions that belong to the next deck.
    pub fn next(&mut self, mentions: &Mentions, deal: &Deal) -> Shown {
        let (mut shown, is_first) = (Shown::default(), self.mention == 0 && self.taken == 0);
        // A log of the deal gives the deck again, perhaps a card to a line.
        let (deck, mut echo_end) = (deal.setup.order(), 0);
        let dealt = &deck[..deal.plays.len()];
        while shown.plays.len() < deal.length
            && let Some(mention) = mentions.list.get(self.mention)
        {
            let run = match mention {
                Mention::Cards(run) => run,
                Mention::Trump(suit) => {
                    self.shows_trump_first |= is_first && shown.plays.is_empty();
                    if self.shows_trump_first && shown.plays.is_empty() {
                        shown.trumps.push(*suit);
                    }
                    self.mention += 1;
                    continue;
                }
            };
            let cards = &mentions.cards[run.cards.clone()][self.taken..];
            if shown.plays.is_empty() && mentions.cards[run.cards.start..].starts_with(dealt) {
                echo_end = run.cards.start + dealt.len();
            }
            if shown.plays.is_empty() && run.is_players && cards.len() == deal.setup.hands.size() {
                self.shows_hands_first |= is_first;
                shown.hands.extend(self.shows_hands_first.then(|| CardSet::from(cards)));
                shown.has_remarks = true;
            } else if run.cards.end <= echo_end
                || self.is_remark(run, cards, deal, &shown.plays, is_first)
            {
                shown.has_remarks = true;
            } else {
                let count = cards.len().min(deal.length - shown.plays.len());
                shown.plays.extend(&cards[..count]);
                self.play_forms.extend(
                    run.form.filter(|form| {
                        !self.play_forms.contains(form) && self.play_forms.len() < 64
                    }),
                );
                // A line of bare cards may go on into the next deck.
                if count < cards.len() && run.form.is_none() {
                    self.taken += count;
                    break;
                }
            }
            (self.mention, self.taken) = (self.mention + 1, 0);
        }
        shown
    }

    /// Whether some `cards` are something other than the next to be `played`.
    fn is_remark(
        &self,
        run: &Run,
        cards: &[Card],
        deal: &Deal,
        played: &[Card],
        is_first: bool,
    ) -> bool {
        let (set, due) = (CardSet::from(cards), &deal.plays[played.len().min(deal.plays.len())..]);
        let is_turned_up = (set - deal.setup.leftover[..].into()).is_empty();
        let Some(form) = run.form else {
            return !due.starts_with(cards)
                && (deal.is_known(cards) || (is_turned_up && played.is_empty()));
        };
        let is_old = (set - played.into()).is_empty();
        let is_new_form = !is_first && !self.play_forms.contains(&form);
        let names_winner = run.topics.contains(Topics::WIN) && cards.len() == 1;
        // One suit beside a player's name is more likely the hearts that they took.
        let is_haul =
            run.is_players && cards.len() > 1 && (set - CardSet::suit_of(cards[0])).is_empty();
        names_winner
            || is_haul
            || is_old
            || is_turned_up
            || (is_new_form && (played.is_empty() || !due.starts_with(cards)))
            || (!due.starts_with(cards)
                && (deal.is_known(cards)
                    || cards.len() > deal.seats && !cards.len().is_multiple_of(deal.seats)))
    }
}
