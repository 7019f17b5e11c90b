use wasm_bindgen::prelude::*;

use super::to_js;
use crate::play::Setup;
use crate::text::read::{Entry, ReadError, Reader, Summary};
use crate::text::{Error, write};

/// Few enough decks to stay in the fastest cache.
const MOST_WAITING: usize = 128;

/// A text of many decks, judged as it is read.
#[wasm_bindgen]
pub struct Batch {
    reader: Reader,
    results: Results,
    summary: Summary,
}

#[derive(Default)]
struct Results {
    /// Good decks that have yet to be played.
    waiting: Vec<Setup>,
    /// The judge's lines for the good decks.
    output: Vec<u8>,
    /// How much of the output comes before the first bad deck.
    good_prefix: Option<usize>,
    errors: Vec<ReadError>,
    /// Every deck, if they are wanted again.
    entries: Option<Vec<Entry>>,
}

impl Results {
    #[inline(always)]
    fn add(&mut self, entry: Entry) {
        if let Some(entries) = &mut self.entries {
            entries.push(entry);
        }
        match entry {
            Ok(setup) => self.waiting.push(setup),
            Err(error) => {
                self.judge_waiting();
                self.good_prefix.get_or_insert(self.output.len());
                self.errors.push(error);
            }
        }
        if self.waiting.len() == MOST_WAITING {
            self.judge_waiting();
        }
    }

    fn judge_waiting(&mut self) {
        write::judge_lines(&self.waiting, &mut self.output);
        self.waiting.clear();
    }
}

#[wasm_bindgen]
impl Batch {
    /// A batch that may keep its decks, and may read past `#`.
    #[wasm_bindgen(constructor)]
    pub fn new(keeps_decks: bool, reads_past_end: bool) -> Self {
        Self {
            reader: if reads_past_end { Reader::past_end() } else { Reader::default() },
            results: Results { entries: keeps_decks.then(Vec::new), ..Results::default() },
            summary: Summary::default(),
        }
    }

    /// Reads the next bytes of UTF-8.
    pub fn push(&mut self, bytes: &[u8]) {
        self.reader.push(bytes, &mut |entry| self.results.add(entry));
    }

    /// Ends the text.
    pub fn finish(&mut self) {
        self.summary = self.reader.finish(&mut |entry| self.results.add(entry));
        self.results.judge_waiting();
    }

    /// The number of decks, good and bad.
    #[wasm_bindgen(getter)]
    pub fn decks(&self) -> usize {
        self.summary.decks
    }

    /// The number of decks after the `#`.
    #[wasm_bindgen(getter)]
    pub fn unread(&self) -> usize {
        self.summary.unread
    }

    /// The number of errors.
    #[wasm_bindgen(getter)]
    pub fn errors(&self) -> usize {
        self.results.errors.len()
    }

    /// The index of the first good deck that was kept.
    #[wasm_bindgen(getter, js_name = firstGood)]
    pub fn first_good(&self) -> Option<usize> {
        self.results.entries.as_ref()?.iter().position(Result::is_ok)
    }

    /// The judge's lines: for every good deck, or just for those before the first bad one.
    pub fn output(&self, stops_at_error: bool) -> JsValue {
        let Results { output, good_prefix, .. } = &self.results;
        let end = good_prefix.filter(|_| stops_at_error).unwrap_or(output.len());
        str::from_utf8(&output[..end]).unwrap_or_default().into()
    }

    /// One of the errors.
    pub fn error(&self, index: usize) -> JsValue {
        to_js(&self.results.errors.get(index).copied().map(Error::from))
    }

    /// A kept deck as clean text, or its error.
    pub fn deck(&self, index: usize) -> Result<String, Error> {
        let entry = self.results.entries.as_ref().and_then(|entries| entries.get(index));
        let mut text = String::new();
        write::input(&(*entry.ok_or(ReadError::NO_DECK)?)?, &mut text);
        Ok(text)
    }
}
