//! The tricky input and the check under a teacher's rules.

use tricktable::format::read::Hints;
use tricktable::format::write;
use tricktable::games::{Setup, Variant};
use tricktable::study::check::{Check, Diagnosis, Texts, Verdict};
use tricktable::study::mistakes::{Mistake, Program, tricky_decks};

use crate::common::{POSITION, hearts_under, judge, rule_sets};
use crate::{check, codes};

fn under(game: Variant, input: &str, output: &str) -> Diagnosis {
    let hints = Hints { rules: Some(game.rules()), ..Hints::default() };
    let check = Check::new(Texts { input, output, played: "" }, hints).unwrap();
    check.comparisons();
    check.diagnosis
}

#[test]
fn every_known_mistake_is_named_under_house_rules() {
    // Every seventh set has each value of each rule, in many combinations.
    for game in rule_sets().into_iter().step_by(7) {
        let decks = tricky_decks(game, 0).unwrap();
        let input = write::decks(&decks);
        let right = under(game, &input, &judge(game, &decks));
        assert_eq!((right.verdict, right.untested), (Verdict::Match, vec![]), "{game:?}");
        for mistake in Mistake::all(game) {
            let mut program = Program::correct(game).with(mistake);
            let mut output = String::new();
            for &deck in &decks {
                let scores = program.run(&Setup::dealt(&*game, deck)).0;
                output.extend(scores[..game.seats()].iter().map(|score| format!("{score:3}")));
                output += "\n";
            }
            let causes = under(game, &input, &output).causes;
            assert!(causes.contains(&vec![mistake.id()]), "{game:?} {mistake:?} {causes:?}");
        }
    }
}

#[test]
fn a_house_rule_that_is_left_out_is_suspected() {
    let game = hearts_under("players:4,points:spades");
    let decks = tricky_decks(game, 0).unwrap();
    let output = judge(hearts_under("players:4"), &decks);
    assert_eq!(under(game, &write::decks(&decks), &output).suspects, ["rules"]);
}

#[test]
fn house_rules_keep_the_judges_layout() {
    let game = hearts_under("players:3");
    let decks = tricky_decks(game, 0).unwrap();
    let diagnosis = under(game, &write::decks(&decks), &judge(game, &decks).replace('\n', " \n"));
    assert_eq!(codes(&diagnosis, "layout"), ["layout.trailing"]);
}

#[test]
fn a_position_may_have_a_print() {
    let diagnosis = check(POSITION, "QD AD 4C 9C KS\n  1  2  3  4  5", None).diagnosis;
    assert_eq!(diagnosis.verdict, Verdict::Wrong);
}
