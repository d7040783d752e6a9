// The threads that make a frame together.
#pragma once

#include <atomic>
#include <cstddef>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace scanline {

/// The caller is member 0 and works too. It never waits for a helper that has yet to take a task.
class Crew {
public:
    explicit Crew(std::size_t members);
    Crew(const Crew&) = delete;
    Crew& operator=(const Crew&) = delete;
    ~Crew();

    /// A crew of one, which any number of threads may use at once.
    static Crew& alone();

    [[nodiscard]] std::size_t size() const { return helpers_.size() + 1; }

    /// Calls `work(task, member)` for each task, starting them in order, and returns when all are
    /// done. If any of them throws, so does this.
    template <typename Work>
    void share(std::size_t tasks, const Work& work) {
        run(tasks, std::cref(work)); // a reference takes nothing from the heap
    }

private:
    Crew() = default;

    using Job = std::function<void(std::size_t, std::size_t)>;

    void run(std::size_t tasks, const Job& job);
    void help(std::size_t member);
    void takeTasks(std::size_t member);

    const Job* job_ = nullptr;
    std::size_t tasks_ = 0;
    std::atomic<int> untaken_ = 0; ///< below 0, it dismisses the helpers
    std::atomic<int> unfinished_ = 0;
    std::mutex failing_;
    std::exception_ptr failure_;
    std::vector<std::jthread> helpers_;
};

} // namespace scanline
