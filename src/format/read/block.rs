//! Gathers the parts that tell of one game. They belong together if they agree on who holds what.

use std::ops::Range;

use super::parts::{Context, Hands, Pack, Part, Series, cards_of, is_listing};
use super::text::Role;
use super::{Mention, ReadAs};
use crate::cards::{CardSet, Deck};
use crate::games::{Direction, Pass, Seat};

/// The parts of one game, in the order written.
#[derive(Default)]
pub struct Block {
    /// The shuffle, or cards whose shape is in doubt. It can only come first.
    pub pack: Option<Pack>,
    pub hands: Vec<Hands>,
    /// The hands once more, after a pass.
    pub passed: Option<Hands>,
    pub series: Vec<Series>,
    /// The cards that were listed as left over.
    pub spare: Vec<Mention>,
    /// All its cards, and the remarks among them.
    pub slots: Range<usize>,
    /// From the line of its first label to that of its last card.
    pub lines: Range<usize>,
    /// The first line of the game after it, if there is one.
    pub next_line: Option<usize>,
}

/// What one part adds to a game.
enum Addition {
    Pack(Pack),
    Hands(Hands),
    Passed(Hands),
    Series(Series),
    Spare(Vec<Mention>),
    /// It only repeats what is known, as a list of the cards that each player took does.
    Nothing,
}

impl Block {
    /// The first game from a card on.
    pub fn gather(context: &mut Context, mut slot: usize) -> Option<Self> {
        let mut block: Option<Self> = None;
        while let Some((part, end)) = context.next_part(slot) {
            let text = context.text;
            let (start, line) = match &part {
                Part::Pack(pack) => (pack.cards[0].slot, None),
                Part::Hands(hands) => (hands.rows[0].cards[0].slot, Some(hands.first_line)),
                Part::Series(series) => (series.turns[0].card.slot, None),
            };
            let head = text.runs[text.slots[start].run].head.as_ref().map(|head| head.1);
            let line = line.or(head).unwrap_or(text.line_of(start));
            slot = end;
            if matches!(&part, Part::Pack(pack) if is_prose(context, pack, end)) {
                continue;
            }
            let is_first = block.is_none();
            let block = block.get_or_insert(Self {
                slots: start..end,
                lines: line..line,
                ..Self::default()
            });
            let has_ended = (block.lines.end.max(1) - 1..line).any(|line| text.ends_input(line));
            let addition = match part {
                Part::Pack(pack) if is_first => Some(Addition::Pack(pack)),
                Part::Hands(hands) if is_first => Some(Addition::Hands(hands)),
                Part::Series(series) if is_first => Some(Addition::Series(series)),
                _ if has_ended => None,
                part => block.admit(context, part, line),
            };
            let Some(addition) = addition else {
                block.next_line = Some(line);
                break;
            };
            block.add(context, addition);
            (block.slots.end, block.lines.end) = (end, text.line_of(end - 1) + 1);
        }
        block
    }

    /// What a later part adds to this game, if it belongs to it.
    fn admit(&self, context: &Context, part: Part, line: usize) -> Option<Addition> {
        match part {
            Part::Pack(pack) => self.admit_pack(context, pack),
            Part::Hands(hands) if self.is_after_pass(context, &hands, line) => {
                Some(Addition::Passed(hands))
            }
            Part::Hands(hands) if self.admits_hands(context, &hands, line) => {
                Some(Addition::Hands(hands))
            }
            Part::Hands(hands) => {
                self.are_piles(context, &hands.sets()).then_some(Addition::Nothing)
            }
            Part::Series(series) if self.admits_series(context, &series) => {
                Some(Addition::Series(series))
            }
            Part::Series(series) => self
                .are_piles(context, &Vec::from_iter(series.tricks(1)))
                .then_some(Addition::Nothing),
        }
    }

    fn admit_pack(&self, context: &Context, pack: Pack) -> Option<Addition> {
        let (text, cards, series) = (context.text, cards_of(&pack.cards), context.as_series(&pack));
        if is_spare(context, &pack)
            && context.held().len() == context.dealt()
            && (cards & context.held()).is_empty()
        {
            return Some(Addition::Spare(pack.cards));
        }
        if self.awaits_deck(context) && cards == context.game.pack().cards() {
            return Some(Addition::Pack(pack));
        }
        let runs =
            pack.cards.chunk_by(|one, next| text.slots[one.slot].run == text.slots[next.slot].run);
        let is_one_hand =
            cards.len() > Seat::MAX && context.hands.iter().any(|&hand| (cards - hand).is_empty());
        let is_in_tricks = context.is_in_tricks(&pack);
        if pack.cards.len() >= context.dealt()
            && !is_in_tricks
            && agree(&context.as_hands(&pack).sets(), &context.hands)
        {
            Some(Addition::Hands(context.as_hands(&pack)))
        } else if (is_in_tricks || pack.cards.len() == context.dealt())
            && context.is_play(&series)
            && (series.tricks(1).all(|it| !(it & context.held()).is_empty()))
            && !self.follows_deck(context, &series)
        {
            Some(Addition::Series(series))
        } else {
            let is_taken = || {
                cards.len() % context.game.seats() == 0
                    && self.are_piles(context, &Vec::from_iter(runs.map(cards_of)))
            };
            (is_one_hand || is_taken()).then_some(Addition::Nothing)
        }
    }

