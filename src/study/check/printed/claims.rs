//! Gathers what a print claims, from its first card played on. It never sees the true figures.
//!
//! A place is where one print statement puts a value. All that it puts there is one claim after
//! another about the same thing, so the claims of a place stand or fall together.

use std::collections::HashMap;

use super::items::{Item, Items, Value};
use crate::games::Seat;

pub const SEATS: usize = 4;
pub const ROUNDS: usize = 13;

/// One name, number or run of cards, and all that bears on what it could mean.
#[derive(Clone, Debug)]
pub struct Claim {
    pub value: Value,
    /// The index of its game, and that of its line.
    pub game: usize,
    pub line: usize,
    /// The round that it is about, unless it is about the whole game.
    pub round: Option<usize>,
    /// Whether its line has a card that is played.
    pub is_beside_play: bool,
    /// The index of the last card that was played before it.
    pub play: usize,
    /// The names before and after it on its line.
    pub before: Option<Seat>,
    pub after: Option<Seat>,
    /// The last name on the lines above.
    pub above: Option<Seat>,
    /// Its position in a list of four that has no names, and the four names last listed above.
    pub position: Option<usize>,
    pub heads: Option<[Seat; SEATS]>,
    /// The names and the numbers of its line.
    pub names: Vec<Seat>,
    pub numbers: Vec<i64>,
    /// Whether it is a name in a list of all four, and so no more than a label.
    pub is_listed: bool,
}

/// A print statement's form, which of its uses in a round this is, and a value's index in it.
type Key = (String, usize, usize);

/// The claims of any number of games, by place.
#[derive(Default)]
pub struct Places {
    pub places: Vec<Vec<Claim>>,
    index: HashMap<Key, usize>,
}

/// Where a line stands in its game.
#[derive(Clone, Copy)]
struct Standing {
    round: Option<usize>,
    is_last: bool,
    /// The index of the last card before it.
    play: usize,
    /// How many lines of its form the round has, and how many of them come before it.
    count: usize,
    index: usize,
    /// How many lines of its form make one use of the print statement.
    period: usize,
}

/// Says of each line which round it is about, given the last card played before them.
fn standings(lines: &[Items], forms: &[String], mut play: usize) -> Vec<Standing> {
    let mut counts = HashMap::<_, usize>::new();
    let mut standings = Vec::new();
    for (line, form) in lines.iter().zip(forms) {
        let (before, round) = (play, line.plays().fold(play, usize::max) / SEATS);
        play = line.plays().fold(play, usize::max);
        let index = counts.entry((form, round)).or_default();
        let is_last = play + 1 == SEATS * ROUNDS;
        standings.push(Standing {
            round: Some(round),
            is_last,
            play: before,
            count: 0,
            index: *index,
            period: 1,
        });
        *index += 1;
    }
    // How often each form is used in a round before the last.
    let mut usual = HashMap::<_, usize>::new();
    for (&(form, _), &count) in counts.iter().filter(|((_, round), _)| round + 1 < ROUNDS) {
        let most = usual.entry(form).or_default();
        *most = count.max(*most);
    }
    for (standing, form) in standings.iter_mut().zip(forms) {
        let (round, usual) = (standing.round.unwrap_or(0), usual.get(form).copied().unwrap_or(0));
        standing.count = counts[&(form, round)];
        if standing.is_last && usual == 0 && standing.count >= ROUNDS {
            // Where the play is a line for each player, all the rounds' results follow it.
            standing.count = (standing.count / ROUNDS).min(SEATS);
            standing.round = Some(standing.index / standing.count).filter(|&round| round < ROUNDS);
            standing.index = standing
                .round
                .map_or(standing.index.saturating_sub(ROUNDS * standing.count), |_| {
                    standing.index % standing.count
                });
        } else if standing.is_last && standing.index >= usual {
            (standing.round, standing.index, standing.count) =
                (None, standing.index - usual, standing.count - usual);
        } else if standing.is_last {
            standing.count = standing.count.min(usual);
        }
        standing.period = if standing.count.is_multiple_of(SEATS) { SEATS } else { 1 };
    }
    standings
}

