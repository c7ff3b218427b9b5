//! Python in a process of its own, which answers a line at a time.

use std::ffi::OsStr;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result, ensure};

pub struct Interpreter(Child);

impl Interpreter {
    pub fn start(arguments: &[&OsStr]) -> Result<Self> {
        let process = Command::new("python3")
            .args(arguments)
            // NumPy is to run as it finds best for this processor.
            .env_remove("OPENBLAS_CORETYPE")
            .env_remove("NPY_DISABLE_CPU_FEATURES")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn();
        process.map(Self).context("cannot start python3")
    }

    pub fn send(&mut self, request: &[u8]) -> Result<()> {
        Ok(self.0.stdin.as_mut().context("python3 takes no input")?.write_all(request)?)
    }

    pub fn answer(&mut self) -> Result<String> {
        let mut line = String::new();
        BufReader::new(self.0.stdout.as_mut().context("python3 gives no output")?).read_line(&mut line)?;
        ensure!(!line.is_empty(), "the peer has stopped; it needs the packages that it imports");
        Ok(line.trim_end().into())
    }
}

impl Drop for Interpreter {
    fn drop(&mut self) {
        // Waiting closes its input, at which it ends.
        let _ = self.0.wait();
    }
}
