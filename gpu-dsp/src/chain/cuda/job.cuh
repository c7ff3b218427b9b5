// What both kernels are told. The layouts match ../gpu/job.rs.
#pragma once

#include "timeline.cuh"

constexpr u32 kWarp = 32;
constexpr u32 kMostSections = 8, kFormBits = 2;
// The table starts with the sections, as this many numbers each.
constexpr u32 kSectionNumbers = 8;
// Then come rows with a number for each channel: one for each tap, and these.
constexpr u32 kUnscaleRow = kTaps, kGroupRow = kTaps + 1;
// In place of a group.
constexpr i32 kUnreferenced = -1, kCopied = -2;

// The values from one channel to the next, and from one sample to the next.
struct Steps {
    u64 channel, sample;

    DEVICE u64 to(u32 channels, u64 samples) const { return channels * channel + samples * sample; }
};

struct Job {
    Timeline timeline;
    // The sample of the recording that the input starts with.
    i64 input_start;
    // The samples to compute.
    i64 start, end;
    Steps input, output;
    u32 channels;
    // Of the results and the table's rows. It is whole sectors.
    u32 stride;
    // The form of each section, from the lowest bits up, and then zeros.
    u32 forms;
    u32 is_delayed;

    template <typename Real>
    DEVICE Real look_up(const Real* table, u32 row, u32 channel) const {
        return table[kMostSections * kSectionNumbers + row * stride + channel];
    }
};
