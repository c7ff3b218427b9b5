use std::io;
use std::path::{Path, PathBuf};

use crate::bare::AXIS_ADVICE;
use crate::stream::RATES;
use crate::{Format, MAX_COLUMNS, ValueType};

/// The result of anything in this crate.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What was asked, and what was wrong with it.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its fields")]
pub enum Error {
    #[error("cannot read {path}: {cause}")]
    Read { path: PathBuf, cause: io::Error },
    #[error("cannot write {path}: {cause}")]
    Write { path: PathBuf, cause: io::Error },
    #[error("{path} is {kind}; name a regular file")]
    NotAFile { path: PathBuf, kind: &'static str },
    #[error("{path} changed size while it was being read; wait until nothing else writes to it")]
    InputChanged { path: PathBuf },
    #[error("{path} was modified while it was being read; wait until nothing else writes to it")]
    InputModified { path: PathBuf },

    #[error("{path} is a .{extension} file, which is not supported; give the samples as flat binary or .npy")]
    OtherFormat { path: PathBuf, extension: &'static str },
    #[error("{path} is flat binary, which does not say how many channels it has")]
    ChannelsUnknown { path: PathBuf },
    #[error("{path} cannot have {channels} channels")]
    ImpossibleChannels { path: PathBuf, channels: u64 },
    #[error(
        "{path} has {bytes} bytes, which is not a whole number of rows of {channels} {value_type} channels \
         ({spare} bytes are left over); {}",
        likely_cause(fitting)
    )]
    PartialRow {
        path: PathBuf,
        bytes: u64,
        channels: usize,
        value_type: ValueType,
        spare: u64,
        /// Plausible rows that do divide the size, likeliest first.
        fitting: Vec<(usize, ValueType)>,
    },
    #[error("{path} has {found}, not {given}; leave that setting out")]
    Contradiction { path: PathBuf, found: String, given: String },

    #[error("cannot understand {path}: {reason}")]
    BadDescription { path: PathBuf, reason: String },
    #[error("{path} is a folder with no SpikeGLX .meta or Open Ephys structure.oebin in or below it")]
    NoRecordings { path: PathBuf },
    #[error("{rate:?} Hz is not a sample rate; give one from {} to {} Hz", RATES.start(), RATES.end())]
    ImpossibleRate { rate: f64 },
    #[error("{path} has {channels} channels, and the limit is {MAX_COLUMNS}; {AXIS_ADVICE}")]
    TooManyChannels { path: PathBuf, channels: usize },
    #[error(
        "{path} would be read as {channels} channels of only {samples} samples; {AXIS_ADVICE}, and if not, to 1"
    )]
    LikelySwapped { path: PathBuf, channels: usize, samples: u64 },

    #[error("{path} is not a valid .npy file: {reason}")]
    NpyHeader { path: PathBuf, reason: String },
    #[error("{path} holds values of type {dtype}; convert them to int16, float32 or float64")]
    NpyType { path: PathBuf, dtype: String },
    #[error("{path} has the shape {shape:?}, but a recording has two axes: time and channels")]
    NpyAxes { path: PathBuf, shape: Vec<u64> },
    #[error(
        "{path} is truncated or its header is wrong: {shape:?} {value_type} values do not fit in its {bytes} \
         bytes of data"
    )]
    NpyTruncated { path: PathBuf, shape: [u64; 2], value_type: ValueType, bytes: u64 },
    #[error("{path} has {spare} bytes after the end of its array; was more appended? Save one array a file")]
    NpyTooLong { path: PathBuf, spare: u64 },

    #[error("{path} exists already")]
    OutputExists { path: PathBuf },
    #[error("the output {output} is the same file as the input {input}; name another")]
    OutputIsInput { output: PathBuf, input: PathBuf },
    #[error("{input} stands for several files, so the output is a folder; {output} names a file")]
    OutputNotAFolder { output: PathBuf, input: PathBuf },
    #[error("cannot write {path}: there is no folder {folder}; make it first")]
    NoFolder { path: PathBuf, folder: PathBuf },
    #[error(
        "the output is {format}, like the input, but the name {path} says otherwise; change its extension"
    )]
    MisleadingName { path: PathBuf, format: Format },

    #[error(
        "{bytes} bytes from sample {first} are not whole samples within {samples} of {sample_bytes} bytes"
    )]
    BadBlock { first: u64, bytes: usize, samples: u64, sample_bytes: usize },
    #[error("`{item}` {fault}; list channels from 0 like `191,380-384`, or say `none`")]
    ChannelList { item: String, fault: &'static str },
    #[error("there is no value type `{given}`; choose from i16, f32 and f64")]
    UnknownType { given: String },
    #[error("there is no probe family `{given}`; choose from np1 and np2")]
    UnknownProbe { given: String },
}

impl Error {
    pub(crate) fn reading(path: &Path) -> impl Fn(io::Error) -> Self {
        move |cause| Self::Read { path: path.into(), cause }
    }

    pub(crate) fn understanding(path: &Path) -> impl Fn(String) -> Self {
        move |reason| Self::BadDescription { path: path.into(), reason }
    }

    pub(crate) fn writing(path: &Path) -> impl Fn(io::Error) -> Self {
        move |cause| Self::Write { path: path.into(), cause }
    }
}

fn likely_cause(fitting: &[(usize, ValueType)]) -> String {
    let rows: Vec<_> = fitting.iter().map(|(channels, value)| format!("{channels} {value}")).collect();
    match rows.is_empty() {
        true => "no similar row fits either, so it was probably cut short, or has a header".into(),
        false => format!(
            "rows of {} would fit, so check the type and the channel count, which includes sync channels; \
             if both are right, the file was cut short",
            rows.join(" or ")
        ),
    }
}
