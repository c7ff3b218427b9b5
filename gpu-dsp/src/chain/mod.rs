//! The preprocessing chain: filter, delay and reference, with one rounding at the end. docs/preprocessing.md
//! says what is computed.
//!
//! Every processor cuts time in the same way (see [`timeline`]) and does the same operations in the same order,
//! so all give the same bits. A change to the arithmetic in `cpu` needs the same change in `cuda`.

mod butterworth;
pub(crate) mod cpu;
mod delay;
mod excerpt;
pub(crate) mod gpu;
mod number;
mod section;
mod timeline;

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

pub use self::butterworth::{Band, Butterworth};
use self::delay::TAPS;
pub use self::excerpt::Excerpt;
pub(crate) use self::excerpt::{Call, length};
use self::section::Section;
use self::timeline::{Spacing, Timeline};
use crate::reference::check_channels;
use crate::{CmrKernel, Error, Reference, Result, SampleType, Shape};

/// What a [`Chain`] does, in this order. The default does nothing.
#[derive(Clone, Debug, Default)]
pub struct Stages {
    /// Is run forward and then backward over each channel.
    pub filter: Option<Butterworth>,
    /// For each channel, the samples to delay it by, from 0 to 1. An ADC that samples a channel late by some
    /// fraction of a period is undone by a delay of that fraction.
    pub delays: Option<Vec<f64>>,
    /// For each channel, what one count is worth in any common unit. The reference is taken in that unit, and
    /// each result is given in its channel's own counts.
    pub scales: Option<Vec<f64>>,
    /// Is subtracted last. Channels that it leaves out are still filtered and delayed.
    pub reference: Option<Reference>,
    /// Channels that skip every stage and are copied bit for bit, such as sync. The reference must leave them out.
    pub copied: Vec<usize>,
}

/// Checked [`Stages`], ready to run with [`host::execute_chain`](crate::host::execute_chain).
///
/// Make one and reuse it: it keeps the tables that each processor works from, and clones share them.
#[derive(Clone)]
pub struct Chain(Arc<Design>);

struct Design {
    stages: Stages,
    sections: Vec<Section<f64>>,
    channels: Vec<Channel>,
    spacing: Spacing,
    gpu: gpu::Cache,
}

/// What differs between channels.
#[derive(Clone, Copy)]
struct Channel {
    /// The delay, times the scale and the gain that the sections leave out.
    taps: [f64; TAPS],
    /// Undoes the scale.
    unscale: f64,
    is_copied: bool,
}

impl Chain {
    /// A chain for recordings of this many channels.
    pub fn new(channels: usize, stages: Stages) -> Result<Self> {
        stages.check(channels)?;
        let (sections, gain) = stages.filter.map_or((Vec::new(), 1.0), |filter| filter.sections());
        // Relative to the largest, so that equal scales change no bit and no unit can overflow.
        let largest_scale = stages.scales.iter().flatten().copied().fold(0.0, f64::max);
        let channel = |index: usize| {
            let scale = stages.scales.as_ref().map_or(1.0, |scales| scales[index] / largest_scale);
            let taps = delay::taps(stages.delays.as_ref().map_or(0.0, |delays| delays[index]));
            Channel {
                taps: taps.map(|tap| tap * scale * gain * gain),
                unscale: scale.recip(),
                is_copied: false,
            }
        };
        let mut channels: Vec<_> = (0..channels).map(channel).collect();
        stages.copied.iter().for_each(|&index| channels[index].is_copied = true);

        let groups =
            stages.reference.iter().flat_map(Reference::groups).filter(|group| !group.sources.is_empty());
        let mut referenced = groups.flat_map(|group| group.sources.iter().chain(&group.targets));
        if let Some(&channel) = referenced.find(|&&index| channels[index].is_copied) {
            return Err(Error::CopiedAndReferenced { channel });
        }
        let spacing = Spacing::new(&sections, stages.filter.map(|filter| filter.poles()));
        Ok(Self(Arc::new(Design { stages, sections, channels, spacing, gpu: Default::default() })))
    }

