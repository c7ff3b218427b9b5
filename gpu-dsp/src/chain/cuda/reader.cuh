// Reads a warp's tiles. There are too few threads to hide the wait for memory, so each fetches a tile while it works
// on the one before.
#pragma once

#include "job.cuh"

// A tile on its way to registers, which cannot be indexed in a loop. An odd pitch keeps a column out of one bank.
template <typename Real>
using Staging = Real[kTile][kWarp + 1];

template <typename T, typename Real>
struct Reader {
    static_assert(kTile == kWarp, "a lane fetches a sample of a channel-major tile");

    const T* input;
    const Job& job;
    // The warp's first, and this thread's own.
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
            for (u32 row = 0; row < kWarp; ++row, from += job.input.channel) {
                if (first_channel + row < job.channels) fetched[row] = *from;
            }
        } else {
            const T* from = at(channel, Timeline::start_of(tile));
#pragma unroll
            for (i32 row = 0; row < kTile; ++row, from += job.input.sample) fetched[row] = *from;
        }
    }

    DEVICE void take(i64 tile, Real (&values)[kTile], Staging<Real>& staging) const {
        const bool is_inside = job.timeline.is_inside(tile);
        if (is_inside && !is_channel_major()) {
#pragma unroll
            for (i32 row = 0; row < kTile; ++row) values[row] = Real(fetched[row]);
            return;
        }
        __syncwarp();
        if (is_inside) {
#pragma unroll
            for (u32 column = 0; column < kWarp; ++column) staging[threadIdx.x][column] = Real(fetched[column]);
        } else {
            const auto read = [&](i64 sample) { return Real(*at(channel, sample)); };
#pragma unroll 4
            for (i32 row = 0; row < kTile; ++row) {
                staging[row][threadIdx.x] = job.timeline.extended(Timeline::start_of(tile) + row, read);
            }
        }
        __syncwarp();
#pragma unroll
        for (i32 row = 0; row < kTile; ++row) values[row] = staging[row][threadIdx.x];
    }
};
