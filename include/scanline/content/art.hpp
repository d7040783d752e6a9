// Loads what is seen and heard.
#pragma once

#include "scanline/audio/mixer.hpp"
#include "scanline/content/course.hpp"
#include "scanline/view/looks.hpp"

namespace scanline {

Looks loadLooks(const Course& course);

Canvas loadIcon();

/// A mixer whose clips and tunes are in the order of Sound and Tune.
std::unique_ptr<Mixer> loadMixer();

} // namespace scanline
