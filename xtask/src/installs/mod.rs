//! Installs the product in each way that a user can, outside the checkout, and gives it a job.

mod layers;
mod outside;
mod packages;
mod python;
mod recording;

use std::time::Instant;

use anyhow::Result;
use clap::ValueEnum;
use outside::Outside;

use crate::process::run;

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum Way {
    /// `cargo install --git`
    Program,
    /// The crates that `cargo package` makes
    Packages,
    /// A new project for each layer and each linking feature
    Layers,
    /// `pip install` from git
    Pip,
    /// A wheel, built from the source distribution
    Wheel,
}

/// Without any `ways`, it checks all.
pub fn check(ways: &[Way]) -> Result<()> {
    let outside = Outside::new()?;
    for way in if ways.is_empty() { Way::value_variants() } else { ways } {
        let start = Instant::now();
        match way {
            Way::Program => check_program(&outside),
            Way::Packages => packages::check(&outside),
            Way::Layers => layers::check(&outside),
            Way::Pip => python::check_git(&outside),
            Way::Wheel => python::check_wheel(&outside),
        }?;
        println!("works: {way:?}, in {} s", start.elapsed().as_secs());
    }
    Ok(())
}

fn check_program(outside: &Outside) -> Result<()> {
    run(outside.cargo("install --debug --root from-git gpu-dsp-cli --git").arg(outside.url()))?;
    recording::check_program(outside, "from-git")
}
