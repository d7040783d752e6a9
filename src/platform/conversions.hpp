// The game's values as SFML takes them.
#pragma once

#include "scanline/raster/canvas.hpp"

#include <SFML/Config.hpp>
#include <SFML/System/Vector2.hpp>

namespace scanline {

inline sf::Vector2u toVector(Size size) {
    return {static_cast<unsigned>(size.width), static_cast<unsigned>(size.height)};
}

inline const sf::Uint8* bytesOf(const Canvas& canvas) {
    return reinterpret_cast<const sf::Uint8*>(canvas.pixels().data());
}

} // namespace scanline
