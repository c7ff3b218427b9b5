//! Runs a call on arrays in host memory, a piece at a time so that Ctrl-C is noticed.

use std::ops::Range;
use std::ptr;

use gpu_dsp::files::DeviceChoice;
use gpu_dsp::host::{self, Buffers};
use gpu_dsp::{Excerpt, Processor, Sample};
use pyo3::Python;

use crate::call::{Call, Operation};
use crate::error::Result;
use crate::gpus;
use crate::matrix::Matrix;
use crate::threads::Threads;

/// A fraction of a second's work for one core, and enough to keep many busy.
const PIECE_VALUES: usize = 1 << 26;
/// A chain takes at least as long as the reference of this many times its bytes.
const CHAIN_EFFORT: usize = 4;

/// Returns the number of clipped values, unless a counter has them.
pub fn run<T: Sample>(py: Python<'_>, call: &Call<'_>) -> Result<u64> {
    let processor = match call.options.device {
        DeviceChoice::Auto | DeviceChoice::Cpu => Processor::cpu(),
        DeviceChoice::Cuda(ordinal) => gpus::processor(py, ordinal)?,
    };
    let (channels, samples) = (call.source().shape.channels.max(1), call.output.shape.samples);
    let effort = if matches!(call.operation, Operation::Chain(..)) { CHAIN_EFFORT } else { 1 };
    let threads = Threads::for_bytes(py, effort * channels * samples * size_of::<T>(), call.options.threads)?;
    // A power of two, as the chain's blocks are.
    let step = (PIECE_VALUES / channels).next_power_of_two();
    let mut clipped = 0;
    // An empty array is one piece, so that the library checks the call.
    for start in (0..samples.max(1)).step_by(step) {
        clipped += threads.run(py, || run_piece::<T>(&processor, call, start..samples.min(start + step)))?;
        py.check_signals()?;
    }
    let Some(address) = call.counter else { return Ok(clipped) };
    // SAFETY: a `Call` vouches for its counter.
    let counter = unsafe { &mut *ptr::with_exposed_provenance_mut::<u64>(address) };
    *counter = counter.wrapping_add(clipped);
    Ok(0)
}

fn run_piece<T: Sample>(processor: &Processor, call: &Call<'_>, piece: Range<usize>) -> gpu_dsp::Result<u64> {
    let (output, kernel) = (call.output.samples(piece.clone()), call.options.kernel);
    let input = match call.operation {
        Operation::Chain(..) => call.source(),
        _ => call.source().samples(piece.clone()),
    };
    // SAFETY: a `Call` vouches for the types of its arrays, and that a separate input overlaps no output.
    unsafe {
        let buffers = || match call.input {
            None => Buffers::<T>::in_place(output.as_mut_slice()),
            Some(_) => Buffers::apart(input.as_slice(), output.as_mut_slice())
                .with_output_stride(output.shape.stride),
        };
        match call.operation {
            Operation::Subtract(reference) => {
                host::execute_common_median(processor, reference, input.shape, buffers(), kernel)
            }
            Operation::Trace(reference) => fill_packed(output, |trace| {
                host::median_trace::<T>(processor, reference, input.shape, input.as_slice(), trace, kernel)?;
                Ok(0)
            }),
            Operation::Chain(chain, whole) => {
                let [start, end] = [piece.start, piece.end].map(|at| whole.output.start + at as u64);
                let excerpt = Excerpt { output: start..end, ..whole.clone() };
                host::execute_chain(processor, chain, &excerpt, input.shape, buffers(), kernel)
            }
        }
    }
}

/// Lets `fill`, which knows of no gaps between rows, write `output`.
///
/// # Safety
/// As for [`Matrix::as_mut_slice`].
unsafe fn fill_packed<T: Sample>(
    output: Matrix,
    fill: impl FnOnce(&mut [T]) -> gpu_dsp::Result<u64>,
) -> gpu_dsp::Result<u64> {
    // SAFETY: the caller vouches for it.
    let (values, shape) = (unsafe { output.as_mut_slice() }, output.shape);
    if output.is_packed() {
        return fill(values);
    }
    let mut packed = vec![T::zeroed(); shape.channels * shape.samples];
    let clipped = fill(&mut packed)?;
    for (row, results) in values.chunks_mut(shape.stride).zip(packed.chunks(shape.row_len())) {
        row[..results.len()].copy_from_slice(results);
    }
    Ok(clipped)
}
