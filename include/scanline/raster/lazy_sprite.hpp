// A sprite that is made when it is first wanted, by whichever thread wants it.
#pragma once

#include "scanline/raster/sprite.hpp"

#include <future>

namespace scanline {

using LazySprite = std::shared_future<Sprite>;

template <typename Make>
LazySprite lazily(Make make) {
    return std::async(std::launch::deferred, std::move(make));
}

} // namespace scanline
