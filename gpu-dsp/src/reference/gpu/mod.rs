//! The GPU back end: it plans launches of the kernel in ../cuda. Shapes and lengths are checked, and not
//! empty, before they get here.

mod geometry;
mod launcher;
mod parameters;
mod second_pass;
mod selector;
mod tables;
mod tiling;
mod tuning;
mod variant;

use std::collections::HashMap;
use std::sync::Arc;

use cuda_mem::{Context, Stream};
use parking_lot::Mutex;

use self::geometry::Geometry;
use self::launcher::Launcher;
pub(crate) use self::launcher::{Call, Output};
use self::tuning::Size;
use self::variant::Abilities;
pub use self::variant::Variant;
use crate::{CmrKernel, Error, Operator, Reference, Result, Sample, Shape};

/// How a call comes by its variant.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Pick {
    Tuned { kernel: Option<CmrKernel>, size: Size },
    Given(Variant),
}

impl Pick {
    pub fn tuned<T>(shape: Shape, kernel: Option<CmrKernel>) -> Self {
        Self::Tuned { kernel, size: Size::of::<T>(shape) }
    }
}

/// The launchers that a [`Wiring`](super::Wiring) has been used with.
#[derive(Default)]
pub(crate) struct Cache(Mutex<HashMap<Key, Arc<Launcher>>>);

#[derive(PartialEq, Eq, Hash)]
struct Key {
    /// Its launcher keeps the context alive, so no other can have this address.
    context: usize,
    geometry: Geometry,
    averages: bool,
    pick: Pick,
}

pub(crate) fn queue<T: Sample>(
    stream: &Stream,
    reference: &Reference,
    pick: Pick,
    call: Call<'_, T>,
) -> Result<()> {
    launcher::<T>(stream.context(), reference, call.geometry(), pick)?.launch(
        stream,
        reference.operator(),
        call,
    )
}

/// The variants for `shape` in buffers of its own.
pub(crate) fn candidates<T: Sample>(
    context: &Context,
    reference: &Reference,
    shape: Shape,
    kernel: Option<CmrKernel>,
) -> Result<Vec<Variant>> {
    Abilities::of(context.device())?.candidates(
        reference,
        Geometry::of_whole_buffers(T::TYPE, shape),
        kernel,
        Size::of::<T>(shape),
    )
}

/// The tuner's pick among those.
pub(crate) fn tune<T: Sample>(
    context: &Context,
    reference: &Reference,
    shape: Shape,
    kernel: Option<CmrKernel>,
) -> Result<Variant> {
    let geometry = Geometry::of_whole_buffers(T::TYPE, shape);
    Ok(launcher::<T>(context, reference, geometry, Pick::tuned::<T>(shape, kernel))?.variant)
}

fn launcher<T: Sample>(
    context: &Context,
    reference: &Reference,
    geometry: Geometry,
    pick: Pick,
) -> Result<Arc<Launcher>> {
    let (cache, averages) = (&reference.wiring.gpu.0, reference.operator() == Operator::Average);
    let key = Key { context: context.as_raw().addr(), geometry, averages, pick };
    if let Some(launcher) = cache.lock().get(&key) {
        return Ok(launcher.clone());
    }
    let variant = match pick {
        Pick::Tuned { kernel, size } => tuning::choose::<T>(context, reference, geometry, kernel, size)?,
        Pick::Given(variant) if variant.selector.averages() == averages => variant,
        Pick::Given(variant) => return Err(Error::ForeignVariant { variant }),
    };
    let launcher = Arc::new(Launcher::new(context, &reference.wiring, geometry, variant)?);
    Ok(cache.lock().entry(key).or_insert(launcher).clone())
}
