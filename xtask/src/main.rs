//! Maintenance commands: `cargo xtask --help`.

mod bindings;
mod bundle;
mod faults;
mod installs;
mod platforms;
mod process;
mod ptx;
mod working_tree;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};
use clap::Parser;

#[derive(Parser)]
enum Task {
    /// Regenerate the driver bindings and the PTX. Run xtask/install-tools first.
    Generate {
        /// Write nothing, and fail if a committed file differs.
        #[arg(long)]
        check: bool,
    },
    /// Build the tests, the program and the comparison into bundle/, for a GPU machine that has no Rust.
    Bundle,
    /// Check that the tests notice a missing barrier or an off-by-one in the kernels' source.
    PlantFaults,
    /// Install the product outside the checkout, and give it a job. Run xtask/install-tools first.
    CheckInstalls {
        /// By default, all.
        ways: Vec<installs::Way>,
    },
    /// Build for another platform, and compare its results under an emulator.
    CheckPlatform { platform: platforms::Platform },
}

/// A file that is generated and committed.
struct Generated {
    path: PathBuf,
    text: String,
}

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is inside the workspace")
}

fn cargo(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO"));
    command.current_dir(root()).args(arguments.split(' '));
    command
}

fn tool(path: &str) -> Result<PathBuf> {
    let path = root().join(".tools/cuda").join(path);
    ensure!(path.exists(), "{} is missing: run xtask/install-tools", path.display());
    Ok(path)
}

fn generate(check: bool) -> Result<()> {
    let files: Vec<_> = bindings::generate()?.into_iter().chain(ptx::generate()?).collect();
    for entry in fs::read_dir(root().join("gpu-dsp/ptx"))? {
        let path = entry?.path();
        if files.iter().all(|file| file.path != path) {
            ensure!(!check, "{} is left over: run `cargo xtask generate`", path.display());
            fs::remove_file(path)?;
        }
    }
    for Generated { path, text } in files {
        if fs::read_to_string(&path).is_ok_and(|committed| committed == text) {
            continue;
        }
        ensure!(!check, "{} is stale: run `cargo xtask generate`", path.display());
        fs::write(&path, text)?;
        println!("wrote {}", path.display());
    }
    Ok(())
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Generate { check } => generate(check),
        Task::Bundle => bundle::build(),
        Task::PlantFaults => faults::plant_each(),
        Task::CheckInstalls { ways } => installs::check(&ways),
        Task::CheckPlatform { platform } => platforms::check(platform),
    }
}
