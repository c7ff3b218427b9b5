//! The CPU back end. A lane of a SIMD vector is a channel. A thread takes a block at a time, or some of its
//! channels if blocks are few.
//!
//! As in the reference's back end, vector code is inlined into functions that enable its instructions.

mod cascade;
mod input;
mod output;
mod square;
mod strip;
mod team;
mod worker;

use bytemuck::{cast_slice, cast_slice_mut};
use fearless_simd::dispatch;

use self::worker::Worker;
use super::Call;
use super::number::{Real, Value};
use crate::{Cpu, Sample, SampleType, threads};

/// Fewer are filtered in about the time that it takes to wake a thread.
const LEAST_TEAM_VALUES: usize = 1 << 16;

/// Returns the number of clipped values.
pub(crate) fn execute<T: Sample>(cpu: Cpu, call: Call<'_>, input: &[T], output: &mut [T]) -> u64 {
    execute_bytes(cpu, call, T::TYPE, cast_slice(input), cast_slice_mut(output))
}

/// Not generic, so that the kernels are compiled here and not in each caller.
fn execute_bytes(cpu: Cpu, call: Call<'_>, sample: SampleType, input: &[u8], output: &mut [u8]) -> u64 {
    let execute = match (sample, call.chain.precision(sample)) {
        (SampleType::I16, SampleType::F32) => execute_as::<i16, f32>,
        (SampleType::I16, _) => execute_as::<i16, f64>,
        (SampleType::F32, SampleType::F32) => execute_as::<f32, f32>,
        (SampleType::F32, _) => execute_as::<f32, f64>,
        (SampleType::F64, _) => execute_as::<f64, f64>,
    };
    execute(cpu, call, input, output)
}

fn execute_as<T: Value<R>, R: Real>(cpu: Cpu, call: Call<'_>, input: &[u8], output: &mut [u8]) -> u64 {
    let (input, blocks): (&[T], Vec<_>) =
        (cast_slice(input), call.parts(1, cast_slice_mut(output)).collect());
    let teams = match input.len().min(call.chain.block_samples() * call.shape.channels) / LEAST_TEAM_VALUES {
        0 | 1 => 1,
        most => most.min(threads::available() / blocks.len()).max(1),
    };
    let work = |block| dispatch!(cpu.level, simd => Worker::<_, T, R>::new(simd, cpu, call, input).run(block, teams));
    threads::sum(blocks, work)
}
