//! Frames in host memory, on one core.

use std::hash::Hasher;
use std::hint::black_box;
use std::time::Duration;

use anyhow::Result;
use benches::{Contender, FramePool, LEAST_SHARE_BYTES, Screen, interleaved_medians, timed};
use fearless_simd::prelude::*;
use fearless_simd::{Level, Simd, dispatch, u8x64};
use gpu_dsp::Cpu;
use gpu_dsp::band_hash::{BandHash, Grid, Tiling};
use rayon::prelude::*;

use super::{SCREENS, TILES};

const ROUNDS: usize = 21;

/// One way to go through the bytes of a frame, from its first pixel on.
pub type Way<'a> = Box<dyn FnMut(&[u8]) -> u64 + 'a>;

pub fn run() -> Result<()> {
    let one_core = rayon::ThreadPoolBuilder::new().num_threads(1).build()?;
    one_core.install(|| {
        let (pool, levels) = (FramePool::on_host(), Cpu::levels());
        println!(
            "\nOne core; milliseconds a BGRX frame, rotated through 1 GiB. Each rival is the best of its ways"
        );
        let columns = [levels[0].name(), "read only", "share", "xxhash-rust", "twox-hash"];
        let titles = columns.into_iter().chain(levels.get(1).map(|cpu| cpu.name()));
        println!("{:30}{}", "", titles.map(|title| format!("{title:>12}")).collect::<String>());
        for screen in &SCREENS {
            for (name, [width, height]) in TILES {
                let cells =
                    row(&pool, screen, Tiling::tiles(width, height)?, &levels[..levels.len().min(2)])?;
                let cells: String = cells.iter().map(|cell| format!("{cell:12.3}")).collect();
                println!("{:23}{name:7}{cells}", screen.name);
            }
        }
        Ok(())
    })
}

fn row(pool: &FramePool<Vec<u32>>, screen: &Screen, tiling: Tiling, levels: &[Cpu]) -> Result<Vec<f64>> {
    let (grid, pitch) = (tiling.grid(screen.extent), screen.pitch);
    let ours = |&cpu: &Cpu| -> Vec<Way<'_>> {
        let mut hash = BandHash::new().with_cpu(cpu);
        vec![Box::new(move |bytes| hash.run(screen.host_frame(bytes).unwrap(), tiling).unwrap()[0])]
    };
    let mut rivals = vec![ways_to_read()];
    rivals.extend(ways_of_peers(grid, pitch));
    rivals.extend(levels.iter().map(ours));

    let times = best_times(pool, screen, &mut rivals, ROUNDS)?;
    let times: Vec<_> = times.iter().map(|time| time.as_secs_f64() * 1e3).collect();
    let (read, hash) = (times[0], times[3]);
    Ok([&[hash, read, read / hash], &times[1..3], &times[4..]].concat())
}

