//! The program from its start to its exit, beside `cp`.

use std::fs::{self, File};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use benches::{Contents, interleaved_medians, median, timed};
use gpu_dsp::Shape;
use rand::prelude::*;

use super::ranking::Entry;
use super::{Sweep, draw_size};
use crate::scratch::Scratch;

/// The bytes of each class of size, and its timed runs.
const SIZES: [(&str, usize, usize); 3] =
    [("small", 2 << 20, 5), ("medium", 150 << 20, 3), ("huge", 1500 << 20, 1)];
const PIECE_BYTES: usize = 2 << 20;
const COMMANDS: [&str; 3] = [
    "reference",
    "preprocess --rate 30000",
    "preprocess --rate 30000 --highpass 30 --lowpass 6000 --order 3",
];

pub fn run(sweep: &mut Sweep<'_>, rng: &mut StdRng) -> Result<()> {
    let folder = sweep.options.folder.clone().unwrap_or_else(std::env::temp_dir);
    let devices = &["auto", "cpu", "cuda"][..if sweep.stream.is_some() { 3 } else { 2 }];
    for (class, bytes, rounds) in SIZES {
        let channels = draw_size(rng, [60, 1000]);
        let name =
            |command: &str| format!("{class} file, {} MiB of {channels} channels, {command}", bytes >> 20);
        let commands: Vec<_> =
            COMMANDS.into_iter().filter(|command| sweep.options.asks_for(&name(command))).collect();
        if commands.is_empty() && class != "medium" {
            continue;
        }
        let piece = Contents::Gaussian.draw(Shape::sample_major(channels, PIECE_BYTES / 2 / channels));
        let file = Scratch::new(&folder, &piece, channels, bytes / PIECE_BYTES)?;
        let limit = interleaved_medians(rounds, &mut [&mut || file.copy()])?[0];
        for command in commands {
            for threads in sweep.pools.iter().map(|pool| pool.current_num_threads()) {
                let mut times = Vec::new();
                for device in devices {
                    let options = format!(
                        "{command} --channels {channels} --keep none --threads {threads} --device {device}"
                    );
                    let ours = median_of(rounds, || rewrite(&file, &options))?;
                    let interface = format!("program, {device} on {threads}");
                    sweep.ranking.add(Entry { case: name(command), interface, ours, limit, peer: None });
                    times.push(ours);
                }
                let better = *times[1..].iter().min().expect("there is a CPU");
                sweep.ranking.add_choice(
                    format!("program on {threads} | {}", name(command)),
                    times[0],
                    better,
                );
            }
        }
        if class == "medium" {
            damage(sweep, rng, &file)?;
        }
    }
    Ok(())
}

/// Takes the file's bytes for raw video.
fn damage(sweep: &mut Sweep<'_>, rng: &mut StdRng, file: &Scratch) -> Result<()> {
    let [width, height] = [draw_size(rng, [1000, 3000]), draw_size(rng, [600, 1500])];
    let (case, frame_bytes) = (format!("raw video, {width}x{height}"), 4 * (width * height) as u64);
    if !sweep.options.asks_for(&case) {
        return Ok(());
    }
    let video = File::options().write(true).open(file.path())?;
    video.set_len(video.metadata()?.len() / frame_bytes * frame_bytes)?;
    let mut ours = program(&format!("damage - --json --size {width}x{height}"))?;
    let read = |command: &mut Command| finish(command.stdin(File::open(file.path())?));
    let times =
        interleaved_medians(5, &mut [&mut || read(&mut ours), &mut || read(&mut Command::new("cat"))])?;
    sweep.ranking.add(Entry {
        case,
        interface: "program, damage".into(),
        ours: times[0],
        limit: times[1],
        peer: None,
    });
    Ok(())
}

fn rewrite(file: &Scratch, options: &str) -> Result<Duration> {
    let output = file.path().with_file_name("output.bin");
    let time = finish(program(options)?.arg(file.path()).arg("-o").arg(&output))?;
    fs::remove_file(output)?;
    Ok(time)
}

/// With no warming up, as each run starts afresh.
fn median_of(rounds: usize, run: impl Fn() -> Result<Duration>) -> Result<Duration> {
    Ok(median(&mut (0..rounds).map(|_| run()).collect::<Result<Vec<_>>>()?))
}

fn program(words: &str) -> Result<Command> {
    let mut command = Command::new(std::env::current_exe()?.with_file_name("gpu-dsp"));
    command.args(words.split(' '));
    Ok(command)
}

fn finish(command: &mut Command) -> Result<Duration> {
    timed(|| {
        let output =
            command.stdout(Stdio::null()).output().with_context(|| format!("cannot start {command:?}"))?;
        ensure!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
        Ok(())
    })
}
