//! The trump and the first lead, as fields give them.

use super::Source;
use crate::cards::{Card, CardSet};
use crate::format::read::field::{Field, Key, Style};
use crate::format::read::lexer::Kind;
use crate::format::read::owner::{Owner, role_called};
use crate::format::read::parts::Hands;
use crate::format::read::{ReadAs, fault, settings};
use crate::games::{Direction, Seat, Setup, Trump};
use crate::{Error, Message, Offer};

impl Source<'_> {
    /// The cards that a `Trump` field says were turned up, and that field.
    pub(super) fn turned_up(&self) -> Result<Option<(Vec<Card>, &Field)>, Error> {
        let (text, game) = (self.context.text, self.context.game);
        let Some(field) = self.fields(Key::Trump).find(|field| self.has_cards(field)) else {
            return Ok(None);
        };
        let line = &text.lines[field.line];
        let mut cards = Vec::new();
        for token in line
            .tokens
            .iter()
            .filter(|token| token.columns.start >= field.span.column && !token.is_mark())
        {
            match token.kind {
                Kind::Card(spelling) => {
                    let unknown =
                        || fault::unknown_card(text, line.span(std::slice::from_ref(token)));
                    cards.push(spelling.card(game).ok_or_else(unknown)?);
                }
                _ if matches!(line.text_of(token), "and" | "和") => {}
                _ => return Err(settings::bad_field(field)),
            }
        }
        if cards.len() > 2 || fault::repeat(&cards).is_some() {
            return Err(settings::bad_field(field));
        }
        Ok(Some((cards, field)))
    }

    fn has_cards(&self, field: &Field) -> bool {
        let line = &self.context.text.lines[field.line];
        line.has_cards()
            && self.fields.iter().all(|other| other.line != field.line || other.key != Key::Show)
    }

    /// The fields with a key that are in force. Once it is told to, the reader takes a deck as it is.
    fn heeded(&self, key: Key) -> impl Iterator<Item = &Field> {
        let is_told = self.hints.read_as == Some(ReadAs::Deck);
        self.fields(key).filter(move |field| !(is_told && is_aside(field)))
    }

    pub(super) fn set_trump(&self, setup: &mut Setup) -> Result<(), Error> {
        let game = self.context.game;
        let mut given = None;
        for field in self.heeded(Key::Trump) {
            let trump = match self.turned_up()?.filter(|_| self.has_cards(field)) {
                Some((cards, _)) => self.shown_trump(setup, &cards, field)?,
                None => settings::trump_called(&field.value)
                    .ok_or_else(|| settings::bad_field(field))?,
            };
            if *given.get_or_insert(trump) != trump {
                return Err(fault::at(field.span, Message::new("field-twice")));
            }
            if trump == setup.trump {
                continue;
            } else if !game.has_trump() {
                return Err(fault::at(field.span, Message::new("game-has-no-trump")));
            } else if is_aside(field) && setup.trump_card.is_some() && self.hints.trump.is_none() {
                let suit = |trump: Trump| Message::of("suit.", trump.name());
                let message = Message::new("deck-trump")
                    .with("trump", suit(trump))
                    .with("own", suit(setup.trump));
                return Err(Error {
                    offers: vec![trump_offer(trump), trump_offer(setup.trump)],
                    ..fault::at(field.span, message)
                });
            }
            setup.name_trump(trump);
        }
        if given.is_some() || setup.trump_card.is_some() || !game.has_trump() {
            return Ok(());
        }
        let unasked = || {
            let span = self.context.text.mention(self.block.slots.start, game).span;
            Error {
                offers: Trump::ALL.map(trump_offer).into(),
                ..fault::at(span, Message::new("no-trump-given"))
            }
        };
        setup.name_trump(self.hints.trump.ok_or_else(unasked)?);
        Ok(())
    }

    /// The trump that some cards give, if they are those that were turned up or left over.
    fn shown_trump(&self, setup: &Setup, cards: &[Card], field: &Field) -> Result<Trump, Error> {
        let game = self.context.game;
        let on_table = CardSet::from(&setup.turned_up[..]) | setup.leftover[..].into();
        let is_held = |&&card: &&Card| {
            !on_table.contains(card) || (setup.deck.is_none() && setup.hands.all().contains(card))
        };
        let Some(&held) = cards.iter().find(is_held) else {
            let suit = game.trump(cards).map(|card| game.pack().suit(card));
            return Ok(Trump(suit.filter(|_| game.turned_up() > 0)));
        };
        let mut mentions =
            self.block.slots.clone().map(|slot| self.context.text.mention(slot, game));
        let first =
            mentions.find(|mention| mention.card == Some(held)).map_or(field.span, |it| it.span);
        Err(fault::repeated(Message::new("held-twice"), game.pack().name(held), first, field.span))
    }

    pub(super) fn set_lead(&self, setup: &mut Setup, hands: Option<&Hands>) -> Result<(), Error> {
        let (game, text) = (self.context.game, self.context.text);
        let marked = hands.and_then(|hands| {
            Self::seat_of(setup, hands, hands.rows.iter().position(|it| it.owner.leads)?)
        });
        let is_by_cards = game.pass() != Direction::None && setup.deck.is_some();
        let mut given = marked;
        // A log may say who leads each later trick, and the play itself shows that.
        let play = self
            .record
            .play
            .turns
            .first()
            .filter(|turn| !text.runs[text.slots[turn.card.slot].run].is_trick_field);
        let last_line = play.map_or(usize::MAX, |turn| text.line_of(turn.card.slot));
        for field in self.heeded(Key::Lead).filter(|field| field.line < last_line) {
            let by_role = || match game.has_compass() {
                true => super::seats::point(&Owner::called(&field.value)).map(Seat::new),
                false => game.house()?.seat(role_called(&field.value)?),
            };
            let by_name =
                |hands| Self::seat_of(setup, hands, Self::row_called(hands, &field.value)?);
            let seat: Seat = match hands.and_then(by_name).or_else(by_role) {
                Some(seat) => seat,
                // `The game starts` names nobody.
                None if field.style == Style::Sentence
                    && (hands.is_none() || !field.touches_cards) =>
                {
                    continue;
                }
                None if play.is_some() => continue,
                None => return Err(fault::at(field.span, Message::new("unknown-lead"))),
            };
            if *given.get_or_insert(seat) != seat {
                return Err(fault::at(field.span, Message::new("field-twice")));
            } else if seat != setup.leader && game.has_free_play() {
                return Err(fault::at(field.span, Message::new("unclear-order")));
            } else if is_by_cards && (seat != setup.leader || setup.pass.is_due()) {
                return Err(fault::at(field.span, Message::new("lead-by-cards")));
            } else if seat != setup.leader && is_aside(field) && hands.is_none() {
                return Err(fault::question(
                    field.span,
                    Message::new("deck-lead"),
                    &[("as-dealt", "deck")],
                ));
            }
        }
        // Where no seat has the lead by right, the first card shows who had it.
        let first =
            self.turns().first().and_then(|turn| turn.card.card).filter(|_| game.has_compass());
        let shown =
            first.filter(|&card| setup.hands.all().contains(card)).map(|it| setup.hands.holder(it));
        let leader = given.or(shown).filter(|_| !game.has_free_play() && !is_by_cards);
        setup.leader = leader.unwrap_or(setup.leader);
        Ok(())
    }
}

/// Whether a field is a sentence that stands apart, and so may speak of some other deal.
fn is_aside(field: &Field) -> bool {
    field.style == Style::Sentence && !field.touches_cards
}

fn trump_offer(trump: Trump) -> Offer {
    let label = Message::new("offer.trump").with("suit", Message::of("suit.", trump.name()));
    Offer { label, option: "trump", value: trump.name().into() }
}
