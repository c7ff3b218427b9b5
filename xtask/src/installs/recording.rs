//! The main job, on a recording whose result is known.

use std::fs;
use std::process::Command;

use anyhow::{Result, ensure};

use super::Outside;
use crate::process::run;

const META: &str = "imSampRate=30000\nnSavedChans=4\nsnsApLfSy=3,0,1\n";
const PAIRS: usize = 1000;
/// Two samples of three channels and a sync word: tones at half the sample rate, on offsets.
const RAW: [i16; 8] = [110, 220, 370, 64, 90, 180, 230, 0];
/// The filter leaves the tones, of which the second is the median.
const CLEAN: [i16; 8] = [-10, 0, 50, 64, 10, 0, -50, 0];

/// Runs a command that is to preprocess the folder `raw` into `clean`.
pub fn check(outside: &Outside, command: &mut Command) -> Result<()> {
    let [raw, clean] = [RAW, CLEAN].map(|values| values.map(i16::to_le_bytes).concat());
    fs::create_dir_all(outside.path("raw"))?;
    fs::write(outside.path("raw/run.meta"), META)?;
    fs::write(outside.path("raw/run.bin"), raw.repeat(PAIRS))?;
    run(command)?;
    let output = fs::read(outside.path("clean/run.bin"))?;
    let middle = output.chunks(clean.len()).nth(PAIRS / 2);
    ensure!(middle == Some(&clean), "{command:?} wrote {middle:?}, not {clean:?}");
    Ok(fs::remove_dir_all(outside.path("clean"))?)
}

/// Takes the `--root` that the program was installed in.
pub fn check_program(outside: &Outside, root: &str) -> Result<()> {
    check(outside, &mut outside.command(outside.path(root).join("bin/gpu-dsp"), "preprocess raw -o clean"))
}
