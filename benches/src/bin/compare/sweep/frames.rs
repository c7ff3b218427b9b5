//! Damage tracking on frames of random form, beside reading them.

use std::hint::black_box;
use std::time::Duration;

use anyhow::Result;
use benches::{FramePool, Screen};
use gpu_dsp::band_hash::{BandHash, Tiling};
use gpu_dsp::{Cpu, DamageTracker};
use rand::prelude::*;
use serde::Serialize;

use super::python::{Place, Python};
use super::ranking::Entry;
use super::{Sweep, draw_size};
use crate::band_hash::cpu::{Way, best_times, ways_of_peers, ways_to_read};
use crate::band_hash::gpu::Bench;

const WIDTHS: [(&str, [usize; 2]); 3] =
    [("tiny", [16, 200]), ("medium", [600, 2600]), ("huge", [3000, 8000])];
/// Bands, square tiles, small ones, and odd ones.
const TILES: [[Option<usize>; 2]; 5] = [
    [Some(1 << 15), None],
    [Some(128), Some(128)],
    [Some(16), Some(16)],
    [Some(1 << 15), Some(1)],
    [None, None],
];

/// The fields are read by peers/sweep.py.
#[derive(Serialize)]
struct Case {
    size: [usize; 2],
    tile: [usize; 2],
    /// The unused pixels after each row, and before the first.
    padding: usize,
    offset: usize,
}

pub fn run(sweep: &mut Sweep<'_>, rng: &mut StdRng, python: &mut Python) -> Result<()> {
    let (frames, gpu) = (FramePool::on_host(), sweep.stream.as_ref().map(Bench::new).transpose()?);
    for (class, widths) in WIDTHS {
        for tile in TILES {
            let width = draw_size(rng, widths);
            let case = Case {
                size: [width, width * 9 / 16],
                tile: tile.map(|side| side.unwrap_or_else(|| draw_size(rng, [8, 200]))),
                padding: if rng.random_bool(0.5) { rng.random_range(1..64) } else { 0 },
                offset: rng.random_bool(0.3).into(),
            };
            let Case { size: [width, height], tile: [tile_width, tile_height], padding, offset } = case;
            let screen = Screen {
                pitch: 4 * (width + padding),
                origin: 4 * offset,
                ..Screen::packed(class, width, height)
            };
            let name = format!(
                "{class} frame, {width}x{height} in tiles of {}x{tile_height}, pitch {}, origin {}",
                tile_width.min(width),
                screen.pitch,
                screen.origin
            );
            if !sweep.options.asks_for(&name) {
                continue;
            }
            let mut add = |interface: String, ours, limit, peer| {
                sweep.ranking.add(Entry { case: name.clone(), interface, ours, limit, peer });
            };
            let (tiling, mut host_limit) = (Tiling::tiles(tile_width, tile_height)?, Duration::MAX);
            for pool in &sweep.pools {
                let times = pool.install(|| time_on_host(&frames, &screen, tiling, &sweep.levels))?;
                // The peers have one thread.
                let peer = Some(times[1]).filter(|_| pool.current_num_threads() == 1);
                for (cpu, &ours) in sweep.levels.iter().zip(&times[2..]) {
                    add(
                        format!("Rust frames, {} on {}", cpu.name(), pool.current_num_threads()),
                        ours,
                        times[0],
                        peer,
                    );
                }
                host_limit = host_limit.min(times[0]);
            }
            if let Some(ours) = python.time("frame", &case, Place::Host)?.ours {
                add("Python frames, NumPy".into(), ours, host_limit, None);
            }
            let Some(gpu) = &gpu else { continue };
            let [ours, limit] = gpu.tracking_times(&screen, tiling)?;
            add("Rust frames, device".into(), ours, limit, None);
            if let Some(ours) = python.time("frame", &case, Place::Device)?.ours {
                add("Python frames, PyTorch".into(), ours, limit, None);
            }
        }
    }
    Ok(())
}

/// The times of a read, of the best peer, and of ours at each level.
fn time_on_host(
    frames: &FramePool<Vec<u32>>,
    screen: &Screen,
    tiling: Tiling,
    levels: &[Cpu],
) -> Result<Vec<Duration>> {
    let ours = |&cpu: &Cpu| -> Vec<Way<'_>> {
        let mut tracker = DamageTracker::with_hash(tiling, BandHash::new().with_cpu(cpu));
        vec![Box::new(move |bytes| {
            black_box(tracker.track(screen.host_frame(bytes).unwrap()).unwrap());
            0
        })]
    };
    let peers = ways_of_peers(tiling.grid(screen.extent), screen.pitch).into_iter().flatten().collect();
    let mut rivals = vec![ways_to_read(), peers];
    rivals.extend(levels.iter().map(ours));
    best_times(frames, screen, &mut rivals, 5)
}
