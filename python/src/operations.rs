//! The reference and the chain. Each keeps the tables that it works from, so Python reuses them.

use gpu_dsp::ephys_io::{Multiplexing, sync_words};
use gpu_dsp::{Band, Butterworth, Excerpt, Group, Stages};
use pyo3::prelude::*;

use crate::array::Array;
use crate::call::{self, Arrays, Operation};
use crate::error::Result;
use crate::options::{self, Options};

#[pyclass(frozen, module = "gpu_dsp._native")]
pub struct Reference(gpu_dsp::Reference);

#[pymethods]
impl Reference {
    /// Each group is the channels that it is taken from, and those that it is subtracted from.
    #[new]
    fn new(
        channels: usize,
        groups: Vec<(Vec<usize>, Vec<usize>)>,
        operator: &str,
        median: &str,
    ) -> Result<Self> {
        let groups = groups.into_iter().map(|(sources, targets)| Group { sources, targets }).collect();
        Self::with_operator(gpu_dsp::Reference::from_groups(channels, groups)?, operator, median)
    }

    #[staticmethod]
    fn keeping(channels: usize, kept: Vec<usize>, operator: &str, median: &str) -> Result<Self> {
        Self::with_operator(gpu_dsp::Reference::keeping(channels, &kept)?, operator, median)
    }

    #[getter]
    fn groups(&self) -> usize {
        self.0.groups().len()
    }

    fn subtract(
        &self,
        py: Python<'_>,
        x: &Array,
        out: &Array,
        clipped: Option<&Array>,
        options: &Options,
    ) -> Result<u64> {
        call::run(py, Operation::Subtract(&self.0), Arrays { x, out, clipped }, options)
    }

    fn trace(&self, py: Python<'_>, x: &Array, out: &Array, options: &Options) -> Result<()> {
        call::run(py, Operation::Trace(&self.0), Arrays { x, out, clipped: None }, options).map(drop)
    }
}

impl Reference {
    fn with_operator(reference: gpu_dsp::Reference, operator: &str, median: &str) -> Result<Self> {
        Ok(Self(reference.with_operator(options::operator(operator, median)?)))
    }
}

#[pyclass(frozen, module = "gpu_dsp._native")]
pub struct Chain(gpu_dsp::Chain);

#[pymethods]
impl Chain {
    #[new]
    fn new(
        channels: usize,
        filter: (f64, Option<f64>, Option<f64>, isize),
        delays: Option<Vec<f64>>,
        scales: Option<Vec<f64>>,
        reference: Option<&Reference>,
        copied: Vec<usize>,
    ) -> Result<Self> {
        let (sample_rate, highpass, lowpass, order) = filter;
        let (band, order) = (Band::between(highpass, lowpass), options::filter_order(order)?);
        let filter = band.map(|band| Butterworth::new(band, order, sample_rate)).transpose()?;
        let reference = reference.map(|reference| reference.0.clone());
        Ok(Self(gpu_dsp::Chain::new(channels, Stages { filter, delays, scales, reference, copied })?))
    }

    /// The samples from which those from `start` to `stop` are computed.
    fn input_for(&self, recording_samples: u64, start: u64, stop: u64) -> Result<(u64, u64)> {
        let input = self.0.excerpt(recording_samples, start..stop)?.input;
        Ok((input.start, input.end))
    }

    /// `excerpt` is the length of the recording, and the samples of it that `x` and `out` stand for.
    fn run(
        &self,
        py: Python<'_>,
        excerpt: (u64, [u64; 2], [u64; 2]),
        x: &Array,
        out: &Array,
        clipped: Option<&Array>,
        options: &Options,
    ) -> Result<u64> {
        let (recording_samples, input, output) = excerpt;
        let excerpt = Excerpt { recording_samples, input: input[0]..input[1], output: output[0]..output[1] };
        call::run(py, Operation::Chain(&self.0, &excerpt), Arrays { x, out, clipped }, options)
    }
}

/// The delay of each of the first `channels` channels of a family of probes.
#[pyfunction]
pub fn probe_delays(family: &str, channels: usize) -> Result<Vec<f64>> {
    let family: Multiplexing = family.parse()?;
    Ok((0..channels).map(|channel| family.delay(channel)).collect())
}

/// Those of a whole Neuropixels stream of this width.
#[pyfunction]
pub fn sync_columns(columns: usize) -> Vec<usize> {
    sync_words(columns).unwrap_or_default().collect()
}
