// The chain, on samples of type `T` that are computed in `Real`. The reference's own kernels run between these two.

#include "filter.cuh"
#include "finish.cuh"

// In f32, seven blocks on each multiprocessor of an H100 are ten seconds of a probe at once.
#define CHAIN_FILTER_KERNEL(name, T, Real)                                                             \
    extern "C" __global__ void __launch_bounds__(kWarp * kStages, 28 / sizeof(Real))                        \
        name(const T* input, Real* results, State<Real>* checkpoints, u32 depth, const Real* table, Job job) { \
        filter(input, results, checkpoints, depth, table, job);                                        \
    }

#define CHAIN_FINISH_KERNEL(name, T, Real)                                                                        \
    extern "C" __global__ void __launch_bounds__(kFinishThreads) name(                                            \
        const T* input, const Real* results, const Real* trace, T* output, u64* clipped, const Real* table, Job job) { \
        finish(input, results, trace, output, clipped, table, job);                                               \
    }
