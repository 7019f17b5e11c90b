//! The `tricktable` command, run as a user runs it.

use std::io::{Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

const SAMPLE: &str = "\
TS QC 8S 8D QH 2D 3H KH 9H 2H TH KS KC
9D JH 7H JD 2S QS TD 2C 4H 5H AD 4D 5D
6D 4S 9S 5S 7S JS 8H 3D 8C 3S 4C 6S 9C
AS 7C AH 6H KD JC 7D AC 5C TC QD 6C 3C
";
const SCORES: &str = " 22  0 68  0 14\n";

#[derive(Debug, PartialEq)]
struct Run {
    status: i32,
    out: String,
    err: String,
}

fn success(out: &str) -> Run {
    Run { status: 0, out: out.into(), err: String::new() }
}

fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tricktable"));
    command.args(arguments.split_whitespace()).env("LC_ALL", "C");
    command.current_dir(env!("CARGO_TARGET_TMPDIR"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn finish(mut child: Child, input: impl AsRef<[u8]> + Sync) -> Run {
    let (mut stdin, input) = (child.stdin.take().unwrap(), &input);
    let output = std::thread::scope(|scope| {
        // A command that stops early need not read all of its input.
        scope.spawn(move || drop(stdin.write_all(input.as_ref())));
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

fn run(arguments: &str, input: impl AsRef<[u8]> + Sync) -> Run {
    finish(command(arguments).spawn().unwrap(), input)
}

fn save(name: &str, bytes: impl AsRef<[u8]>) {
    std::fs::write(Path::new(env!("CARGO_TARGET_TMPDIR")).join(name), bytes).unwrap();
}

#[test]
fn it_judges_standard_input_or_a_file() {
    save("sample.txt", SAMPLE);
    assert_eq!(run("", format!("{SAMPLE}{SAMPLE}#\n")), success(&SCORES.repeat(2)));
    assert_eq!(run("-", SAMPLE), success(SCORES));
    assert_eq!(run("sample.txt", ""), success(SCORES));
    assert_eq!(run("", "#\n"), success(""));
}

#[test]
fn it_reads_utf16_with_a_byte_order_mark() {
    let text = format!("\u{FEFF}{}#\r\n", SAMPLE.replace('\n', "\r\n").replace('H', "♥"));
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(
            run("", text.encode_utf16().flat_map(order).collect::<Vec<_>>()),
            success(SCORES)
        );
    }
}

#[test]
fn it_offers_gbk_for_bytes_that_are_not_utf8() {
    let names: [&[u8]; 4] = [b"\xBC\xD7", b"\xD2\xD2", b"\xB1\xFB", b"\xB6\xA1"];
    let deck = run("deal --game high-card", "").out;
    let rows = names
        .iter()
        .zip(deck.lines())
        .map(|(name, row)| [name, &b" "[..], row.as_bytes(), b"\n"].concat());
    let record = rows.collect::<Vec<_>>().concat();
    let refused = run("", &record);
    assert!(
        refused.status == 2 && refused.out.is_empty() && refused.err.contains("--encoding gbk")
    );
    let read = run("--encoding gbk", &record);
    assert!(read.status == 0 && read.err.contains("甲, 乙, 丙 and 丁"), "{read:?}");
    assert_eq!(run("--encoding klingon", &record).status, 2);
}

#[test]
fn it_asks_once_and_says_how_it_read_anything_but_plain_decks() {
    let cards: Vec<_> = SAMPLE.split_whitespace().collect();
    let tens: String = cards.chunks(10).map(|row| row.join(" ") + "\n").collect();
    let asked = run("", tens.repeat(3));
    assert!(asked.status == 2 && asked.out.is_empty(), "{asked:?}");
    assert_eq!(
        asked.err.lines().map(|line| line.split_whitespace().nth(1).unwrap()).collect::<Vec<_>>(),
        ["Deck", "deck", "hands"]
    );
    assert_eq!(run("--as deck", tens.repeat(3)), success(&SCORES.repeat(3)));
    let said = "<stdin>: Deck 1: One deck, in dealing order; hearts are trump.\n";
    assert_eq!(run("", format!("Trump: H\n{SAMPLE}\n").repeat(3)).err, said);
}

#[test]
fn an_error_comes_after_the_results_before_it() {
    save("bad.txt", [SAMPLE, &SAMPLE.replace("7H", "6X"), SAMPLE].concat());
    let error =
        "bad.txt:6:7: Deck 2, line 6, column 7: 6X is not a card. Deck 1 keeps its result.\n";
    assert_eq!(run("bad.txt", ""), Run { status: 2, out: SCORES.repeat(2), err: error.into() });

    let (mut both, writer) = std::io::pipe().unwrap();
    command("bad.txt").stdout(writer.try_clone().unwrap()).stderr(writer).status().unwrap();
    let mut text = String::new();
    both.read_to_string(&mut text).unwrap();
    assert_eq!(text, [SCORES, error, SCORES].concat());
}

#[test]
fn errors_follow_the_language() {
    let bad = SAMPLE.replace("7H", "6X");
    let asked = run("--lang zh", &bad);
    assert!(asked.err.contains("6X") && !asked.err.is_ascii(), "{asked:?}");
    assert_eq!(finish(command("").env("LC_ALL", "zh_CN.UTF-8").spawn().unwrap(), &bad), asked);
}

#[test]
fn it_counts_the_decks_after_the_end() {
    let err = "<stdin>: 2 more decks follow the # and were not read.\n".into();
    assert_eq!(run("", format!("{SAMPLE}#\n{SAMPLE}{SAMPLE}")), Run { err, ..success(SCORES) });
}

#[test]
fn bad_usage_is_named_and_exits_with_2() {
    for (arguments, named) in [
        ("missing.txt", "missing.txt"),
        ("--fast", "--fast"),
        ("deal --game poker", "poker"),
        ("deal --seed 1.5", "seed"),
        ("deal --count many", "--count"),
        ("trace --trump X", "trump"),
        ("trace --plays QC", "QC"),
        ("simulate", "--deals"),
        ("simulate --deals 0", "--deals"),
        ("simulate --deals 9 --strategies lowest", "strategies"),
    ] {
        let run = run(arguments, SAMPLE);
        assert!(run.status == 2 && run.err.contains(named), "{arguments}: {run:?}");
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    for arguments in ["", "trace", "deal --count 1000000000000", "simulate --deals 9"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let child = command(arguments).stdout(writer).spawn().unwrap();
        assert_eq!(finish(child, SAMPLE.repeat(10_000)), success(""), "{arguments}");
    }
}

#[test]
fn help_has_examples_and_version_has_a_number() {
    assert!(run("--help", "").out.contains("tricktable < in.txt"));
    assert_eq!(
        run("--version", ""),
        success(concat!("tricktable ", env!("CARGO_PKG_VERSION"), "\n"))
    );
}

#[test]
fn a_trace_reads_back_as_its_games() {
    let (hearts, high_card) =
        (run("deal --count 12", "").out, run("deal --count 12 --game high-card", "").out);
    let record = run("trace --seed 9", &high_card).out;
    for (options, input) in [
        ("", &hearts),
        ("--trump S", &hearts),
        ("--trump none --rules players:4,points:tricks,lead:left", &hearts),
        ("--rules players:3,follow:suit,points:ordinary", &hearts),
        ("--strategies lowest,random,most,highest,cheapest-win", &hearts),
        (
            "--plays 2C --rules players:3",
            &"Dealer: AS 2H\nLeft: 2C 3H\nRight: 3D 4H\nTrump: 5D\n\n".repeat(12),
        ),
        ("--strategies highest,lowest,highest,lowest", &high_card),
        ("--seed 9", &high_card),
        ("", &record),
    ] {
        let scores = |json: Run| {
            json.out
                .lines()
                .map(|line| serde_json::from_str::<Value>(line).unwrap()["scores"].clone())
                .collect::<Vec<_>>()
        };
        let played = scores(run(format!("trace --json {options}").trim(), input));
        assert_eq!(played.len(), 12);
        for language in ["en", "zh"] {
            let trace = run(format!("trace --lang {language} {options}").trim(), input).out;
            assert_eq!(scores(run("trace --json", &trace)), played, "{options} in {language}");
        }
    }
}

#[test]
fn trace_tells_every_play() {
    let trace = run("trace", SAMPLE).out;
    assert_eq!(trace.lines().filter(|line| line.starts_with("Trick ")).count(), 10);
    assert!(trace.lines().count() > 60 && trace.ends_with(&format!("{SCORES}\n")), "{trace}");
    let replay: Value = serde_json::from_str(&run("trace --json", SAMPLE).out).unwrap();
    assert_eq!((&replay["trump"], &replay["scores"]), (&json!("C"), &json!([22, 0, 68, 0, 14])));
}

#[test]
fn deal_prints_the_judges_input() {
    for (game, lines_per_deck) in [("hearts", 4), ("high-card", 5)] {
        let deal = |flags| run(&format!("deal --game {game} {flags}"), "").out;
        let input = deal("--seed 7 --count 3");
        assert_eq!(input.lines().count(), 3 * lines_per_deck + 1);
        assert!(input.starts_with(deal("--seed 7").strip_suffix("#\n").unwrap()));
        assert_ne!(input, deal("--seed 8 --count 3"));
    }
}

#[test]
fn simulate_plays_the_deals_that_deal_prints_on_any_number_of_threads() {
    for (game, width) in [("hearts", 3), ("high-card", 4)] {
        let judged = run("", run(&format!("deal --game {game} --count 5000"), "").out).out;
        let first_seat = |line: &str| line[..width].trim().parse::<f64>().unwrap();
        let mean = judged.lines().map(first_seat).sum::<f64>() / 5000.0;
        let simulate = |threads| {
            run(&format!("simulate --game {game} --deals 5000 --json --threads {threads}"), "")
        };
        let report: Value = serde_json::from_str(&simulate(1).out).unwrap();
        assert!((report["seats"][0]["mean"].as_f64().unwrap() - mean).abs() < 1e-9);
        assert_eq!(simulate(1), simulate(3));
    }
}

#[test]
fn check_names_the_cause_and_sets_the_status() {
    let input = run("deal --tricky --seed 3", "").out;
    assert_eq!(input.lines().count(), 40 * 4 + 1);
    save("check-in.txt", &input);
    let right = run("", &input).out;
    assert_eq!(run("check check-in.txt -", &right).status, 0);

    let rotated: String =
        right.lines().map(|line| format!("{}{}\r\n", &line[3..], &line[..3])).collect();
    let utf16 =
        format!("\u{FEFF}{rotated}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    for (language, words) in [("en", "the dealer’s score last"), ("zh", "庄家的得分放在最后")]
    {
        let told = run(&format!("check check-in.txt - --lang {language}"), &utf16);
        assert!(told.status == 1 && told.out.contains(words), "{told:?}");
    }
    let json: Value =
        serde_json::from_str(&run("check check-in.txt - --json", &rotated).out).unwrap();
    assert_eq!(json["causes"], json!([["dealer-printed-last"]]));

    // The second card of the deck is not the first leader's.
    save("check-played.txt", &input[3..5]);
    let told = run("check check-in.txt - --played check-played.txt", &right);
    assert!(told.status == 1 && told.out.contains("The first wrong card"), "{told:?}");
    assert_eq!(run("check - check-in.txt", "TS QC 8S 8D").status, 2);
}
