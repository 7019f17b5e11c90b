//! Text that is given as a program's output, and is something else.

use super::{Diagnosis, Finding, FindingKind, Tone, Verdict};
use crate::Message;
use crate::games::Variant;

/// How lines of C, C++, Java and Python start.
const SOURCE: [&str; 8] = [
    "#include",
    "using namespace ",
    "int main",
    "import ",
    "def ",
    "public class ",
    "public static ",
    "package ",
];
/// What each of those says when a program dies.
const CRASHES: [&str; 6] = [
    "Traceback (most recent call last)",
    "Exception in thread \"",
    "Segmentation fault",
    "terminate called",
    "(core dumped)",
    "SyntaxError:",
];
/// What a compiler says, after the file and the line.
const BUILD_ERRORS: [&str; 3] = [": error:", ": fatal error:", ": 错误:"];

/// The index of the first line that has one of `marks`.
fn find(text: &str, marks: &[&str]) -> Option<usize> {
    text.lines().position(|line| marks.iter().any(|mark| line.contains(mark)))
}

/// What a crash says of itself, if the text has one.
pub(super) fn crash(text: &str) -> Option<Finding> {
    let at = find(text, &CRASHES)?;
    let is_python = text.lines().nth(at)?.contains(CRASHES[0]);
    // Python gives the error after the indented lines that lead to it.
    let mut lines = text.lines().enumerate().skip(at + usize::from(is_python));
    let (at, said) = lines.find(|(_, line)| !is_python || !line.starts_with(' '))?;
    let say = Message::new("crash").with("line", at + 1).with("text", super::lines::quote(said));
    Some(Finding::new(FindingKind::Run, vec![say]))
}

/// The diagnosis of a text that is a program's source, or a compiler's complaint about it.
pub(super) fn source(game: Variant, text: &str) -> Option<Diagnosis> {
    let is_code = |line: &str| SOURCE.iter().any(|start| line.starts_with(start));
    let name = match () {
        () if find(text, &BUILD_ERRORS).is_some() => "build-error",
        () if text.trim_start_matches('\u{FEFF}').lines().any(is_code) => "source",
        () => return None,
    };
    let finding = Finding::new(FindingKind::Run, vec![Message::of("advice.", name)]);
    Some(unconfirmed(game, text, Message::of("verdict.", name), finding))
}

/// The same, or that of a text with no cards and a crash.
pub(super) fn instead(game: Variant, text: &str) -> Option<Diagnosis> {
    let crash = || crash(text).filter(|_| !super::is_printed_game(text));
    source(game, text)
        .or_else(|| Some(unconfirmed(game, text, Message::new("verdict.crash"), crash()?)))
}

/// The diagnosis of a text in which nothing could be checked.
fn unconfirmed(game: Variant, text: &str, summary: Message, finding: Finding) -> Diagnosis {
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    Diagnosis {
        unread: lines.map(|(number, _)| number).collect(),
        findings: vec![finding],
        ..Diagnosis::new(game, Verdict::Unconfirmed, (summary, Tone::Caution))
    }
}
