//! Transposes small squares in registers: of values, between rows and columns, and of bits, into planes.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::element::MAX_LANES;
use super::prefetch::Prefetch;
use crate::unroll::unroll;

/// Up to eight vectors, as the rows of squares that lie side by side.
pub type Squares<S> = [<S as Simd>::u64s; 8];

/// Transposes each square of `size` by `size` cells. A square's side is at most 128 bits.
#[inline(always)]
pub fn squares<S: Simd>(rows: &mut Squares<S>, size: usize, cell_bits: usize) {
    exchange_corners::<S, 4>(rows, size, cell_bits);
    exchange_corners::<S, 2>(rows, size, cell_bits);
    exchange_corners::<S, 1>(rows, size, cell_bits);
}

/// Exchanges the two corners of `SIDE` by `SIDE` cells that lie off the diagonal of each square twice as large.
#[inline(always)]
fn exchange_corners<S: Simd, const SIDE: usize>(rows: &mut Squares<S>, size: usize, cell_bits: usize) {
    unroll!(for TOP in ..8 where (TOP / SIDE).is_multiple_of(2) => if TOP + SIDE < size {
        (rows[TOP], rows[TOP + SIDE]) = exchange::<S>(rows[TOP], rows[TOP + SIDE], (SIDE * cell_bits) as u32);
    });
}

/// Exchanges the odd fields of `a` with the even fields of `b`.
#[inline(always)]
fn exchange<S: Simd>(a: S::u64s, b: S::u64s, field_bits: u32) -> (S::u64s, S::u64s) {
    if field_bits == u64::BITS {
        let is_even = S::mask64s::from_bitmask(a.token(), 0x55);
        return (
            is_even.select(a, b.slide_within_blocks::<1>(b)),
            is_even.select(a.slide_within_blocks::<1>(a), b),
        );
    }
    let even = u64::MAX / ((1 << field_bits) + 1);
    ((a & even) | ((b << field_bits) & !even), ((a >> field_bits) & even) | (b & !even))
}

/// The values in 128 bits, which is the shortest row that can be transposed.
pub const fn min_row_len<E>() -> usize {
    16 / size_of::<E>()
}

/// Fills lane `i` of `vectors` from the row at `rows[i * stride..]`.
#[inline(always)]
pub fn from_rows<S: Simd, V>(
    simd: S,
    rows: &[V::Element],
    stride: usize,
    vectors: &mut [V],
    prefetch: &mut Prefetch,
) where
    V: SimdInt<S, ByteVector = S::u8s>,
{
    let size = min_row_len::<V::Element>();
    // With all of one length, a square needs only one bounds check.
    let mut lanes = [&rows[..0]; MAX_LANES];
    unroll!(for LANE in ..32 where LANE < V::LEN => lanes[LANE] = &rows[LANE * stride..][..vectors.len()]);
    for square in cover(vectors.len(), size) {
        prefetch.moving(simd, size);
        let mut pieces = [S::u64s::splat(simd, 0); 8];
        unroll!(for LANE in ..32 where LANE < V::LEN => {
            let values = V::block_splat(V::Block::from_slice(simd, &lanes[LANE][square.clone()]));
            let in_block = S::mask64s::from_bitmask(simd, 0b11 << (LANE / size * 2));
            pieces[LANE % size] = in_block.select(values.bitcast::<S::u64s>(), pieces[LANE % size]);
        });
        squares::<S>(&mut pieces, size, V::Element::BITS);
        let vectors = &mut vectors[square];
        unroll!(for ROW in ..8 where ROW < V::Block::LEN => vectors[ROW] = pieces[ROW].bitcast());
    }
}

/// The reverse of [`from_rows`].
#[inline(always)]
pub fn to_rows<S: Simd, V>(
    simd: S,
    vectors: &[V],
    rows: &mut [V::Element],
    stride: usize,
    prefetch: &mut Prefetch,
) where
    V: SimdInt<S, ByteVector = S::u8s>,
{
    let size = min_row_len::<V::Element>();
    let (mut lanes, mut rows): ([&mut [V::Element]; MAX_LANES], _) = (Default::default(), rows);
    unroll!(for LANE in ..32 where LANE < V::LEN => {
        let row = rows.split_off_mut(..stride.min(rows.len())).unwrap_or_default();
        lanes[LANE] = &mut row[..vectors.len()];
    });
    for square in cover(vectors.len(), size) {
        prefetch.moving(simd, size);
        let (mut pieces, vectors) = ([S::u64s::splat(simd, 0); 8], &vectors[square.clone()]);
        unroll!(for ROW in ..8 where ROW < V::Block::LEN => pieces[ROW] = vectors[ROW].bitcast());
        squares::<S>(&mut pieces, size, V::Element::BITS);
        unroll!(for LANE in ..32 where LANE < V::LEN => {
            let piece: V = pieces[LANE % size].bitcast();
            lanes[LANE][square.clone()].copy_from_slice(&piece.as_slice()[LANE / size * size..][..size]);
        });
    }
}

/// Ranges of `size` that cover `len`. The last may overlap the one before.
#[inline(always)]
fn cover(len: usize, size: usize) -> impl Iterator<Item = Range<usize>> {
    (0..len.div_ceil(size))
        .map(move |index| (index * size).min(len - size))
        .map(move |first| first..first + size)
}
