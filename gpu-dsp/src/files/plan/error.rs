use crate::figure::Figure;

/// Why steps cannot be applied to a stream.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its fields")]
pub enum PlanError {
    #[error("a filter needs the sample rate, which the file does not say")]
    RateUnknown,
    #[error("it is {kind}, which the default high-pass of 300 Hz does not suit; choose a corner")]
    CornerNeeded { kind: &'static str },
    #[error("{purpose} needs each channel's {fact}, which is unknown")]
    GeometryUnknown { purpose: &'static str, fact: &'static str },
    #[error(
        "{} to {} um is not a ring; the radii start at 0, and the inner one comes first",
        Figure(*beyond),
        Figure(*within)
    )]
    Ring { beyond: f64, within: f64 },
    #[error("cannot keep those channels: {0}")]
    Keep(crate::Error),
    #[error("cannot use those groups: {0}")]
    Groups(crate::Error),
    #[error("the list of groups is empty, so nothing would be referenced")]
    NoGroups,
    #[error("group {number} has no channel that is neural, used and not kept")]
    EmptyGroup { number: usize },
    #[error(
        "it has no neural channel that is used and not kept, so there is nothing to take a reference from"
    )]
    NoSources,
    #[error(
        "a file of {columns} columns almost always ends in sync words ({list}), which processing would \
         destroy"
    )]
    LikelySync { columns: usize, list: String },
    #[error("no step is left to run on it")]
    NothingToDo,
    #[error(transparent)]
    Compute(#[from] crate::Error),
}
