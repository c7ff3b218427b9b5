//! Loads samples of either layout into columns, and stores them again.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::element::{Element, Vector};
use super::part::Part;
use super::plan::Plan;
use super::prefetch::Prefetch;
use super::transpose;
use crate::{Layout, Shape, cache};

/// Consecutive samples, as columns of one vector a channel. Lanes past the last sample hold zeros.
pub struct Tile<S: Simd, T: Element> {
    simd: S,
    shape: Shape,
    plan: Plan,
    samples: Range<usize>,
    columns: usize,
    /// The vectors from one column to the next. They lie in the order in which their layout loads them.
    column_step: usize,
    channel_step: usize,
    vectors: Vec<Vector<S, T>>,
    /// Rows end to end, for those that cannot be transposed where they lie.
    packed: Vec<T::Bits>,
}

/// A vector of samples for each channel.
#[derive(Clone, Copy)]
pub struct Column<'a, V> {
    vectors: &'a [V],
    step: usize,
}

impl<V: Copy> Column<'_, V> {
    #[inline(always)]
    pub fn get(self, channel: usize) -> V {
        self.vectors[channel * self.step]
    }
}

impl<S: Simd, T: Element> Tile<S, T> {
    const LANES: usize = Vector::<S, T>::LEN;
    const MIN_ROW_LEN: usize = transpose::min_row_len::<T>();

    #[inline(always)]
    pub fn new(simd: S, shape: Shape) -> Self {
        let plan = Plan::new(shape, size_of::<Vector<S, T>>());
        let columns = plan.columns.min(Self::columns_for(shape, shape.samples));
        let (column_step, channel_step) = match shape.layout {
            Layout::SampleMajor => (shape.channels, 1),
            // Odd, so that a column uses every cache set.
            Layout::ChannelMajor => (1, columns | 1),
        };
        let vectors = vec![SimdBase::splat(simd, 0.into()); shape.channels * columns.max(channel_step)];
        Self {
            simd,
            shape,
            plan,
            samples: 0..0,
            columns,
            column_step,
            channel_step,
            vectors,
            packed: Vec::new(),
        }
    }

    fn columns_for(shape: Shape, samples: usize) -> usize {
        match shape.layout {
            // A lane's rows, end to end, must be long enough to transpose.
            Layout::SampleMajor => {
                samples.div_ceil(Self::LANES).max(Self::MIN_ROW_LEN.div_ceil(shape.channels))
            }
            Layout::ChannelMajor => samples.div_ceil(Self::LANES),
        }
    }

    pub fn plan(&self) -> Plan {
        self.plan
    }

    pub fn samples(&self) -> Range<usize> {
        self.samples.clone()
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    #[inline(always)]
    pub fn column(&self, column: usize) -> Column<'_, Vector<S, T>> {
        Column { vectors: &self.vectors[column * self.column_step..], step: self.channel_step }
    }

    #[inline(always)]
    pub fn sample_major_column(&mut self, column: usize) -> &mut [Vector<S, T>] {
        &mut self.vectors[column * self.shape.channels..][..self.shape.channels]
    }

    /// Every column of one channel, if channel-major.
    #[inline(always)]
    pub fn channel(&self, channel: usize) -> &[Vector<S, T>] {
        &self.vectors[channel * self.channel_step..][..self.columns]
    }

    /// The samples in the lanes of a column.
    ///
    /// If sample-major, a lane takes consecutive rows as one long row, so that few channels waste no shuffles.
    #[inline(always)]
    pub fn samples_in(&self, column: usize) -> impl Iterator<Item = usize> + use<S, T> {
        let (first, step) = match self.shape.layout {
            Layout::SampleMajor => (column, self.columns),
            Layout::ChannelMajor => (column * Self::LANES, 1),
        };
        (self.samples.start + first..self.samples.end).step_by(step).take(Self::LANES)
    }

