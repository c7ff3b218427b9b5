//! A recording of random form, and what is done to it.

use std::fmt;

use anyhow::Result;
use gpu_dsp::{Band, Butterworth, Chain, Layout, Operator, Reference, SampleType, Shape, Stages};
use rand::prelude::*;
use serde::Serialize;

use super::draw_size;

/// The values, and the range of channels, of each class of size.
const SIZES: [(&str, usize, [usize; 2]); 4] = [
    ("tiny", 500, [3, 40]),
    ("small", 100_000, [3, 800]),
    ("medium", 5_000_000, [3, 2000]),
    ("huge", HUGE_VALUES, [8, 3000]),
];
pub const HUGE_VALUES: usize = 100_000_000;
/// No workload spans more values.
pub const CAPACITY: usize = HUGE_VALUES / 8 * 11 + 1;
const RATE: f64 = 30_000.0;
const GROUPS: usize = 3;
const NEIGHBOURS_A_SIDE: usize = 3;

/// The fields are read by peers/sweep.py.
#[derive(Serialize)]
pub struct Workload {
    #[serde(skip)]
    name: String,
    #[serde(skip)]
    pub sample: SampleType,
    dtype: &'static str,
    channels: usize,
    samples: usize,
    is_channel_major: bool,
    /// The unused values after each row, and before the first.
    padding: usize,
    pub offset: usize,
    pub in_place: bool,
    pub is_full_range: bool,
    pub referencing: Referencing,
    groups: Vec<Vec<usize>>,
    filter: Option<Filter>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Referencing {
    None,
    Median,
    Trace,
    Average,
    Groups,
    Local,
}

#[derive(Clone, Copy, Serialize)]
struct Filter {
    rate: f64,
    highpass: f64,
    lowpass: Option<f64>,
    order: usize,
    delays: bool,
}

const SPIKES: Filter = Filter { rate: RATE, highpass: 300.0, lowpass: None, order: 5, delays: true };
const FEATURES: [(&str, Referencing, Option<Filter>); 9] = [
    ("median", Referencing::Median, None),
    ("trace", Referencing::Trace, None),
    ("average", Referencing::Average, None),
    ("groups", Referencing::Groups, None),
    ("local", Referencing::Local, None),
    ("chain", Referencing::Median, Some(SPIKES)),
    ("band-pass chain", Referencing::Groups, Some(Filter { lowpass: Some(6000.0), order: 3, ..SPIKES })),
    ("LF chain", Referencing::Median, Some(Filter { rate: 2500.0, highpass: 2.0, order: 2, ..SPIKES })),
    ("filter", Referencing::None, Some(Filter { highpass: 400.0, order: 4, delays: false, ..SPIKES })),
];

impl Workload {
    /// One for each feature, class of size and layout.
    pub fn draw_all(rng: &mut StdRng) -> Vec<Self> {
        let mut workloads = Vec::new();
        for (feature, referencing, filter) in FEATURES {
            for (size, values, channels) in SIZES {
                for layout in [Layout::SampleMajor, Layout::ChannelMajor] {
                    let channels = draw_size(rng, channels);
                    let shape = Shape::new(channels, values / channels, layout);
                    workloads.push(Self::draw(rng, format!("{size} {feature}"), shape, referencing, filter));
                }
            }
        }
        workloads
    }

    fn draw(
        rng: &mut StdRng,
        name: String,
        shape: Shape,
        referencing: Referencing,
        filter: Option<Filter>,
    ) -> Self {
        let Shape { channels, samples, layout, .. } = shape;
        let types = [(SampleType::I16, "int16"), (SampleType::F32, "float32"), (SampleType::F64, "float64")];
        let (sample, dtype) = types[[0, 0, 0, 1, 1, 2][rng.random_range(0..6)]];
        let can_be_in_place = filter.is_none() && referencing != Referencing::Trace;
        let around = |channel: usize| {
            let near =
                channel.saturating_sub(NEIGHBOURS_A_SIDE)..channels.min(channel + NEIGHBOURS_A_SIDE + 1);
            near.filter(|&other| other != channel).collect()
        };
        Self {
            name,
            sample,
            dtype,
            channels,
            samples,
            is_channel_major: layout == Layout::ChannelMajor,
            padding: if rng.random_bool(0.3) { rng.random_range(1..=3) } else { 0 },
            offset: rng.random_bool(0.3).into(),
            in_place: rng.random_bool(0.3) && can_be_in_place,
            is_full_range: rng.random_bool(0.3),
            referencing,
            groups: match referencing {
                Referencing::Groups => {
                    (0..GROUPS).map(|first| (first..channels).step_by(GROUPS).collect()).collect()
                }
                Referencing::Local => (0..channels).map(around).collect(),
                _ => Vec::new(),
            },
            filter,
        }
    }

    pub fn shape(&self) -> Shape {
        let layout = if self.is_channel_major { Layout::ChannelMajor } else { Layout::SampleMajor };
        let packed = Shape::new(self.channels, self.samples, layout);
        packed.with_stride(packed.stride + self.padding)
    }

    pub fn values(&self) -> usize {
        self.channels * self.samples
    }

    pub fn reference(&self) -> Result<Reference> {
        Ok(match self.referencing {
            Referencing::Groups => Reference::grouped(self.channels, self.groups.clone())?,
            Referencing::Local => Reference::local(self.groups.clone())?,
            Referencing::Average => Reference::global(self.channels)?.with_operator(Operator::Average),
            _ => Reference::global(self.channels)?,
        })
    }

    pub fn chain(&self) -> Result<Option<Chain>> {
        let Some(Filter { rate, highpass, lowpass, order, delays }) = self.filter else { return Ok(None) };
        let band = lowpass.map_or(Band::HighPass(highpass), |lowpass| Band::BandPass(highpass, lowpass));
        let stages = Stages {
            filter: Some(Butterworth::new(band, order, rate)?),
            delays: delays.then(|| (0..self.channels).map(|channel| (channel % 13) as f64 / 13.0).collect()),
            reference: (self.referencing != Referencing::None).then(|| self.reference()).transpose()?,
            ..Stages::default()
        };
        Ok(Some(Chain::new(self.channels, stages)?))
    }
}

impl fmt::Display for Workload {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, sample, channels, samples, .. } = self;
        write!(f, "{name}, {channels} x {samples} {sample} {}", self.shape().layout)?;
        let marks = [
            (self.padding > 0, "padded"),
            (self.offset > 0, "unaligned"),
            (self.in_place, "in place"),
            (self.is_full_range, "full range"),
        ];
        marks.iter().filter(|(holds, _)| *holds).try_for_each(|(_, mark)| write!(f, ", {mark}"))
    }
}
