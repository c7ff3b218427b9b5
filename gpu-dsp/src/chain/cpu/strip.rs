//! Filters and delays neighbouring channels through one block: a climb up its tiles, and then a descent.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::cascade::{self, ABREAST, Row, State, Tile};
use super::input::Input;
use crate::chain::Channel;
use crate::chain::delay::{CENTRE, TAPS};
use crate::chain::number::{Real, Value, Vector};
use crate::chain::section::Section;
use crate::chain::timeline::{TILE, Timeline};

/// Outputs of the delay that are summed at once, each in a register.
const SUMS: usize = 8;

/// A tile, and the samples after it that the delay reaches.
pub type Window<S, R> = [Row<S, R>; TILE + TAPS - 1];

/// What the strips of a team share.
pub struct Block<'a, S: Simd, T, R: Real> {
    pub simd: S,
    pub input: &'a Input<'a, T>,
    pub sections: Vec<Section<R>>,
    pub is_delayed: bool,
    /// Whether the team has every channel.
    pub is_whole: bool,
    /// With those of the margins.
    pub tiles: Range<i64>,
    /// The descent ends with this tile.
    pub first_wanted: i64,
    /// A stack of the forward states at the start of each tile, so strips descend in reverse order.
    pub checkpoints: Vec<State<S, R>>,
    pub window: Box<Window<S, R>>,
}

pub struct Strip<S: Simd, R: Real> {
    first_channel: usize,
    taps: [Row<S, R>; TAPS],
    forward: Vec<State<S, R>>,
    backward: Vec<State<S, R>>,
    /// The first filtered samples of the tile that it visited last.
    later: [Row<S, R>; TAPS - 1],
}

impl<S: Simd, R: Real> Strip<S, R> {
    pub const CHANNELS: usize = ABREAST * Self::LANES;
    const LANES: usize = Vector::<S, R>::LEN;

    #[inline(always)]
    pub fn new<T>(block: &Block<'_, S, T, R>, first_channel: usize, channels: &[Channel]) -> Self {
        let (zeros, sections) = (cascade::zeros::<S, R>(block.simd), block.sections.len());
        let mut taps = [zeros; TAPS];
        for (index, channel) in channels.iter().enumerate() {
            for (row, &tap) in taps.iter_mut().zip(&channel.taps) {
                row[index / Self::LANES][index % Self::LANES] = R::from_f64(tap);
            }
        }
        Self {
            first_channel,
            taps,
            forward: vec![[zeros; 2]; sections],
            backward: vec![[zeros; 2]; sections],
            later: [zeros; TAPS - 1],
        }
    }

    #[inline(always)]
    pub fn climb<T: Value<R>>(&mut self, block: &mut Block<'_, S, T, R>, tile: i64) {
        if tile >= block.first_wanted {
            block.checkpoints.extend_from_slice(&self.forward);
        }
        self.filter_forward(block, tile, tile + 1);
    }

    /// Leaves the tile in the window, filtered both ways.
    #[inline(always)]
    pub fn descend<T: Value<R>>(&mut self, block: &mut Block<'_, S, T, R>, tile: i64) {
        let checkpoint = block.checkpoints.len() - self.forward.len();
        self.forward.copy_from_slice(&block.checkpoints[checkpoint..]);
        block.checkpoints.truncate(checkpoint);
        self.filter_forward(block, tile, tile - 1);

        let (rows, is_first) = (tile_of::<S, R>(&mut block.window), tile + 1 == block.tiles.end);
        let last = (block.input.timeline.last() - Timeline::start_of(tile)) as usize;
        if let Some([held, beyond @ ..]) = rows.get_mut(last..) {
            beyond.fill(*held);
        }
        cascade::filter::<S, R, true>(block.simd, &block.sections, &mut self.backward, rows, is_first);

        if is_first {
            self.later.fill(rows[TILE - 1]);
        }
        block.window[TILE..].copy_from_slice(&self.later);
        self.later.copy_from_slice(&block.window[..TAPS - 1]);
    }

    /// Writes the window, delayed and scaled, to this strip's part of [`TILE`] rows of whole vectors, which start at
    /// channel `origin`.
    #[inline(always)]
    pub fn delay<T>(&self, block: &Block<'_, S, T, R>, rows: &mut [&mut [R]], origin: usize) {
        let offset = self.first_channel - origin;
        let columns = ABREAST.min((rows[0].len() - offset) / Self::LANES);
        for (first, rows) in (0..TILE).step_by(SUMS).zip(rows.as_chunks_mut::<SUMS>().0) {
            let window = &block.window[first..][..SUMS + TAPS - 1];
            for column in 0..columns {
                let sums = match block.is_delayed {
                    true => self.weigh(window, column, 0..TAPS),
                    false => self.weigh(window, column, CENTRE..CENTRE + 1),
                };
                for (row, sum) in rows.iter_mut().zip(sums) {
                    sum.store_slice(&mut row[offset + column * Self::LANES..][..Self::LANES]);
                }
            }
        }
    }

    #[inline(always)]
    fn weigh(&self, window: &[Row<S, R>], column: usize, taps: Range<usize>) -> [Vector<S, R>; SUMS] {
        let mut sums = [self.taps[taps.start][column]; SUMS];
        for (row, sum) in sums.iter_mut().enumerate() {
            *sum *= window[row + taps.start][column];
        }
        for tap in taps.start + 1..taps.end {
            for (row, sum) in sums.iter_mut().enumerate() {
                *sum = window[row + tap][column].mul_add_precise(self.taps[tap][column], *sum);
            }
        }
        sums
    }

    #[inline(always)]
    fn filter_forward<T: Value<R>>(&mut self, block: &mut Block<'_, S, T, R>, tile: i64, next: i64) {
        let (rows, is_first) = (tile_of::<S, R>(&mut block.window), tile == block.tiles.start);
        block.input.load::<S, R>(block.simd, [tile, next], self.first_channel, block.is_whole, rows);
        cascade::filter::<S, R, false>(block.simd, &block.sections, &mut self.forward, rows, is_first);
    }
}

#[inline(always)]
fn tile_of<S: Simd, R: Real>(window: &mut Window<S, R>) -> &mut Tile<S, R> {
    window.first_chunk_mut().expect("a window is longer than a tile")
}
