//! Who sits where.

use super::Source;
use crate::cards::Deck;
use crate::format::read::field::{Key, squeeze};
use crate::format::read::owner::{Owner, role_called};
use crate::format::read::parts::Hands;
use crate::format::read::{ReadAs, Shape, fault, names, settings};
use crate::games::hearts::Role;
use crate::games::{Hearts, Seat, Variant};
use crate::{Error, Message, Offer};

/// The seats of a compass, clockwise.
const COMPASS: [&str; 4] =
    ["n north 北 北家", "e east 东 东家", "s south 南 南家", "w west 西 西家"];

/// The seat whose point of the compass a label is.
pub(super) fn point(owner: &Owner) -> Option<usize> {
    COMPASS.iter().position(|names| names.split(' ').any(|it| it == squeeze(&owner.name)))
}

/// The hand at each seat of a table with no dealer: by compass, role or number, or else as written.
fn by_compass(hands: &Hands) -> Vec<usize> {
    let role = |owner: &Owner| Some(Hearts::WHIST.seat(owner.role?)?.index());
    let number = |owner: &Owner| names::number(&owner.name);
    let places = |place: &dyn Fn(&Owner) -> Option<usize>| -> Option<Vec<usize>> {
        hands.rows.iter().map(|hand| place(&hand.owner)).collect()
    };
    let mut rows = Vec::from_iter(0..hands.rows.len());
    if let Some(places) = places(&point).or_else(|| places(&role)).or_else(|| places(&number)) {
        rows.sort_unstable_by_key(|&row| (places[row], row));
    } else if let Some((row, seat)) =
        rows.iter().find_map(|&row| Some((row, point(&hands.rows[row].owner)?)))
    {
        // `You` may sit among three points of the compass.
        rows.rotate_left((row + 4 - seat) % 4);
    }
    rows
}

fn game_offer(game: Variant) -> Offer {
    Offer { label: Message::of("game.", game.name()), option: "game", value: game.name().into() }
}

/// The games that four play with the usual pack.
pub fn games_for_four() -> Vec<Offer> {
    let games = Variant::NAMED.into_iter().filter(|game| game.has_compass()).map(game_offer);
    games.chain([fault::offer("whist", "rules", "whist")]).collect()
}

