//! Hints to a CPU's caches. An address is never read through, so any will do.

use fearless_simd::Simd;

pub const LINE_BYTES: usize = 64;

pub enum Need {
    /// Into the first-level cache.
    Soon,
    /// Into the second.
    Later,
}

/// Fetches `values`, which are about to be used.
#[inline(always)]
pub fn soon<S: Simd, V>(simd: S, values: &[V]) {
    for line in 0..=size_of_val(values) / LINE_BYTES {
        hint(simd, values.as_ptr().addr() + line * LINE_BYTES, Need::Soon);
    }
}

/// Fetches `len` values, which are used after a while.
#[inline(always)]
pub fn later<S: Simd, V>(simd: S, first: *const V, len: usize) {
    for line in 0..(len * size_of::<V>()).div_ceil(LINE_BYTES) {
        hint(simd, first.addr().wrapping_add(line * LINE_BYTES), Need::Later);
    }
}

#[cfg(target_arch = "x86_64")]
#[inline(always)]
pub fn hint<S: Simd>(simd: S, address: usize, need: Need) {
    use std::arch::x86_64::{_MM_HINT_T0, _MM_HINT_T1, _mm_prefetch};

    fearless_simd::kernel!(
        #[inline(always)]
        fn prefetch(sse2: Sse2, address: *const i8, need: Need) {
            match need {
                Need::Soon => _mm_prefetch::<_MM_HINT_T0>(address),
                Need::Later => _mm_prefetch::<_MM_HINT_T1>(address),
            }
        }
    );
    if let Some(sse2) = simd.level().as_sse2() {
        prefetch(sse2, std::ptr::without_provenance(address), need);
    }
}

/// Stable Rust has no prefetch for other processors.
#[cfg(not(target_arch = "x86_64"))]
pub fn hint<S: Simd>(_: S, _: usize, _: Need) {}
