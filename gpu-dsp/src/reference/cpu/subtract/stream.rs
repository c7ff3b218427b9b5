//! Writes past the caches. An ordinary store first reads its line, which is slow for scattered runs.

use std::marker::PhantomData;

use bytemuck::{Pod, Zeroable};
use fearless_simd::Simd;

use crate::cache::{self, LINE_BYTES, Need};

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
struct Line([u8; LINE_BYTES]);

/// Keeps all that it has written borrowed until it is dropped, when the writes are complete.
pub struct Stream<'a>(PhantomData<&'a mut [u8]>);

impl<'a> Stream<'a> {
    pub fn new() -> Self {
        Self(PhantomData)
    }

    /// Whether this level has such stores. Without them, [`Self::copy`] is an ordinary copy.
    pub fn is_available<S: Simd>(_simd: S) -> bool {
        cfg_select! {
            target_arch = "x86_64" => _simd.level().as_avx2().is_some(),
            _ => false,
        }
    }

    /// Expects as much again to be copied later, to what follows `to`.
    #[inline(always)]
    pub fn copy<S: Simd>(&mut self, simd: S, from: &[u8], to: &'a mut [u8]) {
        // The lines at the ends are shared with other runs, so they are read after all.
        cache::hint(simd, to.as_ptr().addr() + 2 * to.len(), Need::Later);
        let (head, lines, tail) = bytemuck::pod_align_to_mut::<u8, Line>(to);
        let (from_head, from) = from.split_at(head.len());
        let (from_lines, from_tail) = from.split_at(size_of_val(lines));
        head.copy_from_slice(from_head);
        tail.copy_from_slice(from_tail);
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = simd.level().as_avx2() {
            return x86::stream(avx2, from_lines.as_chunks().0, lines);
        }
        bytemuck::cast_slice_mut(lines).copy_from_slice(from_lines);
    }
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::{__m256i, _mm_sfence, _mm256_stream_si256};

    use super::{LINE_BYTES, Line, Stream};

    fearless_simd::kernel!(
        #[inline(always)]
        pub(super) fn stream(avx2: Avx2, from: &[[u8; LINE_BYTES]], to: &mut [Line]) {
            for (&from, to) in from.iter().zip(to) {
                let halves: [__m256i; 2] = bytemuck::cast(from);
                for (half, to) in halves.into_iter().zip(bytemuck::cast_mut::<_, [__m256i; 2]>(to)) {
                    // SAFETY: a reference is valid and aligned, and `Stream` holds its borrow until the fence.
                    unsafe { _mm256_stream_si256(to, half) };
                }
            }
        }
    );

    impl Drop for Stream<'_> {
        fn drop(&mut self) {
            // SAFETY: every x86-64 processor has SSE.
            unsafe { _mm_sfence() };
        }
    }
}
