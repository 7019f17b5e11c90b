use tricktable::view::Step;

use crate::student::solve;
use crate::{KNOWN, TRICKY, check};

#[test]
fn the_users_game_is_the_one_that_their_program_played() {
    for bug in KNOWN.concat() {
        let run = solve(&TRICKY, &[bug]);
        let comparison = check(&TRICKY, &run.output, None).comparison(0).unwrap();
        let (deck, right, yours) = (comparison.deck, comparison.right, comparison.yours.unwrap());
        let played: Vec<_> = run.played.split_whitespace().skip(deck * 50).take(50).collect();
        assert_eq!(yours.plays, played, "{bug}");
        assert_eq!(Some(&*yours.line), run.output.lines().nth(deck), "{bug}");
        assert_ne!(yours.line, right.line);

        let ids = |steps: &[Step]| steps.iter().map(|step| step.id.clone()).collect::<Vec<_>>();
        assert_eq!(ids(&right.steps), ids(&yours.steps));
        let at = right.steps.iter().position(|step| step.id == comparison.step).unwrap();
        for (right, yours) in right.steps[..at].iter().zip(&yours.steps) {
            let state =
                |step: &Step| (step.hands.clone(), step.middle.clone(), step.scores.clone());
            assert_eq!(state(right), state(yours), "{bug} at {}", right.id);
            assert!(right.say == yours.say || right.id == "start", "{bug} at {}", right.id);
        }
        assert!(yours.steps[at].say.iter().any(|said| said.code.starts_with("yours.")), "{bug}");
    }
}

#[test]
fn the_games_part_at_the_decision_that_is_wrong() {
    for (bug, code) in [
        ("trump-by-suit", "yours.trump"),
        ("lead-ignores-trump", "yours.play"),
        ("last-trump-wins/always", "yours.winner"),
        ("first-card-to-dealer", "yours.deal"),
        ("leader-not-reset/3", "yours.leader"),
        ("ace-scores-one", "yours.points"),
        ("scores-not-reset", "yours.carried"),
        ("dealer-printed-last", "yours.end"),
        ("winner: missing else", "yours.winner"),
        ("discard: >= for >", "yours.play"),
        ("score: T minus '0'", "yours.points"),
    ] {
        let output = solve(&TRICKY, &[bug]).output;
        let comparison = check(&TRICKY, &output, None).comparison(0).unwrap();
        let yours = comparison.yours.unwrap();
        assert_eq!(Some(&*yours.line), output.lines().nth(comparison.deck));
        let step = yours.steps.iter().find(|step| step.id == comparison.step).unwrap();
        assert!(step.say.iter().any(|said| said.code == code), "{bug}: {:?}", step.say);
    }
}
