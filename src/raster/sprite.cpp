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

void surveyStripes(MipLevel& level) {
    const int count = (level.stride + MipLevel::stripeWidth - 1) / MipLevel::stripeWidth;
    level.stripes.assign(static_cast<std::size_t>(count),
                         {.inkTop = static_cast<std::int16_t>(level.rows)});
    std::vector<std::int16_t> runTops(level.stripes.size());
    for (std::int16_t y = 0; y < level.rows; ++y) {
        const auto next = static_cast<std::int16_t>(y + 1);
        for (std::size_t index = 0; index < level.stripes.size(); ++index) {
            // The last stripe takes in a little of the next row, which can only make it more
            // cautious.
            Pixel any = 0;
            Pixel all = ~Pixel{0};
            for (const Pixel texel : std::span<const Pixel, MipLevel::stripeWidth>(
                     level.row(y) + index * MipLevel::stripeWidth, MipLevel::stripeWidth)) {
                any |= texel;
                all &= texel;
            }
            MipLevel::Stripe& stripe = level.stripes[index];
            if (any != 0) {
                stripe.inkTop = std::min(stripe.inkTop, y);
                stripe.inkEnd = next;
            }
            if (alphaOf(all) != 0xff) {
                runTops[index] = next;
            } else if (next - runTops[index] > stripe.solidEnd - stripe.solidTop) {
                stripe.solidTop = runTops[index];
                stripe.solidEnd = next;
            }
        }
    }
}

/// `fillRow(y, texels)` gives each row inside the border.
template <typename FillRow>
MipLevel makeLevel(Size size, Border border, FillRow fillRow) {
    MipLevel level{size.width + 2, size.height + 2, {}, {}};
    const auto stride = static_cast<std::size_t>(level.stride);
    level.texels.resize(stride * static_cast<std::size_t>(level.rows + 1) + 2 * MipLevel::slack);
    const auto rowAt = [&](int y) {
        return std::span(level.texels)
            .subspan(MipLevel::slack + static_cast<std::size_t>(y) * stride, stride);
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
        std::copy_n(level.row(1), stride, rowAt(0).begin());
        std::ranges::copy(rowAt(size.height), rowAt(size.height + 1).begin());
    }
    surveyStripes(level);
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
