//! The syntax of a `.meta` file: lines of `key=value`, some of whose values are tables.

use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;
use std::str::FromStr;

use crate::text::{self, excerpt};
use crate::{Error, Result};

/// Some tools drop the `~` from these keys, and CatGT crashes without it.
const TABLES: [&str; 5] = ["imroTbl", "muxTbl", "snsChanMap", "snsGeomMap", "snsShankMap"];

/// Keys are kept in order, as SpikeGLX writes them.
#[derive(Debug)]
pub(super) struct Meta(BTreeMap<Vec<u8>, Value>);

/// Notes and paths may be in any code page, and the file does not say which. All that is parsed is ASCII.
#[derive(Debug)]
struct Value {
    /// What is written back.
    bytes: Vec<u8>,
    text: String,
}

/// A value of the form `(header)(entry)(entry)...`.
pub(super) struct Table<'a> {
    pub key: &'a str,
    pub header: Fields<'a>,
    pub entries: Vec<Fields<'a>>,
}

/// Values that are separated by commas, colons or spaces.
#[derive(Clone, Copy)]
pub(super) struct Fields<'a> {
    key: &'a str,
    text: &'a str,
}

impl Meta {
    pub fn read(path: &Path) -> Result<Self> {
        Self::parse(&text::read_bytes(path)?).map_err(Error::understanding(path))
    }

    fn parse(bytes: &[u8]) -> Result<Self, String> {
        let mut values = BTreeMap::new();
        for line in bytes.split(|byte| b"\r\n".contains(byte)) {
            let Some(equals) = line.iter().position(|&byte| byte == b'=') else { continue };
            let (key, value) = (line[..equals].trim_ascii(), line[equals + 1..].trim_ascii());
            let lacks_tilde = TABLES.iter().any(|table| table.as_bytes() == key);
            let key = if lacks_tilde { [b"~", key].concat() } else { key.into() };
            if let Some(other) = values.insert(key.clone(), Value::new(value)).filter(|it| it.bytes != value)
            {
                let [key, first, second] =
                    [&key, &other.bytes, value].map(|bytes| excerpt(&String::from_utf8_lossy(bytes)));
                return Err(format!("{key} is both {first} and {second}"));
            }
        }
        Ok(Self(values))
    }

    /// An empty value counts as a missing one.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.get(key.as_bytes()).map(|value| value.text.as_str()).filter(|value| !value.is_empty())
    }

    /// The values of `prefix`, `prefix0`, `prefix1` and so on.
    pub fn series(&self, prefix: &str) -> impl Iterator<Item = &str> {
        let mut found: Vec<_> = self.0.iter().filter(|(key, _)| key.starts_with(prefix.as_bytes())).collect();
        found.sort_by_key(|(key, _)| key.len());
        found.into_iter().map(|(_, value)| value.text.as_str())
    }

    pub fn number<T: FromStr>(&self, key: &str) -> Result<Option<T>, String> {
        let parse = |value: &str| value.parse().map_err(|_| format!("`{key}` cannot be {}", excerpt(value)));
        self.get(key).map(parse).transpose()
    }

    pub fn required<T: FromStr>(&self, key: &str) -> Result<T, String> {
        self.number(key)?.ok_or_else(|| format!("it has no `{key}`"))
    }

    pub fn fields<'a>(&'a self, key: &'a str) -> Option<Fields<'a>> {
        self.get(key).map(|text| Fields { key, text })
    }

    pub fn table<'a>(&'a self, key: &'a str) -> Result<Option<Table<'a>>, String> {
        let Some(value) = self.get(key) else { return Ok(None) };
        let inner = value.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
        let inner = inner.ok_or_else(|| format!("`{key}` is cut short, or is not a table in brackets"))?;
        let mut rows = inner.split(")(").map(|text| Fields { key, text });
        Ok(rows.next().map(|header| Table { key, header, entries: rows.collect() }))
    }

    /// Escapes whatever some reader would take for the end of the value.
    pub fn set(&mut self, key: &str, value: impl fmt::Display) {
        let escape = |letter: char| match letter.is_control() || "=\u{2028}\u{2029}".contains(letter) {
            true => letter.escape_unicode().to_string(),
            false => letter.to_string(),
        };
        let escaped: String = value.to_string().chars().map(escape).collect();
        self.0.insert(key.into(), Value::new(escaped.as_bytes()));
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.0.iter().flat_map(|(key, value)| [key, &b"="[..], &value.bytes, b"\n"].concat()).collect()
    }
}

impl Value {
    fn new(bytes: &[u8]) -> Self {
        Self { bytes: bytes.into(), text: String::from_utf8_lossy(bytes).trim().into() }
    }
}

impl<'a> Fields<'a> {
    fn iter(self) -> impl Iterator<Item = &'a str> {
        self.text.split([',', ':', ' ']).filter(|field| !field.is_empty())
    }

    pub fn get<T: FromStr>(self, index: usize) -> Result<T, String> {
        self.iter().nth(index).and_then(|field| field.parse().ok()).ok_or_else(|| self.fault())
    }

    pub fn finite(self, index: usize) -> Result<f64, String> {
        Some(self.get::<f64>(index)?).filter(|value| value.is_finite()).ok_or_else(|| self.fault())
    }

    pub fn all<T: FromStr>(self) -> Result<Vec<T>, String> {
        self.iter().map(|field| field.parse().map_err(|_| self.fault())).collect()
    }

    pub fn fault(self) -> String {
        format!("`{}` cannot hold {}", self.key, excerpt(self.text))
    }
}
