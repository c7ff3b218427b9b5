//! Operations on device memory, queued on a stream. They return at once, apart from a first call, which loads a
//! kernel and may tune it.
//!
//! A [`Reference`] or a [`Chain`] keeps a buffer of tables on each GPU that it has run on. Drop it before you destroy a
//! borrowed stream or context that it was used with.

use cuda_mem::{Context, DeviceSlice, DeviceSliceMut, Stream};

pub use crate::reference::gpu::Variant;
use crate::reference::gpu::{self, Call, Output, Pick};
use crate::{Chain, CmrKernel, Error, Excerpt, Reference, Result, Sample, Shape, buffers, chain};

/// The buffers that an operation reads and writes: device, pinned or unified, or views of them.
#[derive(Debug)]
pub struct Buffers<'a, T> {
    values: buffers::Buffers<DeviceSlice<'a, T>, DeviceSliceMut<'a, T>>,
    clipped: Option<DeviceSliceMut<'a, u64>>,
}

impl<'a, T: Sample> Buffers<'a, T> {
    /// Overwrites `data`.
    pub fn in_place(data: impl Into<DeviceSliceMut<'a, T>>) -> Self {
        Self { values: buffers::Buffers::new(None, data.into()), clipped: None }
    }

    /// Leaves `input` as it is, and fills `output` in the same shape.
    pub fn apart(input: impl Into<DeviceSlice<'a, T>>, output: impl Into<DeviceSliceMut<'a, T>>) -> Self {
        Self { values: buffers::Buffers::new(Some(input.into()), output.into()), clipped: None }
    }

    /// Gives a separate output a stride of its own. In place, it has no effect.
    pub fn with_output_stride(self, stride: usize) -> Self {
        Self { values: self.values.restrided(stride), ..self }
    }

    /// Adds the number of clipped values to the one value of `counter`.
    pub fn counting_clips(self, counter: impl Into<DeviceSliceMut<'a, u64>>) -> Self {
        Self { clipped: Some(counter.into()), ..self }
    }
}

/// Queues subtracting `reference` at each time sample.
///
/// Integer differences are exact, rounded half to even, and clipped to the range of the type. With no
/// `kernel` named, the tuner picks one.
pub fn execute_common_median<T: Sample>(
    stream: &Stream,
    reference: &Reference,
    shape: Shape,
    buffers: Buffers<'_, T>,
    kernel: Option<CmrKernel>,
) -> Result<()> {
    reference.check(shape, kernel)?;
    subtract(stream, reference, shape, buffers, Pick::tuned::<T>(shape, kernel))
}

/// Queues writing `reference` itself into `trace`: for each of its groups, a row of one value a sample.
pub fn median_trace<'a, T: Sample>(
    stream: &Stream,
    reference: &Reference,
    shape: Shape,
    input: impl Into<DeviceSlice<'a, T>>,
    trace: impl Into<DeviceSliceMut<'a, T::Median>>,
    kernel: Option<CmrKernel>,
) -> Result<()> {
    let (input, trace) = (input.into(), trace.into());
    reference.check(shape, kernel)?;
    reference.check_trace(shape.samples, trace.len())?;
    shape.check("input", input.len())?;
    if shape.is_empty() || trace.is_empty() {
        return Ok(stream.fill(trace, bytemuck::Zeroable::zeroed())?);
    }
    let call = Call { shape, input: Some(input), output: Output::Trace(trace) };
    gpu::queue(stream, reference, Pick::tuned::<T>(shape, kernel), call)
}

/// Queues running `chain` on an excerpt of a recording. It gives the bits that
/// [`host::execute_chain`](crate::host::execute_chain) does.
///
/// The buffers must be [`Buffers::apart`]. `shape` is that of the input, and [`Excerpt::output_shape`] that of the
/// output, unless it is given a stride. Scratch memory comes from the context's pool.
pub fn execute_chain<T: Sample>(
    stream: &Stream,
    chain: &Chain,
    excerpt: &Excerpt,
    shape: Shape,
    buffers: Buffers<'_, T>,
    kernel: Option<CmrKernel>,
) -> Result<()> {
    let Buffers { values, clipped } = buffers;
    let call = chain::Call { chain, excerpt, shape, output_stride: values.output_stride, kernel };
    let input = values.input.ok_or(Error::ChainInPlace)?;
    check_counter(clipped.as_ref())?;
    match call.check(input.len(), values.output.len())? {
        true => chain::gpu::queue(stream, call, chain::gpu::Memory { input, output: values.output, clipped }),
        false => Ok(()),
    }
}

/// Does now the loading and tuning that a first call on whole buffers of this shape would, and says what won.
pub fn tune<T: Sample>(
    context: &Context,
    reference: &Reference,
    shape: Shape,
    kernel: Option<CmrKernel>,
) -> Result<Variant> {
    check_for_planning(reference, shape, kernel)?;
    gpu::tune::<T>(context, reference, shape, kernel)
}

/// The variants that [`tune`] chooses among. The first is the one that runs untuned.
pub fn variants<T: Sample>(
    context: &Context,
    reference: &Reference,
    shape: Shape,
    kernel: Option<CmrKernel>,
) -> Result<Vec<Variant>> {
    check_for_planning(reference, shape, kernel)?;
    gpu::candidates::<T>(context, reference, shape, kernel)
}

/// As [`execute_common_median`], with one of the [`variants`] and no tuning.
pub fn execute_variant<T: Sample>(
    stream: &Stream,
    reference: &Reference,
    shape: Shape,
    buffers: Buffers<'_, T>,
    variant: Variant,
) -> Result<()> {
    reference.check(shape, None)?;
    subtract(stream, reference, shape, buffers, Pick::Given(variant))
}

fn check_for_planning(reference: &Reference, shape: Shape, kernel: Option<CmrKernel>) -> Result<()> {
    reference.check(shape, kernel)?;
    shape.check("input", shape.span())
}

fn subtract<T: Sample>(
    stream: &Stream,
    reference: &Reference,
    shape: Shape,
    buffers: Buffers<'_, T>,
    pick: Pick,
) -> Result<()> {
    let Buffers { values, clipped } = buffers;
    let output_shape = values.check(shape, values.input.map(|input| input.len()), values.output.len())?;
    check_counter(clipped.as_ref())?;
    if shape.is_empty() {
        return Ok(());
    }
    let output = Output::Differences { values: values.output, shape: output_shape, clipped };
    gpu::queue(stream, reference, pick, Call { shape, input: values.input, output })
}

fn check_counter(clipped: Option<&DeviceSliceMut<'_, u64>>) -> Result<()> {
    match clipped.map_or(1, DeviceSliceMut::len) {
        1 => Ok(()),
        len => Err(Error::CounterLength { len }),
    }
}
