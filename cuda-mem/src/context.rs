use std::any::Any;
use std::fmt;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Weak};

use cuda_sys::{CU_STREAM_LEGACY, CUcontext, CUresult, CUstream, Driver, driver};
use once_cell::sync::OnceCell;
use parking_lot::Mutex;

use crate::pool::Pool;
use crate::{Device, Error, Result, output, report_drop_error};

static PRIMARY_CONTEXTS: Mutex<Vec<(Device, Weak<Inner>)>> = Mutex::new(Vec::new());

/// A handle to a CUDA context. Clones share it, and everything made in it keeps it alive.
///
/// It is current only for the length of each call, so a host program's own context is left as it was.
#[derive(Clone)]
pub struct Context(Arc<Inner>);

struct Inner {
    raw: CUcontext,
    device: Device,
    retained: bool,
    /// The sticky error that ruined the context, or 0.
    lost_to: AtomicU32,
    pool: OnceCell<Option<Pool>>,
    locals: Mutex<Vec<Local>>,
}

type Local = Arc<dyn Any + Send + Sync>;

// SAFETY: the driver's contexts and pools may be used from any thread.
unsafe impl Send for Inner {}
// SAFETY: as above.
unsafe impl Sync for Inner {}

/// A device's memory, in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MemoryInfo {
    /// What no process holds.
    pub free: usize,
    /// All of it.
    pub total: usize,
}

impl Context {
    /// The primary context of a GPU: the one that the CUDA runtime, PyTorch and cudarc use too.
    ///
    /// No other code may reset that context while this handle lives.
    #[doc(alias = "cuDevicePrimaryCtxRetain")]
    pub fn new(ordinal: u32) -> Result<Self> {
        let (driver, device) = (driver()?, Device::get(ordinal)?);
        let mut primaries = PRIMARY_CONTEXTS.lock();
        if let Some(inner) =
            primaries.iter().find(|(known, _)| *known == device).and_then(|(_, it)| it.upgrade())
        {
            return Ok(Self(inner));
        }
        // SAFETY: the driver writes one handle, which `Inner::drop` releases.
        let raw = output(|raw| unsafe { driver.cuDevicePrimaryCtxRetain(raw, device.as_raw()) })?;
        let context = Self::wrap(raw, device, true);
        primaries.retain(|(known, _)| *known != device);
        primaries.push((device, Arc::downgrade(&context.0)));
        Ok(context)
    }

    /// Borrows a context that other code owns.
    ///
    /// # Safety
    /// `raw` is a context on `device`. It stays valid until this handle, its clones and everything made
    /// from them have been dropped.
    pub unsafe fn borrow_raw(raw: CUcontext, device: Device) -> Self {
        Self::wrap(raw, device, false)
    }

    fn wrap(raw: CUcontext, device: Device, retained: bool) -> Self {
        let (lost_to, pool, locals) = Default::default();
        Self(Arc::new(Inner { raw, device, retained, lost_to, pool, locals }))
    }

    /// The driver's handle, valid while this one lives.
    #[inline]
    pub fn as_raw(&self) -> CUcontext {
        self.0.raw
    }

    /// The GPU that it runs on.
    #[inline]
    pub fn device(&self) -> Device {
        self.0.device
    }

    /// Runs `calls` with this context current, then puts back whatever was current before.
    ///
    /// Use it for raw driver calls, or around a hot loop to save each call in it a push and a pop.
    /// A sticky error from `calls` becomes [`Error::ContextLost`], now and for every later call.
    #[inline]
    pub fn with_current<R>(&self, calls: impl FnOnce(&Driver) -> Result<R>) -> Result<R> {
        self.0.with_current(calls)
    }

    /// Waits for all work in the context, other code's included.
    #[doc(alias = "cuCtxSynchronize")]
    pub fn synchronize(&self) -> Result<()> {
        // SAFETY: the context is current.
        self.with_current(|driver| Ok(unsafe { driver.cuCtxSynchronize() }?))
    }

    /// How much of the device's memory is free.
    #[doc(alias = "cuMemGetInfo")]
    pub fn memory_info(&self) -> Result<MemoryInfo> {
        let (mut free, mut total) = (0, 0);
        // SAFETY: the context is current, and the driver writes two integers.
        self.with_current(|driver| Ok(unsafe { driver.cuMemGetInfo_v2(&mut free, &mut total) }?))?;
        Ok(MemoryInfo { free, total })
    }

    /// Waits for all work, then gives back the freed memory that is being kept for reuse.
    #[doc(alias = "cuMemPoolTrimTo")]
    pub fn trim_memory(&self) -> Result<()> {
        self.synchronize()?;
        self.pool()?.map_or(Ok(()), |pool| self.with_current(|driver| pool.trim(driver)))
    }

    /// This context's own `T`, made on first use: a home for caches of raw handles.
    ///
    /// It is dropped just before the context, with the context current and idle. It must not hold
    /// anything that holds the context, or neither is ever dropped.
    pub fn local<T: Any + Default + Send + Sync>(&self) -> &T {
        let find = |locals: &[Local]| locals.iter().find_map(|it| it.downcast_ref()).map(std::ptr::from_ref);
        let known = find(&self.0.locals.lock());
        let local: *const T = known.unwrap_or_else(|| {
            // Made outside the lock, because making it may need another local.
            let new = Arc::new(T::default());
            let mut locals = self.0.locals.lock();
            find(&locals).unwrap_or_else(|| {
                locals.push(new.clone());
                Arc::as_ptr(&new)
            })
        });
        // SAFETY: the value is on the heap, and stays there until `Inner` is dropped.
        unsafe { &*local }
    }

