//! NumPy's `.npy` files.

use std::io::ErrorKind;
use std::panic;
use std::path::Path;

use npyz::{DType, Endianness, NpyHeader, Order, TypeChar};

use crate::{ByteOrder, Description, Error, Format, Hints, Layout, Result, ValueType};

pub(crate) const MAGIC: &[u8] = b"\x93NUMPY";
/// Far more than two axes of a plain type need.
pub(crate) const MAX_HEADER_BYTES: u64 = 1 << 17;

pub(crate) fn has_extension(path: &Path) -> bool {
    crate::paths::has_extension(path, "npy")
}

/// Describes a file of `file_bytes` that opens with `start`.
pub(crate) fn describe(path: &Path, start: &[u8], file_bytes: u64, hints: Hints) -> Result<Description> {
    let (header, header_bytes) =
        parse_header(start).map_err(|reason| Error::NpyHeader { path: path.into(), reason })?;
    let (value_type, byte_order) = plain_type(&header.dtype())
        .ok_or_else(|| Error::NpyType { path: path.into(), dtype: header.dtype().descr() })?;
    let shape @ [rows, columns] = *header
        .shape()
        .as_array()
        .ok_or_else(|| Error::NpyAxes { path: path.into(), shape: header.shape().into() })?;

    let bytes = file_bytes.saturating_sub(header_bytes);
    let needed = rows.saturating_mul(columns).saturating_mul(value_type.size() as u64);
    match bytes.checked_sub(needed) {
        None => return Err(Error::NpyTruncated { path: path.into(), shape, value_type, bytes }),
        Some(spare @ 1..) => return Err(Error::NpyTooLong { path: path.into(), spare }),
        Some(0) => {}
    }

    let channels_first = hints.channels_first == Some(true);
    let (channels, samples) = if channels_first { (rows, columns) } else { (columns, rows) };
    let channels =
        usize::try_from(channels).map_err(|_| Error::ImpossibleChannels { path: path.into(), channels })?;
    let contradiction = |found, given| Err(Error::Contradiction { path: path.into(), found, given });
    if let Some(given) = hints.channels.filter(|&given| given != channels) {
        let axis = usize::from(!channels_first);
        return contradiction(format!("{channels} channels on axis {axis} of {shape:?}"), given.to_string());
    }
    if let Some(given) = hints.value_type.filter(|&given| given != value_type) {
        return contradiction(format!("{value_type} values"), given.to_string());
    }
    let layout = match (header.order(), channels_first) {
        (Order::C, false) | (Order::Fortran, true) => Layout::SampleMajor,
        (Order::C, true) | (Order::Fortran, false) => Layout::ChannelMajor,
    };
    Ok(Description { format: Format::Npy, channels, samples, value_type, layout, byte_order, header_bytes })
}

/// The header and its length, or what is wrong with it.
fn parse_header(start: &[u8]) -> Result<(NpyHeader, u64), String> {
    let parse = || {
        let mut rest = start;
        NpyHeader::from_reader(&mut rest).map(|header| (header, (start.len() - rest.len()) as u64))
    };
    // npyz multiplies the axes unchecked, which panics in a debug build if they are absurd.
    match panic::catch_unwind(parse).map_err(|_| "its shape is impossibly large")? {
        Ok(parsed) => Ok(parsed),
        Err(_) if !start.starts_with(MAGIC) => {
            Err("it lacks NumPy's signature; if it is flat binary, give it another extension".into())
        }
        Err(error) if error.kind() == ErrorKind::UnexpectedEof => Err("its header is truncated".into()),
        Err(error) => Err(error.to_string()),
    }
}

fn plain_type(dtype: &DType) -> Option<(ValueType, ByteOrder)> {
    let DType::Plain(plain) = dtype else { return None };
    let value_type = match (plain.type_char(), plain.size_field()) {
        (TypeChar::Int, 2) => ValueType::I16,
        (TypeChar::Float, 4) => ValueType::F32,
        (TypeChar::Float, 8) => ValueType::F64,
        _ => return None,
    };
    Some((value_type, if plain.endianness() == Endianness::Big { ByteOrder::Big } else { ByteOrder::Little }))
}
