#include "scanline/raster/sprite.hpp"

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

/// Makes a level from the top down, surveying and packing each row while it is in the cache.
class LevelBuilder {
public:
    LevelBuilder(Size size, Border border)
        : level_{size.width + 2, size.height + 2}, border_(border),
          stride_(static_cast<std::size_t>(level_.stride)),
          runTops_((stride_ + MipLevel::stripeWidth - 1) / MipLevel::stripeWidth),
          row_(runTops_.size() * MipLevel::stripeWidth) {
        // What packing leaves unused is never touched, and so takes up no memory.
        level_.texels.reserve(stride_ * static_cast<std::size_t>(level_.rows) +
                              2 * MipLevel::slack);
        level_.texels.resize(MipLevel::slack);
        level_.rowStarts.reserve(static_cast<std::size_t>(level_.rows) + 1);
        level_.stripes.assign(runTops_.size(), {.inkTop = static_cast<std::int16_t>(level_.rows)});
    }

    /// `fillRow(y, texels)` gives each row inside the border.
    template <typename FillRow>
    MipLevel build(FillRow fillRow) {
        if (border_ == Border::Clear) {
            addRow();
        }
        for (int y = 0; y < level_.rows - 2; ++y) {
            fillRow(y, std::span(row_).subspan(1, stride_ - 2));
            if (border_ == Border::Extended) {
                row_.front() = row_[1];
                std::ranges::fill(std::span(row_).subspan(stride_ - 1), row_[stride_ - 2]);
            }
            addRow();
            if (border_ == Border::Extended && y == 0) {
                addRow();
            }
        }
        if (border_ == Border::Clear) {
            std::ranges::fill(row_, 0);
        }
        addRow();
        level_.rowStarts.push_back(level_.rowStarts.back());
        level_.texels.resize(level_.texels.size() + MipLevel::slack);
        return std::move(level_);
    }

private:
    void addRow() {
        surveyRow(static_cast<std::int16_t>(level_.rowStarts.size()));
        const std::span<const Pixel> row = std::span(row_).first(stride_);
        std::vector<Pixel>& texels = level_.texels;
        if (!level_.rowStarts.empty() &&
            std::equal(row.begin(), row.end(), texels.begin() + level_.rowStarts.back())) {
            level_.rowStarts.push_back(level_.rowStarts.back());
            return;
        }
        const auto isInk = [](Pixel texel) {
            return texel != 0;
        };
        const std::ptrdiff_t shared =
            std::min(clearTail_, std::ranges::find_if(row, isInk) - row.begin());
        level_.rowStarts.push_back(static_cast<std::uint32_t>(std::ssize(texels) - shared));
        texels.insert(texels.end(), row.begin() + shared, row.end());
        clearTail_ = std::ranges::find_if(row.rbegin(), row.rend(), isInk) - row.rbegin();
    }

    void surveyRow(std::int16_t y) {
        const auto next = static_cast<std::int16_t>(y + 1);
        for (std::size_t index = 0; index < runTops_.size(); ++index) {
            Pixel any = 0;
            Pixel all = ~Pixel{0};
            for (const Pixel texel : std::span(row_)
                                         .subspan(index * MipLevel::stripeWidth)
                                         .first<MipLevel::stripeWidth>()) {
                any |= texel;
                all &= texel;
            }
            MipLevel::Stripe& stripe = level_.stripes[index];
            if (any != 0) {
                stripe.inkTop = std::min(stripe.inkTop, y);
                stripe.inkEnd = next;
            }
            if (alphaOf(all) != 0xff) {
                runTops_[index] = next;
            } else if (next - runTops_[index] > stripe.solidEnd - stripe.solidTop) {
                stripe.solidTop = runTops_[index];
                stripe.solidEnd = next;
            }
        }
    }

    MipLevel level_;
    Border border_;
    std::size_t stride_;
    std::vector<std::int16_t> runTops_; ///< by stripe: where its current opaque run began
    std::vector<Pixel> row_;            ///< made up to whole stripes
    std::ptrdiff_t clearTail_ = 0;      ///< texels at the end of the level so far
};

} // namespace

Sprite::Sprite(const Canvas& picture, Border border)
    : Sprite(picture.size(), border, [&picture](int y, std::span<Pixel> row) {
          std::copy_n(&picture.at(0, y), row.size(), row.begin());
      }) {}

Sprite::Sprite(Size size, Border border, const ReadRow& readRow) : size_(size), border_(border) {
    levels_.push_back(LevelBuilder(size, border).build([&readRow](int y, std::span<Pixel> row) {
        readRow(y, row);
        std::ranges::transform(row, row.begin(), premultiplied);
    }));
    while (size.width > 1 || size.height > 1) {
        size = {(size.width + 1) / 2, (size.height + 1) / 2};
        const MipLevel& larger = levels_.back();
        levels_.push_back(LevelBuilder(size, border).build([&larger](int y, std::span<Pixel> row) {
            const Pixel* upper = larger.row(2 * y + 1) + 1;
            const Pixel* lower = larger.row(2 * y + 2) + 1;
            for (std::size_t x = 0; x < row.size(); ++x) {
                row[x] = average(upper[2 * x], upper[2 * x + 1], lower[2 * x], lower[2 * x + 1]);
            }
        }));
    }
}

} // namespace scanline
