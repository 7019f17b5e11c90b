//! The results at the end of a print. They are not checked here, but they show that there was a play.

use super::Source;
use crate::format::read::text::Role;
use crate::format::read::{fault, names, record};
use crate::games::{Seat, Setup};
use crate::play::Table;
use crate::{Error, Message};

/// A line under the cards that names one player.
struct Report {
    line: usize,
    seat: Seat,
    /// Its numbers that are too large to count tricks.
    scores: Vec<u16>,
}

impl Source<'_> {
    /// Asks about a print whose last lines tell of a play that was not read.
    pub(super) fn check_results(&self, setup: &Setup) -> Result<(), Error> {
        let (game, reports) = (self.context.game, self.reports(setup));
        let has_totals = reports.iter().filter(|report| !report.scores.is_empty()).count() > 1;
        if setup.plays.is_empty() && (has_totals || reports.len() >= game.hand_size()) {
            let readings = [("at-random", self.plain_reading()), ("play", "play")];
            let span = self.context.text.span(reports[0].line);
            return Err(fault::question(span, Message::new("no-play"), &readings));
        }
        // A line for each player may be their hand. Totals that all differ from that play suggest so.
        let mut table = Table::of(&*game, setup);
        setup.plays.iter().for_each(|&card| _ = table.play(card));
        let agrees =
            reports.iter().any(|report| report.scores.contains(&table.scores.of(report.seat)));
        match &self.record.play_by_player {
            Some(rows) if has_totals && !agrees && !self.is_dealt() => {
                Err(record::hands_or_play(rows.rows[0].cards[0]))
            }
            _ => Ok(()),
        }
    }

    fn reports(&self, setup: &Setup) -> Vec<Report> {
        let (text, players) = (self.context.text, self.context.players());
        let names = if setup.names.is_empty() { &players } else { &setup.names };
        let report = |line: usize| {
            let words = &text.lines[line].text;
            let [(_, seat)] = names::find(words, names)[..] else { return None };
            let numbers =
                words.split(|it: char| !it.is_ascii_digit()).filter_map(|it| it.parse().ok());
            let scores =
                numbers.filter(|&it| usize::from(it) > self.context.game.hand_size()).collect();
            (text.roles[line] != Role::Field).then_some(Report {
                line,
                seat: Seat::new(seat),
                scores,
            })
        };
        (self.block.lines.end..self.lines.end).filter_map(report).collect()
    }
}
