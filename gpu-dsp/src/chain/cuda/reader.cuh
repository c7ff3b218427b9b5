// Brings tiles into shared memory. Each is fetched a turn early, so that no stage waits for memory.
#pragma once

#include "tile.cuh"

template <typename T, typename Real>
struct Reader {
    static_assert(kTile == kWarp, "a lane fetches a sample of a channel-major tile");

    const T* input;
    const Job& job;
    // The warp's first, and this lane's own.
    u32 first_channel, channel;
    decltype(+T()) fetched[kTile];

    DEVICE const T* at(u32 channel, i64 sample) const { return input + job.input.to(channel, sample - job.input_start); }

    DEVICE bool is_channel_major() const { return job.input.sample == 1; }

    // The lanes always read neighbouring values.
    DEVICE void fetch(i64 tile) {
        if (!job.timeline.is_inside(tile)) return;
        if (is_channel_major()) {
            const T* from = at(first_channel, Timeline::start_of(tile) + threadIdx.x);
#pragma unroll
            for (u32 column = 0; column < kWarp; ++column, from += job.input.channel) {
                if (first_channel + column < job.channels) fetched[column] = *from;
            }
        } else {
            const T* from = at(channel, Timeline::start_of(tile));
#pragma unroll
            for (i32 row = 0; row < kTile; ++row, from += job.input.sample) fetched[row] = *from;
        }
    }

    // `tile` is the one that was fetched last.
    DEVICE void put(i64 tile, Tile<Real>& values) const {
        if (!job.timeline.is_inside(tile)) {
            const auto read = [&](i64 sample) { return Real(*at(channel, sample)); };
#pragma unroll 4
            for (i32 row = 0; row < kTile; ++row) {
                values.at(row, threadIdx.x) = job.timeline.extended(Timeline::start_of(tile) + row, read);
            }
        } else if (is_channel_major()) {
#pragma unroll
            for (u32 column = 0; column < kWarp; ++column) values.at(threadIdx.x, column) = Real(fetched[column]);
        } else {
#pragma unroll
            for (i32 first = 0; first < kTile; first += values.kRun) {
                typename Tile<Real>::Run run;
#pragma unroll
                for (i32 i = 0; i < values.kRun; ++i) run.at[i] = Real(fetched[first + i]);
                values.run_at(first) = run;
            }
        }
    }
};
