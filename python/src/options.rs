//! The arguments that several calls share.

use std::num::NonZeroUsize;

use gpu_dsp::files::DeviceChoice;
use gpu_dsp::{CmrKernel, Middle, Operator};
use pyo3::prelude::*;

use crate::error::{Error, Result};

/// How to read a recording, and how to work on it.
#[pyclass(frozen, module = "gpu_dsp._native")]
pub struct Options {
    /// 0 or 1.
    #[pyo3(get)]
    pub channel_axis: usize,
    pub device: DeviceChoice,
    pub kernel: Option<CmrKernel>,
    pub threads: Option<NonZeroUsize>,
}

#[pymethods]
impl Options {
    #[new]
    fn new(channel_axis: isize, device: &str, kernel: Option<&str>, threads: Option<isize>) -> Result<Self> {
        if !(-2..2).contains(&channel_axis) {
            return Err(Error::value(format!(
                "`channel_axis` is {channel_axis}, but a recording has axes 0 and 1"
            )));
        }
        Ok(Self {
            channel_axis: channel_axis.rem_euclid(2) as usize,
            device: device.parse()?,
            kernel: kernel.map(str::parse).transpose()?,
            threads: thread_count(threads)?,
        })
    }
}

pub fn thread_count(threads: Option<isize>) -> Result<Option<NonZeroUsize>> {
    let check = |count: isize| {
        let positive = count.try_into().ok().and_then(NonZeroUsize::new);
        positive.ok_or_else(|| {
            Error::value(format!("`threads` is {count}; give 1 or more, or None for all cores"))
        })
    };
    threads.map(check).transpose()
}

pub fn operator(operator: &str, median: &str) -> Result<Operator> {
    match (operator, median) {
        ("median", "mean") => Ok(Operator::Median(Middle::Mean)),
        ("median", "lower") => Ok(Operator::Median(Middle::Lower)),
        ("median", "upper") => Ok(Operator::Median(Middle::Upper)),
        ("average", "mean") => Ok(Operator::Average),
        ("median", _) => Err(format!("there is no median `{median}`; choose from mean, lower and upper")),
        ("average", _) => Err("`median` has no meaning for the average; leave it out".into()),
        _ => Err(format!("there is no operator `{operator}`; choose from median and average")),
    }
    .map_err(Error::value)
}

pub fn filter_order(order: isize) -> Result<usize> {
    order.try_into().map_err(|_| Error::value(format!("a filter cannot be of order {order}")))
}
