//! Correct programs, in many layouts and with many debug prints. None may be accused.

use tricktable::cards::random::mix;
use tricktable::games::{Seat, Variant};
use tricktable::study::check::{FindingKind, Tone, Verdict};
use tricktable::view::ReplayView;

use crate::common::deal_of;
use crate::{check, random};

/// All that a correct program knows of one deck.
struct Game {
    number: usize,
    deck: String,
    replay: ReplayView,
}

type Part = fn(&Game) -> String;

fn each_seat(game: &Game, line: impl Fn(usize, &Game) -> String) -> String {
    (0..5).map(|seat| line(seat, game)).collect()
}

fn scores(game: &Game, between: &str) -> String {
    game.replay.scores.iter().map(u16::to_string).collect::<Vec<_>>().join(between)
}

const OPENINGS: [Part; 12] = [
    |_| String::new(),
    |game| format!("Deck {}\n", game.number),
    |game| format!("=== Case #{} ===\n\n", game.number),
    |game| game.deck.clone(),
    |game| format!("read: {}\n", game.deck.replace('\n', " ")),
    |game| {
        each_seat(game, |seat, game| {
            format!("hand {seat}: {}\n", game.replay.hands[seat].join(" "))
        })
    },
    |game| {
        each_seat(game, |seat, game| format!("{}\n", game.replay.hands[(seat + 1) % 5].join(",")))
    },
    |game| {
        each_seat(game, |seat, game| {
            format!("玩家{}的牌：{}\n", seat + 1, game.replay.hands[seat].join(" "))
        })
    },
    |game| {
        format!(
            "turned up {}\ntrump is {}\n",
            game.replay.leftover.join(" and "),
            game.replay.trump.unwrap()
        )
    },
    |game| format!("{}\n", game.replay.leftover.join(" ")),
    |game| {
        (1..)
            .zip(game.deck.split_whitespace().take(50))
            .map(|(at, card)| format!("deal {card} to {}\n", at % 5))
            .collect()
    },
    |_| "0 1 2 3 4\n".into(),
];

/// A line or more for each trick, given its cards, their seats, the winning card and the totals.
fn each_trick(
    game: &Game,
    write: impl Fn(usize, &[&str], &[usize], &str, &[u16]) -> String,
) -> String {
    let mut totals = [0; 5];
    let trick = |(index, trick): (usize, &tricktable::view::TrickView)| {
        let (cards, seats): (Vec<_>, Vec<_>) =
            trick.plays.iter().map(|play| (play.card, play.seat.index())).unzip();
        totals[trick.winner.index()] += trick.points;
        let best = trick.plays.iter().find(|play| play.seat == trick.winner).unwrap().card;
        write(index + 1, &cards, &seats, best, &totals)
    };
    game.replay.tricks.iter().enumerate().map(trick).collect()
}

fn each_play(game: &Game, write: impl Fn(usize, &str, &str) -> String) -> String {
    each_trick(game, |_, cards, seats, _, _| {
        (0..5).map(|turn| write(seats[turn], cards[turn], cards[0])).collect()
    })
}

const PLAYS: [Part; 16] = [
    |_| String::new(),
    |game| each_trick(game, |_, cards, _, _, _| cards.join(" ") + "\n"),
    |game| each_trick(game, |_, cards, _, _, _| cards.join(" ") + " ") + "\n",
    |game| {
        each_trick(game, |at, cards, _, best, _| {
            format!("Trick {at}: {} -> wins with {best}\n", cards.join(" "))
        })
    },
    |game| each_trick(game, |_, cards, _, best, _| format!("{best} takes {}\n", cards.join(" "))),
    |game| {
        each_trick(game, |at, cards, _, _, totals| {
            format!("第{at}墩 {}\n得分 {totals:?}\n", cards.join("，"))
        })
    },
    |game| {
        each_trick(game, |_, _, _, _, totals| {
            totals.iter().map(|total| format!("{total:3}")).collect::<String>() + "\n"
        })
    },
    |game| {
        each_trick(game, |_, cards, seats, _, _| {
            (0..5)
                .map(|seat| format!("{} ", cards[seats.iter().position(|&it| it == seat).unwrap()]))
                .collect::<String>()
                + "\n"
        })
    },
    |game| {
        each_trick(game, |_, cards, seats, _, _| {
            (0..5).map(|turn| format!("P{}:{} ", seats[turn], cards[turn])).collect::<String>()
                + "\n"
        })
    },
    |game| {
        each_trick(game, |_, cards, _, _, _| {
            format!(
                "{}\nhearts: {}\n",
                cards.join(" "),
                cards.iter().filter(|it| it.ends_with('H')).copied().collect::<Vec<_>>().join(" ")
            )
        })
    },
    |game| {
        each_trick(game, |at, _, seats, best, _| {
            format!("round {at}: leader {} winner {best}\n", seats[0])
        })
    },
    |game| each_play(game, |seat, card, _| format!("seat {seat} plays {card}\n")),
    |game| each_play(game, |_, card, lead| format!("lead {lead} card {card}\n")),
    |game| each_play(game, |seat, card, _| format!("{seat} {card}\n")),
    |game| {
        each_play(game, |_, card, _| {
            format!("{}{}\n", "..23456789TJQKA".find(&card[..1]).unwrap(), &card[1..])
        })
    },
    |game| {
        let mut hands = game.replay.hands.clone();
        let mut play = |play: &tricktable::view::PlayView| {
            let hand = &mut hands[play.seat.index()];
            let line =
                format!("player {} holds {} and plays {}\n", play.seat, hand.join(" "), play.card);
            hand.retain(|&card| card != play.card);
            line
        };
        game.replay.tricks.iter().flat_map(|trick| &trick.plays).map(&mut play).collect()
    },
];

