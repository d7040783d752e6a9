#include "scanline/raster/probe.hpp"

#include "kernels.hpp"
#include <utility>

namespace scanline {
namespace {

/// A colour that no art uses, so that whatever is painted over it shows.
constexpr Pixel unpainted = 0xfffe01fdU;

/// Paints one row of one shape into `pixels`, which has only that shape's columns made ready.
void paintAlone(const ShapeList& list, std::uint32_t shape, int y, std::vector<Pixel>& pixels,
                StrokePlanner& planner) {
    const Box& box = list.shapes()[shape].box;
    pixels.resize(std::max(pixels.size(), static_cast<std::size_t>(box.right) + cellWidth));
    std::fill(pixels.begin() + box.left, pixels.begin() + box.right, unpainted);
    const ShapeRun run{&list, shape, shape + 1, box, true};
    paintBand(planner.plan(std::array{&run}, {0, y, box.right, y + 1}),
              {.pixels = pixels.data(), .top = y});
}

} // namespace

bool touchesPixel(std::span<const ShapeRun> runs, int x, int y) {
    std::vector<Pixel> pixels;
    StrokePlanner planner;
    for (const ShapeRun& run : runs) {
        for (std::uint32_t shape = run.first; shape < run.end; ++shape) {
            if (run.list->shapes()[shape].box.contains(x, y)) {
                paintAlone(*run.list, shape, y, pixels, planner);
                if (pixels[static_cast<std::size_t>(x)] != unpainted) {
                    return true;
                }
            }
        }
    }
    return false;
}

std::vector<std::uint16_t> countLayers(std::span<const ShapeRun> runs, Size size) {
    const auto width = static_cast<std::size_t>(size.width);
    std::vector<std::uint16_t> layers(width * static_cast<std::size_t>(size.height));
    std::vector<Pixel> pixels;
    StrokePlanner planner;
    for (const ShapeRun& run : runs) {
        for (std::uint32_t shape = run.first; shape < run.end; ++shape) {
            const Box& box = run.list->shapes()[shape].box;
            for (int y = box.top; y < box.bottom; ++y) {
                paintAlone(*run.list, shape, y, pixels, planner);
                const std::span row =
                    std::span(layers).subspan(static_cast<std::size_t>(y) * width, width);
                for (auto x = static_cast<std::size_t>(box.left); std::cmp_less(x, box.right);
                     ++x) {
                    row[x] = static_cast<std::uint16_t>(row[x] + (pixels[x] != unpainted ? 1 : 0));
                }
            }
        }
    }
    return layers;
}

} // namespace scanline
