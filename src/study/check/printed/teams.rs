//! A line such as `Team B wins` names no player and no score. It is read by the words that tell the
//! two teams' totals apart.

use super::claims::SEATS;
use super::figures::Truth;
use super::items::{Items, Value};
use crate::games::Seat;

/// The words of a text. Chinese has no blanks, so there each character counts as one.
fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(' ')
        .flat_map(|word| word.split_inclusive(|it: char| !it.is_ascii()))
        .map(str::to_lowercase)
}

/// Each line of a game's `ending` that names one team after their totals, and whether that team won.
pub fn verdicts(ending: &[Items], truth: &Truth) -> Vec<(usize, bool)> {
    let totals = [0, 1].map(|seat| truth.team(Seat::new(seat)));
    let (mut labels, mut verdicts) = ([None, None], Vec::new());
    for line in ending {
        let count =
            |test: &dyn Fn(Value) -> bool| line.items.iter().filter(|it| test(it.value)).count();
        let (names, numbers) = (
            count(&|it| matches!(it, Value::Name(_))),
            count(&|it| matches!(it, Value::Number(_))),
        );
        // Where a partner has 0, a player's own total is the team's too.
        if names == 1
            || (numbers >= SEATS
                && totals.iter().any(|&total| count(&|it| it == Value::Number(total)) == 0))
        {
            continue;
        }
        let mut said: Vec<String> = Vec::new();
        for item in &line.items {
            said.extend(words(&item.label));
            let Value::Number(number) = item.value else { continue };
            match totals.iter().position(|&total| total == number) {
                Some(team) if labels[team].is_none() => {
                    labels[team] = Some(std::mem::take(&mut said))
                }
                _ => said.push(number.to_string()),
            }
        }
        said.extend(words(&line.ending));
        let [Some(one), Some(other)] = &labels else { continue };
        let is_named = |own: &[String], rival: &[String]| {
            own.iter().any(|word| !rival.contains(word) && said.contains(word))
        };
        if is_named(one, other) != is_named(other, one) {
            verdicts.push((line.line, is_named(one, other) == (totals[0] > totals[1])));
        }
    }
    verdicts
}
