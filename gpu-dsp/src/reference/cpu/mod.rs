//! The CPU back end. Shapes and lengths are checked, and not empty, before they get here.
//!
//! A lane of a SIMD vector is a time sample. Each thread takes a [`Part`] of the recording, and loads it a
//! tile at a time into columns of one vector a channel. Every kernel then works on whole vectors, with no
//! shuffles and no branches on the data.
//!
//! Vector code must be inlined into a function that enables its instructions. Hence `#[inline(always)]`
//! throughout, and `Simd::vectorize` around the stages that are too large to repeat.

mod element;
mod part;
mod plan;
mod prefetch;
mod select;
mod subtract;
mod tile;
mod transpose;
mod worker;

use bytemuck::{cast_slice, cast_slice_mut};
use fearless_simd::dispatch;

use self::element::Element;
use self::part::Part;
use self::worker::Worker;
use crate::{CmrKernel, Cpu, Reference, Sample, SampleType, Shape};

/// A call, with its type of sample as a value, so that the kernels are compiled here and not in each caller.
#[derive(Clone, Copy)]
struct Job<'a> {
    cpu: Cpu,
    reference: &'a Reference,
    kernel: Option<CmrKernel>,
    sample: SampleType,
    shape: Shape,
    /// `None` when the output is also the input.
    input: Option<&'a [u8]>,
}

enum Output<'a> {
    Differences(Shape, &'a mut [u8]),
    Trace(&'a mut [u8]),
}

/// Returns the number of clipped values. With no `input`, it works in place.
pub(crate) fn subtract<T: Sample>(
    cpu: Cpu,
    reference: &Reference,
    kernel: Option<CmrKernel>,
    shape: Shape,
    input: Option<&[T]>,
    output_shape: Shape,
    output: &mut [T],
) -> u64 {
    let job = Job { cpu, reference, kernel, sample: T::TYPE, shape, input: input.map(cast_slice) };
    job.run(Output::Differences(output_shape, cast_slice_mut(output)))
}

pub(crate) fn trace<T: Sample>(
    cpu: Cpu,
    reference: &Reference,
    kernel: Option<CmrKernel>,
    shape: Shape,
    input: &[T],
    trace: &mut [T::Median],
) {
    let job = Job { cpu, reference, kernel, sample: T::TYPE, shape, input: Some(cast_slice(input)) };
    job.run(Output::Trace(cast_slice_mut(trace)));
}

impl Job<'_> {
    fn run(self, output: Output<'_>) -> u64 {
        match self.sample {
            SampleType::I16 => self.run_as::<i16>(output),
            SampleType::F32 => self.run_as::<f32>(output),
            SampleType::F64 => self.run_as::<f64>(output),
        }
    }

    fn run_as<T: Element>(self, output: Output<'_>) -> u64 {
        let Self { cpu, reference, kernel, shape, .. } = self;
        let (shape, output) = match output {
            // A lone channel has nothing to transpose.
            Output::Differences(Shape { stride: 1, .. }, values)
                if shape.stride == 1 && shape.channels == 1 =>
            {
                let shape = Shape::channel_major(1, shape.samples);
                (shape, Output::Differences(shape, values))
            }
            output => (shape, output),
        };
        let work =
            |part| dispatch!(cpu.level, simd => Worker::<_, T>::new(simd, reference, kernel, part).run());
        crate::threads::sum(Part::split(shape, self.input.map(cast_slice), output), work)
    }
}
