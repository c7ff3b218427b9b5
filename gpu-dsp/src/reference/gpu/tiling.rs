//! Lays out a block's memory and threads for one variant.

use super::geometry::{CHUNK_BYTES, Geometry, SECTOR_BYTES, Split};
use super::parameters::Plan;
use super::selector::Selector;
use super::tables::Extents;
use super::variant::Variant;
use crate::Layout;
use crate::kernels::WARP;
use crate::reference::Wiring;
use crate::sweep::Sweep;

/// Neighbouring threads that keep to one line, so that their loads and stores merge.
const RUN: usize = 16;
/// With more groups than this, a thread is better off keeping to one group for several samples.
const FEW_GROUPS: usize = 16;

#[derive(Clone, Copy)]
pub struct Tiling<'a> {
    pub wiring: &'a Wiring,
    pub geometry: Geometry,
    pub variant: Variant,
}

impl Tiling<'_> {
    /// Whether the variant can serve these groups and this geometry, within `shared_bytes`.
    pub fn fits(&self, shared_bytes: usize) -> bool {
        let Variant { selector, tile_samples, .. } = self.variant;
        let least_samples = match self.geometry.layout {
            Layout::ChannelMajor => self.geometry.chunk_values(),
            Layout::SampleMajor => self.geometry.band_samples,
        };
        self.lanes() * self.entries() >= self.wiring.largest
            && tile_samples >= least_samples.max(selector.samples())
            && (!self.variant.two_passes || self.can_take_two_passes())
            && Extents::of(self).fit_entries()
            && self.block_bytes() <= if selector.is_staged() { shared_bytes } else { u32::MAX as usize }
    }

    /// With few groups the trace is small, and a slot is a group's own number.
    fn can_take_two_passes(&self) -> bool {
        self.geometry.split_sectors.is_some() && self.wiring.groups.len() <= FEW_GROUPS
    }

    pub fn lanes(&self) -> usize {
        self.variant.selector.lanes(self.geometry.sample, self.wiring.largest)
    }

    pub fn entries(&self) -> usize {
        self.variant.selector.entries(self.geometry.sample, self.wiring.largest)
    }

    /// The teams of a warp that take neighbouring samples of one group. A warp spreads along a row if it can.
    pub fn abreast(&self) -> usize {
        let groups_first = match self.geometry.layout {
            Layout::ChannelMajor if self.wiring.groups.len() <= FEW_GROUPS => 1,
            Layout::ChannelMajor => 8,
            Layout::SampleMajor => self.wiring.groups.len().next_power_of_two(),
        };
        (WARP / self.lanes() / groups_first)
            .min(self.variant.tile_samples / self.variant.selector.samples())
            .max(1)
    }

    /// Neighbouring samples of a channel-major tile are in different banks already.
    pub fn orders(&self) -> usize {
        if self.geometry.layout == Layout::SampleMajor { self.abreast() } else { 1 }
    }

    /// The threads that one round of selecting takes, in whole warps.
    pub fn seats(&self) -> usize {
        (self.wiring.groups.len() * self.abreast() * self.lanes()).next_multiple_of(WARP)
    }

    pub fn rounds(&self) -> usize {
        self.variant.tile_samples / (self.abreast() * self.variant.selector.samples())
    }

    /// The samples that a tile shares with the next.
    pub fn overlap(&self) -> usize {
        let sector = SECTOR_BYTES / self.geometry.sample.size();
        let pays = self.variant.selector.is_staged() && self.variant.tile_samples >= 2 * sector;
        if self.geometry.split_sectors == Some(Split::Apart) && pays && !self.variant.two_passes {
            sector
        } else {
            0
        }
    }

    /// The samples that are stored together in whole chunks, and in whole sectors if the tile is long enough.
    pub fn band_samples(&self) -> usize {
        let Geometry { band_samples, dense, sample, .. } = self.geometry;
        let splits_sectors =
            !(band_samples * self.wiring.channels() * sample.size()).is_multiple_of(SECTOR_BYTES);
        match self.geometry.layout {
            Layout::SampleMajor if !self.variant.selector.is_staged() => 0,
            _ if dense && splits_sectors => (2 * band_samples).min(self.variant.tile_samples),
            _ => band_samples,
        }
    }

    /// The rows of a tile, and the values in each.
    fn rows(&self) -> (usize, usize) {
        match self.geometry.layout {
            Layout::ChannelMajor => (self.wiring.channels(), self.variant.tile_samples),
            Layout::SampleMajor => (self.variant.tile_samples, self.wiring.channels()),
        }
    }

    /// Rows in shared memory are skewed as the input's are, and no two share a chunk.
    pub fn pitch(&self) -> usize {
        let (chunk, row_len, skew) = (self.geometry.chunk_values(), self.rows().1, self.geometry.skew());
        match self.geometry.close_stride {
            Some(stride) => stride,
            // An odd number of chunks spreads a column over the most banks.
            None if self.geometry.rows_aligned() => (row_len.div_ceil(chunk) | 1) * chunk,
            None => (row_len + chunk - 1 - skew).next_multiple_of(chunk) + skew,
        }
    }

    fn copies_some(&self) -> bool {
        self.wiring.group_of.contains(&None)
    }

    /// Channel-major references are read in aligned chunks; sample-major ones singly, from many rows at once.
    pub fn reference_pitch(&self) -> usize {
        self.variant.tile_samples | if self.geometry.layout == Layout::SampleMajor { 1 } else { 4 }
    }

    fn references_at(&self) -> usize {
        if self.variant.selector.is_staged() { Extents::of(self).len * size_of::<u16>() } else { 0 }
    }

    fn tile_at(&self) -> usize {
        let rows = reference_row(self.wiring.groups.len() + usize::from(self.copies_some()));
        let bytes = rows * self.reference_pitch() * self.geometry.sample.median_size();
        self.references_at() + bytes.next_multiple_of(CHUNK_BYTES)
    }

    fn scratch_at(&self) -> usize {
        let tile_bytes = self.rows().0 * self.pitch() * self.geometry.sample.size();
        self.tile_at() + tile_bytes.next_multiple_of(CHUNK_BYTES) + CHUNK_BYTES
    }

    fn sorted_len(&self) -> usize {
        if self.variant.selector == Selector::Bitonic { self.wiring.largest.next_power_of_two() } else { 0 }
    }

    /// Shared memory if the tile is staged, and otherwise global.
    pub fn block_bytes(&self) -> usize {
        let sorted_keys = self.variant.threads / self.lanes() * self.sorted_len();
        match self.variant.selector.is_staged() {
            true => self.scratch_at() + sorted_keys * self.geometry.sample.median_size(),
            false => self.tile_at(),
        }
    }

    fn load_sweep(&self) -> Sweep {
        let (rows, row_len) = self.rows();
        let chunks =
            row_len.div_ceil(self.geometry.chunk_values()) + usize::from(!self.geometry.rows_aligned());
        Sweep::new(self.variant.threads, [chunks, rows], [RUN, self.geometry.period(CHUNK_BYTES)])
    }

    /// For stores of `width` values. Sample-major lines are `band_samples` rows long.
    fn store_sweep(&self, width: usize, band_samples: usize) -> Sweep {
        let (rows, row_len) = self.rows();
        let rows_a_line = if self.geometry.layout == Layout::SampleMajor { band_samples.max(1) } else { 1 };
        let grid = [(row_len - self.overlap()) * rows_a_line / width, rows / rows_a_line];
        let period = if self.overlap() == 0 { 1 } else { self.geometry.period(SECTOR_BYTES) };
        Sweep::new(self.variant.threads, grid, [RUN, period])
    }

    /// The variant must fit.
    pub fn plan(&self) -> Plan {
        let tables = Extents::of(self);
        Plan {
            channels: self.wiring.channels() as u32,
            channel_major: (self.geometry.layout == Layout::ChannelMajor).into(),
            tile_samples: self.variant.tile_samples as u32,
            overlap: self.overlap() as u32,
            pitch: self.pitch() as u32,
            groups: self.wiring.groups.len() as u32,
            copies_some: self.copies_some().into(),
            reference_pitch: self.reference_pitch() as u32,
            references_at: self.references_at() as u32,
            tile_at: self.tile_at() as u32,
            scratch_at: self.scratch_at() as u32,
            block_bytes: self.block_bytes() as u32,
            lanes_log2: self.lanes().ilog2(),
            abreast_log2: self.abreast().ilog2(),
            orders_log2: self.orders().ilog2(),
            sorted_len: self.sorted_len() as u32,
            band_samples: self.band_samples() as u32,
            sources_at: tables.sources_at as u32,
            lane_pitch: tables.lane_pitch as u32,
            slots_at: tables.slots_at as u32,
            repeated_slots: tables.repeated_slots as u32,
            source_bytes: tables.source_bytes as u32,
            slot_bytes: (tables.slot_references * self.geometry.sample.median_size()) as u32,
            load: self.load_sweep(),
            select: Sweep::new(self.variant.threads, [self.seats(), self.rounds()], [WARP, 1]),
            store_chunks: self.store_sweep(self.geometry.chunk_values(), self.band_samples()),
            store_values: self.store_sweep(1, 1),
        }
    }
}

/// As `Plan::reference_row` in ../cuda/plan.cuh. The row after the last group's marks copied channels.
pub fn reference_row(group: usize) -> usize {
    group + group / 32
}
