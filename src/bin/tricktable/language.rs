//! Fills the templates of `locales/`, as `www/words/language.js` does for the page.

use std::cell::OnceCell;
use std::collections::HashMap;

use include_dir::{Dir, include_dir};
use tricktable::{Arg, Message};

static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales");

pub struct Language {
    folder: &'static Dir<'static>,
    /// Parsed on first use, since most runs print no sentence.
    templates: OnceCell<HashMap<String, String>>,
}

impl Language {
    /// The language asked for, else that of the environment, else English.
    pub fn new(asked: Option<&str>) -> Self {
        let setting = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let tag = asked
            .map(String::from)
            .or_else(|| ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(setting));
        let tag = tag.unwrap_or_default().to_ascii_lowercase();
        let folder =
            tag.split(['-', '_', '.']).chain(["en"]).find_map(|code| LOCALES.get_dir(code));
        Self { folder: folder.unwrap_or(&LOCALES), templates: OnceCell::new() }
    }

    fn template<'t>(&'t self, code: &'t str) -> &'t str {
        let templates = self.templates.get_or_init(|| {
            let parse = |file: &include_dir::File| {
                serde_json::from_slice::<HashMap<_, _>>(file.contents()).ok()
            };
            self.folder.files().filter_map(parse).flatten().collect()
        });
        templates.get(code).map_or(code, String::as_str)
    }

    /// Sentences, one after another.
    pub fn say(&self, messages: &[Message]) -> String {
        let sentences: Vec<_> = messages.iter().map(|message| self.fill(message)).collect();
        sentences.join(self.template("space"))
    }

    /// One message.
    pub fn fill(&self, message: &Message) -> String {
        let mut pieces = self.template(&message.code).split(['{', '}']);
        let mut text = String::new();
        while let Some(literal) = pieces.next() {
            text += literal;
            let slot = pieces.next();
            if let Some((_, value)) = message.args.iter().find(|(name, _)| Some(*name) == slot) {
                text += &self.word(value);
            }
        }
        text
    }

    /// One value.
    pub fn word(&self, value: &Arg) -> String {
        match value {
            Arg::Number(number) => number.to_string(),
            Arg::Text(text) => text.clone(),
            Arg::Message(message) => self.fill(message),
            Arg::List(items) => {
                match &items.iter().map(|item| self.word(item)).collect::<Vec<_>>()[..] {
                    [most @ .., last] if !most.is_empty() => {
                        most.join(self.template("list.comma")) + self.template("list.and") + last
                    }
                    few => few.concat(),
                }
            }
        }
    }
}