const ANSWERS: [Part; 11] = [
    |game| each_seat(game, |seat, game| format!("{:3}", game.replay.scores[seat])) + "\n",
    |game| scores(game, " ") + "\n",
    |game| format!("[{}]\n", scores(game, ", ")),
    |game| format!("Case {}: {}\n", game.number, scores(game, " ")),
    |game| format!("The final scores are {}.\n", scores(game, ", ")),
    |game| format!("{} (total {})\n", scores(game, "\t"), game.replay.scores.iter().sum::<u16>()),
    |game| {
        each_seat(game, |seat, game| {
            format!("Player {} scored {} points\n", seat + 1, game.replay.scores[seat])
        })
    },
    |game| {
        each_seat(game, |seat, game| {
            format!(
                "{}: {}\n",
                ["Dealer", "Ann", "Bob", "Cy", "Dee"][seat],
                game.replay.scores[seat]
            )
        })
    },
    |game| each_seat(game, |seat, game| format!("{seat}: {}  ", game.replay.scores[seat])) + "\n",
    |game| {
        each_seat(game, |seat, game| format!("玩家{}：{}分\n", seat + 1, game.replay.scores[seat]))
    },
    |game| format!("\x1B[33m{}\x1B[0m\r\n", scores(game, "  ")),
];

const CLOSINGS: [Part; 5] = [
    |_| String::new(),
    |_| "\n".into(),
    |game| format!("trump was {}\n", game.replay.trump.unwrap()),
    |game| {
        format!(
            "tricks won: {}\n",
            each_seat(game, |seat, game| format!(
                "{} ",
                game.replay.tricks.iter().filter(|it| it.winner == Seat::new(seat)).count()
            ))
        )
    },
    |game| {
        each_seat(game, |seat, game| {
            format!(
                "player {seat} took {}\n",
                game.replay
                    .tricks
                    .iter()
                    .filter(|it| it.winner.index() == seat)
                    .flat_map(|it| it.scoring.clone())
                    .collect::<Vec<_>>()
                    .join(" ")
            )
        })
    },
];

const AROUND: [(&str, &str); 4] = [
    ("", ""),
    ("```\n", "```\n"),
    ("$ ./hearts < in.txt\n", "$ \n"),
    ("Enter the cards:\n", "Process exited after 0.02 seconds with return value 0\n"),
];

#[test]
fn no_correct_program_is_called_wrong() {
    let mut failures = Vec::new();
    for seed in 0..2500 {
        let pick = |purpose: u64, count: usize| (mix(seed * 8 + purpose) >> 33) as usize % count;
        let (decks, (before, after)) = ([1, 2, 3, 8][pick(0, 4)], AROUND[pick(1, AROUND.len())]);
        let choice = [
            pick(2, OPENINGS.len()),
            pick(3, PLAYS.len()),
            pick(4, ANSWERS.len()),
            pick(5, CLOSINGS.len()),
        ];
        let games: Vec<_> = (0..decks)
            .map(|index| {
                let options = deal_of(Variant::HEARTS, seed, index);
                Game {
                    number: index as usize + 1,
                    deck: options.text().unwrap(),
                    replay: options.scenario().unwrap().show(None).unwrap().replay,
                }
            })
            .collect();
        let print = |parts: &[Part]| {
            games
                .iter()
                .flat_map(|game| parts.iter().map(move |part| part(game)))
                .collect::<String>()
        };
        let [opening, play, answer, closing] =
            [OPENINGS[choice[0]], PLAYS[choice[1]], ANSWERS[choice[2]], CLOSINGS[choice[3]]];
        let mixed = format!("{before}{}{after}", print(&[opening, play, answer, closing]));
        for (output, played) in
            [(&mixed, None), (&print(&[answer]), Some(&*print(&[opening, play, closing])))]
        {
            let diagnosis = check(&random(seed, decks), output, played).diagnosis;
            let is_blamed = diagnosis.findings.iter().any(|finding| {
                finding.kind == FindingKind::Misplay
                    || finding.say.iter().any(|said| said.code == "print.short")
            });
            if diagnosis.verdict == Verdict::Wrong || diagnosis.tone == Tone::Wrong || is_blamed {
                failures.push(format!(
                    "seed {seed}, {decks} decks, parts {choice:?}: {} {:?}",
                    diagnosis.summary,
                    diagnosis
                        .findings
                        .iter()
                        .flat_map(|it| &it.say)
                        .map(|it| &it.code)
                        .take(3)
                        .collect::<Vec<_>>()
                ));
            }
        }
    }
    assert!(failures.is_empty(), "{} accused:\n{}", failures.len(), failures.join("\n"));
}
