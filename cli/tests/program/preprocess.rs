//! What `preprocess` does to the samples of one stream.

use crate::harness::{Folder, assert_mentions, has_gpu};
use crate::samples::{NIDQ_META, edited, lf_meta, np1_gains, np1_meta, np2_meta, np2_shank};
use crate::signal::{COLUMNS, SAMPLES, busy, column, level, recording, tone};

const FLAT: &str = "--channels 385 --rate 30000";

fn used() -> impl Iterator<Item = usize> {
    (0..384).filter(|&channel| channel != 191)
}

#[test]
fn the_shift_removes_a_common_artefact_20_db_better() {
    let burst = |time: f64| 3000.0 * (-((time - 1500.0) / 60.0).powi(2)).exp() * tone(3000.0, time);
    for (meta, turns, cycle) in [(np1_meta(), 12, 13.0), (np2_meta(), 16, 16.0)] {
        let values = recording(|c, time| c as f64 + burst(time + (c / 2 % turns) as f64 / cycle));
        let folder = Folder::with_spikeglx(&meta, &values);
        let [with, without] = ["", "--no-shift"].map(|option| level(&folder.preprocessed(option), used()));
        let decibels = 20.0 * (without / with).log10();
        println!("{turns} turns: {without:.2} counts without the shift, {with:.2} with it: {decibels:.1} dB");
        assert!(decibels > 20.0, "{decibels} dB");
    }
}

#[test]
fn sync_is_copied_and_an_unused_site_is_only_filtered_and_shifted() {
    let folder = Folder::with_spikeglx(&np1_meta(), &busy());
    let printed = folder.run("preprocess in.meta -o out.bin");
    assert_mentions(&printed.out, &["; high-pass at 300 Hz (order 5), ADC shift, global median\n"]);
    assert_eq!(printed.err, "");
    let (output, unreferenced) = (folder.read::<i16>("out.bin"), folder.preprocessed("--no-reference"));
    assert!(column(&output, 384) == column(&busy(), 384));
    assert!(column(&output, 191) == column(&unreferenced, 191));
    assert!((level(&output, [191]) - 302.0).abs() < 3.0 && level(&output, [190]) < 100.0);

    let kept = folder.preprocessed("--keep 191");
    assert!(column(&kept, 191) == column(&busy(), 191));
    assert!(used().all(|channel| column(&kept, channel) == column(&output, channel)));
}

#[test]
fn the_corners_and_the_order_shape_the_filter() {
    let tones = [100.0, 2000.0, 12_000.0];
    let folder = Folder::with_spikeglx(&np1_meta(), &recording(|c, time| 1000.0 * tone(tones[c % 3], time)));
    for (options, expected) in [
        ("", [0, 10, 10]),
        ("--lowpass 6000", [0, 10, 0]),
        ("--highpass none --lowpass 2000", [10, 5, 0]),
        ("--highpass 2000", [0, 5, 10]),
        ("--order 1", [1, 10, 10]),
    ] {
        let output = folder.preprocessed(&format!("--no-shift --no-reference {options}"));
        assert_eq!([0, 1, 2].map(|c| (level(&output, [c]) / 100.0).round() as i32), expected, "{options}");
    }
}

#[test]
fn nothing_is_shifted_twice() {
    let folder = Folder::with_spikeglx(&np1_meta(), &busy());
    folder.run("preprocess in.bin -o once.bin");
    folder.run("reference once.bin -o referenced.bin");
    folder.add_spikeglx("catgt", &edited(&np1_meta(), &["catGTCmdline0=<CatGT -dir=/a -ap>"]), &busy());
    for (input, program) in [("once", "gpu-dsp"), ("referenced", "gpu-dsp"), ("catgt", "CatGT")] {
        let printed = folder.run(&format!("preprocess {input}.bin -o again.bin --force"));
        assert_mentions(&printed.err, &[&format!("not shifted: {program} has done that")]);
        assert!(!printed.out.contains("shift"));
        folder.run(&format!("preprocess {input}.bin -o unshifted.bin --force --no-shift"));
        assert!(folder.read::<i16>("again.bin") == folder.read::<i16>("unshifted.bin"));
    }
    folder.preprocessed("--no-shift");
    assert_mentions(&folder.run("preprocess out.bin -o late.bin").out, &["ADC shift"]);
}

