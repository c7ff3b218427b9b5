//! The arguments that name a recording, and say what its files do not.

use std::path::PathBuf;

use anyhow::Result;
use gpu_dsp::ephys_io::{Hints, Input, Multiplexing, ValueType};

const HEADING: &str = "For files without a description";

#[derive(Debug, clap::Args)]
#[group(skip)]
pub struct Arguments {
    /// A SpikeGLX .bin or .meta, an Open Ephys continuous.dat or structure.oebin, a folder of such
    /// recordings, flat binary or a .npy file
    input: PathBuf,

    /// The columns of flat binary, sync channels included
    #[arg(long, value_name = "N", help_heading = HEADING)]
    channels: Option<usize>,
    /// The values of flat binary [default: i16]
    #[arg(long, value_name = "i16|f32|f64", help_heading = HEADING)]
    dtype: Option<ValueType>,
    /// Which axis of a .npy array is channels [default: 1]
    #[arg(long, value_name = "0|1", value_parser = clap::value_parser!(u8).range(0..=1), help_heading = HEADING)]
    channel_axis: Option<u8>,
    /// Time samples a second
    #[arg(long, value_name = "HZ", allow_negative_numbers = true, help_heading = HEADING)]
    rate: Option<f64>,
    /// The Neuropixels family, for the ADC shift; the columns must be its channels in order
    #[arg(long, value_name = "np1|np2", help_heading = HEADING)]
    probe: Option<Multiplexing>,
}

impl Arguments {
    pub fn find(&self) -> Result<Input> {
        let hints = Hints {
            channels: self.channels,
            value_type: self.dtype,
            channels_first: self.channel_axis.map(|axis| axis == 0),
            sample_rate: self.rate,
            probe: self.probe,
        };
        Ok(Input::find(&self.input, hints)?)
    }
}
