//! Frames in device memory: the kernel's own time, and the time until the host holds the words.

use std::cell::RefCell;
use std::hint::black_box;
use std::time::Duration;

use anyhow::{Context as _, Result};
use benches::{Contender, FramePool, Screen, interleaved_medians, timed};
use cuda_mem::{DeviceBuffer, DeviceSlice, PinnedBuffer, Stream};
use gpu_dsp::band_hash::{BandHash, Tiling};
use gpu_dsp::damage::DamageTracker;
use gpu_kernels::{Argument, Function, KernelInfo, LaunchConfig, Registry};

use super::{SCREENS, TILES};

const LAUNCHES_IN_A_ROW: u32 = 64;
const KERNEL_ROUNDS: usize = 9;
const CALL_ROUNDS: usize = 1_001;

pub struct Bench {
    stream: Stream,
    pool: FramePool<DeviceBuffer<u32>>,
    /// Each kernel of read.cu, and the loads that a thread of it makes.
    readers: Vec<(Function, usize)>,
    host_word: RefCell<PinnedBuffer<u32>>,
}

pub fn run(stream: &Stream) -> Result<()> {
    let bench = Bench::new(stream)?;
    println!("\n{}; microseconds a BGRX frame, rotated through 1 GiB", stream.context().device().name()?);
    println!("Read only: the fastest of six kernels, and the same with one word stored to the host");
    println!("{:30}{:^48}{:^30}", "", "Kernel, back to back", "Until the host has the result");
    let columns = ["hash", "read only", "share", "+ a word", "share", "run", "on a stream", "tracker"];
    println!("{:30}{}", "", columns.map(|title| format!("{title:>12}")).concat());
    for screen in &SCREENS {
        for (name, [width, height]) in TILES {
            let tiling = Tiling::tiles(width, height)?;
            let [hash, read, stored] = bench.kernel_times(screen, tiling)?.map(microseconds);
            let [run, on_stream, tracker] = bench.call_times(screen, tiling)?.map(microseconds);
            let cells = [hash, read, read / hash, stored, stored / hash, run, on_stream, tracker];
            println!("{:23}{name:7}{}", screen.name, cells.map(|cell| format!("{cell:12.2}")).concat());
        }
    }
    Ok(())
}

fn microseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1e6
}

impl Bench {
    pub fn new(stream: &Stream) -> Result<Self> {
        let reader = |(kind, loads): (&str, usize)| {
            let (name, source) = (format!("{kind}_{loads}"), include_str!("read.cu").into());
            let info = KernelInfo { entry_point: name.clone(), name, source, work_dimensions: 1 };
            Ok((Registry::new().register(info)?.load(stream.context())?, loads))
        };
        let kinds = ["read", "read_once"].map(|kind| [2, 4, 8].map(|loads| (kind, loads)));
        Ok(Self {
            stream: stream.clone(),
            pool: FramePool::on_device(stream)?,
            readers: kinds.into_iter().flatten().map(reader).collect::<Result<_>>()?,
            host_word: PinnedBuffer::zeroed(stream.context(), 1)?.into(),
        })
    }

    /// The hash, the fastest read, and the fastest read that tells the host something.
    fn kernel_times(&self, screen: &Screen, tiling: Tiling) -> Result<[Duration; 3]> {
        let mut hash = BandHash::new();
        let mut hashing = || {
            self.back_to_back(|| {
                Ok(hash.launch(self.pool.next_frame(screen)?.on_stream(&self.stream), tiling)?)
            })
        };
        let ways =
            [false, true].into_iter().flat_map(|stores| self.readers.iter().map(move |it| (it, stores)));
        let mut reads: Vec<_> = ways
            .map(|(reader, stores)| {
                move || self.back_to_back(|| self.read(reader, self.pool.next_memory(screen)?, stores))
            })
            .collect();
        let mut contenders: Vec<Contender<'_>> = vec![&mut hashing];
        contenders.extend(reads.iter_mut().map(|read| read as Contender<'_>));

        let times = interleaved_medians(KERNEL_ROUNDS, &mut contenders)?;
        let (silent, storing) = times[1..].split_at(self.readers.len());
        let fastest = |times: &[Duration]| times.iter().copied().min().context("no reader");
        Ok([times[0], fastest(silent)?, fastest(storing)?])
    }

    /// `run` on the default stream and on another, and a tracker's bitmap.
    fn call_times(&self, screen: &Screen, tiling: Tiling) -> Result<[Duration; 3]> {
        let (mut hash, mut tracker) = (BandHash::new(), DamageTracker::new(tiling));
        let mut call = |stream: Option<&Stream>| {
            let frame = self.pool.next_frame(screen)?;
            let frame = stream.map_or(frame, |stream| frame.on_stream(stream));
            timed(|| Ok(_ = black_box(hash.run(frame, tiling)?)))
        };
        let run = interleaved_medians(CALL_ROUNDS, &mut [&mut || call(None)])?[0];
        let on_stream = interleaved_medians(CALL_ROUNDS, &mut [&mut || call(Some(&self.stream))])?[0];
        let mut track = || {
            let frame = self.pool.next_frame(screen)?;
            timed(|| Ok(_ = black_box(tracker.track(frame)?.bitmap())))
        };
        Ok([run, on_stream, interleaved_medians(CALL_ROUNDS, &mut [&mut track])?[0]])
    }

    /// Until the host has the result: a tracker's, and the fastest read's.
    pub fn tracking_times(&self, screen: &Screen, tiling: Tiling) -> Result<[Duration; 2]> {
        let mut tracker = DamageTracker::new(tiling);
        let mut track = || {
            let frame = self.pool.next_frame(screen)?.on_stream(&self.stream);
            timed(|| Ok(_ = black_box(tracker.track(frame)?)))
        };
        let mut fastest_read = Duration::MAX;
        for reader in &self.readers {
            let mut read = || {
                let words = self.pool.next_memory(screen)?;
                timed(|| self.read(reader, words, true).and_then(|()| Ok(self.stream.synchronize()?)))
            };
            fastest_read = fastest_read.min(interleaved_medians(CALL_ROUNDS / 10, &mut [&mut read])?[0]);
        }
        Ok([interleaved_medians(CALL_ROUNDS / 10, &mut [&mut track])?[0], fastest_read])
    }

    /// The GPU's time for each of many launches. They wait behind other work, so the host's pace does not show.
    fn back_to_back(&self, mut launch: impl FnMut() -> Result<()>) -> Result<Duration> {
        (0..4).try_for_each(|_| self.read(&self.readers[0], self.pool.memory().view(), false))?;
        Ok(self.stream.time(|| (0..LAUNCHES_IN_A_ROW).try_for_each(|_| launch()))? / LAUNCHES_IN_A_ROW)
    }

    fn read(
        &self,
        (function, loads): &(Function, usize),
        words: DeviceSlice<u32>,
        stores: bool,
    ) -> Result<()> {
        let (chunks, stores, mut word) =
            (words.len() as u32 / 4, u32::from(stores), self.host_word.borrow_mut());
        let config = LaunchConfig::cover_1d((chunks as usize).div_ceil(*loads), 256);
        let arguments = [
            Argument::read(words),
            Argument::value(&chunks),
            Argument::write(&mut *word),
            Argument::value(&stores),
        ];
        // SAFETY: these are the parameters of read.cu, and the pool's frames start on whole chunks.
        Ok(unsafe { function.launch(&self.stream, config, &arguments) }?)
    }
}
