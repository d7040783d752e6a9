// Finds the gems and the jumps of a circuit that cannot be made.
#pragma once

#include "scanline/content/review.hpp"

namespace scanline {

/// It goes by the Course's car, as a Gem Rally tunes it.
void reviewGemsAndJumps(const Course& course, std::vector<Warning>& warnings);

} // namespace scanline
