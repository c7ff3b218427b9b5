use ephys_io::{Band, Column, Hints, Input, Multiplexing, Result, Stream};
use serde_json::{Value, json};

use crate::samples::{oe_settings, oe_stream, oebin};
use crate::{Folder, assert_refused};

const STRUCTURE: &str = "experiment1/recording1/structure.oebin";
const NP1: (&str, &str) = ("ProbeA", "PRB_1_4_0480_1");

fn read(streams: &[Value], probes: &[(&str, &str)]) -> Result<Vec<Stream>> {
    let folder = Folder::new();
    folder.file("settings.xml", oe_settings(probes));
    Ok(Input::find(folder.file(STRUCTURE, oebin(streams)), Hints::default())?.streams)
}

fn probe_a(channels: &[&str]) -> Value {
    oe_stream("ProbeA-AP", 30000.0, channels)
}

fn channels_of(stream: Value) -> Option<Vec<usize>> {
    read(&[stream], &[NP1]).unwrap()[0].each_site(|site| site.channel)
}

#[test]
fn other_columns_may_lie_among_the_neural_ones() {
    let streams = read(&[probe_a(&["CH1", "ADC1", "MAIN2", "A_AUX3", "AI0", "AP_SYNC"])], &[]).unwrap();
    assert_eq!(streams[0].sites().map(|(column, _)| column).collect::<Vec<_>>(), [0, 2]);
    assert_eq!(streams[0].columns_of(Column::Analog), [1, 3, 4]);
    assert_eq!(streams[0].columns_of(Column::Sync), [5]);
}

#[test]
fn delays_and_positions_follow_a_channel_map() {
    let streams = read(&[probe_a(&["CH23", "CH0", "CH_SYNC", "CH2"])], &[NP1]).unwrap();
    assert_eq!(streams[0].each_site(|site| site.delay).unwrap(), [11.0 / 13.0, 0.0, 1.0 / 13.0]);
    assert_eq!(streams[0].each_site(|site| site.position).unwrap(), [[32.0, 220.0], [0.0; 2], [0.0, 20.0]]);
}

#[test]
fn names_count_from_zero_or_from_one() {
    let wired_to = |electrodes: [u32; 2]| {
        let mut stream = probe_a(&["CH10", "CH11"]);
        for (index, electrode) in electrodes.into_iter().enumerate() {
            stream["channels"][index]["channel_metadata"] =
                json!([{ "name": "electrode_index", "value": [electrode] }]);
        }
        channels_of(stream)
    };
    assert_eq!(wired_to([394, 395]), Some(vec![10, 11]));
    assert_eq!(wired_to([393, 394]), Some(vec![9, 10]));
    assert_eq!(wired_to([2, 4]), None);
    assert_eq!(channels_of(probe_a(&["AP1", "AP384"])), Some(vec![0, 383]));
    assert_eq!(channels_of(probe_a(&["left", "right"])), None);
}

#[test]
fn each_stream_gets_its_own_probe() {
    let names = ["CH0", "CH2"];
    let streams = [
        oe_stream("Deep-AP", 3e4, names),
        oe_stream("ProbeA-LFP", 2500.0, names),
        oe_stream("X", 3e4, names),
    ];
    let [deep, slow, unlisted] = &read(&streams, &[NP1, ("Deep", "NP2000")]).unwrap()[..] else { panic!() };
    assert_eq!(deep.each_site(|site| site.delay).unwrap(), [0.0, 1.0 / 16.0]);
    assert_eq!((slow.band, slow.probe.as_deref()), (Some(Band::Lf), Some(NP1.1)));
    assert_eq!((&unlisted.probe, unlisted.each_site(|site| site.delay)), (&None, None));
}

#[test]
fn each_experiment_has_its_own_settings() {
    let folder = Folder::new();
    let path = folder.file("experiment2/recording1/structure.oebin", oebin(&[probe_a(&["CH0", "CH2"])]));
    let stream = |probe| Input::find(&path, Hints { probe, ..Hints::default() }).unwrap().streams.remove(0);
    assert_eq!(stream(None).each_site(|site| site.delay), None);
    assert_eq!(stream(Some(Multiplexing::Np1)).each_site(|site| site.delay).unwrap(), [0.0, 1.0 / 13.0]);
    folder.file("settings.xml", oe_settings(&[NP1]));
    assert!(stream(None).warnings[0].contains("no settings_2.xml"));
    folder.file("settings_2.xml", format!("\u{feff}{}", oe_settings(&[("ProbeA", "NP2000")])));
    assert_eq!((stream(None).probe.unwrap().as_str(), stream(None).warnings.len()), ("NP2000", 0));
    folder.file("settings_2.xml", "<SETTINGS>");
    assert_refused(Input::find(&path, Hints::default()), "settings_2.xml");
}

#[test]
fn a_description_is_unicode_or_is_refused() {
    let (folder, text) = (Folder::new(), oebin(&[probe_a(&["CH0", "Kanal ü"])]));
    let read = |bytes: Vec<u8>| Input::find(folder.file(STRUCTURE, bytes), Hints::default());
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect();
    assert_eq!(read(utf16).unwrap().streams[0].columns.len(), 2);
    let line = 1 + text.lines().position(|line| line.contains('ü')).unwrap();
    let latin1 = text.chars().map(|letter| letter as u8).collect();
    assert_refused(read(latin1), &format!("line {line} is not UTF-8"));
}

#[test]
fn counts_may_be_written_as_floats() {
    let mut stream = probe_a(&["CH0", "CH1"]);
    (stream["num_channels"], stream["source_processor_id"]) = (json!(2.0), json!(100.0));
    assert_eq!(read(&[stream], &[NP1]).unwrap()[0].probe.as_deref(), Some(NP1.1));
}

#[test]
fn faults_are_named() {
    for (key, value, why) in [
        ("num_channels", json!(4_000_000_000u64), "1 to 32768 channels"),
        ("num_channels", json!(3), "2 channels are listed"),
        ("sample_rate", json!(0), "no sample rate"),
        ("sample_rate", json!("fast"), "expected f64 at line"),
        ("folder_name", json!("../elsewhere/"), "not the name of one folder"),
        ("folder_name", json!("/elsewhere"), "not the name of one folder"),
    ] {
        let mut stream = probe_a(&["CH1", "CH2"]);
        stream[key] = value;
        assert_refused(read(&[stream], &[]), why);
    }
    assert_refused(read(&[], &[]), "0 continuous streams");
    assert_refused(read(&vec![probe_a(&["CH1"]); 1025], &[]), "not 1 to 1024");
    assert_refused(read(&[probe_a(&["CH1"]), probe_a(&["CH1"])], &[]), "twice");
}
