//! The text of a description.

use std::io::Read;
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::recording::open_regular_file;
use crate::{Error, Result};

/// Thirty times the largest that a rig is known to write.
const MAX_MIB: u64 = 16;

/// The bytes after any byte order mark, which turns UTF-16 into UTF-8. No other byte is changed.
pub(crate) fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    let (file, size) = open_regular_file(path)?;
    if size > MAX_MIB << 20 {
        let reason = format!("it has {size} bytes, and the limit for a description is {MAX_MIB} MiB");
        return Err(Error::understanding(path)(reason));
    }
    let mut bytes = Vec::new();
    let mut reader = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(file);
    reader.read_to_end(&mut bytes).map_err(Error::reading(path))?;
    Ok(bytes)
}

/// For the formats that are written in Unicode.
pub(crate) fn read(path: &Path) -> Result<String> {
    String::from_utf8(read_bytes(path)?).map_err(|error| {
        let line = error.as_bytes()[..error.utf8_error().valid_up_to()].split(|&byte| byte == b'\n').count();
        Error::understanding(path)(format!("line {line} is not UTF-8; save the file as UTF-8"))
    })
}

/// Enough of a value to recognise it by in a message.
pub(crate) fn excerpt(value: &str) -> String {
    const CHARS: usize = 40;
    match value.char_indices().nth(CHARS) {
        Some((end, _)) => format!("`{}...`", value[..end].escape_debug()),
        None => format!("`{}`", value.escape_debug()),
    }
}
