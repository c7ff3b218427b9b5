//! What the benchmarks share.

mod adder;
mod frames;
mod probe;
mod recordings;
mod timing;

pub use adder::Adder;
use cuda_mem::{Context, Stream};
pub use frames::{FramePool, Screen};
pub use probe::{PROBE_CHANNELS, PROBE_RATE, probe_chain, probe_shape};
pub use recordings::{Contents, FromCounts};
pub use timing::{Contender, interleaved_medians, median, timed};

/// A copy or a read by several threads gives each at least this much, or fewer would be faster.
pub const LEAST_SHARE_BYTES: usize = 256 << 10;

/// A stream on the first GPU. Where there is none, it says that `benchmarks` are skipped.
pub fn stream_or_skip(benchmarks: &str) -> Option<Stream> {
    let stream = Context::new(0).and_then(|context| Stream::new(&context));
    stream.inspect_err(|why| eprintln!("skipped {benchmarks}: {why}")).ok()
}
