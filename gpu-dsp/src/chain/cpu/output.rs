//! Rounds results into the output, beside the channels that are copied.

use fearless_simd::prelude::*;

use super::input::Input;
use super::square;
use crate::chain::Channel;
use crate::chain::excerpt::{Part, length};
use crate::chain::number::{Real, Value, Vector};
use crate::{Layout, cache};

/// A sample-major row is fetched this long before it is written.
const ROWS_AHEAD: usize = 8;
/// The samples of a channel that are transposed before they are rounded.
const RUN: usize = 256;

pub struct Output<'a, T, R> {
    input: &'a Input<'a, T>,
    /// Zero for a copied channel, which therefore counts no clips.
    unscales: Vec<R>,
    copied: Vec<usize>,
}

impl<'a, T: Value<R>, R: Real> Output<'a, T, R> {
    pub fn new(input: &'a Input<'a, T>, channels: &[Channel]) -> Self {
        let unscale = |channel: &Channel| R::from_f64(if channel.is_copied { 0.0 } else { channel.unscale });
        Self {
            input,
            unscales: channels.iter().map(unscale).collect(),
            copied: (0..channels.len()).filter(|&index| channels[index].is_copied).collect(),
        }
    }

    /// `results` has a row of whole vectors for each sample of `part`. Returns the number of clipped values.
    #[inline(always)]
    pub fn write<S: Simd>(&self, simd: S, results: &[R], part: Part<'_, T>) -> u64 {
        match self.input.shape.layout {
            Layout::SampleMajor => simd.vectorize(
                #[inline(always)]
                || self.write_samples(simd, results, part),
            ),
            Layout::ChannelMajor => simd.vectorize(
                #[inline(always)]
                || self.write_channels(simd, results, part),
            ),
        }
    }

    #[inline(always)]
    fn write_samples<S: Simd>(&self, simd: S, results: &[R], mut part: Part<'_, T>) -> u64 {
        let (channels, stride, mut clipped) = (self.unscales.len(), results.len() / length(&part.samples), 0);
        let rows = part.runs[0].chunks_mut(part.step).zip(results.chunks_exact(stride));
        for (sample, (row, results)) in part.samples.zip(rows) {
            cache::later(simd, row.as_ptr().wrapping_add(ROWS_AHEAD * part.step), channels);
            clipped += round(results.iter().zip(&self.unscales), &mut row[..channels]);
            for &channel in &self.copied {
                row[channel] = self.input.starting_at(channel, sample)[0];
            }
        }
        clipped
    }

    #[inline(always)]
    fn write_channels<S: Simd>(&self, simd: S, results: &[R], mut part: Part<'_, T>) -> u64 {
        let (lanes, samples) = (Vector::<S, R>::LEN, length(&part.samples));
        let (stride, mut staged, mut clipped) =
            (results.len() / samples, [[R::zeroed(); RUN]; square::MOST], 0);
        for first in (0..samples).step_by(RUN) {
            let (len, results) = (RUN.min(samples - first), &results[first * stride..]);
            for (column, runs) in part.runs.chunks_mut(lanes).enumerate() {
                runs.iter().for_each(|run| cache::later(simd, run[first..].as_ptr(), len));
                for top in (0..len).step_by(lanes) {
                    let channels = square::transposed::<S, R>(
                        simd,
                        #[inline(always)]
                        |row| {
                            SimdBase::from_slice(
                                simd,
                                &results[(top + row).min(len - 1) * stride + column * lanes..][..lanes],
                            )
                        },
                    );
                    for lane in 0..lanes {
                        channels[lane].store_slice(&mut staged[lane][top..][..lanes]);
                    }
                }
                for ((run, results), unscale) in
                    runs.iter_mut().zip(&staged).zip(&self.unscales[column * lanes..])
                {
                    clipped += round(
                        results[..len].iter().map(|result| (result, unscale)),
                        &mut run[first..][..len],
                    );
                }
            }
        }
        for &channel in &self.copied {
            part.runs[channel]
                .copy_from_slice(&self.input.starting_at(channel, part.samples.start)[..samples]);
        }
        clipped
    }
}

/// Fills `values` with results times their unscales, and returns the number that were clipped.
#[inline(always)]
fn round<'a, T: Value<R>, R: Real>(results: impl Iterator<Item = (&'a R, &'a R)>, values: &mut [T]) -> u64 {
    let mut clipped = 0;
    for (value, (&result, &unscale)) in values.iter_mut().zip(results) {
        let is_clipped;
        (*value, is_clipped) = T::narrow(result * unscale);
        clipped += u32::from(is_clipped);
    }
    clipped.into()
}
