//! Borrowed ranges of GPU-visible memory: what `&[T]` and `&mut [T]` are to a `Vec<T>`.

use std::fmt;
use std::marker::PhantomData;
use std::ops::{Bound, RangeBounds};

use bytemuck::Pod;
use cuda_sys::CUdeviceptr;

use crate::tracker::{Mode, Tracker};
use crate::{Access, Context, Error, Result};

/// Where a view starts, and whose history it shares.
#[derive(Clone, Copy)]
pub(crate) struct Region<'a> {
    pub address: CUdeviceptr,
    pub tracker: &'a Tracker,
}

impl<'a> Region<'a> {
    pub fn offset(self, bytes: usize) -> Self {
        Self { address: self.address + bytes as CUdeviceptr, ..self }
    }

    #[inline]
    pub fn access(self, mode: Mode) -> Access<'a> {
        Access { tracker: self.tracker, mode }
    }
}

impl fmt::Debug for Region<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:#x} on GPU {}", self.address, self.tracker.home.context().device().ordinal())
    }
}

/// The start and the length of `range`, if it lies within `len`.
pub(crate) fn resolve(range: impl RangeBounds<usize>, len: usize) -> Result<(usize, usize)> {
    let start = match range.start_bound() {
        Bound::Included(&start) => start,
        Bound::Excluded(&before) => before.saturating_add(1),
        Bound::Unbounded => 0,
    };
    let end = match range.end_bound() {
        Bound::Included(&last) => last.saturating_add(1),
        Bound::Excluded(&end) => end,
        Bound::Unbounded => len,
    };
    if start <= end && end <= len {
        Ok((start, end - start))
    } else {
        Err(Error::OutOfBounds { start, end, len })
    }
}

/// A range of a buffer that GPU work may read. A reference to any buffer converts into one.
#[derive(Clone, Copy, Debug)]
pub struct DeviceSlice<'a, T> {
    pub(crate) region: Region<'a>,
    len: usize,
    values: PhantomData<&'a [T]>,
}

/// A range of a buffer that GPU work may write. A mutable reference to any buffer converts into one.
#[derive(Debug)]
pub struct DeviceSliceMut<'a, T>(pub(crate) DeviceSlice<'a, T>);

impl<'a, T: Pod> DeviceSlice<'a, T> {
    #[inline]
    pub(crate) fn new(region: Region<'a>, len: usize) -> Self {
        Self { region, len, values: PhantomData }
    }

    /// The number of values.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether it has no values.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The context that owns the memory.
    pub fn context(&self) -> &'a Context {
        self.region.tracker.home.context()
    }

    /// The device address of the first value. Use it inside [`Stream::submit`](crate::Stream::submit).
    #[inline]
    pub fn as_raw(&self) -> CUdeviceptr {
        self.region.address
    }

    /// Permission to read, for [`Stream::submit`](crate::Stream::submit).
    #[inline]
    pub fn access(self) -> Access<'a> {
        self.region.access(Mode::Read)
    }

    /// A part of it.
    pub fn slice(self, range: impl RangeBounds<usize>) -> Result<Self> {
        let (start, len) = resolve(range, self.len)?;
        Ok(Self::new(self.region.offset(start * size_of::<T>()), len))
    }

    /// The values before `middle`, and the rest.
    pub fn split_at(self, middle: usize) -> Result<(Self, Self)> {
        Ok((self.slice(..middle)?, self.slice(middle..)?))
    }

    /// The same memory as another type, as far as whole values go.
    pub fn cast<U: Pod>(self) -> Result<DeviceSlice<'a, U>> {
        ensure_aligned::<U>(self.as_raw())?;
        Ok(DeviceSlice::new(self.region, self.byte_len().checked_div(size_of::<U>()).unwrap_or(0)))
    }

    pub(crate) fn byte_len(&self) -> usize {
        self.len * size_of::<T>()
    }
}

pub(crate) fn ensure_aligned<T>(address: CUdeviceptr) -> Result<()> {
    let alignment = align_of::<T>();
    if address != 0 && address.is_multiple_of(alignment as u64) {
        Ok(())
    } else {
        Err(Error::BadAddress { address, alignment })
    }
}

