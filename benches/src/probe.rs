//! What is done to a Neuropixels 1.0 recording by default.

use gpu_dsp::{Band, Butterworth, Chain, Reference, Shape, Stages};

/// The samples in a second.
pub const PROBE_RATE: usize = 30_000;
/// The last is sync.
pub const PROBE_CHANNELS: usize = 385;

/// `seconds` of a probe, as they lie in its file.
pub fn probe_shape(seconds: usize) -> Shape {
    Shape::sample_major(PROBE_CHANNELS, seconds * PROBE_RATE)
}

/// A high-pass at 300 Hz, the ADCs' delays and the median of all but sync.
pub fn probe_chain() -> gpu_dsp::Result<Chain> {
    let stages = Stages {
        filter: Some(Butterworth::new(Band::default(), Butterworth::DEFAULT_ORDER, PROBE_RATE as f64)?),
        delays: Some((0..PROBE_CHANNELS).map(|channel| (channel / 2 % 12) as f64 / 13.0).collect()),
        scales: None,
        reference: Some(Reference::keeping(PROBE_CHANNELS, &[PROBE_CHANNELS - 1])?),
        copied: vec![PROBE_CHANNELS - 1],
    };
    Chain::new(PROBE_CHANNELS, stages)
}