#[test]
fn a_flat_file_is_shifted_only_when_the_probe_is_named() {
    let described = Folder::with_spikeglx(&edited(&np2_meta(), &["imSampRate=30000"]), &busy());
    let flat = Folder::with_input(&busy());
    assert!(flat.preprocessed(&format!("{FLAT} --probe np2")) == described.preprocessed(""));
    assert!(flat.preprocessed(&format!("{FLAT} --keep 384")) == described.preprocessed("--no-shift"));
}

#[test]
fn shanks_with_different_noise_are_referenced_apart_on_request_or_on_a_quad_base() {
    let values = recording(|c, time| 500.0 * tone(1000.0 * (1 + np2_shank(c)) as f64, time));
    let folder = Folder::with_spikeglx(&np2_meta(), &values);
    assert!(level(&folder.preprocessed("--no-shift"), 0..384) > 300.0);
    assert_eq!(level(&folder.preprocessed("--no-shift --by-shank"), 0..384), 0.0);
    assert_eq!(level(&folder.preprocessed("--no-shift --local 0,2000"), 0..384), 0.0);
    folder.write("in.meta", edited(&np2_meta(), &["imDatPrb_pn=NP2020", "imDatPrb_type=2020"]).as_bytes());
    assert_eq!(level(&folder.preprocessed("--no-shift"), 0..384), 0.0);
}

#[test]
fn a_local_reference_removes_an_artefact_on_part_of_the_shank() {
    let values = recording(|c, time| if c < 120 { 500.0 * tone(1000.0, time) } else { 0.0 });
    let folder = Folder::with_spikeglx(&np1_meta(), &values);
    assert!(level(&folder.preprocessed("--no-shift"), 0..90) > 400.0);
    assert_eq!(level(&folder.preprocessed("--no-shift --local 100,200"), 0..90), 0.0);
}

#[test]
fn a_ring_leaves_out_its_inner_edge_and_may_be_empty() {
    let map = "~snsGeomMap=(NP2013,4,250,70)(0:27:0:1)(0:27:15:1)(0:27:30:1)(0:27:900:1)";
    let meta = edited(&np2_meta(), &["nSavedChans=4", "snsApLfSy=4,0,0", "snsSaveChanSubset=0:3", map]);
    let folder = Folder::with_spikeglx(&meta, &[1, 20, 300, 4000]);
    let printed = folder.run("reference in.bin -o out.bin --local 15,30");
    assert_mentions(&printed.err, &["without neighbours is not referenced: column 1 and 1 more"]);
    assert_eq!(folder.read::<i16>("out.bin"), [-299, 20, 299, 4000]);
}

#[test]
fn different_gains_are_brought_to_one_scale() {
    let gain = |channel: usize| [500, 250, 125][channel % 3];
    let values = recording(|c, time| (gain(c) / 125) as f64 * (100.0 * tone(1000.0, time)).round());
    let folder = Folder::with_spikeglx(&edited(&np1_meta(), &[&np1_gains(gain)]), &values);
    assert_eq!(level(&folder.preprocessed("--no-shift"), used()), 0.0);
    assert_eq!(level(&folder.referenced(""), used()), 0.0);
}

#[test]
fn an_average_over_a_whole_probe_does_not_overflow() {
    let folder = Folder::with_spikeglx(&np2_meta(), &recording(|c, _| 100.0 + (c % 2 * 2) as f64));
    assert_eq!(folder.referenced::<i16>("--operator average")[..4], [-1, 1, -1, 1]);
}

#[test]
fn lf_and_ni_streams_need_a_corner() {
    let lf = Folder::with_spikeglx(&lf_meta(), &busy());
    lf.assert_refuses("preprocess in.bin -o out.bin", &["an LF stream", "`--highpass HZ`"]);
    let printed = lf.run("preprocess in.bin -o out.bin --lowpass 100");
    assert_mentions(&printed.out, &["; low-pass at 100 Hz (order 5), global median"]);
    assert_mentions(&printed.err, &["delays of its channels are unknown"]);

    let ni = Folder::with_spikeglx(NIDQ_META, &[500, -500, 77].repeat(100));
    ni.assert_refuses("preprocess in.bin -o out.bin", &["NI or auxiliary", "`--highpass HZ`"]);
    ni.assert_refuses("reference in.bin -o out.bin", &["no neural channel"]);
    assert_eq!(ni.preprocessed("--highpass 100"), [0, 0, 77].repeat(100));
}