    /// Whether it has only `Trick` fields, too few to be a game by themselves.
    fn awaits_deck(&self, context: &Context) -> bool {
        let ([series], [], None) = (&self.series[..], &self.hands[..], &self.pack) else {
            return false;
        };
        let is_game = context.game.has_free_play() && series.turns.len() >= context.dealt();
        series.is_in_fields(context.text) && !is_game
    }

    fn admits_hands(&self, context: &Context, hands: &Hands, line: usize) -> bool {
        let (seats, is_free) = (context.game.seats(), context.game.has_free_play());
        if self.hands.is_empty()
            && self.series.is_empty()
            && self.pack.as_ref().is_some_and(|it| is_free || is_spare(context, it))
        {
            return true;
        }
        if context.hands.is_empty() {
            let own = Context { hands: hands.sets(), names: Vec::new(), ..*context };
            let is_held = |series: &Series| {
                series.turns.len() <= hands.cards().len()
                    && series.tricks(1).all(|it| (it - hands.cards()).is_empty())
            };
            return self.series.last().is_some_and(|series| own.is_play(series) || is_held(series));
        }
        // The same hands once more are another game, unless they are only sorted or played.
        let is_reordered = self.hands.iter().all(|earlier| order(earlier) != order(hands));
        let has_fields = !context.text.fields_in(self.lines.end..line).is_empty();
        let is_same_game = self.hands.is_empty()
            || (is_free && !self.series.is_empty())
            || (is_reordered
                && !has_fields
                && (is_free || hands.sets().iter().all(|it| context.hands.contains(it))));
        is_same_game
            && hands.cards().len() + seats > context.held().len()
            && agree(&hands.sets(), &context.hands)
    }

    /// Whether some hands are the known ones after a pass, which may have been of no cards.
    fn is_after_pass(&self, context: &Context, hands: &Hands, line: usize) -> bool {
        let has_got = |count| {
            let is_known =
                |&set: &CardSet| context.hands.iter().any(|&it| (set - it).len() == count);
            hands.sets().iter().all(is_known)
        };
        let is_held_again =
            || has_got(0) && context.text.fields_in(self.lines.end..line).is_empty();
        context.game.pass() != Direction::None
            && (self.series.is_empty() && !self.hands.is_empty())
            && hands.cards() == context.game.pack().cards()
            && (has_got(Pass::SIZE) || is_held_again())
    }

    fn admits_series(&self, context: &Context, series: &Series) -> bool {
        let Some(earlier) = self.series.last() else {
            return series.turns.iter().any(|it| it.name.is_some() || it.trick.is_some())
                || !self.follows_deck(context, series);
        };
        let is_own = context.is_play(series)
            || series.hands().is_some_and(|it| agree(&it.sets(), &context.hands));
        is_own
            && 2 * series.turns.len() > earlier.turns.len()
            && !series.tricks(1).eq(earlier.tricks(1))
    }

    fn add(&mut self, context: &mut Context, addition: Addition) {
        match addition {
            Addition::Pack(pack) => self.add_first(context, pack),
            Addition::Hands(hands) => self.hands.push(hands),
            Addition::Passed(hands) => self.passed = Some(hands),
            Addition::Series(series) => self.series.push(series),
            Addition::Spare(cards) => self.spare = cards,
            Addition::Nothing => {}
        }
        let is_dealt = !self.hands.is_empty() || !self.series.is_empty();
        if let Some(pack) = self.pack.take_if(|pack| is_dealt && is_spare(context, pack)) {
            self.spare = pack.cards;
        }
        let Some(hands) = self.hands.first().cloned().or_else(|| self.series.first()?.hands())
        else {
            return;
        };
        context.names = hands.rows.iter().map(|hand| hand.owner.name.clone()).collect();
        let is_whole =
            !self.hands.is_empty() || hands.cards().len() + context.game.seats() > context.dealt();
        if context.hands.is_empty() && is_whole {
            context.hands = hands.sets();
        }
    }

