//! Records of ordinary Hearts and bridge: how they are read, refereed, written and linked to.

mod common;

use tricktable::Error;
use tricktable::format::read::{Entry, Hints, Reader, read_all};
use tricktable::format::write;
use tricktable::games::{Direction, HouseRules, Pass, Seat, Setup, Variant};
use tricktable::scenario::{Options, link};
use tricktable::view::StepKind;

const HEARTS: Variant = Variant::ORDINARY_HEARTS;
const HEADING: &str = "Game: ordinary-hearts\n";
const COMPASS: [&str; 4] = ["North", "East", "South", "West"];
/// North leads, and East holds no club once the pass is made.
const HANDS: &str = "\
North: AS KS QS JS 2C 3C 4C 2D 3D 4D 2H 3H 4H
East:  TS 9S 8S 5C 6C 7C 5D 6D 7D 8D 5H 6H 7H
South: 7S 6S 5S 8C 9C TC JC 9D TD JD 8H 9H TH
West:  4S 3S 2S QC KC AC QD KD AD JH QH KH AH
Pass: left AS KS QS 5C 6C 7C 8H 9H TH QD KD AD
";
const BOARD: &str = r#"[Board "15"][North "Zoë, Jr."][Dealer "S"][Vulnerable "NS"]
[Deal "N:KJ752.84.K63.Q95 T83.T652.972.A83 AQ6.A73.AQ4.J742 94.KQJ9.JT85.KT6"]
[Result "10"][Auction "S"] 1NT Pass 2H =1= Pass 4S AP
[Note "1:5+ \S"][Play "W"]
HK H4 H2 HA
S4 S2 S3 SA
"#;

/// A game of a seed, played at random to its end.
fn played(seed: u64) -> Setup {
    let mut setup = Setup::dealt(&*HEARTS, common::shuffled(HEARTS, seed, 0));
    setup.pass.direction =
        [Direction::Left, Direction::Across, Direction::Right, Direction::None][seed as usize % 4];
    let options = common::options(&[("strategies", "random,random,random,random")]);
    let scenario = options.scenario_of(HEARTS.boxed(), setup).unwrap();
    let plays = scenario.play(None).unwrap().0.plays().map(|play| play.card).collect();
    Setup { plays, ..scenario.setup }
}

fn entries(text: &str) -> Vec<Entry> {
    read_all(text, Hints::default()).0
}

fn read(text: &str) -> Setup {
    let [entry] = entries(text).try_into().unwrap_or_else(|all| panic!("{text}\n{all:?}"));
    entry.unwrap_or_else(|error| panic!("{text}\n{error}")).setup()
}

fn fault(text: &str) -> Error {
    let [entry] = entries(text).try_into().unwrap_or_else(|all| panic!("{text}\n{all:?}"));
    *entry.err().unwrap_or_else(|| panic!("{text}"))
}

/// A line for each card, with `NAME` and `CARD` filled in.
fn log(setup: &Setup, names: [&str; 4], form: &str) -> String {
    let line = |&card| {
        form.replace("NAME", names[setup.hands.holder(card).index()])
            .replace("CARD", HEARTS.pack().name(card))
    };
    setup.plays.iter().map(line).collect()
}

fn rows(names: [&str; 4], cards: impl Fn(Seat) -> String) -> String {
    Seat::all(4).map(|seat| format!("{}{}\n", names[seat.index()], cards(seat))).collect()
}

#[test]
fn every_way_to_write_a_game_gives_its_hands_and_its_play() {
    for seed in 0..24 {
        let game = played(seed);
        let (dealt, list) = (game.dealt_hands(), |cards| HEARTS.pack().sorted(cards).join(" "));
        let names = ["Ann", "Bob", "Cy", "Di"];
        let hands = rows(names, |seat| format!(": {}", list(dealt.of(seat))));
        let gifts = rows(names, |seat| {
            let to = names[game.pass.direction.receiver(seat).index()];
            format!(" passes {} to {to}", list(dealt.of(seat) & game.pass.cards))
        });
        let gifts = if game.pass == Pass::default() { "" } else { &gifts };
        let after = rows(names, |seat| format!(": {}", list(game.hands.of(seat))));
        let named = log(&game, names, "NAME plays CARD\n");
        for (text, has_pass) in [
            (write::text(HEARTS, &game, HouseRules::default()), true),
            (format!("{HEADING}{hands}{gifts}{named}"), true),
            (format!("{HEADING}{hands}\n{after}\n{named}"), true),
            (format!("{HEADING}{}", log(&game, COMPASS, "INFO:root:NAME played CARD\n")), false),
            (format!("{HEADING}{}", log(&game, ["P1", "P2", "P3", "P4"], "NAME: CARD\n")), false),
            (
                format!(
                    "游戏：红心大战\n{}",
                    log(&game, ["北家", "东家", "南家", "西家"], "NAME出 CARD\n")
                ),
                false,
            ),
        ] {
            let setup = read(&text);
            assert_eq!((setup.hands, &setup.plays), (game.hands, &game.plays), "{text}");
            assert_eq!(setup.pass, if has_pass { game.pass } else { Pass::default() }, "{text}");
        }
    }
}

