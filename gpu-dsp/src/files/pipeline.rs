//! Workers that each take the next block, read it, work on it and write it. While one waits for
//! the disk or the GPU, the others carry on.

use std::num::NonZeroUsize;
use std::ops::Range;
use std::sync::OnceLock;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;
use std::time::{Duration, Instant};

use ephys_io::{Recording, Writer};
use parking_lot::Mutex;
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::blocks::Blocks;
use super::device::Pace;
use super::lane::Lane;
use super::operation::Operation;
use super::{DeviceChoice, Error, Options, Report, Result};
use crate::threads::as_one_of;
use crate::{Processor, Sample};

/// More would only queue for the output file, each with scratch memory of its own.
const MAX_THREADS: u64 = 32;
/// Less is done in about the time that it takes to start a thread.
const LEAST_THREAD_BYTES: u64 = 256 << 10;

pub(super) struct Job<'a> {
    pub input: &'a Recording,
    pub output: &'a Writer<'a>,
    pub operation: Operation<'a>,
    pub options: Options,
    pub progress: &'a (dyn Fn(u64) -> Result<()> + Sync),
}

/// What the workers share.
struct Queue {
    left: Range<u64>,
    samples_done: u64,
    /// The workers' time in computing, added up.
    busy: Duration,
}

/// Some samples, which are computed on one processor.
struct Stretch<'a> {
    job: &'a Job<'a>,
    processor: &'a Processor,
    blocks: Blocks,
    workers: usize,
    /// Says after each block whether to stop, and leave the rest to another processor.
    gives_way: &'a (dyn Fn(Pace) -> bool + Sync),
    queue: Mutex<Queue>,
}

impl Job<'_> {
    /// Writes every block. The report's time is left for the caller to fill in.
    pub fn run<T: Sample>(&self) -> Result<Report> {
        let pool = &self.thread_pool()?;
        let processor = match self.options.device {
            DeviceChoice::Auto => return self.start_on_cpu::<T>(pool, Pace::gpu_would_win),
            DeviceChoice::Cpu => Processor::Cpu(self.options.cpu),
            DeviceChoice::Cuda(ordinal) => {
                Processor::gpu(ordinal).map_err(|cause| Error::GpuUnusable { ordinal, cause })?
            }
        };
        self.finish_on::<T>(pool, processor, 0)
    }

    fn start_on_cpu<T: Sample>(&self, pool: &ThreadPool, wants_gpu: fn(Pace) -> bool) -> Result<Report> {
        let (cpu, is_tried, gpu) =
            (Processor::Cpu(self.options.cpu), AtomicBool::new(false), OnceLock::new());
        // One worker starts the GPU, while the others carry on.
        let gives_way = |pace| {
            wants_gpu(pace)
                && !is_tried.swap(true, Relaxed)
                && Processor::gpu(0).is_ok_and(|it| gpu.set(it).is_ok())
        };
        let (head, end) = self.run_on::<T>(pool, cpu.clone(), 0, &gives_way)?;
        let Some(gpu) = gpu.into_inner().filter(|_| end < self.samples()) else { return Ok(head) };
        // A GPU that starts may still be too old, and other programs can fill it at any time.
        let rest = match self.finish_on::<T>(pool, gpu, end) {
            Err(Error::Compute(_)) => self.finish_on::<T>(pool, cpu, end),
            outcome => outcome,
        }?;
        Ok(Report { clipped: head.clipped + rest.clipped, ..rest })
    }

    fn finish_on<T: Sample>(&self, pool: &ThreadPool, processor: Processor, first: u64) -> Result<Report> {
        Ok(self.run_on::<T>(pool, processor, first, &|_| false)?.0)
    }

    /// Works from sample `first` on, and also returns the sample that it stopped before.
    fn run_on<T: Sample>(
        &self,
        pool: &ThreadPool,
        processor: Processor,
        first: u64,
        gives_way: &(dyn Fn(Pace) -> bool + Sync),
    ) -> Result<(Report, u64)> {
        let (blocks, threads) = (Blocks::new(self, &processor, T::TYPE), pool.current_num_threads());
        let queue = Queue { left: first..self.samples(), samples_done: first, busy: Duration::ZERO }.into();
        let workers = threads.min(blocks.most_at_once());
        let stretch = Stretch { job: self, processor: &processor, blocks, workers, gives_way, queue };
        let mut outcomes = pool.broadcast(|thread| match thread.index() < workers {
            true => as_one_of(workers, || stretch.work::<T>()),
            // Where blocks or memory limit the workers, these threads help them compute.
            false => Ok(0),
        });
        // Another processor may be tried after these errors, so they must not hide any other.
        outcomes.sort_by_key(|outcome| matches!(outcome, Err(Error::Compute(_))));
        let (clipped, end) =
            (outcomes.into_iter().sum::<Result<u64>>()?, stretch.queue.into_inner().samples_done);
        Ok((Report { processor, threads, clipped, elapsed: Duration::ZERO }, end))
    }

    /// The CPU back end runs on the pool that calls it, so a pool of our own bounds its threads too.
    fn thread_pool(&self) -> Result<ThreadPool> {
        let cores = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        let most = (self.input.description().data_bytes() / LEAST_THREAD_BYTES).clamp(1, MAX_THREADS);
        let threads = self.options.threads.unwrap_or(cores).get().min(most as usize);
        let pool = ThreadPoolBuilder::new().num_threads(threads).build();
        pool.map_err(|error| Error::Threads { threads, reason: error.to_string() })
    }

    /// Those to compute: none without channels.
    pub fn samples(&self) -> u64 {
        let description = self.input.description();
        if description.channels == 0 { 0 } else { description.samples }
    }
}

