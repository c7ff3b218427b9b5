//! Subtracts on the way from the tile into each channel's run.

use bytemuck::{cast_slice, cast_slice_mut};
use fearless_simd::prelude::*;

use super::minus;
use super::stream::Stream;
use crate::reference::cpu::element::{Element, Level, Vector};
use crate::reference::cpu::part::Part;
use crate::reference::cpu::plan::Plan;
use crate::reference::cpu::prefetch::Prefetch;
use crate::reference::cpu::tile::Tile;
use crate::{Group, cache};

pub struct AlongChannels<T: Element> {
    /// For each channel, its place among the groups that are subtracted; `None` if it is copied.
    group_of: Vec<Option<usize>>,
    /// Holds a run on its way past the caches; `None` if runs are stored directly.
    streamed: Option<Vec<T::Bits>>,
}

impl<T: Element> AlongChannels<T> {
    pub fn new<S: Simd>(simd: S, groups: &[&Group], part: &Part<'_, T>, plan: Plan) -> Self {
        let mut group_of = vec![None; part.shape.channels];
        for (place, group) in groups.iter().enumerate() {
            group.targets.iter().for_each(|&channel| group_of[channel] = Some(place));
        }
        let streams = plan.has_many_runs && part.output_is_cold && Stream::is_available(simd);
        Self { group_of, streamed: streams.then(|| vec![0.into(); plan.columns * Vector::<S, T>::LEN]) }
    }

    #[inline(always)]
    pub fn subtract<S: Simd>(
        &mut self,
        simd: S,
        tile: &Tile<S, T>,
        levels: &[Level<Vector<S, T>>],
        part: &mut Part<'_, T>,
        prefetch: &mut Prefetch,
    ) -> u64 {
        let (samples, columns, mut clipped) = (tile.samples(), tile.columns(), 0);
        let mut streamed = self.streamed.as_mut().map(|staged| (Stream::new(), &mut staged[..samples.len()]));
        let mut runs = &mut part.output[..];
        for (channel, group) in self.group_of.iter().enumerate() {
            let Some(run) = runs.split_off_first_mut() else { break };
            let (run, levels) =
                (&mut run[samples.clone()], group.map(|group| &levels[group * columns..][..columns]));
            prefetch.moving(simd, columns);
            if let Some((stream, staged)) = &mut streamed {
                clipped += write::<S, T>(tile.channel(channel), levels, staged);
                stream.copy(simd, cast_slice(staged), cast_slice_mut(run));
            } else {
                if let Some(after_next) = runs.get(1) {
                    cache::soon(simd, &after_next[samples.clone()]);
                }
                clipped += write::<S, T>(tile.channel(channel), levels, run);
            }
        }
        clipped
    }
}

/// With no `levels`, it copies. Returns the number of clipped values.
#[inline(always)]
fn write<S: Simd, T: Element>(
    vectors: &[Vector<S, T>],
    levels: Option<&[Level<Vector<S, T>>]>,
    run: &mut [T::Bits],
) -> u64 {
    let (mut chunks, mut clipped) = (run.chunks_exact_mut(Vector::<S, T>::LEN), 0);
    let whole = chunks.len();
    for (column, values) in (&mut chunks).enumerate() {
        result::<S, T>(vectors, levels, column, &mut clipped).store_slice(values);
    }
    let rest = chunks.into_remainder();
    if !rest.is_empty() {
        rest.copy_from_slice(&result::<S, T>(vectors, levels, whole, &mut clipped).as_slice()[..rest.len()]);
    }
    clipped
}

#[inline(always)]
fn result<S: Simd, T: Element>(
    vectors: &[Vector<S, T>],
    levels: Option<&[Level<Vector<S, T>>]>,
    column: usize,
    clipped: &mut u64,
) -> Vector<S, T> {
    match levels {
        Some(levels) => minus::<S, T>(vectors[column], levels[column], u64::MAX, clipped),
        None => vectors[column],
    }
}
