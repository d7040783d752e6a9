#include "scanline/raster/crew.hpp"

#include <hwy/cache_control.h>

#include <chrono>
#include <utility>

namespace scanline {
namespace {

/// Waking a thread takes longer than the gaps within a frame, so it stays awake through those.
void awaitChange(const std::atomic<int>& value, int from) {
    using Clock = std::chrono::steady_clock;
    constexpr std::chrono::microseconds longestGap(200);
    for (const auto start = Clock::now(); value == from && Clock::now() - start < longestGap;) {
        hwy::Pause();
    }
    value.wait(from);
}

} // namespace

// Having delegated, it is destroyed if a helper cannot start, and so dismisses those that have.
Crew::Crew(std::size_t members) : Crew() {
    for (std::size_t member = 1; member < members; ++member) {
        helpers_.emplace_back([this, member] { help(member); });
    }
}

Crew::~Crew() {
    untaken_ = -1;
    untaken_.notify_all();
}

Crew& Crew::alone() {
    static Crew one(1);
    return one;
}

void Crew::run(std::size_t tasks, const Job& job) {
    if (helpers_.empty()) {
        for (std::size_t task = 0; task < tasks; ++task) {
            job(task, 0);
        }
        return;
    }
    job_ = &job;
    tasks_ = tasks;
    unfinished_ = static_cast<int>(tasks);
    untaken_ = static_cast<int>(tasks);
    untaken_.notify_all();
    takeTasks(0);
    for (int left = unfinished_; left > 0; left = unfinished_) {
        awaitChange(unfinished_, left);
    }
    if (failure_) {
        std::rethrow_exception(std::exchange(failure_, nullptr));
    }
}

void Crew::help(std::size_t member) {
    while (untaken_ >= 0) {
        takeTasks(member);
        awaitChange(untaken_, 0);
    }
}

void Crew::takeTasks(std::size_t member) {
    for (int left = untaken_; left > 0; left = untaken_) {
        // The job may be looked at only while one of its tasks is held.
        if (!untaken_.compare_exchange_weak(left, left - 1)) {
            continue;
        }
        try {
            (*job_)(tasks_ - static_cast<std::size_t>(left), member);
        } catch (...) {
            const std::scoped_lock lock(failing_);
            failure_ = std::current_exception();
        }
        if (--unfinished_ == 0) {
            unfinished_.notify_one();
        }
    }
}

} // namespace scanline
