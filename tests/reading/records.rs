//! Games of High Card, as programs print them.

use tricktable::cards::{Card, Deck};
use tricktable::games::{Setup, Variant};

use crate::common::{deal_of, options, replay};
use crate::{assert_reads, clean, deck, describe, entries, names, only_error, slot};

const GAME: Variant = Variant::HighCard;

/// A shuffled game, and the ways to print its parts.
#[derive(Clone)]
pub struct Game {
    pub deck: Deck,
    pub names: [&'static str; 4],
    /// Every card in the order played.
    pub plays: Vec<Card>,
}

impl Game {
    pub fn new(index: u64) -> Self {
        let plays = replay(&deal_of(GAME, 181, index)).plays().map(|play| play.card).collect();
        Self { deck: deck(GAME, index), names: ["丙", "甲", "丁", "乙"], plays }
    }

    fn named_lines(&self, cards: &[Card], form: &str) -> String {
        let line = |(seat, name): (usize, &&str)| {
            let own: Vec<_> = cards.iter().skip(seat).step_by(4).copied().collect();
            form.replace("CARDS", &GAME.pack().names(&own).join(" ")).replace("NAME", name) + "\n"
        };
        self.names.iter().enumerate().map(line).collect()
    }

    /// The play, with a line for each player.
    pub fn by_players(&self, form: &str) -> String {
        self.named_lines(&self.plays, form)
    }

    pub fn hands(&self, form: &str) -> String {
        self.named_lines(&self.deck[..52], form)
    }

    /// The play, with a `head` before each round, a `play` for each card and a `tail` after them.
    pub fn by_rounds(&self, head: &str, play: &str, tail: &str) -> String {
        let round = |(index, cards): (usize, &[Card])| {
            let fill = |form: &str, seat: usize| {
                let form = form.replace("NUMBER", &(index + 1).to_string());
                let form = form.replace("POINTS", &GAME.worth(cards.into()).to_string());
                form.replace("CARD", GAME.pack().name(cards[seat]))
                    .replace("NAME", self.names[seat])
            };
            let winner = (0..4).max_by_key(|&seat| cards[seat]).unwrap();
            fill(head, 0)
                + &(0..4).map(|seat| fill(play, seat)).collect::<String>()
                + &fill(tail, winner)
                + "\n"
        };
        self.plays.chunks(4).enumerate().map(round).collect()
    }

    pub fn leftover(&self) -> String {
        names(&self.deck)[52..].join(" ")
    }

