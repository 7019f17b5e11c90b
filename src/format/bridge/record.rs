//! A board as its format states it, and the checks that make a game of it.

use super::{Fault, Recorded};
use crate::cards::{Card, CardSet, Suit};
use crate::games::bridge::{Bid, Board, Call, Contract};
use crate::games::{Bridge, Compass, Game, Rules, Seat, Setup};
use crate::play::Table;
use crate::{Arg, Message, Span};

const LONGEST_QUOTE: usize = 40;
/// Names and explanations are cut here, so that a board takes bounded room.
const LONGEST_WORDS: usize = 200;

/// A value, and where it is written.
pub type Placed<T> = (T, Span);

/// What has been read of one board. After a fault, the rest is read and ignored.
#[derive(Default)]
pub struct Record {
    pub board: Board,
    pub names: [String; 4],
    /// Each seat's hand, if it is known.
    pub deal: Option<Placed<[Option<CardSet>; 4]>>,
    /// The bid and its doubles, as stated beside the auction. With no bid, it was passed out.
    pub contract: Option<Placed<Option<(Bid, usize)>>>,
    pub declarer: Option<Seat>,
    /// Whether the record itself says that the declarer is not the one that the auction gives.
    pub is_declarer_irregular: bool,
    pub result: Option<Placed<u16>>,
    /// Whether it says that a ruling changed the result.
    pub is_result_ruled: bool,
    /// The seat of the first column, if the play has a column for each seat. If not, it is in order.
    pub first_column: Option<Placed<Seat>>,
    /// The cards of the play. One that was not played, or not noted, is a gap.
    plays: Vec<Placed<Option<Card>>>,
    fault: Option<Fault>,
}

/// The start of a text, for a name or an explanation.
pub fn clipped(text: &str) -> &str {
    &text[..text.char_indices().nth(LONGEST_WORDS).map_or(text.len(), |(at, _)| at)]
}

/// The card that a word names, suit first or last.
pub fn card(word: &str) -> Option<Card> {
    Bridge.spell(word.as_bytes()).filter(|&(_, length)| length == word.len()).map(|it| it.0)
}

/// The cards of one suit, from their ranks, as in `KT82` or `K1082`.
pub fn holding(suit: Suit, ranks: &str) -> Option<CardSet> {
    let (mut cards, mut rest) = (CardSet::EMPTY, ranks.as_bytes());
    while let [first, others @ ..] = rest {
        let (card, length) =
            Bridge.spell(&[suit.glyph(), *first, *others.first().unwrap_or(&b' ')])?;
        cards.insert(card).then_some(())?;
        rest = &rest[length - 1..];
    }
    Some(cards)
}

/// A bid with its doubles, as in `4SX`, and the rest of the text.
pub fn contract(text: &str) -> Option<((Bid, usize), &str)> {
    let (bid, doubled) = Bid::read(text)?;
    let rest = doubled.trim_start_matches(['X', 'x']);
    Some(((bid, doubled.len() - rest.len()), rest)).filter(|((_, doubles), _)| *doubles <= 2)
}

fn fault(message: Message, span: Span) -> Fault {
    Fault { message, span }
}

impl Record {
    /// Keeps the board's first fault.
    pub fn fail(&mut self, message: Message, span: Span) {
        self.fault.get_or_insert(fault(message, span));
    }

    /// Notes that `text` is not what it should be. The template `board.not.WHAT` says so.
    pub fn misread(&mut self, what: &str, text: &str, span: Span) {
        let quote: String = text.chars().take(LONGEST_QUOTE).collect();
        self.fail(Message::of("board.not.", what).with("text", quote), span);
    }

    pub const fn has_failed(&self) -> bool {
        self.fault.is_some()
    }

    /// Whether a call or a card has been read.
    pub fn has_begun(&self) -> bool {
        !self.plays.is_empty() || !self.board.auction.calls().is_empty()
    }

    /// Names a seat. A name that only repeats the seat, or stands for nobody, is left out.
    pub fn name(&mut self, seat: Seat, name: &str, span: Span) {
        let name = clipped(name.trim());
        if name.contains(char::REPLACEMENT_CHARACTER) {
            self.fail(Message::new("board.encoding"), span);
        }
        let is_blank = matches!(name, "?" | "-") || Compass::seat(name) == Some(seat);
        self.names[seat.index()] = if is_blank { String::new() } else { name.into() };
    }

