use std::fs::{self, File};
use std::time::UNIX_EPOCH;

use ephys_io::{Existing, PendingFile, Recording, Writer};

use crate::{Folder, assert_refused, channels};

fn input(folder: &Folder) -> Recording {
    Recording::open(folder.file("in.bin", [1; 8]), channels(2)).unwrap()
}

#[test]
fn the_old_file_stays_until_the_new_one_is_finished() {
    let folder = Folder::new();
    let path = folder.file(&"long".repeat(60), "old");
    assert_refused(PendingFile::create(&path, Existing::Refuse), "exists already");
    for finish in [false, true] {
        let file = PendingFile::create(&path, Existing::Replace).unwrap();
        file.write_at(0, b"new").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"old");
        if finish {
            file.finish().unwrap()
        } else {
            drop(file)
        }
        assert_eq!(folder.count(), 1);
    }
    assert_eq!(fs::read(&path).unwrap(), b"new");
}

#[test]
fn a_file_that_appears_meanwhile_is_not_overwritten() {
    let folder = Folder::new();
    let file = PendingFile::create(folder.path("out"), Existing::Refuse).unwrap();
    let path = folder.file("out", "theirs");
    assert_refused(file.finish(), "exists already");
    assert_eq!((fs::read(path).unwrap(), folder.count()), (b"theirs".into(), 1));
}

#[test]
fn impossible_outputs_are_refused_at_the_start() {
    let folder = Folder::new();
    let input = input(&folder);
    fs::hard_link(input.path(), folder.path("hard.bin")).unwrap();
    for (name, words) in [
        ("in.bin", "same file as the input"),
        ("./in.bin", "same file as the input"),
        ("hard.bin", "same file as the input"),
        ("missing/out.bin", "there is no folder"),
        (".", "is a folder"),
        ("new/", "the name of a folder"),
        ("out.NPY", "change its extension"),
    ] {
        assert_refused(Writer::like(&input, folder.path(name), Existing::Replace), words);
    }
    assert_eq!(folder.count(), 2);
}

#[test]
fn an_input_that_grew_gives_no_output() {
    let folder = Folder::new();
    let input = input(&folder);
    let output = Writer::like(&input, folder.path("out.bin"), Existing::Refuse).unwrap();
    folder.file("in.bin", [1; 12]);
    assert_refused(output.finish(), "changed size");
    assert_eq!(folder.count(), 1);
}

#[test]
fn an_input_that_was_filled_in_meanwhile_gives_no_output() {
    let folder = Folder::new();
    let file = File::create(folder.path("in.bin")).unwrap();
    // A file system's clock may not tick during this test.
    file.set_len(8).and_then(|()| file.set_modified(UNIX_EPOCH)).unwrap();
    let input = Recording::open(folder.path("in.bin"), channels(2)).unwrap();
    let output = Writer::like(&input, folder.path("out.bin"), Existing::Refuse).unwrap();
    folder.file("in.bin", [1; 8]);
    assert_refused(output.finish(), "was modified");
    assert_eq!(folder.count(), 1);
}

#[cfg(unix)]
#[test]
fn symbolic_links_are_followed_but_never_to_the_input() {
    let folder = Folder::new();
    let input = input(&folder);
    let through_link = |name: &str| {
        let link = folder.path(&format!("link-to-{name}"));
        std::os::unix::fs::symlink(name, &link).unwrap();
        Writer::like(&input, link, Existing::Replace)
    };
    assert_refused(through_link("in.bin"), "same file as the input");
    assert_refused(through_link("missing.bin"), "a link to nothing");

    let target = folder.file("old.bin", "old");
    let output = through_link("old.bin").unwrap();
    output.write(0, &[7; 8]).unwrap();
    output.finish().unwrap();
    assert_eq!(fs::read(target).unwrap(), [7; 8]);
}

#[test]
fn the_output_has_the_permissions_of_any_new_file() {
    let folder = Folder::new();
    PendingFile::create(folder.path("out"), Existing::Refuse).unwrap().finish().unwrap();
    let permissions = |path| fs::metadata(path).unwrap().permissions();
    assert_eq!(permissions(folder.path("out")), permissions(folder.file("plain", "")));
}
