//! A line for each program of a class: for a terminal, or for a spreadsheet.

use std::io;

use tricktable::study::check::FindingKind;
use tricktable::{Arg, Message};
use unicode_width::UnicodeWidthStr;

use super::entry::{Ending, Entry};
use crate::check::printable;
use crate::language::Language;

/// Why a program has its verdict, in a sentence or two.
fn cause(entry: &Entry, language: &Language) -> String {
    use FindingKind::*;
    let diagnosis = entry.diagnosis();
    let first_of =
        |kind| diagnosis.findings.iter().find(|it| it.kind == kind && !it.say.is_empty());
    let finding =
        [Cause, State, Misplay, Suspect, Claim, Lines, Layout].into_iter().find_map(first_of);
    match finding.filter(|_| entry.ending == Ending::Ok) {
        Some(finding) if finding.kind == Suspect => {
            language.say(&[&finding.say[..], finding.evidence.as_slice()].concat())
        }
        Some(finding) => language.say(&finding.say),
        None if entry.status() == 0 => String::new(),
        None => language.fill(&diagnosis.summary),
    }
}

/// The table for a terminal.
pub fn text(entries: &[Entry], language: &Language) -> String {
    let word = |name| language.fill(&Message::of("class.", name));
    let row = |entry: &Entry| {
        let verdict = match entry.ending {
            Ending::Ok => word(entry.diagnosis().verdict.into()),
            ending => word(ending.into()),
        };
        [printable(&entry.program), verdict, printable(&cause(entry, language))]
    };
    let rows: Vec<_> = [["program", "verdict", "cause"].map(word)]
        .into_iter()
        .chain(entries.iter().map(row))
        .collect();
    let pad = |row: &[String; 3], column: usize| {
        let width = rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
        row[column].clone() + &" ".repeat(width + 2 - row[column].width())
    };
    let line = |row| (pad(row, 0) + &pad(row, 1) + &row[2]).trim_end().to_owned() + "\n";
    let right = entries.iter().filter(|entry| entry.status() == 0).count();
    let count = Message::new("class.count").with("right", right).with("count", entries.len());
    rows.iter().map(line).collect::<String>() + "\n" + &language.word(&Arg::from(count)) + "\n"
}

/// A spreadsheet takes a cell for a formula, a number or a date unless it starts with `'`.
fn as_text(cell: String) -> String {
    let is_formula =
        cell.trim_start().starts_with(['=', '+', '-', '@']) || cell.starts_with(char::is_control);
    let is_number =
        !cell.is_empty() && cell.chars().all(|it| it.is_ascii_digit() || ".,/-:eE".contains(it));
    if is_formula || is_number { format!("'{cell}") } else { cell }
}

/// The table as CSV.
pub fn csv(entries: &[Entry], language: &Language) -> io::Result<String> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    let heads = "program verdict ending causes suspects carriesState wrong decks explanation";
    writer.write_record(heads.split(' '))?;
    for entry in entries {
        let diagnosis = entry.diagnosis();
        let causes: Vec<_> = diagnosis.causes.iter().map(|cause| cause.join(" + ")).collect();
        writer.write_record([
            as_text(entry.program.clone()).as_str(),
            diagnosis.verdict.into(),
            entry.ending.into(),
            &causes.join(" | "),
            &diagnosis.suspects.join(" | "),
            &entry.carries_state.to_string(),
            &diagnosis.wrong.len().to_string(),
            &diagnosis.decks.to_string(),
            as_text(cause(entry, language)).as_str(),
        ])?;
    }
    let bytes = writer.into_inner().map_err(|error| error.into_error())?;
    let text = String::from_utf8(bytes).map_err(io::Error::other)?;
    // Without a byte order mark, Excel reads other letters than ASCII's in the system's encoding.
    Ok(if text.is_ascii() { text } else { format!("\u{FEFF}{text}") })
}
