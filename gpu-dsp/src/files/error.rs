use std::path::PathBuf;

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
    Plan { path: PathBuf, cause: Box<PlanError> },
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
