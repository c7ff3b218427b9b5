//! A range of samples as the contiguous pieces that it lies in, and those pieces packed end to end.

use std::ops::Range;

use crate::runs::Runs;
use crate::{Layout, Shape, threads};

/// Less is copied in about the time that it takes to wake a thread.
const SHARE_BYTES: usize = 512 << 10;

/// Every channel of some samples, to be written.
pub struct Block<'a, T> {
    pub samples: Range<usize>,
    pub pieces: Vec<&'a mut [T]>,
}

/// Splits `values` into blocks of `block_samples`.
pub fn blocks<T>(shape: Shape, values: &mut [T], block_samples: usize) -> impl Iterator<Item = Block<'_, T>> {
    let mut runs = Runs::new(shape, values);
    (0..shape.samples).step_by(block_samples).map(move |first| {
        let pieces = without_gaps(shape, runs.take(block_samples));
        Block { samples: first..shape.samples.min(first + block_samples), pieces }
    })
}

/// The pieces of some [`Runs`] of a recording of this shape.
pub fn without_gaps<T>(shape: Shape, runs: Vec<&mut [T]>) -> Vec<&mut [T]> {
    if shape.layout == Layout::ChannelMajor || shape.stride == shape.channels {
        return runs;
    }
    let rows = runs.into_iter().flat_map(|rows| rows.chunks_mut(shape.stride));
    rows.map(|row| &mut row[..shape.channels]).collect()
}

/// The pieces of `values` that hold `samples`.
pub fn of<'a, T>(
    shape: Shape,
    values: &'a [T],
    samples: &Range<usize>,
) -> impl Iterator<Item = &'a [T]> + use<'a, T> {
    let part = Shape { samples: samples.len(), ..shape };
    let values = &values[shape.index(0, samples.start)..][..part.span()];
    let (step, len) = if part.stride == part.row_len() {
        (part.span(), part.span())
    } else {
        (part.stride, part.row_len())
    };
    values.chunks(step).map(move |row| &row[..len])
}

pub fn pack<'a, T: Copy + Send + Sync + 'a>(pieces: impl Iterator<Item = &'a [T]>, mut packed: &mut [T]) {
    copy(pieces.map(|piece| (piece, packed.split_off_mut(..piece.len()).expect("there is room for all"))));
}

pub fn unpack<T: Copy + Send + Sync>(mut packed: &[T], pieces: Vec<&mut [T]>) {
    copy(pieces.into_iter().map(|piece| (packed.split_off(..piece.len()).expect("all are there"), piece)));
}

fn copy<'a, 'b, T: Copy + Send + Sync + 'a + 'b>(pairs: impl Iterator<Item = (&'a [T], &'b mut [T])>) {
    let (share_len, mut shares, mut room) = (SHARE_BYTES / size_of::<T>(), Vec::new(), 0);
    for (from, to) in pairs.flat_map(|(from, to)| from.chunks(share_len).zip(to.chunks_mut(share_len))) {
        if room < from.len() {
            shares.push(Vec::new());
            room = share_len;
        }
        room -= from.len();
        shares.last_mut().expect("one has room").push((from, to));
    }
    threads::for_each(shares, |share| share.into_iter().for_each(|(from, to)| to.copy_from_slice(from)));
}
