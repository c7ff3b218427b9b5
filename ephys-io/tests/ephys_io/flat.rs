use ephys_io::{Hints, Recording, ValueType};

use crate::{Folder, assert_refused, channels};

#[test]
fn blocks_are_rows_of_little_endian_values() {
    let folder = Folder::new();
    let path = folder.file("a.bin", (0..12i16).flat_map(i16::to_le_bytes).collect::<Vec<_>>());
    let recording = Recording::open(path, channels(3)).unwrap();
    assert_eq!(recording.description().samples, 4);

    let mut block = [0i16; 6];
    recording.read(1, bytemuck::cast_slice_mut(&mut block)).unwrap();
    assert_eq!(block, [3, 4, 5, 6, 7, 8]);
    for (first, bytes) in [(3, 12), (0, 7), (u64::MAX, 6)] {
        assert_refused(recording.read(first, &mut vec![0; bytes]), "not whole samples");
    }
}

#[test]
fn a_partial_row_is_refused_with_its_likely_cause() {
    let folder = Folder::new();
    let open = |bytes, hints| Recording::open(folder.file("a.bin", vec![0; bytes]), hints);
    assert_refused(open(385 * 2 * 1000, channels(384)), "rows of 385 i16");
    assert_refused(
        open(384 * 2 * 101, Hints { value_type: Some(ValueType::F32), ..channels(384) }),
        "of 384 i16",
    );
    assert_refused(open(384 * 2 * 100 + 1, channels(384)), "probably cut short");
}

#[test]
fn hints_must_make_sense() {
    let folder = Folder::new();
    let path = folder.file("a.bin", [0; 8]);
    assert_refused(Recording::open(&path, Hints::default()), "how many channels");
    assert_refused(Recording::open(&path, channels(0)), "cannot have 0 channels");
    assert_refused(Recording::open(&path, channels(usize::MAX)), "cannot have");
    assert_refused(
        Recording::open(&path, Hints { channels_first: Some(true), ..channels(2) }),
        "time as axis 0",
    );
}

#[test]
fn a_file_that_shrinks_is_an_error() {
    let folder = Folder::new();
    let recording = Recording::open(folder.file("a.bin", [0; 8]), channels(2)).unwrap();
    folder.file("a.bin", [0; 6]);
    assert_refused(recording.read(1, &mut [0; 4]), "changed size");
}

#[test]
fn archives_and_metadata_are_not_taken_for_values() {
    let folder = Folder::new();
    for name in ["a.npz", "a.ap.cbin", "a.ap.META"] {
        assert_refused(Recording::open(folder.file(name, [0; 8]), channels(4)), "not supported");
    }
}
