//! How the kernel's threads are spread over a frame. kernel.cu opens with the picture.

use bytemuck::{Pod, Zeroable};
use gpu_kernels::LaunchConfig;

use super::keys::{LANES, Sums};
use super::{Frame, Grid, MAX_SIDE};
use crate::kernels::WARP;

/// The patch that a thread reads in one go, and the warps of a block. These mirror kernel.cu.
const ROWS: usize = 4;
pub(super) const COLUMNS: usize = 4;
const WARPS: usize = 8;

pub(super) const THREADS: u32 = (WARPS * WARP) as u32;
/// The sums of each thread, and room to pad them.
pub(super) const SHARED_BYTES: u32 = 2 * THREADS * size_of::<Sums>() as u32;

/// The words that hold the sums of a tile that is read in parts, and the bits of each that count the parts.
pub(super) const LIMBS: usize = 2 * LANES;
const COUNT_BITS: u32 = 20;
const _: () = assert!(MAX_SIDE / (WARP * COLUMNS) * (MAX_SIDE / (WARPS * ROWS)) < 1 << COUNT_BITS);

/// Mirrors `Plan` in kernel.cu.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Plan {
    pitch: u64,
    width: u32,
    height: u32,
    tile_width: u32,
    tile_height: u32,
    segments: u32,
    mask: u32,
    team_bits: u32,
    parts: u32,
}

pub(super) struct Launch {
    pub plan: Plan,
    pub config: LaunchConfig,
    /// Whether the kernel leaves limbs for each tile, and not its word.
    pub in_parts: bool,
}

impl Launch {
    /// For a GPU that runs `resident_blocks` at a time.
    pub fn new(frame: &Frame<'_>, grid: Grid, resident_blocks: usize) -> Self {
        let (patches_across, patches_down) =
            (grid.tile.width.div_ceil(COLUMNS), grid.tile.height.div_ceil(ROWS));
        let threads_down = patches_down.min(WARPS);
        // Where tiles are many, folding their parts would keep the host busy, so teams only just fill the GPU.
        let most_members = match grid.tiles() < 2 * resident_blocks {
            true => usize::MAX,
            false => WARP * (resident_blocks * WARPS / (grid.tiles() * threads_down)).next_power_of_two(),
        };
        let team = patches_across.next_power_of_two().clamp(LIMBS, most_members);
        let busy_members = team.min(patches_across);

        let threads_across = WARP * (WARPS / threads_down);
        let blocks_across = ((grid.segments() - 1) * team + busy_members).div_ceil(threads_across);
        let spare_room = resident_blocks / (2 * blocks_across * grid.bands());
        let parts_down = spare_room.clamp(1, patches_down.div_ceil(threads_down));
        let parts = busy_members.div_ceil(WARP) * parts_down;

        let plan = Plan {
            pitch: frame.pitch as u64,
            width: grid.frame.width as u32,
            height: grid.frame.height as u32,
            tile_width: grid.tile.width as u32,
            tile_height: grid.tile.height as u32,
            segments: grid.segments() as u32,
            mask: frame.format().mask(),
            team_bits: team.ilog2(),
            parts: parts as u32,
        };
        let config = LaunchConfig {
            grid: [blocks_across, grid.bands(), parts_down].map(|blocks| blocks as u32),
            block: [threads_across as u32, threads_down as u32, 1],
            shared_bytes: SHARED_BYTES,
        };
        Self { plan, config, in_parts: parts > 1 }
    }
}

/// The sums that `add_part` in kernel.cu has spread over limbs.
pub(super) fn join_limbs(limbs: &[u64; LIMBS]) -> Sums {
    [0, 1].map(|lane| (limbs[2 * lane] >> COUNT_BITS).wrapping_add(limbs[2 * lane + 1]))
}
