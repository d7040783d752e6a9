#include "scanline/raster/sprite.hpp"

#include "kernels.hpp"

#include <algorithm>

namespace scanline {
namespace {

constexpr Pixel evenBytes = 0x00ff00ffU;

Pixel premultiplied(Pixel pixel) {
    const Pixel alpha = alphaOf(pixel);
    const Pixel weight = alpha + (alpha >> 7U);
    const Pixel redBlue = ((pixel & evenBytes) * weight >> 8U) & evenBytes;
    const Pixel green = ((pixel & 0xff00U) * weight >> 8U) & 0xff00U;
    return redBlue | green | alpha << 24U;
}

Pixel average(Pixel a, Pixel b, Pixel c, Pixel d) {
    const auto quarter = [&](unsigned shift) {
        const Pixel sum = (a >> shift & evenBytes) + (b >> shift & evenBytes) +
                          (c >> shift & evenBytes) + (d >> shift & evenBytes) + 0x00020002U;
        return (sum >> 2U & evenBytes) << shift;
    };
    return quarter(0) | quarter(8);
}

MipLevel::Ink findInk(std::span<const Pixel> row) {
    const auto isInk = [](Pixel texel) {
        return texel != 0;
    };
    const auto first = std::ranges::find_if(row, isInk);
    const auto last = std::ranges::find_if(row.rbegin(), row.rend(), isInk);
    return {static_cast<int>(first - row.begin()), static_cast<int>(row.rend() - last)};
}

MipLevel::Ink findSolid(std::span<const Pixel> row) {
    MipLevel::Ink longest;
    int first = 0;
    for (int x = 0; x < std::ssize(row); ++x) {
        if (alphaOf(row[static_cast<std::size_t>(x)]) != 0xff) {
            first = x + 1;
        } else if (x + 1 - first > longest.end - longest.first) {
            longest = {first, x + 1};
        }
    }
    return longest;
}

/// `fillRow(y, texels)` gives each row inside the border.
template <typename FillRow>
MipLevel makeLevel(Size size, Border border, FillRow fillRow) {
    MipLevel level{size.width + 2, size.height + 2, {}, {}, {}};
    const auto stride = static_cast<std::size_t>(level.stride);
    level.texels.resize(stride * static_cast<std::size_t>(level.rows) + 2 * widestVector + 2);
    const auto rowAt = [&](int y) {
        return std::span(level.texels).subspan(static_cast<std::size_t>(y) * stride, stride);
    };
    for (int y = 0; y < size.height; ++y) {
        const std::span<Pixel> row = rowAt(y + 1);
        fillRow(y, row.subspan(1, stride - 2));
        if (border == Border::Extended) {
            row.front() = row[1];
            row.back() = row[stride - 2];
        }
    }
    if (border == Border::Extended) {
        std::copy_n(level.row(1), stride, level.texels.begin());
        std::ranges::copy(rowAt(size.height), rowAt(size.height + 1).begin());
    }
    for (int y = 0; y < level.rows; ++y) {
        level.ink.push_back(findInk(rowAt(y)));
        level.solid.push_back(findSolid(rowAt(y)));
    }
    return level;
}

} // namespace

Sprite::Sprite(const Canvas& picture, Border border) : size_(picture.size()), border_(border) {
    levels_.push_back(makeLevel(size_, border, [&picture](int y, std::span<Pixel> row) {
        std::ranges::transform(std::span(&picture.at(0, y), row.size()), row.begin(),
                               premultiplied);
    }));
    for (Size size = size_; size.width > 1 || size.height > 1;) {
        size = {(size.width + 1) / 2, (size.height + 1) / 2};
        const MipLevel& larger = levels_.back();
        levels_.push_back(makeLevel(size, border, [&larger](int y, std::span<Pixel> row) {
            const Pixel* upper = larger.row(2 * y + 1) + 1;
            const Pixel* lower = larger.row(2 * y + 2) + 1;
            for (std::size_t x = 0; x < row.size(); ++x) {
                row[x] = average(upper[2 * x], upper[2 * x + 1], lower[2 * x], lower[2 * x + 1]);
            }
        }));
    }
}

} // namespace scanline
