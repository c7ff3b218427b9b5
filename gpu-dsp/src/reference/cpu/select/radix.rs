//! A bit-sliced radix select. Its time does not depend on the data.
//!
//! As many keys as a key has bits make a *word*, which is transposed so that each vector is a *plane*:
//! one bit of all those keys. From the top plane down, a count of bits says which side the median is on.

use fearless_simd::prelude::*;

use super::{Kernel, Keys};
use crate::reference::cpu::element::{Element, Vector};
use crate::reference::cpu::transpose;
use crate::unroll::unroll;

pub struct Radix;

impl Radix {
    /// A word's planes are followed by two masks: the keys that can still be the lower middle, and the upper.
    const fn word_len<T: Element>() -> usize {
        T::Bits::BITS + 2
    }

    pub fn scratch_len<T: Element>(keys: usize) -> usize {
        keys.div_ceil(T::Bits::BITS) * Self::word_len::<T>()
    }
}

impl Kernel for Radix {
    #[inline(always)]
    fn middles<S: Simd, T: Element>(
        keys: &mut Keys<'_, S, T>,
        scratch: &mut [Vector<S, T>],
    ) -> [Vector<S, T>; 2] {
        let (bits, none, all) = (T::Bits::BITS, keys.splat(0), keys.splat(-1));
        let words = &mut scratch[..Self::scratch_len::<T>(keys.len())];
        for (index, word) in words.chunks_exact_mut(Self::word_len::<T>()).enumerate() {
            let (planes, live) = word.split_at_mut(bits);
            slice(keys, index * bits, planes);
            let spare = ((index + 1) * bits).saturating_sub(keys.len());
            live.fill((all.cast_unsigned() >> spare as u32).bitcast());
        }

        // Counted among the keys that are live for the lower middle.
        let mut rank = keys.splat(keys.ranks[0] as i16).cast_unsigned();
        let gap = keys.splat((keys.ranks[1] - keys.ranks[0]) as i16).cast_unsigned();
        let ([mut lower, mut upper], mut sides) = ([none; 2], [none; 2]);
        for bit in (0..bits).rev() {
            keys.pace(keys.len().div_ceil(2 * bits));
            let (mut zeros, mut upper_zeros) = (none, none);
            for word in words.chunks_exact_mut(Self::word_len::<T>()) {
                let (planes, live) = word.split_at_mut(bits);
                if let Some(&above) = planes.get(bit + 1) {
                    (live[0], live[1]) = (live[0] & !(above ^ sides[0]), live[1] & !(above ^ sides[1]));
                }
                zeros += (live[0] & !planes[bit]).count_ones();
                upper_zeros |= live[1] & !planes[bit];
            }
            let zeros = zeros.cast_unsigned();
            let lower_is_one = zeros.simd_le(rank);
            // Once the middles have parted, the upper is the least of its keys, which needs no count.
            let upper_is_one = upper_zeros.simd_eq(none) | (lower.simd_eq(upper) & zeros.simd_le(rank + gap));
            sides = [lower_is_one.select(all, none), upper_is_one.select(all, none)];
            rank -= zeros & sides[0].cast_unsigned();
            (lower, upper) = (lower + lower - sides[0], upper + upper - sides[1]);
        }
        [lower ^ keys.least(), upper ^ keys.least()]
    }
}

/// Makes the planes of the word from key `first` on, with the sign inverted so that they sort as unsigned.
#[inline(always)]
fn slice<S: Simd, T: Element>(keys: &mut Keys<'_, S, T>, first: usize, planes: &mut [Vector<S, T>]) {
    let (bits, mut rows) = (T::Bits::BITS, [S::u64s::splat(keys.simd, 0); 8]);
    // Eight vectors at a time stay in registers: first the bits within bytes, then the bytes.
    for (byte, planes) in planes.chunks_exact_mut(8).enumerate() {
        // The other half is left for the counting.
        keys.pace(8 / 2);
        let eight = keys.array::<8>(first + 8 * byte);
        unroll!(for ROW in ..8 where true => rows[ROW] = eight[ROW].bitcast());
        transpose::squares::<S>(&mut rows, 8, 1);
        unroll!(for ROW in ..8 where true => planes[ROW] = rows[ROW].bitcast());
    }
    for bit in 0..8 {
        unroll!(for BYTE in ..8 where BYTE < size_of::<T>() => rows[BYTE] = planes[8 * BYTE + bit].bitcast());
        transpose::squares::<S>(&mut rows, size_of::<T>(), 8);
        unroll!(for BYTE in ..8 where BYTE < size_of::<T>() => planes[8 * BYTE + bit] = rows[BYTE].bitcast());
    }
    planes[bits - 1] = !planes[bits - 1];
}
