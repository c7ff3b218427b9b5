//! One description for the streams of every format.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use crate::{Error, Hints, Recording, Result, ValueType};

/// The most columns that a stream may have.
pub const MAX_COLUMNS: usize = 32_768;
pub(crate) const RATES: RangeInclusive<f64> = 0.001..=1e9;
/// A calibrated rate is within this share of the nominal one that a user would give.
const RATE_TOLERANCE: f64 = 1e-3;

/// One file of samples, and what is known about it. `None` always means that something is unknown.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Stream {
    /// The file of samples, which may be missing if there is a description.
    pub path: PathBuf,
    /// Where this knowledge comes from.
    pub origin: Origin,
    /// The signal that it carries.
    pub band: Option<Band>,
    /// What each column holds, in the file's order.
    pub columns: Vec<Column>,
    /// Time samples a second.
    pub sample_rate: Option<f64>,
    /// The whole time samples in the file or, if that is missing, in its description.
    pub samples: Option<u64>,
    /// The probe's part number.
    pub probe: Option<String>,
    /// Whether each shank has its own electronics, as on a quad-base probe, so that they share no noise.
    pub independent_shanks: bool,
    /// The program that has already corrected the sites' delays, if the description names one.
    pub shifted_by: Option<String>,
    /// What earlier runs of this library did to it, oldest first.
    pub history: Vec<String>,
    /// Faults that reading got past, for the user to see.
    pub warnings: Vec<String>,
}

/// What describes a stream.
#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    /// Flat binary, which only these hints describe.
    Flat(Hints),
    /// A `.npy` header, and these hints.
    Npy(Hints),
    /// SpikeGLX.
    SpikeGlx {
        /// The `.meta` file.
        meta: PathBuf,
    },
    /// Open Ephys.
    OpenEphys {
        /// The `structure.oebin` file.
        structure: PathBuf,
        /// The experiment's `settings.xml`.
        settings: Option<PathBuf>,
    },
}

/// The kind of signal in a stream.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Band {
    /// Spikes, alone or with the slower signal.
    Ap,
    /// Local field potentials.
    Lf,
    /// The inputs of an NI card or a OneBox.
    Auxiliary,
}

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Column {
    /// The voltage at an electrode.
    Neural(Site),
    /// A probe's sync word.
    Sync,
    /// An analog input.
    Analog,
    /// A word of digital inputs.
    Digital,
}

/// An electrode.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Site {
    /// Its channel in the probe, from 0. Subsets and channel maps make that differ from its column.
    pub channel: Option<usize>,
    /// Whether it carries signal: reference sites and channels that were switched off do not.
    pub used: Option<bool>,
    /// Its shank, from 0.
    pub shank: Option<u16>,
    /// Micrometres across from the leftmost electrodes of shank 0, and up from the lowest row.
    pub position: Option<[f64; 2]>,
    /// How long after the start of a time sample it was taken, as a fraction of a sample.
    pub delay: Option<f64>,
    /// Microvolts for each count.
    pub microvolts: Option<f64>,
}

impl Origin {
    /// The `.meta` or `.oebin` file.
    pub fn description(&self) -> Option<&Path> {
        match self {
            Self::Flat(_) | Self::Npy(_) => None,
            Self::SpikeGlx { meta: path } | Self::OpenEphys { structure: path, .. } => Some(path),
        }
    }
}

impl Stream {
    pub(crate) fn new(path: PathBuf, origin: Origin, columns: Vec<Column>) -> Self {
        Self {
            path,
            origin,
            band: None,
            columns,
            sample_rate: None,
            samples: None,
            probe: None,
            independent_shanks: false,
            shifted_by: None,
            history: Vec::new(),
            warnings: Vec::new(),
        }
    }

    /// Opens its samples.
    pub fn open(&self) -> Result<Recording> {
        self.open_at(&self.path)
    }

    /// Opens a file of the same shape, such as an output that was made from it.
    pub fn open_at(&self, path: &Path) -> Result<Recording> {
        let recording = match self.origin {
            Origin::Flat(hints) | Origin::Npy(hints) => Recording::open(path, hints),
            _ => Recording::open_whole_rows(path, self.columns.len()),
        }?;
        match Some(recording.description().samples) == self.samples {
            true => Ok(recording),
            false => Err(Error::InputChanged { path: path.into() }),
        }
    }

