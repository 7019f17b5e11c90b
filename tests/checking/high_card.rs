//! Everything that a program for High Card prints, in one paste.

use tricktable::format::write;
use tricktable::games::Variant;
use tricktable::study::check::{Diagnosis, Tone, Verdict};
use tricktable::study::mistakes::tricky_decks;

use crate::common::{deal_of, judge, shuffled};
use crate::{TRICKY, check, codes, diagnose};

const GAME: Variant = Variant::HighCard;

/// 丙 takes the jokers' round, worth 42, and 乙 takes the others but the last, which 丁 takes.
pub const RECORD: &str = "\
甲 20Q 2A 3A 4A 5A 6A 7A 8A 9A 10A 11A 12A 13A
丙 20K 2B 3B 4B 5B 6B 7B 8B 9B 10B 11B 12B 13B
丁 1A  2C 3C 4C 5C 6C 7C 8C 9C 10C 11C 12C 13D
乙 1B  2D 3D 4D 5D 6D 7D 8D 9D 10D 11D 12D 13C
";

/// How a program words each part: the order, a hand, the leftover, a round's start, a play, a
/// round's end, a total, the teams and the winner.
type Style = ([&'static str; 4], [&'static str; 9]);

const CHINESE: [&str; 4] = ["丁", "丙", "甲", "乙"];
const STYLES: [Style; 5] = [
    (
        CHINESE,
        [
            "拿牌顺序：{}\n",
            "{name}的牌：{}\n",
            "桌面剩余：{}\n",
            "第{}轮：",
            "{name}出{} ",
            "{name}赢得{}分\n",
            "{name}得分：{}\n",
            "一队 {}，二队 {other}\n",
            "{name}获胜！\n",
        ],
    ),
    (
        CHINESE,
        [
            "出牌顺序为\n{}\n",
            "玩家{name}\n{}\n",
            "底牌 {}\n",
            "==== 第 {} 轮 ====\n",
            "{name}：{}\n",
            "本轮胜者：{name}，得 {} 分\n",
            "{name} {}  ",
            "\n队伍1：{}\n队伍2：{other}\n",
            "最终赢家是{name}\n",
        ],
    ),
    (
        ["Dee", "Cy", "Ann", "Bob"],
        [
            "Order: {}\n",
            "{name}'s hand: {}\n",
            "Left over: {}\n",
            "Round {}\n",
            "  {name} plays {}\n",
            "  {name} wins round, +{}\n",
            "{name}: {} points\n",
            "Team A: {}\nTeam B: {other}\n",
            "The winner is {name}\n",
        ],
    ),
    (
        ["Player 3", "Player 1", "Player 4", "Player 2"],
        [
            "Order: {}\n",
            "{name}: {}\n",
            "{}\n",
            "Round {}: ",
            "{name} {}, ",
            "won by {name} ({})\n",
            "Total for {name} = {}\n",
            "Teams: {} vs {other}\n",
            "{name} wins\n",
        ],
    ),
    (
        CHINESE,
        [
            "顺序 {}\n",
            "{name} {}\n",
            "剩余：{}\n",
            "",
            "{name}:{} ",
            "→ {name}胜 {}\n",
            "总分 {name} {}\n",
            "",
            "冠军：{name}\n",
        ],
    ),
];

