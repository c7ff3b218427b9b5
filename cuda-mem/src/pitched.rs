//! Two-dimensional memory whose rows lie a fixed number of bytes apart.

use std::fmt;
use std::marker::PhantomData;
use std::ops::RangeBounds;

use bytemuck::Pod;
use cuda_sys::CUdeviceptr;

use crate::allocation::{byte_size, checked_size};
use crate::tracker::Mode;
use crate::view::{Region, impl_conversions, resolve};
use crate::{Access, Context, DeviceBuffer, DeviceSlice, DeviceSliceMut, Error, Result, Stream};

/// What `cuMemAllocPitch` chooses, which suits copies, textures and video encoders alike.
const ROW_ALIGNMENT: usize = 512;

/// A size in values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Extent {
    /// Values in a row.
    pub width: usize,
    /// Rows.
    pub height: usize,
}

impl fmt::Display for Extent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// An image in device memory, with each row aligned.
#[derive(Debug)]
#[doc(alias = "cuMemAllocPitch")]
pub struct PitchedBuffer<T> {
    bytes: DeviceBuffer<u8>,
    extent: Extent,
    pitch: usize,
    values: PhantomData<T>,
}

/// Rows that GPU work may read.
#[derive(Clone, Copy, Debug)]
pub struct PitchedView<'a, T> {
    pub(crate) region: Region<'a>,
    extent: Extent,
    pitch: usize,
    values: PhantomData<&'a [T]>,
}

/// Rows that GPU work may write. The padding between them is not part of the view.
#[derive(Debug)]
pub struct PitchedViewMut<'a, T>(pub(crate) PitchedView<'a, T>);

impl<T: Pod> PitchedBuffer<T> {
    /// An image of zeros.
    pub fn zeroed(stream: &Stream, extent: Extent) -> Result<Self> {
        let pitch = byte_size::<T>(extent.width)?.next_multiple_of(ROW_ALIGNMENT);
        let bytes = DeviceBuffer::zeroed(stream, checked_size(extent.height, pitch)?)?;
        Ok(Self { bytes, extent, pitch, values: PhantomData })
    }

    /// Lends it out for GPU work to read.
    pub fn view(&self) -> PitchedView<'_, T> {
        PitchedView {
            region: self.bytes.view().region,
            extent: self.extent,
            pitch: self.pitch,
            values: PhantomData,
        }
    }

    /// Lends it out for GPU work to write.
    pub fn view_mut(&mut self) -> PitchedViewMut<'_, T> {
        PitchedViewMut(self.view())
    }
}

impl<'a, T: Pod> DeviceSlice<'a, T> {
    /// Views it as rows that start `pitch` bytes apart. The last row needs no padding.
    pub fn pitched(self, extent: Extent, pitch: usize) -> Result<PitchedView<'a, T>> {
        let (row, alignment) = (byte_size::<T>(extent.width)?, align_of::<T>());
        if pitch < row || !pitch.is_multiple_of(alignment) {
            return Err(Error::BadPitch { pitch, row, alignment });
        }
        if extent.height > 0 && row > 0 {
            let bytes = checked_size(extent.height - 1, pitch)? + row;
            resolve(..bytes.div_ceil(size_of::<T>()), self.len())?;
        }
        Ok(PitchedView { region: self.region, extent, pitch, values: PhantomData })
    }
}

impl<'a, T: Pod> DeviceSliceMut<'a, T> {
    /// Views it as rows that start `pitch` bytes apart. The last row needs no padding.
    pub fn pitched(self, extent: Extent, pitch: usize) -> Result<PitchedViewMut<'a, T>> {
        self.0.pitched(extent, pitch).map(PitchedViewMut)
    }
}

impl<'a, T: Pod> PitchedView<'a, T> {
    /// Its size in values.
    pub fn extent(&self) -> Extent {
        self.extent
    }

    /// Bytes from the start of one row to the start of the next.
    pub fn pitch(&self) -> usize {
        self.pitch
    }

    /// The context that owns the memory.
    pub fn context(&self) -> &'a Context {
        self.region.tracker.home.context()
    }

    /// The device address of the first value. Use it inside [`Stream::submit`].
    pub fn as_raw(&self) -> CUdeviceptr {
        self.region.address
    }

    /// Permission to read, for [`Stream::submit`].
    pub fn access(self) -> Access<'a> {
        self.region.access(Mode::Read)
    }

    /// A rectangle of it.
    pub fn window(self, columns: impl RangeBounds<usize>, rows: impl RangeBounds<usize>) -> Result<Self> {
        let ((left, width), (top, height)) =
            (resolve(columns, self.extent.width)?, resolve(rows, self.extent.height)?);
        let offset = if width == 0 || height == 0 { 0 } else { top * self.pitch + left * size_of::<T>() };
        Ok(Self { region: self.region.offset(offset), extent: Extent { width, height }, ..self })
    }
}

impl<'a, T: Pod> PitchedViewMut<'a, T> {
    /// Lends it out for reading, and for its extent, pitch and address.
    pub fn view(&self) -> PitchedView<'_, T> {
        self.0
    }

    /// Lends it out for writing.
    pub fn view_mut(&mut self) -> PitchedViewMut<'_, T> {
        PitchedViewMut(self.0)
    }

    /// Permission to read and write, for [`Stream::submit`].
    pub fn access(self) -> Access<'a> {
        self.0.region.access(Mode::Write)
    }

    /// A rectangle of it.
    pub fn window(self, columns: impl RangeBounds<usize>, rows: impl RangeBounds<usize>) -> Result<Self> {
        self.0.window(columns, rows).map(Self)
    }
}

impl_conversions!(PitchedBuffer<T> => PitchedView, PitchedViewMut);
impl_conversions!(PitchedViewMut<'_, T> => PitchedView, PitchedViewMut);
