//! Each rule and tie-break, on a deck made for it.

mod common;

use common::{SAMPLE, cards, options, replay};
use tricktable::cards::{Card, CardSet, Deck};
use tricktable::format::write;
use tricktable::games::Variant::{self, HighCard};
use tricktable::games::{Duty, Scores, Seat, WinReason};
use tricktable::play::{Reason, Replay, Strategy, TrickRecord};

const HEARTS: Variant = Variant::HEARTS;

/// A deck that gives these hands, in dealing order. The lowest spare cards fill them up.
fn deck(game: Variant, hands: &[&str], leftover: &str) -> String {
    let (seats, tricks) = (game.seats(), game.hand_size());
    let named: CardSet =
        cards(game, &format!("{} {leftover}", hands.join(" "))).into_iter().collect();
    let mut spare: Vec<Card> = (game.pack().cards() - named).iter().collect();
    let mut order = vec![Card::default(); seats * tricks];
    for turn in 0..seats {
        let mut hand = cards(game, hands.get(turn).unwrap_or(&""));
        hand.resize_with(tricks, || spare.pop().unwrap());
        for (round, card) in hand.into_iter().enumerate() {
            order[round * seats + turn] = card;
        }
    }
    order.extend(cards(game, leftover));
    Deck::from_cards(game.pack(), &order).unwrap().to_string()
}

/// Hearts, with the hands listed from seat 1, who leads.
fn hearts(hands: &[&str], turned_up: &str) -> Replay {
    replay(&options(&[("deal", &deck(HEARTS, hands, turned_up))]))
}

/// High Card, with the first round forced.
fn first_round(round: [&str; 4]) -> TrickRecord {
    let deal = deck(HighCard, &round, "7A 7B");
    replay(&options(&[("deal", &deal), ("plays", &round.join(","))])).tricks.remove(0)
}

/// The card, duty and reason of one play of the first trick.
fn play(replay: &Replay, turn: usize) -> (&'static str, Duty, Reason) {
    let play = replay.tricks[0].plays[turn];
    (HEARTS.pack().name(play.card), play.duty, play.reason)
}

fn outcome(game: Variant, trick: &TrickRecord) -> (&'static str, usize, WinReason) {
    (game.pack().name(trick.taken.card), trick.taken.winner.index(), trick.reason)
}

const NO_SPADES: &str = "2C 3C 9C 2D 3D 4D 2H 3H 4H KH";
const ONLY_RED: &str = "5D 6D 7D 8D QD 5H 6H 7H 8H QH";

#[test]
fn the_sample_gives_the_statements_answer() {
    assert_eq!(common::judge(HEARTS, &[SAMPLE.parse().unwrap()]), " 22  0 68  0 14\n");
}

#[test]
fn the_deal_starts_on_the_dealers_left() {
    let deal = options(&[("deal", SAMPLE)]).setup().unwrap().1;
    let holders: Vec<_> = cards(HEARTS, "TS QC 8S 8D QH 2D QD")
        .iter()
        .map(|&card| deal.hands.holder(card).index())
        .collect();
    assert_eq!(holders, [1, 2, 3, 4, 0, 1, 0]);
    assert_eq!(HEARTS.pack().names(&deal.leftover), ["6C", "3C"]);
}

#[test]
fn the_higher_turned_up_card_gives_the_trump() {
    for (turned_up, trump) in [("9C 8S", "C"), ("8S 9C", "C"), ("7D 7H", "H"), ("7S 7H", "S")] {
        let (_, setup) = options(&[("deal", &deck(HEARTS, &[], turned_up))]).setup().unwrap();
        assert_eq!(setup.trump.name(), trump, "{turned_up}");
    }
}

#[test]
fn a_leader_plays_the_highest_rank_then_the_trump_then_the_higher_suit() {
    let lead = |hand| play(&hearts(&[hand], "9C 8C"), 0);
    assert_eq!(lead("AD KC KS"), ("AD", Duty::Lead, Reason::LeadHighest));
    assert_eq!(lead("AC AS"), ("AC", Duty::Lead, Reason::LeadTieTrump));
    assert_eq!(lead("AD AH KC"), ("AH", Duty::Lead, Reason::LeadTieSuit));
}

#[test]
fn a_follower_follows_suit_then_trumps_then_discards() {
    let second = |hand| play(&hearts(&["AS", hand], "8C 7C"), 1);
    assert_eq!(second("9S TS AC AH"), ("TS", Duty::Follow, Reason::Follow));
    assert_eq!(second(NO_SPADES), ("9C", Duty::Ruff, Reason::Ruff));
    assert_eq!(second(ONLY_RED), ("QH", Duty::Discard, Reason::DiscardTie));
    assert_eq!(second(&ONLY_RED.replace("QD", "KD")), ("KD", Duty::Discard, Reason::Discard));
}

#[test]
fn the_highest_trump_wins_or_else_the_highest_of_the_led_suit() {
    let won = |hands: &[&str]| outcome(HEARTS, &hearts(hands, "8C 7C").tricks[0]);
    assert_eq!(won(&["JS", ONLY_RED, "QS", "KS", "AS"]), ("AS", 0, WinReason::LedSuit));
    assert_eq!(won(&["AS", NO_SPADES, "JS", "QS", "KS"]), ("9C", 2, WinReason::OnlyTrump));
    let overtrump = ONLY_RED.replace("QH", "TC");
    assert_eq!(won(&["AS", NO_SPADES, &overtrump, "QS", "KS"]), ("TC", 3, WinReason::HighestTrump));
}

