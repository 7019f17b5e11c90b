//! What a tool needs to know of a game to offer the right controls.

use serde::Serialize;
use strum::VariantArray;
use tsify::Tsify;

use super::Options;
use crate::format::read::Cards;
use crate::games::{HouseRules, Rule, Seat, Setup, Trump};
use crate::play::Strategy;
use crate::{Error, Message};

/// The choices that a game offers, and what may be said of its result.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Description {
    /// Whether an online judge asks for this game, under these rules.
    pub has_judge: bool,
    /// Whether it would also expect this very line for the deck.
    pub is_judged: bool,
    /// Why it may not.
    pub line_note: Option<Message>,
    /// Whether the hands were not given as a deck, but have one that plays the same game.
    pub can_copy_deck: bool,
    /// Whether it takes a record to play the same cards again.
    pub can_copy_record: bool,
    /// Whether a seat has a strategy that an embedded table cannot play by itself.
    pub needs_choices: bool,
    /// What scores, in a sentence.
    pub scoring: Message,
    /// The strategy of every seat when none is asked for.
    pub default_strategy: Strategy,
    /// The strategies that a seat may have. A game that is only replayed has none.
    pub strategy_names: Vec<Strategy>,
    /// The `strategies` that make a table of fair experts, if the rules say what they play for.
    pub experts: Option<String>,
    /// The values of `trump`. A game without a trump has none.
    pub trump_choices: Vec<&'static str>,
    /// What each seat is called in every deal.
    pub roles: Vec<Message>,
    /// The house rules that it may have.
    pub rules: Vec<RuleChoice>,
    /// The sets of rules that have names.
    pub presets: Vec<Preset>,
    /// The rules in force, a paragraph each, if they are not the usual ones.
    pub rules_text: Vec<Message>,
}

/// One house rule. The template `house.NAME.VALUE` describes each value.
#[derive(Clone, Debug, Serialize, Tsify)]
#[allow(missing_docs)]
pub struct RuleChoice {
    pub name: &'static str,
    pub value: &'static str,
    pub values: &'static [&'static str],
}

/// A named set of house rules.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Preset {
    /// Its name.
    pub name: &'static str,
    /// The value of `rules` that gives it.
    pub rules: String,
    /// Whether it is in force.
    pub is_chosen: bool,
}

impl Options {
    /// Describes the game that they name, without playing it.
    pub fn describe(&self) -> Result<Description, Error> {
        let found = self.found()?;
        let (game, setup) = (found.game, found.setup());
        let (house, usual) = (game.rules(), Strategy::default_for(&*game, &setup));
        let as_dealt = setup
            .deck
            .map(|deck| Setup { names: setup.names.clone(), ..Setup::dealt(&*game, deck) });
        let is_altered = as_dealt.as_ref() != Some(&setup)
            || self.hints.trump.is_some()
            || self.seat.is_some()
            || !self.plays.is_empty()
            || !self.passes.is_empty()
            || self.strategies.iter().any(|&strategy| strategy != usual);
        let choice = |&rule: &Rule| RuleChoice {
            name: rule.name,
            value: house.value(rule),
            values: rule.values,
        };
        let preset = |(name, rules): (_, HouseRules)| Preset {
            name,
            rules: rules.to_string(),
            is_chosen: house == rules,
        };
        let is_offered = |&strategy: &Strategy| {
            game.has_strategies() && (strategy != Strategy::Recorded || strategy == usual)
        };
        let in_force = if house == HouseRules::default() { &[] } else { game.rule_list() };
        Ok(Description {
            has_judge: game.has_judge(),
            is_judged: game.has_judge() && !is_altered,
            line_note: (game.has_judge() && is_altered && setup.deck.is_some())
                .then(|| Message::new("line.altered")),
            can_copy_deck: setup.is_as_dealt(&*game)
                && setup.deck.is_some()
                && matches!(found.cards, Cards::Other(_)),
            can_copy_record: game.is_played_at_random(),
            needs_choices: !self.strategies.iter().all(|strategy| strategy.is_simple()),
            scoring: game.scoring(),
            default_strategy: usual,
            strategy_names: Strategy::VARIANTS.iter().copied().filter(is_offered).collect(),
            experts: game
                .is_low_good()
                .then(|| vec![Strategy::FairFewest.name(); game.seats()].join(",")),
            trump_choices: Trump::ALL
                .iter()
                .filter(|_| game.turned_up() > 0)
                .map(|trump| trump.name())
                .collect(),
            roles: Seat::all(game.seats()).map(|seat| game.role(seat)).collect(),
            rules: game.rule_list().iter().map(choice).collect(),
            presets: game.presets().into_iter().map(preset).collect(),
            rules_text: in_force.iter().map(|&rule| house.describe("rule.", rule)).collect(),
        })
    }
}
