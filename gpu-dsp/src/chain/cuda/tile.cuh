// A tile of a warp's width of channels, in shared memory.
#pragma once

#include "job.cuh"

template <typename Real>
struct Tile {
    // A lane moves this many samples of its channel at a time.
    static constexpr i32 kRun = kChunkBytes / sizeof(Real);
    using Run = Pack<Real, kRun>;

    // An odd pitch keeps a channel's samples in different banks.
    Run runs[kTile / kRun][kWarp + 1];

    DEVICE Real& at(u32 row, u32 column) { return runs[row / kRun][column].at[row % kRun]; }

    // This lane's run that holds `row`.
    DEVICE Run& run_at(u32 row) { return runs[row / kRun][threadIdx.x]; }
};