    pub fn is(&self, setup: &Setup) -> bool {
        setup.plays == self.plays && setup.names == self.names
    }
}

#[track_caller]
fn assert_plays(text: &str, games: &[&Game]) -> Setup {
    let read = entries(text);
    let is_right = |(entry, game): (&crate::Entry, &&Game)| {
        entry.as_ref().is_ok_and(|it| game.is(&it.setup()))
    };
    assert!(
        read.len() == games.len() && read.iter().zip(games).all(is_right),
        "{text}\ngave\n{}",
        describe(&read)
    );
    read[0].as_ref().unwrap().setup()
}

/// Checks one game, and three in a row.
#[track_caller]
fn assert_prints(names: [&'static str; 4], print: impl Fn(&Game) -> String) -> Setup {
    let games = [0, 1, 2].map(|index| Game { names, ..Game::new(index) });
    assert_plays(&games.each_ref().map(&print).concat(), &games.each_ref());
    assert_plays(&print(&games[0]), &[&games[0]])
}

const USUAL: [&str; 4] = ["丙", "甲", "丁", "乙"];
const OTHERS: [[&str; 4]; 5] = [
    USUAL,
    ["Ann", "Bob", "Cy", "Dee"],
    ["张三", "李四", "王五", "赵六"],
    ["B", "A", "D", "C"],
    ["Player 2", "Player 1", "Player 4", "Player 3"],
];

#[test]
fn a_record_replays_as_written_whatever_the_seed() {
    let game = Game::new(0);
    for seed in ["0", "1", "99"] {
        let asked = options(&[("deal", &game.by_players("NAME CARDS")), ("seed", seed)]);
        assert!(replay(&asked).plays().map(|play| play.card).eq(game.plays.clone()));
        assert_eq!(asked.scenario().unwrap().setup.names, game.names);
    }
}

#[test]
fn a_name_may_stand_before_after_or_over_its_cards() {
    for form in [
        "NAME CARDS",
        "NAME：CARDS",
        "NAME的牌：CARDS",
        "NAME played CARDS",
        "NAME\nCARDS",
        "NAME出牌: [CARDS]",
        "CARDS NAME",
        "玩家NAME（NAME）: CARDS",
        "| NAME | CARDS | 97 |",
    ] {
        assert_prints(USUAL, |game| format!("甲乙丙丁的顺序是\n{}", game.by_players(form)));
    }
    assert_prints(USUAL, |game| {
        game.names.join("\t") + "\n" + &game.by_rounds("", "CARD\t", "") + &game.leftover() + "\n"
    });
}

#[test]
fn players_may_have_any_names() {
    for names in OTHERS {
        assert_prints(names, |game| game.by_players("NAME: CARDS"));
        assert_prints(names, |game| {
            game.by_rounds("Round NUMBER: ", "NAME plays CARD, ", "NAME wins")
        });
    }
    for names in &OTHERS[..4] {
        assert_prints(*names, |game| game.by_players("NAME CARDS"));
    }
}

#[test]
fn the_cards_left_over_may_stand_anywhere() {
    for label in ["", "底牌：", "Left over: ", "剩余两张：\n", "Stock: "] {
        assert_prints(USUAL, |game| {
            format!("{}{label}{}\n", game.by_players("NAME CARDS"), game.leftover())
        });
        let game = Game::new(0);
        assert_plays(
            &format!("{label}{}\n{}", game.leftover(), game.by_players("NAME CARDS")),
            &[&game],
        );
    }
}

#[test]
fn the_suit_may_come_first() {
    let game = Game::new(0);
    let turned = |word: &str| match word.strip_suffix(|c: char| c.is_ascii_uppercase()) {
        Some(value) => format!("{}{value}", &word[value.len()..]),
        None => word.into(),
    };
    for separator in [",", ""] {
        let line =
            |line: &str| line.split(' ').map(turned).collect::<Vec<_>>().join(separator) + "\n";
        assert_plays(
            &game.by_players("NAME CARDS").lines().map(line).collect::<String>(),
            &[&game],
        );
    }
}

const ROUNDS: [(&str, &str, &str); 7] = [
    ("第NUMBER轮：", "NAME出CARD ", "NAME赢得POINTS分"),
    ("第 NUMBER 轮\n", "NAME：CARD\n", "本轮最大：NAME CARD，得 POINTS 分"),
    ("Round NUMBER\n", "  NAME plays CARD\n", "  NAME wins with CARD (+POINTS)\n"),
    ("--- Round #NUMBER ---\n", "NAME=CARD ", "winner: NAME"),
    ("", "NAME:CARD ", ""),
    ("", "NAME 出了 CARD\n", "NAME 获胜"),
    ("", "第NUMBER轮 NAME CARD\n", "第NUMBER轮 NAME赢"),
];

#[test]
fn a_game_printed_by_rounds_plays_as_printed() {
    for (head, play, tail) in ROUNDS {
        let game = Game::new(0);
        assert_plays(&game.by_rounds(head, play, tail), &[&game]);
    }
    assert_prints(USUAL, |game| {
        format!("顺序：{}\n{}", game.names.concat(), game.by_rounds("第NUMBER轮：", "CARD ", ""))
    });
}

#[test]
fn a_whole_print_is_one_game() {
    let pack = clean(&Deck::ordered(GAME.pack()));
    for opening in [String::new(), format!("初始：\n{pack}")] {
        let start = |game: &Game| {
            let (order, hands) = (game.names.join(" "), game.hands("NAME的牌：CARDS"));
            format!(
                "{opening}洗牌后：\n{}拿牌顺序：{order}\n{hands}桌面剩余：{}\n",
                clean(&game.deck),
                game.leftover()
            )
        };
        let end = "甲得分：80\n乙得分：90\n丙得分：100\n丁得分：110\n丁获胜\n";
        for (head, play, tail) in ROUNDS {
            let setup =
                assert_prints(USUAL, |game| start(game) + &game.by_rounds(head, play, tail) + end);
            assert_eq!(setup.deck, Some(Game::new(0).deck));
        }
        assert_prints(USUAL, |game| {
            start(game) + "出牌：\n" + &game.by_players("NAME CARDS") + end
        });
    }
}

#[test]
fn the_order_that_was_drawn_seats_the_players() {
    let game = Game::new(0);
    let mut lines: Vec<_> = game.by_players("NAME CARDS").lines().map(String::from).collect();
    lines.sort();
    assert_plays(&format!("Order: {}\n{}", game.names.join(" -> "), lines.join("\n")), &[&game]);
}

#[test]
fn hands_as_dealt_are_not_the_play() {
    let game = Game::new(0);
    let read = entries(&(clean(&game.deck) + &game.hands("NAME CARDS")));
    let setup = read[0].as_ref().unwrap().setup();
    assert_eq!((read.len(), setup.deck, setup.plays.len()), (1, Some(game.deck), 0));
    assert_eq!(setup.names, game.names);
}

#[test]
fn a_shuffle_must_deal_the_hands_under_it() {
    let text = clean(&deck(GAME, 5)) + &Game::new(0).by_players("NAME CARDS");
    assert_eq!(only_error(&text).code(), "not-dealt");
}

#[test]
fn a_log_may_have_a_line_for_each_card_and_repeat_what_is_known() {
    for names in OTHERS {
        let start = |game: &Game| format!("{}{}", clean(&game.deck), game.hands("NAME: CARDS"));
        for (head, play, tail) in [
            ("", "INFO:root:NAME plays CARD\n", ""),
            ("", "16:31:NUMBER [main] - NAME 出牌 CARD\n", "NAME CARD wins"),
            ("Round NUMBER\n", "CARD (NAME)\n", "Highest: CARD\n"),
        ] {
            assert_prints(names, |game| game.by_rounds(head, play, tail));
            assert_prints(names, |game| start(game) + &game.by_rounds(head, play, tail));
        }
    }
    let dealing = |game: &Game| {
        Game { plays: game.deck[..52].to_vec(), ..game.clone() }.by_rounds(
            "",
            "NAME gets CARD\n",
            "",
        )
    };
    for index in 0..60 {
        let game = Game::new(index);
        assert_plays(&(dealing(&game) + &game.by_rounds("", "NAME plays CARD\n", "")), &[&game]);
    }
}

#[test]
fn the_order_may_have_a_line_for_each_player() {
    let record = Game::new(0).by_players("NAME CARDS");
    let expected = entries(&format!("顺序：丁 甲 丙 乙\n{record}"));
    assert!(expected != entries(&record));
    for (title, form) in [("顺序：\n", "NAME"), ("抽签结果：\n", "N. NAME"), ("", "NAME抽到了N号")]
    {
        let line =
            |(at, name): (u8, _)| form.replace("NAME", name).replace('N', &at.to_string()) + "\n";
        let order: String = (1..).zip(["丁", "甲", "丙", "乙"]).map(line).collect();
        assert!(entries(&format!("{title}{order}{record}")) == expected, "{title}{order}");
    }
    assert_eq!(only_error(&format!("丁 > 甲 > 丙 > 乙\n{record}")).code(), "unclear-order");
}

#[test]
fn a_shuffled_game_reads_back_from_its_record() {
    for seed in 1..50 {
        let asked = deal_of(GAME, seed, 0);
        let pasted = options(&[("deal", &asked.record().unwrap().unwrap())]);
        let (was, now) = (asked.scenario().unwrap(), pasted.scenario().unwrap());
        assert_eq!((was.setup.names, was.setup.deck), (now.setup.names, now.setup.deck));
        assert_eq!(replay(&asked).scores(), replay(&pasted).scores());
    }
}

#[test]
fn one_name_before_a_deck_is_prose() {
    let deck = deck(GAME, 0);
    assert_reads(&format!("甲洗的牌：{}", clean(&deck)), &[deck]);
}

#[test]
fn a_repeat_within_one_line_names_its_player() {
    for (copied, code) in [(1, "record-reshuffle"), (0, "record-repeat")] {
        let mut game = Game::new(0);
        game.plays[5] = game.plays[copied];
        let error = only_error(&game.by_players("NAME CARDS"));
        assert_eq!(
            (error.code(), slot(&error, "card")),
            (code, &GAME.pack().name(game.plays[5]).into())
        );
        let (first, second) = (error.also.unwrap(), error.span.unwrap());
        assert_eq!((first.line, first.column, second.line), (copied as u32 + 1, 3, 2));
    }
}

#[test]
fn a_faulty_print_gives_one_error_and_no_game_from_its_shuffle() {
    let mut game = Game::new(0);
    let start = format!("洗牌：\n{}{}", clean(&game.deck), game.hands("NAME CARDS"));
    let (head, play, tail) = ROUNDS[0];
    game.plays[9] = game.plays[1];
    assert_eq!(
        only_error(&(start.clone() + &game.by_rounds(head, play, tail))).code(),
        "record-reshuffle"
    );
    game.plays = Game::new(0).plays[..36].to_vec();
    assert_eq!(only_error(&(start + &game.by_rounds(head, play, tail))).code(), "few-rounds");
}

#[test]
fn a_line_must_have_as_many_cards_as_the_others() {
    let game = Game::new(0);
    let error = only_error(
        &game
            .by_players("NAME CARDS")
            .replace(&format!(" {} ", GAME.pack().name(game.plays[6])), " "),
    );
    assert_eq!((error.code(), error.span.unwrap().line), ("record-line", 3));
    assert_eq!((slot(&error, "player"), slot(&error, "count")), (&"丁".into(), &12usize.into()));
}

#[test]
fn a_record_must_have_four_players() {
    let three: Vec<_> =
        Game::new(0).by_players("NAME CARDS").lines().take(3).map(String::from).collect();
    assert_eq!(only_error(&three.join("\n")).code(), "record-players");
}
