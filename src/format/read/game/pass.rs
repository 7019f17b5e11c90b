//! The `Pass` field: a direction, and perhaps the cards.

use super::Source;
use crate::cards::CardSet;
use crate::format::read::field::Key;
use crate::format::read::lexer::Kind;
use crate::format::read::{Shape, fault, settings};
use crate::games::{Direction, Pass, Setup};
use crate::view::Narrator;
use crate::{Error, Message, Span};

impl Source<'_> {
    /// Without the field, only a bare deck has a pass. Hands are played as they stand.
    pub(super) fn set_pass(&self, setup: &mut Setup, shape: Shape) -> Result<(), Error> {
        let (game, has_play) = (self.context.game, !self.record.play.turns.is_empty());
        let Some((pass, span)) = self.pass()? else {
            if shape != Shape::Deck || has_play {
                setup.pass = Pass::default();
            }
            return Ok(());
        };
        let fail = |message| Err(fault::at(span, message));
        match pass {
            _ if pass == Pass::default() => {}
            _ if game.pass() == Direction::None || setup.deck.is_none() => {
                return fail(Message::new("game-has-no-pass"));
            }
            // The play alone gives the hands after the pass, and needs to know no more of it.
            _ if shape == Shape::Play && pass.is_due() => {
                setup.pass = Pass::default();
                return Ok(());
            }
            _ if has_play && pass.is_due() => return fail(Message::new("pass-without-cards")),
            _ => {}
        }
        let is_even = game.seats() * Pass::SIZE == pass.cards.len();
        let dealt = pass.before(&setup.hands);
        if shape == Shape::Play && is_even && dealt.are_even(game.seats()) {
            let held = Setup { hands: dealt, deck: None, ..setup.clone() }.held(&*game);
            *setup = Setup { names: setup.names.clone(), ..Setup::holding(&*game, &held, &[]) };
        }
        setup.make_pass(&*game, pass).or_else(|seat| {
            let count = (setup.hands.of(seat) & pass.cards).len();
            let seat = Narrator { game: &*game, setup }.seat(seat);
            fail(Message::new("pass-count").with("seat", seat).with("count", count))
        })
    }

    /// What the `Pass` lines say together, and where the last is.
    fn pass(&self) -> Result<Option<(Pass, Span)>, Error> {
        let (text, game) = (self.context.text, self.context.game);
        let (mut direction, mut cards, mut last) = (None, CardSet::EMPTY, None);
        for field in self.fields(Key::Pass) {
            let line = &text.lines[field.line];
            let tokens = line.tokens.iter().filter(|it| it.columns.start >= field.span.column);
            for token in tokens.filter(|token| !token.is_mark()) {
                let span = line.span(std::slice::from_ref(token));
                if let Kind::Card(spelling) = token.kind {
                    let card =
                        spelling.card(game).ok_or_else(|| fault::unknown_card(text, span))?;
                    if !cards.insert(card) {
                        let message =
                            Message::new("pass-twice").with("card", game.pack().name(card));
                        return Err(fault::at(span, message));
                    }
                    continue;
                }
                let named = settings::direction_called(line.text_of(token));
                let named = named.ok_or_else(|| settings::bad_field(field))?;
                if *direction.get_or_insert(named) != named {
                    return Err(fault::at(span, Message::new("field-twice")));
                }
            }
            last = Some(field);
        }
        let Some(field) = last else { return Ok(None) };
        let direction = direction.filter(|&it| it != Direction::None || cards.is_empty());
        let direction = direction.ok_or_else(|| settings::bad_field(field))?;
        Ok(Some((Pass { direction, cards }, field.span)))
    }
}
