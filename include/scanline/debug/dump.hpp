// Writes frames as PNG and JSON, with no display.
#pragma once

#include "scanline/game_mode/session.hpp"
#include "scanline/sim/reference_driver.hpp"

#include <filesystem>

namespace scanline {

struct TickRange {
    Tick first = 0;
    Tick last = 0; ///< included
    Tick step = 1;
};

class Dumper {
public:
    Dumper(const Course& course, std::filesystem::path folder, Size size);

    void dumpRace(const DriverSkill& skill, std::uint64_t seed, const TickRange& ticks);

    /// The empty road, from a camera parked on its centre line.
    void dumpPlace(double distance);

private:
    void write(const Race* race, std::string_view mode);

    const Course& course_;
    Looks looks_;
    std::filesystem::path folder_;
    Frame frame_;
    Painter painter_;
    Canvas canvas_;
};

} // namespace scanline
