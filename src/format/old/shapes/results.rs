//! Numbers the games, and holds back a deck while it may be only a part of one.

use std::mem::take;

use super::heads::Heads;
use super::slot::{self, Gap, Slot};
use crate::cards::{CardSet, Deck};
use crate::format::old::lines::{Line, Who};
use crate::format::old::{Cards, Entry, Found, Hints, Shape, Summary};
use crate::games::{Hands, HouseRules, Seat, Setup, Variant};
use crate::{Error, Message, Offer, Span};

/// A text says what it is about within this many lines.
const SUBJECT_LINES: u32 = 1000;

/// A deck that a program may have printed on its way to a game.
#[derive(Clone, Copy)]
pub struct Held {
    pub deck: Deck,
    pub is_titled: bool,
}

/// What has been found so far.
#[derive(Default)]
pub struct Results {
    pub hints: Hints,
    /// The game of the first good entry, which is that of all the rest.
    pub game: Option<Variant>,
    /// The house rules of the last `Rules:` line that stood over decks.
    pub rules: Option<(HouseRules, Span)>,
    pub heads: Option<Heads>,
    /// Whether the text names each trump over its deck, and not under it.
    pub has_heads: bool,
    /// How many entries came before the last numbered title. What follows it is over a deck.
    pub titled_at: Option<usize>,
    /// How many there were with the last deck whose trump was stated over it.
    pub claimed_at: Option<usize>,
    /// The entries that have yet to be handed over.
    pub ready: Vec<Entry>,
    pub summary: Summary,
    pub sheets: Vec<super::Kept>,
    pub has_ended: bool,
    /// The last cards of the next deck, if they are labelled as such and stand over it.
    pub spare_above: Vec<Slot>,
    /// The order of the players, if it stands over a deck, and that deck once it is read.
    pub order: Vec<Who>,
    pub ordered_deck: Option<Deck>,
    /// The last two decks, in a game whose programs print their shuffle and then its play.
    held: [Option<Held>; 2],
    /// A pack in order that some code declares. It is prose, unless all the decks are in code.
    pub listing: Option<(Variant, Deck)>,
    was_in_code: bool,
    /// The last entry, if it was a deck.
    pub last_deck: Option<Deck>,
    has_failed: bool,
    has_text: bool,
    /// The game that the text speaks of, in case it has no cards.
    subject: Option<Variant>,
}

impl Results {
    pub fn new(hints: Hints) -> Self {
        Self { hints, ..Self::default() }
    }

    /// Notes what a line says of the text as a whole.
    pub fn note(&mut self, line: &Line) {
        if self.game.is_none()
            && self.subject.is_none()
            && (line.number <= SUBJECT_LINES || !self.has_text)
        {
            self.has_text |= !line.tokens.is_empty() && line.final_hash().is_none();
            let text = String::from_utf8_lossy(line.bytes);
            let is_named = |game: &Variant| {
                !game.players().is_empty() && game.players().iter().all(|name| text.contains(name))
                    || game.keywords().iter().any(|word| text.contains(word))
            };
            self.subject = Variant::ALL.into_iter().find(is_named);
        }
    }

    /// The games that the text may be, under the rules that were asked for.
    pub fn candidates(&self) -> impl Iterator<Item = Variant> + use<> {
        let (rules, settled) = (
            self.hints.rules.or(self.rules.map(|(rules, _)| rules)).unwrap_or_default(),
            self.game,
        );
        let all = Variant::ALL.into_iter().map(move |game| game.under(rules).unwrap_or(game));
        all.filter(move |game| settled.is_none_or(|settled| settled.name() == game.name()))
    }

