//! Bridge: PBN, LIN and Handviewer addresses, the laws that a record is held to, and its steps.

mod common;

use tricktable::format::bridge::{Boards, Fault, write_pbn};
use tricktable::games::{Seat, Setup, Variant};
use tricktable::scenario::Options;
use tricktable::view::{Show, StepKind};

const DEAL: &str =
    r#"[Deal "N:AKQ2.432.432.432 JT9.AKQ5.765.765 876.JT9.AKQ8.T98 543.876.JT9.AKQJ"]"#;
/// South is in two spades. West cashes clubs, North ruffs the fourth, and the rest is claimed.
const REST: &str = r#"[Dealer "S"]
[Vulnerable "NS"]
[Declarer "S"]
[Contract "2SX"]
[Result "7"]
[Auction "S"]
1S =1= Pass 2S X
Pass Pass Pass
[Note "1:three \S at least"]
[Play "W"]
CA C2 C5 C8
CK C3 C6 C9
CQ C4 C7 CT
CJ SQ D5 H9
-  SA S9 -
*
"#;
const LIN: &str = "pn|South,West,North,East|st||md|1S876HJT9DAKQ8CT98,S543H876DJT9CAKQJ,SAKQ2H432D432C432,|\
sv|n|mb|1S!|an|three !S at least|mb|p|mb|2S|mb|d|mb|p|mb|p|mb|p|pg||pc|CA|pc|C2|pc|C5|pc|C8|pc|CK|pc|C3|\
pc|C6|pc|C9|pc|CQ|pc|C4|pc|C7|pc|CT|pc|CJ|pc|SQ|pc|D5|pc|H9|pc|SA|pc|S9|mc|7|";

fn pbn() -> String {
    format!("{DEAL}\n{REST}")
}

fn read(text: &str) -> Vec<Result<Setup, Fault>> {
    let (mut boards, mut all) = (Boards::default(), Vec::new());
    for (number, line) in (1..).zip(text.lines()) {
        boards.line(number, line, &mut |board| all.push(board.map(|it| it.setup)));
    }
    boards.finish(&mut |board| all.push(board.map(|it| it.setup)));
    all
}

fn one(text: &str) -> Setup {
    let [board] = read(text).try_into().unwrap_or_else(|all| panic!("{text}\n{all:?}"));
    board.unwrap_or_else(|fault| panic!("{text}\n{fault:?}"))
}

fn show_with(text: &str, options: &Options) -> Show {
    options.scenario_of(Variant::Bridge.boxed(), one(text)).unwrap().show(None).unwrap()
}

fn show(text: &str) -> Show {
    show_with(text, &Options::default())
}

