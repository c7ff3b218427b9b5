// Filters and delays. A thread takes one channel through one block: a climb up its tiles, and then a descent.
// A block of threads is one warp, so it never waits for another and all its branches are uniform.
#pragma once

#include "cascade.cuh"
#include "reader.cuh"

template <typename Real>
struct FilterMemory {
    Section<Real> sections[kMostSections];
    State<Real> forward[kMostSections][kWarp], backward[kMostSections][kWarp];
    Staging<Real> staging;
};

// A stack of the forward filter's states, in global memory.
template <typename Real>
struct Checkpoints {
    State<Real>* top;
    const Cascade<Real, false>& forward;

    DEVICE void push() {
#pragma unroll 1
        for (u32 section = 0; section < forward.count(); ++section, top += kWarp) *top = forward.state(section);
    }

    // The states are restored by `finish_copies`.
    DEVICE void start_pop() {
#pragma unroll 1
        for (u32 section = forward.count(); section-- > 0;) start_small_copy(&forward.state(section), top -= kWarp);
    }
};

template <typename Real>
struct Delay {
    Real taps[kTaps];
    // The first filtered samples of the tile that was visited last.
    Real later[kTaps - 1];

    DEVICE void hold(Real value) {
#pragma unroll
        for (Real& sample : later) sample = value;
    }

    DEVICE void remember(const Real (&tile)[kTile]) {
#pragma unroll
        for (i32 row = 0; row < kTaps - 1; ++row) later[row] = tile[row];
    }

    template <i32 FirstTap, i32 EndTap>
    DEVICE void write(const Real (&tile)[kTile], Real* to, u32 stride) const {
        const auto window = [&](i32 row) { return row < kTile ? tile[row] : later[row - kTile]; };
#pragma unroll
        for (i32 row = 0; row < kTile; ++row) {
            Real sum = taps[FirstTap] * window(row + FirstTap);
#pragma unroll
            for (i32 tap = FirstTap + 1; tap < EndTap; ++tap) sum = fma(window(row + tap), taps[tap], sum);
            to[u64(row) * stride] = sum;
        }
    }
};

// `results` gets whole tiles, from the one that holds `job.start`. Each warp has `depth` states of `checkpoints` a thread.
template <typename T, typename Real>
DEVICE void filter(const T* input, Real* results, State<Real>* checkpoints, u32 depth, const Real* table, const Job& job) {
    auto& memory = *(FilterMemory<Real>*)shared_memory();
    if (threadIdx.x < kMostSections) memory.sections[threadIdx.x] = ((const Section<Real>*)table)[threadIdx.x];
    __syncwarp();
    const u32 column = blockIdx.x * kWarp + threadIdx.x, channel = min(column, job.channels - 1);

    const Timeline& timeline = job.timeline;
    const i64 first_result = job.start / kTile, block = first_result / timeline.block_tiles + blockIdx.y;
    const i64 first = timeline.first_tile(block), top = timeline.last_tile(block);
    const i64 first_wanted = max(block * timeline.block_tiles, first_result);
    const i64 last_wanted = min((block + 1) * timeline.block_tiles - 1, (job.end - 1) / kTile);

    const Cascade<Real, false> forward = {memory.sections, job.forms, &memory.forward[0][threadIdx.x]};
    const Cascade<Real, true> backward = {memory.sections, job.forms, &memory.backward[0][threadIdx.x]};
    const u64 warp = blockIdx.y * gridDim.x + blockIdx.x;
    Checkpoints<Real> stack = {checkpoints + warp * depth * kWarp + threadIdx.x, forward};
    Reader<T, Real> reader = {input, job, blockIdx.x * kWarp, channel};
    Delay<Real> delay = {};
#pragma unroll
    for (i32 tap = 0; tap < kTaps; ++tap) delay.taps[tap] = job.look_up(table, tap, channel);

    // One loop goes both ways, so that the forward filter is compiled once.
    reader.fetch(first);
    bool is_climbing = true;
#pragma unroll 1
    for (i64 tile = first; is_climbing || tile >= first_wanted; tile += is_climbing ? 1 : -1) {
        is_climbing &= tile < top;
        Real values[kTile];
        reader.take(tile, values, memory.staging);
        // Before the fetch, or it would wait for that too.
        finish_copies();
        reader.fetch(is_climbing ? tile + 1 : tile - 1);
        if (is_climbing && tile >= first_wanted) stack.push();
        forward.filter(values, tile == first);
        if (is_climbing) continue;

        if (tile > first_wanted) stack.start_pop();
        if (tile == top) {
            const i32 last_row = min(timeline.last() - Timeline::start_of(tile), i64(kTile));
#pragma unroll
            for (i32 row = 1; row < kTile; ++row) values[row] = row > last_row ? values[row - 1] : values[row];
        }
        backward.filter(values, tile == top);
        if (tile == top) delay.hold(values[kTile - 1]);
        if (tile <= last_wanted && column < job.stride) {
            Real* to = results + (tile - first_result) * kTile * job.stride + column;
            if (job.is_delayed) delay.template write<0, kTaps>(values, to, job.stride);
            else delay.template write<kCentre, kCentre + 1>(values, to, job.stride);
        }
        delay.remember(values);
    }
}
