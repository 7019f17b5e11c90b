//! The trump and the lead as people say them: `Clubs are trumps`, `庄家先出`.

use super::field::{Key, is_letter, squeeze};
use super::lexer::Line;
use super::settings::trump_called;

/// What follows a suit to say that it is the trump, and what comes before one, without blanks.
const TRUMP_ENDINGS: &str = "aretrumps aretrump istrump istrumps arethetrumps isthetrump \
    arethetrumpsuit isthetrumpsuit trumps trump 为主 是主 为将牌 是将牌 为主牌 是主牌";
const TRUMP_OPENINGS: &str =
    "trumpsare trumpis trumpsuitis thetrumpis thetrumpsuitis 将牌是 将牌为 主牌是 主牌为";
/// What follows a player to say that they lead.
const LEAD_ENDINGS: &str = " leads, leads first, starts, to play, to lead, is on lead, plays first, goes first,先出,先出牌,首攻";
/// A longer line explains something.
const LONGEST: usize = 100;

/// What a line sets, if each of its clauses sets something.
pub fn read(line: &Line) -> Option<Vec<(Key, String)>> {
    if line.text.len() > LONGEST || line.has_cards() || !line.has_words() {
        return None;
    }
    let clauses = line.text.split([',', '.', ';']).flat_map(|clause| clause.split(" and "));
    let setting = |clause: &str| match trump_in(&squeeze(clause)) {
        Some(suit) => Some((Key::Trump, suit.into())),
        None => Some((Key::Lead, leader_in(clause.trim_matches(|it| !is_letter(it)))?.into())),
    };
    clauses.filter(|clause| clause.contains(is_letter)).map(setting).collect()
}

fn trump_in(clause: &str) -> Option<&str> {
    let before = TRUMP_ENDINGS.split(' ').filter_map(|ending| clause.strip_suffix(ending));
    let after = TRUMP_OPENINGS.split(' ').filter_map(|opening| clause.strip_prefix(opening));
    let none = ["无将", "无主"].into_iter().filter(|&none| none == clause);
    before.chain(after).chain(none).find(|suit| trump_called(suit).is_some())
}

/// The player of whom a clause says that they lead.
pub fn leader_in(clause: &str) -> Option<&str> {
    let name = LEAD_ENDINGS.split(',').find_map(|ending| clause.strip_suffix(ending));
    name.filter(|name| !name.is_empty())
}
