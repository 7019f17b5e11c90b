//! The correct game beside the user's, with captions that are true of each.

use serde::Serialize;
use tsify::Tsify;

use super::example::Example;
use crate::cards::{Card, CardSet};
use crate::games::{Seat, Setup, Trick, Variant};
use crate::play::{Highest, Players, Replay, Table};
use crate::study::mistakes::{Program, Totals};
use crate::view::{Moment, Narrator, Show};
use crate::{Arg, Message};

/// One deck, played twice.
#[derive(Clone, Debug, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct SideBySide {
    /// The index of the deck.
    pub deck: usize,
    /// That, in words.
    pub place: Message,
    /// The id of the first step that differs.
    pub step: String,
    /// How the user's game is known.
    pub source: Message,
    /// The correct game.
    pub right: Show,
    /// The user's, as far as it is known. Its steps have the same ids.
    pub yours: Option<Show>,
}

impl SideBySide {
    pub(super) fn new(example: &Example) -> Self {
        let (game, setup) = (example.game, &example.setup);
        let right = right(game, setup);
        let yours = example.program.map(|program| yours(game, setup, &program, example.stops));
        let moment = yours.as_ref().map_or(example.moment, |&(_, parting)| parting);
        let (step, source) = (
            right.steps[step_index(&right, moment)].id.clone(),
            Message::of("source.", example.source),
        );
        let place = Message::of("check.see.", if setup.plays.is_empty() { "deck" } else { "game" })
            .with("deck", example.deck + 1);
        Self { deck: example.deck, place, step, source, right, yours: yours.map(|(show, _)| show) }
    }
}

/// The correct game.
pub(super) fn right(game: Variant, setup: &Setup) -> Show {
    let (replay, _) = Program::correct(game).replay(setup);
    Show::new(&Narrator { game: &*game, setup }, &replay, None, &mut |_, usual| usual)
}

/// The index of a moment's step, or of the first.
pub(super) fn step_index(show: &Show, moment: Moment) -> usize {
    let id = moment.id();
    show.steps.iter().position(|step| step.id == id).unwrap_or(0)
}

/// The game as `program` plays it, and the first moment at which it breaks a rule. It may be shown
/// only as far as that.
fn yours(game: Variant, right: &Setup, program: &Program, stops: bool) -> (Show, Moment) {
    let (setup, (replay, printed)) = (program.setup(right), program.replay(right));
    let narrator = Narrator { game: &*game, setup: &setup };
    let expected = Program::correct(game).answer(right);
    let critic = Critic { narrator, replay: &replay, right, totals: [printed, expected] };
    let mut parting = None;
    let mut commentary = |moment, usual: Vec<Message>| match critic.say(moment, &usual) {
        Some(say) => {
            parting.get_or_insert(moment);
            say
        }
        None if moment == Moment::Start && setup.hands != right.hands => {
            vec![Message::new("yours.start")]
        }
        None => usual,
    };
    let show = Show::new(&narrator, &replay, None, &mut commentary);
    let parting = parting.unwrap_or(Moment::End);
    let count = if stops { step_index(&show, parting) + 1 } else { show.steps.len() };
    let width = game.score_width();
    let line = printed.0[..game.seats()].iter().map(|score| format!("{score:width$}")).collect();
    (Show { line, steps: show.steps[..count].to_vec(), ..show }, parting)
}

/// Speaks of the user's game wherever the narrator would pass a mistake off as the rule.
struct Critic<'a> {
    narrator: Narrator<'a>,
    replay: &'a Replay,
    right: &'a Setup,
    /// What the program prints, and what it should.
    totals: [Totals; 2],
}

impl Critic<'_> {
    /// The caption for a moment that breaks a rule, given the `usual` one.
    fn say(&self, moment: Moment, usual: &[Message]) -> Option<Vec<Message>> {
        let (setup, right) = (self.narrator.setup, self.right);
        let suit = |setup: &Setup| Message::of("suit.", setup.trump.name());
        Some(match moment {
            Moment::Start if self.replay.opening != Default::default() => {
                vec![Message::new("yours.carried")]
            }
            Moment::Deal(0) if setup.hands != right.hands => {
                [usual, &[Message::new("yours.deal")]].concat()
            }
            Moment::Trump if setup.trump != right.trump => {
                vec![
                    Message::new("yours.trump")
                        .with("trump", suit(setup))
                        .with("right", suit(right)),
                ]
            }
            Moment::Play(trick, turn) => self.play(trick, turn, usual)?,
            Moment::Taken(trick) => self.taken(trick, usual)?,
            Moment::End => {
                let seats = self.narrator.game.seats();
                let [line, right] = self
                    .totals
                    .map(|totals| Arg::list(totals.0[..seats].iter().map(i64::to_string)));
                vec![Message::new("yours.end").with("line", line).with("right", right)]
            }
            _ => return None,
        })
    }

    /// The user's game after some cards of a trick, at a table that has the correct rules.
    fn table(&self, trick: usize, cards: usize) -> Table<'_> {
        let (mut table, tricks) =
            (Table::of(self.narrator.game, self.narrator.setup), &self.replay.tricks);
        table.gathered =
            tricks[..trick].iter().flat_map(|trick| &trick.plays).map(|play| play.card).collect();
        table.trick = Trick::new(tricks[trick].plays[0].seat);
        tricks[trick].plays[..cards].iter().for_each(|play| table.trick.push(play.card));
        table
    }

    fn play(&self, trick: usize, turn: usize, usual: &[Message]) -> Option<Vec<Message>> {
        let (game, tricks) = (self.narrator.game, &self.replay.tricks);
        let (play, right) = (tricks[trick].plays[turn], Highest.card(&self.table(trick, turn)));
        let due = trick
            .checked_sub(1)
            .map_or(self.right.leader, |last| game.leader(Some(tricks[last].taken.winner)));
        let leader = (turn == 0 && play.seat != due).then(|| {
            let seats = [play.seat, due].map(|seat| self.narrator.seat(seat));
            Message::new("yours.leader")
                .with("seat", seats[0].clone())
                .with("right", seats[1].clone())
        });
        let is_wrong = !game.is_played_at_random() && play.card != right;
        let card = if is_wrong {
            self.instead("play", play.seat, play.card, right)
        } else {
            usual[0].clone()
        };
        (is_wrong || leader.is_some()).then(|| leader.into_iter().chain([card]).collect())
    }

    fn taken(&self, index: usize, usual: &[Message]) -> Option<Vec<Message>> {
        let (game, trick) = (self.narrator.game, &self.replay.tricks[index]);
        let mut table = self.table(index, game.seats());
        let scoring: CardSet =
            table.trick.set().iter().filter(|&card| game.points(card) > 0).collect();
        let (taken, right, mut say) = (trick.taken, table.gather(), usual.to_vec());
        if taken.card != right.card {
            say[0] = self.instead("winner", taken.winner, taken.card, right.card);
        }
        if taken.points != right.points || trick.scoring != scoring {
            say[1] = Message::new("yours.points")
                .with("points", taken.points)
                .with("right", right.points);
        }
        (say != usual).then_some(say)
    }

    fn instead(&self, what: &str, seat: Seat, card: Card, right: Card) -> Message {
        self.narrator.about("yours.", what, seat, card).with("right", self.narrator.card(right))
    }
}
