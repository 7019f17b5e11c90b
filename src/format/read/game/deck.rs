//! The deck of a game, or what is wrong with it.

use std::ops::Range;

use super::Source;
use crate::cards::{CardSet, Deck};
use crate::format::read::fault;
use crate::format::read::parts::Doubt;
use crate::format::read::text::Role;
use crate::{Error, Message};

impl Source<'_> {
    /// The deck, if the game has one.
    pub(super) fn deck(&self) -> Result<Option<Deck>, Error> {
        let Some(written) = &self.block.pack else { return Ok(None) };
        let (text, pack) = (self.context.text, self.context.game.pack());
        let (first, last) = (written.cards[0], written.cards[written.cards.len() - 1]);
        if written.is_double {
            return Err(fault::at(first.span, Message::new("unclear-end")));
        }
        let is_this_games =
            2 * written.cards.iter().filter(|it| it.card.is_some()).count() > written.cards.len();
        if let Some(doubt) = written.doubt.filter(|_| is_this_games) {
            return Err(self.question(doubt, first.span));
        }
        let mut cards = fault::known(text, &written.cards)?;
        // `Trump: 6C 3C` may give the last two, wherever it stands.
        let shown = self.turned_up()?.map(|shown| shown.0).unwrap_or_default();
        if CardSet::from(&shown[..]) == pack.cards() - cards[..].into() {
            cards.extend(shown);
        }
        if let Ok(deck) = Deck::from_cards(pack, &cards) {
            return Ok(Some(deck));
        }
        let lacking = pack.cards() - cards[..].into();
        let missing = fault::missing(pack, lacking);
        let code = if lacking.is_empty() { "extra-card" } else { "repeated-card" };
        let message = |_, _| Message::new(code).with("missing", missing.clone());
        fault::check_repeats(pack, &cards, &written.cards, message)?;
        let next = (text.line_of(last.slot) + 1..self.lines.end)
            .find(|&line| text.roles[line] != Role::Blank);
        let span = next
            .filter(|&line| text.roles[line] == Role::End)
            .map_or(last.span, |line| text.span(line));
        let message =
            Message::new("short-deck").with("line", span.line as usize).with("count", cards.len());
        let short = || fault::at(span, message.with("size", pack.size).with("missing", missing));
        Err(self
            .mistyped(first.slot..last.slot + 1)
            .filter(|_| lacking.len() < Deck::LINE)
            .unwrap_or_else(short))
    }

    fn question(&self, doubt: Doubt, span: crate::Span) -> Error {
        let game = self.context.game;
        let code = match doubt {
            Doubt::Hands => "hands-or-deck",
            Doubt::Tricks => "play-or-deck",
            Doubt::Owners => "whose-cards",
            Doubt::Order => "not-shuffled",
        };
        let hands =
            match self.block.pack.as_ref().is_some_and(|pack| self.context.is_in_tricks(pack)) {
                true => "columns",
                false => "rows",
            };
        let readings = [("deck", "deck"), (hands, "hands"), ("play", "play")];
        fault::question(span, Message::new(code).with("count", game.seats()), &readings)
    }

    /// The error for a word that looks like a card and stands among some, if just one does.
    pub(super) fn mistyped(&self, slots: Range<usize>) -> Option<Error> {
        let text = self.context.text;
        let (first, last) = (text.line_of(slots.start), text.line_of(slots.end - 1));
        let is_alone =
            |line: usize| text.lines[line].tokens.iter().filter(|it| !it.is_mark()).count() == 1;
        let lines = (first.saturating_sub(1)..text.lines.len().min(last + 2))
            .filter(|&line| (first..=last).contains(&line) || is_alone(line));
        let (start, end) = (text.token(slots.start).text.start, text.token(slots.end - 1).text.end);
        let mut suspects = lines.flat_map(|index| {
            let line = &text.lines[index];
            // A long line may have other decks, with faults of their own.
            let from = line.tokens.partition_point(|it| index == first && it.text.end + 8 < start);
            let near = line.tokens[from..]
                .iter()
                .take_while(move |it| index != last || it.text.start < end + 8);
            let is_label = |token: &&crate::format::read::lexer::Token| {
                line.text[token.text.end..].starts_with(':')
            };
            near.filter(move |it| line.is_like_card(it) && !is_label(it))
                .map(move |it| line.span(std::slice::from_ref(it)))
        });
        suspects
            .next()
            .filter(|_| suspects.next().is_none())
            .map(|span| fault::unknown_card(text, span))
    }
}
