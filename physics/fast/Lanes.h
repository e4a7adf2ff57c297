#pragma once

#include <array>
#include <cstring>

// Vector types of GCC and Clang. Where a machine's registers are narrower, the compiler splits them, so every
// machine does the same sums in the same order.

/// Compiles a function, with all that it calls, once for AVX2 and once for any x86-64. The loader picks one.
/// An unoptimised build inlines nothing, and would pass vectors between the two kinds of code.
#if defined(__x86_64__) && defined(__GLIBC__) && defined(__OPTIMIZE__) && !defined(__clang__)
#define WINDFALL_VECTORISED __attribute__((target_clones("avx2", "default"), flatten))
#else
#define WINDFALL_VECTORISED __attribute__((flatten))
#endif

namespace windfall::physics {

inline constexpr int laneCount = 8;

/// One number for each of eight contacts or threads.
using Lanes = float __attribute__((vector_size(32)));
/// x, y and turning of one body. The fourth is 0.
using Quad = float __attribute__((vector_size(16)));

using LaneIndices = std::array<int, laneCount>;

inline Lanes greater(Lanes first, Lanes second) {
    return first > second ? first : second;
}

inline Lanes lesser(Lanes first, Lanes second) {
    return first < second ? first : second;
}

/// The quads of eight bodies, side by side.
struct QuadLanes {
    Lanes x;
    Lanes y;
    Lanes turn;
    Lanes fourth;

    /// Swaps rows and columns in each half. Doing it twice changes nothing.
    [[nodiscard]] QuadLanes transposed() const {
        const Lanes lowOfFirst = __builtin_shufflevector(x, y, 0, 8, 1, 9, 4, 12, 5, 13);
        const Lanes highOfFirst = __builtin_shufflevector(x, y, 2, 10, 3, 11, 6, 14, 7, 15);
        const Lanes lowOfSecond = __builtin_shufflevector(turn, fourth, 0, 8, 1, 9, 4, 12, 5, 13);
        const Lanes highOfSecond = __builtin_shufflevector(turn, fourth, 2, 10, 3, 11, 6, 14, 7, 15);
        return {__builtin_shufflevector(lowOfFirst, lowOfSecond, 0, 1, 8, 9, 4, 5, 12, 13),
                __builtin_shufflevector(lowOfFirst, lowOfSecond, 2, 3, 10, 11, 6, 7, 14, 15),
                __builtin_shufflevector(highOfFirst, highOfSecond, 0, 1, 8, 9, 4, 5, 12, 13),
                __builtin_shufflevector(highOfFirst, highOfSecond, 2, 3, 10, 11, 6, 7, 14, 15)};
    }
};

/// From quadOf(lane) for each lane.
template <typename Source>
inline QuadLanes gather(Source quadOf) {
    const auto joined = [&](int lane) {
        return __builtin_shufflevector(quadOf(lane), quadOf(lane + 4), 0, 1, 2, 3, 4, 5, 6, 7);
    };
    return QuadLanes{joined(0), joined(1), joined(2), joined(3)}.transposed();
}

inline QuadLanes gather(const Quad* quads, const LaneIndices& indices) {
    return gather([&](int lane) { return quads[indices[lane]]; });
}

inline void scatter(const QuadLanes& lanes, Quad* quads, const LaneIndices& indices) {
    const auto split = [&](Lanes both, int lane) {
        quads[indices[lane]] = __builtin_shufflevector(both, both, 0, 1, 2, 3);
        quads[indices[lane + 4]] = __builtin_shufflevector(both, both, 4, 5, 6, 7);
    };
    const QuadLanes rows = lanes.transposed();
    split(rows.x, 0);
    split(rows.y, 1);
    split(rows.turn, 2);
    split(rows.fourth, 3);
}

/// From any address, aligned or not.
inline Lanes loadLanes(const float* source) {
    Lanes values;
    std::memcpy(&values, source, sizeof values);
    return values;
}

inline void storeLanes(float* target, Lanes values) {
    std::memcpy(target, &values, sizeof values);
}

} // namespace windfall::physics
