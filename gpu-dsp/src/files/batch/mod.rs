//! Everything at a path, put through the same steps.

mod checks;
mod folders;
mod unit;

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use ephys_io::{Description, Destination, Input, Stream};
use unit::Unit;

use super::plan::other_than_spikes;
use super::{Error, Options, Plan, Report, Result, Steps};

/// The work for a recording, or for a folder of them: planned and checked, with nothing written yet.
#[derive(Debug)]
pub struct Batch {
    units: Vec<Unit>,
    warnings: Vec<String>,
    options: Options,
}

/// The work for one stream.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Task {
    /// What tells it from the others.
    pub name: PathBuf,
    /// Its input.
    pub stream: Stream,
    /// The shape of that, and of the output.
    pub description: Description,
    /// Where its samples go.
    pub output: PathBuf,
    /// What is done to them.
    pub plan: Plan,
}

impl Batch {
    /// Plans `steps` for each stream of `input`, and fails now for whatever can be known to fail later.
    ///
    /// Of several streams, those that carry no spikes or have no samples are skipped, with a warning.
    /// [`Destination`] says what `output` means.
    pub fn new(input: &Input, output: impl AsRef<Path>, steps: &Steps, options: Options) -> Result<Self> {
        let destination = Destination::new(input, &output)?;
        let (mut tasks, mut warnings) = (Vec::new(), input.warnings.clone());
        for stream in &input.streams {
            let name = input.name_of(stream);
            if let Some(reason) = reason_to_skip(input, stream, output.as_ref()) {
                warnings.push(format!("skipped {}: {reason}", name.display()));
                continue;
            }
            let refused = |cause| Error::Plan { path: stream.path.clone(), cause: Box::new(cause) };
            let plan = Plan::new(stream, steps).map_err(refused)?;
            plan.operation().check(stream.columns.len(), options.kernel)?;
            let own = stream.warnings.iter().chain(plan.warnings());
            warnings.extend(own.map(|warning| format!("{}: {warning}", name.display())));
            let (description, output) = (*stream.open()?.description(), destination.of(&stream.path));
            tasks.push(Task { name: name.into(), stream: stream.clone(), description, output, plan });
        }
        if tasks.is_empty() {
            return Err(Error::AllSkipped { path: input.path.clone(), warnings });
        }

        let recordings = tasks.chunk_by(|a, b| a.stream.origin == b.stream.origin);
        let units: Vec<_> =
            recordings.map(|tasks| Unit::new(tasks.into(), &destination)).collect::<Result<_>>()?;
        checks::refuse_losses(input, &units, options.existing)?;
        warnings.extend(units.iter().filter_map(checks::warn_of_description));
        Ok(Self { units, warnings, options })
    }

    /// In the order in which they run.
    pub fn tasks(&self) -> impl Iterator<Item = &Task> {
        self.units.iter().flat_map(|unit| &unit.tasks)
    }

    /// What was skipped, and what else the user should know before it runs.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// The bytes that progress counts up to.
    pub fn bytes(&self) -> u64 {
        self.units.iter().map(|unit| unit.bytes).sum()
    }

    /// Does the work, and calls `finished` for each task once its output is in place.
    ///
    /// The files of a recording appear together or not at all. After a failure, or a `Break` from `progress`,
    /// the recordings that were finished stay. Worker threads call `progress` with the bytes done so far.
    pub fn run(
        &self,
        progress: impl Fn(u64) -> ControlFlow<()> + Sync,
        mut finished: impl FnMut(&Task, Report),
    ) -> Result<()> {
        let mut bytes_done = 0;
        for (done, unit) in self.units.iter().enumerate() {
            let progress = |bytes| progress(bytes_done + bytes).continue_value().ok_or(Error::Cancelled);
            let reports = unit.run(self.options, &progress).map_err(|cause| match done {
                0 => cause,
                _ => Error::Unfinished { done, of: self.units.len(), cause: cause.into() },
            })?;
            unit.tasks.iter().zip(reports).for_each(|(task, report)| finished(task, report));
            bytes_done += unit.bytes;
        }
        Ok(())
    }
}

fn reason_to_skip(input: &Input, stream: &Stream, output: &Path) -> Option<String> {
    if input.is_single {
        None
    } else if let Some(kind) = other_than_spikes(stream) {
        Some(format!("it is {kind}; name it alone to process it"))
    } else if !stream.path.exists() {
        Some("there is a description, but no such file".into())
    } else {
        checks::is_earlier_output(input, stream, output).then(|| "it is an earlier output".into())
    }
}