/// A program's whole print of one game, with a bug or none.
fn print(seed: u64, (names, forms): Style, bug: &str) -> String {
    let say = |part: usize, seat: usize, value: &dyn ToString| {
        forms[part].replace("{name}", names[seat]).replace("{}", &value.to_string())
    };
    let (replay, deck) = (
        deal_of(GAME, seed, 0).scenario().unwrap().show(None).unwrap().replay,
        shuffled(GAME, seed, 0),
    );
    let mut cards = GAME.pack().names(&deck);
    let hands: String = (0..4)
        .map(|seat| {
            say(
                1,
                seat,
                &cards[..52].iter().skip(seat).step_by(4).copied().collect::<Vec<_>>().join(" "),
            )
        })
        .collect();
    let leftover = say(
        2,
        0,
        &if bug == "leftover" { [cards[0], cards[53]] } else { [cards[52], cards[53]] }.join(" "),
    );
    match bug {
        "deck" => cards[7] = cards[8],
        "hands" => cards.swap(4, 5),
        _ => {}
    }
    let (mut text, mut totals) = (
        format!("洗牌：\n{}\n{}{hands}{leftover}", cards.join(" "), say(0, 0, &names.join(", "))),
        [0; 4],
    );
    for (index, trick) in replay.tricks.iter().enumerate() {
        let mut plays: Vec<_> = trick.plays.iter().map(|play| play.card).collect();
        match (bug, index) {
            ("twice", 6) => plays[2] = replay.tricks[1].plays[2].card,
            ("not-held", 6) => plays.swap(1, 2),
            _ => {}
        }
        let strength = |&seat: &usize| {
            let (value, suit) = plays[seat].split_at(plays[seat].len() - 1);
            let suits = match bug {
                "ties" => "",
                "suits" => "DCBAQK",
                _ => "ABCDQK",
            };
            (value.parse::<u16>().unwrap(), suits.find(suit))
        };
        let winner = ((0..4).max_by_key(strength).unwrap()
            + usize::from(bug == "winners" && index == 6))
            % 4;
        let points = (0..4).map(|seat| strength(&seat).0).sum::<u16>()
            + u16::from(bug == "points" && index == 6);
        let points = if bug == "a point a round" { 1 } else { points };
        totals[winner] += points * u16::from(bug != "zeros");
        text += &(say(3, 0, &(index + 1))
            + &(0..4).map(|seat| say(4, seat, &plays[seat])).collect::<String>()
            + &say(5, winner, &points));
    }
    totals[1] += u16::from(bug == "totals");
    text.extend([2, 3, 1, 0].map(|seat| say(6, seat, &totals[seat])));
    let partner = if bug == "teams" { 1 } else { 2 };
    let team = totals[0] + totals[partner];
    text += &say(7, 0, &team).replace("{other}", &(totals.iter().sum::<u16>() - team).to_string());
    let best = if bug == "winner" {
        (0..4).min_by_key(|&seat| totals[seat])
    } else {
        (0..4).max_by_key(|&seat| totals[seat])
    };
    text + &say(8, best.unwrap(), &"")
}

fn printed(text: &str) -> Diagnosis {
    diagnose(text, "")
}

#[test]
fn every_claim_of_a_right_print_is_checked_and_holds() {
    for (seed, style) in (0..200).zip(STYLES.into_iter().cycle()) {
        let text = print(seed, style, "");
        let mut claims = vec![
            "deck", "hands", "leftover", "held", "winners", "points", "totals", "teams", "winner",
        ];
        claims.retain(|&claim| claim != "teams" || !style.1[7].is_empty());
        for diagnosis in [printed(&text), diagnose(&TRICKY, &text)] {
            assert_eq!(
                (diagnosis.verdict, &diagnosis.checked, diagnosis.decks),
                (Verdict::Match, &claims, 1),
                "{text}\n{:?}",
                diagnosis.findings
            );
        }
        let three = printed(&(text + &print(seed + 1, style, "") + &print(seed + 2, style, "")));
        assert_eq!((three.tone, three.decks, three.lines), (Tone::Right, 3, 3));
    }
}

#[test]
fn the_first_wrong_claim_is_named_and_shown() {
    for (bug, code, step) in [
        ("deck", "claim.twice.deck", None),
        ("hands", "claim.hands", Some("deal.6")),
        ("leftover", "claim.leftover", Some("leftover")),
        ("twice", "claim.twice.player", Some("6")),
        ("not-held", "claim.not-held", Some("6")),
        ("winners", "claim.winners", Some("7")),
        ("points", "claim.points", Some("7")),
        ("totals", "claim.totals", Some("end")),
    ] {
        for style in &STYLES[..4] {
            let text = print(1, *style, "") + &print(3, *style, bug);
            let check = check(&text, "", None);
            let diagnosis = check.diagnosis.clone();
            assert_eq!(
                (&diagnosis.wrong[..], codes(&diagnosis, "claim").last()),
                (&[1][..], Some(&code)),
                "{text}"
            );
            assert_eq!(check.comparison(0).map(|shown| shown.step).as_deref(), step, "{bug}");
        }
    }
}

