//! A flat file in a folder of its own, and the jobs that are timed on it.

use std::fs::{self, File};
use std::io::Write;
use std::ops::ControlFlow;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{Result, ensure};
use benches::{probe_chain, timed};
use gpu_dsp::ephys_io::{Hints, Recording};
use gpu_dsp::files::{self, Options, Report};
use tempfile::TempDir;

pub struct Scratch {
    folder: TempDir,
    input: Recording,
}

impl Scratch {
    /// `values`, `repeats` times over, on the disk and in the page cache.
    pub fn new(parent: &Path, values: &[i16], channels: usize, repeats: usize) -> Result<Self> {
        let folder = TempDir::new_in(parent)?;
        let path = folder.path().join("input.bin");
        let mut file = File::create(&path)?;
        (0..repeats).try_for_each(|_| file.write_all(bytemuck::cast_slice(values)))?;
        file.sync_all()?;
        let hints = Hints { channels: Some(channels), ..Hints::default() };
        Ok(Self { folder, input: Recording::open(path, hints)? })
    }

    pub fn path(&self) -> &Path {
        self.input.path()
    }

    /// It must be a probe's.
    pub fn preprocess(&self, options: Options) -> Result<Report> {
        let output = self.folder.path().join("output.bin");
        let report =
            files::preprocess(&self.input, &output, &probe_chain()?, options, |_| ControlFlow::Continue(()))?;
        fs::remove_file(output)?;
        Ok(report)
    }

    pub fn copy(&self) -> Result<Duration> {
        let output = self.folder.path().join("copy.bin");
        let time = timed(|| {
            ensure!(
                Command::new("cp").arg("--reflink=never").args([self.path(), &output]).status()?.success(),
                "cp failed"
            );
            Ok(File::open(&output)?.sync_all()?)
        });
        fs::remove_file(output)?;
        time
    }
}
