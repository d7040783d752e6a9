// The command line, parsed.
#pragma once

#include "scanline/content/drivers.hpp"
#include "scanline/debug/dump.hpp"

#include <variant>

namespace scanline {

enum class ExitStatus : std::uint8_t { Done, Failed, WrongUsage };

/// From `first` to `last`, both included.
template <typename Number>
struct Steps {
    Number first = 0;
    Number last = 0;
    Number step = 1;

    [[nodiscard]] std::size_t count() const {
        constexpr double hair = 1e-9; // 0.3 / 0.1 is just under 3
        return static_cast<std::size_t>(
                   static_cast<double>(last - first) / static_cast<double>(step) + hair) +
               1;
    }
    Number operator[](std::size_t index) const { return first + static_cast<Number>(index) * step; }
};

struct Options;
using Command = ExitStatus (*)(const Options&);

struct Options {
    Command command = nullptr;

    // The race.
    std::string circuit; ///< left out, it is the first that is shipped for the kind of race
    std::string race{defaultKind};
    bool raceGiven = false;
    std::size_t players = 1;
    bool practice = false;
    std::optional<std::string> car;
    std::string driver{defaultDriver};
    std::optional<std::uint64_t> seed;
    std::uint64_t runs = 1;
    std::optional<Tick> tick;
    std::optional<std::string> record;
    std::optional<std::string> recording;

    // What to dump, and how.
    std::optional<Size> size;
    std::optional<Steps<Tick>> ticks;
    std::optional<Steps<double>> places;
    std::optional<std::string> screen;
    double fraction = 0;
    Inspection inspection;
    bool sheet = false;
    bool raw = false;
    std::string out;

    std::vector<std::string> files;
    std::optional<std::string> route;
    std::vector<std::string> paintings;
    std::string listing = "circuits";
    bool verify = false;
    bool exitCode = false;

    // The benchmark.
    int threads = 1;
    bool window = false;
    bool json = false;
    bool allCircuits = false;
    bool compare = false;
    bool tools = false;

    [[nodiscard]] RaceChoice choice() const {
        return {race, car.value_or(std::string(defaultCar)), players};
    }
};

/// Gives an exit status instead after printing help or a fault in the usage.
std::variant<Options, ExitStatus> parseCommandLine(int count, const char* const* arguments);

} // namespace scanline