#[test]
fn only_a_bare_deck_passes_unasked() {
    let deck = common::shuffled(HEARTS, 1, 0);
    let direction = |text: String| read(&format!("{HEADING}{text}")).pass.direction;
    assert_eq!(direction(deck.to_string()), Direction::Left);
    assert_eq!(direction(format!("Pass: 对家\n{deck}")), Direction::Across);
    assert_eq!(direction(HANDS.lines().take(4).collect::<Vec<_>>().join("\n")), Direction::None);
    let mut many = write::heading(HEARTS);
    write::deals(HEARTS, 1, 0..40, &mut many);
    let games = entries(&many).into_iter().map(|entry| entry.unwrap().game);
    assert_eq!(games.collect::<Vec<_>>(), [HEARTS; 40]);
}

#[test]
fn a_pass_or_a_lead_that_cannot_be_is_an_error() {
    for (good, bad, code) in [
        ("QS 5C", "5C", "pass-count"),
        ("left", "", "pass-direction"),
        ("left", "sideways", "bad-field"),
        (
            "left AS KS QS 5C 6C 7C 8H 9H TH QD KD AD",
            "left\nTrick 1: 2C 5C 8C QC",
            "pass-without-cards",
        ),
        ("Pass", "Lead: West\nPass", "lead-by-cards"),
    ] {
        assert_eq!(fault(&format!("{HEADING}{}", HANDS.replace(good, bad))).code(), code, "{bad}");
    }
    assert_eq!(fault(&format!("Pass: left\n{}", common::SAMPLE)).code(), "game-has-no-pass");
    assert_eq!(read(&format!("Pass: 12 of 12\n\n{}", common::SAMPLE)).pass, Pass::default());
}

#[test]
fn an_illegal_card_comes_with_its_rule_its_excuse_and_its_table() {
    let out_of_turn = log(&played(3), COMPASS, "NAME plays CARD\n");
    let mut lines: Vec<_> = out_of_turn.lines().collect();
    lines.swap(9, 10);
    for (text, line, rule, excuse, played) in [
        (format!("{HEADING}{HANDS}Trick 1: 3C"), 7, "refuse.opening", None, 0),
        (
            format!("{HEADING}{HANDS}Trick 1: 2C QS"),
            7,
            "refuse.first-trick",
            Some("first-trick:any"),
            1,
        ),
        (
            format!("{HEADING}{HANDS}Trick 1: 2C AS 5C AC\nTrick 2: AH"),
            8,
            "refuse.unbroken",
            None,
            4,
        ),
        (
            format!(
                "{HEADING}Rules: breaks:hearts,first-trick:any\n{HANDS}Trick 1: 2C QS 5C AC\nTrick 2: AH"
            ),
            9,
            "refuse.unbroken",
            Some("breaks:points"),
            4,
        ),
        (format!("{HEADING}{}", lines.join("\n")), 11, "refuse.turn", None, 9),
        (format!("{}Trick 1: QD 2S", common::POSITION), 7, "refuse.not-held", None, 1),
        (
            format!("{}Trick 1: QD AD JH", common::POSITION),
            7,
            "refuse.ruff",
            Some("follow:suit"),
            2,
        ),
        (BOARD.replace("S2", "D3"), 6, "refuse.follow", None, 6),
    ] {
        let error = fault(&text);
        assert_eq!((error.code(), error.span.unwrap().line), ("illegal-card", line), "{text}");
        let step = error.illegal.unwrap().show().steps.pop().unwrap();
        assert_eq!(
            (step.kind, &*step.say[1].code, step.played),
            (StepKind::Misplay, rule, played),
            "{text}"
        );
        assert_eq!(
            step.say.get(2).map(|it| it.args[0].1.clone()),
            excuse.map(Into::into),
            "{text}"
        );
        assert_eq!(step.say.get(2), error.say.get(1));
    }
}

#[test]
fn four_hands_with_no_game_named_are_a_question() {
    let hands = HANDS.lines().take(4).collect::<Vec<_>>().join("\n");
    for text in [
        hands,
        format!("{HANDS}Trick 1: 2C AS 5C AC"),
        log(&played(1), COMPASS, "NAME plays CARD\n"),
    ] {
        let error = fault(&text);
        let offers: Vec<_> = error.offers.iter().map(|offer| &*offer.value).collect();
        assert_eq!(
            (error.code(), &offers[..3]),
            ("which-game", &["ordinary-hearts", "bridge", "whist"][..])
        );
    }
}

