//! Eight runs at the same time, as from a cluster's job array.

use std::array;
use std::process::{Output, Stdio};

use crate::harness::{Folder, assert_mentions};
use crate::samples::{np1_meta, oe_settings, oe_stream, oebin};
use crate::signal::busy;

const RUNS: usize = 8;

/// Takes the command line for each number.
fn run_together(folder: &Folder, line: impl Fn(usize) -> String) -> [Output; RUNS] {
    let start =
        |run| folder.command(&line(run)).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    array::from_fn(start).map(|child| child.wait_with_output().unwrap())
}

#[track_caller]
fn assert_all_succeed(outputs: [Output; RUNS]) {
    for output in outputs {
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    }
}

#[track_caller]
fn assert_same_files(folder: &Folder, found: &str, expected: &str) {
    assert_eq!(folder.files_below(found), folder.files_below(expected));
    for name in folder.files_below(expected) {
        let read = |tree| folder.read::<u8>(&format!("{tree}/{name}"));
        assert!(read(found) == read(expected), "{name} differs");
    }
}

/// Each run has its own corner, which shows in both of its files.
fn rival(run: usize, output: &str) -> String {
    format!("preprocess in.bin -o {output} --highpass {}", 300 + run)
}

/// A folder with an Open Ephys Record Node in `node`.
fn record_node(recordings: usize, streams: usize) -> Folder {
    let folder = Folder::new();
    folder.write("node/settings.xml", oe_settings(&[]).as_bytes());
    let listed =
        Vec::from_iter((0..streams).map(|it| oe_stream(&it.to_string(), 3e4, ["CH1", "CH2", "CH3"])));
    for recording in 0..recordings {
        folder.write(
            &format!("node/experiment1/recording{recording}/structure.oebin"),
            oebin(&listed).as_bytes(),
        );
        for stream in 0..streams {
            folder.write(&samples_of(recording, stream), &[1, 2, 7 + stream as i16].repeat(100_000));
        }
    }
    folder
}

fn samples_of(recording: usize, stream: usize) -> String {
    format!("node/experiment1/recording{recording}/continuous/Neuropix-PXI-100.{stream}/continuous.dat")
}

#[test]
fn of_rivals_for_one_output_one_wins_and_the_rest_are_refused() {
    let folder = Folder::with_spikeglx(&np1_meta(), &busy());
    let outputs = run_together(&folder, |run| rival(run, "clean"));
    let (won, lost): (Vec<_>, Vec<_>) = (0..RUNS).partition(|&run| outputs[run].status.success());
    assert_eq!(won.len(), 1);
    for run in lost {
        assert_mentions(&String::from_utf8_lossy(&outputs[run].stderr), &["exists already"]);
    }
    folder.run(&rival(won[0], "alone"));
    assert_same_files(&folder, "clean", "alone");
}

#[test]
fn forced_rivals_leave_the_files_of_one() {
    let folder = Folder::with_spikeglx(&np1_meta(), &busy());
    assert_all_succeed(run_together(&folder, |run| rival(run, "clean --force")));
    let meta = folder.text("clean/in.meta");
    let last = (0..RUNS).find(|run| meta.contains(&format!("at {} Hz", 300 + run))).unwrap();
    folder.run(&rival(last, "alone"));
    assert_same_files(&folder, "clean", "alone");
}

#[test]
fn a_run_for_each_recording_gives_what_one_run_does() {
    let folder = record_node(RUNS, 1);
    assert_all_succeed(run_together(&folder, |run| format!("reference {} -o clean", samples_of(run, 0))));
    folder.run("reference node -o alone");
    assert_same_files(&folder, "clean", "alone");
}

#[test]
fn a_run_for_each_stream_gives_what_one_run_does() {
    let folder = record_node(1, RUNS);
    assert_all_succeed(run_together(&folder, |run| {
        format!("reference {} -o clean --force", samples_of(0, run))
    }));
    folder.run("reference node -o alone");
    assert_same_files(&folder, "clean", "alone");
}
