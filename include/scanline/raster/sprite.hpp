// A picture made ready for scaling: premultiplied, mip-mapped, and with its empty margins noted.
#pragma once

#include "scanline/raster/canvas.hpp"

#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

namespace scanline {

/// What lies just outside a sprite, for filtering. Pictures that tile extend their edges.
enum class Border : std::uint8_t { Clear, Extended };

struct MipLevel;

class Sprite {
public:
    /// `picture` is not premultiplied.
    explicit Sprite(const Canvas& picture, Border border = Border::Clear);
    /// The same from rows that are asked for one by one, from the top.
    using ReadRow = std::function<void(int y, std::span<Pixel> row)>;
    Sprite(Size size, Border border, const ReadRow& readRow);

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] Border border() const { return border_; }
    [[nodiscard]] double heightPerWidth() const {
        return static_cast<double>(size_.height) / size_.width;
    }

    /// Each is half the size of the one before.
    [[nodiscard]] std::span<const MipLevel> levels() const;

private:
    Size size_;
    Border border_;
    std::shared_ptr<const std::vector<MipLevel>> levels_;
};

} // namespace scanline
