//! Finds a group's reference in every lane of a tile.

mod average;
mod keys;
mod network;
mod radix;
mod rank;

use fearless_simd::prelude::*;

use self::keys::Keys;
use self::network::{Bitonic, InMemory, InRegisters};
use self::radix::Radix;
use self::rank::{CountingAll, CountingFew};
use super::element::{Element, Level, Vector};
use super::prefetch::Prefetch;
use super::tile::Tile;
use crate::{CmrKernel, Middle, Operator, Reference};

/// A way to find the middles in every lane at once.
trait Kernel {
    fn middles<S: Simd, T: Element>(
        keys: &mut Keys<'_, S, T>,
        scratch: &mut [Vector<S, T>],
    ) -> [Vector<S, T>; 2];
}

pub struct Selector<S: Simd, T: Element> {
    simd: S,
    operator: Operator,
    kernel: Option<CmrKernel>,
    scratch: Vec<Vector<S, T>>,
    /// The medians that are being traced.
    traced: Vec<Level<Vector<S, T>>>,
    pub prefetch: Prefetch,
}

impl<S: Simd, T: Element> Selector<S, T> {
    #[inline(always)]
    pub fn new(simd: S, reference: &Reference, kernel: Option<CmrKernel>) -> Self {
        // No kernel needs more than the radix select.
        let scratch =
            vec![SimdBase::splat(simd, 0.into()); Radix::scratch_len::<T>(reference.wiring.largest)];
        Self {
            simd,
            operator: reference.operator(),
            kernel,
            scratch,
            traced: Vec::new(),
            prefetch: Prefetch::default(),
        }
    }

    /// Fills in what to subtract in each column. There must be some `sources`.
    #[inline(always)]
    pub fn find_levels(&mut self, tile: &Tile<S, T>, sources: &[usize], levels: &mut [Level<Vector<S, T>>]) {
        if let Operator::Median(middle) = self.operator {
            return self.medians(tile, sources, middle, levels);
        }
        self.for_each_mean(
            tile,
            sources,
            #[inline(always)]
            |column, means| {
                let level = &mut levels[column];
                for (lane, &mean) in means.iter().enumerate() {
                    Level { base: level.base[lane], half: level.half[lane] } = T::level(mean);
                }
            },
        );
    }

    /// Writes the references of the tile's samples into their places in `row`.
    #[inline(always)]
    pub fn trace(&mut self, tile: &Tile<S, T>, sources: &[usize], row: &mut [T::Median]) {
        match self.operator {
            _ if sources.is_empty() => bytemuck::fill_zeroes(&mut row[tile.samples()]),
            Operator::Average => {
                self.for_each_mean(
                    tile,
                    sources,
                    #[inline(always)]
                    |column, means| {
                        tile.samples_in(column)
                            .zip(means)
                            .for_each(|(sample, &mean)| row[sample] = T::traced(mean));
                    },
                );
            }
            Operator::Median(middle) => {
                let mut levels = std::mem::take(&mut self.traced);
                levels.resize(tile.columns(), Level::zero(self.simd));
                self.medians(tile, sources, middle, &mut levels);
                for (column, Level { base, half }) in levels.iter().enumerate() {
                    for (lane, sample) in tile.samples_in(column).enumerate() {
                        // Adding +0 would lose the sign of a zero.
                        let fraction = if half[lane] == 0.into() { -0.0 } else { 0.5 };
                        row[sample] = T::traced(T::widen(base[lane]).into() + fraction);
                    }
                }
                self.traced = levels;
            }
        }
    }

    /// Gives `take` each column, and the mean in each of its lanes.
    #[inline(always)]
    fn for_each_mean(&mut self, tile: &Tile<S, T>, sources: &[usize], mut take: impl FnMut(usize, &[f64])) {
        self.simd.vectorize(
            #[inline(always)]
            || {
                for column in 0..tile.columns() {
                    let means =
                        average::means::<S, T>(self.simd, tile.column(column), sources, &mut self.prefetch);
                    take(column, &means[..Vector::<S, T>::LEN]);
                }
            },
        )
    }

    #[inline(always)]
    fn medians(
        &mut self,
        tile: &Tile<S, T>,
        sources: &[usize],
        middle: Middle,
        levels: &mut [Level<Vector<S, T>>],
    ) {
        // A network wins for as long as it fits in registers.
        let fastest = if sources.len() <= 32 { CmrKernel::Network } else { CmrKernel::RadixSelect };
        let run = match self.kernel.unwrap_or(fastest) {
            CmrKernel::RadixSelect => Self::run::<Radix>,
            CmrKernel::Bitonic => Self::run::<Bitonic>,
            CmrKernel::Rank | CmrKernel::Vectorized { width: ..2 } => Self::run::<CountingFew<1>>,
            CmrKernel::Vectorized { width } if width >= Vector::<S, T>::LEN => Self::run::<CountingAll>,
            CmrKernel::Vectorized { width: 2..4 } => Self::run::<CountingFew<2>>,
            CmrKernel::Vectorized { width: 4..8 } => Self::run::<CountingFew<4>>,
            CmrKernel::Vectorized { width: 8.. } => Self::run::<CountingFew<8>>,
            CmrKernel::Network => match sources.len() {
                ..=1 => Self::run::<InRegisters<1>>,
                2 => Self::run::<InRegisters<2>>,
                3..=4 => Self::run::<InRegisters<4>>,
                5..=8 => Self::run::<InRegisters<8>>,
                9..=12 => Self::run::<InRegisters<12>>,
                13..=16 => Self::run::<InRegisters<16>>,
                17..=24 => Self::run::<InRegisters<24>>,
                25..=32 => Self::run::<InRegisters<32>>,
                33.. => Self::run::<InMemory>,
            },
        };
        run(self, tile, sources, middle, levels);
    }

    fn run<K: Kernel>(
        &mut self,
        tile: &Tile<S, T>,
        sources: &[usize],
        middle: Middle,
        levels: &mut [Level<Vector<S, T>>],
    ) {
        self.simd.vectorize(
            #[inline(always)]
            || {
                for (column, level) in levels.iter_mut().enumerate() {
                    let mut keys = Keys::<S, T>::new(
                        self.simd,
                        tile.column(column),
                        sources,
                        middle,
                        &mut self.prefetch,
                    );
                    let middles = K::middles(&mut keys, &mut self.scratch);
                    *level = keys.median(middles);
                }
            },
        );
    }
}
