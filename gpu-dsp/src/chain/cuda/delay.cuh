// Delays filtered tiles, last first, on their way out to global memory.
#pragma once

#include "tile.cuh"

template <typename Real>
struct Delay {
    static constexpr i32 kRun = Tile<Real>::kRun;

    Real taps[kTaps];
    // A run, and the samples after it that the taps reach.
    Real window[kRun + kTaps - 1];

    // Takes the samples after the first tile to be `value`.
    DEVICE void hold(Real value) {
#pragma unroll
        for (Real& sample : window) sample = value;
    }

    // Goes through `tile` and writes nothing.
    DEVICE void pass(Tile<Real>& tile) {
#pragma unroll
        for (i32 first = kTile - kRun; first >= 0; first -= kRun) slide(tile.run_at(first));
    }

    template <i32 FirstTap, i32 EndTap>
    DEVICE void write(Tile<Real>& tile, Real* to, u32 stride) {
        to += u64(kTile) * stride;
#pragma unroll
        for (i32 first = kTile - kRun; first >= 0; first -= kRun) {
            slide(tile.run_at(first));
#pragma unroll
            for (i32 row = kRun - 1; row >= 0; --row) {
                Real sum = taps[FirstTap] * window[row + FirstTap];
#pragma unroll
                for (i32 tap = FirstTap + 1; tap < EndTap; ++tap) sum = fma(window[row + tap], taps[tap], sum);
                *(to -= stride) = sum;
            }
        }
    }

private:
    DEVICE void slide(typename Tile<Real>::Run earlier) {
#pragma unroll
        for (i32 i = kRun + kTaps - 2; i >= 0; --i) window[i] = i < kRun ? earlier.at[i] : window[i - kRun];
    }
};
