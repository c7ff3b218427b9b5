//! Queues a call on arrays in GPU memory, in the order of their library's stream.

use gpu_dsp::Sample;
use gpu_dsp::cuda_mem::{DeviceBuffer, Stream};
use gpu_dsp::device::{self, Buffers};
use gpu_dsp::files::DeviceChoice;
use pyo3::Python;

use crate::call::{Call, Operation};
use crate::error::{Error, Result};
use crate::gpus::Streams;
use crate::matrix::Matrix;

/// With no `stream` to order the arrays' library behind the work, this waits for it.
pub fn queue<T: Sample>(py: Python<'_>, call: &Call<'_>, ordinal: u32, stream: Option<usize>) -> Result<()> {
    if ![DeviceChoice::Auto, DeviceChoice::Cuda(ordinal)].contains(&call.options.device) {
        let fault = "`device` names another; leave it out, or move the array";
        return Err(Error::value(format!("`x` is on cuda:{ordinal}, but {fault}")));
    }
    let streams = Streams::new(py, ordinal, stream)?;
    // A first call loads and tunes a kernel.
    py.detach(|| {
        let queued = queue_on::<T>(&streams, call);
        if stream.is_none() {
            streams.ours.synchronize()?;
        }
        Ok(queued?)
    })
}

fn queue_on<T: Sample>(Streams { theirs, ours }: &Streams, call: &Call<'_>) -> gpu_dsp::Result<()> {
    let (shape, output, kernel) = (call.source().shape, call.output, call.options.kernel);
    // SAFETY: a `Call` vouches for its arrays, which their library uses in the order of `theirs`.
    unsafe {
        let input = call.input.map(|input| borrow::<T>(theirs, input)).transpose()?;
        let mut counter =
            call.counter.map(|at| DeviceBuffer::borrow_raw(theirs, at as u64, 1)).transpose()?;
        match call.operation {
            Operation::Subtract(reference) => {
                let mut values = borrow(theirs, output)?;
                let buffers =
                    buffers(&input, &mut values, &mut counter).with_output_stride(output.shape.stride);
                device::execute_common_median(ours, reference, shape, buffers, kernel)
            }
            Operation::Trace(reference) => {
                let input = input.expect("a trace is never in place");
                device::median_trace(ours, reference, shape, &input, &mut borrow(theirs, output)?, kernel)
            }
            Operation::Chain(chain, excerpt) => {
                let mut values = borrow(theirs, output)?;
                let buffers =
                    buffers(&input, &mut values, &mut counter).with_output_stride(output.shape.stride);
                device::execute_chain(ours, chain, excerpt, shape, buffers, kernel)
            }
        }
    }
}

/// Work on the buffer waits for `stream`, which waits for that work once the buffer is dropped.
///
/// # Safety
/// As for [`DeviceBuffer::borrow_raw`].
unsafe fn borrow<T: Sample>(stream: &Stream, matrix: Matrix) -> gpu_dsp::Result<DeviceBuffer<T>> {
    // SAFETY: the caller vouches for it.
    Ok(unsafe { DeviceBuffer::borrow_raw(stream, matrix.address as u64, matrix.shape.span()) }?)
}

fn buffers<'a, T: Sample>(
    input: &'a Option<DeviceBuffer<T>>,
    output: &'a mut DeviceBuffer<T>,
    counter: &'a mut Option<DeviceBuffer<u64>>,
) -> Buffers<'a, T> {
    let buffers = match input {
        Some(input) => Buffers::apart(input, output),
        None => Buffers::in_place(output),
    };
    match counter {
        Some(counter) => buffers.counting_clips(counter),
        None => buffers,
    }
}
