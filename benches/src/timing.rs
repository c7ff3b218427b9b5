//! Times rivals in turns, so that a change of clock speed or load falls on all alike.

use std::time::{Duration, Instant};

use anyhow::Result;

/// Runs once and says how long that took.
pub type Contender<'a> = &'a mut dyn FnMut() -> Result<Duration>;

/// Each contender's median over `rounds`, after one round of warming up. Each round starts with the next one.
pub fn interleaved_medians(rounds: usize, contenders: &mut [Contender<'_>]) -> Result<Vec<Duration>> {
    let count = contenders.len();
    let mut samples = vec![Vec::new(); count];
    for round in 0..=rounds.max(1) {
        for index in (0..count).map(|turn| (turn + round) % count) {
            samples[index].push(contenders[index]()?);
        }
    }
    Ok(samples.iter_mut().map(|samples| median(&mut samples[1..])).collect())
}

/// The wall time of `action`.
pub fn timed(action: impl FnOnce() -> Result<()>) -> Result<Duration> {
    let start = Instant::now();
    action()?;
    Ok(start.elapsed())
}

/// The middle one, or the later of two.
pub fn median(samples: &mut [Duration]) -> Duration {
    *samples.select_nth_unstable(samples.len() / 2).1
}
