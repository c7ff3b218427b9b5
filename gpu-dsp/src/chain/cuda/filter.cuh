// Filters and delays. A block of threads takes a warp's width of channels through one block of time: a climb up its
// tiles, and then a descent.
//
// No sample can be filtered before its neighbour, so a short recording is as slow as one block. Hence the work on a
// tile is cut into stages, each with a warp of its own, and the warps hand tiles on in step.
#pragma once

#include "cascade.cuh"
#include "delay.cuh"
#include "reader.cuh"

enum Stage : u32 { kRead, kForward, kBackward, kDelay, kStages };

template <typename Real>
struct FilterMemory {
    Section<Real> sections[kMostSections];
    Tile<Real> tiles[kStages];
    // The launch has room for only as many as there are sections.
    States<Real> states[kMostSections];
};

// The tiles that a block of threads visits. All are counted from the recording's first.
struct Route {
    i64 first, top, first_wanted, last_wanted;

    DEVICE static Route of(const Job& job) {
        const i64 tiles = job.timeline.block_tiles, first_result = job.start / kTile, block = first_result / tiles + blockIdx.y;
        return {job.timeline.first_tile(block), job.timeline.last_tile(block), max(block * tiles, first_result),
                min((block + 1) * tiles - 1, (job.end - 1) / kTile)};
    }

    // Calls `work` with each tile, whether it is on the climb, and its values, once the stage before is done with them.
    template <typename Real, typename Work>
    DEVICE void take_turns(Stage stage, FilterMemory<Real>& memory, Work work) const {
        const i32 climb = top - first, visits = climb + (top - first_wanted) + 1;
#pragma unroll 1
        for (i32 visit = -i32(stage); visit < visits + i32(kDelay - stage); ++visit) {
            if (0 <= visit && visit < visits) work(top - max(visit - climb, climb - visit), visit < climb, memory.tiles[visit % kStages]);
            meet_other_warps();
        }
    }
};

// A stack of the forward filter's states, in global memory.
template <typename Real>
struct Checkpoints {
    State<Real>* top;

    DEVICE void push(const Cascade<Real, false>& forward) {
#pragma unroll 1
        for (u32 section = 0; section < forward.count(); ++section, top += kWarp) *top = forward.state(section);
    }

    // The states are restored by `finish_copies`.
    DEVICE void start_pop(const Cascade<Real, false>& forward) {
#pragma unroll 1
        for (u32 section = forward.count(); section-- > 0;) start_small_copy(&forward.state(section), top -= kWarp);
    }
};

template <typename T, typename Real>
DEVICE void read_tiles(const Route& route, FilterMemory<Real>& memory, const T* input, const Job& job) {
    Reader<T, Real> reader = {input, job, blockIdx.x * kWarp, min(blockIdx.x * kWarp + threadIdx.x, job.channels - 1)};
    reader.fetch(route.first);
    route.take_turns(kRead, memory, [&](i64 tile, bool is_climbing, Tile<Real>& values) {
        reader.put(tile, values);
        if (is_climbing || tile > route.first_wanted) reader.fetch(is_climbing ? tile + 1 : tile - 1);
    });
}

template <typename Real>
DEVICE void filter_forward(const Route& route, FilterMemory<Real>& memory, Checkpoints<Real> stack, const Job& job) {
    // On the descent, one set of states is restored while the other is in use.
    const auto cascade = [&](i64 set) {
        return Cascade<Real, false>{memory.sections, job.forms, &memory.states[0].forward[set % 2][threadIdx.x]};
    };
    route.take_turns(kForward, memory, [&](i64 tile, bool is_climbing, Tile<Real>& values) {
        const i64 set = is_climbing ? 0 : route.top - tile;
        finish_copies();
        if (is_climbing && tile >= route.first_wanted) stack.push(cascade(set));
        if (!is_climbing && tile > route.first_wanted) stack.start_pop(cascade(set + 1));
        cascade(set).filter(values, tile == route.first);
    });
}

template <typename Real>
DEVICE void filter_backward(const Route& route, FilterMemory<Real>& memory, const Job& job) {
    const Cascade<Real, true> cascade = {memory.sections, job.forms, &memory.states[0].backward[threadIdx.x]};
    route.take_turns(kBackward, memory, [&](i64 tile, bool is_climbing, Tile<Real>& values) {
        if (is_climbing) return;
        if (tile == route.top) {
            const i32 last_row = min(job.timeline.last() - Timeline::start_of(tile), i64(kTile));
#pragma unroll 1
            for (i32 row = last_row + 1; row < kTile; ++row) values.at(row, threadIdx.x) = values.at(last_row, threadIdx.x);
        }
        cascade.filter(values, tile == route.top);
    });
}

template <typename Real>
DEVICE void delay_tiles(const Route& route, FilterMemory<Real>& memory, Real* results, const Real* table, const Job& job) {
    const u32 column = blockIdx.x * kWarp + threadIdx.x;
    Delay<Real> delay = {};
#pragma unroll
    for (i32 tap = 0; tap < kTaps; ++tap) delay.taps[tap] = job.look_up(table, tap, min(column, job.channels - 1));
    route.take_turns(kDelay, memory, [&](i64 tile, bool is_climbing, Tile<Real>& values) {
        if (is_climbing || column >= job.stride) return;
        if (tile == route.top) delay.hold(values.at(kTile - 1, threadIdx.x));
        Real* to = results + (tile - job.start / kTile) * kTile * job.stride + column;
        if (tile > route.last_wanted) delay.pass(values);
        else if (job.is_delayed) delay.template write<0, kTaps>(values, to, job.stride);
        else delay.template write<kCentre, kCentre + 1>(values, to, job.stride);
    });
}

// `results` gets whole tiles, from the one that holds `job.start`. Each block has `depth` states of `checkpoints` a lane.
template <typename T, typename Real>
DEVICE void filter(const T* input, Real* results, State<Real>* checkpoints, u32 depth, const Real* table, const Job& job) {
    auto& memory = *(FilterMemory<Real>*)shared_memory();
    // The first turn is the reader's alone, so these are there before they are needed.
    if (threadIdx.y == kRead && threadIdx.x < kMostSections) memory.sections[threadIdx.x] = ((const Section<Real>*)table)[threadIdx.x];

    const Route route = Route::of(job);
    const u32 block = blockIdx.y * gridDim.x + blockIdx.x;
    switch (threadIdx.y) {
        case kRead: return read_tiles(route, memory, input, job);
        case kForward: return filter_forward(route, memory, {checkpoints + u64(block) * depth * kWarp + threadIdx.x}, job);
        case kBackward: return filter_backward(route, memory, job);
        default: return delay_tiles(route, memory, results, table, job);
    }
}