#[test]
fn boards_are_read_in_chunks_of_any_size_among_prose_and_notes() {
    let text = format!(
        "\u{FEFF}West leads the KH.\r\nShow: step=call.3\r\n{}Note 1.1 [9C]: Look.\r\n\r\nSo 4S makes.\r\n{}\r\nNote claim: Done.",
        BOARD.replace('\n', "\r\n"),
        BOARD.replace('\n', "\r").replace('"', "”").replace("S2", "S1"),
    );
    let text = text.repeat(400).replace("Done.\u{FEFF}", "Done.\n");
    let whole = entries(&text);
    let first = whole[0].as_ref().unwrap();
    assert_eq!(
        (whole.len(), &first.setup(), &*first.staging().notes[0].text),
        (800, &read(BOARD), "Look.")
    );
    assert_eq!(
        (&*first.staging().attributes[0].1, whole[1].as_ref().unwrap_err().span.unwrap().line),
        ("call.3", 17)
    );
    for size in [1, 7, 5000] {
        let (mut reader, mut chunked) = (Reader::new(Hints::default()), Vec::new());
        text.as_bytes()
            .chunks(size)
            .for_each(|chunk| reader.push(chunk, &mut |it| chunked.push(it)));
        reader.finish(&mut |it| chunked.push(it));
        assert!(chunked == whole, "{size}");
    }
}

#[test]
fn cards_outside_every_board_are_not_passed_over() {
    let all = entries(&format!("{BOARD}\n{}", common::SAMPLE));
    assert_eq!((all.len(), all[1].as_ref().unwrap_err().code()), (2, "board.stray-cards"));
}

#[test]
fn a_link_to_either_game_is_format_3_and_opens_the_same_steps() {
    let steps = |attributes: &[link::Attribute]| {
        let mut options = Options::default();
        attributes.iter().for_each(|(name, value)| options.set(name, value).unwrap());
        let show = options.scenario().unwrap().show(None).unwrap();
        format!("{:?} {:?} {:?}", show.replay, show.board, show.steps)
    };
    let position = "N: AS 2H\nE: KS 3H\nS: QS 4C\nW: JS 5C\nLead: East\n";
    let (whole, begun) = (
        write::text(HEARTS, &played(2), HouseRules::default()),
        format!("{HEADING}{HANDS}Trick 1: 2C AS"),
    );
    let texts = [
        format!("{HEADING}{position}"),
        format!("Game: bridge\nTrump: C\n{position}Trick 1: KS"),
        whole,
        begun,
        BOARD.into(),
        BOARD.lines().nth(1).unwrap().into(),
    ];
    let mut games: Vec<Vec<(&str, &str)>> =
        texts.iter().map(|text| vec![("deal", &**text)]).collect();
    games.extend([
        vec![("game", "ordinary-hearts"), ("seed", "4"), ("rules", "breaks:hearts")],
        vec![("deal", BOARD), ("plays", "JD,3D")],
    ]);
    let unpassed =
        format!("{HEADING}{}", HANDS.replace(" AS KS QS 5C 6C 7C 8H 9H TH QD KD AD", ""));
    games.push(vec![("deal", &unpassed), ("seat", "0"), ("passes", "AS,2C,2H")]);
    for game in games {
        let attributes: Vec<_> =
            game.iter().map(|&(name, value)| (name.into(), value.into())).collect();
        let fragment = link::write(&attributes).unwrap();
        assert!(fragment.starts_with("v=3&"), "{fragment}");
        assert_eq!(
            steps(&link::read(&fragment).unwrap_or_else(|_| panic!("{fragment}"))),
            steps(&attributes),
            "{fragment}"
        );
        assert!((1..fragment.len()).all(|end| link::read(&fragment[..end]).is_err()), "{fragment}");
    }
}

#[test]
fn a_swap_keeps_the_pass_and_the_auction() {
    let swapped = |text: &str, one, other| {
        read(&common::options(&[("deal", text)]).swapped(one, other).unwrap())
    };
    let hearts = swapped(&format!("{HEADING}{HANDS}"), "2C", "5C");
    assert_eq!((hearts.pass.cards.len(), hearts.leader), (12, Seat::new(2)));
    let (bridge, board) = (swapped(BOARD, "AS", "9S"), read(BOARD).board.unwrap());
    assert_eq!((bridge.leader, bridge.board.unwrap().auction), (Seat::new(3), board.auction));
}
