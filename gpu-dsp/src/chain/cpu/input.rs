//! Reads tiles of the recording, extended past its ends.

use fearless_simd::prelude::*;

use super::cascade::{ABREAST, Tile};
use super::square;
use crate::chain::Call;
use crate::chain::number::{Real, Value, Vector};
use crate::chain::timeline::{Origin, TILE, Timeline};
use crate::{Layout, Sample, Shape, cache};

/// The values of a narrow row that are copied at once.
const PIECE: usize = 8;
/// A row of the widest strip, and room for a piece to pass its end.
const JOINED: usize = ABREAST * square::MOST + PIECE;

pub struct Input<'a, T> {
    values: &'a [T],
    pub shape: Shape,
    /// The sample of the recording that `values` starts with.
    first_sample: u64,
    pub timeline: Timeline,
    /// The blocks that are read side by side, as more channels. Several are all inner blocks.
    pub abreast: usize,
    /// Where each channel of each of those starts, from the first.
    starts: Vec<usize>,
}

impl<'a, T: Sample> Input<'a, T> {
    pub fn new(call: Call<'_>, values: &'a [T], abreast: usize) -> Self {
        let (Call { chain, excerpt, shape, .. }, block_samples) = (call, call.chain.block_samples());
        let start = |lane: usize| shape.index(lane % shape.channels, lane / shape.channels * block_samples);
        let (timeline, starts) =
            (chain.timeline(excerpt.recording_samples), (0..abreast * shape.channels).map(start).collect());
        Self { values, shape, first_sample: excerpt.input.start, timeline, abreast, starts }
    }

    /// The values from this one on.
    #[inline(always)]
    pub fn starting_at(&self, channel: usize, sample: u64) -> &[T] {
        &self.values[self.shape.index(channel, (sample - self.first_sample) as usize)..]
    }

    /// Fills `rows` from `first_channel` on. Lanes past the last channel get any values.
    ///
    /// It fetches as much of the `next` tile, as the hardware cannot follow a walk across rows. If this thread
    /// `reads_all` channels, what it fetches of sample-major rows is one piece.
    #[inline(always)]
    pub fn load<S: Simd, R: Real>(
        &self,
        simd: S,
        [tile, next]: [i64; 2],
        first_channel: usize,
        reads_all: bool,
        rows: &mut Tile<S, R>,
    ) where
        T: Value<R>,
    {
        let Some(values) = self.inner_tile(tile, first_channel, ABREAST * Vector::<S, R>::LEN) else {
            return self.gather::<S, R>(tile, first_channel, rows);
        };
        let Shape { stride, layout, .. } = self.shape;
        let next =
            values.as_ptr().wrapping_offset((next - tile) as isize * self.shape.index(0, TILE) as isize);
        match layout {
            Layout::SampleMajor if self.abreast == 1 => simd.vectorize(
                #[inline(always)]
                move || {
                    let piece =
                        (next.wrapping_add((TILE - 1) * first_channel), ABREAST * Vector::<S, R>::LEN);
                    load_samples::<S, T, R>(
                        simd,
                        values,
                        stride,
                        if reads_all { piece } else { (next, stride) },
                        rows,
                    );
                },
            ),
            Layout::SampleMajor => simd.vectorize(
                #[inline(always)]
                move || {
                    let joined = self.join_rows(values);
                    load_samples::<S, T, R>(simd, joined.as_flattened(), JOINED, (values.as_ptr(), 0), rows);
                },
            ),
            Layout::ChannelMajor => simd.vectorize(
                #[inline(always)]
                move || {
                    let starts = &self.starts[..self.starts.len() - first_channel];
                    load_channels::<S, T, R>(simd, values, starts, next, rows);
                },
            ),
        }
    }

    /// The rows of a tile of each block, side by side.
    #[inline(always)]
    fn join_rows(&self, values: &[T]) -> [[T; JOINED]; TILE] {
        let (Shape { channels, stride, .. }, mut joined) = (self.shape, [[T::zeroed(); JOINED]; TILE]);
        for block in 0..self.abreast {
            for first in (0..channels).step_by(PIECE) {
                let (values, place) =
                    (&values[self.starts[block * channels + first]..], block * channels + first);
                let rows = joined.iter_mut().enumerate();
                // What a whole piece brings along, the next block overwrites. Its constant length saves a call.
                if values.len() >= (TILE - 1) * stride + PIECE {
                    rows.for_each(|(time, row)| {
                        row[place..][..PIECE].copy_from_slice(&values[time * stride..][..PIECE])
                    });
                } else {
                    let len = channels - first;
                    rows.for_each(|(time, row)| {
                        row[place..][..len].copy_from_slice(&values[time * stride..][..len])
                    });
                }
            }
        }
        joined
    }

