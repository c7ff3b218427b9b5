// Number types, and instructions that CUDA C++ has no name for.
// Each has a plain form, which serves older GPUs and the tests that run these kernels on the host.
#pragma once

using u8 = unsigned char;
using u16 = unsigned short;
using u32 = unsigned int;
using u64 = unsigned long long;
using i16 = short;
using i32 = int;
using i64 = long long;
using f32 = float;
using f64 = double;

#define DEVICE __device__ __forceinline__

constexpr u32 kWholeWarp = 0xffffffff;
// The widest load or store.
constexpr u32 kChunkBytes = 16;
// What the cache writes at a time. Writing part of one takes as long as copying two whole ones.
constexpr u32 kSectorBytes = 32;

template <typename T, u32 N>
struct __align__(sizeof(T) * N < kChunkBytes ? sizeof(T) * N : kChunkBytes) Pack {
    T at[N];
};

template <typename T>
DEVICE T* bytes_on(T* pointer, u32 bytes) {
    return (T*)((u8*)pointer + bytes);
}

DEVICE u8* shared_memory() {
#ifdef __CUDACC__
    extern __shared__ uint4 dynamic_shared_memory[];
    return (u8*)dynamic_shared_memory;
#else
    return emulated_shared_memory();
#endif
}

// Starts copying an aligned chunk from global to shared memory.
DEVICE void start_copy(u8* to, const u8* from) {
#if __CUDA_ARCH__ >= 800
    asm volatile("cp.async.cg.shared.global.L2::128B [%0], [%1], 16;"
                 :
                 : "r"((u32)__cvta_generic_to_shared(to)), "l"(from));
#else
    *(uint4*)to = *(const uint4*)from;
#endif
}

// The same for one aligned value of 8 or 16 bytes.
template <typename T>
DEVICE void start_small_copy(T* to, const T* from) {
#if __CUDA_ARCH__ >= 800
    asm volatile("cp.async.ca.shared.global [%0], [%1], %2;" ::"r"((u32)__cvta_generic_to_shared(to)), "l"(from), "n"(sizeof(T))
                 : "memory");
#else
    *to = *from;
#endif
}

// Waits for this thread's copies.
DEVICE void finish_copies() {
#if __CUDA_ARCH__ >= 800
    asm volatile("cp.async.wait_all;" ::: "memory");
#endif
}

// As `__syncthreads`, but each warp may call it from code of its own.
DEVICE void meet_other_warps() {
#ifdef __CUDA_ARCH__
    asm volatile("barrier.sync 0;" ::: "memory");
#else
    __syncthreads();
#endif
}

// `base` plus `factor`, which is below 256, times half `Half` of `halves`.
template <u32 Half>
DEVICE u32 add_scaled_half(u32 base, u32 halves, u32 factor) {
#if __CUDA_ARCH__ >= 610
    u32 sum;
    asm("dp2a.lo.u32.u32 %0, %1, %2, %3;" : "=r"(sum) : "r"(halves), "r"(factor << 8 * Half), "r"(base));
    return sum;
#else
    return base + (halves >> 16 * Half & 0xffff) * factor;
#endif
}

// A place in shared memory, as a number that instructions take as it is.
#ifdef __CUDA_ARCH__
DEVICE u32 shared_address(const void* pointer) { return __cvta_generic_to_shared(pointer); }
DEVICE const void* shared_pointer(u32 address) { return __cvta_shared_to_generic(address); }
#else
DEVICE u32 shared_address(const void* pointer) { return (const u8*)pointer - shared_memory(); }
DEVICE const void* shared_pointer(u32 address) { return shared_memory() + address; }
#endif

// The sum over each `Lanes` neighbouring lanes, a power of two. The whole warp must call it.
template <u32 Lanes>
DEVICE u32 sum_over_lanes(u32 value) {
#if __CUDA_ARCH__ >= 800
    if constexpr (Lanes == 32) return __reduce_add_sync(kWholeWarp, value);
    if constexpr (Lanes == 16) {
        const bool upper = threadIdx.x & 16;
        const u32 of_lower = sum_over_lanes<32>(upper ? 0 : value), of_upper = sum_over_lanes<32>(upper ? value : 0);
        return upper ? of_upper : of_lower;
    }
#endif
#pragma unroll
    for (u32 distance = 1; distance < Lanes; distance *= 2) value += __shfl_xor_sync(kWholeWarp, value, distance);
    return value;
}

// The bits of `ones` where `mask` is set, and elsewhere those of `zeros`. The compiler needs two steps for it.
DEVICE u32 blend_bits(u32 mask, u32 ones, u32 zeros) {
#ifdef __CUDA_ARCH__
    u32 blend;
    asm("lop3.b32 %0, %1, %2, %3, 0xca;" : "=r"(blend) : "r"(mask), "r"(ones), "r"(zeros));
    return blend;
#else
    return (mask & ones) | (~mask & zeros);
#endif
}

// Fills the low half with the top bit of half `Low` of `halves`, and the high half with that of half `High`.
template <u32 Low, u32 High>
DEVICE u32 spread_top_bits(u32 halves) {
#ifdef __CUDA_ARCH__
    u32 spread;
    asm("prmt.b32 %0, %1, 0, %2;" : "=r"(spread) : "r"(halves), "n"(0x9999 + 0x22 * Low + 0x2200 * High));
    return spread;
#else
    return (halves >> (15 + 16 * Low) & 1) * 0xffff | (halves >> (15 + 16 * High) & 1) * 0xffff0000;
#endif
}

// The lesser of two floats, or the greater. -0 is below +0, and a NaN in either gives a NaN.
template <bool Greater>
DEVICE f32 extreme_of(f32 a, f32 b) {
#if __CUDA_ARCH__ >= 800
    f32 extreme;
    if (Greater) asm("max.NaN.f32 %0, %1, %2;" : "=f"(extreme) : "f"(a), "f"(b));
    else asm("min.NaN.f32 %0, %1, %2;" : "=f"(extreme) : "f"(a), "f"(b));
    return extreme;
#else
    const bool rising = a < b || (a == b && __float_as_int(a) < 0);
    return a != a || b != b ? a + b : rising == Greater ? b : a;
#endif
}

// Two values clipped to i16, in one word.
DEVICE u32 pack_saturated(i32 low, i32 high) {
#if __CUDA_ARCH__ >= 720
    u32 packed;
    asm("cvt.pack.sat.s16.s32 %0, %1, %2;" : "=r"(packed) : "r"(high), "r"(low));
    return packed;
#else
    return __byte_perm(min(max(low, -32768), 32767), min(max(high, -32768), 32767), 0x5410);
#endif
}
