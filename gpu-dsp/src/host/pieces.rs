//! Copies a range of samples between its [`Runs`] and memory in which they are packed end to end.

use std::ops::Range;

use crate::runs::Runs;
use crate::{Layout, Shape, threads};

/// Less is copied in about the time that it takes to wake a thread.
const SHARE_BYTES: usize = 512 << 10;

/// Every channel of some samples, to be written.
pub struct Block<'a, T> {
    pub samples: Range<usize>,
    pub runs: Vec<&'a mut [T]>,
}

/// How samples lie in a run.
#[derive(Clone, Copy)]
struct Spacing {
    /// The values of each.
    width: usize,
    /// The values from one to the next.
    step: usize,
}

impl Spacing {
    fn of(shape: Shape) -> Self {
        let width = if shape.layout == Layout::SampleMajor { shape.channels } else { 1 };
        Self { width, step: shape.index(0, 1) }
    }

    fn packed_len<T>(self, run: &[T]) -> usize {
        run.len().div_ceil(self.step) * self.width
    }
}

/// Splits `values` into blocks of `block_samples`.
pub fn blocks<T>(shape: Shape, values: &mut [T], block_samples: usize) -> impl Iterator<Item = Block<'_, T>> {
    let mut runs = Runs::new(shape, values);
    (0..shape.samples).step_by(block_samples).map(move |first| Block {
        samples: first..shape.samples.min(first + block_samples),
        runs: runs.take(block_samples),
    })
}

/// The runs of `values` that hold `samples`.
pub fn of<'a, T>(
    shape: Shape,
    values: &'a [T],
    samples: &Range<usize>,
) -> impl Iterator<Item = &'a [T]> + use<'a, T> {
    let part = Shape { samples: samples.len(), ..shape };
    let (step, len) = match shape.layout {
        Layout::SampleMajor => (part.span(), part.span()),
        Layout::ChannelMajor => (part.stride, part.samples),
    };
    values[shape.index(0, samples.start)..][..part.span()].chunks(step).map(move |run| &run[..len])
}

/// `runs` are of a recording of this shape.
pub fn pack<'a, T: Copy + Send + Sync + 'a>(
    shape: Shape,
    runs: impl Iterator<Item = &'a [T]>,
    mut packed: &mut [T],
) {
    let spacing = Spacing::of(shape);
    let pairs = runs
        .map(|run| (run, packed.split_off_mut(..spacing.packed_len(run)).expect("there is room for all")));
    copy(pairs, [spacing.step, spacing.width], spacing.width);
}

/// The reverse of [`pack`].
pub fn unpack<T: Copy + Send + Sync>(mut packed: &[T], shape: Shape, runs: Vec<&mut [T]>) {
    let spacing = Spacing::of(shape);
    let pairs = runs
        .into_iter()
        .map(|run| (packed.split_off(..spacing.packed_len(run)).expect("all are there"), run));
    copy(pairs, [spacing.width, spacing.step], spacing.width);
}

/// Copies `width` values of each sample, in shares for any threads that are idle.
fn copy<'a, 'b, T: Copy + Send + Sync + 'a + 'b>(
    pairs: impl Iterator<Item = (&'a [T], &'b mut [T])>,
    [from_step, to_step]: [usize; 2],
    width: usize,
) {
    let share_samples = SHARE_BYTES.div_ceil(width * size_of::<T>());
    let cut = |(from, to): (&'a [T], &'b mut [T])| {
        from.chunks(share_samples.saturating_mul(from_step))
            .zip(to.chunks_mut(share_samples.saturating_mul(to_step)))
    };
    let (mut shares, mut room) = (Vec::new(), 0);
    for (from, to) in pairs.flat_map(cut) {
        let samples = from.len().div_ceil(from_step);
        if room < samples {
            shares.push(Vec::new());
            room = share_samples;
        }
        room -= samples;
        shares.last_mut().expect("one has room").push((from, to));
    }
    let copy_piece = |(from, to): (&[T], &mut [T])| match from_step == to_step {
        true => to.copy_from_slice(from),
        false => (from.chunks(from_step).zip(to.chunks_mut(to_step)))
            .for_each(|(from, to)| to[..width].copy_from_slice(&from[..width])),
    };
    threads::for_each(shares, |share| share.into_iter().for_each(copy_piece));
}
