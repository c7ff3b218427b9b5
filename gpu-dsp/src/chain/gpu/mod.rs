//! The GPU back end. For each batch of blocks, one kernel filters and delays into scratch memory, the reference's
//! kernel works on that, and another rounds it into the output.

mod job;

use std::any::Any;
use std::collections::HashMap;
use std::sync::Arc;

use cuda_mem::{Context, DeviceBuffer, DeviceSlice, DeviceSliceMut, Stream};
use gpu_kernels::{Argument, Function, LaunchConfig};
use parking_lot::Mutex;

use self::job::{BANDS, FINISH_THREADS, Job, STAGES};
use super::number::Real;
use super::timeline::TILE;
use super::{Call, Design};
use crate::kernels::WARP;
use crate::{Result, Sample, SampleType, Shape, device, kernels};

/// The results of a batch. It takes about this many to give a large GPU enough threads.
const BATCH_BYTES: usize = 512 << 20;
/// With few channels, this many blocks are enough threads.
const BATCH_BLOCKS: usize = 1024;
/// A trace saves writing the results again, if it is much smaller than they are.
const LEAST_CHANNELS_PER_TRACE_ROW: usize = 16;

/// A [`Loaded`] for each context and type of sample. It keeps the context alive, so no other can have that address.
#[derive(Default)]
pub(super) struct Cache(Mutex<HashMap<(usize, SampleType), Arc<dyn Any + Send + Sync>>>);

struct Loaded<R> {
    filter: Function,
    finish: Function,
    table: DeviceBuffer<R>,
}

/// The memory of one call, which has been checked against its shapes.
pub(crate) struct Memory<'a, T> {
    pub input: DeviceSlice<'a, T>,
    pub output: DeviceSliceMut<'a, T>,
    pub clipped: Option<DeviceSliceMut<'a, u64>>,
}

struct Batch<'a, T, R> {
    stream: &'a Stream,
    call: Call<'a>,
    loaded: &'a Loaded<R>,
    input: DeviceSlice<'a, T>,
    job: Job,
}

pub(crate) fn queue<T: Sample>(stream: &Stream, call: Call<'_>, memory: Memory<'_, T>) -> Result<()> {
    match call.chain.precision(T::TYPE) {
        SampleType::F32 => queue_as::<T, f32>(stream, call, memory),
        _ => queue_as::<T, f64>(stream, call, memory),
    }
}

fn queue_as<T: Sample, R: Real>(stream: &Stream, call: Call<'_>, mut memory: Memory<'_, T>) -> Result<()> {
    let loaded = Loaded::<R>::get(stream.context(), &call.chain.0, T::TYPE)?;
    let block_bytes = call.chain.block_samples() * job::stride(&call.chain.0) * size_of::<R>();
    for samples in call.cuts((BATCH_BYTES / block_bytes).clamp(1, BATCH_BLOCKS)) {
        let job = Job::new(call, &samples);
        let batch = Batch { stream, call, loaded: &loaded, input: memory.input, job };
        let mut tiles = batch.filter()?;
        let shape = batch.results_shape();
        let mut results =
            tiles.slice_mut(samples.start as usize % TILE * shape.stride..)?.slice(..shape.span())?;
        let trace = batch.reference(results.view_mut())?;
        let first = call.output_shape().index(0, (samples.start - call.excerpt.output.start) as usize);
        let (output, clipped) = (memory.output.view_mut().slice(first..)?, memory.clipped.as_mut());
        batch.finish(results.view(), trace.as_ref(), output, clipped.map(DeviceSliceMut::view_mut))?;
    }
    Ok(())
}

impl<R: Real> Loaded<R> {
    fn get(context: &Context, design: &Design, sample: SampleType) -> Result<Arc<Self>> {
        let (mut cache, key) = (design.gpu.0.lock(), (context.as_raw().addr(), sample));
        if let Some(loaded) = cache.get(&key).and_then(|loaded| loaded.clone().downcast().ok()) {
            return Ok(loaded);
        }
        let load = |step| kernels::load(&format!("chain_{step}_{sample}_in_{}", R::TYPE), context);
        // On a stream of its own, so that the upload does not wait for the caller's work.
        let table = DeviceBuffer::from_slice(&Stream::new(context)?, &job::table(design))?;
        let loaded = Arc::new(Self { filter: load("filter")?, finish: load("finish")?, table });
        cache.insert(key, loaded.clone());
        Ok(loaded)
    }
}

