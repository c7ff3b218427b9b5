use std::fs;

use ephys_io::{Existing, Hints, Layout, Recording, ValueType, Writer};

use crate::{Folder, assert_refused, channels};

fn npy(version: u8, dtype: &str, order: &str, shape: &str, data: &[u8]) -> Vec<u8> {
    let fortran = if order == "F" { "True" } else { "False" };
    let text = format!("{{'descr': {dtype}, 'fortran_order': {fortran}, 'shape': {shape}, }}\n");
    let length = &(text.len() as u32).to_le_bytes()[..if version == 1 { 2 } else { 4 }];
    [b"\x93NUMPY", &[version, 0][..], length, text.as_bytes(), data].concat()
}

fn plain(shape: &str, data_bytes: usize) -> Vec<u8> {
    npy(1, "'<i2'", "C", shape, &vec![0; data_bytes])
}

#[test]
fn every_order_and_axis_gives_the_right_block() {
    let folder = Folder::new();
    let data: Vec<_> = (0..12i16).flat_map(i16::to_be_bytes).collect();
    for (version, order, shape, channels_first, layout, expected) in [
        (1, "C", "(4, 3)", false, Layout::SampleMajor, [3, 4, 5, 6, 7, 8]),
        (2, "F", "(3, 4)", true, Layout::SampleMajor, [3, 4, 5, 6, 7, 8]),
        (3, "C", "(3, 4)", true, Layout::ChannelMajor, [1, 2, 5, 6, 9, 10]),
        (1, "F", "(4, 3)", false, Layout::ChannelMajor, [1, 2, 5, 6, 9, 10]),
    ] {
        let path = folder.file("a.npy", npy(version, "'>i2'", order, shape, &data));
        let recording =
            Recording::open(path, Hints { channels_first: Some(channels_first), ..Hints::default() })
                .unwrap();
        let description = recording.description();
        assert_eq!((description.channels, description.samples, description.layout), (3, 4, layout));
        let mut block = [0i16; 6];
        recording.read(1, bytemuck::cast_slice_mut(&mut block)).unwrap();
        assert_eq!(block, expected, "{order} {shape}");
    }
}

#[test]
fn blocks_copied_in_any_order_give_the_same_file() {
    let folder = Folder::new();
    for (dtype, size) in [("'<i2'", 2), ("'>i2'", 2), ("'<f4'", 4), ("'>f4'", 4), ("'<f8'", 8), ("'>f8'", 8)]
    {
        for order in ["C", "F"] {
            let bytes = npy(1, dtype, order, "(5, 3)", &(0..15 * size).collect::<Vec<u8>>());
            let input = Recording::open(folder.file("a.npy", &bytes), Hints::default()).unwrap();
            let output = Writer::like(&input, folder.path("b.npy"), Existing::Replace).unwrap();
            for (first, samples) in [(3, 2), (0, 3)] {
                let mut block = vec![0; samples * 3 * usize::from(size)];
                input.read(first, &mut block).unwrap();
                output.write(first, &block).unwrap();
            }
            output.finish().unwrap();
            assert_eq!(fs::read(folder.path("b.npy")).unwrap(), bytes, "{dtype} {order}");
        }
    }
}

#[test]
fn it_is_recognised_by_its_name_or_its_signature() {
    let folder = Folder::new();
    let renamed = Recording::open(folder.file("a.bin", plain("(4, 3)", 24)), Hints::default()).unwrap();
    assert_eq!(renamed.description().channels, 3);
    assert_refused(Recording::open(folder.file("a.NPY", [0; 24]), channels(3)), "lacks NumPy's signature");
}

#[test]
fn faults_are_named() {
    let folder = Folder::new();
    for (bytes, words) in [
        (plain("(4, 3)", 23), "is truncated"),
        (plain("(4, 3)", 29), "5 bytes after the end"),
        (plain("(4, 3)", 24)[..30].to_vec(), "header is truncated"),
        (plain("(12,)", 24), "two axes"),
        (plain("(2, 2, 3)", 24), "two axes"),
        (plain("(1000000000000000, 384)", 24), "do not fit"),
        (plain("(9223372036854775808, 1)", 0), "do not fit"),
        (plain("(4294967296, 4294967296)", 0), "a.npy is"),
        (plain("(-1, 3)", 24), "negative"),
        (npy(1, "'<u2'", "C", "(4, 3)", &[0; 24]), "type '<u2'"),
        (npy(1, "[('t', '<i2')]", "C", "(4, 3)", &[0; 24]), "convert them"),
        (npy(4, "'<i2'", "C", "(4, 3)", &[0; 24]), "version"),
        (Vec::new(), "lacks NumPy's signature"),
    ] {
        assert_refused(Recording::open(folder.file("a.npy", bytes), Hints::default()), words);
    }
}

#[test]
fn hints_must_agree_with_the_header() {
    let folder = Folder::new();
    let path = folder.file("a.npy", plain("(4, 3)", 24));
    let typed = |value_type| Hints { value_type: Some(value_type), ..channels(3) };
    Recording::open(&path, typed(ValueType::I16)).unwrap();
    assert_refused(Recording::open(&path, typed(ValueType::F32)), "has i16 values, not f32");
    assert_refused(Recording::open(&path, channels(4)), "has 3 channels on axis 1 of [4, 3], not 4");
}

#[test]
fn the_output_cannot_pass_for_flat_binary() {
    let folder = Folder::new();
    let input = Recording::open(folder.file("a.npy", plain("(4, 3)", 24)), Hints::default()).unwrap();
    assert_refused(Writer::like(&input, folder.path("b.bin"), Existing::Refuse), "change its extension");
}
