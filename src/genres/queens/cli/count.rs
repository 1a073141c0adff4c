//! `queens count`: threads take a plan's jobs in order, and a ledger adds up what they finish.

use std::{
    collections::BTreeMap,
    num::NonZero,
    path::PathBuf,
    sync::{
        Mutex,
        atomic::{AtomicU64, Ordering},
    },
    time::{Duration, Instant},
};

use clap::Args;
use serde_json::json;

use super::{
    answer::no_solution,
    checkpoint::{Checkpoint, Tally},
};
use crate::{
    Error,
    cli::{
        outcome::{Outcome, Status},
        output::{self, Output},
    },
    queens::{
        Board,
        count::{Kernel, Plan, Shard},
    },
};

const SAVE_INTERVAL: Duration = Duration::from_millis(500);
/// More than any machine has cores, and few enough for any to start.
const THREAD_LIMIT: i64 = 1024;

#[derive(Args)]
pub(crate) struct Options {
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "T", value_parser = clap::value_parser!(u16).range(1..=THREAD_LIMIT))]
    threads: Option<u16>,
    /// Count only part K of M, where K runs from 1 to M. The M parts add up to the total
    #[arg(long, value_name = "K/M", default_value_t = Shard::WHOLE)]
    shard: Shard,
    /// Save progress to this file, and go on from it if it exists
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
}

pub(super) fn run(board: &Board, options: &Options, output: &mut Output) -> Outcome {
    let plan = Plan::new(board, options.shard)?;
    let path = options.checkpoint.as_deref();
    let checkpoint = path.map(|path| Checkpoint::new(path, board, options.shard, plan.jobs()));
    let cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
    let count = count(&plan, options.threads.map_or_else(cores, usize::from), checkpoint)?;
    output.result(&json!({ "count": count.to_string() }), count)?;
    // Zero is an answer like any other, and a shard may well hold no solution.
    if count == 0 && options.shard == Shard::WHOLE {
        no_solution(board, output)?;
    }
    Ok(Status::Done)
}

fn count(plan: &Plan, threads: usize, checkpoint: Option<Checkpoint>) -> Result<u128, Error> {
    let tally = checkpoint.as_ref().map_or(Ok(Tally::default()), Checkpoint::load)?;
    let mut ledger = Ledger { tally, early: BTreeMap::new(), checkpoint, saved: Instant::now() };
    // A file that cannot be written should stop the count now, not hours later.
    ledger.save()?;
    let ledger = Mutex::new(ledger);
    let next = AtomicU64::new(tally.done);
    let bar = output::progress_bar(Some(plan.jobs())).with_position(tally.done);
    bar.reset_eta();

    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
    let pool = pool.map_err(|error| message!("queens.no-threads", cause = error.to_string()))?;
    let outcomes = pool.broadcast(|_| {
        let mut kernel = Kernel::new();
        while let job = next.fetch_add(1, Ordering::Relaxed)
            && job < plan.jobs()
        {
            let count = kernel.count(&plan.job(job));
            let entered = ledger.lock().expect("no thread panics").enter(job, count);
            entered.inspect_err(|_| next.store(plan.jobs(), Ordering::Relaxed))?;
            bar.inc(1);
        }
        Ok(())
    });
    outcomes.into_iter().collect::<Result<(), Error>>()?;
    let mut ledger = ledger.into_inner().expect("no thread panics");
    ledger.save()?;
    Ok(ledger.tally.count)
}

/// The tally covers an unbroken run of jobs from the first, so that two numbers describe it.
struct Ledger<'a> {
    tally: Tally,
    /// The counts of jobs that finished ahead of an earlier one.
    early: BTreeMap<u64, u128>,
    checkpoint: Option<Checkpoint<'a>>,
    saved: Instant,
}

impl Ledger<'_> {
    fn enter(&mut self, job: u64, count: u128) -> Result<(), Error> {
        self.early.insert(job, count);
        while let Some(count) = self.early.remove(&self.tally.done) {
            self.tally.done += 1;
            self.tally.count += count;
        }
        if self.saved.elapsed() >= SAVE_INTERVAL { self.save() } else { Ok(()) }
    }

    fn save(&mut self) -> Result<(), Error> {
        self.checkpoint.iter().try_for_each(|checkpoint| checkpoint.save(self.tally))?;
        self.saved = Instant::now();
        Ok(())
    }
}