impl Source<'_> {
    /// Which of some hands is at each seat, and what says so.
    pub(super) fn seating(
        &self,
        hands: &Hands,
        deck: Option<Deck>,
    ) -> Result<(Vec<usize>, Shape), Error> {
        let (game, count) = (self.context.game, hands.rows.len());
        if count != game.seats() {
            return Err(self.other_table(hands));
        }
        let is_play = self.record.hands.is_empty();
        let (rows, shape) = match deck {
            Some(deck) => (self.dealt_order(hands, &deck)?, Shape::Deck),
            None if game.has_free_play() => {
                (self.drawn_order(hands)?, if is_play { Shape::Play } else { Shape::Hands })
            }
            None if game.has_compass() => {
                (by_compass(hands), if is_play { Shape::Play } else { Shape::Hands })
            }
            None if hands.rows.iter().all(|hand| hand.owner.role.is_some()) => {
                let row = |seat| {
                    (0..count).find(|&row| self.seat_called(&hands.rows[row].owner) == Some(seat))
                };
                let rows = Seat::all(count).map(|seat| row(seat).unwrap_or(seat.index())).collect();
                (rows, Shape::HandsByRole)
            }
            None => {
                let dealer = self.dealer(hands)?;
                self.check_numbers(hands, dealer)?;
                (
                    (dealer..dealer + count).map(|row| row % count).collect(),
                    if is_play { Shape::Play } else { Shape::Hands },
                )
            }
        };
        for (seat, hand) in Seat::all(count).zip(rows.iter().map(|&row| &hands.rows[row])) {
            if hand.owner.role.is_some()
                && game.house().is_some()
                && self.seat_called(&hand.owner) != Some(seat)
            {
                let code = if deck.is_some() { "not-dealt" } else { "wrong-seat" };
                let card = self.context.text.quote(hand.cards[0].span);
                return Err(fault::at(hand.cards[0].span, Message::new(code).with("card", card)));
            }
        }
        Ok((rows, shape))
    }

    fn seat_called(&self, owner: &Owner) -> Option<Seat> {
        self.context.game.house()?.seat(owner.role?)
    }

    /// The hand that a deck deals to each seat.
    fn dealt_order(&self, hands: &Hands, deck: &Deck) -> Result<Vec<usize>, Error> {
        let (dealt, sets) = (self.context.game.deal(deck), hands.sets());
        let row = |seat: Seat| {
            let row =
                (0..sets.len()).max_by_key(|&row| (sets[row] & dealt.of(seat)).len()).unwrap_or(0);
            let cards = &hands.rows[row].cards;
            let stray =
                cards.iter().find(|it| it.card.is_none_or(|card| !dealt.of(seat).contains(card)));
            match stray.or(cards.first().filter(|_| sets[row] != dealt.of(seat))) {
                Some(stray) => Err(fault::at(
                    stray.span,
                    Message::new("not-dealt").with("card", self.context.text.quote(stray.span)),
                )),
                None => Ok(row),
            }
        };
        Seat::all(sets.len()).map(row).collect()
    }

    /// The hand that a field's value names: by its name, its role or its number.
    pub(super) fn row_called(hands: &Hands, value: &str) -> Option<usize> {
        let rows = || (0..).zip(hands.rows.iter().map(|hand| &hand.owner));
        let is_called = |owner: &Owner| {
            squeeze(&owner.name) == squeeze(value)
                || (owner.role.is_some() && owner.role == role_called(value))
                || (owner.role.is_none()
                    && value.parse().ok().is_some_and(|it| names::number(&owner.name) == Some(it)))
        };
        rows().find(|(_, owner)| is_called(owner)).map(|(row, _)| row)
    }

    fn dealer(&self, hands: &Hands) -> Result<usize, Error> {
        let count = hands.rows.len();
        let mut dealer = hands.rows.iter().position(|hand| hand.owner.role == Some(Role::Dealer));
        for field in self.fields(Key::Dealer) {
            let named =
                Self::row_called(hands, &field.value).ok_or_else(|| settings::bad_field(field))?;
            if *dealer.get_or_insert(named) != named {
                return Err(fault::at(field.span, Message::new("field-twice")));
            }
        }
        // In a play with no hands, the first card is that of the dealer's left.
        let usual = match self.record.hands.is_empty() {
            true => Some(count - 1),
            false => {
                Some(0).filter(|_| hands.is_from_pack && self.hints.read_as == Some(ReadAs::Hands))
            }
        };
        dealer.or(self.hints.dealer.filter(|&row| row < count)).or(usual).ok_or_else(|| {
            let offer = |(row, hand): (usize, &crate::format::read::Hand)| Offer {
                label: Message::new("offer.dealer").with("name", hand.owner.name.as_str()),
                option: "dealer",
                value: row.to_string(),
            };
            let question = fault::question(
                hands.rows[0].cards[0].span,
                Message::new("no-dealer").with("count", count),
                &[("deck", "deck")],
            );
            Error {
                offers: hands.rows.iter().enumerate().map(offer).chain(question.offers).collect(),
                ..question
            }
        })
    }

    /// Asks about numbered hands that are not written in the order of their numbers.
    fn check_numbers(&self, hands: &Hands, dealer: usize) -> Result<(), Error> {
        let place = |owner: &Owner| names::number(&owner.name).or_else(|| point(owner));
        let count = hands.rows.len();
        let numbers = |first: usize| {
            (first..first + count)
                .filter_map(|row| place(&hands.rows[row % count].owner))
                .collect::<Vec<_>>()
        };
        let is_all_numbered = numbers(0).len() == count;
        let rises = |first: usize| numbers(first).is_sorted_by(|one, next| one < next);
        if numbers(0).len() < count - 1
            || rises(0)
            || rises(dealer)
            || (is_all_numbered && (0..count).any(rises))
            || self.hints.read_as.is_some()
        {
            return Ok(());
        }
        Err(fault::question(
            hands.rows[0].cards[0].span,
            Message::new("seat-order"),
            &[("as-written", "hands")],
        ))
    }

    /// The error for more or fewer hands than the game has players, with the tables that they fit.
    fn other_table(&self, hands: &Hands) -> Error {
        let (game, count, text) = (self.context.game, hands.rows.len(), self.context.text);
        let mut slots =
            hands.rows.iter().flat_map(|hand| &hand.cards).map(|mention| text.slots[mention.slot]);
        let fits = |other: &Variant| {
            other.seats() == count && slots.clone().all(|slot| slot.spelling.card(*other).is_some())
        };
        let has_roles = hands.rows.iter().any(|hand| hand.owner.role.is_some());
        let games = Variant::NAMED
            .into_iter()
            .filter(|other| self.hints.game.is_none() && !has_roles && fits(other));
        let mut offers: Vec<_> = games.map(game_offer).collect();
        let is_full = slots.by_ref().count() + count > game.pack().size;
        let house =
            game.house().and_then(|_| game.rules().with(Hearts::PLAYERS, &count.to_string()));
        let code = match house {
            _ if game.has_free_play() => "record-players",
            _ if !offers.is_empty() => "which-game",
            Some(_) if is_full || !has_roles => "other-table",
            _ => "hand-count",
        };
        let players = |house: crate::games::HouseRules| Offer {
            label: Message::new("offer.players").with("count", count),
            option: "rules",
            value: house.to_string(),
        };
        let is_whist = code == "which-game" && count == Variant::Hearts(Hearts::WHIST).seats();
        offers.extend(is_whist.then(|| fault::offer("whist", "rules", "whist")));
        offers.extend(house.filter(|_| code != "hand-count").map(players));
        offers.extend(is_full.then(|| fault::offer("deck", "as", "deck")));
        let message = Message::new(code).with("count", count).with("seats", game.seats());
        Error { offers, ..fault::at(hands.rows[0].cards[0].span, message) }
    }
}
