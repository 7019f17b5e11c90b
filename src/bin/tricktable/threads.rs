//! Shares a study's deals among threads.

use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

use clap::{Args, value_parser};
use indicatif::ProgressBar;
use tricktable::Error;
use tricktable::study::{MAX_DEALS, Study};

/// Long enough to hide the cost of merging, short enough for a lively progress bar.
const TASK: Duration = Duration::from_millis(10);

/// Reads a number of deals.
pub fn deals() -> impl clap::builder::TypedValueParser<Value = u32> {
    value_parser!(u32).range(1..=i64::from(MAX_DEALS))
}

#[derive(Args)]
pub struct Threads {
    /// How many threads; the results do not depend on it [default: one for each core]
    #[arg(long, value_parser = value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
}

struct Shared<S> {
    total: S,
    /// The first deal that no thread has taken.
    next: u32,
    /// The earliest task that failed, by its first deal.
    failure: Option<(u32, Error)>,
}

impl Threads {
    /// The study, with its first `deals` played.
    pub fn run<S: Study + Clone + Send + Sync>(&self, study: &S, deals: u32) -> Result<S, Error> {
        const POISONED: &str = "another thread panicked";
        // It draws only on a terminal, and clears itself when dropped.
        let progress = ProgressBar::new(deals.into());
        let shared = Mutex::new(Shared { total: study.clone(), next: 0, failure: None });
        let work = || {
            let (mut own, mut size) = (study.clone(), 1);
            let mut state = shared.lock().expect(POISONED);
            while state.next < deals && state.failure.is_none() && !state.total.is_done() {
                let task = state.next..deals.min(state.next + size);
                state.next = task.end;
                drop(state);
                let start = Instant::now();
                let outcome = own.run(task.clone(), None);
                if start.elapsed() < TASK {
                    size = MAX_DEALS.min(2 * size);
                }
                progress.inc(task.len() as u64);
                state = shared.lock().expect(POISONED);
                state.total.merge(&own.take());
                let is_earliest = state.failure.as_ref().is_none_or(|(at, _)| task.start < *at);
                if let (Err(error), true) = (outcome, is_earliest) {
                    state.failure = Some((task.start, error));
                }
            }
        };
        let cores = || thread::available_parallelism().map_or(1, usize::from);
        thread::scope(|scope| {
            for _ in 1..self.threads.map_or_else(cores, usize::from) {
                scope.spawn(work);
            }
            work();
        });
        let Shared { total, failure, .. } = shared.into_inner().expect(POISONED);
        failure.map_or(Ok(total), |(_, error)| Err(error))
    }
}
