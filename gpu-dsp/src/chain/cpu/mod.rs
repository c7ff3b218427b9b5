//! The CPU back end. A lane of a SIMD vector is a channel. A thread takes a block at a time; or some of its
//! channels, if blocks are few; or, if channels are few, several blocks *abreast*, as if they were more channels.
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
use fearless_simd::{Simd, dispatch};

use self::strip::Strip;
use self::worker::Worker;
use super::Call;
use super::excerpt::Part;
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
    dispatch!(cpu.level, simd => share_out::<_, T, R>(simd, cpu, call, cast_slice(input), cast_slice_mut(output)))
}

fn share_out<S: Simd, T: Value<R>, R: Real>(
    simd: S,
    cpu: Cpu,
    call: Call<'_>,
    input: &[T],
    output: &mut [T],
) -> u64 {
    let (channels, blocks) = (call.shape.channels, call.cuts(1).count());
    let most_teams = input.len().min(call.chain.block_samples() * channels) / LEAST_TEAM_VALUES;
    let threads = if blocks > 1 || most_teams > 1 { threads::available() } else { 1 };
    let teams = most_teams.min(threads / blocks).max(1);
    let most_abreast = (Strip::<S, R>::CHANNELS / channels).min(blocks.div_ceil(threads));

    let timeline = call.chain.timeline(call.excerpt.recording_samples);
    let mut shares: Vec<Vec<Part<'_, T>>> = Vec::new();
    for part in call.parts(1, output) {
        let is_inner = |part: &Part<'_, T>| timeline.is_inner_block(&part.samples);
        match shares.last_mut() {
            Some(share) if share.len() < most_abreast && is_inner(&share[0]) && is_inner(&part) => {
                share.push(part)
            }
            _ => shares.push(vec![part]),
        }
    }
    threads::sum(shares, |parts| {
        Worker::<S, T, R>::new(simd, cpu, call, input, parts.len()).run(parts, teams)
    })
}
