// The bends of a lap that need the brake.
#pragma once

#include "scanline/track/profile.hpp"

namespace scanline {

struct Bend {
    double start; ///< metres along the lap
    Side way;
};

/// In order round the lap.
std::vector<Bend> findSharpBends(const Profile& profile);

/// Whether a crest hides the start of a bend from where a driver has to brake for it.
bool isBehindCrest(const Profile& profile, const Bend& bend);

} // namespace scanline
