// Reads data/drivers.json, the reference drivers' skills.
#pragma once

#include "scanline/sim/reference_driver.hpp"

#include <string_view>
#include <vector>

namespace scanline {

constexpr std::string_view defaultDriver = "expert";

std::vector<DriverSkill> loadDrivers();

DriverSkill loadDriver(std::string_view name);

} // namespace scanline
