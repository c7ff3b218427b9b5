//! The GPU kernels that this crate carries, as PTX.

use cuda_mem::Context;
use gpu_kernels::{Function, Kernel, KernelInfo, Registry};
use once_cell::sync::OnceCell;

use crate::{Error, Result};

/// One entry point, compiled for GPUs of compute capability `target` and up.
pub(crate) struct Module {
    entry: &'static str,
    target: u32,
    dimensions: usize,
    ptx: &'static str,
}

/// The threads that a GPU runs in step.
pub(crate) const WARP: usize = 32;

const MODULES: &[Module] = &include!("../ptx/index.rs");

/// [`Registry::global`], with all of this crate's kernels in it. Until this is called, it has those that were used.
pub fn registry() -> Result<&'static Registry> {
    (0..MODULES.len()).try_for_each(|index| registered(index).map(drop))?;
    Ok(Registry::global())
}

/// The newest build of `entry` that a GPU of this capability runs, if there is one.
pub(crate) fn find(entry: &str, capability: u32) -> Result<Option<&'static Kernel>> {
    let usable = |&index: &usize| MODULES[index].entry == entry && MODULES[index].target <= capability;
    (0..MODULES.len()).filter(usable).max_by_key(|&index| MODULES[index].target).map(registered).transpose()
}

/// That build, loaded into `context`. There must be one for the oldest GPUs that are supported.
pub(crate) fn load(entry: &str, context: &Context) -> Result<Function> {
    let (major, minor) = context.device().compute_capability()?;
    let capability = 10 * major + minor;
    Ok(find(entry, capability)?.ok_or(Error::OldGpu { capability })?.load(context)?)
}

fn registered(index: usize) -> Result<&'static Kernel> {
    static KERNELS: [OnceCell<Kernel>; MODULES.len()] = [const { OnceCell::new() }; MODULES.len()];
    let Module { entry, target, dimensions, ptx } = MODULES[index];
    let info = || KernelInfo {
        name: format!("{entry}.compute_{target}"),
        source: ptx.into(),
        entry_point: entry.into(),
        work_dimensions: dimensions,
    };
    Ok(KERNELS[index].get_or_try_init(|| Registry::global().register(info()))?)
}
