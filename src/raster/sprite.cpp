#include "scanline/raster/sprite.hpp"

#include "mip_level.hpp"

#include <algorithm>
#include <bit>
#include <string_view>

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
          width_(static_cast<std::size_t>(level_.width)),
          across_(static_cast<std::size_t>(level_.tilesAcross)),
          runTops_((width_ + MipLevel::stripeWidth - 1) / MipLevel::stripeWidth),
          row_(across_ * MipLevel::tileWidth),
          recent_(std::bit_ceil(
              std::min(across_ * static_cast<std::size_t>(level_.rows), mostRecent))) {
        const auto rows = static_cast<std::size_t>(level_.rows);
        // What packing leaves unused is never touched, and so takes up no memory.
        level_.tiles.reserve(across_ * rows + 1);
        level_.tiles.emplace_back();
        level_.map.resize(across_ * (rows + 1) + 2UZ * MipLevel::slack);
        level_.stripes.assign(runTops_.size(), {static_cast<std::int16_t>(-level_.rows), 0, 0, 0});
        block_.reserve(blockRows * row_.size());
    }

    /// `fillRow(y, texels)` gives each row inside the border.
    template <typename FillRow>
    MipLevel build(FillRow fillRow) {
        if (border_ == Border::Clear) {
            addRow();
        }
        for (int y = 0; y < level_.rows - 2; ++y) {
            fillRow(y, std::span(row_).subspan(1, width_ - 2));
            if (border_ == Border::Extended) {
                row_.front() = row_[1];
                std::ranges::fill(std::span(row_).subspan(width_ - 1), row_[width_ - 2]);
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
        packBlock();
        return std::move(level_);
    }

private:
    static constexpr std::size_t blockRows = 16;
    static constexpr std::size_t mostRecent = 16384;

    void addRow() {
        surveyRow(static_cast<std::int16_t>(added_++));
        block_.insert(block_.end(), row_.begin(), row_.end());
        if (added_ % blockRows == 0) {
            packBlock();
        }
    }

    void packBlock() {
        const std::size_t rows = block_.size() / row_.size();
        const std::span map =
            std::span(level_.map).subspan(MipLevel::slack + (added_ - rows) * across_);
        for (std::size_t column = 0; column < across_; ++column) {
            std::uint32_t kept = 0;
            for (std::size_t place = column; place < rows * across_; place += across_) {
                MipLevel::Tile tile{};
                std::copy_n(&block_[place * MipLevel::tileWidth], MipLevel::tileWidth,
                            tile.texels.begin());
                kept = tile == level_.tiles[kept] ? kept : keep(tile);
                map[place] = kept * std::uint32_t{sizeof(tile)};
            }
        }
        block_.clear();
    }

    /// The index of a tile, which is added unless one like it is remembered.
    std::uint32_t keep(const MipLevel::Tile& tile) {
        const std::string_view bytes(reinterpret_cast<const char*>(&tile), sizeof(tile));
        std::uint32_t& index = recent_[std::hash<std::string_view>()(bytes) & (recent_.size() - 1)];
        if (tile != level_.tiles[index]) {
            index = static_cast<std::uint32_t>(level_.tiles.size());
            level_.tiles.push_back(tile);
        }
        return index;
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
            auto& [lessInkTop, inkEnd, solidTop, lessSolidEnd] = level_.stripes[index];
            if (any != 0) {
                lessInkTop = std::max(lessInkTop, static_cast<std::int16_t>(-y));
                inkEnd = next;
            }
            if (alphaOf(all) != 0xff) {
                runTops_[index] = next;
            } else if (next - runTops_[index] > -lessSolidEnd - solidTop) {
                solidTop = runTops_[index];
                lessSolidEnd = static_cast<std::int16_t>(-next);
            }
        }
    }

    MipLevel level_;
    Border border_;
    std::size_t width_;
    std::size_t across_;                ///< tiles
    std::size_t added_ = 0;             ///< rows
    std::vector<std::int16_t> runTops_; ///< by stripe: where its current opaque run began
    std::vector<Pixel> row_;            ///< made up to whole tiles
    std::vector<Pixel> block_;          ///< rows that have yet to be packed
    std::vector<std::uint32_t> recent_; ///< tiles, by their hashes
};

void unpackRow(const MipLevel& level, int y, std::vector<Pixel>& texels) {
    const std::span row(level.row(y), static_cast<std::size_t>(level.tilesAcross));
    texels.resize(row.size() * MipLevel::tileWidth);
    for (auto next = texels.begin(); const std::uint32_t tile : row) {
        next = std::ranges::copy(level.tileAt(tile).texels, next).out;
    }
}

} // namespace

Sprite::Sprite(const Canvas& picture, Border border)
    : Sprite(picture.size(), border, [&picture](int y, std::span<Pixel> row) {
          std::copy_n(&picture.at(0, y), row.size(), row.begin());
      }) {}

Sprite::Sprite(Size size, Border border, const ReadRow& readRow) : size_(size), border_(border) {
    std::vector<MipLevel> levels;
    levels.push_back(LevelBuilder(size, border).build([&readRow](int y, std::span<Pixel> row) {
        readRow(y, row);
        std::ranges::transform(row, row.begin(), premultiplied);
    }));
    std::vector<Pixel> upper;
    std::vector<Pixel> lower;
    while (size.width > 1 || size.height > 1) {
        size = {(size.width + 1) / 2, (size.height + 1) / 2};
        levels.push_back(LevelBuilder(size, border).build([&](int y, std::span<Pixel> row) {
            unpackRow(levels.back(), 2 * y + 1, upper);
            unpackRow(levels.back(), 2 * y + 2, lower);
            for (std::size_t x = 0; x < row.size(); ++x) {
                row[x] =
                    average(upper[2 * x + 1], upper[2 * x + 2], lower[2 * x + 1], lower[2 * x + 2]);
            }
        }));
    }
    levels_ = std::make_shared<const std::vector<MipLevel>>(std::move(levels));
}

std::span<const MipLevel> Sprite::levels() const {
    return *levels_;
}

} // namespace scanline
