//! The Python package, each time in a new environment.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};

use super::outside::{Outside, REPOSITORY};
use super::recording;
use crate::process::run;
use crate::root;

pub fn check_git(outside: &Outside) -> Result<()> {
    let url = format!("git+{}#subdirectory=python", outside.url());
    install_and_use(outside, "from-git-env", url.into())
}

pub fn check_wheel(outside: &Outside) -> Result<()> {
    let python = environment(outside, "builder")?;
    run(&mut python("-m pip install build"))?;
    // It makes the source distribution, and the wheel from that.
    run(&mut python(&format!("-m build --outdir dist {REPOSITORY}/python")))?;
    let mut built = fs::read_dir(outside.path("dist"))?.flatten().map(|entry| entry.path());
    let wheel = built.find(|path| path.extension() == Some("whl".as_ref())).context("there is no wheel")?;
    install_and_use(outside, "from-wheel-env", wheel)
}

fn install_and_use(outside: &Outside, name: &str, source: PathBuf) -> Result<()> {
    let python = environment(outside, name)?;
    run(python("-m pip install --no-cache-dir").arg(source))?;
    recording::check(outside, python("-I").arg(root().join("xtask/users/python_package.py")))
}

/// Makes one, and gives a way to run its Python.
fn environment(outside: &Outside, name: &str) -> Result<impl Fn(&str) -> Command> {
    run(outside.command("python3", "-m venv").arg(name))?;
    Ok(move |arguments: &str| {
        let mut command = outside.command(outside.path(name).join("bin/python"), arguments);
        command.env("MATURIN_PEP517_ARGS", "--profile dev");
        command
    })
}