#[test]
fn a_partial_last_row_is_reported_and_left_out() {
    let folder = Folder::with_spikeglx(&np1_meta(), &busy());
    let whole = folder.preprocessed("");
    folder.write("in.bin", &[busy(), vec![7; 100]].concat());
    assert_mentions(&folder.run("preprocess in.bin -o cut.bin").err, &["partial last row, 200 of 770 bytes"]);
    assert!(folder.read::<i16>("cut.bin") == whole);
    assert_mentions(&folder.text("cut.meta"), &[&format!("fileSizeBytes={}\n", 2 * COLUMNS * SAMPLES)]);
}

fn check_same_bytes(runs: [&str; 2]) {
    let folder = Folder::with_spikeglx(&np2_meta(), &busy().repeat(4));
    for steps in ["", "--lowpass 6000 --by-shank", "--highpass 10 --lowpass 200 --local 30,55"] {
        let [one, other] = runs.map(|run| folder.preprocessed(&format!("{steps} {run}")));
        assert!(one == other, "{steps}");
    }
}

#[test]
fn threads_do_not_change_the_output() {
    check_same_bytes(["--device cpu --threads 1", "--device cpu --threads 3"]);
}

#[test]
fn the_gpu_does_not_change_the_output() {
    if has_gpu() {
        check_same_bytes(["--device cpu", "--device cuda"]);
    }
}

#[test]
fn notes_keep_their_bytes_in_any_encoding() {
    // Windows-1252, Shift JIS and UTF-8.
    for note in [&b"surgeon=M\xfcller\n"[..], b"surgeon=\x8eR\x93c\n", "surgeon=Müller\n".as_bytes()] {
        let folder = Folder::with_spikeglx(&np1_meta(), &[9; COLUMNS]);
        folder.write("in.meta", &[note, np1_meta().as_bytes()].concat());
        folder.run("preprocess in.bin -o out.bin");
        assert!(folder.read::<u8>("out.meta").windows(note.len()).any(|found| found == note));
    }
}

#[test]
fn the_plot_shows_what_was_removed() {
    let folder = Folder::with_spikeglx(&np1_meta(), &busy());
    folder.run("preprocess in.bin -o out --plot ./out/plot.png");
    let row = &folder.read_png("out/plot.png")[100];
    let (before, after) = row.split_at(row.len() / 2);
    let ink = |half: &[[u8; 3]]| half.iter().filter(|pixel| pixel[1] < 220).count();
    assert!(ink(before) > 400 && ink(after) < 100, "{} and {}", ink(before), ink(after));
    for rows in [0, 1] {
        let short = Folder::with_spikeglx(&np1_meta(), &busy()[..rows * COLUMNS]);
        assert_eq!(short.preprocessed("--plot plot.png").len(), rows * COLUMNS);
        assert!(!short.read_png("plot.png").is_empty());
    }
}

#[test]
fn bad_requests_are_named() {
    let folder = Folder::with_input(&[0i16; COLUMNS]);
    folder.write("old.png", b"precious");
    folder.assert_refuses("preprocess in.bin -o out.bin --channels 385 --keep 384", &["`--rate HZ`"]);
    folder.assert_refuses("preprocess in.bin -o out.bin --channels 385 --rate -1", &["not a sample rate"]);
    folder.assert_refuses(&format!("preprocess in.bin -o out.bin {FLAT} --groups 0-383"), &["`--keep 384`"]);
    for (options, why) in [
        ("--by-shank", "shank, which is unknown"),
        ("--local 30,55", "position, which is unknown"),
        ("--local 55,30", "not a ring"),
        ("--local 55", "two radii"),
        ("--local 30,55 --by-shank", "cannot be used with"),
        ("--no-reference --by-shank", "cannot be used with"),
        ("--no-reference --no-shift --highpass none", "no step is left"),
        ("--highpass 20000", "20000 Hz"),
        ("--lowpass 200", "from 300 to 200 Hz"),
        ("--order 9", "order 9"),
        ("--plot old.png", "old.png exists"),
        ("--plot in.bin --force", "extension .png"),
        ("--plot absent/plot.png", "no folder absent"),
    ] {
        folder.assert_refuses(&format!("preprocess in.bin -o out.bin {FLAT} --probe np1 {options}"), &[why]);
    }
}
