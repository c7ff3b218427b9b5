//! New projects that depend on one layer each, by git. Their programs are in xtask/users.

use std::fs;

use anyhow::{Result, ensure};

use super::Outside;
use crate::process::{output_of, run};
use crate::{root, tool};

/// Their programs need a GPU, so the stand-in runs them as a test.
const GPU_LAYERS: [&str; 3] = ["cuda-sys", "cuda-mem", "gpu-kernels"];
const ON_ANY_GPU: &str = "#[test]\nfn job() { let _gpu = stand_in::gpu(); main().unwrap() }";

#[derive(Clone, Copy, Debug, PartialEq)]
enum Linking {
    Dynamic,
    Static,
}

pub fn check(outside: &Outside) -> Result<()> {
    for layer in GPU_LAYERS.into_iter().chain(["gpu-dsp"]) {
        check_project(outside, layer, Some(Linking::Dynamic))?;
        check_project(outside, layer, Some(Linking::Static))?;
    }
    check_project(outside, "ephys-io", None)
}

fn check_project(outside: &Outside, layer: &str, linking: Option<Linking>) -> Result<()> {
    let is_static = linking == Some(Linking::Static);
    let name = format!("{}-{layer}", if is_static { "links" } else { "uses" });
    let (project, toolkit) = (outside.path(&name), tool("targets/x86_64-linux")?);
    let cargo = |arguments: &str| {
        let mut command = outside.cargo(arguments);
        command.current_dir(&project).env_remove("GPU_DSP_REQUIRE_GPU").env_remove("CUDA_PATH");
        if is_static {
            command.env("CUDA_PATH", &toolkit).env("LD_LIBRARY_PATH", toolkit.join("lib/stubs"));
        }
        command
    };

    run(outside.cargo("new --vcs none").arg(&name))?;
    let features = if is_static { "--no-default-features --features static-linking" } else { "" };
    run(cargo(&format!("add {layer} {features} --git")).arg(outside.url()))?;
    let tree = output_of(&mut cargo("tree --prefix none"))?;
    let listed =
        |name: &str| Vec::from_iter(tree.lines().filter(|line| line.starts_with(&format!("{name} "))));
    ensure!(listed("cuda-sys").iter().all(|line| line.contains(&outside.url())), "another cuda-sys:\n{tree}");
    ensure!(
        listed("libloading").is_empty() != (linking == Some(Linking::Dynamic)),
        "libloading must come with dynamic loading, and only then:\n{tree}"
    );

    let program = fs::read_to_string(root().join(format!("xtask/users/{layer}.rs")))?;
    fs::write(project.join("src/main.rs"), &program)?;
    if !GPU_LAYERS.contains(&layer) {
        return run(&mut cargo("run"));
    }
    fs::copy(root().join("tests/stand-in/kernels/samples.ptx"), project.join("src/samples.ptx"))?;
    if let Err(error) = run(&mut cargo("run")) {
        let reasons: &[_] = if is_static { &["StubLibrary"] } else { &["LibraryNotFound", "NoDevice"] };
        let printed = error.to_string();
        let returned = printed.lines().find(|line| line.starts_with("Error: ")).unwrap_or_default();
        ensure!(reasons.iter().any(|reason| returned.contains(reason)), error);
    }
    fs::write(project.join("src/main.rs"), program + ON_ANY_GPU)?;
    run(cargo("add stand-in --dev --no-default-features --git").arg(outside.url()))?;
    run(&mut cargo("test"))
}
