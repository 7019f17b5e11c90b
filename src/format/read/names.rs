//! Players' names. A name is whatever tells like labels apart, so no word is looked for inside one.

use std::ops::Range;

use super::field::is_letter;
use crate::games::Seat;

/// A longer label is a sentence.
pub(super) const LONGEST_LABEL: usize = 160;
/// Chinese has no blanks, so from here on each character counts as a word.
const FIRST_IDEOGRAPH: char = '\u{2E80}';

fn is_alphabetic(character: char) -> bool {
    is_letter(character) && character < FIRST_IDEOGRAPH
}

/// The stretches of a label between its punctuation: `Ann (Dealer):` has two.
pub(super) fn phrases(label: &str) -> impl DoubleEndedIterator<Item = &str> {
    let pieces = label.split(" - ").collect::<Vec<_>>().into_iter();
    let pieces = pieces.flat_map(|piece| piece.split(|it| !is_letter(it) && !" '-_·".contains(it)));
    let pieces = pieces.map(|piece| piece.trim_matches(|it| !is_letter(it)));
    pieces.map(without_count).filter(|piece| !piece.is_empty())
}

/// A phrase without the line number or time before its first word.
fn without_count(phrase: &str) -> &str {
    let rest = phrase.trim_start_matches(|it: char| it.is_ascii_digit()).strip_prefix(' ');
    rest.filter(|rest| rest.starts_with(|it: char| it.is_ascii_alphabetic())).unwrap_or(phrase)
}

/// The places at which a text may be cut between words.
fn cuts(text: &str) -> impl DoubleEndedIterator<Item = usize> {
    (0..=text.len()).filter(|&at| is_cut(text, at))
}

fn is_cut(text: &str, at: usize) -> bool {
    let Some((before, after)) = text.split_at_checked(at) else { return false };
    !(before.ends_with(is_alphabetic) && after.starts_with(is_alphabetic))
}

/// The length of each ending that all the texts have, shortest first.
pub(super) fn shared_endings<'t>(texts: &'t [&str]) -> impl Iterator<Item = usize> + 't {
    let is_shared = |ending: &str| {
        texts.iter().all(|text| {
            let rest = text.strip_suffix(ending).unwrap_or_default();
            // `1号玩家` needs more than its digit.
            let is_cut_short = !ending.is_ascii() && rest.bytes().all(|it| it.is_ascii_digit());
            rest.contains(is_letter) && is_cut(text, rest.len()) && !is_cut_short
        })
    };
    cuts(texts[0]).rev().map(|at| &texts[0][at..]).filter(move |it| is_shared(it)).map(str::len)
}

/// The texts without the opening that they all have. `Player 1` and `王明` keep theirs.
pub(super) fn without_opening<'t>(texts: &[&'t str]) -> Vec<&'t str> {
    let rest = |text: &'t str, at: usize| text[at..].trim_matches(|it| !is_letter(it));
    let is_shared = |&at: &usize| {
        texts.iter().all(|text| {
            let is_name = || rest(text, at).chars().filter(|it| !it.is_ascii_digit()).count() > 1;
            text.starts_with(&texts[0][..at]) && is_cut(text, at) && is_name()
        })
    };
    let at = cuts(texts[0]).rfind(is_shared).unwrap_or(0);
    texts.iter().map(|text| rest(text, at)).collect()
}

/// The number in a name such as `Player 3`.
pub(super) fn number(name: &str) -> Option<usize> {
    name.split(|it: char| !it.is_ascii_digit()).find(|digits| !digits.is_empty())?.parse().ok()
}

/// Whether no two of some texts are the same.
pub(super) fn are_distinct(texts: &[&str]) -> bool {
    (0..texts.len()).all(|at| !texts[..at].contains(&texts[at]))
}

/// The names of `seats` players, given the label of each card of a log.
pub(super) fn in_log<'l>(labels: &[&'l str], seats: usize) -> Vec<String> {
    // Three, since the leader's line may have other words than the followers'.
    let mut votes: Vec<(&str, usize)> = Vec::new();
    for three in labels.windows(3).filter(|three| are_distinct(three)) {
        let ending = shared_endings(three).last().unwrap_or(0);
        let last = |label: &&'l str| phrases(&label[..label.len() - ending]).next_back();
        let own: Option<Vec<_>> = three.iter().map(last).collect();
        let Some(own) = own.map(|own| without_opening(&own)).filter(|own| are_distinct(own)) else {
            continue;
        };
        for name in own.into_iter().filter(|name| number(name).is_none_or(|it| it <= Seat::MAX)) {
            match votes.iter_mut().find(|vote| vote.0 == name) {
                Some(vote) => vote.1 += 1,
                None => votes.push((name, 1)),
            }
        }
    }
    let mut names = Vec::new();
    // The earliest of equals wins, since a table's last column may be the winner's.
    while let Some(best) =
        (0..votes.len()).rev().max_by_key(|&at| votes[at].1.min(labels.len() / (2 * seats)))
    {
        names.push(String::from(votes.remove(best).0));
        if names.len() == seats {
            return names;
        }
    }
    Vec::new()
}

/// Each place where a text has one of the names, with the index of that name.
///
/// ```
/// use tricktable::format::read::names::find;
///
/// let names = ["A".into(), "Al".into()];
/// assert_eq!(find("Al beats A, Also", &names), [(0..2, 1), (9..10, 0)]);
/// ```
pub fn find(text: &str, names: &[String]) -> Vec<(Range<usize>, usize)> {
    let (mut found, mut end) = (Vec::new(), 0);
    for at in cuts(text).take_while(|_| !names.is_empty()) {
        let is_here = |&index: &usize| {
            let name = names[index].as_str();
            !name.is_empty() && text[at..].starts_with(name) && is_cut(text, at + name.len())
        };
        let longest = (0..names.len()).filter(is_here).max_by_key(|&index| names[index].len());
        if let Some(index) = longest.filter(|_| at >= end) {
            end = at + names[index].len();
            found.push((at..end, index));
        }
    }
    found
}

/// What one print statement leaves the same from line to line: the text with `@` for each name,
/// `0` for each number, and no blanks.
///
/// ```
/// use tricktable::format::read::names::form;
///
/// assert_eq!(form("Round 12: Ann plays", &["Ann".into()]), "Round0:@plays");
/// ```
pub fn form(text: &str, names: &[String]) -> String {
    let (mut form, mut done) = (String::new(), 0);
    let names = find(text, names).into_iter().map(|(place, _)| (place, "@"));
    for (place, sign) in names.chain([(text.len()..text.len(), "")]) {
        for character in text[done..place.start].chars().filter(|it| !it.is_ascii_whitespace()) {
            match character {
                '0'..='9' if form.ends_with('0') => {}
                '0'..='9' => form.push('0'),
                _ => form.push(character),
            }
        }
        form += sign;
        done = place.end;
    }
    form
}
