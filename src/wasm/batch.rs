use wasm_bindgen::prelude::*;

use super::{Options, to_js};
use crate::format::read::{Entry, Found, Hints, Reader, Summary};
use crate::scenario::{self, Judge};
use crate::{Error, Message};

/// A text of many games, judged as it is read.
#[wasm_bindgen]
pub struct Batch {
    reader: Reader,
    results: Results,
    summary: Summary,
}

struct Results {
    options: scenario::Options,
    judge: Judge,
    /// How many entries there have been.
    count: usize,
    /// How much of the output comes before the first bad deck.
    good_prefix: Option<usize>,
    /// The first errors with the indexes of their games. A question is listed once.
    errors: Vec<(u32, Error)>,
    /// The index of every bad game.
    bad: Vec<u32>,
    /// The good games, if they are wanted again.
    kept: Option<Vec<Found>>,
}

/// A text may be nothing but faults, and each error is many times the size of its cause.
const MOST_ERRORS: usize = 10_000;

impl Results {
    #[inline(always)]
    fn add(&mut self, entry: Entry) {
        match entry {
            Ok(found) => match (self.judge.add(&found), &mut self.kept) {
                (Ok(()), Some(kept)) => kept.push(found),
                (Ok(()), None) => {}
                (Err(error), _) => self.fail(error),
            },
            Err(error) => self.fail(*error),
        }
        self.count += 1;
    }

    #[cold]
    fn fail(&mut self, error: Error) {
        if self.bad.is_empty() {
            self.good_prefix = Some(self.judge.output().len());
        }
        self.bad.push(self.count as u32);
        if self.errors.len() < MOST_ERRORS && !error.is_repeat {
            self.errors.push((self.count as u32, error));
        }
    }

    fn entry(&self, index: usize) -> Result<&Found, Error> {
        let missing = || Error::from(Message::new("bad-deck").with("deck", index + 1));
        match self.bad.binary_search(&(index as u32)) {
            Ok(_) => {
                let own = self.errors.iter().find(|(game, _)| *game == index as u32);
                Err(own.map_or_else(missing, |(_, error)| error.clone()))
            }
            Err(skipped) => {
                self.kept.as_ref().and_then(|kept| kept.get(index - skipped)).ok_or_else(missing)
            }
        }
    }
}

#[wasm_bindgen]
impl Batch {
    /// A batch that may keep its games, and may read past `#`. It heeds the `options` that bear on
    /// reading: `game`, `rules`, `trump`, `as` and `dealer`.
    #[wasm_bindgen(constructor)]
    pub fn new(keeps_decks: bool, reads_past_end: bool, options: &Options) -> Self {
        let hints = Hints { reads_past_end, ..options.0.hints };
        let options = scenario::Options { hints, ..Default::default() };
        let (judge, kept) = (Judge::new(&options), keeps_decks.then(Vec::new));
        let (errors, bad) = Default::default();
        let results = Results { options, judge, count: 0, good_prefix: None, errors, bad, kept };
        Self { reader: Reader::new(hints), results, summary: Summary::default() }
    }

    /// Reads the next bytes of UTF-8.
    pub fn push(&mut self, bytes: &[u8]) {
        self.reader.push(bytes, &mut |entry| self.results.add(entry));
    }

    /// Ends the text.
    pub fn finish(&mut self) {
        self.summary = self.reader.finish(&mut |entry| self.results.add(entry));
    }

    /// The number of games, good and bad.
    #[wasm_bindgen(getter)]
    pub fn decks(&self) -> usize {
        self.summary.decks
    }

    /// The number of games after the `#`.
    #[wasm_bindgen(getter)]
    pub fn unread(&self) -> usize {
        self.summary.unread
    }

    /// The number of errors, up to 10,000.
    #[wasm_bindgen(getter)]
    pub fn errors(&self) -> usize {
        self.results.errors.len()
    }

    /// The index of the game that each error is about.
    #[wasm_bindgen(getter)]
    pub fn bad(&self) -> Vec<u32> {
        self.results.errors.iter().map(|(game, _)| *game).collect()
    }

    /// The index of the first good game that was kept.
    #[wasm_bindgen(getter, js_name = firstGood)]
    pub fn first_good(&self) -> Option<usize> {
        let skipped =
            (0..).zip(&self.results.bad).take_while(|&(index, &bad)| index == bad).count();
        self.results.kept.as_ref()?.first().map(|_| skipped)
    }

    /// How a kept game was read, in words.
    #[wasm_bindgen(unchecked_return_type = "Message | null")]
    pub fn reading(&self, index: usize) -> JsValue {
        let trump = self.results.options.hints.trump;
        to_js(&self.results.entry(index).ok().map(|found| found.statement(trump)))
    }

    /// The `Show` and `Note` lines of a kept game.
    #[wasm_bindgen(unchecked_return_type = "Staging")]
    pub fn staging(&self, index: usize) -> Result<JsValue, Error> {
        let found = self.results.entry(index)?;
        Ok(to_js(&found.staging()))
    }

    /// The judge's lines: for every good game, or just for those before the first bad one.
    #[wasm_bindgen(unchecked_return_type = "string")]
    pub fn output(&mut self, stops_at_error: bool) -> JsValue {
        let end = self.results.good_prefix.filter(|_| stops_at_error);
        let output = self.results.judge.output();
        str::from_utf8(&output[..end.unwrap_or(output.len())]).unwrap_or_default().into()
    }

    /// Hands over the lines so far, which the batch then forgets. There must have been no error.
    #[wasm_bindgen(js_name = takeOutput, unchecked_return_type = "string")]
    pub fn take_output(&mut self) -> JsValue {
        let lines = self.output(false);
        self.results.judge.output().clear();
        lines
    }

    /// One of the errors.
    #[wasm_bindgen(unchecked_return_type = "Error")]
    pub fn error(&self, index: usize) -> JsValue {
        to_js(&self.results.errors.get(index).map(|(_, error)| error))
    }

    /// A kept game as clean text, or its error.
    pub fn deck(&self, index: usize) -> Result<String, Error> {
        let found = self.results.entry(index)?;
        Ok(self.results.options.write(found.game, &found.setup()))
    }
}
