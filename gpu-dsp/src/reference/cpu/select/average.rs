//! The common average.

use fearless_simd::prelude::*;

use crate::reference::cpu::element::{Element, MAX_LANES, Vector};
use crate::reference::cpu::prefetch::Prefetch;
use crate::reference::cpu::tile::Column;
use crate::unroll::unroll;

/// Every processor deals the sources in turn to this many sums, so that all round alike.
const PARTIAL_SUMS: usize = 8;

/// The mean in each lane.
#[inline(always)]
pub fn means<S: Simd, T: Element>(
    simd: S,
    column: Column<'_, Vector<S, T>>,
    sources: &[usize],
    prefetch: &mut Prefetch,
) -> [f64; MAX_LANES] {
    // Only -0 leaves whatever it is added to unchanged.
    let mut sums = [[-T::Sum::default(); MAX_LANES]; PARTIAL_SUMS];
    let mut rounds = sources.chunks_exact(PARTIAL_SUMS);
    for sources in &mut rounds {
        prefetch.selecting(simd, PARTIAL_SUMS);
        unroll!(for TURN in ..8 where true => add::<S, T>(&mut sums[TURN], column.get(sources[TURN])));
    }
    let rest = rounds.remainder();
    prefetch.selecting(simd, rest.len());
    unroll!(for TURN in ..8 where true => if let Some(&channel) = rest.get(TURN) {
        add::<S, T>(&mut sums[TURN], column.get(channel));
    });
    let ([a, b, c, d, e, f, g, h], mut means) = (&sums, [0.0; MAX_LANES]);
    for (i, mean) in means[..Vector::<S, T>::LEN].iter_mut().enumerate() {
        let sum = ((a[i] + b[i]) + (c[i] + d[i])) + ((e[i] + f[i]) + (g[i] + h[i]));
        *mean = sum.into() / sources.len() as f64;
    }
    means
}

#[inline(always)]
fn add<S: Simd, T: Element>(sums: &mut [T::Sum; MAX_LANES], values: Vector<S, T>) {
    for lane in 0..Vector::<S, T>::LEN {
        sums[lane] = sums[lane] + T::widen(values[lane]);
    }
}
