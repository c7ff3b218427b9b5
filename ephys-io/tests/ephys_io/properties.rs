//! Seeded random input for the parsers of `.meta` files and channel lists.

use std::collections::BTreeSet;
use std::iter;

use ephys_io::{ChannelList, Stream};
use proptest::collection::{btree_set, vec};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::Folder;
use crate::samples::{NIDQ_META, edited, lf_meta, np1_gains, np1_meta, np2_meta};
use crate::spikeglx::{read, rewritten_bytes};

/// Enough for a sentence and a temporary folder's path.
const LONGEST_MESSAGE: usize = 400;

fn any_meta() -> impl Strategy<Value = String> {
    select(vec![np1_meta(), np2_meta(), lf_meta(), NIDQ_META.into()])
}

/// What the encodings in Notepad's list make of a text.
fn encoded(text: &str, encoding: &str) -> Vec<u8> {
    let marked = format!("\u{feff}{text}");
    match encoding {
        "UTF-8" => text.into(),
        "UTF-8 with BOM" => marked.into(),
        "UTF-16 LE" => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        "UTF-16 BE" => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => text.chars().map(|letter| letter as u8).collect(),
    }
}

/// Whether each fact that `part` has about a site is that of `whole`.
fn agrees(part: &Stream, whole: &Stream) -> bool {
    fn same<T: PartialEq>(part: Option<T>, whole: Option<T>) -> bool {
        part.is_none() || part == whole
    }
    part.columns.len() == whole.columns.len()
        && iter::zip(part.sites(), whole.sites()).all(|((_, part), (_, whole))| {
            same(part.channel, whole.channel)
                && same(part.used, whole.used)
                && same(part.shank, whole.shank)
                && same(part.position, whole.position)
                && same(part.delay, whole.delay)
                && same(part.microvolts, whole.microvolts)
        })
}