    /// Moves on to the next samples of `part`, if there are any.
    #[inline(always)]
    pub fn load_next(&mut self, part: &Part<'_, T>, prefetch: &mut Prefetch) -> bool {
        let (first, left) = (self.samples.end, self.shape.samples - self.samples.end);
        self.columns = self.columns.min(Self::columns_for(self.shape, left));
        self.samples = first..first + left.min(self.columns * Self::LANES);
        *prefetch = part.prefetch(self.samples(), self.plan);
        match self.shape.layout {
            _ if left == 0 => return false,
            Layout::SampleMajor => self.load_rows(&part.input_run(0)[self.shape.index(0, first)..], prefetch),
            Layout::ChannelMajor => self.load_channels(part, prefetch),
        }
        true
    }

    #[inline(always)]
    fn load_channels(&mut self, part: &Part<'_, T>, prefetch: &mut Prefetch) {
        let (simd, samples, columns) = (self.simd, self.samples(), self.columns);
        for (channel, vectors) in self.vectors.chunks_exact_mut(self.channel_step).enumerate() {
            prefetch.moving(simd, columns);
            if !self.plan.prefetches_input && channel + 2 < self.shape.channels {
                cache::soon(simd, &part.input_run(channel + 2)[samples.clone()]);
            }
            let chunks = part.input_run(channel)[samples.clone()].chunks_exact(Self::LANES);
            let ((whole, ragged), rest) = (vectors[..columns].split_at_mut(chunks.len()), chunks.remainder());
            for (vector, values) in whole.iter_mut().zip(chunks) {
                *vector = SimdBase::from_slice(simd, values);
            }
            if let Some(vector) = ragged.first_mut() {
                *vector = SimdBase::splat(simd, 0.into());
                vector.as_mut_slice()[..rest.len()].copy_from_slice(rest);
            }
        }
    }

    #[inline(always)]
    fn load_rows(&mut self, rows: &[T::Bits], prefetch: &mut Prefetch) {
        let Shape { channels, stride, .. } = self.shape;
        let (rows, stride) = match self.needs_packing(stride) {
            false => (rows, stride),
            true => {
                self.clear_packed();
                copy_rows(rows, stride, &mut self.packed, channels, self.samples.len(), channels);
                (&self.packed[..], channels)
            }
        };
        let row_len = self.row_len(stride);
        for (row, vectors) in self.vectors[..self.columns * channels].chunks_mut(row_len).enumerate() {
            transpose::from_rows(self.simd, &rows[row * stride..], self.columns * stride, vectors, prefetch);
        }
    }

    /// Writes every channel into a sample-major part.
    #[inline(always)]
    pub fn store_rows(&mut self, part: &mut Part<'_, T>, prefetch: &mut Prefetch) {
        let output_stride = part.output_stride;
        let output = &mut part.output[0][self.samples.start * output_stride..];
        let (channels, needs_packing) = (self.shape.channels, self.needs_packing(output_stride));
        let stride = if needs_packing { channels } else { output_stride };
        let row_len = self.row_len(stride);
        let rows = match needs_packing {
            false => &mut *output,
            true => {
                self.clear_packed();
                &mut self.packed
            }
        };
        for (row, vectors) in self.vectors[..self.columns * channels].chunks(row_len).enumerate() {
            transpose::to_rows(
                self.simd,
                vectors,
                &mut rows[row * stride..],
                self.columns * stride,
                prefetch,
            );
        }
        if needs_packing {
            copy_rows(&self.packed, channels, output, output_stride, self.samples.len(), channels);
        }
    }

    /// How many of a lane's values lie together.
    fn row_len(&self, stride: usize) -> usize {
        if stride == self.shape.channels { self.columns * stride } else { self.shape.channels }
    }

    fn needs_packing(&self, stride: usize) -> bool {
        self.samples.len() < self.columns * Self::LANES || self.row_len(stride) < Self::MIN_ROW_LEN
    }

    fn clear_packed(&mut self) {
        self.packed.clear();
        self.packed.resize(self.columns * Self::LANES * self.shape.channels, 0.into());
    }
}

fn copy_rows<V: Copy>(
    from: &[V],
    from_stride: usize,
    to: &mut [V],
    to_stride: usize,
    rows: usize,
    len: usize,
) {
    if [from_stride, to_stride] == [len; 2] {
        return to[..rows * len].copy_from_slice(&from[..rows * len]);
    }
    for (from, to) in from.chunks(from_stride).zip(to.chunks_mut(to_stride)).take(rows) {
        to[..len].copy_from_slice(&from[..len]);
    }
}
