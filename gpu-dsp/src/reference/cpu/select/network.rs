//! Sorting networks: Batcher's merge exchange, and his bitonic sort.

use fearless_simd::prelude::*;

use super::{Kernel, Keys};
use crate::reference::cpu::element::{Element, Vector};
use crate::unroll::unroll;

/// Merge exchange of up to `SIZE` keys, unrolled. The compiler drops what the middles do not depend on.
pub struct InRegisters<const SIZE: usize>;
/// Merge exchange of any number of keys.
pub struct InMemory;
pub struct Bitonic;

impl<const SIZE: usize> Kernel for InRegisters<SIZE> {
    #[inline(always)]
    fn middles<S: Simd, T: Element>(keys: &mut Keys<'_, S, T>, _: &mut [Vector<S, T>]) -> [Vector<S, T>; 2] {
        keys.pace(keys.len());
        let mut sorted = keys.array::<SIZE>(0);
        // Each bit with its spans, as `InMemory` visits them.
        macro_rules! layers {
            ($($bit:literal: $($span:literal)*;)*) => {$($(
                unrolled_layer::<S, _, SIZE, $bit, $span>(&mut sorted);
            )*)*};
        }
        layers!(16: 32; 8: 32 16; 4: 32 16 8; 2: 32 16 8 4; 1: 32 16 8 4 2;);
        let (lower, upper, lower_rank) = (sorted[(SIZE - 1) / 2], sorted[SIZE / 2], (keys.len() - 1) / 2);
        [
            if keys.ranks[0] == lower_rank { lower } else { upper },
            if keys.ranks[1] == lower_rank { lower } else { upper },
        ]
    }
}

impl Kernel for InMemory {
    #[inline(always)]
    fn middles<S: Simd, T: Element>(
        keys: &mut Keys<'_, S, T>,
        scratch: &mut [Vector<S, T>],
    ) -> [Vector<S, T>; 2] {
        let (sorted, bits) = (keys.gather(scratch), keys.len().next_power_of_two().ilog2());
        for bit in (0..bits).rev() {
            for span in (bit + 1..=bits).rev() {
                for low in 0..keys.len() {
                    if let Some(high) = partner(low, 1 << bit, 1 << span, keys.len()) {
                        order(sorted, low, high);
                    }
                }
            }
        }
        [sorted[keys.ranks[0]], sorted[keys.ranks[1]]]
    }
}

/// What `low` is compared with in one layer of a merge exchange of `len` keys.
///
/// There is a pass for each `bit`, with a layer for each power of two `span` above it; both go downwards.
const fn partner(low: usize, bit: usize, span: usize, len: usize) -> Option<usize> {
    let (high, side) = if span >= len { (low + bit, 0) } else { (low + span - bit, bit) };
    if span <= len.next_power_of_two() && low & bit == side && high < len { Some(high) } else { None }
}

#[inline(always)]
fn unrolled_layer<S: Simd, V: SimdInt<S>, const SIZE: usize, const BIT: usize, const SPAN: usize>(
    keys: &mut [V; SIZE],
) {
    unroll!(for LOW in ..32 where partner(LOW, BIT, SPAN, SIZE).is_some() => {
        order(keys, LOW, const { partner(LOW, BIT, SPAN, SIZE) }.unwrap_or(LOW))
    });
}

impl Kernel for Bitonic {
    /// Each merge starts by mirroring, so all comparators point one way and those past the end can go.
    #[inline(always)]
    fn middles<S: Simd, T: Element>(
        keys: &mut Keys<'_, S, T>,
        scratch: &mut [Vector<S, T>],
    ) -> [Vector<S, T>; 2] {
        let sorted = keys.gather(scratch);
        for merge in 0..keys.len().next_power_of_two().ilog2() {
            for step in (0..=merge).rev() {
                let distance = 1 << step;
                let partner_bits = if step == merge { 2 * distance - 1 } else { distance };
                for high in (distance..keys.len()).filter(|high| high & distance != 0) {
                    order(sorted, high ^ partner_bits, high);
                }
            }
        }
        [sorted[keys.ranks[0]], sorted[keys.ranks[1]]]
    }
}

#[inline(always)]
fn order<S: Simd, V: SimdInt<S>>(keys: &mut [V], low: usize, high: usize) {
    let (a, b) = (keys[low], keys[high]);
    (keys[low], keys[high]) = (a.min(b), a.max(b));
}
