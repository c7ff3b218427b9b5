//! Every feature through every interface, on inputs that are drawn at random, ranked by their share of a limit.

mod frames;
mod measure;
mod program;
mod python;
mod ranking;
mod recordings;
mod workload;

use std::path::PathBuf;
use std::thread::available_parallelism;

use anyhow::Result;
use clap::{Args, ValueEnum};
use cuda_mem::Stream;
use gpu_dsp::Cpu;
use rand::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use self::python::Python;
use self::ranking::Ranking;

#[derive(Args)]
pub struct Options {
    /// What to time [default: all]
    parts: Vec<Part>,
    /// Draws the inputs
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Time only the cases whose names hold one of these texts
    #[arg(long)]
    only: Vec<String>,
    /// Where to put the program's files [default: the temporary folder]
    #[arg(long)]
    folder: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    /// References and chains in memory, from Rust and from python3, which needs `gpu_dsp`, SciPy and PyTorch
    Recordings,
    /// Damage tracking, from Rust and from python3
    Frames,
    /// The `gpu-dsp` that lies beside this executable
    Program,
}

/// What the cases run on, and where their times go.
struct Sweep<'a> {
    options: &'a Options,
    stream: Option<Stream>,
    /// One thread, and then one for each core.
    pools: [ThreadPool; 2],
    /// The widest two.
    levels: Vec<Cpu>,
    ranking: Ranking,
}

pub fn run(options: &Options) -> Result<()> {
    let [one, all] = [1, available_parallelism()?.get()]
        .map(|threads| ThreadPoolBuilder::new().num_threads(threads).build());
    let (stream, levels) = (benches::stream_or_skip("the cases on a GPU"), Cpu::levels().into_iter().take(2));
    if let Some(stream) = &stream {
        println!("{}", stream.context().device().name()?);
    }
    let mut sweep =
        Sweep { options, stream, pools: [one?, all?], levels: levels.collect(), ranking: Ranking::default() };
    for part in if options.parts.is_empty() { Part::value_variants() } else { &options.parts } {
        let rng = &mut StdRng::seed_from_u64(options.seed);
        match part {
            Part::Recordings => recordings::run(&mut sweep, rng, &mut Python::start()?),
            Part::Frames => frames::run(&mut sweep, rng, &mut Python::start()?),
            Part::Program => program::run(&mut sweep, rng),
        }?;
    }
    sweep.ranking.print();
    Ok(())
}

impl Options {
    fn asks_for(&self, case: &str) -> bool {
        self.only.is_empty() || self.only.iter().any(|text| case.contains(text))
    }
}

/// Evenly in its logarithm.
fn draw_size(rng: &mut StdRng, [least, most]: [usize; 2]) -> usize {
    rng.random_range((least as f64).ln()..(most as f64).ln()).exp().round() as usize
}
