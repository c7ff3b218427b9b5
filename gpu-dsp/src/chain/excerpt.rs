//! Which part of a recording a call is given, and which part it computes.

use std::ops::Range;

use super::Chain;
use crate::runs::Runs;
use crate::{CmrKernel, Error, Result, Shape};

/// Places a call's buffers in their recording, in samples from its first.
///
/// An output is the same whichever excerpt it is computed from. [`Chain::excerpt`] finds the least input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    /// The length of the whole recording.
    pub recording_samples: u64,
    /// The samples that the input holds.
    pub input: Range<u64>,
    /// The samples to compute.
    pub output: Range<u64>,
}

impl Excerpt {
    /// All of a recording, in and out.
    pub fn whole(samples: usize) -> Self {
        let samples = samples as u64;
        Self { recording_samples: samples, input: 0..samples, output: 0..samples }
    }

    /// The shape of the output for an input of `shape`: the same layout, with nothing between rows.
    pub fn output_shape(&self, shape: Shape) -> Shape {
        Shape::new(shape.channels, length(&self.output), shape.layout)
    }
}

/// Everything about a call but its memory, once checked.
#[derive(Clone, Copy)]
pub(crate) struct Call<'a> {
    pub chain: &'a Chain,
    pub excerpt: &'a Excerpt,
    /// Of the input.
    pub shape: Shape,
    /// `None` if nothing lies between rows.
    pub output_stride: Option<usize>,
    pub kernel: Option<CmrKernel>,
}

/// Some samples of the output. [`Runs`] says what a run is.
pub(crate) struct Part<'a, T> {
    pub samples: Range<u64>,
    pub runs: Vec<&'a mut [T]>,
    /// The values from one sample of a run to the next.
    pub step: usize,
}

impl Call<'_> {
    /// Whether there is anything to compute, if buffers of these lengths suit the call.
    pub fn check(&self, input_len: usize, output_len: usize) -> Result<bool> {
        let (Self { chain, shape, .. }, Excerpt { recording_samples, input, output }) =
            (*self, self.excerpt.clone());
        chain.check(shape.channels, self.kernel)?;
        let needed = chain.excerpt(recording_samples, output.clone())?.input;
        if input.start > input.end || input.end > recording_samples {
            return Err(Error::OutsideRecording { range: input, recording_samples });
        }
        if length(&input) != shape.samples {
            return Err(Error::ExcerptLength { input, samples: shape.samples });
        }
        if !needed.is_empty() && (needed.start < input.start || input.end < needed.end) {
            return Err(Error::MissingMargins { input, output, needed });
        }
        shape.check("input", input_len)?;
        self.output_shape().check("output", output_len)?;
        Ok(output_len > 0)
    }

    pub fn output_shape(&self) -> Shape {
        let packed = self.excerpt.output_shape(self.shape);
        packed.with_stride(self.output_stride.unwrap_or(packed.stride))
    }

    /// The samples of the output, cut at each multiple of `blocks` blocks.
    pub fn cuts(&self, blocks: usize) -> impl Iterator<Item = Range<u64>> + use<> {
        let (Range { start, end }, step) =
            (self.excerpt.output.clone(), (blocks * self.chain.block_samples()) as u64);
        (start / step..end.div_ceil(step))
            .map(move |index| start.max(index * step)..end.min((index + 1) * step))
    }

    /// `output`, cut in the same places.
    pub fn parts<'a, T>(
        &self,
        blocks: usize,
        output: &'a mut [T],
    ) -> impl Iterator<Item = Part<'a, T>> + use<'a, T> {
        let (mut runs, step) = (Runs::new(self.output_shape(), output), self.output_shape().index(0, 1));
        self.cuts(blocks).map(move |samples| Part { runs: runs.take(length(&samples)), samples, step })
    }
}

impl<T> Part<'_, T> {
    /// Takes away the samples from `sample` on.
    pub fn split_off(&mut self, sample: u64) -> Self {
        let taken = sample.clamp(self.samples.start, self.samples.end)..self.samples.end;
        self.samples.end = taken.start;
        let kept = length(&self.samples) * self.step;
        Self {
            samples: taken,
            step: self.step,
            runs: self.runs.iter_mut().filter_map(|run| run.split_off_mut(kept..)).collect(),
        }
    }
}

pub(crate) fn length(samples: &Range<u64>) -> usize {
    samples.end.saturating_sub(samples.start) as usize
}
