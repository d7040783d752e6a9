// The all-time tables, one for each kind of race on each road.
#pragma once

#include "scanline/content/course.hpp"

#include <set>

namespace scanline {

struct Result {
    std::string id; ///< of the race, so that saving it twice makes one entry
    std::string initials;
    std::string car;
    std::int64_t score = 0;
    int laps = 0;
    Tick bestLap = 0;    ///< 0 if there was none
    std::string prize{}; ///< its picture's name
};

/// One that no other race has.
std::string newResultId();

struct RecordTable {
    static constexpr std::size_t length = 10;

    std::string circuit{};          ///< its name when last raced
    std::vector<Result> results{};  ///< by score, and then by best lap
    std::set<std::string> prizes{}; ///< all that were ever won here

    void enter(const Result& result);
    [[nodiscard]] std::int64_t hiScore() const {
        return results.empty() ? 0 : results.front().score;
    }
};

using Records = std::map<std::string, RecordTable>;

/// It changes with the road, and not with its name, its file or its scenery.
std::string recordKey(const Course& course);

Records readRecords(const Source& source);
std::string recordsText(const Records& records);

} // namespace scanline
