//! A solution as a student would write it, with bugs to switch on. It shares nothing with the
//! engine: a card is two characters, a hand is a list in dealing order, and a search is a loop.

type Card = [u8; 2];

/// What the solution prints.
#[derive(Default)]
pub struct Run {
    pub output: String,
    /// A line for each trick, with its cards in the order played.
    pub played: String,
}

struct Student<'a>(&'a [&'a str]);

/// Runs the solution, with these bugs, on the judge's input.
pub fn solve(input: &str, bugs: &[&str]) -> Run {
    let (student, mut run) = (Student(bugs), Run::default());
    let words = input.split_whitespace().take_while(|&word| word != "#");
    let cards: Vec<Card> = words.map(|word| word.as_bytes().try_into().unwrap()).collect();
    let (mut scores, mut winner) = ([0; 5], 1);
    for (number, deck) in cards.chunks(52).enumerate() {
        if !student.has("scores-not-reset") {
            scores = [0; 5];
        }
        let mut hands = vec![Vec::new(); 5];
        for (index, &card) in deck[..50].iter().enumerate() {
            let turn = match () {
                _ if student.has("deal: ten at a time") => index / 10,
                _ if student.has("deal: anticlockwise") => 53 - index,
                _ => index,
            };
            hands[(turn + usize::from(!student.has("first-card-to-dealer"))) % 5].push(card);
        }
        let first_up = if student.has("trump: cards 50 and 51") { 49 } else { 50 };
        let trump = student.trump(deck[first_up], deck[first_up + 1]);
        let mut is_trumped = false;
        let stale = bugs.iter().find_map(|bug| bug.strip_prefix("leader-not-reset/"));
        let mut leader = match stale {
            Some(seat) if number > 0 => seat.parse().unwrap_or(winner),
            _ => usize::from(!student.has("dealer-leads")),
        };
        for round in 0..10 - usize::from(student.has("tricks: nine")) {
            let mut trick: Vec<Card> = Vec::new();
            for turn in 0..5 {
                let hand = &mut hands[(leader + turn) % 5];
                let card = match trick.first() {
                    None => student.lead(hand, trump),
                    Some(_) if student.has("follows-previous-card") => {
                        student.answer(hand, trick[turn - 1][1], trump)
                    }
                    Some(lead) => student.answer(hand, lead[1], trump),
                };
                hand.retain(|&held| held != card || student.has("once: never removed"));
                trick.push(card);
                run.played += str::from_utf8(&card).unwrap();
                run.played += if turn == 4 { "\n" } else { " " };
            }
            let has_trump = !of_suit(&trick, trump).is_empty();
            is_trumped |= has_trump;
            let index = student.winner(&trick, trump);
            winner = match () {
                _ if student.has("winner: index as seat") => index,
                _ if student.has("winner: flag never reset") && is_trumped && !has_trump => leader,
                _ if student.has("winner: counted backwards") => (leader + 4 * index) % 5,
                _ => (leader + index) % 5,
            };
            if round < 9 || !student.has("score: last trick left out") {
                let skipped = usize::from(student.has("score: lead left out"));
                scores[winner] +=
                    trick[skipped..].iter().map(|&c| student.points(c)).sum::<usize>();
            }
            leader = if student.has("leader-never-changes") { 1 } else { winner };
        }
        for place in 0..5 {
            let place = if student.has("print: backwards") { 4 - place } else { place };
            let seat = (place + usize::from(student.has("dealer-printed-last"))) % 5;
            run.output += &format!("{:3}", scores[seat]);
        }
        run.output += "\n";
    }
    run
}

fn value(card: Card) -> usize {
    2 + b"23456789TJQKA".iter().position(|&rank| rank == card[0]).unwrap()
}

/// The card that is left standing when each in turn may replace the best so far.
fn search(cards: &[Card], replaces: impl Fn(Card, Card) -> bool) -> Card {
    cards.iter().fold(cards[0], |best, &card| if replaces(card, best) { card } else { best })
}

fn of_suit(cards: &[Card], suit: u8) -> Vec<Card> {
    cards.iter().copied().filter(|card| card[1] == suit).collect()
}

impl Student<'_> {
    fn has(&self, bug: &str) -> bool {
        self.0.contains(&bug)
    }

    fn rank(&self, card: Card) -> usize {
        match card[0] {
            letter if self.has("ranks-by-ascii") => letter.into(),
            b'A' if self.has("order: ace is low") => 1,
            _ => value(card),
        }
    }

    fn highest(&self, cards: &[Card]) -> Card {
        search(cards, |card, best| (self.rank(card), card[1]) > (self.rank(best), best[1]))
    }

    fn trump(&self, one: Card, two: Card) -> u8 {
        let (first, second) = (self.rank(one), self.rank(two));
        let takes_first = match () {
            _ if self.has("trump-first-card") => true,
            _ if self.has("trump-last-card") => false,
            _ if self.has("trump-by-suit") => one[1] > two[1],
            _ if self.has("trump: < for >") => first < second,
            _ if self.has("trump: >= for >") => first >= second,
            _ if self.has("trump: || for &&") => first > second || one[1] > two[1],
            _ if first != second => first > second,
            _ => (one[1] > two[1]) != self.has("trump-tie-low-suit"),
        };
        if takes_first { one[1] } else { two[1] }
    }

    fn lead(&self, hand: &[Card], trump: u8) -> Card {
        let trumps = of_suit(hand, trump);
        if self.has("lead-trump-first") && !trumps.is_empty() {
            return self.highest(&trumps);
        }
        let skips_last = self.has("lead: loop stops short") && hand.len() > 1;
        search(&hand[..hand.len() - usize::from(skips_last)], |card, best| match () {
            _ if self.has("lead: suit before rank") => {
                (card[1], value(card)) > (best[1], value(best))
            }
            _ if self.rank(card) != self.rank(best) => self.rank(card) > self.rank(best),
            _ if self.has("lead-ignores-trump") => card[1] > best[1],
            _ if self.has("lead-tie: >= for >") => true,
            _ if self.has("lead-tie: missing else") => card[1] == trump || card[1] > best[1],
            _ if card[1] == trump || best[1] == trump => card[1] == trump,
            _ if self.has("lead-tie: suits not compared") => false,
            _ => (card[1] > best[1]) != self.has("lead-tie-low-suit"),
        })
    }

    fn answer(&self, hand: &[Card], led: u8, trump: u8) -> Card {
        let seen = hand.len() - usize::from(self.has("follow: loop stops short"));
        let (suited, trumps) = (of_suit(&hand[..seen], led), of_suit(hand, trump));
        if !suited.is_empty() {
            return search(&suited, |card, best| match () {
                _ if self.has("follow: < for >") => value(card) < value(best),
                _ if self.has("follow: ace is 1") => value(card) % 14 > value(best) % 14,
                _ if self.has("follow: jack is 10") && value(card) + value(best) == 21 => false,
                _ => self.rank(card) > self.rank(best),
            });
        }
        if !trumps.is_empty() && !self.has("no-forced-ruff") {
            return match () {
                _ if self.has("ruff: stops at the first") => trumps[0],
                _ if self.has("ruff: loop starts at 1")
                    && trumps[0] == hand[0]
                    && hand.len() > 1 =>
                {
                    self.answer(&hand[1..], led, trump)
                }
                _ => self.highest(&trumps),
            };
        }
        search(hand, |card, best| match () {
            _ if self.has("discard: || for &&") => value(card) > value(best) || card[1] > best[1],
            _ if self.rank(card) != self.rank(best) => self.rank(card) > self.rank(best),
            _ if self.has("discard: >= for >") => true,
            _ => (card[1] > best[1]) != self.has("discard-tie-low-suit"),
        })
    }

    fn winner(&self, trick: &[Card], trump: u8) -> usize {
        let (lead, is_trumped) = (trick[0], !of_suit(trick, trump).is_empty());
        let last_wins = self.has("last-trump-wins/always")
            || self.has("last-trump-wins/unless-led") && lead[1] != trump;
        let seen = if self.has("winner: < for <=") { &trick[..4] } else { trick };
        let best = search(seen, |card, best| match () {
            _ if !is_trumped && self.has("discard-can-win") => self.rank(card) > self.rank(best),
            _ if card[1] == trump && last_wins => true,
            _ if self.has("winner: missing else") && card[1] == lead[1] => {
                value(card) > value(best)
            }
            _ if self.has("winner: trumps not compared") && best[1] == trump => false,
            _ if card[1] == best[1] => self.rank(card) > self.rank(best),
            _ if self.has("winner: a trump must outrank") => {
                card[1] == trump && value(card) > value(best)
            }
            _ => card[1] == trump,
        });
        trick.iter().position(|&card| card == best).unwrap()
    }

    fn points(&self, card: Card) -> usize {
        match &card {
            b"QS" if self.has("ordinary-scoring") => 13,
            [_, suit] if *suit != if self.has("score: wrong suit") { b'D' } else { b'H' } => 0,
            _ if self.has("ordinary-scoring") => 1,
            b"AH" if self.has("ace-scores-one") => 1,
            b"TH" if self.has("score: T minus '0'") => usize::from(b'T' - b'0'),
            _ if self.has("score: index for value") => value(card) - 2,
            _ => value(card),
        }
    }
}
