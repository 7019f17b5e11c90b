//! `tricktable test`, on real programs. It needs `python3` and `g++`.

use std::path::PathBuf;
use std::process::{Command, Output};

use serde_json::{Value, json};
use tricktable::scenario::link;

const HEARTS: &str = include_str!("hearts.py");
const HIGH_CARD: &str = include_str!("high_card.cpp");

fn folder() -> PathBuf {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("running");
    std::fs::create_dir_all(&folder).unwrap();
    folder
}

fn save(name: &str, source: &str) {
    std::fs::write(folder().join(name), source).unwrap();
}

/// A program with one of its lines changed.
fn changed(source: &str, right: &str, wrong: &str) -> String {
    assert!(source.contains(right), "{right}");
    source.replacen(right, wrong, 1)
}

fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tricktable"));
    command.arg("test").args(arguments).env("LC_ALL", "C").current_dir(folder());
    command
}

fn told(output: Output) -> (i32, String) {
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
}

/// The exit status and the entry of one program.
fn test(name: &str, source: &str, flags: &[&str]) -> (i32, Value) {
    save(name, source);
    let (status, text) = told(command(&[name, "--json"]).args(flags).output().unwrap());
    (status, serde_json::from_str::<Value>(&text).unwrap()[0].take())
}

fn decks_in(entry: &Value) -> usize {
    entry["smallest"].as_str().unwrap().split_whitespace().count() / 52
}

#[test]
fn a_right_program_is_right() {
    let (status, entry) = test("right.py", HEARTS, &[]);
    assert_eq!((status, &entry["verdict"], &entry["ending"]), (0, &json!("match"), &json!("ok")));
    assert_eq!((&entry["carriesState"], &entry["smallest"]), (&json!(false), &Value::Null));
}

#[test]
fn a_wrong_one_gets_its_cause_and_one_deck_with_a_link() {
    let source = changed(HEARTS, "max(deck[50:], key=key)[1]", "deck[51][1]");
    let (status, entry) = test("trump.py", &source, &["--site", "https://example.org/"]);
    assert_eq!((status, &entry["causes"]), (1, &json!([["trump-last-card"]])));
    assert_eq!((&entry["carriesState"], decks_in(&entry)), (&json!(false), 1));
    let fragment = entry["link"].as_str().unwrap().strip_prefix("https://example.org/#").unwrap();
    assert_eq!(link::read(fragment).unwrap()[0].1.clone() + "#\n", entry["smallest"]);
}

#[test]
fn state_is_shown_by_a_deck_that_is_right_alone() {
    let remembers = "seen.append(max(deck[50:], key=key)[1]); trump = max(seen)";
    let source = changed(HEARTS, "trump = max(deck[50:], key=key)[1]", remembers);
    let (_, entry) = test("state.py", &format!("seen = []\n{source}"), &[]);
    assert_eq!((&entry["carriesState"], decks_in(&entry)), (&json!(true), 2));
    assert_eq!(entry["suspects"][0], "state");
}

#[test]
fn house_rules_are_those_asked_for() {
    let source = changed(HEARTS, r#"of(trick, "H")"#, r#"of(trick, "S")"#);
    assert_eq!(test("spades.py", &source, &["--rules", "points:spades"]).0, 0);
    assert_eq!(
        test("hearts.py", HEARTS, &["--rules", "points:spades"]).1["suspects"],
        json!(["rules"])
    );
}

#[test]
fn each_bad_ending_is_said_plainly() {
    let crashes =
        changed(HEARTS, "    scores, leader", "    assert trump != 'H'\n    scores, leader");
    for (name, source, ending, code) in [
        ("syntax.py", "def", "not-built", "test.not-built"),
        ("syntax.c", "int main( {", "not-built", "test.not-built"),
        ("crash.py", &crashes, "crashed", "test.crashed"),
        ("late.py", &format!("{HEARTS}sys.exit(3)"), "crashed", "test.crashed"),
        (
            "flood.c",
            "#include <stdio.h>\nint main() { for (;;) puts(\"y\"); }",
            "timed-out",
            "test.flooded",
        ),
        ("silent.py", "", "ok", "test.silent"),
    ] {
        let (status, entry) = test(name, source, &[]);
        let said = (status, entry["ending"].as_str(), entry["summary"]["code"].as_str());
        assert_eq!(said, (1, Some(ending), Some(code)), "{name}");
        assert!(ending == "not-built" || decks_in(&entry) == 1, "{name}");
        assert_eq!(entry["carriesState"], false);
    }
}

#[test]
fn a_missing_compiler_or_file_is_not_the_programs_fault() {
    save("fine.cpp", HIGH_CARD);
    let (status, text) = told(command(&["fine.cpp"]).env("PATH", folder()).output().unwrap());
    assert_eq!((status, text.contains("g++")), (2, true));
    assert_eq!(told(command(&["absent.py"]).output().unwrap()).0, 2);
}

#[cfg(target_os = "linux")]
#[test]
fn a_hang_is_stopped_with_all_that_it_has_started() {
    let record = folder().join("children");
    let _ = std::fs::remove_file(&record);
    let source = format!(
        "#include <stdio.h>\n#include <unistd.h>\n\
         int main() {{ if (!fork()) {{ FILE *f = fopen({record:?}, \"a\"); \
         fprintf(f, \"%d\\n\", getpid()); fclose(f); }} pause(); }}"
    );
    let (status, entry) = test("hang.c", &source, &["--timeout", "1"]);
    assert_eq!((status, &entry["ending"]), (1, &json!("timed-out")));
    let children = std::fs::read_to_string(record).unwrap();
    // A killed orphan takes a moment to go, and stays listed until something collects it.
    let is_gone = |id: &str| {
        std::thread::sleep(std::time::Duration::from_millis(50));
        std::fs::read_to_string(format!("/proc/{id}/stat")).map_or(true, |it| it.contains(") Z "))
    };
    assert!(!children.is_empty() && children.lines().all(|id| (0..100).any(|_| is_gone(id))));
}

#[test]
fn high_card_is_played_several_times() {
    let (status, entry) = test("high.cpp", HIGH_CARD, &[]);
    assert_eq!((status, &entry["game"]), (0, &json!("high-card")));
    assert!(entry["decks"].as_u64().unwrap() >= 4);
    let source = changed(
        HIGH_CARD,
        "card > cards[winner]",
        "(card < 52 ? card ^ 3 : card) > (cards[winner] < 52 ? cards[winner] ^ 3 : cards[winner])",
    );
    let (status, entry) = test("suits.cpp", &source, &["--game", "high-card"]);
    assert_eq!((status, &entry["causes"]), (1, &json!([["suits-reversed"]])));
}

#[test]
fn a_class_gets_a_table_and_csv_keeps_names_as_text() {
    save("=1+1,甲.py", HEARTS);
    save("bob.py", &changed(HEARTS, "[0] * 5, 1", "[0] * 5, 0"));
    let class = ["=1+1,甲.py", "bob.py"];
    let (status, table) = told(command(&class).output().unwrap());
    assert_eq!(status, 1);
    assert!(
        table
            .contains("\n=1+1,甲.py  right\nbob.py      wrong    Your program has the dealer lead"),
        "{table}"
    );
    let (_, csv) = told(command(&class).arg("--csv").output().unwrap());
    let rows: Vec<_> = csv.lines().collect();
    assert!(rows[1].starts_with("\"'=1+1,甲.py\",match,ok,"), "{csv}");
    assert!(rows[2].starts_with("bob.py,wrong,ok,dealer-leads,"), "{csv}");
}
