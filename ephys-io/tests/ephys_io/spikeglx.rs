use std::fs::{self, File};

use ephys_io::{Band, Column, Destination, Existing, Hints, Input, Multiplexing, Processed, Result, Stream};

use crate::samples::{NIDQ_META, edited, lf_meta, np1_gains, np1_meta, np2_meta};
use crate::{Folder, assert_refused, channels};

pub fn read(folder: &Folder, meta: impl AsRef<[u8]>) -> Result<Stream> {
    Ok(Input::find(folder.file("run.meta", meta), Hints::default())?.streams.remove(0))
}

fn np1_with(changes: &[&str]) -> Result<Stream> {
    read(&Folder::new(), edited(&np1_meta(), changes))
}

fn delays(stream: &Stream) -> Option<Vec<f64>> {
    stream.each_site(|site| site.delay)
}

/// The `.meta` for an output of this name.
fn rewritten(folder: &Folder, meta: &str, output: &str) -> String {
    String::from_utf8(rewritten_bytes(folder, meta.as_bytes(), output)).unwrap()
}

pub fn rewritten_bytes(folder: &Folder, meta: &[u8], output: &str) -> Vec<u8> {
    let stream = read(folder, meta).unwrap();
    let done = Processed { stream: &stream, steps: "a step", shifted: true };
    let files = Destination::File(folder.path(output)).side_files(&[done]).unwrap();
    files[0].write::<ephys_io::Error>(Existing::Replace, |_| Ok(())).unwrap().finish().unwrap();
    fs::read(&files[0].path).unwrap()
}

#[test]
fn np1_has_thirteen_turns_and_a_reference_site() {
    let stream = np1_with(&[]).unwrap();
    assert_eq!((stream.band, stream.sample_rate), (Some(Band::Ap), Some(30000.1)));
    assert_eq!(delays(&stream).unwrap()[21..26], [10.0 / 13.0, 11.0 / 13.0, 11.0 / 13.0, 0.0, 0.0]);
    assert_eq!(stream.each_site(|site| site.used).unwrap()[190..193], [true, false, true]);
    assert_eq!(stream.each_site(|site| site.position).unwrap()[1..3], [[48.0, 0.0], [0.0, 20.0]]);
}

#[test]
fn a_meta_reads_the_same_however_it_was_saved() {
    let (folder, clean) = (Folder::new(), np1_meta());
    let expected = read(&folder, &clean).unwrap();
    let utf16 = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.replace('\n', " \n\n"),
        format!("\u{feff}{}", clean.trim_end()),
        clean.replace('~', ""),
        clean.replace('=', " = "),
        edited(&clean, &["userNotes=depth=3 mm, angle==7"]),
        edited(&clean, &["fileSHA1", "fileName", "firstSample", "imMaxInt", "typeThis"]),
    ];
    let latin1 = [b"surgeon=M\xfcller\n", clean.as_bytes()].concat();
    for (index, bytes) in texts.map(String::into_bytes).into_iter().chain([utf16, latin1]).enumerate() {
        assert!(read(&folder, bytes).unwrap() == expected, "form {index}");
    }
}

#[test]
fn a_subset_keeps_each_channels_own_delay_and_gain() {
    let gains = np1_gains(|channel| if channel == 30 { 250 } else { 500 });
    let subset = ["nSavedChans=4", "snsApLfSy=3,0,1", "snsSaveChanSubset=5:6,30,768", "~snsShankMap", &gains];
    let stream = np1_with(&subset).unwrap();
    assert_eq!(delays(&stream).unwrap(), [2.0 / 13.0, 3.0 / 13.0, 3.0 / 13.0]);
    assert_eq!(stream.each_site(|site| site.microvolts).unwrap(), [2.34375, 2.34375, 4.6875]);
}

#[test]
fn the_last_column_need_not_be_sync() {
    let stream = np1_with(&["nSavedChans=384", "snsApLfSy=384,0,0", "snsSaveChanSubset=0:383"]).unwrap();
    assert_eq!((stream.sites().count(), stream.columns_of(Column::Sync)), (384, vec![]));
}

#[test]
fn the_kind_comes_from_the_keys_and_not_from_the_name() {
    let folder = Folder::new();
    let kind =
        |name, meta: &str| Input::find(folder.file(name, meta), Hints::default()).unwrap().streams[0].band;
    assert_eq!(kind("mouse.lf.day1.2_g0_t0.imec0.ap.meta", &np1_meta()), Some(Band::Ap));
    assert_eq!(kind("mouse.ap.meta", &lf_meta()), Some(Band::Lf));
    assert_eq!(read(&folder, NIDQ_META).unwrap().columns, [Column::Analog, Column::Analog, Column::Digital]);
    let onebox = read(&folder, "nSavedChans=3\nobSampRate=30303\nsnsXaDwSy=1,1,1\n").unwrap();
    assert_eq!(onebox.columns, [Column::Analog, Column::Digital, Column::Sync]);
}

#[test]
fn an_unknown_probe_has_only_what_its_tables_say() {
    let probe = ["imDatPrb_pn=NP9999", "imDatPrb_type=9999", "nSavedChans=3", "snsApLfSy=3,0,0"];
    let probe =
        [&probe[..], &["snsSaveChanSubset=0:2", "~snsShankMap=(1,2,2)(0:0:0:1)(0:1:0:1)(0:0:1:1)"]].concat();
    let stream = np1_with(&probe).unwrap();
    assert_eq!((delays(&stream), stream.each_site(|site| site.position)), (None, None));
    let listed = np1_with(&[&probe[..], &["~muxTbl=(1,3)(2)(0)(1)"]].concat()).unwrap();
    assert_eq!(delays(&listed).unwrap(), [0.25, 0.5, 0.0]);
}

