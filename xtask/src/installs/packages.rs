//! The crates that `cargo package` makes, with nothing else of the repository.

use std::fs;

use anyhow::{Result, ensure};

use super::outside::{Outside, REPOSITORY};
use super::recording;
use crate::process::{output_of, run};

const LIBRARIES: [&str; 5] = ["cuda-sys", "cuda-mem", "gpu-kernels", "gpu-dsp", "ephys-io"];
const PROGRAM: &str = "gpu-dsp-cli";

pub fn check(outside: &Outside) -> Result<()> {
    let mut package = outside.cargo("package --workspace --no-verify --target-dir ../packaged");
    run(package.current_dir(outside.path(REPOSITORY)))?;
    let packaged = output_of(outside.cargo("pkgid cuda-sys").current_dir(outside.path(REPOSITORY)))?;
    let version = packaged.trim().rsplit(['#', '@']).next().unwrap_or_default();
    let folder = |name: &str| outside.path(&format!("{name}-{version}"));
    for name in LIBRARIES.into_iter().chain([PROGRAM]) {
        run(&mut outside.command("tar", &format!("-xf packaged/package/{name}-{version}.crate")))?;
        for file in ["README.md", "LICENSE-APACHE", "LICENSE-MIT"] {
            ensure!(folder(name).join(file).exists(), "the package {name} has no {file}");
        }
        // It would answer for the registry.
        fs::remove_file(folder(name).join("Cargo.lock"))?;
    }

    let unpatched = outside.cargo("tree --invert cuda-sys").current_dir(folder("cuda-mem")).output()?;
    let complaint = String::from_utf8_lossy(&unpatched.stderr);
    ensure!(
        complaint.contains("failed to select a version for the requirement `cuda-sys"),
        "without a patch, the packaged cuda-mem must find no cuda-sys in the registry:\n{complaint}"
    );

    let mut install = outside.cargo("install --debug --root from-packages --path");
    install.arg(folder(PROGRAM));
    for name in LIBRARIES {
        install.arg(format!("--config=patch.crates-io.{name}.path={:?}", folder(name)));
    }
    run(&mut install)?;
    recording::check_program(outside, "from-packages")
}
