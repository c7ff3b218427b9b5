//! How a recording is cut into blocks of time, and how many of them may be in memory at once.

use std::ops::Range;

use ephys_io::Description;

use super::operation::Operation;
use super::pipeline::Job;
use crate::{Layout, Processor, SampleType, Shape};

/// Stays in a core's cache from the read, through the median, to the write.
const CPU_BLOCK_BYTES: usize = 1 << 19;
/// Enough to hide the cost of starting two copies and a kernel.
const GPU_BLOCK_BYTES: usize = 4 << 20;
/// A channel-major block takes a read and a write for each channel, which must be worth their system calls.
const CHANNEL_RUN_BYTES: usize = 32 << 10;
const MAX_BLOCK_BYTES: usize = 16 << 20;
/// For all blocks together. It leaves room under 512 MiB for scratch memory and a GPU's driver.
const MEMORY_BUDGET_BYTES: usize = 128 << 20;
/// A block's samples are an odd multiple of this, so that its channels start on cache lines, but not all in
/// the same cache set.
const SAMPLE_MULTIPLE: usize = 64;

/// The blocks of one recording.
#[derive(Clone, Copy, Debug)]
pub(super) struct Blocks {
    /// The samples in every block but the last.
    length: u64,
    /// The values that are read for the largest.
    capacity: usize,
    /// The memory that a worker needs.
    bytes: usize,
    samples: u64,
}

impl Blocks {
    pub fn new(job: &Job<'_>, processor: &Processor, sample: SampleType) -> Self {
        let description = job.input.description();
        let ideal_bytes = match (processor, job.operation) {
            (Processor::Cpu(_), _) => CPU_BLOCK_BYTES,
            (Processor::Gpu(_), Operation::Reference(_)) => GPU_BLOCK_BYTES,
            (Processor::Gpu(_), Operation::Chain(_)) => MAX_BLOCK_BYTES,
        };
        let bytes = match description.layout {
            ephys_io::Layout::SampleMajor => ideal_bytes,
            ephys_io::Layout::ChannelMajor => {
                (description.channels * CHANNEL_RUN_BYTES).clamp(ideal_bytes, MAX_BLOCK_BYTES)
            }
        };
        let sample_bytes = description.sample_bytes().max(1);
        let ideal_length = bytes / sample_bytes;
        let (length, margin, scratch_bytes) = match job.operation {
            Operation::Reference(_) => (((ideal_length / SAMPLE_MULTIPLE) | 1) * SAMPLE_MULTIPLE, 0, 0),
            Operation::Chain(chain) => {
                let length = (ideal_length / chain.block_samples()).max(1) * chain.block_samples();
                let scratch_bytes = match processor {
                    Processor::Cpu(_) => length * sample_bytes + chain.checkpoint_bytes(sample),
                    Processor::Gpu(_) => 0,
                };
                (length, chain.margin_samples(), scratch_bytes)
            }
        };
        let samples = job.samples();
        let read = samples.clamp(1, (length + 2 * margin) as u64) as usize;
        Self {
            length: length as u64,
            capacity: read * description.channels,
            bytes: read * sample_bytes + scratch_bytes,
            samples,
        }
    }

    /// Takes the first block from `samples`.
    pub fn take(&self, samples: &mut Range<u64>) -> Option<Range<u64>> {
        let block = samples.start..samples.end.min(samples.start + self.length);
        samples.start = block.end;
        Some(block).filter(|block| !block.is_empty())
    }

    pub fn capacity(&self) -> usize {
        self.capacity
    }

    /// How many there are to work on, or as many as fit in memory, which is taken to hold one.
    pub fn most_at_once(&self) -> usize {
        self.samples.div_ceil(self.length).min((MEMORY_BUDGET_BYTES / self.bytes).max(1) as u64) as usize
    }
}

/// How `samples` of a recording lie once they are read.
pub(super) fn shape(description: &Description, samples: usize) -> Shape {
    let layout = match description.layout {
        ephys_io::Layout::SampleMajor => Layout::SampleMajor,
        ephys_io::Layout::ChannelMajor => Layout::ChannelMajor,
    };
    Shape::new(description.channels, samples, layout)
}