    /// The number of channels that the data must have.
    pub fn channels(&self) -> usize {
        self.0.channels.len()
    }

    /// What it does.
    pub fn stages(&self) -> &Stages {
        &self.0.stages
    }

    /// The samples that are computed together. Ranges that start and end at multiples of this waste no work.
    pub fn block_samples(&self) -> usize {
        self.0.spacing.block_samples()
    }

    /// The most samples that are read on each side of a block.
    pub fn margin_samples(&self) -> usize {
        self.0.spacing.margin_samples()
    }

    /// The least input from which `output` can be computed, in a recording of `recording_samples`.
    pub fn excerpt(&self, recording_samples: u64, output: Range<u64>) -> Result<Excerpt> {
        if output.start > output.end || output.end > recording_samples.min(timeline::MAX_SAMPLES) {
            return Err(Error::OutsideRecording { range: output, recording_samples });
        }
        let input = self.timeline(recording_samples).input_for(&output);
        Ok(Excerpt { recording_samples, input, output })
    }

    /// Whether it can be applied to `channels`, with `kernel`.
    pub(crate) fn check(&self, channels: usize, kernel: Option<CmrKernel>) -> Result<()> {
        match &self.0.stages.reference {
            _ if channels != self.channels() => {
                Err(Error::ChainChannels { expected: self.channels(), given: channels })
            }
            Some(reference) => reference.check(Shape::sample_major(channels, 0), kernel),
            None => Ok(()),
        }
    }

    /// The filter's states that are kept while a block of this type is computed.
    #[cfg(feature = "files")]
    pub(crate) fn checkpoint_bytes(&self, sample: SampleType) -> usize {
        let tiles = (self.0.spacing.block_tiles + self.0.spacing.margin_tiles) as usize;
        tiles * self.channels() * 2 * self.0.sections.len() * self.precision(sample).size()
    }

    fn timeline(&self, recording_samples: u64) -> Timeline {
        Timeline::new(self.0.spacing, recording_samples)
    }

    /// The type that values of type `sample` are computed in.
    fn precision(&self, sample: SampleType) -> SampleType {
        match sample != SampleType::F64 && self.0.sections.iter().all(Section::suits_f32) {
            true => SampleType::F32,
            false => SampleType::F64,
        }
    }
}

impl Stages {
    /// Scales that differ by more than this are surely a mistake, and could overflow.
    const MAX_SCALE_RATIO: f64 = 1e9;

    fn check(&self, channels: usize) -> Result<()> {
        check_channels(channels, &self.copied)?;
        let lengths = [
            ("delays", self.delays.as_ref().map(Vec::len)),
            ("scales", self.scales.as_ref().map(Vec::len)),
            ("reference", self.reference.as_ref().map(Reference::channels)),
        ];
        for (stage, len) in lengths {
            if let Some(given) = len.filter(|&len| len != channels) {
                return Err(Error::StageChannels { stage, given, channels });
            }
        }
        let mut delays = self.delays.iter().flatten().copied().enumerate();
        if let Some((channel, delay)) = delays.find(|(_, delay)| !(0.0..=1.0).contains(delay)) {
            return Err(Error::Delay { channel, delay });
        }
        let scales = self.scales.iter().flatten().copied();
        let least =
            scales.clone().filter(|scale| scale.is_finite()).fold(0.0, f64::max) / Self::MAX_SCALE_RATIO;
        match scales.enumerate().find(|&(_, scale)| !(scale.is_finite() && scale > least)) {
            Some((channel, scale)) => Err(Error::Scale { channel, scale }),
            None => Ok(()),
        }
    }
}

impl fmt::Debug for Chain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Chain").field("channels", &self.channels()).field("stages", self.stages()).finish()
    }
}
