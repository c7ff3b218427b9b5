//! `.npy` files come back in the form that they had.

use npyz::{DType, Order, WriteOptions, WriterBuilder};

use crate::harness::{Folder, assert_mentions};

/// Four samples of three channels, whose medians are 2, 20, -5 and 7.
const BY_SAMPLE: [[i16; 12]; 2] =
    [[1, 2, 4, 30, 10, 20, -5, 300, -6, 7, 7, 7], [-1, 0, 2, 10, -10, 0, 0, 305, -1, 0, 0, 0]];
const BY_CHANNEL: [[i16; 12]; 2] =
    [[1, 30, -5, 7, 2, 10, 300, 7, 4, 20, -6, 7], [-1, 10, 0, 0, 0, -10, 305, 0, 2, 0, -1, 0]];

fn npy<T: npyz::Serialize>(dtype: &str, order: Order, shape: &[u64], values: &[T]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let options = WriteOptions::<T>::new().dtype(DType::Plain(dtype.parse().unwrap()));
    let mut writer = options.order(order).shape(shape).writer(&mut bytes).begin_nd().unwrap();
    values.iter().for_each(|value| writer.push(value).unwrap());
    writer.finish().unwrap();
    bytes
}

fn check_every_form<T: npyz::Serialize + From<i16>>(type_code: &str) {
    let folder = Folder::new();
    for byte_order in ['<', '>'] {
        for (order, shape, options, values) in [
            (Order::C, [4, 3], "", BY_SAMPLE),
            (Order::Fortran, [4, 3], "", BY_CHANNEL),
            (Order::C, [3, 4], "--channel-axis 0", BY_CHANNEL),
            (Order::Fortran, [3, 4], "--channel-axis 0", BY_SAMPLE),
        ] {
            let dtype = format!("{byte_order}{type_code}");
            let [input, expected] = values.map(|values| npy(&dtype, order, &shape, &values.map(T::from)));
            folder.write("in.npy", &input);
            assert_eq!(folder.run(&format!("reference in.npy -o out.npy --force {options}")).err, "");
            assert_eq!(folder.read::<u8>("out.npy"), expected, "{dtype}, {order:?}, {shape:?}");
        }
    }
}

#[test]
fn every_type_order_and_axis_is_referenced_over_channels() {
    check_every_form::<i16>("i2");
    check_every_form::<f32>("f4");
    check_every_form::<f64>("f8");
}

#[test]
fn more_channels_than_samples_draws_a_warning() {
    let folder = Folder::new();
    folder.write("in.npy", &npy("<i2", Order::C, &[3, 4], &BY_CHANNEL[0]));
    assert_mentions(&folder.run("reference in.npy -o out.npy").err, &["warning", "channel axis to 0"]);
    assert_eq!(folder.run("reference in.npy -o sure.npy --channels 4").err, "");
}

#[test]
fn an_array_that_looks_swapped_needs_its_axis_named() {
    let folder = Folder::new();
    folder.write("in.npy", &npy("<i2", Order::C, &[4, 3000], &[0i16; 12_000]));
    folder.assert_refuses("reference in.npy -o out.npy", &["3000 channels of only 4 samples", "axis to 0"]);
    for axis in [0, 1] {
        assert_eq!(folder.run(&format!("reference in.npy -o out{axis}.npy --channel-axis {axis}")).err, "");
    }
}

#[test]
fn likely_sync_words_are_protected() {
    let folder = Folder::new();
    folder.write("in.npy", &npy("<i2", Order::C, &[400, 385], &vec![64i16; 400 * 385]));
    folder.assert_refuses("reference in.npy -o out.npy", &["sync words (384)"]);
    folder.run("reference in.npy -o out.npy --keep 384");
    assert!(folder.read::<i16>("out.npy").ends_with(&[0, 0, 64]));
}

#[test]
fn what_is_not_a_recording_is_refused() {
    let (folder, good) = (Folder::new(), npy("<i2", Order::C, &[4, 3], &BY_SAMPLE[0]));
    for (bytes, options, why) in [
        (npy("<u2", Order::C, &[2, 2], &[0u16; 4]), "", "convert them"),
        (npy("<i2", Order::C, &[4], &[0i16; 4]), "", "two axes"),
        (good[..good.len() - 2].to_vec(), "", "truncated"),
        (good.clone(), "--channels 4", "has 3 channels"),
        (good.clone(), "--dtype f32", "has i16 values"),
    ] {
        folder.write("in.npy", &bytes);
        folder.assert_refuses(&format!("reference in.npy -o out.npy {options}"), &[why]);
    }
}
