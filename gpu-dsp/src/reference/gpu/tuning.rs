//! Lets the tuner race a job's variants, on scratch memory that lies as the job's does.

use std::time::Duration;

use cuda_mem::{Context, DeviceBuffer, Stream};
use gpu_kernels::{Trial, Tuner, TuningKey};

use super::geometry::{Geometry, LINE_BYTES, Split};
use super::launcher::{Call, Launcher, Output};
use super::variant::{Abilities, Variant};
use crate::{CmrKernel, Error, Layout, Operator, Reference, Result, Sample, Shape};

/// In tiles of the usual size, less than this would leave most of a GPU idle.
const SMALL_BYTES: usize = 1 << 20;
/// Each job is timed at the largest of these sizes that it reaches. The last is well past the size of a GPU's cache.
const TRIAL_BYTES: [usize; 3] = [8 << 20, 32 << 20, 128 << 20];

/// The jobs that share a choice, by their size.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Size {
    Small,
    Untimed,
    TimedAt(usize),
}

impl Size {
    pub fn of<T>(shape: Shape) -> Self {
        let bytes = shape.channels * shape.samples * size_of::<T>();
        let untimed = if bytes < SMALL_BYTES { Self::Small } else { Self::Untimed };
        TRIAL_BYTES.into_iter().rfind(|&trial| trial <= bytes).map_or(untimed, Self::TimedAt)
    }
}

pub fn choose<T: Sample>(
    context: &Context,
    reference: &Reference,
    geometry: Geometry,
    kernel: Option<CmrKernel>,
    size: Size,
) -> Result<Variant> {
    let abilities = Abilities::of(context.device())?;
    let candidates = abilities.candidates(reference, geometry, kernel, size)?;
    let Size::TimedAt(bytes) = size else { return Ok(candidates[0]) };

    let kernels = candidates
        .iter()
        .filter_map(|variant| abilities.kernel(&variant.selector.entry_point(T::TYPE)).transpose());
    let operation = match (reference.operator(), kernel) {
        (Operator::Average, _) => "average".into(),
        (_, Some(kernel)) => format!("median by {kernel}"),
        (_, None) => "median".into(),
    };
    let class = describe(reference, geometry, bytes);
    let key = TuningKey::for_gpu(operation, class, context.device(), kernels.collect::<Result<Vec<_>>>()?)?;
    Ok(*Tuner::global().choose(&key, &candidates, || Race::<T>::new(context, reference, geometry, bytes)))
}

/// The class of jobs that share a choice.
fn describe(reference: &Reference, geometry: Geometry, bytes: usize) -> String {
    let Geometry { sample, layout, band_samples, split_sectors, .. } = geometry;
    let row_alignment = LINE_BYTES / geometry.period(LINE_BYTES);
    let stores = match (split_sectors, band_samples) {
        _ if geometry.traces => "no",
        (Some(Split::Apart), _) => "skewed",
        (Some(Split::InPlace), _) => "skewed in-place",
        (_, 0) => "narrow",
        _ => "wide",
    };
    format!(
        "{sample}, {layout}, {:?}, rows aligned to {row_alignment} B, {stores} stores, {} MiB",
        reference.wiring,
        bytes >> 20
    )
}

struct Race<'a, T: Sample> {
    reference: &'a Reference,
    stream: Stream,
    /// Zeros, which take as long as any other values.
    timed: Scratch<T>,
    /// Noise, which ends in a ragged tile.
    compared: Scratch<T>,
    launchers: Vec<(Geometry, Launcher)>,
}

struct Scratch<T: Sample> {
    shape: Shape,
    /// Values before the first, to spoil the alignment.
    lead: usize,
    split_sectors: Option<Split>,
    input: DeviceBuffer<T>,
    output: DeviceBuffer<T>,
    /// Takes the place of the output, if the job is a trace.
    trace: Option<DeviceBuffer<T::Median>>,
}

