//! A batch leaves whole recordings or nothing, wherever it is stopped and whatever it runs on.

#![cfg(feature = "files")]

#[path = "../../ephys-io/tests/ephys_io/samples.rs"]
mod samples;

use std::fs;
use std::ops::ControlFlow::{Break, Continue};
use std::path::Path;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use gpu_dsp::ephys_io::{Hints, Input};
use gpu_dsp::files::{Batch, DeviceChoice, Error, Options, Scope, Steps};
use samples::{np2_meta, oe_stream, oebin};
use tempfile::TempDir;

fn write(path: &Path, bytes: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
}

/// Two recordings of two streams each, from `raw` to `clean`.
fn scene() -> (TempDir, Batch) {
    let (folder, probes) = (TempDir::new().unwrap(), ["A", "B"]);
    for recording in ["raw/1", "raw/2"].map(|name| folder.path().join(name)) {
        write(
            &recording.join("structure.oebin"),
            oebin(&probes.map(|name| oe_stream(name, 3e4, ["CH1", "CH2"]))),
        );
        write(&recording.join("events/states.npy"), [1; 64]);
        for name in probes {
            write(&recording.join(format!("continuous/Neuropix-PXI-100.{name}/continuous.dat")), [1; 400]);
        }
    }
    let input = Input::find(folder.path().join("raw"), Hints::default()).unwrap();
    let options = Options { device: DeviceChoice::Cpu, ..Options::default() };
    let batch = Batch::new(&input, folder.path().join("clean"), &Steps::default(), options).unwrap();
    (folder, batch)
}

#[test]
fn progress_counts_every_file() {
    let ((_folder, batch), last) = (scene(), AtomicU64::new(0));
    let progress = |bytes| {
        assert!(last.swap(bytes, Relaxed) <= bytes);
        Continue(())
    };
    batch.run(progress, |_, _| ()).unwrap();
    assert!(last.into_inner() == batch.bytes() && batch.bytes() > 2 * (2 * 400 + 64));
}

#[test]
fn a_stop_leaves_only_the_finished_recordings() {
    // Among the side files, in the first stream and at the end of the second; then in the next recording.
    let half = scene().1.bytes() / 2;
    for stop in [1, half - 400, half, half + 1, 2 * half] {
        let ((folder, batch), mut finished) = (scene(), 0);
        let progress = |bytes| if bytes >= stop { Break(()) } else { Continue(()) };
        let error = batch.run(progress, |_, _| finished += 1).unwrap_err();
        let exists = |name| folder.path().join(name).exists();
        if stop <= half {
            assert!(
                matches!(error, Error::Cancelled) && finished == 0 && !exists("clean"),
                "{stop}: {error}"
            );
        } else {
            assert!(matches!(error, Error::Unfinished { done: 1, of: 2, .. }), "{stop}: {error}");
            assert!(finished == 2 && exists("clean/1/structure.oebin") && !exists("clean/2"));
        }
    }
}

#[test]
fn a_side_file_that_is_still_growing_stops_its_recording() {
    let (folder, batch) = scene();
    write(&folder.path().join("raw/1/events/states.npy"), [1; 65]);
    let error = batch.run(|_| Continue(()), |_, _| ()).unwrap_err();
    assert!(error.to_string().contains("states.npy changed size") && !folder.path().join("clean").exists());
}

#[test]
fn a_description_that_appears_meanwhile_gets_no_samples_beside_it() {
    let (folder, batch) = scene();
    let theirs = folder.path().join("clean/1/structure.oebin");
    let progress = |bytes| {
        if bytes == batch.bytes() / 2 {
            write(&theirs, "theirs");
        }
        Continue(())
    };
    let error = batch.run(progress, |_, _| ()).unwrap_err();
    assert!(error.to_string().contains("structure.oebin exists already"), "{error}");
    assert_eq!(folder.path().join("clean/1").read_dir().unwrap().count(), 1);
    assert_eq!(fs::read(theirs).unwrap(), b"theirs");
}

#[test]
#[cfg(unix)]
fn files_are_not_put_in_place_during_the_turn_of_another_run() {
    let (folder, batch) = scene();
    let (recording, (sender, progress)) = (folder.path().join("clean/1"), std::sync::mpsc::channel());
    let turn = fs::create_dir_all(&recording).and_then(|()| fs::File::open(&recording)).unwrap();
    turn.lock().unwrap();
    std::thread::scope(|scope| {
        let batch = &batch;
        scope.spawn(move || {
            batch.run(|bytes| sender.send(bytes).map_or(Break(()), Continue), |_, _| ()).unwrap()
        });
        assert!(progress.iter().any(|bytes| bytes == batch.bytes() / 2));
        std::thread::sleep(std::time::Duration::from_millis(300));
        assert!(!recording.join("structure.oebin").exists());
        turn.unlock().unwrap();
    });
    assert!(recording.join("structure.oebin").exists());
}

#[test]
fn the_gpu_gives_the_same_recording() {
    let (_gpu, folder) = (stand_in::gpu(), TempDir::new().unwrap());
    let values: Vec<_> = (0..385 * 200).map(|index: i32| (index * 7919 % 601) as i16).collect();
    write(&folder.path().join("run.bin"), bytemuck::cast_slice(&values));
    write(&folder.path().join("run.meta"), np2_meta());
    let input = Input::find(folder.path().join("run.bin"), Hints::default()).unwrap();
    let steps = Steps { scope: Some(Scope::Shank), ..Steps::default() };
    let [on_cpu, on_gpu] =
        [("cpu", DeviceChoice::Cpu), ("cuda", DeviceChoice::Cuda(0))].map(|(name, device)| {
            let output = folder.path().join(name);
            let batch =
                Batch::new(&input, &output, &steps, Options { device, ..Options::default() }).unwrap();
            batch
                .run(|_| Continue(()), |_, report| assert!(report.processor.to_string().starts_with(name)))
                .unwrap();
            fs::read(output.join("run.bin")).unwrap()
        });
    assert!(on_cpu == on_gpu);
}
