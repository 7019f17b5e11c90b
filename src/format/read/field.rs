//! Lines that set something about a game: `Trump: H`, `Note 3.2: …`, `Clubs are trumps`.

use super::lexer::{Kind, Line, Token};
use crate::Span;
use crate::games::Pass;

/// What a field sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Game,
    Rules,
    ReadAs,
    Trump,
    Lead,
    Dealer,
    Pass,
    Show,
    Note,
}

/// Each key's names, in lower case and without blanks.
const KEYS: [(Key, &str); 9] = [
    (Key::Game, "game 游戏 玩法"),
    (Key::Rules, "rules 规则"),
    (Key::ReadAs, "readas 读作"),
    (
        Key::Trump,
        "trump trumps trumpsuit turnedup lasttwo 最后两张 将牌 將牌 主牌 王牌 主花色 将牌花色",
    ),
    (Key::Lead, "lead leads leader firstlead openinglead onlead 首攻 首引 先手 先出"),
    (Key::Dealer, "dealer 庄家"),
    (Key::Pass, "pass passes 传牌 换牌"),
    (Key::Show, "show 显示"),
    (Key::Note, "note 注 注释"),
];

/// How a field was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// `Trump: C`.
    Colon,
    /// `trump = C`, which may as well be a line of a program.
    Equals,
    /// `Clubs are trumps`.
    Sentence,
}

/// One thing that a line sets. Its value is checked when the game is known.
#[derive(Clone, Debug)]
pub struct Field {
    pub key: Key,
    pub style: Style,
    /// The index of its line.
    pub line: usize,
    /// What stands between a `Note` and its colon.
    pub subject: String,
    pub value: String,
    pub span: Span,
    /// Whether only other fields stand between it and a line of cards.
    pub touches_cards: bool,
}

/// The letters and digits of a text, in lower case.
pub fn squeeze(text: &str) -> String {
    let kept = text.chars().filter(|&it| is_letter(it) || "♣♦♥♠".contains(it));
    kept.map(|it| it.to_ascii_lowercase()).collect()
}

/// Whether a character of a [`Line::text`] is a letter or a digit.
pub fn is_letter(character: char) -> bool {
    use super::lexer::{Sign, classify};
    character.is_ascii_alphanumeric() || matches!(classify(character), Sign::Letter(_))
}

/// The key that a word or two name.
pub fn key_called(text: &str) -> Option<Key> {
    let name = squeeze(text);
    KEYS.iter().find(|(_, names)| names.split(' ').any(|known| known == name)).map(|entry| entry.0)
}

/// The fields of the line at `index`. Most lines have none.
pub fn read(line: &Line, index: usize) -> Vec<Field> {
    let field = |key, style, value: String, tokens: &[Token]| Field {
        key,
        style,
        line: index,
        subject: String::new(),
        value,
        span: line.span(tokens),
        touches_cards: false,
    };
    let Some((key, style, subject, value)) = keyed(line) else {
        if tells_of_pass(line) {
            return vec![field(Key::Pass, Style::Sentence, line.text.clone(), &line.tokens)];
        }
        let statement = |(key, value)| field(key, Style::Sentence, value, &line.tokens);
        return super::sentence::read(line)
            .unwrap_or_default()
            .into_iter()
            .map(statement)
            .collect();
    };
    let is_verbatim = matches!(key, Key::Note | Key::Show);
    let (start, end) = (value.iter().position(is_solid), value.iter().rposition(is_solid));
    let value =
        start.zip(end).filter(|_| !is_verbatim).map_or(value, |(start, end)| &value[start..=end]);
    let text = match (value.first(), value.last()) {
        (Some(first), Some(last)) if !is_verbatim => {
            line.text[first.text.start..last.text.end].into()
        }
        _ => line.written(value).into_owned(),
    };
    let is_title = match key {
        Key::Note => false,
        // A test that passes is no pass.
        Key::Pass => !line.has_cards() && super::settings::direction_called(&text).is_none(),
        Key::Dealer if line.has_cards() => true,
        Key::Game if value.iter().all(|token| !token.is_word()) => true,
        _ => start.is_none(),
    };
    if is_title {
        return Vec::new();
    }
    let place = if value.is_empty() { &line.tokens } else { value };
    vec![Field { subject, ..field(key, style, text, place) }]
}

