//! Running other programs.

use std::process::Command;

use anyhow::{Context, Result, ensure};

/// Its standard output or, if it fails, an error with all that it printed.
pub fn output_of(command: &mut Command) -> Result<String> {
    let output = command.output().with_context(|| format!("cannot start {:?}", command.get_program()))?;
    let [out, err] = [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    ensure!(output.status.success(), "{command:?}: {}\n{out}{err}", output.status);
    Ok(out.into())
}

pub fn run(command: &mut Command) -> Result<()> {
    output_of(command).map(drop)
}
