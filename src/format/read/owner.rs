//! Whose each hand is, by its label. A label is a listed role, or a name that means nothing to us.

use super::field::squeeze;
use super::names::{self, phrases};
use super::sentence::leader_in;
use crate::games::Variant;
use crate::games::hearts::Role;

/// What the label of a hand says.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Owner {
    /// Its name or, failing one, its role as written.
    pub name: String,
    /// Whether that is a name.
    pub is_named: bool,
    /// Its place at the table.
    pub role: Option<Role>,
    /// Whether it says that this hand leads.
    pub leads: bool,
    /// Whether it has other words, which might matter.
    pub says_more: bool,
}

impl Owner {
    /// The owner who has just this label.
    pub(super) fn called(label: &str) -> Self {
        let role = role_called(label);
        Self { name: label.into(), is_named: role.is_none(), role, ..Self::default() }
    }
}

pub(super) fn role_called(label: &str) -> Option<Role> {
    let text = squeeze(label);
    Role::called(text.strip_prefix("the").unwrap_or(&text))
}

/// The owner of each of some hands, if their labels tell them apart.
pub(super) fn owners(labels: &[&str], game: Variant) -> Option<Vec<Owner>> {
    let players: Vec<String> = game.players().iter().map(|&name| name.into()).collect();
    let player =
        |label: &&str| Some(Owner::called(&players[names::find(label, &players).last()?.1]));
    if let Some(owners) =
        labels.iter().map(player).collect::<Option<Vec<_>>>().filter(|it| are_distinct(it))
    {
        return Some(owners);
    }
    // `(10 cards)` and `(9 cards)` tell nobody apart, but `Player 1` and `Player 2` do.
    [true, false].into_iter().find_map(|ignores_numbers| {
        let owners = read(&own_phrases(labels, ignores_numbers));
        (are_distinct(&owners) && owners.iter().all(|it| !it.name.is_empty())).then_some(owners)
    })
}

fn are_distinct(owners: &[Owner]) -> bool {
    (0..owners.len()).all(|at| owners[..at].iter().all(|other| other.name != owners[at].name))
}

/// The phrases of each label that most of the others lack.
fn own_phrases<'l>(labels: &[&'l str], ignores_numbers: bool) -> Vec<Vec<&'l str>> {
    let is_shared = |phrase: &str, ignores_numbers: bool| {
        let form = |text: &str| if ignores_numbers { names::form(text, &[]) } else { text.into() };
        let count =
            labels.iter().filter(|label| phrases(label).any(|it| form(it) == form(phrase))).count();
        count > 1 && (count == labels.len() || (!ignores_numbers && 2 * count > labels.len() + 1))
    };
    let own = |label: &&'l str| {
        let mut own: Vec<_> = phrases(label).filter(|it| !is_shared(it, ignores_numbers)).collect();
        let is_number = |phrase: &str| phrase.bytes().all(|it| it.is_ascii_digit() || it == b' ');
        if !own.iter().all(|phrase| is_number(phrase)) {
            own.retain(|phrase| !is_number(phrase));
        }
        // After the name, a phrase that differs only in its numbers is a count or a score.
        let mut is_first = true;
        own.retain(|phrase| std::mem::take(&mut is_first) || !is_shared(phrase, true));
        own
    };
    labels.iter().map(own).collect()
}

fn read(own: &[Vec<&str>]) -> Vec<Owner> {
    let (mut owners, mut names, mut named) = (Vec::new(), Vec::new(), Vec::new());
    for (index, phrases) in own.iter().enumerate() {
        let mut owner = Owner::default();
        for &phrase in phrases {
            let leader = leader_in(phrase).or((phrase == "leads").then_some(""));
            let phrase = leader.unwrap_or(phrase);
            owner.leads |= leader.is_some();
            match role_called(phrase) {
                _ if phrase.is_empty() => {}
                Some(role) if owner.role.is_none() => {
                    (owner.role, owner.name) = (Some(role), phrase.into())
                }
                None if named.last() != Some(&index) => {
                    // In `Dealer (to play)`, the second phrase is no name.
                    owner.says_more |= owner.role.is_some() && own.iter().any(|it| it.len() < 2);
                    names.push(phrase);
                    named.push(index);
                }
                _ => owner.says_more = true,
            }
        }
        owners.push(owner);
    }
    for (index, name) in named.into_iter().zip(trimmed(&names)) {
        let (owner, called) = (&mut owners[index], Owner::called(name));
        (owner.name, owner.is_named, owner.role) =
            (called.name, called.is_named, owner.role.or(called.role));
    }
    owners
}

/// Some names without the words that they all have, as in `Ann's hand`.
fn trimmed<'n>(names: &[&'n str]) -> Vec<&'n str> {
    if names.len() < 3 {
        return names.to_vec();
    }
    let mut shortest = names.to_vec();
    for ending in names::shared_endings(names) {
        let cut: Vec<_> = names.iter().map(|name| name[..name.len() - ending].trim_end()).collect();
        // `庄家的牌` and `下家的牌` share one character more than `的牌`.
        for reading in [cut.clone(), names::without_opening(&cut)] {
            shortest = reading;
            if shortest.iter().any(|name| role_called(name).is_some()) {
                return shortest;
            }
        }
    }
    shortest
}