/// Whether a token is more than the markup around a value.
fn is_solid(token: &Token) -> bool {
    !matches!(
        token.kind,
        Kind::Mark('*' | '_' | '`' | '"' | '\'' | ',' | '.' | ';' | '[' | ']' | '|')
    )
}

/// The key, style, subject and value of a line that starts with a key.
fn keyed<'l>(line: &'l Line) -> Option<(Key, Style, String, &'l [Token])> {
    let first = line.tokens.iter().position(|token| !token.is_mark())?;
    let opening = Some(&line.tokens[first]).filter(|token| token.kind == Kind::Word)?;
    let sign = line.tokens.iter().position(|token| matches!(token.kind, Kind::Mark(':' | '=')))?;
    let (head, value) = (line.tokens.get(first..sign)?, &line.tokens[sign + 1..]);
    let text = &line.text[opening.text.start..line.tokens[sign].text.start];
    if line.tokens[sign].kind == Kind::Mark('=') {
        let is_code = line.text.contains([';', '(', '[', '{']) || line.text.contains("==");
        let key = key_called(text).filter(|key| !is_code && !matches!(key, Key::Note | Key::Show));
        return Some((key?, Style::Equals, String::new(), value));
    }
    let subject = text[opening.text.len()..].trim();
    let key = match key_called(line.text_of(opening)) {
        Some(Key::Note) => is_step(subject).then_some(Key::Note),
        _ if head.len() <= 4 => key_called(text),
        _ => None,
    };
    Some((key?, Style::Colon, subject.into(), value))
}

/// Whether the subject of a note starts as a step's name does. `Note that:` is prose.
fn is_step(subject: &str) -> bool {
    let names = [
        "start", "shuffle", "seats", "deal.", "pass", "call.", "contract", "claim", "trump",
        "leftover", "turn", "end",
    ];
    subject.starts_with(|it: char| it.is_ascii_digit())
        || names.iter().any(|name| subject.starts_with(name))
}

/// Whether a line says that three cards are passed, as in `North passes 6C KS TD to East`.
fn tells_of_pass(line: &Line) -> bool {
    let is_verb = |token: &Token| {
        let word = line.text_of(token).to_ascii_lowercase();
        ["pass", "receiv"].iter().any(|verb| word.starts_with(verb)) || word.contains('传')
    };
    line.tokens.iter().filter(|token| token.is_card()).count() == Pass::SIZE
        && line.tokens.iter().any(|token| token.is_word() && is_verb(token))
}

/// The number of the trick that a line starts with, as in `Trick 3`, `Round #3` or `第三墩`, and
/// the rest of the line.
pub fn trick_number<'l>(line: &'l Line) -> Option<(u32, &'l str)> {
    const NUMERALS: [&str; 13] =
        ["一", "二", "三", "四", "五", "六", "七", "八", "九", "十", "十一", "十二", "十三"];
    let text = line.text.trim_start_matches(|it| !is_letter(it));
    let (rest, units) = match text.strip_prefix('第') {
        Some(rest) => (rest.trim_start(), &["墩", "轮", "輪", "回合"][..]),
        None => {
            let (word, rest) = text.split_at_checked(5)?;
            let is_key = word.eq_ignore_ascii_case("trick") || word.eq_ignore_ascii_case("round");
            (is_key.then_some(rest)?.trim_start_matches([' ', '#']), &[""][..])
        }
    };
    let is_digit = |it: char| it.is_ascii_digit() || "一二三四五六七八九十".contains(it);
    let (digits, rest) = rest.split_at(rest.find(|it| !is_digit(it)).unwrap_or(rest.len()));
    let numeral = || (1..).zip(NUMERALS).find(|numeral| numeral.1 == digits).map(|it| it.0);
    let rest = units.iter().find_map(|unit| rest.trim_start().strip_prefix(unit))?;
    Some((digits.parse().ok().or_else(numeral)?, rest))
}
