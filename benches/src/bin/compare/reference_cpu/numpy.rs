//! NumPy, in a process of its own that is handed the same values.

use std::time::Duration;

use anyhow::{Context, Result};
use gpu_dsp::{Sample, Shape};

use crate::interpreter::Interpreter;

pub struct NumPy {
    interpreter: Interpreter,
    pub version: String,
}

impl NumPy {
    pub fn start() -> Result<Self> {
        let script = include_str!("../../../../peers/numpy_median.py");
        let mut interpreter = Interpreter::start(&["-c".as_ref(), script.as_ref()])?;
        Ok(Self { version: interpreter.answer()?, interpreter })
    }

    /// The time and the name of its fastest way.
    pub fn fastest<T: Sample>(&mut self, shape: Shape, values: &[T]) -> Result<(Duration, String)> {
        let request = format!("{} {} {} {}\n", T::TYPE, shape.channels, shape.samples, shape.layout);
        self.interpreter.send(request.as_bytes())?;
        self.interpreter.send(bytemuck::cast_slice(values))?;
        let answer = self.interpreter.answer()?;
        let (seconds, way) = answer.split_once(' ').with_context(|| format!("NumPy answered `{answer}`"))?;
        Ok((Duration::try_from_secs_f64(seconds.parse()?)?, way.into()))
    }
}
