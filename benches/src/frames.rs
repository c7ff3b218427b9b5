//! Frames of noise, taken in turn from more memory than any cache holds.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::Result;
use cuda_mem::{DeviceBuffer, DeviceSlice, Extent, Stream};
use gpu_dsp::band_hash::{Frame, PixelFormat};
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

const POOL_WORDS: usize = (1 << 30) / 4;
const PAGE_WORDS: usize = 4096 / 4;

/// The size and the placing of a BGRX frame.
#[derive(Clone, Copy, Debug)]
pub struct Screen {
    /// Its name in tables.
    pub name: &'static str,
    /// Its size in pixels.
    pub extent: Extent,
    /// The bytes from one row to the next.
    pub pitch: usize,
    /// The bytes from the start of a page to its first pixel.
    pub origin: usize,
}

/// A gibibyte in host or device memory, and the place of the next frame in it.
#[derive(Debug)]
pub struct FramePool<M> {
    memory: M,
    next: AtomicUsize,
}

impl Screen {
    /// 1920x1080.
    pub const FULL_HD: Self = Self::packed("1080p", 1920, 1080);
    /// 3840x2160.
    pub const UHD_4K: Self = Self::packed("4K", 3840, 2160);

    /// An aligned frame without padding.
    pub const fn packed(name: &'static str, width: usize, height: usize) -> Self {
        Self { name, extent: Extent { width, height }, pitch: 4 * width, origin: 0 }
    }

    /// The frame whose first pixel opens `bytes`.
    pub fn host_frame<'a>(&self, bytes: &'a [u8]) -> Result<Frame<'a>> {
        Ok(Frame::host(bytes, self.extent, self.pitch)?.with_format(PixelFormat::Bgrx))
    }
}

impl<M> FramePool<M> {
    /// All of it.
    pub fn memory(&self) -> &M {
        &self.memory
    }

    /// The words from the start of the next frame's first page to its end.
    fn advance(&self, screen: &Screen) -> Range<usize> {
        let len = (screen.origin + screen.pitch * screen.extent.height) / 4;
        let next = self.next.load(Ordering::Relaxed);
        let start = if next + len > POOL_WORDS { 0 } else { next };
        self.next.store((start + len).next_multiple_of(PAGE_WORDS), Ordering::Relaxed);
        start..start + len
    }
}

impl FramePool<Vec<u32>> {
    /// Fills host memory.
    pub fn on_host() -> Self {
        let memory = SmallRng::seed_from_u64(1).random_iter().take(POOL_WORDS + PAGE_WORDS).collect();
        Self { memory, next: 0.into() }
    }

    /// The next frame's bytes, from its first pixel on.
    pub fn next_bytes(&self, screen: &Screen) -> &[u8] {
        let pages = &self.memory[self.memory.as_ptr().align_offset(4 * PAGE_WORDS)..];
        &bytemuck::cast_slice(&pages[self.advance(screen)])[screen.origin..]
    }
}

impl FramePool<DeviceBuffer<u32>> {
    /// Fills device memory, and waits for that.
    pub fn on_device(stream: &Stream) -> Result<Self> {
        let memory = DeviceBuffer::from_slice(stream, &FramePool::on_host().memory)?;
        stream.synchronize()?;
        Ok(Self { memory, next: 0.into() })
    }

    /// The next frame's memory, from the start of its first page.
    pub fn next_memory(&self, screen: &Screen) -> Result<DeviceSlice<'_, u32>> {
        Ok(self.memory.slice(self.advance(screen))?)
    }

    /// The next frame.
    pub fn next_frame(&self, screen: &Screen) -> Result<Frame<'_>> {
        let view =
            self.next_memory(screen)?.slice(screen.origin / 4..)?.pitched(screen.extent, screen.pitch)?;
        Ok(Frame::device(view)?.with_format(PixelFormat::Bgrx))
    }
}