#[test]
fn a_mistake_that_explains_several_games_is_named() {
    let games: String = (0..6).map(|seed| print(seed, STYLES[0], "suits")).collect();
    assert_eq!(printed(&games).causes, [["suits-reversed"]]);
    assert!(printed(&(games + &print(7, STYLES[0], "winners"))).causes.is_empty());
}

#[test]
fn a_misreading_that_explains_every_round_is_suspected() {
    let games: String = (0..8).map(|seed| print(seed, STYLES[2], "ties")).collect();
    let diagnosis = printed(&games);
    assert_eq!((diagnosis.verdict, &diagnosis.suspects[..]), (Verdict::Wrong, &["winner"][..]));
    assert!(diagnosis.causes.is_empty());
    // A few such games may fit a known mistake just as well.
    for seed in 0..30 {
        let games = print(seed, STYLES[2], "ties") + &print(seed + 30, STYLES[2], "ties");
        assert!(printed(&games).causes.is_empty(), "{games}");
    }
}

#[test]
fn a_heading_before_the_next_game_is_no_claim_of_this_one() {
    let from_first_round = |seed| {
        let text = print(seed, STYLES[2], "");
        text[text.find("Round 1").unwrap()..].to_owned()
    };
    assert_eq!(printed(&(0..3).map(from_first_round).collect::<String>()).verdict, Verdict::Match);
}

#[test]
fn each_rounds_result_may_follow_a_line_for_each_player() {
    let results = |last| format!("丙 wins\n{}{last} wins\n", "乙 wins\n".repeat(11));
    assert_eq!(diagnose(RECORD, &results("丁")).tone, Tone::Right);
    assert_eq!(diagnose(RECORD, &results("甲")).verdict, Verdict::Wrong);
}

#[test]
fn totals_have_no_set_layout() {
    for totals in [
        "   0  42  52 308\n",
        "0 42 52 308",
        "0,308,42,52",
        "0\n42\n52\n308",
        "总分\n甲：0\n乙：308\n丙：42\n丁：52\n",
        "甲0 丙42 丁52 乙308",
        "第1名 乙 308\n第2名 丁 52\n第3名 丙 42\n第4名 甲 0",
        "甲赢了0轮\n丙赢了1轮\n丁赢了1轮\n乙赢了11轮\n0 42 52 308",
    ] {
        for diagnosis in [diagnose(RECORD, totals), printed(&format!("{RECORD}{totals}"))] {
            assert_eq!(
                (diagnosis.verdict, diagnosis.tone),
                (Verdict::Match, Tone::Right),
                "{totals}"
            );
        }
    }
    assert_eq!(diagnose(&format!("{RECORD}{RECORD}"), "0 42 52 308\n0 42 53 308").wrong, [1]);
    // Without names, the right totals in another order may be in an order of the program's own.
    assert_eq!(diagnose(RECORD, "0 52 42 308").verdict, Verdict::Unconfirmed);
}

#[test]
fn a_print_without_a_result_or_without_a_play_is_not_called_right() {
    assert_eq!((printed(RECORD).verdict, printed(RECORD).tone), (Verdict::Match, Tone::Caution));
    let whole = print(1, STYLES[2], "");
    let no_play =
        whole.lines().filter(|line| !line.contains("plays")).collect::<Vec<_>>().join("\n");
    for text in [shuffled(GAME, 1, 0).to_string(), no_play] {
        let diagnosis = printed(&text);
        assert_eq!((diagnosis.verdict, diagnosis.wrong.len()), (Verdict::Unconfirmed, 0), "{text}");
        assert_eq!(codes(&diagnosis, "unread").last(), Some(&"statement.play"));
    }
}

