//! `devices`, `kernels` and `--device`.

use std::fs;
use std::process::Command;

use gpu_dsp::gpu_kernels::{CpuTrial, DiskCache, Tuner, TuningKey};
use walkdir::WalkDir;

use crate::harness::{Folder, assert_mentions, has_gpu, succeed};

const JOB: &str = "reference in.bin -o out.bin --channels 3";

fn without_gpus(folder: &Folder, line: &str) -> Command {
    let mut command = folder.command(line);
    command.env("CUDA_VISIBLE_DEVICES", "-1");
    command
}

#[test]
fn devices_gives_the_simd_level_and_why_no_gpu_is_usable() {
    let listing = succeed(&mut without_gpus(&Folder::new(), "devices")).out;
    assert_mentions(&listing, &[gpu_dsp::Cpu::default().name(), "no usable GPU: ", "driver"]);
}

#[test]
fn cuda_never_falls_back_to_the_cpu() {
    let folder = Folder::with_input(&[1i16, 2, 4]);
    let mut command = without_gpus(&folder, &format!("{JOB} --device cuda"));
    folder.assert_fails(&mut command, &["cannot use cuda:0", "driver", "--device cpu"]);
    folder.assert_refuses(&format!("{JOB} --device cuda:99"), &["cannot use cuda:99"]);
}

#[test]
fn auto_says_that_it_took_the_cpu() {
    let closing_line = succeed(&mut without_gpus(&Folder::with_input(&[1i16, 2, 4]), JOB)).out;
    assert!(closing_line.starts_with("cpu ("), "{closing_line}");
}

#[test]
fn a_file_of_many_blocks_is_the_same_from_the_gpu() {
    if has_gpu() {
        let values: Vec<_> = (0..385 * 50_001u32).map(|index| (index.wrapping_pow(3) >> 9) as i16).collect();
        let folder = Folder::with_input(&values);
        let on =
            |device| folder.referenced::<i16>(&format!("--channels 385 --keep 191,384 --device {device}"));
        assert!(on("cuda:0") == on("cpu"));
    }
}

#[test]
fn kernels_lists_the_registry_and_the_tuners_undamaged_choices() {
    let folder = Folder::new();
    let listing = || succeed(&mut without_gpus(&folder, "kernels")).out;
    let kernels = gpu_dsp::kernels::registry().unwrap().list();
    let names: Vec<_> = kernels.iter().map(|kernel| kernel.info().name.as_str()).collect();
    assert!(!names.is_empty());
    assert_mentions(&listing(), &names);
    assert_mentions(&listing(), &["none yet"]);

    let [operation, shape, device, content] = ["saxpy", "small", "abacus", "1"].map(String::from);
    let tuner = Tuner::new(DiskCache::at(folder.cache.path()));
    let winner = tuner.choose(&TuningKey { operation, shape, device, content }, &["this", "that"], || {
        Ok(CpuTrial::new(1, |_: &&str, _: &mut [u8]| ()))
    });
    assert_mentions(&listing(), &[&format!("saxpy; small; on abacus: {winner}")]);

    for entry in WalkDir::new(&folder.cache).into_iter().flatten().filter(|it| it.file_type().is_file()) {
        fs::write(entry.path(), [0xff; 300]).unwrap();
    }
    assert_mentions(&listing(), &["none yet"]);
}
