//! What fields and statements mean for a deck that they stand over or under.
//!
//! A field such as `Trump: H` over a deck changes how it is played. A statement such as `Hearts are
//! trumps` may be only a remark, so it changes nothing; but a deck that belies it is an error.

use std::mem::take;

use super::results::Results;
use super::{MOST_SPARE, Shapes, Sheet, fault, hands};
use crate::cards::Deck;
use crate::format::old::lines::{Topics, Who};
use crate::games::{Setup, Trump, Variant};
use crate::{Error, Message, Offer, Span};

/// What stands over the next deck.
#[derive(Default)]
pub struct Heads {
    trump: Option<(Trump, Span)>,
    lead: Option<(Who, Span)>,
    claimed_trump: Option<(Trump, Span)>,
    claimed_lead: Option<(Who, Span)>,
}

/// A way to go on with a deck, whatever is said beside it.
fn as_dealt() -> Offer {
    Offer { label: Message::new("offer.as-dealt"), ..fault::deck_offer() }
}

/// Refuses a trump that the text gives, unless it is the one that is `played`. `keep` offers that one.
pub fn check_trump(
    given: Option<(Trump, Span)>,
    played: Trump,
    keep: impl Fn() -> Offer,
) -> Result<(), Error> {
    let Some((trump, span)) = given.filter(|&(trump, _)| trump != played) else { return Ok(()) };
    let suit = |trump: Trump| Message::of("suit.", trump.name());
    let message = Message::new("deck-trump").with("trump", suit(trump)).with("own", suit(played));
    Err(Error { offers: vec![hands::trump_offer(trump), keep()], ..fault::at(span, message) })
}

impl Results {
    /// The same of a deck. The `trump` option settles it.
    fn check_trump(&self, given: Option<(Trump, Span)>, setup: &Setup) -> Result<(), Error> {
        let given = given.filter(|_| self.hints.trump.is_none() && !setup.turned_up.is_empty());
        check_trump(given, setup.trump, as_dealt)
    }

    fn check_last_trump(&self, given: Option<(Trump, Span)>) -> Result<(), Error> {
        let Some((game, deck)) = self.game.zip(self.last_deck) else { return Ok(()) };
        self.check_trump(given, &Setup::dealt(&*game, deck))
    }

    /// The hands of `deck`, if what stands over it changes how they are played.
    pub(super) fn apply_heads(
        &mut self,
        game: Variant,
        deck: Deck,
    ) -> Result<Option<Setup>, Error> {
        let (Some(heads), Some(rules)) = (self.heads.take(), game.house()) else { return Ok(None) };
        let mut setup = Setup::dealt(&*game, deck);
        if let Some((trump, _)) = heads.trump.filter(|&(trump, _)| trump != setup.trump) {
            setup.name_trump(trump);
        }
        let seat = |who: &Who| who.role.and_then(|role| rules.seat(role));
        if let Some((who, span)) = heads.lead {
            setup.leader =
                seat(&who).ok_or_else(|| fault::at(span, Message::new("unknown-lead")))?;
        }
        if heads.claimed_trump.is_some() {
            self.claimed_at = Some(self.summary.decks + 1);
        }
        self.check_trump(heads.claimed_trump, &setup)?;
        if let Some((who, span)) = heads.claimed_lead
            && seat(&who).is_some_and(|seat| seat != setup.leader)
        {
            let error = fault::at(span, Message::new("deck-lead"));
            return Err(Error { offers: vec![as_dealt()], ..error });
        }
        Ok((!setup.is_as_dealt(&*game)).then_some(setup))
    }

    /// Refuses what was left with no deck under it, if it would have changed the one above.
    pub(super) fn check_last_heads(&mut self) -> Result<(), Error> {
        let Some((game, deck)) = self.game.zip(self.last_deck) else { return Ok(()) };
        let late = |span| Err(fault::at(span, Message::new("late-rules")));
        if let Some((rules, span)) = self.rules
            && game.house().is_some_and(|_| game.rules() != rules)
        {
            return late(span);
        }
        let Some(heads) = &self.heads else { return Ok(()) };
        self.check_last_trump(heads.trump)?;
        let lead = heads.lead.as_ref().map(|&(_, span)| span);
        match (self.apply_heads(game, deck), lead) {
            (Ok(Some(_)), Some(span)) => late(span),
            (Err(error), None) => Err(error),
            _ => Ok(()),
        }
    }
}

impl Shapes {
    /// Ends fields that no hands came with. They hold for the decks under them. Only a trump may
    /// also stand under its deck, which it must then agree with.
    pub(super) fn end_fields(&mut self) {
        let Sheet { mut trump, mut lead, rules, claim, worded, spare, order, .. } =
            take(&mut self.sheet);
        let results = &mut self.results;
        results.spare_above = if spare.len() == MOST_SPARE { spare } else { Vec::new() };
        (results.order, results.ordered_deck) = (order, None);
        let claim = trump.take_if(|_| worded.contains(Topics::TRUMP)).or(claim);
        let claimed_lead = lead.take_if(|_| worded.contains(Topics::LEAD));
        let here = Some(results.summary.decks);
        results.has_heads |= results.summary.decks == 0 && trump.is_some();
        let over = trump.take_if(|_| results.has_heads || results.titled_at == here);
        // A statement between two decks may be true of either.
        let claimed_trump = claim.filter(|_| {
            results.last_deck.is_none()
                || [results.titled_at, results.claimed_at].contains(&here)
                || results.check_last_trump(claim).is_err()
        });
        if over.or(claimed_trump).is_some() || lead.is_some() || claimed_lead.is_some() {
            let earlier = results.heads.take().unwrap_or_default();
            results.heads = Some(Heads {
                trump: over.or(earlier.trump),
                lead: lead.or(earlier.lead),
                claimed_trump: claimed_trump.or(earlier.claimed_trump),
                claimed_lead: claimed_lead.or(earlier.claimed_lead),
            });
        }
        match rules.filter(|_| results.hints.rules.is_none()) {
            Some((Ok(rules), span)) => results.rules = Some((rules, span)),
            Some((Err(error), _)) => results.error(error),
            None => {}
        }
        if let Err(error) = results.check_last_trump(trump) {
            results.error(error);
        }
    }
}
