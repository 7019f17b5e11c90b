//! The words that matter in a label, in English and Chinese.

use bitflags::bitflags;

bitflags! {
    /// What a word speaks of. A Chinese word runs on, so it may speak of several things.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Topics: u32 {
        /// Nothing: `row`, `card`.
        const FILLER = 1;
        /// A whole deal: `deck`, `case`.
        const DEAL = 1 << 1;
        /// A trick or a round.
        const ROUND = 1 << 2;
        /// The trump.
        const TRUMP = 1 << 3;
        /// The first lead.
        const LEAD = 1 << 4;
        /// The cards that nobody holds.
        const SPARE = 1 << 5;
        /// The order of the players.
        const ORDER = 1 << 6;
        /// House rules.
        const RULES = 1 << 7;
        /// Somebody at the table: `player`, `seat`, `甲`.
        const PLAYER = 1 << 8;
        /// What follows a name: `plays`, `的牌`.
        const AFTER_NAME = 1 << 9;
        /// Taking a trick, or the game.
        const WIN = 1 << 10;
        /// Points.
        const SCORE = 1 << 11;
        /// A team.
        const TEAM = 1 << 12;
        /// `no` or `none`.
        const NONE = 1 << 13;
        /// The dealer.
        const DEALER = 1 << 14;
        /// The left.
        const LEFT = 1 << 15;
        /// The right.
        const RIGHT = 1 << 16;
        /// Two places away.
        const SECOND = 1 << 17;
        /// Across the table.
        const OPPOSITE = 1 << 18;
        /// A joker.
        const JOKER = 1 << 19;
        /// The cards that players hold.
        const HANDS = 1 << 20;

        /// A seat's role.
        const ROLE = Self::DEALER.bits() | Self::LEFT.bits() | Self::RIGHT.bits() | Self::OPPOSITE.bits();
    }
}

/// Each topic's English words. Only the first eight letters of a word count.
const ENGLISH: [(Topics, &str); 21] = [
    (
        Topics::FILLER,
        "card cards line row id index value code rank suit of the col column part item first third \
         fourth last debug info vs",
    ),
    (Topics::DEAL, "deck decks case test game deal input data sample example shuffle shuffled"),
    (Topics::ROUND, "round trick turn"),
    (Topics::PLAYER, "player seat hand"),
    (Topics::DEALER, "dealer"),
    (Topics::LEFT, "left"),
    (Topics::RIGHT, "right"),
    (Topics::SECOND, "second"),
    (Topics::OPPOSITE, "opposite across"),
    (Topics::AFTER_NAME, "s plays played play puts has holds gets draws leads must"),
    (Topics::TRUMP, "trump trumps turned"),
    (Topics::LEAD, "lead leader"),
    (Topics::SPARE, "over leftover remaining kitty table rest"),
    (Topics::ORDER, "order seating"),
    (Topics::RULES, "rules"),
    (Topics::WIN, "win wins won winner winners takes champion"),
    (Topics::SCORE, "score scores scored total totals points pts sum"),
    (Topics::TEAM, "team teams"),
    (Topics::NONE, "no none nt notrump"),
    (Topics::JOKER, "joker"),
    (Topics::HANDS, "hands"),
];

const fn append(key: u64, letter: u8) -> u64 {
    if key >> 56 == 0 { key << 8 | letter.to_ascii_lowercase() as u64 } else { key }
}

/// Those words as numbers, each with its topic. So the engine needs no copy of their letters.
const KEYS: ([u64; 95], [Topics; 95]) = {
    let (mut keys, mut topics, mut count, mut place) = ([0; 95], [Topics::empty(); 95], 0, 0);
    while place < ENGLISH.len() {
        let (letters, mut at) = (ENGLISH[place].1.as_bytes(), 0);
        while at < letters.len() {
            if letters[at] == b' ' {
                count += 1;
            } else {
                (keys[count], topics[count]) = (append(keys[count], letters[at]), ENGLISH[place].0);
            }
            at += 1;
        }
        (count, place) = (count + 1, place + 1);
    }
    (keys, topics)
};

/// A longer run of Chinese is a sentence, and no label.
pub(super) const LONGEST_WORD: usize = 36;

impl Topics {
    /// What one word speaks of.
    pub(super) fn of(word: &[u8]) -> Self {
        if word.is_ascii() {
            return Self::of_english(word);
        }
        Self::of_text(str::from_utf8(word).unwrap_or("\u{FFFD}"))
    }

    fn of_english(word: &[u8]) -> Self {
        let key = word.iter().copied().fold(0, append);
        let place = KEYS.0.iter().position(|&known| known == key);
        place.map_or(Self::empty(), |at| KEYS.1[at])
    }

    /// The same of a word that is known to be text.
    pub(in crate::format) fn of_text(word: &str) -> Self {
        if word.bytes().all(|byte| byte.is_ascii()) {
            return Self::of_english(word.as_bytes());
        }
        let text = Some(word).filter(|_| word.len() <= LONGEST_WORD);
        let (mut topics, mut before, mut is_all_filler) = (Self::empty(), ' ', true);
        for character in text.unwrap_or(" ").chars() {
            let topic = Self::of_chinese(before, character);
            is_all_filler &= topic == Self::FILLER;
            (topics, before) = (topics | topic, character);
        }
        // 第三 and 三张 say nothing, but 张三 is a name.
        let is_name = word.starts_with("张") && !matches!(before, '张' | '牌');
        if is_all_filler && !is_name { Self::FILLER } else { topics - Self::FILLER }
    }

    /// What a character speaks of, after the one `before` it.
    pub(super) const fn of_chinese(before: char, character: char) -> Self {
        match (before, character) {
            ('左' | '右', '二') => Self::SECOND,
            ('对', '家' | '面') => Self::OPPOSITE,
            ('下', '家') => Self::LEFT,
            ('上', '家') => Self::RIGHT,
            ('首', '攻' | '引' | '出') | ('引', '牌') => Self::LEAD,
            ('将' | '主' | '王', '牌') | ('无', '将' | '主') | ('为' | '是', '主') => {
                Self::TRUMP
            }
            ('底', '牌') | ('桌', '面' | '上') | ('后', '两') | (_, '剩') => Self::SPARE,
            ('顺' | '次', '序') | ('座', '次') | ('抽', '签') => Self::ORDER,
            ('规', '则') => Self::RULES,
            ('洗', '牌') | ('输', '入') | ('样', '例') | ('数', '据') | (_, '副' | '局') => {
                Self::DEAL
            }
            ('回', '合') | (_, '轮' | '墩') => Self::ROUND,
            ('赢', '家') | ('最', '大' | '高') | ('冠', '军') | (_, '赢' | '胜') => {
                Self::WIN
            }
            ('选', '手') | (_, '家' | '甲' | '乙' | '丙' | '丁') => Self::PLAYER,
            ('手', '牌') => Self::AFTER_NAME.union(Self::HANDS),
            ('手', '中' | '里') | (_, '的' | '出' | '打' | '拿' | '抽' | '得' | '获') => {
                Self::AFTER_NAME
            }
            (_, '分') => Self::SCORE,
            (_, '队' | '组') => Self::TEAM,
            (_, '无') => Self::NONE,
            (_, '庄') => Self::DEALER,
            (_, '左') => Self::LEFT,
            (_, '右') => Self::RIGHT,
            (
                _,
                '第' | '行' | '张' | '列' | '排' | '牌' | '对' | '一' | '二' | '三' | '四' | '五',
            ) => Self::FILLER,
            _ => Self::empty(),
        }
    }
}
