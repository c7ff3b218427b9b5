//! One variant, ready to launch for one wiring and geometry.

use cuda_mem::{Context, DeviceBuffer, DeviceSlice, DeviceSliceMut, Stream};
use gpu_kernels::{Argument, Function, LaunchConfig};

use super::geometry::Geometry;
use super::parameters::{Job, Plan};
use super::second_pass::SecondPass;
use super::tables;
use super::tiling::Tiling;
use super::variant::{Abilities, Variant};
use crate::reference::Wiring;
use crate::{Error, Operator, Result, Sample, Shape};

/// An unstaged launch has no more blocks than this, and no more than fit in the scratch memory.
const MOST_UNSTAGED_BLOCKS: usize = 1024;
const UNSTAGED_SCRATCH_BYTES: usize = 64 << 20;

/// The memory of one call, which has been checked against its shapes.
pub struct Call<'a, T: Sample> {
    pub shape: Shape,
    /// `None` in place.
    pub input: Option<DeviceSlice<'a, T>>,
    pub output: Output<'a, T>,
}

pub enum Output<'a, T: Sample> {
    Differences { values: DeviceSliceMut<'a, T>, shape: Shape, clipped: Option<DeviceSliceMut<'a, u64>> },
    Trace(DeviceSliceMut<'a, T::Median>),
}

impl<T: Sample> Call<'_, T> {
    pub fn geometry(&self) -> Geometry {
        let input = self.input.map(|input| (input.as_raw(), self.shape));
        let output = match &self.output {
            Output::Differences { values, shape, .. } => (values.as_raw(), *shape),
            Output::Trace(_) => return Geometry::of_trace(T::TYPE, input.unwrap_or((0, self.shape))),
        };
        Geometry::new(T::TYPE, input.unwrap_or(output), output)
    }
}

pub struct Launcher {
    pub variant: Variant,
    function: Function,
    second_pass: Option<SecondPass>,
    plan: Plan,
    tables: DeviceBuffer<u16>,
}

impl Launcher {
    pub fn new(context: &Context, wiring: &Wiring, geometry: Geometry, variant: Variant) -> Result<Self> {
        let (abilities, tiling) = (Abilities::of(context.device())?, Tiling { wiring, geometry, variant });
        if !tiling.fits(abilities.shared_bytes) {
            return Err(Error::ForeignVariant { variant });
        }
        let load = |entry_point: String| {
            let kernel = abilities.kernel(&entry_point)?;
            Ok::<_, Error>(kernel.ok_or(Error::ForeignVariant { variant })?.load(context)?)
        };
        let function = load(variant.selector.entry_point(geometry.sample))?;
        let second_pass = match variant.two_passes {
            true => Some(SecondPass::new(load(SecondPass::entry_point(geometry.sample))?, geometry)),
            false => None,
        };
        // On a stream of its own, so that the upload does not wait for the caller's work.
        let tables = DeviceBuffer::from_slice(&Stream::new(context)?, &tables::build(&tiling))?;
        Ok(Self { variant, function, second_pass, plan: tiling.plan(), tables })
    }

    /// Queues `call`, which must have the channels and the geometry that this was made for.
    pub fn launch<T: Sample>(&self, stream: &Stream, operator: Operator, call: Call<'_, T>) -> Result<()> {
        let (job, null) = (Job::new(call.shape, operator), Argument::null);
        let (values, shape, clipped) = match call.output {
            Output::Differences { values, shape, clipped } => (values, shape, clipped),
            Output::Trace(trace) => {
                let input = call.input.map_or(null(), Argument::read);
                return self.select(stream, job, [input, null(), Argument::write(trace), null()]);
            }
        };
        let (job, address) = (Job { output_stride: shape.stride as u64, ..job }, values.as_raw());
        let input = call.input.map_or(Argument::value(&address), Argument::read);
        let clipped = clipped.map_or(null(), Argument::write);
        let Some(second_pass) = &self.second_pass else {
            return self.select(stream, job, [input, Argument::write(values), null(), clipped]);
        };

        // SAFETY: the first pass writes all of it.
        let mut trace =
            unsafe { DeviceBuffer::<T::Median>::uninit(stream, self.plan.groups as usize * shape.samples) }?;
        let source = call.input.map_or_else(|| Argument::read(&values), Argument::read);
        self.select(stream, job, [source, null(), Argument::write(&mut trace), null()])?;
        let memory =
            [input, Argument::write(values), Argument::read(&trace), clipped, Argument::read(&self.tables)];
        // SAFETY: the buffers hold the job, and the plan and the tables are for its geometry.
        unsafe { second_pass.launch(stream, job, &self.plan, memory) }
    }

    /// Launches the kernel that selects references, on the input, output, trace and counter of a call.
    fn select(&self, stream: &Stream, job: Job, memory: [Argument<'_>; 4]) -> Result<()> {
        let mut config =
            LaunchConfig::cover_1d(job.samples as usize, self.plan.tile_samples - self.plan.overlap);
        config.block[0] = self.variant.threads as u32;
        let job = Job { tiles: config.grid[0], ..job };
        let mut scratch = self.find_block_memory(stream, &mut config)?;
        let (scratch, tables) =
            (scratch.as_mut().map_or(Argument::null(), Argument::write), Argument::read(&self.tables));
        let [input, output, trace, clipped] = memory;
        let arguments = [
            input,
            output,
            trace,
            clipped,
            scratch,
            tables,
            Argument::value(&job),
            Argument::value(&self.plan),
        ];
        // SAFETY: these are the parameters of ../cuda/kernels.cu. The buffers hold their shapes, the plan and the
        // tables are for this geometry, and each block writes only its own samples.
        Ok(unsafe { self.function.launch(stream, config, &arguments) }?)
    }

    /// Gives each block shared memory, or returns global memory for a few blocks to take turns with.
    fn find_block_memory(
        &self,
        stream: &Stream,
        config: &mut LaunchConfig,
    ) -> Result<Option<DeviceBuffer<u8>>> {
        if self.variant.selector.is_staged() {
            config.shared_bytes = self.plan.block_bytes;
            return Ok(None);
        }
        let block_bytes = self.plan.block_bytes as usize;
        let most = (UNSTAGED_SCRATCH_BYTES / block_bytes).clamp(1, MOST_UNSTAGED_BLOCKS);
        config.grid[0] = config.grid[0].min(most as u32);
        // SAFETY: a block writes its references before it reads them.
        Ok(Some(unsafe { DeviceBuffer::uninit(stream, config.grid[0] as usize * block_bytes) }?))
    }
}
