#include "scanline/raster/crew.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <latch>
#include <stdexcept>

namespace scanline::test {

TEST_CASE("a crew does each task once, however many there are and however often it is asked") {
    Crew crew(3);
    std::vector<int> done(40);
    for (std::size_t round = 0; round < 2000; ++round) {
        crew.share(round % 40 + 1, [&done](std::size_t task, std::size_t) { ++done[task]; });
    }
    for (std::size_t task = 0; task < done.size(); ++task) {
        CHECK(done[task] == 50 * (40 - task));
    }
}

TEST_CASE(
    "every member of a crew works at the same time, and a helper's failure reaches the caller") {
    Crew crew(3);
    std::latch all(3);
    std::vector<std::size_t> members(3);
    const auto meet = [&](std::size_t task, std::size_t member) {
        members[task] = member;
        all.arrive_and_wait();
        if (member == 2) {
            throw std::runtime_error("out of paint");
        }
    };
    CHECK_THROWS_WITH(crew.share(3, meet), "out of paint");
    std::ranges::sort(members);
    CHECK(members == std::vector<std::size_t>{0, 1, 2});
    CHECK_NOTHROW(crew.share(3, [](std::size_t, std::size_t) {}));
}

} // namespace scanline::test
