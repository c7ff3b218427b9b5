//! Transposes as many vectors as each has lanes, between channel-major memory and the tiles.

use fearless_simd::prelude::*;

use crate::chain::number::{Real, Vector};
use crate::unroll::unroll;

/// The most lanes that a vector has.
pub const MOST: usize = 16;

/// Only as many count as a vector has lanes.
pub type Square<S, R> = [Vector<S, R>; MOST];

/// The columns of the square whose rows `row` gives.
#[inline(always)]
pub fn transposed<S: Simd, R: Real>(simd: S, row: impl Fn(usize) -> Vector<S, R>) -> Square<S, R> {
    let mut square: Square<S, R> = [SimdBase::splat(simd, R::zeroed()); MOST];
    unroll!(for ROW in ..16 where ROW < Vector::<S, R>::LEN => square[ROW] = row(ROW));
    // Each round moves one bit of a value's row into its column, and one of its column into its row.
    unroll!(for ROUND in ..8 where 1 << ROUND < Vector::<S, R>::LEN => {
        let before = square;
        unroll!(for ROW in ..8 where ROW < Vector::<S, R>::LEN / 2 => {
            (square[2 * ROW], square[2 * ROW + 1]) = before[ROW].interleave(before[ROW + Vector::<S, R>::LEN / 2]);
        });
    });
    square
}
