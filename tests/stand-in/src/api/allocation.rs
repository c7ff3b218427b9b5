use std::ffi::c_void;

use cuda_sys::{
    CU_STREAM_LEGACY, CUdeviceptr, CUmemPool_attribute, CUmemPoolProps, CUmemoryPool, CUresult, CUstream,
};

use super::put;
use crate::memory::{Kind, Touch};
use crate::queue::Work;
use crate::world::{Handle, Outcome, World, lookup};

impl World {
    fn free_bytes(&self, device: i32) -> usize {
        let blocks = self.memory.live().filter(|block| block.device == device);
        self.profile.memory_bytes - blocks.map(|block| block.pages.usable().len()).sum::<usize>()
    }

    fn allocate(&mut self, kind: Kind, bytes: usize) -> Outcome<CUdeviceptr> {
        let device = self.current_device()?;
        self.require(bytes > 0, "an empty allocation")?;
        let address = (bytes <= self.free_bytes(device)).then(|| self.memory.allocate(kind, device, bytes));
        Ok(address.flatten().ok_or(CUresult::CUDA_ERROR_OUT_OF_MEMORY)? as CUdeviceptr)
    }

    /// The write that freeing the allocation at `address` amounts to.
    fn touch_to_free(&mut self, address: usize, kinds: &[Kind]) -> Outcome<Touch> {
        let device = self.current_device()?;
        match self.memory.find(address).filter(|block| block.pages.usable().start == address) {
            Some(block) if kinds.contains(&block.kind) && block.device == device => Ok(block.whole(true)),
            _ => self.refuse("the address is not that of such an allocation on the current device"),
        }
    }

    /// The pooled calls take their context from the stream, unless that is the default one.
    fn in_context_of(&mut self, stream: CUstream, call: impl FnOnce(&mut Self) -> Outcome) -> Outcome {
        if stream.is_null() || stream == CU_STREAM_LEGACY {
            return call(self);
        }
        let context = lookup!(self.streams[stream]).context;
        self.context_stack().push(context);
        let outcome = call(self);
        self.context_stack().pop();
        outcome
    }

    /// A real driver only *may* wait for work that uses the memory, so this one does not.
    fn free_now(&mut self, address: usize, kinds: &[Kind]) -> Outcome {
        let touch = self.touch_to_free(address, kinds)?;
        let block = self.memory.find(address).expect("it was just found");
        if let Err(fault) = block.check(&touch, &self.queues.finished) {
            return self.refuse(fault);
        }
        let overrun = block.pages.take_overrun();
        block.freed = true;
        block.pages.retire();
        self.require(!overrun, "something wrote out of the bounds of this allocation")
    }
}

entry_points!(
    unsafe fn cuMemGetInfo_v2(world: &mut World, free: *mut usize, total: *mut usize) -> Outcome {
        let device = world.current_device()?;
        put(free, world.free_bytes(device))?;
        put(total, world.profile.memory_bytes)
    }

    unsafe fn cuMemAlloc_v2(world: &mut World, address: *mut CUdeviceptr, bytes: usize) -> Outcome {
        put(address, world.allocate(Kind::Device, bytes)?)
    }

    unsafe fn cuMemAllocManaged(
        world: &mut World,
        address: *mut CUdeviceptr,
        bytes: usize,
        _flags: u32,
    ) -> Outcome {
        let concurrent = world.profile.concurrent_managed_access;
        world.require(
            concurrent,
            "on this device any running kernel makes the host fault on managed memory",
        )?;
        put(address, world.allocate(Kind::Managed, bytes)?)
    }

    unsafe fn cuMemHostAlloc(
        world: &mut World,
        pointer: *mut *mut c_void,
        bytes: usize,
        _flags: u32,
    ) -> Outcome {
        put(pointer, world.allocate(Kind::Pinned, bytes)? as *mut c_void)
    }

    unsafe fn cuMemFree_v2(world: &mut World, address: CUdeviceptr) -> Outcome {
        world.free_now(address as usize, &[Kind::Device, Kind::Pooled, Kind::Managed])
    }

    unsafe fn cuMemFreeHost(world: &mut World, pointer: *mut c_void) -> Outcome {
        world.free_now(pointer as usize, &[Kind::Pinned])
    }

    unsafe fn cuMemPoolCreate(
        world: &mut World,
        pool: *mut CUmemoryPool,
        properties: *const CUmemPoolProps,
    ) -> Outcome {
        world.require(world.profile.pools, "this device has no pools")?;
        world.require_device((*properties).location.id)?;
        put(pool, world.pools.add((*properties).location.id))
    }

    unsafe fn cuMemPoolSetAttribute(
        world: &mut World,
        pool: CUmemoryPool,
        _attribute: CUmemPool_attribute,
        _value: *mut c_void,
    ) -> Outcome {
        lookup!(world.pools[pool]);
        Ok(())
    }

    unsafe fn cuMemPoolTrimTo(world: &mut World, pool: CUmemoryPool, _kept_bytes: usize) -> Outcome {
        lookup!(world.pools[pool]);
        Ok(())
    }

    unsafe fn cuMemPoolDestroy(world: &mut World, pool: CUmemoryPool) -> Outcome {
        let removed = world.pools.0.remove(&(pool as Handle));
        world.require(removed.is_some(), "the handle is not among the live pools")
    }

    unsafe fn cuMemAllocFromPoolAsync(
        world: &mut World,
        address: *mut CUdeviceptr,
        bytes: usize,
        pool: CUmemoryPool,
        stream: CUstream,
    ) -> Outcome {
        world.in_context_of(stream, |world| {
            let (queue, device) = (world.queue_of(stream)?, world.current_device()?);
            let on_device = *lookup!(world.pools[pool]) == device;
            world.require(on_device, "wrong context: the pool is another device's")?;
            let start = world.allocate(Kind::Pooled, bytes)? as usize;
            let touch = Touch { bytes: start..start + bytes, writes: true };
            world.enqueue(queue, vec![touch], Work::Nothing)?;
            put(address, start as CUdeviceptr)
        })
    }

    unsafe fn cuMemFreeAsync(world: &mut World, address: CUdeviceptr, stream: CUstream) -> Outcome {
        let address = address as usize;
        world.in_context_of(stream, |world| {
            let (queue, touch) = (world.queue_of(stream)?, world.touch_to_free(address, &[Kind::Pooled])?);
            world.enqueue(queue, vec![touch], Work::Free(address))?;
            world.memory.find(address).expect("it was just found").freed = true;
            Ok(())
        })
    }
);
