//! Times a call beside its limit, whether it takes nanoseconds or seconds.

use std::time::Duration;

use anyhow::Result;
use benches::{interleaved_medians, timed};

/// Short calls are repeated for about this long, so that the clock and the wait do not count.
const LEAST_BATCH: Duration = Duration::from_micros(500);
const MOST_CALLS: f64 = 200.0;
const ROUNDS: usize = 3;

/// The time of one call of `ours` and of `limit`. `finish` waits for what they have queued.
pub fn beside(
    mut ours: impl FnMut() -> Result<()>,
    mut limit: impl FnMut() -> Result<()>,
    finish: impl Fn() -> Result<()>,
) -> Result<[Duration; 2]> {
    let batch = |calls: u32, call: &mut dyn FnMut() -> Result<()>| {
        Ok(timed(|| (0..calls).try_for_each(|_| call()).and_then(|()| finish()))? / calls)
    };
    // A first call may load and tune, so the limit tells how short the calls are.
    let estimate = interleaved_medians(1, &mut [&mut || batch(1, &mut limit)])?[0];
    let calls = LEAST_BATCH.div_duration_f64(estimate).clamp(1.0, MOST_CALLS) as u32;
    let times = interleaved_medians(
        ROUNDS,
        &mut [&mut || batch(calls, &mut ours), &mut || batch(calls, &mut limit)],
    )?;
    Ok([times[0], times[1]])
}
