//! The chain on 385 channels of `i16`, beside SpikeInterface, PyTorch and `cp`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, ensure};
use benches::{
    Contender, Contents, PROBE_CHANNELS, PROBE_RATE, interleaved_medians, probe_chain, probe_shape, timed,
};
use clap::{Args, ValueEnum};
use cuda_mem::{Context, DeviceBuffer, Stream};
use gpu_dsp::files::{self, DeviceChoice};
use gpu_dsp::{Cpu, Excerpt, Processor, device, host};

use crate::interpreter::Interpreter;
use crate::scratch::Scratch;

const SECONDS: usize = 10;

#[derive(Args)]
pub struct Options {
    /// The tables to print [default: all]
    tables: Vec<Table>,
    /// Where to put the recordings [default: the temporary folder]
    #[arg(long)]
    folder: Option<PathBuf>,
    /// The length of the long recording, in seconds
    #[arg(long, default_value_t = 350)]
    seconds: usize,
    /// The timed runs of each file-to-file job
    #[arg(long, default_value_t = 3)]
    rounds: usize,
}

#[derive(Clone, Copy, ValueEnum)]
enum Table {
    /// One core, in memory
    Memory,
    /// One core, file to file, beside SpikeInterface through python3
    OneCore,
    /// In a GPU's memory and through it, beside PyTorch through python3
    Device,
    /// A long file with the default options, beside `cp` and a tenth of it
    LongFile,
}

pub fn run(options: &Options) -> Result<()> {
    let folder = options.folder.clone().unwrap_or_else(std::env::temp_dir);
    for table in if options.tables.is_empty() { Table::value_variants() } else { &options.tables } {
        match table {
            Table::Memory => in_memory(),
            Table::OneCore => on_one_core(&folder, options.rounds),
            Table::Device => on_device(),
            Table::LongFile => long_file(&folder, options.seconds, options.rounds),
        }?;
    }
    Ok(())
}

/// Without fused multiply-adds, the older levels of x86 are far slower.
fn fused_levels() -> impl Iterator<Item = Cpu> {
    Cpu::levels().into_iter().filter(|cpu| !cpu.name().starts_with("SSE"))
}

