#![doc = include_str!("../README.md")]

mod bare;
mod channel_list;
mod description;
mod destination;
mod error;
mod flat;
mod input;
mod npy;
mod open_ephys;
mod paths;
mod pending;
mod platform;
mod probe;
mod recording;
mod side_file;
mod spikeglx;
mod stream;
mod text;
mod together;
mod writer;

pub use bare::{MOST_USUAL_COLUMNS, sync_words};
pub use channel_list::ChannelList;
pub use description::{ByteOrder, Description, Format, Hints, Layout, ValueType};
pub use destination::{Destination, Processed};
pub use error::{Error, Result};
pub use input::Input;
pub use pending::{Existing, PendingFile};
pub use probe::Multiplexing;
pub use recording::Recording;
pub use side_file::SideFile;
pub use stream::{Band, Column, MAX_COLUMNS, Origin, Site, Stream};
pub use together::finish_together;
pub use writer::Writer;