impl<T: Sample> Scratch<T> {
    fn new(stream: &Stream, reference: &Reference, geometry: Geometry, bytes: usize) -> Result<Self> {
        let channels = reference.channels();
        let shape = Shape::new(channels, (bytes / size_of::<T>() / channels) | 1, geometry.layout);
        let far_stride =
            shape.row_len().next_multiple_of(LINE_BYTES / size_of::<T>()) + geometry.stride_excess;
        let shape = shape.with_stride(geometry.close_stride.unwrap_or(far_stride));
        // Rows of a few channels, far apart, would otherwise take many times the memory.
        let shape = match shape.layout {
            Layout::SampleMajor => Shape { samples: (bytes / size_of::<T>() / shape.stride) | 1, ..shape },
            Layout::ChannelMajor => shape,
        };
        let lead = usize::from(if geometry.traces { !geometry.aligned } else { geometry.band_samples == 0 });
        let trace = || DeviceBuffer::zeroed(stream, reference.groups().len() * shape.samples);
        let buffer = || DeviceBuffer::zeroed(stream, lead + shape.span());
        Ok(Self {
            shape,
            lead,
            split_sectors: geometry.split_sectors,
            input: buffer()?,
            output: buffer()?,
            trace: geometry.traces.then(trace).transpose()?,
        })
    }

    fn run(
        &mut self,
        stream: &Stream,
        reference: &Reference,
        launchers: &mut Vec<(Geometry, Launcher)>,
        variant: Variant,
    ) -> Result<()> {
        let (shape, values) = (self.shape, self.output.slice_mut(self.lead..)?);
        let output = match &mut self.trace {
            Some(trace) => Output::Trace(trace.view_mut()),
            None => Output::Differences { values, shape, clipped: None },
        };
        let input = (self.split_sectors != Some(Split::InPlace)).then_some(self.input.slice(self.lead..)?);
        let call = Call { shape, input, output };
        let geometry = Geometry { split_sectors: self.split_sectors, ..call.geometry() };
        let known =
            launchers.iter().position(|(known, launcher)| (*known, launcher.variant) == (geometry, variant));
        if known.is_none() {
            launchers
                .push((geometry, Launcher::new(stream.context(), &reference.wiring, geometry, variant)?));
        }
        launchers[known.unwrap_or(launchers.len() - 1)].1.launch(stream, reference.operator(), call)
    }
}

impl<'a, T: Sample> Race<'a, T> {
    fn new(context: &Context, reference: &'a Reference, geometry: Geometry, bytes: usize) -> Result<Self> {
        let stream = Stream::new(context)?;
        let timed = Scratch::new(&stream, reference, geometry, bytes)?;
        let mut compared = Scratch::new(&stream, reference, geometry, bytes.min(256 << 10))?;
        let mut noise = compared.input.view_mut().cast::<u8>()?;
        // Without this bit no float is a NaN, which would hide all else at its sample.
        let bytes = (0..noise.len() as u64)
            .map(|index| (index.pow(2).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 56) as u8 & !0x40);
        stream.upload(&bytes.collect::<Vec<_>>(), &mut noise)?;
        Ok(Self { reference, stream, timed, compared, launchers: Vec::new() })
    }
}

impl<T: Sample> Trial<Variant> for Race<'_, T> {
    type Error = Error;
    type Output = Vec<u8>;

    fn time(&mut self, &variant: &Variant) -> Result<Duration> {
        let mut run = || self.timed.run(&self.stream, self.reference, &mut self.launchers, variant);
        // The untimed run keeps the GPU busy while the timed one is queued.
        run()?;
        self.stream.time(run)
    }

    fn output(&mut self, &variant: &Variant) -> Result<Vec<u8>> {
        self.stream.copy(&self.compared.input, &mut self.compared.output)?;
        if let Some(trace) = &mut self.compared.trace {
            self.stream.fill(trace, bytemuck::Zeroable::zeroed())?;
        }
        self.compared.run(&self.stream, self.reference, &mut self.launchers, variant)?;
        let Scratch { output, trace, .. } = &self.compared;
        Ok(self
            .stream
            .to_vec(trace.as_ref().map_or_else(|| output.view().cast(), |trace| trace.view().cast())?)?)
    }
}