#[test]
fn catgt_shifts_unless_told_not_to() {
    let shifted_by = |commands: &[&str]| np1_with(commands).unwrap().shifted_by;
    assert_eq!(shifted_by(&["catGTCmdline0=<CatGT -dir=/a -no_tshift>"]), None);
    assert_eq!(shifted_by(&["catGTCmdline=<CatGT -dir=/try-no_tshift -ap>"]).unwrap(), "CatGT");
    assert_eq!(
        shifted_by(&["catGTCmdline0=<CatGT -ap>", "catGTCmdline1=<CatGT -no_tshift>"]).unwrap(),
        "CatGT"
    );
}

#[test]
fn the_length_is_that_of_the_whole_rows() {
    let (folder, meta) = (Folder::new(), edited(&np1_meta(), &["fileSizeBytes=7700"]));
    assert_eq!(read(&folder, &meta).unwrap().samples, Some(10));
    folder.file("run.bin", [0; 770 * 3 + 5]);
    let stream = read(&folder, &meta).unwrap();
    assert_eq!(stream.open().unwrap().description().samples, 3);
    assert!(stream.warnings[0].contains("not the 7700") && stream.warnings[1].contains("5 of 770 bytes"));
    folder.file("run.bin", [0; 770 * 4]);
    assert_refused(stream.open(), "changed size");
}

#[test]
fn faults_are_named() {
    for (change, why) in [
        ("nSavedChans", "no `nSavedChans`"),
        ("nSavedChans=4000000000", "1 to 32768 channels"),
        ("nSavedChans=0", "1 to 32768 channels"),
        ("nSavedChans=384", "as `nSavedChans` is 384"),
        ("snsApLfSy=192,192,1", "not both"),
        ("snsApLfSy", "no `snsApLfSy`"),
        ("imSampRate=30000,1", "cannot be `30000,1`"),
        ("imSampRate=NaN", "no sample rate"),
        ("snsSaveChanSubset=0:18446744073709551615", "does not list 384 channels"),
        ("snsSaveChanSubset=0:99", "does not list 384 channels"),
        ("~snsShankMap=(1,2,480)(0:0:0:1)(0:1", "cut short"),
        ("~snsShankMap=(1,2,480)(0:0:0:1)", "1 entries for 384 channels"),
        ("~muxTbl=(32,4000000000)(0 1)", "header says 4000000000"),
        ("~muxTbl=(2,1)(0 1)", "lacks channel 2"),
        ("imMaxInt=0", "inf microvolts"),
        ("imroTbl=(0,384)", "is both"),
    ] {
        assert_refused(np1_with(&[change]), why);
    }
    let huge = Folder::new();
    File::create(huge.path("run.meta")).unwrap().set_len(17 << 20).unwrap();
    assert_refused(Input::find(huge.path("run.meta"), Hints::default()), "16 MiB");
}

#[test]
fn hints_must_agree_with_the_description() {
    let folder = Folder::new();
    let path = folder.file("run.meta", np2_meta());
    let (rate, probe) = (Some(30000.0), Some(Multiplexing::Np2));
    let agreeing = Input::find(&path, Hints { sample_rate: rate, probe, ..channels(385) }).unwrap();
    assert_eq!(agreeing.streams[0].sample_rate, Some(30000.1));
    assert_refused(Input::find(&path, channels(384)), "385 channels, not 384");
    assert_refused(Input::find(&path, Hints { sample_rate: Some(2500.0), ..channels(385) }), "not 2500");
    assert_refused(
        Input::find(&path, Hints { probe: Some(Multiplexing::Np1), ..channels(385) }),
        "another probe",
    );
}

#[test]
fn a_new_meta_tells_the_truth_and_keeps_the_rest() {
    let folder = Folder::new();
    folder.file("run.bin", [0; 770 * 3 + 5]);
    let old = edited(&np1_meta(), &["fileSizeBytes=1", "myKey=a=b", "~myTable=(1)(2)"]);
    let new = rewritten(&folder, &old.replace("~sns", "sns"), "out.bin");
    let seconds = format!("fileTimeSecs={}", 3.0 / 30000.1);
    let changes = ["fileSizeBytes=2310", "fileSHA1=0", &seconds, "gpuDspSteps0=a step", "gpuDspShifted=true"];
    let expected = edited(&old, &changes);
    let mut expected: Vec<_> = expected.lines().collect();
    expected.sort_unstable();
    assert_eq!(new.lines().collect::<Vec<_>>(), expected);

    let twice = read(&folder, rewritten(&folder, &new, "out.bin")).unwrap();
    assert_eq!((twice.history.len(), twice.shifted_by.unwrap().as_str()), (2, "gpu-dsp"));
}

#[test]
#[cfg(unix)]
fn a_path_cannot_add_keys() {
    let folder = Folder::new();
    let new = rewritten(&folder, &np1_meta(), "a\nnSavedChans=7\r.imec0.ap.bin");
    assert!(new.contains(r"a\u{a}nSavedChans\u{3d}7\u{d}.imec0.ap.bin"));
    assert_eq!(read(&folder, new).unwrap().columns.len(), 385);
}
