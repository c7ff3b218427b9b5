//! Untyped memory of any kind, with its history and the way to release it.

use cuda_sys::{
    CU_MEMHOSTALLOC_DEVICEMAP, CU_MEMHOSTALLOC_PORTABLE, CUdeviceptr, CUmemAttach_flags, CUresult, Driver,
};

use crate::tracker::{Mode, Place, Tracker};
use crate::view::Region;
use crate::{Context, Error, Result, Stream, output, report_drop_error};

/// What the driver promises for every allocation.
const ALIGNMENT: usize = 256;

pub(crate) struct Allocation {
    /// With unified addressing, also the host's address for memory that the host can see.
    pub address: CUdeviceptr,
    pub tracker: Tracker,
    release: Release,
}

#[derive(Clone, Copy)]
enum Release {
    /// An empty allocation, which never reaches the driver.
    Nothing,
    ToPool,
    Free,
    FreeHost,
    ToOwner,
}

/// The size of `count` values of `T`.
#[inline]
pub(crate) fn byte_size<T>(count: usize) -> Result<usize> {
    const { assert!(align_of::<T>() <= ALIGNMENT, "GPU memory is aligned to 256 bytes at most") };
    checked_size(count, size_of::<T>())
}

#[inline]
pub(crate) fn checked_size(count: usize, size: usize) -> Result<usize> {
    match count.checked_mul(size) {
        Some(bytes) if bytes <= isize::MAX as usize => Ok(bytes),
        _ => Err(Error::SizeOverflow { count, size }),
    }
}

impl Allocation {
    /// Device memory, zeroed on request.
    #[inline]
    pub fn on_device(stream: &Stream, bytes: usize, zeroed: bool) -> Result<Self> {
        let (context, raw) = (stream.context(), stream.as_raw());
        Self::with(stream, bytes, |new| {
            (new.address, new.release) = match context.pool()? {
                Some(pool) => context.call_pool(raw, |driver| {
                    // SAFETY: the pool and the stream are the context's own, and the driver writes one address.
                    let allocate = |it| unsafe { driver.cuMemAllocFromPoolAsync(it, bytes, pool.0, raw) };
                    Ok((output(allocate)?, Release::ToPool))
                }),
                None => context.with_current(|driver| {
                    // SAFETY: the context is current, and the driver writes one address.
                    Ok((output(|it| unsafe { driver.cuMemAlloc_v2(it, bytes) })?, Release::Free))
                }),
            }?;
            let filled = match zeroed {
                true => context.with_current(|driver| {
                    // SAFETY: the memory is ours, and as long as this.
                    Ok(unsafe { driver.cuMemsetD8Async(new.address, 0, bytes, raw) }?)
                }),
                false => Ok(()),
            };
            new.tracker.follow_home();
            filled
        })
    }

    /// Page-locked host memory that every GPU can reach. Not initialised.
    pub fn pinned(context: &Context, bytes: usize) -> Result<Self> {
        Self::on_host(context, bytes, Place::Pinned, |driver, new| {
            let flags = CU_MEMHOSTALLOC_PORTABLE | CU_MEMHOSTALLOC_DEVICEMAP;
            // SAFETY: the context is current, and the driver writes one pointer.
            let pointer = output(|it| unsafe { driver.cuMemHostAlloc(it, bytes, flags) })?;
            (new.address, new.release) = (pointer as CUdeviceptr, Release::FreeHost);
            Ok(())
        })
    }

    /// Memory that migrates between the host and the device. Not initialised.
    pub fn managed(context: &Context, bytes: usize) -> Result<Self> {
        Self::on_host(context, bytes, Place::Managed, |driver, new| {
            let flags = CUmemAttach_flags::CU_MEM_ATTACH_GLOBAL.0;
            // SAFETY: the context is current, and the driver writes one address.
            new.address = output(|it| unsafe { driver.cuMemAllocManaged(it, bytes, flags) })?;
            new.release = Release::Free;
            Ok(())
        })
    }

