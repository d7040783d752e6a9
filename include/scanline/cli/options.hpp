// The command line, parsed.
#pragma once

#include "scanline/content/drivers.hpp"
#include "scanline/debug/dump.hpp"

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace scanline {

struct Options;

using Command = void (*)(const Options&);

struct Options {
    Command command = nullptr;
    std::string circuit{defaultCircuit};
    std::string race;
    std::string driver{defaultDriver};
    std::optional<std::uint64_t> seed;
    std::optional<Size> size;

    std::uint64_t runs = 1;
    std::optional<Tick> tickLimit;

    std::optional<TickRange> ticks;
    std::optional<double> place;
    std::string out;

    int threads = 1;
    bool window = false;
    bool json = false;
};

enum class ExitStatus : std::uint8_t { Done, Failed, WrongUsage };

/// Gives an exit status instead after printing help or a fault in the usage.
std::variant<Options, ExitStatus> parseCommandLine(int count, const char* const* arguments);

} // namespace scanline