/// The names, as a line and an item, that stand in a list of all four: on one line, in the lines
/// of one form, or between the same words.
fn listed(
    lines: &[Items],
    forms: &[String],
    standings: &[Standing],
    names: &[Vec<(usize, Seat)>],
) -> Vec<(usize, usize)> {
    let mut lists = HashMap::<_, Vec<_>>::new();
    for (at, line) in lines.iter().enumerate() {
        for &(index, seat) in &names[at] {
            let round = standings[at].round;
            let words = (line.items[index].label.as_str(), line.after(index));
            for key in [
                (Some(at), round, ("", "")),
                (None, round, (forms[at].as_str(), "@")),
                (None, round, words),
            ] {
                lists.entry(key).or_default().push((at, index, seat));
            }
        }
    }
    let fours = lists.values().flat_map(|list| list.windows(SEATS));
    let fours =
        fours.filter(|four| Seat::all(SEATS).all(|seat| four.iter().any(|it| it.2 == seat)));
    let mut listed: Vec<_> = fours.flatten().map(|&(at, index, _)| (at, index)).collect();
    listed.sort_unstable();
    listed
}

/// The index of the first of a list of exactly four numbers, if the item at `index` is in one.
fn list_start(line: &Items, index: usize) -> Option<usize> {
    let is_number =
        |at: usize| line.items.get(at).is_some_and(|it| matches!(it.value, Value::Number(_)));
    let is_joined = |at: usize| {
        is_number(at) && is_number(at.wrapping_sub(1)) && line.items[at].label.is_empty()
    };
    let end = (index + 1..).take(SEATS + 1).find(|&at| !is_joined(at))?;
    // One more number before them may count the rounds.
    let start = end.checked_sub(SEATS).filter(|&start| start <= index)?;
    (start + 1..end).all(is_joined).then_some(start)
}

impl Places {
    /// Adds the claims of a game's lines, from that of its first card played. `players` play
    /// its cards. If they are printed `by_player`, no line is about one round.
    pub fn add(&mut self, game: usize, lines: &[Items], players: &[Seat], by_player: bool) {
        let forms: Vec<_> = lines.iter().map(Items::form).collect();
        let standings = standings(lines, &forms, if by_player { players.len() - 1 } else { 0 });
        let all_names: Vec<_> = lines.iter().map(|line| line.names(|play| players[play])).collect();
        let listed = listed(lines, &forms, &standings, &all_names);
        let (mut above, mut heads) = (None, None);
        for (at, line) in lines.iter().enumerate() {
            let (own, standing) = (&all_names[at], standings[at]);
            let names: Vec<_> = own.iter().map(|&(_, seat)| seat).collect();
            let number = |item: &Item| {
                if let Value::Number(it) = item.value { Some(it) } else { None }
            };
            let numbers: Vec<_> = line.items.iter().filter_map(number).collect();
            let mut play = standing.play;
            for (index, item) in line.items.iter().enumerate() {
                match item.value {
                    Value::Play(index) => play = index,
                    Value::Name(_) if !own.iter().any(|it| it.0 == index) => {}
                    value => {
                        let before = own.iter().rfind(|it| it.0 < index);
                        let start = list_start(line, index);
                        let in_column = (standing.period == SEATS && names.is_empty())
                            .then_some(standing.index % SEATS);
                        let slot = match (start, before) {
                            (Some(start), _) => start,
                            // A loop over the players may print all four on one line.
                            (_, Some(name))
                                if matches!(value, Value::Number(_))
                                    && listed.binary_search(&(at, name.0)).is_ok()
                                    && names.len() >= SEATS =>
                            {
                                line.items.len() + index - name.0
                            }
                            _ => index,
                        };
                        let form =
                            forms[at].clone() + if standing.round.is_some() { "" } else { "." };
                        let claim = Claim {
                            value,
                            game,
                            line: line.line,
                            round: standing.round,
                            is_beside_play: line.plays().next().is_some(),
                            play,
                            before: before.map(|it| it.1),
                            after: own.iter().find(|it| it.0 > index).map(|it| it.1),
                            above,
                            position: start.map(|start| index - start).or(in_column),
                            heads,
                            names: names.clone(),
                            numbers: numbers.clone(),
                            is_listed: listed.binary_search(&(at, index)).is_ok(),
                        };
                        self.push((form, standing.index / standing.period, slot), claim);
                    }
                }
            }
            above = names.last().copied().or(above);
            heads = names[..].try_into().ok().or(heads);
        }
    }

    fn push(&mut self, key: Key, claim: Claim) {
        let place = *self.index.entry(key).or_insert(self.places.len());
        self.places.resize_with(self.places.len().max(place + 1), Vec::new);
        self.places[place].push(claim);
    }
}
