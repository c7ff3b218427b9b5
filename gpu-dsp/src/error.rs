use std::ops::Range;

use crate::band_hash::{Extent, MAX_SIDE};
use crate::device::Variant;
use crate::figure::Figure;
use crate::{Band, Butterworth, CmrKernel, MAX_CHANNELS, MAX_SOURCES, Shape};

/// The result of anything in this crate.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What was asked, and what was wrong with it.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its fields")]
pub enum Error {
    #[error(transparent)]
    Gpu(#[from] gpu_kernels::Error),
    #[error("{channels} channels are more than the limit of {MAX_CHANNELS}; are the axes swapped?")]
    TooManyChannels { channels: usize },
    #[error(
        "{groups} groups of up to {largest} channels are more than the limit of {MAX_CHANNELS} groups and {MAX_SOURCES} in all"
    )]
    TooManySources { groups: usize, largest: usize },
    #[error("there is no channel {channel}: there are {channels}, numbered from 0")]
    NoSuchChannel { channel: usize, channels: usize },
    #[error("channel {channel} is listed twice; it can count once in a reference, and have one subtracted")]
    RepeatedChannel { channel: usize },
    #[error("all {channels} channels are kept, which leaves none to take a reference from")]
    AllKept { channels: usize },
    #[error("the reference is for {expected} channels, but the data has {given}")]
    ChannelCount { expected: usize, given: usize },
    #[error("a stride of {stride} values is shorter than a row of {row}")]
    ShortStride { stride: usize, row: usize },
    #[error("the {buffer} has {len} values, which does not fit {shape}")]
    BufferLength { buffer: &'static str, len: usize, shape: Shape },
    #[error("the trace has {len} values, but needs {groups} groups x {samples} samples")]
    TraceLength { len: usize, groups: usize, samples: usize },
    #[error("the clip counter needs one value, not {len}")]
    CounterLength { len: usize },
    #[error(
        "the {kernel} kernel cannot fit {sources} of {channels} channels on this processor; name none, and one that fits is picked"
    )]
    KernelDoesNotFit { kernel: CmrKernel, sources: usize, channels: usize },
    #[error("the {kernel} kernel finds medians; name none for the average")]
    KernelForAverage { kernel: CmrKernel },
    #[error("the variant `{variant}` is not one of those for this reference, shape and GPU")]
    ForeignVariant { variant: Variant },
    #[error("this GPU's compute capability is {}.{}; the kernels need 5.2 or later", capability / 10, capability % 10)]
    OldGpu { capability: u32 },
    #[error("a filter of order {order} is not offered; choose from 1 to {}", Butterworth::MAX_ORDER)]
    FilterOrder { order: usize },
    #[error("a sample rate of {} Hz is not a positive number", Figure(*sample_rate))]
    SampleRate { sample_rate: f64 },
    #[error(
        "a {band} is not offered at {} samples a second; corners must rise from 0 to {} Hz in steps of {:.3} Hz or more",
        Figure(*sample_rate),
        Figure(sample_rate / 2.0),
        Figure(sample_rate / Butterworth::RESOLUTION)
    )]
    FilterCorners { band: Band, sample_rate: f64 },
    #[error("channel {channel} has a delay of {} samples; it must be from 0 to 1", Figure(*delay))]
    Delay { channel: usize, delay: f64 },
    #[error(
        "channel {channel} has a scale of {}; it must be finite, and over a billionth of the largest",
        Figure(*scale)
    )]
    Scale { channel: usize, scale: f64 },
    #[error("the chain has {channels} channels, but its {stage} stage has {given}")]
    StageChannels { stage: &'static str, given: usize, channels: usize },
    #[error("the chain is for {expected} channels, but the data has {given}")]
    ChainChannels { expected: usize, given: usize },
    #[error("a chain cannot work in place; give it an output of its own")]
    ChainInPlace,
    #[error("channel {channel} is to be copied, so the reference must leave it out")]
    CopiedAndReferenced { channel: usize },
    #[error("samples {range:?} are not a range within a recording of {recording_samples}")]
    OutsideRecording { range: Range<u64>, recording_samples: u64 },
    #[error("the excerpt's input is samples {input:?}, but the shape has {samples}")]
    ExcerptLength { input: Range<u64>, samples: usize },
    #[error("samples {output:?} are computed from {needed:?}, but the input is only {input:?}")]
    MissingMargins { input: Range<u64>, output: Range<u64>, needed: Range<u64> },
    #[error("a frame of {extent} pixels cannot be hashed; each side must be from 1 to {MAX_SIDE}")]
    FrameSize { extent: Extent },
    #[error("a pitch of {pitch} bytes must be a multiple of 4 that covers {width} pixels of 4 bytes")]
    FramePitch { pitch: usize, width: usize },
    #[error(
        "a frame of {extent} pixels with a pitch of {pitch} needs {needed} bytes, but the buffer has {bytes}"
    )]
    ShortFrame { bytes: usize, needed: usize, extent: Extent, pitch: usize },
    #[error("a tile needs at least one row and one column")]
    EmptyTile,
    #[error("there is nothing to read; launch a frame before each read")]
    NothingLaunched,
    #[error("there is no {what} `{given}`; choose from {choices}")]
    UnknownName { what: &'static str, given: String, choices: &'static str },
}

impl From<cuda_mem::Error> for Error {
    fn from(error: cuda_mem::Error) -> Self {
        Self::Gpu(error.into())
    }
}