impl Stretch<'_> {
    /// Returns the number of values that this worker clipped.
    fn work<T: Sample>(&self) -> Result<u64> {
        // Once one stops, each of the others does so after the block that it has.
        scopeguard::defer! { self.queue.lock().close() }
        let (job, mut clipped) = (self.job, 0);
        let mut lane = Lane::<T>::new(self.processor, self.blocks.capacity())?;
        while let Some(samples) = self.next_block() {
            let (block, start) = (lane.read(job, samples.clone())?, Instant::now());
            clipped += lane.execute(job, &block)?;
            let busy = start.elapsed();
            job.output.write(samples.start, lane.output(job, &block)?)?;
            let pace = self.count_block(samples, busy);
            (job.progress)(pace.bytes_done)?;
            if (self.gives_way)(pace) {
                break;
            }
        }
        Ok(clipped)
    }

    fn next_block(&self) -> Option<Range<u64>> {
        self.blocks.take(&mut self.queue.lock().left)
    }

    fn count_block(&self, samples: Range<u64>, busy: Duration) -> Pace {
        let (mut queue, sample_bytes) =
            (self.queue.lock(), self.job.input.description().sample_bytes() as u64);
        queue.samples_done += samples.end - samples.start;
        queue.busy += busy;
        let [bytes_done, bytes_left] =
            [queue.samples_done, queue.left.end - queue.left.start].map(|it| it * sample_bytes);
        Pace { busy: queue.busy / self.workers as u32, bytes_done, bytes_left }
    }
}

impl Queue {
    fn close(&mut self) {
        self.left.end = self.left.start;
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use ephys_io::{Existing, Hints};
    use stand_in::Profile;

    use super::*;
    use crate::Reference;

    /// Only timings decide whether `auto` leaves the rest to a GPU, so here it does after the first block.
    fn finisher_of_handover() -> Processor {
        const SAMPLES: usize = 100_000;
        let folder = tempfile::tempdir().unwrap();
        let [raw, clean] = ["raw.bin", "clean.bin"].map(|name| folder.path().join(name));
        fs::write(&raw, bytemuck::cast_slice(&[-32768i16, 1, 7].repeat(SAMPLES))).unwrap();
        let input = &Recording::open(raw, Hints { channels: Some(3), ..Hints::default() }).unwrap();
        let output = Writer::like(input, &clean, Existing::Refuse).unwrap();
        let operation = Operation::Reference(&Reference::global(3).unwrap());
        let options = Options { threads: Some(NonZeroUsize::MIN), ..Options::default() };
        let job = Job { input, output: &output, operation, options, progress: &|_| Ok(()) };

        let report = job.start_on_cpu::<i16>(&job.thread_pool().unwrap(), |_| true).unwrap();
        output.finish().unwrap();
        assert!(
            fs::read(clean).unwrap() == bytemuck::cast_slice::<_, u8>(&[-32768i16, 0, 6].repeat(SAMPLES))
        );
        assert_eq!(report.clipped, SAMPLES as u64);
        report.processor
    }

    #[test]
    fn a_gpu_takes_over_where_the_cpu_stopped() {
        let _gpu = stand_in::gpu();
        assert!(matches!(finisher_of_handover(), Processor::Gpu(_)));
    }

    #[test]
    fn the_cpu_carries_on_if_the_gpu_is_full() {
        stand_in::playing(Profile { memory_bytes: 0, ..Profile::default() }, |_| {
            assert!(matches!(finisher_of_handover(), Processor::Cpu(_)));
        });
    }
}