/// An item of a channel list, and its channels.
fn list_item() -> impl Strategy<Value = (String, Vec<usize>)> {
    let ends = prop_oneof![0..400usize, 65_500..65_536usize];
    (ends, 0..40usize, 1..9usize, select(vec!["-", " - ", "–"]), 0..3).prop_map(
        |(last, span, step, dash, form)| {
            let first = last.saturating_sub(span);
            let every = |step| (first..=last).filter(|channel| (channel - first) % step == 0).collect();
            match form {
                0 => (last.to_string(), vec![last]),
                1 => (format!("{first}{dash}{last}"), every(1)),
                _ => (format!("{first}{dash}{last}:{step}"), every(step)),
            }
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_meta_reads_the_same_in_any_order_spacing_and_encoding(
        lines in any_meta().prop_map(|meta| Vec::from_iter(meta.lines().map(String::from))).prop_shuffle(),
        ends in vec(select(vec!["\n", "\r\n", "\r", "\r\r\n", " \t\r\n\r\n "]), 1..4),
        equals in select(vec!["=", " = ", "=\t"]),
        encoding in select(vec!["ANSI", "UTF-8", "UTF-8 with BOM", "UTF-16 LE", "UTF-16 BE"]),
    ) {
        let (folder, mut sorted) = (Folder::new(), lines.clone());
        sorted.sort();
        let ended = iter::zip(&lines, ends.iter().cycle()).map(|(line, end)| line.replace('=', equals) + end);
        let text = String::from_iter(ended) + "surgeon=Müller";
        prop_assert!(read(&folder, encoded(&text, encoding))? == read(&folder, sorted.join("\n"))?);
    }

    #[test]
    fn a_new_meta_keeps_every_byte_of_a_note(key in vec(0x80u8.., 0..4), note in vec(any::<u8>(), 0..40)) {
        let note = Vec::from_iter(note.into_iter().filter(|byte| !b"\r\n".contains(byte)));
        let line = [b"\nnote", &key[..], b"=", note.trim_ascii(), b"\n"].concat();
        let new = rewritten_bytes(&Folder::new(), &[NIDQ_META.as_bytes(), &line].concat(), "out.bin");
        prop_assert!(new.windows(line.len()).any(|found| found == line), "{}", new.escape_ascii());
    }

    #[test]
    fn any_saved_subset_keeps_each_channels_delay_and_gain(
        (channels, typed) in btree_set(0..384usize, 1..20).prop_flat_map(|channels| {
            let typed = Vec::from_iter(channels.iter().chain(&[768]).map(usize::to_string));
            (Just(channels), Just(typed).prop_shuffle())
        }),
    ) {
        let changes = [
            &format!("nSavedChans={}", typed.len()),
            &format!("snsApLfSy={},0,1", channels.len()),
            &format!("snsSaveChanSubset={}", typed.join(",")),
            &np1_gains(|channel| channel + 1),
            "~snsShankMap",
        ];
        let stream = read(&Folder::new(), edited(&np1_meta(), &changes))?;
        let facts = |c: usize| ((c / 2 % 12) as f64 / 13.0, 1171.875 / (c + 1) as f64);
        let expected = Vec::from_iter(channels.into_iter().map(facts));
        prop_assert_eq!(stream.each_site(|site| site.delay.zip(site.microvolts)), Some(expected));
    }

    #[test]
    fn a_meta_that_is_cut_short_is_refused_or_says_nothing_wrong(meta in any_meta(), end: Index) {
        let folder = Folder::new();
        match read(&folder, &meta[..end.index(meta.len())]) {
            Ok(part) => prop_assert!(agrees(&part, &read(&folder, &meta)?)),
            Err(error) => prop_assert!(error.to_string().contains("run.meta"), "{error}"),
        }
    }

    #[test]
    fn any_value_gives_a_possible_stream_or_a_short_error(
        meta in any_meta(),
        line: Index,
        at in 0..30usize,
        junk in "[0-9]{1,25}|-?1e-?3[0-9]{2}|-1e300|NaN|inf|[-:,() 0-9]{0,9}|\\PC{0,9}",
        removed in 0..5usize,
    ) {
        let mut lines = Vec::from_iter(meta.lines().map(String::from));
        let line = line.get_mut(&mut lines);
        let start = line.len().min(line.find('=').unwrap() + 1 + at.saturating_sub(10));
        line.replace_range(start..line.len().min(start + removed), &junk);
        match read(&Folder::new(), lines.join("\n")) {
            Ok(stream) => for (_, site) in stream.sites() {
                prop_assert!(site.delay.is_none_or(|delay| (0.0..1.0).contains(&delay)), "{site:?}");
                prop_assert!(site.microvolts.is_none_or(|size| size.is_finite() && size > 0.0), "{site:?}");
                prop_assert!(site.position.iter().flatten().all(|length| length.is_finite()), "{site:?}");
            },
            Err(error) => prop_assert!(error.to_string().len() < LONGEST_MESSAGE, "{error}"),
        }
    }

    #[test]
    fn a_list_is_the_union_of_its_items(
        items in vec(list_item(), 1..8),
        separator in select(vec![",", ", ", " ", " ,\t", "\r\n"]),
        (open, close) in select(vec![("", ""), ("[", "]"), (" ", ",\n")]),
    ) {
        let (texts, channels): (Vec<_>, Vec<_>) = items.into_iter().unzip();
        let list: ChannelList = format!("{open}{}{close}", texts.join(separator)).parse()?;
        prop_assert_eq!(list.to_vec(), Vec::from_iter(BTreeSet::from_iter(channels.concat())));
    }

    #[test]
    fn any_text_is_refused_or_stays_within_its_numbers(text in "[-–:, 0-9]{0,9}|[-, 0-9]{1,4}\\PC[0-9]{0,3}") {
        let numbers = text.split(|letter: char| !letter.is_ascii_digit()).filter_map(|it| it.parse().ok());
        let numbers: BTreeSet<usize> = numbers.collect();
        match text.parse::<ChannelList>() {
            Ok(list) => {
                prop_assert!(list.is_sorted_by(|a, b| a < b));
                prop_assert!(numbers.contains(&list[0]) && list.last() <= numbers.last());
            }
            Err(error) => prop_assert!(error.to_string().contains("list channels from 0"), "{error}"),
        }
    }
}
