//! Workers that each take the next block, read it, work on it and write it. While one waits for
//! the disk or the GPU, the others carry on.

use std::num::NonZeroUsize;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;
use std::time::Duration;

use ephys_io::{Recording, Writer};
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::blocks::Blocks;
use super::lane::Lane;
use super::operation::Operation;
use super::{DeviceChoice, Error, Options, Report, Result, device};
use crate::{Processor, Sample};

/// More would only queue for the output file, each with scratch memory of its own.
const MAX_THREADS: usize = 32;

pub(super) struct Job<'a> {
    pub input: &'a Recording,
    pub output: &'a Writer<'a>,
    pub operation: Operation<'a>,
    pub options: Options,
    pub progress: &'a (dyn Fn(u64) -> Result<()> + Sync),
}

/// What the workers share.
struct Queue {
    blocks: Blocks,
    next: AtomicU64,
    bytes_done: AtomicU64,
}

impl Job<'_> {
    /// Writes every block. The report's time is left for the caller to fill in.
    pub fn run<T: Sample>(&self) -> Result<Report> {
        let cores = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        let threads = self.options.threads.unwrap_or(cores).get().min(MAX_THREADS);
        self.run_preferring::<T>(device::choose::<T>(self, threads.min(cores.get()))?, threads)
    }

    /// Other programs can fill a GPU at any time after it was chosen.
    fn run_preferring<T: Sample>(&self, processor: Processor, threads: usize) -> Result<Report> {
        match self.run_on::<T>(processor, threads) {
            Err(error) if self.options.device == DeviceChoice::Auto && error.is_full_gpu() => {
                self.run_on::<T>(Processor::Cpu(self.options.cpu), threads)
            }
            outcome => outcome,
        }
    }

    fn run_on<T: Sample>(&self, processor: Processor, threads: usize) -> Result<Report> {
        let blocks = Blocks::new(self, &processor);
        let queue = Queue { blocks, next: 0.into(), bytes_done: 0.into() };
        let workers = threads.min(blocks.most_at_once());
        // Where memory limits the workers, the other threads help them compute.
        let threads = blocks.count().clamp(1, threads as u64) as usize;
        let outcomes = thread_pool(threads)?.broadcast(|thread| match thread.index() < workers {
            true => self.work::<T>(&processor, &queue).inspect_err(|_| queue.close()),
            false => Ok(0),
        });
        let clipped = outcomes.into_iter().sum::<Result<u64>>()?;
        Ok(Report { processor, threads, clipped, elapsed: Duration::ZERO })
    }

    /// Returns the number of values that this worker clipped.
    fn work<T: Sample>(&self, processor: &Processor, queue: &Queue) -> Result<u64> {
        let mut lane = Lane::<T>::new(processor, queue.blocks.capacity())?;
        let mut clipped = 0;
        while let Some(samples) = queue.blocks.get(queue.next.fetch_add(1, Relaxed)) {
            let block = lane.read(self, samples)?;
            clipped += lane.execute(self, &block)?;
            let bytes = lane.output(self, &block)?;
            self.output.write(block.excerpt.output.start, bytes)?;
            let written = bytes.len() as u64;
            (self.progress)(queue.bytes_done.fetch_add(written, Relaxed) + written)?;
        }
        Ok(clipped)
    }
}

impl Queue {
    /// Each worker stops after the block that it has.
    fn close(&self) {
        self.next.store(self.blocks.count(), Relaxed);
    }
}

/// The CPU back end runs on the pool that calls it, so a pool of our own bounds its threads too.
pub(super) fn thread_pool(threads: usize) -> Result<ThreadPool> {
    let pool = ThreadPoolBuilder::new().num_threads(threads).build();
    pool.map_err(|error| Error::Threads { threads, reason: error.to_string() })
}

#[cfg(test)]
mod tests {
    use std::fs;

    use ephys_io::{Existing, Hints};
    use stand_in::Profile;

    use super::*;
    use crate::Reference;

    /// Only timings decide whether `auto` takes a GPU, so this starts from that choice.
    #[test]
    fn auto_finishes_on_the_cpu_if_its_gpu_is_full() {
        stand_in::playing(Profile { memory_bytes: 0, ..Profile::default() }, |_| {
            let folder = tempfile::tempdir().unwrap();
            let [raw, clean] = ["raw.bin", "clean.bin"].map(|name| folder.path().join(name));
            fs::write(&raw, bytemuck::bytes_of(&[1i16, 2, 7])).unwrap();
            let input = &Recording::open(raw, Hints { channels: Some(3), ..Hints::default() }).unwrap();
            let output = Writer::like(input, &clean, Existing::Refuse).unwrap();
            let operation = Operation::Reference(&Reference::global(3).unwrap());
            let job =
                Job { input, output: &output, operation, options: Options::default(), progress: &|_| Ok(()) };

            let report = job.run_preferring::<i16>(Processor::gpu(0).unwrap(), 1).unwrap();
            output.finish().unwrap();
            assert!(matches!(report.processor, Processor::Cpu(_)));
            assert_eq!(fs::read(clean).unwrap(), bytemuck::bytes_of(&[-1i16, 0, 5]));
        });
    }
}