    /// The values from a tile's first on, if it lies within the input. Sample-major rows are read `width` at a time.
    #[inline(always)]
    fn inner_tile(&self, tile: i64, first_channel: usize, width: usize) -> Option<&[T]> {
        let first = usize::try_from(Timeline::start_of(tile) - self.first_sample as i64).ok()?;
        if first + TILE > self.shape.samples {
            return None;
        }
        let values = &self.values[self.shape.index(first_channel, first)..];
        match self.shape.layout {
            Layout::SampleMajor if self.abreast == 1 => values.get(..(TILE - 1) * self.shape.stride + width),
            _ => Some(values),
        }
    }

    fn gather<S: Simd, R: Real>(&self, tile: i64, first_channel: usize, rows: &mut Tile<S, R>)
    where
        T: Value<R>,
    {
        let step = self.shape.index(1, 0);
        for (time, row) in (Timeline::start_of(tile)..).zip(rows) {
            let Origin { sample, mirror } = self.timeline.origin(time);
            for (vector, first) in
                row.iter_mut().zip((first_channel..self.shape.channels).step_by(Vector::<S, R>::LEN))
            {
                let lanes =
                    &mut vector.as_mut_slice()[..Vector::<S, R>::LEN.min(self.shape.channels - first)];
                let (values, ends) =
                    (self.starting_at(first, sample), mirror.map(|end| self.starting_at(first, end)));
                for (index, lane) in lanes.iter_mut().enumerate() {
                    let (value, end) =
                        (values[index * step].widen(), ends.map(|ends| ends[index * step].widen()));
                    *lane = end.map_or(value, |end| end + end - value);
                }
            }
        }
    }
}

/// For each row it fetches as many values, from `next` on and `next_stride` apart.
#[inline(always)]
fn load_samples<S: Simd, T: Value<R>, R: Real>(
    simd: S,
    values: &[T],
    stride: usize,
    (next, next_stride): (*const T, usize),
    rows: &mut Tile<S, R>,
) {
    let (lanes, width) = (Vector::<S, R>::LEN, ABREAST * Vector::<S, R>::LEN);
    for (index, row) in rows.iter_mut().enumerate() {
        cache::later(simd, next.wrapping_add(index * next_stride), width);
        let values = &values[index * stride..][..width];
        for (column, vector) in row.iter_mut().enumerate() {
            *vector = widened::<S, T, R>(simd, &values[column * lanes..]);
        }
    }
}

/// Each lane's values lie together, from one of `starts` on.
#[inline(always)]
fn load_channels<S: Simd, T: Value<R>, R: Real>(
    simd: S,
    values: &[T],
    starts: &[usize],
    next: *const T,
    rows: &mut Tile<S, R>,
) {
    let lanes = Vector::<S, R>::LEN;
    for (column, starts) in starts.chunks(lanes).take(ABREAST).enumerate() {
        // Each run is copied whole, since runs that are a power of two apart push each other out of the cache.
        let mut runs = [[T::zeroed(); TILE]; square::MOST];
        for (run, &start) in runs.iter_mut().zip(starts) {
            cache::later(simd, next.wrapping_add(start + TILE / 2), TILE);
            run.copy_from_slice(&values[start..][..TILE]);
        }
        for (index, rows) in rows.chunks_exact_mut(lanes).enumerate() {
            let samples = square::transposed::<S, R>(
                simd,
                #[inline(always)]
                |lane| widened::<S, T, R>(simd, &runs[lane][index * lanes..]),
            );
            rows.iter_mut().zip(samples).for_each(|(row, sample)| row[column] = sample);
        }
    }
}

#[inline(always)]
fn widened<S: Simd, T: Value<R>, R: Real>(simd: S, values: &[T]) -> Vector<S, R> {
    let values = &values[..Vector::<S, R>::LEN];
    SimdBase::from_fn(
        simd,
        #[inline(always)]
        |lane| values[lane].widen(),
    )
}
