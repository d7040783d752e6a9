// Gathers the times of many runs.
#pragma once

#include <algorithm>
#include <chrono>
#include <vector>

namespace scanline {

class Timings {
public:
    template <typename Work>
    void time(Work work) {
        const auto start = std::chrono::steady_clock::now();
        work();
        const std::chrono::duration<double, std::milli> taken =
            std::chrono::steady_clock::now() - start;
        milliseconds_.push_back(taken.count());
    }

    /// The first two runs only warm the caches.
    template <typename Work>
    void timeBurst(Work work) {
        work();
        work();
        for (int run = 0; run < burstLength; ++run) {
            time(work);
        }
    }

    [[nodiscard]] double latest() const { return milliseconds_.back(); }
    [[nodiscard]] std::size_t count() const { return milliseconds_.size(); }

    double quantile(double share) {
        std::ranges::sort(milliseconds_);
        return milliseconds_[static_cast<std::size_t>(share * static_cast<double>(count() - 1))];
    }

private:
    static constexpr int burstLength = 8;

    std::vector<double> milliseconds_;
};

} // namespace scanline
