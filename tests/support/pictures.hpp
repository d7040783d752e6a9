// Painted frames, and ways to compare them.
#pragma once

#include "scanline/game_mode/session.hpp"
#include "scanline/raster/canvas.hpp"
#include "scanline/view/frame.hpp"

namespace scanline::test {

/// The meadow's sprites are loaded already.
const ArtStore& sharedArt();
const VenuePtr& lakesideVenue();
VenuePtr venueOf(Course course);
const Looks& meadowLooks();

/// Finishes the frame's list and paints it.
Canvas paint(Frame& frame);

/// The World from a camera parked on the centre line.
Canvas photograph(const World& world, double distance, Frame& frame, Size size = {640, 360});

/// The smallest box round the pixels that differ. It is empty if none does.
Box difference(const Canvas& first, const Canvas& second);

/// The mean of red, green and blue, from 0 to 255.
double brightness(const Canvas& canvas, const Box& box);

} // namespace scanline::test
