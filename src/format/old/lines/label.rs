//! What the words beside some cards say about them.

use super::topic::LONGEST_WORD;
use super::{Kind, Line, Token, Topics};
use crate::games::HighCard;
use crate::games::hearts::Role;

/// More words than this are a sentence.
const MOST_WORDS: usize = 5;
const COMPASS: [[&str; 4]; 4] = [
    ["N", "North", "北", "北家"],
    ["E", "East", "东", "东家"],
    ["S", "South", "南", "南家"],
    ["W", "West", "西", "西家"],
];

/// The words before or after some cards, or over them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Label {
    /// All that they speak of.
    pub topics: Topics,
    /// If they number a round, something that is the same just for the same number.
    pub round: Option<u32>,
    /// Whom they name.
    pub who: Option<Who>,
    /// Whether they are too many for a label.
    pub is_sentence: bool,
}

/// Somebody whom a label names.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Who {
    /// The name, without such words as `plays`. It is empty if there is only a role.
    pub name: String,
    /// Their place relative to the dealer.
    pub role: Option<Role>,
    /// Whether this is surely a player, and not some other word.
    pub is_player: bool,
    /// The number that is all of the name, and may as well count a line.
    pub number: Option<usize>,
}

impl Who {
    /// Somebody known by a name alone.
    pub fn named(name: &str) -> Self {
        let mut who = Self { name: name.into(), ..Self::default() };
        who.is_player = who.compass().is_some() || HighCard::PLAYERS.contains(&name);
        who
    }

    /// Somebody known by a number alone.
    pub fn numbered(number: usize) -> Self {
        Self { name: number.to_string(), number: Some(number), ..Self::default() }
    }

    /// Their place clockwise from North, if that is how they are named.
    pub fn compass(&self) -> Option<usize> {
        COMPASS
            .iter()
            .position(|names| names.iter().any(|name| name.eq_ignore_ascii_case(&self.name)))
    }

    /// Whether the name could not be decoded.
    pub fn is_garbled(&self) -> bool {
        !self.name.is_ascii() && self.name.contains(char::REPLACEMENT_CHARACTER)
    }

    /// Whether both are the same person. Garbled names cannot be compared.
    pub fn is(&self, other: &Self) -> bool {
        let has_same_name = match (self.number, other.number) {
            (Some(one), Some(other)) => one == other,
            _ => !self.name.is_empty() && self.name == other.name && !self.is_garbled(),
        };
        has_same_name || (self.role == other.role && self.role.is_some())
    }
}

/// The role that a label speaks of.
pub fn role(topics: Topics) -> Option<Role> {
    let is_second = topics.contains(Topics::SECOND);
    Some(match topics {
        _ if topics.contains(Topics::OPPOSITE) => Role::Opposite,
        _ if topics.contains(Topics::LEFT) => {
            [Role::Left, Role::SecondLeft][usize::from(is_second)]
        }
        _ if topics.contains(Topics::RIGHT) => {
            [Role::Right, Role::SecondRight][usize::from(is_second)]
        }
        _ if topics.contains(Topics::DEALER) => Role::Dealer,
        _ => return None,
    })
}

