//! The times of a sweep, and which of them are worst.

use std::collections::BTreeMap;
use std::fmt;
use std::time::Duration;

/// Of each interface, as small cases would otherwise crowd out the rest.
const WORST_SHOWN: usize = 5;
/// Below this the limit is mostly the cost of a call, and a share of it says little.
const LEAST_LARGE_LIMIT: Duration = Duration::from_micros(30);

/// One case through one interface.
pub struct Entry {
    pub case: String,
    pub interface: String,
    pub ours: Duration,
    /// A copy or a read of the same bytes.
    pub limit: Duration,
    pub peer: Option<Duration>,
}

#[derive(Default)]
pub struct Ranking {
    entries: Vec<Entry>,
    /// For each case with a choice of device, the time of `auto` over that of the better one.
    choices: Vec<(f64, String)>,
}

impl Entry {
    fn share(&self) -> f64 {
        self.limit.div_duration_f64(self.ours)
    }

    fn lead(&self) -> Option<f64> {
        self.peer.map(|peer| peer.div_duration_f64(self.ours))
    }
}

impl Ranking {
    pub fn add(&mut self, entry: Entry) {
        println!("{entry}");
        self.entries.push(entry);
    }

    pub fn add_choice(&mut self, case: String, auto: Duration, better: Duration) {
        self.choices.push((auto.div_duration_f64(better), case));
    }

    pub fn print(mut self) {
        self.entries.sort_by(|a, b| a.share().total_cmp(&b.share()));
        let mut large_cases = BTreeMap::<&str, Vec<&Entry>>::new();
        for entry in self.entries.iter().filter(|entry| entry.limit >= LEAST_LARGE_LIMIT) {
            large_cases.entry(&entry.interface).or_default().push(entry);
        }
        for (interface, entries) in large_cases {
            let median = entries[entries.len() / 2].share();
            println!("\n{interface}: of {} large cases, the median share is {median:.2}", entries.len());
            entries.iter().take(WORST_SHOWN).for_each(|entry| println!("{entry}"));
        }

        let mut leads: Vec<_> =
            self.entries.iter().filter_map(|entry| Some((entry.lead()?, entry))).collect();
        leads.sort_by(|a, b| a.0.total_cmp(&b.0));
        let losses = leads.partition_point(|&(lead, _)| lead < 1.0);
        println!("\nA peer is faster in {losses} of {}; the closest are:", leads.len());
        leads.iter().take(losses + WORST_SHOWN).for_each(|(_, entry)| println!("{entry}"));

        self.choices.sort_by(|a, b| b.0.total_cmp(&a.0));
        println!(
            "\nThe time of `auto` over that of the better device, at its worst of {}:",
            self.choices.len()
        );
        self.choices.iter().take(WORST_SHOWN).for_each(|(ratio, case)| println!("{ratio:6.2}  {case}"));
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lead = self.lead().map_or(String::new(), |lead| format!("{lead:.1} x peer"));
        let Self { case, interface, ours, .. } = self;
        write!(f, "{:5.3} of limit {ours:9.1?} {lead:>14} | {interface} | {case}", self.share())
    }
}
