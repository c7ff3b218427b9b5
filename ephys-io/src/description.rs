use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use crate::{Error, Multiplexing, Result};

/// What a recording holds, and how it lies in its file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Description {
    /// The kind of file.
    pub format: Format,
    /// The number of channels, sync channels included.
    pub channels: usize,
    /// The number of time samples.
    pub samples: u64,
    /// The type of each value.
    pub value_type: ValueType,
    /// Which axis is contiguous, in the file and in a block.
    pub layout: Layout,
    /// The byte order in the file.
    pub byte_order: ByteOrder,
    /// The bytes before the first value.
    pub header_bytes: u64,
}

/// What the caller knows about a file. Where the file says so itself, the two must agree.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Hints {
    /// The number of channels. Flat binary needs it.
    pub channels: Option<usize>,
    /// The type of each value. Flat binary defaults to `i16`.
    pub value_type: Option<ValueType>,
    /// Whether axis 0 of a `.npy` array is channels. Otherwise it is time.
    /// Left out, it is taken to be false, unless that would make very many channels of fewer samples.
    pub channels_first: Option<bool>,
    /// Time samples a second.
    pub sample_rate: Option<f64>,
    /// How the probe sampled its channels. Column `c` of a file without a description is then channel `c`.
    pub probe: Option<Multiplexing>,
}

/// A kind of file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Values and nothing else.
    Flat,
    /// One NumPy array.
    Npy,
}

/// A type of value that recordings hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ValueType {
    /// `i16`.
    I16,
    /// `f32`.
    F32,
    /// `f64`.
    F64,
}

/// Which axis of a recording is contiguous.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// A row is one time sample of every channel.
    SampleMajor,
    /// A row is consecutive time samples of one channel.
    ChannelMajor,
}

/// The order of the bytes in a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ByteOrder {
    /// Least significant first.
    Little,
    /// Most significant first.
    Big,
}

impl Description {
    /// The whole rows in `bytes` of flat binary.
    pub(crate) fn flat(channels: usize, value_type: ValueType, bytes: u64) -> Self {
        Self {
            format: Format::Flat,
            channels,
            samples: bytes / (channels * value_type.size()) as u64,
            value_type,
            layout: Layout::SampleMajor,
            byte_order: ByteOrder::Little,
            header_bytes: 0,
        }
    }

    /// The bytes in one time sample of every channel.
    pub fn sample_bytes(&self) -> usize {
        self.channels.saturating_mul(self.value_type.size())
    }

    /// The bytes in all values.
    pub fn data_bytes(&self) -> u64 {
        self.samples.saturating_mul(self.sample_bytes() as u64)
    }

    pub(crate) fn file_bytes(&self) -> u64 {
        self.header_bytes + self.data_bytes()
    }

    /// Cuts a block into the parts that are contiguous in the file: each one's offset there, and its place in
    /// the block.
    pub(crate) fn runs(&self, first: u64, bytes: usize) -> Result<impl Iterator<Item = (u64, Range<usize>)>> {
        let Self { channels, samples, header_bytes, .. } = *self;
        let sample_bytes = self.sample_bytes();
        let count = bytes.checked_div(sample_bytes).unwrap_or(0);
        if count * sample_bytes != bytes || first.checked_add(count as u64).is_none_or(|end| end > samples) {
            return Err(Error::BadBlock { first, bytes, samples, sample_bytes });
        }
        let (runs, step) = match self.layout {
            _ if bytes == 0 => (0, 0),
            Layout::SampleMajor => (1, sample_bytes),
            Layout::ChannelMajor => (channels, self.value_type.size()),
        };
        let len = count * step;
        let offset = move |run| header_bytes + (run as u64 * samples + first) * step as u64;
        Ok((0..runs).map(move |run| (offset(run), run * len..(run + 1) * len)))
    }

    pub(crate) fn is_native_order(&self) -> bool {
        (self.byte_order == ByteOrder::Big) == cfg!(target_endian = "big")
    }
}

impl ValueType {
    pub(crate) const ALL: [Self; 3] = [Self::I16, Self::F32, Self::F64];

    /// The bytes in one value.
    pub const fn size(self) -> usize {
        match self {
            Self::I16 => 2,
            Self::F32 => 4,
            Self::F64 => 8,
        }
    }

    pub(crate) fn swap_bytes(self, values: &mut [u8]) {
        fn swap<const SIZE: usize>(values: &mut [u8]) {
            values.as_chunks_mut::<SIZE>().0.iter_mut().for_each(|value| value.reverse());
        }
        match self {
            Self::I16 => swap::<2>(values),
            Self::F32 => swap::<4>(values),
            Self::F64 => swap::<8>(values),
        }
    }
}

/// Takes Rust's names and NumPy's.
impl FromStr for ValueType {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.trim().to_ascii_lowercase().as_str() {
            "i16" | "int16" => Ok(Self::I16),
            "f32" | "float32" => Ok(Self::F32),
            "f64" | "float64" => Ok(Self::F64),
            _ => Err(Error::UnknownType { given: text.into() }),
        }
    }
}

impl fmt::Display for ValueType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = if *self == Self::I16 { 'i' } else { 'f' };
        write!(f, "{kind}{}", 8 * self.size())
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Flat => "flat binary",
            Self::Npy => "a .npy file",
        })
    }
}
