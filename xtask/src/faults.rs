//! Plants one fault at a time in a copy of the kernels' source, and expects the emulated tests to fail.

use std::fs;

use anyhow::{Result, ensure};
use serde_json::Value;

use crate::{cargo, root, working_tree};

const TESTS: &str = "test --quiet --package gpu-dsp --test reference gpu::seeded_cases::i16";

/// A file of gpu-dsp/src/reference/cuda, what it says, and what it is made to say.
const FAULTS: [(&str, &str, &str); 4] = [
    ("kernels.cu", "__syncthreads();\n            finish(tile", "finish(tile"),
    ("kernels.cu", "__syncthreads();\n        if (trace)", "if (trace)"),
    ("team.cuh", "upper = sources / 2", "upper = sources / 2 + 1"),
    ("subtract.cuh", "sample < end;", "sample <= end;"),
];

pub fn plant_each() -> Result<()> {
    // One place for every run, so that cargo builds it only once.
    let copy = root().join("target/planted");
    working_tree::copy_to(&copy)?;
    // The other types would only make each build slower.
    let manifest = copy.join("gpu-dsp/kernels.json");
    let mut kernels: Vec<Value> = serde_json::from_slice(&fs::read(&manifest)?)?;
    kernels.retain(|kernel| kernel["name"].as_str().is_some_and(|name| name.ends_with("_i16")));
    fs::write(manifest, serde_json::to_vec(&kernels)?)?;

    // Hiding any GPU makes the tests run the source, and not the committed PTX.
    let run = |extra: &[&str]| {
        let mut command = cargo(TESTS);
        command.args(extra).current_dir(&copy).env("CUDA_VISIBLE_DEVICES", "").env_remove("CARGO_TARGET_DIR");
        command.env_remove("GPU_DSP_REQUIRE_GPU").output().map(|output| output.status.success())
    };
    ensure!(run(&[])?, "`cargo {TESTS}` fails with no fault planted");
    for (file, right, wrong) in FAULTS {
        let path = copy.join("gpu-dsp/src/reference/cuda").join(file);
        let source = fs::read_to_string(&path)?;
        ensure!(source.contains(right), "{file} no longer says {right:?}: update xtask/src/faults.rs");
        fs::write(&path, source.replacen(right, wrong, 1))?;
        ensure!(run(&["--no-run"])?, "{wrong:?} in {file} does not compile");
        ensure!(!run(&[])?, "no test notices {wrong:?} in {file}");
        fs::write(&path, source)?;
        println!("noticed: {wrong:?} for {right:?} in {file}");
    }
    Ok(())
}
