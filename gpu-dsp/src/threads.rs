//! How host work is shared among the threads of the current rayon pool.

use std::cell::Cell;
use std::iter::Sum;

use rayon::prelude::*;

thread_local!(static IS_ALONE: Cell<bool> = const { Cell::new(false) });

/// Runs `work`, whose calls on host memory then use only this thread, and start no pool.
pub fn on_this_thread<R>(work: impl FnOnce() -> R) -> R {
    let _restore = scopeguard::guard(IS_ALONE.replace(true), |before| IS_ALONE.set(before));
    work()
}

/// Runs the `work` of one of `workers`. It may call on other threads only if there are enough to help each worker.
pub(crate) fn as_one_of<R>(workers: usize, work: impl FnOnce() -> R) -> R {
    if workers == 1 || 2 * workers <= available() { work() } else { on_this_thread(work) }
}

/// Even to ask rayon starts its threads, so ask only if there is enough work to share.
pub(crate) fn available() -> usize {
    if IS_ALONE.get() { 1 } else { rayon::current_num_threads() }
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
