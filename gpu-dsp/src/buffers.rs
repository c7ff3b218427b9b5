use crate::{Result, Shape, host};

/// Where an operation reads and where it writes, in host or device memory.
#[derive(Debug)]
pub struct Buffers<I, O> {
    /// `None` when the output is also the input.
    pub(crate) input: Option<I>,
    pub(crate) output: O,
    pub(crate) output_stride: Option<usize>,
}

impl<I, O> Buffers<I, O> {
    pub(crate) fn new(input: Option<I>, output: O) -> Self {
        Self { input, output, output_stride: None }
    }

    pub(crate) fn restrided(self, stride: usize) -> Self {
        Self { output_stride: self.input.as_ref().map(|_| stride), ..self }
    }

    /// The shape of the output, if buffers of these lengths hold `shape`.
    pub(crate) fn check(&self, shape: Shape, input_len: Option<usize>, output_len: usize) -> Result<Shape> {
        let Some(input_len) = input_len else { return shape.check("data", output_len).map(|()| shape) };
        let output = shape.with_stride(self.output_stride.unwrap_or(shape.stride));
        shape.check("input", input_len)?;
        output.check("output", output_len).map(|()| output)
    }
}

// On the alias, because rustdoc shows no method of a type that is not exported.
impl<T> host::Buffers<'_, T> {
    /// Gives a separate output a stride of its own. In place, it has no effect.
    pub fn with_output_stride(self, stride: usize) -> Self {
        self.restrided(stride)
    }
}
