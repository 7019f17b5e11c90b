//! Tries each place of a print against the true figures.
//!
//! Agreement is evidence, and disagreement alone is not. A place is wrong where most of it agrees
//! with a result and the rest does not. One that matches nothing is unconfirmed.

use strum::VariantArray;

use super::Topic;
use super::claims::{Claim, SEATS};
use super::figures::Truth;
use super::items::Value;
use super::meanings::{Name, Number};

/// A name agrees by chance one time in four, so it takes this many to tell what a place is.
const FEWEST_NAMES: usize = 8;
/// A score, other than 0, hardly ever agrees by chance.
const FEWEST_SCORES: usize = 2;

/// What a place could state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Number(Number),
    Name(Name),
    Cards,
}

/// What the true figures say of a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Right(Meaning),
    /// It states this, and some of its claims are wrong.
    Wrong(Meaning),
    Unconfirmed,
}

/// The true figures of each game whose play is sound.
pub type Truths<'a> = [Option<Truth<'a>>];

impl Meaning {
    fn all(value: Value) -> Vec<Self> {
        match value {
            Value::Number(_) => Number::all().into_iter().map(Self::Number).collect(),
            Value::Name(_) => Name::VARIANTS.iter().copied().map(Self::Name).collect(),
            _ => vec![Self::Cards],
        }
    }

    pub const fn topic(self) -> Option<Topic> {
        match self {
            Self::Number(number) => number.topic(),
            Self::Name(name) => name.topic(),
            Self::Cards => None,
        }
    }

    /// Whether a claim is true under this meaning, if it can have it.
    pub fn holds(self, claim: &Claim, truths: &Truths) -> Option<bool> {
        let truth = truths[claim.game].as_ref()?;
        match (self, claim.value) {
            (Self::Number(it), Value::Number(said)) => {
                Some(truth.number(it, claim)?.contains(&said))
            }
            (Self::Name(it), Value::Name(said)) => {
                Some(truth.name(it, claim, said)?.contains(&said))
            }
            (Self::Cards, Value::Cards(cards)) => Some(truth.has_together(cards, claim)),
            _ => None,
        }
    }

    /// Whether a place has no names, and every number that disagrees is another player's.
    fn may_be_reordered(self, figure: Number, place: &[Claim], truths: &Truths) -> bool {
        let is_anothers = |claim: &Claim| {
            let moved = |at| Claim { position: Some(at), ..claim.clone() };
            (0..SEATS).any(|at| self.holds(&moved(at), truths) == Some(true))
        };
        let is_guess = matches!(figure, Number::Total(whose) | Number::OldTotal(whose) if whose.is_by_position());
        is_guess && place.iter().all(is_anothers)
    }

    /// How many claims of a place agree, if they are enough to show that it has this meaning.
    fn evidence(self, place: &[Claim], truths: &Truths) -> Option<usize> {
        self.topic()?;
        let holds: Vec<_> = place.iter().map(|it| self.holds(it, truths)).collect::<Option<_>>()?;
        let agreeing = place.iter().zip(holds).filter(|(_, holds)| *holds).map(|(claim, _)| claim);
        let (count, scores) =
            (agreeing.clone().count(), agreeing.filter(|it| it.value != Value::Number(0)).count());
        let is_shown = match self {
            Self::Name(_) => count >= FEWEST_NAMES && count * 5 >= place.len() * 3,
            // These leave open whose figure it is, so other figures agree with them in part.
            Self::Number(Number::BestTotal | Number::EitherTeam) => false,
            Self::Number(figure) if self.may_be_reordered(figure, place, truths) => false,
            _ => scores >= FEWEST_SCORES && count * 2 >= place.len(),
        };
        is_shown.then_some(count)
    }
}

/// What the true figures say of one place.
pub fn verify(place: &[Claim], truths: &Truths) -> Outcome {
    let meanings = Meaning::all(place[0].value);
    let is_constant = place.iter().all(|claim| claim.value == place[0].value);
    let fits = |meaning: &Meaning| match meaning {
        // Small numbers are all constants of some kind, so a player's own must not vary.
        Meaning::Number(Number::Constant) if !is_constant && place[0].before.is_some() => false,
        _ => place.iter().all(|claim| meaning.holds(claim, truths) == Some(true)),
    };
    let evidence = |&meaning: &Meaning| Some((meaning.evidence(place, truths)?, meaning));
    let likeliest = || meanings.iter().rev().filter_map(evidence).max_by_key(|it| it.0);
    match meanings.iter().copied().find(fits) {
        Some(Meaning::Name(Name::MostRounds | Name::FirstSeat)) => Outcome::Unconfirmed,
        // `Ann beats Bob, Cy and Dee` lists all four, whoever is put first.
        Some(Meaning::Name(Name::Listed)) if likeliest().is_some() => Outcome::Unconfirmed,
        // Somebody in a list of all four has to be the winner.
        Some(Meaning::Name(_))
            if place.len() < FEWEST_NAMES && place.iter().all(|it| it.is_listed) =>
        {
            Outcome::Right(Meaning::Name(Name::Listed))
        }
        Some(meaning) => Outcome::Right(meaning),
        None => likeliest().map_or(Outcome::Unconfirmed, |(_, meaning)| Outcome::Wrong(meaning)),
    }
}