impl<'a, T: Pod> DeviceSliceMut<'a, T> {
    /// The number of values.
    pub fn len(&self) -> usize {
        self.0.len
    }

    /// Whether it has no values.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The device address of the first value. Use it inside [`Stream::submit`](crate::Stream::submit).
    #[inline]
    pub fn as_raw(&self) -> CUdeviceptr {
        self.0.as_raw()
    }

    /// Permission to read and write, for [`Stream::submit`](crate::Stream::submit).
    #[inline]
    pub fn access(self) -> Access<'a> {
        self.0.region.access(Mode::Write)
    }

    /// Lends it out for reading.
    pub fn view(&self) -> DeviceSlice<'_, T> {
        self.0
    }

    /// Lends it out for writing.
    pub fn view_mut(&mut self) -> DeviceSliceMut<'_, T> {
        DeviceSliceMut(self.0)
    }

    /// A part of it.
    pub fn slice(self, range: impl RangeBounds<usize>) -> Result<Self> {
        self.0.slice(range).map(Self)
    }

    /// The values before `middle`, and the rest.
    ///
    /// The parts share their buffer's history, so writes to them from two streams are safe but may take turns.
    pub fn split_at(self, middle: usize) -> Result<(Self, Self)> {
        let (front, back) = self.0.split_at(middle)?;
        Ok((Self(front), Self(back)))
    }

    /// The same memory as another type, as far as whole values go.
    pub fn cast<U: Pod>(self) -> Result<DeviceSliceMut<'a, U>> {
        self.0.cast().map(DeviceSliceMut)
    }
}

/// Gives a buffer, whose `whole` method views all of it, the methods and conversions that lend it out.
macro_rules! impl_views {
    ($buffer:ident) => {
        impl<T: bytemuck::Pod> $buffer<T> {
            /// The number of values.
            pub fn len(&self) -> usize {
                self.whole().len()
            }

            /// Whether it has no values.
            pub fn is_empty(&self) -> bool {
                self.whole().is_empty()
            }

            /// The context that owns the memory.
            pub fn context(&self) -> &$crate::Context {
                self.whole().context()
            }

            /// Lends it out for GPU work to read.
            #[inline]
            pub fn view(&self) -> $crate::DeviceSlice<'_, T> {
                self.whole()
            }

            /// Lends it out for GPU work to write.
            #[inline]
            pub fn view_mut(&mut self) -> $crate::DeviceSliceMut<'_, T> {
                $crate::DeviceSliceMut(self.whole())
            }

            /// Lends out a part for GPU work to read.
            pub fn slice(&self, range: impl std::ops::RangeBounds<usize>) -> $crate::Result<$crate::DeviceSlice<'_, T>> {
                self.view().slice(range)
            }

            /// Lends out a part for GPU work to write.
            pub fn slice_mut(&mut self, range: impl std::ops::RangeBounds<usize>) -> $crate::Result<$crate::DeviceSliceMut<'_, T>> {
                self.view_mut().slice(range)
            }
        }

        impl<T: bytemuck::Pod> std::fmt::Debug for $buffer<T> {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.debug_struct(stringify!($buffer)).field("len", &self.len()).field("at", &self.whole().region).finish()
            }
        }

        $crate::view::impl_conversions!($buffer<T> => DeviceSlice, DeviceSliceMut);
    };
}

/// Lets references to something with `view` and `view_mut` methods stand wherever those views do.
macro_rules! impl_conversions {
    ($source:ty => $view:ident, $view_mut:ident) => {
        impl<'a, T: bytemuck::Pod> From<&'a $source> for $crate::$view<'a, T> {
            #[inline]
            fn from(source: &'a $source) -> Self {
                source.view()
            }
        }

        impl<'a, T: bytemuck::Pod> From<&'a mut $source> for $crate::$view_mut<'a, T> {
            #[inline]
            fn from(source: &'a mut $source) -> Self {
                source.view_mut()
            }
        }
    };
}

pub(crate) use {impl_conversions, impl_views};

impl_conversions!(DeviceSliceMut<'_, T> => DeviceSlice, DeviceSliceMut);
