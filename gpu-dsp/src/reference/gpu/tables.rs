//! The tables that tell a kernel which channels to read, and where each channel's reference is.

use std::cmp::Reverse;

use super::geometry::LINE_BYTES;
use super::tiling::{Tiling, reference_row};
use crate::Layout;
use crate::kernels::WARP;

/// The entries in a chunk.
const OCTET: usize = 8;

/// Where the tables lie and how they count. ../cuda/plan.cuh explains the fields that it shares.
pub struct Extents {
    pub sources_at: usize,
    pub lane_pitch: usize,
    pub slots_at: usize,
    pub repeated_slots: usize,
    pub len: usize,
    pub source_bytes: usize,
    /// The references that one step of a slot passes.
    pub slot_references: usize,
    /// From one channel to the next in a staged tile; otherwise 1.
    channel_bytes: usize,
    channels: usize,
}

impl Extents {
    pub fn of(tiling: &Tiling<'_>) -> Self {
        let (groups, channels) = (tiling.wiring.groups.len(), tiling.wiring.channels());
        let (size, chunk) = (tiling.geometry.sample.size(), tiling.geometry.chunk_values());
        let channel_bytes = match tiling.geometry.layout {
            _ if !tiling.variant.selector.is_staged() => 1,
            Layout::ChannelMajor => size * tiling.pitch(),
            Layout::SampleMajor => size,
        };
        let in_bands = tiling.geometry.layout == Layout::SampleMajor && tiling.band_samples() > 0;
        let repeated_slots = if in_bands { chunk - 1 } else { 0 };
        let sources_at = groups.next_multiple_of(OCTET);
        // An odd number of chunks keeps the lanes to different banks.
        let lane_pitch = (tiling.entries().div_ceil(OCTET) | 1) * OCTET;
        let slots_at = sources_at + groups * tiling.orders() * tiling.lanes() * lane_pitch;
        Self {
            sources_at,
            lane_pitch,
            slots_at,
            repeated_slots,
            len: (slots_at + channels.div_ceil(chunk) * (chunk + repeated_slots)).next_multiple_of(OCTET),
            source_bytes: (1..=u8::MAX.into())
                .rfind(|&bytes| channel_bytes.is_multiple_of(bytes))
                .unwrap_or(1),
            slot_references: if in_bands { 1 } else { tiling.reference_pitch() },
            channel_bytes,
            channels,
        }
    }

    /// Whether 16 bits can name every source.
    pub fn fit_entries(&self) -> bool {
        self.channels.saturating_sub(1) * self.channel_bytes / self.source_bytes <= u16::MAX.into()
    }
}

/// Each group's size, then a row of sources for each lane of each team, then the slots.
pub fn build(tiling: &Tiling<'_>) -> Vec<u16> {
    let (extents, lanes) = (Extents::of(tiling), tiling.lanes());
    let mut table: Vec<_> = tiling.wiring.groups.iter().map(|group| group.sources.len() as u16).collect();
    table.resize(extents.sources_at, 0);
    for team in team_entries(tiling, extents.channel_bytes) {
        // Unused entries start again with whole rounds of sources, which are as free of conflicts as before.
        let period = if team.len() < lanes { team.len().max(1) } else { team.len() / lanes * lanes };
        let entry = |index: usize| {
            team.get(index).or(team.get(index % period)).map_or(0, |bytes| bytes / extents.source_bytes)
        };
        for lane in 0..lanes {
            table.extend((0..extents.lane_pitch).map(|place| entry(place * lanes + lane) as u16));
        }
    }
    table.extend(slots(tiling, &extents));
    table.resize(extents.len, 0);
    table
}

/// For each group and each of its orders, the sources in the order in which lanes take them.
fn team_entries(tiling: &Tiling<'_>, scale: usize) -> Vec<Vec<usize>> {
    let (sample, selector) = (tiling.geometry.sample, tiling.variant.selector);
    let groups = tiling.wiring.groups.iter().flat_map(|group| std::iter::repeat_n(group, tiling.orders()));
    let mut teams: Vec<Vec<_>> =
        groups.map(|group| group.sources.iter().map(|source| source * scale).collect()).collect();
    if selector.is_staged() && !selector.needs_order(sample) {
        let teams_a_warp = WARP / tiling.lanes() / tiling.abreast() * tiling.orders();
        teams.chunks_mut(teams_a_warp).for_each(|warp| spread_over_banks(tiling, warp));
    }
    teams
}

/// Reorders each team's sources so that, at every step, a warp's lanes read from different banks if they can.
fn spread_over_banks(tiling: &Tiling<'_>, teams: &mut [Vec<usize>]) {
    let (size, samples) = (tiling.geometry.sample.size(), tiling.variant.selector.samples());
    // Teams that share an order read neighbouring values, and so fill a stretch of banks together.
    let (stretch, order_bytes) = match tiling.geometry.layout {
        Layout::ChannelMajor => (tiling.abreast() * samples * size, 0),
        Layout::SampleMajor => (size, samples * tiling.pitch() * size),
    };
    let bank_of = |bytes: usize| bytes % LINE_BYTES / stretch.max(4);

    let mut waiting = vec![[const { Vec::new() }; WARP]; teams.len()];
    for (index, (team, by_bank)) in teams.iter_mut().zip(&mut waiting).enumerate() {
        let origin = index % tiling.orders() * order_bytes;
        team.drain(..).for_each(|entry| by_bank[bank_of(origin + entry)].push(entry));
    }
    for _ in 0..tiling.wiring.largest.div_ceil(tiling.lanes()) {
        let mut readers = [0; WARP];
        for (team, by_bank) in teams.iter_mut().zip(&mut waiting) {
            for _ in 0..tiling.lanes() {
                // The fullest of the quietest banks, so that none is left over to crowd the last steps.
                let banks = (0..WARP).filter(|&bank| !by_bank[bank].is_empty());
                if let Some(bank) = banks.min_by_key(|&bank| (readers[bank], Reverse(by_bank[bank].len()))) {
                    readers[bank] += 1;
                    team.extend(by_bank[bank].pop());
                }
            }
        }
    }
}

/// Where each channel's references are. Past the last channel come those of the next sample.
fn slots(tiling: &Tiling<'_>, extents: &Extents) -> impl Iterator<Item = u16> {
    let (wiring, chunk) = (tiling.wiring, tiling.geometry.chunk_values());
    let places = (0..wiring.channels())
        .step_by(chunk)
        .flat_map(move |first| first..first + chunk + extents.repeated_slots);
    places.map(move |place| {
        let group =
            wiring.group_of[place % wiring.channels()].map_or(wiring.groups.len(), |group| group as usize);
        ((reference_row(group) * tiling.reference_pitch() + place / wiring.channels())
            / extents.slot_references) as u16
    })
}
