//! Fetches the next tile while this one is worked on. The hardware's own prefetcher idles while nothing misses.

use std::ops::Range;

use fearless_simd::Simd;

use crate::Shape;
use crate::cache::{LINE_BYTES, Need, hint};

/// More at once would stall the core, and less would cost too much bookkeeping.
pub const STEP_BYTES: usize = 4 * LINE_BYTES;

/// Spreads a tile's lines over loading, selecting and storing, in about the shares of time that those take.
#[derive(Default)]
pub struct Prefetch {
    input: Lines,
    output: Lines,
    /// Bytes of each that are due, but too few for a step.
    due: usize,
}

/// A walk over the cache lines of some rows. Its addresses are only hints, and are never read through.
#[derive(Default)]
pub struct Lines {
    next: usize,
    row_end: usize,
    row_bytes: usize,
    stride_bytes: usize,
    rows_left: usize,
}

impl Prefetch {
    pub fn new(input: Lines, output: Lines) -> Self {
        Self { input, output, due: 0 }
    }

    /// Keeps pace with the loading or the storing of `vectors`.
    #[inline(always)]
    pub fn moving<S: Simd>(&mut self, simd: S, vectors: usize) {
        self.advance(simd, vectors * size_of::<S::u8s>() / 4);
    }

    /// Keeps pace with a selection among `vectors`.
    #[inline(always)]
    pub fn selecting<S: Simd>(&mut self, simd: S, vectors: usize) {
        self.advance(simd, vectors * size_of::<S::u8s>() / 2);
    }

    #[inline(always)]
    fn advance<S: Simd>(&mut self, simd: S, bytes: usize) {
        self.due += bytes;
        for _ in 0..self.due / STEP_BYTES {
            self.input.step(simd);
            self.output.step(simd);
        }
        self.due %= STEP_BYTES;
    }
}

impl Lines {
    /// Those of `samples`, in a recording of this shape that starts where `values` does.
    pub fn new<V>(values: &[V], shape: Shape, samples: Range<usize>) -> Self {
        let block = Shape { samples: samples.len(), ..shape };
        let (rows_left, row_len) = match block.stride - block.row_len() < STEP_BYTES / size_of::<V>() {
            _ if block.is_empty() => return Self::default(),
            true => (1, block.span()),
            false => (block.rows(), block.row_len()),
        };
        let [offset, row_bytes, stride_bytes] = [shape.index(0, samples.start), row_len, shape.stride]
            .map(|len| len.wrapping_mul(size_of::<V>()));
        let next = values.as_ptr().addr() + offset;
        Self { next, row_end: next + row_bytes, row_bytes, stride_bytes, rows_left }
    }

    #[inline(always)]
    fn step<S: Simd>(&mut self, simd: S) {
        if self.rows_left == 0 {
            return;
        }
        // A line that is shared with the samples before has been fetched with them.
        for line in 1..=STEP_BYTES / LINE_BYTES {
            hint(simd, self.next + line * LINE_BYTES - 1, Need::Later);
        }
        self.next += STEP_BYTES;
        if self.next >= self.row_end {
            self.rows_left -= 1;
            self.row_end = self.row_end.wrapping_add(self.stride_bytes);
            self.next = self.row_end.wrapping_sub(self.row_bytes);
        }
    }
}
