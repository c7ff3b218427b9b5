use std::path::PathBuf;

use cuda_mem::sys::CUresult;

use super::PlanError;

/// The result of an operation on files.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why an operation on files failed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its fields")]
pub enum Error {
    #[error(transparent)]
    File(#[from] ephys_io::Error),
    #[error(transparent)]
    Compute(#[from] crate::Error),
    #[error("cannot process {path}: {cause}")]
    Plan { path: PathBuf, cause: PlanError },
    #[error("nothing is left to process in {path}:\n  {}", warnings.join("\n  "))]
    AllSkipped { path: PathBuf, warnings: Vec<String> },
    #[error("only the first {done} of {of} recordings are finished. In the next: {cause}")]
    Unfinished { done: usize, of: usize, cause: Box<Error> },
    #[error("cannot use cuda:{ordinal}: {cause}")]
    GpuUnusable { ordinal: u32, cause: crate::Error },
    #[error("cannot start {threads} threads: {reason}; ask for fewer")]
    Threads { threads: usize, reason: String },
    #[error("stopped before the end; nothing was written")]
    Cancelled,
}

impl Error {
    pub(super) fn is_full_gpu(&self) -> bool {
        let Self::Compute(crate::Error::Gpu(error)) = self else { return false };
        let (gpu_kernels::Error::Cuda(cause) | gpu_kernels::Error::Load { cause, .. }) = error else {
            return false;
        };
        matches!(cause, cuda_mem::Error::OutOfMemory { .. } | cuda_mem::Error::OutOfHostMemory { .. })
            || cause.code() == Some(CUresult::CUDA_ERROR_OUT_OF_MEMORY)
    }
}
