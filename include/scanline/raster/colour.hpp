// Colours to calculate with, and the pixels that they become.
#pragma once

#include "scanline/core/maths.hpp"
#include "scanline/raster/float4.hpp"

#include <array>
#include <bit>
#include <cstdint>
#include <span>

namespace scanline {

/// 0xAARRGGBB, as a window has it, so that showing a canvas converts nothing.
using Pixel = std::uint32_t;

static_assert(std::endian::native == std::endian::little, "Pixel has blue first in memory");

/// Channels from 0 to 1, not premultiplied.
struct Colour {
    float red = 0;
    float green = 0;
    float blue = 0;
    float alpha = 1;

    [[nodiscard]] constexpr Colour faded(double opacity) const {
        return {red, green, blue, alpha * static_cast<float>(opacity)};
    }

    [[nodiscard]] constexpr Colour scaled(double brightness) const {
        const auto gain = static_cast<float>(brightness);
        return {red * gain, green * gain, blue * gain, alpha};
    }

    [[nodiscard]] constexpr Colour lit(Colour light) const {
        return {red * light.red, green * light.green, blue * light.blue, alpha * light.alpha};
    }
};

/// From 0xRRGGBB.
constexpr Colour rgb(std::uint32_t hex) {
    const auto channel = [hex](unsigned shift) {
        return static_cast<float>((hex >> shift) & 0xffU) / 255;
    };
    return {channel(16), channel(8), channel(0)};
}

constexpr Colour white = rgb(0xffffff);
constexpr Colour black = rgb(0x000000);

constexpr Colour mix(Colour from, Colour to, double share) {
    const auto part = static_cast<float>(share);
    return {mix(from.red, to.red, part), mix(from.green, to.green, part),
            mix(from.blue, to.blue, part), mix(from.alpha, to.alpha, part)};
}

inline Pixel toPixel(Colour colour) {
    using Byte4 [[gnu::vector_size(4)]] = std::uint8_t;
    const Float4 channels{colour.blue, colour.green, colour.red, colour.alpha};
    const Float4 levels = clampEach(channels * 255 + 0.5F, Float4{}, Float4{} + 255);
    return std::bit_cast<Pixel>(
        __builtin_convertvector(__builtin_convertvector(levels, Int4), Byte4));
}

constexpr Pixel alphaOf(Pixel pixel) {
    return pixel >> 24U;
}

/// Turns pixels into RGBA bytes, as files and SFML have them, or those into pixels.
constexpr void swapRedAndBlue(std::span<Pixel> pixels) {
    for (Pixel& pixel : pixels) {
        // Written as a rotation, GCC does not vectorise it.
        const Pixel difference = (pixel ^ pixel >> 16U) & 0xffU;
        pixel ^= difference | difference << 16U;
    }
}

} // namespace scanline