    /// Adds the call that `word` names.
    pub fn call(&mut self, word: &str, span: Span) {
        let Some(call) = Call::read(word) else { return self.misread("call", word, span) };
        let seat = self.board.auction.caller(self.board.auction.calls().len());
        if self.board.auction.dealer.is_none() {
            self.fail(Message::new("board.no-dealer"), span);
        } else if let Err(law) = self.board.auction.push(call) {
            let refusal = Message::new("board.illegal-call").with("seat", Compass::role(seat));
            self.fail(refusal.with("call", call.words()).with("law", law), span);
        }
    }

    /// Explains the last call, or just marks it as alerted.
    pub fn alert(&mut self, words: &str) {
        if let Some(last) = self.board.auction.calls().len().checked_sub(1) {
            self.explain(last, words);
        }
    }

    /// Explains call number `index`. BBO writes `!S` for ♠, and PBN `\S`.
    pub fn explain(&mut self, index: usize, words: &str) {
        let known = self.board.auction.calls().get(index).and_then(|said| said.alert.as_ref());
        if known.is_some_and(|known| known.len() > LONGEST_WORDS) {
            return;
        }
        let (mut text, mut letters) = (String::new(), clipped(words).chars().peekable());
        while let Some(letter) = letters.next() {
            let suit = letters.peek().and_then(|next| next.encode_utf8(&mut [0; 4]).parse().ok());
            match suit.filter(|_| matches!(letter, '!' | '\\')) {
                Some(suit) => text.extend(letters.next().map(|_| Suit::symbol(suit))),
                None => text.push(letter),
            }
        }
        self.board.auction.alert(index, &text);
    }

    /// Adds the card that `word` names to the play, or a gap for `-`.
    pub fn play(&mut self, word: &str, span: Span) {
        match card(word) {
            None if word != "-" => self.misread("card", word, span),
            None if self.plays.len() == Bridge.pack().size => {}
            _ if self.plays.len() == Bridge.pack().size => {
                self.fail(Message::new("board.too-many-cards"), span)
            }
            card => self.plays.push((card, span)),
        }
    }

    /// The game, or the first fault. The board starts at `start`.
    pub fn finish(mut self, start: Span) -> Result<Recorded, Fault> {
        self.fault.take().map_or(Ok(()), Err)?;
        let (hands, span) = self.deal.ok_or_else(|| fault(Message::new("board.no-deal"), start))?;
        let mut setup = position(hands).map_err(|message| fault(message, span))?;
        self.settle_contract()?;
        if let Some(contract) = self.board.contract {
            setup.name_trump(contract.bid.trump);
            setup.leader = contract.leader();
        }
        let illegal = self.follow_play(&mut setup)?;
        if self.names.iter().any(|name| !name.is_empty()) {
            setup.names = self.names.into();
        }
        setup.board = Some(Box::new(self.board));
        Ok(Recorded { setup, illegal })
    }

    /// Takes the contract from the auction, which must agree with any that is stated.
    fn settle_contract(&mut self) -> Result<(), Fault> {
        let board = &mut self.board;
        let is_bid = board.auction.is_over();
        board.contract = board.auction.contract().filter(|_| is_bid);
        board.is_passed_out = is_bid && board.contract.is_none();
        let Some((stated, span)) = self.contract else { return Ok(()) };
        let on_the_right = self.first_column.map(|(leader, _)| leader.left(3, 4));
        let declarer = self.declarer.or(board.contract.map(|it| it.declarer)).or(on_the_right);
        let contract = match (stated, declarer) {
            (Some((bid, doubles)), Some(declarer)) => Some(Contract { bid, doubles, declarer }),
            (Some(_), None) => return Err(fault(Message::new("board.no-declarer"), span)),
            (None, _) => None,
        };
        if is_bid && contract != board.contract && !self.is_declarer_irregular {
            return Err(fault(
                Message::new("board.contract-differs").with("label", board.label()),
                span,
            ));
        }
        (board.contract, board.is_passed_out) = (contract, contract.is_none());
        Ok(())
    }

