//! The Python package and its peers, timed in a process of their own.

use std::fs;
use std::time::Duration;

use anyhow::Result;
use serde::{Deserialize, Serialize};
use tempfile::TempDir;

use crate::interpreter::Interpreter;

pub struct Python {
    interpreter: Interpreter,
    _scripts: TempDir,
}

/// Where an array lies, and what works on it.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Place {
    Host,
    ThroughGpu,
    Device,
}

/// Either may not offer the feature.
pub struct Times {
    pub ours: Option<Duration>,
    pub peer: Option<Duration>,
}

impl Python {
    pub fn start() -> Result<Self> {
        let scripts = TempDir::new()?;
        fs::write(scripts.path().join("numpy_median.py"), include_str!("../../../../peers/numpy_median.py"))?;
        fs::write(scripts.path().join("sweep_peers.py"), include_str!("../../../../peers/sweep_peers.py"))?;
        let main = scripts.path().join("sweep.py");
        fs::write(&main, include_str!("../../../../peers/sweep.py"))?;
        Ok(Self { interpreter: Interpreter::start(&[main.as_os_str()])?, _scripts: scripts })
    }

    /// `feature` names a function of peers/sweep.py, which is given `case`.
    pub fn time(&mut self, feature: &str, case: &impl Serialize, place: Place) -> Result<Times> {
        #[derive(Deserialize)]
        struct Seconds(Option<f64>, Option<f64>);
        self.interpreter.send((serde_json::to_string(&(feature, case, place))? + "\n").as_bytes())?;
        let Seconds(ours, peer) = serde_json::from_str(&self.interpreter.answer()?)?;
        Ok(Times { ours: ours.map(Duration::from_secs_f64), peer: peer.map(Duration::from_secs_f64) })
    }
}
