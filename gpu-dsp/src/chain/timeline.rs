//! How time is cut up, which is all that makes a result independent of the range that was asked for.
//!
//! *Blocks* lie at fixed places, counted from the recording's first sample. Each is filtered by itself, from rest,
//! with a *margin* on each side in which the filter settles. Blocks and margins are made of *tiles*, the samples that
//! are worked on at once.
//!
//! The backward pass needs the forward pass's output, last tile first. To store that would take more time than
//! to compute it twice, so only the filter's state at the start of each tile is stored.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};

use super::delay::{CENTRE, TAPS};
use super::excerpt::length;
use super::section::Section;

/// Tile `n` gives the output from sample `n * TILE` on. Its input starts [`CENTRE`] samples sooner, for the delay.
pub const TILE: usize = 32;
/// Far more than any recording has, and few enough that no sum of times overflows.
pub const MAX_SAMPLES: u64 = 1 << 60;

/// In this many, a full-scale transient decays to a hundredth of an `i16` count.
const SETTLING_TIME_CONSTANTS: f64 = 15.5;
/// They hold the longest padding.
const PADDING_TILES: i64 = 2;
/// Longer blocks spend less on margins, but take more memory and give a GPU fewer threads.
const MARGINS_IN_BLOCK: usize = 4;
const BLOCK_TILES: [usize; 2] = [32, 1024];

/// The lengths that depend only on the filter.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Spacing {
    pub block_tiles: i64,
    pub margin_tiles: i64,
    /// The samples by which each end of the recording is extended.
    padding: i64,
}

/// The blocks of one recording. The layout matches cuda/timeline.cuh.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Timeline {
    spacing: Spacing,
    samples: i64,
}

/// Where the value at some time comes from.
pub struct Origin {
    pub sample: u64,
    /// Past an end, that end: the value is then twice the end's, less the sample's.
    pub mirror: Option<u64>,
}

impl Spacing {
    pub fn new(sections: &[Section<f64>], poles: Option<usize>) -> Self {
        let settling =
            SETTLING_TIME_CONSTANTS * sections.iter().map(Section::time_constant).fold(0.0, f64::max);
        let margin_tiles = (settling as usize + TAPS).div_ceil(TILE).max(PADDING_TILES as usize);
        let block_tiles =
            (MARGINS_IN_BLOCK * margin_tiles).next_power_of_two().clamp(BLOCK_TILES[0], BLOCK_TILES[1]);
        // With a filter, as in SciPy's `sosfiltfilt`.
        let padding = poles.map_or(CENTRE, |poles| 3 * (poles + 1));
        Self { block_tiles: block_tiles as i64, margin_tiles: margin_tiles as i64, padding: padding as i64 }
    }

    pub fn block_samples(&self) -> usize {
        self.block_tiles as usize * TILE
    }

    pub fn margin_samples(&self) -> usize {
        self.margin_tiles as usize * TILE + CENTRE
    }
}

impl Timeline {
    pub fn new(spacing: Spacing, samples: u64) -> Self {
        let samples = samples.min(MAX_SAMPLES) as i64;
        Self { spacing: Spacing { padding: spacing.padding.min(samples - 1), ..spacing }, samples }
    }

    /// The time of a tile's first input.
    pub fn start_of(tile: i64) -> i64 {
        tile * TILE as i64 - CENTRE as i64
    }

    /// The time of the last padded sample, at which the backward pass starts.
    pub fn last(&self) -> i64 {
        self.samples - 1 + self.spacing.padding
    }

    /// The tiles that are filtered for the block that holds `sample`.
    pub fn tiles_around(&self, sample: u64) -> Range<i64> {
        let Spacing { block_tiles, margin_tiles, .. } = self.spacing;
        let first = sample as i64 / TILE as i64 / block_tiles * block_tiles;
        let last_tile = (self.last() + CENTRE as i64) / TILE as i64;
        (first - margin_tiles).max(-PADDING_TILES)..(first + block_tiles + margin_tiles).min(last_tile + 1)
    }

    pub fn input_for(&self, output: &Range<u64>) -> Range<u64> {
        if output.is_empty() {
            return output.clone();
        }
        let sample_at = |tile| Self::start_of(tile).clamp(0, self.samples) as u64;
        sample_at(self.tiles_around(output.start).start)..sample_at(self.tiles_around(output.end - 1).end)
    }

    /// Whether `output` is a whole block, whose margins reach neither end of the recording.
    pub fn is_inner_block(&self, output: &Range<u64>) -> bool {
        let (block, margin) = (self.spacing.block_samples(), self.spacing.margin_tiles as usize * TILE);
        length(output) == block && length(&self.input_for(output)) == block + 2 * margin
    }

    /// The recording is extended by turning it about each end for the length of the padding, and then holding it.
    pub fn origin(&self, time: i64) -> Origin {
        let time = time.clamp(-self.spacing.padding, self.last());
        let nearest = time.clamp(0, self.samples - 1);
        Origin { sample: (2 * nearest - time) as u64, mirror: (nearest != time).then_some(nearest as u64) }
    }
}