impl Line<'_> {
    /// What some of its tokens say as a label.
    pub fn label(&self, mut tokens: &[Token]) -> Label {
        let mut label = Label::default();
        if !tokens.iter().any(Token::is_word) {
            return label;
        }
        if let Some((round, len)) = self.round(tokens) {
            (label.round, tokens) = (Some(round), &tokens[len..]);
        }
        let (mut words, mut is_comment) = (0, false);
        for token in tokens {
            is_comment |= matches!(token.kind, Kind::Comment | Kind::Hash);
            if token.is_word() {
                (words, label.topics) = (words + 1, label.topics | token.topics());
                label.is_sentence |= words > MOST_WORDS || token.range().len() > LONGEST_WORD;
            }
        }
        if words == 1
            && label.topics.is_empty()
            && tokens.windows(2).any(|pair| self.is_last_two(pair))
        {
            label.topics = Topics::SPARE;
        }
        let says_who = Topics::AFTER_NAME | Topics::WIN | Topics::SCORE | Topics::LEAD;
        let things = Topics::DEAL | Topics::TRUMP | Topics::ORDER | Topics::RULES | Topics::ROUND;
        let is_name = !(label.topics.intersects(things) || label.is_sentence || is_comment);
        let has_seat = label.topics.intersects(Topics::PLAYER | Topics::ROLE);
        let may_be_player = has_seat
            || label.topics.intersects(says_who)
            || !(label.is_sentence || label.topics.contains(Topics::DEAL));
        if may_be_player && !label.topics.contains(Topics::SPARE) {
            label.who = self.who(tokens).filter(|who| who.is_player || is_name);
        }
        label
    }

    fn is_last_two(&self, pair: &[Token]) -> bool {
        self.is_among(&pair[0], &["last"]) && self.is_among(&pair[1], &["two"])
    }

    /// The round that `tokens` start by numbering, and how many of them that takes.
    fn round(&self, tokens: &[Token]) -> Option<(u32, usize)> {
        let at = tokens.iter().position(Token::is_word)?;
        let word = Some(&tokens[at]).filter(|word| word.topics().contains(Topics::ROUND))?;
        // A word that runs on into a name is left for that.
        let len = at + usize::from(!word.topics().contains(Topics::PLAYER));
        let number = |place: usize| self.number_of(tokens.get(place)?);
        let after = (at + 1..at + 3)
            .find(|&place| tokens.get(place).is_none_or(|it| it.kind != Kind::Hash));
        let in_figures = (at.checked_sub(1).and_then(number).map(|round| (round, len)))
            .or_else(|| after.and_then(|place| Some((number(place)?, place + 1))));
        in_figures.or_else(|| {
            let text = self.text(word, word);
            let numeral = text.strip_prefix('第')?.split(['轮', '墩', '回']).next()?;
            Some((
                numeral.chars().fold(0, |all: u32, next| all.rotate_left(16) ^ u32::from(next)),
                len,
            ))
        })
    }

    /// Whether `tokens` end as `1号` and `1个人` do, where the number is part of the name.
    fn is_counted(&self, tokens: &[Token]) -> bool {
        let [.., number, word] = tokens else { return false };
        let is_counter = |counter: &&str| self.bytes_of(word).starts_with(counter.as_bytes());
        number.kind == Kind::Number && ["号", "个", "位", "家", "名"].iter().any(is_counter)
    }

    /// Whom `tokens` start by naming.
    pub fn who(&self, tokens: &[Token]) -> Option<Who> {
        let is_verb = |token: &Token| {
            token.topics().intersects(Topics::AFTER_NAME | Topics::WIN | Topics::SCORE)
        };
        let first = tokens.iter().position(Token::is_word)?;
        let tokens = &tokens[first - usize::from(self.is_counted(&tokens[..=first]))..];
        // The `s` of `Dealer's left` ends a name, but not a role.
        let verb = tokens.iter().position(|token| is_verb(token) && token.length > 1);
        let subject = &tokens[..verb.map_or(tokens.len(), |at| at + 1)];
        let topics = subject.iter().fold(Topics::empty(), |all, token| all | token.topics());
        let is_part = |token: &&Token| {
            let is_title = token.topics().intersects(Topics::ROLE | Topics::SECOND | Topics::LEAD);
            let is_english_verb = || is_verb(token) && self.bytes_of(token).is_ascii();
            !is_title
                && (token.is_word() || matches!(token.kind, Kind::Number | Kind::Stray))
                && !is_english_verb()
        };
        let text = subject.iter().position(|token| is_part(&token)).map(|first| {
            let more = subject[first + 1..].iter().take_while(is_part).count();
            self.text(&subject[first], &subject[first + more])
        });
        let mut who = text.map_or_else(Who::default, |text| match text.split_once('[') {
            // `hand[0]` is told from `hand[1]` by its index.
            Some((name, index)) if index.parse::<u8>().is_ok() => {
                Who::named(bare_name(&[name, index].join(" ")))
            }
            _ => Who::named(bare_name(&text)),
        });
        who.role = role(topics);
        who.is_player |= who.role.is_some() || topics.contains(Topics::PLAYER);
        (who.role.is_some() || !who.name.is_empty()).then_some(who)
    }
}

/// `甲` of `玩家甲的牌`, `小明` of `小明出` and `Ann` of `Player Ann`.
fn bare_name(text: &str) -> &str {
    let text = text.split(['(', '（', '[', ',', '，']).next().unwrap_or(text).trim_ascii();
    if text.is_ascii() {
        let name = text
            .strip_prefix("Player ")
            .filter(|name| name.starts_with(|c: char| c.is_ascii_alphabetic()));
        return name.unwrap_or(text);
    }
    let (mut before, mut end) = ((0, ' '), text.len());
    for (at, character) in text.char_indices() {
        let topics = Topics::of_chinese(before.1, character);
        if at > 0 && topics.intersects(Topics::AFTER_NAME | Topics::WIN | Topics::SCORE) {
            end = if matches!(before.1, '手' | '总' | '最') && before.0 > 0 {
                before.0
            } else {
                at
            };
            break;
        }
        before = (at, character);
    }
    let name = text[..end].trim_ascii();
    let titled = ["玩家", "选手", "轮"].iter().find_map(|title| name.strip_prefix(title));
    let name = titled.map(str::trim_ascii).filter(|rest| !rest.is_ascii()).unwrap_or(name);
    let own = HighCard::PLAYERS.iter().find_map(|&own| {
        name.strip_prefix(own)
            .filter(|rest| matches!(*rest, "方" | "家" | "玩家" | "洗"))
            .and(Some(own))
    });
    own.unwrap_or(name)
}