    /// Puts the play in order, up to a gap or a card that is not legal, and gives that card.
    fn follow_play(&mut self, setup: &mut Setup) -> Result<Option<Placed<Card>>, Fault> {
        let mut noted = self.plays.iter().filter(|(card, _)| card.is_some()).map(|it| it.1);
        let Some(contract) = self.board.contract else {
            return noted
                .next()
                .map_or(Ok(None), |span| Err(fault(Message::new("board.no-contract"), span)));
        };
        let size = setup.hands.size();
        match self.first_column {
            Some((leader, _)) if size < Bridge.hand_size() => setup.leader = leader,
            Some((leader, span)) if leader != setup.leader && noted.clone().next().is_some() => {
                let message =
                    Message::new("board.lead-differs").with("seat", Compass::role(setup.leader));
                return Err(fault(message, span));
            }
            None if size < Bridge.hand_size() => {
                let lead = self.plays.first().and_then(|it| it.0);
                let lead = lead.filter(|&card| setup.hands.all().contains(card));
                setup.leader = lead.map_or(setup.leader, |card| setup.hands.holder(card));
            }
            _ => {}
        }
        let (mut table, mut cards, mut places) =
            (Table::of(&Bridge, setup), Vec::new(), Vec::new());
        while !table.is_over() {
            let column = |(first, _): Placed<Seat>| (table.turn().index() + 4 - first.index()) % 4;
            let at = cards.len() / 4 * 4 + self.first_column.map_or(cards.len() % 4, column);
            let Some(&(Some(card), span)) = self.plays.get(at) else { break };
            if !table.legal().contains(card) {
                setup.plays = cards;
                return Ok(Some((card, span)));
            }
            table.play(card);
            cards.push(card);
            places.push(span);
        }
        let (won, left) =
            (table.scores.of(contract.declarer), size as u16 - u16::from(table.tricks_done));
        // An end position's result is that of the whole board, whose earlier tricks are not known.
        let result = self.result.filter(|_| size == Bridge.hand_size());
        match (result, noted.find(|span| !places.contains(span))) {
            (Some((made, _)), _) if (won..=won + left).contains(&made) => {
                self.board.result = Some(made)
            }
            (Some((made, span)), _) if !self.is_result_ruled => {
                let message = Message::new("board.result-differs").with("made", made);
                return Err(fault(message.with("won", won).with("left", left), span));
            }
            (_, Some(span)) => return Err(fault(Message::new("board.after-gap"), span)),
            _ => {}
        }
        setup.plays = cards;
        Ok(None)
    }
}

/// Four hands of one size. One that is missing is the rest of the pack.
fn position(mut hands: [Option<CardSet>; 4]) -> Result<Setup, Message> {
    let mut held = CardSet::EMPTY;
    for hand in hands.into_iter().flatten() {
        if let Some(card) = (held & hand).iter().next() {
            return Err(Message::new("board.dealt-twice").with("card", Bridge.pack().name(card)));
        }
        held |= hand;
    }
    let unknown: Vec<_> = Seat::all(4).filter(|seat| hands[seat.index()].is_none()).collect();
    let rest = Bridge.pack().cards() - held;
    match unknown[..] {
        [] => {}
        [seat] if hands.iter().flatten().any(|hand| hand.len() == Bridge.hand_size()) => {
            hands[seat.index()] = Some(rest)
        }
        _ => {
            let seats = Arg::list(unknown.iter().map(|&seat| Compass::role(seat)));
            return Err(Message::counted("board.unknown-hands", unknown.len()).with("seats", seats));
        }
    }
    let hands = hands.map(Option::unwrap_or_default);
    if hands.iter().any(|hand| hand.len() != hands[0].len() || hand.is_empty()) {
        return Err(Message::new("board.unequal").with("sizes", Arg::list(hands.map(CardSet::len))));
    }
    let mut hands = hands.map(CardSet::iter);
    let in_turn: Vec<Card> = (0..).map_while(|turn| hands[turn % 4].next()).collect();
    Ok(Setup::position(&Bridge, &in_turn, &[]))
}
