//! The hash on the CPU: down the frame a few rows at a time, with a running sum for each tile.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Simd, dispatch};
use rayon::prelude::*;

use super::Grid;
use super::frame::PIXEL_BYTES;
use super::keys::{Keys, LANES, Sums};
use crate::Cpu;
use crate::cache::{Need, hint};

/// Rows that are read side by side, which memory serves faster than one. They share each load of column
/// keys and each sum across a vector. More would not fit AVX2's registers.
const ROWS_AT_ONCE: usize = 4;
/// Tiles whose running sums are on the stack together.
const TILES_AT_ONCE: usize = 512;
/// A thread takes at least this many at a time.
const SHARE_PIXELS: usize = 1 << 16;
/// Fewer are hashed in less time than it takes to wake threads for them.
const LEAST_SHARES: usize = 4;

/// A frame whose `bytes` have been checked to hold it.
pub(super) struct Job<'a> {
    pub keys: &'a Keys,
    pub bytes: &'a [u8],
    pub pitch: usize,
    pub mask: u32,
    pub grid: Grid,
}

impl Job<'_> {
    pub fn run(&self, cpu: Cpu, words: &mut [u64]) {
        let bands = SHARE_PIXELS.div_ceil(self.grid.frame.width * self.grid.tile.height);
        let hash = |first_band, words: &mut [u64]| {
            dispatch!(cpu.level, simd => self.hash_bands(simd, first_band, words));
        };
        if self.grid.bands() < LEAST_SHARES * bands || crate::threads::available() == 1 {
            return hash(0, words);
        }
        let shares = words.par_chunks_mut(bands * self.grid.segments());
        shares.enumerate().for_each(|(share, words)| hash(share * bands, words));
    }

    #[inline(always)]
    fn hash_bands<S: Simd>(&self, simd: S, first_band: usize, words: &mut [u64]) {
        let mut sums = [Sums::default(); TILES_AT_ONCE];
        for (band, words) in (first_band..).zip(words.chunks_mut(self.grid.segments())) {
            let rows = self.grid.rows(band..band + 1);
            let in_groups = rows.len() - rows.len() % ROWS_AT_ONCE;
            for (first, words) in (0..).step_by(TILES_AT_ONCE).zip(words.chunks_mut(TILES_AT_ONCE)) {
                let (columns, sums) =
                    (self.grid.columns(first..first + words.len()), &mut sums[..words.len()]);
                for y in (0..in_groups).step_by(ROWS_AT_ONCE) {
                    self.add_rows::<S, ROWS_AT_ONCE>(simd, rows.start, y, &columns, sums);
                }
                for y in in_groups..rows.len() {
                    self.add_rows::<S, 1>(simd, rows.start, y, &columns, sums);
                }
                for (word, sums) in words.iter_mut().zip(sums) {
                    *word = self.keys.fold.word(std::mem::take(sums));
                }
            }
        }
    }

    /// Adds `ROWS` rows, from row `y` of the band that starts at `top`, to the sums of the tiles in `columns`.
    #[inline(always)]
    fn add_rows<S: Simd, const ROWS: usize>(
        &self,
        simd: S,
        top: usize,
        y: usize,
        columns: &Range<usize>,
        sums: &mut [Sums],
    ) {
        let row_keys = self.keys.places.rows[y..].first_chunk().expect("every row has keys");
        let bytes = &self.bytes[(top + y) * self.pitch + PIXEL_BYTES * columns.start..];
        // Of one length, so that one bounds check serves all.
        let len = bytes.len() - (ROWS - 1) * self.pitch;
        let mut rest: [&[u8]; ROWS] = std::array::from_fn(|row| &bytes[row * self.pitch..][..len]);
        let tile_width = self.grid.tile.width;
        let even_tiles = if tile_width.is_multiple_of(S::u32s::LEN) { columns.len() / tile_width } else { 0 };
        let (even, ragged) = sums.split_at_mut(even_tiles);
        // Tiles of whole vectors have a loop of their own, which is a fifth faster on a Xeon.
        for sums in even {
            let mut rows = rest;
            for row in 0..ROWS {
                (rows[row], rest[row]) = rest[row].split_at(PIXEL_BYTES * tile_width);
            }
            *sums = add(
                *sums,
                self.sum_rows::<S, ROWS, false>(simd, rows, rows[0].len() / PIXEL_BYTES, row_keys),
            );
        }
        let mut columns_left = columns.len() - even_tiles * tile_width;
        for sums in ragged {
            let width = columns_left.min(tile_width);
            *sums = add(*sums, self.sum_rows::<S, ROWS, true>(simd, rest, width, row_keys));
            rest.iter_mut().for_each(|row| *row = &row[PIXEL_BYTES * width..]);
            columns_left -= width;
        }
    }

    /// The sums of some rows of one tile. If `RAGGED`, they run on past its `width`, for as long as the frame does.
    #[inline(always)]
    fn sum_rows<S: Simd, const ROWS: usize, const RAGGED: bool>(
        &self,
        simd: S,
        rows: [&[u8]; ROWS],
        width: usize,
        row_keys: &[[u64; LANES]; ROWS],
    ) -> Sums {
        let (step, to_next_rows) = (S::u32s::LEN, self.pitch.wrapping_mul(ROWS));
        let (whole, mut row_sums) = (width - width % step, [[S::u64s::splat(simd, 0); LANES]; ROWS]);
        for x in (0..width / step).map(|vector| vector * step) {
            for (row, sums) in rows.iter().zip(&mut row_sums) {
                let bytes = &row[PIXEL_BYTES * x..][..S::u8s::LEN];
                prefetch(simd, bytes.as_ptr().addr().wrapping_add(to_next_rows));
                self.add_pixels::<S>(
                    S::u8s::from_slice(simd, bytes).bitcast::<S::u32s>() & self.mask,
                    x,
                    sums,
                );
            }
        }
        if RAGGED && whole < width {
            // What lies past the tile's edge is read too, but counts as zero.
            let lanes = S::u32s::from_fn(simd, |lane| lane as u32);
            let mask = lanes
                .simd_lt((width - whole) as u32)
                .select(S::u32s::splat(simd, self.mask), S::u32s::splat(simd, 0));
            for (row, sums) in rows.iter().zip(&mut row_sums) {
                let bytes = &row[PIXEL_BYTES * whole..];
                hint(simd, bytes.as_ptr().addr().wrapping_add(to_next_rows), Need::Soon);
                self.add_pixels::<S>(first_vector(simd, bytes).bitcast::<S::u32s>() & mask, whole, sums);
            }
        }

        let mut sums = Sums::default();
        for (lane, sum) in sums.iter_mut().enumerate() {
            let mut weighted = S::u64s::splat(simd, 0);
            for (row_sums, keys) in row_sums.iter().zip(row_keys) {
                weighted += row_sums[lane] * keys[lane];
            }
            *sum = weighted.reduce_sum();
        }
        sums
    }

    /// Adds `pixels`, which start at column `x` of their tile, to the sums of their row.
    #[inline(always)]
    fn add_pixels<S: Simd>(&self, pixels: S::u32s, x: usize, sums: &mut [S::u64s; LANES]) {
        for (sum, keys) in sums.iter_mut().zip(&self.keys.places.columns) {
            *sum += products::<S>(pixels, S::u32s::from_slice(pixels.token(), &keys[x..][..S::u32s::LEN]));
        }
    }
}

