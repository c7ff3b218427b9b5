//! Operations from one recording file to another, in bounded memory.
//!
//! A [`Batch`] does what the `gpu-dsp` program does. It works out a [`Plan`] for each stream from its
//! description, and writes a recording of the same kind:
//!
//! ```
//! use std::ops::ControlFlow;
//!
//! use gpu_dsp::ephys_io::{Hints, Input};
//! use gpu_dsp::files::{Batch, Options, Steps};
//!
//! # let folder = tempfile::tempdir()?;
//! # let (raw, clean) = (folder.path().join("raw.bin"), folder.path().join("clean.bin"));
//! # std::fs::write(&raw, [1; 32 * 2 * 100])?;
//! // SpikeGLX and Open Ephys need no hints.
//! let input = Input::find(raw, Hints { channels: Some(32), sample_rate: Some(30_000.0), ..Hints::default() })?;
//! let batch = Batch::new(&input, clean, &Steps::default(), Options::default())?;
//! batch.warnings().iter().for_each(|warning| eprintln!("{warning}"));
//! batch.run(|_bytes| ControlFlow::Continue(()), |task, _| println!("{:?}: {}", task.name, task.plan))?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`reference()`] and [`preprocess`] take a reference or a chain of your own, and write the samples alone:
//!
//! ```
//! use std::ops::ControlFlow;
//!
//! use gpu_dsp::ephys_io::{Hints, Recording};
//! use gpu_dsp::{Reference, files};
//!
//! # let folder = tempfile::tempdir()?;
//! # let (raw, referenced) = (folder.path().join("raw.bin"), folder.path().join("referenced.bin"));
//! # std::fs::write(&raw, [1; 385 * 2 * 100])?;
//! let input = Recording::open(raw, Hints { channels: Some(385), ..Hints::default() })?;
//! let all_but_sync = Reference::keeping(385, &[384])?;
//! let report = files::reference(&input, referenced, &all_but_sync, files::Options::default(), |bytes| {
//!     println!("{bytes} of {} bytes", input.description().data_bytes());
//!     ControlFlow::Continue(())
//! })?;
//! assert_eq!(report.clipped, 0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod batch;
mod blocks;
mod device;
mod error;
mod lane;
mod operation;
mod pipeline;
mod plan;

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::Path;
use std::time::{Duration, Instant};

use ephys_io::{Existing, Recording, ValueType, Writer};

pub use batch::{Batch, Task};
pub use device::DeviceChoice;
pub use error::{Error, Result};
use operation::Operation;
use pipeline::Job;
pub use plan::{HighPass, Plan, PlanError, Scope, Steps};

use crate::{Chain, CmrKernel, Cpu, Processor, Reference};

/// How to do a job. None of these changes a byte of its output.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// Where to compute.
    pub device: DeviceChoice,
    /// The instructions to use if that is the CPU. The default is its widest.
    pub cpu: Cpu,
    /// The most threads to read, compute and write on. The default is one for each core.
    pub threads: Option<NonZeroUsize>,
    /// How to find medians. The default is the fastest way.
    pub kernel: Option<CmrKernel>,
    /// What to do if the output exists.
    pub existing: Existing,
}

/// How a job went.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// What did the computing; the later, if a GPU took over from the CPU.
    pub processor: Processor,
    /// The threads that it ran on.
    pub threads: usize,
    /// The values that were clipped to the range of their type.
    pub clipped: u64,
    /// The whole time, from the choice of a processor until the output was on the disk.
    pub elapsed: Duration,
}

/// Writes `input`, less `reference`, to `output` in the same format.
///
/// The output appears whole or not at all. Worker threads call `progress` with the bytes done so far, after
/// each block, and it is called once more just before the output appears. A `Break` from any call ends the
/// job with [`Error::Cancelled`].
pub fn reference(
    input: &Recording,
    output: impl AsRef<Path>,
    reference: &Reference,
    options: Options,
    progress: impl Fn(u64) -> ControlFlow<()> + Sync,
) -> Result<Report> {
    run(input, output.as_ref(), Operation::Reference(reference), options, &progress)
}

/// Writes `input`, put through `chain`, to `output` in the same format. All else is as for [`reference()`].
pub fn preprocess(
    input: &Recording,
    output: impl AsRef<Path>,
    chain: &Chain,
    options: Options,
    progress: impl Fn(u64) -> ControlFlow<()> + Sync,
) -> Result<Report> {
    run(input, output.as_ref(), Operation::Chain(chain), options, &progress)
}

fn run(
    input: &Recording,
    output: &Path,
    operation: Operation<'_>,
    options: Options,
    progress: &(dyn Fn(u64) -> ControlFlow<()> + Sync),
) -> Result<Report> {
    operation.check(input.description().channels, options.kernel)?;
    let output = Writer::like(input, output, options.existing)?;
    let progress = |bytes| progress(bytes).continue_value().ok_or(Error::Cancelled);
    let report = fill(input, &output, operation, options, &progress)?;
    output.finish()?;
    Ok(report)
}

/// Writes all of `output` to the disk, and leaves it to the caller to put it in place.
fn fill(
    input: &Recording,
    output: &Writer<'_>,
    operation: Operation<'_>,
    options: Options,
    progress: &(dyn Fn(u64) -> Result<()> + Sync),
) -> Result<Report> {
    let (start, description) = (Instant::now(), input.description());
    let job = Job { input, output, operation, options, progress };
    let report = match description.value_type {
        ValueType::I16 => job.run::<i16>(),
        ValueType::F32 => job.run::<f32>(),
        ValueType::F64 => job.run::<f64>(),
    }?;

    output.sync()?;
    progress(description.data_bytes())?;
    Ok(Report { elapsed: start.elapsed(), ..report })
}
