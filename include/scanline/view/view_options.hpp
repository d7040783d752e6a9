// The player's choices that change the picture.
#pragma once

namespace scanline {

struct ViewOptions {
    bool mph = false;
    bool calm = false;       ///< nothing flashes, and the camera does not shake
    bool enterTaken = false; ///< bound to a control or out of reach, so no hint may name it

    bool operator==(const ViewOptions&) const = default;
};

} // namespace scanline
