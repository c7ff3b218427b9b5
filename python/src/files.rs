//! Preprocessing recordings on disk.

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::Duration;
use std::{panic, thread};

use gpu_dsp::ephys_io::{Existing, Hints, Input};
use gpu_dsp::files::{self, HighPass, Scope, Steps};
use pyo3::prelude::*;

use crate::error::{Error, Result};
use crate::options::{self, Options};

/// How often progress is reported, and Ctrl-C looked for.
const TICK: Duration = Duration::from_millis(100);

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Request {
    highpass: Option<Corner>,
    lowpass: Option<f64>,
    order: isize,
    shift: bool,
    operator: Option<String>,
    median: String,
    by_shank: bool,
    local: Option<[f64; 2]>,
    groups: Option<Vec<Vec<usize>>>,
    keep: Option<Vec<usize>>,
    channels: Option<usize>,
    dtype: Option<String>,
    sample_rate: Option<f64>,
    probe: Option<String>,
    is_axis_given: bool,
    overwrite: bool,
}

#[derive(FromPyObject)]
enum Corner {
    Hertz(f64),
    Named(String),
}

#[derive(IntoPyObject)]
pub struct Report {
    input: PathBuf,
    output: PathBuf,
    channels: usize,
    samples: u64,
    steps: String,
    device: String,
    clipped: u64,
    seconds: f64,
}

#[pyclass(frozen, module = "gpu_dsp._native")]
pub struct Batch(files::Batch);

#[pymethods]
impl Batch {
    #[new]
    fn new(
        py: Python<'_>,
        input: PathBuf,
        output: PathBuf,
        request: Request,
        options: &Options,
    ) -> Result<Self> {
        let (steps, hints) = (request.steps()?, request.hints(options)?);
        let existing = if request.overwrite { Existing::Replace } else { Existing::Refuse };
        let Options { device, kernel, threads, .. } = *options;
        let options = files::Options { device, kernel, threads, existing, ..Default::default() };
        py.detach(|| Ok(Self(files::Batch::new(&Input::find(input, hints)?, output, &steps, options)?)))
    }

    #[getter]
    fn warnings(&self) -> &[String] {
        self.0.warnings()
    }

    /// The work is done on other threads, because only the main one can see Ctrl-C.
    fn run(&self, py: Python<'_>, progress: Option<&Bound<'_, PyAny>>) -> Result<Vec<Report>> {
        let (bytes_done, is_cancelled, caller) =
            (AtomicU64::new(0), AtomicBool::new(false), thread::current());
        let (has_ended, total) = (AtomicBool::new(false), self.0.bytes());
        let tell = |done: u64| progress.map_or(Ok(()), |progress| progress.call1((done, total)).map(drop));
        tell(0)?;
        let reports = thread::scope(|scope| {
            let worker = scope.spawn(|| {
                let reports = self.work(&bytes_done, &is_cancelled);
                has_ended.store(true, Relaxed);
                caller.unpark();
                reports
            });
            let mut watched = Ok(());
            while watched.is_ok() && !has_ended.load(Relaxed) && !worker.is_finished() {
                py.detach(|| thread::park_timeout(TICK));
                watched = py.check_signals().and_then(|()| tell(bytes_done.load(Relaxed)));
            }
            is_cancelled.store(watched.is_err(), Relaxed);
            let reports = py.detach(|| worker.join()).unwrap_or_else(|cause| panic::resume_unwind(cause));
            watched.map_err(Error::from).and(reports)
        })?;
        tell(total)?;
        Ok(reports)
    }
}

impl Batch {
    fn work(&self, bytes_done: &AtomicU64, is_cancelled: &AtomicBool) -> Result<Vec<Report>> {
        let progress = |bytes| {
            bytes_done.fetch_max(bytes, Relaxed);
            if is_cancelled.load(Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let mut reports = Vec::new();
        self.0.run(progress, |task, report| {
            reports.push(Report {
                input: task.stream.path.clone(),
                output: task.output.clone(),
                channels: task.description.channels,
                samples: task.description.samples,
                steps: task.plan.to_string(),
                device: report.processor.to_string(),
                clipped: report.clipped,
                seconds: report.elapsed.as_secs_f64(),
            });
        })?;
        Ok(reports)
    }
}

impl Request {
    fn steps(&self) -> Result<Steps> {
        let highpass = match &self.highpass {
            None => HighPass::Off,
            Some(Corner::Hertz(hertz)) => HighPass::Hertz(*hertz),
            Some(Corner::Named(name)) if name == "spikes" => HighPass::ForSpikes,
            Some(Corner::Named(name)) => {
                return Err(Error::value(format!("`highpass` is `{name}`; give hertz, \"spikes\" or None")));
            }
        };
        let scope = match (self.by_shank, self.local, &self.groups) {
            (false, None, None) => self.operator.as_ref().map(|_| Scope::Probe),
            _ if self.operator.is_none() => {
                return Err(Error::value(
                    "`by_shank`, `local` and `groups` have no meaning without an operator",
                ));
            }
            (true, None, None) => Some(Scope::Shank),
            (false, Some([beyond, within]), None) => Some(Scope::Local { beyond, within }),
            (false, None, Some(groups)) => Some(Scope::Groups(groups.clone())),
            _ => return Err(Error::value("give only one of `by_shank`, `local` and `groups`")),
        };
        let operator = options::operator(self.operator.as_deref().unwrap_or("median"), &self.median)?;
        let (lowpass, order, shift) = (self.lowpass, options::filter_order(self.order)?, self.shift);
        Ok(Steps { highpass, lowpass, order, shift, scope, operator, keep: self.keep.clone() })
    }

    fn hints(&self, options: &Options) -> Result<Hints> {
        Ok(Hints {
            channels: self.channels,
            value_type: self.dtype.as_deref().map(str::parse).transpose()?,
            channels_first: self.is_axis_given.then_some(options.channel_axis == 0),
            sample_rate: self.sample_rate,
            probe: self.probe.as_deref().map(str::parse).transpose()?,
        })
    }
}

/// Whether the description of this file of samples says that its channels' delays have been corrected.
#[pyfunction]
pub fn is_shifted(samples: PathBuf) -> Result<bool> {
    Ok(Input::find(samples, Hints::default())?.streams.iter().any(|stream| stream.shifted_by.is_some()))
}
