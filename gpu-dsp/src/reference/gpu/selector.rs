//! The ways in which a team of lanes finds a reference. Each has its header in ../cuda.

use std::fmt;

use crate::kernels::WARP;
use crate::{CmrKernel, SampleType};

const NETWORK_SIZES: [usize; 6] = [4, 6, 8, 16, 24, 32];
const RADIX_CAPACITIES: [usize; 14] =
    [32, 64, 96, 128, 192, 256, 384, 512, 768, 1024, 1536, 2048, 3072, 4096];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Selector {
    Radix { capacity: usize },
    Network { size: usize },
    Rank { width: usize },
    Bitonic,
    Average,
    UnstagedBisect,
    UnstagedAverage,
}

impl Selector {
    /// The forms of `kernel` that can take `sources`, the likely fastest first. Not all are built for every GPU.
    pub fn forms_of(kernel: CmrKernel, sources: usize) -> Vec<Self> {
        let ranks = |most: usize| [8, 4, 2, 1].into_iter().filter(move |&width| width <= most.max(1));
        let holding = |sizes: &'static [usize]| sizes.iter().copied().filter(move |&size| size >= sources);
        match kernel {
            CmrKernel::Rank => vec![Self::Rank { width: 1 }],
            CmrKernel::Vectorized { width } => ranks(width).map(|width| Self::Rank { width }).collect(),
            CmrKernel::Bitonic => vec![Self::Bitonic],
            CmrKernel::Network => holding(&NETWORK_SIZES).map(|size| Self::Network { size }).collect(),
            CmrKernel::RadixSelect => {
                holding(&RADIX_CAPACITIES).map(|capacity| Self::Radix { capacity }).collect()
            }
        }
    }

    pub fn entry_point(self, sample: SampleType) -> String {
        format!("reference_{self}_{sample}")
    }

    /// Whether the tile is copied to shared memory first.
    pub fn is_staged(self) -> bool {
        !matches!(self, Self::UnstagedBisect | Self::UnstagedAverage)
    }

    pub fn averages(self) -> bool {
        matches!(self, Self::Average | Self::UnstagedAverage)
    }

    /// Whether the result depends on which lane takes which source.
    pub fn needs_order(self, sample: SampleType) -> bool {
        self.averages() && sample != SampleType::I16
    }

    /// The consecutive samples that a team takes at a time.
    pub fn samples(self) -> usize {
        if let Self::Rank { width } = self { width } else { 1 }
    }

    /// The size of a team.
    pub fn lanes(self, sample: SampleType, sources: usize) -> usize {
        let for_share = |share: usize| sources.div_ceil(share).next_power_of_two().min(WARP);
        match self {
            _ if self.needs_order(sample) => for_share(1).min(8),
            // As `Radix` in ../cuda/radix.cuh works it out.
            Self::Radix { capacity } => (capacity / if capacity % 3 == 0 { 96 } else { 64 }).clamp(1, WARP),
            Self::Network { .. } => 1,
            Self::Rank { .. } | Self::Bitonic => for_share(4),
            Self::Average | Self::UnstagedAverage | Self::UnstagedBisect => for_share(32),
        }
    }

    /// The entries that a lane reads from the table of sources.
    pub fn entries(self, sample: SampleType, sources: usize) -> usize {
        match self {
            Self::Radix { capacity } => capacity / self.lanes(sample, sources),
            Self::Network { size } => size,
            _ => sources.div_ceil(self.lanes(sample, sources)),
        }
    }
}

impl fmt::Display for Selector {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Radix { capacity } => write!(f, "radix{capacity}"),
            Self::Network { size } => write!(f, "network{size}"),
            Self::Rank { width } => write!(f, "rank{width}"),
            Self::Bitonic => f.write_str("bitonic"),
            Self::Average => f.write_str("average"),
            Self::UnstagedBisect => f.write_str("unstaged_bisect"),
            Self::UnstagedAverage => f.write_str("unstaged_average"),
        }
    }
}
