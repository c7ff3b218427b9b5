//! Operations on slices in host memory, run on the CPU or through a GPU. They have finished when they return.

mod gpu;
mod lane;
mod pieces;

pub use self::gpu::Gpu;
pub(crate) use self::lane::GpuLane;
use crate::chain::{self, Call};
use crate::reference::cpu;
use crate::{Chain, CmrKernel, Error, Excerpt, Processor, Reference, Result, Sample, Shape};

/// The slices that an operation reads and writes.
pub type Buffers<'a, T> = crate::buffers::Buffers<&'a [T], &'a mut [T]>;

impl<'a, T> Buffers<'a, T> {
    /// Overwrites `data`.
    pub fn in_place(data: &'a mut [T]) -> Self {
        Self::new(None, data)
    }

    /// Leaves `input` as it is, and fills `output` in the same shape.
    pub fn apart(input: &'a [T], output: &'a mut [T]) -> Self {
        Self::new(Some(input), output)
    }
}

/// Subtracts `reference` at each time sample, and returns how many values were clipped.
///
/// Integer differences are exact, rounded half to even, and clipped to the range of the type. With no
/// `kernel` named, the fastest is used.
pub fn execute_common_median<T: Sample>(
    processor: &Processor,
    reference: &Reference,
    shape: Shape,
    buffers: Buffers<'_, T>,
    kernel: Option<CmrKernel>,
) -> Result<u64> {
    reference.check(shape, kernel)?;
    let output_shape = buffers.check(shape, buffers.input.map(<[T]>::len), buffers.output.len())?;
    let (input, output) = (buffers.input, buffers.output);
    match processor {
        _ if shape.is_empty() => Ok(0),
        Processor::Cpu(cpu) => Ok(cpu::subtract(*cpu, reference, kernel, shape, input, output_shape, output)),
        Processor::Gpu(gpu) => {
            gpu.subtract(reference, kernel, input.map(|input| (shape, input)), output_shape, output)
        }
    }
}

/// Writes `reference` itself into `trace`: for each of its groups, a row of one value a sample.
pub fn median_trace<T: Sample>(
    processor: &Processor,
    reference: &Reference,
    shape: Shape,
    input: &[T],
    trace: &mut [T::Median],
    kernel: Option<CmrKernel>,
) -> Result<()> {
    reference.check(shape, kernel)?;
    reference.check_trace(shape.samples, trace.len())?;
    shape.check("input", input.len())?;
    match processor {
        _ if shape.is_empty() || trace.is_empty() => bytemuck::fill_zeroes(trace),
        Processor::Cpu(cpu) => cpu::trace(*cpu, reference, kernel, shape, input, trace),
        Processor::Gpu(gpu) => gpu.trace(reference, kernel, shape, input, trace)?,
    }
    Ok(())
}

/// Runs `chain` on an excerpt of a recording, and returns how many values were clipped.
///
/// The buffers must be `Buffers::apart`. `shape` is that of the input, and [`Excerpt::output_shape`] that of the
/// output, unless it is given a stride. With no `kernel` named, the fastest finds the medians.
///
/// ```
/// use gpu_dsp::{Band, Butterworth, Chain, Excerpt, Processor, Reference, Shape, Stages, host};
///
/// let stages = Stages {
///     filter: Some(Butterworth::new(Band::HighPass(300.0), 5, 30_000.0)?),
///     reference: Some(Reference::keeping(385, &[384])?),
///     copied: vec![384],
///     ..Stages::default()
/// };
/// let (chain, shape) = (Chain::new(385, stages)?, Shape::sample_major(385, 1000));
/// let (raw, mut clean) = (vec![64_i16; shape.span()], vec![0; shape.span()]);
/// let buffers = host::Buffers::apart(&raw, &mut clean);
/// host::execute_chain(&Processor::cpu(), &chain, &Excerpt::whole(1000), shape, buffers, None)?;
/// assert_eq!(clean[383..385], [0, 64]);
/// # Ok::<(), gpu_dsp::Error>(())
/// ```
pub fn execute_chain<T: Sample>(
    processor: &Processor,
    chain: &Chain,
    excerpt: &Excerpt,
    shape: Shape,
    buffers: Buffers<'_, T>,
    kernel: Option<CmrKernel>,
) -> Result<u64> {
    let call = Call { chain, excerpt, shape, output_stride: buffers.output_stride, kernel };
    let (input, output) = (buffers.input.ok_or(Error::ChainInPlace)?, buffers.output);
    match processor {
        _ if !call.check(input.len(), output.len())? => Ok(0),
        Processor::Cpu(cpu) => Ok(chain::cpu::execute(*cpu, call, input, output)),
        Processor::Gpu(gpu) => gpu.execute_chain(call, input, output),
    }
}
