//! One block from input to output. Results are referenced and rounded a *slab* of tiles at a time, while they are
//! still in the cache.

use std::marker::PhantomData;

use fearless_simd::prelude::*;

use super::input::Input;
use super::output::Output;
use super::strip::Strip;
use super::team::Team;
use crate::chain::Call;
use crate::chain::excerpt::{Part, length};
use crate::chain::number::{Real, Value, Vector};
use crate::chain::timeline::TILE;
use crate::{Cpu, Shape, reference, threads};

/// Enough to hide what the reference sets up for each call, and a fraction of a second-level cache.
const SLAB_BYTES: usize = 256 << 10;
/// Several teams must wait for each other twice a round, so their rounds have about this much for each.
const TEAM_BYTES: usize = 4 * SLAB_BYTES;

pub struct Worker<'a, S, T, R> {
    simd: S,
    cpu: Cpu,
    call: Call<'a>,
    input: Input<'a, T>,
    /// Of the results.
    stride: usize,
    precision: PhantomData<R>,
}

impl<'a, S: Simd, T: Value<R>, R: Real> Worker<'a, S, T, R> {
    pub fn new(simd: S, cpu: Cpu, call: Call<'a>, values: &'a [T]) -> Self {
        let timeline = call.chain.timeline(call.excerpt.recording_samples);
        let input = Input { values, shape: call.shape, first_sample: call.excerpt.input.start, timeline };
        let stride = call.shape.channels.next_multiple_of(Vector::<S, R>::LEN);
        Self { simd, cpu, call, input, stride, precision: PhantomData }
    }

    /// Fills `part`, which lies within a block, on up to `most_teams` threads. Returns the number of clipped values.
    pub fn run(&self, mut part: Part<'_, T>, most_teams: usize) -> u64 {
        let (design, channels, stride) = (&*self.call.chain.0, self.call.shape.channels, self.stride);
        let team_channels = channels.div_ceil(most_teams).next_multiple_of(Strip::<S, R>::CHANNELS);
        let team = |first: usize| {
            Team::new(
                self.simd,
                design,
                &self.input,
                first..channels.min(first + team_channels),
                part.samples.start,
            )
        };
        let mut teams: Vec<_> = (0..channels).step_by(team_channels).map(team).collect();

        let tiles =
            (part.samples.start / TILE as u64) as usize..part.samples.end.div_ceil(TILE as u64) as usize;
        let round_bytes = if teams.len() == 1 { SLAB_BYTES } else { TEAM_BYTES * teams.len() };
        let [slab_tiles, round_tiles] =
            [SLAB_BYTES, round_bytes].map(|bytes| (bytes / (TILE * stride * size_of::<R>())).max(1));
        let mut memory =
            bytemuck::zeroed_vec::<R>(round_tiles.min(tiles.len()) * TILE * stride + Vector::<S, R>::LEN);
        let misalignment = memory.as_ptr().addr().wrapping_neg() / size_of::<R>() % Vector::<S, R>::LEN;

        let (output, mut clipped) = (Output::new(&self.input, &design.channels), 0);
        for first in tiles.clone().step_by(round_tiles).rev() {
            let results = &mut memory[misalignment..][..round_tiles.min(tiles.end - first) * TILE * stride];
            let mut shares: Vec<_> =
                teams.iter_mut().map(|team| (team, Vec::with_capacity(results.len() / stride))).collect();
            for row in results.chunks_exact_mut(stride) {
                shares
                    .iter_mut()
                    .zip(row.chunks_mut(team_channels))
                    .for_each(|((_, rows), row)| rows.push(row));
            }
            threads::for_each(shares, |(team, mut rows)| team.descend_to(first as i64, &mut rows));

            let slabs =
                results.chunks_mut(slab_tiles * TILE * stride).enumerate().rev().map(|(index, slab)| {
                    let start = (first + index * slab_tiles) as u64 * TILE as u64;
                    let piece = part.split_off(start);
                    (
                        &mut slab[(piece.samples.start - start) as usize * stride..]
                            [..length(&piece.samples) * stride],
                        piece,
                    )
                });
            clipped += threads::sum(slabs.collect(), |(results, piece)| {
                self.subtract_reference(results);
                output.write(self.simd, results, piece)
            });
        }
        clipped
    }

    fn subtract_reference(&self, results: &mut [R]) {
        let Some(reference) = &self.call.chain.stages().reference else { return };
        let shape =
            Shape::sample_major(reference.channels(), results.len() / self.stride).with_stride(self.stride);
        reference::cpu::subtract(self.cpu, reference, self.call.kernel, shape, None, shape, results);
    }
}
