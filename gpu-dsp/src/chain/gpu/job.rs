//! What the kernels are told. The layouts and constants match ../cuda.

use std::iter;
use std::ops::Range;

use bytemuck::{Pod, Zeroable};

use crate::chain::delay::TAPS;
use crate::chain::number::Real;
use crate::chain::timeline::{TILE, Timeline};
use crate::chain::{Call, Design};
use crate::kernels::WARP;
use crate::{Butterworth, Shape};

/// The warps in a block of the filtering kernel.
pub const STAGES: usize = 4;
pub const FINISH_THREADS: usize = 256;
/// The values that each thread of the finishing kernel writes.
pub const BANDS: usize = 8;
const MOST_SECTIONS: usize = Butterworth::MAX_ORDER;
const FORM_BITS: u32 = 2;
const SECTION_NUMBERS: usize = 8;
/// In place of a group.
const UNREFERENCED: f64 = -1.0;
const COPIED: f64 = -2.0;
/// The `f32` values in a sector of the cache, which is slow to write a part of.
const SECTOR_VALUES: usize = 8;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Job {
    pub timeline: Timeline,
    input_start: u64,
    pub start: u64,
    pub end: u64,
    input_steps: [u64; 2],
    output_steps: [u64; 2],
    channels: u32,
    stride: u32,
    forms: u32,
    is_delayed: u32,
}

impl Job {
    /// For these samples of the call's output.
    pub fn new(call: Call<'_>, samples: &Range<u64>) -> Self {
        let (design, excerpt) = (&*call.chain.0, call.excerpt);
        let steps = |shape: Shape| [shape.index(1, 0) as u64, shape.index(0, 1) as u64];
        Self {
            timeline: call.chain.timeline(excerpt.recording_samples),
            input_start: excerpt.input.start,
            start: samples.start,
            end: samples.end,
            input_steps: steps(call.shape),
            output_steps: steps(call.output_shape()),
            channels: design.channels.len() as u32,
            stride: stride(design) as u32,
            forms: design
                .sections
                .iter()
                .rev()
                .fold(0, |forms, section| forms << FORM_BITS | section.form as u32),
            is_delayed: design.stages.delays.is_some().into(),
        }
    }
}

/// Of the results, and of the table's rows.
pub fn stride(design: &Design) -> usize {
    design.channels.len().next_multiple_of(SECTOR_VALUES)
}

/// The filtering kernel's shared memory: the sections, a tile for each stage, and three states of each section.
pub fn shared_numbers(design: &Design) -> usize {
    MOST_SECTIONS * SECTION_NUMBERS + STAGES * TILE * (WARP + 1) + design.sections.len() * 3 * 2 * WARP
}

/// The sections, and then rows with a number for each channel.
pub fn table<R: Real>(design: &Design) -> Vec<R> {
    let mut table = Vec::new();
    for section in &design.sections {
        table.extend([section.stiffness, section.damping, section.rest_level]);
        table.extend(section.mix);
        table.resize(table.len().next_multiple_of(SECTION_NUMBERS), 0.0);
    }
    table.resize(MOST_SECTIONS * SECTION_NUMBERS, 0.0);

    let mut add_row = |number: &dyn Fn(usize) -> f64| {
        table.extend((0..design.channels.len()).map(number).chain(iter::repeat(0.0)).take(stride(design)));
    };
    for tap in 0..TAPS {
        add_row(&|channel| design.channels[channel].taps[tap]);
    }
    add_row(&|channel| design.channels[channel].unscale);
    add_row(&|channel| match &design.stages.reference {
        _ if design.channels[channel].is_copied => COPIED,
        Some(reference) => reference.wiring.group_of[channel].map_or(UNREFERENCED, f64::from),
        None => UNREFERENCED,
    });
    table.into_iter().map(R::from_f64).collect()
}
