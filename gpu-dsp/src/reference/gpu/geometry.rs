//! What a plan must know about where the data lies. Calls that differ only in length share it.

use crate::{Layout, SampleType, Shape};

/// The widest load or store.
pub const CHUNK_BYTES: usize = 16;
/// What the cache writes at a time. Writing part of one takes as long as copying two whole ones.
pub const SECTOR_BYTES: usize = 32;
/// A line of the GPU's caches, and one turn through the banks of shared memory.
pub const LINE_BYTES: usize = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Geometry {
    pub sample: SampleType,
    pub layout: Layout,
    /// The input's stride, if its rows are so close that a tile is best loaded in one piece.
    pub close_stride: Option<usize>,
    /// The values by which the input's stride passes a whole number of cache lines.
    pub stride_excess: usize,
    /// Whether the input starts on a chunk boundary.
    pub aligned: bool,
    /// The fewest samples that fill whole aligned chunks of input and output; 0 if none do.
    pub band_samples: usize,
    /// Whether each row of input and output follows the last with no gap.
    pub dense: bool,
    pub split_sectors: Option<Split>,
    /// Whether only the references are written.
    pub traces: bool,
}

/// Channels start within sectors, those of input and output alike. Tiles that simply met would split sectors.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Split {
    /// Tiles can overlap, or a second pass can write.
    Apart,
    /// Only a second pass helps: a tile that overlapped would read what its neighbour has written.
    InPlace,
}

/// An address, and the shape of what lies there.
pub type Placed = (u64, Shape);

impl Geometry {
    /// For separate whole buffers.
    pub fn of_whole_buffers(sample: SampleType, shape: Shape) -> Self {
        Self::new(sample, (0, shape), (LINE_BYTES as u64, shape))
    }

    pub fn of_trace(sample: SampleType, input: Placed) -> Self {
        Self { split_sectors: None, traces: true, ..Self::new(sample, input, input) }
    }

    pub fn new(sample: SampleType, input: Placed, output: Placed) -> Self {
        let (address, Shape { channels, layout, stride, .. }) = input;
        let chunk = CHUNK_BYTES / sample.size();
        let is_aligned = |address: u64| address.is_multiple_of(CHUNK_BYTES as u64);
        let strides = [stride, output.1.stride];
        let whole_chunks = strides.iter().all(|stride| stride.is_multiple_of(chunk));
        let dense = strides == [channels; 2];
        let band_samples = match layout {
            _ if !is_aligned(address | output.0) => 0,
            Layout::ChannelMajor if whole_chunks => chunk,
            Layout::SampleMajor if whole_chunks && channels.is_multiple_of(chunk) => 1,
            Layout::SampleMajor if dense => (chunk >> channels.trailing_zeros()).max(1),
            _ => 0,
        };
        let sector = SECTOR_BYTES / sample.size();
        let whole_sectors = output.0.is_multiple_of(SECTOR_BYTES as u64) && stride.is_multiple_of(sector);
        let skewed_alike = is_aligned(address ^ output.0) && stride % sector == output.1.stride % sector;
        let close = layout == Layout::SampleMajor && stride - channels <= channels / 16 + chunk;
        Self {
            sample,
            layout,
            close_stride: close.then_some(stride),
            stride_excess: stride % (LINE_BYTES / sample.size()),
            aligned: is_aligned(address),
            band_samples,
            dense: dense && layout == Layout::SampleMajor,
            split_sectors: (layout == Layout::ChannelMajor && !whole_sectors && skewed_alike)
                .then_some(if address == output.0 { Split::InPlace } else { Split::Apart }),
            traces: false,
        }
    }

    pub fn chunk_values(&self) -> usize {
        CHUNK_BYTES / self.sample.size()
    }

    /// The values by which each row starts further into a chunk than the one before.
    pub fn skew(&self) -> usize {
        self.stride_excess % self.chunk_values()
    }

    /// The number of rows after which one starts as far into `bytes`, a power of two, as the first did.
    pub fn period(&self, bytes: usize) -> usize {
        bytes >> ((self.stride_excess * self.sample.size()) | bytes).trailing_zeros()
    }

    /// Whether every row starts on a chunk boundary.
    pub fn rows_aligned(&self) -> bool {
        self.aligned && self.skew() == 0
    }
}
