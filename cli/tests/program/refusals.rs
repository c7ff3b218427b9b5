//! Each refusal says why, and leaves every file as it was.

use std::fs;

use crate::harness::{Folder, assert_mentions};
use crate::samples::{edited, np1_meta};
use crate::signal::COLUMNS;

#[test]
fn an_existing_output_needs_force() {
    let folder = Folder::with_input(&[1i16, 2, 4]);
    folder.write("out.bin", b"precious");
    folder.assert_refuses("reference in.bin -o out.bin --channels 3", &["out.bin exists", "--force"]);
    assert_eq!(folder.referenced::<i16>("--channels 3"), [-1, 0, 2]);
}

#[test]
fn the_input_is_never_the_output() {
    let folder = Folder::with_input(&[1i16, 2, 4]);
    fs::hard_link(folder.path("in.bin"), folder.path("hard.bin")).unwrap();
    let mut aliases = vec!["in.bin", "./in.bin", "hard.bin"];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("in.bin", folder.path("soft.bin")).unwrap();
        std::os::unix::fs::symlink(".", folder.path("here")).unwrap();
        aliases.extend(["soft.bin", "here/in.bin"]);
    }
    for alias in aliases {
        for (input, output) in [("in.bin", alias), (alias, "in.bin")] {
            let line = format!("reference {input} -o {output} --channels 3 --force");
            folder.assert_refuses(&line, &["same file as the input"]);
        }
    }
}

#[test]
fn a_ragged_size_comes_with_its_likely_cause() {
    let line = "reference in.bin -o out.bin --channels 384";
    let sync_forgotten = Folder::with_input(&[0i16; 385 * 101]);
    sync_forgotten.assert_refuses(line, &["not a whole number of rows", "rows of 385 i16", "--channels"]);
    let wrong_type = Folder::with_input(&[0i16; 384 * 101]);
    wrong_type.assert_refuses(&format!("{line} --dtype f32"), &["rows of 384 i16"]);
    let truncated = Folder::with_input(&[0u8; 768 * 10 - 1]);
    truncated.assert_refuses(line, &["767 bytes are left over", "cut short"]);
}

#[test]
fn widths_that_end_in_sync_words_need_keep() {
    for (channels, sync) in [(385, "384"), (388, "384-387"), (1540, "1536-1539")] {
        let folder = Folder::with_input(&vec![7i16; channels]);
        let line = format!("reference in.bin -o out.bin --channels {channels}");
        folder.assert_refuses(&line, &["sync words", &format!("`--keep {sync}`"), "`--keep none`"]);
        folder.assert_refuses(&format!("{line} --groups 0-9/10-{}", channels - 1), &["sync words"]);

        for (options, last) in [(&*format!("--keep {sync}"), 7), ("--groups 0-383", 7), ("--keep none", 0)] {
            assert_eq!(folder.run(&format!("{line} --force {options}")).err, "", "{options}");
            assert_eq!(folder.read::<i16>("out.bin").last(), Some(&last), "{options}");
        }
        let warning = folder.run(&format!("{line} --force --keep 191")).err;
        assert_mentions(&warning, &["warning", &format!("keep {sync} too")]);
    }
}

#[test]
fn bad_paths_are_named() {
    let folder = Folder::with_input(&[0i16; 4]);
    fs::create_dir(folder.path("folder")).unwrap();
    for (paths, why) in [
        ("absent.bin -o out.bin", "cannot read absent.bin"),
        ("folder -o out.bin", "folder is a folder"),
        ("in.bin -o folder --force", "folder is a folder"),
        ("in.bin -o absent/out.bin", "there is no folder absent"),
        ("in.bin -o out.npy", "change its extension"),
    ] {
        folder.assert_refuses(&format!("reference {paths} --channels 4"), &[why]);
    }
}

#[test]
fn huge_and_tiny_numbers_are_repeated_with_an_exponent() {
    let folder = Folder::with_spikeglx(&np1_meta(), &[9; COLUMNS]);
    for (options, why) in [
        ("--highpass 1e-300", "high-pass at 1e-300 Hz"),
        ("--highpass none --lowpass 1e300", "low-pass at 1e300 Hz"),
        ("--lowpass 1e300", "from 300 to 1e300 Hz"),
        ("--rate 1e300", "1e300 Hz is not a sample rate"),
        ("--local 1e300,1e-300", "1e300 to 1e-300 um"),
    ] {
        folder.assert_refuses(&format!("preprocess in.bin -o out.bin {options}"), &[why]);
    }
    folder.write("in.meta", edited(&np1_meta(), &["imAiRangeMax=1e300"]).as_bytes());
    assert_mentions(&folder.run("info in.bin").out, &["3.906e300 uV"]);
    folder.write("in.meta", edited(&np1_meta(), &["imAiRangeMax=-1e300"]).as_bytes());
    folder.assert_refuses("info in.bin", &["e300 microvolts"]);
}

#[test]
fn bad_options_are_named() {
    let folder = Folder::with_input(&[0i16; 4]);
    folder.assert_refuses("reference in.bin -o out.bin", &["--channels N"]);
    folder.assert_refuses("reference in.bin -o out.bin --channels 0", &["cannot have 0 channels"]);
    for (options, why) in [
        ("--keep 4", "keep those channels: there is no channel 4"),
        ("--keep 0-3", "no neural channel that is used and not kept"),
        ("--keep 3-1", "runs backwards"),
        ("--keep -1", "`-1` is not a channel"),
        ("--groups 0-2/2-3", "groups: channel 2 is listed twice"),
        ("--groups 0-1/2-4", "groups: there is no channel 4"),
        ("--groups 0-2/3 --keep 3", "group 2 has no channel"),
        ("--groups 0-1//2-3", "lists nothing"),
        ("--operator average --median lower", "`--median` has no meaning"),
        ("--operator average --kernel rank", "name none for the average"),
        ("--kernel quick", "no kernel `quick`"),
        ("--device cuda:one", "no device `cuda:one`"),
        ("--dtype u16", "no value type `u16`"),
        ("--threads 0", "--threads"),
    ] {
        folder.assert_refuses(&format!("reference in.bin -o out.bin --channels 4 {options}"), &[why]);
    }
}
