//! How host work is shared among the threads of the current rayon pool.

use std::cell::Cell;
use std::iter::Sum;

use rayon::prelude::*;

thread_local!(static MOST_THREADS: Cell<usize> = const { Cell::new(usize::MAX) });

/// Runs `work`, whose calls on host memory then use only this thread, and start no pool.
pub fn on_this_thread<R>(work: impl FnOnce() -> R) -> R {
    planning_for(1, work)
}

/// Runs the `work` of one of `workers`, which then plans for its share of the threads.
pub(crate) fn as_one_of<R>(workers: usize, work: impl FnOnce() -> R) -> R {
    if workers == 1 { work() } else { planning_for((available() / workers).max(1), work) }
}

fn planning_for<R>(threads: usize, work: impl FnOnce() -> R) -> R {
    let _restore = scopeguard::guard(MOST_THREADS.replace(threads), |before| MOST_THREADS.set(before));
    work()
}

/// Even to ask rayon starts its threads, so ask only if there is enough work to share.
pub(crate) fn available() -> usize {
    match MOST_THREADS.get() {
        1 => 1,
        most => most.min(rayon::current_num_threads()),
    }
}

/// Gives `work` each of `shares`.
pub(crate) fn for_each<Share: Send>(shares: Vec<Share>, work: impl Fn(Share) + Sync) {
    sum(shares, |share| {
        work(share);
        0
    });
}

/// The sum of what `work` returns for each of `shares`.
pub(crate) fn sum<Share: Send, Total: Sum + Send>(
    shares: Vec<Share>,
    work: impl Fn(Share) -> Total + Sync,
) -> Total {
    match shares.len() <= 1 || available() == 1 {
        true => shares.into_iter().map(work).sum(),
        false => shares.into_par_iter().map(&work).sum(),
    }
}