impl<T: Sample, R: Real> Batch<'_, T, R> {
    fn results_shape(&self) -> Shape {
        let shape = Shape::sample_major(self.call.shape.channels, (self.job.end - self.job.start) as usize);
        shape.with_stride(job::stride(&self.call.chain.0))
    }

    /// Returns the results of whole tiles.
    fn filter(&self) -> Result<DeviceBuffer<R>> {
        let (design, Job { timeline, start, end, .. }) = (&*self.call.chain.0, self.job);
        let pieces_of = |length: usize| (end.div_ceil(length as u64) - start / length as u64) as usize;
        let (tiles, blocks) = (pieces_of(TILE), pieces_of(design.spacing.block_samples()));
        // A sync channel usually comes last, and would take a block to itself.
        let filtered = design.channels.iter().rposition(|channel| !channel.is_copied).unwrap_or(0) + 1;
        let strips = filtered.div_ceil(WARP);
        let all_tiles = timeline.tiles_around(end - 1).end - (start / TILE as u64) as i64;
        let descent = all_tiles.min(design.spacing.block_tiles + design.spacing.margin_tiles);
        let depth = descent as usize * design.sections.len();

        // SAFETY: the kernel writes each checkpoint before it reads it, and every result that counts for the output.
        let [results, checkpoints] = [tiles * TILE * job::stride(design), 2 * depth * WARP * strips * blocks]
            .map(|len| unsafe { DeviceBuffer::<R>::uninit(self.stream, len) });
        let (mut results, mut checkpoints, depth) = (results?, checkpoints?, depth as u32);
        let config =
            LaunchConfig::cover_2d([filtered, blocks * STAGES], [WARP, STAGES].map(|side| side as u32))
                .with_shared_bytes((job::shared_numbers(design) * size_of::<R>()) as u32);
        let arguments = [
            Argument::read(self.input),
            Argument::write(&mut results),
            Argument::write(&mut checkpoints),
            Argument::value(&depth),
            Argument::read(&self.loaded.table),
            Argument::value(&self.job),
        ];
        // SAFETY: these are the parameters of ../cuda/kernels.cu. The input holds the margins of these blocks, and
        // each lane writes only its own channel of its own tiles, and its own stack.
        unsafe { self.loaded.filter.launch(self.stream, config, &arguments) }?;
        Ok(results)
    }

    /// Subtracts the reference from `results`, or returns its trace.
    fn reference(&self, results: DeviceSliceMut<'_, R>) -> Result<Option<DeviceBuffer<R>>> {
        let Some(reference) = &self.call.chain.stages().reference else { return Ok(None) };
        let (stream, shape, kernel) = (self.stream, self.results_shape(), self.call.kernel);
        let rows = reference.groups().len();
        if rows == 0 || rows * LEAST_CHANNELS_PER_TRACE_ROW > shape.channels {
            device::execute_common_median(
                stream,
                reference,
                shape,
                device::Buffers::in_place(results),
                kernel,
            )?;
            return Ok(None);
        }
        // SAFETY: the next call fills it.
        let mut trace = unsafe { DeviceBuffer::uninit(stream, rows * shape.samples) }?;
        device::median_trace(stream, reference, shape, results.view(), &mut trace, kernel)?;
        Ok(Some(trace))
    }

    fn finish(
        &self,
        results: DeviceSlice<'_, R>,
        trace: Option<&DeviceBuffer<R>>,
        output: DeviceSliceMut<'_, T>,
        clipped: Option<DeviceSliceMut<'_, u64>>,
    ) -> Result<()> {
        let Shape { channels, samples, .. } = self.results_shape();
        let config =
            LaunchConfig::cover_1d(samples.div_ceil(BANDS * WARP) * WARP * channels, FINISH_THREADS as u32);
        let arguments = [
            Argument::read(self.input),
            Argument::read(results),
            trace.map_or(Argument::null(), Argument::read),
            Argument::write(output),
            clipped.map_or(Argument::null(), Argument::write),
            Argument::read(&self.loaded.table),
            Argument::value(&self.job),
        ];
        // SAFETY: these are the parameters of ../cuda/kernels.cu. The buffers hold the batch's samples, and one
        // thread writes each value of the output.
        Ok(unsafe { self.loaded.finish.launch(self.stream, config, &arguments) }?)
    }
}
