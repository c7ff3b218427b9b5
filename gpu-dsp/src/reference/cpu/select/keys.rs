//! What every kernel reads: a group's values in one column, as integers that sort alike.

use fearless_simd::prelude::*;

use crate::Middle;
use crate::reference::cpu::element::{Element, Level, Mask, Vector};
use crate::reference::cpu::prefetch::Prefetch;
use crate::reference::cpu::tile::Column;
use crate::unroll::unroll;

pub struct Keys<'a, S: Simd, T: Element> {
    pub simd: S,
    /// The places of the middles among the sorted keys: equal or adjacent.
    pub ranks: [usize; 2],
    column: Column<'a, Vector<S, T>>,
    sources: &'a [usize],
    prefetch: &'a mut Prefetch,
    /// The lanes in which a NaN has been read.
    has_nan: Mask<S, T>,
}

impl<'a, S: Simd, T: Element> Keys<'a, S, T> {
    #[inline(always)]
    pub fn new(
        simd: S,
        column: Column<'a, Vector<S, T>>,
        sources: &'a [usize],
        middle: Middle,
        prefetch: &'a mut Prefetch,
    ) -> Self {
        Self {
            simd,
            ranks: middle.ranks(sources.len()),
            column,
            sources,
            prefetch,
            has_nan: SimdMask::splat(simd, false),
        }
    }

    pub fn len(&self) -> usize {
        self.sources.len()
    }

    /// Says that the work of so many keys is done. Over a column, that is to add up to all of them.
    #[inline(always)]
    pub fn pace(&mut self, keys: usize) {
        self.prefetch.selecting(self.simd, keys);
    }

    #[inline(always)]
    pub fn splat(&self, value: i16) -> Vector<S, T> {
        SimdBase::splat(self.simd, value.into())
    }

    /// Only the sign bit, which is the least key.
    #[inline(always)]
    pub fn least(&self) -> Vector<S, T> {
        self.splat(1) << (T::Bits::BITS as u32 - 1)
    }

    #[inline(always)]
    fn read(&mut self, channel: usize) -> Vector<S, T> {
        self.has_nan |= T::is_nan::<S>(self.column.get(channel));
        T::toggle_key::<S>(self.column.get(channel))
    }

    /// `N` keys from `first` on. Past the end, the least and the greatest key take turns, which keeps
    /// the middles in the middle.
    #[inline(always)]
    pub fn array<const N: usize>(&mut self, first: usize) -> [Vector<S, T>; N] {
        let (mut keys, sources) = ([self.least(); N], self.sources.get(first..).unwrap_or_default());
        match sources.first_chunk::<N>() {
            Some(sources) => unroll!(for AT in ..32 where AT < N => keys[AT] = self.read(sources[AT])),
            None => unroll!(for AT in ..32 where AT < N => keys[AT] = match sources.get(AT) {
                Some(&channel) => self.read(channel),
                None if AT.is_multiple_of(2) => self.least(),
                None => !self.least(),
            }),
        }
        keys
    }

    #[inline(always)]
    pub fn gather<'s>(&mut self, scratch: &'s mut [Vector<S, T>]) -> &'s mut [Vector<S, T>] {
        self.pace(self.len());
        let keys = &mut scratch[..self.len()];
        for (key, &channel) in keys.iter_mut().zip(self.sources) {
            *key = self.read(channel);
        }
        keys
    }

    /// The mean of the middles, once every key has been read.
    #[inline(always)]
    pub fn median(&self, [lower, upper]: [Vector<S, T>; 2]) -> Level<Vector<S, T>> {
        // A float with every bit set is a NaN.
        let lower = self.has_nan.select(self.splat(-1), T::toggle_key::<S>(lower));
        T::midpoint::<S>(lower, T::toggle_key::<S>(upper))
    }
}
