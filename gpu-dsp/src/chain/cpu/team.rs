//! The strips of a block that one thread filters together, a tile of each at a time.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::cascade;
use super::input::Input;
use super::strip::{Block, Strip};
use crate::chain::number::{Real, Value};
use crate::chain::timeline::TILE;
use crate::chain::{Channel, Design};

pub struct Team<'a, S: Simd, T, R: Real> {
    first_channel: usize,
    block: Block<'a, S, T, R>,
    strips: Vec<Strip<S, R>>,
    /// The lowest tile that has been descended to; `None` before the climb.
    reached: Option<i64>,
}

impl<'a, S: Simd, T: Value<R>, R: Real> Team<'a, S, T, R> {
    /// For `channels` of `all_channels`, which start at a strip, and the block that holds `first_sample`, from that sample on.
    pub fn new(
        simd: S,
        design: &Design,
        all_channels: &[Channel],
        input: &'a Input<'a, T>,
        channels: Range<usize>,
        first_sample: u64,
    ) -> Self {
        let mut block = Block {
            simd,
            input,
            sections: design.sections.iter().map(|section| section.map(R::from_f64)).collect(),
            is_delayed: design.stages.delays.is_some(),
            is_whole: channels.len() == all_channels.len(),
            tiles: input.timeline.tiles_around(first_sample),
            first_wanted: (first_sample / TILE as u64) as i64,
            checkpoints: Vec::new(),
            window: Box::new([cascade::zeros::<S, R>(simd); _]),
        };
        let strips: Vec<_> = (channels.clone().step_by(Strip::<S, R>::CHANNELS))
            .zip(all_channels[channels.clone()].chunks(Strip::<S, R>::CHANNELS))
            .filter(|(_, channels)| channels.iter().any(|channel| !channel.is_copied))
            .map(|(first, channels)| Strip::new(&block, first, channels))
            .collect();
        // By the block's own thread. Allocators keep what is freed for each thread, and any may run the team.
        let descent = (block.tiles.end - block.first_wanted) as usize;
        block.checkpoints.reserve(descent * strips.len() * block.sections.len());
        Self { first_channel: channels.start, block, strips, reached: None }
    }

    /// Fills `rows`, this team's part of the results of whole tiles from `first` on. Each call goes on below the last.
    pub fn descend_to(&mut self, first: i64, rows: &mut [&mut [R]]) {
        self.block.simd.vectorize(
            #[inline(always)]
            || {
                if self.reached.is_none() {
                    self.climb();
                }
                let Self { block, strips, .. } = self;
                for tile in (first..self.reached.replace(first).unwrap_or(block.tiles.end)).rev() {
                    let mut rows = rows.chunks_exact_mut(TILE).nth((tile - first) as usize);
                    for strip in strips.iter_mut().rev() {
                        strip.descend(block, tile);
                        if let Some(rows) = &mut rows {
                            block.simd.vectorize(
                                #[inline(always)]
                                || strip.delay(block, rows, self.first_channel),
                            );
                        }
                    }
                }
            },
        );
    }

    #[inline(always)]
    fn climb(&mut self) {
        let Self { block, strips, .. } = self;
        for tile in block.tiles.clone() {
            for strip in &mut *strips {
                strip.climb(block, tile);
            }
        }
    }
}
