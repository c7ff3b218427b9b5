// Runs a filter's sections over a tile. ../section.rs explains a section.
#pragma once

#include "tile.cuh"

enum Form : u32 { kFirstOrderHighPass = 1, kHighPass, kGeneral };

template <typename Real>
struct __align__(kChunkBytes) Section {
    Real stiffness, damping, rest_level, mix[3], unused[2];
};

template <typename Real>
struct __align__(2 * sizeof(Real)) State {
    Real level, slope;
};

// One section's states, for each lane.
template <typename Real>
struct States {
    State<Real> forward[2][kWarp], backward[kWarp];
};

// One direction of one lane's filter. Sections are counted at run time, so they and their states are in shared memory.
template <typename Real, bool Backward>
struct Cascade {
    const Section<Real>* sections;
    // As in `Job`.
    u32 forms;
    // Within the first section's `States`.
    State<Real>* first_state;

    DEVICE u32 count() const { return (32 - __clz(forms) + kFormBits - 1) / kFormBits; }

    DEVICE State<Real>& state(u32 section) const { return *bytes_on(first_state, section * sizeof(States<Real>)); }

    // If the tile `is_first`, the filter starts as if its first value had always been the input.
    DEVICE void filter(Tile<Real>& tile, bool is_first) const {
        if (is_first) settle(tile.at(in_order(0, kTile), threadIdx.x));
        // Each step waits for the one before. Sections that share a sweep fill those waits.
#pragma unroll 1
        for (u32 done = 0; forms >> kFormBits * done;) {
            if (sweep<kFirstOrderHighPass, kHighPass, kHighPass>(done, tile)) continue;
            if (sweep<kHighPass, kHighPass>(done, tile) || sweep<kHighPass, kGeneral>(done, tile)) continue;
            if (sweep<kHighPass>(done, tile) || sweep<kGeneral>(done, tile)) continue;
            sweep<kFirstOrderHighPass>(done, tile);
        }
    }

private:
    // Subnormal numbers do not slow a GPU, but it must give the CPU's bits.
    static DEVICE Real flush(Real state) { return fabs(state) < Real(1e-25) ? 0 : state; }

    static DEVICE i32 in_order(i32 index, i32 count) { return Backward ? count - 1 - index : index; }

    DEVICE Form form_of(u32 section) const { return Form(forms >> kFormBits * section & (1 << kFormBits) - 1); }

    DEVICE void settle(Real value) const {
#pragma unroll 1
        for (u32 index = 0; index < count(); ++index) {
            State<Real> now = state(index) = {value * sections[index].rest_level, 0};
            value = step(form_of(index), sections[index], now, value);
        }
    }

    // If the sections after those that are `done` have these forms, runs them, counts them and returns true.
    template <Form... Forms>
    DEVICE bool sweep(u32& done, Tile<Real>& tile) const {
        constexpr u32 kCount = sizeof...(Forms);
        u32 pattern = 0, next = 0;
        ((pattern |= Forms << kFormBits * next++), ...);
        if ((forms >> kFormBits * done & (1 << kFormBits * kCount) - 1) != pattern) return false;

        Section<Real> own[kCount];
        State<Real> now[kCount];
#pragma unroll
        for (u32 i = 0; i < kCount; ++i) own[i] = sections[done + i], now[i] = state(done + i);
#pragma unroll
        for (i32 first = 0; first < kTile; first += tile.kRun) {
            auto run = tile.run_at(in_order(first, kTile));
#pragma unroll
            for (i32 time = 0; time < tile.kRun; ++time) {
                Real& value = run.at[in_order(time, tile.kRun)];
                u32 i = 0;
                ((value = step(Forms, own[i], now[i], value), ++i), ...);
            }
            tile.run_at(in_order(first, kTile)) = run;
        }
#pragma unroll
        for (u32 i = 0; i < kCount; ++i) state(done + i) = {flush(now[i].level), flush(now[i].slope)};
        done += kCount;
        return true;
    }

    static DEVICE Real step(Form form, const Section<Real>& section, State<Real>& state, Real input) {
        const auto [level, slope] = state;
        const Real undamped = fma(level, -section.stiffness, input);
        if (form == kFirstOrderHighPass) {
            state.level = level + undamped;
            return undamped;
        }
        const Real high = fma(slope, -section.damping, undamped);
        state = {level + slope, slope + high};
        if (form == kHighPass) return high;
        return fma(high, section.mix[0], fma(slope, section.mix[1], level * section.mix[2]));
    }
};