    fn on_host(
        context: &Context,
        bytes: usize,
        place: Place,
        allocate: impl FnOnce(&Driver, &mut Self) -> Result<()>,
    ) -> Result<Self> {
        ensure_fits_host(bytes)?;
        let allocate = |new: &mut Self| context.with_current(|driver| allocate(driver, new));
        let mut allocation =
            Self::with(&Stream::legacy(context), bytes, allocate).map_err(|error| match error {
                Error::OutOfMemory { .. } if place == Place::Pinned => Error::OutOfHostMemory { bytes },
                other => other,
            })?;
        allocation.tracker.place = place;
        Ok(allocation)
    }

    /// Memory of other code's, which may be in use on `stream`.
    pub fn borrowed(stream: &Stream, address: CUdeviceptr) -> Self {
        let mut allocation = Self::empty(stream.clone());
        (allocation.address, allocation.release) = (address, Release::ToOwner);
        allocation.tracker.follow_home();
        allocation
    }

    #[inline]
    fn empty(home: Stream) -> Self {
        Self {
            // Aligned and not null, as an empty slice must be.
            address: ALIGNMENT as CUdeviceptr,
            tracker: Tracker::new(home),
            release: Release::Nothing,
        }
    }

    /// Starts from an empty allocation, so that whatever `allocate` has put in it is released on failure.
    #[inline]
    fn with(home: &Stream, bytes: usize, allocate: impl FnOnce(&mut Self) -> Result<()>) -> Result<Self> {
        let (mut new, context) = (Self::empty(home.clone()), home.context());
        if bytes == 0 {
            new.tracker.take_identity();
            return Ok(new);
        }
        match allocate(&mut new) {
            Ok(()) => Ok(new),
            Err(error) if error.code() == Some(CUresult::CUDA_ERROR_OUT_OF_MEMORY) => {
                Err(Error::OutOfMemory { bytes, device: context.device().ordinal() })
            }
            Err(error) => Err(error),
        }
    }

    #[inline]
    pub fn context(&self) -> &Context {
        self.tracker.home.context()
    }

    #[inline]
    pub fn region(&self) -> Region<'_> {
        Region { address: self.address, tracker: &self.tracker }
    }

    #[inline]
    fn release(&mut self) -> Result<()> {
        let address = self.address;
        // Before anything that locks: after a fork, the lock's holder may be gone.
        self.context().ensure_usable()?;
        match self.release {
            Release::Nothing => Ok(()),
            // Leaking is no way out here: the owner carries on regardless.
            Release::ToOwner => {
                self.tracker.gather_at_home().or_else(|_| self.tracker.wait_on_host(Mode::Write))
            }
            Release::ToPool => {
                let stream = self.tracker.gather()?;
                // SAFETY: the stream is behind every use of the memory, and the tracker keeps it alive.
                self.context()
                    .call_pool(stream, |driver| Ok(unsafe { driver.cuMemFreeAsync(address, stream) }?))
            }
            Release::Free | Release::FreeHost => {
                // The driver only *may* wait.
                self.tracker.wait_on_host(Mode::Write)?;
                // SAFETY: every use has finished, and the call matches the allocation's.
                self.context().with_current(|driver| unsafe {
                    Ok(match self.release {
                        Release::FreeHost => driver.cuMemFreeHost(address as *mut _),
                        _ => driver.cuMemFree_v2(address),
                    }?)
                })
            }
        }
    }
}

impl Drop for Allocation {
    #[inline]
    fn drop(&mut self) {
        report_drop_error(self.release());
    }
}

/// The driver may grant more than the host has, and zeroing that would get the process killed.
fn ensure_fits_host(bytes: usize) -> Result<()> {
    #[cfg(unix)]
    // SAFETY: `sysconf` has no preconditions.
    let installed = unsafe {
        (libc::sysconf(libc::_SC_PHYS_PAGES) as usize)
            .saturating_mul(libc::sysconf(libc::_SC_PAGESIZE) as usize)
    };
    // Windows does not overcommit, so there the driver refuses.
    #[cfg(not(unix))]
    let installed = usize::MAX;
    if bytes > installed { Err(Error::OutOfHostMemory { bytes }) } else { Ok(()) }
}