/// For each rival, the time of its fastest way.
pub fn best_times(
    pool: &FramePool<Vec<u32>>,
    screen: &Screen,
    rivals: &mut [Vec<Way>],
    rounds: usize,
) -> Result<Vec<Duration>> {
    let mut runs: Vec<_> = (rivals.iter_mut().flatten())
        .map(|way| || timed(|| Ok(_ = black_box(way(pool.next_bytes(screen))))))
        .collect();
    let mut contenders: Vec<_> = runs.iter_mut().map(|run| run as Contender<'_>).collect();
    let mut times = interleaved_medians(rounds, &mut contenders)?.into_iter();
    let best = |ways: &Vec<Way>| times.by_ref().take(ways.len()).min().unwrap_or(Duration::MAX);
    Ok(rivals.iter().map(best).collect())
}

/// With the widest loads, on each thread of the pool: in one stream or four, and with or without prefetching.
pub fn ways_to_read<'a>() -> Vec<Way<'a>> {
    fn way<'a, const STREAMS: usize, const PREFETCH: bool>() -> Way<'a> {
        let read = |bytes: &[u8]| dispatch!(Level::new(), simd => read::<_, STREAMS, PREFETCH>(simd, bytes));
        Box::new(move |bytes| {
            let share = bytes.len().div_ceil(rayon::current_num_threads()).max(LEAST_SHARE_BYTES);
            bytes.par_chunks(share).map(read).sum()
        })
    }
    vec![way::<1, false>(), way::<1, true>(), way::<4, false>(), way::<4, true>()]
}

#[inline(always)]
fn read<S: Simd, const STREAMS: usize, const PREFETCH: bool>(simd: S, bytes: &[u8]) -> u64 {
    let lines = bytes[bytes.as_ptr().align_offset(64).min(bytes.len())..].as_chunks::<64>().0;
    let (mut mixed, stream_len) = (u8x64::splat(simd, 0), lines.len() / STREAMS);
    for index in 0..stream_len {
        for stream in 0..STREAMS {
            let line = &lines[stream * stream_len + index];
            #[cfg(target_arch = "x86_64")]
            if PREFETCH {
                use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
                // SAFETY: a prefetch faults on no address.
                unsafe { _mm_prefetch::<_MM_HINT_T0>(line.as_ptr().wrapping_add(4096 / STREAMS).cast()) };
            }
            mixed ^= u8x64::from_slice(simd, line);
        }
    }
    mixed.reduce_sum().into()
}

/// Those of xxhash-rust, and those of twox-hash.
pub fn ways_of_peers<'a>(grid: Grid, pitch: usize) -> [Vec<Way<'a>>; 2] {
    [
        ways_of_xxh3(grid, pitch, xxhash_rust::xxh3::xxh3_64, |rows| {
            let mut hasher = xxhash_rust::xxh3::Xxh3Default::new();
            rows.for_each(|row| hasher.update(row));
            hasher.digest()
        }),
        ways_of_xxh3(grid, pitch, twox_hash::XxHash3_64::oneshot, |rows| {
            use twox_hash::xxhash3_64::{RawHasher, SecretBuffer};
            let mut hasher = RawHasher::new(SecretBuffer::default());
            rows.for_each(|row| hasher.write(row));
            hasher.finish()
        }),
    ]
}

/// A tile's rows fed to a hasher one by one; or hashed at once, after a copy unless they are contiguous.
fn ways_of_xxh3<'a>(
    grid: Grid,
    pitch: usize,
    at_once: impl Fn(&[u8]) -> u64 + 'a,
    streamed: impl Fn(&mut dyn Iterator<Item = &[u8]>) -> u64 + 'a,
) -> Vec<Way<'a>> {
    let mut copy = Vec::new();
    let mut gathered = move |tile: &[u8], row_bytes: usize| {
        if row_bytes == pitch {
            return at_once(tile);
        }
        copy.clear();
        tile.chunks(pitch).for_each(|row| copy.extend_from_slice(&row[..row_bytes]));
        at_once(&copy)
    };
    let by_row = move |tile: &[u8], row_bytes| streamed(&mut tile.chunks(pitch).map(|row| &row[..row_bytes]));
    vec![
        Box::new(move |bytes| over_tiles(bytes, grid, pitch, &mut gathered)),
        Box::new(move |bytes| over_tiles(bytes, grid, pitch, &by_row)),
    ]
}

/// Gives `hash` the bytes from each tile's first pixel to its last, and the length of its rows.
fn over_tiles(bytes: &[u8], grid: Grid, pitch: usize, mut hash: impl FnMut(&[u8], usize) -> u64) -> u64 {
    let mut mixed = 0;
    for rows in (0..grid.bands()).map(|band| grid.rows(band..band + 1)) {
        for columns in (0..grid.segments()).map(|segment| grid.columns(segment..segment + 1)) {
            let tile = rows.start * pitch + 4 * columns.start..(rows.end - 1) * pitch + 4 * columns.end;
            mixed ^= hash(&bytes[tile], 4 * columns.len());
        }
    }
    mixed
}
