//! Streams host slices through a GPU, a block of samples at a time on each of several threads.

use std::fmt;
use std::sync::Arc;

use cuda_mem::Context;
use parking_lot::Mutex;

use super::GpuLane;
use super::pieces::{self, Block};
use crate::chain::Call;
use crate::{CmrKernel, Reference, Result, Sample, Shape, threads};

/// Long enough to hide the driver calls, short enough that the first and last blocks, which overlap nothing, do not count.
const BLOCK_BYTES: usize = 2 << 20;
/// A chain takes more at a time, as its margins cross the bus twice.
const CHAIN_BYTES: usize = 8 << 20;
/// It takes several cores' copying to fill the bus in both directions.
const MOST_LANES: usize = 12;

/// A GPU as a [`Processor`](crate::Processor). It keeps the pinned memory that data passes through, which is
/// slow to get, so reuse it. Clones share that memory.
#[derive(Clone)]
pub struct Gpu {
    context: Context,
    spare_lanes: Arc<Mutex<Vec<GpuLane<u8>>>>,
}

impl Gpu {
    /// The GPU of `context`.
    pub fn new(context: Context) -> Self {
        Self { context, spare_lanes: Arc::default() }
    }

    /// The context that it works in.
    pub fn context(&self) -> &Context {
        &self.context
    }

    /// Returns the number of clipped values. With no `input`, it works in place.
    pub(super) fn subtract<T: Sample>(
        &self,
        reference: &Reference,
        kernel: Option<CmrKernel>,
        input: Option<(Shape, &[T])>,
        output_shape: Shape,
        output: &mut [T],
    ) -> Result<u64> {
        let sample_bytes = output_shape.channels * size_of::<T>();
        self.for_each_block(output_shape, output, sample_bytes, |lane: &mut GpuLane<T>, block| {
            let packed = Shape::new(output_shape.channels, block.samples.len(), output_shape.layout);
            match input {
                Some((shape, input)) => {
                    pieces::pack(shape, pieces::of(shape, input, &block.samples), lane.values()?)
                }
                None => pieces::pack(output_shape, block.runs.iter().map(|run| &**run), lane.values()?),
            }
            let clipped = lane.execute(reference, packed, kernel)?;
            pieces::unpack(lane.values()?, output_shape, block.runs);
            Ok(clipped)
        })
    }

    pub(super) fn trace<T: Sample>(
        &self,
        reference: &Reference,
        kernel: Option<CmrKernel>,
        shape: Shape,
        input: &[T],
        trace: &mut [T::Median],
    ) -> Result<()> {
        let rows = Shape::channel_major(reference.groups().len(), shape.samples);
        let sample_bytes = (shape.channels + 1) * size_of::<T>() + rows.channels * size_of::<T::Median>();
        let work = |lane: &mut GpuLane<T>, block: Block<'_, T::Median>| {
            pieces::pack(shape, pieces::of(shape, input, &block.samples), lane.values()?);
            let packed = Shape::new(shape.channels, block.samples.len(), shape.layout);
            pieces::unpack(lane.trace(reference, packed, kernel)?, rows, block.runs);
            Ok(0)
        };
        self.for_each_block(rows, trace, sample_bytes, work).map(drop)
    }

    /// Returns the number of clipped values.
    pub(super) fn execute_chain<T: Sample>(
        &self,
        call: Call<'_>,
        input: &[T],
        output: &mut [T],
    ) -> Result<u64> {
        let Call { chain, shape, .. } = call;
        let sample_bytes = shape.channels * size_of::<T>();
        let blocks = (CHAIN_BYTES / (chain.block_samples() * sample_bytes)).max(1);
        let bytes =
            shape.samples.min(blocks * chain.block_samples() + 2 * chain.margin_samples()) * sample_bytes;
        let most_lanes = call.cuts(blocks).count().min(MOST_LANES * 2 * CHAIN_BYTES / bytes).max(1);
        self.on_lanes(call.parts(blocks, output), most_lanes, bytes, |lane: &mut GpuLane<T>, part| {
            let excerpt = &chain.excerpt(call.excerpt.recording_samples, part.samples)?;
            let [start, end] =
                [excerpt.input.start, excerpt.input.end].map(|at| (at - call.excerpt.input.start) as usize);
            pieces::pack(shape, pieces::of(shape, input, &(start..end)), lane.values()?);
            let packed = Shape::new(shape.channels, end - start, shape.layout);
            let clipped = lane.execute_chain(Call { excerpt, shape: packed, output_stride: None, ..call })?;
            pieces::unpack(lane.values()?, call.output_shape(), part.runs);
            Ok(clipped)
        })
    }

    /// Sums what `work` returns for each block of `output`, given a lane with `sample_bytes` for each sample.
    fn for_each_block<T: Sample, O: Send>(
        &self,
        shape: Shape,
        output: &mut [O],
        sample_bytes: usize,
        work: impl Fn(&mut GpuLane<T>, Block<'_, O>) -> Result<u64> + Sync,
    ) -> Result<u64> {
        // A multiple of 16 keeps channel-major rows to whole sectors of the GPU's cache.
        let block_samples = (BLOCK_BYTES / sample_bytes / 16).max(1) * 16;
        let blocks = pieces::blocks(shape, output, block_samples);
        self.on_lanes(blocks, shape.samples.div_ceil(block_samples), block_samples * sample_bytes, work)
    }

    /// Sums what `work` returns for each of `blocks`, given up to `most_lanes` with `bytes` each.
    fn on_lanes<T: Sample, B>(
        &self,
        blocks: impl Iterator<Item = B> + Send,
        most_lanes: usize,
        bytes: usize,
        work: impl Fn(&mut GpuLane<T>, B) -> Result<u64> + Sync,
    ) -> Result<u64> {
        let (blocks, lanes) = (Mutex::new(blocks), most_lanes.min(MOST_LANES).min(threads::available()));
        let run_lane = || {
            let mut lane = self.take_lane(BLOCK_BYTES.max(bytes))?;
            let total: Result<u64> =
                std::iter::from_fn(|| blocks.lock().next()).map(|block| work(&mut lane, block)).sum();
            self.spare_lanes.lock().push(lane.cast());
            total
        };
        threads::sum(vec![(); lanes], |()| threads::as_one_of(lanes, run_lane))
    }

    fn take_lane<T: Sample>(&self, bytes: usize) -> Result<GpuLane<T>> {
        let spare = self.spare_lanes.lock().pop().filter(|lane| lane.bytes() >= bytes);
        spare.map_or_else(
            || GpuLane::new(&self.context, bytes.div_ceil(size_of::<T>())),
            |lane| Ok(lane.cast()),
        )
    }
}

impl fmt::Debug for Gpu {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Gpu").field(&self.context).finish()
    }
}
