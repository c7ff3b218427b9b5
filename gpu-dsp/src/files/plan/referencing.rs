//! Which of a stream's channels make each reference.

use std::collections::BTreeMap;

use ephys_io::Site;

use super::{PlanError, Planner, Result, Scope};
use crate::figure::Figure;
use crate::reference::check_channels;
use crate::{Error, Group, MAX_SOURCES, Middle, Operator, Reference};

/// Positions are decimal fractions, which must not move a neighbour across the edge of a ring.
const ROUNDING_MICROMETRES: f64 = 1e-6;

impl Planner<'_> {
    pub(super) fn reference(&mut self) -> Result<Option<Reference>> {
        let Some(scope) = &self.asked.scope else { return Ok(None) };
        if !self.stream.has_sites() && !self.steps.is_empty() {
            return Ok(None);
        }
        let takes_part =
            |&(column, site): &(usize, &Site)| !self.is_copied[column] && site.used != Some(false);
        let sites: Vec<_> = self.stream.sites().filter(takes_part).collect();
        let width = self.stream.columns.len();
        if sites.is_empty() && width > 0 {
            return Err(PlanError::NoSources);
        }

        let operator = name(self.asked.operator);
        let (reference, step) = match scope {
            Scope::Probe if !self.stream.independent_shanks => {
                let all: Vec<_> = sites.iter().map(|&(column, _)| column).collect();
                (Reference::grouped(width, [all])?, format!("global {operator}"))
            }
            Scope::Probe | Scope::Shank => {
                (Reference::grouped(width, shanks(&sites)?)?, format!("{operator} by shank"))
            }
            &Scope::Local { beyond, within } => {
                let reference = Reference::from_groups(width, rings(&sites, beyond, within)?)?;
                (reference, format!("local {operator} ({} to {} um)", Figure(beyond), Figure(within)))
            }
            Scope::Groups(lists) if lists.is_empty() => return Err(PlanError::NoGroups),
            Scope::Groups(lists) => (listed(width, &sites, lists)?, format!("{operator} by group")),
        };
        self.steps.push(step);
        self.warn_of_small_groups(reference.groups());
        Ok(Some(reference.with_operator(self.asked.operator)))
    }

    fn warn_of_small_groups(&mut self, groups: &[Group]) {
        let mut warn = |is_affected: fn(&&Group) -> bool, fate: &str| {
            let mut columns = groups.iter().filter(is_affected).flat_map(|group| &group.targets);
            if let Some(first) = columns.next() {
                self.warnings.push(match columns.count() {
                    0 => format!("{fate}: column {first}"),
                    more => format!("{fate}: column {first} and {more} more"),
                });
            }
        };
        warn(|group| group.sources.is_empty(), "a channel without neighbours is not referenced");
        warn(
            |group| group.sources.len() == 1 && group.sources == group.targets,
            "a channel that is its own reference becomes zero",
        );
    }
}

fn name(operator: Operator) -> &'static str {
    match operator {
        Operator::Median(Middle::Mean) => "median",
        Operator::Median(Middle::Lower) => "lower median",
        Operator::Median(Middle::Upper) => "upper median",
        Operator::Average => "average",
    }
}

fn shanks(sites: &[(usize, &Site)]) -> Result<Vec<Vec<usize>>> {
    let mut shanks = BTreeMap::<_, Vec<_>>::new();
    for &(column, site) in sites {
        let unknown = PlanError::GeometryUnknown { purpose: "a reference by shank", fact: "shank" };
        shanks.entry(site.shank.ok_or(unknown)?).or_default().push(column);
    }
    Ok(shanks.into_values().collect())
}

fn rings(sites: &[(usize, &Site)], beyond: f64, within: f64) -> Result<Vec<Group>> {
    if !(0.0..within).contains(&beyond) {
        return Err(PlanError::Ring { beyond, within });
    }
    let places: Option<Vec<_>> =
        sites.iter().map(|&(column, site)| Some((column, site.shank?, site.position?))).collect();
    let places =
        places.ok_or(PlanError::GeometryUnknown { purpose: "a local reference", fact: "position" })?;
    let ring = |&(column, shank, [x, y]): &(usize, u16, [f64; 2])| {
        let neighbours = places.iter().filter(|(_, other_shank, [other_x, other_y])| {
            let distance = ((x - other_x).powi(2) + (y - other_y).powi(2)).sqrt() - ROUNDING_MICROMETRES;
            shank == *other_shank && beyond < distance && distance <= within
        });
        let sources: Vec<_> = neighbours.map(|&(column, ..)| column).collect();
        // Refused here, before the lists of all channels have filled the memory.
        if sources.len() * places.len() > MAX_SOURCES {
            return Err(Error::TooManySources { groups: places.len(), largest: sources.len() }.into());
        }
        Ok(Group { sources, targets: vec![column] })
    };
    places.iter().map(ring).collect()
}

fn listed(width: usize, sites: &[(usize, &Site)], lists: &[Vec<usize>]) -> Result<Reference> {
    let mut groups = lists.to_vec();
    for (number, group) in (1..).zip(&mut groups) {
        check_channels(width, group).map_err(PlanError::Groups)?;
        group.retain(|column| sites.binary_search_by_key(column, |&(column, _)| column).is_ok());
        if group.is_empty() {
            return Err(PlanError::EmptyGroup { number });
        }
    }
    Reference::grouped(width, groups).map_err(PlanError::Groups)
}
