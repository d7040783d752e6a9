// One picture of the World, from camera to draw list. It remembers nothing of the one before,
// and is kept between them only for its memory.
#pragma once

#include "scanline/core/room.hpp"
#include "scanline/sim/hud_item.hpp"
#include "scanline/sim/marker.hpp"
#include "scanline/view/draw_list.hpp"
#include "scanline/view/flat.hpp"
#include "scanline/view/line_buffer.hpp"
#include "scanline/view/looks.hpp"
#include "scanline/view/presentation.hpp"
#include "scanline/view/view_options.hpp"

namespace scanline {

struct Frame {
    Crew* crew = &Crew::alone(); ///< shares out the work of drawing it
    Box bounds; ///< of the whole picture, of which the camera's viewport may be half
    Camera camera;
    LineBuffer road;
    DrawList list;
    std::vector<Flat> flats = withRoomFor<Flat>(2048);
    // Two threads change these on every line, so they are kept out of each other's cache lines.
    alignas(64) std::vector<const Flat*> flatsOnNearLine = withRoomFor<const Flat*>(2048);
    alignas(64) std::vector<const Flat*> flatsOnFarLine = withRoomFor<const Flat*>(2048);
    std::vector<HudItem> hudItems = withRoomFor<HudItem>(64);
    std::vector<Marker> markers = withRoomFor<Marker>(1024);
    std::vector<Car> reflectedCars = withRoomFor<Car>(64);
    std::vector<OilPool> oilInMirror = withRoomFor<OilPool>(128);
    std::vector<Frame> mirrors;  ///< within this view
    std::vector<Frame> partners; ///< the other player's view
};

/// The instant to be drawn.
struct Moment {
    const World& world;
    const Presentation& presentation;
    double lag = 0; ///< ticks before the World's own, from 0 to 1
    ViewOptions options{};
    const Car* followed = nullptr; ///< the car that the camera is behind
    std::span<const Marker> markers{};
    /// The World's road and cars are reflected, to face the camera. Its oil and the Presentation
    /// are not.
    bool backwards = false;
};

/// Starts the frame afresh with all that a camera sees. The list is left open for a HUD.
void drawWorld(const Looks& looks, const Moment& moment, const Mount& mount, const Box& viewport,
               Frame& frame);

} // namespace scanline