/// Noise, and the same with all but the first 10 ms of each 100 silent, which lets filters decay to subnormal numbers.
fn signals() -> [(&'static str, Vec<i16>); 2] {
    let shape = probe_shape(SECONDS);
    let noise = Contents::Gaussian.draw(shape);
    let mut bursts = noise.clone();
    bursts
        .chunks_mut(shape.channels * PROBE_RATE / 10)
        .for_each(|period| period[shape.channels * PROBE_RATE / 100..].fill(0));
    [("noise", noise), ("bursts", bursts)]
}

fn in_memory() -> Result<()> {
    let (chain, shape) = (probe_chain()?, probe_shape(SECONDS));
    let (one_core, whole) =
        (rayon::ThreadPoolBuilder::new().num_threads(1).build()?, Excerpt::whole(shape.samples));
    println!("\n{SECONDS} s in memory, one core");
    for (name, input) in signals() {
        let mut output = input.clone();
        for cpu in fused_levels() {
            let mut run = || {
                host::execute_chain(
                    &Processor::Cpu(cpu),
                    &chain,
                    &whole,
                    shape,
                    host::Buffers::apart(&input, &mut output),
                    None,
                )
            };
            let time =
                interleaved_medians(5, &mut [&mut || timed(|| Ok(one_core.install(&mut run).map(drop)?))])?
                    [0];
            println!("{:8} {name:8} {time:10.1?}", cpu.name());
        }
    }
    Ok(())
}

fn on_one_core(folder: &Path, rounds: usize) -> Result<()> {
    let [noise, bursts] = signals()
        .map(|(name, values)| Scratch::new(folder, &values, PROBE_CHANNELS, 1).map(|file| (name, file)));
    let (recordings, mut names, mut ours) = ([noise?, bursts?], Vec::new(), Vec::new());
    for cpu in fused_levels() {
        for (name, recording) in &recordings {
            let options = files::Options {
                device: DeviceChoice::Cpu,
                threads: 1.try_into().ok(),
                cpu,
                ..Default::default()
            };
            names.push(format!("{:8} {name:8}", cpu.name()));
            ours.push(move || Ok(recording.preprocess(options)?.elapsed));
        }
    }
    let script = include_str!("../../../peers/spikeinterface_chain.py");
    let mut peer = || python(script, &[recordings[0].1.path()]);
    let mut contenders: Vec<Contender<'_>> = vec![&mut peer];
    contenders.extend(ours.iter_mut().map(|run| run as Contender<'_>));
    let times = interleaved_medians(rounds, &mut contenders)?;
    println!("\n{SECONDS} s file to file in {}, one core; only ours waits for the disk", folder.display());
    println!("{:17} {:10.1?}", "SpikeInterface", times[0]);
    for (name, time) in names.iter().zip(&times[1..]) {
        println!("{name} {time:10.1?} {:6.1} times as fast", times[0].div_duration_f64(*time));
    }
    Ok(())
}

fn on_device() -> Result<()> {
    let (chain, shape, stream) = (probe_chain()?, probe_shape(SECONDS), Stream::new(&Context::new(0)?)?);
    let (input, whole) = (Contents::Gaussian.draw::<i16>(shape), Excerpt::whole(shape.samples));
    let resident = DeviceBuffer::from_slice(&stream, &input)?;
    let (mut output, mut clipped) =
        (DeviceBuffer::zeroed(&stream, input.len())?, DeviceBuffer::zeroed(&stream, 1)?);
    let mut on_device = || {
        let buffers = device::Buffers::apart(&resident, &mut output).counting_clips(&mut clipped);
        device::execute_chain(&stream, &chain, &whole, shape, buffers, None)?;
        Ok(stream.synchronize()?)
    };
    let time = interleaved_medians(51, &mut [&mut || timed(&mut on_device)])?[0];
    println!(
        "\n{SECONDS} s on {}, until the host knows that it has finished",
        stream.context().device().name()?
    );
    println!("in its memory           {time:10.3?}");

    let (gpu, mut on_host) = (Processor::Gpu(host::Gpu::new(stream.context().clone())), input.clone());
    let mut run = |processor| {
        Ok(host::execute_chain(
            processor,
            &chain,
            &whole,
            shape,
            host::Buffers::apart(&input, &mut on_host),
            None,
        )
        .map(drop)?)
    };
    let cpu = Processor::cpu();
    for (name, processor) in [("from host memory", &gpu), ("on all the CPU's cores", &cpu)] {
        println!("{name:23} {:10.3?}", interleaved_medians(5, &mut [&mut || timed(|| run(processor))])?[0]);
    }
    ensure!(stream.to_vec(&output)? == on_host, "the GPU and the CPU disagree");
    println!("PyTorch, in its memory  {:10.3?}", python(include_str!("../../../peers/torch_chain.py"), &[])?);
    Ok(())
}

fn long_file(folder: &Path, seconds: usize, rounds: usize) -> Result<()> {
    let second = Contents::Gaussian.draw(probe_shape(1));
    let (long, short) = (
        Scratch::new(folder, &second, PROBE_CHANNELS, seconds)?,
        Scratch::new(folder, &second, PROBE_CHANNELS, seconds / 10)?,
    );
    let preprocess = |recording: &Scratch| Ok(recording.preprocess(files::Options::default())?.elapsed);
    let times = interleaved_medians(
        rounds,
        &mut [&mut || long.copy(), &mut || preprocess(&long), &mut || preprocess(&short)],
    )?;
    let gigabytes = (seconds * size_of_val(&second[..])) as f64 / 1e9;
    println!(
        "\n{seconds} s ({gigabytes:.1} GB) file to file in {}, until it is on the disk",
        folder.display()
    );
    println!("cp --reflink=never {:10.2?}", times[0]);
    println!(
        "ours               {:10.2?} {:.2} of that speed",
        times[1],
        times[0].div_duration_f64(times[1])
    );
    println!("ours, on a tenth   {:10.2?}", times[2]);
    Ok(())
}

/// The time that a peer prints, in seconds.
fn python(script: &str, arguments: &[&Path]) -> Result<Duration> {
    let arguments =
        ["-c".as_ref(), script.as_ref()].into_iter().chain(arguments.iter().map(|it| it.as_os_str()));
    let seconds = Interpreter::start(&arguments.collect::<Vec<_>>())?.answer()?;
    Ok(Duration::try_from_secs_f64(seconds.parse()?)?)
}