#[test]
fn what_matches_nothing_is_unconfirmed_and_shown_beside_the_true_figures() {
    for bug in ["teams", "winner", "zeros", "a point a round"] {
        for style in &STYLES[..4] {
            let text = print(3, *style, bug);
            let diagnosis = printed(&text);
            assert_eq!(diagnosis.verdict, Verdict::Unconfirmed, "{text}");
            assert!(
                codes(&diagnosis, "unread").contains(&"true.game") && !diagnosis.unread.is_empty()
            );
        }
    }
}

#[test]
fn a_team_that_is_said_to_win_must_have_won() {
    let verdict = |line| printed(&format!("{RECORD}Team A: 52, Team B: 350\n{line}")).verdict;
    assert_eq!(verdict("Team B wins"), Verdict::Match);
    assert_eq!(verdict("丙 and 乙 win"), Verdict::Match);
    assert_eq!(verdict("Team A wins"), Verdict::Unconfirmed);
    assert_eq!(verdict("甲 and 丁 win"), Verdict::Unconfirmed);
}

#[test]
fn no_print_with_a_changed_score_is_passed() {
    for (seed, style) in (0..40).zip(STYLES.into_iter().cycle()) {
        let text = print(seed, style, "");
        let words: Vec<_> = text.split_inclusive(|it: char| !it.is_ascii_alphanumeric()).collect();
        for (at, word) in words.iter().enumerate() {
            let digits = word.trim_end_matches(|it: char| !it.is_ascii_alphanumeric());
            let Ok(score @ 14..) = digits.parse::<u32>() else { continue };
            let changed = word.replace(digits, &(score + 500).to_string());
            let spoilt = words[..at].concat() + &changed + &words[at + 1..].concat();
            assert_ne!(printed(&spoilt).verdict, Verdict::Match, "{spoilt}");
        }
    }
}

#[test]
fn bytes_that_are_not_text_are_an_error_and_no_mistake() {
    let error =
        tricktable::study::check::diagnose(&RECORD.replace('甲', "\u{FFFD}"), "", "").unwrap_err();
    assert_eq!((error.code(), &*error.offers[0].value), ("encoding", "gbk"));
}

#[test]
fn jokers_compared_by_letter_are_suspected_and_shown() {
    let check = check(RECORD, "  42   0  52 308\n", None);
    assert_eq!(check.diagnosis.clone().suspicions, [["jokers-by-letter"]]);
    assert_eq!(check.comparison(0).unwrap().step, "1");
}

#[test]
fn other_slips_are_suspected() {
    assert_eq!(diagnose(RECORD, "0 42 0 360").suspects, ["winner"]);
    assert_eq!(diagnose(RECORD, "0 30 52 308").suspects, ["score"]);
    assert!(diagnose(RECORD, "100 100 100 102").suspects.is_empty());
}

#[test]
fn tricky_decks_expose_both_mistakes() {
    let decks = tricky_decks(GAME, 0).unwrap();
    let diagnosis = diagnose(&write::decks(&decks), &judge(GAME, &decks));
    assert_eq!((diagnosis.verdict, diagnosis.untested.len()), (Verdict::Match, 0));
}

#[test]
fn ranks_and_cards_taken_are_not_mistaken_for_totals_or_decks() {
    let taken = "乙赢得的牌：2A 2B 2C 2D 3A 3B 3C 3D 4A 4B 4C 4D 5A 5B 5C 5D\n";
    for ending in [
        "1. 乙: 308\n2. 丁: 52\n3. 丙: 42\n4. 甲: 0",
        &format!("{taken}0 42 52 308"),
        "0 42 52 308\nProcess exited after 0.02 seconds with return value 0",
    ] {
        let diagnosis = printed(&format!("{RECORD}{ending}"));
        assert_eq!((diagnosis.tone, diagnosis.decks), (Tone::Right, 1), "{ending}");
    }
}
