//! Builds for other platforms on x86-64 Linux, and runs the result under an emulator.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};
use clap::ValueEnum;
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};
use tempfile::TempDir;

use crate::process::run;
use crate::{cargo, root};

const PRODUCT: &str = "--workspace --exclude benches --exclude xtask --exclude stand-in";
const PROGRAM: &str = "--package gpu-dsp-cli";
const WINE_LIBRARIES: &str = "target/wine";
const CHANNELS: usize = 37;
const SAMPLES: usize = 3001;
/// Each is run on every type. Those with a filter or a shift show a difference between maths libraries too.
const JOBS: [&str; 9] = [
    "reference",
    "reference --operator average",
    "preprocess --rate 30000 --probe np1",
    "preprocess --rate 30000.17 --probe np2 --highpass 150 --order 3",
    "preprocess --rate 30000 --lowpass 6000 --order 7",
    "preprocess --rate 29999.8 --highpass 517 --lowpass 9000 --order 8",
    "preprocess --rate 30000 --highpass 174 --lowpass 3422 --order 4",
    "preprocess --rate 25000 --highpass none --lowpass 333 --order 6",
    "preprocess --rate 2500 --highpass 0.5 --lowpass 300 --order 4",
];

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum Platform {
    /// Needs the Debian packages qemu-user and g++-aarch64-linux-gnu
    Aarch64,
    /// Needs the Debian packages wine and gcc-mingw-w64-x86-64
    Windows,
}

struct Toolchain {
    target: &'static str,
    linker: &'static str,
    emulator: &'static str,
    /// Arguments of `cargo test`.
    tests: &'static [&'static str],
}

const AARCH64: Toolchain = Toolchain {
    target: "aarch64-unknown-linux-gnu",
    linker: "aarch64-linux-gnu-gcc",
    emulator: "qemu-aarch64",
    tests: &[
        "--package ephys-io --tests",
        "--package gpu-dsp --test reference --test chain --test band_hash -- --skip gpu::",
    ],
};

const WINDOWS: Toolchain = Toolchain {
    target: "x86_64-pc-windows-gnu",
    linker: "x86_64-w64-mingw32-gcc",
    emulator: "wine",
    // The other crates' tests need the stand-in driver, which needs Unix. The skipped test has a path that is too
    // long for Wine 8.
    tests: &["--package ephys-io --tests -- --skip the_old_file_stays"],
};

pub fn check(platform: Platform) -> Result<()> {
    let toolchain = match platform {
        Platform::Aarch64 => AARCH64,
        Platform::Windows => {
            complete_wine()?;
            WINDOWS
        }
    };
    run(Command::new("rustup").current_dir(root()).args(["target", "add", toolchain.target]))?;
    for features in ["--all-features", "--no-default-features"] {
        run(&mut toolchain.cargo("clippy", &format!("{PRODUCT} {features} -- --deny warnings")))?;
    }
    println!("{platform:?}: it compiles");
    toolchain.compare_programs()?;
    println!("{platform:?}: the program writes the same bytes as here");
    for tests in toolchain.tests {
        ensure!(toolchain.cargo("test", tests).status()?.success(), "`cargo test {tests}` failed");
    }
    Ok(())
}

fn complete_wine() -> Result<()> {
    let folder = root().join(WINE_LIBRARIES);
    fs::create_dir_all(&folder)?;
    let mut compiler = Command::new(WINDOWS.linker);
    compiler.args(["-shared", "-o", "bcryptprimitives.dll"]).current_dir(folder);
    run(compiler.arg(root().join("xtask/src/bcryptprimitives.c")))
}

impl Toolchain {
    fn cargo(&self, action: &str, arguments: &str) -> Command {
        let mut command = cargo(&format!("{action} --quiet --target {} {arguments}", self.target));
        let prefix = format!("CARGO_TARGET_{}", self.target.replace('-', "_").to_uppercase());
        command.env(format!("{prefix}_LINKER"), self.linker).env(format!("{prefix}_RUNNER"), self.emulator);
        command.env("QEMU_LD_PREFIX", "/usr/aarch64-linux-gnu").env("WINEDEBUG", "-all");
        command.env("WINEPATH", root().join(WINE_LIBRARIES));
        command
    }

    fn compare_programs(&self) -> Result<()> {
        let (folder, mut differing) = (TempDir::new()?, Vec::new());
        for dtype in ["i16", "f32", "f64"] {
            fs::write(folder.path().join("in.bin"), noise(dtype))?;
            for job in JOBS {
                let job = format!("{job} --dtype {dtype} --channels {CHANNELS}");
                let here = output(cargo(&format!("run --quiet {PROGRAM}")), &job, folder.path())?;
                if output(self.cargo("run", PROGRAM), &job, folder.path())? != here {
                    differing.push(job);
                }
            }
        }
        ensure!(differing.is_empty(), "other bytes come from:\n{}", differing.join("\n"));
        Ok(())
    }
}

fn output(mut program: Command, job: &str, folder: &Path) -> Result<Vec<u8>> {
    let (input, output) = (folder.join("in.bin"), folder.join("out.bin"));
    run(program.arg("--").args(job.split(' ')).arg(input).args(["--force", "-o"]).arg(&output))?;
    Ok(fs::read(output)?)
}

fn noise(dtype: &str) -> Vec<u8> {
    let values = SmallRng::seed_from_u64(1).random_iter::<i16>().take(CHANNELS * SAMPLES);
    let bytes = |value: i16| match dtype {
        "i16" => value.to_le_bytes().to_vec(),
        "f32" => (f32::from(value) / 3.0).to_le_bytes().to_vec(),
        _ => (f64::from(value) / 3.0).to_le_bytes().to_vec(),
    };
    values.flat_map(bytes).collect()
}