#[test]
fn a_higher_discard_does_not_win() {
    let hands = ["KS", "5D 6D 7D 8D QD 5H 6H 7H 8H AH", "9S", "TS", "JS"];
    let trick = &hearts(&hands, "AS 2C").tricks[0];
    assert_eq!(outcome(HEARTS, trick).0, "KS");
    assert_eq!(trick.taken.points, 14);
}

#[test]
fn hearts_score_their_face_value() {
    let trick = &hearts(&["AH", "KH", "QH", "JH", "TH"], "8C 7C").tricks[0];
    assert_eq!((trick.taken.points, trick.scoring.len()), (14 + 13 + 12 + 11 + 10, 5));
    let total = |turned_up| hearts(&[], turned_up).scores().to_vec(5).iter().sum::<u16>();
    assert_eq!((total("8C 7C"), total("AH 2H")), (104, 104 - 14 - 2));
}

#[test]
fn the_cheapest_win_is_the_lowest_card_that_would_be_winning() {
    let second = |hand| {
        let deal = deck(HEARTS, &["JS", hand], "8C 7C");
        let strategies = "highest,highest,cheapest-win,highest,highest";
        play(&replay(&options(&[("deal", &deal), ("strategies", strategies)])), 1)
    };
    let wins = Reason::Strategy(Strategy::CheapestWin);
    assert_eq!(second("TS QS AS"), ("QS", Duty::Follow, wins));
    assert_eq!(second(NO_SPADES), ("2C", Duty::Ruff, wins));
    assert_eq!(second(ONLY_RED), ("5D", Duty::Discard, Reason::CannotWin));
}

#[test]
fn a_forced_card_must_be_legal() {
    let deal = deck(HEARTS, &["AS", "9S AH"], "8C 7C");
    let forced = |plays| options(&[("deal", &deal), ("plays", plays)]);
    assert!(forced("AS,AH").scenario().and_then(|scenario| scenario.show(None)).is_err());
    assert_eq!(play(&replay(&forced("2C")), 0), ("2C", Duty::Lead, Reason::Chosen));
}

/// The reason for the last of these forced cards, with a strategy at seat 2.
fn last_reason(strategy: &str, plays: &str) -> Reason {
    let strategies = format!("highest,highest,{strategy},highest,highest");
    let asked = options(&[("deal", SAMPLE), ("strategies", &strategies), ("plays", plays)]);
    let mut custom = |sight: &tricktable::play::Sight| Some(sight.table.legal().lowest());
    let (replay, _) =
        asked.scenario().unwrap().play(Some(&mut custom)).map(|(replay, _)| (replay, ())).unwrap();
    replay.plays().nth(plays.split(',').count() - 1).unwrap().reason
}

#[test]
fn a_forced_card_has_a_strategys_reason_only_if_the_strategy_plays_it() {
    let start = "TS,KS,8S,QS,AS,QH,TH";
    assert_eq!(last_reason("most", &format!("{start},4H")), Reason::Chosen);
    assert_eq!(last_reason("most", &format!("{start},AH")), Reason::Strategy(Strategy::Most));
    assert_eq!(last_reason("custom", &format!("{start},4H")).name(), "chosen");
}

#[test]
fn a_functions_cards_keep_their_reason_at_a_table_without_it() {
    let strategies = ("strategies", "highest,custom,highest,highest,highest");
    let mut lowest = |sight: &tricktable::play::Sight| Some(sight.table.legal().lowest());
    let scenario = options(&[("deal", SAMPLE), strategies]).scenario().unwrap();
    let there = scenario.show(Some(&mut lowest)).unwrap();
    let choices = there.plays.join(",");
    let here = replay(&options(&[("deal", SAMPLE), strategies, ("choices", &choices)]));
    assert!(here.plays().map(|play| HEARTS.pack().name(play.card)).eq(there.plays));
    assert_eq!(here.tricks[0].plays[0].reason, Reason::Strategy(Strategy::Custom));
}

#[test]
fn high_card_ranks_by_value_then_suit_then_joker() {
    let won = |round| outcome(HighCard, &first_round(round));
    assert_eq!(won(["1D", "2A", "13A", "12D"]), ("13A", 2, WinReason::HighestCard));
    assert_eq!(won(["9A", "9B", "1D", "2D"]), ("9B", 1, WinReason::Tie));
    assert_eq!(won(["9C", "9B", "9A", "9D"]), ("9D", 3, WinReason::Tie));
    assert_eq!(won(["13D", "20Q", "1A", "2A"]), ("20Q", 1, WinReason::HighestCard));
    assert_eq!(won(["20K", "20Q", "1A", "2A"]), ("20K", 0, WinReason::Tie));
}

#[test]
fn high_card_scores_values_and_twenty_for_a_joker() {
    assert_eq!(first_round(["1A", "20Q", "13C", "20K"]).taken.points, 54);
    assert_eq!(first_round(["13A", "13B", "13C", "13D"]).taken.points, 52);
}

fn scores(points: &[u16]) -> Scores {
    let mut scores = Scores::default();
    Seat::all(points.len()).for_each(|seat| scores.add(seat, points[seat.index()]));
    scores
}

#[test]
fn equal_totals_share_the_win() {
    assert_eq!(HighCard.winners(scores(&[90, 120, 60, 120])), [Seat::new(1), Seat::new(3)]);
}

#[test]
fn the_judges_fields_are_right_aligned_and_may_touch() {
    let line = |game: Variant, points: &[u16]| {
        let mut line = Vec::new();
        write::judge_line(&*game, scores(points), &mut line);
        String::from_utf8(line).unwrap()
    };
    assert_eq!(line(HEARTS, &[0, 9, 10, 0, 104]), "  0  9 10  0104\n");
    for score in 0..=404 {
        assert_eq!(line(HighCard, &[score, 0, 7, score]), format!("{score:4}   0   7{score:4}\n"));
    }
}