#[test]
fn a_record_is_shown_up_to_its_claim_and_the_result_gives_the_rest() {
    let Show { replay, steps, line, plays, is_finished, .. } = show(&pbn());
    assert_eq!(
        (&*line, replay.tricks.len(), &plays[16..], is_finished),
        ("  7  6  7  6", 4, &["AS", "9S"][..], true)
    );
    assert_eq!(
        (replay.contract, replay.declarer),
        (Some(Some("2SX".into())), Some(Some(Seat::new(2))))
    );
    assert_eq!(replay.auction.unwrap(), ["1S", "Pass", "2S", "X", "Pass", "Pass", "Pass"]);
    let ids: Vec<_> = steps.iter().map(|step| &*step.id).collect();
    assert_eq!(
        (&ids[..2], &ids[7..10]),
        (&["start", "call.1"][..], &["call.7", "contract", "1.1"][..])
    );
    assert_eq!(ids[ids.len() - 3..], ["5.2", "claim", "end"]);
    assert_eq!(steps[1].say[1].to_string(), r#"call.explained words="three ♠ at least""#);
    assert_eq!(steps[ids.len() - 2].scores, [1, 3, 1, 3]);
    assert!(steps[ids.len() - 1].say[1].to_string().ends_with("result=(result.down by=1)"));
}

#[test]
fn every_spelling_of_a_record_is_the_same_board() {
    let (text, board) = (pbn(), one(&pbn()));
    let address = form_urlencoded::byte_serialize(LIN.as_bytes()).collect::<String>();
    let parameters = "n=sakq2h432d432c432&s=s876hj109dakq8c1098&w=s543h876djt9cakqj&v=n\
        &a=1s(three%20!s%20at%20least)p2sdppp&p=cac2c5c8{a%20remark}ckc3c6c9cqc4c7ctcjsqd5h9sas9&c=7&d=s";
    for spelling in [
        text.to_lowercase(),
        text.replace("]\n[", "] ["),
        text.replace('\n', " ; [Contract \"7NT\"]\r\n"),
        text.replace("[Result", "{[Result \"13\"]\n\n% ; \"}[Result"),
        text.replace("[Play", "[ScoreTable \"A;B\"]\n\"{ [\" SA 2S\n%[Result \"1\"]\n[Play"),
        text.replace("[Result \"7\"]", "[ Result\n\"EW 6\" ]\n[Result \"9\"]"),
        text.replace("[Auction \"S\"]\n1S =1=", "[Auction \"N\"]\n- - 1S! $3 =1=")
            .replace("Pass Pass Pass", "AP"),
        text.replace("[Declarer \"S\"]\n[Contract \"2SX\"]\n", "").replace("SQ D5", "SQ!! =1= D5?"),
        text.replace("N:AKQ2.432.432.432 ", "E:")
            .replace("AKQJ\"", "AKQJ -\"")
            .replace("JT9", "J109"),
        format!("% PBN 2.1\n[Event \"A title alone\"]\n\n{text}\nSome words after it."),
        LIN.into(),
        LIN.replace("pg||", "nt|two\nlines|pg||\n\n").replace("mb|p|mb|p|mb|p", "mb|ppp"),
        format!("https://www.bridgebase.com/tools/handviewer.html?bbo=y&lin={address}"),
        format!(
            "<iframe src=\"https://example.com/handviewer.html?{}\"></iframe>",
            parameters.replace('&', "&amp;")
        ),
        format!("[A board](https://example.com/handviewer.html?{parameters})"),
        write_pbn(&board, board.board.as_ref().unwrap()),
    ] {
        assert_eq!(one(&spelling), board, "{spelling}");
    }
}

#[test]
fn values_are_inherited() {
    let text = format!(
        "[North \"##Zoë \\\"Z\\\"\"]\n[Board \"4\"]\n{DEAL}\n\n[Board \"#\"]\n[Deal \"#\"]\n[Board \"5\"]\n{DEAL}"
    );
    let boards: Vec<_> = read(&text).into_iter().map(Result::unwrap).collect();
    assert_eq!((boards.len(), &boards[0], &*boards[2].names[0]), (3, &boards[1], "Zoë \"Z\""));
    assert_eq!(one(&write_pbn(&boards[2], boards[2].board.as_ref().unwrap())), boards[2]);
}

#[test]
fn a_passed_out_board_scores_nothing() {
    for rest in ["[Contract \"Pass\"][Declarer \"\"][Result \"\"]", "[Auction \"W\"]\nAP"] {
        let Show { replay, line, steps, .. } = show(&format!("{DEAL}\n{rest}"));
        assert_eq!((replay.contract, replay.declarer), (Some(Some("Pass".into())), Some(None)));
        assert_eq!(
            (&*line, &*steps.last().unwrap().say[0].code),
            ("  0  0  0  0", "contract.passed-out")
        );
    }
}

#[test]
fn an_end_position_is_led_by_the_seat_of_its_first_column() {
    let text = "[Deal \"N:A.2.. K.3.. ..AK. ...AK\"][Contract \"4H\"][Declarer \"S\"][Result \"10\"]\n\
        [Play \"S\"]\nDA CK H2 H3\nDK CA SA SK";
    let Show { line, plays, .. } = show(text);
    assert_eq!((&*line, plays.join(" ")), ("  1  1  1  1", "AD KC 2H 3H KS KD AC AS".into()));
}

#[test]
fn a_fault_is_named_and_placed_and_spoils_only_its_board() {
    for (good, bad, code, line) in [
        ("AKQ2.432.432.432 JT9.AKQ5.765.765", "- -", "board.unknown-hands.many", 1),
        ("AKQ2.432", "AKQJ.432", "board.dealt-twice", 1),
        ("AKQ2.432", "AKQ.432", "board.unequal", 1),
        ("AKQ2.432", "AKQx.432", "board.not.deal", 1),
        ("Dealer \"S", "Dealer \"N", "board.dealer-differs", 2),
        ("2SX", "2S", "board.contract-differs", 5),
        ("2SX", "8S", "board.not.contract", 5),
        ("Result \"7", "Result \"11", "board.result-differs", 6),
        ("\"7\"", "7", "board.not.value", 6),
        ("2S X", "1H X", "board.illegal-call", 8),
        ("2S X", "X X", "board.illegal-call", 8),
        ("2S X", "2S XX", "board.illegal-call", 8),
        ("Pass Pass Pass", "Pass Pass Pass 3C", "board.illegal-call", 9),
        ("Play \"W", "Play \"N", "board.lead-differs", 11),
        ("C9", "C1", "board.not.card", 13),
        ("[Dealer", "[East \"Ren\u{FFFD}\"][Dealer", "board.encoding", 2),
    ] {
        let boards = read(&format!("{}\n{}", pbn().replacen(good, bad, 1), pbn()));
        let fault = boards[0].as_ref().err().unwrap_or_else(|| panic!("{bad}"));
        assert_eq!((&*fault.message.code, fault.span.line), (code, line), "{bad}");
        assert_eq!(boards[1..], [Ok(one(&pbn()))]);
    }
}

#[test]
fn no_text_that_is_cut_or_spoilt_panics() {
    let address = format!("handviewer.html?a=-4sxs&n=sa&lin={LIN}");
    for text in [&pbn(), LIN, &address] {
        for at in 0..text.len() {
            for insert in ["", "é", "|", "\"", "\n", "{", "(", "9"] {
                for text in [
                    format!("{}{insert}", &text[..at]),
                    format!("{}{insert}{}", &text[..at], &text[at + 1..]),
                ] {
                    for setup in read(&text).into_iter().flatten() {
                        let _ = Options::default()
                            .scenario_of(Variant::Bridge.boxed(), setup)
                            .unwrap()
                            .show(None);
                    }
                }
            }
        }
    }
}

#[test]
fn the_reader_takes_over_for_all_four_seats() {
    let mut plays = vec!["AC", "2C", "5C", "8C", "JD"];
    loop {
        let show = show_with(&pbn(), &common::options(&[("plays", &plays.join(","))]));
        let last = show.steps.last().unwrap();
        if show.is_finished {
            assert_eq!((plays.len(), last.scores[0] + last.scores[1]), (52, 13));
            let reasons = [0, 1].map(|trick| show.replay.tricks[trick].plays[0].reason);
            return assert_eq!(reasons, ["recorded", "chosen"]);
        }
        assert_eq!((last.kind, last.played), (StepKind::Turn, plays.len()));
        plays.push(last.lit[0]);
    }
}

#[test]
fn nothing_of_ours_plays_or_advises() {
    let strategies = common::options(&[("strategies", "lowest,lowest,lowest,lowest")]);
    let refusals = [
        strategies.scenario_of(Variant::Bridge.boxed(), one(&pbn())).err(),
        Options::default()
            .scenario_of(Variant::Bridge.boxed(), one(&pbn()))
            .unwrap()
            .advice()
            .err(),
        common::options(&[("game", "bridge")]).scenario().err(),
    ];
    assert!(
        refusals.iter().all(|it| it.as_ref().is_some_and(|error| error.code() == "no-strategies"))
    );
}
