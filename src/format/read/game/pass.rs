//! The pass: from a `Pass` field, from sentences that tell of it, or from the hands after it.

use super::Source;
use crate::cards::CardSet;
use crate::format::read::field::{Field, Key, Style};
use crate::format::read::lexer::Kind;
use crate::format::read::parts::Hands;
use crate::format::read::{Shape, fault, names, settings};
use crate::games::{Direction, Pass, Setup};
use crate::view::Narrator;
use crate::{Error, Message, Span};

impl Source<'_> {
    /// Without the field, only a bare deck has a pass. Hands are played as they stand.
    pub(super) fn set_pass(
        &self,
        setup: &mut Setup,
        shape: Shape,
        hands: Option<&Hands>,
    ) -> Result<(), Error> {
        let (game, has_play) = (self.context.game, !self.record.play.turns.is_empty());
        let Some((pass, span)) = self.pass(setup, hands)? else {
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

    /// What the text says of the pass, and where it last does.
    fn pass(&self, setup: &Setup, hands: Option<&Hands>) -> Result<Option<(Pass, Span)>, Error> {
        let (mut directions, mut cards, mut last) = (Vec::new(), CardSet::EMPTY, None);
        let has_pass = self.context.game.pass() != Direction::None;
        for field in self.fields(Key::Pass).filter(|it| has_pass || it.style != Style::Sentence) {
            let (own, named) = self.pass_line(field)?;
            directions.extend(named.or_else(|| self.direction_by_names(field, own, setup, hands?)));
            (cards, last) = (cards | own, Some(field.span));
        }
        // Hands that are listed again show the whole of the pass.
        for (hand, set) in self.block.passed.iter().flat_map(|it| it.rows.iter().zip(it.sets())) {
            let seat = setup.hands.likeliest_holder(set);
            let got = set - setup.hands.of(seat);
            directions
                .extend(got.iter().map(|card| Direction::between(setup.hands.holder(card), seat)));
            (cards, last) = (cards | got, last.or((!got.is_empty()).then_some(hand.cards[0].span)));
        }
        let Some(span) = last else { return Ok(None) };
        let direction = directions.first().copied().filter(|&first| {
            directions.iter().all(|&other| other == first)
                && (first != Direction::None || cards.is_empty())
        });
        let direction = direction.ok_or_else(|| fault::at(span, Message::new("pass-direction")))?;
        Ok(Some((Pass { direction, cards }, span)))
    }

    /// The cards of one line, and the direction that it names. A sentence may have other words.
    fn pass_line(&self, field: &Field) -> Result<(CardSet, Option<Direction>), Error> {
        let (text, game) = (self.context.text, self.context.game);
        let (line, mut cards, mut direction) = (&text.lines[field.line], CardSet::EMPTY, None);
        for token in line.tokens.iter().filter(|it| it.columns.start >= field.span.column) {
            let span = line.span(std::slice::from_ref(token));
            match token.kind {
                Kind::Card(spelling) => {
                    cards.insert(
                        spelling.card(game).ok_or_else(|| fault::unknown_card(text, span))?,
                    );
                }
                Kind::Mark(_) => {}
                _ => match settings::direction_called(line.text_of(token)) {
                    Some(named) if direction.is_none() => direction = Some(named),
                    _ if field.style == Style::Sentence => {}
                    _ => return Err(settings::bad_field(field)),
                },
            }
        }
        Ok((cards, direction))
    }

    /// The direction of a sentence that names the giver of some `cards` and their receiver.
    fn direction_by_names(
        &self,
        field: &Field,
        cards: CardSet,
        setup: &Setup,
        hands: &Hands,
    ) -> Option<Direction> {
        let names: Vec<_> = hands.rows.iter().map(|hand| hand.owner.name.clone()).collect();
        let holder = setup.hands.likeliest_holder(cards);
        let found = names::find(&field.value, &names);
        let mut seats = found.iter().filter_map(|(_, row)| Self::seat_of(setup, hands, *row));
        let other = seats.find(|&seat| seat != holder).filter(|_| found.len() == 2)?;
        let is_dealt = !self.record.deck.is_empty() || !self.record.hands.is_empty();
        Some(if is_dealt {
            Direction::between(holder, other)
        } else {
            Direction::between(other, holder)
        })
    }
}
