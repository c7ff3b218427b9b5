//! One recording: the streams that share a description, and their side files.

use std::iter;

use ephys_io::{Destination, Processed, SideFile, Writer, finish_together};

use super::Task;
use super::folders::NewFolders;
use crate::files::{Options, Report, Result, fill};

#[derive(Debug)]
pub(super) struct Unit {
    pub tasks: Vec<Task>,
    pub side_files: Vec<SideFile>,
    pub bytes: u64,
    makes_folders: bool,
}

impl Unit {
    pub fn new(tasks: Vec<Task>, destination: &Destination) -> Result<Self> {
        let steps: Vec<_> = tasks.iter().map(|task| task.plan.to_string()).collect();
        let outputs: Vec<_> = iter::zip(&tasks, &steps)
            .map(|(task, steps)| Processed { stream: &task.stream, steps, shifted: task.plan.shifts() })
            .collect();
        let side_files = destination.side_files(&outputs)?;
        let samples = tasks.iter().map(|task| task.description.data_bytes());
        let bytes = samples.chain(side_files.iter().map(|file| file.bytes)).sum();
        Ok(Self { tasks, side_files, bytes, makes_folders: matches!(destination, Destination::Tree { .. }) })
    }

    /// Writes every file in full before it puts any in place, so that no description is ever left beside
    /// samples that it is wrong about.
    pub fn run(
        &self,
        options: Options,
        progress: &(dyn Fn(u64) -> Result<()> + Sync),
    ) -> Result<Vec<Report>> {
        // Declared first, so that it is dropped after the files in its folders.
        let mut folders = NewFolders::default();
        if self.makes_folders {
            self.tasks.iter().try_for_each(|task| folders.make_for(&task.output))?;
            self.side_files.iter().try_for_each(|file| folders.make_for(&file.path))?;
        }
        let inputs: Vec<_> = self.tasks.iter().map(|task| task.stream.open()).collect::<Result<_, _>>()?;
        let writers = iter::zip(&self.tasks, &inputs)
            .map(|(task, input)| Writer::like(input, &task.output, options.existing));
        let writers: Vec<_> = writers.collect::<Result<_, _>>()?;

        let (mut done, mut pending) = (0, Vec::new());
        for file in &self.side_files {
            if file.is_in_place() {
                done += file.bytes;
                continue;
            }
            let written = file.write(options.existing, |bytes| {
                done += bytes;
                progress(done)
            })?;
            pending.push((file, written));
        }
        let mut reports = Vec::new();
        for ((task, input), writer) in self.tasks.iter().zip(&inputs).zip(&writers) {
            reports
                .push(fill(input, writer, task.plan.operation(), options, &|bytes| progress(done + bytes))?);
            done += task.description.data_bytes();
        }

        finish_together(writers, pending)?;
        Ok(reports)
    }
}
