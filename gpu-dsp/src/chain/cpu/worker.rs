//! A block, or several abreast, from input to output. Results are referenced and rounded a *slab* of tiles at a
//! time, while they are still in the cache.

use std::borrow::Cow;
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
    precision: PhantomData<R>,
}

impl<'a, S: Simd, T: Value<R>, R: Real> Worker<'a, S, T, R> {
    /// For `abreast` blocks at once.
    pub fn new(simd: S, cpu: Cpu, call: Call<'a>, values: &'a [T], abreast: usize) -> Self {
        Self { simd, cpu, call, input: Input::new(call, values, abreast), precision: PhantomData }
    }

    /// Fills `parts`, each within a block, on up to `most_teams` threads. Returns the number of clipped values.
    pub fn run(&self, mut parts: Vec<Part<'_, T>>, most_teams: usize) -> u64 {
        let (wanted, stride) = (parts[0].samples.clone(), self.stride(parts.len()));
        let (mut teams, team_channels) = self.teams(wanted.start, most_teams);

        let tiles = (wanted.start / TILE as u64) as usize..wanted.end.div_ceil(TILE as u64) as usize;
        let round_bytes = if teams.len() == 1 { SLAB_BYTES } else { TEAM_BYTES * teams.len() };
        let [slab_tiles, round_tiles] =
            [SLAB_BYTES, round_bytes].map(|bytes| (bytes / (TILE * stride * size_of::<R>())).max(1));
        let mut memory =
            bytemuck::zeroed_vec::<R>(round_tiles.min(tiles.len()) * TILE * stride + Vector::<S, R>::LEN);
        let misalignment = memory.as_ptr().addr().wrapping_neg() / size_of::<R>() % Vector::<S, R>::LEN;

        let (output, mut clipped) = (Output::new(&self.input, &self.call.chain.0.channels), 0);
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
                    let starts = (start..).step_by(self.call.chain.block_samples());
                    let pieces: Vec<_> =
                        parts.iter_mut().zip(starts).map(|(part, start)| part.split_off(start)).collect();
                    let rows = &pieces[0].samples;
                    (&mut slab[(rows.start - start) as usize * stride..][..length(rows) * stride], pieces)
                });
            clipped +=
                threads::sum(slabs.collect(), |(results, pieces)| self.finish(results, pieces, &output));
        }
        clipped
    }

    /// Of the results of this many blocks side by side.
    fn stride(&self, blocks: usize) -> usize {
        (blocks * self.call.shape.channels).next_multiple_of(Vector::<S, R>::LEN)
    }

    /// Also returns the channels of each.
    fn teams(&self, first_sample: u64, most: usize) -> (Vec<Team<'_, S, T, R>>, usize) {
        let design = &*self.call.chain.0;
        let channels = match self.input.abreast {
            1 => Cow::Borrowed(&design.channels[..]),
            blocks => Cow::Owned(design.channels.repeat(blocks)),
        };
        let each = channels.len().div_ceil(most).next_multiple_of(Strip::<S, R>::CHANNELS);
        let team = |first: usize| {
            Team::new(
                self.simd,
                design,
                &channels,
                &self.input,
                first..channels.len().min(first + each),
                first_sample,
            )
        };
        ((0..channels.len()).step_by(each).map(team).collect(), each)
    }

    /// References and rounds the `results` of a piece of each block, and returns the number of clipped values.
    fn finish(&self, results: &mut [R], mut pieces: Vec<Part<'_, T>>, output: &Output<'_, T, R>) -> u64 {
        let (channels, own_stride, stride) =
            (self.call.shape.channels, self.stride(1), self.stride(pieces.len()));
        let finish = |results: &mut [R], piece| {
            if let Some(reference) = &self.call.chain.stages().reference {
                let shape = Shape::sample_major(channels, results.len() / own_stride).with_stride(own_stride);
                reference::cpu::subtract(self.cpu, reference, self.call.kernel, shape, None, shape, results);
            }
            output.write(self.simd, results, piece)
        };
        if pieces.len() == 1 {
            return finish(results, pieces.remove(0));
        }
        let mut own = bytemuck::zeroed_vec(results.len() / stride * own_stride);
        let finish_apart = |(block, piece)| {
            for (own, row) in own.chunks_exact_mut(own_stride).zip(results.chunks_exact(stride)) {
                own[..channels].copy_from_slice(&row[block * channels..][..channels]);
            }
            finish(&mut own, piece)
        };
        pieces.into_iter().enumerate().map(finish_apart).sum()
    }
}
