use super::{Span, Word};
use crate::cards::{Card, CardSet};
use crate::games::GameKind;
use crate::text::{Arg, Error, Message};

/// A bad deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReadError {
    /// How many decks come before it.
    pub deck: usize,
    /// Whether all of those are good.
    pub is_first: bool,
    /// The game that the text is closest to.
    pub game: GameKind,
    /// The text at fault.
    pub span: Span,
    /// What is wrong there.
    pub fault: Fault,
}

/// What can be wrong with a deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Fault {
    /// The text holds no cards.
    NoDeck,
    /// A word among the cards is not one.
    Unknown(Word),
    /// A card was already at `first`.
    Repeated { card: Card, first: Span, missing: CardSet },
    /// The deck ends early.
    Short { missing: CardSet },
    /// A line of a played record has the wrong number of cards.
    RecordLine { player: &'static str, count: usize },
    /// A played record lacks a player.
    RecordPlayers,
    /// A card of a played record was already at `first`, in the same line if `player` is given.
    RecordRepeat { card: Card, first: Span, player: Option<&'static str> },
}

impl ReadError {
    /// The error for a text without cards.
    pub const NO_DECK: Self = Self {
        deck: 0,
        is_first: true,
        game: GameKind::Hearts,
        span: Span { line: 1, column: 1, length: 0 },
        fault: Fault::NoDeck,
    };

    fn message(&self) -> Message {
        let pack = self.game.pack();
        let place =
            |span: Span| Message::new("place").with("line", span.line).with("column", span.column);
        let repeat = |code, card, first| {
            Message::new(code).with("card", pack.name(card)).with("first", place(first))
        };
        let lacking = |cards: CardSet| {
            let mut names = pack.names_of(cards);
            names.reverse();
            Message::new(if cards.len() == 1 { "missing.one" } else { "missing.many" })
                .with("cards", Arg::list(names))
        };
        let message = match self.fault {
            Fault::NoDeck => return Message::new("no-deck"),
            Fault::Unknown(word) => Message::new("unknown-card").with("text", word.quote()),
            Fault::Repeated { card, first, missing } if missing.is_empty() => {
                repeat("extra-card", card, first)
            }
            Fault::Repeated { card, first, missing } => {
                repeat("repeated-card", card, first).with("missing", lacking(missing))
            }
            Fault::Short { missing } => Message::new("short-deck")
                .with("line", self.span.line)
                .with("count", pack.size - missing.len())
                .with("size", pack.size)
                .with("missing", lacking(missing)),
            Fault::RecordLine { player, count } => {
                Message::new("record-line").with("player", player).with("count", count)
            }
            Fault::RecordPlayers => Message::new("record-players"),
            Fault::RecordRepeat { card, first, player: None } => {
                repeat("record-repeat", card, first)
            }
            Fault::RecordRepeat { card, first, player: Some(player) } => {
                repeat("record-reshuffle", card, first).with("player", player)
            }
        };
        message.with("deck", self.deck + 1).with("place", place(self.span))
    }
}

impl From<ReadError> for Error {
    fn from(error: ReadError) -> Self {
        let kept = Message::new(if error.deck == 1 { "kept.one" } else { "kept.many" });
        let mut report = Self::from(error.message());
        report.span = Some(error.span);
        if error.is_first && error.deck > 0 {
            report.say.push(kept.with("count", error.deck));
        }
        report
    }
}