    /// The game whose cards `slots` are, or are closest to.
    pub fn game_of<'s>(&self, slots: impl Iterator<Item = &'s Slot> + Clone) -> Variant {
        let mut games = self.candidates();
        let first = games.next().unwrap_or_default();
        let fit = |game| {
            (
                slot::cards(game, slots.clone()).len(),
                self.hints.game.is_some_and(|it| it.name() == game.name()),
            )
        };
        games.fold(first, |best, game| if fit(game) > fit(best) { game } else { best })
    }

    /// Takes a whole deck, whose `first` card tells how it stands in the text.
    pub fn deck(&mut self, game: Variant, deck: Deck, first: &Slot) {
        if first.is_in_code && slot::is_in_order(&deck) && self.listing.is_none() {
            self.listing = Some((game, deck));
            return;
        }
        self.settle_listing(first.is_in_code);
        self.was_in_code = first.is_in_code;
        // Some programs print the pack before they shuffle it.
        if !self.order.is_empty() && self.ordered_deck.is_none_or(|it| slot::is_in_order(&it)) {
            self.ordered_deck = Some(deck);
        }
        match self.apply_heads(game, deck) {
            Ok(Some(setup)) => return self.setup(game, setup, Shape::Hands(1)),
            Err(error) => return self.error(error),
            Ok(None) => {}
        }
        if let Some(deck) = self.hold(game, deck, first.gap == Gap::Title) {
            self.emit(Ok(Found { game, cards: Cards::Deck(deck) }));
        }
    }

    /// The same for a deck of the kernel's, which goes straight to `sink`.
    #[cfg(feature = "full")]
    #[inline(always)]
    pub fn tidy_deck(
        &mut self,
        game: Variant,
        deck: Deck,
        is_titled: bool,
        sink: &mut dyn FnMut(Entry),
    ) {
        (self.listing, self.was_in_code) = (None, false);
        if let Some(deck) = self.hold(game, deck, is_titled)
            && self.count()
        {
            sink(Ok(Found { game, cards: Cards::Deck(deck) }));
        }
    }

    /// Notes a deck, and returns the one that is now sure to be a game by itself.
    #[inline(always)]
    fn hold(&mut self, game: Variant, deck: Deck, is_titled: bool) -> Option<Deck> {
        (self.game, self.last_deck) = (Some(game), Some(deck));
        if !game.is_played_at_random() {
            return Some(deck);
        }
        let [older, newer] = self.held;
        self.held = [newer, Some(Held { deck, is_titled })];
        older.map(|held| held.deck)
    }

    /// Takes back the last deck, if it is the shuffle of a printed game with these `hands`.
    pub fn take_shuffle(&mut self, deals: impl Fn(&Deck) -> bool) -> Option<Deck> {
        let held = self.held[1]
            .take_if(|held| held.is_titled || self.hints.keeps_sheets || deals(&held.deck))?;
        // Some programs print the pack before they shuffle it.
        self.held[0].take_if(|before| slot::is_in_order(&before.deck));
        Some(held.deck)
    }

    /// Takes the order of the players that stood over the last deck.
    pub fn take_order(&mut self) -> Vec<Who> {
        let order = take(&mut self.order);
        if self.ordered_deck.take() == self.last_deck { order } else { Vec::new() }
    }

    /// The hands that the last deck deals.
    pub fn last_hands(&self) -> impl Iterator<Item = CardSet> + use<> {
        let dealt = self.game.zip(self.last_deck).map(|(game, deck)| (game, game.deal(&deck)));
        dealt
            .into_iter()
            .flat_map(|(game, hands)| Seat::all(game.seats()).map(move |seat| hands.of(seat)))
    }

    /// Whether some cards are just those that the last deck deals to one seat.
    pub fn has_dealt(&self, cards: CardSet) -> bool {
        // Any three cards in a row go to different seats, which settles most cases at once.
        let splits = |deck: &Deck| {
            deck.as_chunks::<3>().0.iter().all(|three| (cards & three[..].into()).len() <= 1)
        };
        self.last_deck.as_ref().is_some_and(splits) && self.last_hands().any(|hand| hand == cards)
    }

    /// Whether the last deck deals just these hands, so that they only repeat it.
    pub fn repeats_deck(&self, game: Variant, hands: &Hands) -> bool {
        self.last_deck.is_some_and(|deck| deck.pack() == game.pack() && game.deal(&deck) == *hands)
    }

    /// Gives out the decks that were held back.
    pub fn release(&mut self) {
        for Held { deck, .. } in take(&mut self.held).into_iter().flatten() {
            self.emit(Ok(Found { game: self.game.unwrap_or_default(), cards: Cards::Deck(deck) }));
        }
    }

    fn settle_listing(&mut self, is_wanted: bool) {
        if let Some((game, deck)) = self.listing.take().filter(|_| is_wanted) {
            self.release();
            self.emit(Ok(Found { game, cards: Cards::Deck(deck) }));
        }
    }

    pub fn setup(&mut self, game: Variant, setup: Setup, shape: Shape) {
        self.release();
        (self.game, self.last_deck, self.listing, self.heads) = (Some(game), None, None, None);
        self.emit(Ok(Found { game, cards: Cards::Setup(Box::new(setup), shape) }));
    }

    pub fn error(&mut self, mut error: Error) {
        self.release();
        (self.last_deck, self.heads) = (None, None);
        let kept = self.summary.decks;
        error.say = error.say.into_iter().map(|said| said.with("deck", kept + 1)).collect();
        if kept > 0 && !self.has_failed {
            error.say.push(Message::counted("kept", kept));
        }
        self.has_failed = true;
        self.emit(Err(Box::new(error)));
    }

    fn emit(&mut self, entry: Entry) {
        if self.count() {
            self.ready.push(entry);
        }
    }

    /// Counts an entry, and tells whether it comes before the end of the input.
    #[inline(always)]
    const fn count(&mut self) -> bool {
        *if self.has_ended { &mut self.summary.unread } else { &mut self.summary.decks } += 1;
        !self.has_ended
    }

    /// Takes a `#`. One that comes before any deck is prose.
    pub const fn end_input(&mut self) {
        self.has_ended = self.summary.decks > 0 && !self.hints.reads_past_end;
    }

    pub fn finish(&mut self) {
        self.settle_listing(self.was_in_code || self.summary.decks == 0);
        if let Err(error) = self.check_last_heads() {
            self.error(error);
        }
        if self.summary.decks == 0 && self.has_text {
            self.ready.push(Err(Box::new(Error::old_no_deck(self.subject))));
        }
    }
}

impl Error {
    /// The error for a text without cards. If it speaks of a game, a shuffle of that is offered.
    pub fn old_no_deck(subject: Option<Variant>) -> Self {
        let offer = |game: Variant| Offer {
            label: Message::new("offer.shuffle").with("game", Message::of("game.", game.name())),
            option: "shuffle",
            value: game.name().into(),
        };
        let span = Some(Span { line: 1, column: 1, length: 0 });
        Self {
            span,
            offers: subject.map_or(Vec::new(), |game| vec![offer(game)]),
            ..Message::new("no-deck").into()
        }
    }
}
