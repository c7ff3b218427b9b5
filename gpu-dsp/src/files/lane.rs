//! One worker's memory, and its way to the processor.

use std::ops::Range;

use super::operation::Operation;
use super::pipeline::Job;
use super::{Result, blocks};
use crate::chain::{self, Call};
use crate::host::{self, Buffers, GpuLane};
use crate::{Cpu, Excerpt, Processor, Sample, Shape};

#[allow(clippy::large_enum_variant, reason = "there is one for each thread")]
pub(super) enum Lane<T: Sample> {
    /// A chain cannot work in place, so it has an `output` of its own.
    Cpu {
        cpu: Cpu,
        values: Vec<T>,
        output: Vec<T>,
    },
    Gpu(Box<GpuLane<T>>),
}

/// Consecutive time samples of every channel, which a lane has read.
pub(super) struct Block {
    pub excerpt: Excerpt,
    pub shape: Shape,
}

impl<T: Sample> Lane<T> {
    pub fn new(processor: &Processor, capacity: usize) -> Result<Self> {
        Ok(match processor {
            Processor::Cpu(cpu) => {
                Self::Cpu { cpu: *cpu, values: bytemuck::zeroed_vec(capacity), output: Vec::new() }
            }
            Processor::Gpu(gpu) => Self::Gpu(Box::new(GpuLane::new(gpu.context(), capacity)?)),
        })
    }

    /// Reads what `samples` of the output are computed from.
    pub fn read(&mut self, job: &Job<'_>, samples: Range<u64>) -> Result<Block> {
        let description = job.input.description();
        let excerpt = job.operation.excerpt(description.samples, samples)?;
        let shape = blocks::shape(description, chain::length(&excerpt.input));
        job.input.read(excerpt.input.start, self.bytes(shape)?)?;
        Ok(Block { excerpt, shape })
    }

    /// Returns the number of clipped values.
    pub fn execute(&mut self, job: &Job<'_>, block: &Block) -> Result<u64> {
        let (shape, kernel) = (block.shape, job.options.kernel);
        let call = |chain| Call { chain, excerpt: &block.excerpt, shape, output_stride: None, kernel };
        Ok(match (self, job.operation) {
            (Self::Cpu { cpu, values, .. }, Operation::Reference(reference)) => {
                let buffers = Buffers::in_place(&mut values[..shape.span()]);
                host::execute_common_median(&Processor::Cpu(*cpu), reference, shape, buffers, kernel)?
            }
            (Self::Cpu { cpu, values, output }, Operation::Chain(chain)) => {
                output.resize(call(chain).output_shape().span(), T::zeroed());
                chain::cpu::execute(*cpu, call(chain), &values[..shape.span()], output)
            }
            (Self::Gpu(lane), Operation::Reference(reference)) => lane.execute(reference, shape, kernel)?,
            (Self::Gpu(lane), Operation::Chain(chain)) => lane.execute_chain(call(chain))?,
        })
    }

    /// What [`Self::execute`] has made of `block`.
    pub fn output(&mut self, job: &Job<'_>, block: &Block) -> Result<&[u8]> {
        match (self, job.operation) {
            (Self::Cpu { output, .. }, Operation::Chain(_)) => Ok(bytemuck::cast_slice(output)),
            (lane, _) => Ok(lane.bytes(block.excerpt.output_shape(block.shape))?),
        }
    }

    /// The memory that holds a block of this shape.
    fn bytes(&mut self, shape: Shape) -> Result<&mut [u8]> {
        let values = match self {
            Self::Cpu { values, .. } => values,
            Self::Gpu(lane) => lane.values()?,
        };
        Ok(bytemuck::cast_slice_mut(&mut values[..shape.span()]))
    }
}
