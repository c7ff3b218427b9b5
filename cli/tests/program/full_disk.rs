//! A small file system, which only the program and its shell can see.

use std::fs::{self, File};
use std::process::Command;

use crate::harness::{Folder, assert_mentions, program};
use crate::samples::np1_meta;
use crate::signal::{COLUMNS, busy};

/// Mounts `disk` with `$1` KiB, runs the rest, and copies what is then on it to `left`.
const SCRIPT: &str = r#"mount -t tmpfs -o size=$1k none disk || exit 99
shift; "$@"; status=$?; rm -rf left; cp -R disk left; exit $status"#;

fn with_disk(folder: &Folder, kib: usize, line: &str) -> Command {
    let mut command = Command::new("unshare");
    command.args(["--map-root-user", "--mount", "sh", "-c", SCRIPT, "sh", &kib.to_string()]).arg(program());
    folder.inside(command, line)
}

/// A folder with a recording and a place for the disk. If none can be mounted, the test is reported as skipped.
fn scene() -> Option<Folder> {
    let folder = Folder::with_spikeglx(&np1_meta(), &busy()[..COLUMNS * 100]);
    fs::create_dir(folder.path("disk")).unwrap();
    let can_mount = with_disk(&folder, 4, "--version").output().is_ok_and(|output| output.status.success());
    if !can_mount {
        stand_in::skip("`unshare` cannot mount a file system here");
    }
    can_mount.then_some(folder)
}

#[test]
fn a_disk_of_any_size_gets_the_whole_recording_or_nothing() {
    let Some(folder) = scene() else { return };
    folder.run("preprocess in.bin -o roomy");
    let mut failures = Vec::new();
    for kib in (64..).step_by(4).take(64) {
        let output = with_disk(&folder, kib, "preprocess in.bin -o disk/clean").output().unwrap();
        if output.status.success() {
            break;
        }
        assert_eq!((output.status.code(), folder.path("left").read_dir().unwrap().count()), (Some(1), 0));
        failures.push(String::from_utf8(output.stderr).unwrap());
    }
    assert_mentions(&failures.concat(), &["in.bin: No space left", "in.meta: No space left"]);
    assert_eq!(folder.files_below("left/clean"), ["in.bin", "in.meta"]);
    for name in ["in.bin", "in.meta"] {
        assert!(
            folder.read::<u8>(&format!("left/clean/{name}")) == folder.read::<u8>(&format!("roomy/{name}"))
        );
    }
}

#[test]
fn a_picture_that_does_not_fit_leaves_nothing() {
    let Some(folder) = scene() else { return };
    let output = with_disk(&folder, 4, "preprocess in.bin -o clean --plot disk/plot.png").output().unwrap();
    assert_mentions(&String::from_utf8_lossy(&output.stderr), &["plot.png: No space left"]);
    assert_eq!((output.status.code(), folder.files_below("left")), (Some(1), vec![]));
}

#[test]
fn a_report_that_cannot_be_printed_is_an_error() {
    let folder = Folder::with_spikeglx(&np1_meta(), &[9; COLUMNS]);
    let full = File::options().write(true).open("/dev/full").unwrap();
    folder.assert_fails(folder.command("info in.bin --json").stdout(full), &["No space left"]);
}