    #[inline]
    pub(crate) fn pool(&self) -> Result<Option<&Pool>> {
        // Before the cell's lock: after a fork, its holder may be gone.
        self.ensure_usable()?;
        let create = || self.with_current(|driver| Pool::create(driver, self.device()));
        Ok(self.0.pool.get_or_try_init(create)?.as_ref())
    }

    /// Allocates from the pool or frees to it. Only on the default stream does that need a current context.
    #[inline]
    pub(crate) fn call_pool<R>(
        &self,
        stream: CUstream,
        call: impl FnOnce(&Driver) -> Result<R>,
    ) -> Result<R> {
        if stream == CU_STREAM_LEGACY {
            return self.with_current(call);
        }
        // An error still goes through `with_current`, which tells whether it is a sticky one.
        call(self.0.usable_driver()?).or_else(|error| self.with_current(|_| Err(error)))
    }

    /// Fails after a fork or a sticky error, without calling the driver.
    #[inline]
    pub(crate) fn ensure_usable(&self) -> Result<()> {
        self.0.usable_driver().map(drop)
    }
}

impl Inner {
    #[inline]
    fn usable_driver(&self) -> Result<&'static Driver> {
        match self.lost_to.load(Ordering::Relaxed) {
            0 => Ok(driver()?),
            code => Err(Error::ContextLost {
                device: self.device.ordinal(),
                code: cuda_sys::cudaError_enum(code),
            }),
        }
    }

    #[inline]
    fn with_current<R>(&self, calls: impl FnOnce(&Driver) -> Result<R>) -> Result<R> {
        let driver = self.usable_driver()?;
        let displaced = self.make_current(driver).map_err(|error| self.note_loss(&error).unwrap_or(error))?;
        scopeguard::defer! {
            if let Some(previous) = displaced {
                // SAFETY: either call undoes the push. An enclosing call must not carry on in our context.
                report_drop_error(unsafe {
                    driver.cuCtxPopCurrent_v2(&mut CUcontext::default()).or_else(|_| driver.cuCtxSetCurrent(previous))
                });
            }
        }
        calls(driver).map_err(|error| self.confirm_loss(driver, &error).unwrap_or(error))
    }

    /// Returns what was current before, if this context had to be pushed.
    #[inline]
    fn make_current(&self, driver: &Driver) -> Result<Option<CUcontext>> {
        // SAFETY: the driver writes one handle.
        let previous = output(|current| unsafe { driver.cuCtxGetCurrent(current) })?;
        if previous == self.raw {
            return Ok(None);
        }
        // SAFETY: the context is alive.
        unsafe { driver.cuCtxPushCurrent_v2(self.raw)? };
        Ok(Some(previous))
    }

    /// Asks the driver, since the error may be another context's or made up, and nothing waits for a lost one.
    #[cold]
    fn confirm_loss(&self, driver: &Driver, error: &Error) -> Option<Error> {
        // SAFETY: the context is current.
        let confirmed = fatal_code(error).and_then(|_| unsafe { driver.cuCtxSynchronize() }.err())?;
        self.note_loss(&confirmed.into())
    }

    #[cold]
    fn note_loss(&self, error: &Error) -> Option<Error> {
        let code = fatal_code(error)?;
        self.lost_to.store(code.0, Ordering::Relaxed);
        Some(Error::ContextLost { device: self.device.ordinal(), code })
    }
}

fn fatal_code(error: &Error) -> Option<CUresult> {
    let Error::Driver(error) = error else { return None };
    error.code().filter(|&code| code.is_fatal() || code == CUresult::CUDA_ERROR_DEINITIALIZED)
}

impl Drop for Inner {
    fn drop(&mut self) {
        // Leaked unless the context can be made current and idle.
        let locals = std::mem::ManuallyDrop::new(std::mem::take(self.locals.get_mut()));
        let pool = self.pool.take().flatten();
        report_drop_error(self.with_current(|driver| {
            if !locals.is_empty() {
                // SAFETY: the context is current.
                unsafe { driver.cuCtxSynchronize()? };
            }
            drop(std::mem::ManuallyDrop::into_inner(locals));
            Ok(())
        }));
        if let Some(pool) = pool {
            report_drop_error(pool.destroy());
        }
        if self.retained {
            // SAFETY: this undoes the retain in `Context::new`, and nothing of ours is left in the context.
            report_drop_error(
                driver()
                    .and_then(|driver| unsafe { driver.cuDevicePrimaryCtxRelease_v2(self.device.as_raw()) }),
            );
        }
    }
}

impl PartialEq for Context {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.as_raw() == other.as_raw()
    }
}

impl Eq for Context {}

impl fmt::Debug for Context {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Context")
            .field("device", &self.device().ordinal())
            .field("raw", &self.as_raw())
            .finish()
    }
}