    fn add_first(&mut self, context: &mut Context, pack: Pack) {
        let is_in_tricks = context.is_in_tricks(&pack);
        if pack.doubt.is_some() && context.read_as.is_some() {
            self.spare = context.split_spare(&pack).1.to_vec();
        }
        match context.read_as.filter(|_| pack.doubt.is_some() || is_in_tricks) {
            Some(ReadAs::Play) if is_in_tricks || !context.game.has_free_play() => {
                self.series.push(context.as_series(&pack))
            }
            Some(ReadAs::Hands | ReadAs::Play) => self.hands.push(context.as_hands(&pack)),
            _ => {
                let cards: Vec<_> = pack.cards.iter().filter_map(|mention| mention.card).collect();
                if let Ok(deck) = Deck::from_cards(context.game.pack(), &cards) {
                    let hands = context.game.deal(&deck);
                    context.hands =
                        Seat::all(context.game.seats()).map(|seat| hands.of(seat)).collect();
                }
                self.pack = Some(pack);
            }
        }
    }

    /// Whether a series is much the same as the deck. A deck goes round the hands as a play does.
    fn follows_deck(&self, context: &Context, series: &Series) -> bool {
        let dealt =
            self.pack.iter().flat_map(|pack| pack.cards.chunks(context.game.seats()).map(cards_of));
        let same: usize = dealt
            .zip(series.tricks(context.game.seats()))
            .map(|(one, other)| (one & other).len())
            .sum();
        2 * same > series.turns.len()
    }

    /// Whether some sets of cards may be what the players took: no trick is shared among them.
    fn are_piles(&self, context: &Context, sets: &[CardSet]) -> bool {
        let by_rounds = |hands: &Hands| {
            let round =
                |at: usize| hands.rows.iter().filter_map(|hand| hand.cards.get(at)?.card).collect();
            (0..hands.rows[0].cards.len()).map(round).collect()
        };
        let tricks: Vec<CardSet> = match self.series.last() {
            Some(series) => series.tricks(context.game.seats()).collect(),
            None => self
                .hands
                .last()
                .filter(|_| context.game.has_free_play())
                .map(by_rounds)
                .unwrap_or_default(),
        };
        let played = tricks.iter().fold(CardSet::EMPTY, |all, &trick| all | trick);
        let takers =
            |&trick: &CardSet| sets.iter().filter(|&&set| !(set & trick).is_empty()).count();
        !played.is_empty()
            && sets.iter().all(|&set| (set - played).is_empty())
            && tricks.iter().all(|it| takers(it) < 2)
    }
}

/// Whether nearly every card of some hands is with the same others in the `known` ones.
pub fn agree(hands: &[CardSet], known: &[CardSet]) -> bool {
    let shared =
        |&hand: &CardSet| known.iter().map(|&other| (hand & other).len()).max().unwrap_or(0);
    let count: usize = hands.iter().map(|hand| hand.len()).sum();
    count > 0 && 4 * hands.iter().map(shared).sum::<usize>() > 3 * count
}

fn order(hands: &Hands) -> Vec<Option<crate::cards::Card>> {
    hands.rows.iter().flat_map(|hand| &hand.cards).map(|mention| mention.card).collect()
}

fn is_spare(context: &Context, pack: &Pack) -> bool {
    pack.cards.len() == context.spare()
}

/// Whether some cards are no game: one that stands alone, or a list of the pack in order.
fn is_prose(context: &Context, pack: &Pack, end: usize) -> bool {
    let text = context.text;
    let line = text.line_of(pack.cards[0].slot);
    let is_row = |line: usize| text.roles.get(line) == Some(&Role::Row);
    // A word on a line of its own may spell a card, as `AC` does.
    if pack.cards.len() < 4 && pack.cards.is_sorted_by(|one, next| one.span.line < next.span.line) {
        let touches = |slot: usize, line: usize| {
            let is_counted = text.slots.get(slot).is_some_and(|it| !text.runs[it.run].is_remark);
            is_counted && text.line_of(slot).abs_diff(line) <= 1
        };
        return !touches(pack.cards[0].slot.wrapping_sub(1), line)
            && !touches(end, text.line_of(end - 1));
    }
    let is_quoted =
        |slot: usize| text.before(text.slots[slot].run).trim_end().ends_with(['"', '\'']);
    // Among other decks in quotes, it is one of a program's test cases.
    let is_code = || {
        let own = pack.cards[0].slot..end;
        let mut others = text
            .runs
            .iter()
            .filter(|run| !run.is_remark && !own.contains(&run.slots.start))
            .peekable();
        is_quoted(own.start)
            && others.peek().is_some()
            && others.all(|run| !is_quoted(run.slots.start))
    };
    // A program may print the pack before it shuffles it.
    let opens_log = || {
        let next = context.next_part(end);
        let after_shuffle = |(part, end)| {
            if let Part::Pack(_) = part { context.next_part(end) } else { Some((part, end)) }
        };
        context.game.has_free_play()
            && matches!(next.and_then(after_shuffle), Some((Part::Hands(_) | Part::Series(_), _)))
    };
    is_listing(text, &pack.cards)
        && match pack.cards.len() {
            ..=Deck::LINE => text.lines[line].has_words() || is_row(line + 1) || is_code(),
            len => len == context.game.pack().size && (is_code() || opens_log()),
        }
}