/// With zeros past the end of `bytes`.
#[inline(always)]
fn first_vector<S: Simd>(simd: S, bytes: &[u8]) -> S::u8s {
    match bytes.get(..S::u8s::LEN) {
        Some(bytes) => S::u8s::from_slice(simd, bytes),
        None => S::u8s::from_slice(simd, &padded(bytes)[..S::u8s::LEN]),
    }
}

#[cold]
fn padded(bytes: &[u8]) -> [u8; 64] {
    std::array::from_fn(|index| bytes.get(index).copied().unwrap_or(0))
}

/// The whole product of each pixel and its key, added two to a lane.
#[inline(always)]
fn products<S: Simd>(pixels: S::u32s, keys: S::u32s) -> S::u64s {
    // Up to AVX2, the shuffles of widening cost more than multiplying halves of lanes where they lie.
    if cfg!(target_arch = "x86_64") && S::u32s::LEN <= 8 {
        const LOW_HALF: u64 = u32::MAX as u64;
        let (pixels, keys): (S::u64s, S::u64s) = (pixels.bitcast(), keys.bitcast());
        return (pixels & LOW_HALF) * (keys & LOW_HALF) + (pixels >> 32) * (keys >> 32);
    }
    let (low, high) = pixels.widening_mul(keys);
    low + high
}

#[inline(always)]
fn add(a: Sums, b: Sums) -> Sums {
    [a[0].wrapping_add(b[0]), a[1].wrapping_add(b[1])]
}

/// Asks for memory that will be read soon. Any address will do.
#[inline(always)]
fn prefetch<S: Simd>(simd: S, address: usize) {
    // AMD's cores are faster when a line is asked for more than once, as narrower vectors do anyway.
    let steps_back: &[usize] = if S::u8s::LEN == 64 { &[0, 128, 256] } else { &[0] };
    for &back in steps_back {
        hint(simd, address.wrapping_sub(back), Need::Soon);
    }
}