    /// The neural columns, each with its number.
    pub fn sites(&self) -> impl Iterator<Item = (usize, &Site)> {
        self.columns.iter().enumerate().filter_map(|(number, column)| match column {
            Column::Neural(site) => Some((number, site)),
            _ => None,
        })
    }

    /// Whether any column is neural.
    pub fn has_sites(&self) -> bool {
        self.sites().next().is_some()
    }

    /// One fact about each neural column, if there are any and it is known for all.
    pub fn each_site<T>(&self, fact: impl Fn(&Site) -> Option<T>) -> Option<Vec<T>> {
        self.sites().map(|(_, site)| fact(site)).collect::<Option<Vec<_>>>().filter(|all| !all.is_empty())
    }

    /// The numbers of the columns that are of one kind, such as [`Column::Sync`].
    pub fn columns_of(&self, kind: Column) -> Vec<usize> {
        (0..self.columns.len()).filter(|&number| self.columns[number] == kind).collect()
    }

    /// Takes the length from the file itself, as a description's is missing after a crash and stale after a
    /// trim.
    pub(crate) fn measure(&mut self, stated_bytes: Option<u64>) {
        let row = (self.columns.len() * ValueType::I16.size()) as u64;
        let found = self.path.metadata().ok().map(|metadata| metadata.len());
        self.samples = found.or(stated_bytes).map(|bytes| bytes / row);
        let Some(bytes) = found else { return };
        if let Some(stated) = stated_bytes.filter(|&stated| stated != bytes) {
            self.warnings.push(format!("it has {bytes} bytes, not the {stated} that its description says"));
        }
        if let spare @ 1.. = bytes % row {
            self.warnings.push(format!("its partial last row, {spare} of {row} bytes, is left out"));
        }
    }

    /// Fills gaps from `hints`, and fails where they contradict what is known.
    pub(crate) fn with_hints(mut self, hints: Hints) -> Result<Self> {
        if let Some(rate) = hints.sample_rate.filter(|rate| !RATES.contains(rate)) {
            return Err(Error::ImpossibleRate { rate });
        }
        if let Some((found, given)) = self.contradiction(hints) {
            return Err(Error::Contradiction { path: self.path, found, given });
        }
        self.sample_rate = self.sample_rate.or(hints.sample_rate);
        if let Some(probe) = hints.probe.filter(|_| self.band != Some(Band::Lf)) {
            for column in &mut self.columns {
                if let Column::Neural(site) = column {
                    site.delay = site.delay.or(site.channel.map(|channel| probe.delay(channel)));
                }
            }
        }
        Ok(self)
    }

    /// What the description says, and what the hint says instead.
    fn contradiction(&self, hints: Hints) -> Option<(String, String)> {
        let rate = self.sample_rate?;
        let channels = hints.channels.filter(|&given| given != self.columns.len());
        let value_type = hints.value_type.filter(|&given| given != ValueType::I16);
        let other_rate = hints.sample_rate.filter(|given| (given / rate - 1.0).abs() > RATE_TOLERANCE);
        let probe = hints.probe.filter(|probe| {
            let mut known = self.sites().filter_map(|(_, site)| site.channel.zip(site.delay));
            known.any(|(channel, delay)| probe.delay(channel) != delay)
        });
        (channels.map(|given| (format!("{} channels", self.columns.len()), given.to_string())))
            .or(value_type.map(|given| ("i16 values".into(), given.to_string())))
            .or((hints.channels_first == Some(true)).then(|| ("time as axis 0".into(), "channels".into())))
            .or(other_rate.map(|given| (format!("a rate of {rate} Hz"), given.to_string())))
            .or(probe.map(|given| ("the delays of another probe".into(), given.to_string())))
    }
}

/// Checks a description's count of columns, before anything is made of that size.
pub(crate) fn check_columns(key: &str, count: usize) -> Result<usize, String> {
    match count {
        1..=MAX_COLUMNS => Ok(count),
        _ => Err(format!("`{key}` is {count}, but a stream has 1 to {MAX_COLUMNS} channels")),
    }
}

pub(crate) fn check_rate(key: &str, rate: f64) -> Result<f64, String> {
    if RATES.contains(&rate) {
        Ok(rate)
    } else {
        Err(format!("`{key}` is {rate:?}, which is no sample rate"))
    }
}
