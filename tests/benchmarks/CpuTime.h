#pragma once

#include <ctime>

namespace windfall::tests {

/// The CPU time that the process spends on `work`.
template <typename Work>
double millisecondsOf(Work work) {
    const std::clock_t start = std::clock();
    work();
    return 1000 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

} // namespace windfall::tests
